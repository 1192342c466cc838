"""From a new profile, through levels, a quit and a relaunch, in a real window with real input."""

import pytest

from components.chromentum.actions import Shoot
from game.chromentum.definition import CHROMENTUM
from game.chromentum.files.level import read_level
from game.chromentum.progress.level_index import LevelIndex
from game.chromentum.progress.player_progress import POSITIONS, PlayerProgress
from game.kit.stars import Star
from game.storage.profiles import Profiles
from game.storage.settings import store_settings
from game.ui.play.screen import PlayScreen
from tests.window import open_player

WIDTH, HEIGHT = 640, 480
NEXT_BUTTON = (464, 446)  # on the win panel, beside its caption
LEVELS = 3


def clicks_for(paths):
    """For each level, where its stored solution clicks: found in a twin of the window that has no screen."""
    twin, found = open_player(WIDTH, HEIGHT), []
    for path in paths:
        level, catalogue = read_level(path)
        screen = twin.show(PlayScreen(twin.app, CHROMENTUM, level, catalogue, subtitle="Tutorial"))
        if level.intro:
            twin.press("enter")
            twin.wait(1)
        screen.ui.settle()
        points = [screen.mode.view.locate(action.target) for action in level.solution]
        buttons = [3 if isinstance(action, Shoot) else 1 for action in level.solution]
        found.append(
            (level, [(x, HEIGHT - y, button) for (x, y), button in zip(points, buttons, strict=True)])
        )
    twin.app.close()
    return found


def test_a_new_player_solves_levels_quits_and_resumes(desktop):
    store_settings(
        {"window_width": WIDTH, "window_height": HEIGHT, "animation_speed": 4, "reduced_motion": True}
    )
    level_index, profiles = LevelIndex(), Profiles(pytest.fail)
    paths = level_index.scoring[0].paths[:LEVELS]
    first, second, third = clicks_for(paths)

    def player_progress():
        return PlayerProgress(level_index, profiles, profiles.all()[0])

    def played():
        """The Actions stored for the level in progress."""
        return [
            action
            for each in player_progress().profile.all(POSITIONS).values()
            for action in each["actions"].split()
        ]

    def is_gold(pixel):
        red, green, blue = desktop.screenshot().getpixel(pixel)
        return red > 235 and 170 < green < 215 and blue < 110

    def solve(level, clicks, done=0):
        for count, click in enumerate(clicks[done:], done + 1):
            desktop.until(lambda count=count: len(played()) == count - 1)
            desktop.settle()
            if level.intro and count == 1:
                desktop.press("Return")
                desktop.settle()
            desktop.click(*click)

    def win(path):
        desktop.until(lambda: is_gold(NEXT_BUTTON))
        assert player_progress().star(path) is Star.GOLD

    game = desktop.launch()
    desktop.type("Ada L")
    desktop.press("BackSpace", "BackSpace", "Return")
    desktop.until(profiles.all)
    solve(*first)
    win(paths[0])
    desktop.click(*NEXT_BUTTON)
    solve(second[0], second[1][:1])
    desktop.until(played)
    assert played() == [str(second[0].solution[0])]
    desktop.press("Escape", *["Down"] * 5, "Return")
    desktop.press("Escape", "Escape", "Escape", "Right", "Return")
    assert (game.wait(60), game.stderr.read()) == (0, "")

    desktop.launch()
    desktop.press("Return")
    solve(*second, done=1)
    win(paths[1])
    desktop.press("Return")
    solve(*third)
    win(paths[2])
    assert (player_progress().profile.name, player_progress().points) == ("Ada", 2 * LEVELS)
