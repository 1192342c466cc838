"""Chromentum, as the application knows it."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from components.chromentum.actions import Action, parse_actions
from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from game.chromentum.files.level import read_level
from game.chromentum.files.level_digest import level_digest
from game.chromentum.solver.claims import settle_claim
from game.kit.definition import GameDefinition
from game.kit.document import EditedDocument
from game.storage.names import yaml_stem
from systems.chromentum.rules import ChromentumRules, new_session
from systems.core.rule_set import RuleSet
from systems.core.session import Session


class ChromentumDefinition(GameDefinition[Level, Action]):
    """The definition of Chromentum."""

    name, title = "chromentum", "Chromentum"
    play_mode = "game.chromentum.screens.play.mode:ChromentumPlay"
    editor = "game.chromentum.screens.editor.screen:ChromentumEditor"

    def recognises(self, path: Path) -> bool:
        return yaml_stem(path.name) is not None

    def read(self, path: Path, mods: Sequence[Path] = ()) -> tuple[Level, Catalogue]:
        return read_level(path, mods)

    def digest(self, level: Level, catalogue: Catalogue) -> str:
        return level_digest(level, catalogue)

    def rules(self, level: Level, catalogue: Catalogue) -> RuleSet[Action]:
        return ChromentumRules(level, catalogue)

    def new_session(self, level: Level, catalogue: Catalogue) -> Session[Action]:
        return new_session(level, catalogue)

    def parse_actions(self, text: str) -> tuple[Action, ...]:
        return parse_actions(text)

    def open_document(self, path: Path, mods: Sequence[Path] = ()) -> EditedDocument[Any]:
        from game.chromentum.editor.level_document import LevelDocument, Slot

        return LevelDocument(Slot.of(path), tuple(mods))

    def settle_claim(
        self, level: Level, catalogue: Catalogue, progress: Callable[..., object] | None = None
    ) -> tuple[Action, ...] | None:
        return settle_claim(level, catalogue, progress)


CHROMENTUM = ChromentumDefinition()
