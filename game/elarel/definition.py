"""elarel, as the application knows it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from components.core.faults import Fault
from game.kit.definition import GameDefinition
from game.kit.routes import Route
from game.storage.level_files import is_text_level, looks_like_text_level

if TYPE_CHECKING:
    from components.core.catalogue import Catalogue
    from components.elarel.level import Map
    from components.elarel.moves import MapMove
    from game.kit.document import EditedDocument
    from game.kit.level_commands import LevelCommands
    from game.kit.packs import PackInstaller
    from game.kit.search import SearchReport
    from game.kit.transfer import LevelTransfer
    from systems.core.rule_set import RuleSet
    from systems.core.session import Session


class ElarelDefinition(GameDefinition["Map", "MapMove"]):
    """The definition of elarel."""

    name, title, ending = "elarel", "elarel", ".txt"
    play_mode = "game.elarel.screens.play:ElarelPlay"
    editor = "game.elarel.screens.editor.screen:ElarelEditor"
    has_codes = True
    pictures = "game.elarel.pictures:MapPictures"
    file_openers = MappingProxyType({".elarel": "game.elarel.screens.dropped:open_saved"})
    routes = (
        Route(
            "elarel",
            "game.elarel.screens.mine.title:ElarelTitle",
            "elarel",
            "pickaxe",
            "A second game: go down a mine where every step can start a rockfall",
            note="A game of rockfalls",
        ),
    )

    def recognises(self, path: Path) -> bool:
        return is_text_level(path)

    def read(self, path: Path, mods: Sequence[Path] = ()) -> tuple[Map, Catalogue]:
        from game.elarel.files.map_files import read_map

        return read_map(path, mods)

    def digest(self, level: Map, catalogue: Catalogue) -> str:
        from game.elarel.files.map_files import map_digest

        return map_digest(level, catalogue)

    def rules(self, level: Map, catalogue: Catalogue) -> RuleSet[MapMove]:
        from systems.elarel.rules import ElarelRules

        return ElarelRules(level, catalogue)

    def new_session(self, level: Map, catalogue: Catalogue) -> Session[MapMove]:
        from systems.elarel.rules import new_session

        return new_session(level, catalogue)

    def parse_actions(self, text: str) -> tuple[MapMove, ...]:
        from components.elarel.moves import parse_moves

        return parse_moves(text)

    def parse_typed_actions(self, text: str, level: Map, catalogue: Catalogue) -> tuple[MapMove, ...]:
        from components.elarel.moves import parse_moves

        return parse_moves(text, catalogue)

    def format_actions(self, actions: Iterable[MapMove]) -> str:
        from components.elarel.moves import format_moves

        return format_moves(actions)

    def stored_score(self, level: Map, catalogue: Catalogue) -> tuple[int, int] | None:
        """Stars go by the stored solution's letters, so a step that does nothing counts."""
        return super().stored_score(level, catalogue) and (len(level.solution or ()), 0)

    def search_for_claim(
        self, level: Map, catalogue: Catalogue, progress: Callable[..., object] | None
    ) -> SearchReport[MapMove]:
        from game.elarel.search import shortest

        return shortest(level, catalogue, progress=progress)

    def open_document(self, path: Path, mods: Sequence[Path] = ()) -> EditedDocument[Any]:
        from game.elarel.editor.map_document import MapDocument

        return MapDocument(path, tuple(mods))

    def warnings(self, path: Path) -> list[Fault]:
        from game.elarel.files.map_warnings import map_warnings

        return map_warnings(path)

    def levels_in(self, folder: Path, doubtful: bool = True) -> list[Path]:
        from game.elarel.files.map_files import maps_in

        return [path for path in maps_in(folder) if doubtful or looks_like_text_level(path)]

    def commands(self) -> LevelCommands[Map, MapMove]:
        from game.elarel.commands import ElarelCommands

        return ElarelCommands(self)

    def transfer(self) -> LevelTransfer:
        from game.elarel.transfer import MapTransfer

        return MapTransfer()

    def installer(self) -> PackInstaller:
        from game.elarel.installer import MapInstaller

        return MapInstaller()

    def generate(self, folder: Path, **options: Any) -> list[Path]:
        from game.elarel.generator.folder import generate_folder

        return generate_folder(folder, **options)

    def catalogue(self, names: Sequence[str], near: Path, given: Sequence[Path] = ()) -> Catalogue:
        from game.elarel.dialect import elarel_catalogue

        return elarel_catalogue(names, near, given)

    def schemas(self) -> Mapping[str, Callable[[], dict[str, Any]]]:
        return {"elarel-mod": _mod_schema}


def _mod_schema() -> dict[str, Any]:
    from game.elarel.dialect import elarel_dialect
    from game.mods.schema import mod_schema

    return mod_schema(elarel_dialect())


ELAREL = ElarelDefinition()
