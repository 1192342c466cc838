"""From the text of a sum or a comparison to its nodes. Python's parser reads it, and nothing runs it."""

import ast
import re
import warnings
from dataclasses import replace
from functools import reduce
from itertools import pairwise
from typing import TYPE_CHECKING

from components.core.faults import Fault, quoted, unknown
from game.mods.component_types import NUMBER_LIMIT
from game.mods.grammar import AllOf, AnyOf, Comparison, Constant, Negated, NotCondition, Relation
from game.mods.nodes import Condition, Value
from game.mods.numbers import MEASURES, Arithmetic, Measure
from game.mods.source import Node

if TYPE_CHECKING:
    from game.mods.compiler import Scope

MAX_LENGTH = 200
_OPERATORS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "/", ast.Mod: "%"}
_RELATIONS: dict[type, Relation] = {
    ast.Eq: "==",
    ast.Is: "==",
    ast.NotEq: "!=",
    ast.IsNot: "!=",
    ast.GtE: ">=",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.Lt: "<",
}
_SIGNS = {
    "&&": " and ",
    "||": " or ",
    "<>": "!=",
    "≠": "!=",
    "≥": ">=",
    "≤": "<=",
    "×": "*",
    "÷": "/",
    "−": "-",
}
_FUNCTIONS = ("min", "max", "abs", *MEASURES)
# The condition words that read as values, as in `colour == gold`.
_COMPARED_WORDS = ("colour", "heading")
_ZERO = Constant(0)


def is_expression(text: str) -> bool:
    """Whether it is more than one word or number."""
    return not re.fullmatch(r"\w[\w.]*", text)


