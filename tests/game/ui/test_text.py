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


def test_the_letters_of_a_size_on_show_are_drawn_before_they_are_wanted():
    text.rasterise("a", 71, False)
    for _ in range(30):
        text.draw_letters_ahead()
    drawn = text._ink.cache_info().misses
    text.rasterise("Quickly,vex:9", 71, False)
    assert text._ink.cache_info().misses == drawn
