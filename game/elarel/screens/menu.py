"""The lists of elarel levels that are in no chapter."""

import time
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from PIL import Image

from components.core.faults import Fault
from game.elarel.card_pictures import MAP_CARDS, SHIPPED_TILESET, map_card
from game.elarel.chapters import shipped_chapters
from game.elarel.commands import moves_text
from game.elarel.editor.deleting import delete_map
from game.elarel.editor.editing import has_player
from game.elarel.files.map_files import (
    LoadedMap,
    downloaded_maps,
    maps_in,
    original_folders,
    read_map,
    title_of,
    user_maps,
)
from game.elarel.records import Records
from game.elarel.screens.page import MinePage
from game.elarel.screens.view import tileset_for
from game.kit.stars import Star
from game.mods.search import installed_mods
from game.storage.names import valid_text
from game.storage.paths import deleted_folder
from game.ui.app import App
from game.ui.page import paint_star
from game.ui.widgets import UI, Box, Drawing, Label, Painter, Panel, PushButton, style
from systems.elarel.rendering.art.tilesets import Art, Tileset, picture

CAPTION, TOOLS = 28, 30
NARROWEST = 176  # of a card, so that the longest shipped name fits
WORK_BUDGET = 0.01  # seconds of each frame, for reading levels and drawing their pictures


@dataclass
class _ListedMap:
    """One level of the list, with as much of it as has been read."""

    path: Path
    loaded: LoadedMap | None = None
    fault: Fault | None = None
    playable: bool = True
    pictures: dict[Tileset, Image.Image] = field(default_factory=dict)

    def picture(self, tileset: Tileset) -> Image.Image | None:
        """One that needs no drawing."""
        if (
            tileset not in self.pictures
            and tileset == SHIPPED_TILESET
            and (shipped := MAP_CARDS.load(self.path))
        ):
            self.pictures[tileset] = shipped
        return self.pictures.get(tileset)

    def read(self) -> None:
        if self.loaded is None and self.fault is None:
            try:
                self.loaded = read_map(self.path, needs_player=False)
                self.playable = has_player(*self.loaded)
            except Fault as fault:
                self.fault = fault


def _collections() -> dict[str, list[Path]]:
    mods = [mod.folder for mod in installed_mods()[0] if mod.game == "elarel"]
    found = {
        "Mine": maps_in(user_maps()),
        "Packs": downloaded_maps(),
        "Original": [path for folder in original_folders() for path in maps_in(folder)],
        "Mods": [path for folder in mods for each in (folder, folder / "levels") for path in maps_in(each)],
        "Attic": list(shipped_chapters().attic),
    }
    return {name: paths for name, paths in found.items() if paths or name == "Mine"}


_TIPS = {
    "Mine": "Levels that you have made, or put in your levels/user folder",
    "Packs": "Levels in packs that you have added",
    "Original": "Levels in the original game's user folder",
    "Mods": "Levels that come with mods",
    "Attic": "Levels that used to be in the chapters. Their records are kept",
}


