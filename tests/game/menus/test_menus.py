"""The game round the board, driven as a player drives it."""

import pytest

from components.chromentum.actions import Shoot, format_actions, parse_actions
from game.chromentum.progress.level_index import LevelIndex
from game.chromentum.screens.campaign import progress_of
from game.chromentum.screens.levels import Levels
from game.chromentum.screens.thumbnails import Thumbnails
from game.kit.stars import Star
from game.menus.cradle import Swing
from game.menus.main_menu import MainMenu
from game.menus.players import Players, Welcome
from game.storage.levelset import find_levelsets
from game.storage.paths import user_levels, user_mods
from game.storage.settings import read_settings, settings_file
from game.ui.play.screen import PlayScreen
from game.ui.play.win_panel import WinPanel
from game.ui.widgets import Painter
from game.ui.widgets.scroll import Scroll
from tests.levelsets import (
    MORE_ACTIONS,
    MORE_WORK,
    OPTIMUM,
    corridor,
    install,
    shipped,  # noqa: F401
)
from tests.reach import unreachable


@pytest.fixture
def sets(shipped):  # noqa: F811
    return shipped


@pytest.fixture
def game(sets, player, monkeypatch):
    """At the main menu, as Ada."""
    monkeypatch.setattr(player.app.service(Thumbnails), "get", lambda *_, **__: None)
    player.app.sign_in(player.app.profiles.create("Ada"))
    player.show(MainMenu(player.app))
    return player


def relaunch(game):
    game.app.quit()
    game.show(MainMenu(game.app))


def enter(game, levelset, number=1):
    game.click("Map")
    if not levelset.shipped:
        game.click("More puzzles")
        game.wait(0.2)
    game.click(str(levelset.folder))
    game.click(f"level {number}")
    game.wait(0.2)
    return game.app.screen


def act(game, actions):
    controller = game.app.screen.controller
    for action in parse_actions(actions):
        game.until(lambda: controller.in_control)
        game.wait(0.5)
        game.click(game.app.screen.mode.view.locate(action.target), 4 if isinstance(action, Shoot) else 1)


def finish(game, actions=""):
    if actions:
        act(game, actions)
    game.until(lambda: isinstance(game.app.screen, WinPanel), 10)


def history(game):
    session = game.app.screen.controller.session
    return format_actions(session.history), format_actions(session.undone)


def assert_well_made(game):
    bounds = game.app.bounds.inset(-0.5)
    for widget in game.widgets:
        assert widget.tip or not widget.solid or isinstance(widget, Scroll), widget
        assert widget.scroll or widget.box.within(bounds) == widget.box, widget
    assert game.app.screen.ui.focus in game.app.screen.ui.focusable() and not unreachable(game)
    game.screenshot()


def test_every_screen_has_tooltips_fits_and_can_be_crossed_by_the_d_pad(game, sets):
    assert_well_made(game)
    steps = [
        "player",
        "pencil",
        "Cancel",
        "trash",
        "Cancel",
        "close",
        "Options",
        "Graphics",
        "Sound",
        "Comfort",
        "Keys",
        "Gamepad",
        "Mods",
    ]
    for step in [
        *steps,
        "Back",
        "Credits",
        "Back",
        "Map",
        "More puzzles",
        "Back",
        str(sets["novice"].folder),
    ]:
        game.click(step)
        assert_well_made(game)
    game.click("level 1")
    finish(game, OPTIMUM)
    assert_well_made(game)


def test_the_first_launch_asks_for_a_name_and_later_ones_remember_it(sets, player):
    player.show(MainMenu(player.app))
    player.press("backspace", "enter")
    assert isinstance(player.app.screen, Welcome) and "Type a name" in player.texts
    player.type("É/'\"山")
    player.press("enter")
    relaunch(player)
    assert isinstance(player.app.screen, MainMenu) and player.app.profile.name == "É/'\"山"


