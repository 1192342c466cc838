"""The words that move a Chromate as a piece on a grid moves: by steps, slides and swaps."""

from typing import Any

from components.chromentum.chromate import SLIDING, Chromate
from game.chromentum.words.rolling import set_rolling
from game.mods.compiler import Scope
from game.mods.footprint import (
    FiresBehaviours,
    Footprint,
    MovesOthers,
    MovesSubject,
    PacesSubject,
    ProlongsResolving,
    PushesPieces,
    Reads,
    SteersSubject,
    StepsSubject,
)
from game.mods.grammar import NO_DIRECTION, NO_SUBJECT, Bearing, Constant
from game.mods.nodes import (
    AnyInterpreter,
    Assembler,
    Condition,
    EffectNode,
    Needs,
    Value,
)
from game.mods.source import Node
from game.mods.syntax import (
    DIRECTION,
    NOTHING,
    OUTSIDE_TESTS,
    TEXT,
    VALUE,
    Sampler,
    Syntax,
    keys,
    no_argument,
    one_or_more,
)
from systems.chromentum.steps import step, stepping_line, swap
from systems.core.behaviours import BehaviourFiring

_STEP = {"anyOf": [DIRECTION, keys(towards=DIRECTION, pushes=one_or_more(TEXT), at_most=VALUE)]}


def _step_parts(scope: Scope, node: Node) -> tuple[Node, tuple[str, ...], Value]:
    """The direction, what is pushed, and how many."""
    if not isinstance(node.value, dict):
        return node, (), Constant(0)
    parts = node.keyed(("towards", "pushes", "at_most"), ["towards"])
    pushes = tuple(map(scope.name, parts["pushes"].items())) if "pushes" in parts else ()
    if "at_most" not in parts:
        return parts["towards"], pushes, Constant(1)
    return parts["towards"], pushes or (Chromate.__name__,), scope.value(parts["at_most"])


def _sample_step(sampler: Sampler) -> Any:
    pushes = sampler.pick([sampler.mover_component(), Chromate.__name__])
    pushing = {
        "towards": sampler.direction(),
        "pushes": pushes,
        "at_most": sampler.pick([1, 2, sampler.value()]),
    }
    return sampler.pick([sampler.direction(), pushing, pushing])


