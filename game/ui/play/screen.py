"""The play screen of every game."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any, Generic, TypeVar, cast

from arcade import key

from components.core.catalogue import Catalogue
from components.core.common import Outcome
from components.core.faults import Fault
from components.core.soundscape import Soundscape
from game.kit.definition import GameDefinition, L
from game.kit.positions import Attempt, PositionStore
from game.kit.replay import Score, score_of
from game.ui.app import App
from game.ui.dialogs import Answer, Question
from game.ui.play.claims import ClaimCheck
from game.ui.play.controller import PlayController
from game.ui.play.help_sheet import HelpSheet
from game.ui.play.hooks import Hooks
from game.ui.play.keycaps import key_names, pad_names
from game.ui.play.mode import Commands, play_mode_of
from game.ui.play.pause_menu import PauseMenu
from game.ui.play.position_keeper import PositionKeeper
from game.ui.play.reloading import FileWatch
from game.ui.play.trace_panel import TracePanel
from game.ui.play.win_panel import WinPanel, WinReport
from game.ui.screen import Screen
from game.ui.widgets import UI, Box
from game.ui.widgets.ui import ARROWS
from systems.input.bindings import WAYS, key_commands, pad_commands, with_buttons

A = TypeVar("A")
NO_HOOKS = Hooks()


class PlayScreen(Screen, Generic[L, A]):
    """The screen on which a level of any game is played. The game's `PlayMode` shows it and aims in it.

    With `path`, saving the level or one of its mods reloads it. With `remember` the position is kept where
    the mode says, or else in `positions`, and a player who is signed in resumes it. `script` opens in a
    replay, and any input ends a `demo`. `testing` says that an editor lies beneath. `way_back` is the caption
    of a button that leaves once the level is won, and `playlist` lists the levels that this is one of.
    `plain_score` is for a lesson that comes before the finer points of the score have been taught.
    """

    menu = False

    def __init__(
        self,
        app: App,
        game: GameDefinition[L, A],
        level: L,
        catalogue: Catalogue,
        hooks: Hooks = NO_HOOKS,
        *,
        path: Path | None = None,
        mods: Sequence[Path] = (),
        remember: bool = False,
        positions: PositionStore[A] | None = None,
        resume: Attempt[A] | None = None,
        script: Iterable[A] | None = None,
        demo: bool = False,
        testing: bool = False,
        subtitle: str = "",
        way_back: str = "",
        playlist: Sequence[Path] = (),
        plain_score: bool = False,
    ) -> None:
        super().__init__(app)
        self.game, self.hooks, self.mods, self.demo, self.testing = game, hooks, mods, demo, testing
        self.subtitle, self.way_back, self.playlist = subtitle, way_back, list(playlist)
        self.plain_score = plain_score
        self._note_device()
        self.keeper, self._remember = PositionKeeper(self, positions), remember
        self.claim: ClaimCheck[A] | None = None
        self._news, self._news_left, self._news_epoch = "", 0.0, 0
        self.held_moves: set[int] = set()  # the keys that are down and make moves
        self._shown = object()
        self.trace = TracePanel(self)
        self.mode = play_mode_of(game)(self)
        self.fine_wheel, self.opaque = self.mode.fine_wheel, self.mode.opaque
        self.controller = PlayController(self.mode, self.keeper.note_change, self._won, self._finished)
        self._read_bindings()
        self.enter(level, catalogue, path, resume)
        if demo or script is not None:
            self.replay(self.solution or () if script is None else script)

    # The level.

    def enter(
        self, level: L, catalogue: Catalogue, path: Path | None, resume: Attempt[A] | None = None
    ) -> None:
        """Play this level in place of the present one, from `resume` or else from where it was left."""
        self.keeper.store_if_changed()
        self.catalogue, self.path, self.level, self.problem = catalogue, path, level, ""
        self.mode.on_level()
        if self._remember:
            self.keeper.store = self.mode.position_store()
        self.controller.begin(self.keeper.left_attempt() if resume is None else resume)
        self.trace.on_level()
        folders = (mod.folder for mod in catalogue.mods)
        self._watch = FileWatch(self.mode.files(path), folders) if path and not self.testing else None
        if self.claim:
            self.claim.close()
        self.claim = None if self.demo or self.testing else ClaimCheck(self.game, level, catalogue)

    @property
    def level(self) -> L:
        return self._level

    @level.setter
    def level(self, level: L) -> None:
        """Only for a level with the same board."""
        self._level = level
        vars(self).pop("optimum", None)
        self.ui.refresh()

    @property
    def solution(self) -> Sequence[A] | None:
        return cast(Sequence[A] | None, self.level.solution)

    @cached_property
    def optimum(self) -> Score | None:
        """The score to beat: that of the level's solution, if there is one and it wins."""
        return None if self.solution is None else self._score_of(self.solution)

    def offer_solution(self, actions: tuple[A, ...], proved: bool = False) -> None:
        """Make these Actions the level's solution if they beat it, or equal it with a proof."""
        # A replay can take longer than a frame, so no solution is scored twice.
        best = self.optimum
        score = best if actions == self.solution else self._score_of(actions)
        if score is not None and (best is None or score < best or (proved and score == best)):
            self.level = replace(cast(Any, self.level), solution=actions, proved=proved)
            self.optimum = score

    def _score_of(self, actions: Iterable[A]) -> Score | None:
        with self.game.new_session(self.level, self.catalogue) as session:
            return score_of(session, actions)

    def _reload(self, path: Path) -> None:
        old, attempt = (self.level, self.catalogue, path), self.controller.attempt
        try:
            level, catalogue = self.game.read(path, self.mods)
            self.mode.check(level, catalogue, path)
            self.enter(level, catalogue, path, attempt if attempt.start is None else Attempt())
        except Fault as fault:
            if self.level is not old[0]:
                self.enter(*old, attempt)
            self.problem = f"{fault}\nThe last good version is still in play."
            return
        lost = len(attempt.actions) - self.controller.session.actions
        if self.controller.session.actions:
            self.keeper.note_change()
        self.app.toast("Reloaded." + f" The last {lost} of your Actions no longer fit." * (lost > 0))

    def _won(self) -> None:
        attempt = self.controller.attempt
        if not self.demo and self.mode.on_win(attempt) and self.hooks.won:
            self.hooks.won(self, attempt)

    def _finished(self) -> None:
        self.mode.before_result(self._show_result)

    def _show_result(self) -> None:
        if self.hooks.finished:
            self.hooks.finished(self, self.controller.attempt)
        else:
            self.mode.show_result()

    def show_win(self, report: WinReport) -> None:
        self.open_over(WinPanel(self, report))

    def leaving(self, then: Callable[[], object]) -> Callable[[], None]:
        """A callback that closes this screen first."""

        def leave() -> None:
            self.close()
            then()

        return leave

    def board_room(self, usual: Box) -> Box:
        """The board makes way for the win panel."""
        panels = (each for each in self.app.screens if isinstance(each, WinPanel) and each.played is self)
        return next((panel.board_room(usual) for panel in panels), self.trace.make_room(usual))

    # Leaving.

    def save_work(self) -> None:
        self.controller.playback.finish()
        if self.controller.session.resolving:
            self.keeper.store_now()
        else:
            self.keeper.store_if_changed()
        self.mode.save_work()

    def close(self) -> None:
        # If the disk refuses, that is said; it must not keep the player from leaving.
        try:
            if self in self.app.screens:
                self.save_work()
        finally:
            super().close()

    def on_close(self) -> None:
        if self.claim:
            self.claim.close()
        self.trace.close()
        self.mode.close()
        self.controller.close()

    # Frames.

    def build(self, ui: UI) -> None:
        self.mode.build(ui)
        self.trace.build(ui)

    def on_show(self) -> None:
        self.held_moves.clear()
        self._note_device()
        self._read_bindings()
        self.mode.on_show()

    def update(self, seconds: float) -> None:
        app, controller = self.app, self.controller
        if self.path and self._watch and self._watch.saved(seconds):
            self._reload(self.path)
        if self.claim and (settled := self.claim.poll()):
            self.offer_solution(*settled)
        controller.playback.animation.calm = app.settings.reduced_motion
        try:
            controller.update(seconds, app.settings.animation_speed)
        except Fault as fault:
            self._stop_for(fault)
        if self not in app.screens:
            return
        if self.demo and not controller.replaying:
            self.close()
            return
        self._news_left -= seconds
        self.mode.update(seconds)
        self.trace.update()
        self.keeper.store_when_due(seconds)
        if (shown := self._summary()) != self._shown:
            self._shown = shown
            self.ui.refresh()

    def say(self, text: str) -> None:
        """Tell the player something under the board, where a toast might cover a piece."""
        self._news, self._news_left, self._news_epoch = text, 3 + len(text) / 20, self.controller.epoch
        self.ui.refresh()

    @property
    def news(self) -> str:
        """What was last said, until its time is up or play has gone on."""
        return self._news if self._news_left > 0 and self._news_epoch == self.controller.epoch else ""

    def _summary(self) -> object:
        """All that the widgets show, which may change with no input."""
        controller = self.controller
        state = controller.epoch, controller.replaying, controller.hinted, controller.finished
        return state, controller.playback.paused, self.device, self.problem, self.news, self.mode.shown()

    def _stop_for(self, fault: Fault) -> None:
        """A mod's code failed, or a replay no longer fits its level."""
        self.app.tell("The level cannot go on", str(fault))
        playback = self.controller.playback
        self.controller.replaying = False
        if self.controller.session.resolving and not playback.undo():
            playback.paused = True

    def wants_frame(self) -> bool:
        return self.mode.wants_frame()

    def draw(self) -> None:
        self.mode.draw()

    def soundscape(self) -> Soundscape | None:
        return None if self.demo else self.mode.soundscape()

    def silent(self) -> bool:
        return self.mode.silent()

    # Commands.

    def command(self, name: str) -> None:
        """Do what a key, a gamepad button or a button on the screen asks."""
        self._news_left = 0
        if run := self.mode.commands().get(name) or self._shared_commands().get(name):
            run()
        self.ui.refresh()

    def _shared_commands(self) -> Commands:
        controller, playback = self.controller, self.controller.playback
        return {
            **{name: partial(self.mode.go, direction) for name, direction in WAYS.items()},
            "move": self._confirm,
            "undo": controller.undo,
            "redo": controller.redo,
            "restart": controller.restart,
            "ask_restart": self._ask_restart,
            "solution": self._watch_solution,
            "replay": lambda: controller.replay(controller.session.history),
            "pause": controller.toggle_pause,
            "step": playback.step,
            "fast": partial(setattr, controller, "fast", not controller.fast),
            "skip": playback.skip,
            "take_over": controller.take_over,
            "options": self._show_options,
            "keys": lambda: self.open_over(HelpSheet(self)),
            "menu": lambda: self.open_over(PauseMenu(self)),
            "trace": self.trace.toggle,
            "leave": self.back,
        }

    def replay(self, actions: Iterable[A]) -> None:
        self.controller.replay(actions)

    def restart(self) -> None:
        self.controller.restart()

    def play(self, action: A) -> None:
        """Take the Action that the input being handled asks for."""
        self.controller.play(action, held=self.app.repeating)

    def open_over(self, screen: Screen) -> None:
        self.mode.on_cover()
        self.app.push(screen)

    def _confirm(self) -> None:
        controller = self.controller
        if controller.replaying:
            controller.take_over()
        else:
            self.mode.confirm()

    def _watch_solution(self) -> None:
        if self.mode.offers_solution and self.solution is not None:
            self.controller.replay(self.solution, solution=True)

    def _ask_restart(self) -> None:
        answers = [
            Answer("Continue", tip="Carry on from here"),
            Answer("Restart", self.restart, "primary", "Go back to the start. Redo brings your Actions back"),
        ]
        self.open_over(Question(self.app, "Restart the level?", "", answers))

    def _show_options(self) -> None:
        self.mode.on_cover()
        self.app.open("options")

    # Input.

    def _note_device(self) -> None:
        """Enter on a card does not make a keyboard player of one who aims with the mouse."""
        if self.app.using_pad:
            self.device = "pad"
        elif self.device == "pad":
            self.device = "keys" if self.app.using_keys else "mouse"

    @property
    def device(self) -> str:
        return self.app.board_device

    @device.setter
    def device(self, device: str) -> None:
        self.app.board_device = device

    def _read_bindings(self) -> None:
        bindings, changed = self.mode.bindings, self.app.settings.keys
        self.key_names = key_names(bindings, changed)
        on_pad = with_buttons(bindings, self.app.settings.buttons)
        self.pad_names = pad_names(on_pad)
        self._keys = {
            getattr(key, name, None): each for name, each in key_commands(bindings, changed).items()
        }
        self._buttons = pad_commands(on_pad)

    def names_on(self, device: str) -> dict[str, str]:
        """What to press for each command. One that the player has left with no button is named by its key."""
        return self.key_names | self.pad_names if device == "pad" else self.key_names

    def input_name(self, command: str) -> str:
        """The key that gives a command or, if a gamepad is in use, its button. There may be none."""
        if self.device == "pad":
            return {**self.pad_names, "menu": "Start"}.get(command, "")
        return {**self.key_names, "leave" if self.testing else "menu": "Esc"}.get(command, "")

    def command_of(self, symbol: int) -> str:
        return self._keys.get(symbol, "")

    def binds(self, symbol: int) -> bool:
        return symbol in self._keys

    def repeats(self, symbol: int, modifiers: int) -> bool:
        """The system repeats the arrow keys itself."""
        return symbol not in ARROWS and self._makes_moves(self.command_of(symbol))

    def _makes_moves(self, command: str) -> bool:
        return command in WAYS or (bool(command) and self.mode.bindings[command].repeats)

    def _heard(self, device: str) -> bool:
        """Note some input. False if that is all, because it has ended a demo."""
        self.device = device
        if self.demo:
            self.close()
        return not self.demo

    def _obey(self, command: str, symbol: int | None, modifiers: int) -> bool:
        if self.mode.intercept(command, symbol, modifiers):
            self.ui.refresh()
            return True
        # A held key that has reached the end would be refused aloud twelve times a second.
        if command and not (self.app.repeating and self._outrun(command)):
            self.command(command)
        return bool(command)

    def _outrun(self, command: str) -> bool:
        controller = self.controller
        unseen = command == "redo" and self.mode.pace.runs_ahead and controller.playback.rolling
        return unseen or controller.exhausted(command)

    def on_key(self, symbol: int, modifiers: int) -> bool:
        command = self.command_of(symbol)
        if not self._heard("keys" if command in WAYS or self.device == "pad" else self.device):
            return True
        if symbol == key.ESCAPE and not (self.testing or self.controller.session.outcome is Outcome.WON):
            self.command("menu")
            return True
        if self._makes_moves(command):
            self.held_moves.add(symbol)
        return self._obey(
            "redo" if command == "undo" and modifiers & key.MOD_SHIFT else command, symbol, modifiers
        )

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self.held_moves.discard(symbol)
        self.keeper.store_when_due(0)

    def on_pad(self, button: str) -> bool:
        if not self._heard("pad"):
            return True
        if button == "start":
            self.command("menu")
        elif button != "back":  # That one reaches the widgets, as F6 does.
            self._obey(self._buttons.get(button, ""), None, 0)
        return button != "back"

    def on_drop(self, paths: list[Path]) -> None:
        self.mode.on_cover()
        self._heard("mouse")
        super().on_drop(paths)

    def on_mouse_motion(self, x: float, y: float) -> None:
        if self._heard("mouse"):
            self.mode.on_mouse_motion(x, y)

    def on_mouse_leave(self) -> None:
        if self._heard(self.device):
            self.mode.on_mouse_leave()

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        if self._heard("mouse"):
            self.mode.on_mouse_press(x, y, button, modifiers)

    def on_mouse_drag(self, x: float, y: float, dx: float, dy: float, buttons: int, modifiers: int) -> None:
        self.mode.on_mouse_drag(x, y, dx, dy)

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        if self._heard("mouse"):
            self.mode.on_mouse_release(x, y)

    def on_mouse_scroll(self, x: float, y: float, notches: float) -> None:
        if self._heard("mouse"):
            self.mode.on_mouse_scroll(x, y, notches)
