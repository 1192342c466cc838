"""A numba cache that stays good when the sources are moved, copied or frozen into a bundle.

numba's own is tied to a source file's path and date. Here the folder's name already covers the sources' text.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from numba.core.caching import CompileResultCacheImpl, FunctionCache, _CacheLocator


class _FolderLocator(_CacheLocator):
    """The place of one function's cache files."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def get_cache_path(self) -> str:
        return str(self._folder)

    def get_source_stamp(self) -> int:
        return 0

    def get_disambiguator(self) -> str:
        return "0"


def cache_in(folder: Path, function: Callable[..., Any]) -> Any:
    class FolderFiles(CompileResultCacheImpl):
        """The naming of the files in this folder."""

        def __init__(self, _: object) -> None:
            self._locator = _FolderLocator(folder)
            self._filename_base = self.get_filename_base("kernel", "")

    class FolderCache(FunctionCache):
        """The cache in this folder."""

        _impl_class = FolderFiles

    return FolderCache(function)
