"""The mods that go along when a level of any game is copied to another folder.

The copy plays by the same rules as the original, and so does every level that was there before. Where a
mod's name means something else in the new folder, the mod goes under another name, which the copy then uses.
"""

import os
import shutil
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import BaseModel, BeforeValidator, ValidationError

from components.core.faults import Fault, quoted
from game.mods.carried import MANIFEST, files_in_use
from game.mods.search import MissingMod, NeedsCode, find_mods, folder_named
from game.mods.source import ModSource, manifests_in, read_mod
from game.storage.atomic import read_limited, write_atomically
from game.storage.comments import with_entries
from game.storage.folder_files import FolderFiles, files_in
from game.storage.models import as_list
from game.storage.names import fold_name, is_yaml_named, name_before_download
from game.storage.paths import SHIPPED_MODS, user_mods
from game.storage.yaml_document import MAX_BYTES, fold_key, format_document, parse_document


class LevelNeeds(BaseModel):
    """The keys of a level's YAML, in any game, that name something outside the file."""

    mods: Annotated[tuple[str, ...], BeforeValidator(as_list)] = ()
    theme: str | None = None
    carried: Annotated[tuple[str, ...], BeforeValidator(lambda mods: tuple(mods or ()))] = ()

    @property
    def outside(self) -> list[str]:
        """The mods that are named and not carried."""
        return [name for name in self.mods if fold_name(name) not in map(fold_name, self.carried)]


def needs_of(content: bytes) -> LevelNeeds:
    """A file that cannot be read needs nothing, since it could not be opened where it was, either."""
    with suppress(Fault, ValidationError):
        if isinstance(data := parse_document(content).data, dict):
            return LevelNeeds.model_validate({fold_key(key): value for key, value in data.items()})
    return LevelNeeds()


class _ModCopy(NamedTuple):
    """A mod as it is, or will be, under some name. `meaning` is what decides how a level reads and plays."""

    meaning: object
    files: FolderFiles

    def stands_for(self, other: "_ModCopy", theme: str | None) -> bool:
        alike = self.meaning == other.meaning and self._theme(theme) == other._theme(theme)
        return alike or (bool(self.files) and self.files == other.files)

    def _theme(self, name: str | None) -> list[bytes]:
        wanted = f"themes/{(name or '').strip()}"
        return [content for place, content in self.files.items() if is_yaml_named(place, wanted)]


_UNUSABLE = _ModCopy(None, {})  # what has a name, and is the same as no other mod


def _copy_of(source: ModSource, requires: Sequence[str], whole: bool) -> _ModCopy:
    folder = source.info.folder
    files = {} if source.info.has_code else files_in(folder) if whole else files_in_use(source)
    if files and tuple(requires) != tuple(source.file.requires):
        manifest = manifests_in(folder)[0].name if whole else MANIFEST
        files[manifest] = with_entry(files[manifest], "requires", tuple(requires))
    return _ModCopy((source.info.digest, [fold_name(name) for name in requires]), files)


def _named(name: str, near: Path | None, given: Sequence[Path] = ()) -> ModSource:
    found = [read_mod(folder) for folder in find_mods([name], near, given)]
    # The mod comes after those that it requires, and before the other given ones.
    for spelt in (fold_name, name_before_download):
        if alike := [each for each in found if spelt(each.info.name) == spelt(name)]:
            return alike[0]
    return found[-1]


def with_entry(content: bytes, key: str, value: object) -> bytes:
    """A YAML file with another value under `key`, and otherwise as it was."""
    wanted = {each: old for each, old in parse_document(content).data.items() if fold_key(each) != key}
    wanted |= parse_document(format_document({key: value})).data
    with suppress(Fault):
        if parse_document(changed := with_entries(content, {key: value})).data == wanted:
            return changed
    return format_document(wanted).encode()


def renamed(names: Iterable[str], renames: Mapping[str, str]) -> tuple[str, ...]:
    return tuple(renames.get(name, name) for name in names)


