"""A level's messages in play: which of them show, and in what words."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from components.chromentum.level import Message
from components.core.common import Outcome
from game.chromentum.screens.play.controls import camera_moved, instructions
from game.chromentum.solver.hints import Hint, Hints
from game.kit.hints import Verdict

if TYPE_CHECKING:
    from game.chromentum.screens.play.mode import ChromentumPlay

# The cues that speak of how the last Action turned out.
VERDICTS = frozenset({"action", "move", "shoot", "tilt", "undo", "dead_end"})


def worded(text: str, phrases: Mapping[str, str]) -> str:
    """`{undo}` becomes its phrase, and `{Undo}` the same with a capital. Other braces stay as they are."""

    def phrase(match: re.Match[str]) -> str:
        words = phrases.get(match[1].lower(), match[0])
        return words[0].upper() + words[1:] if match[1][0].isupper() else words

    return re.sub(r"\{(\w+)\}", phrase, text)


def due_messages(
    messages: Sequence[Message], holding: Collection[str], seen: Collection[str]
) -> list[Message]:
    """One for each place: the last whose `when` holds, or else all that wait for nothing, line by line."""
    places: dict[tuple[float, float], list[Message]] = {}
    for message in messages:
        if message.text and message.until not in seen and (not message.when or message.when in holding):
            places.setdefault((message.x, message.y), []).append(message)
    return [
        next((each for each in reversed(due) if each.when), None)
        or replace(due[0], text="\n".join(each.text for each in due))
        for due in places.values()
    ]


class Captions:
    """The watcher of what the player does, for the messages of one level."""

    def __init__(self, mode: ChromentumPlay) -> None:
        self._mode = mode
        self._holding: set[str] = set()
        self._seen: set[str] = set()
        self._hints: Hints | None = None
        self._asked_at = -1
        self._hint: Hint | None = None

    @property
    def shown(self) -> list[Message]:
        screen = self._mode.screen
        if screen.demo or self._mode.session.outcome is Outcome.WON:
            return []
        due = due_messages(screen.level.messages, self._holding, self._seen)
        if self._undecided:
            due = [each for each in due if each.when not in VERDICTS]
        return self._worded(due, screen.device)

    @property
    def _undecided(self) -> bool:
        """Whether the player has yet to see how an Action turns out."""
        mode = self._mode
        return mode.controller.playback.rolling and mode.session.outcome is not Outcome.ENDLESS

    @property
    def at_dead_end(self) -> bool:
        """Known only in a level that has a message for it."""
        return "dead_end" in self._holding and not self._undecided

    def possible(self) -> list[Message]:
        """The longest that may come to show, on any device, so that the board need never move for one."""
        messages = self._mode.screen.level.messages
        every = [*due_messages(messages, (), ()), *(each for each in messages if each.when)]
        return [each for device in ("mouse", "keys", "pad") for each in self._worded(every, device)]

    def _worded(self, messages: list[Message], device: str) -> list[Message]:
        phrases = instructions(self._mode, device) if any("{" in each.text for each in messages) else {}
        return [replace(each, text=worded(each.text, phrases)) for each in messages]

    def update(self) -> None:
        mode, session = self._mode, self._mode.session
        cues = {cue for each in mode.screen.level.messages for cue in (each.when, each.until) if cue}
        if not cues or mode.controller.replaying:
            self._holding = set()
            return
        if self._undecided:
            return
        aim, history = mode.aim, session.history
        state = {
            "select": mode.aiming.selected is not None,
            "aim": aim is not None,
            "aim_shoot": aim is not None and aim.shoot is not None,
            "action": bool(history),
            "undo": bool(session.undone),
            "hint": bool(mode.ladder.text),
            "camera": camera_moved(mode),
            "loop": session.outcome is Outcome.ENDLESS,
            "dead_end": "dead_end" in cues and self._at_dead_end(),
        }
        last = {history[-1].kind} if history else set()
        self._holding = cues & (last | {cue for cue, holds in state.items() if holds})
        self._seen |= self._holding

    def _at_dead_end(self) -> bool:
        mode, controller = self._mode, self._mode.controller
        if not mode.session.actions or mode.session.resolving or mode.session.outcome is Outcome.WON:
            return False
        if self._hints is None:
            self._hints = Hints(mode.screen.level, mode.screen.catalogue)
        if self._asked_at != controller.epoch:
            self._hints.cancel()
            self._asked_at, self._hint = controller.epoch, self._hints.ask(mode.session)
        elif self._hints.searching:
            self._hint = self._hints.poll()
        dead = self._hint is not None and self._hint.verdict is Verdict.DEAD_END
        return dead and not controller.playback.rolling

    def close(self) -> None:
        if self._hints:
            self._hints.close()
