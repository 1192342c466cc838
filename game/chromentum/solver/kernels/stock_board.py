"""The tables for a level of stock pieces, and the analysis that fills in the derived ones.

Cells are the tiles that have an open side or hold something, numbered from 1 in reading order; 0 is nowhere.
Chromates are numbered gold first, and an occupant is such a number plus one.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from components.chromentum.chromate import UNLIMITED
from components.chromentum.level import MAX_SIZE
from game.chromentum.solver.kernels import ground
from game.chromentum.solver.kernels.compiler import INT, INTS, ROWS, inlined, kernel, routine
from game.chromentum.solver.kernels.ground import LEVEL_GROUND
from game.chromentum.solver.kernels.store import CELL_BITS
from game.chromentum.solver.kernels.structs import Struct

CELLS = MAX_SIZE * MAX_SIZE + 1
SHOTS = CELLS * 2 * (MAX_SIZE - 1)
NO_CIRCLE, GOLD_CIRCLE, SILVER_CIRCLE = 0, 1, 2
HOLDS_GOLD, HOLDS_SILVER, WANTS_GOLD, WANTS_SILVER = (ground.FIRST_FREE_BIT << bit for bit in range(4))
MASKED_CIRCLES = 62
# A lone Chromate that rolls for longer than this goes to the full rules, which detect endless rolling.
LONG_ROLL = 120
# A Chromate's *label* is its cell, plus this if it is silver. Sorting labels gives the order of a key.
SILVER_LABEL = 1 << CELL_BITS
_NO_LABEL = 2 << CELL_BITS
# Up to this many Chromates are handled side by side, as if the missing ones lay on cell 0.
FEW = 8

BOARD = Struct(
    "Board",
    [
        ("cells", "i8"),
        ("golds", "i8"),
        ("balls", "i8"),
        ("circles", "i8"),
        ("gold_circles", "i8"),
        ("can_move", "u1"),
        ("can_shoot", "u1"),
        ("can_tilt", "u1"),
        ("pruned", "u1"),
        ("best_way_only", "u1"),
        ("has_ramps", "u1"),
        # The effort of a tick before any Chromate rolls, of each that does, and the most for one Action.
        ("tick_effort", "i8"),
        ("rolling_effort", "i8"),
        ("effort_limit", "i8"),
        ("key_bits", "i8"),
        ("key_words", "i8"),
        # Whether the Chromates are few, with a key of one word. If so, by Chromate: its place in that word,
        # what sorts a missing one last, and that together with what turns a cell into a label.
        ("few", "u1"),
        ("key_shifts", "i8", FEW),
        ("missing_marks", "u2", FEW),
        ("label_marks", "u2", FEW),
        ("home", "u2", CELLS),
        ("tile_of", "u2", CELLS),
        ("cell_of", "u2", CELLS),
        ("circle_cell", "u2", CELLS),
        # By cell and heading. `walkway` leads to no Cover, `turn` is the heading after entering, and `cost`
        # is for half the tile.
        ("joined", "u2", (CELLS, 4)),
        ("passable", "u2", (CELLS, 4)),
        ("walkway", "u2", (CELLS, 4)),
        ("turn", "u1", (CELLS, 4)),
        ("cost", "i2", (CELLS, 4)),
        # By cell. `downhill` is LEVEL_GROUND unless a Chromate can roll off the tile by itself.
        ("downhill", "u1", CELLS),
        ("under_ramp", "u1", CELLS),
        ("covered", "u1", CELLS),
        ("circle", "u1", CELLS),
        # Whether a Move that ends here may start something or win.
        ("eventful", "u1", CELLS),
        # The Silver Circles that a Silver Chromate on this cell might yet reach, one bit each.
        ("prospects", "i8", CELLS),
        ("all_prospects", "i8"),
        ("spare_silvers", "i8"),
        # Every Shoot on the empty board, by start, direction and length.
        ("first_shot", "u2", CELLS + 1),
        ("shot_target", "u2", SHOTS),
        ("shot_end", "u2", SHOTS),
        ("shot_length", "u1", SHOTS),
        ("shot_heading", "u1", SHOTS),
        ("shots_left_in_line", "u1", SHOTS),
        # By start, one bit a Shoot: those that may win or never end, and those whose end a Move could reach.
        ("eventful_shots", "i8", CELLS),
        ("walkable_shots", "i8", CELLS),
        # Those that end just as the one a tile shorter does.
        ("overlong_shots", "i8", CELLS),
        # Working space for the analysis.
        ("stack", "u2", 4 * CELLS),
        ("gold_reaches", "u1", CELLS),
        ("impulse", "u1", (CELLS, 4)),
        ("starts", "u1", (CELLS, 4)),
    ],
)
Board = Any
# By a cell and a start: the Shoots from that start which a Chromate on that cell would disturb, one bit each.
Touching = NDArray[np.int64]


@inlined
def pay(board: Board, cell: int, ahead: int, heading: int, momentum: int) -> int:
    """The momentum that is left after rolling from one cell to the next."""
    if momentum == UNLIMITED:
        return momentum
    momentum -= board.cost[cell, heading]
    return momentum - board.cost[ahead, heading] if momentum > 0 else momentum


@routine
def _number_cells(board: Board, tiles: NDArray[np.int64]) -> None:
    for tile in range(len(tiles)):
        if ground.open_sides(tiles[tile]) or tiles[tile] & (
            HOLDS_GOLD | HOLDS_SILVER | WANTS_GOLD | WANTS_SILVER
        ):
            board.cells += 1
            board.cell_of[tile], board.tile_of[board.cells] = board.cells, tile
        if tiles[tile] & (WANTS_GOLD | WANTS_SILVER):
            board.circle[board.cells] = GOLD_CIRCLE if tiles[tile] & WANTS_GOLD else SILVER_CIRCLE
            board.circle_cell[board.circles] = board.cells
            board.gold_circles += tiles[tile] & WANTS_GOLD != 0
            board.circles += 1
    for colour in (HOLDS_GOLD, HOLDS_SILVER):
        board.golds = board.balls
        for tile in range(len(tiles)):
            if tiles[tile] & colour:
                board.home[board.balls] = board.cell_of[tile]
                board.balls += 1
    board.key_bits = 1
    while board.cells >> board.key_bits:
        board.key_bits += 1
    board.key_words = max(board.balls - 1, 0) // (64 // board.key_bits) + 1
    board.few = board.balls <= FEW and board.key_words == 1
    for ball in range(FEW):
        board.key_shifts[ball] = ball * board.key_bits & 63
        board.missing_marks[ball] = _NO_LABEL * (ball >= board.balls)
        board.label_marks[ball] = board.missing_marks[ball] | SILVER_LABEL * (ball >= board.golds)


@routine
def _survey(board: Board, tiles: NDArray[np.int64], width: int) -> None:
    board.downhill[0] = LEVEL_GROUND
    for cell in range(1, board.cells + 1):
        here = tiles[board.tile_of[cell]]
        for heading in range(4):
            board.turn[cell, heading] = ground.heading_within(here, heading)
            board.cost[cell, heading] = ground.half_cost(here, heading)
            beside = ground.neighbour(board.tile_of[cell], heading, width, len(tiles))
            if beside >= 0 and ground.are_joined(here, tiles[beside], heading):
                board.joined[cell, heading] = board.cell_of[beside]
                if not ground.are_fenced(here, tiles[beside], heading):
                    board.passable[cell, heading] = board.cell_of[beside]
                    board.walkway[cell, heading] = (
                        0 if tiles[beside] & ground.COVERED else board.cell_of[beside]
                    )
        board.covered[cell] = here & ground.COVERED != 0
        board.downhill[cell] = LEVEL_GROUND
        downhill = ground.downhill_of(here)
        if downhill != LEVEL_GROUND and board.passable[cell, downhill]:
            board.downhill[cell] = downhill
            board.under_ramp[board.passable[cell, downhill]] = board.has_ramps = True
        board.eventful[cell] = board.downhill[cell] != LEVEL_GROUND or board.circle[cell] == GOLD_CIRCLE


@routine
def _trace_shot(board: Board, touching: Touching, start: int, shot: int) -> None:
    """Find where a Shoot ends when no other Chromate is on any cell that it touches."""
    cell, heading = board.shot_target[shot], board.shot_heading[shot]
    momentum = 2 * board.shot_length[shot]
    bit, walkable = 1 << shot - board.first_shot[start], board.can_move
    for _ in range(LONG_ROLL):
        touching[board.joined[cell, heading], start] |= bit
        ahead = board.passable[cell, heading]
        if ahead:
            momentum = pay(board, cell, ahead, heading, momentum)
            cell, heading = ahead, board.turn[ahead, heading]
            walkable &= not board.covered[cell]
            if momentum > 0:
                continue
        if board.circle[cell] == GOLD_CIRCLE:
            break
        if board.downhill[cell] == LEVEL_GROUND:
            board.shot_end[shot] = cell
            board.walkable_shots[start] |= bit * walkable
            return
        heading, momentum = board.downhill[cell], 0
    board.eventful_shots[start] |= bit


@routine
def _list_shots(board: Board, touching: Touching) -> None:
    shot = 0
    for start in range(1, board.cells + 1):
        board.first_shot[start] = shot
        for direction in range(4 if board.can_shoot and not board.covered[start] else 0):
            first = shot
            target = board.passable[start, direction]
            while target and not board.covered[target]:
                board.shot_target[shot] = target
                board.shot_length[shot] = shot - first + 1
                board.shot_heading[shot] = board.turn[target, direction]
                target = board.passable[target, direction]
                shot += 1
            for each in range(first, shot):
                board.shots_left_in_line[each] = shot - each
                rest_of_line = (1 << shot - each) - 1 << each - board.first_shot[start]
                touching[board.shot_target[each], start] |= rest_of_line
                _trace_shot(board, touching, start, each)
                place, walkable = each - board.first_shot[start], board.walkable_shots[start]
                if each > first and board.shot_end[each] == board.shot_end[each - 1]:
                    board.overlong_shots[start] |= ~(walkable ^ walkable << 1) & 1 << place
        for side in range(4):
            # A Chromate on a Ramp beside the start is leaning on the one that leaves.
            if board.downhill[board.passable[start, side]] == side ^ 2:
                touching[board.passable[start, side], start] = -1
        touching[start, start] = 0
    board.first_shot[board.cells + 1] = shot


@routine
def _find_gold_reach(board: Board) -> None:
    top = 0
    for gold in range(board.golds):
        board.gold_reaches[board.home[gold]] = True
        board.stack[top] = board.home[gold]
        top += 1
    while top:
        top -= 1
        cell = board.stack[top]
        for side in range(4):
            beside = board.passable[cell, side]
            if beside and not board.gold_reaches[beside]:
                board.gold_reaches[beside] = True
                board.stack[top] = beside
                top += 1


@routine
def _spread_impulse(board: Board, cell: int, heading: int) -> None:
    while not board.impulse[cell, heading]:
        board.impulse[cell, heading] = True
        cell = board.joined[cell, heading]
        if not cell:
            break
        heading = board.turn[cell, heading]
        board.starts[cell, heading] = True


@routine
def _find_prospects(board: Board) -> None:
    """Overestimate where each Silver Chromate can go, so that a Circle outside that is out of its reach.

    A Silver Chromate leaves a cell only by a Tilt, by gravity, or because something rolls or strikes into
    the cell. Every such impulse begins at a Shoot's target or on a Ramp, and follows the tiles from there.
    Momentum is taken to be ample, and a Chromate able to stop anywhere, since another might be in its way.
    """
    for cell in range(1, board.cells + 1):
        for heading in range(4):
            if board.can_tilt or board.downhill[cell] == heading:
                board.starts[cell, heading] = True
                _spread_impulse(board, cell, heading)
        for shot in range(board.first_shot[cell], board.first_shot[cell + 1]):
            if board.gold_reaches[cell]:
                _spread_impulse(board, board.shot_target[shot], board.shot_heading[shot])
    silver_circles = 0
    for circle in range(board.circles):
        goal = board.circle_cell[circle]
        if board.circle[goal] != SILVER_CIRCLE or silver_circles == MASKED_CIRCLES:
            continue
        bit = 1 << silver_circles
        silver_circles += 1
        board.all_prospects |= bit
        board.prospects[goal] |= bit
        board.stack[0], top = goal, 1
        while top:
            top -= 1
            cell = board.stack[top]
            for side in range(4):
                source = board.passable[cell, side]
                if board.starts[source, side ^ 2] and not board.prospects[source] & bit:
                    board.prospects[source] |= bit
                    board.stack[top] = source
                    top += 1
    board.spare_silvers = board.balls - board.golds - silver_circles
    if board.circles > board.balls or board.gold_circles > board.golds:
        board.all_prospects = -1  # which no position has, so that the search ends at once


@kernel(BOARD, ROWS, INTS, INT)
def analyse(board: Board, touching: Touching, tiles: NDArray[np.int64], width: int) -> None:
    """Fill in the tables from each tile's ground. The allowed Actions are already set."""
    _number_cells(board, tiles)
    _survey(board, tiles, width)
    if not board.can_tilt:
        _list_shots(board, touching)
    _find_gold_reach(board)
    _find_prospects(board)
