"""One sound, playing."""

import math
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from mmap import mmap
from typing import Any, NamedTuple

import numpy as np
import pyglet.media
from pyglet.media.codecs.base import AudioData, AudioFormat, Source, StaticSource
from pyglet.media.exceptions import MediaException

from systems.audio.synth import RATE


@contextmanager
def _driver() -> Iterator[None]:
    """With no output left, pyglet's Windows driver sets its parts to None and goes on using them."""
    try:
        yield
    except (AttributeError, OSError) as error:
        raise MediaException("the sound output has gone") from error


XAUDIO2 = "pyglet.media.drivers.xaudio2.adaptation"


def _forget_buffer(output: Any, _: int) -> None:
    output._audio_data_in_use.popleft()


def _unlock_callback() -> None:
    """pyglet's XAudio2 callback waits for a lock whose holder may be waiting for XAudio2, and the game hangs.

    The lock guards only the event for a sound's end, which a Voice has no use for.
    """
    if adaptation := sys.modules.get(XAUDIO2):
        adaptation.XAudio2AudioPlayer.on_buffer_end = _forget_buffer


class Clip(NamedTuple):
    """A sound, as samples."""

    samples: bytes | mmap  # 16-bit
    channels: int = 1
    rate: int = RATE

    @property
    def seconds(self) -> float:
        return len(self.samples) / (2 * self.channels * self.rate)

    def peak(self, after: float = 0) -> float:
        """The highest sample from that many seconds in, as a share of full scale."""
        rest = np.frombuffer(self.samples, "<i2")[max(0, round(after * self.rate)) * self.channels :]
        return max(int(rest.max(initial=0)), -int(rest.min(initial=0))) / 32768


class _InMemory(StaticSource):
    """A pyglet source that reads a Clip."""

    def __init__(self, clip: Clip) -> None:
        self.audio_format = AudioFormat(clip.channels, 16, clip.rate)
        self._data = clip.samples
        self._duration = clip.seconds


class _Endless(Source):
    """A pyglet source that goes round and round a Clip. The player's own looping leaves a gap."""

    def __init__(self, clip: Clip, start: float) -> None:
        self.audio_format = AudioFormat(clip.channels, 16, clip.rate)
        self._samples, self._frame = clip.samples, 2 * clip.channels
        self._at = round(start * clip.rate) * self._frame % len(clip.samples)

    def is_precise(self) -> bool:
        return True

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData:
        data, wanted = b"", int(num_bytes) // self._frame * self._frame
        while len(data) < wanted:
            part = self._samples[self._at : self._at + wanted - len(data)]
            data, self._at = data + part, (self._at + len(part)) % len(self._samples)
        return AudioData(data, len(data))


class Voice:
    """A Clip that is playing. It must be stopped even when it is over, to free the driver's channel.

    With `loop_from` it starts that many seconds in, and goes round until it is stopped.
    """

    def __init__(self, clip: Clip, volume: float, pitch: float = 1, loop_from: float | None = None) -> None:
        source = _InMemory(clip) if loop_from is None else _Endless(clip, loop_from)
        self._began, self._from = time.monotonic(), loop_from or 0
        self.ends = self._began + clip.seconds / pitch + 0.5 if loop_from is None else math.inf
        self.clip, self.volume, self._pitch = clip, volume, pitch
        _unlock_callback()
        with _driver():
            self.player = pyglet.media.Player()
            self.player.volume, self.player.pitch = volume, pitch
            self.player.queue(source)
            self.player.play()
            # To keep time with a video, pyglet drops or repeats samples as the clocks drift, which clicks.
            if output := getattr(self.player, "_audio_player", None):
                output.get_audio_time_diff = lambda audio_time: (0, False)

    def set_volume(self, volume: float) -> None:
        if volume != self.volume:
            with _driver():
                self.player.volume = self.volume = volume

    @property
    def position(self) -> float:
        """Seconds into the Clip, by the clock."""
        return self._from + (time.monotonic() - self._began) * self._pitch

    @property
    def over(self) -> bool:
        return time.monotonic() > self.ends

    def stop(self) -> None:
        with suppress(MediaException), _driver():
            self.player.delete()
        # If that failed, the driver would play it again when an output comes back.
        self.player._audio_player = None
