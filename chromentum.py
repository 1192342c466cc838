"""Chromentum for scripts and Python mods. What is not named here is internal, and may change."""

from components.common import Piece
from components.faults import Fault, IllegalAction
from components.geometry import Direction, Facing, Position
from components.stock import UNLIMITED, Chromate, Circle, Controllable, Rolling
from game.mods.python_mods import Mod
from game.mods.surface import Board, Firing
from game.scripting import Game, check, generate, play, render, replay, solve

__all__ = [
    "UNLIMITED",
    "Board",
    "Chromate",
    "Circle",
    "Controllable",
    "Direction",
    "Facing",
    "Fault",
    "Firing",
    "Game",
    "IllegalAction",
    "Mod",
    "Piece",
    "Position",
    "Rolling",
    "check",
    "generate",
    "play",
    "render",
    "replay",
    "solve",
]
