"""The play screen: a board, its buttons, and the input that reaches them."""

import random
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

from arcade import key

from components.chromentum.actions import Action, Move, Shoot
from components.chromentum.level import Level
from components.core.camera import Camera
from components.core.catalogue import Catalogue
from components.core.faults import Fault
from components.core.geometry import DIRECTIONS, STEPS, Direction, Position
from game.chromentum.files.level import read_level
from game.chromentum.replay import require_goal
from game.chromentum.screens.play.advice import advice
from game.chromentum.screens.play.ambience import Ambience
from game.chromentum.screens.play.annotations import Annotations
from game.chromentum.screens.play.controller import PlayController, fresh_start
from game.chromentum.screens.play.controls import Controls
from game.chromentum.screens.play.hud import WAYS, Hud, notice_for
from game.chromentum.screens.play.layout import board_room, frame_of
from game.chromentum.screens.play.optimum import stored_score
from game.kit.themes import find_theme, require_theme
from game.ui.app import App
from game.ui.dialogs import Answer, Question
from game.ui.play.attempt import Attempt, Hooks
from game.ui.play.pointer import Pointer
from game.ui.play.reloading import FileWatch
from game.ui.screen import Screen
from game.ui.widgets import UI
from systems.chromentum.input.camera_rig import STEERING, WHEEL_STEP, CameraRig
from systems.chromentum.rendering.board_view import BoardView, Effects
from systems.chromentum.rendering.scene import compass
from systems.input.bindings import PAD_COMMANDS, key_commands
from systems.input.gestures import Gesture, Gestures

# Degrees of orbit for each unit of the window that the pointer is dragged.
DRAG_TURN = 0.35
NO_HOOKS, NEW_ATTEMPT = Hooks(), Attempt()


