"""The keys that define a character or the model of a prop, in a theme, a level or the game's own files."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from typing import Annotated, Any, get_args

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from components.core.faults import quoted
from components.core.look import ModelPart
from components.core.stage_models import Character, Feature, Footing, PropModel, Rgb, title_of
from components.core.theme import SceneryKind
from game.mods.look_entries import MAX_PARTS, Colour, PartEntry, Triple, part_place, part_size, within
from game.mods.looks import model_parts
from game.storage.models import AnyCase, Model, as_list
from game.storage.yaml_document import OneLine

MAX_PROP_PARTS = 80
MAX_DEFINED = 24
MAX_WORD = 40
# So that what a Chromate wears hides little of the tile behind it.
TALLEST_WORN = 1.3
GOLD = (255, 200, 64)


def stage_name(text: str) -> str:
    """Capitals do not matter, and a space is a hyphen."""
    return re.sub(r"[\s_]+", "-", text.strip().lower())


def _check_name(text: str) -> str:
    name = stage_name(text)
    if not re.fullmatch(r"[\w.'-]+", name) or len(name) > MAX_WORD:
        raise ValueError(f"{quoted(text)} is not a name; use up to {MAX_WORD} letters, digits and hyphens")
    return name


def _parts(value: Any) -> Any:
    return [{"shape": part} if isinstance(part, str) else part for part in as_list(value)]


StageName = Annotated[str, AfterValidator(_check_name)]


class PropPartEntry(PartEntry):
    """One primitive of a prop, which may be larger than a tile."""

    size: Annotated[
        Triple,
        BeforeValidator(part_size, json_schema_input_type=float | list[float]),
        within("size", 0.01, 12),
    ] = (0.6, 0.6, 0.6)
    """In tiles: one number, or [width, height], or [width, length, height]."""
    at: Annotated[
        Triple, BeforeValidator(part_place, json_schema_input_type=float | list[float]), within("at", -8, 8)
    ] = (0, 0, 0)
    """Where its underside is: [right, towards the player, up], or the height alone."""


class CharacterEntry(Model):
    """Somebody in a story."""

    title: str = Field("", max_length=MAX_WORD)
    """The name shown over their lines."""
    colour: Colour = GOLD
    """Their metal in the portrait and beside the board. A Chromate in play keeps its own."""
    eyes: Colour | None = None
    """The colour of their eyes."""
    face: dict[Annotated[Feature, AnyCase], Colour] = Field({})
    """Features that are painted on the face, each with its colour."""
    wears: Annotated[tuple[PartEntry, ...], Field(max_length=MAX_PARTS), BeforeValidator(_parts)] = ()
    """Primitives round a ball that is 0.74 high, such as a hat."""

    @model_validator(mode="after")
    def _fits(self) -> "CharacterEntry":
        if any(part.top > TALLEST_WORN for part in model_parts(self.wears)):
            raise ValueError(f"what a character wears reaches no higher than {TALLEST_WORN}")
        return self


class PropModelEntry(Model):
    """What a prop looks like."""

    parts: Annotated[
        tuple[PropPartEntry, ...], Field(max_length=MAX_PROP_PARTS), BeforeValidator(_parts)
    ] = ()
    """Its primitives."""
    kind: Annotated[SceneryKind, AnyCase] | None = None
    """A ready-made kind of scenery, with or without parts."""
    colour: Colour | None = None
    """That of its kind, and of the parts that give none."""
    trim: Colour | None = None
    """That of its kind's details."""
    stands: Annotated[Footing, AnyCase] = "ground"
    """Beside the board: whether it needs dry ground, needs water, or floats in the air."""
    size: Annotated[float, Field(ge=0.1, le=3)] = 1
    """How many times as large its kind and its parts are made."""
    opacity: Annotated[float, Field(ge=0.1, le=1)] = 1
    """Below 1 it lets the light through, and casts no shadow."""

    @model_validator(mode="after")
    def _needs_a_form(self) -> "PropModelEntry":
        if not (self.kind or self.parts):
            raise ValueError("a model needs 'parts', or a 'kind' such as tree")
        return self


class StageDefinitions(Model):
    """The keys with which a theme or a level adds characters and props."""

    characters: dict[StageName, CharacterEntry] = Field({}, max_length=MAX_DEFINED)
    """Characters of its own, by name."""
    models: dict[StageName, PropModelEntry] = Field({}, max_length=MAX_DEFINED)
    """Props of its own, by name."""

    def defined(self) -> tuple[tuple[Character, ...], tuple[PropModel, ...]]:
        return (
            tuple(character_from(*each) for each in self.characters.items()),
            tuple(prop_model_from(*each) for each in self.models.items()),
        )


def character_from(name: str, entry: CharacterEntry) -> Character:
    face = tuple((each, entry.face[each]) for each in get_args(Feature) if each in entry.face)
    title = entry.title.strip() or title_of(name)
    return Character(name, title, entry.colour, entry.eyes, face, model_parts(entry.wears))


def prop_model_from(name: str, entry: PropModelEntry) -> PropModel:
    return PropModel(
        name,
        model_parts(entry.parts),
        entry.kind,
        entry.colour,
        entry.trim,
        entry.stands,
        entry.size,
        entry.opacity,
    )


def colour_text(colour: Rgb | None) -> str | None:
    return colour and "#{:02x}{:02x}{:02x}".format(*colour)


def plain_number(value: float) -> float:
    return int(value) if float(value).is_integer() else value


def _part_keys(parts: Sequence[ModelPart]) -> list[OneLine]:
    """A part and its mirror image become a pair again, which keeps the list within its limit."""
    written: list[OneLine] = []
    twin = None
    for part in parts:
        if part == twin:
            written[-1]["pair"], twin = True, None
            continue
        usual = asdict(ModelPart(part.shape, part.size))
        keys = OneLine(shape=part.shape, size=tuple(map(plain_number, part.size)))
        for key, value in asdict(part).items():
            if value != usual[key] and key == "colour":
                keys[key] = value if isinstance(value, str) else colour_text(value)
            elif value != usual[key]:
                keys[key] = tuple(map(plain_number, value)) if key == "at" else plain_number(value)
        written.append(keys)
        twin = replace(part, at=(-part.at[0], *part.at[1:]), turn=-part.turn, lean=-part.lean)
    return written


def _given(keys: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if value}


def character_keys(character: Character) -> dict[str, Any]:
    return _given(
        {
            "title": character.title,
            "colour": colour_text(character.colour),
            "eyes": colour_text(character.eyes),
            "face": OneLine((feature, colour_text(colour)) for feature, colour in character.face),
            "wears": _part_keys(character.wears),
        }
    )


def prop_model_keys(model: PropModel) -> dict[str, Any]:
    return _given(
        {
            "kind": model.kind,
            "colour": colour_text(model.colour),
            "trim": colour_text(model.trim),
            "stands": model.stands != "ground" and model.stands,
            "size": model.size != 1 and plain_number(model.size),
            "opacity": model.opacity != 1 and model.opacity,
            "parts": _part_keys(model.parts),
        }
    )
