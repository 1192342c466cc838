import pytest

from components.elarel.level import legend
from game.elarel.chapters import shipped_chapters
from game.elarel.definition import ELAREL
from game.elarel.dialect import elarel_catalogue
from game.elarel.files.map_files import SHIPPED_MAPS, maps_in, read_map
from game.elarel.search import shortest
from game.storage.paths import SHIPPED_LEVELS, SHIPPED_MODS
from scripts.elarel_review import write_packet

CHAPTERS = shipped_chapters()
SHIPPED = [*CHAPTERS.playlist, *CHAPTERS.attic]
PATHS = [*SHIPPED, *maps_in(SHIPPED_MODS / "burrow" / "levels")]
# These are proved here. `scripts/prove_elarel.py` proves them all, which takes a minute.
SMALL = ["01-playing-with-fire", "05-quiver", "12-which-way-is-down", "14-press-here", "shelf", "dry-dock"]
TRIVIAL = 8


def is_cave(level):
    return level.width >= 24 and level.height >= 14


@pytest.mark.parametrize("path", PATHS, ids=lambda path: path.stem)
def test_the_stored_solution_wins_and_no_trivial_one_does(path):
    level, catalogue = read_map(path)
    assert level.name and level.intro and level.proved != is_cave(level)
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


def test_every_map_is_listed_once():
    on_disk = [path for folder in SHIPPED_LEVELS.glob("elarel*") for path in maps_in(folder)]
    assert sorted(SHIPPED) == sorted(on_disk)


def test_every_level_has_an_idea_and_a_nudge_of_its_own():
    levels = [read_map(path).level for path in SHIPPED]
    texts = [text for level in levels for text in (level.idea, level.nudge)]
    assert all(texts) and len(set(texts)) == len(texts)


def test_each_retired_level_was_released_and_has_a_replacement_of_its_own_in_a_chapter():
    replacements = set(CHAPTERS.attic.values())
    assert len(replacements) == len(CHAPTERS.attic) and replacements <= set(CHAPTERS.playlist)
    assert {old.parent for old in CHAPTERS.attic} == {SHIPPED_MAPS}


def test_each_chapter_begins_small_and_ends_in_caves():
    kinds = [[is_cave(read_map(path).level) for path in chapter.levels] for chapter in CHAPTERS.chapters]
    assert all(each == sorted(each) and each[-1] and not each[0] for each in kinds)
    assert sum(map(sum, kinds)) >= 13


def test_the_review_packet_gives_nothing_away(tmp_path):
    write_packet(tmp_path)
    rows = [line.split("\t") for line in (tmp_path / "elarel-key.tsv").read_text("utf-8").splitlines()[1:]]
    assert sorted(SHIPPED_LEVELS.parent / row[1] for row in rows) == sorted(SHIPPED)
    for number, path, _, idea, _ in rows:
        level = read_map(SHIPPED_LEVELS.parent / path).level
        board, solution = (
            (tmp_path / "elarel" / f"{number}{end}").read_text("utf-8") for end in (".txt", ".solution.txt")
        )
        assert idea == level.idea and "@" in board and board.count("Connected") == len(level.groups)
        assert "".join(level.solution) in solution
        assert not any(text in board + solution for text in (level.name, level.intro, level.nudge, idea))
