"""What a player can do in elarel, and how it is written."""

from collections.abc import Iterable
from enum import StrEnum

from components.core.faults import Fault, quoted
from components.core.geometry import Direction


class Step(StrEnum):
    """One move of the player: a direction, or a wait."""

    UP = "U"
    RIGHT = "R"
    DOWN = "D"
    LEFT = "L"
    WAIT = "."

    @property
    def direction(self) -> Direction | None:
        return _DIRECTIONS.get(self)


_DIRECTIONS = dict(zip(Step, Direction, strict=False))
_LETTERS = {letter: step for step in Step for letter in (step.value, step.lower())}


def parse_moves(text: str) -> tuple[Step, ...]:
    """Letters in either case. Spaces, line breaks and commas between them mean nothing."""
    letters = "".join(text.replace(",", " ").split())
    for number, letter in enumerate(letters, 1):
        if letter not in _LETTERS:
            raise Fault(f"move {number}: {quoted(letter)} is not a move; write U, D, L, R, or . to wait")
    return tuple(_LETTERS[letter] for letter in letters)


def format_moves(moves: Iterable[Step]) -> str:
    return "".join(moves)
