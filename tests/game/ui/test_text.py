import pytest
from PIL import Image, ImageDraw

from game.ui.widgets import text


@pytest.mark.parametrize("word", ["AVATAR", "To.", "Wolf,Yew:7/4", "jiffy--(c)", "Привет", "e\u0301té"])
@pytest.mark.parametrize(("size", "bold"), [(12, False), (15, True), (40, True)])
def test_a_word_put_together_from_kept_letters_is_as_the_font_draws_it(word, size, bold):
    font = text._font(text._file_for(" ", bold), size)
    features, drawn = text._features(font), text.rasterise(word, size, bold)
    whole = Image.new("L", drawn.size)
    ImageDraw.Draw(whole).text((1, round(size * text.ASCENT)), word, 255, font, "ls", features=features)
    assert drawn.getbbox() and drawn.tobytes() == whole.tobytes()
    assert text.width(word, size, bold) == font.getlength(word, features=features)
