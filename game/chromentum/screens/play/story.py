"""When a level's scenes are told, and how the board and its characters take part."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from components.chromentum.level import Level
from components.chromentum.staging import SpokenLine
from components.core.catalogue import Catalogue
from components.core.common import Outcome
from components.core.stage_models import title_of
from game.chromentum.screens.play.dialogue import DialoguePanel, Speech
from game.chromentum.stage import library_for
from game.ui.widgets import Box
from systems.rendering.art.faces import MOOD_FACES

if TYPE_CHECKING:
    from game.chromentum.screens.play.mode import ChromentumPlay

MAKING_ROOM = 0.3  # seconds
HOP = 0.22


def speeches(lines: Sequence[SpokenLine], level: Level, catalogue: Catalogue) -> list[Speech]:
    """A speaker who is not known has a name and no portrait."""
    library = library_for(level, catalogue) if any(line.speaker for line in lines) else None
    known = [library.character(line.speaker) if library else None for line in lines]
    return [
        Speech(line.text, who.title if who else title_of(line.speaker), who, line.mood)
        for line, who in zip(lines, known, strict=True)
    ]


class Storyteller:
    """The teller of the scenes of one play screen. Each is told unasked at most once."""

    def __init__(self, mode: ChromentumPlay) -> None:
        self._mode = mode
        self._panel: DialoguePanel | None = None
        self._opened = self._ended = False
        self._share = 0.0  # how far the board has gone towards the room above the panel

    @property
    def _opening(self) -> list[SpokenLine]:
        level = self._mode.screen.level
        return [*[SpokenLine(level.intro)] * bool(level.intro), *level.staging.before]

    @property
    def _closing(self) -> list[SpokenLine]:
        return [*self._mode.screen.level.staging.after]

    @property
    def so_far(self) -> list[SpokenLine]:
        return [*self._opening, *self._closing * self._ended]

    @property
    def _telling(self) -> bool:
        return self._panel in self._mode.app.screens

    def open(self) -> None:
        mode, opened, self._opened = self._mode, self._opened, True
        begun = mode.controller.replaying or mode.session.actions or mode.session.undone
        if self._opening and not (opened or begun):
            self._share = 1
            self._tell(self._opening, "Play")

    def retell(self) -> None:
        if self.so_far:
            self._tell(self.so_far, "Play")

    def end(self, then: Callable[[], object]) -> None:
        screen, ended, self._ended = self._mode.screen, self._ended, True
        if self._closing and not (ended or screen.demo):
            self._tell(self._closing, "Continue", then)
        else:
            then()

    def skip_closing(self) -> bool:
        """Leave out the last scene, if the win is still being celebrated. The result follows as usual."""
        mode = self._mode
        due = bool(self._closing) and mode.session.outcome is Outcome.WON and not mode.controller.finished
        self._ended |= due
        return due

    def board_room(self, usual: Box) -> Box:
        if not (self._panel and self._share):
            return usual
        share = self._share**2 * (3 - 2 * self._share)
        return Box(*(old + (new - old) * share for old, new in zip(usual, self._panel.free, strict=True)))

    def update(self, seconds: float) -> None:
        if self._share != (goal := float(self._telling)):
            step = 1 if self._mode.app.settings.reduced_motion else seconds / MAKING_ROOM
            self._share = min(self._share + step, 1) if goal else max(self._share - step, 0)
            self._mode.screen.ui.refresh()

    def _tell(
        self, lines: Sequence[SpokenLine], last_word: str, then: Callable[[], object] | None = None
    ) -> None:
        mode, screen = self._mode, self._mode.screen

        def finish() -> None:
            mode.view.speaker = None
            screen.ui.refresh()
            if then:
                then()

        self._panel = DialoguePanel(
            mode.app,
            speeches(lines, screen.level, screen.catalogue),
            (screen.level.staging.chapter, mode.title),
            mode.view.theme,
            last_word=last_word,
            on_line=self._act,
            on_time=self._pass_time,
            then=finish,
        )
        screen.open_over(self._panel)
        screen.ui.refresh()

    def _act(self, line: Speech) -> None:
        mode = self._mode
        mode.view.speaker = (line.character, MOOD_FACES[line.mood]) if line.character else None
        for actor in mode.animation.actors.values():
            if (
                line.character
                and actor.ball.character == line.character
                and not mode.app.settings.reduced_motion
            ):
                actor.jump(HOP)

    def _pass_time(self, seconds: float) -> bool:
        """The rules stand still meanwhile, and so does an Action that the player has paused."""
        mode = self._mode
        self.update(seconds)
        mode.screen.ui.settle()
        if not mode.animation.busy:
            mode.animation.advance(seconds)
        return mode.animation.moving or not mode.view.settled
