"""What the play screen tells whoever opened it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.kit.positions import Attempt

# Called with the play screen and the attempt.
Hook = Callable[[Any, Attempt[Any]], object]


class Offer(NamedTuple):
    """A button that opens a screen over the level. One that is `news` stands out.

    One that `leaves` the level is a way out of the win panel.
    """

    key: str
    icon: str
    text: str
    tip: str
    go: Callable[[], object]
    news: bool = False
    leaves: bool = False


@dataclass(frozen=True, slots=True)
class Hooks:
    """The calls that the play screen makes to whoever opened it.

    `won` comes at the moment of a win, except in a replay that was only watched. `finished` comes after any
    win's celebration, in place of the game's own way of showing the result. `offers` are in the pause menu,
    and on the win panel.
    """

    won: Hook | None = None
    finished: Hook | None = None
    offers: tuple[Offer, ...] = ()
