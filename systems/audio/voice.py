"""One sound, playing."""

import time
from typing import NamedTuple

import pyglet.media
from pyglet.media.codecs.base import AudioFormat, StaticSource

from systems.audio.synth import RATE


class Clip(NamedTuple):
    samples: bytes  # 16-bit
    channels: int = 1
    rate: int = RATE


class _InMemory(StaticSource):
    def __init__(self, clip: Clip) -> None:
        self.audio_format = AudioFormat(clip.channels, 16, clip.rate)
        self._data = clip.samples
        self._duration = len(clip.samples) / self.audio_format.bytes_per_second


class Voice:
    """It must be stopped even when it is over, to free the driver's channel."""

    def __init__(self, clip: Clip, volume: float, pitch: float = 1) -> None:
        source = _InMemory(clip)
        self.ends = time.monotonic() + source.duration / pitch + 0.5
        self.player = pyglet.media.Player()
        self.player.volume, self.player.pitch = volume, pitch
        self.player.queue(source)
        self.player.play()

    @property
    def over(self) -> bool:
        return time.monotonic() > self.ends

    def stop(self) -> None:
        self.player.delete()
