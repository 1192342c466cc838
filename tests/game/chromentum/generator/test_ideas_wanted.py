"""The generator and the designer's script make levels that need ideas."""

import shlex
from itertools import islice

import pytest

import chromentum
from components.core.faults import Fault
from game.chromentum.catalogue import catalogue_for, stock_catalogue
from game.chromentum.files.level import read_level, write_level
from game.chromentum.generator.assessment import assess
from game.chromentum.generator.batch import generate_levels
from game.chromentum.generator.request import TILT, LevelRequest, check_request
from game.chromentum.ideas.catalogue import IDEAS
from game.chromentum.ideas.examples import example_for
from game.chromentum.ideas.needed import needed_ideas
from game.chromentum.ideas.no_plan import no_plan_wins
from game.storage.paths import SHIPPED_MODS
from scripts import design_levels
from tests.idea_boards import sketch


@pytest.mark.parametrize(
    "wanted",
    [LevelRequest(2, 5), LevelRequest(5, 9), LevelRequest(4, 5, actions=TILT)],
    ids=["novice", "student", "tilt"],
)
def test_by_default_a_level_needs_an_idea_and_foils_play_with_no_plan(wanted):
    catalogue = stock_catalogue()
    for level in islice(generate_levels(wanted, catalogue, 16), 2):
        assert wanted.fewest <= len(level.solution) <= wanted.most
        assert level.ideas and needed_ideas(level, catalogue, level.ideas).needed == level.ideas
        assert level.nudge in IDEAS[level.ideas[0]].nudges
        assert len(level.solution) < 4 or not no_plan_wins(level, catalogue)


@pytest.mark.parametrize(
    ("needs", "ideas", "actions"),
    [
        (["Lift"], ("lift",), {"move", "shoot"}),
        (["cradle+through_the_fence"], ("cradle", "through-the-fence"), {"move", "shoot"}),
        (["tilt-again"], ("tilt-again",), {"tilt"}),
        (["odd-step"], ("odd-step",), {"shoot"}),
    ],
)
def test_require_takes_ideas_and_chooses_the_actions_that_they_call_for(tmp_path, needs, ideas, actions):
    [path] = chromentum.generate(tmp_path / "set", seed=1, difficulty="2-3", needs=needs)
    level, catalogue = read_level(path)
    assert (level.ideas, level.actions) == (ideas, actions)
    assert needed_ideas(level, catalogue, ideas).needed == ideas


@pytest.mark.parametrize(
    ("wanted", "message"),
    [
        (LevelRequest(needs=("from-behnd",)), "did you mean 'from-behind'"),
        (LevelRequest(needs=("stir",)), "levels that tilt"),
        (LevelRequest(needs=("catcher",), actions=TILT), "do not tilt"),
        (LevelRequest(needs=("odd-step",)), "allows just shoot"),
        (LevelRequest(2, 4, needs=("stir",), actions=TILT), "at least 5 Actions"),
        (LevelRequest(needs=("knot", "lift", "relay")), "one idea or two"),
        (LevelRequest(needs=("odd-step", "free-fall"), actions=frozenset({"shoot"})), "allows just move"),
    ],
)
def test_a_hopeless_request_is_refused_at_once(wanted, message):
    with pytest.raises(Fault, match=message):
        check_request(wanted, stock_catalogue())


def test_an_idea_cannot_be_required_along_with_a_mod():
    with pytest.raises(Fault, match="along with a mod"):
        check_request(LevelRequest(needs=("relay",)), catalogue_for((), given=[SHIPPED_MODS / "teleporter"]))


def test_no_idea_is_refused_what_its_own_example_has():
    for name in IDEAS:
        level, catalogue = example_for(name)
        length = len(level.solution)
        check_request(LevelRequest(length, length, actions=level.actions, needs=(name,)), catalogue)


