"""The islands of the map: where each shipped Levelset lies, and the picture of its island."""

import math
from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import NamedTuple

from PIL import Image

from game.chromentum.screens.island_art import laboratories, landmarks
from game.chromentum.screens.island_art.pen import HEIGHT, LEFT, TOP, WIDTH, IslandPen, shade
from game.ui.widgets import Box, Painter, style
from game.ui.widgets.style import Color

MAP_WIDTH, MAP_HEIGHT = 930, 460
OVERSAMPLE = 3
GRASS, MOSS, SAND, SNOW, HEATH, ASH = "#86cf5c", "#5fb872", "#efd08c", "#eaf3ff", "#a596d8", "#b08f7c"
TILES = "#9fd8d2"


class Island(NamedTuple):
    """A Levelset's place on the map. `after` names the island whose path leads here."""

    x: float
    y: float
    size: float
    ground: str
    landmark: Callable[[IslandPen], None]
    after: str = ""


# By the set's folder.
ISLANDS = {
    "tutorial": Island(222, 372, 1.1, GRASS, landmarks.cottage),
    "novice": Island(342, 256, 0.98, GRASS, landmarks.windmill, "tutorial"),
    "student": Island(508, 236, 0.98, MOSS, landmarks.lighthouse, "novice"),
    "scholar": Island(674, 196, 1.0, SAND, landmarks.temple, "student"),
    "master": Island(836, 98, 1.14, SNOW, landmarks.summit, "scholar"),
    "quest-1": Island(412, 392, 0.95, GRASS, landmarks.apple_tree, "tutorial"),
    "quest-2": Island(574, 386, 0.95, HEATH, landmarks.pendulum, "quest-1"),
    "miniatures-1": Island(198, 196, 0.7, MOSS, landmarks.toadstools, "novice"),
    "miniatures-2": Island(242, 72, 0.7, HEATH, landmarks.crystals, "miniatures-1"),
    "extras-1": Island(400, 100, 0.84, ASH, landmarks.volcano, "student"),
    "extras-2": Island(562, 72, 0.84, SAND, landmarks.clockwork, "extras-1"),
    "bonus-1": Island(720, 338, 0.8, GRASS, landmarks.ferris_wheel),
    "bonus-2": Island(846, 256, 0.76, SAND, landmarks.big_top, "bonus-1"),
    "laboratory-1": Island(78, 386, 0.84, TILES, laboratories.flask, "tutorial"),
    "laboratory-2": Island(80, 262, 0.84, TILES, laboratories.coil, "laboratory-1"),
    "laboratory-3": Island(84, 110, 0.88, TILES, laboratories.portal, "laboratory-2"),
    "tipple": Island(852, 396, 0.84, MOSS, landmarks.tilted_board, "bonus-1"),
}
# The line under an island's name, which says what kind of place it is.
SUBTITLES = {
    "tutorial": "Learn the rules",
    "novice": "Easy puzzles",
    "student": "Medium puzzles",
    "scholar": "Hard puzzles",
    "master": "Very hard puzzles",
    "quest-1": "The story begins",
    "quest-2": "The story goes on",
    "miniatures-1": "Tiny boards",
    "miniatures-2": "Tiny and deep",
    "extras-1": "Strange ideas",
    "extras-2": "Stranger still",
    "bonus-1": "Machines for your stars",
    "bonus-2": "Giant machines",
    "laboratory-1": "New pieces",
    "laboratory-2": "More new pieces",
    "laboratory-3": "Odd new pieces",
    "tipple": "Tilt the board",
}


def paint_island(
    painter: Painter, island: Island, x: float, y: float, size: float, misty: bool = False, opacity: float = 1
) -> None:
    """With the middle of its ground at (x, y). A `misty` one is only a shape among clouds."""
    box = Box(x + LEFT * size, y + TOP * size, WIDTH * size, HEIGHT * size)
    # In steps, so that dragging the window's edge does not draw every island again at each pixel.
    scale = math.ceil(size * painter.scale * 10) / 10
    painter.image(box, island_picture(island, scale, misty), tint=style.fade(style.WHITE, opacity))


