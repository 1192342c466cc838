"""Checking levels, levelsets and mods with each game's own loaders."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from components.core.catalogue import Catalogue
from components.core.faults import Fault
from game.games import GAMES, game_named, game_of, is_level
from game.kit.solving import counted
from game.kit.themes import theme_faults
from game.kit.transfer import carries, mods_inside
from game.kit.warnings import LostText
from game.mods.loader import load_after
from game.mods.mod_warnings import mod_warnings
from game.mods.search import NeedsCode, is_mod
from game.mods.source import gathering, manifests_in, mod_past_faults, read_mod
from game.storage.archives import is_archive
from game.storage.downloads import is_manifest, unpacked
from game.storage.level_files import is_prose, is_text_level, level_meant
from game.storage.levelset import (
    is_levelset,
    levels_past_limit,
    levelset_past_faults,
    manifest_of,
    missing_levels,
    unlisted_levels,
    unmet_requirement,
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
            commands = game_of(level).commands()
            finding = _finding(level, level, partial(_check_level, level, mods))
            yield _warned(finding, lambda: commands.warnings(level, *commands.game.read(level, mods)))
        elif is_mod(path):
            finding = _finding(path, manifests_in(path)[0], partial(_check_mod, path, mods))
            yield _warned(finding, lambda: mod_warnings(_catalogue_with(path, mods)))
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


def _warned(finding: Finding, more: Callable[[], list[Fault]]) -> Finding:
    """With the warnings that need the file to load."""
    try:
        return replace(finding, warnings=[*finding.warnings, *more()])
    except Fault:
        return finding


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
    read, sound = levelset_past_faults(folder), True
    if (levelset := read.result) is None:
        yield Finding(folder, faults=read.faults)
        for member in (*_members(as_spelt(folder, "mods")), *filter(Path.is_file, _members(folder))):
            yield from () if is_manifest(member) else _check(member, mods, depth + 1)
        return
    missing = missing_levels(levelset)
    levels = [each for each in levelset.paths if each.name not in missing]
    # With a faulty manifest, a game cannot tell which levels the folder has.
    present = (
        [] if read.faults else [each for game in GAMES for each in game.levels_in(folder, doubtful=False)]
    )
    unlisted = [each for each in present if each not in levelset.paths]
    for member in (*_members(as_spelt(folder, "mods")), *levels, *unlisted):
        for finding in _check(member, mods, depth + 1):
            sound &= not finding.faults
            yield finding
    whole = _finding(folder, manifest_of(folder), lambda: f"a levelset of {len(levelset.levels)}")
    faults = [*read.faults, *missing.values(), *levels_past_limit(levelset), *whole.faults]
    if sound or faults:
        warnings = [*whole.warnings, *unlisted_levels(levelset), *unmet_requirement(levelset)]
        yield replace(whole, faults=faults, warnings=warnings)


def _members(folder: Path) -> list[Path]:
    entries = sorted(folder.iterdir()) if folder.is_dir() else []
    visible = (entry for entry in entries if not is_clutter(entry.name))
    return [
        entry for entry in visible if entry.is_dir() or entry.suffix.lower() == ".zip" or _is_level(entry)
    ]


def _is_level(path: Path) -> bool:
    """A text level's notes are checked with it."""
    return is_level(path) and level_meant(path) == path and not (is_text_level(path) and is_prose(path))


def _catalogue_with(folder: Path, mods: Sequence[Path]) -> Catalogue:
    info = read_mod(folder).info
    name = info.name
    same = [each for each in mods if read_mod(each).info.name != name or each.resolve() == folder.resolve()]
    game = game_named(info.game, manifests_in(folder)[0])
    return game.catalogue([name], manifests_in(folder.resolve())[0], same)


def _faults_behind_outline(folder: Path, mods: Sequence[Path]) -> list[Fault]:
    """If the manifest's top-level keys have faults: those, and the others that they would hide."""
    read = mod_past_faults(folder)
    mod = read.result
    may_run = mod is not None and (mod.code is None or folder.resolve() in map(Path.resolve, mods))
    if mod is None or not read.faults or not may_run or read.dropped & {"game", "requires"}:
        return read.faults
    others = [each for each in mods if each.resolve() != folder.resolve()]
    try:
        manifest = manifests_in(folder)[0]
        load_after(game_named(mod.info.game, manifest).catalogue(mod.file.requires, manifest, others), mod)
    except Fault as fault:
        # What a dropped section defines is unknown, through no fault of those that name it.
        vague = read.dropped & {"components", "pieces", "variables"}
        return [
            *read.faults,
            *(each for each in fault.all if not (vague and each.cause.startswith("unknown"))),
        ]
    return read.faults


def _check_mod(folder: Path, mods: Sequence[Path]) -> str:
    with gathering() as faults:
        faults += theme_faults(folder)
        try:
            catalogue, info = _catalogue_with(folder, mods), read_mod(folder).info
            game_named(info.game, folder).check_mod(info, catalogue)
        except NeedsCode:
            raise
        except Fault as fault:
            faults += _faults_behind_outline(folder, mods) or fault.all
    pieces = sum(piece.mod == info.name for piece in catalogue.pieces.values())
    actions = sum(action.mod == info.name for action in catalogue.actions.values())
    parts = [counted(pieces, "piece")] if pieces or not actions else []
    if actions:
        parts.append(counted(actions, "Action"))
    return f"a mod with {' and '.join(parts)}"
