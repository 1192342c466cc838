"""`solve` on maps."""

import shutil

import pytest

from game.elarel.definition import ELAREL
from game.storage.paths import SHIPPED_MODS
from tests.boards import level_text


@pytest.fixture
def path(tmp_path):
    (tmp_path / "a.txt").write_bytes(b"@     H\r\n")
    return tmp_path / "a.txt"


def test_the_shortest_solution_is_found(command, path):
    report = command("solve", path, "--json").json
    assert (report["status"], report["actions"], report["solution"]) == ("optimal", 3, "RRR")
    assert command("solve", path, "--json", "--after", "R").json["solution"] == "RR"
    text = command("solve", path).out
    assert text.startswith(f"{path}: optimal, 3 moves (")
    assert text.endswith(" s)\n  RRR\n")


def test_a_limit_is_not_taken_for_a_proof(command, path):
    run = command("solve", path, "--json", "--write", "--memory-limit", 0.0001)
    assert (run.json["status"], run.json["limit"], run.json["lower_bound"]) == ("limit", "memory", 2)
    assert "left as it was" in run.err
    assert not path.with_suffix(".yaml").exists()


def test_a_stored_solution_serves_when_no_proof_is_in_reach(command, path):
    path.with_suffix(".yaml").write_text("solution: RLRRR")
    run = command("solve", path, "--json", "--write", "--memory-limit", 0.0001)
    wanted = {"status": "solved", "actions": 3, "solution": "RRR", "lower_bound": 2, "limit": "memory"}
    assert wanted.items() <= run.json.items()
    assert path.with_suffix(".yaml").read_text() == "solution: RLRRR"
    assert "a solution, 3 moves; out of memory" in command("solve", path, "--memory-limit", 0.0001).out


def test_a_stored_solution_that_loses_is_no_answer(command, path):
    path.with_suffix(".yaml").write_text("solution: RR")
    assert command("solve", path, "--json", "--memory-limit", 0.0001).json["status"] == "limit"
    assert command("solve", path, "--json").json["solution"] == "RRR"


def test_a_cave_too_large_to_prove_is_solved(command, path, monkeypatch):
    monkeypatch.setattr("game.elarel.commands.PROOF_POSITIONS", 2000)
    path.write_text("@ " + "  c " * 6 + "\n" + ("  c " * 6 + "\n") * 3)
    report = command("solve", path, "--json").json
    assert (report["status"], report["limit"]) == ("solved", "states")
    assert 1 < report["lower_bound"] < report["actions"] == len(report["solution"])
    assert command("replay", path, report["solution"], "--json").json["outcome"] == "won"


def test_the_shortest_solutions_are_counted(command, path):
    path.write_text("@\n\n    H\n")
    report = command("solve", path, "--json", "--list", 9, "--after", "R").json
    assert (report["count"], sorted(report["optima"])) == (3, ["DDR", "DRD", "RDD"])


@pytest.mark.parametrize("notes", [None, "", "# Mine\nname: Lane  # short\nsolution: RLRRR\n"])
def test_write_stores_a_proof_in_the_notes_and_leaves_the_map_alone(command, path, notes):
    if notes is not None:
        path.with_suffix(".yaml").write_text(notes)
    assert command("solve", path, "--write").status == 0
    level, _ = ELAREL.read(path)
    assert (ELAREL.format_actions(level.solution), level.proved) == ("RRR", True)
    assert path.read_bytes() == b"@     H\r\n"
    assert path.with_suffix(".yaml").read_text().startswith((notes or "").partition("solution")[0])


def test_write_spares_a_chromentum_level_of_the_same_name(command, path):
    path.with_suffix(".yaml").write_text(text := level_text(".G . .g"))
    run = command("solve", path, "--write")
    assert (run.status, path.with_suffix(".yaml").read_text()) == (2, text)
    assert "is not a map's notes" in run.err


def test_write_names_and_carries_a_mod_that_was_given(command, path, tmp_path_factory):
    mod = shutil.copytree(SHIPPED_MODS / "burrow", tmp_path_factory.mktemp("elsewhere") / "digging")
    pieces = ELAREL.catalogue([], path, [mod]).pieces.values()
    glyph = next(piece.glyphs[0] for piece in pieces if piece.mod and piece.layer != "ground")
    path.write_text(f"H @     {glyph}\n")
    assert command("solve", path, "--write", "--mod", mod).status == 0
    level, _ = ELAREL.read(path)
    assert (level.mods, level.proved) == (("digging",), True)
