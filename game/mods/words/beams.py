"""The words that look along a straight line, as light does."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from game.mods.compiler import Scope
from game.mods.footprint import Footprint, Reads
from game.mods.grammar import NO_DIRECTION, AnyOf, Bearing, NotCondition, together
from game.mods.nodes import (
    AnyInterpreter,
    Assembler,
    Condition,
    EffectNode,
    instructions,
)
from game.mods.source import Node
from game.mods.syntax import CONDITION, EFFECT_LIST, Sampler, Syntax, each_key
from game.mods.words.places import OccupiedCondition, TileHasCondition
from systems.core.behaviours import BehaviourFiring

_FAR_OFF = Footprint(reads=Reads.OCCUPANTS, elsewhere=True)
_GOES = (
    "the first $tile that way that is occupied or solid, as a Wall is, or else where `until` holds. "
    "The beam's direction is the heading there."
)


def _parts(scope: Scope, node: Node, options: list[str]) -> tuple[list[tuple[Node, Node]], dict[str, Node]]:
    """Each direction with what it holds, and the options."""
    if not isinstance(node.value, dict):
        raise node.fault("a beam needs a direction and what is for its end, as in 'beam: {forward: ...}'")
    given = {name: value for key, value in node.entries() if (name := key.among(options))}
    ways = [
        (each, inner) for key, inner in node.entries() if not key.among(options) for each in scope.sides(key)
    ]
    if not ways:
        raise node.fault("a beam needs a direction as one of its keys, as in 'beam: {forward: ...}'")
    return ways, given


def _end(scope: Scope, options: dict[str, Node]) -> Condition:
    if "until" in options:
        return scope.condition(options["until"])
    grounds = tuple(map(TileHasCondition, scope.dialect.open_ground))
    return AnyOf((OccupiedCondition(), NotCondition(AnyOf(grounds)))) if grounds else OccupiedCondition()


def _views(
    bearing: Bearing, interpreter: AnyInterpreter, firing: BehaviourFiring
) -> Iterator[BehaviourFiring]:
    """Each tile that way, to the edge of the board."""
    if (heading := bearing.direction(interpreter, firing)) is not None:
        view = replace(firing, heading=heading)
        while interpreter.world.contains(there := view.here.step(heading)):
            view = interpreter.moved(view, there)
            yield view


class BeamEffect(EffectNode):
    """The effect `beam`, for one direction."""

    gives_heading = True
    syntax = Syntax(
        "beam",
        f"Run effects on {_GOES} Those under `passing` run on each $tile before it.",
        (
            "beam: {forward: {fire: explode}}",
            "beam: {around: [], until: false, passing: {remove: $mover_layer}}",
        ),
        {**each_key(EFFECT_LIST), "properties": {"until": CONDITION}},
    )
    nests = True

    bearing: Bearing
    until: Condition
    passing: tuple[EffectNode, ...]
    effects: tuple[EffectNode, ...]

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> EffectNode:
        ways, options = _parts(scope, node, ["until", "passing"])
        passing = scope.effects(options["passing"]) if "passing" in options else ()
        build = partial(cls, until=_end(scope, options), passing=passing)
        held = {inner.where: inner for _, inner in ways}
        effects = {where: scope.effects(inner) for where, inner in held.items()}
        return together(
            [scope.aimed(way, partial(build, effects=effects[inner.where])) for way, inner in ways]
        )

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        options = sampler.pick([{}, {"until": sampler.condition(), "passing": sampler.effects()}])
        return {sampler.direction(): sampler.effects(), **options}

    def apply(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> str | None:
        for view in _views(self.bearing, interpreter, firing):
            if interpreter.holds(self.until, view):
                interpreter.run(self.effects, view)
                return None
            interpreter.run(self.passing, view)
        return NO_DIRECTION if self.bearing.direction(interpreter, firing) is None else "it leaves the board"

    def footprint(self) -> Footprint:
        return _FAR_OFF

    def instruction(self, code: Assembler, then: int) -> int:
        loop = code.emit("GO_ON", 0, then)
        with code.elsewhere():
            hit, passed = instructions(code, self.effects, then), instructions(code, self.passing, loop)
            code.redirect(loop, self.until.instruction(code, hit, passed))
        return code.emit("GO_AIMING", loop, then, self.bearing.instruction(code))


class BeamCondition(Condition):
    """The condition `beam`, for one direction."""

    gives_heading = True
    syntax = Syntax(
        "beam",
        f"The condition holds on {_GOES} With several directions, any will do.",
        ("beam: {forward: occupied}",),
        each_key(CONDITION),
    )

    bearing: Bearing
    until: Condition
    condition: Condition

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> Condition:
        ways, options = _parts(scope, node, ["until"])
        build = partial(cls, until=_end(scope, options))
        held = {inner.where: inner for _, inner in ways}
        asked = {where: scope.condition(inner) for where, inner in held.items()}
        return AnyOf(
            tuple(scope.looking(way, partial(build, condition=asked[inner.where])) for way, inner in ways)
        )

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return {
            sampler.direction(): sampler.condition(),
            **sampler.pick([{}, {"until": sampler.condition()}]),
        }

    def holds(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> bool:
        ends = (
            view for view in _views(self.bearing, interpreter, firing) if interpreter.holds(self.until, view)
        )
        end = next(ends, None)
        return end is not None and self.condition.holds(interpreter, end)

    def footprint(self) -> Footprint:
        return _FAR_OFF

    def instruction(self, code: Assembler, yes: int, no: int) -> int:
        loop = code.emit("GO_ON", 0, no)
        with code.elsewhere():
            code.redirect(loop, self.until.instruction(code, self.condition.instruction(code, yes, no), loop))
        return code.emit("GO_AIMING", loop, no, self.bearing.instruction(code))
