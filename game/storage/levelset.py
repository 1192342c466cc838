"""Levelsets: folders of levels, in the order of their `levelset.yaml` or else by name."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cached_property, partial
from pathlib import Path
from string import digits
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from components.core.faults import Fault, Faults, quoted
from game.storage.archives import is_archive
from game.storage.atomic import read_limited
from game.storage.comments import rewrite_document
from game.storage.downloads import FolderSearch
from game.storage.level_files import holds_board, is_prose, is_text_level
from game.storage.mending import Salvage, salvage
from game.storage.models import AnyCase, Model, as_list, check_document
from game.storage.names import as_spelt, entries_in, fold_name, yaml_files, yaml_stem
from game.storage.paths import SHIPPED_LEVELS, SHIPPED_MODS, user_levels, user_mods
from game.storage.yaml_document import MAX_BYTES, Document, format_document, read_document

MANIFEST = "levelset.yaml"
MAX_LEVELS = 999
USER_SET = "user"
ATTIC, LABORATORY = "attic-", "laboratory"  # how the folders of those shipped sets begin


class _Manifest(Model):
    """The keys of `levelset.yaml`."""

    format: int = 1
    name: str = Field("", max_length=80)
    unsolved_allowed: int = Field(6, ge=1, le=MAX_LEVELS)
    requires: str | None = None
    unlock: Annotated[Literal["bonus", "tipple"], AnyCase] | None = None
    order: int | None = None
    description: str = Field("", max_length=1000)
    levels: Annotated[list[str], BeforeValidator(as_list), Field(max_length=MAX_LEVELS)] | None = None


@dataclass(frozen=True)
class Levelset:
    """A folder of levels.

    `levels` are file names in play order. `requires` is the folder name of a set to finish first.
    """

    folder: Path
    name: str
    levels: tuple[str, ...] = ()
    unsolved_allowed: int = 6
    requires: str | None = None
    unlock: Literal["bonus", "tipple"] | None = None
    order: int | None = None
    description: str = ""

    @cached_property
    def paths(self) -> list[Path]:
        return [self.folder / name for name in self.levels]

    @cached_property
    def shipped(self) -> bool:
        return self.folder.parent == SHIPPED_LEVELS or self.is_of_shipped_mod

    @property
    def is_of_shipped_mod(self) -> bool:
        return self.folder.parent.parent == SHIPPED_MODS

    @property
    def folder_name(self) -> str:
        """What tells its folder from other sets'. Every mod keeps its levels in a folder of the same name."""
        return (self.folder.parent if self.is_of_shipped_mod else self.folder).name

    def prerequisite(self, installed: Sequence["Levelset"]) -> "Levelset | None":
        """The set to finish first. Sets that wait for each other have none, since none could ever open."""
        return None if self.circle(installed) else self.named_prerequisite(installed)

    def circle(self, installed: Sequence["Levelset"]) -> list["Levelset"]:
        """The sets through which `requires` leads back to this one, if it does."""
        chain = [self]
        while (following := chain[-1].named_prerequisite(installed)) and following not in chain:
            chain.append(following)
        return chain[1:] if following == self else []

    def named_prerequisite(self, installed: Sequence["Levelset"]) -> "Levelset | None":
        """The set that `requires` names, by its folder or its title, if that is installed."""
        named = [each for each in installed if each.answers_to(self.requires)] if self.requires else []
        # A user's set may share a shipped one's name, and then a user's set means the user's own.
        return min(
            (each for each in named if each != self and not each.is_of_shipped_mod),
            key=lambda each: each.shipped != self.shipped,
            default=None,
        )

    def answers_to(self, name: str) -> bool:
        return name.strip().casefold() in (self.folder.name.casefold(), self.name.casefold())

    @property
    def is_user_set(self) -> bool:
        """Someone else's, inside a download, has the same folder name and is not."""
        return self.folder in (SHIPPED_LEVELS / USER_SET, user_levels() / USER_SET)

    @property
    def is_attic(self) -> bool:
        """Whether it holds the retired levels of another shipped set."""
        return self.folder.parent == SHIPPED_LEVELS and self.folder.name.startswith(ATTIC)

    @property
    def is_laboratory(self) -> bool:
        return self.folder.parent == SHIPPED_LEVELS and self.folder.name.startswith(LABORATORY)

    @property
    def is_island(self) -> bool:
        """Whether it is on the map."""
        return self.folder.parent == SHIPPED_LEVELS and not (self.is_user_set or self.is_attic)

    @property
    def earns_points(self) -> bool:
        return self.is_island and not self.is_laboratory


