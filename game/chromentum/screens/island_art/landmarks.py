"""What stands on each island of the map. Each is drawn from the back to the front."""

from game.chromentum.screens.island_art.pen import IslandPen, around, shade

GOLD, SILVER, RED, CREAM, WOOD, BLUE = "#ffc93c", "#dbe6f7", "#e5544b", "#fff3d9", "#7a4b2e", "#4a86d8"


def cottage(pen: IslandPen) -> None:
    pen.tree(-36, -6, 11)
    pen.tree(34, -10, 9, "#58b04e")
    pen.line("#ecd9a0", 5, -14, 0, -12, 8, 0, 13, 14, 13)
    pen.rect("#b5654a", 2, -43, 6, 14)
    pen.house(-3, 0, 19, RED)
    for x, y, radius in ((6, -49, 3), (11, -55, 4), (19, -60, 5)):
        pen.puff("#ffffff", x, y, radius)
    pen.ring(GOLD, 2.2, 26, 12, 11, 5)
    for x in range(-46, -24, 5):
        pen.rect(CREAM, x, 4 + (x + 46) * 0.3, 2, 8, 1)
    pen.line(CREAM, 1.4, -47, 7, -23, 14)


def windmill(pen: IslandPen) -> None:
    pen.tree(36, -6, 8)
    pen.polygon("#f2cf5b", -50, 2, -26, -8, -12, 12, -34, 17)
    for step in range(1, 5):
        pen.line("#d9a93c", 1.2, -50 + step * 4.8, 2 - step * 2, -34 + step * 4.4, 17 - step)
    pen.shadow(6, 6, 17)
    pen.tower(CREAM, 6, 5, 15, 9, 38)
    pen.tower(BLUE, 6, -33, 12, 0, 15)
    pen.rect(WOOD, 1, -5, 8, 12, 3)
    for sail in range(4):
        turn = sail / 4 + 0.1
        corners = [
            around(5, -32, *each) for each in ((8, turn), (33, turn), (35, turn + 0.055), (13, turn + 0.14))
        ]
        pen.polygon("#ffffff" if sail % 2 else "#ffd9c2", *(number for point in corners for number in point))
        pen.line(WOOD, 1.8, 5, -32, *around(5, -32, 35, turn))
    pen.ball(GOLD, 5, -32, 3.5)
    pen.dome("#f2cf5b", 32, 13, 7, 10)


def lighthouse(pen: IslandPen) -> None:
    pen.pine(-38, -2, 8)
    pen.house(24, 2, 11, BLUE)
    pen.shadow(-8, 8, 15)
    for band in range(5):
        foot = 13 - band * 1.1
        pen.tower("#ffffff" if band % 2 else RED, -8, 7 - band * 10, foot, foot - 1.1, 10)
    pen.tower("#ffe98a", -8, -45, 6, 6, 11)
    pen.rect("#39406b", -19, -46, 22, 3, 1)
    pen.tower(RED, -8, -56, 9, 0, 9)
    for side in (-1, 1):
        for rise in (-5, 0, 5):
            pen.line("#fff3b0", 1.5, -8 + side * 13, -52 + rise * 0.5, -8 + side * 25, -52 + rise * 1.4)
    pen.rect(WOOD, -12, -1, 6, 10, 3)
    for x, y, radius in ((-30, 13, 6), (-22, 16, 4), (30, 14, 5)):
        pen.dome("#aab2c4", x, y, radius, radius)


def temple(pen: IslandPen) -> None:
    for x, y in ((-44, 2), (44, 0)):
        pen.shadow(x, y, 5)
        pen.oval("#2f7f58", x, y - 15, 5.5, 16)
        pen.oval("#48a066", x - 1.5, y - 17, 3.2, 12)
    pen.shadow(0, 10, 34)
    pen.dome("#49b8b0", 0, -38, 20, 22)
    pen.ball(GOLD, 0, -62, 3.5)
    pen.rect("#8c6f6c", -25, -28, 50, 30)
    for step in range(3):
        pen.rect(shade(CREAM, -0.08 * step), -29 - 3 * step, 1 + 3.5 * step, 58 + 6 * step, 3.6)
    for column in range(6):
        pen.tower("#ffffff", -23.5 + 9.4 * column, 1, 2.9, 2.5, 27)
    pen.rect(shade(CREAM, -0.12), -29, -30, 58, 5)
    pen.polygon("#ffffff", -33, -30, 33, -30, 0, -46)
    pen.polygon("#e9a05c", -21, -32.5, 21, -32.5, 0, -42.5)


