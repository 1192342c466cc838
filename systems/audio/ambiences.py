"""The ambience of every place, as layers of noise and of single sounds, and how one becomes a loop."""

import zlib
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from systems.audio import calls
from systems.audio.mastering import AMBIENCE_LEVEL, add_round, echo_round, mastered
from systems.audio.synth import RATE, Wave, hertz


class NoiseBed(NamedTuple):
    """Noise that is `width` octaves round `centre` hertz. It swells `swells` times a loop, by `depth`."""

    centre: float
    width: float
    level: float
    swells: int = 3
    depth: float = 0.3

    def add_to(self, loop: Wave, chance: Generator) -> None:
        # Made of whole cycles of the loop's length, it has no ends to join.
        count = loop.shape[1]
        octaves = np.log2(np.maximum(1, np.fft.rfftfreq(count, 1 / RATE)) / self.centre).astype(np.float32)
        spectrum = chance.standard_normal(2 * len(octaves), np.float32).view(np.complex64)
        noise = np.fft.irfft(spectrum * np.exp(-2 * (octaves / self.width) ** 2 - octaves / 3), count)
        noise *= self.level / noise.std()
        turn = np.linspace(0, 2 * np.pi, count, endpoint=False, dtype=np.float32)
        phase = self.swells * turn + 1.3 * np.sin(2 * turn + chance.uniform(0, 6))
        for side, channel in enumerate(loop):
            channel += np.roll(noise, side * count // 3) * (1 + self.depth * np.sin(phase + 0.5 * side))


class Scatter(NamedTuple):
    """A sound that comes `times` a loop: from anywhere at any time, or else `steady` as a clock."""

    sound: Callable[[Generator], Wave]
    times: int
    level: float
    steady: bool = False

    def add_to(self, loop: Wave, chance: Generator) -> None:
        for index in range(self.times):
            wave = self.sound(chance)
            late, near, pan = chance.uniform((0, 0.4, -0.7), (0.9, 1, 0.7))
            if self.steady:
                late, near, pan = 0.5, 1 - 0.3 * (index % 2), 0.3
            start = round((index + late) / self.times * loop.shape[1])
            for channel, side in zip(loop, (1 - pan, 1 + pan), strict=True):
                add_round(channel, start, wave * np.float32(self.level * near * side / abs(wave).max()))


class AmbienceRecipe(NamedTuple):
    """An ambience: its length in seconds, how long its echo lasts, and its layers."""

    seconds: int
    room: float
    layers: tuple[NoiseBed | Scatter, ...]


def _place(seconds: int, room: float, *layers: NoiseBed | Scatter) -> AmbienceRecipe:
    return AmbienceRecipe(seconds, room, layers)


def _hum(note: int) -> NoiseBed:
    """It has a pitch, so give it the tonic of the place's tune."""
    return NoiseBed(hertz(note), 0.15, 0.8, 8, 0.15)


_LEAVES = NoiseBed(2600, 1.4, 0.35, 4, 0.6)
_BREEZE = NoiseBed(380, 1.5, 0.8, 3, 0.5)
_WIND = NoiseBed(480, 1.2, 1, 5, 0.65)
_WHISTLE = NoiseBed(1050, 0.2, 0.3, 4, 0.9)
_SURF, _FOAM = NoiseBed(330, 2, 1, 5, 0.7), NoiseBed(2400, 1.6, 0.35, 5, 0.85)
_BROOK = NoiseBed(1300, 1.7, 0.7, 23, 0.15)
_RAIN = NoiseBed(3600, 1.7, 0.6, 3, 0.15)
_RUMBLE = NoiseBed(85, 1.2, 1.6, 4, 0.35)
_CAVE = NoiseBed(170, 1.4, 1, 3, 0.3)
_AIR = NoiseBed(750, 2, 0.4, 2, 0.25)

AMBIENCES = {
    "menu": _place(
        39, 1, NoiseBed(420, 2, 1, 7, 0.45), Scatter(calls.drip, 22, 1.5), Scatter(calls.gull, 2, 1.2)
    ),
    "quantum": _place(
        35, 3, NoiseBed(156, 0.3, 1), NoiseBed(900, 0.6, 0.25, 2, 0.8), Scatter(calls.tinkle, 5, 1)
    ),
    "meadow": _place(44, 0.8, _BREEZE, _LEAVES, Scatter(calls.songbird, 15, 3.6)),
    "glacier": _place(36, 2.5, _WIND, Scatter(calls.ice, 4, 2.5), Scatter(calls.creak, 2, 3)),
    "ember": _place(33, 1, _RUMBLE, Scatter(calls.bubble, 45, 4), Scatter(calls.crackle, 90, 3)),
    "temple": _place(40, 2, _BREEZE, _LEAVES, Scatter(calls.tinkle, 6, 1.8), Scatter(calls.cricket, 4, 0.7)),
    "neon": _place(32, 1.2, _hum(42), NoiseBed(600, 1.8, 0.55, 4, 0.8), Scatter(calls.crackle, 14, 2)),
    "warehouse": _place(36, 1.8, _CAVE, _AIR, Scatter(calls.creak, 5, 4), Scatter(calls.clank, 3, 3)),
    "laboratory": _place(30, 0.7, _hum(50), _AIR, Scatter(calls.blip, 7, 1.2)),
    "quest-orchard": _place(42, 1, _BREEZE, Scatter(calls.cricket, 26, 1.4), Scatter(calls.owl, 1, 2)),
    "quest-river": _place(
        45,
        0.8,
        _BROOK,
        Scatter(calls.drip, 190, 1.6),
        Scatter(calls.songbird, 6, 2.8),
        Scatter(calls.frog, 5, 3),
    ),
    "quest-sea": _place(40, 1, _SURF, _FOAM, Scatter(calls.gull, 4, 2.8), Scatter(calls.creak, 4, 3)),
    "quest-desert": _place(35, 1, _BREEZE, NoiseBed(5000, 1, 0.2, 3, 0.9), Scatter(calls.cricket, 7, 0.8)),
    "quest-peaks": _place(42, 3, _WIND, _WHISTLE, Scatter(calls.pebbles, 2, 2.5)),
    "quest-court": _place(40, 2.8, _CAVE, _WHISTLE._replace(level=0.15), Scatter(calls.tick, 5, 5)),
    "quest-observatory": _place(
        32, 1.4, _CAVE, Scatter(calls.tick, 32, 4.5, steady=True), Scatter(calls.owl, 1, 1.5)
    ),
    "quest-lake": _place(42, 2, _BREEZE, Scatter(calls.ice, 6, 2), Scatter(calls.tinkle, 10, 1.6)),
    "quest-mine": _place(40, 2.5, _RUMBLE, Scatter(calls.clank, 7, 4), Scatter(calls.pebbles, 4, 3.5)),
    "quest-moor": _place(
        44, 0.8, _RAIN, _BREEZE, Scatter(calls.crackle, 260, 2.5), Scatter(calls.thunder, 2, 7)
    ),
    "quest-mirrors": _place(36, 3.2, _AIR, NoiseBed(5200, 0.4, 0.08, 6, 0.8), Scatter(calls.tinkle, 14, 1.3)),
    "quest-sky": _place(35, 2, NoiseBed(900, 1.8, 1, 3, 0.6), Scatter(calls.songbird, 3, 1.2)),
    "elarel": _place(39, 2, _BREEZE, _CAVE, Scatter(calls.creak, 4, 4), Scatter(calls.clank, 4, 2.5)),
    "elarel-topsoil": _place(40, 0.8, _CAVE, Scatter(calls.songbird, 8, 1.4), Scatter(calls.pebbles, 5, 3)),
    "elarel-slate": _place(40, 2.2, _CAVE, Scatter(calls.drip, 13, 3.5), Scatter(calls.creak, 4, 4)),
    "elarel-ice": _place(35, 3, _CAVE, _WHISTLE._replace(centre=1109), Scatter(calls.ice, 6, 2.5)),
    "elarel-works": _place(
        32, 1.3, _hum(51), _AIR, Scatter(calls.clank, 16, 4), Scatter(calls.steam, 4, 2.5)
    ),
    "elarel-lake": _place(42, 3, _CAVE, NoiseBed(700, 1.4, 0.4, 11, 0.6), Scatter(calls.drip, 46, 3.5)),
    "elarel-magma": _place(
        30,
        2,
        _RUMBLE,
        Scatter(calls.bubble, 60, 4.5),
        Scatter(calls.steam, 4, 2),
        Scatter(calls.thunder, 2, 6),
    ),
    "elarel-crystal": _place(33, 3.2, NoiseBed(220, 0.3, 1), Scatter(calls.tinkle, 16, 2)),
    "elarel-ruins": _place(44, 2.8, NoiseBed(300, 0.7, 1, 4, 0.6), _AIR, Scatter(calls.pebbles, 7, 4)),
}


def ambience_loop(name: str) -> bytes:
    """Interleaved 16-bit stereo, whose end runs into its start."""
    recipe, chance = AMBIENCES[name], np.random.default_rng(zlib.crc32(name.encode()))
    loop = np.zeros((2, recipe.seconds * RATE), np.float32)
    for layer in recipe.layers:
        layer.add_to(loop, chance)
    echo_round(loop, recipe.room, 0.2 + recipe.room / 6)
    return mastered(loop, AMBIENCE_LEVEL)
