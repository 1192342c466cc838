"""The memo of what a Tilt does to a few stock Chromates.

Most Chromates never meet in a Tilt. A *group* is a few of them tilted on an otherwise empty board, with every
cell that mattered to them. Groups with no such cell in common do the same on one board as they do apart, so
a Tilt can be put together from groups that are worked out once.
"""

from typing import Any

from components.chromentum.chromate import UNLIMITED
from game.chromentum.solver.kernels.compiler import inlined, routine
from game.chromentum.solver.kernels.machine import scatter
from game.chromentum.solver.kernels.stock_board import CELLS, FEW, SILVER_LABEL, Board
from game.chromentum.solver.kernels.stock_keys import label_of
from game.chromentum.solver.kernels.stock_rules import WATCH_WORDS, Play, resolve, set_up, start
from game.chromentum.solver.kernels.store import CELL_MASK, RESTING
from game.chromentum.solver.kernels.structs import Struct
from game.chromentum.solver.kernels.vectors import read_vector, write_vector

# Group 0 is empty. When the others run out, all are forgotten.
_GROUP_BITS = 14
GROUPS = 1 << _GROUP_BITS
GROUP_MASK = GROUPS - 1
# The groups of one Tilt are told apart by the bits of one word.
MOST_CHROMATES = 63
_PAIR_SLOT_BITS = LANE_SLOT_BITS = _GROUP_BITS + 1
_LABELS = SILVER_LABEL + CELLS

# A *code* has a lane's number, above the bits of a group, and above that a bit for each member.
_LANES = 1 << 12
LANE_MASK = _LANES - 1 << _GROUP_BITS
_FIRST_MEMBER = _GROUP_BITS + 12
_LANE_MEMBERS = 63 - _FIRST_MEMBER

# The fields of a group's *summary*, which are wide enough to be summed: its size, whether the same Tilt again
# would change it, whether it could not be worked out, and the most Circles that it fills at one time.
SIZE, RESTLESS, UNKNOWN, FILLED_SHIFT = 1023, 255 << 10, 255 << 18, 26
_ONE_RESTLESS, _ONE_UNKNOWN = RESTLESS & -RESTLESS, UNKNOWN & -UNKNOWN

MEMO = Struct(
    "Memo",
    [
        ("watched", "i8", (GROUPS, WATCH_WORDS)),
        # The labels lie between zeros, so that reading from an earlier item moves them along.
        ("after", "u2", (GROUPS, 2 * FEW)),
        ("summary", "i8", GROUPS),
        ("before", "u2", (GROUPS, FEW)),
        ("known", "i8"),
        # Two groups and their union, 16 bits each.
        ("pairs", "i8", 1 << _PAIR_SLOT_BITS),
        # A code with its group. Another code may take the slot.
        ("lane_groups", "i8", 1 << LANE_SLOT_BITS),
        # By label and direction: the group of that Chromate alone, and its code.
        ("single", "u2", (_LABELS, 4)),
        ("code", "i8", (_LABELS, 4)),
        # The newest lane that ends on a cell, by direction, and how many labels each lane has.
        ("lane_to", "u2", (CELLS, 4)),
        ("members", "u1", _LANES),
        ("lanes", "i8"),
        # By Chromate of the state in hand. `apart` has each group of one Tilt once, and otherwise group 0.
        ("labels", "u2", MOST_CHROMATES),
        ("codes", "i8", (MOST_CHROMATES, 4)),
        ("apart", "u2", MOST_CHROMATES),
    ],
)
Memo = Any


@inlined
def watched_by(memo: Memo, group: int) -> Any:
    return read_vector(memo.watched, WATCH_WORDS * group)


@routine
def tilt(board: Board, play: Play, direction: int) -> int:
    for ball in range(board.balls):
        if board.passable[play.cell[ball], direction]:
            start(play, ball, direction, UNLIMITED)
    return resolve(board, play, 0)


