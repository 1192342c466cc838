"""Pictures of levels for the menus. A worker draws those that are not shipped, and they are kept on disk."""

import hashlib
import io
import pkgutil
import time
from contextlib import ExitStack, suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image

import systems
from components.core.faults import Fault
from game.chromentum.files.level import read_level
from game.chromentum.progress.level_index import stamp_of
from game.chromentum.screens.card_pictures import LEVEL_CARDS, SHIPPED_HEIGHT, card_size, level_card
from game.kit.service import Service
from game.storage.atomic import read_limited, write_atomically
from game.storage.paths import ASSETS, SHIPPED_LEVELS, cache_folder, user_mods
from game.storage.workers import Job, Worker
from game.storage.yaml_document import MAX_BYTES
from game.ui.pictures import graphics

Size = tuple[int, int]
HEIGHTS = (128, 192, 288, 432)  # few sizes, so that resizing the window seldom needs new pictures
KEPT, KEPT_ON_DISK = 96, 4000
ANY_SIZE = 0, 0  # in a request: whichever picture of the level came last
SHIPPED = -1, -1  # in a request: the picture that ships with the level
MOST_ENLARGED = 1.35  # past this, a sharper picture takes the shipped one's place
FRAME_BUDGET = 0.003  # seconds of a frame that loading may take
WORKER_LINGERS = 20  # seconds


class ThumbnailRequest(NamedTuple):
    """A level's file as it stands, and the size of picture that is wanted."""

    path: Path
    modified: int
    size: Size
    as_shipped: bool = False  # framed like the shipped picture


@cache
def worker_graphics() -> ExitStack:
    """An OpenGL context that lasts as long as the worker process."""
    stack = ExitStack()
    stack.enter_context(graphics())
    return stack


def with_graphics(function: str, *arguments: Any, progress: Any) -> Any:
    """A worker's job that calls "module:function". To import that first would open the audio device."""
    worker_graphics()
    return pkgutil.resolve_name(function)(*arguments)


