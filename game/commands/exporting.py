"""Exporting a level or a pack of any game, with the mods that it needs."""

import os
from collections.abc import Sequence
from pathlib import Path

from components.core.faults import Fault
from game.commands.contents import level_in, levels_in
from game.games import game_of
from game.kit.deleted import free_stem
from game.kit.transfer import Export, export_news, sentences
from game.storage.archives import ENDING, MAX_SIZE
from game.storage.atomic import check_name, read_limited, write_atomically
from game.storage.downloads import holds_many
from game.storage.level_files import level_meant
from game.storage.paths import deleted_folder


def export_to_file(source: Path, output: Path, mods: Sequence[Path] = ()) -> str:
    """Returns what to tell the user. A different file that was there is kept in the deleted folder."""
    check_name(output)
    export, kept = _export(level_meant(source), output, mods), ""
    if os.path.isfile(output) and (old := read_limited(output, MAX_SIZE)) != export.content:  # noqa: PTH113
        write_atomically(
            place := deleted_folder() / (free_stem(output.stem, [output.suffix]) + output.suffix), old
        )
        kept = f"The file that was there is kept as {place}"
    write_atomically(output, export.content)
    return sentences(f"Wrote {output}.", export_news(export), kept)


def export_code(source: Path, mods: Sequence[Path] = ()) -> Export:
    level = level_in(level_meant(source))
    return game_of(level).transfer().export_code(level, mods)


def _export(source: Path, output: Path, mods: Sequence[Path]) -> Export:
    first, *others = levels_in(source)
    game, zipped = game_of(first), output.suffix.lower() == ENDING
    if not holds_many(source) or not (others or zipped):
        return game.transfer().export_level(first, output, mods)
    if not zipped:
        raise Fault(f"holds {len(others) + 1} levels, which go in a {ENDING}; name one with -o", source)
    if any(each.parent != first.parent for each in others):
        raise Fault("holds levels in more than one folder; export each folder by itself", source)
    if other := next((game_of(each) for each in others if game_of(each) is not game), None):
        raise Fault(
            f"holds levels of both {game.title} and {other.title}; name one level, or part them", source
        )
    return game.transfer().export_pack(first.parent, output, mods)
