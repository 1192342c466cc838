"""Chromentum, as the application knows it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.kit.definition import GameDefinition
from game.kit.routes import Route
from game.storage.names import yaml_stem

if TYPE_CHECKING:
    from components.chromentum.actions import Action
    from components.chromentum.level import Level
    from components.core.catalogue import Catalogue, ModInfo
    from game.kit.document import EditedDocument
    from game.kit.level_commands import LevelCommands
    from game.kit.packs import PackInstaller
    from game.kit.search import SearchReport
    from game.kit.transfer import LevelTransfer
    from systems.core.rule_set import RuleSet
    from systems.core.session import Session


class ChromentumDefinition(GameDefinition["Level", "Action"]):
    """The definition of Chromentum."""

    name, title, ending = "chromentum", "Chromentum", ".yaml"
    play_mode = "game.chromentum.screens.play.mode:ChromentumPlay"
    editor = "game.chromentum.screens.editor.screen:ChromentumEditor"
    pictures = "game.chromentum.screens.exports:ChromentumPictures"
    campaign = "game.chromentum.screens.star_campaign:StarCampaign"
    background_tasks = (
        "game.chromentum.solver.precompile:compile_stock_kernels",
        "game.chromentum.solver.precompile:compile_mod_kernels",
    )
    has_codes = True
    routes = (
        Route(
            "levelsets",
            "game.chromentum.screens.world_map.screen:WorldMap",
            "Map",
            "map",
            "See how far you have come, and choose a Levelset",
            primary=True,
        ),
        Route(
            "endless",
            "game.chromentum.screens.generated.endless:Endless",
            "Endless",
            "infinity",
            "New levels for ever, as hard as you like",
        ),
        Route(
            "daily",
            "game.chromentum.screens.generated.daily:Daily",
            "Daily",
            "calendar",
            "Today's puzzle, the same for everyone",
        ),
        Route(
            "notebook",
            "game.chromentum.screens.notebook.screen:Notebook",
            "Notebook",
            "book",
            "The ideas that you have found",
        ),
        Route("editor", editor, "Editor", "pencil", "Build levels and Levelsets of your own"),
    )

    def recognises(self, path: Path) -> bool:
        return yaml_stem(path.name) is not None

    def read(self, path: Path, mods: Sequence[Path] = ()) -> tuple[Level, Catalogue]:
        from game.chromentum.files.level import read_level

        return read_level(path, mods)

    def digest(self, level: Level, catalogue: Catalogue) -> str:
        from game.chromentum.files.level_digest import level_digest

        return level_digest(level, catalogue)

    def rules(self, level: Level, catalogue: Catalogue) -> RuleSet[Action]:
        from systems.chromentum.rules import ChromentumRules

        return ChromentumRules(level, catalogue)

    def new_session(self, level: Level, catalogue: Catalogue) -> Session[Action]:
        from systems.chromentum.rules import new_session

        return new_session(level, catalogue)

    def parse_actions(self, text: str) -> tuple[Action, ...]:
        from components.chromentum.actions import parse_actions

        return parse_actions(text)

    def parse_typed_actions(self, text: str, level: Level, catalogue: Catalogue) -> tuple[Action, ...]:
        from systems.chromentum.notation import read_actions

        return read_actions(text, level.actions, catalogue)

    def require_playable(self, level: Level, catalogue: Catalogue, file: Path | None = None) -> None:
        from game.chromentum.replay import require_playable

        require_playable(level, catalogue, file)

    def search_for_claim(
        self, level: Level, catalogue: Catalogue, progress: Callable[..., object] | None
    ) -> SearchReport[Action]:
        from game.chromentum.solver.claims import search_for_claim

        return search_for_claim(level, catalogue, progress)

    def open_document(self, path: Path, mods: Sequence[Path] = ()) -> EditedDocument[Any]:
        from game.chromentum.editor.level_document import LevelDocument, Slot

        return LevelDocument(Slot.of(path), tuple(mods))

    def levels_in(self, folder: Path, doubtful: bool = True) -> list[Path]:
        from game.storage.levelset import holds_levels, read_levelset

        return read_levelset(folder).paths if holds_levels(folder) else []

    def commands(self) -> LevelCommands[Level, Action]:
        from game.chromentum.commands import ChromentumCommands

        return ChromentumCommands(self)

    def installer(self) -> PackInstaller:
        from game.chromentum.installer import LevelsetInstaller

        return LevelsetInstaller()

    def transfer(self) -> LevelTransfer:
        from game.chromentum.transfer import ChromentumTransfer

        return ChromentumTransfer()

    def generate(self, folder: Path, **options: Any) -> list[Path]:
        from game.chromentum.generator.files import generate_folder

        return generate_folder(folder, **options)

    def catalogue(self, names: Sequence[str], near: Path, given: Sequence[Path] = ()) -> Catalogue:
        from game.chromentum.catalogue import catalogue_for

        return catalogue_for(names, near, given)

    def check_mod(self, mod: ModInfo, catalogue: Catalogue) -> None:
        from game.chromentum.generator.modded.planning import plan_of

        plan_of(mod, catalogue)

    def write_new_mod(self, folder: Path) -> Path:
        from game.chromentum.scaffold import write_new_mod

        return write_new_mod(folder)

    def schemas(self) -> Mapping[str, Callable[[], dict[str, Any]]]:
        return {"level": _level_schema, "mod": _mod_schema}


def _level_schema() -> dict[str, Any]:
    from game.chromentum.level_schema import level_schema

    return level_schema()


def _mod_schema() -> dict[str, Any]:
    from game.chromentum.dialect import chromentum_dialect
    from game.mods.schema import mod_schema

    return mod_schema(chromentum_dialect())


CHROMENTUM = ChromentumDefinition()
