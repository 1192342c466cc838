"""Resolving, for stock pieces: the full tick, and a fast path for while only one Chromate rolls."""

from typing import Any

from game.chromentum.solver.kernels.compiler import inlined, routine
from game.chromentum.solver.kernels.ground import LEVEL_GROUND
from game.chromentum.solver.kernels.machine import bit_count
from game.chromentum.solver.kernels.stock_board import (
    CELLS,
    FEW,
    GOLD_CIRCLE,
    LONG_ROLL,
    SILVER_CIRCLE,
    Board,
    pay,
)
from game.chromentum.solver.kernels.store import FAILED, MAX_TICKS, RESTING, WON
from game.chromentum.solver.kernels.structs import Struct

# An ending of `shoot` besides those of `resolve`: at rest, with no other Chromate stirred.
RESTING_ALONE = 3
_AT_REST = 4
_FIRST_CHECKPOINT = 32
# Cells share marks on a large board. That can only make two things seem to meet when they do not.
WATCH_WORDS = 4
MAP_ROOM, MOST_MAPS = 1 << 16, 1 << 11

# One thread's working copy of the position.
PLAY = Struct(
    "Play",
    [
        ("wins", "i8"),
        # What the last `resolve` came to, counted exactly as the systems count it.
        ("effort", "i8"),
        ("occupant", "u2", CELLS),
        # By Chromate. `home` is where it lay before the Action.
        ("home", "u2", CELLS),
        ("cell", "u2", CELLS),
        ("heading", "u1", CELLS),
        ("momentum", "i4", CELLS),
        ("goes", "u1", CELLS),
        ("checkpoint", "i8", CELLS),
        ("rollers", "u2", 2 * CELLS),
        ("stoppers", "u2", CELLS),
        # By strike, within one tick.
        ("strike_cell", "u2", CELLS),
        ("strike_heading", "u1", CELLS),
        ("strike_momentum", "i4", CELLS),
        # By cell.
        ("claimant", "u2", CELLS),
        ("queue", "u2", CELLS + 1),
        ("order", "u2", CELLS + 8),
        # Maps of the least Work to each cell by a Move. Each is for some places of the other Chromates,
        # and has the latest node that added to it, plus one.
        ("least_work", "u4", MAP_ROOM),
        ("map_others", "i8", MOST_MAPS),
        ("map_node", "i8", MOST_MAPS),
        # While `watching`, `resolve` marks each cell that matters to it, and notes the most Circles that
        # can be filled in one tick.
        ("watching", "u1"),
        ("watched", "i8", WATCH_WORDS),
        ("most_filled", "i8"),
    ],
)
Play = Any


@routine
def _set_up_many(board: Board, play: Play) -> None:
    balls = board.balls
    for ball in range(balls):
        play.occupant[play.cell[ball]] = 0
    for ball in range(balls):
        play.cell[ball] = play.home[ball]
        play.occupant[play.home[ball]] = ball + 1
        play.heading[ball] = _AT_REST


@inlined
def _first_few(table: Any) -> Any:
    return table[0], table[1], table[2], table[3], table[4], table[5], table[6], table[7]


@inlined
def set_up(board: Board, play: Play) -> None:
    """Put every Chromate at rest on its home."""
    if not board.few:
        _set_up_many(board, play)
        return
    # All reads come first: on some processors, a read waits until every earlier write has its address.
    cells, homes = _first_few(play.cell), _first_few(play.home)
    for ball in range(FEW):
        play.occupant[cells[ball]] = 0
    for ball in range(FEW):
        play.cell[ball], play.heading[ball], play.occupant[homes[ball]] = homes[ball], _AT_REST, ball + 1
    play.occupant[0] = 0


@inlined
def shift(play: Play, ball: int, cell: int) -> None:
    play.occupant[play.cell[ball]] = 0
    play.occupant[cell] = ball + 1
    play.cell[ball] = cell


