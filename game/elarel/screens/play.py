"""Playing an elarel level."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from arcade import MOUSE_BUTTON_LEFT, key

from components.core.common import Outcome
from components.core.faults import Fault
from components.core.geometry import Position
from components.elarel import pieces
from components.elarel.moves import Step
from game.elarel.files.map_files import read_map, title_of
from game.elarel.files.saves import MapRun
from game.elarel.records import Records, resumed
from game.elarel.screens.controls import ARROWS, COMMAND_KEY, TOOLTIP_AFTER, ZOOM_KEYS, commands_of
from game.elarel.screens.hud import build_hud
from game.elarel.screens.saving import WAY_BACK, Saving
from game.elarel.screens.victory import Victory
from game.elarel.screens.view import MapView
from game.ui.app import App
from game.ui.screen import Screen
from game.ui.widgets import UI
from systems.elarel.input.walking import Walk
from systems.elarel.rendering.animation import MapAnimation
from systems.elarel.rendering.art.tilesets import Art
from systems.elarel.rendering.scene import EFFECTS, Sprite

# Seconds.
RULES_BUDGET = 0.012  # of each frame, so that a huge chain reaction leaves the window alive
REPEAT_AFTER, REPEAT_EVERY, DOZE_AFTER, SCRIPT_PAUSE, MEDAL_AFTER = 0.35, 0.08, 30, 0.12, 0.5
_REPEATING = {*ARROWS, key.Z, key.Y, key.SPACE}


class ElarelPlay(Screen):
    """`playlist` gives the levels that follow. A `testing` game leaves no trace in the profile."""

    menu = False

    def __init__(
        self,
        app: App,
        game: MapRun,
        mods: Sequence[Path] = (),
        *,
        won: Callable[[MapRun], object] | None = None,
        playlist: Sequence[Path] = (),
        testing: bool = False,
    ) -> None:
        super().__init__(app)
        self.mods, self.won, self.playlist, self.testing = mods, won, list(playlist), testing
        self.hovered: Position | None = None
        self._down: set[int] = set()
        self._held_for = self._paused = 0.0
        self._tooltip = False
        self.saving = Saving(self)
        self._begin(game, None)

    def _begin(self, game: MapRun, from_level: str | None) -> None:
        self.game, board = game, game.session.world
        self.records = self.records_of(game)
        self.best = self.records.best
        game.session.events()
        self.animation = MapAnimation(board, self.sound)
        self.view = MapView(self.app, self.animation.scene)
        self.has_goals = any(pieces.Goal in ground for ground in board.grounds.values())
        self.shown_outcome, self.watched = board.outcome, False
        self.script: deque[Step] = deque()
        self._queued: deque[Step] = deque()
        self._walk: Walk | None = None
        self._placed = self._medal_due = False
        self.saving.enter(from_level)
        self.ui.refresh()

    def records_of(self, game: MapRun) -> Records:
        return Records(None if self.testing else self.app.profile, game.level, game.catalogue)

    def switch_to(self, game: MapRun) -> None:
        self.on_close()
        self._begin(game, self.records.key)

    @property
    def title(self) -> str:
        name, path = title_of(self.game.level, self.game.path), self.game.path
        return f"{self.playlist.index(path) + 1}. {name}" if path in self.playlist else name

    @property
    def following(self) -> Path | None:
        """The next level that can be played."""
        path = self.game.path
        for later in self.playlist[self.playlist.index(path) + 1 :] if path in self.playlist else ():
            with suppress(Fault):
                read_map(later, self.mods)
                return later
        return None

    @property
    def counts(self) -> bool:
        """A game that was watched, or could not be replayed from its start, is no solution."""
        return not self.watched and self.game.origin is None

    def build(self, ui: UI) -> None:
        self.view.room = build_hud(ui, self)
        if not self._placed:
            self._placed = True
            self.view.look_at(*self.animation.focus)
        if self._tooltip and self.hovered:
            self.view.add_tooltip(ui, self.hovered)

    # Play.

    def move(self, step: Step) -> None:
        self.take_over()
        self._queued.append(step)
        self._resolve()

    def take_over(self) -> None:
        """Stop whatever is making moves for the player: a walk, or the stored solution."""
        self._walk = None
        if self.script:
            self.script.clear()
            self.ui.refresh()

    def _walk_on(self, walk: Walk) -> None:
        step = walk.next_step()
        if step:
            self.move(step)
        elif walk.deadly:
            self.sound("refuse")
            self.app.toast("Stopped: the next step would kill you.")
        self._walk = walk if step else None

    def _resolve(self) -> None:
        session, deadline = self.game.session, time.perf_counter() + RULES_BUDGET
        while session.resolving or self._queued:
            if session.resolving:
                session.tick()
            elif session.outcome is Outcome.PLAYING:
                session.start(self._queued.popleft())
            else:
                self._queued.clear()
                return
            if not session.resolving:
                self._end_turn()
            elif time.perf_counter() > deadline:
                return

    def _end_turn(self) -> None:
        game = self.game
        self.animation.add_turn(game.session.events(), game.session.world)
        self.ui.refresh()
        self.saving.moved()
        self._medal_due = game.session.outcome is Outcome.WON
        if game.session.outcome is Outcome.WON and self.counts:
            self.records.note_win(game.moves)
            self.best = self.records.best
            if self.won:
                self.won(game)

    def _jumped(self, sound: str) -> None:
        self._queued.clear()
        self.take_over()
        self._medal_due = False
        self.game.session.events()
        self.animation.jump(self.game.session.world)
        self.shown_outcome = self.game.session.outcome
        self.saving.moved()
        self.sound(sound)
        self.ui.refresh()

    def undo(self) -> None:
        if self.game.session.undo():
            self._jumped("undo")

    def redo(self) -> None:
        if self.game.session.undone and not self.game.session.resolving:
            self.move(self.game.session.undone[0])

    def restart(self) -> None:
        game = self.game
        if self.counts:
            game.session.restart()
        elif self.saving.replace(MapRun(game.level, game.catalogue, game.path)):
            self.app.toast(WAY_BACK)
        self._jumped("restart")

    def watch(self) -> None:
        self.saving.keep_position()
        game = self.game
        if self.saving.replace(MapRun(game.level, game.catalogue, game.path)):
            self.app.toast(WAY_BACK)
        self.watched, self.script = True, deque(game.level.solution or ())

    def go_on(self) -> None:
        if path := self.following:
            self.saving.keep_up(0, hurried=False)
            self.switch_to(resumed(self.app.profile, *read_map(path, self.mods), path))
        else:
            self.back()

    def finish_turn(self) -> None:
        self._walk = None
        while self.game.session.resolving or self._queued:
            self._resolve()

    def _keep_position(self, seconds: float) -> None:
        """Writing takes long enough to be seen, so it waits while a held key or a walk is making moves."""
        self.saving.keep_up(seconds, hurried=bool(self._walk or self.app.window.held & _REPEATING))

    def save_work(self) -> None:
        self.saving.leave()

    def back(self) -> None:
        # If the disk refuses, that is said; it must not keep the player from leaving.
        try:
            self.save_work()
        finally:
            self.sound("back")
            self.close()

    def on_close(self) -> None:
        self.view.close()
        self.game.close()

    # Sound and picture.

    def silent(self) -> bool:
        return not self.app.settings.elarel_sound

    def sound(self, name: str) -> None:
        if self.app.settings.elarel_sound:
            self.app.play_sound(name)

    def toggle_sound(self) -> None:
        self.app.change(elarel_sound=not self.app.settings.elarel_sound)
        self.sound("toggle")

    def update(self, seconds: float) -> None:
        app, animation, session = self.app, self.animation, self.game.session
        self._repeat_keys(seconds)
        self._paused = 0 if animation.busy else self._paused + seconds
        if self.script and self._paused >= SCRIPT_PAUSE:
            self._queued.append(self.script.popleft())
        if self._walk and not (animation.busy or session.resolving):
            self._walk_on(self._walk)
        self._resolve()
        self._keep_position(seconds)
        was_moving = animation.busy or bool(animation.sparks)
        animation.calm = app.settings.reduced_motion
        animation.update(seconds * app.settings.animation_speed, flicker=app.idle < DOZE_AFTER)
        if self.view.follow(animation.focus, min(1, seconds * 9)) or was_moving:
            app.redraw()
        outcome = Outcome.PLAYING if animation.busy else session.outcome
        # After a click, a tooltip would cover what the click has set going.
        pointing = self.hovered is not None and not (app.using_keys or app.window.clicked)
        tooltip = pointing and app.idle >= TOOLTIP_AFTER
        if (outcome, tooltip) != (self.shown_outcome, self._tooltip):
            self.shown_outcome, self._tooltip = outcome, tooltip
            self.ui.refresh()
        if (
            self._medal_due
            and outcome is Outcome.WON
            and self._paused >= MEDAL_AFTER
            and not animation.sparks
        ):
            self._medal_due, self.hovered = False, None
            app.push(Victory(self))

    def _repeat_keys(self, seconds: float) -> None:
        held = self.app.window.held & {key.Z, key.Y, key.SPACE}
        self._held_for = self._held_for + seconds if len(held) == 1 else 0
        if self._held_for >= REPEAT_AFTER and not self.animation.busy:
            self._held_for = REPEAT_AFTER - REPEAT_EVERY
            self.on_key(held.pop(), self.app.window.modifiers)

    def wants_frame(self) -> bool:
        return bool(self.animation.scene.changed)

    def draw(self) -> None:
        scene, effects = self.animation.scene, self.animation.effect_cards()
        if self.hovered and not self.app.using_keys:
            wired = (actor.traits.get(pieces.Wired) for actor in scene.at(self.hovered))
            if groups := {group for each in wired if each for group in each.groups}:
                effects += scene.wire_cards(groups)
            effects.append(Sprite(Art("frame"), *self.hovered, EFFECTS, opacity=0.6))
        self.view.draw(effects)

    # Input.

    def on_key(self, symbol: int, modifiers: int) -> bool:
        self._walk = None
        if self.script and symbol not in (key.T, key.S, key.B, key.ESCAPE):
            self.take_over()
        elif symbol in ARROWS:
            # A held key waits for the picture, or the player would run into what is not yet shown.
            if symbol not in self._down or not self.animation.busy:
                self.move(ARROWS[symbol])
            self._down.add(symbol)
        elif symbol in ZOOM_KEYS:
            self.view.zoom_by(ZOOM_KEYS[symbol])
        elif symbol in (key.ENTER, key.NUM_ENTER) and self.shown_outcome is not Outcome.PLAYING:
            self.go_on() if self.shown_outcome is Outcome.WON else self.undo()
        elif symbol == key.Z and modifiers & key.MOD_SHIFT:
            self.redo()
        elif modifiers & COMMAND_KEY and symbol not in (key.Z, key.Y):
            return False
        else:
            symbol = key.Z if symbol == key.BACKSPACE else symbol
            if (command := next((each for each in commands_of(self) if each.symbol == symbol), None)) is None:
                return False
            command.run()
        return True

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._down.discard(symbol)
        self._keep_position(0)

    def on_show(self) -> None:
        self._walk = None
        self._down.clear()

    def on_pad(self, button: str) -> bool:
        ended = self.shown_outcome is not Outcome.PLAYING
        symbols = {"a": key.ENTER if ended else key.SPACE, "x": key.Z, "y": key.Y, "leftshoulder": key.R}
        self._down.clear()
        return button in symbols and self.on_key(symbols[button], 0)

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        watching, cell = bool(self.script), self.view.cell_at(x, y)
        self.take_over()
        if cell is not None and button == MOUSE_BUTTON_LEFT and not watching:
            self.finish_turn()
            self._walk_on(Walk(self.game.session, cell))

    def on_mouse_motion(self, x: float, y: float) -> None:
        self.hovered = self.view.cell_at(x, y)

    def on_mouse_leave(self) -> None:
        self.hovered = None

    def on_mouse_scroll(self, x: float, y: float, notches: float) -> None:
        self.view.zoom_by(1 if notches > 0 else -1)
