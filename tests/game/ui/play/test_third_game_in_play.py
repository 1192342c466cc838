"""A game that no shared file knows of gets the whole play screen."""

import pytest

from game.ui.play.opening import open_level, open_test
from tests.tiny_game.definition import TINY
from tests.window import open_player


@pytest.fixture
def pond(tmp_path):
    (tmp_path / "a.pond").write_text("name: Lily\nstones: ....>.~*\nsolution: 3 1 2")
    return tmp_path / "a.pond"


def play(player, path, **options):
    return player.show(open_level(player.app, TINY, path, *TINY.read(path), **options))


def line(screen):
    return screen.controller.session.history, screen.controller.session.undone


@pytest.mark.parametrize(
    ("how", "inputs"),
    [("press", "space up z right up"), ("pad", "x up b right up"), ("press", "space right z y up")],
)
def test_it_is_won_by_keys_or_gamepad_with_an_undo_on_the_way(player, pond, how, inputs):
    wins = []
    screen = play(player, pond, won=wins.append, way_back="Back")
    getattr(player, how)(*inputs.split())
    player.wait(1)
    assert (wins, "Level complete" in player.texts, "win" in player.sounds) == (["3 1 2"], True, True)
    player.press("enter")
    assert screen not in player.app.screens


def test_an_illegal_action_is_refused_and_a_loss_is_undone(player, pond):
    screen = play(player, pond)
    player.click("stone 3")
    player.press("right", "space")
    assert (line(screen), player.sounds[-1]) == (((3, 1), ()), "refuse")
    player.press("right")
    assert "lost" in player.texts
    player.click("restart")
    assert line(screen) == ((), (3, 1, 1))


def test_it_resumes_after_a_relaunch_until_it_is_won(home, pond):
    seen = []
    for keys in ("space right z", "y up", ""):
        player = open_player()
        profiles = player.app.profiles
        player.app.sign_in((profiles.all() or [profiles.create("Ann")])[0])
        seen.append(line(play(player, pond)))
        player.press(*keys.split())
        player.app.close()
    assert seen == [((), ()), ((3,), (1,)), ((), ())]


def test_its_solution_is_watched_and_taken_over(player, pond):
    player.app.change(solutions=True)
    screen = play(player, pond)
    player.press("g")
    player.until(lambda: screen.controller.session.actions)
    player.press("enter")
    player.wait(3)
    assert (line(screen)[0], screen.controller.attempt.watched) == ((3,), True)


def test_saving_its_file_reloads_it(player, pond):
    screen = play(player, pond)
    player.press("space")
    pond.write_text("stones: ?")
    player.until(lambda: "last good version" in player.texts)
    pond.write_text("stones: .....*")
    player.until(lambda: "Reloaded" in player.texts)
    assert (screen.level.stones, line(screen)[0], screen.problem) == (".....*", (3,), "")


def test_a_test_tells_the_actions_and_the_work_and_stores_nothing(player, pond):
    player.app.sign_in(player.app.profiles.create("Ann"))
    wins = []
    player.show(open_test(player.app, TINY, *TINY.read(pond), won=lambda *win: wins.append(win)))
    player.press("space")
    assert player.app.profile.all("positions") == {}
    player.press("right", "up")
    assert wins == [((3, 1, 2), 14)]


def test_its_own_command_is_rebound_in_options(player, pond, tiny_game):
    screen = play(player, pond)
    player.press("o")
    player.click("Keys")
    player.click("leap")
    player.press("j", "escape", "space", "j")
    assert line(screen) == ((3,), ())
