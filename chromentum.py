"""Chromentum for scripts and Python mods. What is not named here is internal, and may change."""

from components.common import Outcome, Piece
from components.faults import Fault, IllegalAction
from components.geometry import Direction, Facing, Position
from components.stock import UNLIMITED, Chromate, Circle, Rolling
from game.mods.python_mods import Mod
from systems.chromentum.board import Board
from systems.core.behaviours import Firing

__all__ = [
    "UNLIMITED",
    "Board",
    "Chromate",
    "Circle",
    "Direction",
    "Facing",
    "Fault",
    "Firing",
    "IllegalAction",
    "Mod",
    "Outcome",
    "Piece",
    "Position",
    "Rolling",
]
