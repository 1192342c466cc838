"""The example mods work, their levels need them, and players can find those levels."""

import shutil
from dataclasses import replace

import pytest

from components.chromentum.circle import Circle
from components.chromentum.level import Placement
from game.chromentum.catalogue import stock_catalogue
from game.chromentum.files.level import parse_level, read_level
from game.chromentum.replay import check_level
from game.chromentum.solver.solving import solve
from game.storage.levelset import Levelset, find_levelsets, read_levelset
from game.storage.paths import SHIPPED_MODS

# Each mod's tiles, and the stock tile that would be there without it.
WITHOUT = {
    "one-way": {"one-way": "floor"},
    "conveyor": {"conveyor": "floor"},
    "gold-only": {"gold-only": "floor"},
    "booster": {"booster": "slide", "sand": "floor"},
    "teleporter": {"teleporter": "floor"},
    "paint": {"paint": "floor"},
    "crumbling": {"crumbling-floor": "floor"},
    "pit": {"pit": "empty"},
    "pressure-plate": {"pressure-plate": "floor", "gate": "wall"},
    "magnet": {"magnet": "wall"},
    "lift": {"lift": "floor"},
    "jump-pad": {"jump-pad": "floor"},
    "chain-bomb": {"bomb": "wall", "rubble": "wall"},
    "laser": {"laser": "wall", "mirror": "wall", "crystal": "wall"},
}
# Where the mechanic is not a tile's alone: the text of the mod that makes it, and text that does nothing.
DISARMED = {
    "heavy-ball": ("momentum / weight", "momentum"),
    "sequence": ("number == next", "not done"),
    "turntable": ("- rotate: clockwise", "- sound: click"),
}
# The fewest Actions of each level, from breadth-first searches that share no code with the game.
GAMES = {
    "sokoban": [8, 15, 18, 21, 27, 33, 33, 31, 51, 48, 45, 57, 87, 72, 75, 129],
    "ricochet": [3, 7, 3, 5, 11, 7, 8, 8, 9, 10, 11, 12, 13, 17, 26, 22],
}


def levels_at_their_optima(mod):
    paths = read_levelset(SHIPPED_MODS / mod / "levels").paths
    assert len(paths) >= 2
    for path in paths:
        level, catalogue = read_level(path, [SHIPPED_MODS / mod])
        optimum = solve(level, catalogue)
        assert check_level(level, catalogue).endswith(f", Work {optimum.work}")
        assert (level.proved, len(level.solution)) == (True, optimum.actions)
        yield path, level, catalogue


@pytest.mark.parametrize("mod", WITHOUT)
def test_its_levels_are_won_as_stored_and_cannot_be_won_without_it(mod):
    for path, level, catalogue in levels_at_their_optima(mod):
        plain = level.with_cells(
            {
                at: replace(cell, tile=Placement(WITHOUT[mod][cell.tile.piece]), link=None)
                for at, cell in level.cells()
                if cell.tile.piece in WITHOUT[mod]
            }
        )
        wanted = {
            catalogue.pieces[cell.circle.piece].get(Circle).colour for _, cell in plain.cells() if cell.circle
        }
        pieces = catalogue if "ruby" in wanted else stock_catalogue()
        assert solve(plain, pieces).status == "unsolvable", path.name


@pytest.mark.parametrize("mod", DISARMED)
def test_its_levels_are_won_as_stored_and_have_other_optima_without_its_rule(mod, tmp_path):
    manifest = shutil.copytree(SHIPPED_MODS / mod, tmp_path / mod) / "mod.yaml"
    manifest.write_text(manifest.read_text("utf-8").replace(*DISARMED[mod]), "utf-8")
    for path, level, catalogue in levels_at_their_optima(mod):
        armed, plain = solve(level, catalogue), solve(*parse_level(path.read_bytes(), [manifest.parent]))
        assert (plain.actions, plain.work) != (armed.actions, armed.work), path.name


@pytest.mark.parametrize("mod", GAMES)
def test_a_whole_game_stores_proved_solutions_of_the_known_lengths(mod):
    loaded = [read_level(path) for path in read_levelset(SHIPPED_MODS / mod / "levels").paths]
    assert all(level.proved for level, _ in loaded)
    assert [check_level(*each) for each in loaded] == [f"won in {n} Actions, Work {n}" for n in GAMES[mod]]


def test_every_example_is_a_levelset_that_earns_no_points_and_the_games_come_first():
    levelsets, faults = find_levelsets()
    others = [each for each in levelsets if not (each.is_island or each.is_attic)]
    assert not faults
    assert [each.name for each in others[:4]] == ["Sokoban", "Ricochet", "User", "Booster and sand mod"]
    assert {each.folder_name for each in others} == {"user", *WITHOUT, *DISARMED, *GAMES}
    assert all(each.shipped and each.description for each in others if not each.is_user_set)


@pytest.mark.parametrize("name", ["Sokoban", "levels"])
def test_a_set_that_requires_a_namesake_of_an_example_is_not_locked_by_it(name, tmp_path):
    assert Levelset(tmp_path, "Sequel", requires=name).prerequisite(find_levelsets()[0]) is None
