"""Theme files: the shipped ones, and those in the `themes` folder of any mod."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, replace
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, model_validator

from components.core.catalogue import Catalogue
from components.core.faults import Fault, unknown
from components.core.soundscape import SoundPlace
from components.core.theme import (
    DEFAULT_THEME,
    Finish,
    GroundMaterial,
    Land,
    Material,
    Scenery,
    SceneryKind,
    SideMaterial,
    Sky,
    SkyPattern,
    StarMotion,
    Theme,
    WallForm,
    blend,
)
from game.mods.look_entries import Colour, PartEntry
from game.mods.looks import model_parts
from game.mods.search import installed_folders
from game.storage.models import AnyCase, Model, check_document, check_value
from game.storage.names import as_spelt, entries_in, fold_name, yaml_stem
from game.storage.paths import ASSETS
from game.storage.yaml_document import read_document

SHIPPED_THEMES = ASSETS / "themes"
MOST_SCENERY, MOST_PARTS = 12, 24
# The shipped theme whose surroundings go with each material of Floor.
_PLACES = {
    "panel": "quantum",
    "turf": "meadow",
    "leaves": "meadow",
    "frost": "glacier",
    "basalt": "ember",
    "flagstone": "temple",
    "grid": "neon",
}


class _Colours(Model):
    """The keys that a theme's surfaces share."""

    colour: Colour | None = None
    trim: Colour | None = None
    glow: float | None = Field(None, ge=0, le=1)


class _Top(_Colours):
    """The keys for the top of a tile."""

    material: Annotated[Material, AnyCase] | None = None


class _Side(_Colours):
    """The keys for the sides of a tile."""

    material: Annotated[SideMaterial, AnyCase] | None = None


class _Sky(Model):
    """The keys for the sky."""

    pattern: Annotated[SkyPattern, AnyCase] | None = None
    top: Colour | None = None
    bottom: Colour | None = None
    haze: Colour | None = None
    shine: Colour | None = None
    stars: Colour | None = None
    motion: Annotated[StarMotion, AnyCase] | None = None


class _Ground(_Colours):
    """The keys for the land round the board."""

    material: Annotated[GroundMaterial, AnyCase] | None = None
    water: Colour | None = None
    shore: Colour | None = None
    flooded: float | None = Field(None, ge=0, le=1)
    mirror: float | None = Field(None, ge=0, le=1)


class _Scenery(_Colours):
    """The keys for one kind of thing that stands round the board."""

    kind: Annotated[SceneryKind, AnyCase] | None = None
    model: tuple[PartEntry, ...] = Field((), max_length=MOST_PARTS)
    size: float = Field(1, ge=0.25, le=3)
    amount: float = Field(1, ge=0, le=4)

    @model_validator(mode="after")
    def _needs_a_form(self) -> "_Scenery":
        if bool(self.kind) == bool(self.model):
            raise ValueError("scenery has either a 'kind', such as tree, or a 'model'")
        return self


class ThemeFile(Model):
    """A theme's file. What it leaves out comes from its parent, which is a shipped theme."""

    format: int = 1
    parent: str = DEFAULT_THEME
    title: str | None = Field(None, max_length=40)
    accent: Colour | None = None
    sun: Colour | None = None
    shade: Colour | None = None
    sky: _Sky | None = None
    floor: _Top | None = None
    side: _Side | None = None
    wall: _Top | None = None
    wall_side: Annotated[SideMaterial, AnyCase] | None = None
    wall_form: Annotated[WallForm, AnyCase] | None = None
    slide: Colour | None = None
    ramp: Colour | None = None
    rail: Colour | None = None
    fence: Colour | None = None
    cover: Colour | None = None
    piece: Colour | None = None
    edge: Colour | None = None
    ground: _Ground | None = None
    scenery: tuple[_Scenery, ...] | None = Field(None, max_length=MOST_SCENERY)
    music: Annotated[SoundPlace, AnyCase] | None = None
    ambience: Annotated[SoundPlace, AnyCase] | None = None
    # These two are checked apart, so that only a theme that has them waits for their models to be built.
    characters: Any = None
    models: Any = None


def _files(folder: Path) -> dict[str, Path]:
    return {fold_name(stem): path for path in entries_in(folder) if (stem := yaml_stem(path.name))}


