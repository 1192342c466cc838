"""Checking levels, levelsets and mods with each game's own loaders."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from components.core.faults import Fault, Faults
from game.games import GAMES, game_named, game_of, is_level
from game.kit.themes import theme_faults
from game.kit.transfer import carries, mods_inside
from game.kit.warnings import LostText
from game.mods.search import NeedsCode, is_mod
from game.mods.source import manifests_in, read_mod
from game.storage.archives import is_archive
from game.storage.downloads import is_manifest, unpacked
from game.storage.level_files import is_prose, is_text_level, level_meant
from game.storage.levelset import (
    is_levelset,
    levels_past_limit,
    manifest_of,
    missing_levels,
    read_levelset,
    unlisted_levels,
)
from game.storage.names import as_spelt, is_clutter

_MAX_FOLDER_DEPTH = 6


@dataclass(frozen=True)
class Finding:
    """The result for one file or folder. It is not `checked` if that needs code which is not allowed."""

    path: Path
    remark: str = ""
    faults: Sequence[Fault] = ()
    checked: bool = True
    warnings: Sequence[Fault] = ()


def check_path(path: Path, mods: Sequence[Path] = ()) -> Iterator[Finding]:
    """A level, a levelset, a mod, or a folder or zip of any of these."""
    found = False
    for finding in _check(path, mods, 0):
        found = True
        yield finding
    if not found:
        yield Finding(path, faults=[Fault("holds no level, levelset or mod", path)])


def _check(path: Path, mods: Sequence[Path], depth: int) -> Iterator[Finding]:
    path = path.parent if is_manifest(path) else path
    try:
        if is_archive(path):
            yield from _check_archive(path, mods, depth)
        elif not path.is_dir():
            level = level_meant(path)
            yield _finding(level, level, partial(_check_level, level, mods))
        elif is_mod(path):
            yield _finding(path, manifests_in(path)[0], partial(_check_mod, path, mods))
            if (levels := as_spelt(path, "levels")).is_dir():
                yield from _check(levels, mods, depth + 1)
            for loose in _members(path):
                if loose.is_file() and not is_manifest(loose):
                    yield from _check(loose, mods, depth + 1)
        elif is_levelset(path):
            yield from _check_levelset(path, mods, depth)
        elif depth < _MAX_FOLDER_DEPTH:
            for member in _members(path):
                yield from _check(member, mods, depth + 1)
    except NeedsCode as needed:
        yield Finding(path, needed.cause, checked=False)
    except Fault as fault:
        yield Finding(path, faults=fault.all)
    except OSError as error:
        yield Finding(path, faults=[Fault(f"cannot be read: {error.strerror}", path)])


def _finding(path: Path, file: Path, check: Callable[[], str]) -> Finding:
    """With the warnings about `file`. Text that is certainly lost is a fault, though the level opens."""
    warnings = game_of(file).warnings(file)
    lost = [each for each in warnings if isinstance(each, LostText)]
    doubts = [each for each in warnings if each not in lost]
    try:
        return Finding(path, check(), lost, warnings=doubts)
    except NeedsCode:
        raise
    except Fault as fault:
        return Finding(path, faults=[*fault.all, *lost], warnings=doubts)


def _check_level(level: Path, mods: Sequence[Path]) -> str:
    remark, carried = game_of(level).commands().check(level, mods), mods_inside(level)
    return f"{remark}; it {carries(carried)}" if carried else remark


def _check_archive(archive: Path, mods: Sequence[Path], depth: int) -> Iterator[Finding]:
    """Its files are named as if the zip were a folder."""
    folder = unpacked(archive)

    def text(words: object) -> str:
        return str(words).replace(str(folder.resolve()), str(archive)).replace(str(folder), str(archive))

    def renamed(faults: Sequence[Fault]) -> list[Fault]:
        return [Fault(text(each.cause), each.file and Path(text(each.file)), each.line) for each in faults]

    for each in _check(folder, mods, depth):
        shown = replace(each, path=Path(text(each.path)), remark=text(each.remark))
        yield replace(shown, faults=renamed(each.faults), warnings=renamed(each.warnings))


def _check_levelset(folder: Path, mods: Sequence[Path], depth: int) -> Iterator[Finding]:
    levelset, sound = read_levelset(folder), True
    missing = missing_levels(levelset)
    levels = [each for each in levelset.paths if each.name not in missing]
    present = [each for game in GAMES for each in game.levels_in(folder, doubtful=False)]
    unlisted = [each for each in present if each not in levelset.paths]
    for member in (*_members(as_spelt(folder, "mods")), *levels, *unlisted):
        for finding in _check(member, mods, depth + 1):
            sound &= not finding.faults
            yield finding
    whole = _finding(folder, manifest_of(folder), lambda: f"a levelset of {len(levelset.levels)}")
    faults = [*missing.values(), *levels_past_limit(levelset), *whole.faults]
    if sound or faults:
        yield replace(whole, faults=faults, warnings=[*whole.warnings, *unlisted_levels(levelset)])


def _members(folder: Path) -> list[Path]:
    entries = sorted(folder.iterdir()) if folder.is_dir() else []
    visible = (entry for entry in entries if not is_clutter(entry.name))
    return [
        entry for entry in visible if entry.is_dir() or entry.suffix.lower() == ".zip" or _is_level(entry)
    ]


def _is_level(path: Path) -> bool:
    """A text level's notes are checked with it."""
    return is_level(path) and level_meant(path) == path and not (is_text_level(path) and is_prose(path))


def _check_mod(folder: Path, mods: Sequence[Path]) -> str:
    info = read_mod(folder).info
    name = info.name
    same = [each for each in mods if read_mod(each).info.name != name or each.resolve() == folder.resolve()]
    game = game_named(info.game, manifests_in(folder)[0])
    catalogue = game.catalogue([name], manifests_in(folder.resolve())[0], same)
    if faults := theme_faults(folder):
        raise Faults(faults)
    count = sum(piece.mod == name for piece in catalogue.pieces.values())
    return f"a mod with {count} piece{'s' * (count != 1)}"
