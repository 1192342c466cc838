"""The catalogue of ideas: each one's smallest level, and a near miss that its detector rejects."""

import re
import subprocess
import sys
from dataclasses import replace

import pytest

from components.chromentum.actions import parse_actions
from components.chromentum.symmetry import orientations
from components.core.faults import Fault
from game.chromentum.files.level import read_level
from game.chromentum.ideas.catalogue import IDEAS, deepest_first, idea_named, ideas_in
from game.chromentum.ideas.examples import example_for, stored_examples
from game.chromentum.ideas.needed import needed_ideas
from game.chromentum.ideas.nudges import WORK_BACKWARDS, nudge_for
from game.chromentum.ideas.recording import record_steps
from game.chromentum.solver.solving import solve
from game.storage.paths import ASSETS
from tests.idea_boards import sketch

# What comes close to each idea without being it: rows between slashes, Actions, and those that are allowed.
NEAR_MISSES = {
    "cradle": (".G . .S .S / .s", "a1:b1"),
    "relay": (".G . . .S . .S / .s", "a1:c1"),
    "through-the-fence": (".G . .S|e .s", "a1:b1"),
    "undisturbed": (".G . .Sg .S .s", "a1:b1"),
    "missing-link": ("_ _ .G / _ _ . / _ _ .S / .G . .s .S .s", "c1:c2 a4:b4"),
    "crossroads": (".G . .S .S .S .s . / _ _ _ _ .s", "a1:b1 b1-a1 a1:b1"),
    "reload": (".G . .S . . .s", "a1:b1 b1:c1"),
    "second-blow": (".G . . ~S .s . ~S .", "a1:c1"),
    "backstop": (".G . .S ~s .S . .s", "a1:b1"),
    "two-birds": (".G . . .S . .S .s", "a1:c1"),
    "dud": (".G .g .S", "a1:b1"),
    "odd-step": (".G . .g", "a1:b1", "shoot"),
    "crawl": (".G . .S .s", "a1:b1"),
    "stop-on-a-slide": (".G . ~S . ~s", "a1:b1"),
    "clear-the-runway": ("_ .G / _ . / . .S .G . .S .s / _ .", "b1:b2 c3:d3"),
    "move-along": (".G . .Ss .S .s", "a1:b1"),
    "step-aside": (".G . .S .Ss .s", "a1:b1 b1-a1 a1:b1"),
    "sacrifice": (".G . .S .Ss .s", "a1:b1 b1-a1 a1:b1"),
    "lend-a-buffer": ("_ _ _ .g / .G . . .Ss . .G", "f2:e2 e2-d1 a2:b2"),
    "overshoot": (".G . . .S . . .G / _ _ _ _ _ .s", "a1:c1"),
    "wrong-way": (".s . .S . .G", "e1:d1 d1:c1"),
    "crossed-paths": (".G . .S .s / .G . .S .s", "a1:b1 a2:b2"),
    "decoy": (".G . .S .s . .S", "a1:b1"),
    "shut-the-door": ("_ _ _ .G . / .G . .S .s . / _ _ _ . . / _ _ .g .", "d1-c4 a2:b2"),
    "long-way-round": (".G 7 / _ .S / _ .s", "a1:b1"),
    "side-door": (".G . .S ~7 / _ _ _ .s", "a1:b1"),
    "u-turn": (".G . .S ~7 / _ _ _ ~L .s", "a1:b1"),
    "bent-line": (".G . .S 7S / _ _ _ .s", "a1:b1"),
    "from-behind": (".gx ~G ~ ~S <", "b1:c1"),
    "in-your-wake": (".G . .S ~7 / _ _ .s ~J", "a1:b1"),
    "loop-the-loop": (".G . ~S .s <", "a1:b1"),
    "knot": ("_ .gx / .G . 7S / _ L JS", "a2:b2"),
    "roll-back": (".G . . .S < .s1", "a1:c1"),
    "ramp-parity": (".G . .g <", "a1:c1", "shoot"),
    "free-fall": (".s .S ~G <", "c1:d1"),
    "pull-the-prop": (".G . ~S .s <", "a1:b1"),
    "hold-on-a-ramp": (".G . .S < .s1", "a1:b1"),
    "lift": (".G . .S <S .s1", "a1:b1"),
    "over-the-crest": (".G . . .S < .s1", "a1:c1"),
    "rebound": (".gx .G . .S <", "b1:c1"),
    "back-stroke": (".s .S ~G <", "c1-d1"),
    "tunnel": (".G . ~x . / . . . . .g", "a1:b1"),
    "rescue": (".G . .Gx . .g", "a1:b1 b1-a1"),
    "burial": (".G . .gx / .s", "a1:b1"),
    "strike-and-stay": (".Gg . .S .s", "a1:b1 b1-a1"),
    "golden-link": (".G . .S .G .g", "a1:b1"),
    "catcher": (".G . .S ~ .G .s", "a1:b1"),
    "passenger": (".G . .S .s .G", "a1:b1"),
    "leapfrog": (".G . .G . . .g", "a1:b1 b1:c1"),
    "swap-roles": (".Gg . .S .s / .G", "a1:b1 b1-a1"),
    "instant": (".G . .S ~s .Ss", "a1:b1"),
    "follow": (".G . . .S . .S .s", "a1:c1"),
    "head-on": (".gx ~G ~ ~S <", "b1:c1"),
    "right-of-way": (".G . . .S . .S .s", "a1:c1"),
    "dead-heat": (".S _ _ .G / .s _ _ .g", "S", "tilt"),
    "stopper": (".S .s .Gg", "E", "tilt"),
    "split-a-pair": (".S .s / .G .g", "E", "tilt"),
    "change-places": (".G .Sg .s", "E", "tilt"),
    "safe-harbour": (".Ss _ .G . / _ _ _ .g", "E S", "tilt"),
    "stir": (".G . / _ . . / _ _ . .g", "E S E S E", "tilt"),
    "tilt-again": (".G . / _ . .g", "E S E", "tilt"),
    "against-the-tilt": (".S 7 / _ .s / .G .g|n", "E", "tilt"),
    "musical-chairs": (".Ss . / .Ss . / .G .g", "E W", "tilt"),
}


