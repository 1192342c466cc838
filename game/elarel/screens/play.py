"""elarel's part of the play screen."""

from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from arcade import MOUSE_BUTTON_LEFT, key

from components.core.catalogue import Catalogue
from components.core.common import Outcome
from components.core.faults import Fault
from components.core.geometry import Direction, Position
from components.core.soundscape import Soundscape
from components.elarel import pieces
from components.elarel.level import Map
from components.elarel.moves import MapMove
from game.elarel.chapters import shipped_chapters
from game.elarel.files.map_files import read_map, title_of
from game.elarel.files.saves import MapRun
from game.elarel.positions import MapPositionStore
from game.elarel.progress import note_visit
from game.elarel.records import Records
from game.elarel.screens.controls import TOOLTIP_AFTER, next_tileset
from game.elarel.screens.hinting import MapHinting
from game.elarel.screens.hud import GOAL, build_hud, help_sections, tools
from game.elarel.screens.own_moves import press_own_key
from game.elarel.screens.piece_guide import PieceGuide
from game.elarel.screens.saving import Saving
from game.elarel.screens.victory import win_report
from game.elarel.screens.view import MapView
from game.kit.playback import Pace
from game.kit.positions import Attempt
from game.storage.level_files import notes_file
from game.ui.play.buttons import PlayTool
from game.ui.play.help_sheet import Sections
from game.ui.play.mode import Commands, PlayMode
from game.ui.play.screen import PlayScreen
from game.ui.play.variables import add_variables
from game.ui.widgets import UI
from systems.core.session import Session
from systems.elarel.input.bindings import BINDINGS
from systems.elarel.input.walking import STEP_TOWARDS, Walk
from systems.elarel.rendering.animation import MapAnimation
from systems.elarel.rendering.art.pen import WHITE
from systems.elarel.rendering.art.rocks import DEFAULT_ROCK
from systems.elarel.rendering.art.tilesets import Art
from systems.elarel.rendering.sprites import EFFECTS, Sprite
from systems.elarel.rules import ElarelSession
from systems.input.bindings import WAYS

EASILY_FOUND = 38  # UI units to a cell, beneath which the miner is ringed at the start
DOZE_AFTER = 30  # seconds
LINGERS = 0.7  # seconds for which the view stays drawn back after a chain reaction
# Any other key takes over from a replay.
_BESIDE_A_REPLAY = ("tileset", "overview", "pieces", "sound", "go_back", "options", "keys", "trace")
_WITH_CTRL = (*WAYS, "move", "undo", "redo", "zoom_in", "zoom_out")


