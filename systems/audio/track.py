"""A loop that plays in the background, and cross-fades to another."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from components.core.soundscape import SILENCE
from systems.audio.voice import Clip, Voice

FADE = 2.0  # seconds
LONGEST_STEP = 0.05  # seconds; after a stall, a fade goes on instead of jumping


@dataclass
class _Fading:
    """A loop that is sounding, and how far it has faded in, from 0 to 1."""

    voice: Voice
    level: float = 0


class LoopTrack:
    """The music or the ambience. `fetch` gives the loop of a name, or None until that is ready."""

    def __init__(self, fetch: Callable[[str], Clip | None]) -> None:
        self.playing: dict[str, _Fading] = {}
        self._fetch = fetch
        self._chosen = SILENCE
        self._left_at: dict[str, float] = {}  # so that short visits do not all hear the same first bars
        self._then = time.monotonic()

    def update(self, name: str, volume: float) -> None:
        """The old loop goes on until the new one is ready. At volume 0 nothing is played or fetched."""
        now = time.monotonic()
        step, self._then = min(now - self._then, LONGEST_STEP) / FADE, now
        if volume <= 0:
            self.stop()
            return
        if name != SILENCE and name not in self.playing and (clip := self._fetch(name)):
            self.playing[name] = _Fading(Voice(clip, 0, loop_from=self._left_at.get(name, 0)))
        if name == SILENCE or name in self.playing:
            self._chosen = name
        for each, loop in list(self.playing.items()):
            loop.level = min(1, loop.level + (step if each == self._chosen else -step))
            if loop.level < 0:
                self._drop(each)
            else:
                # The gains never add up to more than 1, so a cross-fade cannot clip.
                loop.voice.set_volume(volume * loop.level**2 * (3 - 2 * loop.level))

    def stop(self) -> None:
        for name in list(self.playing):
            self._drop(name)

    def _drop(self, name: str) -> None:
        voice = self.playing.pop(name).voice
        self._left_at[name] = voice.position
        voice.stop()
