"""A game is a plug-in: the tiny game gets every command and a menu entry from its definition alone."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import chromentum
from game.kit import game_core
from game.menus.start import open_dropped
from tests.boards import level_text

pytestmark = pytest.mark.usefixtures("tiny_game")
STONES = "stones: '....*'\n"


@pytest.fixture
def pond(tmp_path):
    def write(text=STONES, name="a.pond"):
        (tmp_path / name).write_text(text)
        return tmp_path / name

    return write


@pytest.fixture
def windowed(player, monkeypatch):
    """A player whose window is the one that commands open."""
    monkeypatch.setattr("game.ui.launch.run", lambda first: (first(player.app), player.wait(0)))
    return player


def test_it_is_replayed(command, pond):
    path = pond(STONES + "solution: 2 2")
    assert command("replay", path, "--json").json == {"outcome": "won", "actions": 2, "work": 8}
    assert command("replay", path, 3).out == "frog: d1\nstone: a1 b1 c1 d1 e1\nplaying: 1 Action, Work 9\n"
    illegal = command("replay", path, 3, 3)
    assert (illegal.status, illegal.err) == (2, f"{path}: Action 2, 3, is illegal: that is past the pond\n")
    assert command("replay", path, "x").err == f"{path}: 'x' is not a hop; write 1, 2 or 3\n"


def test_it_is_traced(command, pond):
    *trace, _ = map(json.loads, command("replay", pond(), 1, 3, "--trace", "--json").out.splitlines())
    assert trace[-1]["action"] == "3"
    assert "won" in trace[-1]["events"][-1]
    lines = command("replay", pond(), 1, 3, "--trace").out.splitlines()
    assert [line for line in lines if not line.startswith(" ")][:3] == ["start", "1", "3"]


@pytest.mark.parametrize(
    ("rest", "status", "said"),
    [
        ("", 0, ": ok: no stored solution"),
        ("solution: 2 2\nproved: true", 0, ": ok: won in 2 Actions, Work 8\n"),
        ("solution: 1 1", 1, ":2: the stored solution does not win"),
        ("solution: 1 3\nproved: true", 1, ":3: 'proved: true' is false: 2 2 wins in 2 Actions, Work 8"),
        ("solution: 1 1 2\nproved: true", 1, ":3: 'proved: true' is false: 2 2 wins"),
        ("name: Pond #3", 1, ":2: column 12: # starts a comment"),
    ],
)
def test_it_is_checked_alone_and_in_its_folder(command, pond, rest, status, said):
    path = pond(STONES + rest)
    for given in (path, path.parent):
        run = command("check", given)
        assert run.status == status
        assert f"{path}{said}" in run.out + run.err


def test_a_search_that_runs_out_confirms_no_claim_of_least_work(command, pond, monkeypatch):
    monkeypatch.setattr(game_core, "CLAIM_STATES", 2)
    assert "is not believed" in command("check", pond(STONES + "solution: 1 3\nproved: true")).out


def test_it_is_solved(command, pond):
    path = pond()
    report = command("solve", path, "--json").json
    assert report.pop("seconds") >= 0
    assert report == {
        "level": str(path),
        "status": "optimal",
        "actions": 2,
        "work": 8,
        "solution": "2 2",
        "engine": "systems",
        "states": 4,
    }
    assert command("solve", path, "--json", "--after", "1").json["solution"] == "3"
    assert sorted(command("solve", pond("stones: '.....*'"), "--json", "--list", 9).json["optima"]) == [
        "2 3",
        "3 2",
    ]
    assert command("solve", pond("stones: '.~~~*'"), "--json").json["status"] == "unsolvable"
    limited = command("solve", pond(f"stones: '{'.' * 30}*'"), "--json", "--memory-limit", 0.001).json
    assert (limited["status"], limited["limit"]) == ("limit", "memory")
    assert 1 <= limited["lower_bound"] <= 10


@pytest.mark.parametrize(
    "text", ["# Mine\nstones:   '....*'\nSolution: 1 1 2\n", "# Mine\n{stones: '....*', solution: 1 3}\n"]
)
def test_its_optimum_is_stored(command, pond, tiny_game, text):
    path = pond(text)
    assert command("solve", path, "--write").status == 0
    level, _ = tiny_game.read(path)
    assert (level.stones, level.solution, level.claimed) == ("....*", (2, 2), True)
    assert path.read_text().startswith(text.partition("Solution")[0].partition("{")[0])


def test_a_folder_of_three_games_is_solved(command, pond):
    folder = pond().parent
    pond("@ H\n", "b.txt")
    pond(level_text(".G . .g"), "c.yaml")
    reports = map(json.loads, command("solve", folder, "--json").out.splitlines())
    found = [(Path(each["level"]).name, each["solution"]) for each in reports]
    assert found == [("c.yaml", "a2:b2"), ("b.txt", "R"), ("a.pond", "2 2")]


def test_scripts_play_it(pond):
    assert chromentum.replay(pond(), chromentum.solve(pond())["solution"])["outcome"] == "won"
    with chromentum.Game(pond()) as game:
        game.play("2")
        assert (game.legal_actions(), game.history, game.result["work"]) == (["2", "1"], ["2"], 4)


def test_what_it_lacks_is_said_plainly(command, pond, tmp_path):
    run = command("render", pond(), "-o", tmp_path / "a.png")
    assert (run.status, run.err) == (2, f"{pond()}: is a level of Tiny, which draws no pictures\n")


def test_a_dropped_folder_of_its_levels_opens_as_a_list(player, pond):
    pond(STONES + "name: Shallow")
    open_dropped(player.app, [pond(name="b.pond").parent])
    assert {"1. Shallow", "2. b"} <= set(player.texts.splitlines())


def test_play_opens_it_and_prints_a_win(command, windowed, pond, capsys):
    assert command("play", pond()).status == 0
    for stone in (1, 4):
        windowed.click(f"stone {stone}")
        windowed.wait(2)
    assert capsys.readouterr().out == "1 3\n"


def test_edit_opens_it_and_saves_it(command, windowed, tmp_path, tiny_game):
    assert command("edit", tmp_path / "new.pond").status == 0
    windowed.click("stone 1")
    windowed.press("ctrl+s")
    assert tiny_game.read(tmp_path / "new.pond")[0].stones[1] == "o"


def test_it_has_a_main_menu_entry(player):
    player.app.sign_in(player.app.profiles.create("Ada"))
    player.app.open("main menu")
    player.click("Tiny")
    player.click("First pond")
    assert player.find("stone 0").text == "frog"


def test_the_list_of_games_loads_none_of_their_rules():
    script = (
        "import sys, game.cli.main\n"
        "heavy = 'systems', 'components.chrom', 'components.elarel', 'pydantic', 'yaml', 'arcade'\n"
        "print([name for name in sys.modules if name.startswith(heavy)])"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[]\n"
