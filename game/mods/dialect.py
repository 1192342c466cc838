"""What a game offers to its mods."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from components.core.catalogue import PieceType
from game.mods.nodes import Value
from game.mods.syntax import Word


@dataclass(frozen=True, eq=False)
class Dialect:
    """A game's offer to its mods: its stock, triggers and words, and its demands on a piece.

    `components` gives each stock component the layer that it belongs on, or None for any. `layers` is lowest
    first. `finish_piece` raises ValueError for a piece that the rules could not run, and otherwise returns it
    with `turns`, `handed` and `mirror_turn` set as its stock components need.
    """

    name: str
    stock_file: Path
    components: Mapping[type, str | None]
    layers: Sequence[str]
    triggers: Mapping[str, str]
    conditions: Mapping[str, Word]
    effects: Mapping[str, Word]
    # The numbers that have names. Those that are stored can be written too.
    values: Mapping[str, Value]
    systems: Sequence[str]
    reserved_glyphs: str
    finish_piece: Callable[[PieceType], PieceType]
    # The pieces that a piece's stock components name, each with the layer that it must be on, if any.
    references: Callable[[PieceType], Iterable[tuple[str, str | None]]] = lambda piece: ()
    # Whether every tile always has a piece in the lowest layer.
    lowest_stays: bool = True
    # Advice for effects that people try and that no word stands in for.
    advice: Mapping[str, str] = field(default_factory=dict)
    # A tile with none of these components is solid, and stops a beam. With none named, no tile is solid.
    open_ground: Sequence[str] = ()
    # For warnings: what moves, whether it can be on a piece's tile, and whether stock pieces hear signals.
    mover: str = "mover"
    can_be_visited: Callable[[PieceType], bool] = lambda piece: True
    stock_hears: bool = False
    # Whether its mods can declare Actions, and the names that its own Actions have.
    own_actions: bool = False
    stock_actions: Collection[str] = ()
    # For a game that writes each Action as its key, so that none can pick anything: the keys of its own.
    taken_keys: str = ""
    # What a Python mod is handed for the world, and for a firing. A game without them takes no Python mods.
    python_api: tuple[Callable[[Any], Any], Callable[[Any], Any]] | None = None
