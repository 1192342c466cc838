"""One sound, playing."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

import pyglet.media
from pyglet.media.codecs.base import AudioFormat, StaticSource
from pyglet.media.exceptions import MediaException

from systems.audio.synth import RATE


@contextmanager
def _driver() -> Iterator[None]:
    """With no output left, pyglet's Windows driver sets its parts to None and goes on using them."""
    try:
        yield
    except (AttributeError, OSError) as error:
        raise MediaException("the sound output has gone") from error


class Clip(NamedTuple):
    """A sound, as samples."""

    samples: bytes  # 16-bit
    channels: int = 1
    rate: int = RATE


class _InMemory(StaticSource):
    """A pyglet source that reads a Clip."""

    def __init__(self, clip: Clip) -> None:
        self.audio_format = AudioFormat(clip.channels, 16, clip.rate)
        self._data = clip.samples
        self._duration = len(clip.samples) / self.audio_format.bytes_per_second


class Voice:
    """A Clip that is playing. It must be stopped even when it is over, to free the driver's channel."""

    def __init__(self, clip: Clip, volume: float, pitch: float = 1) -> None:
        source = _InMemory(clip)
        self.ends = time.monotonic() + source.duration / pitch + 0.5
        self._volume = volume
        with _driver():
            self.player = pyglet.media.Player()
            self.player.volume, self.player.pitch = volume, pitch
            self.player.queue(source)
            self.player.play()

    def set_volume(self, volume: float) -> None:
        if volume != self._volume:
            with _driver():
                self.player.volume = self._volume = volume

    @property
    def over(self) -> bool:
        return time.monotonic() > self.ends

    def stop(self) -> None:
        with suppress(MediaException), _driver():
            self.player.delete()
        # If that failed, the driver would play it again when an output comes back.
        self.player._audio_player = None
