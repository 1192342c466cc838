"""The editor's Story screen: a level's chapter, cast, props, scenes and cues, beside a view of it."""

from functools import partial

from arcade import MOUSE_BUTTON_LEFT, key

from components.chromentum.level import Level
from components.core.camera import Camera
from game.chromentum.editor.level_document import LevelDocument
from game.chromentum.screens.editor.story_tabs import GAP, NUDGE, StoryTabs
from game.chromentum.screens.play.layout import frame_of
from game.chromentum.screens.play.story import speeches
from game.chromentum.stage import stage_of
from game.kit.themes import find_theme
from game.ui.app import App
from game.ui.screen import Screen
from game.ui.widgets import UI, Box, Drawing, Label, Painter, Panel, Picture, PushButton, style
from systems.chromentum.rendering.board_view import BoardView, Effects
from systems.chromentum.rendering.portraits import portrait_painter
from systems.chromentum.rendering.scene import GROUND_LEVEL
from systems.chromentum.rendering.stage import tile_under

WIDTH = 320
TABS = {
    "Chapter": "The chapter's title, its place and its camera",
    "Cast": "Which Chromate is who",
    "Props": "Models that stand on Walls or beside the board",
    "Scenes": "What is said before play and after a win",
    "Cues": "When each message shows",
}


class StoryScreen(Screen):
    """The screen on which a level is staged. Changes apply at once, and are undone as any edit is."""

    def __init__(self, app: App, document: LevelDocument) -> None:
        super().__init__(app)
        self.document, self.level_editor = document, document.level_editor
        self.tabs, self.tab = StoryTabs(app, self.ui, document), "Chapter"
        self.view = BoardView(app.ctx, find_theme(None))
        self._shown: Level | None = None
        self._problems: list[str] = []
        self._dragged: tuple[float, float] | None = None
        self.level_editor.history.end_stroke()

    def on_show(self) -> None:
        self.ui.refresh()

    def on_close(self) -> None:
        self.level_editor.history.end_stroke()
        self.view.release()

    def _follow(self) -> None:
        level, catalogue, view = self.level_editor.level, self.level_editor.catalogue, self.view
        if level is not self._shown:
            self._shown, self._problems = level, self.tabs.edits.problems()
            view.theme, view.camera = find_theme(level.theme, catalogue), level.camera or Camera()
            view.stage = stage_of(level, catalogue)
            view.show_level(level, catalogue)

    def build(self, ui: UI) -> None:
        self._follow()
        side, room = ui.bounds.inset(8).cut("left", WIDTH, 12)
        ui.add(Panel(side, shadow=True, tip="The level's story. None of it changes the puzzle"))
        strip, body = side.inset(10).cut("top", 32, 8)
        for box, (name, tip) in zip(strip.columns((7, 5, 6, 6.6, 5), 2), TABS.items(), strict=True):
            show = partial(setattr, self, "tab", name)
            ui.add(
                PushButton(box, name, show, selected=name == self.tab, size=12.5, key=f"tab {name}", tip=tip)
            )
        foot, body = body.cut("bottom", 36)
        with ui.scroll(body.inset(-4, 0), key=f"rows {self.tab}") as inner:
            for height, add in getattr(self.tabs, self.tab.lower())():
                box, inner = inner.cut("top", height, GAP)
                add(box)
        self._add_foot(ui, foot)
        strip, room = room.cut("bottom", 104)
        self._add_strip(ui, strip)
        self.view.layout(self.app.window.get_size(), frame_of(self.app, room.inset(16, 40)))
        if self.tab == "Props" and self.tabs.prop >= 0:
            ui.add(Drawing(room, self._paint_marker))

    def _add_foot(self, ui: UI, foot: Box) -> None:
        history, (undo, redo, done) = self.document.history, foot.columns((1, 1, 2.4), GAP)
        for box, word, act, name in (
            (undo, "undo", self.document.undo, history.undo_name),
            (redo, "redo", self.document.redo, history.redo_name),
        ):
            tip = f"{word.capitalize()} {name or ''}".strip()
            ui.add(PushButton(box, "", act, icon=word, enabled=bool(name), key=word, tip=tip))
        ui.add(PushButton(done, "Done", self.close, kind="primary", tip="Back to the board (Esc)"))

    def _add_strip(self, ui: UI, box: Box) -> None:
        """The chosen line with its portrait, or else what `check` would say."""
        tabs, level = self.tabs, self.level_editor.level
        if self.tab == "Scenes" and tabs.line >= 0:
            line = speeches(tabs.edits.lines(tabs.scene), level, self.level_editor.catalogue)[tabs.line]
            ui.add(Panel(box, shadow=True, tip="The chosen line"))
            if line.character:
                corner, box = box.cut("left", box.h, 0)
                ui.add(
                    Picture(
                        corner,
                        portrait_painter(self.app.ctx).portrait(line.character, line.mood, self.view.theme),
                    )
                )
            ui.add(Label(box.inset(12, 8), line.text, 14, wrap=True, middle=True))
        elif self._problems:
            text = "\n".join(cause[0].upper() + cause[1:] + "." for cause in self._problems[:3])
            ui.add(Panel(box, edge=style.RED, shadow=True, tip="Players see no prop that would hide a tile"))
            ui.add(Label(box.inset(12, 8), text, 13, wrap=True, middle=True, key="problems"))

    def _paint_marker(self, painter: Painter, _: Box) -> None:
        prop = self.tabs.edits.staging.props[self.tabs.prop]
        square = self.view.squares.get(tile_under(prop))
        foot = prop.x, prop.y, square.top if square and not square.is_empty else GROUND_LEVEL
        x, y = self.app.to_units(*(self._dragged or self.view.projection.locate(foot)))
        painter.disc(x, y, 13, style.fade(style.GOLD, 0.25), edge=style.GOLD, line=2.5)

    def wants_frame(self) -> bool:
        return not self.view.settled

    def draw(self) -> None:
        self.ui.settle()
        self.view.effects = Effects.of(self.app.settings)
        self.view.draw()

    def on_key(self, symbol: int, modifiers: int) -> bool:
        if not (modifiers & (key.MOD_CTRL | key.MOD_COMMAND) and symbol in (key.Z, key.Y)):
            return False
        self.document.undo() if symbol == key.Z and not modifiers & key.MOD_SHIFT else self.document.redo()
        self.ui.refresh()
        return True

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        if self.tab == "Props" and self.tabs.prop >= 0 and button == MOUSE_BUTTON_LEFT:
            self._dragged = x, y
            self.ui.repaint()

    def on_mouse_drag(self, x: float, y: float, dx: float, dy: float, buttons: int, modifiers: int) -> None:
        """Only the marker follows, since the camera draws back to take in a prop that has moved."""
        if self._dragged:
            self._dragged = x, y
            self.ui.repaint()

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        if not self._dragged:
            return
        self._dragged, projection = None, self.view.projection
        ray, spot = projection.ray(x, y), self.view.pick(x, y)
        if spot is not None:
            self.tabs.edits.change_prop(self.tabs.prop, x=spot.x, y=spot.y)
        elif ray[2] < 0:
            ground = projection.eye + ray * (GROUND_LEVEL - projection.eye[2]) / ray[2]
            east, south = (round(each / NUDGE) * NUDGE for each in ground[:2].tolist())
            self.tabs.edits.change_prop(self.tabs.prop, x=east, y=south)
        self.ui.refresh()
