"""What stands on the Laboratory's islands. Each is drawn from the back to the front."""

from game.chromentum.screens.island_art.landmarks import BLUE, CREAM, GOLD, RED, SILVER
from game.chromentum.screens.island_art.pen import IslandPen, around, shade

GLASS, POTION, COPPER, STEEL, SPARK, VIOLET = "#e3f7ff", "#5fe07a", "#d9814a", "#59648f", "#fff6a0", "#b45cf0"


def _test_tube(pen: IslandPen, x: float, y: float, height: float, colour: str) -> None:
    pen.rect(GLASS, x - 3, y - height, 6, height, 3)
    pen.rect(colour, x - 2, y - height * 0.55, 4, height * 0.55 - 1, 2)
    pen.rect("#ffffff", x - 4, y - height - 1, 8, 2.4, 1)


def flask(pen: IslandPen) -> None:
    pen.shadow(35, 5, 12)
    for x, height, colour in ((28, 22, RED), (36, 27, GOLD), (44, 20, BLUE)):
        _test_tube(pen, x, 4, height, colour)
    pen.rect(COPPER, 22, -7, 28, 3, 1)
    pen.rect(shade(COPPER, -0.2), 22, 3, 28, 3.5, 1)
    pen.shadow(-8, 10, 26)
    pen.polygon(GLASS, -14, -52, -2, -52, -2, -33, 19, 4, 16, 11, -32, 11, -35, 4, -14, -33)
    pen.polygon(POTION, -21, -15, 5, -15, 16, 4, 14, 8.5, -30, 8.5, -32, 4)
    pen.polygon(shade(POTION, -0.18), -1, -15, 5, -15, 16, 4, 14, 8.5, 6, 8.5)
    pen.oval(shade(POTION, 0.45), -8, -15, 13, 2.6)
    pen.rect("#ffffff", -17, -55, 18, 4.5, 2)
    pen.line("#ffffff", 1.8, -11.5, -46, -11.5, -33, -17, -23)
    pen.ball(GOLD, -9, -3, 7.5)
    for x, y, radius in ((-22, 1, 1.8), (4, -2, 2.2), (-6, -24, 2.2), (-9, -36, 1.6)):
        pen.oval(shade(POTION, 0.55 if y > -15 else 0), x, y, radius)
    for x, y, radius in ((-6, -61, 3), (2, -67, 4.2), (13, -70, 3)):
        pen.puff(shade(POTION, 0.4), x, y, radius)
    pen.shadow(-43, 8, 5)
    pen.ball(SILVER, -43, 4, 5)


def coil(pen: IslandPen) -> None:
    pen.shadow(-33, 4, 13)
    # A horseshoe magnet, on its bend.
    pen.ring(RED, 7, -34, -9, 14)
    pen.rect(pen.ground, -42, -16, 16, 7)
    for x in (-48, -27):
        pen.rect(RED, x, -24, 7, 16)
        pen.rect(SILVER, x, -30, 7, 7)
    pen.shadow(6, 9, 19)
    pen.tower(STEEL, 6, 9, 17, 13, 9)
    for turn in range(8):
        pen.tower(shade(COPPER, 0.2 * (turn % 2)), 6, -turn * 4.2, 8.5 - turn * 0.3, 8.2 - turn * 0.3, 4.2)
    pen.oval(shade(SILVER, -0.35), 6, -35, 17, 5.5)
    pen.oval(SILVER, 6, -36.5, 16, 4.2)
    pen.ball(SILVER, 6, -49, 11.5)
    pen.shadow(40, 6, 7)
    pen.tower(STEEL, 40, 6, 6, 3, 16)
    pen.ball(GOLD, 40, -15, 7)
    for bolt in (
        (17, -48, 29, -45, 25, -37, 38, -33, 34, -28, 39, -22),
        (-5, -53, -17, -56, -15, -46, -28, -45, -24, -32),
    ):
        pen.line("#7fe3ff", 3.6, *bolt)
        pen.line("#ffffff", 1.4, *bolt)
    for angle in (0.7, 0.78, 0.86):
        pen.line(SPARK, 1.6, *around(6, -49, 15, angle), *around(6, -49, 21, angle))


def portal(pen: IslandPen) -> None:
    pen.shadow(38, 2, 11)
    pen.rect(shade(CREAM, -0.1), 27, -10, 23, 12, 1)
    pen.dome(BLUE, 38.5, -10, 12.5, 13)
    pen.line(STEEL, 3.6, 40, -17, 51, -29)
    pen.shadow(-4, 9, 27)
    pen.tower(STEEL, -4, 10, 24, 19, 7)
    pen.oval(shade(STEEL, -0.3), -2, -28, 29, 33)
    pen.oval(SILVER, -4, -28, 28, 33)
    for step in range(7):
        pen.oval(shade(VIOLET, -0.5 + 0.2 * step), -4 + step * 0.4, -28, 22 - 3 * step, 27 - 3.7 * step)
    for arm in range(3):
        turns = [around(-3, -28, 3 + 1.4 * step, arm / 3 + step / 22) for step in range(13)]
        pen.line(shade(VIOLET, 0.7), 1.3, *(number for point in turns for number in point))
    for lamp in range(8):
        dx, dy = around(0, 0, 1, lamp / 8 + 0.06)
        pen.oval(GOLD if lamp % 2 else RED, -4 + 25 * dx, -28 + 30 * dy, 1.9)
    pen.tower(STEEL, -43, 8, 5, 3, 13)
    pen.line(RED, 2.6, -42, -7, -12, -22)
    pen.line("#ffffff", 0.9, -42, -7, -12, -22)
    pen.ball(RED, -43, -7, 4.4)
    for x, y, radius in ((7, -17, 3), (14, -8, 5), (23, 5, 8)):
        pen.ball(GOLD if radius == 8 else shade(GOLD, 0.5), x, y, radius)
