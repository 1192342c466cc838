"""Pictures for the title and the map of chapters, which are no pieces."""

from systems.elarel.rendering.art.pen import Picture, TilePen, mirrored, ring_of


def ladder(pen: TilePen, _: int) -> None:
    for y in (12, 37, 62, 87):
        pen.line([(28, y), (72, y)], "wood+", 6)
    for x in (22, 70):
        pen.box(x, -8, x + 8, 108, "wood")


def doorway(pen: TilePen, lit: int) -> None:
    """The mouth of a level, which is lit once it is solved."""
    pen.box(12, 12, 88, 104, "flame++" if lit else "coal", ink=1)
    if lit:
        pen.glow(50, 60, 44, "white", 0.55)
    for side in (list, mirrored):
        pen.poly(side([(8, 10), (19, 10), (15, 104), (3, 104)]), "wood")
    pen.box(2, 3, 98, 16, "wood+", 2)


def headframe(pen: TilePen, _: int) -> None:
    for side in (list, mirrored):
        pen.line(side([(30, 100), (42, 26)]), "shade", 3.4, 1)
        for (x, y), (next_x, next_y) in (((31, 96), (66, 72)), ((35, 72), (62, 48)), ((38, 48), (58, 28))):
            pen.line(side([(x, y), (next_x, next_y), (100 - next_x, next_y)]), "shade", 1.6, 1)
    pen.line([(56, 28), (96, 100)], "shade", 3, 1)
    pen.box(35, 25, 65, 29, "shade", ink=1)
    pen.line(ring_of(59, 15, 11, 0, 360), "shade", 2.4, 1)
    for angle in range(0, 180, 45):
        pen.line(ring_of(59, 15, 11, angle, angle + 180, 1), "shade", 1, 1)
    pen.line([(48, 16), (48, 100)], "shade", 0.8, 1)


def winding_house(pen: TilePen, _: int) -> None:
    pen.poly([(8, 101), (8, 62), (2, 62), (42, 36), (82, 62), (76, 62), (76, 101)], "shade", 1)
    pen.box(60, 14, 69, 60, "shade", ink=1)
    for x in (22, 48):
        pen.box(x, 70, x + 13, 86, "flame++", 1, ink=1)


def pine(pen: TilePen, _: int) -> None:
    pen.box(47, 80, 53, 101, "shade", ink=1)
    for top, reach in ((4, 14), (22, 21), (44, 28)):
        pen.poly([(50, top), (50 + reach, top + 42), (50 - reach, top + 42)], "shade", 1)


LANDMARKS: dict[str, Picture] = {
    "ladder": ladder,
    "doorway": doorway,
    "headframe": headframe,
    "winding-house": winding_house,
    "pine": pine,
}