class Expression:
    """One sum or comparison, parsed and ready to be read as a number or as a condition."""

    def __init__(self, scope: "Scope", node: Node) -> None:
        self._scope, self._node = scope, node
        text = " ".join(node.text().split())
        if len(text) > MAX_LENGTH:
            raise node.fault(f"a sum is at most {MAX_LENGTH} characters long; keep part of it in a variable")
        if text.count("(") != text.count(")"):
            raise self._fault(
                "its brackets do not pair; inside { } or [ ], put quotes round a sum with a comma"
            )
        for sign, meant in _SIGNS.items():
            text = text.replace(sign, meant)
        text = re.sub(r"(?<![=!<>])=(?!=)", "==", text)
        # A piece's name is no name to Python, and a field may be written with hyphens.
        text = re.sub(rf"\b({'|'.join(MEASURES)}) ?\( ?([\w-]+) ?\)", r"\1('\2')", text)
        text = re.sub(r"(?<![\w'-])[A-Za-z][\w.]*(-\w+)+", self._joined, text)
        try:
            with warnings.catch_warnings(action="ignore"):
                self._tree = ast.parse(text.strip(), mode="eval").body
        except (SyntaxError, ValueError):
            raise self._fault("write it as in 'span + 1', 'momentum / 2' or 'keys >= 3'") from None

    def value(self) -> Value:
        return self._value(self._tree)

    def condition(self) -> Condition:
        return self._condition(self._tree)

    def _fault(self, advice: str) -> Fault:
        return self._node.fault(f"{quoted(self._node.text())} cannot be worked out: {advice}")

    def _word(self, text: str) -> Node:
        return replace(self._node, value=text)

    def _joined(self, match: re.Match[str]) -> str:
        return match[0].replace("-", "_") if self._scope.is_name(self._word(match[0])) else match[0]

    def _condition(self, tree: ast.expr) -> Condition:
        match tree:
            case ast.BoolOp(op, parts):
                return (AllOf if isinstance(op, ast.And) else AnyOf)(tuple(map(self._condition, parts)))
            case ast.UnaryOp(ast.Not(), inner):
                return NotCondition(self._condition(inner))
            case ast.Compare(left, [op], [right]) if asked := self._compared_word(left, op, right):
                return asked
            case ast.Compare():
                links = tuple(
                    Comparison(left, relation, right) for relation, left, right in self._links(tree)
                )
                return links[0] if len(links) == 1 else AllOf(links)
            case ast.Name(name):
                return self._scope.condition(self._word(name))
        return Comparison(self._value(tree), "!=", _ZERO)

    def _compared_word(self, left: ast.expr, op: ast.cmpop, right: ast.expr) -> Condition | None:
        """`colour == gold` is `colour: gold`, unless a field has that name."""
        scope, relation = self._scope, _RELATIONS.get(type(op))
        sides = [self._word(ast.unparse(each)) for each in (left, right)]
        for word, argument in (sides, sides[::-1]):
            name = word.among(_COMPARED_WORDS)
            if name and name in scope.condition_words and not word.among(scope.fields):
                if relation not in ("==", "!="):
                    raise self._fault(f"compare a {name} with == or !=")
                asked: Condition = scope.condition_words[name].parse(scope, argument)
                return asked if relation == "==" else NotCondition(asked)
        return None

    def _links(self, tree: ast.Compare) -> list[tuple[Relation, Value, Value]]:
        if not all(type(op) in _RELATIONS for op in tree.ops):
            raise self._fault("compare with ==, !=, <, <=, > or >=")
        links = []
        for op, (left, right) in zip(tree.ops, pairwise([tree.left, *tree.comparators]), strict=True):
            first = self._value(left, options=True)
            links.append((_RELATIONS[type(op)], first, self._value(right, first)))
        return links

    def _truth(self, tree: ast.expr) -> Value:
        return Arithmetic("!=", self._value(tree), _ZERO)

    def _value(self, tree: ast.expr, like: Value | None = None, options: bool = False) -> Value:
        """With `options`, it may be a field that has options."""
        match tree:
            case ast.Constant(int(number)) if number <= NUMBER_LIMIT:
                return Constant(int(number))
            case ast.Constant(int() | float()):
                raise self._fault(f"its numbers are whole, and at most {NUMBER_LIMIT}")
            case ast.Name() | ast.Attribute(ast.Name()):
                word = self._word(ast.unparse(tree))
                is_field = options and word.among(self._scope.fields)
                return self._scope.field(word) if is_field else self._scope.value(word, like)
            case ast.UnaryOp(ast.USub(), inner):
                return Negated(self._value(inner))
            case ast.UnaryOp(ast.UAdd(), inner):
                return self._value(inner)
            case ast.UnaryOp(ast.Not(), inner):
                return Arithmetic("==", self._value(inner), _ZERO)
            case ast.BinOp(left, op, right) if type(op) in _OPERATORS:
                return Arithmetic(_OPERATORS[type(op)], self._value(left), self._value(right))
            case ast.BoolOp(op, parts):
                return _folded("min" if isinstance(op, ast.And) else "max", list(map(self._truth, parts)))
            case ast.Compare():
                return _folded("min", [Arithmetic(*link) for link in self._links(tree)])
            case ast.Call(ast.Name(name), arguments, []):
                return self._call(name, arguments)
        raise self._fault(f"a sum may have + - * / %, brackets, comparisons, and {', '.join(_FUNCTIONS)}")

    def _call(self, name: str, arguments: list[ast.expr]) -> Value:
        if name not in _FUNCTIONS:
            raise self._node.fault(unknown("function", name, _FUNCTIONS))
        match name, arguments:
            case "min" | "max", [_, _, *_]:
                return _folded(name, [self._value(each) for each in arguments])
            case "abs", [inner]:
                value = self._value(inner)
                return Arithmetic("max", value, Negated(value))
            case _, [ast.Constant(str(piece))] if name in MEASURES:
                return Measure(name, self._scope.name(self._word(piece)))
        takes = {"min": "two numbers or more", "max": "two numbers or more", "abs": "one number"}
        raise self._fault(f"{name} takes {takes.get(name, 'the name of one component or piece')}")


def _folded(operator: str, values: list[Value]) -> Value:
    return reduce(lambda left, right: Arithmetic(operator, left, right), values)
