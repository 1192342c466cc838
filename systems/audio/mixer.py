"""Plays the effects. With no audio device it does nothing, at no cost."""

import time
from functools import cached_property

import pyglet.media
from pyglet.media.codecs.base import AudioFormat, StaticMemorySource

from systems.audio.effects import effect
from systems.audio.synth import RATE, pcm

VOICES = 12
SHORTEST_GAP = 0.045  # the same sound twice within this many seconds is only louder, and would clip


class Mixer:
    def __init__(self) -> None:
        self._samples: dict[tuple[str, bool], bytes] = {}
        self._started: dict[str, float] = {}
        self._voices: list[tuple[float, pyglet.media.Player]] = []  # with the time at which each ends

    @cached_property
    def audible(self) -> bool:
        driver = pyglet.media.get_audio_driver()
        return driver is not None and "silent" not in type(driver).__module__

    def play(self, name: str, volume: float, cute: bool, pitch: float = 1) -> None:
        now = time.monotonic()
        if volume <= 0 or now - self._started.get(name, -1) < SHORTEST_GAP or not self.audible:
            return
        self._started[name] = now
        if (name, cute) not in self._samples:
            self._samples[name, cute] = pcm(effect(name, cute))
        source = StaticMemorySource(self._samples[name, cute], AudioFormat(1, 16, RATE))
        if len(self._voices) >= VOICES:
            self._voices.pop(0)[1].delete()
        player = pyglet.media.Player()
        player.queue(source)
        player.volume, player.pitch = volume, pitch
        player.play()
        self._voices.append((now + source.duration / pitch + 0.5, player))
        self._voices.sort(key=lambda voice: voice[0])

    def update(self) -> None:
        while self._voices and self._voices[0][0] < time.monotonic():
            self._voices.pop(0)[1].delete()

    def close(self) -> None:
        while self._voices:
            self._voices.pop()[1].delete()
