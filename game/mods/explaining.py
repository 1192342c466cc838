"""A copy of a catalogue whose behaviours report each step that they take, for the trace.

The real trees are left alone, so play with no trace pays nothing. The copies wrap every node, whatever its
word, and spend just the effort that the real ones do.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path
from typing import Any

from components.core.behaviour import LARGEST_NUMBER, NOWHERE, Trigger
from components.core.catalogue import Catalogue, FieldType
from components.core.common import Outcome, Piece
from components.core.events import Event
from components.core.geometry import Position
from game.mods.footprint import FiresBehaviours, ProlongsResolving, SendsSignal
from game.mods.grammar import NO_DIRECTION, Bearing, Branch, Comparison, Constant
from game.mods.nodes import AnyInterpreter, Condition, EffectNode, StoredValue, Value, walk
from game.mods.origins import Origin, origin_of
from systems.core.behaviours import BehaviourFiring
from systems.core.traits import Traits

# What an effect has done when the board shows nothing of it yet.
_PENDING = {
    FiresBehaviours: "it fires when this piece has finished",
    SendsSignal: "it is sent",
    ProlongsResolving: "another tick follows",
}
_ENDINGS = {Outcome.WON: "the level is won", Outcome.LOST: "the level is lost"}
_LONGEST_CONDITION = 60


@dataclass
class TraceStep:
    """One word of a behaviour, as it ran on one tile. A condition has a `value`.

    `notes` are the numbers that it worked out. `results` are what an effect did: events, sentences, or the
    subject's traits where only those have changed. `reasons` say why it, or a part of it, did nothing.
    """

    words: str
    origin: Origin | None
    tile: Position
    value: bool | None = None
    notes: list[str] = field(default_factory=list)
    results: list[Event | Traits | str] = field(default_factory=list)
    reasons: list[str] = field(default_factory=list)
    steps: list["TraceStep"] = field(default_factory=list)

    @property
    def acted(self) -> bool:
        return bool(self.results) or any(step.acted for step in self.steps)

    @property
    def place(self) -> tuple[Path, int] | None:
        """The file and the line."""
        key = self.origin and self.origin.key
        return (Path(key.document.file), key.line) if key and key.document.file else None


@dataclass(frozen=True, slots=True)
class Explained(Event):
    """The start of a behaviour, an Action or a rule. Its steps fill `record` as they run.

    `owner` is a component, an Action or a mod. `part` is the trigger or the behaviour's name, or else the key
    that is being asked: `if`, `win` or `lose`. The record's notes say what was in view.
    """

    owner: str
    part: str
    record: TraceStep


class Explainer:
    """The maker of a catalogue that reports an `Explained` event for all that its mods do."""

    def __init__(self, catalogue: Catalogue) -> None:
        # What has barred a way or an Action, even while no Action was resolving. Its reader empties it.
        self.refusals: dict[tuple[str, str, Position], Explained] = {}
        self._open: list[TraceStep] = []
        self.catalogue = replace(
            catalogue,
            component_types={
                name: replace(kind, behaviours=self._behaviours(name, kind.behaviours))
                for name, kind in catalogue.component_types.items()
            },
            actions={
                name: replace(
                    kind,
                    allowed=self._rule(name, "if", kind.allowed),
                    effects=self._behaviour(name, Trigger.CLICKED, kind.effects),
                )
                for name, kind in catalogue.actions.items()
            },
            rules=tuple(
                replace(
                    each,
                    behaviours=self._behaviours(each.mod, each.behaviours),
                    win=self._rule(each.mod, "win", each.win),
                    lose=self._rule(each.mod, "lose", each.lose),
                )
                for each in catalogue.rules
            ),
        )

    def _behaviours(self, owner: str, behaviours: Any) -> dict[str, Any]:
        return {part: self._behaviour(owner, part, effects) for part, effects in behaviours.items()}

    def _behaviour(self, owner: str, part: str, effects: Any) -> tuple[Any, ...]:
        return tuple(
            _Outermost(self, owner, part, _Watched(self, each, True), place == 0)
            for place, each in enumerate(effects)
        )

    def _rule(self, owner: str, part: str, condition: Any) -> Any:
        return condition and _Outermost(self, owner, part, _Watched(self, condition, True), True)

    @contextmanager
    def within(self, step: TraceStep) -> Iterator[None]:
        self._open.append(step)
        try:
            yield
        finally:
            self._open.pop()

    @property
    def current(self) -> TraceStep:
        return self._open[-1]


class _Outermost:
    """A wrapper of a rule, or of one of the effects that a behaviour lists. The `first` starts the record."""

    def __init__(self, explainer: Explainer, owner: str, part: str, inner: "_Watched", first: bool) -> None:
        self._explainer, self._owner, self._part = explainer, owner, part
        self._inner, self._first, self.nests = inner, first, inner.nests

    def apply(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> str | None:
        with self._recording(interpreter, firing):
            return self._inner.apply(interpreter, firing)

    def blocks(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> bool:
        with self._recording(interpreter, firing) as explained:
            if blocked := self._inner.blocks(interpreter, firing):
                self._explainer.refusals[self._owner, self._part, firing.here] = explained
            return blocked

    def holds(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> bool:
        with self._recording(interpreter, firing) as explained:
            held = explained.record.value = self._inner.holds(interpreter, firing)
            if self._part == "if" and not held:
                self._explainer.refusals[self._owner, self._part, firing.here] = explained
            return held

    @contextmanager
    def _recording(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> Iterator[Explained]:
        interpreter.explaining = True
        if self._first:
            record = TraceStep("", None, firing.here, notes=_in_view(interpreter, firing))
            firing.record = Explained(self._owner, self._part, record)
            if interpreter.world.resolving:
                interpreter.world.emit(firing.record)
        with self._explainer.within(firing.record.record):
            yield firing.record


class _Watched:
    """A wrapper of a condition or an effect. One with no origin is part of a word, and adds to its step."""

    def __init__(self, explainer: Explainer, node: Any, outermost: bool = False) -> None:
        self._explainer, self._origin, self.nests = explainer, origin_of(node), getattr(node, "nests", False)
        self._words = _words_of(node) if self._origin or outermost else ""
        self._footprint = node.footprint()
        self._bearings = [each for each in vars(node).values() if isinstance(each, Bearing)]
        self._numbers: list[tuple[str, int]] = []
        self._real, self._node = node, copy(node)
        vars(self._node).update({name: self._wrapped(name, each) for name, each in vars(node).items()})

    def _wrapped(self, name: str, held: Any) -> Any:
        if isinstance(held, tuple):
            return tuple(self._wrapped(name, each) for each in held)
        if isinstance(held, Condition | EffectNode):
            return _Watched(self._explainer, held)
        shown = isinstance(self._real, Comparison) or not (isinstance(held, Constant) or name == "field")
        if isinstance(held, Value) and shown:
            return _Noted(held, lambda number: self._numbers.append((name, number)))
        return held

    @contextmanager
    def _step(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> Iterator[TraceStep]:
        step = self._explainer.current
        if self._words:
            step.steps.append(step := TraceStep(self._words, self._origin, firing.here))
        # A word may be running already, further out in a chain of firings.
        outer, self._numbers = self._numbers, []
        try:
            with self._explainer.within(step):
                yield step
            step.notes += self._notes(interpreter)
        finally:
            self._numbers = outer

    def _notes(self, interpreter: AnyInterpreter) -> list[str]:
        node = self._real
        if not isinstance(node, Comparison):
            return [f"{name} {_number_text(number)}" for name, number in self._numbers]
        types = interpreter.world.catalogue.component_types
        kind = node.left.bounds(types) if isinstance(node.left, StoredValue) else None
        left, right = (_number_text(number, kind) for _, number in self._numbers)
        if kind and kind.kind != "integer" and isinstance(node.right, Constant):
            return [f"{kind.name} is {left}"]
        return [f"{left} {node.relation} {right}"]

    def holds(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> bool:
        with self._step(interpreter, firing) as step:
            held = bool(self._node.holds(interpreter, firing))
            if any(each.direction(interpreter, firing) is None for each in self._bearings):
                step.notes.append(NO_DIRECTION)
            if self._words:
                step.value = held
            return held

    def blocks(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> bool:
        with self._step(interpreter, firing) as step:
            blocked = bool(self._node.blocks(interpreter, firing))
            if blocked and not self.nests:
                step.results.append("the way is blocked")
            return blocked

    def apply(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> str | None:
        world = interpreter.world
        digest, reported, traits = world.digest, len(world.events), world.traits.get(firing.subject)
        with self._step(interpreter, firing) as step:
            reason: str | None = self._node.apply(interpreter, firing)
            if reason:
                step.reasons.append(reason)
            elif not self.nests:
                events = list(islice(reversed(world.events), max(len(world.events) - reported, 0)))[::-1]
                step.results += [each for each in events if not isinstance(each, Explained)]
                if (now := world.traits.get(firing.subject)) is not traits and now and not events:
                    step.results.append(now)
                elif not events:
                    self._note_unseen(step, world.outcome, world.digest != digest)
            elif self._words and not (step.steps or step.results or step.reasons):
                step.reasons.append((self._origin and self._origin.idle) or "there are no effects under it")
            return reason

    def _note_unseen(self, step: TraceStep, outcome: Outcome, changed: bool) -> None:
        """For an effect that has reported no event, and given no reason."""
        changes = self._footprint.changes if self._footprint else ()
        pending = [_PENDING[type(each)] for each in changes if type(each) in _PENDING]
        if outcome in _ENDINGS:
            step.results.append(_ENDINGS[outcome])
        elif changed or pending:
            step.results.append(pending[0] if pending else "done")
        elif self._footprint is None:
            step.reasons.append("the code has changed nothing on the board")


class _Noted:
    """A wrapper of a value, which passes on each number that it works out."""

    def __init__(self, value: Value, note: Callable[[int], None]) -> None:
        self._value, self._note = value, note

    def number(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> int:
        self._note(number := self._value.number(interpreter, firing))
        return number


def _words_of(node: Any) -> str:
    """The author's own, without the words inside it, which have steps of their own."""
    if (origin := origin_of(node)) is None:
        return f"fire: {node.fires}" if node.fires else "the mod's code"
    whole = origin.words()
    if isinstance(node, Condition) and len(whole) <= _LONGEST_CONDITION:
        return whole
    inner = {each.item.where for each in map(origin_of, islice(walk(node), 1, None)) if each}
    return "if" if whole == "if" and isinstance(node, Branch) else origin.words(inner)


def _number_text(number: int, kind: FieldType | None = None) -> str:
    if kind and kind.kind != "integer" and kind.low <= number <= kind.high:
        return str(kind.from_number(number)).lower()
    return "unlimited" if number >= LARGEST_NUMBER else str(number)


def _in_view(interpreter: AnyInterpreter, firing: BehaviourFiring) -> list[str]:
    piece, heading = interpreter.world.get(firing.subject, Piece), interpreter.heading(firing)
    notes = [
        piece and piece.name,
        heading is not None and f"heading {heading.name.lower()}",
        firing.momentum and f"momentum {_number_text(firing.momentum)}",
        (firing.signal or firing.trigger == Trigger.SIGNALLED) and f"signal {firing.signal}",
    ]
    return [str(each) for each in notes if each] if firing.here != NOWHERE else []
