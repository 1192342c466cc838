"""What an edit gains and loses, and which few of many are worth offering."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import reduce
from typing import NamedTuple

from components.chromentum.level import Level
from components.core.geometry import Position
from game.chromentum.editor.appraisal import Appraisal
from game.chromentum.editor.suggesting.small_edits import SmallEdit
from game.chromentum.ideas.catalogue import IDEAS

OFFERED = 4
_SOLVABLE, _IDEA, _TIER, _FOILS, _IDLE, _ACTION, _EDIT = 60, 10, 4, 16, 14, 3, 7
# Beyond this many more Actions, a level is only longer.
_MOST_LONGER = 4


class Consequence(NamedTuple):
    """One difference that an edit makes. It is a loss if `worth` is negative."""

    kind: str
    words: str
    worth: float


def _ideas_worth(names: Iterable[str]) -> Iterator[tuple[str, float]]:
    """Each idea counts for half as much as it would in the place before."""
    for place, name in enumerate(names):
        yield name, (_IDEA + _TIER * IDEAS[name].tier) / 2**place


def _actions(count: int) -> str:
    return f"{count} Action{'s' * (count != 1)}"


def _idle_words(count: int) -> str:
    return f"{count or 'No'} idle Chromate{'s' * (count > 1)}"


def consequences_of(before: Appraisal | None, after: Appraisal) -> tuple[Consequence, ...]:
    """The gains, greatest first, and then the losses. `before` is None for a level that cannot be won."""
    consequences, length = [], len(after.solution)
    if before is None:
        worth: float = _SOLVABLE + _ACTION * min(length, _MOST_LONGER)
        consequences.append(Consequence("solvable", f"Solvable: {_actions(length)}", worth))
        before = Appraisal(after.solution, no_plan=True)
    for name, worth in _ideas_worth(after.needs):
        if name not in (*before.needs, *before.undecided):
            consequences.append(Consequence(name, f"Needs {IDEAS[name].title}", worth))
    for name, worth in _ideas_worth(before.needs):
        if name not in after.needs:
            verb = "May lose" if name in after.undecided else "Loses"
            consequences.append(Consequence(name, f"{verb} {IDEAS[name].title}", -worth))
    if before.no_plan and after.no_plan is False:
        consequences.append(Consequence("plan", "Needs a plan", _FOILS))
    if before.no_plan is False and after.no_plan:
        consequences.append(Consequence("plan", "Won with no plan", -_FOILS))
    if fewer := len(before.idle) - len(after.idle):
        words = "Fewer idle Chromates" if fewer > 0 and after.idle else _idle_words(len(after.idle))
        consequences.append(Consequence("idle", words, _IDLE * fewer))
    if longer := length - len(before.solution):
        words = f"{_actions(length)}, not {len(before.solution)}"
        consequences.append(Consequence("length", words, _ACTION * min(longer, _MOST_LONGER)))
    return tuple(sorted(consequences, key=lambda each: (each.worth < 0, -abs(each.worth))))


@dataclass(frozen=True)
class Suggestion:
    """An edit or two, and the level's appraisal after them."""

    edits: tuple[SmallEdit, ...]
    appraisal: Appraisal
    consequences: tuple[Consequence, ...]

    @property
    def tiles(self) -> frozenset[Position]:
        return frozenset(at for edit in self.edits for at in edit.tiles)

    @property
    def words(self) -> str:
        return " ".join(f"{edit.words}." for edit in self.edits)

    @property
    def worth(self) -> float:
        return sum(each.worth for each in self.consequences) - _EDIT * (len(self.edits) - 1)

    def applied(self, level: Level) -> Level:
        """With its optimum as the solution."""
        edited = reduce(lambda so_far, edit: edit.applied(so_far), self.edits, level)
        return replace(edited, solution=self.appraisal.solution, proved=False)


def best_few(suggestions: Iterable[Suggestion]) -> list[Suggestion]:
    """Of those that gain more than they lose. A gain or an edit that is on offer already counts for less."""
    left, chosen = [each for each in suggestions if each.worth > 0], list[Suggestion]()

    def novelty(one: Suggestion) -> float:
        gains = [each for each in one.consequences if each.worth > 0]
        kinds = {each.kind for other in chosen for each in other.consequences if each.worth > 0}
        fresh = sum(each.worth for each in gains if each.kind not in kinds) / sum(e.worth for e in gains)
        shared = sum(
            not set(one.edits).isdisjoint(other.edits) or one.tiles == other.tiles for other in chosen
        )
        return one.worth * (0.25 + 0.75 * fresh) / (1 + 2 * shared)

    while left and len(chosen) < OFFERED:
        chosen.append(best := max(left, key=novelty))
        # A second edit that adds nothing to the first is only noise.
        left = [each for each in left if not set(best.edits) <= set(each.edits) or each.worth > best.worth]
    return chosen


@dataclass(frozen=True)
class Offers:
    """The best suggestions so far, and how many edits have been tried."""

    suggestions: tuple[Suggestion, ...] = ()
    tried: int = 0
    compiling: bool = False
