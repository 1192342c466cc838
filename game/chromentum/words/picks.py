"""The words about the second tile that was picked for a mod's Action."""

from typing import Any

from game.mods.compiler import Scope
from game.mods.footprint import (
    Footprint,
    Reads,
)
from game.mods.nodes import (
    AnyInterpreter,
    Assembler,
    Condition,
    EffectNode,
    Value,
    instructions,
)
from game.mods.source import Node
from game.mods.syntax import (
    CONDITION,
    EFFECT_LIST,
    OUTSIDE_TESTS,
    Sampler,
    Syntax,
)
from systems.core.behaviours import BehaviourFiring

_SECOND_TILE = Footprint(reads=Reads.OCCUPANTS | Reads.ACTION, elsewhere=True)


class SecondCondition(Condition):
    """The condition `second`."""

    syntax = Syntax(
        "second",
        "The Action has a second tile, and the condition holds there.",
        ("second: {not: occupied}",),
        CONDITION,
        triggers=OUTSIDE_TESTS,
        otherwise="a variable",
    )

    condition: Condition

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> Condition:
        return cls(scope.condition(node))

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return sampler.condition()

    def holds(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> bool:
        there = interpreter.second_tile
        return there is not None and self.condition.holds(interpreter, interpreter.moved(firing, there))

    def footprint(self) -> Footprint:
        return _SECOND_TILE

    def instruction(self, code: Assembler, yes: int, no: int) -> int:
        with code.elsewhere():
            there = self.condition.instruction(code, yes, no)
        return code.emit("GO_SECOND", there, no)


class SecondEffect(EffectNode):
    """The effect `second`."""

    syntax = Syntax(
        "second",
        "Run effects on the Action's second tile, for what stands there.",
        ("second: {remove: chromate}",),
        EFFECT_LIST,
    )
    nests = True

    effects: tuple[EffectNode, ...]

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> EffectNode:
        return cls(scope.effects(node))

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return sampler.effects()

    def apply(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> str | None:
        if interpreter.second_tile is None:
            return "the Action has no second tile"
        interpreter.run(self.effects, interpreter.moved(firing, interpreter.second_tile))
        return None

    def footprint(self) -> Footprint:
        return _SECOND_TILE

    def instruction(self, code: Assembler, then: int) -> int:
        with code.elsewhere():
            there = instructions(code, self.effects, then)
        return code.emit("GO_SECOND", there, then)


class ReachValue(Value):
    """The number `reach`: the columns and rows from here to the Action's second tile, or 0 if it has none."""

    def number(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> int:
        there = interpreter.second_tile or firing.here
        return abs(there.x - firing.here.x) + abs(there.y - firing.here.y)

    def footprint(self) -> Footprint:
        return Footprint(reads=Reads.ACTION)

    def instruction(self, code: Assembler, sign: int = 1) -> int:
        return code.operand("REACH", 0, sign)
