"""What the solver reports. Importing this does not load numba."""

from dataclasses import dataclass
from enum import StrEnum

from components.chromentum.actions import Action

Solution = tuple[Action, ...]


class Status(StrEnum):
    """The way in which a search ended."""

    OPTIMAL = "optimal"
    UNSOLVABLE = "unsolvable"
    LIMIT = "limit"


@dataclass(frozen=True, slots=True)
class Result:
    """The answer for one position.

    `lower_bound` is proved: no solution has fewer Actions. With the status `limit`, `limit` names the one
    that was reached, and a `solution`, if there is one, has the fewest Actions but perhaps not the least
    Work. `count` and `optima` are filled in only on request.

    `engine` is the level's own. `stand_in` names the one that answered because that was not yet compiled.
    """

    status: Status
    engine: str
    states: int
    seconds: float
    lower_bound: int = 0
    solution: Solution | None = None
    work: int | None = None
    limit: str | None = None
    count: int | None = None
    optima: tuple[Solution, ...] = ()
    stand_in: str | None = None

    @property
    def actions(self) -> int | None:
        return None if self.solution is None else len(self.solution)
