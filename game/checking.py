"""Checking levels, levelsets and mods with the game's own loaders."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from components.faults import Fault, Faults
from game.elarel.commands import check_map
from game.elarel.dialect import elarel_catalogue
from game.elarel.files import notes_file
from game.elarel.names import is_map, map_beside
from game.files.document import read_document
from game.files.level import LEVEL_ENDINGS, has_board, read_level
from game.files.levelset import is_levelset, missing_levels, read_levelset
from game.files.themes import require_theme, theme_faults
from game.mods.search import NeedsCode, catalogue_for
from game.mods.source import MANIFESTS, manifests_in, read_mod
from game.replay import check_level, require_playable
from game.solver.claims import check_claim

_MAX_FOLDER_DEPTH = 4
# Text files that lie among levels without being elarel maps.
_PROSE = ("readme", "license", "licence", "credits", "notice", "notes", "changelog", "requirements")


@dataclass(frozen=True)
class Finding:
    """`checked` is False where that would have meant running code that the user has not allowed."""

    path: Path
    remark: str = ""
    faults: Sequence[Fault] = ()
    checked: bool = True


def check_path(path: Path, mods: Sequence[Path] = ()) -> Iterator[Finding]:
    """A level, a levelset, a mod, or a folder of any of these."""
    found = False
    for finding in _check(path, mods, 0):
        found = True
        yield finding
    if not found:
        yield Finding(path, faults=[Fault("holds no level, levelset or mod", path)])


def _check(path: Path, mods: Sequence[Path], depth: int) -> Iterator[Finding]:
    if path.name in MANIFESTS or (path.stem == "levelset" and path.suffix in LEVEL_ENDINGS):
        path = path.parent if path.is_file() else path
    try:
        if not path.is_dir() and (elarel := path if is_map(path) else _noted_map(path)):
            yield Finding(elarel, check_map(elarel, mods))
        elif not path.is_dir():
            yield Finding(path, _check_file(path, mods))
        elif manifests_in(path):
            yield Finding(path, _check_mod(path, mods))
            if (path / "levels").is_dir():
                yield from _check(path / "levels", mods, depth + 1)
            for loose in _members(path):
                if loose.is_file() and loose.name not in MANIFESTS:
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


def _check_levelset(folder: Path, mods: Sequence[Path], depth: int) -> Iterator[Finding]:
    levelset, sound = read_levelset(folder), True
    missing = missing_levels(levelset)
    for member in (
        *_members(folder / "mods"),
        *(each for each in levelset.paths if each.name not in missing),
    ):
        for finding in _check(member, mods, depth + 1):
            sound &= not finding.faults
            yield finding
    if sound or missing:
        yield Finding(folder, f"a levelset of {len(levelset.levels)}", list(missing.values()))


def _members(folder: Path) -> list[Path]:
    entries = sorted(folder.iterdir()) if folder.is_dir() else []
    visible = (entry for entry in entries if not entry.name.startswith((".", "__")))
    return [entry for entry in visible if entry.is_dir() or _is_level(entry)]


def _is_level(path: Path) -> bool:
    """A map's notes are checked with the map. Text named after a Chromentum level is about that level."""
    if is_map(path):
        return not path.name.lower().startswith(_PROSE) and not _holds_board(notes_file(path))
    return path.suffix.lower() in LEVEL_ENDINGS and _noted_map(path) is None


def _noted_map(path: Path) -> Path | None:
    beside = map_beside(path)
    return beside if beside and not _holds_board(path) else None


def _holds_board(path: Path) -> bool:
    try:
        return has_board(read_document(path))
    except Fault:
        return False


def _check_file(path: Path, mods: Sequence[Path]) -> str:
    level, catalogue = read_level(path, mods)
    with _at_key(path, "theme"):
        if level.theme:
            require_theme(level.theme, catalogue)
    with _at_key(path, "board"):
        require_playable(level, catalogue)
    with _at_key(path, "solution"):
        remark = check_level(level, catalogue)
    with _at_key(path, "proved"):
        return remark + check_claim(level, catalogue)


@contextmanager
def _at_key(path: Path, key: str) -> Iterator[None]:
    """Give a fault that has no file the line of the key that it is about."""
    try:
        yield
    except Fault as fault:
        if fault.file is not None:
            raise
        raise read_document(path).fault((key,), fault.cause) from None


def _check_mod(folder: Path, mods: Sequence[Path]) -> str:
    info = read_mod(folder).info
    name = info.name
    same = [each for each in mods if read_mod(each).info.name != name or each.resolve() == folder.resolve()]
    load = elarel_catalogue if info.game == "elarel" else catalogue_for
    catalogue = load([name], folder.resolve() / MANIFESTS[0], same)
    if faults := theme_faults(folder):
        raise Faults(faults)
    count = sum(piece.mod == name for piece in catalogue.pieces.values())
    return f"a mod with {count} piece{'s' * (count != 1)}"