def draw_thumbnail(request: ThumbnailRequest, file: Path, progress: Any) -> bytes:
    """Runs in the worker."""
    worker_graphics()
    from game.chromentum.screens.play.pictures import level_picture

    content, path, size = io.BytesIO(), request.path, request.size
    image = level_card(path, size[1]) if request.as_shipped else level_picture(*read_level(path), size)
    image.save(content, "JPEG", quality=93, subsampling=0)
    with suppress(Fault, OSError):  # It is only a cache.
        for place in (file, _any_size(file)):
            write_atomically(place, content.getvalue())
        if len(files := list(file.parent.iterdir())) > KEPT_ON_DISK:
            for old in sorted(files, key=lambda each: each.stat().st_mtime)[: KEPT_ON_DISK // 4]:
                old.unlink()
    return content.getvalue()


@cache
def _art_stamp() -> str:
    root = Path(systems.__file__).parent
    assets = (ASSETS / name for name in ("shaders", "themes", "characters", "props"))
    return stamp_of(root / "rendering", root / "chromentum/rendering", *assets)


def _cache_file(request: ThumbnailRequest) -> Path:
    path, stamp = request.path, _art_stamp()
    if SHIPPED_LEVELS not in path.parents:
        stamp += stamp_of(user_mods(), path.parent / "mods")
    key = hashlib.sha256(f"{stamp} {request.as_shipped} ".encode() + read_limited(path, MAX_BYTES))
    return cache_folder() / "thumbnails" / "{}-{}x{}.jpg".format(key.hexdigest()[:32], *request.size)


def _any_size(file: Path) -> Path:
    """A second copy, under a name that can be found without listing the folder."""
    return file.with_stem(file.stem.partition("-")[0])


def _decode(content: bytes) -> Image.Image:
    return Image.open(io.BytesIO(content), formats=["JPEG"]).convert("RGBA")


class Thumbnails(Service):
    """The pictures that are ready, and those that are asked for."""

    def __init__(self) -> None:
        self._ready: dict[ThumbnailRequest, Image.Image | None] = {}  # the least recently used first
        self._asked: dict[ThumbnailRequest, bool] = {}  # not yet looked for on disk
        self._missing: dict[ThumbnailRequest, tuple[bool, Path]] = {}
        self._worker = Worker()
        self._drawing: tuple[ThumbnailRequest, Job] | None = None
        self._unused_for = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._asked or self._missing or self._drawing)

    def get(
        self, path: Path, pixels: tuple[float, float] = (256, 192), last: bool = False
    ) -> Image.Image | None:
        """A picture of about this size. Until there is one: a picture of another size, or else None.

        The top screen is refreshed when it comes. With `last`, it is drawn after those that are not.
        """
        height = next((height for height in HEIGHTS if height >= pixels[1]), HEIGHTS[-1])
        quarters = min(10, max(3, round(4 * pixels[0] / max(1, pixels[1]))))
        try:
            request = ThumbnailRequest(path, path.stat().st_mtime_ns, (height * quarters // 4, height))
        except OSError:
            return None
        if shipped := self._shipped(request._replace(size=SHIPPED)):
            if pixels[1] <= SHIPPED_HEIGHT * MOST_ENLARGED:
                return shipped
            request = request._replace(size=card_size(height), as_shipped=True)
        if request in self._ready:
            self._ready[request] = self._ready.pop(request)
        elif request not in self._missing and not (self._drawing and self._drawing[0] == request):
            self._asked[request] = last
            # Each is slow once. A screen that is being built can afford that, and a frame later on cannot.
            _art_stamp()
            Image.preinit()
        stand_in = request._replace(size=ANY_SIZE)
        if stand_in in self._ready:
            self._ready[stand_in] = self._ready.pop(stand_in)
        return self._ready.get(request) or self._ready.get(stand_in) or shipped

    def _shipped(self, request: ThumbnailRequest) -> Image.Image | None:
        """Read at once, so that it is there in the first frame."""
        image = self._ready.pop(request, None) or LEVEL_CARDS.load(request.path)
        if image:
            self._ready[request] = image
            self._trim()
        return image

    def on_new_screen(self) -> None:
        """The player has moved on, and what is now in view should not wait for what no longer is."""
        self._asked.clear()
        self._missing.clear()

    def update(self, seconds: float) -> bool:
        """True if a picture has arrived."""
        arrived, deadline = False, time.perf_counter() + FRAME_BUDGET
        while self._asked and time.perf_counter() < deadline:
            request = next(iter(self._asked))
            arrived |= self._load(request, self._asked.pop(request))
        if self._drawing and self._drawing[1].done:
            (request, job), self._drawing = self._drawing, None
            self._keep(request, None if job.error else _decode(job.result))
            arrived = True
        if self._missing and not self._drawing:
            request = min(self._missing, key=lambda each: self._missing[each][0])
            job = self._worker.submit(draw_thumbnail, request, self._missing.pop(request)[1])
            self._drawing = request, job
        self._unused_for = 0 if self._drawing else self._unused_for + seconds
        if self._unused_for > WORKER_LINGERS:
            self._worker.close()
        return arrived

    def _load(self, request: ThumbnailRequest, last: bool) -> bool:
        try:
            file = _cache_file(request)
        except Fault:
            self._keep(request, None)
            return False
        try:
            self._keep(request, _decode(file.read_bytes()))
        except OSError:
            self._missing[request] = last, file
            return self._load_stand_in(request._replace(size=ANY_SIZE), _any_size(file))
        return True

    def _load_stand_in(self, request: ThumbnailRequest, file: Path) -> bool:
        with suppress(OSError):
            if request not in self._ready:
                self._keep(request, _decode(file.read_bytes()))
                return True
        return False

    def _keep(self, request: ThumbnailRequest, image: Image.Image | None) -> None:
        self._ready[request] = image
        if image:
            self._ready[request._replace(size=ANY_SIZE)] = image
        self._trim()

    def _trim(self) -> None:
        while len(self._ready) > KEPT:
            del self._ready[next(iter(self._ready))]

    def close(self) -> None:
        self._worker.close()
