"""Plays the tunes one after another, synthesising each on a thread just before it is needed."""

import random
from concurrent.futures import Future, ThreadPoolExecutor

from systems.audio.arranger import perform
from systems.audio.tunes import TUNES
from systems.audio.voice import Clip, Voice


class Music:
    """The background music: the tune that is playing, and the next one."""

    def __init__(self) -> None:
        self.voice: Voice | None = None
        self._next = random.randrange(len(TUNES))
        self._thread = ThreadPoolExecutor(1)
        self._coming: Future[bytes] | None = None

    def update(self, volume: float) -> None:
        """At volume 0 nothing is played and nothing is synthesised."""
        if self.voice and (volume <= 0 or self.voice.over):
            self.voice.stop()
            self.voice = None
        if volume <= 0:
            return
        if self.voice:
            self.voice.set_volume(volume)
        elif self._coming is None:
            self._coming = self._thread.submit(perform, TUNES[self._next % len(TUNES)])
            self._next += 1
        elif self._coming.done():
            self.voice = Voice(Clip(self._coming.result(), channels=2), volume)
            self._coming = None
