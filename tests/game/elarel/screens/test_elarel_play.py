"""Loading, saving, the mouse and winning."""

import pytest

from components.core.common import Outcome
from game.elarel.definition import ELAREL
from game.elarel.files import map_files
from game.elarel.files.saves import MapRun, saves_folder, write_saved
from game.kit.stars import Star
from tests.game.elarel.screens.test_elarel_screens import KEYS, menu, play, point
from tests.maps import text_of


@pytest.fixture
def path(tmp_path):
    (tmp_path / "room.txt").write_text(text_of("@ , , , H; F , , , ,"))
    (tmp_path / "room.yaml").write_text("solution: RRRR\nproved: true")
    ELAREL.settle_claim(*map_files.read_map(tmp_path / "room.txt"))
    return tmp_path / "room.txt"


def walk(player, moves):
    player.press(*(KEYS[move] for move in moves))


def line(screen):
    return "".join(screen.mode.run.moves), "".join(screen.mode.run.session.undone)


def load(player, path):
    player.press("l")
    player.type(str(path))
    player.press("enter")


def test_a_quick_load_leaves_the_later_moves_to_redo(player, path):
    screen = play(player, path)
    player.press("right", "q", "right", "down", "e")
    assert "Redo has the next 2 moves" in player.texts
    player.press("y", "y")
    assert line(screen) == ("RRD", "")


def test_going_back_comes_round_to_every_line_that_a_load_replaced(player, path):
    screen = play(player, path)
    assert "go_back" not in {widget.key for widget in player.widgets}
    player.press("right", "q", "right", "right", "z", "e", "down", "e", "e", "left")
    assert "Go back (B)" in player.texts
    seen = []
    for _ in range(4):
        player.click("go_back")
        seen.append(line(screen))
    assert seen == [("RD", ""), ("RR", "R"), ("RL", ""), ("RD", "")]


@pytest.mark.parametrize("how", ["level", "other level", "solution"])
def test_nothing_else_that_replaces_the_game_loses_it(player, path, how):
    player.app.change(solutions=True)
    path.with_name("other.txt").write_text("@ c")
    screen = play(player, path)
    walk(player, "RDR")
    if how == "solution":
        player.press("g")
    else:
        load(player, path if how == "level" else path.with_name("other.txt"))
    assert screen.mode.run.moves == ()
    player.press("b")
    assert (line(screen), screen.mode.title, screen.controller.watched) == (("RDR", ""), "room", False)


@pytest.mark.parametrize(("ending", "keys"), [(".txt", ""), (".elarel", "bb")])
def test_loading_another_level_keeps_the_position_left_in_it(player, path, ending, keys):
    player.app.sign_in(player.app.profiles.create("A"))
    write_saved(path.with_suffix(".elarel"), MapRun(*map_files.read_map(path), path))
    path.with_name("other.txt").write_text("@   c")
    screen = play(player, path)
    walk(player, "RD")
    player.app.quit()
    screen = play(player, path.with_name("other.txt"))
    walk(player, "R")
    load(player, path.with_suffix(ending))
    player.press(*keys)
    assert (screen.mode.title, line(screen)) == ("room", ("RD", ""))


@pytest.mark.parametrize(("moves", "why"), [("DL", "you are dead"), ("RRR", "the level is won")])
def test_a_game_that_is_over_is_not_saved(player, path, moves, why):
    screen = play(player, path)
    player.press("right", "q")
    walk(player, moves)
    player.press("q", "v")
    assert (player.app.screen, f"Not saved: {why}" in player.texts) == (screen, True)
    player.press("r", "e")
    assert (line(screen)[0], screen.mode.run.session.outcome) == ("R", Outcome.PLAYING)
    assert len(list(saves_folder().iterdir())) == 1


def test_a_level_is_won_by_mouse_alone(player, path):
    screen = play(player, path)
    player.click(point(player, 4, 1))
    player.wait(2)
    assert len(screen.mode.run.moves) == 5
    player.choose("left")
    player.click(point(player, 3, 0))
    player.choose("right")
    player.wait(3)
    assert line(screen)[0][5:] == "LUR"
    assert "Silver Star!" in player.texts
    player.click("Try again")
    assert (player.app.screen, screen.mode.run.moves) == (screen, ())


@pytest.mark.parametrize("stop", ["key", "button"])
def test_a_walk_gives_way_to_the_player(player, path, stop):
    screen = play(player, path)
    player.click(point(player, 3, 0))
    player.wait(0)
    player.press("t") if stop == "key" else player.click("undo")
    player.wait(2)
    assert line(screen)[0] == ("R" if stop == "key" else "")


