"""What the play screen tells whoever opened it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from game.kit.positions import Attempt

# Called with the play screen and the attempt.
Hook = Callable[[Any, Attempt[Any]], object]


@dataclass(frozen=True, slots=True)
class Hooks:
    """The calls that the play screen makes to whoever opened it.

    `won` comes at the moment of a win, except in a replay that was only watched. `finished` comes after any
    win's celebration, in place of the game's own way of showing the result.
    """

    won: Hook | None = None
    finished: Hook | None = None
