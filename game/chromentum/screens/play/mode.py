"""Chromentum's part of the play screen."""

import random
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from arcade import key

from components.chromentum.actions import Action, Move, OwnAction, Shoot, Tilt
from components.chromentum.chromate import Controllable
from components.chromentum.level import Level, rules_in_force
from components.chromentum.pieces import Layer
from components.core.camera import Camera
from components.core.catalogue import Catalogue
from components.core.common import Outcome
from components.core.geometry import STEPS, Direction, Position
from components.core.soundscape import Soundscape
from game.chromentum.progress.player_progress import refile_records
from game.chromentum.replay import require_goal
from game.chromentum.screens.completion import report_of, unrecorded_result
from game.chromentum.screens.play.action_bar import add_action_bar
from game.chromentum.screens.play.advice import advice, idle_command, not_now
from game.chromentum.screens.play.ambience import Ambience
from game.chromentum.screens.play.annotations import Annotations
from game.chromentum.screens.play.captions import Captions
from game.chromentum.screens.play.controls import GOAL, camera_moved, essentials, help_sections, tools
from game.chromentum.screens.play.hint_ladder import HintLadder
from game.chromentum.screens.play.hud import Hud, notice_for
from game.chromentum.screens.play.layout import frame_of
from game.chromentum.screens.play.legend import pieces_of
from game.chromentum.screens.play.mouse import Mouse
from game.chromentum.screens.play.own_input import OwnInput
from game.chromentum.screens.play.pacing import PACE
from game.chromentum.screens.play.story import Storyteller
from game.chromentum.stage import stage_of
from game.kit.positions import Attempt, PositionStore
from game.kit.themes import find_theme, require_theme
from game.ui.play.buttons import PlayTool
from game.ui.play.help_sheet import ControlRow, PieceRow, Sections
from game.ui.play.mode import Commands, PlayMode
from game.ui.play.pointer import Pointer
from game.ui.play.screen import PlayScreen
from game.ui.play.variables import add_variables
from game.ui.widgets import UI
from systems.chromentum.input.aiming import Aim, Aiming
from systems.chromentum.input.bindings import BINDINGS
from systems.chromentum.input.camera_rig import STEERING, CameraRig
from systems.chromentum.rendering.animation import Animation
from systems.chromentum.rendering.board_view import BoardView, Effects
from systems.chromentum.rendering.scene import compass
from systems.chromentum.rules import ChromentumSession, new_session
from systems.core.session import Session
from systems.input.bindings import WAYS


