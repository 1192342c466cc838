"""The keys under a piece's `look`."""

import re
from typing import Annotated, Any, Literal, get_args

from PIL import ImageColor
from pydantic import AfterValidator, BeforeValidator, model_validator

from components.core.faults import quoted
from components.core.look import Icon, Motion, Obstacle, Primitive, Shape, Tone
from game.storage.models import AnyCase, Model, as_list
from game.storage.yaml_document import fold_key

MAX_PARTS = 24
_EXACT_VALUES = (
    "a state asks for exact values, as in 'when: lit' or 'when: count == 2'; for anything more, "
    "have a behaviour 'set' a field of this piece to true or false, and ask for that"
)


def read_colour(text: Any) -> tuple[int, int, int]:
    word = text.strip() if isinstance(text, str) else ""
    try:
        red, green, blue = ImageColor.getrgb(f"#{word}" if re.fullmatch("[0-9a-fA-F]{6}", word) else word)[:3]
    except ValueError:
        raise ValueError(f"{quoted(text)} is not a colour; write a name such as teal, or '#20b2aa'") from None
    return red, green, blue


Colour = Annotated[tuple[int, int, int], BeforeValidator(read_colour, json_schema_input_type=str)]


def _part_colour(text: Any) -> Any:
    word = text.strip().lower() if isinstance(text, str) else None
    return word if word in get_args(Tone) else read_colour(text)


def _is_nothing(value: Any) -> bool:
    return isinstance(value, str) and value.strip().lower() in ("", "none", "false", "off", "no")


def within(what: str, low: float, high: float) -> AfterValidator:
    def check(value: Any) -> Any:
        for number in value if isinstance(value, tuple) else (value,):
            if not low <= number <= high:
                raise ValueError(f"{what} is from {low} to {high}, not {number:g}")
        return value

    return AfterValidator(check)


def part_size(value: Any) -> Any:
    numbers = as_list(value)
    if len(numbers) not in (1, 2, 3):
        raise ValueError("'size' is one number, or [width, height], or [width, length, height]")
    return [numbers[0], numbers[len(numbers) == 3], numbers[-1]]


def part_place(value: Any) -> Any:
    numbers = as_list(value)
    if len(numbers) not in (1, 3):
        raise ValueError("'at' is [right, forward, up], or one number for the height alone")
    return [0, 0, *numbers][-3:]


def _on_the_tile(place: tuple[float, float, float]) -> tuple[float, float, float]:
    if max(map(abs, place[:2])) > 0.5 or not 0 <= place[2] <= 1:
        raise ValueError("'at' leaves the tile: right and forward are from -0.5 to 0.5, and up from 0 to 1")
    return place


def _parts(value: Any) -> Any:
    parts = [] if _is_nothing(value) else as_list(value)
    if len(parts) > MAX_PARTS:
        raise ValueError(f"a model has a limit of {MAX_PARTS} parts, and this has {len(parts)}")
    return [{"shape": part} if isinstance(part, str) else part for part in parts]


def _beam(value: Any) -> Any:
    return value if isinstance(value, dict) else {} if _is_nothing(value) else {"along": value}


def _label(value: Any) -> Any:
    """Without quotes, YAML reads {count} as a key with no value."""
    if isinstance(value, dict) and len(value) == 1 and not any(value.values()):
        return f"{{{next(iter(value))}}}"
    return value


def _when(value: Any) -> Any:
    """From 'lit and not shut and mode == armed' to keys and values."""
    if isinstance(value, dict) and any(isinstance(each, dict | list) for each in value.values()):
        raise ValueError(_EXACT_VALUES)
    if not isinstance(value, str):
        return value
    wanted = {}
    for part in re.split(r"\s+and\s+", value.strip()):
        if flag := re.fullmatch(r"(not\s+)?([\w.-]+)", part):
            wanted[flag[2]] = "false" if flag[1] else "true"
        elif equal := re.fullmatch(r"([\w.-]+)\s*==?\s*([\w-]+)", part):
            wanted[equal[1]] = equal[2]
        else:
            raise ValueError(_EXACT_VALUES)
    return wanted


Triple = tuple[float, float, float]
Angle = Annotated[float, within("turn, tilt or lean", -360, 360)]
SideName = Literal["forward", "right", "back", "left", "around"]
Sides = Annotated[
    tuple[Annotated[SideName, AnyCase], ...],
    BeforeValidator(as_list, json_schema_input_type=SideName | list[SideName]),
]
Obstacles = Annotated[
    tuple[Annotated[Obstacle, AnyCase], ...],
    BeforeValidator(as_list, json_schema_input_type=Obstacle | list[Obstacle]),
]
Label = Annotated[str, BeforeValidator(_label)]


