"""The words about all the pieces of one kind, wherever they are."""

from typing import Any

from components.core.geometry import Direction
from game.mods.compiler import Scope
from game.mods.footprint import Footprint, Implication, OnEveryTile, Reads
from game.mods.grammar import AllOf, AnyOf, NotCondition, together
from game.mods.nodes import (
    AnyInterpreter,
    Assembler,
    Condition,
    ConditionShorthand,
    EffectNode,
    instructions,
)
from game.mods.source import Node
from game.mods.syntax import CONDITION, EFFECT_LIST, TEXT, Sampler, Syntax, each_key, one_or_more
from systems.core.behaviours import BehaviourFiring

_NAMED = {"anyOf": [one_or_more(TEXT), each_key(CONDITION)]}
_FROM_THE_END = (Direction.EAST, Direction.SOUTH)


def _visiting(name: str) -> Footprint:
    return Footprint(reads=Reads.OCCUPANTS, elsewhere=True, visits=name)


def _groups(scope: Scope, node: Node) -> list[tuple[str, Condition]]:
    """Each name, with its condition if it has one."""
    if not isinstance(node.value, dict):
        return [(scope.name(item), AllOf(())) for item in node.items()]
    named = [(scope.name(key), inner) for key, inner in node.entries()]
    return [(name, scope.visiting(name).condition(inner)) for name, inner in named]


def _answers(
    name: str, condition: Condition, answer: bool, interpreter: AnyInterpreter, firing: BehaviourFiring
) -> bool:
    """Whether the condition has this answer on the tile of some piece with the name."""
    where = interpreter.world.where
    views = (interpreter.moved(firing, where[entity]) for entity in interpreter.pieces_with(name))
    return any(condition.holds(interpreter, view) == answer for view in views)


class EveryCondition(Condition):
    """The condition `every`, for one component or piece."""

    syntax = Syntax(
        "every",
        "The condition holds on the $tile of every piece that has the component, or is that piece. "
        "There, that piece's fields are the plain ones.",
        ("every: {$scenery_component: occupied}",),
        each_key(CONDITION),
    )

    name: str
    condition: Condition

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> Condition:
        if not isinstance(node.value, dict):
            raise node.fault("say what must hold for each of them, as in 'every: {Target: occupied}'")
        return AllOf(tuple(cls(*group) for group in _groups(scope, node)))

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return {sampler.name(): sampler.condition()}

    def holds(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> bool:
        return not _answers(self.name, self.condition, False, interpreter, firing)

    def implies(self) -> tuple[Implication, ...]:
        return tuple(OnEveryTile(self.name, each) for each in self.condition.implies())

    def footprint(self) -> Footprint:
        return _visiting(self.name)

    def instruction(self, code: Assembler, yes: int, no: int) -> int:
        loop = code.emit("GO_NEXT_PIECE", 0, yes, code.component(self.name))
        with code.elsewhere():
            code.redirect(loop, self.condition.instruction(code, loop, no))
        return code.emit("GO_HERE", loop)


class SomeCondition(Condition):
    """The condition `some`, for one component or piece."""

    syntax = Syntax(
        "some",
        "There is such a piece, or the condition holds on the $tile of at least one.",
        ("some: $scenery_component", "some: {$scenery_component: occupied}"),
        _NAMED,
    )

    name: str
    condition: Condition

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> Condition:
        return (AllOf if isinstance(node.value, dict) else AnyOf)(
            tuple(cls(*each) for each in _groups(scope, node))
        )

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return sampler.pick([sampler.name(), {sampler.name(): sampler.condition()}])

    def holds(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> bool:
        return _answers(self.name, self.condition, True, interpreter, firing)

    def footprint(self) -> Footprint:
        return _visiting(self.name)

    def instruction(self, code: Assembler, yes: int, no: int) -> int:
        loop = code.emit("GO_NEXT_PIECE", 0, no, code.component(self.name))
        with code.elsewhere():
            code.redirect(loop, self.condition.instruction(code, yes, loop))
        return code.emit("GO_HERE", loop)


class NoneCondition(ConditionShorthand):
    """The condition `none`."""

    syntax = Syntax(
        "none",
        "There is no such piece, or the condition holds on the $tile of none.",
        ("none: $scenery_component", "none: {$scenery_component: occupied}"),
        _NAMED,
        mistaken={"no": "did you mean 'none'?"},
    )

    @staticmethod
    def parse(scope: Scope, node: Node) -> Condition:
        return NotCondition(AnyOf(tuple(SomeCondition(*group) for group in _groups(scope, node))))

    sample = staticmethod(SomeCondition.sample)


class EachEffect(EffectNode):
    """The effect `each`, for one component or piece."""

    syntax = Syntax(
        "each",
        "Run effects on the $tile of each such piece, for what stands there. There `self` is that piece, "
        "and its "
        "fields are the plain ones. The order is reading order, or its reverse if the heading is east or "
        "south, "
        "so that those in front go first.",
        ("each: {$scenery_component: {remove: $mover_layer}}",),
        each_key(EFFECT_LIST),
        mistaken=dict.fromkeys(("for_each", "foreach", "every", "all"), "did you mean 'each'?"),
    )
    nests = True

    name: str
    effects: tuple[EffectNode, ...]

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> EffectNode:
        named = [(scope.name(key), inner) for key, inner in node.entries()]
        return together([cls(name, scope.visiting(name).effects(inner)) for name, inner in named])

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        name = sampler.name()
        return {name: sampler.visiting(name).effects()}

    def apply(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> str | None:
        found, where = interpreter.pieces_with(self.name), interpreter.world.where
        for entity in found[:: -1 if interpreter.heading(firing) in _FROM_THE_END else 1]:
            if entity in where:
                interpreter.run(self.effects, interpreter.moved(firing, where[entity]))
        return None if found else "there is no such piece"

    def footprint(self) -> Footprint:
        return _visiting(self.name)

    def instruction(self, code: Assembler, then: int) -> int:
        loop = code.emit("GO_NEXT_LISTED", 0, then)
        with code.elsewhere():
            code.redirect(loop, instructions(code, self.effects, loop))
        return code.emit("LIST_PIECES", loop, a=code.component(self.name))
