"""Compiling a level whose pieces have only stock components."""

from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from components.actions import Tilt
from components.catalogue import Catalogue, PieceType
from components.geometry import DIRECTIONS, Facing, Position
from components.level import MAX_SIZE, Level
from components.stock import GOLD, PIECE_COMPONENTS, SILVER, Chromate, Circle, Controllable, Friction
from game.solver.budget import Budget
from game.solver.kernels import stock_board, stock_tilt, stock_travel
from game.solver.kernels.ground import ELEVATION_SHIFT, ground_of
from game.solver.kernels.stock_rules import PLAY
from game.solver.kernels.store import Rows
from game.solver.rules import Rules

# For each plain piece, its ground by whether it is mirrored and by its direction.
Grounds = dict[str, list[list[int]]]
_grounds: WeakKeyDictionary[Catalogue, Grounds] = WeakKeyDictionary()


def _marks(piece: PieceType) -> int | None:
    """What the piece adds to its ground, or None if it needs the general rules."""
    chromate, circle, friction = piece.get(Chromate), piece.get(Circle), piece.get(Friction)
    if any(type(each) not in PIECE_COMPONENTS for each in piece.components) or (
        friction and friction.cost < 0
    ):
        return None
    if chromate:
        # A second piece of the same colour is a different state, even if it behaves alike.
        kinds = {(GOLD, True): stock_board.HOLDS_GOLD, (SILVER, False): stock_board.HOLDS_SILVER}
        return None if piece.mod else kinds.get((chromate.colour, piece.has(Controllable)))
    if circle:
        return {GOLD: stock_board.WANTS_GOLD, SILVER: stock_board.WANTS_SILVER}.get(circle.colour)
    return 0


def plain_tiles(level: Level, catalogue: Catalogue) -> list[int] | None:
    """Each tile's ground in reading order, or None if some piece needs the general rules."""
    if catalogue not in _grounds:
        _grounds[catalogue] = {
            name: [
                [ground_of(piece, Facing(way, mirrored)) + marks for way in DIRECTIONS]
                for mirrored in (False, True)
            ]
            for name, piece in catalogue.pieces.items()
            if (marks := _marks(piece)) is not None
        }
    grounds = _grounds[catalogue]
    tiles = []
    for row in level.rows:
        for cell in row:
            word = cell.elevation << ELEVATION_SHIFT
            for placed in (cell.tile, cell.extra, cell.circle, cell.chromate):
                if placed is not None:
                    if placed.piece not in grounds:
                        return None
                    word += grounds[placed.piece][placed.facing.mirrored][placed.facing.direction]
            tiles.append(word)
    return tiles


class StockRules(Rules):
    def __init__(self, level: Level, tiles: list[int], budget: Budget) -> None:
        self._tilts = Tilt.kind in level.actions
        self._expand = (stock_tilt if self._tilts else stock_travel).expand
        budget.load(stock_board.analyse, self._expand)
        self.width = level.width
        self.board = board = stock_board.BOARD.new()
        for kind in level.actions:
            board[f"can_{kind}"] = True
        side = 0 if self._tilts else len(tiles) + 1
        self._touching = np.zeros((side, side), np.int64)
        stock_board.analyse(board, self._touching, np.array(tiles, np.int64), level.width)
        self.words = int(board["key_words"])
        self.most_children = 4 + int(board["golds"] * (board["cells"] + 2 * MAX_SIZE))
        self._tile_of = board["tile_of"]
        self.lane = self.new_lane()

    def new_lane(self) -> Any:
        return self.board, stock_tilt.MEMO.new() if self._tilts else self._touching, PLAY.new()

    def expand(
        self, lane: Any, nodes: Rows, first: int, last: int, out: Rows, room: int
    ) -> tuple[int, int, int]:
        return self._expand(*lane, nodes, first, last, out, room)

    def set_pruning(self, pruned: bool) -> None:
        self.board["pruned"] = pruned

    def position(self, cell: int) -> Position:
        y, x = divmod(int(self._tile_of[cell]), self.width)
        return Position(x, y)

    def tiles_in(self, keys: Rows) -> np.ndarray[Any, np.dtype[np.uint16]]:
        """The tile of each Chromate in each key, gold first."""
        bits = int(self.board["key_bits"])
        word, place = np.divmod(np.arange(self.board["balls"]), 64 // bits)
        return self._tile_of[keys[:, word] >> place * bits & (1 << bits) - 1]
