"""The generator keeps its promises: length, size, flags, mechanics, mods and repeatability."""

from itertools import islice
from random import Random

import pytest

from components.core.faults import Fault
from game.chromentum.catalogue import catalogue_for, stock_catalogue
from game.chromentum.files.level import format_level, parse_level
from game.chromentum.generator import batch
from game.chromentum.generator.audit import showing_of
from game.chromentum.generator.batch import generate_levels
from game.chromentum.generator.needs import without_piece
from game.chromentum.generator.recipe import TILT, Recipe
from game.chromentum.generator.shapes import outline
from game.chromentum.generator.sightlines import hidden_tiles
from game.chromentum.generator.symmetries import FOLDS, IMAGES, Symmetry
from game.chromentum.solver.solving import solve
from game.storage.paths import SHIPPED_MODS


def symmetries(level):
    """Of the board's tiles and elevations, whichever way its pieces face."""
    fold = Symmetry(level.width, level.height)
    ground = {at: (cell.tile.piece, cell.elevation) for at, cell in level.cells()}
    possible = [image for image in IMAGES if image.quarters % 2 == 0 or level.width == level.height]
    return [image for image in possible if all(ground[fold.moved(at, image)] == ground[at] for at in ground)]


def first(recipe, catalogue=None, seed=1):
    return next(generate_levels(recipe, catalogue or stock_catalogue(), seed))


@pytest.mark.parametrize(
    "recipe",
    [
        Recipe(2, 3, size=(3, 3)),
        Recipe(2, 4, size=(7, 4), needs=("cover",)),
        Recipe(2, 4, needs=("fence", "ramp")),
        Recipe(2, 4, size=(21, 13)),
        Recipe(3, 3, actions=frozenset({"shoot"})),
        Recipe(2, 3, actions=frozenset({"move"})),
        Recipe(4, 6, actions=TILT),
    ],
    ids=["tiny", "cover", "fence-ramp", "large", "shoot", "move", "tilt"],
)
def test_a_level_is_what_was_asked_for(recipe):
    level, catalogue = parse_level(format_level(made := first(recipe), stock_catalogue()))
    shown, optimum = showing_of(level, catalogue), solve(level, catalogue, prune=False)
    assert shown.won and made.proved and level.claimed
    assert (shown.actions, shown.work) == (optimum.actions, optimum.work)
    assert recipe.fewest <= shown.actions <= recipe.most
    assert level.actions == recipe.actions
    assert recipe.size in (None, (level.width, level.height))
    for piece in recipe.needs:
        assert solve(without_piece(level, catalogue, piece), catalogue).actions != shown.actions
    assert len(symmetries(level)) > 1
    assert level.name and level.theme and not hidden_tiles(level, catalogue)


def test_a_level_made_with_a_mod_needs_its_piece_and_links_it():
    catalogue = catalogue_for((), given=[SHIPPED_MODS / "teleporter"])
    level, catalogue = parse_level(format_level(first(Recipe(2, 3, size=(5, 4)), catalogue), catalogue))
    pads = [cell for _, cell in level.cells() if cell.tile.piece == "teleporter"]
    assert level.mods == ("teleporter",)
    assert len(pads) >= 2 and all(pad.link for pad in pads)
    assert solve(without_piece(level, catalogue, "teleporter"), catalogue).actions != len(level.solution)


def test_a_seed_gives_the_same_levels_on_any_number_of_cores():
    def levels(seed, jobs):
        return list(islice(generate_levels(Recipe(2, 3), stock_catalogue(), seed, jobs=jobs), 3))

    alone = levels(5, jobs=1)
    assert levels(5, jobs=2) == alone
    assert len({level.rows for level in [*alone, first(Recipe(2, 3), seed=6)]}) == 4


def test_a_request_that_nothing_meets_is_given_up(monkeypatch):
    monkeypatch.setattr(batch, "PATIENCE", 2)
    with pytest.raises(Fault, match="may be impossible"):
        first(Recipe(9, 9, size=(3, 3), actions=frozenset({"move"})))


@pytest.mark.parametrize("size", [3, 4, 7, 9, 10, 12, 17, 25])
@pytest.mark.parametrize("name", FOLDS)
def test_every_size_has_outlines_in_every_symmetry(name, size):
    random, fold = Random(size), Symmetry(size, size, FOLDS[name])
    _, tiles = next(filter(None, (outline(random, fold) for _ in range(200))))
    assert fold.orbit(tiles) == tiles
    assert {at.x for at in tiles} == {at.y for at in tiles} == set(range(size))
