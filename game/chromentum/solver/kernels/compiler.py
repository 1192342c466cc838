"""How the kernels are compiled, and the cache that keeps them between runs."""

import hashlib
import os
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numba
import numpy as np

from components.chromentum.chromate import SLIDING, UNLIMITED
from components.chromentum.level import MAX_ELEVATION
from components.core.behaviour import MOMENTUM_CAP, SIGNAL_BUDGET, Trigger
from game.chromentum.solver.kernels.numba_cache import cache_in
from game.chromentum.solver.kernels.numba_linking import RoutineCompiler
from game.storage.paths import cache_folder

# Without numba's runtime there is no reference counting, which would cost more than the rules do.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_SOURCES = Path(__file__).parent
SHIPPED_FOLDER = "built"
_KEEP_STALE_SECONDS = 3600
# Windows refuses a path of over 259 characters, and the names inside the cache take up to 125.
_LONGEST_PARENT = 259 - 125

INT = numba.int64
INTS = numba.int64[::1]
ROWS = numba.int64[:, ::1]


def array_of(dtype: Any) -> Any:
    return numba.types.Array(numba.from_dtype(np.dtype(dtype)), 1, "C")


def routine(function: Callable[..., Any], inline: bool = False) -> Any:
    """Compile a function that only other compiled code calls."""
    compiled = numba.njit(
        function, no_cpython_wrapper=True, forceinline=inline, pipeline_class=RoutineCompiler, **_OPTIONS
    )
    resolve = compiled.get_call_template
    # Left to itself, numba compiles another copy for each constant that is passed.
    compiled.get_call_template = lambda given, keywords: resolve(tuple(map(_widened, given)), keywords)
    return compiled


def inlined(function: Callable[..., Any]) -> Any:
    """A routine on so hot a path that a call would show in the timings."""
    return routine(function, inline=True)


def _widened(kind: Any) -> Any:
    return INT if isinstance(kind, numba.types.Integer | numba.types.Boolean) else kind


class Kernel:
    """A compiled function that Python calls. It releases the GIL, and is loaded on first use."""

    def __init__(self, function: Callable[..., Any], signature: tuple[Any, ...]) -> None:
        self._function = function
        self._signature = signature
        self._compiled: Any = None

    def __call__(self, *arguments: Any) -> Any:
        return (self._compiled or self.load())(*arguments)

    @property
    def loaded(self) -> bool:
        return self._compiled is not None

    @property
    def cached(self) -> bool:
        folder = self._folder()
        return folder is not None and _is_sealed(folder)

    def load(self) -> Any:
        with numba.core.compiler_lock.global_compiler_lock:
            if self._compiled is None:
                self._compiled = self._build()
        return self._compiled

    def _folder(self) -> Path | None:
        root = cache_root()
        module = self._function.__module__.rpartition(".")[2]
        return root and root / f"{module}.{self._function.__name__}"

    def _build(self) -> Any:
        folder = self._folder()
        compiled = numba.njit(self._function, nogil=True, **_OPTIONS)
        if folder:
            with suppress(OSError):
                _attach_cache(compiled, folder)
        try:
            compiled.compile(self._signature)
            if folder and compiled.stats.cache_misses:
                (folder / "checksum").write_bytes(_checksum(folder))
        except OSError:
            if not compiled.signatures:  # else only saving failed, as on a full disk
                raise
        return compiled.get_overload(self._signature)


def kernel(*signature: Any) -> Callable[[Callable[..., Any]], Kernel]:
    return lambda function: Kernel(function, signature)


def _attach_cache(compiled: Any, folder: Path) -> None:
    # numba trusts its files, and damaged machine code can crash the process, so they are checked first.
    if not _is_sealed(folder):
        for path in _cache_files(folder):
            path.unlink(missing_ok=True)
    folder.mkdir(exist_ok=True)
    compiled._cache = cache_in(folder, compiled.py_func)


def _cache_files(folder: Path) -> list[Path]:
    return sorted(folder.rglob("*.nb[ic]"))


def _checksum(folder: Path) -> bytes:
    return hashlib.sha256(b"".join(path.read_bytes() for path in _cache_files(folder))).digest()


def _is_sealed(folder: Path) -> bool:
    try:
        return (folder / "checksum").read_bytes() == _checksum(folder)
    except OSError:
        return False


def _candidate_folders() -> Iterator[Path]:
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        yield Path(chosen)
    usual = _SOURCES / "__pycache__", cache_folder()
    yield from sorted(usual, key=lambda folder: max(len(str(folder)), _LONGEST_PARENT))


@cache
def cache_root() -> Path | None:
    """The kernels that a bundle ships, or the first place that can be written, or None to compile afresh.

    numba misses a change in a callee's file, so the name covers all the sources and what they import.
    """
    imported = UNLIMITED, SLIDING, MAX_ELEVATION, MOMENTUM_CAP, SIGNAL_BUDGET, list(Trigger)
    digest = hashlib.sha256(repr((numba.__version__, imported)).encode())
    for source in sorted(_SOURCES.glob("*.py")):
        digest.update(source.read_bytes())
    prefix = f"solver-{sys.implementation.cache_tag}-"
    name = prefix + digest.hexdigest()[:16]
    if (shipped := _SOURCES / SHIPPED_FOLDER / name).is_dir():
        return shipped
    for parent in _candidate_folders():
        root = parent / name
        with suppress(OSError):
            if not root.is_dir():
                root.mkdir(parents=True, exist_ok=True)
                for other in parent.glob(prefix + "*"):
                    if other.stat().st_mtime < time.time() - _KEEP_STALE_SECONDS:
                        shutil.rmtree(other, ignore_errors=True)
            if os.access(root, os.W_OK):
                return root
    return None
