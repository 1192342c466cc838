"""The words that send signals and read them."""

from typing import Any

from game.mods.compiler import Scope
from game.mods.footprint import (
    Footprint,
    Reads,
    SendsSignal,
)
from game.mods.grammar import Constant
from game.mods.nodes import (
    AnyInterpreter,
    Assembler,
    Condition,
    ConditionShorthand,
    EffectNode,
    Value,
)
from game.mods.source import Node
from game.mods.syntax import (
    COMPARISON,
    NOTHING,
    VALUE,
    Sampler,
    Syntax,
)
from systems.core.behaviours import BehaviourFiring


class SignalValue(Value):
    """The number `signal`: what the signal being handled carries, and 0 under any other trigger."""

    def number(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> int:
        return firing.signal

    def footprint(self) -> Footprint:
        return Footprint()

    def instruction(self, code: Assembler, sign: int = 1) -> int:
        return code.operand("SIGNAL_VALUE", 0, sign)


class SignalCondition(ConditionShorthand):
    """The condition `signal`."""

    syntax = Syntax(
        "signal",
        "The signal being handled carries this value.",
        ("signal: true", "signal: {at_least: 2}"),
        COMPARISON,
    )

    @staticmethod
    def parse(scope: Scope, node: Node) -> Condition:
        return scope.comparison(SignalValue(), node)

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return sampler.comparison()


class SignalEffect(EffectNode):
    """The effect `signal`."""

    syntax = Syntax(
        "signal",
        "Fire `when_signalled` on every other tile with this link. Alone, it sends true.",
        ("signal", "signal: false", "signal: count"),
        {"anyOf": [VALUE, NOTHING]},
        bare=True,
        mistaken={"linked": "send a 'signal', and put the effects under when_signalled"},
    )

    value: Value

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> EffectNode:
        return cls(Constant(1) if node.value is None else scope.value(node))

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return sampler.pick([None, sampler.value(), sampler.value()])

    def apply(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> str | None:
        reason = interpreter.unheard(firing) if interpreter.explaining else None
        interpreter.send(firing, self.value.number(interpreter, firing))
        return reason

    def footprint(self) -> Footprint:
        return Footprint((SendsSignal(),), Reads.LINKS)

    def instruction(self, code: Assembler, then: int) -> int:
        return code.emit("SIGNAL", then, b=self.value.instruction(code))
