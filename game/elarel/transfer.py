"""What `export` and `import` do with elarel's maps, which travel as packs."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from components.core.catalogue import Catalogue
from components.core.faults import Fault
from components.elarel.level import Map
from game.elarel.files.map_codes import MAP_CODES, files_in_code, map_code, stem_for
from game.elarel.files.map_files import (
    MAX_NAME,
    format_for,
    is_another_file,
    maps_in,
    notes_of,
    read_map,
    title_of,
)
from game.elarel.files.map_text import format_map
from game.elarel.installer import MapInstaller
from game.kit.document import scratch_folder
from game.kit.needed_mods import NeededMods
from game.kit.share_codes import told_of_code
from game.kit.transfer import Export, ImportedLevel, LevelTransfer, arrival_news, mods_with, sentences
from game.storage.archives import ENDING, is_archive, pack, write_folder
from game.storage.atomic import read_limited
from game.storage.downloads import FolderSearch
from game.storage.folder_files import FolderFiles
from game.storage.level_files import notes_file
from game.storage.models import FORMAT
from game.storage.names import fold_name
from game.storage.yaml_document import MAX_BYTES, format_document, parse_document


class MapTransfer(LevelTransfer):
    """The export and import of maps. A map has no room for mods, so one alone is a pack too."""

    def export_level(self, path: Path, output: Path, mods: Sequence[Path]) -> Export:
        if output.suffix.lower() != ENDING:
            raise Fault(f"an elarel map goes with its notes and mods in a {ENDING}; name one", output)
        return maps_zip([path], output, mods)

    def export_pack(self, folder: Path, output: Path, mods: Sequence[Path]) -> Export:
        return maps_zip(maps_in(folder), output, mods)

    def export_code(self, path: Path, mods: Sequence[Path]) -> Export:
        return map_code(*named_map(path, mods), path, mods)

    def import_level(self, path: Path, mods: Sequence[Path]) -> ImportedLevel:
        return _installed(path.name, _pack_files([path], NeededMods(mods, for_elsewhere=False)), mods)

    def import_code(self, text: str, mods: Sequence[Path]) -> ImportedLevel | None:
        if not MAP_CODES.found_in(text):
            return None
        try:
            return _installed(*files_in_code(text), mods)
        except Fault as fault:
            raise told_of_code(fault) from None

    def import_file(self, path: Path) -> ImportedLevel:
        """A map, or a zip of them. The path that is given back is the first map's."""
        if not is_archive(path):
            return self.import_level(path, ())
        installer, search = MapInstaller(), FolderSearch(path, lambda folder: folder.name.lower() == "mods")
        packs = [installer.install(folder) for folder in search.folders if installer.is_pack(folder)]
        if not packs:
            raise search.faults[0] if search.faults else Fault("holds no elarel maps", path)
        carried = mods_with(level for each in packs for level in each.levels)
        return ImportedLevel(
            packs[0].levels[0], sentences(*(each.news for each in packs), arrival_news(carried))
        )


def named_map(path: Path, mods: Sequence[Path]) -> tuple[Map, Catalogue]:
    """One with no name takes its file's, which it is about to lose."""
    level, catalogue = read_map(path, mods)
    return replace(level, name=title_of(level, path)[:MAX_NAME]), catalogue


def _installed(name: str, files: FolderFiles, mods: Sequence[Path]) -> ImportedLevel:
    """The map `name`, as a pack of its own. One that cannot be played is not installed."""
    with scratch_folder() as scratch:
        write_folder(folder := scratch / "pack" / Path(name).stem, files)
        try:
            read_map(folder / name, mods)
        except Fault as fault:
            raise Fault(f"The level cannot be opened: {fault.all[0].cause}") from None
        installed = MapInstaller().install(folder)
    news = sentences(installed.news, arrival_news(mods_with(installed.levels)))
    return ImportedLevel(installed.folder / name, news)


def map_zip(
    level: Map, catalogue: Catalogue, near: Path | None, output: Path, mods: Sequence[Path]
) -> Export:
    """A map that may not be saved yet. Its mods are found from `near`."""
    needed, notes, stem = NeededMods(mods), notes_of(level, catalogue), stem_for(level.name)
    content = needed.take(format_document({"format": format_for(notes), **notes}).encode(), near)
    files = {f"{stem}.txt": format_map(level).encode(), f"{stem}.yaml": content, **needed.in_mods_folder()}
    return Export(pack(files, output), list(needed.mods), needed.python)


def maps_zip(maps: Sequence[Path], output: Path, mods: Sequence[Path]) -> Export:
    needed = NeededMods(mods)
    return Export(pack(_pack_files(maps, needed), output), list(needed.mods), needed.python)


def _pack_files(maps: Sequence[Path], needed: NeededMods) -> FolderFiles:
    files = {}
    taken: set[str] = set()
    for path in maps:
        named, notes = notes_of(*read_map(path, needed.given)).get("mods", ()), notes_file(path)
        if fold_name(path.name) in taken:
            raise Fault("has the name of another of these maps; export it by itself", path)
        taken.add(fold_name(path.name))
        files[path.name] = read_limited(path, MAX_BYTES)
        has_notes = os.path.lexists(notes) and not is_another_file(notes)
        content = read_limited(notes, MAX_BYTES) if has_notes else b""
        if named:
            content = (
                content if parse_document(content).data else format_document({"format": FORMAT}).encode()
            )
            content = needed.take(content, path, named)
        if content:
            files[notes.name] = content
    return files | needed.in_mods_folder()
