"""The words that read and change a tile's elevation."""

from collections.abc import Mapping
from typing import Any

from components.chromentum.level import MAX_ELEVATION
from components.core.catalogue import ComponentType, FieldType
from game.mods.compiler import Scope
from game.mods.footprint import (
    Change,
    ElevatesTile,
    Footprint,
)
from game.mods.grammar import Constant, Negated, unchanged
from game.mods.nodes import (
    AnyInterpreter,
    Assembler,
    Condition,
    ConditionShorthand,
    EffectNode,
    EffectShorthand,
    StoredValue,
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
from game.mods.words.fields import AddEffect
from systems.core.behaviours import BehaviourFiring


class ElevationValue(StoredValue):
    """The number `elevation`: that of the tile in view."""

    def number(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> int:
        return int(interpreter.world.elevation(firing.here))

    def bounds(self, types: Mapping[str, ComponentType]) -> FieldType:
        return FieldType("elevation", "integer", 0, 0, MAX_ELEVATION)

    def write(self, number: int, interpreter: AnyInterpreter, firing: BehaviourFiring) -> str | None:
        board, before = interpreter.world, interpreter.world.digest
        board.set_elevation(firing.here, number)
        if board.digest != before:
            return None
        return unchanged(self.bounds({}), number) if board.contains(firing.here) else "no tile is in view"

    def change(self) -> Change:
        return ElevatesTile()

    def footprint(self) -> Footprint:
        return Footprint()

    def instruction(self, code: Assembler, sign: int = 1) -> int:
        return code.operand("ELEVATION", 0, sign)


class ElevationCondition(ConditionShorthand):
    """The condition `elevation`."""

    syntax = Syntax(
        "elevation",
        "This tile's elevation has the value, or lies within the bounds.",
        ("elevation: 0", "elevation: {at_least: 2}"),
        COMPARISON,
    )

    @staticmethod
    def parse(scope: Scope, node: Node) -> Condition:
        return scope.comparison(ElevationValue(), node)

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return sampler.comparison()


class RaiseEffect(EffectShorthand):
    """The effect `raise`."""

    syntax = Syntax(
        "raise",
        f"Raise this tile and all that is on it, by 1 unless given, to elevation {MAX_ELEVATION} at most. "
        "`set: {elevation: 2}` gives it one outright.",
        ("raise", "raise: 2"),
        {"anyOf": [VALUE, NOTHING]},
        bare=True,
        mistaken=dict.fromkeys(
            ("set_elevation", "elevation", "elevate"), "write 'set: {elevation: 1}' or 'raise: 1'"
        ),
    )

    @staticmethod
    def parse(scope: Scope, node: Node) -> EffectNode:
        return AddEffect(ElevationValue(), _amount(scope, node))

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return sampler.pick([None, sampler.value()])


class LowerEffect(EffectShorthand):
    """The effect `lower`."""

    syntax = Syntax(
        "lower",
        "Lower it likewise, to 0 at least.",
        ("lower", "lower: 2"),
        {"anyOf": [VALUE, NOTHING]},
        bare=True,
    )

    @staticmethod
    def parse(scope: Scope, node: Node) -> EffectNode:
        return AddEffect(ElevationValue(), Negated(_amount(scope, node)))

    sample = staticmethod(RaiseEffect.sample)


def _amount(scope: Scope, node: Node) -> Value:
    return Constant(1) if node.value is None else scope.value(node)
