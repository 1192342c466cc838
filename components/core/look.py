"""How a piece asks to be drawn. The theme and the renderer decide what that comes to."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from components.core.geometry import Side

# A tile's outline follows its components (Surface, Bend, Slope); its shape gives the material or ornament.
Shape = Literal[
    "none", "floor", "slide", "wall", "pit", "belt", "pad", "ring", "gate", "block", "dome",
    "fence", "cover", "circle", "ball",
]  # fmt: skip

# Drawn pointing forward, so they turn with the piece.
Icon = Literal[
    "arrow", "chevrons", "star", "dot", "ring", "cross", "plus", "diamond", "triangle", "square",
    "spiral", "drop", "bolt", "crack", "grain", "magnet", "key", "heart", "turn",
]  # fmt: skip


Primitive = Literal["box", "ball", "dome", "cylinder", "cone", "pyramid", "wedge", "ring"]
Obstacle = Literal["chromates", "walls", "models", "fences", "gaps", "cliffs"]
Motion = Literal["drive", "walk", "slide"]
# A shade of the piece's own colour.
Tone = Literal["own", "light", "dark"]

# Stretches of fixed text, and a (component, field) for each value between them.
LabelTemplate = tuple[str | tuple[str, str], ...]


@dataclass(frozen=True, slots=True)
class ModelPart:
    """One primitive of a model. Triples are right, forward and up, in tiles; angles are in degrees."""

    shape: Primitive
    size: tuple[float, float, float]
    at: tuple[float, float, float] = (0, 0, 0)
    turn: float = 0
    tilt: float = 0
    lean: float = 0
    colour: tuple[int, int, int] | Tone = "own"
    glow: float = 0

    @property
    def top(self) -> float:
        """The height of the box round it."""
        width, length, height = self.size
        tilt, lean = math.radians(self.tilt), math.radians(self.lean)
        leaning = abs(height * math.cos(lean)) + abs(width * math.sin(lean))
        return self.at[2] + abs(leaning * math.cos(tilt)) + abs(length * math.sin(tilt))


@dataclass(frozen=True, slots=True)
class Beam:
    """Rays from a piece's middle: `across` to its tile's edges, and `along` until something stops them."""

    across: tuple[Side, ...] = ()
    along: tuple[Side, ...] = ()
    colour: tuple[int, int, int] | None = None
    reach: int | None = None
    stopped_by: frozenset[Obstacle] = frozenset({"chromates", "walls"})


@dataclass(frozen=True, slots=True)
class Look:
    """A piece's appearance. `colour` is red, green and blue from 0 to 255; None leaves it to the theme.

    `shape_is` tells a layer's default shape from one that a look has named, or that a model has replaced.
    """

    shape: Shape = "floor"
    colour: tuple[int, int, int] | None = None
    icon: Icon | None = None
    image: Path | None = None
    states: tuple["StateLook", ...] = ()
    label: LabelTemplate = ()
    beam: Beam | None = None
    model: tuple[ModelPart, ...] = ()
    # The side to which it turns a beam that is going forward.
    reflects: Side | None = None
    motion: Motion | None = None
    colour_in_circle: tuple[int, int, int] | None = None
    shape_is: Literal["default", "named", "replaced"] = "default"

    @property
    def text(self) -> str:
        """The label of a look that `given` has returned."""
        return "".join(each for each in self.label if isinstance(each, str))

    def given(self, components: Iterable[object]) -> "Look":
        """The look of a piece with these components: the last state that fits, with its label filled in."""
        if not (self.states or self.label):
            return self
        named = {type(component).__name__: component for component in components}

        def value(owner: str, field: str) -> object:
            return getattr(named.get(owner), field, None)

        fitting = (s.look for s in reversed(self.states) if all(value(o, f) == v for o, f, v in s.when))
        look = next(fitting, self)
        if all(isinstance(each, str) for each in look.label):
            return look
        texts = (each if isinstance(each, str) else _shown(value(*each)) for each in look.label)
        return replace(look, label=("".join(texts),))


def _shown(value: object) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else "" if value is None else str(value)


@dataclass(frozen=True, slots=True)
class StateLook:
    """A whole look, for when each (component, field, value) holds."""

    when: tuple[tuple[str, str, bool | int | str], ...]
    look: Look