class StepEffect(EffectNode):
    """The effect `step`."""

    syntax = Syntax(
        "step",
        "Take the Chromate to the next tile at once, if the way is passable and that tile is free, or can be "
        "freed by pushing a line of `at_most` (1 unless given) of the Chromates named under `pushes`. "
        "When this "
        "piece has finished, each that moved fires `when_left`, `when_entered` and `when_rested`. A step "
        "that "
        "fails fires `when_bumped`, or `when_struck` on the Chromate in the way. Under `when_tick`, a "
        "step is "
        "followed by another tick.",
        ("step: onward", "step: {towards: onward, pushes: silver-chromate, at_most: 2}"),
        _STEP,
        mistaken=dict.fromkeys(("walk", "pull", "fall"), "did you mean 'step'?"),
    )

    bearing: Bearing
    pushes: tuple[str, ...]
    most: Value

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> EffectNode:
        way, pushes, most = _step_parts(scope, node)
        return scope.aimed(way, lambda bearing: cls(bearing, pushes, most))

    sample = staticmethod(_sample_step)

    def apply(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> str | None:
        board, heading = interpreter.world, self.bearing.direction(interpreter, firing)
        if firing.subject is None or not board.has(firing.subject, Chromate):
            return NO_SUBJECT
        if heading is None:
            return NO_DIRECTION
        moved = step(board, firing.subject, heading, self.pushes, self.most.number(interpreter, firing))
        return None if moved else "the way is not free"

    def footprint(self) -> Footprint:
        changes = (StepsSubject(), FiresBehaviours(), ProlongsResolving(), *map(PushesPieces, self.pushes))
        return Footprint(changes, Reads.OCCUPANTS)

    def instruction(self, code: Assembler, then: int) -> int:
        way, most = self.bearing.instruction(code), self.most.instruction(code)
        return code.emit("STEP", then, a=way, b=most, c=code.component(*self.pushes))


class CanStepCondition(Condition):
    """The condition `can_step`."""

    needs = Needs.SUBJECT
    syntax = Syntax(
        "can_step",
        "The same `step` would move the Chromate.",
        ("can_step: onward", "can_step: {towards: onward, pushes: silver-chromate}"),
        _STEP,
        triggers=OUTSIDE_TESTS,
        otherwise="'beside' and 'occupied'",
    )

    bearing: Bearing
    pushes: tuple[str, ...]
    most: Value

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> Condition:
        way, pushes, most = _step_parts(scope, node)
        return scope.looking(way, lambda bearing: cls(bearing, pushes, most))

    sample = staticmethod(_sample_step)

    def holds(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> bool:
        board, heading = interpreter.world, self.bearing.direction(interpreter, firing)
        if heading is None or firing.subject is None or not board.has(firing.subject, Chromate):
            return False
        return bool(
            stepping_line(board, firing.subject, heading, self.pushes, self.most.number(interpreter, firing))
        )

    def footprint(self) -> Footprint:
        return Footprint(reads=Reads.OCCUPANTS)

    def instruction(self, code: Assembler, yes: int, no: int) -> int:
        way, most = self.bearing.instruction(code), self.most.instruction(code)
        return code.emit("CAN_STEP", yes, no, way, most, code.component(*self.pushes))


class SlideEffect(EffectNode):
    """The effect `slide`."""

    syntax = Syntax(
        "slide",
        "Set the Chromate rolling with unlimited momentum that it never passes on: another Chromate stops it "
        "as a Wall does.",
        ("slide: onward",),
        DIRECTION,
    )

    bearing: Bearing

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> EffectNode:
        return scope.aimed(node, cls)

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return sampler.direction()

    def apply(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> str | None:
        board, heading = interpreter.world, self.bearing.direction(interpreter, firing)
        if not board.has(firing.subject, Chromate):
            return NO_SUBJECT
        if heading is None:
            return NO_DIRECTION
        return set_rolling(interpreter, firing, heading, SLIDING)

    def footprint(self) -> Footprint:
        return Footprint((SteersSubject(), PacesSubject()))

    def instruction(self, code: Assembler, then: int) -> int:
        return code.emit("SLIDE", then, a=self.bearing.instruction(code))


class SwapEffect(EffectNode):
    """The effect `swap`. With no bearing, it is with the Action's second tile."""

    syntax = Syntax(
        "swap",
        "The Chromate changes places with what is on the next tile that way, or on the Action's `second` "
        "tile, "
        "whatever lies between. If that tile is free, it just goes there. Arriving fires nothing.",
        ("swap: onward", "swap: second"),
        DIRECTION,
    )

    bearing: Bearing | None = None

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> EffectNode:
        return cls() if node.among(["second"]) else scope.aimed(node, cls)

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return sampler.pick([sampler.direction(), sampler.direction(), "second"])

    def apply(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> str | None:
        board, there = interpreter.world, interpreter.second_tile
        if firing.subject is None or not board.has(firing.subject, Chromate):
            return NO_SUBJECT
        if self.bearing:
            if (heading := self.bearing.direction(interpreter, firing)) is None:
                return NO_DIRECTION
            there = board.where[firing.subject].step(heading)
        if there is None:
            return "the Action has no second tile"
        return None if swap(board, firing.subject, there) else "that tile cannot take it"

    def footprint(self) -> Footprint:
        return Footprint((MovesSubject(), MovesOthers()), Reads.OCCUPANTS | Reads.ACTION)

    def instruction(self, code: Assembler, then: int) -> int:
        if self.bearing is None:
            return code.emit("SWAP_SECOND", then)
        return code.emit("SWAP", then, a=self.bearing.instruction(code))


class AgainEffect(EffectNode):
    """The effect `again`."""

    syntax = Syntax(
        "again",
        "Under `when_tick`: have another tick after this one, even if nothing rolls.",
        ("again",),
        NOTHING,
        bare=True,
    )

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> EffectNode:
        no_argument(node)
        return cls()

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return None

    def apply(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> None:
        interpreter.prolong()

    def footprint(self) -> Footprint:
        return Footprint((ProlongsResolving(),))

    def instruction(self, code: Assembler, then: int) -> int:
        return code.emit("AGAIN", then)