class ElarelPlay(PlayMode[Map, MapMove]):
    """The play mode of elarel: a map of sprites, steps and walks, and the original game's saves."""

    bindings = BINDINGS
    pace = Pace(runs_ahead=True, replay_pause=0.12, celebration=0.5)
    goal = GOAL
    after_a_win = ("restart", "undo", "go_back")

    def __init__(self, screen: PlayScreen[Map, MapMove]) -> None:
        super().__init__(screen)
        self.hovered: Position | None = None
        self.saving = Saving(self)
        self._tooltip = self._moving = False
        self.overview = False
        self._hinting: MapHinting | None = None
        self._still_for = 0.0

    # The level and its sessions.

    def on_level(self) -> None:
        screen = self.screen
        self._drop_hinting()
        # Stars and saves go by the level as its file has it, whatever better solution is found meanwhile.
        self._as_filed = screen.level
        self.records = Records(None if screen.testing else self.app.profile, screen.level, screen.catalogue)
        self.best = self.records.best
        self.chapter = shipped_chapters().chapter_of(screen.path)
        self.look = self.chapter.look if self.chapter else DEFAULT_ROCK
        screen.subtitle = self.chapter.name if self.chapter else ""
        if self.chapter and screen.path and self.records.profile:
            note_visit(self.records.profile, screen.path)

    def soundscape(self) -> Soundscape:
        return Soundscape(f"elarel-{self.look}", f"elarel-{self.look}")

    def position_store(self) -> MapPositionStore:
        return MapPositionStore(self.records, lambda: self.run)

    def new_session(self, start: Any) -> ElarelSession:
        self.run = MapRun(self._as_filed, self.screen.catalogue, self.screen.path, start)
        return self.run.session

    def unseen_session(self, start: Any, catalogue: Catalogue) -> Session[MapMove]:
        return MapRun(self.screen.level, catalogue, origin=start).session

    def animate(self, session: Session[MapMove]) -> MapAnimation:
        session.events()
        self.animation = MapAnimation(self.run.session.world, self.sound)
        return self.animation

    def on_session(self) -> None:
        board = self.run.session.world
        self.view = MapView(self.app, self.animation.scene, look=self.look)
        self.has_goals = any(pieces.Goal in ground for ground in board.grounds.values())
        self.has_shifts = any(pieces.GravityShift in traits for traits in board.traits.values())
        self._walk: Walk | None = None
        self._placed = self.overview = False
        self.hinting.clear()
        self._show_death_again()
        self.saving.enter()
        self.screen.ui.refresh()

    def _show_death_again(self) -> None:
        """A position that was left dead is opened with its last turn, which tells the cause."""
        session = self.run.session
        if session.outcome is Outcome.LOST and session.undo():
            session.events()
            self.animation.sync()
            session.redo()
            session.settle()
            self.animation.show(session.events())

    def files(self, path: Path) -> list[Path]:
        return [path, notes_file(path)]

    def close(self) -> None:
        self.view.close()
        self._drop_hinting()

    @property
    def hinting(self) -> MapHinting:
        self._hinting = self._hinting or MapHinting(self)
        return self._hinting

    @property
    def hint_tip(self) -> str:
        if self.controller.hinted:
            return "Hint: the next few moves"
        return "Hint. A nudge and a verdict are free; once it shows moves, the best star is Silver"

    def _drop_hinting(self) -> None:
        if self._hinting:
            self._hinting.close()
        self._hinting = None

    @property
    def title(self) -> str:
        path, playlist = self.screen.path, self.screen.playlist
        name = title_of(self.screen.level, path)
        return f"{playlist.index(path) + 1}. {name}" if path in playlist else name

    @property
    def following(self) -> Path | None:
        """The next level that can be played."""
        path, playlist = self.screen.path, self.screen.playlist
        for later in playlist[playlist.index(path) + 1 :] if path in playlist else ():
            with suppress(Fault):
                read_map(later, self.screen.mods)
                return later
        return None

    @property
    def counts(self) -> bool:
        """A game that was watched, or could not be replayed from its start, is no solution."""
        return not self.controller.watched and self.run.origin is None

    @property
    def shown_outcome(self) -> Outcome:
        return Outcome.PLAYING if self.animation.busy else self.run.session.outcome

    # What happens in play.

    @property
    def hurried(self) -> bool:
        return self._walk is not None

    @property
    def offers_solution(self) -> bool:
        allowed = self.app.settings.solutions or self.screen.testing or self.best is not None
        return bool(self.screen.solution) and allowed

    def before_new_attempt(self) -> None:
        self.saving.make_way()

    def before_storing(self) -> None:
        self.saving.store_lines()

    def save_work(self) -> None:
        self.saving.leave()

    def on_win(self, attempt: Attempt[MapMove]) -> bool:
        if self.counts:
            self.records.note_win(attempt.actions, attempt.hinted)
            self.best = self.records.best
        return self.counts

    def celebrate(self) -> None:
        """The winning turn's animation has done that."""

    @property
    def celebrating(self) -> bool:
        return bool(self.animation.particles)

    def show_result(self) -> None:
        self.hovered = None
        # A cave that was whole stays so, in the little room above the panel.
        self.view.always_whole = not self.view.scrolls
        self.screen.show_win(win_report(self))

    # Frames.

    def build(self, ui: UI) -> None:
        room = self.screen.board_room(build_hud(ui, self))
        self.view.room = add_variables(ui, self.controller.session, room)
        if not self._placed:
            self._placed = True
            self.view.look_at(*self.animation.focus)
        if self._tooltip and self.hovered:
            self.view.add_tooltip(ui, self.hovered)

    def tools(self) -> list[PlayTool]:
        return tools(self)

    def help_sections(self) -> Sections:
        return help_sections(self)

    def on_show(self) -> None:
        self._walk = None

    def update(self, seconds: float) -> None:
        app, animation = self.app, self.animation
        if self._walk and not self.controller.playback.rolling:
            self._walk_on(self._walk)
        self.hinting.update()
        animation.flickers = app.idle < DOZE_AFTER
        was_moving, self._moving = self._moving, animation.lively
        if self._move_view(seconds):
            self.screen.ui.repaint()
        elif was_moving or self._moving:
            app.redraw()
        # After a click, a tooltip would cover what the click has set going.
        pointing = self.hovered is not None and not (app.using_keys or app.window.clicked)
        self._tooltip = pointing and app.idle >= TOOLTIP_AFTER

    def _move_view(self, seconds: float) -> bool:
        animation, scene, calm = self.animation, self.animation.scene, self.app.settings.reduced_motion
        self._still_for = 0 if animation.busy else self._still_for + seconds
        wanted: Collection[Position] = ()
        if self.overview:
            wanted = Position(0, 0), Position(scene.width - 1, scene.height - 1)
        elif animation.death or (self._still_for < LINGERS and not calm):
            wanted = animation.stirred
        return self.view.take_in(animation.focus, wanted, 1 if calm else min(1, seconds * 8))

    def shown(self) -> object:
        return self.shown_outcome, self._tooltip, self.hinting.text, self.view.scrolls and self.animation.busy

    def wants_frame(self) -> bool:
        return bool(self.animation.scene.changed) or self.view.stretched

    def draw(self) -> None:
        scene, effects = self.animation.scene, self.animation.effect_sprites()
        if self.hovered and not self.app.using_keys:
            wired = (actor.traits.get(pieces.Wired) for actor in scene.at(self.hovered))
            if groups := {group for each in wired if each for group in each.groups}:
                effects += scene.wire_sprites(groups)
            effects.append(Sprite(Art("frame"), *self.hovered, EFFECTS, opacity=0.6))
        if self.overview or (self.view.side < EASILY_FOUND and self.controller.at_start):
            effects += self._locator()
        self.view.draw([*effects, *self.hinting.sprites()], self.animation.jolt)

    def _locator(self) -> list[Sprite]:
        """A ring round the miner, of one size on the screen however small he is."""
        size = max(1.5, 44 / self.view.side)
        rings = ((size * 1.06, (16, 10, 18)), (size, WHITE))
        return [
            Sprite(Art("ring"), *self.animation.focus, EFFECTS, each, each, tint=tint) for each, tint in rings
        ]

    def silent(self) -> bool:
        return not self.app.settings.elarel_sound

    def sound(self, name: str, volume: float = 1, pitch: float = 1) -> None:
        if not self.silent():
            super().sound(name, volume, pitch)

    # Commands.

    def commands(self) -> Commands:
        controller, saving = self.controller, self.saving
        return {
            "wait": partial(self.move, MapMove.WAIT),
            "move": self.confirm,
            "hint": self.hinting.press,
            "undo": partial(self._by_hand, controller.undo),
            "redo": partial(self._by_hand, controller.redo),
            "restart": partial(self._by_hand, controller.restart),
            "zoom_in": partial(self.view.zoom_by, 1),
            "zoom_out": partial(self.view.zoom_by, -1),
            "quick_save": saving.quick_save,
            "quick_load": saving.quick_load,
            "save": saving.save_as,
            "load": saving.load,
            "go_back": saving.go_back,
            "go_on": self.go_on,
            "overview": lambda: setattr(self, "overview", not self.overview),
            "pieces": lambda: self.screen.open_over(PieceGuide(self.view)),
            "tileset": partial(next_tileset, self.app),
            "sound": self._toggle_sound,
        }

    def go(self, direction: Direction) -> None:
        self.move(STEP_TOWARDS[direction])

    def move(self, step: MapMove) -> None:
        self._by_hand(partial(self.screen.play, step))

    def confirm(self) -> None:
        if self.shown_outcome is not Outcome.PLAYING:
            self.screen.command("go_on" if self.shown_outcome is Outcome.WON else "undo")

    def go_on(self) -> None:
        if path := self.following:
            self.screen.enter(*read_map(path, self.screen.mods), path)
        else:
            self.screen.back()

    def finish_turn(self) -> None:
        self._walk = None
        self.controller.playback.finish()

    def _by_hand(self, then: Callable[[], object] = lambda: None) -> None:
        """First stop whatever is making moves for the player: a walk, or the stored solution."""
        self._walk = None
        self.controller.take_over()
        then()

    def _walk_on(self, walk: Walk) -> None:
        step = walk.next_step()
        self._walk = walk if step else None
        if step:
            self.controller.play(step)
        elif walk.deadly:
            self.sound("refuse")
            self.screen.say("Stopped: the next step would kill you.")

    def _toggle_sound(self) -> None:
        self.app.change(elarel_sound=not self.app.settings.elarel_sound)
        self.sound("toggle")

    # Input.

    def intercept(self, command: str, symbol: int | None, modifiers: int) -> bool:
        self._walk = None
        if self.controller.playback.script and command not in _BESIDE_A_REPLAY and symbol != key.ESCAPE:
            self.controller.take_over()
            return True
        if not modifiers & (key.MOD_CTRL | key.MOD_COMMAND) and press_own_key(self, command, symbol):
            return True
        if command == "move" and symbol is None and self.shown_outcome is Outcome.PLAYING:
            self.move(MapMove.WAIT)
            return True
        return bool(command and modifiers & (key.MOD_CTRL | key.MOD_COMMAND)) and command not in _WITH_CTRL

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        watching, cell = bool(self.controller.playback.script), self.view.cell_at(x, y)
        self._by_hand()
        if cell is not None and button == MOUSE_BUTTON_LEFT and not watching:
            self.finish_turn()
            self._walk_on(Walk(self.run.session, cell))

    def on_mouse_motion(self, x: float, y: float) -> None:
        self.hovered = self.view.cell_at(x, y)

    def on_mouse_leave(self) -> None:
        self.hovered = None

    def on_mouse_scroll(self, x: float, y: float, notches: float) -> None:
        self.view.zoom_by(1 if notches > 0 else -1)