def levelset_past_faults(folder: Path) -> Salvage[Levelset]:
    """With all the faults of its manifest."""
    try:
        return salvage(_read_manifest(folder), partial(read_levelset, folder), _Manifest.model_fields)
    except Fault as fault:
        return Salvage(None, fault.all)


def read_levelset(folder: Path, document: Document | None = None) -> Levelset:
    """Without a `levels` list, the set is every level file in the folder, by name."""
    document = document or _read_manifest(folder)
    manifest = check_document(document, _Manifest)
    levels = _level_files(folder)[:MAX_LEVELS] if manifest.levels is None else manifest.levels
    faults = []
    for index, name in enumerate(levels):
        if "/" in name or "\\" in name or ":" in name or name in ("", ".", ".."):
            cause = f"{quoted(name)} must be the name of a file in the levelset's own folder"
            faults.append(document.fault(("levels", index), cause))
        elif name in levels[:index]:
            faults.append(document.fault(("levels", index), f"{quoted(name)} is listed twice"))
    if faults:
        raise Faults(faults)
    if manifest.levels is not None:
        levels = [_file_meant(folder, name) for name in levels]
    fields = manifest.model_dump(exclude={"format", "name", "levels"})
    levelset = Levelset(folder, manifest.name.strip() or folder.name, tuple(levels), **fields)
    return _named_after_mod(levelset) if levelset.is_of_shipped_mod and not manifest.name else levelset


def _named_after_mod(levelset: Levelset) -> Levelset:
    mod = read_document(levelset.folder.parent / "mod.yaml").data
    return replace(levelset, name=f"{mod['title']} mod", description=mod["description"])


def _read_manifest(folder: Path) -> Document:
    """A folder of levels needs none, and an empty one says the same."""
    file = manifest_of(folder)
    document = Document(file) if not is_levelset(folder) and holds_levels(folder) else read_document(file)
    return replace(document, data={}) if document.data is None else document


def _file_meant(folder: Path, name: str) -> str:
    """The list may spell a name with other capitals or accents, or without the .txt that Notepad added."""
    spellings = (as_spelt(folder, each) for each in (name, f"{name}.txt")[: 1 + bool(yaml_stem(name))])
    return next((path.name for path in spellings if os.path.lexists(path)), name)


def levels_past_limit(levelset: Levelset) -> list[Fault]:
    """The fault, if a set with no list has more levels than it can offer."""
    if len(levelset.levels) < MAX_LEVELS or _read_manifest(levelset.folder).locate(("levels",)):
        return []
    if not (rest := _level_files(levelset.folder)[MAX_LEVELS:]):
        return []
    cause = f"holds {MAX_LEVELS + len(rest):,} levels, and the limit is {MAX_LEVELS}"
    return [Fault(f"{cause}; move those from {quoted(rest[0])} on to another folder", levelset.folder)]


def unlisted_levels(levelset: Levelset) -> list[Fault]:
    """A warning for each level in the folder that the list leaves out."""
    document, listed = _read_manifest(levelset.folder), set(map(fold_name, levelset.levels))
    if not document.locate(("levels",)):
        return []
    # A name that is listed without its ending has a fault of its own.
    files = _level_files(levelset.folder)
    others = (name for name in files if not listed & {fold_name(name), fold_name(yaml_stem(name) or name)})
    return [
        document.fault(("levels",), f"{quoted(name)} is not on this list, so it is not in the set")
        for name in others
        if holds_board(levelset.folder / name)
    ]


