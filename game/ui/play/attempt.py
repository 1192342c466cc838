"""What the play screen tells whoever opened it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from components.chromentum.actions import Action


@dataclass(frozen=True, slots=True)
class Attempt:
    """`undone` is what Redo would play, next first.

    `hinted` says that a hint showed an Action, and `watched` that the Solution played.
    """

    actions: tuple[Action, ...] = ()
    undone: tuple[Action, ...] = ()
    work: int = 0
    hinted: bool = False
    watched: bool = False


# Called with the play screen and the attempt.
Hook = Callable[[Any, Attempt], object]


@dataclass(frozen=True, slots=True)
class Hooks:
    """`won` comes at the moment of a win, except in a replay that was only watched.

    `finished` comes after any win's celebration, and `changed` after each Action, Undo and Restart.
    """

    won: Hook | None = None
    finished: Hook | None = None
    changed: Hook | None = None
