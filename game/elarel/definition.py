"""elarel, as the application knows it."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

from components.core.catalogue import Catalogue
from components.core.faults import Fault
from components.elarel.level import Map
from components.elarel.moves import Step, format_moves, parse_moves
from game.elarel.claims import settle_claim
from game.elarel.files.map_files import map_digest, read_map
from game.elarel.files.map_warnings import map_warnings
from game.kit.definition import GameDefinition
from game.kit.document import EditedDocument
from game.storage.level_files import is_text_level
from systems.core.rule_set import RuleSet
from systems.core.session import Session
from systems.elarel.rules import ElarelRules, new_session


class ElarelDefinition(GameDefinition[Map, Step]):
    """The definition of elarel."""

    name, title = "elarel", "elarel"
    play_mode = "game.elarel.screens.play:ElarelPlay"
    editor = "game.elarel.screens.editor.screen:ElarelEditor"

    def recognises(self, path: Path) -> bool:
        return is_text_level(path)

    def read(self, path: Path, mods: Sequence[Path] = ()) -> tuple[Map, Catalogue]:
        return read_map(path, mods)

    def digest(self, level: Map, catalogue: Catalogue) -> str:
        return map_digest(level, catalogue)

    def rules(self, level: Map, catalogue: Catalogue) -> RuleSet[Step]:
        return ElarelRules(level, catalogue)

    def new_session(self, level: Map, catalogue: Catalogue) -> Session[Step]:
        return new_session(level, catalogue)

    def parse_actions(self, text: str) -> tuple[Step, ...]:
        return parse_moves(text)

    def format_actions(self, actions: Iterable[Step]) -> str:
        return format_moves(actions)

    def open_document(self, path: Path, mods: Sequence[Path] = ()) -> EditedDocument[Any]:
        from game.elarel.editor.map_document import MapDocument

        return MapDocument(path, tuple(mods))

    def warnings(self, path: Path) -> list[Fault]:
        return map_warnings(path)

    def settle_claim(
        self, level: Map, catalogue: Catalogue, progress: Callable[..., object] | None = None
    ) -> tuple[Step, ...] | None:
        return settle_claim(level, catalogue, progress)


ELAREL = ElarelDefinition()
