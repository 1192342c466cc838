"""The words that ask about the Chromate in view."""

from typing import Any

from components.chromentum.chromate import GOLD, SILVER, UNLIMITED, Chromate, Rolling
from components.chromentum.circle import Circle
from components.chromentum.pieces import Layer
from components.core.behaviour import TESTS
from game.mods.compiler import Scope
from game.mods.footprint import (
    Footprint,
    Implication,
    InView,
    Reads,
)
from game.mods.grammar import Bearing
from game.mods.nodes import (
    AnyInterpreter,
    Assembler,
    Condition,
    ConditionShorthand,
    Needs,
    Value,
)
from game.mods.source import Node
from game.mods.syntax import (
    COMPARISON,
    DIRECTION,
    FLAG,
    OUTSIDE_TESTS,
    TEXT,
    Sampler,
    Syntax,
    one_or_more,
)
from game.mods.words.logic import FlagCondition
from game.mods.words.places import SubjectHas
from systems.core.behaviours import BehaviourFiring


def colours(scope: Scope) -> dict[str, str]:
    """Each colour, and the first Chromate that has it."""
    found: dict[str, str] = {}
    for piece in scope.pieces.values():
        if chromate := piece.get(Chromate):
            found.setdefault(chromate.colour, piece.name)
    return found


class MomentumValue(Value):
    """The number `momentum`: the subject's while it rolls, and otherwise the trigger's."""

    needs = Needs.ROLLING

    def number(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> int:
        roll: Rolling | None = interpreter.world.get(firing.subject, Rolling)
        return min(roll.momentum if roll and firing.trigger not in TESTS else firing.momentum, UNLIMITED)

    def footprint(self) -> Footprint:
        return Footprint()

    def instruction(self, code: Assembler, sign: int = 1) -> int:
        return code.operand("CURRENT_MOMENTUM", 0, sign)


class ColourCondition(Condition):
    """The condition `colour`, for one colour."""

    needs = Needs.SUBJECT
    syntax = Syntax(
        "colour", "The Chromate has this colour, or one of these.", ("colour: gold",), one_or_more(TEXT)
    )

    colour: str

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> Condition:
        return scope.condition_for(node, "colour", colours(scope), cls)

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return sampler.pick([GOLD, SILVER])

    def holds(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> bool:
        chromate = interpreter.world.get(firing.subject, Chromate)
        return chromate is not None and chromate.colour == self.colour

    def implies(self) -> tuple[Implication, ...]:
        return (InView(lambda piece: piece.get(Chromate) == Chromate(self.colour)),)

    def footprint(self) -> Footprint:
        return Footprint()

    def instruction(self, code: Assembler, yes: int, no: int) -> int:
        return code.emit("COLOUR_IS", yes, no, code.colour(self.colour))


class MomentumCondition(ConditionShorthand):
    """The condition `momentum`."""

    syntax = Syntax(
        "momentum",
        "The momentum, in half units, has the value or lies within the bounds.",
        ("momentum: {at_least: 4}", "momentum: unlimited"),
        COMPARISON,
    )

    @staticmethod
    def parse(scope: Scope, node: Node) -> Condition:
        return scope.comparison(MomentumValue(), node)

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return sampler.comparison()


class ChromateHasCondition(SubjectHas):
    """The condition `chromate_has`, for one component."""

    syntax = Syntax(
        "chromate_has",
        "The Chromate has the component, or is that piece.",
        ("chromate_has: Controllable",),
        one_or_more(TEXT),
    )


class RollingCondition(FlagCondition):
    """The condition `rolling`."""

    needs = Needs.ROLLING
    syntax = Syntax("rolling", "The Chromate is rolling.", ("rolling",), FLAG, bare=True)

    def holds(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> bool:
        return bool(interpreter.world.has(firing.subject, Rolling))

    def footprint(self) -> Footprint:
        return Footprint()

    def instruction(self, code: Assembler, yes: int, no: int) -> int:
        return code.emit("IS_ROLLING", yes, no)


class FilledCondition(FlagCondition):
    """The condition `filled`."""

    syntax = Syntax(
        "filled", "The Circle here holds a resting Chromate of its colour.", ("filled",), FLAG, bare=True
    )

    def holds(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> bool:
        board = interpreter.world
        circle = board.get(board.at(firing.here, Layer.CIRCLE), Circle)
        return circle is not None and board.get(board.resting_at(firing.here), Chromate) == Chromate(
            circle.colour
        )

    def implies(self) -> tuple[Implication, ...]:
        return (InView(lambda piece: piece.has(Chromate)),)

    def footprint(self) -> Footprint:
        return Footprint(reads=Reads.OCCUPANTS)

    def instruction(self, code: Assembler, yes: int, no: int) -> int:
        return code.emit("FILLED", yes, no)


class TravellingCondition(FlagCondition):
    """The condition `travelling`."""

    syntax = Syntax(
        "travelling", "The Chromate is on a Move's path or a red line.", ("travelling",), FLAG, bare=True
    )

    def holds(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> bool:
        return firing.travelling

    def footprint(self) -> Footprint:
        return Footprint()

    def instruction(self, code: Assembler, yes: int, no: int) -> int:
        return code.emit("TRAVELLING", yes, no)


class ClearCondition(Condition):
    """The condition `clear`, for one direction."""

    syntax = Syntax(
        "clear",
        "The way from this tile is passable, and the tile there holds no Chromate.",
        ("clear: forward",),
        one_or_more(DIRECTION),
        triggers=OUTSIDE_TESTS,
        otherwise="'beside' and 'occupied'",
    )

    bearing: Bearing

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> Condition:
        return scope.looking(node, cls)

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return sampler.direction()

    def holds(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> bool:
        way = self.bearing.direction(interpreter, firing)
        if way is None or interpreter.occupant(firing.here.step(way)) is not None:
            return False
        momentum = _MOMENTUM.number(interpreter, firing)
        return bool(interpreter.world.passable(firing.here, way, firing.subject, momentum))

    def footprint(self) -> Footprint:
        return Footprint(reads=Reads.OCCUPANTS)

    def instruction(self, code: Assembler, yes: int, no: int) -> int:
        return code.emit("CLEAR", yes, no, self.bearing.instruction(code))


_MOMENTUM = MomentumValue()
