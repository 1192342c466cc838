import pytest

from components.elarel.level import legend
from game.elarel.definition import ELAREL
from game.elarel.dialect import elarel_catalogue
from game.elarel.files.map_files import SHIPPED_MAPS, maps_in, read_map
from game.elarel.search import shortest
from game.storage.paths import SHIPPED_MODS

SHIPPED = maps_in(SHIPPED_MAPS)
PATHS = [*SHIPPED, *maps_in(SHIPPED_MODS / "burrow" / "levels")]
# These are proved here. `scripts/prove_elarel.py` proves them all, which takes minutes.
SMALL = ["01-playing-with-fire", "05-quiver", "12-which-way-is-down", "14-press-here", "23-on-tap"]
TRIVIAL = 8


@pytest.mark.parametrize("path", PATHS, ids=lambda path: path.stem)
def test_the_stored_solution_wins_and_no_trivial_one_does(path):
    level, catalogue = read_map(path)
    assert level.name and level.intro and level.proved
    assert ELAREL.commands().check(path) == f"won in {len(level.solution)} moves"
    found = shortest(level, catalogue, move_limit=TRIVIAL)
    assert (found.status, found.limit, found.at_least) == ("limit", "actions", TRIVIAL + 1)


@pytest.mark.parametrize("name", SMALL)
def test_the_stored_solution_is_the_shortest(name):
    level, catalogue = read_map(next(path for path in PATHS if path.stem == name))
    found = shortest(level, catalogue)
    assert (found.status, len(found.solution)) == ("optimal", len(level.solution))


def test_the_levels_are_many_and_different_and_show_every_piece():
    levels = [read_map(path).level for path in SHIPPED]
    assert len({level.name for level in levels}) == len({level.rows for level in levels}) == len(levels) >= 30
    meanings = legend(elarel_catalogue())
    shown = {
        meanings[glyph].piece for level in levels for _, cell in level.cells() for glyph in "".join(cell)
    }
    assert {meaning.piece.title for meaning in meanings.values()} == {piece.title for piece in shown}
