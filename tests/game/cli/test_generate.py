import shutil

import pytest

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


def test_a_request_that_gives_nothing_is_doubted_long_before_it_is_given_up(command, tmp_path, monkeypatch):
    monkeypatch.setattr("game.chromentum.generator.batch.try_seed", lambda *_, **__: None)
    monkeypatch.setattr("game.cli.generate.DOUBT_SECONDS", 0)
    run = command("generate", "--seed", 1, "--jobs", 1, "-o", tmp_path / "none")
    doubt, end = run.err.splitlines()
    assert doubt.startswith("No level yet, after 5 layouts") and "300 layouts" in end
