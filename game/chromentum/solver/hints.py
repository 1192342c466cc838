"""Hints from the player's present position.

Importing this does not load numba: the search is the worker's.
"""

from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from components.chromentum.actions import Action, Move, OwnAction, Shoot, Tilt
from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from components.core.common import Outcome
from components.core.faults import IllegalAction
from components.core.geometry import Position
from game.chromentum.solver.results import Solution, Status
from game.kit.solving import Progress, counted
from game.storage.workers import Job, Worker
from systems.chromentum.rules import new_session
from systems.core.session import Session

TIME_LIMIT = 60
MEMORY_LIMIT = 1024


class Verdict(Enum):
    """The finding of a hint about a position."""

    WINNABLE = auto()
    DEAD_END = auto()
    UNSOLVABLE = auto()
    UNKNOWN = auto()


@dataclass(frozen=True, slots=True)
class HintStep:
    """One thing to tell the player, with the Chromate to mark and the Action to draw."""

    text: str
    chromate: Position | None = None
    action: Action | None = None


@dataclass(frozen=True, slots=True)
class Hint:
    """The answer to one request for a hint.

    `solution` wins from the position `undo` Actions back. It is `exact` if proved the shortest.

    At a dead end, `exact` says instead that no fewer undos will do.
    """

    verdict: Verdict
    solution: Solution = ()
    undo: int = 0
    exact: bool = True
    reason: str = ""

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


class Hints:
    """The hints for one level. `ask`, and then `poll` every frame until it gives one; neither waits."""

    def __init__(self, level: Level, catalogue: Catalogue, worker: Worker | None = None) -> None:
        self._level = level
        self._catalogue = catalogue
        self._worker = worker or Worker()
        self._owns_worker = worker is None
        self._by_position = _along_stored_solution(level, catalogue)
        self._by_history: dict[Solution, Hint] = {}
        if self._by_position:
            self._remember((), next(iter(self._by_position.values())))
        self._asked: Solution = ()
        self._job: Job | None = None
        self._hint: Hint | None = None

    @property
    def searching(self) -> bool:
        return self._job is not None

    @property
    def progress(self) -> Progress:
        return (self._job and self._job.progress) or Progress()

    def ask(self, session: Session[Action]) -> Hint | None:
        """Begin on the session's position, as it will be once it rests.

        Gives the hint if it is known already.
        """
        self.cancel()
        self._asked = history = session.history
        at_rest = not session.resolving and session.outcome is Outcome.PLAYING
        self._hint = self._by_history.get(history)
        if self._hint is None and at_rest:
            self._hint = self._by_position.get(session.changes())
        if self._hint is None:
            known = (done for done, hint in self._by_history.items() if hint.verdict is Verdict.WINNABLE)
            winnable = max((len(done) for done in known if done == history[: len(done)]), default=-1)
            self._job = self._worker.submit(find_hint, self._level, self._catalogue, history, winnable)
        return self._hint

    def poll(self) -> Hint | None:
        """The hint that was last asked for, once it is ready."""
        if self._job and self._job.done:
            job, self._job = self._job, None
            if job.error:
                self._hint = Hint(Verdict.UNKNOWN, reason=f"The search failed: {job.cause}")
            else:
                self._hint = job.result
                self._remember(self._asked, job.result)
        return self._hint

    def cancel(self) -> None:
        """Forget the question, as when the position changes."""
        if self._job:
            self._job.cancel()
        self._job = self._hint = None

    def close(self) -> None:
        self.cancel()
        if self._owns_worker:
            self._worker.close()

    def _remember(self, history: Solution, hint: Hint) -> None:
        """A player who follows a hint gets the next one at once."""
        if hint.verdict is Verdict.WINNABLE:
            for done in range(len(hint.solution) + 1):
                rest = Hint(Verdict.WINNABLE, hint.solution[done:], exact=hint.exact)
                self._by_history.setdefault(history + hint.solution[:done], rest)
        elif hint.verdict is not Verdict.UNKNOWN:
            self._by_history[history] = hint
            if hint.solution:
                self._remember(history[: -hint.undo], Hint(Verdict.WINNABLE, hint.solution))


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
    from game.chromentum.solver.budget import all_cores
    from game.chromentum.solver.solving import solve

    spent = 0.0
    solution: Solution = ()
    dead, exact = len(history) + 1, True
    # Before a winnable position all are winnable, so the last one can be found by bisection.
    while dead - winnable > 1:
        trial = len(history) if dead > len(history) else (winnable + dead + 1) // 2
        result = solve(
            level,
            catalogue,
            after=history[:trial],
            time_limit=time_limit - spent,
            memory_limit=MEMORY_LIMIT,
            threads=max(all_cores() - 1, 1),  # one core is the game's
            progress=progress,
        )
        spent += result.seconds
        if result.solution is not None:
            winnable, solution = trial, result.solution
        elif result.status is Status.UNSOLVABLE:
            dead = trial
        elif trial == len(history):
            reason = (
                f"The search ran out of {result.limit}. A win from here takes {_actions(result.lower_bound)}"
            )
            return Hint(Verdict.UNKNOWN, reason=f"{reason} or more.")
        else:
            exact = False
            break
    if winnable == len(history):
        return Hint(Verdict.WINNABLE, solution)
    if dead == 0:
        return Hint(Verdict.UNSOLVABLE)
    return Hint(Verdict.DEAD_END, solution, len(history) - max(winnable, 0), exact)
