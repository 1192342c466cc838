"""Saved games: the level, the moves since its start, and the state that they reached."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from components.core.catalogue import Catalogue
from components.core.common import Outcome, Piece
from components.core.faults import Fault, IllegalAction
from components.core.geometry import Direction, Facing, Position, reading_order
from components.elarel.level import Map
from components.elarel.moves import MapMove, format_moves, parse_moves
from components.elarel.pieces import (
    Coasting,
    Conditions,
    Grows,
    MapLayer,
    Plate,
    Player,
    Raft,
    Waiting,
    Wired,
)
from game.elarel.dialect import elarel_catalogue
from game.elarel.files.map_files import Notes, format_for, notes_of, with_notes
from game.elarel.files.map_text import format_map, parse_map
from game.kit.positions import MAX_BYTES
from game.mods.component_types import parse_field_value
from game.storage.atomic import read_limited, write_atomically
from game.storage.paths import data_folder
from systems.core.traits import Traits
from systems.elarel.rules import ElarelSession, new_session
from systems.elarel.world import ElarelWorld

ENDING = ".elarel"
MAX_MOVES = 100_000


class _Strict(BaseModel):
    """A model that refuses keys it does not know."""

    model_config = ConfigDict(extra="forbid", defer_build=True)


class _Pieces(_Strict):
    """A group of like pieces: how they differ from their type, and where they are."""

    piece: str
    layer: MapLayer
    facing: Direction
    changed: dict[str, dict[str, Any]] = {}
    without: list[str] = []
    at: list[tuple[int, int]]


class _State(_Strict):
    """The world of a saved game."""

    outcome: Literal["playing", "won", "lost"]
    gravity: Direction
    pickaxes: int = Field(ge=0)
    pieces: list[_Pieces]


class _Saved(_Strict):
    """The keys of a saved game's file."""

    format: Literal[1, 2]
    game: Literal["elarel"]
    file: str = ""
    map: str
    notes: Notes
    moves: str = Field(max_length=MAX_MOVES)
    state: _State


SAVED_FIELDS = tuple(_Saved.model_fields)


class SavedState(NamedTuple):
    """A saved state that its `moves` no longer lead to, so they cannot be undone."""

    entities: list[list[Any]]
    outcome: Outcome
    moves: tuple[MapMove, ...]


class MapRun:
    """A level in play, from its start or from an `origin`."""

    def __init__(
        self, level: Map, catalogue: Catalogue, path: Path | None = None, origin: SavedState | None = None
    ) -> None:
        self.level, self.catalogue, self.path, self.origin = level, catalogue, path, origin
        self.session: ElarelSession = new_session(level, catalogue, origin.entities if origin else None)
        if origin:
            self.session.world.finish(origin.outcome)

    @property
    def earlier(self) -> tuple[MapMove, ...] | None:
        return self.origin.moves if self.origin else None

    @property
    def moves(self) -> tuple[MapMove, ...]:
        return (*(self.earlier or ()), *self.session.history)

    def close(self) -> None:
        self.session.close()


def saves_folder() -> Path:
    return data_folder() / "saves"


def _described(board: ElarelWorld) -> dict[str, Any]:
    places: dict[int, tuple[Traits, list[Position]]] = {}
    for entity, position in board.where.items():
        places.setdefault(id(board.traits[entity]), (board.traits[entity], []))[1].append(position)
    pieces = []
    for traits, positions in places.values():
        usual = board.catalogue.pieces[traits[Piece].name].components
        changed = {
            cls: each for cls, each in traits.items() if cls not in (Piece, Facing) and each not in usual
        }
        described = {
            "piece": traits[Piece].name,
            "layer": traits.layer,
            "facing": traits[Facing].direction,
            "changed": {cls.__name__: asdict(each) for cls, each in changed.items()},
            "without": [type(each).__name__ for each in usual if type(each) not in traits],
            "at": sorted(positions, key=reading_order),
        }
        pieces.append({key: value for key, value in described.items() if value not in ({}, [])})
    pieces.sort(key=lambda each: (each["piece"], each["layer"], each["at"]))
    state = {"outcome": board.outcome, **asdict(board.conditions), "pieces": pieces}
    plain: dict[str, Any] = json.loads(json.dumps(state, default=_as_text))
    return plain


def _as_text(value: object) -> object:
    """A Python mod's field may hold what JSON cannot. It is only compared."""
    return sorted(map(str, value)) if isinstance(value, frozenset) else str(value)


