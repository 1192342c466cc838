"""The nodes that work a number out: sums, and what can be measured on the board."""

import operator
from collections.abc import Callable
from typing import Literal

from components.core.behaviour import LARGEST_NUMBER
from components.core.geometry import DIRECTIONS
from game.mods.footprint import Footprint, Reads
from game.mods.grammar import COMPARERS
from game.mods.nodes import AnyInterpreter, Assembler, Value
from systems.core.behaviours import BehaviourFiring

OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda left, right: left // right if right else 0,
    "%": lambda left, right: left % right if right else 0,
    "min": min,
    "max": max,
    **COMPARERS,
}
MEASURES = ("count", "beside", "distance", "column", "row")


class Arithmetic(Value):
    """Two numbers made into one. Division rounds down, by 0 it gives 0, and a comparison gives 0 or 1."""

    operator: str
    left: Value
    right: Value

    def number(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> int:
        left, right = self.left.number(interpreter, firing), self.right.number(interpreter, firing)
        return min(max(int(OPERATORS[self.operator](left, right)), -LARGEST_NUMBER), LARGEST_NUMBER)

    def footprint(self) -> Footprint:
        return Footprint()

    def instruction(self, code: Assembler, sign: int = 1) -> int:
        return code.formula(self.operator, self.left.instruction(code), self.right.instruction(code), sign)


class Coordinate(Value):
    """The `column` or `row` of the tile in view, from 1 at the top left. It is 0 where there is no tile."""

    axis: Literal["column", "row"]

    def number(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> int:
        return (firing.here.x if self.axis == "column" else firing.here.y) + 1

    def footprint(self) -> Footprint:
        return Footprint()

    def instruction(self, code: Assembler, sign: int = 1) -> int:
        return code.operand(f"OWN_{self.axis.upper()}", 0, sign)


class Measure(Value):
    """One of the MEASURES of the pieces with a name.

    `count` is how many there are, and `beside` how many are on the four neighbouring tiles. The others are
    about the nearest, or of those the first in reading order, and are 0 if there is none.
    """

    measure: str
    name: str

    def number(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> int:
        here, where = firing.here, interpreter.world.where
        tiles = [where[entity] for entity in interpreter.pieces_with(self.name)]
        if self.measure == "count" or not tiles:
            return len(tiles)
        if self.measure == "beside":
            return sum(tiles.count(here.step(way)) for way in DIRECTIONS)
        distance, y, x = min((abs(at.x - here.x) + abs(at.y - here.y), at.y, at.x) for at in tiles)
        return int({"distance": distance, "column": x + 1, "row": y + 1}[self.measure])

    def footprint(self) -> Footprint:
        return Footprint(reads=Reads.OCCUPANTS)

    def instruction(self, code: Assembler, sign: int = 1) -> int:
        return code.operand(f"MEASURE_{self.measure.upper()}", code.component(self.name), sign)


COORDINATES = {"column": Coordinate("column"), "row": Coordinate("row")}