def summit(pen: IslandPen) -> None:
    for x, y, half, height in ((-26, 2, 24, 40), (28, 3, 23, 34), (0, 10, 33, 68)):
        top, snow, edge = y - height, y - height * 0.6, half * 0.4
        pen.polygon("#8e9bc4", x - half, y, x, y + 3, x + half, y, x, top)
        pen.polygon("#626c9e", x + half * 0.2, y + 2, x + half, y, x, top, x - 2, snow)
        fringe = x + edge * 0.4, snow - 4, x, snow + 4, x - edge * 0.5, snow - 4
        pen.polygon("#ffffff", x - edge, snow, x, top, x + edge, snow, *fringe)
        pen.polygon("#cddcf5", x, top, x + edge, snow, *fringe[:4])
    pen.line("#e8eefc", 1.2, -10, 11, 10, 2, -12, -7, 6, -16, -3, -24)
    pen.flag(0, -57, RED, 13)
    for x, y, size in ((-42, 9, 6), (-30, 16, 7), (36, 14, 7)):
        pen.pine(x, y, size)


def apple_tree(pen: IslandPen) -> None:
    pen.shadow(0, 7, 27)
    pen.polygon(WOOD, -10, 8, -5, 0, -5, -24, 5, -24, 5, 0, 11, 8)
    pen.polygon(shade(WOOD, -0.25), 2, 8, 1, -24, 5, -24, 5, 0, 11, 8)
    for x, y, radius in ((-22, -28, 15), (22, -28, 15), (12, -44, 16), (-11, -44, 16), (0, -29, 16)):
        pen.puff("#3f9e4d" if y > -40 else "#58b44f", x, y, radius)
    for x, y in ((-25, -28), (-12, -48), (5, -52), (18, -41), (25, -25), (-5, -33), (8, -25), (22, 12)):
        pen.ball("#f0483e", x, y, 3.3)
    for x, y, colour in ((-36, 6, "#ffffff"), (-28, 13, "#ffb3d1"), (38, 4, "#ffb3d1"), (-12, 17, "#fff07a")):
        pen.oval(colour, x, y, 2.4)
        pen.oval(GOLD, x, y, 1)


def pendulum(pen: IslandPen) -> None:
    pen.pine(-42, 2, 8, "#5a5fa8")
    pen.pine(44, 2, 7, "#5a5fa8")
    pen.shadow(0, 9, 28)
    for x in (-22, 22):
        pen.tower("#d8cfe8", x, 8, 8, 5.5, 50)
    pen.rect("#b7abd4", -31, -47, 62, 7, 2)
    pen.polygon("#6a4fa8", -33, -47, 33, -47, 0, -66)
    pen.oval(CREAM, 0, -51, 7.5)
    pen.line("#39305b", 1.2, 0, -56, 0, -51, 4, -49)
    pen.line("#c98d2a", 2, 0, -41, -6, -8)
    pen.ball(GOLD, -6, -6, 8.5)


def toadstools(pen: IslandPen) -> None:
    for x, y, size, cap in (
        (30, 0, 15, "#f29a3c"),
        (-6, 6, 27, RED),
        (-38, 11, 11, "#f29a3c"),
        (24, 17, 9, RED),
    ):
        pen.shadow(x, y, size * 0.7)
        pen.tower(CREAM, x, y, size * 0.38, size * 0.28, size)
        pen.rect(WOOD, x - size * 0.16, y - size * 0.42, size * 0.26, size * 0.48, size * 0.1)
        pen.oval(shade(cap, -0.4), x, y - size, size, size * 0.16)
        pen.dome(cap, x, y - size, size, size * 0.9)
        for across, up, radius in ((-0.55, 1.28, 0.14), (-0.1, 1.62, 0.16), (0.45, 1.3, 0.13)):
            pen.oval("#ffffff", x + size * across, y - size * up, size * radius)


def crystals(pen: IslandPen) -> None:
    pen.shadow(0, 8, 30)
    spires = (
        (-16, 4, 8, 38, -9),
        (18, 4, 8, 34, 10),
        (0, 8, 11, 58, 1),
        (-32, 12, 6, 19, -7),
        (32, 14, 6, 18, 6),
    )
    for index, (x, y, half, height, lean) in enumerate(spires):
        colour, neck = ("#7fe3f0", "#c79bff")[index % 2], y - height * 0.75
        tip = x + lean * 1.3, y - height
        pen.polygon(
            colour, x - half * 0.7, y, x - half + lean, neck, *tip, x + half + lean, neck, x + half * 0.7, y
        )
        pen.polygon(
            shade(colour, -0.3),
            x + 1,
            y + 2,
            x + lean + 2,
            neck + 3,
            *tip,
            x + half + lean,
            neck,
            x + half * 0.7,
            y,
        )
        pen.line("#ffffff", 1.2, x - half * 0.4, y - 5, x - half * 0.55 + lean, neck + 2)


