"""The faces of props and of what characters wear, made facing south on ground at height 0."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from components.core.look import ModelPart
from components.core.stage_models import PropModel
from components.core.theme import Colour, Scenery
from systems.chromentum.rendering.mesh import WIDTH, Builder, Paint, turned
from systems.chromentum.rendering.primitives import part_faces
from systems.chromentum.rendering.scenery_models import WHITE, scenery_faces
from systems.rendering.shapes import Floats

# Props are shaded by their colours alone, so they need no painting, and no graphics card to be measured.
NO_PATCH = (0.0, 0.0, 0.0, 0.0)
GLOSS = 0.35
# A kind of scenery is measured in slices this high, since a tree is narrow at its foot.
SLICE = 0.25


def facing_player(
    part: ModelPart, own: Colour, patch: tuple[float, float, float, float] = NO_PATCH
) -> Floats:
    """Its forward is towards the player, and its right is the player's right."""
    return turned(part_faces(replace(part, turn=-part.turn), own, patch), 2, mirrored=True)


def coat_faces(colour: Colour) -> Floats:
    """The body of a character who looks on, which tells them from a Chromate. A ball's radius is 1."""
    builder, cloth, collar = Builder(), Paint(NO_PATCH, colour), Paint(NO_PATCH, WHITE)
    builder.tower([(1, 0), (1, 0.14)], collar, None, 1, 4)
    builder.tower([(1, 0.14), (0.86, 0.55), (0.5, 1.1)], cloth, None, 1, 4, smooth=True)
    builder.tower([(0.72, 1), (0.4, 1.25)], collar, collar, 1, 4)
    return builder.array()


def _slices(faces: Floats) -> Sequence[Floats]:
    quads = faces.reshape(-1, 4, WIDTH)
    levels = quads[:, :, 2].mean(axis=1) // SLICE
    return [quads[levels == level].reshape(-1, WIDTH) for level in np.unique(levels)]


@lru_cache(maxsize=128)
def prop_pieces(model: PropModel, colour: Colour | None) -> tuple[Floats, ...]:
    """The faces of each of its parts, which must not be changed."""
    colour = colour or model.colour
    pieces = [facing_player(part, colour or WHITE) for part in model.parts]
    for faces in pieces:
        faces[:, 16] = GLOSS
    if model.kind:
        scenery = Scenery(model.kind, colour=colour, trim=model.trim)  # type: ignore[arg-type]
        pieces += _slices(scenery_faces(scenery, NO_PATCH, 1))
    for faces in pieces:
        faces[:, :3] *= model.size
        faces[:, 11] = model.opacity
    return tuple(pieces)
