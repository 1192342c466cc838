"""Keys for stock pieces: each Chromate's cell, gold first, sorted within its colour."""

from game.chromentum.solver.kernels.compiler import inlined, routine
from game.chromentum.solver.kernels.machine import sort_eight
from game.chromentum.solver.kernels.stock_board import Board
from game.chromentum.solver.kernels.stock_rules import Play, is_stranded, resolve, set_up
from game.chromentum.solver.kernels.store import CELL_BITS, CELL_MASK, RESTING, WINS, WON, Rows

# A Chromate's *label* is its cell, plus this if it is silver. Sorting labels gives the order of a key.
SILVER_LABEL = 1 << CELL_BITS
_PADDING = 2 << CELL_BITS


@inlined
def label_of(board: Board, play: Play, ball: int) -> int:
    return play.cell[ball] | SILVER_LABEL * (ball >= board.golds)


@routine
def _pack_many(board: Board, play: Play, rows: Rows, row: int) -> None:
    for ball in range(1, board.balls):
        label, place = play.order[ball], ball
        while place and play.order[place - 1] > label:
            play.order[place] = play.order[place - 1]
            place -= 1
        play.order[place] = label
    word = used = value = 0
    for ball in range(board.balls):
        if used + board.key_bits > 64:
            rows[row, word] = value
            word, used, value = word + 1, 0, 0
        value |= (play.order[ball] & CELL_MASK) << used
        used += board.key_bits
    rows[row, word] = value


@inlined
def pack_labels(board: Board, play: Play, rows: Rows, row: int) -> None:
    """Write the key for the labels in `play.order`."""
    balls, bits = board.balls, board.key_bits
    if balls > 8 or board.key_words > 1:
        _pack_many(board, play, rows, row)
        return
    for place in range(8):
        play.order[place] = play.order[place] if place < balls else _PADDING
    sort_eight(play.order)
    key = 0
    for place in range(7, -1, -1):
        key = key << bits | play.order[place] & CELL_MASK
    rows[row, 0] = key


@inlined
def unpack(board: Board, play: Play, rows: Rows, row: int) -> None:
    """Read a key into the Chromates' homes."""
    bits, word, used = board.key_bits, 0, 0
    for ball in range(board.balls):
        if used + bits > 64:
            word, used = word + 1, 0
        play.home[ball] = rows[row, word] >> used & (1 << bits) - 1
        used += bits


@routine
def record(board: Board, play: Play, outcome: int, out: Rows, count: int, past: int, code: int) -> int:
    """Write the position as a child, unless it is hopeless, and take the Action back."""
    if outcome == WON or (outcome == RESTING and not (board.pruned and is_stranded(board, play))):
        for ball in range(board.balls):
            play.order[ball] = label_of(board, play, ball)
        pack_labels(board, play, out, count)
        out[count, board.key_words] = past
        out[count, board.key_words + 1] = code | WINS * (outcome == WON)
        play.wins += outcome == WON
        count += 1
    set_up(board, play)
    return count


@inlined
def open_level(board: Board, play: Play, out: Rows) -> int:
    for ball in range(board.balls):
        play.home[ball] = board.home[ball]
    set_up(board, play)
    return record(board, play, resolve(board, play, 0), out, 0, 0, 0)
