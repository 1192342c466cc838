"""The measures by which levels are judged, each on a level that has the quality and one that has not."""

from dataclasses import replace

import pytest

from components.chromentum.actions import parse_actions
from components.chromentum.symmetry import orientations
from components.core.camera import Camera
from components.core.geometry import Position
from game.chromentum.generator.audit import solution_stats, uses_elevation
from game.chromentum.generator.likeness import Likeness
from game.chromentum.generator.needs import NeedsAnalysis
from game.chromentum.generator.scenery import STYLES, with_scenery
from game.chromentum.generator.sightlines import hidden_tiles, with_clear_view
from game.chromentum.generator.traits import monotony, sharpness
from game.chromentum.ideas.difficulty import setbacks
from game.chromentum.ideas.recording import record_steps
from game.chromentum.solver.solving import solve
from tests.boards import load

YARD = """
    F  .  .  .  _
    .G .  ~S .s .
    .  .  #  .S .
    _  .  .  .  J
"""


def lane(row):
    margin = " ".join("_" * len(row.split()))
    return load(f"{margin}\n{row}\n{margin}")


def solved(level, catalogue):
    return replace(level, solution=solve(level, catalogue).solution)


@pytest.mark.parametrize(
    ("row", "needed"),
    [
        (".G . .S .s", []),
        (".G . ~S ~ ~ ~ .s", ["slide"]),
        ("~G . .S .s", []),
        (".G . .S .S .s", ["chain"]),
        (".G1 .1 .S1 > .s", ["ramp"]),
        (".G . . .gx .", ["cover"]),
        (".G . .S .s .x", []),
        (".G . ~S ~s|e ~", ["fence"]),
        (".s .S . .G # .G . .S .s", ["golds"]),
        (".G . .S .s # .G", []),
    ],
)
def test_a_mechanic_is_needed_only_if_the_optimum_changes_without_it(row, needed):
    level, catalogue = lane(row)
    optimum = solve(level, catalogue)
    assert optimum.solution and NeedsAnalysis(level, catalogue, optimum).mechanics() == needed


def test_spare_pieces_are_found():
    level, catalogue = lane(".S ~G . .S .s .x")
    needs = NeedsAnalysis(level, catalogue, solve(level, catalogue))
    assert [at.name for at in needs.spare_chromates()] == ["a2"]
    assert [(at.name, layer) for at, layer in needs.spare_tiles()] == [("b2", "tile"), ("f2", "extra")]


def test_turns_mirrors_scenery_and_small_edits_are_recognised():
    level, catalogue = load(YARD)
    own = Likeness(level, catalogue)
    edited = load(YARD.replace("~", "."))[0]
    for twin in [*orientations(edited, catalogue), with_scenery(level, catalogue, "nooks")]:
        assert own.resembles(Likeness(twin, catalogue))
    other = load(YARD.replace(".G .  ~S .s .", "~  .s .  .S .G"))[0]
    assert not own.resembles(Likeness(other, catalogue))


def test_the_same_puzzle_in_a_bigger_room_is_recognised():
    small, catalogue = load(". . . .\n. . .S .s\n.s .S . .G")
    large, _ = load(". . . .\n. . .S .s\n.s .S . .G\n. . . .\n. . . .")
    solution = solve(small, catalogue).solution
    one, other = (Likeness(replace(each, solution=solution), catalogue) for each in (small, large))
    assert len(solution) >= 3 and one.resembles(other)
    assert not Likeness(small, catalogue).resembles(Likeness(large, catalogue))


@pytest.mark.parametrize("style", STYLES)
def test_scenery_changes_no_puzzle(style):
    level, catalogue = load(YARD)
    level = solved(level, catalogue)
    assert level.solution
    assert solution_stats(with_scenery(level, catalogue, style), catalogue) == solution_stats(
        level, catalogue
    )


def test_a_tile_behind_a_tower_is_hidden_until_the_camera_rises():
    level, catalogue = load(".  .s .\n.  #3 .\n.G .S .")
    level = replace(level, camera=Camera(pitch=45))
    assert Position(1, 0) in hidden_tiles(level, catalogue)
    assert not hidden_tiles(with_clear_view(level, catalogue), catalogue)
    assert hidden_tiles(replace(level, camera=Camera(pitch=90, zoom=4)), catalogue)


def test_only_open_tiles_count_as_elevation():
    assert uses_elevation(*lane(".G1 > .g"))
    assert not uses_elevation(*lane("#2 .G .g <"))


def test_a_step_away_from_the_goal_is_a_detour():
    level, catalogue = lane(". .G . .g")
    assert setbacks(record_steps(level, catalogue, parse_actions("b2-a2 a2-d2"))) == 1
    assert setbacks(record_steps(level, catalogue, parse_actions("b2-c2 c2-d2"))) == 0


def test_nudging_along_one_line_is_monotony():
    assert monotony(parse_actions("a1:b1 b1-a1 a1:c1 c1:d1")) == 2
    assert monotony(parse_actions("a1:b1 b1:b3 b3:c3")) == 0
    assert monotony(parse_actions("N S N S E")) == 1


def test_dead_ends_sharpen_a_level_and_more_optimal_solutions_blunt_it():
    forgiving, trap, either = (
        sharpness(*lane(row), 1000) for row in (".G . .g", ".G . . .S .s .", ".g . .G .G . .g")
    )
    assert either < forgiving == 0 < trap
