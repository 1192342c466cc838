"""What a player can do in elarel, and how it is written."""

import re
from collections.abc import Iterable
from enum import StrEnum
from typing import Any, cast

from components.core.catalogue import Catalogue
from components.core.faults import Fault, quoted
from components.core.geometry import Direction
from components.core.mod_rules import ActionType


class MapMove(StrEnum):
    """One move of the player: a direction, a wait or, by its letter or digit, an Action of a mod."""

    UP = "U"
    RIGHT = "R"
    DOWN = "D"
    LEFT = "L"
    WAIT = "."

    @classmethod
    def _missing_(cls, value: object) -> "MapMove | None":
        if not (isinstance(value, str) and re.fullmatch("[A-Z0-9]", value)):
            return None
        move = str.__new__(cls, value)
        move._name_ = move._value_ = value
        return cast(MapMove, cls._value2member_map_.setdefault(value, move))

    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        return MapMove, (self.value,)

    @property
    def direction(self) -> Direction | None:
        return _DIRECTIONS.get(self)


_DIRECTIONS = dict(zip(MapMove, Direction, strict=False))
_LETTERS = {letter: step for step in MapMove for letter in (step.value, step.lower())}


def own_moves(catalogue: Catalogue | None) -> dict[MapMove, ActionType]:
    """The moves that the mods add."""
    return {MapMove(kind.key): kind for kind in catalogue.actions.values()} if catalogue else {}


def parse_moves(text: str, catalogue: Catalogue | None = None) -> tuple[MapMove, ...]:
    """Letters in either case. Spaces, line breaks and commas between them mean nothing."""
    letters = "".join(text.replace(",", " ").split())
    own = own_moves(catalogue)
    known = _LETTERS | {letter: move for move in own for letter in (move.value, move.lower())}
    for number, letter in enumerate(letters, 1):
        if letter not in known:
            ways = ", ".join([*"UDLR", *own])
            raise Fault(f"move {number}: {quoted(letter)} is not a move; write {ways}, or . to wait")
    return tuple(known[letter] for letter in letters)


def format_moves(moves: Iterable[MapMove]) -> str:
    return "".join(moves)
