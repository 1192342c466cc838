"""The handler of one drop: it plays or installs each file, and tells the player how that went."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from components.core.faults import Fault
from game.commands.contents import holds_many, is_manifest, level_to_play
from game.commands.installing import (
    install_levelset,
    install_maps,
    install_mod,
    look_into,
    rival_of,
    same_mod,
)
from game.commands.playable import read_playable
from game.elarel.files.map_files import maps_in
from game.elarel.files.saves import ENDING, read_saved
from game.games import game_of
from game.menus.loose import LooseLevels, play_screen
from game.mods.source import read_mod
from game.storage.downloads import FolderSearch
from game.storage.level_files import is_text_level
from game.storage.levelset import Levelset
from game.storage.names import yaml_stem
from game.storage.paths import deleted_folder, user_mods
from game.storage.settings import read_settings, settings_file
from game.ui.app import App
from game.ui.dialogs import Answer, Question

MOST_FAULTS = 5


class DropHandler:
    """One drop, and what the player is to be told and asked about it."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.news: list[str] = []
        self.problems: list[str] = []
        self.questions: list[Question] = []
        self.offers: list[Answer] = []

    def take(self, paths: list[Path]) -> None:
        for path in filter(holds_many, paths):
            with self.reporting():
                self.install(path.parent if is_manifest(path) else path)
        # After the mods, which a level of the same drop may need.
        with self.reporting():
            self.play(list(dict.fromkeys(level_to_play(path) for path in paths if not holds_many(path))))
        self.report()

    @contextmanager
    def reporting(self, search: FolderSearch | None = None) -> Iterator[None]:
        try:
            yield
        except Fault as fault:
            self.problems.append(
                "\n".join(map(str, (search.told(fault) if search else fault).all[:MOST_FAULTS]))
            )

    def report(self) -> None:
        for question in reversed(self.questions):
            self.app.push(question)
        if self.news or self.problems:
            title = "Added" if not self.problems else "Partly added" if self.news else "That cannot be opened"
            text = "\n\n".join([*self.news, *self.problems]).encode(errors="replace").decode()
            offers = self.offers if len(self.offers) == 1 and not self.questions else []
            self.app.push(Question(self.app, title, text, [*offers, Answer("OK")]))

    def play(self, paths: list[Path]) -> None:
        app, levels = self.app, [path for path in paths if yaml_stem(path.name) or is_text_level(path)]
        for path in paths:
            if path.suffix.lower() == ENDING:
                from game.elarel.screens.play import ElarelPlay

                app.push(ElarelPlay(app, read_saved(path, ())))
            elif path not in levels:
                self.problems.append(f"{path.name} is not a level, a map, a Levelset or a mod.")
        if len(levels) > 1:
            app.push(LooseLevels(app, "Dropped levels", levels))
        elif levels:
            app.push(play_screen(app, read_playable(levels[0]), way_back="Back"))
            for warning in game_of(levels[0]).warnings(levels[0])[:1]:
                app.toast(f"Line {warning.line}, {warning.cause}")

    def install(self, place: Path) -> None:
        download = look_into(place)
        self.problems += map(str, download.search.faults)
        for add, folders in (
            (self._add_mod, download.mods),
            (self._add_levelset, download.levelsets),
            (self._add_maps, download.map_packs),
        ):
            for folder in folders:
                with self.reporting(download.search):
                    add(folder)
        self.app.files_changed()

    def _add_levelset(self, folder: Path) -> None:
        levelset, lacking, new = install_levelset(folder)
        text = f"“{levelset.name}” is {'now' if new else 'already'} among your Levelsets."
        needs = (
            f" It needs these mods installed, and enabled in Options if they are code: {', '.join(lacking)}."
        )
        self.news.append(text + needs * bool(lacking))
        self.offers.append(
            Answer("Play", partial(self._show, levelset), "primary", "Choose one of its levels")
        )

    def _show(self, levelset: Levelset) -> None:
        from game.chromentum.screens.levelsets import open_levelset

        if self.app.profile:
            open_levelset(self.app, levelset.folder)
        else:
            self.app.push(LooseLevels(self.app, levelset.name, levelset.paths))

    def _add_maps(self, folder: Path) -> None:
        place, new = install_maps(folder)
        self.news.append(f"The maps of “{place.name}” are {'now' if new else 'already'} in elarel's menu.")

        def show() -> None:
            self.app.push(LooseLevels(self.app, place.name, maps_in(place)))

        self.offers.append(Answer("Play", show, "primary", "Choose one of its maps"))

    def _add_mod(self, folder: Path) -> None:
        name, rival = read_mod(folder).info.name, rival_of(folder)
        if rival is None:
            self.news.append(self._install_mod(folder))
        elif same_mod(folder, rival):
            self.news.append(f"The mod “{name}” is already installed.")
        else:
            text = f"A different mod is called “{rival.name}”. Levels that name it would use the new one."
            if rival.is_relative_to(user_mods() / rival.name):
                text += f" The old one is not destroyed; look for it in {deleted_folder()}"

            def replace() -> None:
                self.app.tell("Added", self._install_mod(folder, rival))

            answers = [Answer("Keep the old one"), Answer("Use the new one", replace, "danger")]
            self.questions.append(Question(self.app, "Replace this mod?", text, answers))

    def _install_mod(self, folder: Path, instead_of: Path | None = None) -> str:
        info = read_mod(install_mod(folder, instead_of)).info
        self.app.files_changed()
        if not info.has_code:
            return f"The mod “{info.name}” is installed. Levels that name it can be played."
        self.app.change(mods=read_settings(settings_file()).mods)
        return f"The mod “{info.name}” is installed. Its Python code runs only if you enable it in Options."