@inlined
def _keep_watched(play: Play, memo: Memo, group: int, summary: int) -> None:
    memo.summary[group] = summary | play.most_filled << FILLED_SHIFT
    write_vector(memo.watched, WATCH_WORDS * group, read_vector(play.watched, 0))


@routine
def _work_out(board: Board, play: Play, memo: Memo, direction: int, size: int) -> int:
    """Tilt the Chromates listed for the next free group, with the others off the board, on cell 0."""
    group = memo.known = memo.known + 1
    for ball in range(board.balls):
        play.home[ball] = 0
    gold, silver = 0, board.golds
    for member in range(size):
        label = memo.before[group, member]
        if label & SILVER_LABEL:
            play.home[silver], silver = label & CELL_MASK, silver + 1
        else:
            play.home[gold], gold = label, gold + 1
    set_up(board, play)
    write_vector(play.watched, 0, watched_by(memo, 0))
    play.watching, play.most_filled = True, 0
    # Groups share one limit of effort, which those that keep to an even share of it cannot pass.
    rests = tilt(board, play, direction) == RESTING and play.effort * board.balls <= board.effort_limit
    _keep_watched(play, memo, group, size | (_ONE_RESTLESS if rests else _ONE_UNKNOWN))
    write_vector(memo.after, (2 * group + 1) * FEW, read_vector(memo.after, 0))
    member = 0
    for ball in range(board.balls):
        play.home[ball] = play.cell[ball]
        if play.cell[ball]:
            memo.after[group, FEW + member], member = label_of(board, play, ball), member + 1
    # It is settled if the same Tilt again would leave it as it is. Only then do that Tilt's cells matter.
    settled = rests and tilt(board, play, direction) == RESTING
    for ball in range(board.balls):
        settled &= play.cell[ball] == play.home[ball]
    play.watching = False
    if settled:
        _keep_watched(play, memo, group, size)
    return group


@routine
def meet(board: Board, play: Play, memo: Memo, label: int) -> None:
    """Work out the Tilts of one Chromate alone, and give it its codes."""
    for direction in range(4):
        memo.before[memo.known + 1, 0] = label
        group = memo.single[label, direction] = _work_out(board, play, memo, direction, 1)
        if not memo.code[label, direction]:
            end = memo.after[group, FEW] & CELL_MASK
            lane = memo.lane_to[end, direction]
            if not lane or memo.members[lane] == _LANE_MEMBERS:
                lane = memo.lane_to[end, direction] = memo.lanes = memo.lanes + 1
            memo.code[label, direction] = lane << _GROUP_BITS | 1 << _FIRST_MEMBER + memo.members[lane]
            memo.members[lane] += 1


@routine
def _new_union(board: Board, play: Play, memo: Memo, direction: int, first: int, second: int) -> int:
    summary, size = memo.summary[first] + memo.summary[second], 0
    if summary & SIZE > FEW or summary & UNKNOWN:
        group = _work_out(board, play, memo, direction, 0)
        memo.summary[group] = _ONE_UNKNOWN
        return group
    for part in (first, second):
        for member in range(memo.summary[part] & SIZE):
            memo.before[memo.known + 1, size] = memo.before[part, member]
            size += 1
    return _work_out(board, play, memo, direction, size)


@inlined
def union(board: Board, play: Play, memo: Memo, direction: int, first: int, second: int) -> int:
    if not first:
        return second
    pair = first << 16 | second
    at = scatter(pair, _PAIR_SLOT_BITS)
    while memo.pairs[at] >> 16 != pair:
        if not memo.pairs[at]:
            memo.pairs[at] = pair << 16 | _new_union(board, play, memo, direction, first, second)
            break
        at = (at + 1) & (1 << _PAIR_SLOT_BITS) - 1
    return memo.pairs[at] & 0xFFFF


@routine
def forget(memo: Memo) -> None:
    memo.known = 0
    for slot in range(1 << _PAIR_SLOT_BITS):
        memo.pairs[slot] = memo.lane_groups[slot] = 0
    for label in range(_LABELS):
        memo.single[label, 0] = 0
