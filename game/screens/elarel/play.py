"""Playing an elarel level."""

import re
import time
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from arcade import key

from components.common import Outcome
from components.elarel import stock
from components.elarel.moves import Step
from components.geometry import Position
from game.app.app import App
from game.app.screen import Screen
from game.elarel.animation import Animation
from game.elarel.art.tilesets import TILESETS
from game.elarel.files import SHIPPED_MAPS, is_map, original_folders, read_map, title_of, user_maps
from game.elarel.records import POSITION, QUICK, Records, resumed
from game.elarel.saves import ENDING, Game, read_saved, saves_folder, write_saved
from game.screens.editor.file_dialog import FileDialog
from game.screens.elarel.hud import build_hud
from game.screens.elarel.view import MapView
from game.widgets import UI

ARROWS = {key.UP: Step.UP, key.RIGHT: Step.RIGHT, key.DOWN: Step.DOWN, key.LEFT: Step.LEFT}
ZOOM_KEYS = {key.EQUAL: 1, key.PLUS: 1, key.NUM_ADD: 1, key.MINUS: -1, key.NUM_SUBTRACT: -1}
COMMAND_KEY = key.MOD_CTRL | key.MOD_COMMAND

# Seconds.
RULES_BUDGET = 0.012  # of each frame, so that a huge chain reaction leaves the window alive
TOOLTIP_AFTER, REPEAT_AFTER, REPEAT_EVERY, DOZE_AFTER, SCRIPT_PAUSE = 0.45, 0.35, 0.08, 30, 0.12


class Command(NamedTuple):
    symbol: int
    key_name: str
    caption: str
    run: Callable[[], object]
    tip: str


def map_places() -> dict[str, Path]:
    """Short cuts for a file dialog."""
    originals = [folder for folder in original_folders() if folder.is_dir()]
    return {
        "Shipped": SHIPPED_MAPS,
        "Mine": user_maps(),
        **dict(zip(("Original", "App Store"), originals, strict=False)),
    }


def next_tileset(app: App) -> None:
    names = list(TILESETS)
    now = app.settings.elarel_tileset
    name = names[(names.index(now) + 1) % len(names) if now in names else 1]
    app.change(elarel_tileset=name)


