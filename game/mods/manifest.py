"""The outline of a mod.yaml. Behaviours inside it are checked word by word, by the vocabulary."""

import re
from typing import Annotated, Any, Literal

from PIL import ImageColor
from pydantic import BeforeValidator, Field, SkipValidation, model_validator

from components.faults import quoted
from components.look import Icon, Shape
from game.files.document import fold_key
from game.files.models import AnyCase, Model, Name, as_list

MAX_DEFINITIONS = 200


def read_colour(text: Any) -> tuple[int, int, int]:
    word = text.strip() if isinstance(text, str) else ""
    try:
        red, green, blue = ImageColor.getrgb(f"#{word}" if re.fullmatch("[0-9a-fA-F]{6}", word) else word)[:3]
    except ValueError:
        raise ValueError(f"{quoted(text)} is not a colour; write a name such as teal, or '#20b2aa'") from None
    return red, green, blue


def _by_name(value: Any) -> Any:
    """Components that need no fields may be given as a list of names."""
    names = as_list(value)
    return dict.fromkeys(names) if all(isinstance(name, str) for name in names) else value


Colour = Annotated[tuple[int, int, int], BeforeValidator(read_colour, json_schema_input_type=str)]
Words = Annotated[tuple[str, ...], BeforeValidator(as_list, json_schema_input_type=str | list[str])]
Overrides = dict[str, dict[str, Any] | None]


class Appearance(Model):
    shape: Annotated[Shape, AnyCase] | None = None
    """The material of a tile, or the form of anything else."""
    colour: Colour | None = None
    """A CSS colour name, or '#rrggbb' in quotes."""
    icon: Annotated[Icon, AnyCase] | None = None
    """A marking, drawn pointing forward."""
    image: str | None = None
    """A PNG file inside the mod's folder, drawn in place of the icon."""

    @model_validator(mode="wrap")
    @classmethod
    def _catch_comment(cls, data: Any, handler: Any) -> Any:
        if isinstance(data, dict) and any(fold_key(key) == "colour" and not data[key] for key in data):
            raise ValueError("'colour' has no value; # starts a comment, so write '#20b2aa' in quotes")
        return handler(data)


class StateEntry(Appearance):
    when: dict[str, Any]
    """The fields, and their values, for which this look is used."""


class LookEntry(Appearance):
    states: tuple[StateEntry, ...] | None = None
    """Changes to the look for given values of fields. The last that fits is used."""


class PieceEntry(Model):
    parent: str | None = None
    """The piece whose layer, tooltip, look and components this one starts from."""
    layer: Name | None = None
    """Needed only by a piece with no parent."""
    glyph: Words = ()
    """One character, or four for the piece facing north, east, south and west."""
    title: str | None = None
    """The name shown to players."""
    tooltip: str | None = None
    """What the piece does, in a sentence."""
    look: LookEntry = Field(default_factory=LookEntry)
    """How it is drawn. Each key replaces the parent's."""
    components: Annotated[
        Overrides, BeforeValidator(_by_name, json_schema_input_type=Overrides | list[str])
    ] = Field({})
    """Components and their fields. They merge with the parent's, field by field."""
    without: Words = ()
    """Components of the parent that this piece does not have."""


class ModFile(Model):
    format: int = 1
    """The version of the mod format."""
    title: str | None = None
    """The name shown to players. Levels name a mod by its folder."""
    description: str = ""
    """What the mod adds, in a sentence."""
    game: Annotated[Literal["chromentum", "elarel"], AnyCase] = "chromentum"
    """chromentum or elarel."""
    requires: Words = ()
    """Other mods whose pieces or components this one uses."""
    components: dict[str, Any] = Field({}, max_length=MAX_DEFINITIONS)
    """New component types, each with its fields and behaviours."""
    # Each is checked as it is built, so that a fault in one hides none in the rest of the mod.
    pieces: dict[str, SkipValidation[PieceEntry]] = Field({}, max_length=MAX_DEFINITIONS)
    """New pieces, made of components."""
