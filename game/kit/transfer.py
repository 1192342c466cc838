"""What `export` and `import` ask of a game, and the words that name travelling mods to the player."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from components.core.faults import Fault
from game.kit.carrying import needs_of
from game.mods.search import PYTHON_STAYS, mod_folders
from game.mods.source import CODE
from game.storage.atomic import read_limited
from game.storage.names import as_spelt, yaml_stem
from game.storage.yaml_document import MAX_BYTES


class Export(NamedTuple):
    """A file or a code to hand on, the mods that it carries, and the Python mods that it needs besides."""

    content: bytes
    carried: Sequence[str] = ()
    python: Sequence[str] = ()


class ImportedLevel(NamedTuple):
    """A level among the user's own. `news` tells the player so."""

    path: Path
    news: str


class LevelTransfer(ABC):
    """One game's way of sending levels off with their mods, and of taking in a single one.

    `mods` are the `--mod` folders, and `output` is only for its ending and for messages.
    """

    @abstractmethod
    def export_level(self, path: Path, output: Path, mods: Sequence[Path]) -> Export: ...

    @abstractmethod
    def export_pack(self, folder: Path, output: Path, mods: Sequence[Path]) -> Export:
        """A zip."""

    @abstractmethod
    def import_level(self, path: Path, mods: Sequence[Path]) -> ImportedLevel:
        """Nothing is replaced, and a level that is there already is left as it is."""

    def export_code(self, path: Path, mods: Sequence[Path]) -> Export:
        raise Fault("has no share code; export it as a .zip", path)

    def import_code(self, text: str, mods: Sequence[Path]) -> ImportedLevel | None:
        """None if the text holds no code of this game."""
        return None


def mods_inside(level: Path) -> list[str]:
    """The names of the mods that a level's file carries."""
    with suppress(Fault):
        if yaml_stem(level.name):
            return list(needs_of(read_limited(level, MAX_BYTES)).carried)
    return []


def mods_with(levels: Iterable[Path]) -> list[str]:
    """The names of the YAML mods that come with a pack's levels, beside them or inside them."""
    levels = list(levels)
    folders = dict.fromkeys(level.parent for level in levels)
    beside = (mod for folder in folders for mod in mod_folders(as_spelt(folder, "mods")))
    names = [mod.name for mod in beside if not as_spelt(mod, CODE).exists()]
    return list(dict.fromkeys([*names, *(name for level in levels for name in mods_inside(level))]))


def _listed(kind: str, names: Sequence[str]) -> str:
    *others, last = (f"“{name}”" for name in names)
    return f"the {kind}s {', '.join(others)} and {last}" if others else f"the {kind} {last}"


def carries(names: Sequence[str]) -> str:
    """As in: carries the mod “spring”."""
    return f"carries {_listed('mod', names)}"


def arrival_news(carried: Sequence[str], subject: str = "It") -> str:
    """For whoever opens something that carries mods. Like those below, it is empty if there is no news."""
    return f"{subject} {carries(carried)}, for its own use only." if carried else ""


def lacking_news(lacking: Sequence[str]) -> str:
    if not lacking:
        return ""
    how = "it must be installed, and enabled in Options"
    return f"It needs {_listed('mod', lacking)}, which it does not carry. {PYTHON_STAYS}: {how}."


def export_news(export: Export) -> str:
    news = [f"It {carries(export.carried)}."] if export.carried else []
    if export.python:
        how = "whoever plays it must install that, and enable it in Options"
        news.append(f"It needs {_listed('Python mod', export.python)}. Code never travels, so {how}.")
    return " ".join(news)


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))
