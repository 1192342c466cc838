"""The instruments that only the music uses. Each takes a MIDI note and a length in seconds."""

from collections.abc import Sequence

import numpy as np

from systems.audio.synth import RATE, Wave, clock, glide, hertz, hiss, partials, shaped, steel


def _held(note: float, seconds: float, overtones: Sequence[float], attack: float, vibrato: float) -> Wave:
    """A blown or bowed note, which eases off a little while its vibrato grows."""
    time = clock(seconds)
    phase = 2 * np.pi * hertz(note) * time + vibrato * np.minimum(1, time) * np.sin(2 * np.pi * 5.2 * time)
    wave = np.zeros_like(time)
    for multiple, loudness in enumerate(overtones, 1):
        if loudness and hertz(note) * multiple < RATE / 2:
            wave += loudness * np.sin(multiple * phase)
    return shaped(wave * np.exp(-0.45 * time), attack, min(0.3, seconds / 2))


def clarinet(note: float, seconds: float) -> Wave:
    return _held(note, seconds, (1, 0.04, 0.38, 0.05, 0.14, 0, 0.04), 0.04, 0.1)


def oboe(note: float, seconds: float) -> Wave:
    return _held(note, seconds, (0.8, 0.6, 0.45, 0.16, 0.08, 0.03), 0.04, 0.35)


def horn(note: float, seconds: float) -> Wave:
    return _held(note, seconds, (1, 0.5, 0.2, 0.08, 0.03), 0.08, 0.08)


def fiddle(note: float, seconds: float) -> Wave:
    return _held(note, seconds, (1, 0.42, 0.24, 0.18, 0.1, 0.06, 0.03), 0.11, 0.55)


def accordion(note: float, seconds: float) -> Wave:
    """Two reeds, a little out of tune with each other."""
    reed = (1, 0.35, 0.3, 0.12, 0.1, 0.04)
    return _held(note - 0.04, seconds, reed, 0.04, 0) + 0.5 * _held(note + 0.07, seconds, reed, 0.05, 0)


def organ(note: float, seconds: float) -> Wave:
    return _held(note, seconds, (1, 0.5, 0.12, 0.25, 0, 0.05, 0, 0.05), 0.05, 0)


def glass(note: float, seconds: float) -> Wave:
    return _held(note, seconds, (1, 0.05, 0, 0.06), 0.14, 0.12)


def lute(note: float, seconds: float) -> Wave:
    return partials(note, seconds, [(n, abs(np.sin(n * 0.6)) / n**1.2, 2.5 + 1.3 * n) for n in range(1, 9)])


def harpsichord(note: float, seconds: float) -> Wave:
    return partials(
        note, seconds, [(n, 0.5 / n ** (0.9 if n % 2 else 1.2), 2.4 + n / 2) for n in range(1, 10)]
    )


def celesta(note: float, seconds: float) -> Wave:
    return partials(note + 12, seconds, [(1, 0.8, 2.6), (2, 0.06, 5), (4, 0.08, 12)])


def kalimba(note: float, seconds: float) -> Wave:
    return partials(note, seconds, [(1, 0.9, 3.8), (2, 0.06, 9), (5.9, 0.12, 30)])


def pulse(note: float, seconds: float) -> Wave:
    """A synthesiser's square wave, under a filter that closes."""
    return partials(note, seconds, [(n, 0.6 / n, 1.5 + 1.1 * n) for n in (1, 3, 5, 7, 9)])


def shaker(note: float, seconds: float) -> Wave:
    return hiss(0.09, 7000, decay=40, attack=0.008)


def drum(note: float, seconds: float) -> Wave:
    return glide((note - 12, note - 23, note - 24, note - 24), 0.3, decay=13)


def woodblock(note: float, seconds: float) -> Wave:
    return partials(note + 19, 0.08, [(1, 0.8, 60), (2.4, 0.3, 110)])


def anvil(note: float, seconds: float) -> Wave:
    return steel(note + 24, 0.2)
