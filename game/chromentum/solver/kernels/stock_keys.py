"""Keys for stock pieces: each Chromate's cell, gold first, sorted within its colour."""

from typing import Any

from game.chromentum.solver.kernels.compiler import inlined, routine
from game.chromentum.solver.kernels.stock_board import FEW, SILVER_LABEL, Board
from game.chromentum.solver.kernels.stock_rules import Play, is_stranded, resolve, set_up
from game.chromentum.solver.kernels.store import CELL_MASK, RESTING, WINS, WON, Rows
from game.chromentum.solver.kernels.structs import flat
from game.chromentum.solver.kernels.vectors import in_order, masked, packed, read_vector


@inlined
def label_of(board: Board, play: Play, ball: int) -> int:
    return play.cell[ball] | SILVER_LABEL * (ball >= board.golds)


@routine
def pack_labels(board: Board, play: Play, rows: Rows, row: int) -> None:
    """Write the key for the labels in `play.order`."""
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
def key_of_few(board: Board, labels: Any) -> int:
    """The key for a vector of labels, in which the missing Chromates have their marks."""
    return packed(masked(in_order(labels), CELL_MASK), board.key_shifts)


@inlined
def unpack(board: Board, play: Play, rows: Rows, row: int) -> None:
    """Read a key into the Chromates' homes."""
    bits, word, used = board.key_bits, 0, 0
    if board.few:
        key = rows[row, 0]
        for ball in range(FEW):
            play.home[ball] = key & (1 << bits) - 1
            key = key >> bits & (1 << 64 - bits) - 1
        return
    for ball in range(board.balls):
        if used + bits > 64:
            word, used = word + 1, 0
        play.home[ball] = rows[row, word] >> used & (1 << bits) - 1
        used += bits


@routine
def record(board: Board, play: Play, outcome: int, out: Rows, count: int, past: int, code: int) -> int:
    """Write the position as a child, unless it is hopeless, and take the Action back."""
    if outcome == WON or (outcome == RESTING and not (board.pruned and is_stranded(board, play))):
        if board.few:
            flat(out)[3 * count] = key_of_few(
                board, read_vector(play.cell, 0) | read_vector(board.label_marks, 0)
            )
        else:
            for ball in range(board.balls):
                play.order[ball] = label_of(board, play, ball)
            pack_labels(board, play, out, count)
        end = (count + 1) * (board.key_words + 2)
        flat(out)[end - 2], flat(out)[end - 1] = past, code | WINS * (outcome == WON)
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
