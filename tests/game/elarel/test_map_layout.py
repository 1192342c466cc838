"""Maps with the spacing that mail, forums and text editors add."""

from textwrap import indent

import pytest

from components.core.faults import Fault
from game.elarel.dialect import elarel_catalogue
from game.elarel.files.map_files import SHIPPED_MAPS, maps_in, read_map, write_map
from game.elarel.files.map_text import parse_map
from game.elarel.files.map_warnings import map_warnings
from tests.packs import LEVEL, MAP

WIRED = MAP + "{b(2, 1), b(4, 1)}\n"


def parse(text):
    return parse_map(text.encode(), elarel_catalogue())


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        *((MAP, indent(MAP, margin)) for margin in (" ", "   ", "\t", "\t\t")),
        *((WIRED, indent(WIRED, margin)) for margin in (" ", "  ", "    ", "\t")),
        *((text, text.replace("\n", end)) for text in (MAP, WIRED) for end in ("\r\r\n", "\n\n", "\r\n\r\n")),
        (MAP, MAP.replace("\n", "\n\n").strip()),
        (MAP, MAP.replace(" ", "\xa0")),
    ],
)
def test_added_spacing_changes_nothing(clean, typed):
    assert parse(typed) == parse(clean)


@pytest.mark.parametrize(
    ("text", "size"),
    [(indent(MAP, "    "), (8, 4)), ("\n" + MAP, (6, 5)), ("\n\n".join(MAP.splitlines()) + "\n", (6, 7))],
)
def test_spacing_that_may_be_meant_is_kept_with_a_warning_until_it_is_saved(tmp_path, text, size):
    (path := tmp_path / "m.txt").write_text(text)
    level, catalogue = read_map(path)
    assert (level.width, level.height) == size
    assert "empty cell" in map_warnings(path)[0].cause
    write_map(path, level, catalogue)
    assert (read_map(path).level, map_warnings(path)) == (level, [])


def test_a_first_column_of_ground_is_no_indent():
    assert [cell.ground for cell in parse(" i@ c\n .O O\n").rows[0]] == ["i", "", ""]


def test_a_fault_has_the_files_own_line_and_column():
    with pytest.raises(Fault, match="line 3: column 6: unknown glyph"):
        parse("   O O O\n\n   @ ? O\n\n")


def test_a_level_saved_as_text_is_called_that(tmp_path):
    (tmp_path / "lane.txt").write_text(LEVEL)
    with pytest.raises(Fault, match=r"rename it lane\.yaml"):
        read_map(tmp_path / "lane.txt")


def test_no_shipped_map_has_a_warning():
    assert {path.name: found for path in maps_in(SHIPPED_MAPS) if (found := map_warnings(path))} == {}
