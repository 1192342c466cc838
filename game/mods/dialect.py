"""What a game offers to its mods."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from components.catalogue import PieceType
from game.mods.source import Node

if TYPE_CHECKING:
    from game.mods.compiler import Scope


@dataclass(frozen=True)
class Word:
    """A condition or an effect. The loader, the JSON Schema and the reference page all read this.

    A word that is `bare` can be written alone. Its argument's value is then None.
    """

    meaning: str
    examples: tuple[str, ...]
    schema: Mapping[str, Any]
    build: Callable[["Scope", Node], Any]
    bare: bool = False


@dataclass(frozen=True, eq=False)
class Dialect:
    """`components` gives each stock component the layer that it belongs on, or None for any.

    `layers` is lowest first. `finish_piece` raises ValueError for a piece that the rules could not run, and
    otherwise returns it with `turns`, `handed` and `mirror_turn` set as its stock components need.
    """

    name: str
    stock_file: Path
    components: Mapping[type, str | None]
    layers: Sequence[str]
    triggers: Mapping[str, str]
    conditions: Mapping[str, Word]
    effects: Mapping[str, Word]
    systems: Sequence[str]
    reserved_glyphs: str
    finish_piece: Callable[[PieceType], PieceType]
    # The pieces that a piece's stock components name, each with the layer that it must be on, if any.
    references: Callable[[PieceType], Iterable[tuple[str, str | None]]] = lambda piece: ()
    # Whether every tile always has a piece in the lowest layer.
    lowest_stays: bool = True
