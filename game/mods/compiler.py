"""From a behaviour's YAML to its tree, with every name checked."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Any, Literal, TypeVar

from components.core.behaviour import TESTS, Trigger
from components.core.catalogue import ComponentType, FieldType, PieceType
from components.core.faults import quoted, unknown
from game.mods.component_types import BOOLEANS, Number
from game.mods.dialect import Dialect
from game.mods.expressions import Expression, is_expression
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
    Variable,
)
from game.mods.nodes import Condition, EffectNode, StoredValue, Value, walk
from game.mods.origins import Origin, marked
from game.mods.source import FaultList, ModSource, Node
from game.mods.syntax import Syntax, Word
from game.storage.yaml_document import fold_key

T = TypeVar("T")

MAX_NODES = 2000
_BOOLEANS = {word: Constant(int(value)) for word, value in BOOLEANS.items()}
_UNKNOWN_FIELD = Variable(FieldType("unknown", "integer", 0))


def _not_a_number(kind: FieldType) -> str:
    """What to write instead, where a field with options is used as a number."""
    if all(map(str.isdigit, kind.options)):
        declared = f"{kind.name}: {{default: {kind.options[0]}, max: {max(kind.options, key=int)}}}"
        return f"a list makes options, not numbers, so for sums declare '{declared}'"
    return f"{kind.name} has options, so ask '{kind.name} == {kind.options[0]}', or 'set' or 'toggle' it"


@dataclass(frozen=True)
class Scope:
    """Everything that one behaviour, Action or rule can name, and the parsers that words share.

    `own` are the components of this piece, if there is one. `visited` names the pieces whose tile a word has
    taken into view: their fields are then the plain ones.
    """

    dialect: Dialect
    mod: ModSource
    own: tuple[ComponentType, ...]
    trigger: str
    component_types: Mapping[str, ComponentType]
    pieces: Mapping[str, PieceType]
    condition_words: Mapping[str, Word]
    effect_words: Mapping[str, Word]
    faults: FaultList
    variables: Mapping[str, FieldType]
    # Every name that some component has under `behaviours`.
    named_behaviours: Collection[str]
    # What `self` is: a piece with a behaviour, one that was picked for an Action, or none.
    self_is: Literal["owner", "picked", "nothing"] = "owner"
    visited: str = ""

    def bounded(self, node: Node, parse: Callable[[Node], T]) -> T:
        """`around` and options multiply what they hold, so a short text can stand for a vast tree."""
        tree = parse(node)
        if next(islice(walk(tree), MAX_NODES, None), None) is not None:
            raise node.fault(f"comes to over the limit of {MAX_NODES:,} steps; nest less deeply")
        return tree

    def visiting(self, name: str) -> "Scope":
        return replace(self, visited=name)

    def name(self, node: Node) -> str:
        """A component or, failing that, a piece."""
        return node.among(self.component_types) or node.nearest("component or piece", self.names, self.faults)

    @cached_property
    def names(self) -> list[str]:
        return [*self.component_types, *self.pieces]

    def components_named(self, name: str) -> tuple[ComponentType, ...]:
        """That component, or those of that piece."""
        if name in self.component_types:
            return (self.component_types[name],)
        return tuple(self.component_types[type(each).__name__] for each in self.pieces[name].components)

    def target(self, node: Node, target: str) -> str:
        """Among pieces that a word visits, `self` is the one visited."""
        if target != "self":
            return target
        if self.visited:
            layers = {piece.layer for piece in self.pieces.values() if piece.answers_to(self.visited)}
            if len(layers) == 1:
                return layers.pop()
        elif self.self_is != "nothing":
            return target
        raise node.fault(
            f"it is not clear which piece 'self' is here; name a layer: {', '.join(self.dialect.layers)}"
        )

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
        if len(conditions) == 1:
            return conditions[0]
        return marked(AllOf(conditions), Origin(node, node))

    def conditions(self, node: Node) -> tuple[Condition, ...]:
        if not node.value:
            example = next(iter(self.condition_words.values())).syntax.examples[0]
            self.faults.append(node.fault(f"a condition is needed here, such as '{example}'"))
            return ()
        if isinstance(node.value, list):
            return tuple(map(self.condition, node.items()))
        with self.faults.caught():
            return tuple(self._words(node, "condition", self.condition_words))
        return ()

    def _wordless(self, key: Node, argument: Node) -> Condition | None:
        """A condition that is a field, a piece's name or a comparison."""
        if key.among(self.fields) or key.among(self.dialect.values):
            left = self.field(key) if key.among(self.fields) else self.value(key)
            return (
                Comparison(left, "!=", Constant(0))
                if argument.value is None
                else self.comparison(left, argument)
            )
        if argument.value is not None:
            return self.comparison(self.value(key), argument) if "(" in key.text() else None
        if key.among(self.names):
            has: Condition = self.dialect.conditions["has"].parse(self, key)
            return has
        if (truth := key.among(_BOOLEANS)) is not None:
            return AllOf(()) if BOOLEANS[truth] else AnyOf(())
        is_word = re.fullmatch(r"[\w.-]+", key.text())
        return None if is_word else Expression(self, key).condition()

    def _branch(self, node: Node) -> Branch:
        before = len(self.faults)
        parts = node.keyed(("if", "then", "else"), faults=self.faults)
        if len(self.faults) == before and ("if" not in parts or len(parts) == 1):
            cause = "'if' goes with 'then' or 'else', in the same list item and indented alike"
            self.faults.append(node.fault(cause))
        then, otherwise = (self.effects(parts[key]) if key in parts else () for key in ("then", "else"))
        condition = self.condition(parts["if"]) if "if" in parts else AllOf(())
        return marked(Branch(condition, then, otherwise), Origin(node, replace(node, value="if")))

    def _words(self, node: Node, what: str, words: Mapping[str, Word]) -> list[Any]:
        alone = not isinstance(node.value, dict)
        built = []
        for key, argument in [(node, Node(node.document, node.where, None))] if alone else node.entries():
            with self.faults.caught():
                if what == "condition" and not key.among(words) and (plain := self._wordless(key, argument)):
                    built.append(marked(plain, Origin(node, key, argument)))
                    continue
                if not key.among(words) and (hint := self._hint(key, what)):
                    raise key.fault(f"unknown {what} {quoted(key.value)}; {hint}")
                word = words[key.choice(what, words)]
                syntax = word.syntax
                if argument.value is None and not syntax.bare:
                    if what == "condition" and (plain := self._wordless(key, argument)):
                        built.append(marked(plain, Origin(node, key, argument)))
                        continue
                    raise key.fault(f"'{syntax.name}' needs a value, as in '{syntax.examples[0]}'")
                if syntax.triggers is not None and self.trigger not in syntax.triggers:
                    raise key.fault(self._misplaced(syntax, what))
                built.append(marked(word.parse(self, argument), Origin(node, key, argument, syntax.idle)))
        return built

    def _hint(self, key: Node, what: str) -> str | None:
        """For the wrong words that are not misspellings."""
        if field := key.among(self.fields):
            return f"write 'set: {{{field}: ...}}'"
        if what == "effect" and (behaviour := key.among(self.named_behaviours)):
            return f"write 'fire: {behaviour}'"
        if re.search("[<>=]", key.text()):
            return (
                "a comparison stands alone, as in 'if: count >= 2', and 'set: {count: count + 1}' changes "
                "a field"
            )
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

    def field(self, node: Node) -> StoredValue:
        """`gain` is this piece's field, or a variable; `Booster.gain` is looked for on the tile in view."""
        if not node.among(self.fields):
            stored = {
                name: each for name, each in self.dialect.values.items() if isinstance(each, StoredValue)
            }
            # `Surface.elevation` is a fair guess at how to write `elevation`.
            if name := replace(node, value=node.text().rpartition(".")[2]).among(stored):
                return stored[name]
        with self.faults.caught():
            what = "field or variable" if self.variables else "field"
            return self.fields[node.nearest(what, self.fields, self.faults)]
        return _UNKNOWN_FIELD

    @cached_property
    def fields(self) -> dict[str, StoredValue]:
        """Of two with one plain name, the nearer has it: a visited piece's, this piece's, the level's."""
        plain: dict[str, StoredValue] = {}
        full: dict[str, StoredValue] = {}
        for kind in self.components_named(self.visited) if self.visited else ():
            plain = {name: FieldOf(kind.name, name, False) for name in kind.fields} | plain
        for kind in self.own:
            for name in kind.fields:
                full[f"self.{name}"] = FieldOf(kind.name, name, True)
                plain.setdefault(name, full[f"self.{name}"])
        for name, variable in self.variables.items():
            full[f"level.{name}"] = Variable(variable)
            plain.setdefault(name, full[f"level.{name}"])
        for kind in self.component_types.values():
            full |= {f"{kind.name}.{name}": FieldOf(kind.name, name, False) for name in kind.fields}
        return plain | full

    def is_name(self, node: Node) -> bool:
        """Whether the whole of it names something, though it may have hyphens or spaces."""
        return any(map(node.among, (self.fields, self.dialect.values, self.condition_words, self.names)))

    def type_of(self, value: Value | None) -> FieldType | None:
        return value.bounds(self.component_types) if isinstance(value, StoredValue) else None

    def value(self, node: Node, like: Value | None = None) -> Value:
        """`like` is what the value is compared with or stored in; an enum there takes only its options."""
        # After a fault any value will do, so that the rest of the word is still checked.
        if like is not _UNKNOWN_FIELD:
            with self.faults.caught():
                return self._value(node, like)
        return Constant(1)

    def _value(self, node: Node, like: Value | None) -> Value:
        text, fields, wanted = node.text(), self.fields, self.type_of(like)
        if wanted and wanted.options:
            alike = {
                n: f for n, f in fields.items() if (t := self.type_of(f)) and t.options == wanted.options
            }
            if all(map(str.isdigit, wanted.options)) and not node.among([*wanted.options, *alike]):
                raise node.fault(f"{quoted(text)} is not an option; {_not_a_number(wanted)}")
            word = node.choice("option", [*wanted.options, *alike])
            return Constant(wanted.options.index(word)) if word in wanted.options else alike[word]
        if re.fullmatch(r"[-+]?[\d.]+", text):
            return Constant(node.read(Number))
        if text.startswith("-") and self.is_name(rest := replace(node, value=text[1:])):
            return Negated(self.value(rest))
        numbers = {n: f for n, f in fields.items() if (t := self.type_of(f)) and not t.options}
        known: dict[str, Value] = {**self.dialect.values, **_BOOLEANS, **numbers}
        # A field comes before one of the game's numbers, whatever its capitals.
        if (
            name := text
            if text in _BOOLEANS and text not in numbers
            else node.among(numbers) or node.among(known)
        ):
            return known[name]
        if is_expression(text):
            return Expression(self, node).value()
        if (name := node.among(fields)) and (kind := self.type_of(fields[name])):
            raise node.fault(f"a number is needed here; {_not_a_number(kind)}")
        owners = [name for name in numbers if name.endswith(f".{text}")]
        if owners and not node.among(fields):
            raise node.fault(f"{quoted(text)} is another piece's field; write '{owners[0]}'")
        return known[node.choice("number or field", known)]

    def comparison(self, left: Value, node: Node) -> Condition:
        if isinstance(node.value, list):
            return AnyOf(tuple(self.comparison(left, item) for item in node.items()))
        if not isinstance(node.value, dict):
            sign = re.match("[<>!=]=|[<>]", node.text())
            relation = {str(each): each for each in RELATIONS.values()}[sign[0] if sign else "=="]
            right = replace(node, value=node.text()[sign.end() :]) if sign else node
            return Comparison(left, relation, self.value(right, left))
        bounds = node.keyed(RELATIONS).items()
        return AllOf(tuple(Comparison(left, RELATIONS[key], self.value(each, left)) for key, each in bounds))

    def _cases(self, node: Node, what: str, known: Collection[str]) -> list[tuple[Condition | None, str]]:
        """One of the `known` words; or an enum field, whose every option is then one case."""
        fields = self.fields
        field = fields.get(node.among(fields) or "")
        kind = self.type_of(field)
        if field is None or kind is None or not kind.options:
            return [(None, node.nearest(what, known, self.faults))]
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
        """`around` holds if any of the four sides does."""
        if not isinstance(node.value, dict | list) and not node.among(self.fields) and node.among(["around"]):
            return AnyOf(tuple(self.looking(side, build) for side in self.sides(node)))
        return self.condition_for(node, "direction", BEARINGS, lambda word: build(BEARINGS[word]))

    def having(self, node: Node, build: Callable[[str], Condition]) -> Condition:
        """For each component or piece that is named. A list holds if any of its members does."""

        def one(item: Node) -> Condition:
            if item.among(self.fields) or item.among(self.component_types):
                return self.condition_for(item, "component", self.component_types, build)
            return build(self.name(item))

        built = tuple(map(one, node.items()))
        return built[0] if len(built) == 1 else AnyOf(built)

    def sides(self, side: Node) -> list[Node]:
        """The direction or, for `around`, all four."""
        around = (
            ("forward", "right", "back", "left")
            if self.self_is == "owner"
            else ("north", "east", "south", "west")
        )
        return [replace(side, value=word) for word in (around if side.among(["around"]) else (side.value,))]