def test_the_designer_gets_a_crowded_level_in_which_everything_plays_a_part(tmp_path, capsys):
    arguments = ["make", "undisturbed", "--chromates", "5-6", "--actions", "4-6", "--seconds", "inf"]
    assert design_levels.main([*arguments, "-o", str(tmp_path)]) == 0
    measures = assess(*read_level(tmp_path / "undisturbed-1.yaml"))
    assert "undisturbed" in measures.ideas.needed and 5 <= measures.chromates <= 6
    assert not (measures.idle or measures.scenery or measures.no_plan_strict)
    assert "undisturbed" in capsys.readouterr().out.partition("<")[2]


def test_the_designer_can_ask_for_the_smallest_board(tmp_path, capsys):
    arguments = ["make", "cradle", "--size", "3x3", "--chromates", "3", "--seconds", "0.01"]
    assert design_levels.main([*arguments, "-o", str(tmp_path)]) == 0
    assert "# cradle: " in capsys.readouterr().out


def test_a_given_shape_keeps_its_tiles_and_its_pinned_chromate(tmp_path):
    shape, catalogue = sketch(".G . . . 7 / . . ~ . . / . . . . . / _ . . . _")
    write_level(tmp_path / "shape.yaml", shape, catalogue)
    arguments = ["make", "cradle", "--shape", str(tmp_path / "shape.yaml"), "--pin", "a1", "--seconds", "inf"]
    assert design_levels.main([*arguments, "--actions", "3-5", "--easy", "-o", str(tmp_path)]) == 0
    level = read_level(tmp_path / "cradle-1.yaml").level
    assert [cell.tile for _, cell in level.cells()] == [cell.tile for _, cell in shape.cells()]
    assert level.rows[0][0].chromate == shape.rows[0][0].chromate


@pytest.mark.parametrize("ground", ["--shape", "--outline"])
def test_a_candidate_keeps_the_command_that_makes_its_board_again(tmp_path, monkeypatch, ground):
    monkeypatch.chdir(tmp_path)
    write_level(tmp_path / "shape.yaml", *sketch("# .G . . 7 / . . ~ . . / . . . . . / _ . . . _"))
    wishes = [
        "--pin",
        "b1",
        "--actions",
        "3-5",
        "--easy",
        "--no-gold-circles",
        "--seed",
        "a b",
        "--count",
        "2",
    ]
    assert (
        design_levels.main(["make", "cradle", ground, "shape.yaml", *wishes, "--seconds", "inf", "-o", "."])
        == 0
    )
    assert design_levels.main(["inspect", "cradle-2.yaml", "--write", "--quick"]) == 0
    (tmp_path / "shape.yaml").unlink()
    comment = (tmp_path / "cradle-2.yaml").read_text("utf-8").splitlines()[0]
    assert design_levels.main(shlex.split(comment.removeprefix(design_levels.RECIPE))) == 0
    first, second, again = (
        read_level(tmp_path / f"{name}.yaml").level.rows
        for name in ("cradle-1", "cradle-2", "drafts/cradle-1")
    )
    assert again == second != first


def test_inspect_names_faults_and_stores_what_it_finds(tmp_path, capsys):
    write_level(tmp_path / "typed.yaml", *sketch(".G . .S .S .s / .S _ _ _ ~"))
    assert design_levels.main(["inspect", str(tmp_path / "typed.yaml"), "--write"]) == 0
    assert "needs cradle; IDLE c1 a2; SCENERY e2; WON WITH NO PLAN" in capsys.readouterr().out
    level = read_level(tmp_path / "typed.yaml").level
    assert level.proved and level.camera and level.ideas == ("cradle",) and level.nudge


def test_a_script_can_ask_what_a_level_needs(tmp_path):
    write_level(tmp_path / "typed.yaml", *sketch(".G . .S .S .s / .S _ _ _ ~"))
    found = chromentum.analyse(tmp_path / "typed.yaml")
    assert found.pop("nudge") in IDEAS["cradle"].nudges and found.pop("difficulty") > 0
    assert found == {
        "solution": "a1:b1",
        "needs": ["cradle"],
        "undecided": [],
        "won_with_no_plan": True,
        "idle": ["c1", "a2"],
        "scenery": ["e2"],
    }
    write_level(tmp_path / "stuck.yaml", *sketch(".G .S .s"))
    with pytest.raises(Fault, match="cannot be won"):
        chromentum.analyse(tmp_path / "stuck.yaml")
