"""The words that bar the subject's way or send it elsewhere."""

from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from components.core.behaviour import TESTS
from components.core.geometry import Position
from game.mods.compiler import Scope
from game.mods.footprint import (
    BlocksWay,
    Footprint,
    MovesSubject,
    Reads,
)
from game.mods.grammar import BEARINGS, NO_DIRECTION, NO_SUBJECT, Bearing, Constant
from game.mods.nodes import (
    AnyInterpreter,
    Assembler,
    EffectNode,
    Value,
)
from game.mods.source import Node
from game.mods.syntax import (
    DIRECTION,
    NOTHING,
    VALUE,
    Sampler,
    Syntax,
    keys,
    no_argument,
)
from systems.core.behaviours import BehaviourFiring

_Distance = Annotated[int, Field(ge=1, le=24)]
_BEYOND_ANY_BOARD = 1000


class BlockEffect(EffectNode):
    """The effect `block`."""

    syntax = Syntax(
        "block",
        "Make the way impassable. Only under `when_entering` and `when_leaving`.",
        ("block",),
        NOTHING,
        bare=True,
        triggers=TESTS,
        otherwise="stop",
    )

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> EffectNode:
        no_argument(node)
        return cls()

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return None

    def apply(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> None:
        raise TypeError("a test is asked with `blocks`")

    def blocks(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> bool:
        return True

    def footprint(self) -> Footprint:
        return Footprint((BlocksWay(),))

    def instruction(self, code: Assembler, then: int) -> int:
        return code.emit("BLOCK", then)


class TeleportEffect(EffectNode):
    """The effect `teleport`: `distance` tiles from here or, with no bearing, along here's link."""

    syntax = Syntax(
        "teleport",
        "Send it to the next tile with this link, in reading order and round again, or some tiles from here. "
        "It keeps its motion. Nothing happens if that tile is taken or Empty, and arriving fires nothing.",
        ("teleport: linked", "teleport: {towards: onward, distance: 2}"),
        {"anyOf": [{"enum": ["linked", None]}, keys(towards=DIRECTION, distance=VALUE)]},
        bare=True,
        mistaken={"move": "did you mean 'teleport'?"},
    )

    bearing: Bearing | None = None
    distance: Value = Constant(1)

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> EffectNode:
        if not isinstance(node.value, dict):
            if node.value is not None and not node.among(["linked"]):
                if side := node.among(BEARINGS):
                    raise node.fault(f"say how far, as in 'teleport: {{towards: {side}, distance: 2}}'")
                if name := node.among(scope.names):
                    raise node.fault(
                        f"'teleport' cannot look for {name}. Give both tiles one link, and write 'teleport: "
                        f"linked'; or 'remove' what moves, and write 'each: {{{name}: {{spawn: ...}}}}'"
                    )
                node.choice("destination", ["linked"])
            return cls()
        parts = node.keyed(("towards", "distance"), required=["towards"])
        distance = scope.value(parts["distance"]) if "distance" in parts else Constant(1)
        if isinstance(distance, Constant):
            replace(parts.get("distance", node), value=distance.amount).read(_Distance)
        return scope.aimed(parts["towards"], lambda bearing: cls(bearing, distance))

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return sampler.pick(
            [
                "linked",
                {"towards": sampler.direction(), "distance": sampler.pick([1, 2, sampler.number_field()])},
            ]
        )

    def apply(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> str | None:
        there = self._destination(interpreter, firing)
        if firing.subject is None:
            return NO_SUBJECT
        if there is None:
            return NO_DIRECTION if self.bearing else "no other tile has this link"
        before = interpreter.world.where.get(firing.subject)
        interpreter.teleport(firing.subject, there)
        return "that tile cannot take it" if interpreter.world.where.get(firing.subject) == before else None

    def _destination(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> Position | None:
        here = firing.here
        if self.bearing is not None:
            direction = self.bearing.direction(interpreter, firing)
            # Any greater distance is as far off the board, and any smaller stays here.
            distance = min(max(self.distance.number(interpreter, firing), 0), _BEYOND_ANY_BOARD)
            return None if direction is None else here.step(direction, distance)
        others = interpreter.linked(here)
        return next((at for at in others if (at.y, at.x) > (here.y, here.x)), others[0] if others else None)

    def footprint(self) -> Footprint:
        return Footprint(
            (MovesSubject(),), Reads.OCCUPANTS | (Reads.NOTHING if self.bearing else Reads.LINKS)
        )

    def instruction(self, code: Assembler, then: int) -> int:
        if self.bearing is None:
            return code.emit("TELEPORT_LINKED", then)
        return code.emit(
            "TELEPORT", then, a=self.bearing.instruction(code), b=self.distance.instruction(code)
        )