class ElarelPlay(Screen):
    """`playlist` gives the levels that follow. A `testing` game leaves no trace in the profile."""

    menu = False

    def __init__(
        self,
        app: App,
        game: Game,
        mods: Sequence[Path] = (),
        *,
        won: Callable[[Game], object] | None = None,
        playlist: Sequence[Path] = (),
        testing: bool = False,
    ) -> None:
        super().__init__(app)
        self.mods, self.won, self.playlist, self.testing = mods, won, list(playlist), testing
        self.hovered: Position | None = None
        self._down: set[int] = set()
        self._held_for = self._paused = 0.0
        self._tooltip = False
        self._begin(game)

    def _begin(self, game: Game) -> None:
        self.game, board = game, game.session.world
        self.records = Records(None if self.testing else self.app.profile, game.level, game.catalogue)
        self.best = self.records.best
        game.session.events()
        self.animation = Animation(board, self._sound)
        self.view = MapView(self.app, self.animation.scene)
        self.has_goals = any(stock.Goal in ground for ground in board.grounds.values())
        self.shown_outcome, self.watched = board.outcome, False
        self.script: deque[Step] = deque()
        self._queued: deque[Step] = deque()
        self._placed = False
        self.ui.refresh()

    def _switch_to(self, game: Game) -> None:
        self.on_close()
        self._begin(game)

    @property
    def title(self) -> str:
        name, path = title_of(self.game.level, self.game.path), self.game.path
        return f"{self.playlist.index(path) + 1}. {name}" if path in self.playlist else name

    @property
    def following(self) -> Path | None:
        path = self.game.path
        return (
            next(iter(self.playlist[self.playlist.index(path) + 1 :]), None)
            if path in self.playlist
            else None
        )

    @property
    def commands(self) -> list[Command]:
        settings, solution = self.app.settings, self.game.level.solution
        may_watch = solution and (settings.solutions or self.testing or self.best is not None)
        leave = "Go back to the editor" if self.testing else "Save the position and go back"
        return [
            Command(key.SPACE, "Space", "Wait", partial(self.move, Step.WAIT), "Let one turn pass"),
            Command(key.Z, "Z", "Undo", self.undo, "Take back a move, even a fatal one"),
            Command(key.Y, "Y", "Redo", self.redo, "Play again the move that was undone"),
            Command(key.R, "R", "Restart", self.restart, "Go back to the start. Redo still has your moves"),
            Command(key.Q, "Q", "Quick-save", self.quick_save, "Keep this position: one for each level"),
            Command(key.E, "E", "Quick-load", self.quick_load, "Return to this level's quick-save"),
            Command(key.V, "V", "Save", self.save_as, "Save the game to a file"),
            Command(key.L, "L", "Load", self.load, "Open a saved game or a level"),
            Command(
                key.T,
                "T",
                "Tileset",
                partial(next_tileset, self.app),
                f"Change from {self.view.tileset.title}",
            ),
            Command(
                key.S,
                "S",
                "Sound" if settings.elarel_sound else "Muted",
                self.toggle_sound,
                "Sound on or off",
            ),
            *(
                [Command(key.H, "H", "Solution", self.watch, "Watch the stored solution")]
                if may_watch
                else []
            ),
            Command(key.ESCAPE, "Esc", "Editor" if self.testing else "Menu", self.back, leave),
        ]

    def build(self, ui: UI) -> None:
        self.view.room = build_hud(ui, self)
        if not self._placed:
            self._placed = True
            self.view.look_at(*self.animation.focus)
        if self._tooltip and self.hovered:
            self.view.add_tooltip(ui, self.hovered)

    # Play.

    def move(self, step: Step) -> None:
        self._queued.append(step)
        self._resolve()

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
        # A game that could not be replayed from its start is no solution.
        if game.session.outcome is Outcome.WON and not self.watched and game.earlier is None:
            self.records.note_win(game.moves)
            self.best = self.records.best
            if self.won:
                self.won(game)

    def _jumped(self, sound: str) -> None:
        self._queued.clear()
        self.script.clear()
        self.game.session.events()
        self.animation.jump(self.game.session.world)
        self.shown_outcome = self.game.session.outcome
        self._sound(sound)
        self.ui.refresh()

    def undo(self) -> None:
        if self.game.session.undo():
            self._jumped("undo")

    def redo(self) -> None:
        if self.game.session.undone and not self.game.session.resolving:
            self.move(self.game.session.undone[0])

    def restart(self) -> None:
        game = self.game
        if self.watched or game.earlier is not None:
            self._switch_to(Game(game.level, game.catalogue, game.path))
        else:
            game.session.restart()
        self._jumped("restart")

    def watch(self) -> None:
        self.save_work()
        game = self.game
        self._switch_to(Game(game.level, game.catalogue, game.path))
        self.watched, self.script = True, deque(game.level.solution or ())

    def go_on(self) -> None:
        if path := self.following:
            self._switch_to(resumed(self.app.profile, *read_map(path, self.mods), path))
        else:
            self.back()

    # Saving.

    def quick_save(self) -> None:
        self._finish_turn()
        if self.watched:
            self.app.toast("The solution is not yours to save. Restart first.")
            return
        self.records.store(QUICK, self.game)
        self._sound("save")
        self.app.toast("Quick-saved. Press E to come back here.")

    def quick_load(self) -> None:
        if (saved := self.records.load(QUICK)) is None:
            self.app.toast("This level has no quick-save yet. Press Q to make one.")
            return
        saved.level, saved.path = self.game.level, self.game.path
        self._switch_to(saved)
        self._sound("open")

    def save_as(self) -> None:
        self._finish_turn()

        def save(path: Path) -> None:
            write_saved(path, self.game)
            self.app.toast("The game is saved.")

        name = re.sub(r"\W+", "-", title_of(self.game.level, self.game.path)).strip("-").lower() or "game"
        places = {"Saves": saves_folder()}
        self.app.push(
            FileDialog(self.app, "Save the game", saves_folder(), [ENDING], save, name=name, places=places)
        )

    def load(self) -> None:
        def open_file(path: Path) -> None:
            game = Game(*read_map(path, self.mods), path) if is_map(path) else read_saved(path, self.mods)
            self.save_work()
            self._switch_to(game)
            if game.earlier is not None:
                self.app.toast("Its moves now lead elsewhere, so the position is restored without them.")

        title, places = "Open a saved game or a level", {"Saves": saves_folder(), **map_places()}
        self.app.push(
            FileDialog(
                self.app, title, saves_folder(), [ENDING, ".txt"], open_file, places=places, also=is_map
            )
        )

    def _finish_turn(self) -> None:
        while self.game.session.resolving or self._queued:
            self._resolve()

    def save_work(self) -> None:
        self._finish_turn()
        if self.testing or self.watched:
            return
        if self.game.moves and self.game.session.outcome is not Outcome.WON:
            self.records.store(POSITION, self.game)
        else:
            self.records.forget(POSITION)

    def back(self) -> None:
        # If the disk refuses, that is said; it must not keep the player from leaving.
        try:
            self.save_work()
        finally:
            self._sound("back")
            self.close()

    def on_close(self) -> None:
        self.view.close()
        self.game.close()

    # Sound and picture.

    def silent(self) -> bool:
        return not self.app.settings.elarel_sound

    def _sound(self, name: str) -> None:
        if self.app.settings.elarel_sound:
            self.app.play_sound(name)

    def toggle_sound(self) -> None:
        self.app.change(elarel_sound=not self.app.settings.elarel_sound)
        self._sound("toggle")

    def update(self, seconds: float) -> None:
        app, animation, session = self.app, self.animation, self.game.session
        self._repeat_keys(seconds)
        self._paused = 0 if animation.busy else self._paused + seconds
        if self.script and self._paused >= SCRIPT_PAUSE:
            self._queued.append(self.script.popleft())
        self._resolve()
        was_moving = animation.busy or bool(animation.sparks)
        animation.calm = app.settings.reduced_motion
        animation.update(seconds * app.settings.animation_speed, flicker=app.idle < DOZE_AFTER)
        if self.view.follow(animation.focus, min(1, seconds * 9)) or was_moving:
            app.redraw()
        outcome = Outcome.PLAYING if animation.busy else session.outcome
        tooltip = self.hovered is not None and app.idle >= TOOLTIP_AFTER and not app.using_keys
        if (outcome, tooltip) != (self.shown_outcome, self._tooltip):
            self.shown_outcome, self._tooltip = outcome, tooltip
            self.ui.refresh()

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
            wired = (actor.traits.get(stock.Wired) for actor in scene.at(self.hovered))
            if groups := {group for each in wired if each for group in each.groups}:
                effects += scene.wire_cards(groups)
        self.view.draw(effects)

    # Input.

    def on_key(self, symbol: int, modifiers: int) -> bool:
        if self.script and symbol not in (key.T, key.S, key.ESCAPE):
            self.script.clear()
            self.ui.refresh()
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
            if (command := next((each for each in self.commands if each.symbol == symbol), None)) is None:
                return False
            command.run()
        return True

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._down.discard(symbol)

    def on_show(self) -> None:
        self._down.clear()

    def on_pad(self, button: str) -> bool:
        ended = self.shown_outcome is not Outcome.PLAYING
        symbols = {"a": key.ENTER if ended else key.SPACE, "x": key.Z, "y": key.Y, "leftshoulder": key.R}
        self._down.clear()
        return button in symbols and self.on_key(symbols[button], 0)

    def on_mouse_motion(self, x: float, y: float) -> None:
        self.hovered = self.view.cell_at(x, y)

    def on_mouse_leave(self) -> None:
        self.hovered = None

    def on_mouse_scroll(self, x: float, y: float, notches: float) -> None:
        self.view.zoom_by(1 if notches > 0 else -1)