def test_players_are_created_chosen_renamed_and_deleted(game, sets):
    enter(game, sets["novice"])
    finish(game, OPTIMUM)
    relaunch(game)
    assert "2 of 102 Star Points (2%)" in game.find("player").tip
    assert "next Bonus level: 10" in game.find("player").tip
    game.click("player")
    game.click("New player")
    game.type("ada")
    game.press("enter")
    assert "already a player" in game.texts
    game.type("m")
    game.press("enter")
    assert (game.app.profile.name, progress_of(game.app).points) == ("adam", 0)
    relaunch(game)
    assert isinstance(game.app.screen, Players)
    game.click("pencil")
    game.type("Abe")
    game.press("enter")
    game.click("Abe")
    assert (game.app.profile.name, progress_of(game.app).points) == ("Abe", 2)
    game.click("player")
    for _ in range(2):
        game.click("trash")
        game.click("Delete")
    assert isinstance(game.app.screen, Welcome) and game.app.profile is None


@pytest.mark.parametrize(
    ("actions", "star", "verdict"),
    [
        (OPTIMUM, Star.GOLD, "As good as anyone has done it"),
        (MORE_WORK, Star.SILVER, "Work more than the best known, 1"),
        (MORE_ACTIONS, Star.SILVER, "1 Action more than the best known, 1"),
    ],
)
def test_a_win_is_stored_at_once_and_then_judged(game, sets, actions, star, verdict):
    screen = enter(game, sets["tutorial"])
    act(game, actions)
    game.until(lambda: screen.controller.session.outcome.name == "WON")
    assert game.app.screen is screen and progress_of(game.app).star(sets["tutorial"].paths[0]) is star
    finish(game)
    game.wait(1)
    assert verdict in game.texts and f"{star.name.title()} Star" in game.texts
    assert any(f"{star.value} of 102 Star Points" in widget.tip for widget in game.widgets)
    assert star.name.lower() in game.sounds
    game.click("Watch replay")
    assert screen.controller.replaying
    finish(game)
    game.press("enter")
    assert game.app.screen.level.name == "Corridor 1" and len(game.app.screens) == 4


def test_a_gamepad_alone_gets_from_the_menu_to_the_next_level(game):
    game.pad("a")
    game.wait(0.3)
    game.pad("right", "x")
    finish(game)
    game.pad("a")
    assert game.app.screen.level.name == "Corridor 1"
    game.pad("start", *["down"] * 5, "a", "rightshoulder")
    assert game.app.screen.levelset.name == "Novice"


def test_a_locked_level_says_what_opens_it(game, sets):
    assert isinstance(enter(game, sets["tutorial"], 2), Levels)
    assert "solved 1 more" in game.texts


def test_a_level_resumes_with_its_undo_history(game, sets):
    enter(game, sets["novice"])
    act(game, "a2-b2 b2-a2")
    game.wait(2)
    game.press("z")
    relaunch(game)
    enter(game, sets["novice"])
    assert history(game) == ("a2-b2", "b2-a2")
    game.press("z")
    assert history(game) == ("", "a2-b2 b2-a2")
    finish(game, OPTIMUM)
    game.click("Try again")
    assert history(game) == ("", "")


def test_continue_leads_to_the_unfinished_level_and_then_to_the_next(game, sets):
    enter(game, sets["novice"], 3)
    act(game, "a2-b2")
    game.wait(2)
    relaunch(game)
    assert_well_made(game)
    game.click("Continue")
    assert (game.app.screen.level.name, history(game)) == ("Corridor 12", ("a2-b2", ""))
    finish(game, "b2-c2")
    relaunch(game)
    game.click("Continue")
    assert game.app.screen.level.name == "Corridor 13"


def test_a_hint_that_showed_an_action_outlasts_a_relaunch(game, sets):
    screen = enter(game, sets["novice"])
    while not screen.controller.hinted:
        game.press("h")
    act(game, "a2-b2")
    game.wait(2)
    relaunch(game)
    enter(game, sets["novice"])
    game.press("z")
    finish(game, OPTIMUM)
    assert progress_of(game.app).points == 1 and "a hint showed an Action" in game.texts


