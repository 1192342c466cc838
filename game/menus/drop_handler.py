"""The handler of one drop: it plays or installs each file, and tells the player how that went."""

import pkgutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from components.core.faults import Fault
from game.games import GAMES, game_of, is_level
from game.kit.definition import GameDefinition
from game.kit.installing import (
    install_mod,
    look_into,
    rival_of,
    same_mod,
)
from game.kit.packs import InstalledPack
from game.kit.playable import read_playable
from game.kit.transfer import arrival_news, mods_inside, mods_with, sentences
from game.menus.campaigns import campaign_of
from game.menus.loose import LooseLevels
from game.mods.source import read_mod
from game.storage.downloads import FolderSearch, holds_many, is_manifest
from game.storage.level_files import level_meant
from game.storage.paths import deleted_folder, user_mods
from game.storage.settings import read_settings, settings_file
from game.ui.app import App
from game.ui.dialogs import Answer, Question
from game.ui.play.opening import open_level

MOST_FAULTS = 5


class DropHandler:
    """One drop, and what the player is to be told and asked about it."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.news: list[str] = []
        self.problems: list[str] = []
        self.questions: list[Question] = []
        self.offers: list[Answer] = []
        self.loose: list[Path] = []  # levels in dropped folders that are played and not installed

    def take(self, paths: list[Path]) -> None:
        for path in filter(holds_many, paths):
            with self.reporting():
                self.install(path.parent if is_manifest(path) else path)
        # After the mods, which a level of the same drop may need.
        with self.reporting():
            files = [level_meant(path) for path in paths if not holds_many(path)]
            self.play(list(dict.fromkeys([*files, *self.loose])))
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
        app, levels = self.app, list(filter(is_level, paths))
        openers = {ending: opener for game in GAMES for ending, opener in game.file_openers.items()}
        for path in paths:
            if opener := openers.get(path.suffix.lower()):
                pkgutil.resolve_name(opener)(app, path)
            elif path not in levels:
                self.problems.append(f"{path.name} is not a level, a map, a Levelset or a mod.")
        if len(levels) > 1:
            app.push(LooseLevels(app, "Dropped levels", levels))
        elif levels:
            game = game_of(levels[0])
            app.push(open_level(app, *read_playable(game, levels[0]), way_back="Back"))
            if news := arrival_news(mods_inside(levels[0]), "This level"):
                app.toast(news)
            for warning in game.warnings(levels[0])[:1]:
                app.toast(f"Line {warning.line}, {warning.cause}")

    def install(self, place: Path) -> None:
        download = look_into(place, GAMES)
        self.problems += map(str, download.search.faults)
        for folder in download.mods:
            with self.reporting(download.search):
                self._add_mod(folder)
        for game, installer, folder in download.packs:
            with self.reporting(download.search):
                pack = installer.install(folder)
                self.news.append(sentences(pack.news, arrival_news(mods_with(pack.levels))))
                self.offers.append(Answer("Play", partial(self._show, game, pack), "primary", pack.tip))
        self.loose += download.loose
        self.app.files_changed()

    def _show(self, game: GameDefinition[Any, Any], pack: InstalledPack) -> None:
        if not (self.app.profile and campaign_of(self.app, game).open_pack(pack.folder)):
            self.app.push(LooseLevels(self.app, pack.title, pack.levels))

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
