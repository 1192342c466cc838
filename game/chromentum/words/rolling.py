"""The words that start, steer, speed up and stop a Chromate."""

from typing import Any

from components.chromentum.chromate import UNLIMITED, Chromate, Rolling
from components.core.behaviour import MOMENTUM_CAP
from components.core.geometry import Direction
from game.mods.compiler import Scope
from game.mods.footprint import (
    Footprint,
    PacesSubject,
    SteersSubject,
)
from game.mods.grammar import NO_DIRECTION, NO_SUBJECT, Bearing, Constant
from game.mods.nodes import (
    AnyInterpreter,
    Assembler,
    EffectNode,
    Value,
)
from game.mods.source import Node
from game.mods.syntax import (
    DIRECTION,
    NOTHING,
    VALUE,
    Sampler,
    Syntax,
    keys,
    no_argument,
)
from systems.core.behaviours import BehaviourFiring

# One unit: from the middle of one Floor to the middle of the next.
_DEFAULT_PUSH = Constant(2)


def _capped(momentum: int) -> int:
    return UNLIMITED if momentum >= UNLIMITED else min(max(momentum, 0), MOMENTUM_CAP)


def set_rolling(
    interpreter: AnyInterpreter, firing: BehaviourFiring, heading: Direction, momentum: int
) -> str | None:
    board, before = interpreter.world, interpreter.world.digest
    board.roll(firing.subject, heading, momentum)
    return "it has that heading and momentum already" if board.digest == before else None


def _why_still(firing: BehaviourFiring) -> str:
    return NO_SUBJECT if firing.subject is None else "the Chromate is not rolling; 'roll' starts one"


class StopEffect(EffectNode):
    """The effect `stop`."""

    syntax = Syntax("stop", "Bring the Chromate to rest.", ("stop",), NOTHING, bare=True)

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> EffectNode:
        no_argument(node)
        return cls()

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return None

    def apply(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> str | None:
        if not interpreter.world.has(firing.subject, Rolling):
            return NO_SUBJECT if firing.subject is None else "the Chromate is not rolling"
        interpreter.world.stop(firing.subject)
        return None

    def footprint(self) -> Footprint:
        return Footprint((PacesSubject(),))

    def instruction(self, code: Assembler, then: int) -> int:
        return code.emit("STOP", then)


class RollEffect(EffectNode):
    """The effect `roll`."""

    syntax = Syntax(
        "roll",
        "Set the Chromate rolling, whether it was or not. The momentum is 2 unless given.",
        ("roll: forward", "roll: {heading: reverse, momentum: momentum}"),
        {"anyOf": [DIRECTION, keys(heading=DIRECTION, momentum=VALUE)]},
        mistaken={
            "push": "did you mean 'roll', or 'step'?",
            "move": "did you mean 'roll', 'step', 'slide' or 'teleport'?",
        },
    )

    bearing: Bearing
    momentum: Value

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> EffectNode:
        keyed = isinstance(node.value, dict)
        parts = node.keyed(("heading", "momentum"), ["heading"]) if keyed else {"heading": node}
        momentum = scope.value(parts["momentum"]) if "momentum" in parts else _DEFAULT_PUSH
        return scope.aimed(parts["heading"], lambda bearing: cls(bearing, momentum))

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return {"heading": sampler.direction(), "momentum": sampler.pick([sampler.value(), "unlimited"])}

    def apply(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> str | None:
        board, heading = interpreter.world, self.bearing.direction(interpreter, firing)
        if not board.has(firing.subject, Chromate):
            return NO_SUBJECT
        if heading is None:
            return NO_DIRECTION
        return set_rolling(interpreter, firing, heading, _capped(self.momentum.number(interpreter, firing)))

    def footprint(self) -> Footprint:
        return Footprint((SteersSubject(), PacesSubject()))

    def instruction(self, code: Assembler, then: int) -> int:
        return code.emit("ROLL", then, a=self.bearing.instruction(code), b=self.momentum.instruction(code))


class TurnEffect(EffectNode):
    """The effect `turn`."""

    syntax = Syntax(
        "turn", "Give a rolling Chromate this heading.", ("turn: forward", "turn: clockwise"), DIRECTION
    )

    bearing: Bearing

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> EffectNode:
        return scope.aimed(node, cls)

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return sampler.direction()

    def apply(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> str | None:
        if not (roll := interpreter.world.get(firing.subject, Rolling)):
            return _why_still(firing)
        if (heading := self.bearing.direction(interpreter, firing)) is None:
            return NO_DIRECTION
        return set_rolling(interpreter, firing, heading, roll.momentum)

    def footprint(self) -> Footprint:
        return Footprint((SteersSubject(),))

    def instruction(self, code: Assembler, then: int) -> int:
        return code.emit("TURN", then, a=self.bearing.instruction(code))


class AddMomentumEffect(EffectNode):
    """The effect `add_momentum`."""

    syntax = Syntax(
        "add_momentum",
        "Add half units to a rolling Chromate, or take them away. Unlimited momentum stays unlimited.",
        ("add_momentum: 4", "add_momentum: -count"),
        VALUE,
    )

    amount: Value

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> EffectNode:
        return cls(scope.value(node))

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return sampler.value()

    def apply(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> str | None:
        if not (roll := interpreter.world.get(firing.subject, Rolling)):
            return _why_still(firing)
        if roll.momentum >= UNLIMITED:
            return "unlimited momentum stays unlimited; 'set_momentum' replaces it"
        momentum = _capped(roll.momentum + self.amount.number(interpreter, firing))
        return set_rolling(interpreter, firing, roll.heading, momentum)

    def footprint(self) -> Footprint:
        return Footprint((PacesSubject(),))

    def instruction(self, code: Assembler, then: int) -> int:
        return code.emit("ADD_MOMENTUM", then, b=self.amount.instruction(code))


class SetMomentumEffect(EffectNode):
    """The effect `set_momentum`."""

    syntax = Syntax(
        "set_momentum",
        "Replace a rolling Chromate's momentum, even if it is unlimited.",
        ("set_momentum: 2",),
        VALUE,
    )

    amount: Value

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> EffectNode:
        return cls(scope.value(node))

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return sampler.value()

    def apply(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> str | None:
        if not (roll := interpreter.world.get(firing.subject, Rolling)):
            return _why_still(firing)
        momentum = _capped(self.amount.number(interpreter, firing))
        return set_rolling(interpreter, firing, roll.heading, momentum)

    def footprint(self) -> Footprint:
        return Footprint((PacesSubject(),))

    def instruction(self, code: Assembler, then: int) -> int:
        return code.emit("SET_MOMENTUM", then, b=self.amount.instruction(code))
