"""The play screen's buttons, score, messages and notices."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from components.chromentum.actions import Move, Shoot, Tilt
from components.core.common import Outcome
from components.core.geometry import DIRECTIONS, STEPS
from game.chromentum.replay import score_text
from game.chromentum.screens.play.layout import PAD_WIDTH, add_message, glass
from game.ui.play.keycaps import keycap_width, pad_names, paint_keycap
from game.ui.widgets import UI, Box, Button, Drawing, Icon, Label, Painter, Panel, style
from systems.chromentum.input.bindings import BINDINGS
from systems.chromentum.rendering.scene import compass
from systems.input.bindings import WAYS

if TYPE_CHECKING:
    from game.chromentum.screens.play.mode import ChromentumPlay

EDGE, BUTTON, GAP = 12, 42, 6
SCORE_WIDTH = 164
NARROWEST_NOTICE = 230  # with less room for its words, the buttons go beneath them


class Notice(NamedTuple):
    """A line in place of the keys. Each button is a caption, a command and a tooltip.

    `default` is the command that Enter gives.
    """

    icon: str
    colour: style.Color
    text: str
    buttons: tuple[tuple[str, str, str], ...] = ()
    default: str = ""


class Hud:
    """The builder of Chromentum's widgets."""

    def __init__(self, mode: ChromentumPlay, ui: UI) -> None:
        self.mode, self.screen, self.controller, self.ui = mode, mode.screen, mode.controller, ui
        self.keys = mode.screen.key_names
        self.bounds = ui.bounds.inset(EDGE)
        # The middle of the bottom edge, between the score and the buttons.
        self.lane = self.bounds.cut("left", SCORE_WIDTH)[1].cut("right", 2 * BUTTON + GAP)[1]

    def build(self) -> None:
        for message in self.screen.level.messages:
            add_message(self.ui, message)
        self._title()
        if self.screen.demo:
            self._strip([("", "Demo. Move the mouse or press any key.")])
            return
        self._top_buttons()
        self._side_buttons()
        self._corner()
        if notice := notice_for(self.mode):
            self._notice(notice)
        elif self.controller.replaying:
            self._replay_bar()
        else:
            self._strip(self._key_hints())
        if self.mode.tilts and not self.controller.replaying:
            self._tilt_pad()

    def _button(self, box: Box, command: str, icon: str, tip: str = "", text: str = "", **look: Any) -> None:
        tip = tip or BINDINGS[command].caption
        tip += f" ({self.keys[command]})" if command in self.keys else ""
        act = partial(self.screen.command, command)
        self.ui.add(Button(box, text, act, icon=icon, tip=tip, **{"key": command, "sound": "", **look}))

    def _row(self, count: int, where: str) -> list[Box]:
        return self.bounds.place(count * (BUTTON + GAP) - GAP, BUTTON, where).columns(count, GAP)

    def _title(self) -> None:
        level, subtitle = self.screen.level, self.screen.subtitle
        name = level.name or (self.screen.path.stem if self.screen.path else "Untitled")
        widest = self.bounds.w - 2 * 4 * (BUTTON + GAP) - 8
        width = min(max(self.ui.text_width(name, 20, True), self.ui.text_width(subtitle, 11)) + 56, widest)
        box = self.bounds.place(width, BUTTON + 2, "top")
        kinds = " and ".join(sorted(kind.title() for kind in level.actions))
        tip = f"{name}. Rest a Chromate of the right colour in every Circle. This level allows {kinds}."
        self.ui.add(Drawing(box, glass(box.h / 2), tip=tip))
        if subtitle:
            small, box = box.inset(0, 2).cut("top", 16, -3)
            self.ui.add(Label(small, subtitle, 11, style.MUTED, align="center"))
        self.ui.add(Label(box.inset(14, 0), name, 20, style.GOLD, bold=True, align="center"))

    def _top_buttons(self) -> None:
        controller, session = self.controller, self.controller.session
        undo, redo, restart = self._row(3, "top left")
        tip = (
            "Stop the replay and restart"
            if controller.replaying
            else "Undo. Right click or Shift+click to Restart"
        )
        ask, useful = (
            partial(self.screen.command, "ask_restart"),
            bool(session.actions) or controller.replaying,
        )
        self._button(undo, "undo", "undo", tip, on_right_click=ask, enabled=useful)
        self._button(redo, "redo", "redo", enabled=bool(session.undone) and not controller.replaying)
        self._button(restart, "restart", "restart")
        hint, pause, fast, leave = self._row(4, "top right")
        tip = "Hint. Each press tells more; once it shows an Action, the best star is Silver"
        self._button(hint, "hint", "hint", tip, enabled=not controller.replaying, color=style.GOLD)
        paused = controller.playback.paused
        self._button(pause, "pause", "play" if paused else "pause", "Go on" * paused, selected=paused)
        self._button(fast, "fast", "fast", selected=controller.fast)
        self._button(leave, "leave", "close", "Leave the level (Esc)", kind="danger")

    def _side_buttons(self) -> None:
        keys, options = self._row(2, "bottom right")
        self._button(keys, "keys", "keyboard", "All the controls")
        self._button(options, "options", "help")
        tools = [
            ("zoom_in", "zoom-in", ""),
            ("zoom_out", "zoom-out", ""),
            ("quarter_turn", "orbit-right", "Turn the camera. Drag the board to orbit freely"),
            ("reset_camera", "camera", ""),
            ("inspect", "info", "Show the name and elevation of the tile under the pointer"),
            ("skip", "to-rest", ""),
        ]
        column = Box(self.bounds.right - 32, self.bounds.y + BUTTON + 22, 32, 0).stack(len(tools), 32, 4)
        for box, (command, icon, tip) in zip(column, tools, strict=True):
            self._button(box, command, icon, tip, selected=command == "inspect" and self.mode.inspecting)

    def _corner(self) -> None:
        controller, optimum = self.controller, self.screen.optimum
        best = "Optimum" if self.screen.level.proved else "Best known"
        about = f"{best}: {score_text(*optimum)}." if optimum else "No optimum is recorded."
        if self.mode.offers_solution:
            tip = f"Watch the solution, which earns no star. {about}"
            self._button(
                self.bounds.place(128, BUTTON, "bottom left"), "solution", "play", tip, "Solution", kind="go"
            )
        elif self.screen.app.settings.actions_work:
            box = self.bounds.place(SCORE_WIDTH, 52, "bottom left")
            self.ui.add(Panel(box, radius=10, tip=f"Your Actions, and the Work that they took. {about}"))
            scores = zip(
                ("Actions", "Work"), (controller.session.actions, controller.session.work), strict=True
            )
            for index, (cell, (name, value)) in enumerate(
                zip(box.inset(6, 4).columns(2, 0), scores, strict=True)
            ):
                small, large = cell.cut("top", 17, 0)
                over = optimum is not None and value > optimum[index]
                text = f"{value} ({optimum[index]})" if optimum else str(value)
                self.ui.add(Label(small, name, 11, style.MUTED, align="center"))
                colour = style.SILVER if over or controller.hinted or controller.watched else style.GOLD
                self.ui.add(Label(large, text, 17, colour, bold=True, align="center", key=name))

    def _key_hints(self) -> list[tuple[str, str]]:
        """The most useful first, since those that do not fit are left off."""
        device, allowed = self.screen.device, self.screen.level.actions
        names = pad_names(BINDINGS) if device == "pad" else self.keys
        ways = "D-pad" if device == "pad" else "".join(names[way] for way in ("left", "up", "down", "right"))
        move, shoot = ("Click", "Right click") if device == "mouse" else (names["move"], names["shoot"])
        hints = [
            (ways, "Tilt" if self.mode.tilts else "Aim", self.mode.tilts or device != "mouse"),
            (move, "Move", Move.kind in allowed),
            (shoot, "Shoot", Shoot.kind in allowed),
            (names["undo"], "Undo", True),
            ("Back" if device == "pad" else names["keys"], "Buttons" if device == "pad" else "Keys", True),
            (names["next"], "Next gold", device != "mouse" and not self.mode.tilts),
            (names["hint"], "Hint", True),
            ("Drag", "Orbit", device == "mouse"),
            (names["pause"], "Pause", True),
        ]
        return [(name, caption) for name, caption, wanted in hints if wanted]

    def _strip(self, hints: list[tuple[str, str]]) -> None:
        painter = self.ui.painter
        lane = self.lane.place(self.lane.w, 32, "bottom").moved(0, -5)
        widths = [
            (keycap_width(painter, name) + 6 if name else 0) + painter.text_width(text, 12) + 14
            for name, text in hints
        ]
        while sum(widths) + 10 > lane.w:
            widths.pop()
        box = Box.around(self.bounds.cx, lane.cy, sum(widths) + 10, lane.h).within(lane)

        def paint(painter: Painter, box: Box) -> None:
            glass(10)(painter, box)
            x = box.x + 12
            for (name, text), width in zip(hints, widths, strict=False):
                left = paint_keycap(painter, x, box.cy, name) + 6 if name else x
                painter.text(Box(left, box.y, width, box.h), text, 12, style.TEXT)
                x += width

        self.ui.add(Drawing(box, paint, tip=f"The main controls. Press {self.keys['keys']} to see them all."))

    def _replay_bar(self) -> None:
        controller, paused = self.controller, self.controller.playback.paused
        box = self.bounds.place(410, 50, "bottom")
        self.ui.add(Panel(box, radius=12, tip="A replay is showing."))
        count, back, pause, tick, ahead, take = box.inset(6).columns((1.9, 1, 1, 1, 1, 2.9), 4)
        done = controller.session.actions
        self.ui.add(Label(count, f"{done} of {done + len(controller.playback.script)}", 14, align="center"))
        self._button(back, "left", "step-back", "Back one Action", key="back one")
        self._button(pause, "pause", "play" if paused else "pause", "Go on" * paused, key="pause replay")
        self._button(tick, "step", "right")
        self._button(ahead, "right", "step", "Forward one Action", key="forward one")
        self._button(
            take, "take_over", "", "Play on from here yourself", "Take over", kind="primary", size=14
        )

    def _tilt_pad(self) -> None:
        pad = self.bounds.place(PAD_WIDTH, PAD_WIDTH, "bottom right").moved(0, -BUTTON - 16)
        step, side = self.mode.ladder.step, (PAD_WIDTH - 8) / 3
        hinted = step.action.direction if step and isinstance(step.action, Tilt) else None
        for on_screen, way, (dx, dy) in zip(DIRECTIONS, WAYS, STEPS, strict=True):
            direction = compass(self.mode.rig.goal.yaw, on_screen)
            box = Box.around(pad.cx + dx * (side + 4), pad.cy + dy * (side + 4), side, side)
            kind = "primary" if direction == hinted else "normal"
            self._button(box, way, f"arrow-{way}", f"Tilt {direction.name.lower()}", kind=kind)
            letter = Box.around(pad.cx + dx * 15, pad.cy + dy * 15, 16, 16)
            self.ui.add(
                Label(letter, direction.letter, 10, style.TEXT, bold=True, align="center", shadow=True)
            )

    def _notice(self, notice: Notice) -> None:
        ui = self.ui
        widths = [ui.text_width(caption, 14, True) + 28 for caption, _, _ in notice.buttons]
        taken = sum(widths) + GAP * len(widths)
        wanted, widest = ui.text_width(notice.text, 15) + 4, min(self.lane.w, 760) - 62
        stacked = bool(widths) and ("\n" in notice.text or widest - taken < min(wanted, NARROWEST_NOTICE))
        width = min(max(wanted, taken), widest) if stacked else min(wanted, widest - taken)
        height = max(46, min(ui.text_height(notice.text, width, 15), 190) + 20)
        size = (width + 62, height + 36) if stacked else (width + taken + 62, height)
        box = self.bounds.place(*size, "bottom").within(self.lane)
        ui.add(Panel(box, radius=12, edge=style.fade(notice.colour, 0.8), shadow=True, tip=notice.text))
        icon, rest = box._replace(h=height).inset(10, 7).cut("left", 26)
        ui.add(Icon(icon.place(22, 22), notice.icon, notice.colour))
        words, rest = rest.cut("left", width + 2, 6 + GAP)
        ui.add(Label(words, notice.text, 15, wrap=True, middle=True))
        if stacked:
            rest = box.inset(8).place(taken - GAP, 32, "bottom")
        for (caption, command, tip), wide in zip(notice.buttons, widths, strict=True):
            cell, rest = rest.cut("left", wide, GAP)
            default = command == notice.default
            look = {"size": 14, "kind": "primary" if default else "normal", "default": default}
            self._button(cell.place(wide, 32), command, "", tip, caption, key=f"notice {command}", **look)


