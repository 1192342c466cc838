"""The words that bar the subject's way or send it elsewhere."""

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
from game.mods.grammar import Bearing
from game.mods.nodes import (
    AnyInterpreter,
    Assembler,
    EffectNode,
)
from game.mods.source import Node
from game.mods.syntax import (
    DIRECTION,
    NOTHING,
    Sampler,
    Syntax,
    keys,
    no_argument,
)
from systems.core.behaviours import Firing

_Distance = Annotated[int, Field(ge=1, le=24)]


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

    def apply(self, interpreter: AnyInterpreter, firing: Firing) -> None:
        raise TypeError("a test is asked with `blocks`")

    def blocks(self, interpreter: AnyInterpreter, firing: Firing) -> bool:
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
        {"anyOf": [{"enum": ["linked", None]}, keys(towards=DIRECTION, distance={"type": "integer"})]},
        bare=True,
        mistaken={"move": "did you mean 'teleport'?"},
    )

    bearing: Bearing | None = None
    distance: int = 1

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> EffectNode:
        if not isinstance(node.value, dict):
            if node.value is not None:
                node.choice("destination", ["linked"])
            return cls()
        parts = node.keyed(("towards", "distance"), required=["towards"])
        distance = parts["distance"].read(_Distance) if "distance" in parts else 1
        return scope.aimed(parts["towards"], lambda bearing: cls(bearing, distance))

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return sampler.pick(["linked", {"towards": sampler.direction(), "distance": sampler.pick([1, 2])}])

    def apply(self, interpreter: AnyInterpreter, firing: Firing) -> None:
        there = self._destination(interpreter, firing)
        if there is not None and firing.subject is not None:
            interpreter.teleport(firing.subject, there)

    def _destination(self, interpreter: AnyInterpreter, firing: Firing) -> Position | None:
        here = firing.here
        if self.bearing is not None:
            direction = self.bearing.direction(interpreter, firing)
            return None if direction is None else here.step(direction, self.distance)
        others = interpreter.linked(here)
        return next((at for at in others if (at.y, at.x) > (here.y, here.x)), others[0] if others else None)

    def footprint(self) -> Footprint:
        return Footprint(
            (MovesSubject(),), Reads.OCCUPANTS | (Reads.NOTHING if self.bearing else Reads.LINKS)
        )

    def instruction(self, code: Assembler, then: int) -> int:
        if self.bearing is None:
            return code.emit("TELEPORT_LINKED", then)
        return code.emit("TELEPORT", then, a=self.bearing.instruction(code), b=self.distance)
