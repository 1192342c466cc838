"""The play screen's buttons, score, messages and notices."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

from components.chromentum.actions import Move, Shoot, Tilt
from components.core.common import Outcome
from components.core.geometry import DIRECTIONS, STEPS
from game.chromentum.screens.completion import score_words
from game.chromentum.screens.play.layout import PAD_WIDTH, add_message, board_room
from game.kit.replay import Score
from game.ui.play.buttons import BUTTON, EDGE, GAP, add_buttons, add_command, add_title
from game.ui.widgets import UI, Box, Icon, Label, Panel, style
from systems.chromentum.rendering.marks import GREEN, RED
from systems.chromentum.rendering.scene import compass
from systems.input.bindings import WAYS

if TYPE_CHECKING:
    from game.chromentum.screens.play.mode import ChromentumPlay

SCORE_WIDTH, LIMIT_WIDTH, SOLUTION_HEIGHT = 176, 164, 30
_LIMITS = {Move.kind: ("You can only Move", GREEN), Shoot.kind: ("You can only Shoot", RED)}
LOWEST_BESIDE_NOTICE = 0.66  # of several messages, those further down give way to a notice
NARROWEST_NOTICE = 230  # with less room for its words, the buttons go beneath them


class Notice(NamedTuple):
    """A line of news under the board. Each button is a caption, a command and a tooltip.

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
        self.bounds = ui.bounds.inset(EDGE)
        # The bottom edge, beside the score.
        self.lane = self.bounds.cut("left", SCORE_WIDTH)[1]
        self.floor = ui.bounds.h  # the board stays above this

    def build(self) -> Box:
        """Returns the room that is left for the board."""
        mode, ui = self.mode, self.ui
        add_title(ui, self.screen)
        if self.screen.demo:
            self._messages()
            text = "Demo. Move the mouse or press any key."
            ui.add(Label(self.bounds.cut("bottom", 40)[0], text, 14, align="center", plate=True))
            return board_room(ui, (), False, self.floor)
        add_buttons(ui, self.screen)
        self._corner()
        if notice := notice_for(mode):
            self._notice(notice)
        elif self.controller.replaying and not self.controller.finished:
            self._replay_bar()
        self._limit()
        if mode.tilts and not self.controller.replaying:
            self._tilt_pad()
        self._messages(LOWEST_BESIDE_NOTICE if notice else 1)
        return board_room(ui, mode.captions.possible(), mode.tilts, self.floor)

    def _messages(self, lowest: float = 1) -> None:
        shown = self.mode.captions.shown
        for message in [each for each in shown if each.y <= lowest] or shown:
            add_message(self.ui, message, self.floor)

    def _button(self, box: Box, command: str, icon: str, tip: str = "", text: str = "", **look: Any) -> None:
        add_command(self.ui, self.screen, box, command, icon, tip, text, **look)

    def _corner(self) -> None:
        """A lesson shows no score until an Action has left something still to do."""
        screen, controller, session = self.screen, self.controller, self.controller.session
        optimum, plain = screen.optimum, screen.plain_score
        best = "Optimum" if screen.level.proved else "Best known"
        about = f"{best}: {score_words(optimum, not plain)}." if optimum else "No optimum is recorded."
        begun = session.actions > controller.playback.rolling
        early = (plain or self.mode.teaches_work) and (not begun or session.outcome is Outcome.WON)
        box = self.bounds.place(SCORE_WIDTH, 48, "bottom left")
        if screen.app.settings.solutions:
            self.floor = box.y - GAP - SOLUTION_HEIGHT - 2
        if self.mode.offers_solution:
            tip = f"Watch the solution, which earns no star. {about}"
            above = Box(box.x, box.y - GAP - SOLUTION_HEIGHT, 116, SOLUTION_HEIGHT)
            self._button(above, "solution", "play", tip, "Solution", kind="go", size=14)
        if screen.app.settings.actions_work and not early:
            score = Score(session.actions, session.work)
            meaning = "Each time you Move, Shoot or Tilt is one Action."
            meaning += " Work is the length of your Moves and red lines." * (not plain)
            self.ui.add(Panel(box, radius=10, tip=f"{meaning} {about}"))
            upper, lower = box.inset(8, 5).rows((5, 4), 0) if optimum else (box, box)
            self.ui.add(
                Label(upper, score_words(score, not plain), 15, bold=True, align="center", key="score")
            )
            if optimum:
                helped = controller.hinted or controller.watched
                text = f"{best if helped else 'Gold Star'}: {score_words(optimum, not plain)}"
                ink = style.MUTED if helped or score > optimum else style.GOLD
                self.ui.add(Label(lower, text, 11, ink, align="center", key="target"))

    def _limit(self) -> None:
        """The badge of a level that allows only one of Move and Shoot. It gives way to a notice."""
        own = self.mode.own.aiming
        allowed = [kind for kind in _LIMITS if kind in own.stock]
        if len(allowed) != 1 or own.kinds or self.mode.tilts or self.controller.replaying:
            return
        text, colour = _LIMITS[allowed[0]]
        box = self.bounds.place(LIMIT_WIDTH, 30, "bottom right")
        if any(isinstance(each, Panel) and each.box.overlaps(box) for each in self.ui.widgets):
            return
        self.ui.add(Panel(box, radius=15, edge=(*colour, 255), tip=f"{text} in this level"))
        self.ui.add(Label(box.inset(8, 0), text, 14, bold=True, align="center", key="limit"))

    def _replay_bar(self) -> None:
        controller, paused = self.controller, self.controller.playback.paused
        box = self.bounds.place(410, 50, "bottom")
        self.ui.add(Panel(box, radius=12, tip="A replay is showing."))
        count, back, pause, tick, ahead, take = box.inset(6).columns((1.9, 1, 1, 1, 1, 2.9), 4)
        done = controller.session.actions
        self.ui.add(Label(count, f"{done} of {done + len(controller.playback.script)}", 14, align="center"))
        self._button(back, "left", "step-back", "Back one Action", key="back one")
        self._button(
            pause,
            "pause",
            "play" if paused else "pause",
            "Go on" if paused else "Pause the replay",
            key="pause replay",
        )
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
        self.floor = min(self.floor, box.y - 2)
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
    if screen.news:
        return Notice("info", style.ACCENT, screen.news)
    if ladder.text:
        more = [("Cancel", "cancel_hint", "Stop searching")] if ladder.searching else []
        if ladder.has_more:
            caption = "Show it (Silver at best)" if ladder.shows_action_next else "More (free)"
            more = [("More" if controller.hinted else caption, "hint", ladder.tip(controller.hinted))]
        return Notice("hint", style.GOLD, ladder.text, tuple(more))
    if mode.stuck:
        return Notice("warning", style.GOLD, "Stuck: no Action is possible from here.", (undo,))
    if playback.paused and not controller.replaying:
        numbered = bool(mode.annotations.momenta())
        text = (
            f"Time is frozen at tick {playback.ticks}." + " The numbers are momentum." * numbered
            if playback.rolling
            else "Time is frozen. Take an Action, and then step through it."
        )
        return Notice("pause", style.ACCENT, text, (("Step", "step", ""), ("Go on", "pause", "Let time run")))
    if session.outcome is Outcome.ENDLESS:
        text = "An endless loop: these Chromates will never rest."
        return Notice("infinity", style.ACCENT, text, (undo,) if session.actions else ())
    if session.outcome is Outcome.LOST:
        return Notice("warning", style.RED, "The level is lost.", (undo,) if session.actions else ())
    return None