class PlayScreen(Screen):
    """With `path`, saving the level or one of its mods reloads it. `script` opens in a replay.

    `way_back` is the caption of a button that leaves once the level is won.
    """

    menu = False
    fine_wheel = True

    def __init__(
        self,
        app: App,
        level: Level,
        catalogue: Catalogue,
        hooks: Hooks = NO_HOOKS,
        *,
        path: Path | None = None,
        mods: Sequence[Path] = (),
        resume: Attempt = NEW_ATTEMPT,
        script: Iterable[Action] | None = None,
        demo: bool = False,
        subtitle: str = "",
        way_back: str = "",
    ) -> None:
        super().__init__(app)
        self.hooks, self.path, self.demo, self.subtitle = hooks, path, demo, subtitle
        self.problem, self.way_back = "", way_back
        self.device = "keys" if app.using_keys else "mouse"
        self.pointer = Pointer(app.window)
        self._mods, self._gestures, self._ambience = mods, Gestures(), Ambience(app.ctx)
        self._room, self._shown = app.bounds, object()
        self._set_up(level, catalogue, fresh_start(resume))
        self.annotations = Annotations(self)
        self._commands = key_commands(app.settings.keys)
        if demo or script is not None:
            self.replay(level.solution or () if script is None else script)
        self._intro = "" if self.controller.replaying or resume.actions else level.intro

    def _set_up(self, level: Level, catalogue: Catalogue, resume: Attempt) -> None:
        view = BoardView(self.app.ctx, find_theme(level.theme, catalogue))
        self.controller = PlayController(level, catalogue, view, resume, self.app.play_sound, self._tell)
        self.rig = CameraRig(level.camera or Camera(), level.width, level.height)
        view.camera = self.rig.camera
        self.level = level
        self._watch = self.path and FileWatch(self.path, (mod.folder for mod in catalogue.mods))

    # For whoever opened the screen.

    @property
    def level(self) -> Level:
        return self.controller.level

    @level.setter
    def level(self, level: Level) -> None:
        """Only for a level with the same board."""
        self.controller.level, self.optimum = level, stored_score(level, self.catalogue)
        self.ui.refresh()

    @property
    def catalogue(self) -> Catalogue:
        return self.controller.catalogue

    def replay(self, actions: Iterable[Action]) -> None:
        self.controller.replay(actions)

    def restart(self) -> None:
        self.controller.restart()

    def _tell(self, name: str) -> None:
        if (hook := getattr(self.hooks, name)) and (name == "finished" or not self.demo):
            hook(self, self.controller.attempt)

    @property
    def inspecting(self) -> bool:
        return self.app.settings.tile_names and not self.demo

    @property
    def offers_solution(self) -> bool:
        return self.app.settings.solutions and self.optimum is not None and self.controller.at_start

    # Frames.

    def build(self, ui: UI) -> None:
        Hud(self, ui).build()
        self._room = board_room(ui, self.level)
        self.controller.view.layout(self.app.window.get_size(), frame_of(self.app, self._room))

    def on_show(self) -> None:
        self._commands = key_commands(self.app.settings.keys)
        if intro := self._intro:
            self._intro = ""
            self.app.push(Question(self.app, self.level.name, intro, [Answer("Play", kind="primary")]))

    def update(self, seconds: float) -> None:
        app = self.app
        if self._watch and self._watch.saved(seconds):
            self._reload()
        controller, calm = self.controller, app.settings.reduced_motion
        held = [self._command_of(symbol) for symbol in app.window.held]
        self.rig.update(seconds, held, app.gamepad.look, glide=not calm)
        if controller.view.camera != self.rig.camera:
            controller.view.camera = self.rig.camera
            self._point_again()
        controller.playback.animation.calm = calm
        try:
            controller.update(seconds, app.settings.animation_speed)
        except Fault as fault:
            self._stop_for(fault)
        if self not in app.screens:
            return
        if self.demo and not controller.replaying:
            self.close()
            return
        animation = controller.playback.animation
        if self._ambience.update(seconds, animation.busy, app.settings) and animation.actors:
            random.choice(list(animation.actors.values())).blink()
        self.pointer.fade(
            app.screen is self and controller.playback.rolling and not controller.playback.paused
        )
        if (shown := self._summary()) != self._shown:
            self._shown = shown
            self.ui.refresh()

    def _summary(self) -> object:
        """All that the widgets and the annotations show, which may change with no input."""
        controller = self.controller
        playback = controller.playback
        state = (
            controller.epoch,
            controller.replaying,
            controller.fast,
            controller.hinted,
            controller.finished,
            controller.in_control,
        )
        way = controller.tilts and compass(self.rig.goal.yaw, Direction.NORTH)
        return state, playback.paused, way, self.device, notice_for(self), bool(self.annotations.card())

    def wants_frame(self) -> bool:
        controller = self.controller
        return controller.playback.animation.moving or self._ambience.due or not controller.view.settled

    def draw(self) -> None:
        view, on_top = self.controller.view, self.app.screen is self
        view.effects = Effects.of(self.app.settings)
        notes, animation = self.annotations, self.controller.playback.animation
        # Under a dialog no further frames come to finish the edges.
        view.draw(self._ambience.frame(), notes.marks(), notes.balls(), animation.sparks.drawn, not on_top)
        animation.drawn()
        if on_top:
            notes.draw()

    def save_work(self) -> None:
        if self.controller.session.resolving and not self.controller.replaying:
            self._tell("changed")

    def on_close(self) -> None:
        self.pointer.fade(False)
        self.controller.close()

    def _stop_for(self, fault: Fault) -> None:
        """A mod's code failed, or a replay no longer fits its level."""
        self.app.tell("The level cannot go on", str(fault))
        playback = self.controller.playback
        self.controller.replaying = False
        if self.controller.session.resolving and not playback.undo():
            playback.paused = True

    def _reload(self) -> None:
        assert self.path is not None
        old, camera = self.controller, self.rig.goal
        try:
            level, catalogue = read_level(self.path, self._mods)
            require_goal(level, catalogue, self.path)
            require_theme(level.theme, catalogue)
            self.problem = ""
            self._set_up(level, catalogue, old.attempt)
        except Fault as fault:
            self.problem = f"{fault}\nThe last good version is still in play."
            return
        if (level.camera, level.width, level.height) == (old.level.camera, old.level.width, old.level.height):
            self.rig.goal = self.rig.camera = camera
        self.controller.epoch, lost = old.epoch + 1, old.session.actions - self.controller.session.actions
        old.close()
        self.app.toast("Reloaded." + f" The last {lost} of your Actions no longer fit." * (lost > 0))

    # Commands.

    def command(self, name: str) -> None:
        """Do what a key, a gamepad button or a button on the screen asks."""
        controller, playback = self.controller, self.controller.playback
        commands: dict[str, Callable[[], object]] = {
            "move": self._enter,
            "shoot": controller.toggle_pause
            if controller.replaying
            else partial(self._act, Shoot.kind, controller.aiming.target),
            "next": controller.select_next,
            "undo": controller.undo,
            "redo": controller.redo,
            "restart": controller.restart,
            "ask_restart": self._ask_restart,
            "hint": controller.hint,
            "solution": lambda: controller.watch_solution() if self.offers_solution else None,
            "replay": lambda: controller.replay(controller.session.history),
            "pause": controller.toggle_pause,
            "step": playback.step,
            "fast": partial(setattr, controller, "fast", not controller.fast),
            "skip": playback.skip,
            "take_over": controller.take_over,
            "quarter_turn": lambda: self.rig.turn(45),
            "reset_camera": self.rig.reset,
            "inspect": lambda: self.app.change(tile_names=not self.inspecting),
            "options": self._show_options,
            "keys": lambda: self._open(Controls(self.app)),
            "leave": self.back,
        }
        if name in WAYS:
            self._go(DIRECTIONS[WAYS.index(name)])
        elif name in STEERING:
            self.rig.steer(name)
        else:
            commands[name]()
        self.ui.refresh()

    def _enter(self) -> None:
        controller = self.controller
        if controller.finished and not self.hooks.finished:
            self.back() if self.way_back else controller.restart()
        elif controller.replaying:
            controller.take_over()
        else:
            self._act(Move.kind, controller.aiming.target)

    def _act(self, kind: str, at: Position | None, device: str = "") -> None:
        """A key can act on the tile under the mouse, and the advice is then about keys."""
        device = device or ("pad" if self.device == "pad" else "keys")
        if words := advice(self.controller, kind, at, device, self.app.settings.keys):
            self.app.toast(words)
        self.controller.primary(at) if kind == Move.kind else self.controller.shoot(at)

    def _go(self, on_screen: Direction) -> None:
        controller, direction = self.controller, compass(self.rig.goal.yaw, on_screen)
        if controller.replaying:
            if on_screen in (Direction.EAST, Direction.WEST):
                controller.playback.step_action(forward=on_screen is Direction.EAST)
        elif controller.tilts:
            controller.tilt(direction, may_wait=not self.app.repeating)
        else:
            self.pointer.at = None
            controller.aiming.nudge(direction)
            target = controller.aiming.target
            if target and not self._room.inset(-8).contains(
                *self.app.to_units(*controller.view.locate(target))
            ):
                self.rig.follow(target)

    def _open(self, screen: Screen) -> None:
        self.pointer.fade(False)
        self.app.push(screen)

    def _ask_restart(self) -> None:
        answers = [
            Answer("Continue", tip="Carry on from here"),
            Answer("Restart", self.restart, "primary", "Go back to the start. Redo brings your Actions back"),
        ]
        self._open(Question(self.app, "Restart the level?", "", answers))

    def _show_options(self) -> None:
        from game.menus.options import Options

        self._open(Options(self.app))

    # Input. Any of it ends a demo.

    def _heard(self, device: str) -> bool:
        self.device = device
        self._ambience.wake()
        if self.demo:
            self.close()
        return not self.demo

    def _command_of(self, symbol: int) -> str:
        return next(
            (command for name, command in self._commands.items() if getattr(key, name, None) == symbol), ""
        )

    def binds(self, symbol: int) -> bool:
        return bool(self._command_of(symbol))

    def repeats(self, symbol: int, modifiers: int) -> bool:
        return self._command_of(symbol) in ("undo", "redo")

    def on_key(self, symbol: int, modifiers: int) -> bool:
        name, shifted = self._command_of(symbol), modifiers & key.MOD_SHIFT
        if not self._heard("keys" if name in (*WAYS, "next") else self.device):
            return True
        if shifted and name in WAYS:
            right, down = STEPS[WAYS.index(name)]
            self.rig.pan(right, -down)
        elif shifted and name == "next":
            self.controller.select_next(-1)
        elif name:
            name = {"undo": "redo", "move": "shoot"}.get(name, name) if shifted else name
            # A held key that has reached the end would be refused aloud twelve times a second.
            if not (self.app.repeating and self.controller.exhausted(name)):
                self.command(name)
        return bool(name)

    def on_pad(self, button: str) -> bool:
        if not self._heard("pad"):
            return True
        if button in PAD_COMMANDS:
            self.command(PAD_COMMANDS[button])
        return button in PAD_COMMANDS

    def on_drop(self, paths: list[Path]) -> None:
        self.pointer.fade(False)
        self._heard("mouse")
        super().on_drop(paths)

    def _point_again(self) -> None:
        if self.pointer.at:
            self.controller.aiming.target = self._pick(*self.pointer.at)

    def _pick(self, x: float, y: float) -> Position | None:
        controller = self.controller
        self.ui.settle()
        # A Chromate jumps to show what is behind it, so in the air it takes no clicks.
        actors = controller.playback.animation.actors.values()
        controller.view.balls = {actor.position: actor.ball for actor in actors if not actor.ball.lift}
        return controller.view.pick(x, y)

    def on_mouse_motion(self, x: float, y: float) -> None:
        if self._heard("mouse"):
            self.pointer.at = x, y
            self._point_again()

    def on_mouse_leave(self) -> None:
        if self._heard(self.device) and self.pointer.at:
            self.pointer.at = self.controller.aiming.target = None

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        self.on_mouse_motion(x, y)
        self._gestures.press(x, y, button, modifiers)

    def on_mouse_drag(self, x: float, y: float, dx: float, dy: float, buttons: int, modifiers: int) -> None:
        gesture, view = self._gestures.drag(x, y), self.controller.view
        if gesture:
            self._ambience.wake()
            self.pointer.at = self.controller.aiming.target = None
        if gesture is Gesture.ORBIT:
            turn = DRAG_TURN / self.app.points_per_unit
            self.rig.orbit(dx * turn, -dy * turn)
        elif gesture is Gesture.PAN:
            across, up = view.projection.tile_span
            self.rig.pan(-dx / across, -dy / up)

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        if gesture := self._gestures.release():
            kind = Move.kind if gesture is Gesture.PRIMARY else Shoot.kind
            self._act(kind, self._pick(*self._gestures.start), "mouse")
        self.on_mouse_motion(x, y)

    def on_mouse_scroll(self, x: float, y: float, notches: float) -> None:
        if self._heard("mouse"):
            self.rig.zoom(WHEEL_STEP ** max(-5, min(notches, 5)), self._pick(x, y))
