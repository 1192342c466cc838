"""The components that Chromentum's rule systems ask for."""

from enum import StrEnum

from components.chromentum.chromate import Chromate, Controllable
from components.chromentum.circle import Circle
from components.chromentum.cover import Cover
from components.chromentum.fence import Fence
from components.chromentum.tiles import Bend, Friction, Slope, Surface, Void


class Layer(StrEnum):
    """The layers of a tile, in the order in which their pieces react."""

    TILE = "tile"
    EXTRA = "extra"
    CIRCLE = "circle"
    CHROMATE = "chromate"


# The ones that a piece may list in YAML, each with the layer that it belongs on.
PIECE_COMPONENTS: dict[type, Layer] = {
    Surface: Layer.TILE,
    Friction: Layer.TILE,
    Bend: Layer.TILE,
    Slope: Layer.TILE,
    Void: Layer.TILE,
    Fence: Layer.EXTRA,
    Cover: Layer.EXTRA,
    Circle: Layer.CIRCLE,
    Chromate: Layer.CHROMATE,
    Controllable: Layer.CHROMATE,
}

# A tile with the key cannot hold a piece with any of the values. `object` is every piece.
CANNOT_HOLD: dict[type, tuple[type, ...]] = {Void: (object,), Slope: (Circle, Cover)}
