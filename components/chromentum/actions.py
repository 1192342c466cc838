"""What a player can do in Chromentum, and how it is written."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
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


@dataclass(frozen=True, slots=True)
class OwnAction:
    """An Action that a mod declares, with the tiles and the direction that were picked for it.

    `kind` is the name of its `ActionType`, `form` how its level writes it, and `title` what players call it.
    """

    kind: str
    tiles: tuple[Position, ...] = ()
    direction: Direction | None = None
    form: str = field(default="", compare=False, repr=False)
    title: str = field(default="", compare=False, repr=False)

    def __str__(self) -> str:
        names, way = (
            [tile.name for tile in self.tiles],
            "" if self.direction is None else self.direction.letter,
        )
        if self.form:
            return self.form.format(*names, direction=way)
        return ":".join(filter(None, [self.kind, *names, way]))


@dataclass(frozen=True, slots=True)
class UnreadAction:
    """A word that only a level's mods can make an Action of. A session reads it as it is played."""

    text: str
    kind: ClassVar[str] = ""

    def __str__(self) -> str:
        return self.text


Action = Move | Shoot | Tilt | OwnAction | UnreadAction

STOCK_FORMS = {Move.kind: "a1-c3", Shoot.kind: "a1:d1", Tilt.kind: "N, E, S or W"}
_MOST_LETTERS = 2000

_TILTS = {direction.letter.lower(): Tilt(direction) for direction in DIRECTIONS}
_TRAVEL = re.compile(r"([a-z])([1-9][0-9]?)([-:])([a-z])([1-9][0-9]?)")


def not_an_action(text: str) -> str:
    return f"{quoted(text)} is not an Action; a Move is a1-c3, a Shoot a1:d1, a Tilt N, E, S or W"


def parse_action(text: str) -> Action:
    """With no level at hand. `systems.chromentum.notation` reads Actions for one."""
    word = text.strip().lower()
    if word in _TILTS:
        return _TILTS[word]
    match = _TRAVEL.fullmatch(word)
    if not match:
        if len(word) > _MOST_LETTERS or not re.search("[a-z]", word):
            raise Fault(not_an_action(text))
        return UnreadAction(text.strip())
    start, target = (Position(ord(match[i]) - ord("a"), int(match[i + 1]) - 1) for i in (1, 4))
    return Move(start, target) if match[3] == "-" else Shoot(start, target)


def parse_actions(text: str) -> tuple[Action, ...]:
    """Read Actions that are separated by spaces or commas."""
    return tuple(parse_action(word) for word in text.replace(",", " ").split())


def format_actions(actions: Iterable[Action]) -> str:
    return " ".join(map(str, actions))
