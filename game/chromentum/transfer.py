"""What `export` and `import` do with Chromentum's levels."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from components.core.faults import Fault
from game.chromentum.editor.layout import UNTITLED
from game.chromentum.editor.set_writer import SetWriter
from game.chromentum.editor.sets import Entry, new_file, own_copy, read_content, read_entry, user_set
from game.chromentum.files.bundle import bundle_of, check_arrival, level_export
from game.chromentum.files.level import read_level
from game.chromentum.files.share import holds_code, level_code, read_code
from game.kit.carrying import ModCarrier, needs_of
from game.kit.needed_mods import NeededMods, with_mods_inside
from game.kit.share_codes import told_of_code
from game.kit.transfer import Export, ImportedLevel, LevelTransfer, arrival_news, lacking_news, sentences
from game.storage.atomic import read_limited, write_atomically
from game.storage.levelset import MAX_LEVELS, USER_SET, read_levelset, write_levelset
from game.storage.paths import user_levels
from game.storage.yaml_document import MAX_BYTES


class ChromentumTransfer(LevelTransfer):
    """The export and import of Chromentum's levels. A single level arrives at the end of the User set."""

    def export_level(self, path: Path, output: Path, mods: Sequence[Path]) -> Export:
        return level_export(_named_content(path), path, output, mods)

    def export_pack(self, folder: Path, output: Path, mods: Sequence[Path]) -> Export:
        return bundle_of(read_levelset(folder), output, mods)

    def export_code(self, path: Path, mods: Sequence[Path]) -> Export:
        return level_code(*read_level(path, mods), path, mods)

    def import_level(self, path: Path, mods: Sequence[Path]) -> ImportedLevel:
        return _add(_named_content(path), path, mods)

    def import_code(self, text: str, mods: Sequence[Path]) -> ImportedLevel | None:
        if not holds_code(text):
            return None
        try:
            return _add(Entry(read_code(text), Path(UNTITLED)).portable, None, mods)
        except Fault as fault:
            raise told_of_code(fault) from None


def _named_content(path: Path) -> bytes:
    return Entry(read_limited(path, MAX_BYTES), path).portable


def _add(content: bytes, origin: Path | None, mods: Sequence[Path]) -> ImportedLevel:
    """Mods that lie beside the level go inside it, so that the set's other levels never meet them."""
    lacking, also = check_arrival(content, origin, mods)
    content = with_mods_inside(content, origin, NeededMods(mods, for_elsewhere=False), also)
    levelset, name = user_set(), Entry(content, Path(UNTITLED)).name
    folder = user_levels() / USER_SET
    # The set may have a mod of its own under the name of an installed one that the level means.
    carrier = ModCarrier(folder, mods)
    content = carrier.take_level(content, origin)
    path = next((each for each in levelset.paths if read_entry(each).content == content), None)
    news = f"“{name}” is {'already' if path else 'now'} in the Levelset “{levelset.name}”."
    if path is None:
        if len(levelset.levels) >= MAX_LEVELS:
            raise Fault(f"is full, at {MAX_LEVELS} levels; move some to another Levelset", folder)
        if levelset.shipped:
            levelset = SetWriter().write(own_copy(read_content(levelset)))
        carrier.write()
        write_atomically(path := new_file(folder, len(levelset.levels), name), content)
        write_levelset(replace(levelset, levels=(*levelset.levels, path.name)))
    return ImportedLevel(
        path, sentences(news, arrival_news(needs_of(content).carried), lacking_news(lacking))
    )
