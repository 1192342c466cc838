"""The play screen's panel for modders: the level's warnings, and the trace of the latest Action."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from components.core.faults import Fault
from game.kit.trace import TraceLine
from game.kit.trace_follower import MOST_LINES, TraceFollower
from game.ui.widgets import UI, Box, Label, Panel, PushButton, style
from game.ui.widgets.scroll import Scroll

if TYPE_CHECKING:
    from game.ui.play.screen import PlayScreen

_COLOURS = {
    "event": style.MUTED,
    "behaviour": style.ACCENT,
    "done": style.GREEN,
    "nothing": style.GOLD,
    "plain": style.TEXT,
}
_SIZE, _INDENT, _DEEPEST, _MARGIN = 13, 10, 8, 26
_WIDEST, _SHARE, _EDGE = 520, 0.44, 12


class TracePanel:
    """The panel at the left of the board. While it is shut, nothing is traced."""

    def __init__(self, screen: PlayScreen[Any, Any]) -> None:
        self._screen = screen
        self.shown = False
        self.warnings: list[Fault] = []
        self._follower: TraceFollower[Any] | None = None
        self._followed: object = None
        self._box: Box | None = None
        self._actions: Sequence[Any] = ()
        self._scrolled_to: object = None

    def on_level(self) -> None:
        """A level has been opened or reloaded."""
        screen = self._screen
        self.close()
        self.warnings = []
        self.shown = self.shown and bool(screen.catalogue.mods)
        if screen.catalogue.mods and not screen.demo:
            self.warnings = screen.game.commands().warnings(screen.path, screen.level, screen.catalogue)
        if self.warnings and not self.shown:
            more = f" ({screen.key_names['trace']} shows all {len(self.warnings)}.)" * (
                len(self.warnings) > 1
            )
            screen.app.toast(f"Warning: {_brief(self.warnings[0])}{more}")

    def toggle(self) -> None:
        if not self._screen.catalogue.mods:
            self._screen.app.toast("The trace shows what mods do, and this level has none.")
            return
        self.shown = not self.shown
        self.close()
        self.update()

    def close(self) -> None:
        if self._follower:
            self._follower.close()
        self._follower = self._followed = None

    def update(self) -> None:
        if not self.shown:
            return
        screen, playback = self._screen, self._screen.controller.playback
        session = playback.session
        if self._follower is None or session is not self._followed:
            self.close()
            new_session = partial(screen.mode.unseen_session, screen.controller.start)
            self._follower = TraceFollower(
                screen.catalogue, screen.game.commands().trace_wording, new_session
            )
            self._followed = session
        self._actions = playback.begun or session.history
        stepping = session.resolving and not playback.pace.runs_ahead
        if self._follower.follow(self._actions, playback.ticks if stepping else None):
            screen.ui.refresh()

    def make_room(self, room: Box) -> Box:
        """What it leaves of the room that a mode has for its board."""
        if not self.shown:
            return room
        self._box = Box(_EDGE, room.y, min(room.right * _SHARE, _WIDEST), room.h)
        left = max(room.x, self._box.right + _EDGE)
        return Box(left, room.y, room.right - left, room.h)

    def build(self, ui: UI) -> None:
        if not self.shown:
            return
        if self._box is None:
            self.make_room(ui.bounds.inset(_EDGE, 66))
        box, self._box, screen = self._box, None, self._screen
        assert box is not None
        ui.add(Panel(box, radius=12))
        top, rest = box.inset(8, 6).cut("top", 28, 2)
        shut, title = top.cut("right", 28)
        action = screen.game.format_actions(self._actions[-1:]) or "the start"
        ui.add(Label(title.inset(4, 0), f"Trace of {action}", 15, style.GOLD, bold=True))
        tip = f"Close the trace ({screen.key_names['trace']})"
        ui.add(PushButton(shut, "", self.toggle, icon="close", kind="flat", key="trace", tip=tip))
        # Each new tick gets a new list, which starts at its end. Until then it stays where it was scrolled.
        lines = self._follower.lines if self._follower else ()
        reached = self._actions, len(lines), lines[-1] if lines else None
        with ui.scroll(rest, key=f"trace {hash(reached)}") as column:
            y = column.y
            for line in self._lines():
                y = _add_line(ui, column._replace(y=y), line)
        if reached != self._scrolled_to and screen.controller.session.resolving:
            scroll = next(each for each in reversed(ui.widgets) if isinstance(each, Scroll))
            scroll.move(scroll.range)
        self._scrolled_to = reached

    def _lines(self) -> Iterator[TraceLine]:
        yield from (TraceLine(f"Warning: {_brief(each)}", "nothing") for each in self.warnings)
        if not self._follower:
            return
        if len(self._follower.lines) == MOST_LINES:
            yield TraceLine("Earlier lines are left out. `replay --trace` prints them all.", "event")
        latest = 0
        for tick, line in self._follower.lines:
            if tick != latest:
                yield TraceLine(f"{self._follower.tick_name.title()} {tick}", "plain")
            latest = tick
            yield line


def _add_line(ui: UI, room: Box, line: TraceLine) -> float:
    """Gives the top of the next. A step has its line number in the margin, and its file as a tip."""
    indent = _MARGIN + _INDENT * (min(line.depth, _DEEPEST) - 1) if line.depth else 0
    bold = line.kind == "plain" and not line.depth
    height = ui.text_height(line.text, room.w - indent, _SIZE, bold)
    box = Box(room.x + indent, room.y + 5 * bold, room.w - indent, height)
    ui.add(Label(box, line.text, _SIZE, _COLOURS[line.kind], bold=bold, wrap=True))
    if line.place:
        margin = Box(room.x, box.y, _MARGIN - 6, _SIZE * style.LINE_SPACING)
        ui.add(Label(margin, line.place.rpartition(":")[2], 11, style.MUTED, align="right", tip=line.place))
    return box.bottom + 1


def _brief(warning: Fault) -> str:
    file = warning.file and "/".join(Path(warning.file).parts[-2:])
    return str(Fault(warning.cause, file, warning.line))
