"""The Tilts of a state, for stock pieces.

Most Chromates never meet in a Tilt. A *group* is a few of them tilted on an otherwise empty board, with every
cell that mattered to them. Groups with no such cell in common do the same on one board as they do apart, so
a Tilt is put together from groups that are worked out once. Two groups that overlap are replaced by one.
"""

from typing import Any

from components.chromentum.chromate import UNLIMITED
from game.chromentum.solver.kernels.compiler import INT, ROWS, inlined, kernel, routine
from game.chromentum.solver.kernels.machine import lowest_bit, mix, rows_overlap
from game.chromentum.solver.kernels.stock_board import BOARD, CELLS, Board
from game.chromentum.solver.kernels.stock_keys import (
    SILVER_LABEL,
    label_of,
    open_level,
    pack_labels,
    record,
    unpack,
)
from game.chromentum.solver.kernels.stock_rules import (
    PLAY,
    WATCH_WORDS,
    Play,
    is_hopeless,
    resolve,
    set_up,
    start,
)
from game.chromentum.solver.kernels.store import (
    CELL_MASK,
    OPENING,
    RESTING,
    TILT,
    Rows,
    action_code,
    history,
    work_of,
)
from game.chromentum.solver.kernels.structs import Struct

_LARGEST_GROUP = 8
# Group 0 means none. When the others run out, all are forgotten.
_GROUPS = 1 << 14
_PAIR_SLOTS = 2 * _GROUPS
# Groups are told apart by the bits of one word.
_MOST_CHROMATES = 63
# How a group's Tilt ends. Each has the bits of the one before, so `|` gives the ending of several together.
_SETTLED, _RESTLESS, _UNKNOWN = 0, 1, 3

MEMO = Struct(
    "Memo",
    [
        ("watched", "i8", (_GROUPS, WATCH_WORDS)),
        ("after", "u2", (_GROUPS, _LARGEST_GROUP)),
        ("size", "u1", _GROUPS),
        ("ending", "u1", _GROUPS),
        ("visited_circles", "i8", _GROUPS),
        ("before", "u2", (_GROUPS, _LARGEST_GROUP)),
        ("known", "i8"),
        ("single", "u2", (4, SILVER_LABEL + CELLS)),
        # Two groups and their union, 16 bits each.
        ("pairs", "i8", _PAIR_SLOTS),
        ("apart", "u2", _MOST_CHROMATES + 1),
        ("labels", "u2", CELLS),
    ],
)
Memo = Any


@routine
def _tilt(board: Board, play: Play, direction: int) -> int:
    for ball in range(board.balls):
        if board.passable[play.cell[ball], direction]:
            start(play, ball, direction, UNLIMITED)
    return resolve(board, play, 0)


@routine
def _work_out(board: Board, play: Play, memo: Memo, direction: int, size: int) -> int:
    """Tilt the Chromates listed for the next free group, with the others off the board, on cell 0."""
    index = memo.known = memo.known + 1
    for ball in range(board.balls):
        play.home[ball] = 0
    gold, silver = 0, board.golds
    for member in range(size):
        label = memo.before[index, member]
        if label & SILVER_LABEL:
            play.home[silver], silver = label & CELL_MASK, silver + 1
        else:
            play.home[gold], gold = label, gold + 1
    set_up(board, play)
    play.occupant[0] = play.visited_circles = 0
    play.watching = True
    # Groups share one limit of effort, which those that keep to an even share of it cannot pass.
    rests = _tilt(board, play, direction) == RESTING and play.effort * board.balls <= board.effort_limit
    memo.size[index] = 0
    for ball in range(board.balls):
        play.home[ball] = play.cell[ball]
        if play.cell[ball]:
            memo.after[index, memo.size[index]] = label_of(board, play, ball)
            memo.size[index] += 1
    # It is settled if the same Tilt again, which is watched too, would leave it as it is.
    settled = rests and _tilt(board, play, direction) == RESTING
    for ball in range(board.balls):
        settled &= play.cell[ball] == play.home[ball]
    play.watching = False
    memo.ending[index] = _SETTLED if settled else _RESTLESS if rests else _UNKNOWN
    memo.visited_circles[index] = play.visited_circles
    for word in range(WATCH_WORDS):
        memo.watched[index, word], play.watched[word] = play.watched[word], 0
    return index


