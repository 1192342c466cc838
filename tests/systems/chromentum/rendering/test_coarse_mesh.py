import numpy as np
import pytest

from components.core.camera import Camera
from systems.rendering.projection import box_corners, frame_points

SIZE = 400, 400
# From straight above, with about 40 pixels to a tile.
FROM_ABOVE = frame_points(box_corners(np.array([-5, -5, 0]), np.array([5, 5, 0])), Camera(pitch=90), SIZE)
EVEN, PAINTED = (0.5, 0.5, 0, 0), (0, 0, 1, 1)


@pytest.fixture
def seen(renderer):
    """How many triangles of some sheets are lit at their corners, and how many at each pixel."""
    from systems.chromentum.rendering.coarse_mesh import CoarseMesh
    from systems.chromentum.rendering.mesh import Builder, Paint

    def count(sheets, shown=None, upside_down=False):
        mesh, parts = CoarseMesh(renderer().view._ctx), []
        for half, patch, x in sheets:
            builder = Builder()
            builder.sheet(half, 0, Paint(patch), x)
            parts.append(builder.array()[:: -1 if upside_down else 1])
        mesh.load(parts)
        return tuple(map(len, mesh.seen(FROM_ABOVE, SIZE, shown)))

    return count


@pytest.mark.parametrize(
    ("sheet", "counts"),
    [
        ((0.05, EVEN, 0), (2, 0)),
        ((0.5, EVEN, 0), (0, 2)),
        ((0.05, PAINTED, 0), (0, 2)),
        ((0.004, EVEN, 0), (0, 0)),
        ((0.5, PAINTED, 20), (0, 0)),
        ((16, PAINTED, 20), (0, 2)),
    ],
    ids=["small", "large", "painted", "a speck", "out of view", "reaching into view"],
)
def test_a_face_is_drawn_by_its_size_its_paint_and_its_place(seen, sheet, counts):
    assert seen([sheet]) == counts


def test_backs_and_hidden_parts_are_left_out(seen):
    sheets = [(0.05, EVEN, 0), (0.5, PAINTED, 2)]
    assert seen(sheets, upside_down=True) == seen([], shown=[]) == (0, 0)
    assert seen(sheets, shown=[False, True]) == (0, 2)