def to_saved(game: MapRun) -> dict[str, Any]:
    game.session.settle()
    notes = notes_of(game.level, game.catalogue)
    return {
        "format": format_for(notes),
        "game": "elarel",
        "file": str(game.path.absolute()).encode(errors="replace").decode() if game.path else "",
        "map": format_map(game.level),
        "notes": notes,
        "moves": format_moves(game.moves),
        "state": _described(game.session.world),
    }


def from_saved(data: Any, mods: Sequence[Path] = (), catalogue: Catalogue | None = None) -> MapRun:
    """The moves are played again, for undo. If they now lead elsewhere, the saved state stands."""
    if not isinstance(data, dict) or data.get("game") != "elarel":
        raise Fault("is not a saved game of elarel")
    newest = Notes.newest_format
    if isinstance(version := data.get("format"), int) and version > newest:
        raise Fault(f"format {version} is newer than this game, which reads format {newest}; update the game")
    try:
        saved = _Saved.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        raise Fault(f"is a damaged saved game: {'.'.join(map(str, first['loc']))}: {first['msg']}") from None
    path = Path(saved.file) if saved.file and "\0" not in saved.file else None
    catalogue = catalogue or elarel_catalogue(saved.notes.mods, path, mods)
    level = with_notes(parse_map(saved.map, catalogue, size=saved.notes.size), saved.notes, catalogue)
    moves = parse_moves(saved.moves, catalogue)
    game = MapRun(level, catalogue, path)
    try:
        for move in moves:
            game.session.play(move)
        if _described(game.session.world) == saved.state.model_dump(mode="json", exclude_defaults=True):
            return game
    except IllegalAction:
        pass
    game.close()
    origin = SavedState(_entities(saved.state, level, catalogue), Outcome(saved.state.outcome), moves)
    return MapRun(level, catalogue, path, origin)


def _entities(state: _State, level: Map, catalogue: Catalogue) -> list[list[Any]]:
    entities: list[list[Any]] = [[Conditions(state.gravity, state.pickaxes)]]
    taken, players = set(), 0
    for pieces in state.pieces:
        try:
            components = _components(pieces, catalogue)
        except (KeyError, ValueError):
            raise Fault(
                f"holds a {pieces.piece!r:.50} that this game, or its mods now, cannot make"
            ) from None
        for position in (Position(*each) for each in pieces.at):
            if not level.contains(position) or (position, pieces.layer) in taken:
                raise Fault("is a damaged saved game: a piece is off the map, or on another")
            taken.add((position, pieces.layer))
            players += Player() in components
            entities.append([position, *components])
    if players != 1:
        raise Fault("is a damaged saved game: it must hold one player")
    return entities


# What the rules change in a stock piece, and where they may move one.
_CHANGEABLE = {cls.__name__: cls for cls in (Wired, Coasting, Waiting, Plate)}
_ALSO_IN: dict[type, MapLayer] = {Raft: MapLayer.DECK}


def _components(pieces: _Pieces, catalogue: Catalogue) -> list[Any]:
    """Raises KeyError or ValueError for anything that the rules could not have made."""
    kind = catalogue.pieces[pieces.piece]
    layers = {kind.layer, *(layer for cls, layer in _ALSO_IN.items() if kind.has(cls))}
    if pieces.layer not in layers and (kind.layer, pieces.layer) != (MapLayer.GROUND, MapLayer.UNDER):
        raise ValueError(pieces.layer)
    built = {type(each).__name__: each for each in kind.components}
    for name in pieces.without:
        if built.pop(name) != Grows():
            raise ValueError(name)
    for name, values in pieces.changed.items():
        if name in _CHANGEABLE:
            built[name] = TypeAdapter(_CHANGEABLE[name]).validate_python(values)
        else:
            fields = catalogue.component_types[name].fields
            built[name] = type(built[name])(
                **{k: parse_field_value(fields[k], str(v)) for k, v in values.items()}
            )
    if "Waiting" in built and not getattr(built.get("Toggles"), "into", ""):
        raise ValueError("Waiting")
    return [Piece(kind.name, pieces.layer), Facing(pieces.facing), *built.values()]


def write_saved(path: Path, game: MapRun) -> None:
    write_atomically(path, json.dumps(to_saved(game)) + "\n")


def read_saved(path: Path, mods: Sequence[Path] = (), catalogue: Catalogue | None = None) -> MapRun:
    try:
        data = json.loads(read_limited(path, MAX_BYTES))
    except (ValueError, RecursionError):
        raise Fault("is not a saved game of elarel, or is damaged", path) from None
    try:
        return from_saved(data, mods, catalogue)
    except Fault as fault:
        raise Fault(fault.cause, fault.file or path, fault.line if fault.file else None) from None
