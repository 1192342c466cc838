"""Plays the scores one after another, synthesising each on a thread just before it is needed."""

import random
import time
from concurrent.futures import Future, ThreadPoolExecutor

import pyglet.media
from pyglet.media.codecs.base import AudioFormat, StaticMemorySource

from systems.audio.arranger import perform
from systems.audio.scores import SCORES
from systems.audio.synth import RATE


class Music:
    def __init__(self) -> None:
        self._next = random.randrange(len(SCORES))
        self._thread = ThreadPoolExecutor(1)
        self._coming: Future[bytes] | None = None
        self._player: pyglet.media.Player | None = None
        self._ends = 0.0

    def update(self, volume: float) -> None:
        """At volume 0 nothing is played and nothing is synthesised."""
        if self._player and (volume <= 0 or time.monotonic() > self._ends):
            self.stop()
        if self._player:
            if self._player.volume != volume:
                self._player.volume = volume
        elif volume > 0 and self._coming is None:
            self._coming = self._thread.submit(perform, SCORES[self._next % len(SCORES)])
            self._next += 1
        elif volume > 0 and self._coming and self._coming.done():
            coming, self._coming = self._coming, None
            source = StaticMemorySource(coming.result(), AudioFormat(2, 16, RATE))
            self._player = pyglet.media.Player()
            self._player.queue(source)
            self._player.volume = volume
            self._player.play()
            self._ends = time.monotonic() + source.duration + 1

    def stop(self) -> None:
        if self._player:
            self._player.delete()
            self._player = None
