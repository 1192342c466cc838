"""How a piece asks to be drawn. The theme and the renderer decide what that comes to."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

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


@dataclass(frozen=True, slots=True)
class Look:
    """`colour` is red, green and blue from 0 to 255; None leaves it to the theme. `image` is a PNG file."""

    shape: Shape = "floor"
    colour: tuple[int, int, int] | None = None
    icon: Icon | None = None
    image: Path | None = None
    states: tuple["StateLook", ...] = ()

    def given(self, components: Iterable[object]) -> "Look":
        """The look of a piece whose components are these: that of the last state that fits."""
        if not self.states:
            return self
        named = {type(component).__name__: component for component in components}
        for state in reversed(self.states):
            if all(getattr(named.get(owner), field, None) == value for owner, field, value in state.when):
                return state.look
        return self


@dataclass(frozen=True, slots=True)
class StateLook:
    """A whole look, for when each (component, field, value) holds."""

    when: tuple[tuple[str, str, bool | int | str], ...]
    look: Look