def test_the_solution_needs_its_option_earns_nothing_and_opens_the_way(game, sets):
    screen = enter(game, sets["tutorial"])
    game.press("v")
    assert not screen.controller.replaying
    game.press("o")
    game.click("Solutions")
    game.press("escape", "v")
    finish(game)
    assert "No Star Points" in game.texts and progress_of(game.app).points == 0
    game.click("Next")
    assert game.app.screen.level.name == "Corridor 1"


def test_the_twelfth_point_offers_a_bonus_level_as_a_detour(game, sets):
    sets["novice"].paths[5].write_text(corridor(15, extra="ending: And so to bed.\n"))
    enter(game, sets["novice"])
    for _ in range(5):
        finish(game, OPTIMUM)
        game.click("Next")
        assert "Bonus level" not in game.texts
    act(game, OPTIMUM)
    game.until(lambda: "And so to bed." in game.texts, 10)
    game.click("Next")
    assert "Your first Bonus level!\nCorridor 60" in game.texts
    game.click("Play it now")
    assert game.app.screen.level.name == "Corridor 60"
    finish(game, OPTIMUM)
    game.click("Next")
    assert game.app.screen.level.name == "Corridor 16"


def test_a_look_at_a_bonus_level_does_not_change_where_continue_leads(game, sets):
    for path in sets["novice"].paths[:6]:
        progress = progress_of(game.app)
        progress.record_win(path, OPTIMUM, progress.optimum(path), hinted=False, watched=False)
    enter(game, sets["novice"], 7)
    relaunch(game)
    assert enter(game, sets["bonus-1"]).level.name == "Corridor 60"
    relaunch(game)
    game.click("Continue")
    assert game.app.screen.level.name == "Corridor 16"


def test_after_the_welcome_the_focus_is_on_continue(sets, player):
    player.show(menu := MainMenu(player.app))
    assert isinstance(player.app.screen, Welcome)
    menu.ui.settle()
    player.press("enter")
    player.wait(0.5)
    for _ in range(6):
        if player.app.screen is not menu:
            player.app.screen.close()
    menu.ui.settle()
    assert player.app.screen is menu and menu.ui.focus.key == "Continue"


def test_a_later_bonus_level_is_a_button_on_the_win_panel(game, sets):
    for path in [*sets["tutorial"].paths, *sets["novice"].paths[:8]]:
        progress = progress_of(game.app)
        progress.record_win(path, OPTIMUM, progress.optimum(path), hinted=False, watched=False)
    enter(game, sets["novice"], 9)
    finish(game, OPTIMUM)
    game.click("New Bonus level: Corridor 61")
    assert game.app.screen.level.name == "Corridor 61"


def test_finishing_a_set_is_celebrated_and_leads_to_the_map(game, sets):
    enter(game, sets["tutorial"])
    for _ in sets["tutorial"].paths:
        assert "complete!" not in game.texts
        finish(game, OPTIMUM)
        game.click("Next")
    assert "Tutorial complete!" in game.texts
    game.click("On to the map")
    game.wait(0.1)
    assert type(game.app.screen).__name__ == "WorldMap"


@pytest.mark.parametrize("way_out", ["Levels", "Watch replay", "Try again", "Next"])
def test_no_way_out_of_a_win_misses_the_set_that_it_opened(game, way_out):
    first = install(user_levels() / "first", [1])
    install(user_levels() / "second", [2], requires="first")
    enter(game, first, 1)
    finish(game, OPTIMUM)
    game.click(way_out)
    assert "unlocked!\nsecond" in game.texts.lower()
    game.click("Play it now")
    assert game.app.screen.level.name == "Corridor 2"
    assert sum(isinstance(screen, PlayScreen | WinPanel) for screen in game.app.screens) == 1