@inlined
def start(play: Play, ball: int, heading: int, momentum: int) -> None:
    play.heading[ball] = heading
    play.momentum[ball] = momentum


@inlined
def _rests_on(play: Play, cell: int) -> bool:
    return play.occupant[cell] != 0 and play.heading[play.occupant[cell] - 1] == _AT_REST


@inlined
def _priority(momentum: int, heading: int) -> int:
    return 4 * momentum - heading


@inlined
def _priority_of(play: Play, ball: int) -> int:
    return _priority(play.momentum[ball], play.heading[ball])


@routine
def is_won(board: Board, play: Play) -> bool:
    for circle in range(board.circles):
        cell = board.circle_cell[circle]
        wanted = GOLD_CIRCLE if play.occupant[cell] <= board.golds else SILVER_CIRCLE
        if not _rests_on(play, cell) or board.circle[cell] != wanted:
            return False
    return board.circles > 0


@inlined
def is_leant_on(board: Board, play: Play, cell: int) -> bool:
    """Whether a Chromate on a Ramp would roll into this cell if it were empty."""
    if board.under_ramp[cell]:
        for side in range(4):
            ramp = board.passable[cell, side]
            if play.occupant[ramp] and board.downhill[ramp] == side ^ 2:
                return True
    return False


@inlined
def _run_down_line(board: Board, play: Play, cell: int, heading: int) -> tuple[int, int]:
    """The cell and heading of the Chromate that a strike from here starts; cell 0 if it starts none."""
    for _ in range(4 * board.balls):  # a longer line has closed into a ring
        ahead = board.joined[cell, heading]
        if not _rests_on(play, ahead):
            return (cell if board.passable[cell, heading] else 0), heading
        cell, heading = ahead, board.turn[ahead, heading]
    return 0, heading


@inlined
def _ramp_gravity(board: Board, play: Play, rolling: int) -> int:
    for ball in range(board.balls):
        downhill = board.downhill[play.cell[ball]]
        at_rest = play.heading[ball] == _AT_REST
        if (
            downhill != LEVEL_GROUND
            and at_rest
            and not play.occupant[board.passable[play.cell[ball], downhill]]
        ):
            start(play, ball, downhill, 0)
            play.rollers[rolling] = ball
            rolling += 1
    return rolling


@inlined
def _impact(board: Board, play: Play, rolling: int) -> tuple[int, int]:
    """Stop what must stop, and give the numbers of strikes and of Chromates still rolling."""
    for index in range(rolling):
        ball = play.rollers[index]
        heading = play.heading[ball]
        other = play.occupant[board.joined[play.cell[ball], heading]] - 1
        if (
            other >= 0
            and play.heading[other] == heading ^ 2
            and _priority_of(play, other) > _priority_of(play, ball)
        ):
            play.heading[ball] = _AT_REST
    strikes = stopped = left = 0
    for index in range(rolling):
        ball = play.rollers[index]
        cell, heading = play.cell[ball], play.heading[ball]
        if heading == _AT_REST:
            continue
        if _rests_on(play, board.joined[cell, heading]):
            play.strike_cell[strikes] = cell
            play.strike_heading[strikes] = heading
            play.strike_momentum[strikes] = play.momentum[ball]
            strikes += 1
        elif board.passable[cell, heading]:
            play.rollers[left] = ball
            left += 1
            continue
        play.stoppers[stopped] = ball
        stopped += 1
    for index in range(stopped):
        play.heading[play.stoppers[index]] = _AT_REST
    return strikes, left


@inlined
def _transfer(board: Board, play: Play, strikes: int, rolling: int) -> int:
    for strike in range(strikes):
        cell, heading = _run_down_line(board, play, play.strike_cell[strike], play.strike_heading[strike])
        play.strike_cell[strike], play.strike_heading[strike] = cell, heading
    for strike in range(strikes):
        ball = play.occupant[play.strike_cell[strike]] - 1
        heading, momentum = play.strike_heading[strike], play.strike_momentum[strike]
        if ball < 0:
            continue
        if play.heading[ball] == _AT_REST:
            play.rollers[rolling] = ball
            rolling += 1
        elif _priority(momentum, heading) <= _priority_of(play, ball):
            continue
        start(play, ball, heading, momentum)
    return rolling


