"""Text size, the colour-blind switch, gamepad buttons, eased screens and the credits."""

from itertools import product
from pathlib import Path

import pytest

from game.chromentum.definition import CHROMENTUM
from game.games import GAMES
from game.menus.credits import CREDITS
from game.menus.routes import all_routes
from game.storage.settings import read_settings, settings_file
from game.ui.key_options import bindings_by_game
from game.ui.play.screen import PlayScreen
from systems.input.bindings import WAYS, pad_commands, rebound_buttons, with_buttons
from systems.input.gamepad import FREE_BUTTONS
from tests.boards import load


@pytest.fixture
def game(player):
    player.app.sign_in(player.app.profiles.create("Ada"))
    return player


def play(game):
    loaded = load(".G . . .g\n. . . .\n. . . .")
    return game.show(PlayScreen(game.app, CHROMENTUM, loaded.level, loaded.catalogue))


def lettering(game, monkeypatch):
    """Each line that the screen draws, and its size in pixels."""
    drawn, mask = {}, game.app.resources.mask

    def note(key, make):
        drawn.update([key[:2]] if len(key) == 3 else [])
        return mask(key, make)

    with monkeypatch.context() as patch:
        patch.setattr(game.app.resources, "mask", note)
        game.app.screen.ui.repaint()
        game.app.screen.ui.draw()
    return drawn


@pytest.mark.parametrize("route", [*(each.name for each in all_routes() if each.name != "daily"), "play"])
def test_the_largest_text_is_larger_and_cuts_no_more_words(game, monkeypatch, route):
    play(game) if route == "play" else game.app.open(route)
    normal = lettering(game, monkeypatch)
    game.app.change(text_size=1.3)
    large = lettering(game, monkeypatch)
    both = normal.keys() & large.keys()
    assert all(large[line] >= normal[line] for line in both)
    assert sum(large[line] > normal[line] for line in both) > len(both) / 2
    assert {line for line in large if line.endswith("…")} <= normal.keys()


def test_the_comfort_options_are_stored(game):
    game.app.open("options")
    for name in ("Comfort", "Text size", "Colour-blind safe", "Reduced motion"):
        game.click(name)
    stored = read_settings(settings_file())
    assert (stored.text_size, stored.colour_blind, stored.reduced_motion) == (1.15, True, True)


def test_a_gamepad_alone_rebinds_a_button_and_play_follows(game):
    screen = play(game)
    options = game.app.open("options")
    game.pad(*["rightshoulder"] * 5)
    options.ui.refresh(focus="move")
    game.pad("a", "up", "start")
    assert game.app.screen is options and game.app.settings.buttons == {}
    game.pad("a", "b")
    assert read_settings(settings_file()).buttons == {"move": "b", "undo": "a"}
    assert "Undo is now on A." in game.texts
    game.pad("b", "right", "b")
    game.wait(2)
    assert screen.controller.session.actions == 1 and screen.pad_names["move"] == "B"
    game.pad("a")
    assert screen.controller.session.actions == 0


def test_no_two_rebindings_leave_a_button_with_two_commands():
    games = list(bindings_by_game(GAMES).values())
    commands = ("undo", "restart", "shoot", "wait", "quick_save")
    choices = list(product(commands, ("b", "x", "y")))
    for first, (command, button) in product(choices, repeat=2):
        changed = rebound_buttons(games, rebound_buttons(games, {}, *first), command, button)
        assert set(changed.values()) <= FREE_BUTTONS | {""}
        for bindings in games:
            bound = with_buttons(bindings, changed)
            assert len(pad_commands(bound)) == sum(bool(each.pad) for each in bound.values())
            assert command not in bound or bound[command].pad == button
            assert all(bound[way].pad == way for way in WAYS)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_screen_eases_in_unless_motion_is_reduced(game, reduced_motion):
    game.app.change(reduced_motion=reduced_motion)
    game.app.open("options")
    game.app.open("credits")
    steps = [game.app.transition.widgets]
    while game.app.transition.update(0.05):
        steps.append(game.app.transition.widgets)
    assert steps[-1] == (1, 1) and steps == sorted(steps) and (len(steps) == 1) == reduced_motion


def test_the_credits_name_only_those_whom_the_readme_does(game):
    readme = " ".join((Path(__file__).parents[3] / "README.md").read_text().split())
    game.app.open("main menu")
    game.click("Credits")
    assert all(name in game.texts and name in readme and note in readme for _, name, note in CREDITS)