def test_the_catalogue_is_whole():
    assert len(IDEAS) >= 44
    assert list(IDEAS) == list(stored_examples()) == list(NEAR_MISSES)
    texts = [text for idea in IDEAS.values() for text in (idea.title, idea.sentence, *idea.nudges)]
    assert len(set(texts)) == len(texts)
    for name, idea in IDEAS.items():
        assert re.fullmatch(r"[a-z]+(-[a-z]+)*", name) and 1 <= idea.tier <= 5 and idea.nudges
        assert not any(re.search(r"\b[a-y][0-9]", nudge) for nudge in idea.nudges)


@pytest.mark.parametrize("name", IDEAS)
def test_the_smallest_level_needs_its_idea(name):
    level, catalogue = example_for(name)
    assert len(level.solution) == solve(level, catalogue, threads=1).actions
    assert record_steps(level, catalogue, level.solution)[-1].won
    assert name in ideas_in(level, catalogue, level.solution)
    assert needed_ideas(level, catalogue, [name]).needed == (name,)


@pytest.mark.parametrize("name", IDEAS)
def test_a_near_miss_is_rejected(name):
    board, written, *allowed = NEAR_MISSES[name]
    level, catalogue = sketch(board, *allowed)
    actions = parse_actions(written)
    steps = record_steps(level, catalogue, actions)
    assert len(steps) == len(actions)
    assert IDEAS[name].shown_at(steps) is None


@pytest.mark.parametrize(
    ("board", "written", "is_knot"),
    [
        ("_ _ F 7S / .G . . JS / _ _ .g", "a2:c2", True),
        ("_ _ FS 7 / .G . . JS / _ _ .g", "a2:c2", True),
        # One Chromate that rolls right round is no line.
        ("_ _ ~F ~7 / .G . . ~JS / _ _ .g", "a2:c2", False),
    ],
)
def test_a_knot_may_have_a_gap_of_one_tile(board, written, is_knot):
    level, catalogue = sketch(board)
    steps = record_steps(level, catalogue, parse_actions(written))
    assert steps[-1].strikes[-1].launched.ball == steps[-1].actor
    assert (IDEAS["knot"].shown_at(steps) is not None) == is_knot


def test_an_idea_is_read_whichever_way_the_board_is_turned():
    for name in IDEAS:
        level, catalogue = example_for(name)
        # Only a dead heat can make a turned board play differently.
        if not any(
            meeting.level
            for step in record_steps(level, catalogue, level.solution)
            for meeting in step.happenings.meetings
        ):
            for turned in list(orientations(level, catalogue))[1::3]:
                assert name in ideas_in(turned, catalogue, turned.solution), name


def test_reading_stops_at_an_illegal_action_and_passes_over_one_that_does_nothing():
    level, catalogue = sketch(".G .S .S . .s / . . . . .", "tilt")
    assert [str(step.action) for step in record_steps(level, catalogue, parse_actions("W S a1-a2 E"))] == [
        "S"
    ]


def test_the_levels_of_every_shipped_mod_are_read_without_a_crash():
    paths = [min(each.glob("*-*.yaml"), default=None) for each in (ASSETS / "mods").glob("*/levels")]
    paths = sorted(filter(None, paths))
    assert len(paths) > 5
    for path in paths:
        level, catalogue = read_level(path, [path.parents[1]])
        assert record_steps(level, catalogue, level.solution)[-1].won, path
        assert nudge_for(level, catalogue)


def test_a_nudge_points_at_the_deepest_idea_that_is_needed_or_else_shown():
    level, catalogue = example_for("lift")
    assert nudge_for(level, catalogue) in IDEAS["lift"].nudges
    assert nudge_for(level, catalogue, ["cradle", "no-such-idea"]) in IDEAS["cradle"].nudges
    unsolved = replace(level, solution=None)
    assert nudge_for(unsolved, catalogue) == WORK_BACKWARDS
    assert nudge_for(unsolved, catalogue, solution=level.solution) in IDEAS["lift"].nudges


def test_names():
    assert deepest_first(["cradle", "mine", "knot"]) == ("knot", "cradle")
    with pytest.raises(Fault, match="from-behind"):
        idea_named("from-behnd")


def test_nudges_and_examples_do_not_load_the_compiler():
    code = "import sys; from game.chromentum.ideas import nudges, examples; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
