"""From a behaviour's YAML to its tree, with every name checked."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any

from components import behaviour as ir
from components.catalogue import ComponentType, FieldType, PieceType
from components.faults import quoted, unknown
from components.stock import UNLIMITED
from game.files.document import fold_key
from game.mods.component_types import BOOLEANS, Number
from game.mods.dialect import Dialect, Word
from game.mods.source import FaultList, ModSource, Node

BEARINGS = {
    **{word: ir.Bearing(i) for i, word in enumerate(("forward", "right", "back", "left"))},
    **{
        word: ir.Bearing(i, True)
        for i, word in enumerate(("onward", "clockwise", "reverse", "anticlockwise"))
    },
}
RELATIONS: dict[str, Any] = {"is": "==", "at_least": ">=", "at_most": "<="}
_NAMED_VALUES = {
    "momentum": ir.CurrentMomentum(),
    "signal": ir.SignalValue(),
    "unlimited": ir.Constant(UNLIMITED),
    **{word: ir.Constant(int(value)) for word, value in BOOLEANS.items()},
}
_INSTEAD = {
    "linked": "send a 'signal', and put the effects under when_signalled",
    "destroy": "did you mean 'remove'?",
    "delete": "did you mean 'remove'?",
    "push": "did you mean 'roll'?",
    "move": "did you mean 'roll', or 'teleport'?",
    "win": "make the goal a Circle that the behaviour removes",
}


@dataclass(frozen=True)
class Scope:
    """Everything that one trigger of one component can name."""

    dialect: Dialect
    mod: ModSource
    component: ComponentType
    trigger: str
    component_types: Mapping[str, ComponentType]
    pieces: Mapping[str, PieceType]
    condition_words: Mapping[str, Word]
    effect_words: Mapping[str, Word]
    faults: FaultList

    def effects(self, node: Node) -> tuple[ir.Effect, ...]:
        built: list[ir.Effect] = []
        for item in node.items():
            keys = set(map(fold_key, item.value)) if isinstance(item.value, dict) else set()
            with self.faults.caught():
                if keys & {"if", "then", "else"}:
                    built.append(self._branch(item))
                else:
                    built += self._words(item, "effect", self.effect_words)
        return tuple(built)

    def condition(self, node: Node) -> ir.Condition:
        """Several, in a list or under several keys, must all hold."""
        conditions = self.conditions(node)
        return conditions[0] if len(conditions) == 1 else ir.AllOf(conditions)

    def conditions(self, node: Node) -> tuple[ir.Condition, ...]:
        if not node.value:
            raise node.fault("a condition is needed here, such as 'colour: gold'")
        if isinstance(node.value, list):
            return tuple(map(self.condition, node.items()))
        return tuple(self._words(node, "condition", self.condition_words))

    def _branch(self, node: Node) -> ir.If:
        parts = node.keyed(("if", "then", "else"))
        if "if" not in parts or len(parts) == 1:
            raise node.fault("'if' goes with 'then' or 'else', in the same list item and indented alike")
        then, otherwise = (self.effects(parts[key]) if key in parts else () for key in ("then", "else"))
        return ir.If(self.condition(parts["if"]), then, otherwise)

    def _words(self, node: Node, what: str, words: Mapping[str, Word]) -> list[Any]:
        alone = not isinstance(node.value, dict)
        built = []
        for key, argument in [(node, Node(node.document, node.where, None))] if alone else node.entries():
            with self.faults.caught():
                if not key.among(words) and (hint := self._hint(key, what)):
                    raise key.fault(f"unknown {what} {quoted(key.value)}; {hint}")
                name = key.choice(what, words)
                if argument.value is None and not words[name].bare:
                    raise key.fault(f"'{name}' needs a value, as in '{words[name].examples[0]}'")
                if what == "effect" and (name == "block") != (self.trigger in ir.TESTS):
                    raise key.fault(_misplaced(name, self.trigger))
                built.append(words[name].build(self, argument))
        return built

    def _hint(self, key: Node, what: str) -> str | None:
        """For the wrong words that are not misspellings."""
        if field := key.among(self._fields()):
            return f"write '{'field' if what == 'condition' else 'set'}: {{{field}: ...}}'"
        if re.search("[<>=]", key.text()):
            return "compare with is, at_least or at_most, as in 'field: {count: {at_least: 2}}'"
        return _INSTEAD.get(fold_key(key.text())) if what == "effect" else None

    def field(self, node: Node) -> ir.FieldOf:
        """`gain` is a field of this component; `Booster.gain` is looked for on the Chromate and the tile."""
        fields = self._fields()
        return fields[node.choice("field", fields)]

    def _fields(self) -> dict[str, ir.FieldOf]:
        fields = {name: ir.FieldOf(self.component.name, name, True) for name in self.component.fields}
        for kind in self.component_types.values():
            fields |= {f"{kind.name}.{name}": ir.FieldOf(kind.name, name, False) for name in kind.fields}
        return fields

    def type_of(self, value: ir.Value | None) -> FieldType | None:
        if isinstance(value, ir.FieldOf):
            return self.component_types[value.component].fields[value.field]
        return None

    def value(self, node: Node, like: ir.Value | None = None) -> ir.Value:
        """`like` is what the value is compared with or stored in; an enum there takes only its options."""
        text, fields, wanted = node.text(), self._fields(), self.type_of(like)
        if wanted and wanted.options:
            alike = {
                n: f for n, f in fields.items() if (t := self.type_of(f)) and t.options == wanted.options
            }
            word = node.choice("option", [*wanted.options, *alike])
            return ir.Constant(wanted.options.index(word)) if word in wanted.options else alike[word]
        if re.fullmatch(r"[-+]?[\d.]+", text):
            return ir.Constant(node.read(Number))
        if text.startswith("-") and not text.startswith("--"):
            return ir.Negated(self.value(Node(node.document, node.where, text[1:])))
        numbers = {n: f for n, f in fields.items() if (t := self.type_of(f)) and not t.options}
        known: dict[str, ir.Value] = {**_NAMED_VALUES, **numbers}
        return known[node.choice("number or field", known)]

    def comparison(self, left: ir.Value, node: Node) -> ir.Condition:
        if isinstance(node.value, list):
            return ir.AnyOf(tuple(self.comparison(left, item) for item in node.items()))
        if not isinstance(node.value, dict):
            return ir.Compare(left, "==", self.value(node, left))
        bounds = node.keyed(RELATIONS).items()
        return ir.AllOf(
            tuple(ir.Compare(left, RELATIONS[key], self.value(each, left)) for key, each in bounds)
        )

    def _cases(self, node: Node, what: str, known: Collection[str]) -> list[tuple[ir.Condition | None, str]]:
        """One of the `known` words; or an enum field, whose every option is then one case."""
        fields = self._fields()
        field = fields.get(node.among(fields) or "")
        kind = self.type_of(field)
        if field is None or kind is None or not kind.options:
            return [(None, node.choice(what, known))]
        for option in kind.options:
            if option not in known:
                raise node.fault(f"in the field '{kind.name}': {unknown(what, option, known)}")
        return [(ir.Compare(field, "==", ir.Constant(i)), option) for i, option in enumerate(kind.options)]

    def effect_for(
        self, node: Node, what: str, known: Collection[str], build: Callable[[str], ir.Effect]
    ) -> ir.Effect:
        *cases, (_, last) = self._cases(node, what, known)
        effect = build(last)
        for test, word in reversed(cases):
            assert test is not None
            effect = ir.If(test, (build(word),), (effect,))
        return effect

    def condition_for(
        self, node: Node, what: str, known: Collection[str], build: Callable[[str], ir.Condition]
    ) -> ir.Condition:
        """A list holds if any of its members does."""
        cases = [case for item in node.items() for case in self._cases(item, what, known)]
        built = tuple(build(word) if test is None else ir.AllOf((test, build(word))) for test, word in cases)
        return built[0] if len(built) == 1 else ir.AnyOf(built)

    def aimed(self, node: Node, build: Callable[[ir.Bearing], ir.Effect]) -> ir.Effect:
        return self.effect_for(node, "direction", BEARINGS, lambda word: build(BEARINGS[word]))

    def looking(self, node: Node, build: Callable[[ir.Bearing], ir.Condition]) -> ir.Condition:
        return self.condition_for(node, "direction", BEARINGS, lambda word: build(BEARINGS[word]))


def _misplaced(effect: str, trigger: str) -> str:
    if effect == "block":
        return "'block' works only under when_entering and when_leaving; here, try 'stop'"
    instead = "when_entered or when_bumped" if trigger == ir.Trigger.ENTERING else "when_left"
    return f"{trigger} can only block; put '{effect}' under {instead}"
