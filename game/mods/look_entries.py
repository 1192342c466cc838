"""The keys under a piece's `look`."""

import re
from typing import Annotated, Any

from PIL import ImageColor
from pydantic import BeforeValidator, model_validator

from components.core.faults import quoted
from components.core.look import Icon, Shape
from game.storage.models import AnyCase, Model
from game.storage.yaml_document import fold_key


def read_colour(text: Any) -> tuple[int, int, int]:
    word = text.strip() if isinstance(text, str) else ""
    try:
        red, green, blue = ImageColor.getrgb(f"#{word}" if re.fullmatch("[0-9a-fA-F]{6}", word) else word)[:3]
    except ValueError:
        raise ValueError(f"{quoted(text)} is not a colour; write a name such as teal, or '#20b2aa'") from None
    return red, green, blue


Colour = Annotated[tuple[int, int, int], BeforeValidator(read_colour, json_schema_input_type=str)]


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


class RestyleEntry(LookEntry):
    """An entry under a mod's `looks`: the keys of a look, and the words that players see."""

    title: str | None = None
    """The name shown to players."""
    tooltip: str | None = None
    """What the piece does, in a sentence."""
