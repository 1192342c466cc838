"""The way from a win to its panel."""

import pytest

from game.chromentum.definition import CHROMENTUM
from game.ui.play.screen import PlayScreen
from game.ui.play.win_panel import WinPanel
from tests.boards import load


def win(player, more):
    screen = player.show(PlayScreen(player.app, CHROMENTUM, *load(".G . .g", more=more)))
    player.wait(0.1)
    screen.play(*CHROMENTUM.parse_actions("a2-c2"))
    player.until(lambda: not screen.controller.playback.rolling)
    return screen


def test_an_ending_is_on_the_win_panel_and_no_tooltip_covers_that(player):
    screen = win(player, "ending: And so to bed.\n")
    player.until(lambda: player.app.screen is not screen)
    panel = player.app.screen
    assert isinstance(panel, WinPanel) and "And so to bed." in player.texts
    player.hover("retry")
    player.wait(1)
    player.app.notices.ui.settle()
    tooltip = player.app.notices.ui.widgets
    assert tooltip and not any(each.box.overlaps(panel.box) for each in tooltip)


@pytest.mark.parametrize("early", [False, True])
def test_the_escape_that_skips_a_scene_leaves_the_result(player, early):
    screen = win(player, "after: [One., Two.]\n")
    if not early:
        player.until(lambda: "One." in player.texts)
    player.press("escape", "escape")
    player.wait(3)
    assert isinstance(player.app.screen, WinPanel)
    player.press("escape")
    assert screen not in player.app.screens
