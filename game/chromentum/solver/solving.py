"""Solving one position, from compiling its level to replaying the answer."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import replace
from itertools import islice
from math import inf

from components.chromentum.actions import Action, format_actions
from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from components.core.common import Outcome
from components.core.faults import IllegalAction
from game.chromentum.solver.budget import MEGABYTE, Budget, LimitReached
from game.chromentum.solver.compile import compile_for_kernels
from game.chromentum.solver.engine import SearchEngine
from game.chromentum.solver.kernels.store import WINS
from game.chromentum.solver.optima import Optima
from game.chromentum.solver.results import Result, Solution, Status
from game.chromentum.solver.search import Search
from game.chromentum.solver.stand_in import StandIn, StoodIn
from game.chromentum.solver.through_systems import solve_through_systems
from game.kit.replay import play_through
from game.kit.solving import DEFAULT_MEMORY_LIMIT, Progress
from game.mods.nodes import NeedsSystems
from game.storage.workers import all_cores
from systems.chromentum.rules import new_session
from systems.core.session import Session

# Where Actions are heavy, a count is believed only once each of its solutions is replayed.
_MOST_REPLAYED = 100


class SolverDisagrees(RuntimeError):
    """A defect: the compiled rules found a solution that the systems do not accept."""


def solve(
    level: Level,
    catalogue: Catalogue,
    *,
    after: Sequence[Action] = (),
    time_limit: float | None = None,
    memory_limit: float | None = None,
    state_limit: int | None = None,
    threads: int | None = None,
    count: bool = False,
    list_optima: int = 0,
    verify: bool = True,
    prune: bool = True,
    stand_in: float = 0,
    progress: Callable[[Progress], object] | None = None,
) -> Result:
    """Find the fewest Actions, and then the least Work, that win from the position `after` some Actions.

    Limits are in seconds, megabytes and stored states. Only the last gives the same result on every machine.
    `count` counts the optimal solutions, and `list_optima` also lists up to that many.
    `verify=False` skips the replay through the systems, for a level that may be thrown away.
    Where a kernel would have to be compiled, the systems first get `stand_in` seconds to answer instead.
    `progress` is called several times a second, and may raise to cancel the search.
    """
    budget = Budget(
        seconds=inf if time_limit is None else time_limit,
        bytes=(DEFAULT_MEMORY_LIMIT if memory_limit is None else memory_limit) * MEGABYTE,
        states=inf if state_limit is None else state_limit,
        threads=threads or all_cores(),
        progress=progress,
    )
    with new_session(level, catalogue) if verify or after else nullcontext() as session:
        if session is not None:
            play_through(session, after)
            after = session.history  # without the Actions that changed nothing
        count = count or list_optima > 0
        if stand_in:
            budget.before_compiling = StandIn(level, catalogue, after, count, list_optima, stand_in).attempt
        try:
            rules = compile_for_kernels(level, catalogue, budget)
            result = _search(rules, after, budget, prune, count, list_optima)
            if session is not None and verify:
                result = _confirmed(result, session, len(after), budget)
            result = replace(result, optima=result.optima[:list_optima])
        except StoodIn as answered:
            result = answered.args[0]
        except NeedsSystems:
            result = solve_through_systems(level, catalogue, after, budget, count, list_optima)
    return replace(result, seconds=budget.elapsed)


def _confirmed(result: Result, session: Session[Action], actions_before: int, budget: Budget) -> Result:
    if result.solution is not None:
        _replay(session, actions_before, result.solution, result.work)
    for replayed, solution in enumerate(result.optima):
        if budget.elapsed > budget.seconds:
            return replace(result, optima=result.optima[:replayed], limit="time")
        _replay(session, actions_before, solution, result.work)
    return result


def _search(
    rules: SearchEngine, after: Sequence[Action], budget: Budget, prune: bool, count: bool, listed: int
) -> Result:
    with budget.unlimited():
        root = rules.after(after)
    if not len(root):
        return Result(Status.UNSOLVABLE, rules.engine, 0, 0, count=0 if count else None)
    if root[0, -1] & WINS:
        return Result(
            Status.OPTIMAL, rules.engine, 1, 0, 0, (), 0, count=1 if count else None, optima=((),)[:listed]
        )
    rules.set_pruning(prune)
    if prune and not count:
        rules.want_best_way_only()
    search = Search(rules, root, budget)
    status, limit = Status.LIMIT, None
    optima: Optima | None = None
    try:
        search.run()
        status = Status.UNSOLVABLE if search.work is None else Status.OPTIMAL
        if count and status is Status.OPTIMAL:
            optima = Optima(search)
    except LimitReached as reached:
        limit = reached.args[0]
    except MemoryError:
        limit = "memory"
    finally:
        search.close()
    if optima and rules.heavy:
        listed = max(listed, _MOST_REPLAYED)
        if optima.count > listed:
            raise NeedsSystems
    with budget.unlimited():
        solution = search.solution()
    return Result(
        status,
        rules.engine,
        search.states,
        seconds=0,
        lower_bound=0 if status is Status.UNSOLVABLE else search.lower_bound,
        solution=solution,
        work=search.work,
        limit=limit,
        count=optima.count if optima else 0 if count and status is Status.UNSOLVABLE else None,
        optima=tuple(islice(optima or (), listed)),
    )


def _replay(session: Session[Action], actions_before: int, solution: Solution, work: int | None) -> None:
    while session.actions > actions_before:
        session.undo()
    work_before = session.work
    try:
        for action in solution:
            if session.outcome is not Outcome.ENDLESS:
                session.play(action)
    except IllegalAction as illegal:
        raise SolverDisagrees(f"{format_actions(solution)}: {illegal}") from illegal
    if session.outcome is Outcome.ENDLESS and session.world.catalogue.mods:
        # The general kernel counts effort short, so it may play on where the game has stopped.
        raise NeedsSystems
    played = session.outcome, session.actions - actions_before, session.work - work_before
    if played != (Outcome.WON, len(solution), work):
        raise SolverDisagrees(f"{format_actions(solution)} should win with Work {work}, but gives {played}")
