"""elarel's share codes. One holds a map's notes, with the map under `map` and its mods under `carried`."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from components.core.catalogue import Catalogue
from components.core.faults import Fault
from components.elarel.level import Map
from game.elarel.files.map_files import Notes, format_for, notes_of
from game.elarel.files.map_text import format_map
from game.kit.carrying import needs_of
from game.kit.generating import slug
from game.kit.needed_mods import NeededMods, with_mods_inside
from game.kit.share_codes import ShareCodes
from game.kit.transfer import Export
from game.mods.carried import CARRYING_FORMAT, KEY, carried_in
from game.storage.folder_files import FolderFiles
from game.storage.models import check_document
from game.storage.yaml_document import Document, format_document, parse_document

MAP_CODES = ShareCodes("ELA")


def stem_for(name: str) -> str:
    """With this ending, no name is taken for a read-me's, or for one that Windows keeps."""
    return f"{slug(name)[:50] or 'shared'}-map"


def map_code(
    level: Map, catalogue: Catalogue, near: Path | None = None, given: Sequence[Path] = ()
) -> Export:
    """Its mods are found from `near`. A proof does not travel, since nobody need believe it."""
    notes = notes_of(replace(level, proved=False, claim=None), catalogue)
    text = format_document({"format": format_for(notes), **notes, "map": format_map(level)})
    content = with_mods_inside(text.encode(), near, needed := NeededMods(given))
    return Export(MAP_CODES.make(content, CARRYING_FORMAT), needs_of(content).carried, needed.python)


def files_in_code(text: str) -> tuple[str, FolderFiles]:
    """The name of the map's file, and the files of a pack that holds it."""
    document = parse_document(MAP_CODES.read(text))
    if not isinstance(document.data, dict) or not isinstance(document.data.get("map"), str):
        raise Fault("That code holds no map.")
    notes = {key: value for key, value in document.data.items() if key not in ("map", KEY, "proved")}
    stem = stem_for(check_document(Document(None, notes), Notes).name)
    notes["format"] = format_for(notes)
    files = {f"{stem}.txt": document.data["map"].encode(), f"{stem}.yaml": format_document(notes).encode()}
    for mod in carried_in(document):
        files |= {f"mods/{mod.name}/{place}": content for place, content in mod.files}
    return f"{stem}.txt", files
