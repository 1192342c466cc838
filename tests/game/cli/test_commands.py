"""replay, check and mod, as scripts see them."""

import json
import os
import subprocess
import sys

import pytest

from game.storage.paths import SHIPPED_MODS
from tests.boards import level_text, write_mod

UP_AND_BACK = level_text(".G . . . .S . .s <", more="solution: a2:d2")


@pytest.fixture
def level(tmp_path):
    def write(text=UP_AND_BACK, name="level [red].yaml"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


def test_replay_prints_the_fixed_json_keys(command, level):
    run = command("replay", level(), "--json")
    score = '"outcome": "won", "actions": 1, "work": 3'
    expected = "{" + score + ', "gold": ["d2"], "silver": ["g2"], "ticks": 4, "strikes": 1}\n'
    assert (run.status, run.out, run.err) == (0, expected, "")


def test_actions_come_as_arguments_or_as_one_string(command, level):
    separate = command("replay", level(), "a2-b2", "B2:C2")
    assert separate == command("replay", level(), "a2-b2 b2:c2")
    assert separate.out.splitlines()[1:] == [
        ". . . .G .S . .s <",
        "_ _ _ _  _  _ _  _",
        "playing: 2 Actions, Work 2",
    ]


def test_an_endless_replay_leaves_out_the_tiles(command, level):
    run = command("replay", level(level_text(".s .G1 > ~ ~ < #")), "b2-f2", "--json")
    assert (run.status, run.json["outcome"], "gold" in run.json) == (0, "endless", False)


def test_a_mods_colours_are_listed_apart(command, level):
    path = level(level_text(".G P(colour=ruby) .r"))
    run = command("replay", path, "a2-c2", "--json", "--mod", SHIPPED_MODS / "paint")
    assert (run.json["outcome"], run.json["gold"], run.json["others"]) == ("won", [], {"ruby": ["c2"]})


def test_a_trace_in_json_is_still_one_object_a_line(command, level):
    *ticks, result = map(json.loads, command("replay", level(), "--json", "--trace").out.splitlines())
    assert result["outcome"] == "won"
    assert ticks[1] == {
        "action": "a2:d2",
        "tick": 0,
        "events": ["red line a2 b2 c2 d2", "d2 is shot east, momentum 6"],
    }


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["a2-b2", "a2-c2"], "Action 2, a2-c2, is illegal: there is no Gold Chromate on a2"),
        (["a2:d2", "d2-c2"], "already won"),
        (["sideways"], "'sideways' is not an Action"),
    ],
)
def test_an_illegal_action_is_status_2_with_nothing_on_standard_output(command, level, arguments, cause):
    run = command("replay", level(), *arguments, "--json")
    assert (run.status, run.out) == (2, "")
    assert run.err.startswith(f"{level()}: ")
    assert cause in run.err


def test_what_cannot_be_used_is_status_2(command, level, tmp_path):
    for arguments, cause in [
        (["replay", tmp_path / "none.yaml"], "No such file"),
        (["replay", tmp_path], "holds 2 levels; name one"),
        (["replay", level(level_text(".G . ."), "bare.yaml")], "no Circle"),
        (["replay", level(), "--mod", tmp_path], "holds no mod.yaml"),
        (["check", tmp_path / "none"], "no such file or folder"),
        (["replay"], "Missing argument"),
    ]:
        run = command(*arguments)
        assert (run.status, cause in run.err) == (2, True), run


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (UP_AND_BACK.replace("a2:d2", "a2:b2"), ":2: the stored solution does not win"),
        (UP_AND_BACK.replace("a2:d2", "b2:d2"), ":2: in the stored solution, Action 1, b2:d2, is illegal"),
        (level_text(".s >S ~ <"), ":3: the board never comes to rest"),
        (level_text(".G . ."), ":3: the level has no Circle"),
        (level_text(".G . .s", more="theme: embr"), ":2: unknown theme 'embr'; did you mean 'ember'?"),
        (level_text(".G . ?"), ":5: cell c2"),
    ],
)
def test_check_is_status_1_for_a_fault(command, level, text, message):
    path = level(text)
    run = command("check", path)
    assert run.status == 1
    assert run.err.startswith(f"{path}{message}")


def test_check_goes_on_through_a_levelset_and_reports_each_fault(command, level):
    level(UP_AND_BACK, "set/good.yml")
    level(level_text(".G . ?"), "set/bad.yaml")
    folder = level("levels: [bad.yaml, gone.yaml, good.yml]", "set/levelset.yaml").parent
    write_mod(folder / "mods", "pieces: {a: {parent: flor}}")
    run = command("check", folder)
    assert (run.status, len(run.err.splitlines())) == (1, 3)
    assert "good.yml: ok: won in 1 Action, Work 3" in run.out


def test_check_runs_no_code_unless_the_mod_is_given(command, tmp_path):
    folder = write_mod(tmp_path, "format: 1", code="raise SystemExit('it ran')")
    unasked = command("check", folder)
    assert (unasked.status, "not checked" in unasked.out) == (0, True)
    assert "it ran" in command("check", folder, "--mod", folder).err


@pytest.mark.parametrize("name", ["fresh", "No", "mein Mod é"])
def test_a_new_mod_works_and_is_never_overwritten(command, tmp_path, name):
    folder = tmp_path / name
    assert command("mod", "new", folder).status == 0
    assert command("check", folder).status == 0
    sample = folder / "levels" / "sample.yaml"
    assert command("replay", sample, "--json").json["outcome"] == "won"
    assert json.loads((folder / ".schemas" / "mod.json").read_text()) == command("mod", "schema", "mod").json
    sample.write_text("mine")
    assert (command("mod", "new", folder).status, sample.read_text()) == (2, "mine")


def test_replay_and_check_load_neither_opengl_nor_the_compiler(level, tmp_path):
    for decoy in ("levels", "game", "assets"):
        (tmp_path / decoy).mkdir()
    script = (
        "import sys, chromentum, game.cli.main\n"
        "assert chromentum.replay(sys.argv[1])['outcome'] == 'won' and not chromentum.check(sys.argv[1])\n"
        "print(sorted({'arcade', 'pyglet', 'numba'} & set(sys.modules)))"
    )
    run = subprocess.run(
        [sys.executable, "-c", script, level()], capture_output=True, text=True, cwd=tmp_path
    )
    assert run.stdout == "[]\n", run.stderr


def test_no_command_on_a_staged_level_opens_a_window_or_the_audio_device(level, tmp_path):
    path = level()
    path.write_text(path.read_text() + "\nprops: [{prop: bench, at: [-1, 0]}]\nbefore: [It is late.]\n")
    script = (
        "import sys\n"
        "from game.cli.main import app\n"
        "for words in sys.argv[2:]:\n"
        "    assert not app([sys.argv[1] if w == 'L' else w for w in words.split()], standalone_mode=False)\n"
        "    assert 'pyglet.media' not in sys.modules, words\n"
        "    windows = getattr(sys.modules.get('pyglet.app'), 'windows', ())\n"
        "    assert 'render' in words or not windows, words\n"
    )
    screenless = {
        name: text for name, text in os.environ.items() if name not in ("DISPLAY", "ARCADE_HEADLESS")
    }
    command = [sys.executable, "-c", script, path, "check L", "replay L", "solve L"]
    command += "export L -o a.zip", "import a.zip", "render L -o a.png"
    run = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path, env=screenless)
    assert run.returncode == 0 and "ALSA" not in run.stderr, run.stderr
    assert (tmp_path / "a.png").exists()