@inlined
def _advances(board: Board, play: Play, ball: int, rolling: int) -> bool:
    """Follow the train that this Chromate is in to its head, which must win an empty cell."""
    for _ in range(rolling):
        heading = play.heading[ball]
        ahead = board.passable[play.cell[ball], heading]
        if not play.occupant[ahead]:
            return play.claimant[ahead] == ball + 1
        ball = play.occupant[ahead] - 1
        if play.heading[ball] != board.turn[ahead, heading]:
            return False
    return True  # a train with no head is a ring, which turns as one


@inlined
def _advance(board: Board, play: Play, rolling: int) -> int:
    for index in range(rolling):
        ball = play.rollers[index]
        ahead = board.passable[play.cell[ball], play.heading[ball]]
        rival = play.claimant[ahead] - 1
        if rival < 0 or _priority_of(play, ball) > _priority_of(play, rival):
            play.claimant[ahead] = ball + 1
    for index in range(rolling):
        play.goes[index] = _advances(board, play, play.rollers[index], rolling)
    for index in range(rolling):
        if play.goes[index]:
            play.occupant[play.cell[play.rollers[index]]] = 0
    left = 0
    for index in range(rolling):
        ball = play.rollers[index]
        cell, heading = play.cell[ball], play.heading[ball]
        ahead = board.passable[cell, heading]
        play.claimant[ahead] = 0
        play.heading[ball] = _AT_REST
        if play.goes[index]:
            play.cell[ball] = ahead
            play.occupant[ahead] = ball + 1
            momentum = pay(board, cell, ahead, heading, play.momentum[ball])
            if momentum > 0:
                start(play, ball, board.turn[ahead, heading], momentum)
                play.rollers[left] = ball
                left += 1
    return left


@routine
def _repeats(board: Board, play: Play, tick: int) -> bool:
    """Brent's way of finding a cycle: compare with the position at the last power of two."""
    same = True
    for ball in range(board.balls):
        word = play.cell[ball] << 3 | play.heading[ball]
        if play.heading[ball] != _AT_REST:
            word |= play.momentum[ball] << 16
        same &= play.checkpoint[ball] == word
        if tick & (tick - 1) == 0:
            play.checkpoint[ball] = word
    return same and tick > _FIRST_CHECKPOINT


@inlined
def _mark(play: Play, cell: int) -> None:
    play.watched[cell >> 6 & WATCH_WORDS - 1] |= (cell != 0) << (cell & 63)


@routine
def _watch(board: Board, play: Play) -> None:
    """Mark every cell where one more Chromate could change what this tick does."""
    filled = 0
    for ball in range(board.balls):
        cell, heading = play.cell[ball], play.heading[ball]
        if not cell:
            continue
        _mark(play, cell)
        if board.circle[cell] == (GOLD_CIRCLE if ball < board.golds else SILVER_CIRCLE) and (
            heading == _AT_REST
            or not board.passable[cell, heading]
            or play.occupant[board.joined[cell, heading]]
        ):
            filled += 1
        if board.downhill[cell] != LEVEL_GROUND:
            _mark(play, board.passable[cell, board.downhill[cell]])
        for _ in range(0 if heading == _AT_REST else 4 * board.balls):
            cell = board.joined[cell, heading]
            _mark(play, cell)
            if not play.occupant[cell]:
                break
            heading = board.turn[cell, heading]
    play.most_filled = max(play.most_filled, filled)


