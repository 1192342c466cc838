"""Hints on elarel's play screen: a nudge, whether the level can still be won, and the next moves."""

from __future__ import annotations

from enum import IntEnum
from typing import TYPE_CHECKING

from components.core.common import Outcome
from components.core.geometry import STEPS
from components.elarel.moves import MapMove
from game.elarel.commands import moves_text
from game.elarel.hints import LegStep, finding_text, first_leg, leg_text, map_hints
from game.kit.hints import HintFinding, Verdict
from game.ui.play.buttons import add_command
from game.ui.widgets import UI, Box, Drawing, Label, Panel, PushButton, style
from systems.elarel.rendering.art.tilesets import Art
from systems.elarel.rendering.sprites import EFFECTS, Sprite

if TYPE_CHECKING:
    from game.elarel.screens.play import ElarelPlay

_MARK = (120, 255, 170)
_NO_START = "This saved game's moves could not be replayed, so it has no hints. Restart for some."


class HintStage(IntEnum):
    """How much of a hint is on show."""

    NONE = 0
    NUDGE = 1
    VERDICT = 2
    MOVES = 3


class MapHinting:
    """The hints of the level in play. Each press tells more, and only the moves cost the Gold Star."""

    def __init__(self, mode: ElarelPlay) -> None:
        self._mode, self._nudge = mode, mode.screen.level.nudge
        self._source = map_hints(mode.screen.level, mode.screen.catalogue)
        self._nudged = False
        self._asked: tuple[MapMove, ...] = ()
        self.stage = HintStage.NONE
        self.finding: HintFinding | None = None
        self.leg: list[LegStep] = []

    def close(self) -> None:
        self._source.close()

    def clear(self) -> None:
        self._source.cancel()
        self.stage, self.finding, self.leg = HintStage.NONE, None, []

    def press(self) -> None:
        mode, finding = self._mode, self.finding
        mode.finish_turn()
        if mode.controller.replaying or mode.run.session.outcome is Outcome.WON:
            return
        mode.sound("hint")
        if self.stage is HintStage.NONE:
            self._ask()
        elif self.stage is HintStage.NUDGE:
            self.stage = HintStage.VERDICT
        elif finding is None:
            return  # An impatient press must not throw the search away.
        elif finding.undo:
            for _ in range(finding.undo):
                mode.controller.playback.undo()
            mode.sound("undo")
            self.clear()
        elif finding.verdict is Verdict.WINNABLE and self.stage is HintStage.VERDICT:
            self._show_moves(finding)
        else:
            self.clear()

    def _ask(self) -> None:
        run = self._mode.run
        self.stage = HintStage.NUDGE if self._nudge and not self._nudged else HintStage.VERDICT
        self._nudged, self._asked = True, run.session.history
        self._take(
            HintFinding(Verdict.UNKNOWN, reason=_NO_START) if run.origin else self._source.ask(run.session)
        )

    def _take(self, finding: HintFinding | None) -> None:
        """A dead end is told at once. A player who has given up the Gold Star gets the moves at once."""
        self.finding, skipping = finding, self._mode.controller.hinted and self.stage is HintStage.VERDICT
        if finding and finding.verdict in (Verdict.DEAD_END, Verdict.UNSOLVABLE):
            # A nudge that has not had its time is offered again.
            self._nudged &= self.stage is not HintStage.NUDGE
            self.stage = HintStage.VERDICT
        elif finding and finding.verdict is Verdict.WINNABLE and skipping:
            self._show_moves(finding)

    def _show_moves(self, finding: HintFinding) -> None:
        self.stage, self.leg = HintStage.MOVES, first_leg(self._mode.run.session, finding.solution)
        self._mode.controller.note_hint()

    def update(self) -> None:
        """The moves stay on show while the player makes them. Any other change ends the hint."""
        session = self._mode.run.session
        if self.stage is HintStage.NONE or session.resolving:
            return
        if (history := session.history) != self._asked:
            made = len(history) - len(self._asked)
            following = 0 < made < len(self.leg) and history == (
                *self._asked,
                *(each.move for each in self.leg[:made]),
            )
            if following:
                self._asked, self.leg = history, self.leg[made:]
            else:
                self.clear()
        elif self._source.searching:
            self._take(self._source.poll())

    # What is shown.

    @property
    def text(self) -> str:
        if self.stage is HintStage.NONE:
            return ""
        if self.stage is HintStage.NUDGE:
            return self._nudge
        if self.stage is HintStage.MOVES:
            return leg_text(self.leg, self._mode.screen.catalogue)
        if self.finding:
            return finding_text(self.finding)
        tried = self._source.progress.states
        return f"Thinking… {tried:,} positions so far." if tried else "Thinking…"

    def _offer(self) -> tuple[str, str]:
        """What the next press does: a caption and a tooltip."""
        finding = self.finding
        if self.stage is HintStage.NUDGE:
            return "More", "Say whether the level can still be won. This costs nothing"
        if finding is None:
            return "Cancel", "Stop searching"
        if finding.undo:
            return f"Undo {moves_text(finding.undo)}", "Redo brings them back"
        if finding.verdict is Verdict.WINNABLE and self.stage is HintStage.VERDICT:
            if self._mode.controller.hinted:
                return "Show moves", "Show the next few moves"
            return "Show (Silver at best)", "Show the next few moves. After this, the best star is Silver"
        return "Close", "Put the hint away"

    def build(self, ui: UI, strip: Box) -> None:
        text, (caption, tip) = self.text, self._offer()
        button = ui.text_width(caption, 13, True) + 30
        width = min(strip.w, ui.text_width(text, 15) + button + 80)
        room = width - button - 66
        size = 15 if ui.text_height(text, room, 15) <= strip.h - 6 else 13
        box = strip.place(width, max(strip.h, ui.text_height(text, room, size) + 10), "bottom")
        ui.add(Panel(box, radius=14, edge=style.GOLD, shadow=True, tip="A hint"))
        mark, rest = box.inset(10, 0).cut("left", 24, 10)
        ui.add(Drawing(mark.place(24, 24), lambda painter, at: painter.icon(at, "hint", style.GOLD)))
        side, rest = rest.cut("right", button, 8)
        look = {"size": 13, "key": "hint more"}
        if self.finding is None and self.stage is HintStage.VERDICT:
            ui.add(PushButton(side.place(side.w, 34), caption, self.clear, size=13, tip=tip))
        else:
            add_command(ui, self._mode.screen, side.place(side.w, 34), "hint", "", tip, caption, **look)
        ui.add(Label(rest, text, size, wrap=True, middle=True))

    def sprites(self) -> list[Sprite]:
        """A chevron on the way out of each cell of the leg, and a ring where the player stays put."""
        marks = []
        for move, (x, y) in self.leg:
            if (heading := move.direction) is None:
                marks.append(Sprite(Art("ring"), x, y, EFFECTS, 0.9, 0.9, tint=_MARK))
            else:
                (dx, dy), art = STEPS[heading], Art("chevron", turn=heading)
                marks.append(Sprite(art, x + dx * 0.62, y + dy * 0.62, EFFECTS, 0.5, 0.5, tint=_MARK))
        return marks