class ChromentumPlay(PlayMode[Level, Action]):
    """The play mode of Chromentum: a 3D board under a camera, aiming, and hints."""

    bindings, pace, fine_wheel, opaque = BINDINGS, PACE, True, True
    goal = GOAL

    def __init__(self, screen: PlayScreen[Level, Action]) -> None:
        super().__init__(screen)
        self.pointer, self.annotations = Pointer(self.app.window), Annotations(self)
        self.mouse, self.ambience = Mouse(self), Ambience(self.app.ctx)
        self.room = self.app.bounds
        self._framing: object = None  # what the camera was set up for
        self._pointed_in = -1  # the epoch in which the pointer's tile was last found
        self.teaches_work = False
        self._stuck = -1, False  # an epoch, and whether no Action could be taken in it
        self.story = Storyteller(self)
        self._own: OwnInput | None = None
        self._unread_win: Attempt[Action] | None = None
        self._found: tuple[str, ...] = ()

    # The level and its sessions.

    def position_store(self) -> PositionStore[Action] | None:
        if self.app.profile and self.screen.catalogue.mods:
            refile_records(self.app.profiles, self.screen.level, self.screen.catalogue)
        return super().position_store()

    def on_level(self) -> None:
        level, catalogue = self.screen.level, self.screen.catalogue
        view = BoardView(self.app.ctx, find_theme(level.theme, catalogue))
        view.stage = stage_of(level, catalogue)
        if self._framing:
            self.close()
        self.view, self.ladder = view, HintLadder(level, catalogue)
        self.captions = Captions(self)
        winning = {rules.mod for rules in rules_in_force(level, catalogue) if rules.win}
        self.goal = " ".join(mod.description for mod in catalogue.mods if mod.name in winning).strip() or GOAL
        if (framing := (level.camera, level.width, level.height)) != self._framing:
            self._framing, self.rig = framing, CameraRig(level.camera or Camera(), level.width, level.height)
        view.camera = self.rig.camera

    def soundscape(self) -> Soundscape:
        return self.view.theme.soundscape

    def new_session(self, start: Any) -> ChromentumSession:
        self.session = new_session(self.screen.level, self.screen.catalogue)
        self._own = OwnInput(self, self._own.aiming.chosen if self._own else "")
        return self.session

    def animate(self, session: Session[Action]) -> Animation:
        self.view.show_level(self.screen.level, self.screen.catalogue)
        self.animation = Animation(session.world, self.view, self.sound)
        return self.animation

    def on_session(self) -> None:
        self.aiming = Aiming(self.session, self.screen.level.selected)
        self.own.aiming.refresh(self._last_picked() or self.screen.level.selected)
        self.animation.advance(0)

    def check(self, level: Level, catalogue: Catalogue, path: Path) -> None:
        require_goal(level, catalogue, path)
        require_theme(level.theme, catalogue)

    def close(self) -> None:
        self.pointer.fade(False)
        self.ladder.close()
        self.captions.close()
        self.view.release()

    @property
    def own(self) -> OwnInput:
        assert self._own is not None
        return self._own

    @property
    def tilts(self) -> bool:
        return Tilt.kind in self.own.aiming.stock_offered

    @property
    def only_shoots(self) -> bool:
        """Whether a Shoot is all that a click can mean."""
        own = self.own.aiming
        return own.stock == {Shoot.kind} and not own.kinds

    @property
    def stuck(self) -> bool:
        """Whether the player's Actions have left no Action to take."""
        if not (self.controller.in_control and self.session.actions):
            return False
        if self._stuck[0] != self.controller.epoch:
            self._stuck = self.controller.epoch, next(iter(self.session.rules.legal_actions()), None) is None
        return self._stuck[1]

    @property
    def aim(self) -> Aim | None:
        """The Move and the Shoot for the pointed tile, as far as no own Action takes their input."""
        own = self.own.aiming
        if not (self.controller.in_control and own.stock_offered) or own.kind:
            return None
        aim = self.aiming.aim_at(self.aiming.target)
        if aim and self.own.intent():
            return Aim(aim.path, None, aim.shoot) if aim.shoot else None
        return aim

    @property
    def inspecting(self) -> bool:
        return self.app.settings.tile_names and not self.screen.demo

    # What happens in play.

    def on_change(self) -> None:
        self.ladder.clear()
        self.own.on_change()

    def on_rest(self) -> None:
        self._refresh_aim()
        self.own.on_rest()
        if sound := {Outcome.ENDLESS: "endless", Outcome.LOST: "lose"}.get(self.session.outcome):
            self.sound(sound)

    def on_undo(self, action: Action) -> None:
        self._refresh_aim(getattr(action, "start", None))
        if isinstance(action, OwnAction) and action.tiles:
            self.own.aiming.refresh(action.tiles[0])

    def on_restart(self) -> None:
        self._refresh_aim(self.screen.level.selected)
        self.own.news = ""

    def on_take_over(self) -> None:
        history = self.session.history
        self._refresh_aim(getattr(history[-1], "target", None) if history else None)

    def _refresh_aim(self, prefer: Position | None = None) -> None:
        """The cursor of the keys goes back to the Chromate, unless it has just been used to pick a tile."""
        self.aiming.refresh(prefer)
        picked = self.own.aiming.kinds and self._last_picked() == self.aiming.target
        if self.pointer.at is None and self.aiming.origin and self.aiming.target and not picked:
            self.aiming.target = self.aiming.origin

    def _last_picked(self) -> Position | None:
        tiles = getattr(self.session.history[-1], "tiles", ()) if self.session.actions else ()
        return tiles[0] if tiles else None

    def on_win(self, attempt: Attempt[Action]) -> bool:
        self._unread_win = attempt  # The win itself is stored first.
        return True

    def found_ideas(self) -> tuple[str, ...]:
        """Those that the last win has put in the notebook."""
        if (attempt := self._unread_win) is not None:
            from game.chromentum.screens.idea_news import note_finds

            self._unread_win, self._found = None, ()
            self._found = note_finds(self.screen, attempt)
        return self._found

    def save_work(self) -> None:
        self.found_ideas()

    def celebrate(self) -> None:
        self.animation.celebrate()
        super().celebrate()

    def show_result(self) -> None:
        self.screen.show_win(report_of(self.screen, unrecorded_result(self.screen)))

    # Frames.

    def build(self, ui: UI) -> None:
        room = self.screen.board_room(Hud(self, ui).build())
        self.room = add_action_bar(self, ui, add_variables(ui, self.session, room))
        self.view.layout(self.app.window.get_size(), frame_of(self.app, self.story.board_room(self.room)))

    def tools(self) -> list[PlayTool]:
        return tools(self)

    def help_sections(self) -> Sections:
        return help_sections(self)

    def essential_controls(self) -> list[ControlRow]:
        return essentials(self)

    def help_pieces(self) -> list[PieceRow]:
        return pieces_of(self.screen.level, self.screen.catalogue, self.view.theme)

    def on_show(self) -> None:
        self.story.open()

    @property
    def has_story(self) -> bool:
        return bool(self.story.so_far)

    @property
    def ends_in_scene(self) -> bool:
        return bool(self.screen.level.staging.after)

    @property
    def subtitle(self) -> str:
        return " · ".join(filter(None, (self.screen.subtitle, self.screen.level.staging.chapter)))

    def before_result(self, then: Callable[[], object]) -> None:
        self.story.end(then)

    def on_cover(self) -> None:
        self.pointer.fade(False)

    def update(self, seconds: float) -> None:
        app, animation, playback = self.app, self.animation, self.controller.playback
        held = [self.screen.command_of(symbol) for symbol in app.window.held if not self._own_key(symbol)]
        self.rig.update(seconds, held, app.gamepad.look, glide=not app.settings.reduced_motion)
        if self.view.camera != self.rig.camera:
            self.view.camera = self.rig.camera
            self.mouse.point_again()
        if self.controller.in_control and self._pointed_in != self.controller.epoch:
            self._pointed_in = self.controller.epoch
            self.mouse.point_again()
        picked = [self.session.world.chromate_at(at) for at in self.own.aiming.tiles]
        keen = None if self.controller.replaying else picked[0] if picked else self.aiming.selected
        hopeless = self.stuck or self.captions.at_dead_end or self.ladder.at_dead_end
        for entity, actor in animation.actors.items():
            if actor.mood != (mood := "sad" if hopeless else "keen" if entity == keen else "calm"):
                actor.mood, actor.awake = mood, True
        self.found_ideas()
        self.story.update(seconds)
        self.ladder.update()
        self.captions.update()
        self._note_hint()
        if self.ambience.update(seconds, animation.busy, app.settings) and animation.actors:
            random.choice(list(animation.actors.values())).blink()
        self.pointer.fade(app.screen is self.screen and playback.rolling and not playback.paused)

    def shown(self) -> object:
        own = self.own.aiming
        return self._shown_by_hud(), own.chosen, own.kind, own.tiles, self.own.news

    def _shown_by_hud(self) -> object:
        way = self.tilts and compass(self.rig.goal.yaw, Direction.NORTH)
        lesson = self.captions.shown, camera_moved(self)
        return (
            lesson,
            self.controller.playback.ready,
            way,
            notice_for(self),
            bool(self.annotations.tile_notes()),
        )

    def wants_frame(self) -> bool:
        return self.animation.moving or self.ambience.due or not self.view.settled

    def draw(self) -> None:
        view, notes, on_top = self.view, self.annotations, self.app.screen is self.screen
        view.effects = Effects.of(self.app.settings)
        # Under a dialog no further frames come to finish the edges.
        view.draw(
            self.ambience.frame(), notes.marks(), notes.balls(), self.animation.sparks.drawn, not on_top
        )
        self.animation.drawn()
        if on_top:
            notes.draw()

    # Commands.

    def commands(self) -> Commands:
        controller = self.controller
        return {
            **{name: partial(self.rig.steer, name) for name in STEERING},
            "shoot": controller.toggle_pause if controller.replaying else self._shoot_by_key,
            "preview": self._toggle_preview,
            "next": self._select_next,
            "hint": self._hint,
            "cancel_hint": self.ladder.clear,
            "story": self.story.retell,
            "quarter_turn": lambda: self.rig.turn(45),
            "reset_camera": self.rig.reset,
            "inspect": lambda: self.app.change(tile_names=not self.inspecting),
        }

    def confirm(self) -> None:
        if not self.own.confirm():
            self.act(Move.kind, self.aiming.target)

    def _shoot_by_key(self) -> None:
        if not self.own.switch():
            self.act(Shoot.kind, self.aiming.target)

    def _toggle_preview(self) -> None:
        self.app.change(shoot_preview=not self.app.settings.shoot_preview)
        self.screen.say(f"The preview is {'on' if self.app.settings.shoot_preview else 'off'}.")

    def go(self, direction: Direction) -> None:
        on_board = compass(self.rig.goal.yaw, direction)
        if self.controller.replaying:
            if direction in (Direction.EAST, Direction.WEST):
                self.controller.playback.step_action(forward=direction is Direction.EAST)
        elif self.own.go(on_board):
            return
        elif self.tilts and not self.own.points:
            self.screen.play(Tilt(on_board))
        else:
            self.pointer.at = None
            self.aiming.nudge(on_board, every_tile=any(kind.picks for kind in self.own.aiming.offered))
            target = self.aiming.target
            if target and not self.room.inset(-8).contains(*self.app.to_units(*self.view.locate(target))):
                self.rig.follow(target)

    def primary(self, position: Position | None) -> None:
        """A left click: select the Chromate there and make it jump, or Move to the tile."""
        self.aiming.target = position
        if position is None:
            return
        entity = self.session.world.at(position, Layer.CHROMATE)
        if actor := self.animation.actors.get(entity or -1):
            actor.jump()
            actor.pull_face("glee", 0.6)
            chosen = self.controller.in_control and self.aiming.select(position)
            self.sound("select" if chosen else "jump")
        elif self.controller.in_control and not self.tilts:
            self._take(self.aim.move if self.aim else None)

    def shoot(self, position: Position | None) -> None:
        self.aiming.target = position
        if position is not None and self.controller.in_control and not self.tilts:
            if self.own.aiming.stock_offered:
                self.own.aiming.drop()
            self._take(self.aim.shoot if self.aim else None)

    def _take(self, action: Action | None) -> None:
        self.sound("refuse") if action is None else self.screen.play(action)

    def act(self, kind: str, at: Position | None, device: str = "") -> None:
        """A key can act on the tile under the mouse, and the advice is then about keys."""
        if self._can_only_shoot(at):
            kind = Shoot.kind
        if words := advice(self, kind, at, device or ("pad" if self.screen.device == "pad" else "keys")):
            self.screen.say(words)
        self.primary(at) if kind == Move.kind else self.shoot(at)

    def _can_only_shoot(self, at: Position | None) -> bool:
        """Whether a click there can neither select nor Move, and so means the Shoot."""
        world = self.session.world
        if at and world.has(world.chromate_at(at), Controllable) and not world.ground(at).covered:
            return False
        self.aiming.target = at
        aim = self.aim
        return self.only_shoots or bool(aim and aim.shoot and not aim.move)

    def _select_next(self, step: int = 1) -> None:
        if self.own.select_next(step):
            return
        if self.controller.in_control and self.aiming.select_next(step):
            self.pointer.at = None
            self.primary(self.aiming.target)
        elif self.session.outcome is not Outcome.WON:
            self.screen.say(not_now(self) or "There is no Chromate to select in this level.")

    def _hint(self) -> None:
        playback = self.controller.playback
        if not self.controller.replaying and self.session.outcome is not Outcome.WON:
            playback.queue.clear()
            playback.skip()
            self.ladder.press(self.session, self.controller.hinted)
            self._note_hint()
            self.sound("hint")

    @property
    def hint_tip(self) -> str:
        return self.ladder.tip(self.controller.hinted)

    def _note_hint(self) -> None:
        if self.ladder.step and self.ladder.step.action:
            self.controller.note_hint()

    # Input.

    def intercept(self, command: str, symbol: int | None, modifiers: int) -> bool:
        self.ambience.wake()
        if symbol == key.ESCAPE and self.story.skip_closing():
            return True
        if not modifiers & (key.MOD_CTRL | key.MOD_COMMAND) and (name := self._own_key(symbol)):
            self.own.press_key(name)
            return True
        if not modifiers & key.MOD_SHIFT and (words := idle_command(self, command)):
            if not self.app.repeating:
                self.sound("refuse")
                self.screen.say(words)
            return True
        if command == "next" and symbol is not None:
            self.screen.device = "keys"
        if not (modifiers & key.MOD_SHIFT and command in (*WAYS, "next", "move")):
            return False
        if command in WAYS:
            right, down = STEPS[WAYS[command]]
            self.rig.pan(right, -down)
        else:
            self._select_next(-1) if command == "next" else self.screen.command("shoot")
        return True

    def _own_key(self, symbol: int | None) -> str:
        """The name of the own Action that has this key."""
        if symbol is None or not self.own.aiming.kinds or self.controller.replaying:
            return ""
        return next((name for name, sign in self.own.keys().items() if ord(sign.lower()) == symbol), "")

    def on_mouse_motion(self, x: float, y: float) -> None:
        self.mouse.move(x, y)

    def on_mouse_leave(self) -> None:
        self.mouse.leave()

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        self.mouse.press(x, y, button, modifiers)

    def on_mouse_drag(self, x: float, y: float, dx: float, dy: float) -> None:
        self.mouse.drag(x, y, dx, dy)

    def on_mouse_release(self, x: float, y: float) -> None:
        self.mouse.release(x, y)

    def on_mouse_scroll(self, x: float, y: float, notches: float) -> None:
        self.mouse.scroll(x, y, notches)
