"""The source of the mixer's loops."""

from game.storage.paths import cache_folder
from game.storage.workers import Job, Worker
from systems.audio.voice import Clip

KEPT = 4  # in memory: the music and ambience of this place and of the one before


class LoopSupply:
    """The loops of music and ambience, which another process reads or makes so that no frame waits."""

    def __init__(self) -> None:
        self._worker = Worker()
        self._coming: tuple[tuple[str, str], Job] | None = None
        self._ready: dict[tuple[str, str], Clip] = {}
        self._failed: set[tuple[str, str]] = set()

    def fetch(self, kind: str, name: str) -> Clip | None:
        """None until it is ready, so ask each frame. One that fails is logged and is not tried again."""
        if self._coming and self._coming[1].done:
            (made, job), self._coming = self._coming, None
            if job.error:
                self._failed.add(made)
            else:
                self._ready[made] = Clip(job.result, channels=2)
                if len(self._ready) > KEPT:
                    del self._ready[next(iter(self._ready))]
        key = kind, name
        if key in self._ready:
            self._ready[key] = self._ready.pop(key)  # the last to be dropped
        elif self._coming is None and key not in self._failed:
            self._coming = (
                key,
                self._worker.submit("game.kit.loop_cache:cached_loop", cache_folder() / "sound", *key),
            )
        return self._ready.get(key)

    def close(self) -> None:
        self._worker.close()
        self._coming = None
