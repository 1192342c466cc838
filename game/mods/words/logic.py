"""The words that combine conditions."""

from typing import Any

from game.mods.compiler import Scope
from game.mods.footprint import (
    Footprint,
)
from game.mods.grammar import AnyOf
from game.mods.nodes import (
    AnyInterpreter,
    Assembler,
    Condition,
    ConditionShorthand,
)
from game.mods.source import Node
from game.mods.syntax import (
    CONDITION,
    Sampler,
    Syntax,
)
from systems.core.behaviours import Firing


class NotCondition(Condition):
    """The condition `not`."""

    syntax = Syntax("not", "The condition does not hold.", ("not: {heading: back}",), CONDITION)

    condition: Condition

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> Condition:
        return cls(scope.condition(node))

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return sampler.condition()

    def holds(self, interpreter: AnyInterpreter, firing: Firing) -> bool:
        return not self.condition.holds(interpreter, firing)

    def footprint(self) -> Footprint:
        return Footprint()

    def instruction(self, code: Assembler, yes: int, no: int) -> int:
        return self.condition.instruction(code, no, yes)


class AnyCondition(ConditionShorthand):
    """The condition `any`."""

    syntax = Syntax(
        "any", "At least one of the conditions holds.", ("any: [occupied, {field: {open: true}}]",), CONDITION
    )

    @staticmethod
    def parse(scope: Scope, node: Node) -> Condition:
        return AnyOf(scope.conditions(node))

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return [sampler.condition(), sampler.condition()]


class AllCondition(ConditionShorthand):
    """The condition `all`."""

    syntax = Syntax(
        "all",
        "Every condition holds. A plain list means the same.",
        ("all: [occupied, {field: {open: false}}]",),
        CONDITION,
    )

    @staticmethod
    def parse(scope: Scope, node: Node) -> Condition:
        return scope.condition(node)

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return [sampler.condition(), sampler.condition()]


class FlagCondition(Condition):
    """The base of conditions that stand alone, or take true or false."""

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> Condition:
        return cls() if node.value is None or node.read(bool) else NotCondition(cls())

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return sampler.pick([True, False])
