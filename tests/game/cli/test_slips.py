"""Slips that people make, on the command line and in scripts."""

import pytest

import chromentum
from game.chromentum.files.level import read_level
from game.elarel.files.map_files import SHIPPED_MAPS
from game.storage.paths import SHIPPED_MODS
from tests.boards import level_text, with_walled_magnet, write_mod

LANE = level_text(".G . .S .s")


@pytest.fixture
def lane(tmp_path):
    (tmp_path / "lane.yaml").write_text(LANE)
    return tmp_path / "lane.yaml"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("board: |\n   . . .\n   .G . .g\n   . . .\n\n  # # #\n", ":6: this row starts left of the first"),
        (LANE + "solution:a2:b2\n", ":7: a key needs a space after its colon"),
        ("name: &\n" + LANE, ":1: put quotes round"),
    ],
)
def test_a_slip_in_yaml_is_named(command, lane, text, message):
    lane.write_text(text)
    assert message in command("check", lane).err


@pytest.mark.parametrize("comment", ["# . . . .", "# four words are here", "# the end here"])
def test_a_comment_under_the_board_is_no_row(command, lane, comment):
    lane.write_text(LANE + comment)
    assert command("check", lane).status == 0


def test_a_levelset_with_a_fault_is_not_called_ok(command, lane):
    manifest = lane.with_name("levelset.yaml")
    manifest.write_text("name: Mine\nlevels: [lane]\n")
    run = command("check", lane.parent)
    assert (run.status, run.out) == (1, "")
    assert run.err == f"{manifest}:2: there is no file 'lane'; did you mean 'lane.yaml'?\n"
    manifest.write_text("name: Mine\n")
    lane.write_text("board: x")
    assert command("check", lane.parent).out == ""


@pytest.mark.parametrize("mod", ["magnet", SHIPPED_MODS / "magnet" / "mod.yaml"])
def test_a_mod_can_be_given_by_its_name_or_its_file(command, lane, mod):
    lane.write_text(level_text(with_walled_magnet(".G . .g")))
    assert command("solve", lane, "--json", "--mod", mod).json["engine"] == "systems"


def test_two_new_mods_load_together(command, tmp_path):
    for name in ("one", "Mod 2"):
        assert command("mod", "new", tmp_path / name).status == 0
    level = tmp_path / "both.yaml"
    level.write_text(level_text(".G Z .S Y .s", more="glyphs: {spring-mod-2: Y}"))
    assert command("replay", level, "--mod", tmp_path / "one", "--mod", tmp_path / "Mod 2").status == 0


def mod_that_does(folder, statement):
    code = f"""\
        from chromentum import *

        def setup(mod):
            @mod.system(before="ramp_gravity")
            def slip(board):
                entity, position, _ = board.placed(Chromate)[0]
                {statement}
    """
    return write_mod(folder, "format: 1", code=code)


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("board.roll(entity, 'east', 2)", "heading must be a Direction"),
        ("board.roll(entity, Direction.EAST, 2.5)", "momentum must be an int"),
        ("board.roll(board.at(position, 'tile'), Direction.EAST, 2)", "only a Chromate can roll"),
        ("board.remove(entity, Position)", "changed with teleport"),
        ("board.remove(entity, Chromate)", "cannot lose its Chromate"),
        ("board.put(entity, Controllable)", "not its class"),
        ("board.put(entity, [])", "unhashable"),
        ("board.teleport(entity, (1, 1))", "position must be a Position"),
    ],
)
def test_a_slip_in_a_mods_code_gets_its_line(command, lane, statement, message):
    run = command("replay", lane, "--mod", mod_that_does(lane.parent, statement))
    assert run.status == 2
    assert "mod.py:7: " in run.err
    assert message in run.err


def test_what_a_mod_prints_stays_out_of_the_json(command, lane):
    run = command("replay", lane, "--json", "--mod", mod_that_does(lane.parent, "print('seen')"))
    assert (run.json["outcome"], run.err) == ("playing", "seen\n")


def test_a_defect_goes_to_the_log(command, lane, home, monkeypatch):
    monkeypatch.setattr("game.chromentum.replay.summary", lambda *_: 1 / 0)
    run = command("replay", lane, defect=True)
    assert run.status == 3
    assert str(home / "errors.log") in run.err
    assert "ZeroDivisionError" in (home / "errors.log").read_text()


@pytest.mark.parametrize(
    "call",
    [
        lambda level: chromentum.solve(level, time_limit=float("nan")),
        lambda level: chromentum.solve(level, memory_limit=0),
        lambda level: chromentum.solve(level, list_optima=-1),
        lambda level: chromentum.render(level, level.with_suffix(".png"), size=(0, 0)),
        lambda level: chromentum.generate(level.parent / "set", seed=1, jobs=0),
    ],
)
def test_the_module_refuses_what_the_commands_do(lane, call):
    with pytest.raises(chromentum.Fault, match=r"above 0|from 16"):
        call(lane)


def test_generate_takes_numbers_as_well_as_text(tmp_path):
    (path,) = chromentum.generate(
        tmp_path / "set", seed=3, size=(5, 4), difficulty=2, actions=["move", "shoot"]
    )
    level = read_level(path).level
    assert (level.width, level.height, len(level.solution)) == (5, 4, 2)


@pytest.mark.parametrize("whole_folder", [False, True])
def test_text_named_after_a_level_does_not_make_it_a_map(command, lane, whole_folder):
    lane.with_suffix(".txt").write_text("Roll right, then rest.\n")
    run = command("check", lane.parent if whole_folder else lane)
    assert (run.status, run.err) == (0, "")
    assert "lane.yaml" in run.out


@pytest.mark.parametrize("name", ["replay", "solve"])
def test_the_notes_of_a_map_point_to_the_map(command, name):
    notes = SHIPPED_MAPS / "02-look-up.yaml"
    run = command(name, notes)
    assert run.status != 0
    assert "give 02-look-up.txt" in run.err
