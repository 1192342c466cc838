"""The source of the mixer's loops, and of its effects before they first sound."""

from mmap import mmap

from game.storage.paths import cache_folder
from game.storage.workers import Job, Worker
from systems.audio.voice import Clip

KEPT = 4  # in memory: the music and ambience of this place and of the one before
_EFFECTS = "effects", ""

Key = tuple[str, str]


class LoopSupply:
    """The sounds that another process reads or makes, so that no frame waits.

    A loop arrives a part each frame: to take in all its megabytes at once would make one late.
    """

    def __init__(self) -> None:
        self._worker = Worker()
        self._coming: tuple[Key, Job] | None = None
        self._samples: mmap | None = None  # of the loop that is coming; no page is touched before its part
        self._ready: dict[Key, Clip] = {}
        self._effects: dict[tuple[str, bool], Clip] = {}
        self._failed: set[Key] = set()

    def fetch(self, kind: str, name: str) -> Clip | None:
        """None until it is ready, so ask each frame. One that fails is logged and is not tried again."""
        self._receive()
        key = kind, name
        if key in self._ready:
            self._ready[key] = self._ready.pop(key)  # the last to be dropped
        elif self._coming is None and key not in self._failed:
            self._ask_for_part(key, 0)
        return self._ready.get(key)

    def effects(self) -> dict[tuple[str, bool], Clip]:
        """By name, and whether it is cute. Empty until they are ready, so ask each frame."""
        self._receive()
        if not (self._effects or self._coming or _EFFECTS in self._failed):
            self._coming = _EFFECTS, self._worker.submit("game.kit.loop_cache:all_effects")
        return self._effects

    def _ask_for_part(self, key: Key, start: int) -> None:
        self._coming = (
            key,
            self._worker.submit("game.kit.loop_cache:loop_part", cache_folder() / "sound", *key, start),
        )

    def _receive(self) -> None:
        if not (self._coming and self._coming[1].done):
            return
        (key, job), samples = self._coming, self._samples
        self._coming = self._samples = None
        if job.error:
            self._failed.add(key)
        elif key == _EFFECTS:
            self._effects = {name: Clip(each) for name, each in job.result.items()}
        else:
            part, size = job.result
            samples = samples or mmap(-1, size)
            samples.write(part)
            if samples.tell() < size:
                self._samples = samples
                self._ask_for_part(key, samples.tell())
            else:
                self._ready[key] = Clip(samples, channels=2)
                if len(self._ready) > KEPT:
                    del self._ready[next(iter(self._ready))]

    def close(self) -> None:
        self._worker.close()
        self._coming = self._samples = None
