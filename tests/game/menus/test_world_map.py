"""The first launch and the map: where the player is, what is next, and what stays a secret."""

from dataclasses import replace
from itertools import combinations

import pytest

from game.chromentum.progress.journey import Journey
from game.chromentum.progress.level_index import LevelIndex
from game.chromentum.progress.player_progress import LATEST, RECORDS
from game.chromentum.screens.campaign import progress_of
from game.chromentum.screens.island_art.islands import ISLANDS
from game.chromentum.screens.thumbnails import Thumbnails
from game.chromentum.screens.world_map.island_button import IslandButton
from game.chromentum.screens.world_map.screen import WorldMap
from game.storage.levelset import find_levelsets, write_levelset
from game.storage.paths import SHIPPED_LEVELS, user_levels
from tests.levelsets import OPTIMUM, install, shipped  # noqa: F401
from tests.reach import unreachable
from tests.window import open_player


@pytest.fixture
def sets(shipped, player, monkeypatch):  # noqa: F811
    monkeypatch.setattr(player.app.service(Thumbnails), "get", lambda *_, **__: None)
    return shipped


@pytest.fixture
def game(sets, player):
    player.app.sign_in(player.app.profiles.create("Ada"))
    return player


def solve(game, paths):
    for path in paths:
        digest = game.app.service(LevelIndex).summary(path).digest
        game.app.profile.put(RECORDS, digest, {"solutions": [{"actions": OPTIMUM, "hinted": False}]})


def islands(game):
    return [widget for widget in game.widgets if isinstance(widget, IslandButton)]


def all_words(game):
    return game.texts + "\n".join(widget.tip for widget in game.widgets)


@pytest.mark.parametrize(
    "start", [lambda p: p.press("enter"), lambda p: p.click("Start"), lambda p: p.pad("down", "a")]
)
def test_the_first_launch_leads_straight_to_the_first_level(sets, player, start):
    player.app.open("main menu")
    start(player)
    assert (player.app.profile.name, player.app.screen.level.name) == ("Player", "Corridor 0")


def test_continue_is_the_first_entry_and_has_the_focus(game):
    menu = game.app.open("main menu")
    first = game.find("Continue")
    assert menu.ui.focus is first and first.box.bottom < game.find("Map").box.y


@pytest.mark.parametrize("size", [(640, 480), (1280, 720), (700, 1000)])
def test_every_shipped_set_has_an_island_that_the_d_pad_reaches(home, size):
    player = open_player(*size)
    try:
        player.app.sign_in(player.app.profiles.create("Ada"))
        player.app.open("levelsets")
        charted = {each.folder.name for each in find_levelsets()[0] if each.is_island}
        assert charted <= set(ISLANDS)
        assert len(islands(player)) == len(charted) and not unreachable(player)
        buttons = player.app.screen.ui.focusable()
        assert not [(a.key, b.key) for a, b in combinations(buttons, 2) if a.box.overlaps(b.box)]
    finally:
        player.app.close()


def test_the_map_says_where_the_player_is_and_what_is_next(game, sets):
    solve(game, sets["tutorial"].paths)
    game.app.profile.put(*LATEST, {"levelset": "Tutorial", "folder": "tutorial", "shipped": True, "file": ""})
    game.app.open("main menu")
    game.click("Continue")
    assert isinstance(game.app.screen, WorldMap)
    assert [each.text for each in islands(game) if each.here] == ["Tutorial"]
    assert [each.text for each in islands(game) if each.badge == "Next"] == ["Novice"]
    assert "Next to open: a new island" in game.texts and "6 to go" in game.texts
    game.click("onward")
    assert game.app.screen.level.name == "Corridor 10"


@pytest.mark.parametrize(
    ("solved", "reward"),
    [(0, ("a new island", 12)), (6, ("a Bonus level", 24)), (24, ("a new island", 72)), (36, None)],
)
def test_the_next_reward_is_the_nearest(game, sets, solved, reward):
    solve(game, sets["novice"].paths[:solved])
    found = Journey(progress_of(game.app), list(sets.values())).reward
    assert (found and (found.what, found.goal)) == reward


def test_what_is_locked_keeps_its_title(game, sets):
    game.app.open("levelsets")
    for secret in ("Tipple", "Bonus-1", "Bonus-2"):
        assert secret not in all_words(game)
    game.click(str(sets["tipple"].folder))
    assert isinstance(game.app.screen, WorldMap) and "Opens at 72 Star Points" in game.texts
    game.click("More puzzles")
    assert "Sequel" not in all_words(game) and "finished Tutorial" in all_words(game)
    game.click("Back")
    game.click(str(sets["tutorial"].folder))
    assert "Corridor 0" in all_words(game) and "Corridor 1" not in all_words(game)
    game.press("pagedown", "pagedown")
    assert game.app.screen.levelset not in (sets["sequel"], sets["bonus-1"], sets["tipple"])


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_newly_opened_set_is_revealed_once_and_stays_new_until_it_is_played(game, sets, reduced_motion):
    game.app.change(reduced_motion=reduced_motion)
    solve(game, sets["novice"].paths[:6])
    bonus = str(sets["bonus-1"].folder)
    world = game.app.open("levelsets")
    game.wait(1)
    assert "New island: Bonus-1!" in game.texts and world.ui.focus.key == bonus
    assert (0 < game.find(bonus).mist < 1) != reduced_motion
    game.screenshot()
    game.wait(2)
    world.close()
    game.app.open("levelsets")
    game.wait(1)
    assert game.sounds.count("unlock") == 1 and "has opened" not in game.texts
    assert (game.find(bonus).mist, game.find(bonus).badge) == (0, "New")
    solve(game, sets["bonus-1"].paths[:1])
    game.app.open("levelsets")
    assert game.find(bonus).badge == ""


