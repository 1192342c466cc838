"""The Tilts of a state, for stock pieces, put together from the groups of `stock_groups`.

Chromates that would each end on the same cell share a *lane*. Most that meet in a Tilt do, so each lane is
taken as a group. That needs no branch which the processor could guess wrongly, and only a Tilt in which lanes
overlap takes longer.
"""

from typing import Any

from game.chromentum.solver.kernels.compiler import INT, ROWS, inlined, kernel, routine
from game.chromentum.solver.kernels.machine import lowest_bit, scatter
from game.chromentum.solver.kernels.stock_board import BOARD, FEW, SILVER_LABEL, Board
from game.chromentum.solver.kernels.stock_groups import (
    FILLED_SHIFT,
    GROUP_MASK,
    GROUPS,
    LANE_MASK,
    LANE_SLOT_BITS,
    MEMO,
    MOST_CHROMATES,
    RESTLESS,
    SIZE,
    UNKNOWN,
    Memo,
    forget,
    meet,
    tilt,
    union,
    watched_by,
)
from game.chromentum.solver.kernels.stock_keys import key_of_few, open_level, pack_labels, record, unpack
from game.chromentum.solver.kernels.stock_rules import PLAY, Play, is_hopeless, set_up
from game.chromentum.solver.kernels.store import OPENING, TILT, Rows, action_code, history, work_of
from game.chromentum.solver.kernels.structs import flat
from game.chromentum.solver.kernels.vectors import any_bit, masked, read_vector, where_equal, write_vector


@inlined
def _gather_lanes(board: Board, play: Play, memo: Memo) -> None:
    """In four directions at once, give the last Chromate of each lane the codes of all, and the rest 0."""
    for ball in range(board.balls):
        memo.labels[ball] = play.home[ball] | SILVER_LABEL * (ball >= board.golds)
    for ball in range(board.balls):
        if not memo.single[memo.labels[ball], 0]:
            meet(board, play, memo, memo.labels[ball])
        codes = read_vector(memo.code, 4 * memo.labels[ball])
        lanes = masked(codes, LANE_MASK)
        for other in range(ball):
            theirs = read_vector(memo.codes, 4 * other)
            taken = theirs & where_equal(masked(theirs, LANE_MASK), lanes)
            write_vector(memo.codes, 4 * other, theirs ^ taken)
            codes |= taken
        write_vector(memo.codes, 4 * ball, codes)


@routine
def _learn_lanes(board: Board, play: Play, memo: Memo, direction: int) -> None:
    for ball in range(board.balls):
        code, group = memo.codes[ball, direction], 0
        for other in range(ball + 1):
            if memo.code[memo.labels[other], direction] & LANE_MASK == code & LANE_MASK:
                group = union(board, play, memo, direction, group, memo.single[memo.labels[other], direction])
        memo.lane_groups[scatter(code, LANE_SLOT_BITS)] = code | group
        memo.apart[ball] = group


@inlined
def _join_overlapping(board: Board, play: Play, memo: Memo, direction: int) -> None:
    """Replace groups that overlap by their union, until none does."""
    earlier, overlapping = watched_by(memo, 0), 0
    for place in range(board.balls):
        watched = watched_by(memo, memo.apart[place])
        overlapping |= any_bit(earlier & watched) << place
        earlier |= watched
    while overlapping:
        place = lowest_bit(overlapping)
        overlapping &= overlapping - 1
        group, memo.apart[place] = memo.apart[place], 0
        while True:
            found, watched = 0, watched_by(memo, group)
            for other in range(board.balls):
                found |= any_bit(watched & watched_by(memo, memo.apart[other])) << other
            if not found:
                break
            group = union(board, play, memo, direction, memo.apart[lowest_bit(found)], group)
            memo.apart[lowest_bit(found)] = 0
        memo.apart[place] = group


@inlined
def _with_group(memo: Memo, labels: Any, summary: int, group: int) -> tuple[Any, int]:
    """A vector of few labels and the sum of their groups' summaries, with one more group."""
    return labels | read_vector(memo.after, (2 * group + 1) * FEW - (summary & SIZE)), summary + memo.summary[
        group
    ]


@routine
def _pack_many(board: Board, play: Play, memo: Memo, out: Rows, count: int) -> int:
    summary = 0
    for place in range(board.balls):
        group = memo.apart[place]
        for member in range(memo.summary[group] & SIZE):
            play.order[(summary & SIZE) + member] = memo.after[group, FEW + member]
        summary += memo.summary[group]
    pack_labels(board, play, out, count)
    return summary


@inlined
def _assemble(board: Board, play: Play, memo: Memo, direction: int, out: Rows, count: int) -> int:
    """Write the key that a Tilt ends with, and give the sum of its groups' summaries."""
    earlier = shared = watched_by(memo, 0)
    labels, summary, strays = read_vector(board.missing_marks, 0), 0, 0
    for ball in range(board.balls):
        code = memo.codes[ball, direction]
        entry = memo.lane_groups[scatter(code, LANE_SLOT_BITS)] ^ code
        strays |= entry
        group = memo.apart[ball] = entry & GROUP_MASK
        shared |= earlier & watched_by(memo, group)
        earlier |= watched_by(memo, group)
        labels, summary = _with_group(memo, labels, summary, group)
    if strays & ~GROUP_MASK or any_bit(shared) or not board.few:
        if strays & ~GROUP_MASK:
            _learn_lanes(board, play, memo, direction)
        _join_overlapping(board, play, memo, direction)
        if not board.few:
            return _pack_many(board, play, memo, out, count)
        labels, summary = read_vector(board.missing_marks, 0), 0
        for place in range(board.balls):
            labels, summary = _with_group(memo, labels, summary, memo.apart[place])
    flat(out)[3 * count] = key_of_few(board, labels)
    return summary


@kernel(BOARD, MEMO, PLAY, ROWS, INT, INT, ROWS, INT)
def expand(
    board: Board, memo: Memo, play: Play, nodes: Rows, node: int, last: int, out: Rows, room: int
) -> tuple[int, int, int]:
    """See `SearchEngine.expand`."""
    count = play.wins = 0
    if node == OPENING:
        return last, open_level(board, play, out), play.wins
    words, grouped = board.key_words, board.balls <= MOST_CHROMATES
    if node == 0 and board.pruned:  # a Tilt moves everything, so hardly any later state is hopeless
        unpack(board, play, nodes, node)
        set_up(board, play)
        node += is_hopeless(board, play)
    while node < last and count <= room:
        # In a Tilt, a Chromate makes at most three new groups: its own, its lane's, and one for an overlap.
        if memo.known >= GROUPS - 4 * 3 * MOST_CHROMATES:
            forget(memo)
        if grouped:
            unpack(board, play, nodes, node)
            _gather_lanes(board, play, memo)
        past = history(node, work_of(nodes[node, words]) + 1, 0)
        # A note says that this Tilt would change nothing.
        directions = 15 & ~(nodes[node, words] * board.pruned)
        while directions:
            direction = lowest_bit(directions)
            directions &= directions - 1
            code = action_code(TILT, 0, direction)
            summary = _assemble(board, play, memo, direction, out, count) if grouped else UNKNOWN
            if summary & UNKNOWN or 0 < board.circles <= summary >> FILLED_SHIFT:
                unpack(board, play, nodes, node)
                set_up(board, play)
                count = record(board, play, tilt(board, play, direction), out, count, past, code)
            else:
                count += 1
                flat(out)[count * (words + 2) - 2] = past | (summary & RESTLESS == 0) << direction
                flat(out)[count * (words + 2) - 1] = code
        node += 1
    return node, count, play.wins