def paint_cloud(painter: Painter, x: float, y: float, size: float, opacity: float = 1) -> None:
    box = Box(x + LEFT * size, y + TOP * size, WIDTH * size, HEIGHT * size)
    painter.image(box, _cloud(math.ceil(painter.scale * 2) / 2), tint=style.fade(style.WHITE, opacity))


def paint_sea(painter: Painter, box: Box, top: Color, bottom: Color, radius: float = 0) -> None:
    painter.rect(box, top, bottom, radius=radius)
    for wave, color in _waves(box):
        painter.icon(wave, "wave", color)


@lru_cache(maxsize=4)
def _waves(box: Box) -> list[tuple[Box, Color]]:
    random, waves, columns = Random(7), [], int(box.w // 75)
    for cell in box.inset(10).stack(columns * int((box.h - 20) // 46), 46, 0, max(1, columns)):
        x, y = cell.x + random.random() * (cell.w - 20), cell.y + random.random() * (cell.h - 20)
        waves.append((Box(x, y, 20, 20), style.fade(style.WHITE, random.uniform(0.05, 0.2))))
    return waves


@lru_cache(maxsize=40)
def island_picture(island: Island, scale: float, misty: bool) -> Image.Image:
    oversample = OVERSAMPLE if scale < 2 else 2
    pen = IslandPen(scale * oversample, island.ground)
    _draw_ground(pen, Random(island.landmark.__name__))
    island.landmark(pen)
    image = pen.image.reduce(oversample)
    if misty:
        mist = Image.new("RGBA", image.size, (38, 84, 136))
        mist.putalpha(image.getchannel("A"))
        return Image.blend(image, mist, 0.9)
    return image


def _draw_ground(pen: IslandPen, random: Random) -> None:
    phases = [random.uniform(0, math.tau) for _ in range(3)]

    def coast(rx: float, ry: float, drop: float) -> list[float]:
        numbers = []
        for step in range(72):
            angle = math.tau * step / 72
            reach = 1 + sum(0.04 * math.sin(angle * (2 * n + 3) + phase) for n, phase in enumerate(phases))
            numbers += [rx * reach * math.cos(angle), drop + ry * reach * math.sin(angle)]
        return numbers

    pen.polygon("#9ff0ec30", *coast(72, 34, 13))
    pen.polygon("#a8f4ee60", *coast(66, 29.5, 13))
    pen.polygon("#f2fffd", *coast(61, 26, 13))
    pen.polygon("#f0d9a0", *coast(59, 24.5, 12.5))
    for drop in range(10, 1, -1):
        pen.polygon(shade("#b07d52", -0.035 * drop), *coast(54, 22, drop))
    pen.polygon(shade(pen.ground, -0.25), *coast(55, 22.5, 3))
    pen.polygon(pen.ground, *coast(55, 22.5, 0.5))
    pen.polygon(shade(pen.ground, 0.14), *coast(44, 16, -1.5))
    for _ in range(14):
        x, y = random.uniform(-40, 40), random.uniform(-6, 15)
        pen.line(shade(pen.ground, -0.16), 0.9, x - 1.5, y - 2, x, y, x + 1.5, y - 2)


@lru_cache(maxsize=2)
def _cloud(scale: float) -> Image.Image:
    pen = IslandPen(scale * 2, SNOW)
    for colour, rise in (("#b9cfec", 0), ("#f2f7ff", 5)):
        for x, y, radius in ((-42, 6, 16), (-18, -8, 24), (14, -2, 22), (42, 8, 14)):
            pen.oval(colour, x, y - rise * 0.6, radius - rise * 0.3)
        pen.rect(colour, -44, 0, 88, 22 - rise, 8)
    return pen.image.reduce(2)
