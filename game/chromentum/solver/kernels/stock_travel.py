"""The Moves and Shoots of a state, for stock pieces.

A Gold Chromate has *walked* when it is all that an Action changed, and one Move could have done the same.
If it then Moves or walks again, one Move would have done for both, so neither is on an optimal solution.
A child's notes say which Gold Chromate has walked.

Many states differ only in where one Gold Chromate stands, and so have the same Moves. Where just the best
way to each state is wanted, they share a *map* of least Work, and a later one makes only Moves that lower it.
"""

from game.chromentum.solver.kernels.compiler import INT, ROWS, inlined, kernel, routine
from game.chromentum.solver.kernels.machine import choose, lowest_bit, scatter
from game.chromentum.solver.kernels.stock_board import BOARD, Board, Touching
from game.chromentum.solver.kernels.stock_keys import open_level, record, unpack
from game.chromentum.solver.kernels.stock_rules import (
    MAP_ROOM,
    MOST_MAPS,
    PLAY,
    RESTING_ALONE,
    Play,
    is_hopeless,
    is_leant_on,
    resolve,
    set_up,
    shift,
    shoot,
)
from game.chromentum.solver.kernels.store import (
    MOVE,
    NOTE_MASK,
    OPENING,
    RESTING,
    SHOOT,
    Rows,
    action_code,
    history,
    note_for,
    work_of,
)
from game.chromentum.solver.kernels.structs import flat

_UNREACHED = (1 << 32) - 1


@inlined
def _without(board: Board, key: int, gold: int) -> int:
    """A key of one word, with one Chromate's cell taken out."""
    below = (1 << gold * board.key_bits) - 1
    return key & below | key >> board.key_bits & ~below


@inlined
def _record_step(
    board: Board,
    play: Play,
    key: int,
    gold: int,
    cell: int,
    walked: bool,
    out: Rows,
    count: int,
    past: int,
    code: int,
) -> int:
    """Write the child in which only one Gold Chromate has changed its cell."""
    place = 0
    if board.golds > 1:
        for other in range(board.golds):
            place += (other != gold) & (play.home[other] < cell)
    past |= note_for(place) * walked
    if board.key_words > 1:
        shift(play, gold, cell)
        return record(board, play, RESTING, out, count, past, code)
    bits, rest = board.key_bits, _without(board, key, gold)
    below = (1 << place * bits) - 1
    items = flat(out)
    items[3 * count] = rest & below | cell << place * bits | (rest & ~below) << bits
    items[3 * count + 1], items[3 * count + 2] = past, code
    return count + 1


@inlined
def _shoots(
    board: Board,
    touching: Touching,
    play: Play,
    nodes: Rows,
    node: int,
    gold: int,
    walked: bool,
    out: Rows,
    count: int,
) -> int:
    origin, key, work = play.home[gold], nodes[node, 0], work_of(nodes[node, board.key_words])
    first, walkable = board.first_shot[origin], board.walkable_shots[origin]
    every = (1 << board.first_shot[origin + 1] - first) - 1
    disturbed = board.eventful_shots[origin]
    for ball in range(board.balls):
        disturbed |= flat(touching)[play.home[ball] * touching.shape[1] + origin]
    todo = every & ~disturbed & ~(walkable * walked)
    todo &= ~(todo << 1 & board.overlong_shots[origin] * board.best_way_only)
    while todo:
        shot = first + lowest_bit(todo)
        past = history(node, work + board.shot_length[shot], 0)
        code = action_code(SHOOT, origin, board.shot_target[shot])
        walks = walkable & todo & -todo != 0
        count = _record_step(board, play, key, gold, board.shot_end[shot], walks, out, count, past, code)
        todo &= todo - 1
    todo = every & disturbed
    while todo:
        shot = first + lowest_bit(todo)
        if play.occupant[board.shot_target[shot]]:
            todo &= -(todo & -todo) << board.shots_left_in_line[shot]
            continue
        past = history(node, work + board.shot_length[shot], 0)
        code = action_code(SHOOT, origin, board.shot_target[shot])
        outcome = shoot(board, play, gold, shot)
        if outcome == RESTING_ALONE:
            end, walks = play.cell[gold], walkable & todo & -todo != 0
            shift(play, gold, origin)
            if not (walks and walked):
                count = _record_step(board, play, key, gold, end, walks, out, count, past, code)
        else:
            count = record(board, play, outcome, out, count, past, code)
        todo &= todo - 1
    return count