def test_a_beaten_optimum_is_the_one_to_beat_next_time(game, sets):
    sets["novice"].paths[0].write_text(corridor(10, MORE_ACTIONS))
    enter(game, sets["novice"])
    finish(game, OPTIMUM)
    assert "Your solution is the best known" in game.texts
    game.click("Try again")
    assert format_actions(game.app.screen.level.solution) == OPTIMUM


def test_a_level_that_plays_itself_waits_for_its_introduction(game, sets):
    sets["novice"].paths[0].write_text(
        "intro: Behold.\nboard: |\n  _ _ _\n  >S .s _\n  _ _ .G\nsolution: ''\n"
    )
    enter(game, sets["novice"])
    game.wait(5)
    assert "Behold." in game.texts and progress_of(game.app).points == 0
    game.press("enter")
    finish(game)
    assert progress_of(game.app).points == 2


def test_broken_sets_levels_and_mods_are_named_and_the_rest_works(game):
    mine = install(user_levels() / "mine", [1, 2], unsolved_allowed=1)
    mine.paths[0].write_text("bored: 1")
    for file in (user_levels() / "wreck/levelset.yaml", user_mods() / "ruin/mod.yaml"):
        file.parent.mkdir(parents=True)
        file.write_text("name: [")
    game.click("Options")
    game.click("Mods")
    assert "ruin" in game.texts
    game.click("Back")
    game.click("Map")
    assert "Left out: wreck" in game.find("More puzzles").tip
    game.click("More puzzles")
    assert "Left out: wreck" in game.texts
    game.click(str(mine.folder))
    game.click("level 1")
    assert "1.yaml:1" in game.texts
    game.click("OK")
    game.click("level 2")
    assert isinstance(game.app.screen, PlayScreen)


@pytest.mark.parametrize(
    "ending", [lambda game: game.hover((9, 9)), lambda game: game.press("j"), lambda game: game.pad("y")]
)
def test_the_demo_starts_after_30_idle_seconds_and_any_input_ends_it(game, ending):
    game.wait(29, step=1)
    assert isinstance(game.app.screen, MainMenu)
    game.wait(2, step=1)
    first = game.app.screen
    assert first.demo and first.level.name in ("Corridor 0", "Corridor 1", "Corridor 2")
    game.until(lambda: game.app.screen is not first)
    assert game.app.screen.demo and game.app.screen.level.name != first.level.name
    ending(game)
    assert isinstance(game.app.screen, MainMenu) and progress_of(game.app).points == 0


def test_a_main_menu_that_is_left_alone_comes_to_rest_until_the_player_is_back(game):
    menu = game.app.screen
    game.wait(31, step=1)
    assert game.app.screen.demo
    game.until(lambda: game.wait(1, step=0.25) or game.app.screen is menu)
    assert 120 <= game.app.unattended < 150
    game.wait(40, step=0.1)
    assert game.app.screen is menu and not menu.wants_frame()
    game.hover((9, 9))
    game.wait(0.2)
    assert menu.cradle.swing.swinging == 1
    game.wait(31, step=1)
    assert game.app.screen.demo


@pytest.mark.parametrize("count", range(6))
def test_as_many_chromates_swing_as_are_asked_for(count):
    swing, outward = Swing(count), set()
    for _ in range(40):
        swing.update(0.05)
        outward |= {(index, angle > 0) for index, angle in enumerate(swing.angles()) if angle}
    assert outward == {(index, False) for index in range(count)} | {
        (4 - index, True) for index in range(count)
    }


def test_number_keys_and_clicks_set_the_cradle(game):
    game.press("3")
    game.click("cradle")
    game.wait(1.5)
    assert game.app.screen.cradle.swing.swinging == 4


def test_each_graphics_option_shows_at_once_and_is_stored(game):
    game.app.change(reduced_motion=True)
    game.click("Options")
    game.click("Graphics")
    pictures = set()
    for option in ("Graphics", "Menu theme", "Backdrop", "Starfield", "Cuteness", "3D Balls"):
        game.click(option)
        pictures.add(game.screenshot().crop((0, 360, 195, 600)).tobytes())
    stored = read_settings(settings_file())
    assert len(pictures) == 6
    assert stored == game.app.settings and not (stored.backdrop or stored.cuteness or stored.balls_3d)