def volcano(pen: IslandPen) -> None:
    pen.tower("#7c5560", 0, 7, 40, 11, 44)
    pen.oval("#4d3246", 0, -37, 11, 3.6)
    pen.oval("#ffb03a", 0, -37, 8.5, 2.4)
    for width, colour in ((5, "#f2592f"), (2, "#ffc24a")):
        pen.line(colour, width, -3, -36, -7, -22, -3, -12, -13, 2, -11, 14)
        pen.line(colour, width * 0.7, 5, -36, 10, -24, 9, -16)
    pen.oval("#f2592f", -11, 15, 9, 3)
    for x, y, radius in ((2, -46, 4.5), (9, -53, 6), (20, -57, 7.5)):
        pen.puff("#e4d9e6", x, y, radius)
    pen.tree(42, 10, 6, "#58b04e")


def clockwork(pen: IslandPen) -> None:
    pen.shadow(0, 8, 32)
    pen.tower("#a8584a", 32, 2, 6, 4.5, 42)
    pen.puff("#ffffff", 35, -47, 4)
    pen.puff("#ffffff", 42, -54, 5.5)
    pen.gear(SILVER, 13, -36, 14, 8)
    pen.gear("#f0b040", -14, -16, 23, 10)
    pen.rect("#b9674f", 4, -12, 38, 21)
    for x in (4, 16.7, 29.4):
        pen.polygon("#59638f", x, -12, x + 12.6, -12, x + 12.6, -21)
        pen.rect("#ffe27a", x + 3.5, -6, 6, 7)
    pen.gear("#e08a5a", -36, 4, 10, 7)


def ferris_wheel(pen: IslandPen) -> None:
    pen.shadow(0, 9, 24)
    pen.ring("#ffffff", 2.2, 0, -29, 28)
    pen.ring("#ffd0e4", 1.2, 0, -29, 17)
    for car in range(8):
        x, y = around(0, -29, 27, car / 8 + 0.06)
        pen.line("#ffffff", 1.1, 0, -29, x, y)
        pen.ball((GOLD, RED, "#58c8f0", SILVER)[car % 4], x, y + 1, 5)
    pen.line("#7a4fa8", 3.2, -15, 10, 0, -29, 15, 10)
    pen.ball(GOLD, 0, -29, 4)
    pen.tower(CREAM, 38, 9, 8, 8, 8)
    pen.tower(RED, 38, 1, 10, 0, 10)


def big_top(pen: IslandPen) -> None:
    pen.shadow(0, 10, 34)
    for stripe in range(8):
        x, colour = -34 + stripe * 8.5, shade("#ffffff" if stripe % 2 else RED, -0.03 * stripe)
        pen.rect(shade(colour, -0.12), x, -12, 8.6, 22)
        pen.polygon(colour, x * 1.12, -12, (x + 8.5) * 1.12, -12, (x + 8.5) * 0.4, -29, 0, -48, x * 0.4, -29)
        pen.oval(colour, (x + 4.25) * 1.12, -12, 4.7, 3.4)
    pen.polygon("#3a2350", -9, 10, 0, -8, 9, 10)
    pen.flag(0, -47, GOLD)
    pen.ball(SILVER, -42, 8, 5)


def tilted_board(pen: IslandPen) -> None:
    def corner(column: float, row: float) -> tuple[float, float]:
        return -30 + column * 14 - row * 4.5, -54 + column * 4.6 + row * 7.5

    def tile(colour: str, column: float, row: float, w: float, h: float, drop: float = 0) -> None:
        points = [corner(column + across, row + down) for across, down in ((0, 0), (w, 0), (w, h), (0, h))]
        pen.polygon(colour, *(number for x, y in points for number in (x, y + drop)))

    pen.shadow(0, 10, 30)
    pen.tower("#d8cfe8", -2, 10, 15, 0, 36)
    tile("#3b3f86", 0, 0, 5, 3, 5)
    for index in range(15):
        tile("#ffffff" if index % 2 else "#5ec4e8", index % 5, index // 5, 1, 1)
    for colour, column, row in ((SILVER, 1.5, 1), (GOLD, 3.8, 1.6)):
        x, y = corner(column, row)
        pen.ball(colour, x, y - 5, 6.5)
