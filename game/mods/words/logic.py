"""The words that combine conditions."""

from typing import Any

from game.mods.compiler import Scope
from game.mods.expressions import Expression
from game.mods.grammar import COMPARERS, AnyOf, NotCondition
from game.mods.nodes import (
    Condition,
    ConditionShorthand,
)
from game.mods.source import Node
from game.mods.syntax import (
    CONDITION,
    TEXT,
    Sampler,
    Syntax,
)
from game.mods.words.groups import EveryCondition, SomeCondition


class NotWord(ConditionShorthand):
    """The condition `not`."""

    syntax = Syntax("not", "The condition does not hold.", ("not: {heading: back}",), CONDITION)

    @staticmethod
    def parse(scope: Scope, node: Node) -> Condition:
        return NotCondition(scope.condition(node))

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return sampler.condition()


class CompareCondition(ConditionShorthand):
    """The condition `compare`."""

    syntax = Syntax(
        "compare",
        "The comparison holds. It may also stand alone, as in `if: count > 2`.",
        ("compare: count + 1 >= row", "compare: open and count != 3"),
        TEXT,
    )

    @staticmethod
    def parse(scope: Scope, node: Node) -> Condition:
        return Expression(scope, node).condition()

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return f"{sampler.expression()} {sampler.pick(COMPARERS)} {sampler.value()}"


def _names_pieces(scope: Scope, node: Node) -> bool:
    keys = [key for key, _ in node.entries()] if isinstance(node.value, dict) else node.items()[:1]
    if isinstance(node.value, list) or not keys:
        return False
    known = (scope.condition_words, scope.fields)
    return all(key.among(scope.names) for key in keys) and not any(
        key.among(each) for key in keys for each in known
    )


class AnyCondition(ConditionShorthand):
    """The condition `any`."""

    syntax = Syntax(
        "any",
        "At least one of the conditions holds. With the names of pieces as its keys, it means `some`.",
        ("any: [occupied, {field: {open: true}}]",),
        CONDITION,
    )

    @staticmethod
    def parse(scope: Scope, node: Node) -> Condition:
        return (
            SomeCondition.parse(scope, node) if _names_pieces(scope, node) else AnyOf(scope.conditions(node))
        )

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return [sampler.condition(), sampler.condition()]


class AllCondition(ConditionShorthand):
    """The condition `all`."""

    syntax = Syntax(
        "all",
        "Every condition holds. A plain list means the same. With the names of pieces as its keys, it "
        "means `every`.",
        ("all: [occupied, {field: {open: false}}]",),
        CONDITION,
    )

    @staticmethod
    def parse(scope: Scope, node: Node) -> Condition:
        return EveryCondition.parse(scope, node) if _names_pieces(scope, node) else scope.condition(node)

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
