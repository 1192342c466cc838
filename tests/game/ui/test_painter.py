from PIL import Image

from game.ui.widgets import Box
from game.ui.widgets.painter import Painter


def test_a_picture_that_is_shown_again_before_the_sweep_keeps_its_texture(player):
    resources, image = player.app.resources, Image.new("RGBA", (2, 2), "red")
    painter = Painter(resources)

    def show(painter):
        painter.image(Box(0, 0, 10, 10), image)

    for paint in (show, lambda _: None, show):
        painter.record(paint)
    resources.ctx.gc()
    ((texture, _),) = painter._batches
    assert texture.glo.value and texture.read() == image.tobytes()