def unmet_requirement(levelset: Levelset) -> list[Fault]:
    """A warning if `requires` can lock nothing. It may name an installed set, or one beside this."""
    if not (wanted := (levelset.requires or "").strip()):
        return []
    own = replace(levelset, folder=levelset.folder.resolve())
    found = find_levelsets()[0]
    for folder in entries_in(own.folder.parent):
        with suppress(Fault):
            if holds_levels(folder) and not _is_all_maps(beside := read_levelset(folder)):
                found.append(beside)
    others = [each for each in found if each.folder.resolve() != own.folder and not each.is_of_shipped_mod]
    if own.prerequisite([own, *others]):
        return []
    if circle := own.circle([own, *others]):
        names = " -> ".join(quoted(each.name) for each in (own, *circle, own))
        cause = f"'requires' goes round in a circle ({names})"
    elif own.answers_to(wanted):
        cause = "'requires' names this set itself"
    else:
        known = {name.casefold(): name for each in others for name in (each.folder.name, each.name)}
        like = get_close_matches(wanted.casefold()[:80], known, 1)
        hint = f" (did you mean {quoted(known[like[0]])}?)" if like else ""
        cause = f"no set called {quoted(wanted)} is installed or beside this one{hint}"
    return [
        _read_manifest(levelset.folder).fault(("requires",), f"{cause}, so this set is open from the start")
    ]


def missing_levels(levelset: Levelset) -> dict[str, Fault]:
    """By name. They do not keep the rest of the set from being played."""
    document, present = _read_manifest(levelset.folder), _level_files(levelset.folder)
    faults = {}
    for index, name in enumerate(levelset.levels):
        if not os.path.lexists(levelset.folder / name):
            like = [each for each in present if Path(each).stem == name] or get_close_matches(
                name, present, 1
            )
            advice = f"did you mean {quoted(like[0])}?" if like else "add it, or take it off the list"
            faults[name] = document.fault(("levels", index), f"there is no file {quoted(name)}; {advice}")
    return faults


def write_levelset(levelset: Levelset) -> None:
    """Write the manifest. The level files are the caller's to write."""
    fields = {name: getattr(levelset, name) for name in _Manifest.model_fields if name != "format"}
    given = {name: value for name, value in fields.items() if value not in (None, "")}
    text = format_document({"format": 1, **given, "levels": list(levelset.levels)})
    rewrite_document(manifest_of(levelset.folder), text)


def shipped_today(path: Path) -> Path:
    """Where a shipped level is that has been retired or renumbered. Any other path stays as it is."""
    if path.parent.parent != SHIPPED_LEVELS or os.path.lexists(path):
        return path
    name, folders = path.name.lstrip(digits), (path.parent, *entries_in(SHIPPED_LEVELS))
    retired = SHIPPED_LEVELS / f"{ATTIC}{path.parent.name}" / path.name
    moved = (each for folder in folders for each in entries_in(folder) if each.name.lstrip(digits) == name)
    return retired if retired.exists() else next(moved, path) if name != path.name else path


def manifest_of(folder: Path) -> Path:
    """It need not exist."""
    return next(iter(yaml_files(folder, "levelset")), folder / MANIFEST)


def is_levelset(folder: Path) -> bool:
    """Whether it has a manifest."""
    return bool(yaml_files(folder, "levelset"))


def holds_levels(folder: Path) -> bool:
    """Whether `read_levelset` makes a set of it, with a manifest or without."""
    return is_levelset(folder) or any(holds_board(folder / name) for name in _level_files(folder))


def find_levelsets(user: bool = True) -> tuple[list[Levelset], list[Fault]]:
    """The sets in the order of the menu, and why anything was left out."""
    found: list[Levelset] = []
    faults: list[Fault] = []
    # The shipped User set is only a starting point: the user's own copy takes its place.
    replaced = USER_SET if user and is_levelset(user_levels() / USER_SET) else None
    places = [each for each in entries_in(SHIPPED_LEVELS) if is_levelset(each) and each.name != replaced]
    # Zips last, so that one which has also been unzipped is known for a twin.
    places += sorted(entries_in(user_levels()), key=is_archive) if user else []
    for place in places:
        _gather(place, found, faults)
    of_mods = (mod / "levels" for mod in entries_in(SHIPPED_MODS))
    found += [read_levelset(folder) for folder in of_mods if holds_levels(folder)]
    return sorted(found, key=_place), faults


