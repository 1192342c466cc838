"""Hints from the player's present position.

Importing this does not load numba: the search is the worker's.
"""

from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from typing import Any

from components.chromentum.actions import Action, Move, OwnAction, Shoot, Tilt
from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from components.core.common import Outcome
from components.core.faults import IllegalAction
from components.core.geometry import Position
from game.chromentum.solver.results import Solution
from game.kit.hints import HintFinding, HintSource, Verdict, judge_history
from game.kit.search import SearchReport
from game.kit.solving import GAME_STAND_IN, Progress, counted
from game.storage.workers import Worker
from systems.chromentum.rules import new_session

TIME_LIMIT = 60
MEMORY_LIMIT = 1024


@dataclass(frozen=True, slots=True)
class HintStep:
    """One thing to tell the player, with the Chromate to mark and the Action to draw."""

    text: str
    chromate: Position | None = None
    action: Action | None = None


@dataclass(frozen=True, slots=True)
class Hint(HintFinding):
    """A finding, with the steps in which Chromentum tells it. `nudge` is for a level that has none."""

    nudge: str = ""

    @property
    def steps(self) -> list[HintStep]:
        """Each gives away more than the last."""
        if self.verdict is Verdict.UNKNOWN:
            return [HintStep(self.reason)]
        if self.verdict is Verdict.UNSOLVABLE:
            return [HintStep("This level cannot be won, even from the start.")]
        if self.verdict is Verdict.DEAD_END:
            advice = f"Undo {_actions(self.undo)}." if self.exact else f"Undo {_actions(self.undo)} at most."
            return [HintStep(f"The level can no longer be won from here. {advice}")]
        if not self.solution:
            return [HintStep("The level is won.")]
        action, length = self.solution[0], _actions(len(self.solution))
        steps = [
            HintStep("The level can still be won from here."),
            HintStep(
                f"The shortest win from here takes {length}." if self.exact else f"You can win in {length}."
            ),
        ]
        if isinstance(action, Tilt):
            return [*steps, HintStep(f"Tilt {action.direction.name.lower()}.", action=action)]
        if isinstance(action, OwnAction):
            return [*steps, *_own_steps(action)]
        assert isinstance(action, Move | Shoot)
        return [
            *steps,
            HintStep("Use the marked Chromate.", action.start),
            HintStep(f"{action.kind.title()} to the marked tile.", action.start, action),
        ]


def _own_steps(action: OwnAction) -> list[HintStep]:
    first = action.tiles[0] if action.tiles else None
    words = [
        action.title or action.kind.title(),
        *(["to"] * (len(action.tiles) > 1)),
        *(each.name for each in action.tiles[1:]),
    ]
    if action.direction is not None:
        words.append(action.direction.name.lower())
    elif len(action.tiles) == 1:
        words.append("the marked tile")
    last = HintStep(f"{' '.join(words)}.", first, action)
    return (
        [HintStep("Use what is on the marked tile.", first), last]
        if len(action.tiles) + (action.direction is not None) > 1
        else [last]
    )


def _actions(count: int) -> str:
    return counted(count, "Action")


class Hints(HintSource[Hint]):
    """The hints for one level of Chromentum."""

    def __init__(
        self,
        level: Level,
        catalogue: Catalogue,
        worker: Worker | None = None,
        job: Callable[..., Hint] | None = None,
    ) -> None:
        """`job` takes the place of `find_hint`."""
        find = partial(job or find_hint, level, catalogue)
        super().__init__(Hint, find, _along_stored_solution(level, catalogue), worker)
        self._warmed = False

    def warm_up(self) -> None:
        """Start the worker ahead of the first search, which then does not wait for its imports."""
        if not (self._warmed or self.searching):
            self._warmed = True
            self._worker.submit(import_solver)


def import_solver(progress: Callable[[Progress], Any]) -> None:
    """A worker's job."""
    # Or a search that is asked for meanwhile would end the process, and begin the imports again.
    progress(Progress(compiling=True))
    import_module("game.chromentum.solver.solving")


def _along_stored_solution(level: Level, catalogue: Catalogue) -> dict[Hashable, Hint]:
    """Nothing, unless the stored solution really wins."""
    if level.solution is None:
        return {}
    positions = []
    with new_session(level, catalogue) as session, suppress(IllegalAction):
        session.settle()
        for action in level.solution:
            positions.append(session.changes())
            session.play(action)
        if session.outcome is Outcome.WON and session.actions == len(level.solution):
            played = session.history
            return {
                at: Hint(Verdict.WINNABLE, played[done:], exact=level.proved)
                for done, at in enumerate(positions)
            }
    return {}


def find_hint(
    level: Level,
    catalogue: Catalogue,
    history: Solution,
    winnable: int = -1,
    progress: Callable[[Progress], Any] | None = None,
    time_limit: float = TIME_LIMIT,
) -> Hint:
    """Search from the end of `history`.

    The position after its first `winnable` Actions is known to be winnable.
    """
    from game.chromentum.solver.solving import solve
    from game.storage.workers import all_cores

    spent = 0.0

    def search(taken: int) -> SearchReport[Action]:
        nonlocal spent
        result = solve(
            level,
            catalogue,
            after=history[:taken],
            time_limit=max(time_limit - spent, 0),
            memory_limit=MEMORY_LIMIT,
            threads=max(all_cores() - 1, 1),  # one core is the game's
            stand_in=GAME_STAND_IN,
            progress=progress,
        )
        spent += result.seconds
        fewest = result.lower_bound if result.solution is None else len(result.solution)
        return SearchReport(result.status.value, fewest, result.states, result.solution, limit=result.limit)

    def unknown(found: SearchReport[Action]) -> str:
        return (
            f"The search ran out of {found.limit}. A win from here takes {_actions(found.at_least)} or more."
        )

    return judge_history(Hint, len(history), winnable, search, unknown)
