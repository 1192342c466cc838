"""The example mods work, and their levels need them."""

from dataclasses import replace

import pytest

from components.chromentum.circle import Circle
from components.chromentum.level import Placement
from game.chromentum.catalogue import stock_catalogue
from game.chromentum.files.level import read_level
from game.chromentum.replay import check_level
from game.chromentum.solver.solving import solve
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
}


@pytest.mark.parametrize("mod", WITHOUT)
def test_its_levels_are_won_as_stored_and_cannot_be_won_without_it(mod):
    paths = sorted((SHIPPED_MODS / mod / "levels").iterdir())
    assert len(paths) >= 2
    for path in paths:
        level, catalogue = read_level(path, [SHIPPED_MODS / mod])
        optimum = solve(level, catalogue)
        assert check_level(level, catalogue).endswith(f", Work {optimum.work}")
        assert (level.proved, len(level.solution)) == (True, optimum.actions)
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