@inlined
def _map_for(board: Board, play: Play, others: int, node: int, gold: int) -> int:
    """Where the map of least Work begins: one that earlier nodes have filled in, or else a clean one."""
    maps, shares = min(MAP_ROOM // (board.cells + 1), MOST_MAPS), board.best_way_only and board.key_words == 1
    number = scatter(others, 32) * maps * shares >> 32
    first = number * (board.cells + 1)
    if play.map_others[number] != others or not 0 < play.map_node[number] <= node:
        for cell in range(board.cells + 1):
            play.least_work[first + cell] = _UNREACHED
        # Nothing improves on a Work of 0, so no Move enters these.
        for ball in range(board.balls):
            play.least_work[first + play.home[ball] * (ball != gold)] = 0
    play.map_others[number], play.map_node[number] = others, (node + 1) * shares
    return first


@routine
def _moves(board: Board, play: Play, nodes: Rows, node: int, gold: int, out: Rows, count: int) -> int:
    origin, key, work = play.home[gold], nodes[node, 0], work_of(nodes[node, board.key_words])
    others = _without(board, key, gold)
    first = _map_for(board, play, others, node, gold)
    if play.least_work[first + origin] <= work:
        return count
    play.queue[0], play.least_work[first + origin] = origin, work
    found, index = 1, 0
    while index < found:
        cell = play.queue[index]
        further = play.least_work[first + cell] + 1
        # No branch here depends on the board, because none could be predicted. Reads come before writes.
        ways = board.walkway[cell, 0], board.walkway[cell, 1], board.walkway[cell, 2], board.walkway[cell, 3]
        known = (
            play.least_work[first + ways[0]],
            play.least_work[first + ways[1]],
            play.least_work[first + ways[2]],
            play.least_work[first + ways[3]],
        )
        for side in range(4):
            play.least_work[first + ways[side]] = choose(known[side] > further, further, known[side])
            play.queue[found] = ways[side]
            found = found + (known[side] > further)
        index = index + 1
    releases = is_leant_on(board, play, origin)
    # Most children of most searches are made here, and nearly always for the only Gold Chromate.
    alone = board.golds == 1 == board.key_words and not releases
    for place in range(1, found):
        target = play.queue[place]
        past, code = history(node, play.least_work[first + target], 0), action_code(MOVE, origin, target)
        if alone and not board.eventful[target]:
            items = flat(out)
            items[3 * count] = others << board.key_bits | target
            items[3 * count + 1], items[3 * count + 2] = past | note_for(0), code
            count += 1
        elif releases or board.eventful[target]:
            shift(play, gold, target)
            count = record(board, play, resolve(board, play, 0), out, count, past, code)
        else:
            count = _record_step(board, play, key, gold, target, True, out, count, past, code)
    return count


@kernel(BOARD, ROWS, PLAY, ROWS, INT, INT, ROWS, INT)
def expand(
    board: Board, touching: Touching, play: Play, nodes: Rows, node: int, last: int, out: Rows, room: int
) -> tuple[int, int, int]:
    """See `SearchEngine.expand`."""
    count = play.wins = 0
    if node == OPENING:
        return last, open_level(board, play, out), play.wins
    first, gold_bits = node, (1 << board.key_bits) - 1
    while node < last and count <= room:
        # The Moves of one state lie side by side, and differ only in the cell of the Gold Chromate.
        alike = node > first and board.golds == 1 == board.key_words
        if alike and (nodes[node, 0] ^ nodes[node - 1, 0]) & ~gold_bits == 0:
            play.home[0] = nodes[node, 0] & gold_bits
            shift(play, 0, play.home[0])
        else:
            unpack(board, play, nodes, node)
            set_up(board, play)
        notes = nodes[node, board.key_words] & NOTE_MASK * board.pruned
        # A walk leaves the Silver Chromates as they were in a state that passed this test.
        if notes or not (board.pruned and is_hopeless(board, play)):
            for gold in range(board.golds):
                walked = notes & note_for(gold) != 0
                count = _shoots(board, touching, play, nodes, node, gold, walked, out, count)
                if board.can_move and not walked and not board.covered[play.home[gold]]:
                    count = _moves(board, play, nodes, node, gold, out, count)
        node += 1
    return node, count, play.wins
