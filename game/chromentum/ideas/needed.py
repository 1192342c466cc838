"""Which ideas a level needs: those that no solution within one Action of the optimum avoids."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass

from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from game.chromentum.ideas.catalogue import IDEAS, deepest_first, idea_named, ideas_in
from game.chromentum.ideas.idea import NO_NOTES, Idea, Notes
from game.chromentum.ideas.near_optima import WON, NearOptima
from game.chromentum.ideas.step_cache import Route, StepCache
from game.chromentum.ideas.steps import Ball, Step
from game.chromentum.solver.budget import LimitReached
from game.kit.solving import Progress

STATE_LIMIT = 2_000_000
# Reading a step counts 1, and replaying one through the systems counts this much more.
REPLAY_EFFORT = 30
EFFORT_LIMIT = 600_000


@dataclass(frozen=True)
class NeededIdeas:
    """The ideas that a level is proved to need, deepest first, and those that a limit left undecided.

    `effort` is the work done, in states or their like.
    """

    needed: tuple[str, ...] = ()
    unknown: tuple[str, ...] = ()
    effort: int = 0


def needed_ideas(
    level: Level,
    catalogue: Catalogue,
    among: Iterable[str] | None = None,
    *,
    state_limit: int = STATE_LIMIT,
    effort_limit: int = EFFORT_LIMIT,
    progress: Callable[[Progress], object] | None = None,
) -> NeededIdeas:
    """Of all ideas, or of those `among`. A level that cannot be won needs none.

    `progress` is called now and then, and may raise to cancel.
    """
    names = list(IDEAS) if among is None else [idea_named(name).name for name in among]
    try:
        graph = NearOptima(level, catalogue, state_limit, progress)
    except LimitReached:
        # A stored solution that is not proved may be far from the optimum, so it rules nothing out.
        shown = ideas_in(level, catalogue, level.solution) if level.proved and level.solution else names
        return NeededIdeas((), deepest_first(set(names) & set(shown)), state_limit)
    with StepCache(level, catalogue, graph.is_stock) as cache:
        return needed_in(graph, cache, names, effort_limit, progress)


def needed_in(
    graph: NearOptima,
    cache: StepCache,
    names: Iterable[str],
    effort_limit: int = EFFORT_LIMIT,
    progress: Callable[[Progress], object] | None = None,
) -> NeededIdeas:
    """The optimal solutions come first, as they dispose of most ideas before the dearer search is made."""
    if not graph.length:
        return NeededIdeas(effort=graph.states)
    open_questions, needed = list(deepest_first(names)), []
    search = _Avoidance(graph, cache, effort_limit, progress)
    with suppress(LimitReached):
        for name in list(open_questions):
            if search.avoids(IDEAS[name], spare=False):
                open_questions.remove(name)
        if open_questions:
            graph.widen()
        for name in list(open_questions):
            if not search.avoids(IDEAS[name], spare=True):
                needed.append(name)
            open_questions.remove(name)
    return NeededIdeas(tuple(needed), tuple(open_questions), 3 * graph.states + 30 * search.effort)


class _Avoidance:
    """The search of a graph for a solution that does not show an idea."""

    def __init__(
        self, graph: NearOptima, cache: StepCache, limit: int, progress: Callable[[Progress], object] | None
    ) -> None:
        self._graph, self._cache, self._limit, self._progress = graph, cache, limit, progress
        self._reached: dict[int, tuple[Route, Mapping[Ball, str]]] = {0: ((), cache.start)}
        self._steps: dict[tuple[int, int], Step | None] = {}
        self._read = 0

    @property
    def effort(self) -> int:
        return self._read + REPLAY_EFFORT * self._cache.replays

    def avoids(self, idea: Idea, spare: bool) -> bool:
        """Depth first. An entry is a node, its notes, whether the spare Action is left, and an edge."""
        edges = self._graph.edges
        seen: set[tuple[int, Notes, bool]] = set()
        stack = [(0, NO_NOTES, spare, 0)]
        while stack:
            node, notes, left, index = stack.pop()
            if index + 1 < len(edges[node]):
                stack.append((node, notes, left, index + 1))
            _, after, wasteful = edges[node][index]
            if wasteful and not left:
                continue
            left = left and not wasteful
            if idea.notes is None and (after, notes, left) in seen:
                continue
            step = self._step(node, index)
            following = idea.after(step, notes) if step else None
            if following is None:
                continue
            if after == WON:
                return True
            if (after, following, left) not in seen:
                seen.update(((after, following, left), (after, following, False)))
                stack.append((after, following, left, 0))
        return False

    def _step(self, node: int, index: int) -> Step | None:
        self._read += 1
        if self.effort > self._limit:
            raise LimitReached("states")
        if (node, index) not in self._steps:
            if self._progress and len(self._steps) % 64 == 0:
                self._progress(Progress(self._graph.length or 0, self._graph.states))
            action, after, _ = self._graph.edges[node][index]
            route, before = self._reached[node]
            step = self._steps[node, index] = self._cache.step(route, before, action, after == WON)
            if step and after not in self._reached:
                self._reached[after] = (*route, action), step.after
        return self._steps[node, index]
