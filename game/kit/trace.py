"""The trace of any game: what happened in each tick, and what every word of its mods came to."""

import json
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple

from components.core.behaviour import NOWHERE, TESTS, Trigger
from components.core.catalogue import Catalogue
from components.core.events import (
    Changed,
    Event,
    Fired,
    Removed,
    Sounded,
    Spawned,
    Teleported,
    VariableChanged,
)
from components.core.faults import IllegalAction
from components.core.geometry import Position
from game.kit.replay import play_through
from game.mods.explaining import Explained, Explainer, TraceStep
from systems.core.session import Session
from systems.core.traits import Traits
from systems.core.world import World

# These are asked again and again, so each way in which one comes to nothing is shown once for an Action.
_POLLED = frozenset({*TESTS, Trigger.TICK, Trigger.ACTION_ENDS, "win", "lose"})
_MOST_TILES = 4

LineKind = Literal["event", "behaviour", "done", "nothing", "plain"]


class TraceWording:
    """How one game puts the events of one session into words. By default they are shown as they are."""

    tick_name = "tick"

    def __init__(self, world: World) -> None:
        self.world = world

    def tile(self, position: Position) -> str:
        return position.name if self.world.contains(position) else "the edge"

    def event(self, event: Event) -> str | None:
        """None for one that says nothing new. Each is given once, in order."""
        return str(event)

    def aside(self, event: Event, tick: list[Event]) -> str | None:
        """Why this event of a tick has not set off the behaviour that a modder would expect."""
        return None

    def motion(self, traits: Traits) -> str:
        """Of a piece that an effect has changed without an event."""
        return "done"

    def text(self, action: str | None, tick: int, lines: list["TraceLine"]) -> list[str]:
        """What plain `replay --trace` prints for one tick. `action` is None at the start of the level."""
        heading = [] if tick else [action or "start"]
        return heading + with_margin(f"  {self.tick_name} {tick}" if tick else "", lines)

    def change(self, event: Event) -> str | None:
        """The words for what mods' effects report in every game."""
        match event:
            case VariableChanged(name, before, after):
                return f"{name} goes from {before} to {after}".lower()
            case Teleported(_, origin, position):
                return f"{self.tile(origin)} is teleported to {self.tile(position)}"
            case Changed(_, position, how):
                return f"{self.tile(position)} {how or 'changes'}"
            case Spawned(_, position, name):
                return f"{self.tile(position)} gains {name}"
            case Removed(_, position, name):
                return f"{self.tile(position)} loses {name}"
        return None

    def fired(self, owner: str, trigger: str, tiles: str) -> str:
        """`tiles` is empty for what belongs to no tile."""
        if owner in self.world.catalogue.actions and trigger == Trigger.CLICKED:
            return f"the Action {owner} begins" + f" on {tiles}" * bool(tiles)
        return f"{tiles} fires {owner}.{trigger}" if tiles else f"the mod {owner} fires {trigger}"


class TraceLine(NamedTuple):
    """A line of the trace. One with a `depth` is a step of a behaviour, and `place` is its file and line."""

    text: str
    kind: LineKind
    depth: int = 0
    place: str = ""


def with_margin(label: str, lines: list[TraceLine]) -> list[str]:
    width = max((len(line.place) for line in lines), default=0)
    return [
        f"{'':14}{line.place:{width}}{'  ' * line.depth}{line.text}"
        if line.depth
        else f"{label:11} {line.text}"
        for line in lines
    ]


@dataclass
class TickTrace:
    """What happened in one tick. `events` are sentences, and `behaviours` the records that `--json` gives."""

    events: list[str] = field(default_factory=list)
    behaviours: list[dict[str, Any]] = field(default_factory=list)
    lines: list[TraceLine] = field(default_factory=list)


