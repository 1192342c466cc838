"""The wall behind the Attic's pages."""

from random import Random

from game.ui.widgets import Box, Painter, style

PLANK = 64
BEAM, BEAM_EDGE, LIGHT = (58, 34, 24, 255), (112, 72, 46, 255), (255, 232, 170, 255)


def paint_attic(painter: Painter, box: Box) -> None:
    """Planks under two rafters, and a round window."""
    random = Random(3)
    for left in range(0, int(box.w) + 1, PLANK):
        wood = style.mix((104, 68, 46, 255), (128, 86, 54, 255), random.random())
        plank = Box(box.x + left, box.y, PLANK, box.h)
        painter.rect(plank, style.mix(wood, BEAM, 0.5), wood, edge=style.fade(BEAM, 0.6))
        for _ in range(4):
            grain = Box(
                plank.x + random.uniform(8, PLANK - 8), box.h * random.random(), 1.5, random.uniform(30, 110)
            )
            painter.rect(grain, style.fade(BEAM, 0.2))
    x, y = box.cx, box.y + box.h * 0.7
    painter.disc(x, y, 130, style.fade(LIGHT, 0.2), blur=90)
    painter.disc(x, y, 68, BEAM, edge=BEAM_EDGE, line=2)
    painter.disc(x, y, 56, (128, 188, 232, 255), LIGHT)
    painter.line(x - 58, y, x + 58, y, BEAM, 6)
    painter.line(x, y - 58, x, y + 58, BEAM, 6)
    for side in (-1, 1):
        ends = box.cx + side * box.w * 0.2, box.y - 30, box.cx + side * (box.w / 2 + 30), box.y + box.h * 0.62
        painter.line(*ends, BEAM_EDGE, 46)
        painter.line(*ends, BEAM, 40)
