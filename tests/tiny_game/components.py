"""What the tiny game's things are. An Action is the length of a hop, from 1 to 3."""

from dataclasses import dataclass

from components.core.catalogue import Catalogue

STONE_KINDS = ".o~<>*"
HOPS = 3, 2, 1
NO_PIECES = Catalogue({}, {}, (), (), (), (Catalogue, ({}, {}, (), (), (), (Catalogue, ()))))


@dataclass(frozen=True)
class Stone:
    """One place in the row. `.` and `o` are stones, `~` is water, `>` and `<` throw the frog, `*` wins."""

    kind: str


@dataclass(frozen=True)
class Pond:
    """A level. The frog starts on the first stone."""

    stones: str
    name: str = ""
    solution: tuple[int, ...] | None = None
    proved: bool = False  # a search has said that the solution is optimal
    claimed: bool = False  # the file says so
