"""The mods that levels of any game need, gathered so that they play the same on another computer."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property, partial
from itertools import count
from pathlib import Path

from components.core.carried import CarriedMod
from components.core.faults import Fault, quoted
from game.kit.carrying import LevelNeeds, needs_of, with_entry
from game.kit.themes import theme_file
from game.mods.carried import (
    CARRYING_FORMAT,
    KEY,
    MANIFEST,
    TOO_LARGE,
    carried_entry,
    carried_in,
    files_in_use,
    plain_yaml,
    unpack_mod,
)
from game.mods.search import MAX_MODS, MissingMod, folder_named, installed_folders
from game.mods.source import ModSource, manifests_in, read_mod
from game.storage.atomic import read_limited
from game.storage.folder_files import FolderFiles, files_in
from game.storage.models import FORMAT
from game.storage.names import fold_name, yaml_stem
from game.storage.yaml_document import MAX_BYTES, format_document, parse_document


class NeededMods:
    """The YAML mods that some levels of one folder need, by the names that those levels call them.

    `python` are the mods that cannot travel. Unless the levels are `for_elsewhere`, installed mods stay
    behind, and a missing one is no fault. With `whole`, a mod's own levels go along too.
    """

    def __init__(self, given: Sequence[Path] = (), for_elsewhere: bool = True, whole: bool = False) -> None:
        self.given, self.for_elsewhere, self.whole = given, for_elsewhere, whole
        self._readers: dict[str, Callable[[], FolderFiles]] = {}  # a check of a level needs no files
        self.python: list[str] = []
        self.missing: list[str] = []
        self._names: dict[Path, str] = {}  # by the mod's folder, or the theme's file

    @property
    def mods(self) -> dict[str, FolderFiles]:
        return {name: read() for name, read in self._readers.items()}

    @cached_property
    def _staying(self) -> set[Path]:
        return set() if self.for_elsewhere else {each.resolve() for each in installed_folders()}

    def take(self, content: bytes, origin: Path | None, also: Iterable[str] = ()) -> bytes:
        """Gather a YAML level's mods, and `also` these. Returns the level, with their names as they go."""
        needs = needs_of(content)
        own = (
            [unpack_mod(mod) for mod in carried_in(parse_document(content, origin))] if needs.carried else []
        )
        used: list[Path] = []
        names = [self._take(name, origin, own, used) for name in (*needs.mods, *also)]
        if self.for_elsewhere and (theme := self._take_theme(needs, used)):
            names.append(theme)
        named = tuple(dict.fromkeys(names))
        return content if named == needs.mods else with_entry(content, "mods", named)

    def in_mods_folder(self) -> FolderFiles:
        """The files, by their place in the levels' folder."""
        return {
            f"mods/{name}/{place}": each for name, files in self.mods.items() for place, each in files.items()
        }

    def _take(self, name: str, origin: Path | None, own: Sequence[Path], used: list[Path]) -> str:
        try:
            source = read_mod(folder_named(name, origin, self.given, own))
        except MissingMod as missing:
            if self.for_elsewhere:
                raise Fault(missing.cause, origin) from None
            self.missing += [name] * (name not in self.missing)
            return name
        folder = source.info.folder
        stays = source.info.has_code or folder in self._staying or folder in map(Path.resolve, own)
        # A download may have renamed the folder, and a mod of the exact name would then win over it.
        name = name if stays else self._names.setdefault(folder, name)
        if folder not in used:
            if len(used) > MAX_MODS:
                raise Fault(f"needs more than the limit of {MAX_MODS} mods", origin)
            used.append(folder)
            requires = tuple(self._take(each, origin, own, used) for each in source.file.requires)
            used.append(used.pop(used.index(folder)))  # The order of loading decides between two themes.
            if source.info.has_code and name not in self.python:
                self.python.append(name)
            if not stays and name not in self._readers:
                self._readers[name] = cache(partial(self._files, source, requires))
        return name

    def _files(self, source: ModSource, requires: tuple[str, ...]) -> FolderFiles:
        folder = source.info.folder
        files = files_in(folder) if self.whole else files_in_use(source)
        if requires != source.file.requires:
            manifest = manifests_in(folder)[0].name if self.whole else MANIFEST
            files[manifest] = with_entry(files[manifest], "requires", requires)
        return files

    def _take_theme(self, needs: LevelNeeds, used: list[Path]) -> str | None:
        """A theme from a mod that the level does not name goes as a mod of its own, which it then does."""
        offering = [*(each.resolve() for each in self.given), *used]
        file = theme_file(needs.theme, offering) if needs.theme else None
        if file is None or file.parents[1] in used:
            return None
        if file not in self._names:
            theme = fold_name(yaml_stem(file.name) or "")
            taken = set(map(fold_name, (*self._readers, *self.python, *needs.carried)))
            names = (f"theme-{theme}" + f"-{number}" * (number > 1) for number in count(1))
            name = self._names[file] = next(each for each in names if each not in taken)
            self._readers[name] = lambda: {
                MANIFEST: format_document({"format": FORMAT, "title": f"The {theme} theme"}).encode(),
                f"themes/{theme}.yaml": plain_yaml(read_limited(file, MAX_BYTES)),
            }
        return self._names[file]


def with_mods_inside(
    content: bytes, origin: Path | None, needed: NeededMods, also: Iterable[str] = ()
) -> bytes:
    """A YAML level that carries the mods that it needs. One that needs no more is left as it is."""
    content = needed.take(content, origin, also)
    if not needed.mods:
        return content
    added = (CarriedMod(name, tuple(each.items())) for name, each in needed.mods.items())
    entry = carried_entry((*carried_in(parse_document(content, origin)), *added))
    sizes = {(name, place): len(text) for name, each in entry.items() for place, text in each.items()}
    # The sum comes first, since laying out megabytes as YAML takes long.
    if (
        sum(sizes.values()) > MAX_BYTES
        or len(content) + len(format_document({KEY: entry}).encode()) > MAX_BYTES - 100
    ):
        name, place = max(sizes, key=sizes.__getitem__)
        cause = f"{TOO_LARGE}, of which {quoted(f'{name}/{place}')} is the largest file"
        raise Fault(f"{cause}; make that smaller, or export the level as a .zip", origin)
    content = with_entry(with_entry(content, "format", CARRYING_FORMAT), KEY, entry)
    try:
        carried_in(parse_document(content))
    except Fault as fault:
        raise Fault(f"cannot carry its mods: {fault.cause}", origin) from None
    return content