@routine
def resolve(board: Board, play: Play, ticks: int) -> int:
    """Repeat the tick until resolving ends. `ticks` have passed already, each with one Chromate rolling."""
    rolling = 0
    for ball in range(board.balls):
        play.checkpoint[ball] = -1
        if play.heading[ball] != _AT_REST:
            play.rollers[rolling] = ball
            rolling += 1
    stopped = True
    play.effort = ticks * (board.tick_effort + board.rolling_effort)
    for tick in range(ticks, MAX_TICKS):
        if stopped and is_won(board, play):
            return WON
        if board.has_ramps:
            rolling = _ramp_gravity(board, play, rolling)
        if play.watching:
            _watch(board, play)
        if not rolling:
            return RESTING
        play.effort += board.tick_effort + board.rolling_effort * rolling
        if play.effort > board.effort_limit or (tick >= _FIRST_CHECKPOINT and _repeats(board, play, tick)):
            return FAILED
        strikes, left = _impact(board, play, rolling)
        if left < rolling and is_won(board, play):
            return WON
        started = _transfer(board, play, strikes, left)
        rolling = _advance(board, play, started)
        stopped = rolling < started
    return FAILED


@inlined
def shoot(board: Board, play: Play, ball: int, shot: int) -> int:
    """Resolve a Shoot.

    While one Chromate rolls a tick is a few lookups; if a second might, `resolve` goes on.
    """
    cell, heading = board.shot_target[shot], board.shot_heading[shot]
    momentum = 2 * board.shot_length[shot]
    crowded = is_leant_on(board, play, play.cell[ball])
    play.occupant[play.cell[ball]] = 0
    tick, resting = 0, RESTING_ALONE
    while not crowded and tick < LONG_ROLL:
        tick += 1
        if play.occupant[board.joined[cell, heading]]:
            play.cell[ball], play.occupant[cell] = cell, ball + 1
            if board.circle[cell] and is_won(board, play):
                return WON
            crowded = board.downhill[cell] != LEVEL_GROUND
            cell, heading = _run_down_line(board, play, cell, heading)
            if not cell:
                return resolve(board, play, tick) if crowded else resting
            ball, resting = play.occupant[cell] - 1, RESTING
            play.occupant[cell] = 0
            crowded |= is_leant_on(board, play, cell)
        ahead = board.passable[cell, heading]
        if ahead:
            momentum = pay(board, cell, ahead, heading, momentum)
            cell, heading = ahead, board.turn[ahead, heading]
            if momentum > 0:
                continue
        downhill = board.downhill[cell]
        if crowded or downhill == LEVEL_GROUND or play.occupant[board.passable[cell, downhill]]:
            play.cell[ball], play.occupant[cell] = cell, ball + 1
            if crowded:
                return resolve(board, play, tick)
            return WON if board.circle[cell] and is_won(board, play) else resting
        heading, momentum = downhill, 0
    play.cell[ball], play.occupant[cell] = cell, ball + 1
    start(play, ball, heading, momentum)
    return resolve(board, play, tick)


@inlined
def is_stranded(board: Board, play: Play) -> bool:
    """Whether too few Silver Chromates have a Circle in reach, or some Circle is in reach of none."""
    useless = reachable = 0
    for ball in range(board.golds, board.balls):
        prospects = board.prospects[play.cell[ball]]
        useless += prospects == 0
        reachable |= prospects
    return useless > board.spare_silvers or reachable != board.all_prospects


@routine
def is_hopeless(board: Board, play: Play) -> bool:
    """`is_stranded`, or more Silver Chromates are confined to some Circles than those and the spares allow.

    A win gives each Circle a Chromate of its own, so this is one case of Hall's marriage condition failing.
    """
    for ball in range(board.golds, board.balls):
        prospects = board.prospects[play.cell[ball]]
        if prospects != board.all_prospects:
            confined = 0
            for other in range(board.golds, board.balls):
                confined += board.prospects[play.cell[other]] & ~prospects == 0
            if confined > bit_count(prospects) + board.spare_silvers:
                return True
    return is_stranded(board, play)