class Tracer:
    """The reader of one session's events. The session must have been made with this one's `catalogue`."""

    def __init__(self, catalogue: Catalogue, wording: type[TraceWording]) -> None:
        self._explainer, self._wording_type = Explainer(catalogue), wording
        self.catalogue = self._explainer.catalogue
        self._seen: set[Hashable] = set()
        self._sentences: dict[int, str | None] = {}

    def attach(self, world: World) -> None:
        self.wording = self._wording_type(world)

    def read(self, tick: int, events: list[Event], repeats: bool = True) -> TickTrace:
        """Tick 0 is the Action itself. Without `repeats`, a step's result has no line of its own as well."""
        if tick == 0:
            self._seen.clear()
        self._explainer.refusals.clear()
        plain = [each for each in events if not isinstance(each, Explained)]
        self._sentences = {id(each): self.wording.event(each) for each in plain}
        trace = TickTrace([text for text in self._sentences.values() if text])
        records = [each for each in events if isinstance(each, Explained)]
        tiles = self._worth_showing(records)
        told = set() if repeats else {id(each) for record in records for each in _results(record.record)}
        for event in events:
            if isinstance(event, Explained):
                if id(event) in tiles:
                    self._add(trace, event, tiles[id(event)])
            elif (
                (text := self._sentences[id(event)])
                and not isinstance(event, Fired)
                and id(event) not in told
            ):
                trace.lines.append(TraceLine(text, "event"))
                if aside := self.wording.aside(event, plain):
                    trace.lines.append(TraceLine(aside, "nothing"))
        return trace

    def refusal(self) -> TickTrace:
        """What the mods had against the Action that has just been found illegal."""
        trace = TickTrace()
        for each in self._explainer.refusals.values():
            self._add(trace, each, [each.record.tile])
        return trace

    def _worth_showing(self, records: list[Explained]) -> dict[int, list[Position]]:
        """The tiles that each record is to stand for, by its id. Those that are alike share the first."""
        tiles: dict[int, list[Position]] = {}
        firsts: dict[Hashable, int] = {}
        for each in records:
            record = each.record
            idle = not (record.acted or record.value)
            shape = each.owner, each.part, _shape(record, False)
            key: Hashable = id(each)
            if idle and each.part in _POLLED:
                key = shape
            elif each.part in TESTS:
                key = shape, record.tile
            if not (idle and key in self._seen):
                shared = tiles.setdefault(firsts.setdefault(key, id(each)), [])
                shared += [record.tile] * (record.tile not in shared)
        self._seen.update(key for key in firsts if isinstance(key, tuple))
        return tiles

    def _add(self, trace: TickTrace, explained: Explained, tiles: list[Position]) -> None:
        owner, part, record = explained.owner, explained.part, explained.record
        where = self._tiles(tiles)
        if record.value is not None:
            subject = f"the Action {owner}" if part == "if" else f"the mod {owner}"
            title = f"{subject} asks its '{part}'" + f" on {where}" * bool(where)
        elif part not in TESTS and any(step.results or step.reasons for step in _all_steps(record)):
            title = self.wording.fired(owner, part, where)
        else:
            title = f"{where} asks {owner}.{part}" if where else f"the mod {owner} asks {part}"
        steps = self._steps(record)
        in_view = record.notes if len(tiles) == 1 else []
        trace.behaviours.append(
            {
                "owner": owner,
                "trigger": part,
                "tiles": [self.wording.tile(each) for each in tiles if each != NOWHERE],
                "in_view": in_view,
                "steps": steps,
            }
        )
        trace.lines.append(TraceLine(title, "behaviour"))
        trace.lines += [TraceLine(f"with {', '.join(in_view)}", "plain", 1)] * bool(in_view)
        trace.lines += _lines(steps, 1)

    def _tiles(self, tiles: list[Position]) -> str:
        names = [self.wording.tile(each) for each in tiles if each != NOWHERE]
        return ", ".join(names[:_MOST_TILES]) + f" and {len(names) - _MOST_TILES} more" * (
            len(names) > _MOST_TILES
        )

    def _steps(self, outer: TraceStep) -> list[dict[str, Any]]:
        """Steps that differ only in their tiles, and that did nothing, are given once."""
        alike: dict[Hashable, tuple[TraceStep, list[Position]]] = {}
        for step in outer.steps:
            _, tiles = alike.setdefault(id(step) if step.acted else _shape(step, True), (step, []))
            tiles += [step.tile] * (step.tile not in tiles)
        return [
            self._step(step, "" if tiles == [outer.tile] else self._tiles(tiles))
            for step, tiles in alike.values()
        ]

    def _step(self, step: TraceStep, tiles: str) -> dict[str, Any]:
        words, value, notes, inner = step.words, step.value, step.notes, self._steps(step)
        if words == "if" and inner:
            # An `if` and its condition read as one line.
            asked = inner.pop(0)
            words, value, notes = f"if {asked['words']}", asked.get("value"), asked.get("numbers", [])
            inner = asked.get("steps", []) + inner
        elif value is not None and len(inner) == 1 and not inner[0].keys() & {"steps", "on"}:
            notes = [*notes, *inner.pop().get("numbers", ())]
        file, line = step.place or (None, None)
        record = {
            "words": words,
            "file": file and str(file),
            "line": line,
            "on": tiles,
            "value": value,
            "numbers": notes,
            "results": [text for each in step.results if (text := self._result(each))]
            or ["done"] * bool(step.results),
            "reasons": list(dict.fromkeys(step.reasons)),
            "steps": inner,
        }
        return {key: each for key, each in record.items() if each or each is False}

    def _result(self, result: Event | Traits | str) -> str | None:
        if isinstance(result, Sounded):
            return "it is played"
        if isinstance(result, Event):
            return (
                None
                if isinstance(result, Fired)
                else self._sentences.get(id(result)) or self.wording.change(result)
            )
        return result if isinstance(result, str) else self.wording.motion(result)


