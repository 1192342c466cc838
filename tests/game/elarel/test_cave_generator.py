"""`generate` for elarel, and the analysis that it shares with the editor."""

import pytest

import chromentum
from game.elarel.editor.analysis import analyse, won_by_walking_straight
from game.elarel.editor.editing import erase, paint
from game.elarel.files.map_files import read_map
from game.elarel.search import map_search, shortest, spot_of
from game.kit.search import search
from game.storage.paths import SHIPPED_MODS
from systems.elarel.rules import ElarelRules
from tests.game.elarel.test_walk_search import small_cave
from tests.maps import load

SMALL = {"game": "elarel", "difficulty": "10-16", "size": "8x7"}


def needs(level, catalogue, glyph):
    cells = [at for at, cell in level.cells() if glyph in cell]
    bare = erase(erase(level, cells, True), cells, False)
    others = (shortest(each, catalogue).solution or () for each in (bare, paint(bare, catalogue, cells, "O")))
    return bool(cells) and len(level.solution) not in map(len, others)


def test_a_seed_gives_the_same_proved_cave_that_needs_what_was_asked(command, tmp_path):
    (path,) = chromentum.generate(tmp_path / "a", seed=1, needs="Pickaxe", **SMALL)
    flags = [f"--{key}={value}" for key, value in SMALL.items()]
    assert (
        command("generate", "-o", tmp_path / "b", "--seed=1", "--require=pickaxe", "--jobs=2", *flags).status
        == 0
    )
    assert [each.read_text() for each in sorted((tmp_path / "b").iterdir())] == [
        each.read_text() for each in (path, path.with_suffix(".yaml"))
    ]
    level, catalogue = read_map(path)
    assert (level.width, level.height, level.proved, chromentum.check(path)) == (8, 7, True, [])
    assert 10 <= len(level.solution) == len(search(ElarelRules(level, catalogue)).solution) <= 16
    assert level.name and "pickaxe" in level.nudge and needs(level, catalogue, "P")
    assert not won_by_walking_straight(level, catalogue)


def test_a_mod_chooses_the_game_and_its_piece_is_needed(tmp_path):
    options = SMALL | {"game": None, "mods": SHIPPED_MODS / "burrow", "needs": "teleport"}
    (path,) = chromentum.generate(tmp_path, seed=2, **options)
    level, catalogue = read_map(path)
    assert level.mods == ("burrow",) and needs(level, catalogue, "T")


@pytest.mark.parametrize(
    ("flag", "cause"),
    [
        ("--require=blackbal", "blackball"),
        ("--require=stairs", "cannot make a level turn on stairs"),
        ("--size=40", "7 to 32"),
        ("--difficulty=2-3", "6 to 200 moves"),
        ("--actions=tilt", "no Actions to choose"),
        ("--game=elarl", "elarel"),
        ("--time-limit=0.001", "made 0 of 1: the time limit"),
    ],
)
def test_what_cannot_be_made_is_refused(command, tmp_path, flag, cause):
    run = command("generate", "-o", tmp_path / "new", "--game=elarel", "--seed=1", "--jobs=1", flag)
    assert (run.status, cause in run.err) == (2, True), run.err


def test_maps_in_the_folder_are_never_overwritten(command, tmp_path):
    (tmp_path / "level1.txt").write_text("@ H")
    assert "already holds levels" in command("generate", "-o", tmp_path, "--game=elarel").err


def test_one_search_answers_for_other_maps_of_its_size():
    catalogue = load("@")[1]
    with map_search(small_cave(0), catalogue, catalogue.pieces.values()) as shared:
        for seed in range(25):
            own, found = (
                shortest(small_cave(seed), catalogue),
                shared.shortest(spot_of(shared, small_cave(seed))),
            )
            assert (found.status, found.at_least) == (own.status, own.at_least), seed


def test_the_analysis_names_needless_parts_and_a_straight_walk():
    found = analyse(*load("O O O O O O; @ p o , c O; O O O O O O; 0 O ,i ,i O O", exit=False), 60, print)
    assert ("".join(found.report.solution), found.straight) == ("RRRR", False)
    assert [(part.glyph, len(part.cells)) for part in found.needless] == [("0", 1), ("i", 2)]
    assert analyse(*load("@ , c H", exit=False), 60, print).straight
