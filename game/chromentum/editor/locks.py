"""The tiles that Suggest must leave alone."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from components.chromentum.level import Level
from components.core.geometry import Position

_Mapping = dict[Position, Position]


class Locks:
    """The locked tiles of the level being edited. They are no part of it, so undo ignores them.

    They go along when the whole level is shifted, flipped or resized, and come back when that is undone.
    """

    def __init__(self) -> None:
        self.tiles: frozenset[Position] = frozenset()
        # By the identity of the level that an edit gave, which is kept so that no other can take it.
        self._moves: dict[int, tuple[Level, _Mapping]] = {}
        self._unsaved_moves: frozenset[int] = frozenset()  # made, or undone, since the last save

    @property
    def fit_saved_level(self) -> bool:
        """Whether each tile lies where it does in the level's file."""
        return not self._unsaved_moves

    def take(self, tiles: Iterable[Position], moved: bool = False) -> None:
        """Those of the saved level or, if `moved`, of one whose tiles may lie elsewhere."""
        self.tiles, self._unsaved_moves = frozenset(tiles), frozenset([id(self)] * moved)

    def set(self, tiles: Iterable[Position], locked: bool) -> bool:
        before = self.tiles
        self.tiles = before.union(tiles) if locked else before.difference(tiles)
        return self.tiles != before

    def toggle(self, tiles: Iterable[Position]) -> bool:
        """Lock them all, unless they all are."""
        tiles = set(tiles)
        return self.set(tiles, not tiles <= self.tiles)

    def on(self, level: Level) -> frozenset[Position]:
        return frozenset(at for at in self.tiles if at in level)

    def note_move(self, before: Level, after: Level, move: Callable[[Level], Level]) -> None:
        """A link goes wherever its tile does, so a link on every tile shows where each has gone."""
        places = {at.name: at for at, _ in before.cells()}
        labelled = before.with_cells({at: replace(cell, link=at.name) for at, cell in before.cells()})
        self._moves[id(after)] = after, {places[c.link]: at for at, c in move(labelled).cells() if c.link}
        self.follow(after)

    def follow(self, level: Level, back: bool = False) -> None:
        """The edit that gave this level has been made, or with `back` undone."""
        if id(level) in self._moves:
            self._unsaved_moves ^= {id(level)}
            pairs = self._moves[id(level)][1].items()
            mapping = {new: old for old, new in pairs} if back else dict(pairs)
            self.tiles = frozenset(mapping[at] for at in self.tiles if at in mapping)