class TracePrinter:
    """What prints `replay --trace`. The session must have been made with this one's `catalogue`."""

    def __init__(
        self,
        catalogue: Catalogue,
        wording: type[TraceWording],
        written: Callable[[list[Any]], str],
        as_json: bool,
    ) -> None:
        self._written = written
        self._tracer, self._as_json = Tracer(catalogue, wording), as_json
        self.catalogue = self._tracer.catalogue

    def play_through(self, session: Session[Any], actions: Iterable[Any], file: Path | None) -> None:
        self._tracer.attach(session.world)
        try:
            play_through(session, actions, file, self._watch)
        except IllegalAction:
            if (trace := self._tracer.refusal()).lines:
                self._print("refused", 0, trace)
            raise

    def _watch(self, action: Any, tick: int, events: list[Event], _: World) -> None:
        self._print(
            None if action is None else self._written([action]), tick, self._tracer.read(tick, events)
        )

    def _print(self, action: str | None, tick: int, trace: TickTrace) -> None:
        if not self._as_json:
            for line in self._tracer.wording.text(action, tick, trace.lines):
                print(line)
        elif trace.events or trace.behaviours:
            more = {"behaviours": trace.behaviours} if trace.behaviours else {}
            print(json.dumps({"action": action, "tick": tick, "events": trace.events, **more}))


def _all_steps(step: TraceStep) -> Iterator[TraceStep]:
    yield step
    for each in step.steps:
        yield from _all_steps(each)


def _results(record: TraceStep) -> Iterator[object]:
    return (each for step in _all_steps(record) for each in step.results)


def _shape(step: TraceStep, numbers: bool) -> Hashable:
    """Equal for steps that went the same way, on whichever tiles."""
    inner = frozenset(_shape(each, numbers) for each in step.steps)
    return step.origin, step.value, frozenset(step.reasons), tuple(step.notes) * numbers, inner


def _lines(steps: Iterable[dict[str, Any]], depth: int) -> Iterator[TraceLine]:
    for step in steps:
        results, reasons = step.get("results", []), step.get("reasons", [])
        text = f"on {step['on']}, {step['words']}" if "on" in step else step["words"]
        verdict = ["yes" if step["value"] else "no"] if "value" in step else []
        # A word that holds others has done something if they have, though it has no result of its own.
        partly = results or "steps" in step
        verdict += [*results, *(each if partly else f"nothing: {each}" for each in reasons)]
        text += f" -> {'; '.join(verdict)}" * bool(verdict)
        text += f" ({'; '.join(step['numbers'])})" if "numbers" in step else ""
        kind: LineKind = "done" if results else "nothing" if reasons else "plain"
        place = f"{'/'.join(Path(step['file']).parts[-2:])}:{step['line']}" if "file" in step else ""
        yield TraceLine(text, kind, depth, place)
        yield from _lines(step.get("steps", ()), depth + 1)