def notice_for(mode: ChromentumPlay) -> Notice | None:
    screen, controller = mode.screen, mode.controller
    session, playback, ladder = controller.session, controller.playback, mode.ladder
    undo = ("Undo", "undo", "Take back the last Action")
    if screen.problem:
        return Notice("warning", style.RED, screen.problem)
    if controller.finished and not screen.hooks.finished:
        score = score_text(session.actions, session.work)
        best = screen.optimum is not None and (session.actions, session.work) <= screen.optimum
        again = ("Replay", "replay", "Watch how it was done"), ("Play again", "restart", "")
        praise = " Optimum!" if screen.level.proved else " The best known."
        text = f"Level complete: {score}.{praise * best}\n{screen.level.ending}".strip()
        back = [(screen.way_back, "leave", "Leave the level (Enter or Esc)")] if screen.way_back else []
        buttons = (*again, *back)
        return Notice("star", style.GOLD if best else style.SILVER, text, buttons, buttons[-1][1])
    if ladder.text:
        more = [("Cancel", "hint", "Stop searching")] if ladder.searching else []
        if ladder.coming:
            costly = ladder.coming.action is not None and not controller.hinted
            tip = "After this, the best star is Silver" if costly else "The next step of the hint"
            more = [("Show it (Silver at best)" if costly else "More", "hint", tip)]
        return Notice("hint", style.GOLD, ladder.text, tuple(more))
    if playback.paused and not controller.replaying:
        text = (
            f"Paused at tick {playback.ticks}. The numbers are momentum." if playback.rolling else "Paused."
        )
        return Notice("pause", style.ACCENT, text, (("Step", "step", ""), ("Go on", "pause", "Stop pausing")))
    if session.outcome is Outcome.ENDLESS:
        text = "An endless loop: these Chromates will never rest."
        return Notice("infinity", style.ACCENT, text, (undo,) if session.actions else ())
    if session.outcome is Outcome.LOST:
        return Notice("warning", style.RED, "The level is lost.", (undo,) if session.actions else ())
    return None
