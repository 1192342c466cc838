"""Warnings about a map: where it, or its notes, may not say what its author meant."""

from contextlib import suppress
from pathlib import Path

from components.core.faults import Fault
from game.elarel.dialect import elarel_catalogue
from game.elarel.files.map_files import read_notes
from game.elarel.files.map_layout import layout_doubt
from game.elarel.files.map_text import board_glyphs
from game.kit.warnings import level_warnings
from game.storage.atomic import read_limited
from game.storage.level_files import notes_file
from game.storage.yaml_document import MAX_BYTES


def map_warnings(path: Path) -> list[Fault]:
    warnings = level_warnings(path)
    with suppress(Fault):
        text = read_limited(path, MAX_BYTES).decode("utf-8-sig", errors="replace")
        sized = read_notes(path)[1].size != (1, 1)
        if not sized and (doubt := layout_doubt(text, board_glyphs(elarel_catalogue()))):
            notes = notes_file(path).name
            how = f"delete the spacing, or keep it by giving 'size: [WIDTH, HEIGHT]' in {notes}"
            warnings.append(Fault(f"column 1: {doubt[1]}; {how}", path, doubt[0]))
    return warnings
