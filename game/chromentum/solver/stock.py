"""Compiling a level whose pieces have only stock components."""

from functools import lru_cache
from typing import Any

import numpy as np

from components.chromentum.actions import Tilt
from components.chromentum.chromate import GOLD, SILVER, Chromate, Controllable
from components.chromentum.circle import Circle
from components.chromentum.level import Level
from components.chromentum.pieces import PIECE_COMPONENTS
from components.core.catalogue import Catalogue, PieceType
from components.core.geometry import Direction, Facing, Position
from game.chromentum.solver.budget import Budget
from game.chromentum.solver.engine import SearchEngine, most_children
from game.chromentum.solver.kernels import stock_board, stock_groups, stock_tilt, stock_travel
from game.chromentum.solver.kernels.ground import ELEVATION_SHIFT, ground_of
from game.chromentum.solver.kernels.stock_rules import PLAY
from game.chromentum.solver.kernels.store import Rows
from systems.core import limits


def _marks(piece: PieceType) -> int | None:
    """What the piece adds to its ground, or None if it needs the general rules."""
    chromate, circle = piece.get(Chromate), piece.get(Circle)
    if any(type(each) not in PIECE_COMPONENTS for each in piece.components):
        return None
    if chromate:
        # A second piece of the same colour is a different state, even if it behaves alike.
        kinds = {(GOLD, True): stock_board.HOLDS_GOLD, (SILVER, False): stock_board.HOLDS_SILVER}
        return None if piece.mod else kinds.get((chromate.colour, piece.has(Controllable)))
    if circle:
        return {GOLD: stock_board.WANTS_GOLD, SILVER: stock_board.WANTS_SILVER}.get(circle.colour)
    return 0


@lru_cache(maxsize=4096)
def _plain_ground(piece: PieceType, direction: Direction, mirrored: bool) -> int | None:
    marks = _marks(piece)
    return None if marks is None else ground_of(piece, Facing(direction, mirrored)) + marks


def plain_tiles(level: Level, catalogue: Catalogue) -> list[int] | None:
    """Each tile's ground in reading order, or None if some piece needs the general rules."""
    pieces, tiles = catalogue.pieces, []
    for row in level.rows:
        for cell in row:
            word = cell.elevation << ELEVATION_SHIFT
            for placed in (cell.tile, cell.extra, cell.circle, cell.chromate):
                if placed is not None:
                    ground = _plain_ground(
                        pieces[placed.piece], placed.facing.direction, placed.facing.mirrored
                    )
                    if ground is None:
                        return None
                    word += ground
            tiles.append(word)
    return tiles


def _analysed_board(level: Level, tiles: list[int]) -> tuple[Any, Rows]:
    """The kernel's board, and its table of the cells that each Shoot touches."""
    board = stock_board.BOARD.new()
    for kind in level.actions:
        board[f"can_{kind}"] = True
    side = 0 if board["can_tilt"] else len(tiles) + 1
    touching = np.zeros((side, side), np.int64)
    stock_board.analyse(board, touching, np.array(tiles, np.int64), level.width)
    return board, touching


class StockEngine(SearchEngine):
    """A level of stock pieces, compiled for the stock kernels."""

    def __init__(self, level: Level, tiles: list[int], budget: Budget) -> None:
        self._tilts = Tilt.kind in level.actions
        self._expand = (stock_tilt if self._tilts else stock_travel).expand
        budget.load(stock_board.analyse, self._expand)
        self.width = level.width
        board, self._touching = _analysed_board(level, tiles)
        board["tick_effort"] = limits.TICK_EFFORT + limits.CHROMATE_EFFORT * int(board["balls"])
        board["rolling_effort"], board["effort_limit"] = limits.ROLLING_EFFORT, limits.EFFORT_LIMIT
        self.board = board
        self.words = int(board["key_words"])
        self.most_children = most_children(level, int(board["golds"]))
        self._tile_of = board["tile_of"]
        self.lane = self.new_lane()

    def new_lane(self) -> Any:
        return self.board, stock_groups.MEMO.new() if self._tilts else self._touching, PLAY.new()

    def expand(
        self, lane: Any, nodes: Rows, first: int, last: int, out: Rows, room: int
    ) -> tuple[int, int, int]:
        return self._expand(*lane, nodes, first, last, out, room)

    def set_pruning(self, pruned: bool) -> None:
        self.board["pruned"] = pruned

    def want_best_way_only(self) -> None:
        self.board["best_way_only"] = True

    def position(self, cell: int) -> Position:
        y, x = divmod(int(self._tile_of[cell]), self.width)
        return Position(x, y)

    def tiles_in(self, keys: Rows) -> np.ndarray[Any, np.dtype[np.uint16]]:
        """The tile of each Chromate in each key, gold first."""
        bits = int(self.board["key_bits"])
        word, place = np.divmod(np.arange(self.board["balls"]), 64 // bits)
        return self._tile_of[keys[:, word] >> place * bits & (1 << bits) - 1]
