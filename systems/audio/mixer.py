"""Plays the effects, the music and the ambience. With no audio device it does nothing, at no cost."""

import math
import time
import wave
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache, cached_property, partial
from pathlib import Path

import numpy as np
import pyglet.media
from pyglet.media.exceptions import MediaException

from components.core.soundscape import Soundscape
from systems.audio.effects import PLAIN, effect
from systems.audio.mastering import AMBIENCE_LEVEL, MUSIC_LEVEL
from systems.audio.synth import pcm
from systems.audio.track import LoopTrack
from systems.audio.voice import Clip, Voice

VOICES = 12
RETRY_AFTER = 2.0  # seconds of silence after the output has gone
SHORTEST_GAP = 0.045  # the same sound twice within this many seconds is only louder, and would clip
FULL_SCALE = 0.97  # resampling may overshoot a little
LATENCY = 0.1  # seconds by which the output may lag the clock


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
    """The player of all sound: the music, the ambience, and the effects that are sounding.

    `fetch` takes "music" or "ambience" and a name. It gives that loop, or None until it is ready.
    `made_ahead` holds effects by name and cuteness. Any other is synthesised as it first sounds.
    """

    def __init__(self, fetch: Callable[[str, str], Clip | None]) -> None:
        self.music = LoopTrack(partial(fetch, "music"))
        self.ambience = LoopTrack(partial(fetch, "ambience"))
        self.made_ahead: Mapping[tuple[str, bool], Clip] = {}
        self._headroom = FULL_SCALE  # what the loops leave for the effects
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
        clip = self.made_ahead.get((name, cute))
        if clip := clip or (_synthesised(name, cute) if name in PLAIN else _from_file(name)):
            if len(self._voices) >= VOICES:
                self._voices.pop(0).stop()
            with self._silent_on_failure():
                self._voices.append(Voice(clip, volume * self._make_room(clip.peak() * volume), pitch))
            self._voices.sort(key=lambda voice: voice.ends)

    def _make_room(self, peak: float) -> float:
        """Turn the effects down until they cannot clip with one more. Returns the factor, for that one."""
        peak += sum(voice.volume * voice.clip.peak(voice.position - LATENCY) for voice in self._voices)
        if peak <= self._headroom:
            return 1
        for voice in self._voices:
            voice.set_volume(voice.volume * self._headroom / peak)
        return self._headroom / peak

    def update(self, place: Soundscape, music_volume: float, ambience_volume: float) -> None:
        self._headroom = (
            FULL_SCALE - MUSIC_LEVEL.ceiling * music_volume - AMBIENCE_LEVEL.ceiling * ambience_volume
        )
        if time.monotonic() >= self._retry_at:
            self.audible, self._retry_at = True, math.inf
        with self._silent_on_failure():
            self.music.update(place.music, music_volume if self.audible else 0)
            self.ambience.update(place.ambience, ambience_volume if self.audible else 0)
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
        self.music.stop()
        self.ambience.stop()
        while self._voices:
            self._voices.pop().stop()
