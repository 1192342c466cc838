"""A levelset's whole content as one value, and how it goes to and from the user's levels folder."""

import os
import re
import shutil
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import count
from pathlib import Path

from components.faults import Fault
from game.files.atomic import read_limited, write_atomically
from game.files.bundle import carry_mods, is_usable_name
from game.files.document import MAX_BYTES, parse_document
from game.files.levelset import USER_SET, Levelset, find_levelsets, is_levelset, read_levelset, write_levelset
from game.files.paths import SHIPPED_LEVELS, deleted_folder, user_levels

SET_SIZE = 24
MAX_SET_NAME = 80


@dataclass(frozen=True)
class Entry:
    """A level file's bytes, which are empty if it cannot be read. Its mods are found from `origin`."""

    content: bytes
    origin: Path = field(compare=False)

    @property
    def name(self) -> str:
        return _name_in(self.content) or self.origin.stem


@lru_cache(maxsize=256)
def _name_in(content: bytes) -> str:
    with suppress(Fault):
        document = parse_document(content)
        if (where := document.locate(("name",))) and isinstance(name := document.data[where[0]], str):
            return name.strip()
    return ""


@dataclass(frozen=True)
class Content:
    """`levelset` lists no levels: `entries` does."""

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
        return exists or slug in reserved or not is_usable_name(slug)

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
    stem = f"{index + 1:02}-{slug(name, 'level')}"
    return folder / f"{_free(stem, lambda each: os.path.lexists(folder / f'{each}.yaml'))}.yaml"


def write_content(content: Content) -> Levelset:
    """New files first, then the list, and only then the removals: a crash at any point loses no level."""
    folder = content.levelset.folder
    spare = list(read_content(read_levelset(folder)).entries) if is_levelset(folder) else []
    for entry in content.entries:
        if entry.origin.parent != folder:
            carry_mods(entry.content, entry.origin, folder)
    names = []
    for index, entry in enumerate(content.entries):
        # A level that only changed places keeps its file.
        twins = [place for place, each in enumerate(spare) if each == entry]
        if twins:
            path = spare.pop(next((at for at in twins if spare[at].origin == entry.origin), twins[0])).origin
        else:
            path = new_file(folder, index, entry.name)
            write_atomically(path, entry.content)
        names.append(path.name)
    levelset = replace(content.levelset, levels=tuple(names))
    write_levelset(levelset)
    for entry in spare:
        # One that could not be read cannot be brought back by undo, so it only leaves the list.
        with suppress(OSError):
            if entry.content:
                entry.origin.unlink()
    return levelset


def move_aside(folder: Path) -> Path:
    """Take a levelset out of the game, with all that its folder holds. Returns where it now is."""
    place = deleted_folder() / _free(folder.name, lambda name: os.path.lexists(deleted_folder() / name))
    try:
        place.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(folder, place)
    except OSError as error:
        raise Fault(f"could not be moved to {place}: {error.strerror or error}", folder) from None
    return place
