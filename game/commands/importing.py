"""Importing a level, a pack or a share code of any game into the user's levels."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from components.core.faults import Fault, Faults, quoted
from game.games import GAMES, game_of, is_level
from game.kit.definition import GameDefinition
from game.kit.document import scratch_folder
from game.kit.installing import look_into
from game.kit.transfer import ImportedLevel, arrival_news, mods_with, sentences
from game.mods.source import read_mod
from game.storage.archives import ENDING, MAX_SIZE, unpack
from game.storage.atomic import read_limited, write_atomically
from game.storage.downloads import holds_many, is_manifest
from game.storage.level_files import level_meant
from game.storage.names import yaml_stem
from game.storage.paths import user_mods


def import_source(source: str, mods: Sequence[Path] = ()) -> Iterator[str]:
    """Yields what to tell the user of each thing that arrives. `source` is a path, or else a share code."""
    path = Path(source)
    if not os.path.lexists(source):
        arrived = _from_code(source, mods)
        if arrived is None:
            raise Fault(
                "there is no such file or folder, and it is not a share code",
                quoted(source) if len(source) > 200 or not source else source,
            )
        yield _told(*arrived)
    elif holds_many(path):
        yield from _import_packs(path.parent if is_manifest(path) else path, mods)
    else:
        yield _told(*_import_file(level_meant(path), mods))


def _told(place: Path, news: str) -> str:
    return f"{news}\n{place}"


def _from_code(text: str, mods: Sequence[Path]) -> ImportedLevel | None:
    transfers = (game.transfer() for game in GAMES if game.has_codes)
    return next(filter(None, (each.import_code(text, mods) for each in transfers)), None)


def _import_file(path: Path, mods: Sequence[Path]) -> ImportedLevel:
    """A code that is too long for a command line can be saved in a text file."""
    if not yaml_stem(path.name):
        content = read_limited(path, MAX_SIZE)
        # A code is ASCII, which UTF-16 only pads with zeros.
        if arrived := _from_code(content.replace(b"\0", b"").decode(errors="ignore"), mods):
            return arrived
    if not is_level(path):
        raise Fault("is not a level, a zip or a text file with a share code", path)
    return game_of(path).transfer().import_level(path, mods)


@contextmanager
def _with_given_mods(game: GameDefinition[Any, Any], folder: Path, mods: Sequence[Path]) -> Iterator[Path]:
    """The pack, or a copy of it that holds what it needs of the `--mod` folders."""
    if not mods:
        yield folder
        return
    with scratch_folder() as scratch:
        zipped = scratch / f"{folder.resolve().name}{ENDING}"
        write_atomically(zipped, game.transfer().export_pack(folder, folder, mods).content)
        yield unpack(zipped, scratch)


def _import_packs(place: Path, mods: Sequence[Path]) -> Iterator[str]:
    download = look_into(place, GAMES)
    how = f"drop it on the window, or put it in {user_mods()}"
    if not download.packs:
        cause = f"is a mod, and import installs none; {how}" if download.mods else "holds nothing to import"
        raise Fault(cause, place)
    faults = list(download.search.faults)
    for game, installer, folder in download.packs:
        try:
            with _with_given_mods(game, folder, mods) as whole:
                pack = installer.install(whole)
        except Fault as fault:
            faults.append(download.search.told(fault))
        else:
            yield _told(pack.folder, sentences(pack.news, arrival_news(mods_with(pack.levels))))
    for folder in download.mods:
        kind = "Python mod" if read_mod(folder).info.has_code else "mod"
        yield f"The {kind} “{folder.name}” was left out, since import installs none. If you want it, {how}"
    if faults:
        raise Faults(faults)
