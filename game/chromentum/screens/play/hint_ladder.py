"""Hints on the play screen: each press gives away one step more."""

from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from game.chromentum.solver.hints import Hints, HintStep
from systems.chromentum.rules import ChromentumSession


class HintLadder:
    """The steps of a hint, and how many of them the player has asked for."""

    def __init__(self, level: Level, catalogue: Catalogue) -> None:
        self._hints = Hints(level, catalogue)
        self._steps: list[HintStep] = []
        self._index = 0

    @property
    def searching(self) -> bool:
        return self._hints.searching

    @property
    def step(self) -> HintStep | None:
        return self._steps[self._index] if self._steps else None

    @property
    def coming(self) -> HintStep | None:
        return self._steps[self._index + 1] if self._index + 1 < len(self._steps) else None

    @property
    def text(self) -> str:
        if self.searching:
            progress = self._hints.progress
            if progress.compiling:
                return "Preparing the solver. This happens only once…"
            return f"Thinking… {progress.states:,} positions so far." if progress.states else "Thinking…"
        return self.step.text if self.step else ""

    def press(self, session: ChromentumSession) -> None:
        """Ask, or go a step further; during a search, give it up."""
        if self.searching:
            self.clear()
        elif self._steps:
            self._index += self.coming is not None
        elif hint := self._hints.ask(session):
            self._steps = hint.steps

    def update(self) -> None:
        if self.searching and (hint := self._hints.poll()):
            self._steps = hint.steps

    def clear(self) -> None:
        self._steps, self._index = [], 0
        self._hints.cancel()

    def close(self) -> None:
        self._hints.close()
