"""The keys of a level file that stage its story, read and written."""

import re
from collections.abc import Mapping, Sequence
from string import ascii_lowercase
from typing import Annotated, Any, get_args

from pydantic import AfterValidator, BeforeValidator, Field

from components.chromentum.staging import FARTHEST, MAX_CAST, MAX_LINES, MAX_PROPS, Prop, SpokenLine, Staging
from components.core.faults import quoted, unknown
from components.core.geometry import Position
from components.core.stage_models import Mood
from game.kit.stage_entries import (
    MAX_WORD,
    StageDefinitions,
    StageName,
    character_keys,
    colour_text,
    plain_number,
    prop_model_keys,
    stage_name,
)
from game.mods.look_entries import Colour, within
from game.storage.models import Model, as_list, check_value
from game.storage.yaml_document import Document, OneLine

MAX_CHAPTER = 60
MAX_LINE = 300
SIZES, HEIGHTS, RECLINES = (0.1, 5), (-3, 8), (0, 90)


def _tile(text: str) -> Position | None:
    found = re.fullmatch(r"([a-z])([1-9][0-9]?)", text.strip().lower())
    return Position(ascii_lowercase.index(found[1]), int(found[2]) - 1) if found else None


def _check_tile(text: str) -> str:
    if (tile := _tile(text)) is None:
        raise ValueError(
            f"{quoted(text)} is not a tile; write the tile and then who is there, as in 'e3: iris'"
        )
    return tile.name


def _spot(value: Any) -> Any:
    if isinstance(value, str) and (tile := _tile(value)):
        return tile.x + 1, tile.y + 1
    if not (isinstance(value, list) and len(value) == 2):
        raise ValueError("'at' is a tile, such as e3, or [column, row], where a1 is [1, 1]")
    return value


def _spoken(value: Any) -> SpokenLine:
    """Text alone is narration, and 'iris (cross): Words' is speech."""
    who = ""
    if isinstance(value, dict) and len(value) == 1:
        ((who, value),) = value.items()
    if not isinstance(value, str) or not value.strip():
        raise ValueError("a line is some narration, or a name and words, as in 'iris (cross): Hurry up.'")
    if len(value) > MAX_LINE:
        raise ValueError(f"a line has a limit of {MAX_LINE} characters, and this has {len(value)}; split it")
    if not who:
        return SpokenLine(value.strip())
    found = re.fullmatch(r"([\w.' -]+?)\s*(?:\((.*)\))?", who.strip())
    if not found or len(found[1]) > MAX_WORD:
        raise ValueError(f"{quoted(who)} is not a name; put narration that has a colon in quotes")
    mood: Any = (found[2] or "calm").strip().lower()
    if mood not in get_args(Mood):
        raise ValueError(unknown("mood", mood, get_args(Mood)))
    return SpokenLine(value.strip(), stage_name(found[1]), mood)


Lines = Annotated[
    tuple[Annotated[Any, BeforeValidator(_spoken, json_schema_input_type=str | dict[str, str])], ...],
    Field(max_length=MAX_LINES),
    BeforeValidator(as_list),
]


class PropEntry(Model):
    """A prop in its place."""

    prop: StageName
    """The name of a model, a kind of scenery or a character."""
    at: Annotated[
        tuple[float, float],
        BeforeValidator(_spot, json_schema_input_type=str | list[float]),
        within("at", 1 - FARTHEST, 1 + FARTHEST),
    ]
    """A Wall or an Empty tile, or [column, row], which may have fractions and be off the board."""
    up: Annotated[float, within("up", *HEIGHTS)] = 0
    """Tiles above what it stands on."""
    turn: Annotated[float, within("turn", -360, 360)] = 0
    """Degrees clockwise, seen from above. At 0 it faces south."""
    size: Annotated[float, within("size", *SIZES)] = 1
    """How many times its usual size it is."""
    colour: Colour | None = None
    """In place of the model's own."""
    mirrored: bool = False
    """Whether its left and right change places."""
    recline: Annotated[float, within("recline", *RECLINES)] = 0
    """Degrees by which it leans back, which shows more of it to a high camera."""


class StagingEntries(StageDefinitions):
    """The keys of a level that stage its story."""

    chapter: str = Field("", max_length=MAX_CHAPTER)
    """The title of the chapter that the level is in."""
    cast: dict[Annotated[str, AfterValidator(_check_tile)], StageName] = Field({}, max_length=MAX_CAST)
    """Who the Chromate on each of these tiles is."""
    props: Annotated[tuple[PropEntry, ...], Field(max_length=MAX_PROPS), BeforeValidator(as_list)] = ()
    """Models that stand on Walls, on Empty tiles or beside the board."""
    before: Lines = ()
    """The scene before play: narration, and lines such as 'iris (cross): Hurry up.'"""
    after: Lines = ()
    """The scene after a win."""


def read_staging(document: Document, keys: Mapping[str, Any]) -> Staging:
    """`keys` are the document's staging keys, as they were written."""
    file = check_value(document, (), dict(keys), StagingEntries)

    def prop(entry: PropEntry) -> Prop:
        x, y = (round(each - 1, 3) for each in entry.at)
        return Prop(entry.prop, x, y, **entry.model_dump(exclude={"prop", "at"}))

    return Staging(
        " ".join(file.chapter.split()),
        tuple((tile, name) for text, name in file.cast.items() if (tile := _tile(text))),
        tuple(map(prop, file.props)),
        file.before,
        file.after,
        *file.defined(),
    )


def spot_of(prop: Prop) -> str | tuple[float, float]:
    """As its file says it."""
    if prop.x in range(len(ascii_lowercase)) and prop.y in range(FARTHEST):
        return Position(int(prop.x), int(prop.y)).name
    return plain_number(round(prop.x + 1, 3)), plain_number(round(prop.y + 1, 3))


def _prop_keys(prop: Prop) -> OneLine:
    usual, keys = Prop("", 0, 0), OneLine(prop=prop.name, at=spot_of(prop))
    for key in ("up", "turn", "recline", "size"):
        if getattr(prop, key) != getattr(usual, key):
            keys[key] = plain_number(getattr(prop, key))
    keys.update({"colour": colour_text(prop.colour)} if prop.colour else {})
    keys.update({"mirrored": True} if prop.mirrored else {})
    return keys


def _line_keys(lines: Sequence[SpokenLine]) -> list[Any]:
    return [
        {each.speaker + f" ({each.mood})" * (each.mood != "calm"): each.text} if each.speaker else each.text
        for each in lines
    ]


def staging_keys(staging: Staging) -> dict[str, Any]:
    """Some of the values are empty."""
    return {
        "chapter": staging.chapter,
        "characters": {each.name: character_keys(each) for each in staging.characters},
        "models": {each.name: prop_model_keys(each) for each in staging.models},
        "cast": OneLine((at.name, name) for at, name in staging.cast),
        "props": list(map(_prop_keys, staging.props)),
        "before": _line_keys(staging.before),
        "after": _line_keys(staging.after),
    }
