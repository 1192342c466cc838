"""The words that ask what is on a tile, and those that take another tile into view."""

from functools import partial
from typing import Any, ClassVar

from game.mods.compiler import Scope
from game.mods.footprint import (
    Footprint,
    Implication,
    InView,
    Reads,
)
from game.mods.grammar import NO_DIRECTION, OFF_THE_BOARD, AllOf, AnyOf, Bearing, together
from game.mods.nodes import (
    AnyInterpreter,
    Assembler,
    Condition,
    EffectNode,
    Needs,
    instructions,
)
from game.mods.source import Node
from game.mods.syntax import (
    CONDITION,
    EFFECT_LIST,
    FLAG,
    OUTSIDE_TESTS,
    TEXT,
    Sampler,
    Syntax,
    each_key,
    one_or_more,
)
from game.mods.words.logic import FlagCondition
from systems.core.behaviours import BehaviourFiring

_ALONG = (
    "Like `beside`, but going on that way until a tile is occupied or the way on is not passable. It "
    "stops short of a Wall, which `beam` reaches."
)
_ANOTHER_TILE = Footprint(reads=Reads.OCCUPANTS, elsewhere=True)


class SubjectHas(Condition):
    """The condition that the subject has a component. Each game declares its own word for it."""

    needs = Needs.SUBJECT

    component: str

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> Condition:
        return scope.having(node, cls)

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return sampler.mover_component()

    def holds(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> bool:
        return interpreter.has(firing.subject, self.component)

    def implies(self) -> tuple[Implication, ...]:
        return (InView(lambda piece: piece.answers_to(self.component)),)

    def footprint(self) -> Footprint:
        return Footprint()

    def instruction(self, code: Assembler, yes: int, no: int) -> int:
        return code.emit("SUBJECT_HAS", yes, no, code.component(self.component))


class TileHasCondition(Condition):
    """The condition `tile_has`, for one component."""

    syntax = Syntax(
        "tile_has",
        "The tile, or something lying on it, has the component or is that piece.",
        ("tile_has: $scenery_component",),
        one_or_more(TEXT),
        brief="Some piece in this $tile has the component, or is that piece.",
    )

    component: str

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> Condition:
        return scope.having(node, cls)

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return sampler.scenery_component()

    def holds(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> bool:
        return any(interpreter.has(entity, self.component) for entity in interpreter.scenery(firing.here))

    def implies(self) -> tuple[Implication, ...]:
        return (InView(lambda piece: piece.answers_to(self.component)),)

    def footprint(self) -> Footprint:
        return Footprint()

    def instruction(self, code: Assembler, yes: int, no: int) -> int:
        return code.emit("TILE_HAS", yes, no, code.component(self.component))


class HasCondition(Condition):
    """The condition `has`, for one component or piece."""

    syntax = Syntax(
        "has",
        "The $tile, something on it or what moves has the component, or is that piece. The name alone "
        "will do.",
        ("has: $scenery_component", "$scenery_component"),
        one_or_more(TEXT),
    )

    name: str

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> Condition:
        return scope.having(node, cls)

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return sampler.name()

    def holds(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> bool:
        return any(
            interpreter.has(each, self.name) for each in (firing.subject, *interpreter.scenery(firing.here))
        )

    def implies(self) -> tuple[Implication, ...]:
        return (InView(lambda piece: piece.answers_to(self.name)),)

    def footprint(self) -> Footprint:
        return Footprint()

    def instruction(self, code: Assembler, yes: int, no: int) -> int:
        name = code.component(self.name)
        return code.emit("SUBJECT_HAS", yes, code.emit("TILE_HAS", yes, no, name), name)


class OccupiedCondition(FlagCondition):
    """The condition `occupied`."""

    syntax = Syntax("occupied", "Something stands on this tile.", ("occupied",), FLAG, bare=True)

    def holds(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> bool:
        return interpreter.occupant(firing.here) is not None

    def footprint(self) -> Footprint:
        return Footprint(reads=Reads.OCCUPANTS)

    def instruction(self, code: Assembler, yes: int, no: int) -> int:
        return code.emit("OCCUPIED", yes, no)


class BesideCondition(Condition):
    """The condition `beside`, for one side."""

    syntax = Syntax(
        "beside",
        "The condition holds on the next tile that way, for what stands there. It is false off the board. "
        "`around` means on any of the four sides.",
        ("beside: {forward: occupied}", "beside: {around: occupied}"),
        each_key(CONDITION),
    )
    far: ClassVar[bool] = False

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
        there = _look(self.bearing, self.far, interpreter, firing)
        return there is not None and self.condition.holds(interpreter, there)

    def footprint(self) -> Footprint:
        return _ANOTHER_TILE

    def instruction(self, code: Assembler, yes: int, no: int) -> int:
        with code.elsewhere():
            there = self.condition.instruction(code, yes, no)
        return _go(self.bearing, self.far, code, there, no)


class AlongCondition(BesideCondition):
    """The condition `along`, for one direction."""

    syntax = Syntax(
        "along",
        _ALONG,
        ("along: {forward: occupied}",),
        each_key(CONDITION),
        triggers=OUTSIDE_TESTS,
        otherwise="'beside'",
        brief="Like `beside`, but going on that way until a $tile is occupied.",
    )
    far = True


class LinkedCondition(Condition):
    """The condition `linked`."""

    syntax = Syntax(
        "linked",
        "The condition holds on at least one other tile with this tile's link.",
        ("linked: occupied",),
        CONDITION,
    )

    condition: Condition

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> Condition:
        return cls(scope.condition(node))

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return sampler.condition()

    def holds(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> bool:
        others = interpreter.linked(firing.here)
        return any(self.condition.holds(interpreter, interpreter.moved(firing, at)) for at in others)

    def footprint(self) -> Footprint:
        return Footprint(reads=Reads.OCCUPANTS | Reads.LINKS, elsewhere=True)

    def instruction(self, code: Assembler, yes: int, no: int) -> int:
        loop = code.emit("GO_NEXT_LINK", 0, no)
        with code.elsewhere():
            code.redirect(loop, self.condition.instruction(code, yes, loop))
        return code.emit("GO_HERE", loop)


class BesideEffect(EffectNode):
    """The effect `beside`, for one side. Nothing happens off the board."""

    syntax = Syntax(
        "beside",
        "Run effects on the next tile that way, for what stands there. `around` means on all four sides.",
        ("beside: {forward: [{spawn: $loose_piece}]}", "beside: {around: {remove: $mover_layer}}"),
        each_key(EFFECT_LIST),
    )
    nests = True
    far: ClassVar[bool] = False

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
        if there := _look(self.bearing, self.far, interpreter, firing):
            interpreter.run(self.effects, there)
            return None
        return NO_DIRECTION if self.bearing.direction(interpreter, firing) is None else OFF_THE_BOARD

    def footprint(self) -> Footprint:
        return _ANOTHER_TILE

    def instruction(self, code: Assembler, then: int) -> int:
        with code.elsewhere():
            there = instructions(code, self.effects, then)
        return _go(self.bearing, self.far, code, there, then)


class AlongEffect(BesideEffect):
    """The effect `along`, for one direction."""

    syntax = Syntax(
        "along",
        _ALONG,
        ("along: {forward: {remove: $mover_layer}}",),
        each_key(EFFECT_LIST),
        brief="Like `beside`, but going on until a $tile is occupied.",
    )
    far = True


def _look(
    bearing: Bearing, far: bool, interpreter: AnyInterpreter, firing: BehaviourFiring
) -> BehaviourFiring | None:
    if (direction := bearing.direction(interpreter, firing)) is None:
        return None
    # The first step is always taken, so that a Wall can look out.
    there = firing.here.step(direction)
    while far and interpreter.sees_past(there, direction):
        there = there.step(direction)
    return interpreter.moved(firing, there) if interpreter.world.contains(there) else None


def _go(bearing: Bearing, far: bool, code: Assembler, there: int, nowhere: int) -> int:
    if far:
        there = code.emit("GO_ALONG", there, a=bearing.instruction(code))
    return code.emit("GO_BESIDE", there, nowhere, bearing.instruction(code))