def look_at(game, levelset):
    game.click(str(levelset.folder))
    game.wait(0.1)
    game.click("Back")


def test_new_goes_once_the_levels_are_seen_and_comes_back_with_the_next_bonus_level(game, sets):
    solve(game, sets["novice"].paths[:6])
    bonus = sets["bonus-1"]
    game.app.open("levelsets")
    assert game.find(str(bonus.folder)).badge == "New"
    look_at(game, bonus)
    assert game.find(str(bonus.folder)).badge == ""
    solve(game, sets["novice"].paths[:12])
    game.app.open("levelsets")
    assert game.find(str(bonus.folder)).badge == "New"


def marks(game):
    marked = (each for each in islands(game) if each.badge == "New" or each.new_levels)
    return {each.text: each.badge if each.badge == "New" else each.new_levels for each in marked}


def test_a_returning_player_is_shown_what_is_new_to_them_until_they_look(player, monkeypatch):
    app, index = player.app, player.app.service(LevelIndex)
    monkeypatch.setattr(app.service(Thumbnails), "get", lambda *_, **__: None)
    app.sign_in(app.profiles.create("Ada"))
    replaced = [
        level for level in index.released.sets["novice"].levels if level.attic_path(SHIPPED_LEVELS).exists()
    ]
    for level in replaced[:2]:
        solution = index.summary(level.attic_path(SHIPPED_LEVELS)).solution
        app.profile.put(RECORDS, level.digest, {"solutions": [{"actions": solution, "hinted": False}]})
    world = app.open("levelsets")
    named = {each.name: each for each in world.levelsets}
    assert marks(player) == {"Novice": 2, "Laboratory 1": "New"}
    world.show_levels(named["Novice"]).close()  # As Continue does, before any frame.
    assert "Novice" in marks(player)
    look_at(player, named["Novice"])
    assert marks(player) == {"Laboratory 1": "New"}
    look_at(player, named["Laboratory 1"])
    app.open("levelsets")
    assert marks(player) == {}


def test_a_set_that_was_played_stays_open_when_the_points_are_gone(game, sets):
    solve(game, sets["tipple"].paths[:1])
    game.app.open("levelsets")
    game.click(str(sets["tipple"].folder))
    assert "Corridor 70" in game.texts and "Corridor 71" not in game.texts


def test_the_win_that_finishes_a_set_leads_back_to_the_map(game, sets):
    solve(game, sets["tutorial"].paths[:2])
    world = game.app.open("levelsets")
    game.click("onward")
    game.app.screen.close()
    game.wait(0.1)
    assert game.app.screen is not world
    game.click("level 3")
    solve(game, sets["tutorial"].paths)
    game.app.screen.close()
    game.wait(0.1)
    assert game.app.screen is world
    game.click(str(sets["tutorial"].folder))
    game.click("level 1")
    game.app.screen.close()
    game.wait(0.1)
    assert game.app.screen is not world


def test_continue_returns_to_a_set_of_the_users(game):
    mine = install(user_levels() / "mine", (1, 2))
    game.app.profile.put(*LATEST, {"levelset": "Mine", "folder": "mine", "shipped": False, "file": "2.yaml"})
    game.app.open("main menu")
    game.click("Continue")
    assert game.app.screen.level.name == "Corridor 2" and game.app.screens[-2].levelset == mine


def test_continue_tells_apart_sets_whose_folders_share_a_name(game):
    for title, variant in (("One", 1), ("Two", 2)):
        write_levelset(replace(install(user_levels() / title / "set", (variant,)), name=title))
    game.app.profile.put(*LATEST, {"levelset": "Two", "folder": "set", "shipped": False, "file": "2.yaml"})
    game.app.open("main menu")
    game.click("Continue")
    assert game.app.screen.level.name == "Corridor 2"


def test_next_marks_only_the_island_that_the_big_button_starts(game, sets):
    solve(game, sets["tutorial"].paths[:1])
    game.app.open("levelsets")
    assert game.find("onward").tip.endswith("Tutorial") and "Next" not in [
        each.badge for each in islands(game)
    ]


def test_the_quest_follows_the_tutorial_and_its_sequel_says_what_opens_it(player):
    player.app.sign_in(player.app.profiles.create("Ada"))
    world = player.app.open("levelsets")
    assert world.journey.next.folder.name == "quest-1"
    assert "After Quest 1" in [each.needs for each in islands(player) if each.mist]
    assert "Attic" not in player.texts and marks(player) == {}
    player.click("More puzzles")
    player.click("Older levels")
    assert "Novice Attic" in player.texts


def test_a_click_is_acknowledged_before_a_load_and_those_made_meanwhile_are_dropped(game, monkeypatch):
    app, shown = game.app, []
    world = app.open("levelsets")
    app.frame(0.02)
    monkeypatch.setattr(app.window, "flip", lambda: shown.append(app.screen))
    game.click("onward")
    level = app.screen
    assert shown == [world] and level is not world
    for expected in (True, True, False):
        game.click("menu")
        assert (app.screen is level) == expected
        app.frame(0.02)
