"""From a behaviour's YAML to its tree, with every name checked."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any

from components.core.behaviour import TESTS, Trigger
from components.core.catalogue import ComponentType, FieldType, PieceType
from components.core.faults import quoted, unknown
from game.mods.component_types import BOOLEANS, Number
from game.mods.dialect import Dialect
from game.mods.grammar import (
    BEARINGS,
    RELATIONS,
    AllOf,
    AnyOf,
    Bearing,
    Branch,
    Comparison,
    Constant,
    FieldOf,
    Negated,
)
from game.mods.nodes import Condition, EffectNode, Value
from game.mods.source import FaultList, ModSource, Node
from game.mods.syntax import Syntax, Word
from game.storage.yaml_document import fold_key

_BOOLEANS = {word: Constant(int(value)) for word, value in BOOLEANS.items()}


@dataclass(frozen=True)
class Scope:
    """Everything that one trigger of one component can name, and the parsers that words share."""

    dialect: Dialect
    mod: ModSource
    component: ComponentType
    trigger: str
    component_types: Mapping[str, ComponentType]
    pieces: Mapping[str, PieceType]
    condition_words: Mapping[str, Word]
    effect_words: Mapping[str, Word]
    faults: FaultList

    def effects(self, node: Node) -> tuple[EffectNode, ...]:
        built: list[EffectNode] = []
        for item in node.items():
            keys = set(map(fold_key, item.value)) if isinstance(item.value, dict) else set()
            with self.faults.caught():
                if keys & {"if", "then", "else"}:
                    built.append(self._branch(item))
                else:
                    built += self._words(item, "effect", self.effect_words)
        return tuple(built)

    def condition(self, node: Node) -> Condition:
        """Several, in a list or under several keys, must all hold."""
        conditions = self.conditions(node)
        return conditions[0] if len(conditions) == 1 else AllOf(conditions)

    def conditions(self, node: Node) -> tuple[Condition, ...]:
        if not node.value:
            example = next(iter(self.condition_words.values())).syntax.examples[0]
            raise node.fault(f"a condition is needed here, such as '{example}'")
        if isinstance(node.value, list):
            return tuple(map(self.condition, node.items()))
        return tuple(self._words(node, "condition", self.condition_words))

    def _branch(self, node: Node) -> Branch:
        parts = node.keyed(("if", "then", "else"))
        if "if" not in parts or len(parts) == 1:
            raise node.fault("'if' goes with 'then' or 'else', in the same list item and indented alike")
        then, otherwise = (self.effects(parts[key]) if key in parts else () for key in ("then", "else"))
        return Branch(self.condition(parts["if"]), then, otherwise)

    def _words(self, node: Node, what: str, words: Mapping[str, Word]) -> list[Any]:
        alone = not isinstance(node.value, dict)
        built = []
        for key, argument in [(node, Node(node.document, node.where, None))] if alone else node.entries():
            with self.faults.caught():
                if not key.among(words) and (hint := self._hint(key, what)):
                    raise key.fault(f"unknown {what} {quoted(key.value)}; {hint}")
                word = words[key.choice(what, words)]
                syntax = word.syntax
                if argument.value is None and not syntax.bare:
                    raise key.fault(f"'{syntax.name}' needs a value, as in '{syntax.examples[0]}'")
                if syntax.triggers is not None and self.trigger not in syntax.triggers:
                    raise key.fault(self._misplaced(syntax, what))
                built.append(word.parse(self, argument))
        return built

    def _hint(self, key: Node, what: str) -> str | None:
        """For the wrong words that are not misspellings."""
        if field := key.among(self._fields()):
            return f"write '{'field' if what == 'condition' else 'set'}: {{{field}: ...}}'"
        if re.search("[<>=]", key.text()):
            return "compare with is, at_least or at_most, as in 'field: {count: {at_least: 2}}'"
        words = self.effect_words if what == "effect" else self.condition_words
        advice = [word.syntax.mistaken for word in words.values()]
        advice += [self.dialect.advice] if what == "effect" else []
        wrong = fold_key(key.text())
        return next((each[wrong] for each in advice if wrong in each), None)

    def _misplaced(self, syntax: Syntax, what: str) -> str:
        name, trigger = syntax.name, self.trigger
        if trigger not in TESTS:
            allowed = " and ".join(each for each in self.dialect.triggers if each in (syntax.triggers or ()))
            instead = f"; here, try '{syntax.otherwise}'" if syntax.otherwise in self.effect_words else ""
            return f"'{name}' works only under {allowed}{instead}"
        if what == "condition":
            return f"'{name}' asks {trigger}, so cannot be used in it; try {syntax.otherwise}"
        instead = "when_entered or when_bumped" if trigger == Trigger.ENTERING else "when_left"
        return f"{trigger} can only block; put '{name}' under {instead}"

    def field(self, node: Node) -> FieldOf:
        """`gain` is a field of this component; `Booster.gain` is looked for on the Chromate and the tile."""
        fields = self._fields()
        return fields[node.choice("field", fields)]

    def _fields(self) -> dict[str, FieldOf]:
        fields = {name: FieldOf(self.component.name, name, True) for name in self.component.fields}
        for kind in self.component_types.values():
            fields |= {f"{kind.name}.{name}": FieldOf(kind.name, name, False) for name in kind.fields}
        return fields

    def type_of(self, value: Value | None) -> FieldType | None:
        if isinstance(value, FieldOf):
            return self.component_types[value.component].fields[value.field]
        return None

    def value(self, node: Node, like: Value | None = None) -> Value:
        """`like` is what the value is compared with or stored in; an enum there takes only its options."""
        text, fields, wanted = node.text(), self._fields(), self.type_of(like)
        if wanted and wanted.options:
            alike = {
                n: f for n, f in fields.items() if (t := self.type_of(f)) and t.options == wanted.options
            }
            word = node.choice("option", [*wanted.options, *alike])
            return Constant(wanted.options.index(word)) if word in wanted.options else alike[word]
        if re.fullmatch(r"[-+]?[\d.]+", text):
            return Constant(node.read(Number))
        if text.startswith("-") and not text.startswith("--"):
            return Negated(self.value(Node(node.document, node.where, text[1:])))
        numbers = {n: f for n, f in fields.items() if (t := self.type_of(f)) and not t.options}
        known: dict[str, Value] = {**self.dialect.values, **_BOOLEANS, **numbers}
        return known[node.choice("number or field", known)]

    def comparison(self, left: Value, node: Node) -> Condition:
        if isinstance(node.value, list):
            return AnyOf(tuple(self.comparison(left, item) for item in node.items()))
        if not isinstance(node.value, dict):
            return Comparison(left, "==", self.value(node, left))
        bounds = node.keyed(RELATIONS).items()
        return AllOf(tuple(Comparison(left, RELATIONS[key], self.value(each, left)) for key, each in bounds))

    def _cases(self, node: Node, what: str, known: Collection[str]) -> list[tuple[Condition | None, str]]:
        """One of the `known` words; or an enum field, whose every option is then one case."""
        fields = self._fields()
        field = fields.get(node.among(fields) or "")
        kind = self.type_of(field)
        if field is None or kind is None or not kind.options:
            return [(None, node.choice(what, known))]
        for option in kind.options:
            if option not in known:
                raise node.fault(f"in the field '{kind.name}': {unknown(what, option, known)}")
        return [(Comparison(field, "==", Constant(i)), option) for i, option in enumerate(kind.options)]

    def effect_for(
        self, node: Node, what: str, known: Collection[str], build: Callable[[str], EffectNode]
    ) -> EffectNode:
        *cases, (_, last) = self._cases(node, what, known)
        effect = build(last)
        for test, word in reversed(cases):
            assert test is not None
            effect = Branch(test, (build(word),), (effect,))
        return effect

    def condition_for(
        self, node: Node, what: str, known: Collection[str], build: Callable[[str], Condition]
    ) -> Condition:
        """A list holds if any of its members does."""
        cases = [case for item in node.items() for case in self._cases(item, what, known)]
        built = tuple(build(word) if test is None else AllOf((test, build(word))) for test, word in cases)
        return built[0] if len(built) == 1 else AnyOf(built)

    def aimed(self, node: Node, build: Callable[[Bearing], EffectNode]) -> EffectNode:
        return self.effect_for(node, "direction", BEARINGS, lambda word: build(BEARINGS[word]))

    def looking(self, node: Node, build: Callable[[Bearing], Condition]) -> Condition:
        return self.condition_for(node, "direction", BEARINGS, lambda word: build(BEARINGS[word]))
