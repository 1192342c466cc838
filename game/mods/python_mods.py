"""Python mods: what `setup(mod)` can register, and running it."""

import dataclasses
import re
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from types import ModuleType
from typing import Any, Literal, TypeVar, get_args, get_origin, get_type_hints

from components.core.behaviour import Trigger
from components.core.catalogue import CodeSystem, ComponentType, FieldType, FieldValue
from components.core.faults import Fault, unknown
from game.mods.component_types import NUMBER_LIMIT, RESERVED_COMPONENTS
from game.mods.dialect import Dialect
from game.mods.nodes import AnyInterpreter, Condition, EffectNode
from game.mods.source import CODE, FaultList, ModSource, Node
from game.mods.syntax import OUTSIDE_TESTS, Syntax, Word
from game.storage.yaml_document import Document
from systems.core.behaviours import BehaviourFiring

F = TypeVar("F", bound=Callable[..., Any])
C = TypeVar("C", bound=type)

# A function may have the name of any other of the game's words, and then takes its place.
_RESERVED_WORDS = re.compile(
    "add|add_momentum|all|along|any|become|beside|block|chromate_has|clear|colour|field|heading|linked|lose|"
    "momentum|not|occupied|recolour|remove|roll|rolling|rotate|set|set_momentum|signal|sound|spawn|stop|"
    "teleport|tile_has|toggle|travelling|turn"
)


