"""A levelset's whole content as one value, and the names of its folder and files."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import count
from pathlib import Path

from components.core.faults import Fault
from game.chromentum.files.level import has_board
from game.chromentum.files.level_model import MAX_NAME
from game.kit.carrying import with_entry
from game.storage.atomic import read_limited, windows_name_problem
from game.storage.levelset import USER_SET, Levelset, find_levelsets, is_levelset, read_levelset
from game.storage.paths import SHIPPED_LEVELS, user_levels
from game.storage.yaml_document import MAX_BYTES, parse_document

MAX_SET_NAME = 80


@dataclass(frozen=True, eq=False)
class Entry:
    """A level file's bytes, which are empty if it cannot be read. Its mods are found from `origin`."""

    content: bytes
    origin: Path

    @property
    def name(self) -> str:
        return _name_in(self.content) or self.origin.stem

    @property
    def portable(self) -> bytes:
        """The content for a file of another name. A level with no name goes by its file's, and keeps that."""
        with suppress(Fault):
            if not _name_in(self.content) and has_board(parse_document(self.content)):
                return with_entry(
                    self.content, "name", self.name.encode(errors="replace").decode()[:MAX_NAME]
                )
        return self.content

    @property
    def identity(self) -> tuple[bytes, Path | None]:
        """The same text in another folder may mean other mods."""
        return self.content, self.origin.parent if b"mods" in self.content.lower() else None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Entry) and self.identity == other.identity

    def __hash__(self) -> int:
        return hash(self.content)


@lru_cache(maxsize=2048)
def _name_in(content: bytes) -> str:
    with suppress(Fault):
        document = parse_document(content)
        if (where := document.locate(("name",))) and isinstance(name := document.data[where[0]], str):
            return name.strip()
    return ""


@dataclass(frozen=True)
class Content:
    """A levelset in memory. `levelset` lists no levels: `entries` does."""

    levelset: Levelset
    entries: tuple[Entry, ...] = ()

    def changed(self, **fields: object) -> "Content":
        return replace(self, levelset=replace(self.levelset, **fields))  # type: ignore[arg-type]


def read_entry(path: Path) -> Entry:
    try:
        return Entry(read_limited(path, MAX_BYTES), path)
    except Fault:
        return Entry(b"", path)


def read_content(levelset: Levelset) -> Content:
    return Content(replace(levelset, levels=()), tuple(map(read_entry, levelset.paths)))


def user_set() -> Levelset:
    """The user's own or, until that is first saved, the shipped one that it starts from."""
    own = user_levels() / USER_SET
    return read_levelset(own if is_levelset(own) else SHIPPED_LEVELS / USER_SET)


def _free(stem: str, taken: Callable[[str], bool], between: str = "-") -> str:
    names = (stem if number == 1 else f"{stem}{between}{number}" for number in count(1))
    return next(name for name in names if not taken(name))


def slug(name: str, otherwise: str) -> str:
    """Only plain letters and digits, so that no name decides where a file goes."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall("[a-z0-9]+", plain.replace("'", "")))[:32].strip("-") or otherwise


def same_name(one: str, other: str) -> bool:
    return unicodedata.normalize("NFKC", one).casefold() == unicodedata.normalize("NFKC", other).casefold()


def new_folder(name: str, also_taken: Iterable[Path] = ()) -> Path:
    reserved = {"mods", USER_SET, *(folder.name for folder in also_taken)}

    def taken(slug: str) -> bool:
        exists = any(os.path.lexists(parent / slug) for parent in (user_levels(), SHIPPED_LEVELS))
        return exists or slug in reserved or bool(windows_name_problem(slug))

    return user_levels() / _free(slug(name, "levelset"), taken)


def new_name(name: str) -> str:
    """The name or, if a Levelset has it already, the name with a number."""
    names = [levelset.name for levelset in find_levelsets()[0]]

    def taken(candidate: str) -> bool:
        return any(same_name(candidate, each) for each in names)

    return _free(name[: MAX_SET_NAME - 4], taken, " ") if taken(name) else name


def own_copy(content: Content, also_taken: Iterable[Path] = ()) -> Content:
    """A shipped set as one of the user's, not yet saved. Any other set is the user's already."""
    levelset = content.levelset
    if not levelset.shipped:
        return content
    if levelset.folder.name == USER_SET:
        return content.changed(folder=user_levels() / USER_SET)
    name = new_name(f"{levelset.name} (copy)")
    return content.changed(
        folder=new_folder(name, also_taken), name=name, requires=None, unlock=None, order=None
    )


def new_file(folder: Path, index: int, name: str) -> Path:
    def taken(each: str) -> bool:
        # A YAML file named like a map would be taken for its notes.
        return any(os.path.lexists(folder / (each + ending)) for ending in (".yaml", ".yml", ".txt", ""))

    stem = f"{index + 1:02}-{slug(name, 'level')}"
    return folder / f"{_free(stem, taken)}.yaml"
