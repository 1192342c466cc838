"""Levelsets: folders of levels with a `levelset.yaml`. Finding them opens no level."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from components.faults import Fault, Faults, quoted
from game.files.comments import rewrite_document
from game.files.document import format_document, read_document
from game.files.models import AnyCase, Model, as_list, check_document
from game.files.paths import SHIPPED_LEVELS, user_levels

MANIFEST = "levelset.yaml"
MAX_LEVELS = 999
USER_SET = "user"


class _Manifest(Model):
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
    """`levels` are file names in play order. `requires` is the folder name of a set to finish first."""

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
        return self.folder.parent == SHIPPED_LEVELS

    def prerequisite(self, installed: Sequence["Levelset"]) -> "Levelset | None":
        """The set that `requires` names, by its folder or its title, if that is installed."""
        wanted = (self.requires or "").strip().casefold()
        named = [each for each in installed if wanted in (each.folder.name.casefold(), each.name.casefold())]
        # A user's set may share a shipped one's name, and then a user's set means the user's own.
        return min(
            (each for each in named if each != self),
            key=lambda each: each.shipped != self.shipped,
            default=None,
        )

    @property
    def earns_points(self) -> bool:
        return self.shipped and self.folder.name != USER_SET


def read_levelset(folder: Path) -> Levelset:
    """Without a `levels` list, the set is every level file in the folder, by name."""
    document = read_document(_manifest(folder))
    manifest = check_document(document, _Manifest)
    levels = _level_files(folder) if manifest.levels is None else manifest.levels
    faults = []
    for index, name in enumerate(levels):
        if "/" in name or "\\" in name or ":" in name or name in ("", ".", ".."):
            cause = f"{quoted(name)} must be the name of a file in the levelset's own folder"
            faults.append(document.fault(("levels", index), cause))
        elif name in levels[:index]:
            faults.append(document.fault(("levels", index), f"{quoted(name)} is listed twice"))
    if faults:
        raise Faults(faults)
    fields = manifest.model_dump(exclude={"format", "name", "levels"})
    return Levelset(folder, manifest.name.strip() or folder.name, tuple(levels), **fields)


def missing_levels(levelset: Levelset) -> dict[str, Fault]:
    """By name. They do not keep the rest of the set from being played."""
    document, present = read_document(_manifest(levelset.folder)), _level_files(levelset.folder)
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
    rewrite_document(_manifest(levelset.folder), text)


def is_levelset(folder: Path) -> bool:
    return os.path.isfile(_manifest(folder))  # noqa: PTH113 (Path.is_file raises in a forbidden folder)


def find_levelsets(user: bool = True) -> tuple[list[Levelset], list[Fault]]:
    """The shipped sets in their order, then the user's by name; and why any folder was left out."""
    folders = [folder for folder in _entries(SHIPPED_LEVELS) if is_levelset(folder)]
    if user:
        own = [
            folder for folder in _entries(user_levels()) if folder.is_dir() and not _holds_only_maps(folder)
        ]
        # The shipped User set is only a starting point: the user's own copy takes its place.
        if any(folder.name == USER_SET and is_levelset(folder) for folder in own):
            folders = [folder for folder in folders if folder.name != USER_SET]
        folders += own
    levelsets, faults = [], []
    for folder in folders:
        try:
            levelset = read_levelset(folder)
        except Fault as fault:
            faults.append(fault)
            continue
        # Maps in text files belong to elarel, which has its own menu.
        if not any(name.lower().endswith(".txt") for name in levelset.levels):
            levelsets.append(levelset)
    return sorted(levelsets, key=_place), faults


def _place(levelset: Levelset) -> tuple[bool, bool, int, str]:
    order = levelset.order or 0 if levelset.shipped else 0
    return not levelset.earns_points, levelset.folder.name != USER_SET, order, levelset.name.casefold()


def _manifest(folder: Path) -> Path:
    short = folder / "levelset.yml"
    return short if os.path.isfile(short) else folder / MANIFEST  # noqa: PTH113


def _entries(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith((".", "__")))
    except OSError:
        return []


def _level_files(folder: Path) -> list[str]:
    """A YAML file named like an elarel map is that map's notes."""
    entries = _entries(folder)
    taken = {"levelset", *(path.stem for path in entries if path.suffix.lower() == ".txt")}
    files = [path for path in entries if path.suffix.lower() in (".yaml", ".yml")]
    return [path.name for path in files if path.stem not in taken][:MAX_LEVELS]


def _holds_only_maps(folder: Path) -> bool:
    """Such a folder, like an empty one, is not a levelset that has lost its manifest."""
    return not (is_levelset(folder) or _level_files(folder))