class CodeCondition(Condition):
    """A Python mod's own condition. It has no footprint, since code may read anything."""

    function: Callable[[Any, Any], bool]
    argument: Any

    def holds(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> bool:
        return bool(self.function(firing, self.argument))


class CodeEffect(EffectNode):
    """A Python mod's own effect. It has no footprint, since code may change anything."""

    function: Callable[[Any, Any], None]
    argument: Any

    def apply(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> None:
        self.function(firing, self.argument)


class CodeBehaviour(EffectNode):
    """A whole behaviour in Python. Under the triggers that can only block, a true result blocks."""

    function: Callable[[Any], Any]

    def apply(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> None:
        self.function(firing)

    def blocks(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> bool:
        return bool(self.function(firing))


class ModRegistry:
    """Everything that mods can name so far. Code adds to it first, and then YAML."""

    def __init__(self, dialect: Dialect) -> None:
        self.types = {cls.__name__: ComponentType(cls.__name__, cls) for cls in dialect.components}
        self.python_api = dialect.python_api
        self.conditions = dict(dialect.conditions)
        self.effects = dict(dialect.effects)
        self.system_names = list(dialect.systems)
        self.systems: list[CodeSystem] = []
        self.wins: list[Callable[[Any], bool]] = []
        self.losses: list[Callable[[Any], bool]] = []
        # Each component's name, a trigger or a behaviour's name, and the code for it.
        self.behaviours: list[tuple[str, str, CodeBehaviour]] = []
        # What each mod's code declares, in the form that its YAML would have.
        self.declarations: dict[ModSource, Document] = {}

    def declared_by(self, mod: ModSource) -> list[Node]:
        document = self.declarations.get(mod)
        return [Node(document, (), document.data)] if document else []

    def attach_behaviours(self, faults: FaultList) -> None:
        """Code's run after the YAML's, for the same component and trigger."""
        for component, trigger, behaviour in self.behaviours:
            if (kind := self.types.get(component)) is None:
                faults.append(Fault(f"in a mod's code: {unknown('component', component, self.types)}", CODE))
                continue
            behaviours = {**kind.behaviours, trigger: (*kind.behaviours.get(trigger, ()), behaviour)}
            self.types[component] = dataclasses.replace(kind, behaviours=behaviours)

    def component_clash(self, name: str) -> str | None:
        if name not in self.types and name not in RESERVED_COMPONENTS:
            return None
        owner = self.types[name].mod if name in self.types else ""
        return f"{f'the mod {owner}' if owner else 'the game'} has a component called {name}; rename this one"


class Mod:
    """What a mod's `setup` is given. Each method but `variable` is a decorator."""

    def __init__(self, source: ModSource, registry: ModRegistry) -> None:
        self._source = source
        self._registry = registry
        if registry.python_api is None:
            raise Fault("holds mod.py, but this game's mods are YAML only; remove it", source.info.folder)
        self._as_board, self._as_firing = registry.python_api

    def component(self, cls: C) -> C:
        """Add a frozen dataclass as a component. YAML can use its bool, int and Literal fields."""
        if not dataclasses.is_dataclass(cls) or not cls.__dataclass_params__.frozen:  # type: ignore[attr-defined]
            raise TypeError(f"{cls.__name__} must be a @dataclass(frozen=True), so that undo can restore it")
        if clash := self._registry.component_clash(cls.__name__):
            raise ValueError(clash)
        try:
            hash(defaults := cls())
        except TypeError:
            raise TypeError(f"every field of {cls.__name__} needs a default that can be hashed") from None
        kinds = (_field(name, hint, getattr(defaults, name)) for name, hint in get_type_hints(cls).items())
        fields = {kind.name: kind for kind in kinds if kind}
        self._registry.types[cls.__name__] = ComponentType(
            cls.__name__, cls, fields, mod=self._source.info.name
        )
        return cls

    def system(self, *, before: str | None = None, after: str | None = None) -> Callable[[F], F]:
        """Run `function(board)` in every tick, just before or just after a named system."""
        names, anchor = self._registry.system_names, before or after
        if anchor is None or (before and after):
            raise ValueError("give a system either before= or after=")
        if anchor not in names:
            raise ValueError(unknown("system", anchor, names))

        def register(function: F) -> F:
            if function.__name__ in names:
                raise ValueError(f"there is a system called {function.__name__} already; rename this one")
            names.append(function.__name__)
            self._registry.systems.append(
                CodeSystem(function.__name__, self._guard(function, self._as_board), anchor, not before)
            )
            return function

        return register

    def effect(self, function: F) -> F:
        """Add `function(firing, argument)` to the effects that YAML can name."""
        return self._word(function, self._registry.effects, CodeEffect, OUTSIDE_TESTS)

    def condition(self, function: F) -> F:
        """Add `function(firing, argument) -> bool` to the conditions. It must change nothing."""
        return self._word(function, self._registry.conditions, CodeCondition, frozenset(Trigger))

    def win(self, function: F) -> F:
        """Add `function(board) -> bool` as another way to win. It is asked at each win check."""
        self._registry.wins.append(self._guard(function, self._as_board))
        return function

    def lose(self, function: F) -> F:
        """Add `function(board) -> bool` as a way to lose. It is asked whenever the board is at rest."""
        self._registry.losses.append(self._guard(function, self._as_board))
        return function

    def behaviour(self, component: type | str, trigger: str) -> Callable[[F], F]:
        """Run `function(firing)` under a trigger of one of the mods' components, or as a named behaviour.

        Under `when_entering` and `when_leaving` it must change nothing, and blocks by returning true.
        """
        name = component if isinstance(component, str) else component.__name__
        if trigger.startswith("when_") and trigger not in tuple(Trigger):
            raise ValueError(unknown("trigger", trigger, Trigger))
        if name in self._registry.types and not self._registry.types[name].mod:
            raise ValueError(f"{name} is one of the game's components; give the behaviour to one of your own")

        def register(function: F) -> F:
            self._registry.behaviours.append(
                (name, trigger, CodeBehaviour(self._guard(function, self._as_firing)))
            )
            return function

        return register

    def variable(
        self,
        name: str,
        default: FieldValue = 0,
        *,
        min: int | None = None,
        max: int | None = None,
        options: Sequence[str] | None = None,
        show: bool | str = False,
    ) -> None:
        """Add a variable to the level, as `variables` does in YAML."""
        self._declare("variables", name, default=default, min=min, max=max, options=options, show=show)

    def action(
        self,
        *,
        pick: str | type | Sequence[str | type] = (),
        allowed: Callable[[Any], bool] | None = None,
        work: int | str = 1,
        text: str | None = None,
        title: str | None = None,
        tooltip: str | None = None,
        key: str | None = None,
    ) -> Callable[[F], F]:
        """Add `function(firing)` as an Action with its name, as `actions` does in YAML.

        `allowed(firing)` says whether it can be played, and must change nothing.
        """

        def register(function: F) -> F:
            name, registry = function.__name__, self._registry
            keys = {"do": self._unnamed_word(function, name, registry.effects, CodeEffect)}
            if allowed:
                keys["if"] = self._unnamed_word(allowed, name, registry.conditions, CodeCondition)
            self._declare(
                "actions",
                name,
                pick=pick,
                work=work,
                text=text,
                title=title,
                tooltip=tooltip,
                key=key,
                **keys,
            )
            return function

        return register

    def _declare(self, section: str, name: str, **keys: Any) -> None:
        document = self._registry.declarations.setdefault(
            self._source, Document(self._source.info.folder / CODE, {})
        )
        if name in document.data.setdefault(section, {}):
            raise ValueError(f"'{name}' is among the mod's {section} already; rename this one")
        document.data[section][name] = {
            key: _as_yaml(value) for key, value in keys.items() if value is not None
        }
        lines = (
            each.lineno for each in traceback.extract_stack()[::-1] if each.filename == str(document.file)
        )
        document.lines[section, name] = next(lines, 1) or 1

    def _unnamed_word(
        self,
        function: Callable[[Any], Any],
        action: str,
        words: dict[str, Word],
        node_type: Callable[[Any, Any], Any],
    ) -> str:
        guarded, name = self._guard(function, self._as_firing), f"the code of {action}"
        syntax = Syntax(name, "", (name,), {}, bare=True)
        words[name] = Word(syntax, lambda *_: node_type(lambda firing, _: guarded(firing), None))
        return name

    def _word(
        self,
        function: F,
        words: dict[str, Word],
        node_type: Callable[[Any, Any], Any],
        triggers: frozenset[Trigger],
    ) -> F:
        name, guarded = function.__name__, self._guard(function, self._as_firing)
        if name in words and (_RESERVED_WORDS.fullmatch(name) or words[name].declaration is None):
            raise ValueError(f"the word '{name}' is taken; rename the function")
        syntax = Syntax(name, "", (name,), {}, bare=True, triggers=triggers)
        words[name] = Word(syntax, lambda _, node: node_type(guarded, node.value))
        return function

    def _guard(self, function: Callable[..., Any], surface: Callable[[Any], Any]) -> Callable[..., Any]:
        def guarded(first: Any, *rest: Any) -> Any:
            with _blaming(self._source):
                return function(surface(first), *rest)

        return guarded


def _as_yaml(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return list(map(_as_yaml, value))
    return (
        value.__name__
        if isinstance(value, type)
        else str(value).lower()
        if isinstance(value, bool)
        else str(value)
    )


def _field(name: str, hint: Any, default: Any) -> FieldType | None:
    if hint is bool:
        return FieldType(name, "boolean", default)
    if hint is int:
        return FieldType(name, "integer", default, -NUMBER_LIMIT, NUMBER_LIMIT)
    if get_origin(hint) is Literal and all(isinstance(option, str) for option in get_args(hint)):
        return FieldType(name, "enum", default, 0, len(get_args(hint)) - 1, get_args(hint))
    return None


@contextmanager
def _blaming(source: ModSource) -> Iterator[None]:
    """An error in a mod's code is its author's to mend, so it becomes a message with the line."""
    try:
        # What a mod prints must not spoil a command's JSON.
        with redirect_stdout(sys.stderr):
            yield
    except Fault:
        raise
    except (Exception, SystemExit) as error:
        file = source.info.folder / CODE
        lines = [
            frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(file)
        ]
        line = error.lineno if isinstance(error, SyntaxError) else lines[-1] if lines else None
        cause = error.msg if isinstance(error, SyntaxError) else error
        raise Fault(f"the mod's code failed: {type(error).__name__}: {cause}", file, line) from error


def run_code(source: ModSource, registry: ModRegistry) -> None:
    """Compiled from the bytes that were read, so a reload can never meet stale bytecode."""
    assert source.code is not None
    mod = Mod(source, registry)
    file = source.info.folder / CODE
    module = ModuleType(f"chromentum_mod_{source.info.digest[:12]}")
    module.__file__ = str(file)
    # dataclasses looks a class's module up by name.
    sys.modules[module.__name__] = module
    with _blaming(source):
        exec(compile(source.code, file, "exec"), module.__dict__)
        if not callable(setup := getattr(module, "setup", None)):
            raise Fault("needs a function setup(mod), which registers what the mod adds", file)
        setup(mod)
