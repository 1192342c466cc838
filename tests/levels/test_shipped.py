"""Every shipped level is replayed. scripts/audit_levels.py makes the slower checks, which need the solver."""

from itertools import combinations, pairwise
from statistics import median

import pytest

from game.chromentum.catalogue import stock_catalogue
from game.chromentum.files.level import read_level
from game.chromentum.generator.audit import solution_stats, uses_elevation
from game.chromentum.generator.likeness import Likeness
from game.chromentum.generator.request import DIFFICULTIES, TILT
from game.chromentum.generator.sightlines import hidden_tiles
from game.kit.themes import all_themes
from game.storage.levelset import read_levelset
from game.storage.paths import SHIPPED_LEVELS

SETS = (
    *("tutorial", "novice", "student", "scholar", "master", "quest-1", "quest-2", "miniatures-1"),
    *("miniatures-2", "extras-1", "extras-2", "bonus-1", "bonus-2", "tipple"),
)


@pytest.fixture(scope="module")
def shipped():
    """Each set's levels, by `set/file`."""
    sets = {name: read_levelset(SHIPPED_LEVELS / name) for name in SETS}
    return {
        name: {f"{name}/{p.name}": read_level(p).level for p in each.paths} for name, each in sets.items()
    }


@pytest.fixture(scope="module")
def levels(shipped):
    return {label: level for each in shipped.values() for label, level in each.items()}


def lengths(levels):
    return [len(level.solution) for level in levels.values()]


@pytest.mark.parametrize("name", SETS)
def test_the_set_is_whole_and_in_its_place(name):
    levelset = read_levelset(SHIPPED_LEVELS / name)
    assert len(levelset.levels) == (12 if name == "bonus-2" else 24)
    assert levelset.order == SETS.index(name) + 1
    assert {path.name for path in levelset.folder.glob("*.yaml")} == {*levelset.levels, "levelset.yaml"}


@pytest.mark.parametrize("name", SETS)
def test_every_stored_solution_wins(shipped, name):
    for label, level in shipped[name].items():
        shown = solution_stats(level, stock_catalogue())
        assert shown.won and shown.actions == len(level.solution), label
        assert level.proved and not level.mods, label


@pytest.mark.parametrize("name", SETS)
def test_every_level_has_a_theme_and_a_camera_that_shows_every_tile(shipped, name):
    themes = all_themes()
    for label, level in shipped[name].items():
        assert level.theme in themes and level.camera, label
        assert not hidden_tiles(level, stock_catalogue()), label


def test_no_two_levels_share_a_name_or_a_puzzle(levels):
    named = {}
    for label, level in levels.items():
        assert named.setdefault(level.name.casefold(), label) == label
    likenesses = {label: Likeness(level, stock_catalogue()) for label, level in levels.items()}
    assert not [(a, b) for a, b in combinations(levels, 2) if likenesses[a].resembles(likenesses[b])]


def test_the_graded_sets_climb(shipped):
    """Within a set the order is by difficulty, which takes the solver, so the audit checks that."""
    climb = [median(lengths(shipped[name])) for name in DIFFICULTIES]
    assert all(easier < harder for easier, harder in pairwise(climb))
    for name, (_, most) in DIFFICULTIES.items():
        assert 2 <= min(lengths(shipped[name])) < max(lengths(shipped[name])) <= most, name


def test_the_other_sets_keep_to_their_kind(shipped):
    assert median(lengths(shipped["master"])) >= 14
    assert max(lengths(shipped["bonus-1"] | shipped["bonus-2"])) <= 1
    miniatures = (shipped["miniatures-1"] | shipped["miniatures-2"]).values()
    assert max(max(level.width, level.height) for level in miniatures) <= 8
    assert {level.actions for level in shipped["tipple"].values()} == {TILT}
    assert lengths(shipped["tipple"])[0] == 2 and 23 <= lengths(shipped["tipple"])[-1] <= 28


def test_boards_vary_in_size_and_elevation(levels):
    sizes = {(level.width, level.height) for level in levels.values()}
    assert (3, 3) in sizes and max(map(min, sizes)) > 20
    assert 3 * sum(uses_elevation(level, stock_catalogue()) for level in levels.values()) >= len(levels)