class _Coloured(Model):
    """Keys among which there is a colour."""

    @model_validator(mode="wrap")
    @classmethod
    def _catch_comment(cls, data: Any, handler: Any) -> Any:
        for key in data if isinstance(data, dict) else ():
            if fold_key(key) in ("colour", "colour_in_circle") and not data[key]:
                raise ValueError(f"'{key}' has no value; # starts a comment, so write '#20b2aa' in quotes")
        return handler(data)


class PartEntry(_Coloured):
    """One primitive of a model."""

    shape: Annotated[Primitive, AnyCase]
    """The primitive."""
    size: Annotated[
        Triple,
        BeforeValidator(part_size, json_schema_input_type=float | list[float]),
        within("size", 0.01, 1),
    ] = (0.6, 0.6, 0.6)
    """In tiles: one number, or [width, height], or [width, length, height]."""
    at: Annotated[
        Triple,
        BeforeValidator(part_place, json_schema_input_type=float | list[float]),
        AfterValidator(_on_the_tile),
    ] = (0, 0, 0)
    """Where its underside is, from the tile's middle: [right, forward, up], or the height alone."""
    turn: Angle = 0
    """Degrees clockwise, seen from above."""
    tilt: Angle = 0
    """Degrees by which its top tips forward."""
    lean: Angle = 0
    """Degrees by which its top tips to the right."""
    colour: Annotated[
        tuple[int, int, int] | Tone, BeforeValidator(_part_colour, json_schema_input_type=str)
    ] = "own"
    """A colour, or 'light' or 'dark' for a shade of the piece's. The piece's own if left out."""
    glow: Annotated[float, within("glow", 0, 1)] = 0
    """How much it shines, from 0 to 1."""
    pair: bool = False
    """Whether its mirror image stands on the other side too."""


class BeamEntry(_Coloured):
    """Rays of light from a piece's middle."""

    along: Sides = ()
    """The ways in which it shines until something stops it."""
    across: Sides = ()
    """The ways in which it shines only as far as the edge of its own tile."""
    colour: Colour | None = None
    """The piece's own if left out."""
    reach: Annotated[int, within("reach", 1, 99)] | None = None
    """The most tiles that it shines along."""
    stopped_by: Obstacles = ("chromates", "walls")
    """What stops it."""

    @model_validator(mode="after")
    def _needs_a_way(self) -> "BeamEntry":
        if self.model_fields_set and not (self.along or self.across):
            raise ValueError("a beam needs a direction, as in 'along: forward' or 'across: [back, right]'")
        return self


class Appearance(_Coloured):
    """The keys that a look and each of its states share."""

    shape: Annotated[Shape, AnyCase] | None = None
    """The material of a tile, or the form of anything else."""
    colour: Colour | None = None
    """A CSS colour name, or '#rrggbb' in quotes."""
    icon: Annotated[Icon, AnyCase] | None = None
    """A marking, drawn pointing forward."""
    image: str | None = None
    """A PNG file inside the mod's folder, drawn in place of the icon."""
    label: Label | None = None
    """A field whose value is shown, or a short text with any fields in braces, as in '{left}/5'."""
    text: Label | None = None
    """Another name for label."""
    beam: (
        Annotated[BeamEntry, BeforeValidator(_beam, json_schema_input_type=BeamEntry | list[SideName] | str)]
        | None
    ) = None
    """A ray of light: the directions that it shines along, or keys, or 'none'."""
    reflects: Annotated[Literal["right", "left", "none"], AnyCase] | None = None
    """Drawn beams bounce off it as off a diagonal mirror: one that is going forward leaves on this side."""
    model: (
        Annotated[
            tuple[PartEntry, ...],
            BeforeValidator(_parts, json_schema_input_type=list[PartEntry | Primitive] | PartEntry | str),
        ]
        | None
    ) = None
    """Primitives that stand in place of the inherited shape, or 'none'."""
    motion: Annotated[Motion, AnyCase] | None = None
    """How a Chromate's model moves: 'drive' and 'walk' face the way that it goes, and 'slide' does not."""
    colour_in_circle: Colour | None = None
    """A Chromate's colour while it is in a Circle of its own, which a model may hide."""


class StateEntry(Appearance):
    """A change to a look, for some values of fields."""

    when: Annotated[dict[str, Any], BeforeValidator(_when, json_schema_input_type=dict[str, Any] | str)]
    """The fields and values for which this look is used: keys, or as in 'lit and mode == armed'."""


class LookEntry(Appearance):
    """The keys under a piece's `look`."""

    states: tuple[StateEntry, ...] | None = None
    """Changes to the look for given values of fields. The last that fits is used."""


class RestyleEntry(LookEntry):
    """An entry under a mod's `looks`: the keys of a look, and the words that players see."""

    title: str | None = None
    """The name shown to players."""
    tooltip: str | None = None
    """What the piece does, in a sentence."""
