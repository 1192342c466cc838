"""The single sounds of the ambiences, such as a bird or a drip. Each comes out differently every time."""

import numpy as np
from numpy.random import Generator

from systems.audio.synth import Wave, bell, glide, hiss, mix, partials, steel


def songbird(chance: Generator) -> Wave:
    note, gap, bend = chance.uniform(98, 105), chance.uniform(0.09, 0.17), chance.uniform(-5, 5)
    notes = note + np.cumsum(chance.uniform(-2, 2, chance.integers(3, 8)))
    chirps = (glide((each - bend, each + 1, each + bend), gap * 0.7) for each in notes)
    return mix(*((index * gap, chance.uniform(0.5, 1), chirp) for index, chirp in enumerate(chirps)))


def cricket(chance: Generator) -> Wave:
    chirp = glide((chance.choice((107.5, 109)),) * 2, 0.022)
    return mix(*((burst * 0.36 + n * 0.033, 1, chirp) for burst in range(5) for n in range(3)))


def owl(chance: Generator) -> Wave:
    note = chance.uniform(66, 68)
    hoot = glide((note - 2, note, note, note - 1), 0.4, decay=1)
    return mix((0, 0.8, hoot), (0.8, 0.5, hoot), (1.15, 1, hoot))


def gull(chance: Generator) -> Wave:
    note = chance.uniform(84, 88)
    cry = glide((note - 4, note + 2, note, note - 5), 0.32, decay=3, voice=1)
    return mix(*((n * 0.42, 0.75**n, cry) for n in range(chance.integers(2, 5))))


def frog(chance: Generator) -> Wave:
    click = partials(chance.uniform(70, 76), 0.02, [(1, 0.7, 120), (2.3, 0.4, 160)])
    return mix(*((croak * 0.3 + n * 0.021, 1, click) for croak in range(2) for n in range(7)))


def drip(chance: Generator) -> Wave:
    note = chance.uniform(78, 92)
    return glide((note, note + 4, note + 10), 0.07, decay=45)


def bubble(chance: Generator) -> Wave:
    note = chance.uniform(42, 56)
    return glide((note, note + 3, note + 11), chance.uniform(0.1, 0.2), decay=14)


def crackle(chance: Generator) -> Wave:
    return hiss(0.02, chance.uniform(1500, 5000), decay=200, attack=0.0005)


def pebbles(chance: Generator) -> Wave:
    starts = np.cumsum(chance.uniform(0.04, 0.16, 6))
    return mix(
        *((at, 0.8**n, hiss(0.04, chance.uniform(700, 2000), decay=80)) for n, at in enumerate(starts))
    )


def creak(chance: Generator) -> Wave:
    slip = partials(chance.uniform(58, 66), 0.03, [(1, 0.6, 110), (2.7, 0.4, 150)])
    starts = np.cumsum(np.linspace(0.04, chance.uniform(0.012, 0.025), 22))
    return mix(*((at, float(np.sin(np.pi * (n + 1) / 23)), slip) for n, at in enumerate(starts)))


def ice(chance: Generator) -> Wave:
    """The falling note of a sheet of ice under strain."""
    note = chance.uniform(84, 94)
    return glide((note, note - 16, note - 24, note - 28), 0.5, decay=7)


def tinkle(chance: Generator) -> Wave:
    """Too short to have a key, so that it goes with any music."""
    return mix(
        *((n * chance.uniform(0.07, 0.12), 0.7**n, bell(chance.uniform(100, 108), 0.2)) for n in range(3))
    )


def tick(chance: Generator) -> Wave:
    return partials(chance.uniform(86, 87), 0.04, [(1, 0.6, 140), (1.7, 0.4, 200), (0.4, 0.4, 90)])


def clank(chance: Generator) -> Wave:
    note = chance.uniform(68, 80)
    return mix((0, 1, steel(note)), (0.45, 0.7, steel(note)))


def steam(chance: Generator) -> Wave:
    return hiss(1.2, chance.uniform(2500, 4000), decay=2, attack=0.15)


def thunder(chance: Generator) -> Wave:
    return hiss(4, chance.uniform(70, 110), decay=0.6, attack=0.6)


def blip(chance: Generator) -> Wave:
    return mix(*((n * 0.08, 1, glide((chance.uniform(88, 98),) * 2, 0.04, decay=30)) for n in range(3)))
