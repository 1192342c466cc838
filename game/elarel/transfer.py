"""What `export` and `import` do with elarel's maps, which travel as packs."""

import os
from collections.abc import Sequence
from pathlib import Path

from components.core.faults import Fault
from game.elarel.files.map_files import is_another_file, maps_in, notes_of, read_map
from game.elarel.installer import MapInstaller
from game.kit.document import scratch_folder
from game.kit.needed_mods import NeededMods
from game.kit.transfer import Export, ImportedLevel, LevelTransfer, arrival_news, mods_with, sentences
from game.storage.archives import ENDING, pack, write_folder
from game.storage.atomic import read_limited
from game.storage.folder_files import FolderFiles
from game.storage.level_files import notes_file
from game.storage.models import FORMAT
from game.storage.yaml_document import MAX_BYTES, format_document, parse_document


class MapTransfer(LevelTransfer):
    """The export and import of maps. A map has no room for mods, so one alone is a pack too."""

    def export_level(self, path: Path, output: Path, mods: Sequence[Path]) -> Export:
        if output.suffix.lower() != ENDING:
            raise Fault(f"an elarel map goes with its notes and mods in a {ENDING}; name one", output)
        return _zipped([path], output, mods)

    def export_pack(self, folder: Path, output: Path, mods: Sequence[Path]) -> Export:
        return _zipped(maps_in(folder), output, mods)

    def import_level(self, path: Path, mods: Sequence[Path]) -> ImportedLevel:
        files = _pack_files([path], NeededMods(mods, for_elsewhere=False))
        with scratch_folder() as scratch:
            write_folder(folder := scratch / "pack" / path.stem, files)
            installed = MapInstaller().install(folder)
        news = sentences(installed.news, arrival_news(mods_with(installed.levels)))
        return ImportedLevel(installed.folder / path.name, news)


def _zipped(maps: Sequence[Path], output: Path, mods: Sequence[Path]) -> Export:
    needed = NeededMods(mods)
    return Export(pack(_pack_files(maps, needed), output), list(needed.mods), needed.python)


def _pack_files(maps: Sequence[Path], needed: NeededMods) -> FolderFiles:
    files = {}
    for path in maps:
        named, notes = notes_of(*read_map(path, needed.given)).get("mods", ()), notes_file(path)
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
