"""Tipple's Action: one push to every Chromate that can go."""

from components.events import Tilted
from components.geometry import Direction
from components.stock import UNLIMITED, Chromate
from systems.chromentum.board import Board

TILT_WORK = 1


def tilt(board: Board, direction: Direction) -> None:
    board.work = TILT_WORK
    board.emit(Tilted(direction))
    pushed = [e for e, at, _ in board.placed(Chromate) if board.passable(at, direction, e, UNLIMITED)]
    for entity in pushed:
        board.roll(entity, direction, UNLIMITED, "tilt")
