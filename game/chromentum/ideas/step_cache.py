"""The steps of many ways through one level, with as few replays as can be."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

from components.chromentum.actions import Action, Move, Shoot, Tilt
from components.chromentum.chromate import Chromate
from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from components.core.geometry import Position
from game.chromentum.ideas.recording import StepRecorder
from game.chromentum.ideas.steps import Ball, Happenings, Step
from systems.chromentum.rules import new_session

Route = tuple[Action, ...]


@dataclass
class KnownSteps:
    """What Actions have set off on one board."""

    # By Move or Shoot: the tiles that it touched, and those of them that held a Chromate.
    local: dict[Action, list[tuple[frozenset[Position], set[Position], Happenings]]] = field(
        default_factory=dict
    )
    # By Tilt, and the tiles of all the Chromates.
    tilts: dict[tuple[Tilt, frozenset[Position]], Happenings] = field(default_factory=dict)


class StepCache:
    """A session that plays each Action only when its like has not been seen. Close it when done.

    On a `stock` level, what a Move or Shoot sets off depends only on which of the tiles that it touches hold
    a Chromate, unless it wins. So one replay serves every position that agrees on those tiles.
    """

    def __init__(
        self, level: Level, catalogue: Catalogue, stock: bool, known: KnownSteps | None = None
    ) -> None:
        """`known` may be shared by levels that differ only in their Chromates and Circles."""
        self._session = new_session(level, catalogue)
        self._session.settle()
        self._recorder = StepRecorder(self._session)
        self._stock = stock
        self._known = known or KnownSteps()
        # A search of one level meets few positions twice.
        self._keeps_tilts = stock and known is not None
        self.board = self._recorder.board
        self.start = {at: chromate.colour for _, at, chromate in self._session.world.placed(Chromate)}
        self.replays = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._session.close()

    def step(self, route: Route, before: Mapping[Ball, str], action: Action, wins: bool) -> Step | None:
        """A legal Action in the position `before`, which `route` leads to. None if it proves endless."""
        if isinstance(action, Tilt) and self._keeps_tilts and not wins:
            return self._tilt(route, before, action)
        if not self._stock or wins or not isinstance(action, Move | Shoot):
            return self._replay(route, action)
        if isinstance(action, Move) and not self._near_ramps((action.start, action.target)):
            return Step(self.board, action, before, Happenings(moved={action.start: action.target}))
        known = self._known.local.setdefault(action, [])
        for watched, taken, happenings in known:
            if before.keys() & watched == taken:
                return Step(self.board, action, before, happenings)
        if step := self._replay(route, action):
            watched = self._watched(action, step)
            known.append((watched, before.keys() & watched, step.happenings))
        return step

    def steps(self, solution: Route) -> list[Step]:
        """Of Actions whose last wins. They stop short at one that proves endless."""
        steps: list[Step] = []
        for index, action in enumerate(solution):
            before = steps[-1].after if steps else self.start
            if not (step := self.step(solution[:index], before, action, index == len(solution) - 1)):
                break
            steps.append(step)
        return steps

    def _tilt(self, route: Route, before: Mapping[Ball, str], action: Tilt) -> Step | None:
        key = action, frozenset(before)
        if happenings := self._known.tilts.get(key):
            return Step(self.board, action, before, happenings)
        if step := self._replay(route, action):
            self._known.tilts[key] = step.happenings
        return step

    def _replay(self, route: Route, action: Action) -> Step | None:
        session = self._session
        while session.history != route[: session.actions]:
            session.undo()
        for earlier in route[session.actions :]:
            session.play(earlier)
            self.replays += 1
        self.replays += 1
        return self._recorder.play(action)

    def _near_ramps(self, tiles: Iterable[Position]) -> set[Position]:
        """The feet of those that are Ramps, and the Ramps that they are the feet of."""
        return {near for at in tiles for near in self._leaning.get(at, ())}

    @cached_property
    def _leaning(self) -> dict[Position, list[Position]]:
        leaning: dict[Position, list[Position]] = {}
        for at, ground in self.board.grounds.items():
            if ground.downhill is not None:
                leaning.setdefault(at, []).append(at.step(ground.downhill))
                leaning.setdefault(at.step(ground.downhill), []).append(at)
        return leaning

    def _watched(self, action: Move | Shoot, step: Step) -> frozenset[Position]:
        touched = {action.start, action.target}
        for roll in step.rolls:
            touched.update(roll.tiles, (roll.ahead,))
        for strike in step.strikes:
            touched.update(strike.tiles, (strike.tiles[-1].step(strike.headings[-1]),))
        return frozenset(touched | self._near_ramps(touched))
