"""The words that ask which way something goes."""

from typing import Any

from game.mods.compiler import Scope
from game.mods.footprint import (
    Footprint,
)
from game.mods.grammar import Bearing
from game.mods.nodes import (
    AnyInterpreter,
    Assembler,
    Condition,
    Needs,
)
from game.mods.source import Node
from game.mods.syntax import (
    DIRECTION,
    Sampler,
    Syntax,
    one_or_more,
)
from systems.core.behaviours import BehaviourFiring


class HeadingCondition(Condition):
    """The condition `heading`, for one direction."""

    needs = Needs.HEADING
    syntax = Syntax(
        "heading",
        "The heading is this direction, or one of these.",
        ("heading: forward", "heading: [left, right]"),
        one_or_more(DIRECTION),
    )

    bearing: Bearing

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> Condition:
        return scope.looking(node, cls)

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return sampler.direction()

    def holds(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> bool:
        heading = interpreter.heading(firing)
        return heading is not None and heading == self.bearing.direction(interpreter, firing)

    def footprint(self) -> Footprint:
        return Footprint()

    def instruction(self, code: Assembler, yes: int, no: int) -> int:
        return code.emit("HEADING_IS", yes, no, self.bearing.instruction(code))
