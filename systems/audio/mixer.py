"""Plays the effects and the music. With no audio device it does nothing, at no cost."""

import math
import time
import wave
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, cached_property
from pathlib import Path

import numpy as np
import pyglet.media
from pyglet.media.exceptions import MediaException

from systems.audio.effects import PLAIN, effect
from systems.audio.music import Music
from systems.audio.synth import pcm
from systems.audio.voice import Clip, Voice

VOICES = 12
RETRY_AFTER = 2.0  # seconds of silence after the output has gone
SHORTEST_GAP = 0.045  # the same sound twice within this many seconds is only louder, and would clip


@cache
def _synthesised(name: str, cute: bool) -> Clip:
    return Clip(pcm(effect(name, cute)))


def _from_file(path: str) -> Clip | None:
    """As 16-bit mono, which every driver takes. None if the file has gone since its mod was checked."""
    try:
        with wave.open(path) as file:
            width, rate = file.getsampwidth(), file.getframerate()
            frames = np.frombuffer(file.readframes(file.getnframes()), np.uint8)
            frames = frames.reshape(-1, file.getnchannels(), width)
    except (OSError, EOFError, ValueError, wave.Error):
        return None
    samples = (frames - 128.0) * 256 if width == 1 else frames[..., -2:].copy().view("<i2")
    return Clip(samples.mean(axis=1).astype("<i2").tobytes(), rate=rate) if rate and len(frames) else None


class Mixer:
    """The player of all sound: the music, and the effects that are sounding."""

    def __init__(self) -> None:
        self.music = Music()
        self._started: dict[str, float] = {}
        self._retry_at = math.inf
        self._voices: list[Voice] = []  # the soonest to end first

    @cached_property
    def audible(self) -> bool:
        driver = pyglet.media.get_audio_driver()
        return driver is not None and "silent" not in type(driver).__module__

    def play(self, name: str, volume: float, cute: bool, pitch: float = 1) -> None:
        """`name` is one of the effects, or the absolute path of a mod's WAV file."""
        # Checked even in silence, or a wrong name would fail only on machines with sound.
        if name not in PLAIN and not Path(name).is_absolute():
            raise KeyError(name)
        now = time.monotonic()
        if volume <= 0 or now - self._started.get(name, -1) < SHORTEST_GAP or not self.audible:
            return
        self._started[name] = now
        if clip := _synthesised(name, cute) if name in PLAIN else _from_file(name):
            if len(self._voices) >= VOICES:
                self._voices.pop(0).stop()
            with self._silent_on_failure():
                self._voices.append(Voice(clip, volume, pitch))
            self._voices.sort(key=lambda voice: voice.ends)

    def update(self, music_volume: float) -> None:
        if time.monotonic() >= self._retry_at:
            self.audible, self._retry_at = True, math.inf
        with self._silent_on_failure():
            self.music.update(music_volume if self.audible else 0)
            while self._voices and self._voices[0].over:
                self._voices.pop(0).stop()

    @contextmanager
    def _silent_on_failure(self) -> Iterator[None]:
        """Losing the audio device must not stop the game, and sound comes back with the device."""
        try:
            yield
        except MediaException:
            self.audible, self._retry_at = False, time.monotonic() + RETRY_AFTER
            self.close()

    def close(self) -> None:
        self.music.update(0)
        while self._voices:
            self._voices.pop().stop()