def _gather(place: Path, found: list[Levelset], faults: list[Fault]) -> None:
    """Add the sets in one entry of a levels folder, or else why the player will not see it."""
    search, before = FolderSearch(place, is_levelset), len(faults)
    faults += search.faults
    in_mods = [folder for folder in search.folders if _is_within_mod(folder, search.folders)]
    sets = [each for each in search.folders if (is_levelset if each in in_mods else holds_levels)(each)]
    for folder in sets:
        try:
            if folder == user_levels() / USER_SET and not is_levelset(folder):
                raise Fault(f"has levels and no {MANIFEST}; move them to a folder of another name", folder)
            levelset = read_levelset(folder)
            faults += map(search.told, levels_past_limit(levelset))
        except Fault as fault:
            faults.append(search.told(fault))
            continue
        is_twin = search.archive_of(folder) and any(_same(levelset, each) for each in found)
        if not (_is_all_maps(levelset) or is_twin):
            found.append(levelset)
    if not sets and len(faults) == before and (cause := _why_unused(place, search.folders, in_mods)):
        faults.append(Fault(cause, place))


def _is_all_maps(levelset: Levelset) -> bool:
    """A set of text levels belongs in another game's menu."""
    return bool(levelset.levels) and all(map(is_text_level, levelset.paths))


def _is_within_mod(folder: Path, searched: list[Path]) -> bool:
    return any(yaml_files(each, "mod") for each in (folder, folder.parent) if each in searched)


def _why_unused(place: Path, folders: list[Path], in_mods: list[Path]) -> str | None:
    if not folders:
        is_level = yaml_stem(place.name) and holds_board(place)
        return f"is a level outside any Levelset; put it in a folder in {place.parent}" if is_level else None
    if in_mods:
        # A mods folder here serves the sets beside it.
        is_stray = any(
            folder.parent.name.lower() != "mods" for folder in in_mods if yaml_files(folder, "mod")
        )
        if is_stray and place.name.lower() != "mods":
            return f"is a mod, not a Levelset; move it to {user_mods()}"
        return None
    files = [entry for folder in folders for entry in entries_in(folder) if not os.path.isdir(entry)]  # noqa: PTH112
    has_maps = any(is_text_level(file) and not is_prose(file) for file in files)
    return "holds no level of either game" if (files or is_archive(place)) and not has_maps else None


def _same(one: Levelset, other: Levelset) -> bool:
    def contents(levelset: Levelset) -> list[bytes]:
        return [read_limited(path, MAX_BYTES) for path in levelset.paths]

    try:
        return not other.shipped and one.levels == other.levels and contents(one) == contents(other)
    except Fault:
        return False


def _place(levelset: Levelset) -> tuple[int, int, str]:
    """The islands, the shipped mods' sets that give an order, the user's, the other mods', and the Attic."""
    order = levelset.order or 0 if levelset.shipped else 0
    if levelset.is_of_shipped_mod:
        group = 1 if order else 4
    else:
        group = 0 if levelset.is_island else 5 if levelset.is_attic else 2 if levelset.is_user_set else 3
    return group, order, levelset.name.casefold()


def _level_files(folder: Path) -> list[str]:
    """A YAML file named like a mod's manifest, or like a map beside it, is a level if it has a board."""
    entries = entries_in(folder)
    doubtful = {"mod", *(fold_name(path.stem) for path in entries if is_text_level(path))}
    stems = ((path, fold_name(yaml_stem(path.name) or "levelset")) for path in entries)
    return [p.name for p, stem in stems if stem != "levelset" and (stem not in doubtful or holds_board(p))]
