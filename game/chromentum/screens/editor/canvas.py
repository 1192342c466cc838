"""The board in the editor: what the pointer does to it, and the marks drawn over it."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain, pairwise
from typing import TYPE_CHECKING

from arcade import MOUSE_BUTTON_LEFT, MOUSE_BUTTON_RIGHT, key

from components.chromentum.level import Level
from components.core.camera import Camera
from components.core.geometry import Position
from game.chromentum.editor.analyser import SurveyKind
from game.chromentum.editor.areas import Area, tiles_towards
from game.chromentum.editor.ramps import loose_ramps
from game.chromentum.editor.suggesting.suggestions import Suggestion
from game.chromentum.screens.editor.suggestion_pictures import change_marks
from game.chromentum.screens.editor.tools import Tool, hint, press_hint
from game.chromentum.stage import stage_of
from game.kit.themes import find_theme
from game.ui.editor.frame import CTRL
from game.ui.widgets import UI, Box, Drawing, Label, Painter, Panel, style
from systems.chromentum.rendering.board_view import BoardView, Effects
from systems.chromentum.rendering.marks import Mark, PathMark, TileMark
from systems.rendering.projection import orbited, panned, zoomed

if TYPE_CHECKING:
    from game.chromentum.screens.editor.screen import ChromentumEditor

WORKING_CAMERA = Camera(pitch=60)
ALT = key.MOD_ALT | key.MOD_OPTION
CTRL_KEYS = {key.LCTRL, key.RCTRL, key.LCOMMAND, key.RCOMMAND}
ALT_KEYS = {key.LALT, key.RALT, key.LOPTION, key.ROPTION}
VIOLET = (214, 150, 255, 255)
SURVEY_COLOURS = {
    SurveyKind.SPARE: (255, 110, 220, 255),
    SurveyKind.HEATS: (255, 150, 60, 255),
    SurveyKind.REACH: style.GREEN,
}
LOCKED = (28, 40, 96)
BETWEEN = "  ·  "
LEGIBLE_TILE = 24  # units; on smaller tiles, elevations are not written


def _area_marks(area: Area, pivot: Position, colour: style.Color) -> Iterator[Mark]:
    for at in area:
        yield TileMark(at, colour[:3], "fill", 0.3)
        if at.x in (area.left, area.right) or at.y in (area.top, area.bottom):
            yield TileMark(at, colour[:3], opacity=0.9)
    yield TileMark(pivot, colour[:3], "diamond")


class Canvas:
    """The board in the editor. It has UIs of its own, so that the pointer never rebuilds the panels."""

    def __init__(self, editor: ChromentumEditor) -> None:
        self.editor, self.app = editor, editor.app
        self.view = BoardView(self.app.ctx, find_theme(None), grid=True)
        self.view.camera = WORKING_CAMERA
        self._readout = UI(self.app, self._build_readout, menu=False)
        self._badges = UI(self.app, self._build_badges, menu=False)
        self.tool = Tool.PAINT
        self.device = "keys" if self.app.using_keys else "mouse"  # or "pad": whichever pointed last
        self.keep = False  # stands in for Ctrl
        self.shows_elevations = True
        self.hover: Position | None = None
        self.box = Box(0, 0, 1, 1)
        self.loose: dict[Position, str] = {}
        self._links: dict[str, list[Position]] = {}
        self._level: Level | None = None
        self._previewed: Suggestion | None = None
        self._drag: Callable[[float, float, int], object] | None = None
        self._first: Position | None = None  # of two tiles to link
        self._marked: object = None
        self._badged: object = None
        self._marks: list[Mark] = []

    def place(self, box: Box) -> None:
        """The part of the window that the panels leave."""
        self.box, scale = box, self.app.points_per_unit
        inner = Box(box.x + 6, box.y + 24, box.w - 12, box.h - 58)
        frame = (*self.app.to_points(inner.x, inner.bottom), inner.w * scale, inner.h * scale)
        self.view.layout(self.app.window.get_size(), frame)

    def use(self, tool: Tool) -> None:
        """Choosing a tool again goes back to painting."""
        self.tool, self._first = Tool.PAINT if tool is self.tool else tool, None

    @property
    def dragging(self) -> bool:
        return self._drag is not None

    def follow(self) -> None:
        """Show the present level, or what the suggestion that is pointed at would make of it."""
        level_editor, before = self.editor.level_editor, self._level
        level, previewed = level_editor.level, self.editor.suggestions.previewed
        if level is before and previewed is self._previewed:
            return
        self._level, self._previewed = level, previewed
        level = previewed.applied(level) if previewed else level
        if before is None or (level.theme, level.mods, level.carried) != (
            before.theme,
            before.mods,
            before.carried,
        ):
            self.view.theme = find_theme(level.theme, level_editor.catalogue)
        self.view.stage = stage_of(level, level_editor.catalogue)
        self.view.show_level(level, level_editor.catalogue)
        self.loose = loose_ramps(level, level_editor.catalogue)
        self._links = defaultdict(list)
        for y, row in enumerate(level.rows):
            for x, label in [(x, cell.link) for x, cell in enumerate(row) if cell.link]:
                self._links[label].append(Position(x, y))
        self.hover, self._first = (at if at and at in level else None for at in (self.hover, self._first))

    def mode(self, modifiers: int = 0) -> Tool:
        """The tool, or what a held key turns it into."""
        held, area = self.app.window.held, self.editor.level_editor.area
        if modifiers & key.MOD_SHIFT:
            return Tool.SELECT
        if area and (modifiers & ALT or held & ALT_KEYS):
            return Tool.COPY_ROTATE
        if area and (modifiers & CTRL or held & CTRL_KEYS):
            return Tool.COPY
        return Tool.PAINT if self.tool in (Tool.COPY, Tool.COPY_ROTATE) and not area else self.tool

    def keeping(self, modifiers: int = 0) -> bool:
        return self.keep or bool(modifiers & CTRL or self.app.window.held & CTRL_KEYS)

    # The pointer.

    def point(self, x: float, y: float) -> Position | None:
        self.follow()
        self.hover, self.device = self.view.pick(x, y), "mouse"
        return self.hover

    def press(self, x: float, y: float, button: int, modifiers: int) -> None:
        self.click(self.point(x, y), button, modifiers)

    def click(self, at: Position | None, button: int, modifiers: int) -> None:
        editor, level_editor, mode = self.editor, self.editor.level_editor, self.mode(modifiers)
        self._drag = None
        if button == MOUSE_BUTTON_RIGHT or (button == MOUSE_BUTTON_LEFT and mode is Tool.PICK):
            level_editor.area, self.tool = None, Tool.PAINT
            if at:
                level_editor.pick_up(at)
                self.app.play_sound("toggle")
        elif button != MOUSE_BUTTON_LEFT or mode is Tool.PAN:
            self._drag = (
                self._pan if modifiers & key.MOD_SHIFT or button == MOUSE_BUTTON_LEFT else self._orbit
            )
        elif mode is Tool.SELECT:
            self._start_selecting(at)
        elif at is None:
            return
        elif mode in (Tool.COPY, Tool.COPY_ROTATE):
            editor.attempt(level_editor.copy, at, mode is Tool.COPY_ROTATE)
            self.tool = Tool.PAINT
        elif mode is Tool.INSPECT:
            editor.inspect(at)
        elif mode is Tool.LINK:
            if self._first:
                editor.attempt(level_editor.link, self._first, at)
            self._first = None if self._first else at
        elif mode is Tool.LOCK:
            self._start_locking(at)
        else:
            self._start_painting(at, self.keeping(modifiers))

    def _start_locking(self, at: Position) -> None:
        locks, last = self.editor.level_editor.locks, [at]
        locking = at not in locks.tiles

        def extend(dx: float = 0, dy: float = 0, modifiers: int = 0) -> None:
            start, last[0] = last[0], self.hover or last[0]
            self.editor.attempt(locks.set, [start, *tiles_towards(start, last[0])], locking)

        extend()
        self._drag = extend

    def _start_painting(self, at: Position, ctrl: bool) -> None:
        level_editor, last = self.editor.level_editor, [at]

        def extend(dx: float, dy: float, modifiers: int) -> None:
            if self.hover:
                start, last[0] = last[0], self.hover
                self.editor.attempt(level_editor.drag, start, self.hover, ctrl)

        self.editor.attempt(level_editor.paint, at, ctrl)
        self._drag = extend

    def _start_selecting(self, at: Position | None) -> None:
        """A drag may begin off the board, and then counts from the first tile that it meets."""
        corners = [at] if at else []

        def extend(dx: float = 0, dy: float = 0, modifiers: int = 0) -> None:
            corners[1:] = [self.hover] if self.hover else corners[1:]
            self.editor.level_editor.area = Area.between(corners[0], corners[-1]) if corners else None

        extend()
        self._drag = extend

    def _orbit(self, dx: float, dy: float, modifiers: int) -> None:
        self.orbit(dx * 0.35, -dy * 0.35)

    def _pan(self, dx: float, dy: float, modifiers: int) -> None:
        level = self.editor.level_editor.level
        tiles = max(level.width, level.height) / (
            self.box.h * self.app.points_per_unit * self.view.camera.zoom
        )
        self.pan(-dx * tiles, -dy * tiles)

    def drag(self, x: float, y: float, dx: float, dy: float, modifiers: int) -> None:
        self.point(x, y)
        self.extend(dx, dy, modifiers)

    def extend(self, dx: float, dy: float, modifiers: int) -> None:
        """Carry the stroke on to the tile now pointed at."""
        if self._drag:
            self._drag(dx, dy, modifiers)

    def release(self) -> None:
        self._drag = None
        self.editor.level_editor.history.end_stroke()

    def scroll(self, x: float, y: float, notches: float) -> None:
        # The tile last pointed at, so that one that rises past the pointer goes on rising.
        level_editor, at = self.editor.level_editor, self.hover or self.point(x, y)
        if self.app.window.held & CTRL_KEYS or not (at or level_editor.area):
            self.zoom(1.15**notches)
            return
        self.editor.attempt(level_editor.lift, int(notches), at)

    # The working camera, which is not the level's.

    def orbit(self, yaw: float, pitch: float) -> None:
        self.view.camera = orbited(self.view.camera, yaw, pitch)

    def zoom(self, factor: float) -> None:
        self.view.camera = zoomed(self.view.camera, factor)

    def pan(self, right: float, up: float) -> None:
        level = self.editor.level_editor.level
        self.view.camera = panned(self.view.camera, right, up, max(level.width, level.height) / 2)

    def next_pitch(self) -> None:
        camera = self.view.camera
        self.view.camera = replace(
            camera, pitch=90 if 45 < camera.pitch < 80 else 35 if camera.pitch >= 80 else 60
        )

    def reset_view(self) -> None:
        self.view.camera = WORKING_CAMERA

    # Drawing.

    def draw(self) -> None:
        self.follow()
        view, level_editor = self.view, self.editor.level_editor
        window = self.box, self.app.pixels_per_unit
        words = level_editor.brush.piece, self.device
        marked = (
            level_editor.level,
            self.hover,
            level_editor.area,
            self.mode(),
            self._first,
            self.editor.solver.survey,
            level_editor.locks.tiles,
            self._previewed,
        )
        if (marked, words, window) != self._marked:
            self._marked, self._marks = (marked, words, window), list(self._find_marks())
            self._readout.refresh()
        start = [level_editor.level.selected] if level_editor.level.selected else []
        locked = level_editor.locks.on(level_editor.level)
        tops = [view.squares[at].top for at in chain(self.loose, *self._links.values(), start, locked)]
        badged = self.loose, self._links, start, locked, tops, self._elevations(), view.projection, window
        if badged != self._badged:
            self._badged = badged
            self._badges.refresh()
        view.effects = Effects.of(self.app.settings)
        view.draw(0, self._marks)
        self._badges.draw()
        self._readout.draw()

    def _elevations(self) -> list[tuple[Position, int, float]]:
        """Each raised tile, with the height at which its number goes."""
        view = self.view
        if (
            not self.shows_elevations
            or view.projection.tile_span[0] < LEGIBLE_TILE * self.app.points_per_unit
        ):
            return []
        return [(at, round(each.elevation), each.top) for at, each in view.squares.items() if each.elevation]

    def _find_marks(self) -> Iterator[Mark]:
        area, mode, analyser = self.editor.level_editor.area, self.mode(), self.editor.solver
        for at in self.editor.level_editor.locks.tiles:
            yield TileMark(at, LOCKED, "fill", 0.6)
        if self._previewed:
            yield from change_marks(self._previewed)
            return
        if request := analyser.request:
            for look, opacity in (("fill", 0.45), ("outline", 1)):
                colour = SURVEY_COLOURS[request][:3]
                yield from (TileMark(at, colour, look, opacity) for at, _ in analyser.survey.notes)
        for at in self.loose:
            yield TileMark(at, style.RED[:3])
        for tiles in self._links.values():
            yield from (PathMark(pair, VIOLET[:3], "none", 0.6) for pair in pairwise(tiles))
        if area:
            yield from _area_marks(area, area.pivot, style.GOLD)
        if area and self.hover and mode in (Tool.COPY, Tool.COPY_ROTATE):
            landing = area.landing(self.hover, mode is Tool.COPY_ROTATE)
            yield from _area_marks(landing, self.hover, style.GREEN)
        elif self.hover:
            yield TileMark(self.hover)
        if self._first:
            yield TileMark(self._first, VIOLET[:3], "fill")

    def readout(self) -> str:
        level_editor, at = self.editor.level_editor, self.hover
        size = " Area {} × {}.".format(*level_editor.area.size) if level_editor.area else ""
        if self._previewed:
            return self._previewed.words
        if at is None:
            return hint(self.mode(), level_editor, self.device) + size
        cell = level_editor.level[at]
        names = ", ".join(level_editor.catalogue.pieces[each.piece].title for each in cell.placements)
        notes = [note for place, note in self.editor.solver.survey.notes if place == at]
        notes += [f"link {cell.link}"] * bool(cell.link) + ["selected at the start"] * (
            at == level_editor.level.selected
        )
        notes += ["locked"] * (at in level_editor.locks.tiles)
        notes += [self.loose[at]] if at in self.loose else []
        notes += [] if self.device == "mouse" else [press_hint(self.mode(), level_editor, self.device)]
        return BETWEEN.join((at.name, names, f"elevation {cell.elevation}", *notes))

    def _build_badges(self, ui: UI) -> None:
        ui.add(Drawing(ui.bounds, self._paint_badges))

    def _build_readout(self, ui: UI) -> None:
        text, colour = self.readout(), style.TEXT if self.hover or self._previewed else style.MUTED
        # Part by part, since the parts recur from tile to tile and their lettering is kept.
        parts = re.split(f"({BETWEEN})", text)
        widths = [ui.text_width(part, 13) + 1 for part in parts]
        width = min(self.box.w - 20, sum(widths))
        height = 13 * style.LINE_SPACING if width == sum(widths) else ui.text_height(text, width, 13)
        box = self.box.place(width + 20, height + 8, "bottom")
        ui.add(Panel(box, radius=12, well=True, edge=style.CLEAR))
        if width < sum(widths):
            ui.add(Label(box.inset(10, 4), text, 13, colour, wrap=True))
            return
        for part, place in zip(parts, box.inset(10, 4).columns(widths, 0), strict=True):
            ui.add(Label(place, part, 13, colour))

    def _paint_badges(self, painter: Painter, _: Box) -> None:
        def over(at: Position, above: float, side: float) -> Box:
            return Box.around(*self.app.to_units(*self.view.locate(at, above)), side, side)

        for at, elevation, top in self._elevations():
            x, y = self.app.to_units(*self.view.projection.locate((at.x + 0.32, at.y + 0.3, top)))
            if self.box.contains(x, y):
                painter.disc(x, y, 6.5, (10, 13, 32, 150))
                painter.text(Box.around(x, y, 14, 14), str(elevation), 10, bold=True, align="center")
        radius = min(10, max(5, round(self.view.projection.tile_span[0] / self.app.points_per_unit / 3)))
        for at in self.editor.level_editor.locks.on(self.editor.level_editor.level):
            corner = at.x - 0.28, at.y + 0.28, self.view.squares[at].top
            x, y = self.app.to_units(*self.view.projection.locate(corner))
            if self.box.contains(x, y):
                painter.disc(x, y, radius * 0.75, (*LOCKED, 235))
                painter.icon(Box.around(x, y, radius, radius), "lock")
        for at in self.loose:
            box = over(at, 0.1, radius * 1.3)
            painter.disc(box.cx, box.cy, radius, (170, 24, 40, 235))
            painter.icon(box.moved(0, -1), "warning")
        for label, tiles in self._links.items():
            width = max(16, painter.text_width(label, 11, True) + 8)
            for box in (over(at, 0.1, 16).place(width, 16) for at in tiles):
                painter.rect(box, (70, 30, 110, 235), radius=8, edge=VIOLET)
                painter.text(box, label, 11, bold=True, align="center")
        if start := self.editor.level_editor.level.selected:
            box = over(start, 0.9, 20).moved(0, -10)
            painter.icon(box.inset(-2), "star", (40, 20, 0, 200))
            painter.icon(box, "star", style.GOLD, style.DEEP_GOLD)