@routine
def _new_union(board: Board, play: Play, memo: Memo, direction: int, first: int, second: int) -> int:
    size = 0
    for part in (first, second):
        for member in range(memo.size[part]):
            memo.before[memo.known + 1, size] = memo.before[part, member]
            size += 1
    return _work_out(board, play, memo, direction, size)


@inlined
def _union(board: Board, play: Play, memo: Memo, direction: int, first: int, second: int) -> int:
    pair = first << 16 | second
    at = mix(pair) & _PAIR_SLOTS - 1
    while memo.pairs[at] >> 16 != pair:
        if not memo.pairs[at]:
            if memo.size[first] + memo.size[second] > _LARGEST_GROUP:
                return 0
            memo.pairs[at] = pair << 16 | _new_union(board, play, memo, direction, first, second)
            break
        at = (at + 1) & _PAIR_SLOTS - 1
    return memo.pairs[at] & 0xFFFF


@inlined
def _overlapping(memo: Memo, index: int, apart: int) -> int:
    """One bit for each of the first groups in `memo.apart` that overlaps this one."""
    found = 0
    for place in range(apart):
        found |= rows_overlap(memo.watched, index, memo.apart[place]) << place
    return found


@inlined
def _assemble(board: Board, play: Play, memo: Memo, direction: int) -> int:
    """Put the labels that a Tilt ends with in `play.order`, and say what kind of ending that is."""
    for ball in range(board.balls):
        label = memo.labels[ball]
        if not memo.single[direction, label]:
            memo.before[memo.known + 1, 0] = label
            memo.single[direction, label] = _work_out(board, play, memo, direction, 1)
        index = memo.single[direction, label]
        found = _overlapping(memo, index, ball)
        while found:
            index = _union(board, play, memo, direction, memo.apart[lowest_bit(found)], index)
            if not index:
                return _UNKNOWN
            memo.apart[lowest_bit(found)] = 0
            found = _overlapping(memo, index, ball)
        memo.apart[ball] = index
    placed = visited = ending = 0
    for place in range(board.balls):
        index = memo.apart[place]
        for member in range(_LARGEST_GROUP):
            play.order[placed + member] = memo.after[index, member]
        placed += memo.size[index]
        visited |= memo.visited_circles[index]
        ending |= memo.ending[index]
    return _UNKNOWN if board.circles and visited == board.circle_marks else ending


@routine
def _forget(memo: Memo) -> None:
    memo.known = 0
    for slot in range(_PAIR_SLOTS):
        memo.pairs[slot] = 0
    for label in range(SILVER_LABEL + CELLS):
        for direction in range(4):
            memo.single[direction, label] = 0


@kernel(BOARD, MEMO, PLAY, ROWS, INT, INT, ROWS, INT)
def expand(
    board: Board, memo: Memo, play: Play, nodes: Rows, node: int, last: int, out: Rows, room: int
) -> tuple[int, int, int]:
    """See `Rules.expand`."""
    count = play.wins = 0
    if node == OPENING:
        return last, open_level(board, play, out), play.wins
    words = board.key_words
    if node == 0 and board.pruned:  # a Tilt moves everything, so hardly any later state is hopeless
        unpack(board, play, nodes, node)
        set_up(board, play)
        node += is_hopeless(board, play)
    while node < last and count <= room:
        unpack(board, play, nodes, node)
        for ball in range(board.balls):
            memo.labels[ball] = play.home[ball] | SILVER_LABEL * (ball >= board.golds)
        if memo.known > _GROUPS - 8 * _MOST_CHROMATES - 1:
            _forget(memo)
        past = history(node, work_of(nodes[node, words]) + 1, 0)
        for direction in range(4):
            # A note says that this Tilt would change nothing.
            if board.pruned and nodes[node, words] >> direction & 1:
                continue
            code = action_code(TILT, 0, direction)
            ending = _assemble(board, play, memo, direction) if board.balls <= _MOST_CHROMATES else _UNKNOWN
            if ending != _UNKNOWN:
                pack_labels(board, play, out, count)
                out[count, words], out[count, words + 1] = past | (ending == _SETTLED) << direction, code
                count += 1
            else:
                unpack(board, play, nodes, node)
                set_up(board, play)
                count = record(board, play, _tilt(board, play, direction), out, count, past, code)
        node += 1
    return node, count, play.wins
