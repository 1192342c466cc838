"""The words that move a piece on the board: by a step, a slide or a swap."""

from collections.abc import Callable
from typing import Any, ClassVar

from components.core.geometry import Direction
from game.mods.compiler import Scope
from game.mods.footprint import FiresBehaviours, Footprint, MovesOthers, MovesSubject, Reads, SetsOffRules
from game.mods.grammar import NO_DIRECTION, NO_SUBJECT, Bearing
from game.mods.nodes import AnyInterpreter, Condition, EffectNode, Needs
from game.mods.source import Node
from game.mods.syntax import DIRECTION, OUTSIDE_TESTS, Sampler, Syntax
from systems.core.behaviours import BehaviourFiring
from systems.elarel import mod_motion


class _Shove(EffectNode):
    """The base of the effects that send what moves in a direction."""

    act: ClassVar[Callable[[Any, int, Direction], bool]]
    bearing: Bearing

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> EffectNode:
        return scope.aimed(node, cls)

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return sampler.direction()

    def apply(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> str | None:
        if firing.subject is None or not mod_motion.can_move(interpreter.world, firing.subject):
            return NO_SUBJECT
        if (heading := self.bearing.direction(interpreter, firing)) is None:
            return NO_DIRECTION
        return None if type(self).act(interpreter.world, firing.subject, heading) else "the way is not free"

    def footprint(self) -> Footprint:
        return Footprint((MovesSubject(), FiresBehaviours(), SetsOffRules()), Reads.OCCUPANTS)


class MapStepEffect(_Shove):
    """The effect `step`."""

    syntax = Syntax(
        "step",
        "Take what moves, or stands here, to the next cell, as a belt would: it pushes nothing. The triggers "
        "that this sets off fire when this piece has finished. A ring of steps ends after three laps.",
        ("step: onward",),
        DIRECTION,
    )
    act = mod_motion.step_piece


class MapSlideEffect(_Shove):
    """The effect `slide`."""

    syntax = Syntax(
        "slide",
        "Send it on until it is blocked. Only the cell where it stops fires `when_entered`.",
        ("slide: onward",),
        DIRECTION,
    )
    act = mod_motion.slide_piece


class MapSwapEffect(_Shove):
    """The effect `swap`."""

    syntax = Syntax(
        "swap",
        "It changes places with what stands in the next cell that way. If that cell is free, it just goes "
        "there. Arriving fires nothing.",
        ("swap: onward",),
        DIRECTION,
    )
    act = mod_motion.swap_piece

    def footprint(self) -> Footprint:
        return Footprint((MovesSubject(), MovesOthers(), SetsOffRules()), Reads.OCCUPANTS)


class MapCanStepCondition(Condition):
    """The condition `can_step`."""

    needs = Needs.SUBJECT
    syntax = Syntax(
        "can_step",
        "The next cell that way is free, and its ground admits what moves, or stands here.",
        ("can_step: onward",),
        DIRECTION,
        triggers=OUTSIDE_TESTS,
        otherwise="'beside' and 'occupied'",
    )

    bearing: Bearing

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> Condition:
        return scope.looking(node, cls)

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return sampler.direction()

    def holds(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> bool:
        heading = self.bearing.direction(interpreter, firing)
        if heading is None or firing.subject is None:
            return False
        return mod_motion.can_step(interpreter.world, firing.subject, heading)

    def footprint(self) -> Footprint:
        return Footprint(reads=Reads.OCCUPANTS)
