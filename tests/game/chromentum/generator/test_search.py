"""The generator keeps its promises: length, size, flags, mechanics, mods and repeatability."""

from itertools import islice
from random import Random

import pytest

from components.core.faults import Fault
from game.chromentum.catalogue import catalogue_for, stock_catalogue
from game.chromentum.files.level import format_level, parse_level
from game.chromentum.generator import batch
from game.chromentum.generator.audit import solution_stats
from game.chromentum.generator.batch import generate_levels
from game.chromentum.generator.needs import without_piece
from game.chromentum.generator.request import TILT, LevelRequest
from game.chromentum.generator.shapes import outline
from game.chromentum.generator.sightlines import hidden_tiles
from game.chromentum.generator.symmetries import IMAGES, SYMMETRIES, Symmetry
from game.chromentum.solver.solving import solve
from game.storage.paths import SHIPPED_MODS


def symmetries(level):
    """Of the board's tiles and elevations, whichever way its pieces face."""
    symmetry = Symmetry(level.width, level.height)
    ground = {at: (cell.tile.piece, cell.elevation) for at, cell in level.cells()}
    possible = [image for image in IMAGES if image.quarters % 2 == 0 or level.width == level.height]
    return [
        image for image in possible if all(ground[symmetry.moved(at, image)] == ground[at] for at in ground)
    ]


def first(wanted, catalogue=None, seed=1):
    return next(generate_levels(wanted, catalogue or stock_catalogue(), seed))


@pytest.mark.parametrize(
    "wanted",
    [
        LevelRequest(2, 3, size=(3, 3)),
        LevelRequest(2, 4, size=(7, 4), needs=("cover",)),
        LevelRequest(2, 4, needs=("fence", "ramp")),
        LevelRequest(2, 4, size=(21, 13)),
        LevelRequest(3, 3, actions=frozenset({"shoot"})),
        LevelRequest(2, 3, actions=frozenset({"move"})),
        LevelRequest(4, 6, actions=TILT),
    ],
    ids=["tiny", "cover", "fence-ramp", "large", "shoot", "move", "tilt"],
)
def test_a_level_is_what_was_asked_for(wanted):
    level, catalogue = parse_level(format_level(made := first(wanted), stock_catalogue()))
    shown, optimum = solution_stats(level, catalogue), solve(level, catalogue, prune=False)
    assert shown.won and made.proved and level.claimed
    assert (shown.actions, shown.work) == (optimum.actions, optimum.work)
    assert wanted.fewest <= shown.actions <= wanted.most
    assert level.actions == wanted.actions
    assert wanted.size in (None, (level.width, level.height))
    for piece in wanted.needs:
        assert solve(without_piece(level, catalogue, piece), catalogue).actions != shown.actions
    assert len(symmetries(level)) > 1
    assert level.name and level.theme and not hidden_tiles(level, catalogue)


def test_a_level_made_with_a_mod_needs_its_piece_and_links_it():
    catalogue = catalogue_for((), given=[SHIPPED_MODS / "teleporter"])
    level, catalogue = parse_level(format_level(first(LevelRequest(2, 3, size=(5, 4)), catalogue), catalogue))
    pads = [cell for _, cell in level.cells() if cell.tile.piece == "teleporter"]
    assert level.mods == ("teleporter",)
    assert len(pads) >= 2 and all(pad.link for pad in pads)
    assert solve(without_piece(level, catalogue, "teleporter"), catalogue).actions != len(level.solution)


def test_a_seed_gives_the_same_levels_on_any_number_of_cores():
    def levels(seed, jobs):
        return list(islice(generate_levels(LevelRequest(2, 3), stock_catalogue(), seed, jobs=jobs), 3))

    alone = levels(5, jobs=1)
    assert levels(5, jobs=2) == alone
    assert len({level.rows for level in [*alone, first(LevelRequest(2, 3), seed=6)]}) == 4


@pytest.mark.parametrize(
    ("seed", "wanted", "solution"),
    [
        (2, LevelRequest(2, 3), "c5-b3 b3:b4"),
        (4, LevelRequest(4, 6, actions=TILT), "E S N E N N"),
        (5, LevelRequest(2, 4, needs=("ramp",)), "a2:a3 d3-c1 c1:c3 c3-e3"),
    ],
)
def test_a_seed_gives_the_level_that_it_always_has(seed, wanted, solution):
    """Players compare their Dailies. A change to these belongs under Upgrading in CHANGELOG.md."""
    assert " ".join(map(str, first(wanted, seed=seed).solution)) == solution


def test_a_request_that_nothing_meets_is_given_up(monkeypatch):
    monkeypatch.setattr(batch, "MOST_FAILURES", 2)
    with pytest.raises(Fault, match=r"may be impossible: the longest level took [1-8] Action"):
        first(LevelRequest(9, 9, size=(3, 3), actions=frozenset({"move"})))


@pytest.mark.parametrize("size", [3, 4, 7, 9, 10, 12, 17, 25])
@pytest.mark.parametrize("name", SYMMETRIES)
def test_every_size_has_outlines_in_every_symmetry(name, size):
    random, symmetry = Random(size), Symmetry(size, size, SYMMETRIES[name])
    _, tiles = next(filter(None, (outline(random, symmetry) for _ in range(200))))
    assert symmetry.orbit(tiles) == tiles
    assert {at.x for at in tiles} == {at.y for at in tiles} == set(range(size))
