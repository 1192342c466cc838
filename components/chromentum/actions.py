"""What a player can do in Chromentum, and how it is written."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

from components.core.faults import Fault, quoted
from components.core.geometry import DIRECTIONS, Direction, Position


@dataclass(frozen=True, slots=True)
class Move:
    """The Action that takes a Gold Chromate along a free path and leaves it at rest."""

    start: Position
    target: Position
    kind: ClassVar[str] = "move"

    def __str__(self) -> str:
        return f"{self.start.name}-{self.target.name}"


@dataclass(frozen=True, slots=True)
class Shoot:
    """The Action that takes a Gold Chromate along a straight line and lets it roll on."""

    start: Position
    target: Position
    kind: ClassVar[str] = "shoot"

    def __str__(self) -> str:
        return f"{self.start.name}:{self.target.name}"


@dataclass(frozen=True, slots=True)
class Tilt:
    """The Action that pushes every Chromate one way."""

    direction: Direction
    kind: ClassVar[str] = "tilt"

    def __str__(self) -> str:
        return self.direction.letter


Action = Move | Shoot | Tilt

_TILTS = {direction.letter.lower(): Tilt(direction) for direction in DIRECTIONS}
_TRAVEL = re.compile(r"([a-z])([1-9][0-9]?)([-:])([a-z])([1-9][0-9]?)")


def parse_action(text: str) -> Action:
    word = text.strip().lower()
    if word in _TILTS:
        return _TILTS[word]
    match = _TRAVEL.fullmatch(word)
    if not match:
        raise Fault(f"{quoted(text)} is not an Action; a Move is a1-c3, a Shoot a1:d1, a Tilt N, E, S or W")
    start, target = (Position(ord(match[i]) - ord("a"), int(match[i + 1]) - 1) for i in (1, 4))
    return Move(start, target) if match[3] == "-" else Shoot(start, target)


def parse_actions(text: str) -> tuple[Action, ...]:
    """Read Actions that are separated by spaces or commas."""
    return tuple(parse_action(word) for word in text.replace(",", " ").split())


def format_actions(actions: Iterable[Action]) -> str:
    return " ".join(map(str, actions))
