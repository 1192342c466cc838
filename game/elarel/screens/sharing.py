"""The Share dialog of elarel: codes, and files of one map or of many."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from components.core.catalogue import Catalogue
from components.core.faults import Fault
from components.elarel.level import Map
from game.elarel.files.map_codes import map_code, stem_for
from game.elarel.transfer import MapTransfer, map_zip, maps_zip, named_map
from game.kit.transfer import Export, export_news, sentences
from game.storage.archives import ENDING
from game.storage.atomic import write_atomically
from game.storage.level_files import is_text_level
from game.ui.app import App
from game.ui.dialogs import Dialog
from game.ui.editor.file_dialog import FileDialog
from game.ui.widgets import UI, Label, PushButton, style

Arrived = Callable[[Path], object]


class SharedMap(NamedTuple):
    """A map to hand on, with the file from which its mods are found and the `--mod` folders."""

    level: Map
    catalogue: Catalogue
    near: Path | None
    mods: Sequence[Path] = ()


def shared_file(path: Path) -> SharedMap:
    return SharedMap(*named_map(path, ()), path)


def copy_code(app: App, shared: SharedMap) -> None:
    export = map_code(*shared)
    app.clipboard = code = export.content.decode()
    app.toast(
        sentences(f"The level's code is on the clipboard: {len(code):,} characters.", export_news(export))
    )


def paste_code(app: App, arrived: Arrived) -> None:
    level = MapTransfer().import_code(app.clipboard, ())
    if level is None:
        raise Fault("The clipboard holds no code of an elarel level. One starts with ELA2:")
    app.files_changed()
    app.toast(level.news)
    arrived(level.path)


class MapSharing(Dialog):
    """The dialog of ways to send maps off and to take them in.

    `shared` gives the one map in hand, if there is one, and `listed` are the maps of a list. `arrived` is
    told of a map that has been added.
    """

    def __init__(
        self, app: App, shared: Callable[[], SharedMap] | None, arrived: Arrived, listed: Sequence[Path] = ()
    ) -> None:
        super().__init__(app)
        self._shared, self._arrived, self._listed = shared, arrived, listed

    def build(self, ui: UI) -> None:
        choices: list[tuple[str, str, Callable[[], object], str]] = []
        if shared := self._shared:
            choices += [
                ("Copy code", "copy", lambda: copy_code(self.app, shared()), "This level as a line of text"),
                ("Export", "share", lambda: self._export_one(shared()), "This level and its mods, as a zip"),
            ]
        if self._listed:
            choices.append(("Export all", "share", self._export_all, "These levels and their mods, as a zip"))
        choices += [
            (
                "Paste code",
                "paste",
                partial(paste_code, self.app, self._arrived),
                "Add a copied level to Packs",
            ),
            ("Import", "import", self._import, "Add a map or a zip of maps to Packs"),
        ]
        room = self.frame("Share", 480, len(choices) * 46)
        for row, (text, icon, act, words) in zip(room.stack(len(choices), 40, 6), choices, strict=True):
            button, rest = row.cut("left", 160, 14)
            choose = partial(self._choose, act)
            ui.add(PushButton(button, text, choose, icon=icon, align="left", size=15, tip=words))
            ui.add(Label(rest, words, 14, style.MUTED))

    def _choose(self, act: Callable[[], object]) -> None:
        self.close()
        act()

    def _export_one(self, shared: SharedMap) -> None:
        level, catalogue, near, mods = shared
        self._export(stem_for(level.name), lambda output: map_zip(level, catalogue, near, output, mods))

    def _export_all(self) -> None:
        self._export("elarel-maps", lambda output: maps_zip(self._listed, output, ()))

    def _export(self, stem: str, make: Callable[[Path], Export]) -> None:
        def write(path: Path) -> None:
            export = make(path)
            write_atomically(path, export.content)
            self.app.toast(sentences(f"Wrote {path}.", export_news(export)))

        self.app.push(FileDialog(self.app, "Export", Path.home(), [ENDING], write, name=stem + ENDING))

    def _import(self) -> None:
        def read(path: Path) -> None:
            level = MapTransfer().import_file(path)
            self.app.files_changed()
            self.app.toast(level.news)
            self._arrived(level.path)

        self.app.push(FileDialog(self.app, "Import", Path.home(), [ENDING, ".txt"], read, also=is_text_level))