def test_a_rebound_key_works_and_swaps_with_its_old_command(game, sets):
    enter(game, sets["novice"])
    act(game, "a2-b2")
    game.wait(2)
    game.press("o")
    game.click("Keys")
    for command, name in (("undo", "h"), ("redo", "1")):
        game.click(command)
        game.press(name)
    assert game.app.settings.keys == {"undo": "H", "hint": "Z", "redo": "KEY_1"}
    game.press("escape", "h")
    assert history(game) == ("", "a2-b2")
    game.press("1")
    assert history(game)[0] == "a2-b2"


def test_a_mod_with_code_is_enabled_only_after_a_warning(game):
    game.click("Options")
    game.click("Mods")
    game.click("mod magnet")
    assert "Python program" in game.texts
    game.press("enter")
    assert game.app.settings.mods == ()
    game.click("mod magnet")
    game.click("Enable")
    assert read_settings(settings_file()).mods == ("magnet",)


def test_an_unfinished_level_is_marked_bars_nothing_and_leads_to_the_editor(game):
    mine = install(user_levels() / "mine", (1, 2), unsolved_allowed=1)
    mine.paths[0].write_text(corridor(1, solution="").replace(".g", "."))
    menu = enter(game, mine, 1)
    assert "has no Circle yet" in game.texts and ".yaml" not in game.texts
    game.click("Cancel")
    assert "Unfinished" in game.texts and "Opens when" not in game.find("level 2").tip
    game.click("level 1")
    game.click("Open the editor")
    game.press("g", "g", "up", "left", "enter", "ctrl+s", "escape")
    assert "Unfinished" not in game.texts
    game.click("level 1")
    assert isinstance(game.app.screen, PlayScreen) and menu not in game.app.screens


def test_the_menus_beneath_the_editor_let_go_of_a_deleted_levelset(game):
    mine = install(user_levels() / "mine", (1,))
    install(user_levels() / "user", (2,))
    mine.paths[0].write_text(corridor(1, solution="").replace(".g", "."))
    enter(game, mine, 1)
    for step in ("Open the editor", "Thumbnail", "Delete set", "Delete", "Exit", "Exit"):
        game.click(step)
    assert game.app.screen.levelsets == find_levelsets()[0] and not isinstance(game.app.screen, Levels)


def test_level_names_keep_one_size_and_are_not_cut(game, sets):
    name = "Hands Off the Old Mouse"
    sets["novice"].paths[1].write_text(corridor(11).replace("Corridor 11", name))
    game.app.service(LevelIndex).forget(sets["novice"].paths[1])
    game.click("Map")
    game.click(str(sets["novice"].folder))
    long, short = game.find(name), game.find("Corridor 10")
    assert long.size == short.size and long.wrap
    assert long.size * 2 < game.app.screen.ui.text_height(name, long.box.w, long.size, True) <= long.box.h


def test_a_mods_row_holds_its_whole_description(game, monkeypatch):
    words = "A long account of what it does. " * 6 + "Finis."
    (user_mods() / "aaa").mkdir(parents=True)
    (user_mods() / "aaa" / "mod.yaml").write_text(f"title: Aaa\ndescription: {words}\n")
    game.click("Options")
    game.click("Mods")
    row, drawn = game.find("mod aaa"), []
    monkeypatch.setattr(
        Painter, "text", lambda _, box, text, *a, **k: drawn.append((box, text, k.get("bold")))
    )
    row.paint(row.ui.painter)
    assert " ".join(text for _, text, bold in drawn if not bold) == words and drawn[-1][1:] == ("Aaa", True)
    assert all(box.within(row.shown) == box for box, _, _ in drawn)
    assert not any(each.box.overlaps(row.box) for each in game.widgets if each.scroll and each is not row)
