"""The words that end a level."""

from typing import Any

from game.mods.compiler import Scope
from game.mods.footprint import (
    Footprint,
    LosesLevel,
    WinsLevel,
)
from game.mods.nodes import (
    AnyInterpreter,
    Assembler,
    EffectNode,
)
from game.mods.source import Node
from game.mods.syntax import (
    NOTHING,
    Sampler,
    Syntax,
    no_argument,
)
from systems.core.behaviours import BehaviourFiring


class WinEffect(EffectNode):
    """The effect `win`."""

    syntax = Syntax("win", "The level is won at once.", ("win",), NOTHING, bare=True)

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> EffectNode:
        no_argument(node)
        return cls()

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return None

    def apply(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> None:
        interpreter.win()

    def footprint(self) -> Footprint:
        return Footprint((WinsLevel(),))

    def instruction(self, code: Assembler, then: int) -> int:
        return code.emit("WIN", then)


class LoseEffect(EffectNode):
    """The effect `lose`."""

    syntax = Syntax("lose", "The level is lost at once. Undo still works.", ("lose",), NOTHING, bare=True)

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> EffectNode:
        no_argument(node)
        return cls()

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return None

    def apply(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> None:
        interpreter.lose()

    def footprint(self) -> Footprint:
        return Footprint((LosesLevel(),))

    def instruction(self, code: Assembler, then: int) -> int:
        return code.emit("LOSE", then)
