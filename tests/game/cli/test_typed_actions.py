"""Every command that takes Actions reads a mod's own, in the forms that people type."""

import pytest

import chromentum
from tests.boards import level_text

WALK = "actions:\n  walk:\n    pick: direction\n    do: {each: {Controllable: {step: onward}}}\n"


@pytest.fixture
def level(tmp_path):
    (tmp_path / "mods" / "walking").mkdir(parents=True)
    (tmp_path / "mods" / "walking" / "mod.yaml").write_text(WALK)
    (tmp_path / "a.yaml").write_text(level_text(".G . . .g", "walk", "mods: [walking]"))
    return tmp_path / "a.yaml"


@pytest.mark.parametrize("typed", ["rr", "walk east, E"])
def test_replay_solve_and_game_agree(command, level, typed):
    assert command("replay", level, typed, "--json").json["gold"] == ["c2"]
    rest = command("solve", level, "--after", typed, "--json").json
    assert (rest["status"], rest["actions"]) == ("optimal", 1)
    with chromentum.Game(level) as game:
        game.play(typed)
        assert rest["solution"] in game.legal_actions()
        game.play(rest["solution"])
        assert (game.result["outcome"], len(game.history)) == ("won", 3)


def test_the_optimum_is_stored_and_checked(command, level):
    assert command("solve", level, "--write").status == 0
    assert "ok: won in 3 Actions" in command("check", level).out


def test_a_mod_for_an_unknown_game_is_a_fault(command, level):
    (level.parent / "mods" / "walking" / "mod.yaml").write_text("game: elarl\n")
    run = command("check", level.parent / "mods" / "walking")
    assert run.status == 1
    assert "unknown game 'elarl'; did you mean 'elarel'?" in run.err
