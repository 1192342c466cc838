"""Hints on the play screen: each press gives away one step more."""

from components.chromentum.actions import Action, OwnAction
from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from components.core.common import Outcome
from components.core.geometry import Position
from game.chromentum.screens.play.nudged_hints import find_nudged_hint
from game.chromentum.solver.hints import Hint, Hints, HintStep, Verdict
from game.kit.replay import score_of
from systems.chromentum.rules import ChromentumSession, new_session

FREE, COSTLY = "It costs no star", "It shows an Action, and the best star is then Silver"
NO_GOLD = "The level can still be won from here, but not with the Gold Star. For that, undo or restart."


def _first_tile(action: Action) -> Position | None:
    if isinstance(action, OwnAction):
        return action.tiles[0] if action.tiles else None
    return getattr(action, "start", None)


class HintLadder:
    """The steps of a hint, and how many of them the player has asked for.

    The nudge comes first, and does not wait for a search. A dead end takes its place as soon as it is known.
    """

    def __init__(self, level: Level, catalogue: Catalogue) -> None:
        self._level, self._catalogue = level, catalogue
        self._hints = Hints(level, catalogue, job=find_nudged_hint)
        self._nudge = level.nudge
        self._steps: list[HintStep] = []
        self._index = 0
        self.at_dead_end = False
        self._pressed_again = False  # during the search
        self._history: tuple[Action, ...] = ()
        self._has_choice = True  # of the Chromate to use
        self._hinted = False  # the Gold Star is lost, so the steps before the Action are only in the way

    @property
    def searching(self) -> bool:
        """Whether the player is waiting for the solver."""
        return self._hints.searching and self.step is None

    @property
    def step(self) -> HintStep | None:
        return self._steps[self._index] if self._index < len(self._steps) else None

    @property
    def has_more(self) -> bool:
        return self.step is not None and (self._hints.searching or self._index + 1 < len(self._steps))

    @property
    def shows_action_next(self) -> bool:
        return any(step.action for step in self._steps[self._index + 1 : self._index + 2])

    @property
    def text(self) -> str:
        if self.searching:
            progress = self._hints.progress
            if progress.compiling:
                return "Preparing the solver. This happens only once…"
            words = "Still thinking…" if self._pressed_again else "Thinking…"
            return f"{words} {progress.states:,} positions so far." if progress.states else words
        return self.step.text if self.step else ""

    def tip(self, hinted: bool) -> str:
        """What the next press gives, and what it costs. `hinted` says that the Gold Star is lost already."""
        if self.searching:
            return "The hint is on its way"
        if hinted:
            return "Show the next Action. The best star is Silver already"
        if self.step is None:
            return f"A nudge towards the idea. {FREE}"
        if not self.has_more:
            return "There is no more to tell here"
        return f"The next hint. {COSTLY if self.shows_action_next else FREE}"

    def press(self, session: ChromentumSession, hinted: bool) -> None:
        """Ask, or go a step further. A search goes on undisturbed."""
        if self.searching:
            self._pressed_again = True
        elif self._steps:
            self._index += self.has_more
        else:
            self._hinted = hinted
            self._ask(session)

    def _ask(self, session: ChromentumSession) -> None:
        self._history = session.history
        playing = session.outcome is Outcome.PLAYING and not session.resolving
        self._has_choice = not playing or len(set(map(_first_tile, session.rules.legal_actions()))) > 1
        self._steps = self._nudge_step(self._level.solution) if playing else []
        if hint := self._hints.ask(session):
            self._take(hint)
            self._hints.warm_up()

    def _nudge_step(self, solution: tuple[Action, ...] | None) -> list[HintStep]:
        """Nothing, while there is no solution to read an idea from."""
        if not self._nudge and (solution or self._level.ideas):
            from game.chromentum.ideas.nudges import nudge_for

            self._nudge = nudge_for(self._level, self._catalogue, self._level.ideas, solution)
        return [HintStep(self._nudge)] if self._nudge and not self._hinted else []

    def _take(self, hint: Hint) -> None:
        self._nudge = self._nudge or hint.nudge
        if hint.verdict is Verdict.UNKNOWN:
            self._steps += hint.steps
        elif hint.verdict is not Verdict.WINNABLE or not hint.solution:
            self._steps, self._index = hint.steps, 0
            self.at_dead_end = hint.verdict is Verdict.DEAD_END
        elif self._hinted:
            self._steps = hint.steps[-1:]
        else:
            # At the start it goes without saying that the level can be won.
            steps = hint.steps[0 if self._history else 1 :]
            if self._history and self._misses_gold(hint):
                steps[0] = HintStep(NO_GOLD)
            telling = [step for step in steps if self._has_choice or step.action or not step.chromate]
            self._steps = [*(self._steps or self._nudge_step(self._history + hint.solution)), *telling]

    def _misses_gold(self, hint: Hint) -> bool:
        """Whether even the best way on from here is worse than the level's solution."""
        if not hint.exact or self._level.solution is None:
            return False
        scores = []
        for actions in (self._history + hint.solution, self._level.solution):
            with new_session(self._level, self._catalogue) as session:
                scores.append(score_of(session, actions))
        reachable, optimum = scores
        return reachable is not None and optimum is not None and reachable > optimum

    def update(self) -> None:
        if self._hints.searching and (hint := self._hints.poll()):
            self._take(hint)

    def clear(self) -> None:
        self._steps, self._index = [], 0
        self.at_dead_end = self._pressed_again = False
        self._hints.cancel()

    def close(self) -> None:
        self._hints.close()