def test_a_walk_says_why_it_stopped_short_of_a_death(player, tmp_path):
    (tmp_path / "a.txt").write_text(text_of("@ , F H"))
    screen = play(player, tmp_path / "a.txt")
    for _ in range(2):
        player.click(point(player, 3, 0))
        player.wait(1)
    assert (line(screen)[0], "would kill you" in player.texts) == ("R", True)


@pytest.mark.parametrize(("moves", "star"), [("RRRR", Star.GOLD), ("RDRURR", Star.SILVER)])
def test_a_win_shows_its_star_and_can_be_undone(player, path, moves, star):
    screen = play(player, path)
    walk(player, moves)
    player.wait(4)
    assert player.find("score").text == f"{len(moves)} moves"
    assert player.find("verdict").text.endswith("takes 4" if len(moves) > 4 else "is shorter!")
    assert f"{star.name.title()} Star!" in player.texts
    assert star.name.lower() in player.sounds
    player.press("z")
    player.wait(2)
    assert (player.app.screen, line(screen)) == (screen, (moves[:-1], "R"))


def test_a_watched_solution_earns_no_star(player, path):
    player.app.change(solutions=True)
    play(player, path)
    player.press("g")
    player.wait(4)
    assert "No star" in player.texts


@pytest.mark.parametrize("calm", [False, True])
def test_the_win_panel_is_still_under_reduced_motion(player, path, calm):
    player.app.change(reduced_motion=calm)
    screen = play(player, path)
    walk(player, "RRRR")
    player.until(lambda: player.app.screen is not screen)
    first = player.screenshot()
    player.wait(1.2)
    assert (player.screenshot() == first) == calm


def test_a_gamepad_goes_on_to_the_next_playable_level_and_back_to_the_list(player):
    map_files.user_maps().mkdir(parents=True)
    for number, text in enumerate(("@ c", "O c", "@ c c"), 1):
        (map_files.user_maps() / f"level{number}.txt").write_text(text)
    levels = menu(player)
    player.click("Mine")
    player.click("Mine 1")
    player.pad("right")
    player.wait(2)
    assert player.app.screen.report.star is Star.GOLD
    player.pad("a")
    assert player.app.screen.mode.title == "3. level3"
    player.pad("right", "right")
    player.wait(2)
    assert "Next" not in player.texts
    player.pad("b")
    assert player.app.screen is levels


def test_the_gamepad_has_chromentum_s_buttons(player, path):
    screen = play(player, path)
    player.pad("right", "right", "b", "b", "rightshoulder")
    assert (player.app.screen, line(screen)) == (screen, ("R", "R"))


@pytest.mark.parametrize("button", ["a", "x"])
def test_the_gamepad_waits_though_enter_does_not(player, path, button, monkeypatch):
    screen, taken = play(player, path), []
    monkeypatch.setattr(screen, "play", taken.append)
    player.press("enter")
    player.pad(button)
    assert taken == ["."]


@pytest.mark.parametrize(("undo", "redo"), [("z", "y"), ("backspace", "shift+z")])
def test_held_undo_and_redo_repeat(player, path, undo, redo):
    screen = play(player, path)
    walk(player, "RDRU")
    player.hold(undo, 2)
    assert line(screen) == ("", "RDRU")
    player.hold(redo, 3)
    assert (line(screen), "refuse" in player.sounds) == (("RDRU", ""), False)


def test_shared_commands_and_its_own_follow_the_player_s_keys(player, path):
    screen = play(player, path)
    player.press("right", "right", "o")
    player.click("Keys")
    for command, name in (("undo", "q"), ("quick_load", "j")):
        player.click(command)
        player.press(name)
    player.press("escape", "z", "q")
    assert (line(screen), "Press J to come back" in player.texts) == (("R", "R"), True)
    player.press("j")
    assert line(screen) == ("RR", "")


def test_saving_the_map_or_its_notes_reloads_it(player, path):
    screen = play(player, path)
    walk(player, "RR")
    path.write_text(text_of(", , H"))
    player.until(lambda: "last good version" in player.texts)
    path.write_text(text_of("@ , , , , H"))
    player.until(lambda: not screen.problem)
    assert (screen.level.width, line(screen)) == (6, ("RR", ""))
    path.with_suffix(".yaml").write_text("name: Another")
    player.until(lambda: "Another" in player.texts)
