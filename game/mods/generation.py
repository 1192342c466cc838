"""The `generate` key of a mod.yaml: what the mod's generated levels are made of. It changes no rule."""

import re
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from components.core.faults import quoted
from game.storage.models import AnyCase, Model, SplitWords, as_list


def read_range(text: str) -> tuple[int, int] | None:
    """The ends of `2-4` or of `3`, as they are written. None for any other text."""
    match = re.fullmatch(r"\s*(-?[0-9]{1,4})\s*(?:(?:[-–]|\.\.|to)\s*(-?[0-9]{1,4})\s*)?", text)
    return (int(match[1]), int(match[2] or match[1])) if match else None


def _range(value: Any) -> tuple[int, int]:
    text = "-".join(map(str, as_list(value)))
    ends = read_range(text)
    if ends is None or ends[0] > ends[1]:
        raise ValueError(f"a range is written 5 or 5-7, with the smaller number first, not {quoted(text)}")
    return ends


def _by_name(value: Any) -> Any:
    """Names that need no value may be given as a list."""
    names = as_list(value)
    return dict.fromkeys(names) if all(isinstance(name, str) for name in names) else value


Range = Annotated[tuple[int, int], BeforeValidator(_range, json_schema_input_type=str)]
Names = Annotated[tuple[str, ...], BeforeValidator(as_list, json_schema_input_type=str | list[str])]
Counts = dict[str, str | None]
Values = dict[str, str | list[str] | None]
Difficulty = Annotated[Literal["novice", "student", "scholar", "master"], AnyCase]


class GenerateEntry(Model):
    """What `chromentum generate` makes this mod's levels of. Every key has a default."""

    actions: Annotated[Names, SplitWords] = ()
    """The Actions that its levels allow."""
    pieces: Annotated[Counts, BeforeValidator(_by_name, json_schema_input_type=Counts | list[str])] = Field(
        default={}
    )
    """How many of each piece: 2, 2-4, all (every open tile), or the name of a piece to match."""
    require: Annotated[Names, SplitWords] = ()
    """The pieces that every level needs."""
    vary: Annotated[Values, BeforeValidator(_by_name, json_schema_input_type=Values | list[str])] = Field(
        default={}
    )
    """Fields and variables, each with its values: 2-4, a list, numbered, or the name of a piece to count."""
    size: Range | None = None
    """The width and height of the board inside its border, such as 5-7."""
    border: str | None = None
    """The tile that surrounds the board, or none."""
    elevation: bool | None = None
    """Whether the board has terraces, which only the mod's pieces join."""
    difficulties: dict[Difficulty, Range] = Field(default={})
    """The number of Actions that novice, student, scholar and master stand for, such as 12-20."""
    theme: str | None = None
    """The theme of its levels."""
