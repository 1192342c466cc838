"""What the levels of some mods are made of."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from components.core.catalogue import FieldValue


@dataclass(frozen=True)
class PieceCount:
    """How many of one piece a level holds.

    With `matches` it holds as many as of that other piece, and with `fills` one on every open tile.
    """

    fewest: int = 0
    most: int = 0
    matches: str | None = None
    fills: bool = False


@dataclass(frozen=True)
class FieldChoice:
    """The values that a field or variable takes in generated levels.

    With `numbered`, the pieces count up from the first value. With `counts`, it is the number of that piece.
    """

    values: tuple[FieldValue, ...] = ()
    numbered: bool = False
    counts: str | None = None


@dataclass(frozen=True)
class LevelPlan:
    """The Actions, pieces and board of some mods' levels: their `generate` keys, with defaults filled in.

    If it is `complete`, a level holds only `pieces`. Otherwise they join the usual Chromates, Circles and
    mechanics. A level needs all the pieces in `require`, and one of those in `one_of`. `fields` go by
    component and field.
    """

    actions: frozenset[str]
    pieces: Mapping[str, PieceCount]
    complete: bool = False
    require: tuple[str, ...] = ()
    one_of: tuple[str, ...] = ()
    fields: Mapping[tuple[str, str], FieldChoice] = field(default_factory=dict)
    variables: Mapping[str, FieldChoice] = field(default_factory=dict)
    sides: tuple[int, int] | None = None
    border: str | None = None
    elevation: bool = False
    difficulties: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    theme: str | None = None
