"""The characters and props that a level can name: the game's, its mods', its theme's and its own."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import get_args

from components.core.stage_models import Character, PropModel
from components.core.theme import SceneryKind, Theme
from game.kit.stage_entries import CharacterEntry, PropModelEntry, character_from, prop_model_from
from game.storage.models import check_document
from game.storage.paths import ASSETS
from game.storage.yaml_document import read_document

SHIPPED_CHARACTERS, SHIPPED_PROPS = ASSETS / "characters", ASSETS / "props"


@cache
def _files(folder: Path) -> dict[str, Path]:
    """Each has a file of its own, so that a level reads only those that it shows."""
    return {path.stem: path for path in sorted(folder.glob("*.yaml"))}


@cache
def _shipped_character(name: str) -> Character:
    return character_from(
        name, check_document(read_document(_files(SHIPPED_CHARACTERS)[name]), CharacterEntry)
    )


@cache
def _shipped_model(name: str) -> PropModel:
    return prop_model_from(name, check_document(read_document(_files(SHIPPED_PROPS)[name]), PropModelEntry))


class StageLibrary:
    """The finder of characters and props by name. Of the themes the last wins, and a level's own beat all."""

    def __init__(
        self,
        themes: Iterable[Theme] = (),
        characters: Iterable[Character] = (),
        models: Iterable[PropModel] = (),
    ) -> None:
        themes = list(themes)
        self._characters = {c.name: c for c in (*(c for t in themes for c in t.characters), *characters)}
        self._models = {m.name: m for m in (*(m for t in themes for m in t.models), *models)}

    @property
    def character_names(self) -> list[str]:
        return list(dict.fromkeys((*self._characters, *_files(SHIPPED_CHARACTERS))))

    @property
    def model_names(self) -> list[str]:
        return list(dict.fromkeys((*self._models, *sorted((*_files(SHIPPED_PROPS), *get_args(SceneryKind))))))

    def character(self, name: str) -> Character | None:
        shipped = name in _files(SHIPPED_CHARACTERS)
        return self._characters.get(name) or (_shipped_character(name) if shipped else None)

    def prop(self, name: str) -> PropModel | Character | None:
        """A character can stand by the board as a prop does."""
        if found := self._models.get(name) or self._characters.get(name):
            return found
        if name in _files(SHIPPED_PROPS):
            return _shipped_model(name)
        if name in get_args(SceneryKind):
            return PropModel(name, kind=name, stands="air" if name == "cloud" else "ground")
        return self.character(name)