class ElarelMenu(MinePage):
    """The screen that lists the player's own levels, packs, mods' levels and the Attic."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.tab = "Mine"
        self.tabs: dict[str, list[_ListedMap]] = {}

    def on_show(self) -> None:
        # Only the shipped levels cannot have changed meanwhile.
        shipped = {entry.path: entry for entry in self.tabs.get("Attic", ())}
        self.tabs = {
            name: [shipped.get(p) or _ListedMap(p) for p in paths] for name, paths in _collections().items()
        }
        self.tab = self.tab if self.tab in self.tabs else "Mine"

    @property
    def tileset(self) -> Tileset:
        return tileset_for(self.app)

    def update(self, seconds: float) -> None:
        entries, tileset = self.tabs[self.tab], self.tileset
        unread = [entry for entry in entries if not (entry.loaded or entry.fault)]
        waiting = unread or [entry for entry in entries if entry.loaded and tileset not in entry.pictures]
        deadline = time.perf_counter() + WORK_BUDGET
        for entry in waiting:
            if entry.loaded:
                entry.pictures[tileset] = entry.picture(tileset) or map_card(entry.loaded, tileset)
            entry.read()
            self.ui.refresh()
            if time.perf_counter() > deadline:
                return

    def build(self, ui: UI) -> None:
        self.add_rock()
        strip, body = self.header("More levels")
        entries = self.tabs[self.tab]
        records = [Records(self.app.profile, *entry.loaded) if entry.loaded else None for entry in entries]
        bests = [record.best if record else None for record in records]
        self._tally(strip.place(136, strip.h, "right"), sum(best is not None for best in bests), len(entries))
        share, tip = partial(self._share, None), "Paste a level's code, import maps, or export these"
        box = strip.cut("right", 136, 8)[1].place(104, 36, "right")
        ui.add(PushButton(box, "Share", share, icon="share", size=15, tip=tip))
        bar, body = body.cut("top", 36, 10)
        box, bar = bar.cut("right", 120)
        ui.add(
            PushButton(
                box,
                "Editor",
                partial(self._edit, None),
                icon="pencil",
                size=15,
                tip="Make a level of your own",
            )
        )
        for name in self.tabs:
            box, bar = bar.cut("left", 104, 6)
            choose = partial(setattr, self, "tab", name)
            ui.add(PushButton(box, name, choose, selected=name == self.tab, size=15, tip=_TIPS[name]))
        if not entries:
            text = f"Nothing here yet. Make a level in the editor, or put levels in\n{user_maps()}"
            ui.add(Label(body, text, 16, style.MUTED, align="center", wrap=True, middle=True, shadow=True))
        columns = int((body.w - 8) // (NARROWEST + 8))
        unsolved = next((index for index, best in enumerate(bests) if best is None), 0)
        mine = self.tab == "Mine"
        with ui.scroll(body.inset(-4), key=self.tab) as inner:
            height = inner.w / columns * 0.66 + CAPTION + TOOLS * mine
            for index, box in enumerate(inner.stack(len(entries), height, 8, columns)):
                if mine:
                    row, box = box.cut("bottom", TOOLS - 3, 3)
                    self._tools(row, index, entries[index])
                self._level_button(
                    box, index, entries[index], records[index], bests[index], index == unsolved
                )

    def _tally(self, box: Box, solved: int, total: int) -> None:
        self.ui.add(Panel(box, radius=22, tip="Levels solved. They earn no Star Points"))
        mark, figure = box.inset(12, 0).cut("left", 28, 2)
        chest = picture(self.tileset, Art("chest"), 64)
        self.ui.add(Drawing(mark.place(28, 28), lambda painter, box: painter.image(box, chest)))
        self.ui.add(Label(figure, f"{solved} / {total}", bold=True, align="center"))

    def _level_button(
        self, box: Box, index: int, entry: _ListedMap, records: Records | None, best: str | None, first: bool
    ) -> None:
        level = entry.loaded.level if entry.loaded else None
        name = title_of(level, entry.path)
        shortest = len(level.solution) if level and level.solution else None
        star = records.star if records else Star.NONE
        begun = bool(records and records.begun)
        lines = [
            name,
            str(entry.fault or ""),
            f"Your best: {moves_text(len(best))}" if best is not None else "",
            f"{'Shortest' if level and level.proved else 'Stored solution'}: {moves_text(shortest)}"
            if shortest
            else "",
            "You are part of the way through" * begun,
            "Right-click to edit" if entry.playable else "It needs a player. Click to edit",
        ]

        def face(painter: Painter, box: Box) -> None:
            frame = box.inset(4).cut("bottom", CAPTION - 4, 0)[1]
            if image := entry.picture(self.tileset):
                painter.image(frame, image, radius=7)
            else:
                painter.rect(frame, style.WELL, radius=7)
            if entry.fault or not entry.playable:
                painter.disc(frame.cx, frame.cy, 24, style.WELL)
                painter.icon(frame.place(30, 30), "warning", style.RED)
            mark = frame.inset(3).place(26, 26, "bottom right")
            if star or begun:
                painter.disc(mark.cx, mark.cy, 13, (6, 8, 22, 215))
            if star:
                paint_star(painter, mark.place(18, 18), star)
            elif begun:
                painter.icon(mark.place(14, 14), "pause", style.ACCENT)

        self.ui.add(
            PushButton(
                box,
                "",
                partial(self._play if entry.playable else self._edit, entry.path),
                on_right_click=partial(self._edit, entry.path),
                draw=face,
                tip="\n".join(filter(None, lines)),
                key=f"{self.tab} {index + 1}",
                default=first,
                sound="open",
            )
        )
        title = f"{index + 1}. {name if entry.loaded or entry.fault else ''}"
        self.ui.add(Label(box.cut("bottom", CAPTION, 0)[0].inset(7, 0), title, 13, bold=True))

    def _tools(self, row: Box, index: int, entry: _ListedMap) -> None:
        tools = (
            ("Edit", "pencil", partial(self._edit, entry.path), "Open this level in the editor"),
            ("Delete", "trash", partial(self._delete, entry), "Move this level to the deleted folder"),
        )
        box, row = row.cut("right", 30, 3)
        share, tip = partial(self._share, entry), "Copy this level's code, or export it"
        self.ui.add(PushButton(box, "", share, icon="share", tip=tip, key=f"Share {index + 1}"))
        for box, (text, icon, run, tip) in zip(row.columns(2, 3), tools, strict=True):
            self.ui.add(PushButton(box, text, run, icon=icon, size=13, tip=tip, key=f"{text} {index + 1}"))

    def _share(self, entry: _ListedMap | None) -> None:
        from game.elarel.screens.sharing import MapSharing, shared_file

        def arrived(path: Path) -> None:
            self.tab = "Packs"
            self.on_show()

        listed = [] if entry else [each.path for each in self.tabs[self.tab]]
        self.app.push(
            MapSharing(self.app, partial(shared_file, entry.path) if entry else None, arrived, listed)
        )

    def _delete(self, entry: _ListedMap) -> None:
        name = title_of(entry.loaded.level if entry.loaded else None, entry.path)

        def delete() -> None:
            try:
                moved = delete_map(entry.path)
            finally:
                self.on_show()
            self.app.toast(valid_text(f"“{name}” is deleted. Its file is now {moved}"))

        text = f"“{name}” will leave this list. Its files are not destroyed, but moved to {deleted_folder()}"
        self.app.confirm("Delete this level?", valid_text(text), "Delete", delete)

    def _play(self, path: Path) -> None:
        self.play(path, [entry.path for entry in self.tabs[self.tab]])

    def _edit(self, path: Path | None) -> None:
        open_editor(self.app, path)


def open_editor(app: App, path: Path | None) -> None:
    from game.elarel.screens.editor.screen import ElarelEditor

    app.push(ElarelEditor(app, path, keep_shipped=True))
