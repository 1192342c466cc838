"""A small plan of a cave that is too large for the window."""

from functools import lru_cache

from PIL import Image

from components.elarel import pieces
from game.elarel.screens.view import MapView
from game.ui.widgets import Box, Painter, style
from systems.elarel.rendering.art.pen import Colour
from systems.elarel.rendering.scene import Scene

WIDEST, TALLEST = 150, 104
# The radius and colour of each kind of piece that is marked, the last on top.
_MARKS: dict[type, tuple[float, style.Color]] = {
    pieces.Goal: (1.6, style.GREEN),
    pieces.Treasure: (1.9, style.GOLD),
    pieces.Stairs: (2.6, style.ACCENT),
    pieces.Player: (3, style.WHITE),
}
_MOST_MARKS = 200
Cells = frozenset[tuple[int, int]]


def minimap_size(scene: Scene) -> tuple[float, float]:
    side = min(WIDEST / scene.width, TALLEST / scene.height)
    return max(30, scene.width * side + 8), max(30, scene.height * side + 8)


@lru_cache(maxsize=2)
def _plan(size: tuple[int, int], air: Colour, layers: tuple[tuple[Cells, Colour], ...]) -> Image.Image:
    image = Image.new("RGB", size, air)
    for cells, colour in layers:
        for cell in cells:
            image.putpixel(cell, colour)
    return image.resize((size[0] * 4, size[1] * 4), Image.Resampling.NEAREST)


class CavePlan:
    """The plan of a scene as it is, with a frame round the part that is in view."""

    def __init__(self, view: MapView) -> None:
        self.view, scene, tileset = view, view.scene, view.tileset
        colours = {"sea": tileset.inks.palette["sea"], "earth": tileset.earth.face, "wall": tileset.rock.deep}
        layers = tuple((frozenset(scene.cells_of[family]), colour) for family, colour in colours.items())
        self._image = _plan((scene.width, scene.height), tileset.rock.back, layers)
        self._marked = [(entity, kind) for kind in _MARKS for entity in scene.having(kind)[:_MOST_MARKS]]

    def paint(self, painter: Painter, box: Box) -> None:
        view, scene = self.view, self.view.scene
        side = min((box.w - 8) / scene.width, (box.h - 8) / scene.height)
        plan = box.place(scene.width * side, scene.height * side)
        painter.image(plan, self._image)
        left, top, right, bottom = view.in_view
        x, y = max(0, left + 0.5), max(0, top + 0.5)
        w, h = min(scene.width, right + 0.5) - x, min(scene.height, bottom + 0.5) - y
        painter.rect(
            Box(plan.x + x * side, plan.y + y * side, w * side, h * side), style.CLEAR, edge=style.WHITE
        )
        for entity, kind in self._marked:
            if actor := scene.actors.get(entity):
                (radius, colour), x, y = _MARKS[kind], actor.x + 0.5, actor.y + 0.5
                painter.disc(plan.x + x * side, plan.y + y * side, radius + 0.8, style.NIGHT)
                painter.disc(plan.x + x * side, plan.y + y * side, radius, colour)
