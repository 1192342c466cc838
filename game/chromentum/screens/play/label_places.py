"""Where a label goes over the board, so that it hides nothing that the player is looking at."""

import math
from collections.abc import Iterator, Sequence
from itertools import product

from components.core.geometry import Position
from game.ui.app import App
from game.ui.widgets import Box
from systems.chromentum.rendering.board_view import BoardView

STEP, REACH = 14, 12  # the places that are tried are this many units apart, and this many each way
_OFFSETS = sorted(
    product(range(-REACH, REACH + 1), repeat=2),
    key=lambda each: (math.hypot(each[0], each[1] * 1.5), each[1]),
)


def tile_box(app: App, view: BoardView, at: Position, height: float = 0, half: float = 0.36) -> Box:
    """Round the middle of a tile, and whatever stands on it up to `height`."""
    x, y = app.to_units(*view.locate(at))
    top = app.to_units(*view.locate(at, height))[1]
    across, down = (span * half / app.points_per_unit for span in view.projection.tile_span)
    return Box(x - across, top - down, 2 * across, y - top + 2 * down)


def clear_place(wanted: Box, obstacles: Sequence[Box], room: Box) -> Box:
    """The nearest place in the room that is clear of them all, or else the one that hides fewest."""
    near = list(filter(wanted.inset(-STEP * REACH).overlaps, obstacles))

    def places() -> Iterator[Box]:
        return (wanted.moved(dx * STEP, dy * STEP).within(room) for dx, dy in _OFFSETS)

    clear = next((place for place in places() if not any(map(place.overlaps, near))), None)
    return clear or min(places(), key=lambda place: sum(map(place.overlaps, near)))
