import shutil

import pytest

from game.cli.generate import DOUBT, FAR
from game.kit.reach import Reach
from game.storage.levelset import read_levelset
from game.storage.paths import SHIPPED_MODS

QUICK = "--difficulty", "2-3", "--jobs", 1


def test_it_writes_a_levelset_that_passes_check(command, tmp_path):
    folder = tmp_path / "new [set]"
    run = command("generate", "--seed", 3, "--count", 2, "--size", "5 X 4", *QUICK, "-o", folder)
    assert (run.status, run.err) == (0, "")
    assert run.out.splitlines() == [str(path) for path in read_levelset(folder).paths]
    assert len(run.out.splitlines()) == 2
    assert command("check", folder).status == 0


def test_a_random_seed_is_printed_and_gives_the_same_level_again(command, tmp_path, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda _: 77)
    assert command("generate", *QUICK, "-o", tmp_path / "a").err == "Seed 77\n"
    command("generate", "--seed", 77, *QUICK, "-o", tmp_path / "b")
    one, other = (read_levelset(tmp_path / name).paths[0].read_text() for name in "ab")
    assert one == other


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--size", "2x9"], "3 to 25 tiles"),
        (["--size", "big"], "7 or 9x5"),
        (["--difficulty", "hard"], "novice, student"),
        (["--difficulty", "9-4"], "smaller number first"),
        (["--actions", "move,tilt"], "tilt alone"),
        (["--require", "fense"], "fence"),
        (["--require", "Cover", "--actions", "Tilt"], "Covers stop only Moves and Shoots"),
        (["--count", "0"], "1 to 999"),
        (["--time-limit", "nan"], "above 0"),
        (["--difficulty", "50-60", "--time-limit", "0.2", "--jobs", "1"], "made 0 of 1: the time limit"),
    ],
)
def test_what_cannot_be_done_ends_with_a_message(command, tmp_path, options, message):
    run = command("generate", "--seed", 1, *options, "-o", tmp_path / "out")
    assert (run.status, run.out) == (2, "")
    assert message in run.err


def test_it_overwrites_nothing(command, tmp_path):
    mine = tmp_path / "01-mine.yaml"
    mine.write_text("mine")
    assert "already holds levels" in command("generate", "-o", tmp_path).err
    assert "cannot be used as a folder" in command("generate", "-o", mine).err
    assert mine.read_text() == "mine"


def test_the_levelset_carries_a_mod_that_is_not_installed(command, tmp_path):
    mod = shutil.copytree(SHIPPED_MODS / "one-way", tmp_path / "workshop" / "valve")
    made = command("generate", "--seed", 1, "--size", "5x4", *QUICK, "--mod", mod, "-o", tmp_path / "set")
    assert made.status == 0
    shutil.rmtree(mod)
    assert command("check", tmp_path / "set").status == 0


@pytest.mark.parametrize(
    ("game", "reach", "doubt", "layouts", "finding"),
    [
        ("chromentum", Reach(longest=5, effort=10**7), FAR, 8, "took 5 Actions, and 12 or more"),
        ("chromentum", Reach(longest=8, effort=10**7), FAR, 30, "a difficulty such as 5-8"),
        ("chromentum", Reach(longest=1, effort=10**5), DOUBT, 200, "took 1 Action,"),
        ("chromentum", Reach(longest=9, effort=10**7), DOUBT, 300, "took 9 Actions"),
        ("chromentum", Reach(longest=12, effort=10**7), DOUBT, 300, "none met every demand"),
        ("chromentum", None, DOUBT, 300, "no layout had room"),
        ("elarel", Reach(longest=20, effort=1000), FAR, 8, "took 20 moves, and 60 or more"),
        ("elarel", Reach(longest=50, effort=1000), DOUBT, 40, "took 50 moves"),
    ],
)
def test_the_farther_out_of_reach_a_request_is_the_sooner_it_is_given_up(
    command, tmp_path, monkeypatch, game, reach, doubt, layouts, finding
):
    def fail(*_, progress):
        if reach:
            progress(reach)

    monkeypatch.setattr("game.chromentum.generator.batch.try_seed", fail)
    monkeypatch.setattr("game.elarel.generator.folder.design_cave", fail)
    monkeypatch.setattr(f"game.cli.generate.{'FAR' if doubt == FAR else 'DOUBT'}_SECONDS", 0)
    run = command(
        "generate", "--game", game, "--difficulty", "master", "--seed", 1, "--jobs", 1, "-o", tmp_path / "x"
    )
    warning, end = run.err.splitlines()
    assert warning.startswith(doubt) and finding in warning
    assert run.status == 2 and f": {layouts} layouts in a row" in end and finding in end


def test_an_idea_whose_smallest_level_does_not_fit_is_doubted_at_once(command, tmp_path, monkeypatch):
    monkeypatch.setattr("game.chromentum.generator.batch.try_seed", lambda *_, **__: None)
    monkeypatch.setattr("game.cli.generate.FAR_SECONDS", 0)
    run = command(
        "generate", "--require", "two-birds", "--size", 4, "--seed", 1, "--jobs", 1, "-o", tmp_path / "x"
    )
    warning = run.err.splitlines()[0]
    assert warning.startswith(FAR) and "takes 7x1 tiles; try a size of 7x4" in warning
