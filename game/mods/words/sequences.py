"""The words that set other effects going: a named behaviour, a repetition, and another heading."""

from dataclasses import replace
from functools import partial
from typing import Any

from components.core.behaviour import TESTS
from game.mods.compiler import Scope
from game.mods.footprint import FiresBehaviours, Footprint, Reads
from game.mods.grammar import NO_DIRECTION, AllOf, AnyOf, Bearing, Constant, together
from game.mods.nodes import (
    AnyInterpreter,
    Assembler,
    Condition,
    EffectNode,
    Value,
    instructions,
)
from game.mods.source import Node
from game.mods.syntax import CONDITION, EFFECT_LIST, TEXT, VALUE, Sampler, Syntax, each_key, keys
from systems.core import limits
from systems.core.behaviours import BehaviourFiring

MAX_REPEATS = 99
_AIM = "with this direction as the heading, unless what moves has its own. `around` means each of the four."


class FireEffect(EffectNode):
    """The effect `fire`."""

    syntax = Syntax(
        "fire",
        "Fire a named behaviour, or a trigger, on each piece in this $tile that has it, as soon as this "
        "piece "
        "has finished. It keeps the heading, and can carry a number as `signal`.",
        ("fire: explode", "fire: {behaviour: explode, signal: count - 1}"),
        {"anyOf": [TEXT, keys(behaviour=TEXT, signal=VALUE)]},
        mistaken=dict.fromkeys(("trigger", "call", "run"), "did you mean 'fire'?"),
    )

    behaviour: str
    signal: Value

    @property
    def fires(self) -> str:
        return self.behaviour

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> EffectNode:
        keyed = isinstance(node.value, dict)
        parts = node.keyed(("behaviour", "signal"), ["behaviour"]) if keyed else {"behaviour": node}
        known = [*scope.named_behaviours, *(each for each in scope.dialect.triggers if each not in TESTS)]
        signal = scope.value(parts["signal"]) if "signal" in parts else Constant(0)
        return scope.effect_for(parts["behaviour"], "behaviour", known, lambda name: cls(name, signal))

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return sampler.pick(
            [sampler.behaviour(), {"behaviour": sampler.behaviour(), "signal": sampler.value()}]
        )

    def apply(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> str | None:
        heading, signal = interpreter.heading(firing), self.signal.number(interpreter, firing)
        world, here = interpreter.world, firing.here
        interpreter.fire_later(
            BehaviourFiring(world, self.behaviour, here, firing.subject, heading, firing.momentum, signal)
        )
        if interpreter.explaining and not interpreter.reacts(self.behaviour, firing):
            return "no piece here has that behaviour"
        return None

    def footprint(self) -> Footprint:
        return Footprint((FiresBehaviours(),), Reads.OCCUPANTS)

    def instruction(self, code: Assembler, then: int) -> int:
        return code.emit("FIRE", then, a=code.trigger(self.behaviour), b=self.signal.instruction(code))


class RepeatEffect(EffectNode):
    """The effect `repeat`."""

    syntax = Syntax(
        "repeat",
        f"Run effects so many times, {MAX_REPEATS} at most.",
        ("repeat: {times: count, do: {rotate: clockwise}}",),
        keys(times=VALUE, do=EFFECT_LIST),
    )
    nests = True

    times: Value
    effects: tuple[EffectNode, ...]

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> EffectNode:
        parts = node.keyed(("times", "do"), ("times", "do"))
        return cls(scope.value(parts["times"]), scope.effects(parts["do"]))

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return {"times": sampler.pick([2, sampler.number_field()]), "do": sampler.effects()}

    def apply(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> str | None:
        times, view = min(self.times.number(interpreter, firing), MAX_REPEATS), replace(firing)
        for _ in range(times):
            interpreter.world.spend(limits.CONDITION_EFFORT)
            interpreter.run(self.effects, view)
        return None if times > 0 else "the number of times is not above 0"

    def footprint(self) -> Footprint:
        return Footprint()

    def instruction(self, code: Assembler, then: int) -> int:
        loop = code.emit("COUNT_DOWN", 0, then)
        with code.elsewhere():
            code.redirect(loop, instructions(code, self.effects, loop))
        return code.emit("GO_COUNTING", loop, a=MAX_REPEATS, b=self.times.instruction(code))


def _aimed(bearing: Bearing, interpreter: AnyInterpreter, firing: BehaviourFiring) -> BehaviourFiring | None:
    interpreter.world.spend(limits.VIEW_EFFORT)
    heading = bearing.direction(interpreter, firing)
    return None if heading is None else replace(firing, heading=heading)


class AimEffect(EffectNode):
    """The effect `aim`, for one direction."""

    gives_heading = True
    syntax = Syntax(
        "aim",
        f"Run effects {_AIM}",
        ("aim: {around: {beside: {onward: {fire: explode}}}}",),
        each_key(EFFECT_LIST),
    )
    nests = True

    bearing: Bearing
    effects: tuple[EffectNode, ...]

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> EffectNode:
        built = []
        for side, inner in node.entries():
            build = partial(cls, effects=scope.effects(inner))
            built += [scope.aimed(each, build) for each in scope.sides(side)]
        return together(built)

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return {sampler.direction(): sampler.effects()}

    def apply(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> str | None:
        if (view := _aimed(self.bearing, interpreter, firing)) is None:
            return NO_DIRECTION
        interpreter.run(self.effects, view)
        return None

    def footprint(self) -> Footprint:
        return Footprint()

    def instruction(self, code: Assembler, then: int) -> int:
        with code.elsewhere():
            inside = instructions(code, self.effects, then)
        return code.emit("GO_AIMING", inside, then, self.bearing.instruction(code))


class AimCondition(Condition):
    """The condition `aim`, for one direction."""

    gives_heading = True
    syntax = Syntax(
        "aim",
        f"The condition holds {_AIM.replace('each', 'any')}",
        ("aim: {around: {beside: {onward: occupied, reverse: occupied}}}",),
        each_key(CONDITION),
    )

    bearing: Bearing
    condition: Condition

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> Condition:
        def one(side: Node, condition: Condition) -> Condition:
            return AnyOf(
                tuple(scope.looking(each, partial(cls, condition=condition)) for each in scope.sides(side))
            )

        return AllOf(tuple(one(side, scope.condition(inner)) for side, inner in node.entries()))

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return {sampler.pick([sampler.direction(), "around"]): sampler.condition()}

    def holds(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> bool:
        view = _aimed(self.bearing, interpreter, firing)
        return view is not None and self.condition.holds(interpreter, view)

    def footprint(self) -> Footprint:
        return Footprint()

    def instruction(self, code: Assembler, yes: int, no: int) -> int:
        with code.elsewhere():
            inside = self.condition.instruction(code, yes, no)
        return code.emit("GO_AIMING", inside, no, self.bearing.instruction(code))