def read_theme(path: Path) -> Theme:
    """The theme is named after its file."""
    document = read_document(path)
    entry = check_document(document, ThemeFile)
    values: dict[str, Any] = {}
    if path != SHIPPED_THEMES / f"{DEFAULT_THEME}.yaml":
        if entry.parent.lower() not in (shipped := _files(SHIPPED_THEMES)):
            raise document.fault(("parent",), unknown("shipped theme", entry.parent, shipped))
        parent = _shipped(entry.parent.lower())
        if path.parent != SHIPPED_THEMES:
            parent = _suited(parent, entry)
        values = asdict(parent) | {"scenery": parent.scenery}
    stem = yaml_stem(path.name) or path.stem
    values |= {"name": fold_name(stem), "title": stem.replace("-", " ").capitalize()}
    if entry.characters or entry.models:
        from game.kit.stage_entries import StageDefinitions

        keys = {"characters": entry.characters, "models": entry.models}
        values["characters"], values["models"] = check_value(document, (), keys, StageDefinitions).defined()
    apart = {"format", "parent", "scenery", "characters", "models"}
    for key, value in entry.model_dump(exclude_none=True, exclude=apart).items():
        values[key] = values.get(key, {}) | value if isinstance(value, dict) else value
    for key, kind in (("floor", Finish), ("side", Finish), ("wall", Finish), ("sky", Sky)):
        values[key] = kind(**values[key])
    values["ground"] = Land(**values["ground"])
    if entry.scenery is not None:
        values["scenery"] = tuple(
            Scenery(model=model_parts(each.model), **each.model_dump(exclude_none=True, exclude={"model"}))
            for each in entry.scenery
        )
    return Theme(**values)


def _suited(parent: Theme, entry: ThemeFile) -> Theme:
    """The parent, with surroundings that suit the Floor of a theme that says nothing of its own."""
    parent, floor = replace(parent, piece=entry.accent or parent.piece), entry.floor
    if floor is None or entry.ground is not None:
        return parent
    like = _shipped(_PLACES[floor.material]) if floor.material in _PLACES else parent
    ground, scenery = like.ground, like.scenery
    if floor.colour:
        night = (entry.sky and entry.sky.top) or parent.sky.top
        colour = blend(blend(floor.colour, night, 0.2), (0, 0, 0), 0.4)
        ground = replace(ground, colour=colour, trim=blend(colour, floor.colour, 0.2))
        scenery = tuple(
            replace(each, colour=each.colour and blend(each.colour, floor.colour, 0.6)) for each in scenery
        )
    return replace(parent, ground=ground, scenery=scenery, ambience=like.ambience)


@lru_cache
def _shipped(name: str) -> Theme:
    return read_theme(SHIPPED_THEMES / f"{name}.yaml")


def _mod_themes(folders: Iterable[Path]) -> dict[str, Path]:
    return {name: path for folder in folders for name, path in _files(as_spelt(folder, "themes")).items()}


def _added(catalogue: Catalogue | None) -> dict[str, Path]:
    """A theme is only data, so an installed mod need not be enabled to offer one."""
    used = [mod.folder for mod in catalogue.mods] if catalogue else []
    return _mod_themes([*_providers(), *used])


def _providers() -> list[Path]:
    """The last to offer a name wins, so the shipped mods come first."""
    return sorted(installed_folders(), key=lambda folder: not folder.is_relative_to(ASSETS))


def theme_file(name: str, mods: Iterable[Path]) -> Path | None:
    """The file that gives a level with these mods its theme, unless that is one of the game's own."""
    key = fold_name(name.strip())
    return None if key in _files(SHIPPED_THEMES) else _mod_themes([*_providers(), *mods]).get(key)


def _theme_of_mods(catalogue: Catalogue | None) -> str:
    """The last of a level's mods to have a theme of its own name gives it, or else the default."""
    mods = reversed(catalogue.mods) if catalogue else ()
    return next((m.name for m in mods if fold_name(m.name) in _mod_themes([m.folder])), DEFAULT_THEME)


def require_theme(name: str | None, catalogue: Catalogue | None = None) -> Theme:
    """Raises a Fault if there is no such theme, or if its file is wrong."""
    key, shipped = fold_name((name or _theme_of_mods(catalogue)).strip()), _files(SHIPPED_THEMES)
    if key in shipped:
        return _shipped(key)
    if key not in (added := _added(catalogue)):
        raise Fault(unknown("theme", name, [*shipped, *added]))
    return read_theme(added[key])


def find_theme(name: str | None, catalogue: Catalogue | None = None) -> Theme:
    """The default stands in for a theme that is missing or wrong: the level plays the same."""
    try:
        return require_theme(name, catalogue)
    except Fault:
        return _shipped(DEFAULT_THEME)


def all_themes(catalogue: Catalogue | None = None) -> dict[str, Theme]:
    """Every theme that can be used, the default first."""
    themes = {name: _shipped(name) for name in (DEFAULT_THEME, *_files(SHIPPED_THEMES))}
    for name, path in _added(catalogue).items():
        with suppress(Fault):
            themes.setdefault(name, read_theme(path))
    return themes


def themes_of_mods(catalogue: Catalogue) -> list[Theme]:
    """The sound themes of the mods that a level uses, which lend it their characters and props."""
    themes = []
    for path in _mod_themes(mod.folder for mod in catalogue.mods).values():
        with suppress(Fault):
            themes.append(read_theme(path))
    return themes


def theme_faults(mod: Path) -> list[Fault]:
    """What is wrong with the themes in one mod's folder."""
    faults = []
    for name, path in _mod_themes([mod]).items():
        try:
            read_theme(path)
            if name in _files(SHIPPED_THEMES):
                raise Fault(f"the game has a theme called '{name}' already; rename the file", path)
        except Fault as fault:
            faults += fault.all
    return faults
