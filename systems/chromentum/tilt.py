"""Tipple's Action: one push to every Chromate that can go."""

from components.chromentum.chromate import UNLIMITED, Chromate
from components.chromentum.events import Tilted
from components.core.geometry import Direction
from systems.chromentum.world import ChromentumWorld

TILT_WORK = 1


def tilt(board: ChromentumWorld, direction: Direction) -> None:
    board.work, board.behaviours.chosen = TILT_WORK, direction
    board.emit(Tilted(direction))
    pushed = [e for e, at, _ in board.placed(Chromate) if board.passable(at, direction, e, UNLIMITED)]
    for entity in pushed:
        board.roll(entity, direction, UNLIMITED, "tilt")
