import json
import re
import sys

import pytest

from game.chromentum.files.level import format_level, read_level
from game.chromentum.solver import files
from game.storage.paths import SHIPPED_MODS
from tests.boards import level_text, with_walled_magnet
from tests.game.chromentum.solver.test_solving import LANE, OPEN_ROOM, endless_search

BOARD = "board: |\n  _ _ _ _\n  .G . .S .s\n  _ _ _ _\n"
STORED = "solution: a2:b2\nproved: true\n"


@pytest.fixture
def write(tmp_path):
    def write(text, name="level.yaml"):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return tmp_path / name

    return write


def test_json_has_one_line_a_level_in_order(command, write):
    lane, walled = write(level_text(LANE)), write(level_text(".G .S # .s"), "walled.yaml")
    run = command("solve", lane, walled, "--json")
    first, second = map(json.loads, run.out.splitlines())
    assert first.pop("seconds") > 0
    assert first == {
        "level": str(lane),
        "status": "optimal",
        "actions": 1,
        "work": 3,
        "solution": "a2:d2",
        "engine": "compiled",
        "states": 1,
    }
    assert (second["status"], "solution" in second, run.status, run.err) == ("unsolvable", False, 0, "")


def test_a_limit_gives_the_bound_and_writes_nothing(command, write):
    text = format_level(*endless_search())
    path = write(text)
    run = command("solve", path, "--json", "--time-limit", 0.05, "--write")
    assert (run.status, run.json["status"], run.json["limit"]) == (0, "limit", "time")
    assert run.json["lower_bound"] >= 1
    assert path.read_text() == text
    assert "left as it was" in run.err


def test_an_unsolvable_level_is_not_said_to_lack_a_proof(command, write):
    run = command("solve", write("format: 2\nboard: |\n  .G # .g\n  . # .\n  . # .\n"), "--write")
    assert "left as it was, since it has no solution" in run.err


def test_check_counts_a_mod_s_actions(command):
    mod = next(each for each in sorted(SHIPPED_MODS.glob("*/mod.yaml")) if "\nactions:" in each.read_text())
    assert re.search(r"a mod with .*\d Action", command("check", mod.parent).out)


def test_it_counts_lists_and_starts_later(command, write):
    path = write(level_text(".g . .G .G . .g"))
    listed = command("solve", path, "--list", 1, "--json").json
    assert (listed["count"], listed["optima"]) == (2, ["c2:b2 d2:e2"])
    assert "2 optimal solutions; one is:" in command("solve", path, "--count").out
    assert command("solve", path, "--after", "c2-a2", "--json").json["solution"] == "d2:e2"


def test_it_says_when_a_python_mod_slows_it(command, write):
    path = write(level_text(with_walled_magnet(OPEN_ROOM)))
    assert "through the systems" in command("solve", path, "--mod", SHIPPED_MODS / "magnet").out
    path = write(level_text(OPEN_ROOM))
    assert "through the systems" not in command("solve", path, "--mod", SHIPPED_MODS / "magnet").out


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (f"# mine\n{BOARD}", f"# mine\n{BOARD}{STORED}"),
        (BOARD.rstrip(), BOARD + STORED),
        (f"solution: >\n  a2-b2\n  b2-a2\nproved: no\n{BOARD}# end\n", f"{STORED}{BOARD}# end\n"),
        (f"solution:\n- a2:b2\n\n# rows\n{BOARD}", f"{STORED}\n# rows\n{BOARD}"),
        (f"{BOARD}solution: a2:b2  # a guess\n", f"{BOARD}{STORED}# a guess\n"),
        (f"{BOARD}---\n", f"{BOARD}{STORED}---\n"),
        (f"---\n{BOARD}...\n", f"---\n{BOARD}{STORED}...\n"),
        (f"\ufeff# é\n{BOARD}".replace("\n", "\r\n"), f"\ufeff# é\n{BOARD}{STORED}".replace("\n", "\r\n")),
    ],
)
def test_write_changes_only_the_solution(command, write, before, after):
    path = write(before)
    assert command("solve", path, "--write").status == 0
    assert path.read_bytes().decode() == after


@pytest.mark.parametrize("content", [BOARD.encode("utf-16"), json.dumps({"board": BOARD[9:]})])
def test_write_copes_with_other_ways_to_save_yaml(command, write, content):
    path = write(content)
    command("solve", path, "--write")
    assert read_level(path).level.proved


def test_write_keeps_the_encoding(command, write):
    path = write(f"# é\n{BOARD}".encode("utf-16"))
    command("solve", path, "--write")
    assert path.read_text("utf-16") == f"# é\n{BOARD}{STORED}"


def test_it_says_why_a_level_that_never_rests_is_unsolvable(command, write):
    rocking = write(level_text(".G .s # >S <"))
    assert "never comes to rest" in command("solve", rocking).out
    assert "never comes to rest" not in command("solve", write(level_text(".G .S # .s"))).out


def test_a_file_that_was_edited_meanwhile_is_not_overwritten(command, write, monkeypatch):
    path, solve = write(BOARD), files.solve
    monkeypatch.setattr(
        files, "solve", lambda *given, **more: write(level_text(LANE)) and solve(*given, **more)
    )
    run = command("solve", path, "--write")
    assert (run.status, path.read_text()) == (2, level_text(LANE))


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.txt", "@ @ H", "player"),
        ("a.yaml", level_text(".G . .S"), "no Circle"),
        ("a.yaml", "board: [", "YAML"),
    ],
)
def test_a_bad_file_is_named_and_the_rest_are_solved(command, write, name, text, cause):
    run = command("solve", write(text, name), write(BOARD), "--json")
    assert (run.status, run.json["status"]) == (2, "optimal")
    assert name in run.err
    assert cause in run.err


@pytest.mark.parametrize(
    "flags", ["--time-limit 0", "--time-limit nan", "--memory-limit -1", "--after a2:d2", "--after x"]
)
def test_bad_flags_are_refused(command, write, flags):
    run = command("solve", write(BOARD), *flags.split())
    assert (run.status, run.out) == (2, "")


def test_ctrl_c_is_no_traceback(command, write, monkeypatch):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr(files, "solve", interrupt)
    run = command("solve", write(BOARD))
    assert (run.status, run.err.strip().endswith("stopped")) == (130, True)


def test_a_terminal_shows_progress(command, write, capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    run = command(
        "solve", write(format_level(*endless_search()), "[bold].yaml"), "--time-limit", 0.3, "--json"
    )
    assert "[bold].yaml: " in run.err
    assert "or more" in run.err
    assert run.json["status"] == "limit"
