"""One level in play: the state behind the play screen, and every command that changes it."""

from collections import deque
from collections.abc import Callable, Iterable

from components.chromentum.actions import Action, Tilt
from components.chromentum.level import Level
from components.chromentum.pieces import Layer
from components.core.catalogue import Catalogue
from components.core.common import Outcome
from components.core.geometry import Direction, Position
from game.chromentum.screens.play.hint_ladder import HintLadder
from game.chromentum.screens.play.playback import Playback
from game.ui.play.attempt import Attempt
from systems.chromentum.input.aiming import Aim, Aiming
from systems.chromentum.rendering.board_view import BoardView
from systems.chromentum.rules import ChromentumSession

CELEBRATION = 1.4
FAST = 3


class PlayController:
    """`tell` is given "won", "finished" or "changed", as in Hooks."""

    def __init__(
        self,
        level: Level,
        catalogue: Catalogue,
        view: BoardView,
        resume: Attempt,
        sound: Callable[..., None],
        tell: Callable[[str], None],
    ) -> None:
        self.level, self.catalogue, self.view = level, catalogue, view
        self._sound, self._tell = sound, tell
        self.hinted, self.watched = resume.hinted, resume.watched
        self.replaying = self.fast = False
        self.ladder = HintLadder(level, catalogue)
        # Goes up with each new position, for those that cache what they work out from one.
        self.epoch = 0
        self._deal(resume)

    def _deal(self, resume: Attempt) -> None:
        self.playback = Playback(self.level, self.catalogue, self.view, resume, self._sound, self._rested)
        self.aiming = Aiming(self.session, self.level.selected)
        self.playback.animation.advance(0)
        self._waiting: deque[Tilt] = deque()
        self._celebrated: float | None = None
        self._win_told = False
        self.epoch += 1

    @property
    def session(self) -> ChromentumSession:
        return self.playback.session

    @property
    def attempt(self) -> Attempt:
        session = self.session
        return Attempt(session.history, session.undone, session.work, self.hinted, self.watched)

    @property
    def tilts(self) -> bool:
        return Tilt.kind in self.level.actions

    @property
    def in_control(self) -> bool:
        return self.playback.ready and not self.replaying

    @property
    def finished(self) -> bool:
        return self._celebrated is not None and self._celebrated >= CELEBRATION

    @property
    def at_start(self) -> bool:
        return not self.session.actions and not self.replaying and self.session.outcome is Outcome.PLAYING

    @property
    def aim(self) -> Aim | None:
        return self.aiming.aim() if self.in_control else None

    def exhausted(self, command: str) -> bool:
        """True for "undo" or "redo" with nothing left. A redone Action is in `undone` until it rests."""
        session = self.session
        left = {"undo": session.actions, "redo": len(session.undone) - session.resolving}
        return left.get(command, 1) <= 0

    def update(self, seconds: float, speed: float) -> None:
        playback = self.playback
        keen = None if self.replaying else self.aiming.selected
        for entity, actor in playback.animation.actors.items():
            if actor.mood != (mood := "keen" if entity == keen else "calm"):
                actor.mood, actor.awake = mood, True
        playback.update(seconds * speed * (FAST if self.fast else 1))
        if self.session.outcome is not Outcome.PLAYING:
            self._waiting.clear()
        elif self._waiting and self.in_control:
            self._take(self._waiting.popleft())
        self.ladder.update()
        self._note_hint()
        if self.session.outcome is Outcome.WON:
            self._tell_win()
            self._celebrate(seconds * max(speed, 1))
        elif self.replaying and not (playback.script or self.session.resolving or playback.paused):
            self.replaying = False

    def primary(self, position: Position | None) -> None:
        """A left click: select the Chromate there and make it jump, or Move to the tile."""
        self.aiming.target = position
        if position is None:
            return
        entity = self.session.world.at(position, Layer.CHROMATE)
        if actor := self.playback.animation.actors.get(entity or -1):
            actor.jump()
            actor.pull_face("glee", 0.6)
            chosen = self.in_control and self.aiming.select(position)
            self._sound("select" if chosen else "jump")
        elif self.in_control and not self.tilts:
            self._take(self.aim.move if self.aim else None)

    def shoot(self, position: Position | None) -> None:
        self.aiming.target = position
        if position is not None and self.in_control and not self.tilts:
            self._take(self.aim.shoot if self.aim else None)

    def tilt(self, direction: Direction, may_wait: bool = True) -> None:
        """While the board rolls, a Tilt waits its turn."""
        if self.in_control and not self._waiting:
            self._take(Tilt(direction))
        elif may_wait and not self.replaying:
            self._waiting.append(Tilt(direction))

    def select_next(self, step: int = 1) -> None:
        if self.in_control and self.aiming.select_next(step):
            self.primary(self.aiming.target)

    def undo(self) -> None:
        """In a replay it stops the playback and restarts."""
        self._waiting.clear()
        history = self.session.history
        if self.replaying or (self.watched and len(history) == 1):
            self.restart()
        elif self.playback.undo():
            self.aiming.refresh(getattr(history[-1], "start", None))
            self._sound("undo")
        else:
            self._sound("refuse")

    def redo(self) -> None:
        if not self.replaying:
            self._waiting.clear()
            self._forget_position()
            self._sound("redo" if self.playback.redo() else "refuse")

    def restart(self) -> None:
        """Redo can bring back the player's own Actions, but not those of a replay."""
        self._sound("restart")
        self._waiting.clear()
        if self.replaying or self.watched or (not self.session.actions and not self.playback.ready):
            self._redeal()
            self.replaying = self.watched = False
            self._tell("changed")
        else:
            self.playback.restart()
            self.aiming.refresh(self.level.selected)

    def replay(self, actions: Iterable[Action], solution: bool = False) -> None:
        self._redeal()
        self.playback.replay(actions)
        self.replaying = True
        self.watched |= solution

    def watch_solution(self) -> None:
        if self.at_start and self.level.solution is not None:
            self.replay(self.level.solution, solution=True)

    def take_over(self) -> None:
        if self.replaying and self.session.outcome is not Outcome.WON:
            self.playback.script.clear()
            self.replaying = self.playback.paused = False
            self.aiming.refresh(self._last_place())
            self._tell("changed")

    def toggle_pause(self) -> None:
        self.playback.paused = not self.playback.paused
        self._sound("pause")

    def hint(self) -> None:
        if not self.replaying and self.session.outcome is not Outcome.WON:
            self._waiting.clear()
            self.playback.skip()
            self.ladder.press(self.session)
            self._note_hint()
            self._sound("hint")

    def close(self) -> None:
        self.ladder.close()
        self.playback.close()
        self.view.release()

    def _take(self, action: Action | None) -> None:
        if action is None:
            self._sound("refuse")
            return
        self._forget_position()
        self.playback.play(action)

    def _redeal(self) -> None:
        self.ladder.clear()
        self.playback.close()
        self._deal(Attempt())

    def _forget_position(self) -> None:
        self.ladder.clear()
        self.epoch += 1

    def _last_place(self) -> Position | None:
        return getattr(self.session.history[-1], "target", None) if self.session.history else None

    def _note_hint(self) -> None:
        if self.ladder.step and self.ladder.step.action and not self.hinted:
            self.hinted = True
            self._tell("changed")

    def _rested(self) -> None:
        self._forget_position()
        self.aiming.refresh()
        outcome = self.session.outcome
        if outcome is Outcome.WON:
            self._tell_win()
            return
        self._celebrated, self._win_told = None, False
        if outcome is not Outcome.PLAYING:
            self._sound("endless" if outcome is Outcome.ENDLESS else "lose")
        if not self.replaying:
            self._tell("changed")

    def _tell_win(self) -> None:
        if not self._win_told:
            self._win_told = True
            if self.watched or not self.replaying:
                self._tell("won")

    def _celebrate(self, seconds: float) -> None:
        if self._celebrated is None:
            if not self.playback.animation.busy:
                self._celebrated, self.playback.paused = 0, False
                self.playback.animation.celebrate()
                self._sound("win")
        elif not self.finished:
            self._celebrated += seconds
            if self.finished:
                self._tell("finished")


def fresh_start(resume: Attempt) -> Attempt:
    """Coming back to a level that was left at its start begins a new attempt."""
    tainted = resume.hinted or resume.watched
    return Attempt() if tainted and not resume.actions else resume
