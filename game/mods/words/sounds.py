"""The words that make a noise."""

import wave
from typing import Any

from components.core.events import Sounded
from components.core.faults import quoted
from game.mods.compiler import Scope
from game.mods.footprint import (
    Footprint,
)
from game.mods.nodes import (
    AnyInterpreter,
    Assembler,
    EffectNode,
)
from game.mods.source import Node
from game.mods.syntax import (
    TEXT,
    Sampler,
    Syntax,
)
from systems.core.behaviours import BehaviourFiring

# The game's own sounds that a behaviour may play.
SOUNDS = ("boost", "bump", "chime", "click", "crumble", "fall", "gate", "paint", "strike", "teleport")
MAX_SOUND_SECONDS = 10


class SoundEffect(EffectNode):
    """The effect `sound`."""

    syntax = Syntax(
        "sound",
        f"Play a WAV file from the mod's folder, or one of: {', '.join(SOUNDS)}.",
        ("sound: chime",),
        {"anyOf": [{"enum": list(SOUNDS)}, TEXT]},
    )

    sound: str

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> EffectNode:
        if "." not in node.text():
            return cls(node.choice("sound", SOUNDS))
        path, name = scope.mod.asset(node, ".wav"), quoted(node.value)
        try:
            with wave.open(str(path)) as sound:
                too_long = sound.getnframes() > MAX_SOUND_SECONDS * sound.getframerate()
        except (wave.Error, EOFError, OSError) as error:
            raise node.fault(f"{name} is not a WAV file of plain PCM; export it as one") from error
        if too_long:
            raise node.fault(f"{name} is longer than the limit of {MAX_SOUND_SECONDS} seconds")
        return cls(str(path))

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return sampler.pick(SOUNDS)

    def apply(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> None:
        interpreter.world.emit(Sounded(self.sound, firing.here))

    def footprint(self) -> Footprint:
        return Footprint()

    def instruction(self, code: Assembler, then: int) -> int:
        return then
