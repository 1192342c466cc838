"""The tabs of the editor's Story screen, each a column of controls."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, get_args

from components.chromentum.level import MAX_MESSAGES
from components.chromentum.staging import SpokenLine
from components.core.faults import Fault
from components.core.stage_models import Mood, title_of
from game.chromentum.editor.level_document import LevelDocument
from game.chromentum.editor.level_editor import MESSAGE_NAMES
from game.chromentum.editor.staging_edits import SceneName, StagingEditor
from game.chromentum.files.level import read_level
from game.chromentum.files.level_model import Cue
from game.chromentum.files.staging_keys import HEIGHTS, MAX_CHAPTER, MAX_LINE, RECLINES, SIZES, spot_of
from game.chromentum.screens.editor.staging import CameraSetUp, edit_message
from game.chromentum.stage import library_for
from game.kit.stage_library import StageLibrary
from game.kit.themes import all_themes, find_theme
from game.ui.app import App
from game.ui.dialogs import Dialog, Prompt
from game.ui.widgets import UI, Box, Choice, Label, PushButton, Slider, Toggle, style

ROW, GAP, SIZE = 32, 4, 13
NUDGE = 0.25
# A row's height, and what adds its widgets.
ControlRow = tuple[float, Callable[[Box], object]]
CUE_WORDS = {
    "select": "One is selected",
    "aim": "Aiming",
    "aim_shoot": "Aiming a Shoot",
    "action": "Any Action",
    "move": "A Move",
    "shoot": "A Shoot",
    "tilt": "A Tilt",
    "undo": "An Undo",
    "hint": "A hint",
    "camera": "Camera moved",
    "dead_end": "A dead end",
    "loop": "An endless loop",
}


class NameList(Dialog):
    """A dialog that offers many names at once."""

    def __init__(self, app: App, title: str, names: Iterable[str], choose: Callable[[str], object]) -> None:
        super().__init__(app)
        self._title, self._names, self._choose = title, list(names), choose

    def build(self, ui: UI) -> None:
        with ui.scroll(self.frame(self._title, 700, 440).inset(-4), key="names") as inner:
            for box, name in zip(inner.stack(len(self._names), ROW, GAP, 5), self._names, strict=True):
                chosen, title = partial(self._chosen, name), title_of(name)
                ui.add(PushButton(box, title, chosen, size=SIZE, key=name, tip=f"Choose {title}"))

    def _chosen(self, name: str) -> None:
        self.close()
        self._choose(name)


class StoryTabs:
    """The controls of the Story screen, and which prop, scene and line they are on."""

    def __init__(self, app: App, ui: UI, document: LevelDocument) -> None:
        self._app, self._ui, self._document, self._editor = app, ui, document, document.level_editor
        self.edits = StagingEditor(self._editor)
        self.scene: SceneName = "before"
        self._prop = self._line = 0

    @property
    def prop(self) -> int:
        """The index of the chosen one, or -1 if there is none."""
        return min(self._prop, len(self.edits.staging.props) - 1)

    @property
    def line(self) -> int:
        return min(self._line, len(self.edits.lines(self.scene)) - 1)

    @property
    def _library(self) -> StageLibrary:
        return library_for(self._editor.level, self._editor.catalogue)

    def _trying(self, edit: Callable[..., object], *values: Any) -> None:
        try:
            edit(*values)
        except Fault as fault:
            self._app.toast(str(fault))

    # Kinds of row.

    def _note(self, text: str, height: float = 54) -> ControlRow:
        return height, lambda box: self._ui.add(Label(box.inset(4, 2), text, 12.5, style.MUTED, wrap=True))

    def _control(self, widget: Any, caption: str, tip: str, *values: Any, **look: Any) -> ControlRow:
        look = {"key": caption, **look}
        return ROW, lambda box: self._ui.add(widget(box, caption, *values, size=SIZE, tip=tip, **look))

    def _buttons(self, *buttons: tuple[str, str, Callable[[], object] | None, str]) -> ControlRow:
        """Each is a caption, an icon, what it does, and a tooltip."""

        def add(row: Box) -> None:
            for box, (text, icon, act, tip) in zip(row.columns(len(buttons), GAP), buttons, strict=True):
                look: dict[str, Any] = {"icon": icon, "size": SIZE, "enabled": bool(act), "tip": tip}
                self._ui.add(PushButton(box, text, act, key=tip, **look))

        return ROW, add

    def _people(self, nobody: str) -> dict[str, str]:
        return {"": nobody, **{name: title_of(name) for name in self._library.character_names}}

    # The tabs.

    def chapter(self) -> Iterator[ControlRow]:
        editor, level = self._editor, self._editor.level
        yield self._note("A chapter is some levels in a row that share a title, a place and a camera angle.")
        title = level.staging.chapter or "Name the chapter"
        yield self._buttons((title, "pencil", self._name_chapter, "Change the chapter's title"))
        themes = {name: theme.title for name, theme in all_themes(editor.catalogue).items()}
        now = find_theme(level.theme, editor.catalogue).name
        tip = "The theme that the level is set in"
        yield self._control(Choice, "Place", tip, now, themes, lambda name: editor.set("Theme", theme=name))
        camera = self._set_up_camera
        yield self._buttons(("Camera", "camera", camera, "Choose where players first see the level from"))
        for by, which in ((-1, "previous"), (1, "next")):
            slot = self._document.slot.neighbour(by)
            join = partial(self._trying, self._join, slot.path) if slot and slot.path else None
            tip = f"Take the {which} level's chapter, place and camera angle"
            yield self._buttons((f"Same as the {which} level", "link", join, tip))

    def _set_up_camera(self) -> None:
        self._app.push(CameraSetUp(self._app, self._document))

    def _join(self, path: Path) -> None:
        self.edits.join_chapter(read_level(path, self._document.mods).level)

    def _name_chapter(self) -> None:
        text = self.edits.staging.chapter
        self._app.push(Prompt(self._app, "Chapter", self.edits.set_chapter, text=text, limit=MAX_CHAPTER))

    def cast(self) -> Iterator[ControlRow]:
        level, catalogue, people = self._editor.level, self._editor.catalogue, self._people("Nobody")
        chromates = [(at, cell.chromate) for at, cell in level.cells() if cell.chromate]
        yield self._note(
            "Say who each Chromate is." if chromates else "Put a Chromate on the board first.", 24
        )
        for at, chromate in chromates:
            caption = f"{at.name} {catalogue.pieces[chromate.piece].title.removesuffix(' Chromate')}"
            now, change = dict(level.staging.cast).get(at, ""), partial(self._trying, self.edits.cast_as, at)
            yield self._control(Choice, caption, f"Who starts on {at.name}", now, people, change)

    def props(self) -> Iterator[ControlRow]:
        edits, index, props = self.edits, self.prop, self.edits.staging.props
        add = partial(self._offer_props, partial(self._trying, self._add_prop))
        remove = partial(edits.remove_prop, index) if props else None
        yield self._buttons(
            ("Add", "plus", add, "Add a prop"), ("Remove", "trash", remove, "Remove this prop")
        )
        if not props:
            yield self._note("Props stand on Walls, on Empty tiles or beside the board. They change no rule.")
            return
        prop = props[index]
        names = {number: f"{number + 1}. {title_of(each.name)}" for number, each in enumerate(props)}
        yield self._control(Choice, "Prop", "Which to change", index, names, partial(setattr, self, "_prop"))
        swap = partial(self._offer_props, lambda name: edits.change_prop(index, name=name))
        yield self._buttons(("Change its model", "swap", swap, "Put another model in this place"))
        spot = spot_of(prop)
        where = spot if isinstance(spot, str) else f"column {spot[0]}, row {spot[1]}"
        yield self._note(f"At {where}. Click or drag in the picture, or use these.", 38)
        ways = (
            ("left", "west", -1, 0),
            ("up", "north", 0, -1),
            ("down", "south", 0, 1),
            ("right", "east", 1, 0),
        )
        move = partial(edits.change_prop, index, True)
        yield self._buttons(
            *(
                (
                    "",
                    f"arrow-{icon}",
                    partial(move, x=prop.x + dx * NUDGE, y=prop.y + dy * NUDGE),
                    f"Move it {way}",
                )
                for icon, way, dx, dy in ways
            )
        )
        for caption, field, (low, high), step, tip in (
            ("Turn", "turn", (-180, 180), 15, "Degrees clockwise"),
            ("Recline", "recline", RECLINES, 5, "Degrees by which it leans back"),
            ("Size", "size", SIZES, 0.1, "How many times its usual size it is"),
            ("Height", "up", HEIGHTS, 0.2, "Tiles above what it stands on"),
        ):
            value, change = min(max(getattr(prop, field), low), high), partial(self._set_prop, field)
            limits = {"low": low, "high": high, "step": step}
            yield ROW, partial(self._slider, caption, value, change, tip, limits)
        flip = partial(self._set_prop, "mirrored")
        yield self._control(Toggle, "Mirrored", "Exchange its left and right", prop.mirrored, flip)

    def _slider(
        self, caption: str, value: float, change: Callable[[float], object], tip: str, limits: Any, box: Box
    ) -> None:
        look: dict[str, Any] = {"caption": "{:g}".format, "size": SIZE, "key": caption, "tip": tip}
        self._ui.add(Slider(box, caption, value, change, **limits, **look))

    def _set_prop(self, field: str, value: object) -> None:
        self.edits.change_prop(self.prop, True, **{field: value})

    def _offer_props(self, choose: Callable[[str], object]) -> None:
        names = dict.fromkeys((*self._library.model_names, *self._library.character_names))
        self._app.push(NameList(self._app, "Props, and then characters", names, choose))

    def _add_prop(self, name: str) -> None:
        self._prop = self.edits.add_prop(name)

    def scenes(self) -> Iterator[ControlRow]:
        edits, scene, index, lines = self.edits, self.scene, self.line, self.edits.lines(self.scene)
        times = {"before": "Before play", "after": "After a win"}
        yield self._control(Choice, "Scene", "Which to change", scene, times, partial(setattr, self, "scene"))
        remove = partial(edits.put_line, scene, index, SpokenLine("")) if lines else None
        yield self._buttons(
            ("Add", "plus", partial(self._write, index + 1, None), "Add a line after this one"),
            ("", "trash", remove, "Remove this line"),
            ("", "up", partial(self._move_line, -1) if index > 0 else None, "Say it sooner"),
            ("", "down", partial(self._move_line, 1) if index + 1 < len(lines) else None, "Say it later"),
        )
        if not lines:
            yield self._note("A scene is a few short lines, told under the board.")
            return
        line = lines[index]

        def change(field: str, value: Any) -> None:
            edits.put_line(scene, index, replace(line, **{field: value}))

        tip, people = "Who says it", self._people("Narrator")
        yield self._control(Choice, "Speaker", tip, line.speaker, people, partial(change, "speaker"))
        moods, tip = {each: each.capitalize() for each in get_args(Mood)}, "The face that they pull"
        yield self._control(
            Choice, "Mood", tip, line.mood, moods, partial(change, "mood"), enabled=bool(line.speaker)
        )
        yield self._buttons(
            ("Change the words", "pencil", partial(self._write, index, line), "Rewrite this line")
        )
        for number, each in enumerate(lines):
            text = f"{title_of(each.speaker)}: " * bool(each.speaker) + each.text
            look: dict[str, Any] = {
                "kind": "flat",
                "align": "left",
                "selected": number == index,
                "key": f"line {number}",
            }
            yield self._control(PushButton, text, text, partial(setattr, self, "_line", number), **look)

    def _move_line(self, by: int) -> None:
        index = self.line
        self.edits.swap_lines(self.scene, index, index + by)
        self._line = index + by

    def _write(self, index: int, old: SpokenLine | None) -> None:
        def accept(text: str) -> str | None:
            try:
                self.edits.put_line(self.scene, index, replace(old or SpokenLine(""), text=text), new=not old)
            except Fault as fault:
                return str(fault)
            self._line = index
            return None

        self._app.push(
            Prompt(self._app, "Line", accept, text=old.text if old else "", multiline=True, limit=MAX_LINE)
        )

    def cues(self) -> Iterator[ControlRow]:
        editor = self._editor
        yield self._note("A message can show only while something holds, and go for good once something has.")
        words = {cue: CUE_WORDS.get(cue, title_of(cue)) for cue in get_args(Cue) if cue}
        for index in range(MAX_MESSAGES):
            message, name = editor.message(index), MESSAGE_NAMES[index]
            write = partial(edit_message, self._app, self._document, index)
            caption, icon = (f"{name}: {message.text}", "") if message.text else (name, "plus")
            yield self._buttons((caption, icon, write, f"Write and place message {name}"))
            for caption, field, never, tip in (
                ("Shows", "when", "Always", "It shows only while this holds"),
                ("Until", "until", "The end", "It goes for good once this has held"),
            ) * bool(message.text):
                change, value = partial(self._set_cue, index, field), getattr(message, field)
                yield self._control(
                    Choice, caption, tip, value, {"": never, **words}, change, key=f"{field} {index}"
                )

    def _set_cue(self, index: int, field: str, cue: Any) -> None:
        self._editor.set_message(index, replace(self._editor.message(index), **{field: cue}))
