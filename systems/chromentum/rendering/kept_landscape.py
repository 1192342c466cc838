"""A landscape's chart and scenery as paintings, so that each is worked out only once."""

import io

import numpy as np

from systems.chromentum.rendering.landscape import Landscape, Thing
from systems.chromentum.rendering.mesh import NOTHING, UV
from systems.rendering.atlas import Patch
from systems.rendering.paintings import Paintings


def kept_chart(land: Landscape, paintings: Paintings) -> bytes:
    return paintings.fetch(("chart", land.key), lambda: land.chart().astype(np.float32).tobytes())


def _packed(things: list[Thing]) -> bytes:
    file = io.BytesIO()
    np.save(file, np.array([(len(each.faces), each.x, each.y, each.radius, each.top) for each in things]))
    np.save(file, np.concatenate([NOTHING, *(each.faces for each in things)]))
    return file.getvalue()


def kept_things(land: Landscape, patch: Patch, paintings: Paintings) -> list[Thing]:
    """`patch` is one point of the atlas. It is put in afterwards, since it moves from run to run."""
    file = io.BytesIO(paintings.fetch(("things", land.key), lambda: _packed(land.things((0, 0, 0, 0)))))
    rows, faces = np.load(file), np.load(file)
    faces[:, UV] = patch[:2]
    things, start = [], 0
    for count, x, y, radius, top in rows.tolist():
        things.append(Thing(faces[start : (start := start + int(count))], x, y, radius, top))
    return things
