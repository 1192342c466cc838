"""The base classes of a behaviour's nodes, and walks over a tree of them.

Every value is an integer: a boolean is 0 or 1, and an enum is the index of its option.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from enum import Flag, auto
from typing import Any, ClassVar, Protocol, dataclass_transform

from components.core.catalogue import ComponentType, FieldType, PieceType
from components.core.mod_rules import ActionType, ModRules
from game.mods.footprint import Change, Footprint, Implication
from systems.core.behaviours import BehaviourFiring, Interpreter

AnyInterpreter = Interpreter[Any]
_NO_FOOTPRINT = Footprint()
_MEANINGS = frozenset({"number", "holds", "apply", "blocks"})


class NeedsSystems(Exception):
    """The sign that the solver's kernel cannot run a behaviour, so the systems must search the level."""


class Needs(Flag):
    """What must be in view for a condition to hold, or for a value to be other than 0."""

    NOTHING = 0
    SUBJECT = auto()
    ROLLING = auto()
    HEADING = auto()


class Assembler(Protocol):
    """What a node writes its kernel instruction with. Code is written last to first.

    `op` and `kind` name constants of the kernel's `mod_ops.py`. The other methods number arguments.
    What `a`, `b` and `c` mean is up to the operation: see `mod_conditions.py` and `mod_effects.py`.
    `KernelProgram`, in Chromentum's solver, is the implementation.
    """

    def emit(self, op: str, yes: int, no: int = 0, a: int = 0, b: int = 0, c: int = 0) -> int:
        """Add an instruction that leads to `yes`, or to `no` if it is a condition that fails."""

    def redirect(self, instruction: int, yes: int) -> None:
        """Set where an instruction leads, to close a loop."""

    def elsewhere(self) -> AbstractContextManager[None]:
        """Instructions added inside have in view the tile that a GO_ instruction outside picks."""

    def operand(self, kind: str, argument: int, sign: int) -> int: ...
    def formula(self, operator: str, left: int, right: int, sign: int) -> int: ...
    def bearing(self, quarters: int, base: str) -> int: ...
    def trigger(self, name: str) -> int: ...
    def variable(self, name: str) -> int: ...
    def target(self, target: str) -> int: ...
    def piece(self, name: str) -> int: ...
    def layer_of(self, piece: str) -> int: ...
    def component(self, *names: str) -> int: ...
    def field(self, component: str, name: str) -> int: ...
    def colour(self, name: str) -> int: ...


@dataclass_transform(frozen_default=True)
class BehaviourNode:
    """A node of a behaviour. Each subclass is a frozen dataclass, and holds nodes singly or in tuples.

    Its annotations are its constructor's arguments, so it takes no decorator and no `__init__`.
    """

    # For the warnings: what it does nothing without, beyond what its footprint says; whether the nodes
    # that it holds get a heading from it; and whether it looks on until something is in the way.
    needs: ClassVar[Needs] = Needs.NOTHING
    gives_heading: ClassVar[bool] = False
    far: ClassVar[bool] = False

    @property
    def fires(self) -> str:
        """The behaviour or trigger that it fires by name, if any."""
        return ""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)
        if _MEANINGS & vars(cls).keys():
            # What was declared of a parent's meaning is not known of a new one.
            for name in {"footprint", "instruction", "implies"} - vars(cls).keys():
                setattr(cls, name, getattr(BehaviourNode, name))

    def footprint(self) -> Footprint | None:
        """What it reads and changes. None is anything at all, and the level is then searched unpruned."""
        return None

    def implies(self) -> tuple[Implication, ...]:
        """For a condition: some of what must be so if it holds."""
        return ()

    def instruction(self, *args: Any, **kwargs: Any) -> int:
        """Write it for the kernel with an `Assembler`, and give its first instruction."""
        raise NeedsSystems(type(self).__name__)


class Value(BehaviourNode, ABC):
    """A number. Its `instruction(code, sign)` gives an operand."""

    @abstractmethod
    def number(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> int: ...


class StoredValue(Value, ABC):
    """A number that `set`, `add` and `toggle` can write."""

    @abstractmethod
    def bounds(self, types: Mapping[str, ComponentType]) -> FieldType:
        """Its declaration: its kind, range and default. While parsing, `Scope.type_of` gives the same."""

    @abstractmethod
    def write(self, number: int, interpreter: AnyInterpreter, firing: BehaviourFiring) -> str | None:
        """Hold it within its bounds. Give the reason if there was nothing to write to."""

    @abstractmethod
    def change(self) -> Change:
        """What writing it does."""


class Condition(BehaviourNode, ABC):
    """A question that changes nothing. Its `instruction(code, yes, no)` leads to one of those two."""

    @abstractmethod
    def holds(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> bool: ...


class EffectNode(BehaviourNode, ABC):
    """A step of a behaviour. Its `instruction(code, then)` leads to `then`."""

    # Whether it only runs the effects that it holds, whose changes are then not in its own footprint.
    nests: ClassVar[bool] = False

    @abstractmethod
    def apply(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> str | None:
        """Give the reason if it did nothing: a constant, so that it costs nothing when nobody watches.

        What it did do, it reports by events.
        """

    def blocks(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> bool:
        """Asked in place of `apply`, under the triggers that can only block."""
        return False


class ConditionShorthand:
    """A condition word with no node of its own. It declares as an `EffectShorthand` does."""


class EffectShorthand:
    """An effect word with no node of its own, which needs only `syntax`, `parse` and `sample`.

    Its `parse(scope, node)` gives the node of another word, and that brings the meaning, the footprint and
    the instruction. `grammar.together` makes one node of several.
    """


def instructions(code: Assembler, effects: tuple[EffectNode, ...], then: int) -> int:
    for effect in reversed(effects):
        then = effect.instruction(code, then)
    return then


def walk(tree: object) -> Iterator[BehaviourNode]:
    """Every node of a node or of a tuple of them, parents first."""
    if isinstance(tree, tuple):
        for each in tree:
            yield from walk(each)
    elif isinstance(tree, BehaviourNode):
        yield tree
        yield from walk(tuple(vars(tree).values()))


def footprints(tree: object, elsewhere: bool = False) -> Iterator[tuple[Footprint | None, bool]]:
    """The footprint of every node, and whether it has another tile in view than the one that fired."""
    if isinstance(tree, tuple):
        for each in tree:
            yield from footprints(each, elsewhere)
    elif isinstance(tree, BehaviourNode):
        footprint = tree.footprint()
        yield footprint, elsewhere
        yield from footprints(
            tuple(vars(tree).values()), elsewhere or footprint is None or footprint.elsewhere
        )


def behaviours_of(piece: PieceType, types: Mapping[str, ComponentType]) -> tuple[object, ...]:
    """One tree of all that a piece does, under any trigger."""
    kinds = (types[type(component).__name__] for component in piece.components)
    return tuple(effects for kind in kinds for effects in kind.behaviours.values())


def total_footprint(tree: object) -> Footprint | None:
    """All that a tree reads and changes, or None if any node of it does not say."""
    total = Footprint()
    for each, _ in footprints(tree):
        if each is None:
            return None
        if each != _NO_FOOTPRINT:
            total = Footprint(
                total.changes + each.changes,
                total.reads | each.reads,
                total.fields + each.fields,
                total.elsewhere or each.elsewhere,
            )
    return total


def trees_of_action(kind: ActionType) -> tuple[object, ...]:
    return kind.allowed, kind.work, kind.effects


def trees_of_rules(rules: ModRules) -> tuple[object, ...]:
    return *rules.behaviours.values(), rules.win, rules.lose