class ModCarrier:
    """A plan for the mods that some levels need in `folder`. Only `write` touches the disk.

    `replacing` are files there that do not count as levels to protect, since they are about to be written.
    With `for_elsewhere`, even a mod that is installed is copied, and a mod's own levels are not.
    """

    def __init__(
        self,
        folder: Path,
        given: Sequence[Path] = (),
        replacing: Iterable[Path] = (),
        for_elsewhere: bool = False,
    ) -> None:
        self.folder, self.given, self.for_elsewhere = folder.absolute(), given, for_elsewhere
        self.planned: dict[str, FolderFiles] = {}
        self._meant: dict[str, _ModCopy] = {}  # what each name will mean there
        spared = {"mods", *(path.name for path in replacing)}
        self._empty = True
        with suppress(OSError):
            self._empty = all(path.name in spared for path in folder.iterdir())

    def take(self, names: Iterable[str], origin: Path | None, theme: str | None = None) -> dict[str, str]:
        """Plan for the mods that a level at `origin` names. Returns what each is called in the folder."""
        taken: dict[str, str] = {}
        for name in names:
            self._take(name, origin, theme, taken)
        return taken

    def take_level(self, content: bytes, origin: Path | None) -> bytes:
        """Plan for a YAML level's mods. Returns the level as it must be written in the folder."""
        needs = needs_of(content)
        names = renamed(needs.mods, self.take(needs.outside, origin, needs.theme))
        return content if names == needs.mods else with_entry(content, "mods", names)

    def write(self) -> dict[Path, FolderFiles]:
        """Returns the new mod folders, with what they hold."""
        written = {self.folder / "mods" / name: files for name, files in self.planned.items()}
        for place, files in written.items():
            # The manifest goes last, so that half a mod is no mod.
            for name in sorted(files, key=lambda name: is_yaml_named(name, "mod")):
                write_atomically(place / name, files[name])
        self.planned = {}
        return written

    def _take(self, name: str, origin: Path | None, theme: str | None, taken: dict[str, str]) -> str:
        if name not in taken:
            try:
                source = _named(name, origin, self.given)
            except Fault:
                return name  # The level lacked it where it was, too.
            requires = [self._take(each, origin, theme, taken) for each in source.file.requires]
            taken[name] = self._place(name, source, _copy_of(source, requires, not self.for_elsewhere), theme)
        return taken[name]

    def _place(self, name: str, source: ModSource, copy: _ModCopy, theme: str | None) -> str:
        installed = source.info.folder.parent in (user_mods().resolve(), SHIPPED_MODS.resolve())
        for candidate in chain([name], (f"{name}-{number}" for number in count(2))):
            # In a folder with no levels yet, hiding an installed mod changes nothing.
            hiding = self._empty and not (installed or source.info.has_code) and candidate == name
            there = self._meant.get(fold_name(candidate)) or self._found(candidate, hiding)
            if there and there.stands_for(copy, theme):
                self._meant[fold_name(candidate)] = there
                if self.for_elsewhere and there.files and not self._is_inside(candidate):
                    self.planned.setdefault(candidate, there.files)
                break
            if source.info.has_code:
                if there:
                    cause = f"the level needs the Python mod {quoted(name)}, which would not be the same here"
                    raise Fault(f"{cause}; choose another folder or Levelset", self.folder)
                break
            if there is None:
                self._meant[fold_name(candidate)], self.planned[candidate] = copy, copy.files
                break
        return candidate

    def _is_inside(self, name: str) -> bool:
        """Whether the folder would take along the mod that this name means there."""
        with suppress(Fault):
            place = folder_named(name, self.folder / "level").absolute()
            return place.is_relative_to(self.folder) or os.path.lexists(self.folder / "mods" / name)
        return False

    def _found(self, name: str, hiding: bool) -> _ModCopy | None:
        """What the name means in the folder today."""
        occupied = os.path.lexists(self.folder / "mods" / name) or bool(manifests_in(self.folder / name))
        if hiding and not occupied and not manifests_in(self.folder):
            return None
        try:
            source = _named(name, self.folder / "level")
        except NeedsCode:
            return _UNUSABLE
        except MissingMod as missing:
            return _UNUSABLE if occupied or missing.file else None
        except Fault:
            return _UNUSABLE
        return _copy_of(source, source.file.requires, not self.for_elsewhere)


def carry_mods(content: bytes, origin: Path, folder: Path, given: Sequence[Path] = ()) -> bytes:
    """Bring a YAML level's mods, installed or not, into `folder`. Returns the level to write there."""
    carrier = ModCarrier(folder, given, [origin] if origin.parent == folder else [], for_elsewhere=True)
    content = carrier.take_level(content, origin)
    carrier.write()
    return content


def carry_given_mods(names: Iterable[str], path: Path, given: Sequence[Path]) -> None:
    """Copy beside a level those of its YAML mods that it would not find without `--mod`."""
    carrier = ModCarrier(path.parent, given)
    for name in names if given else ():
        try:
            find_mods([name], path)
        except MissingMod as missing:
            if not (missing.file or isinstance(missing, NeedsCode)):
                carrier.take([name], path)
    carrier.write()


def mods_in_use(levels: Iterable[Path]) -> set[Path]:
    """The folders of the mods that these YAML levels need."""
    used: set[Path] = set()
    for path in levels:
        with suppress(Fault):
            for name in needs_of(read_limited(path, MAX_BYTES)).outside:
                with suppress(Fault):
                    used.update(folder.resolve() for folder in find_mods([name], path))
    return used


def take_back(place: Path, files: FolderFiles) -> None:
    """Remove a mod that `ModCarrier.write` made, unless someone has changed it since."""
    with suppress(Fault, OSError):
        if files_in(place) == files and sum(path.is_file() for path in place.rglob("*")) == len(files):
            shutil.rmtree(place)
            place.parent.rmdir()
