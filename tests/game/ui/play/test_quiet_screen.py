"""The buttons, the pause menu, the help sheet and the win panel, in both games."""

from pathlib import Path

import pytest

from game.chromentum.definition import CHROMENTUM
from game.elarel.definition import ELAREL
from game.ui.play.help_sheet import HelpSheet
from game.ui.play.pause_menu import PauseMenu
from game.ui.play.screen import PlayScreen
from game.ui.play.win_panel import WinPanel
from game.ui.screen import Screen
from game.ui.widgets import Panel

LEVELS = Path(__file__).parents[4] / "levels"
SAMPLES = [(CHROMENTUM, "tutorial/04-line-it-up.yaml"), (ELAREL, "elarel/01-playing-with-fire.txt")]


@pytest.fixture(params=SAMPLES, ids=["chromentum", "elarel"])
def screen(player, request):
    game, name = request.param
    player.show(Screen(player.app))
    return player.show(PlayScreen(player.app, game, *game.read(LEVELS / name, ())))


def buttons(player):
    return {widget.key for widget in player.widgets if widget.interactive}


def win(player, screen):
    for action in screen.solution:
        screen.play(action)
        screen.controller.playback.finish()
        player.until(lambda: not screen.controller.playback.rolling)
    player.until(lambda: player.app.screen is not screen)
    player.wait(0.5)


def test_redo_joins_the_few_buttons_once_something_is_undone(player, screen):
    few = {"undo", "restart", "menu"} | ({"hint"} & screen.mode.bindings.keys())
    assert buttons(player) == few
    screen.play(screen.solution[0])
    player.wait(3)
    player.click("undo")
    assert buttons(player) == few | {"redo"}


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_each_device_pauses_resumes_and_leaves(player, screen, device):
    pause, resume, leave = {
        "mouse": [lambda name=name: player.click(name) for name in ("menu", "Resume", "leave")],
        "keys": [
            lambda k=k: player.press(*k) for k in (["escape"], ["escape"], ["shift+tab"] * 2 + ["enter"])
        ],
        "pad": [lambda b=b: player.pad(*b) for b in (["start"], ["start"], ["down"] * 5 + ["a"])],
    }[device]
    pause()
    assert isinstance(player.app.screen, PauseMenu)
    resume()
    assert player.app.screen is screen
    pause()
    leave()
    assert len(player.app.screens) == 1


def test_every_tool_is_in_the_menu_and_can_stay_on_the_screen(player, screen):
    tools = {tool.command for tool in screen.mode.tools()}
    player.click("menu")
    player.click("Tools")
    assert len(tools) > 8 and tools <= buttons(player)
    player.click("keep tools")
    player.click("Resume")
    assert tools <= buttons(player)


@pytest.mark.parametrize("chord", ["shift+slash", "question", "k", "f1"])
def test_the_question_mark_opens_help_that_lists_every_command(player, screen, chord):
    player.press(chord)
    assert isinstance(player.app.screen, HelpSheet) and screen.mode.goal in player.texts
    rows = [line for line in player.app.screen._lines() if not isinstance(line, str)]
    assert {command for row in rows for command in row.commands} == screen.mode.bindings.keys() - {
        "solution",
        "trace",
    }
    player.app.change(solutions=True)
    assert any("solution" in getattr(line, "commands", ()) for line in player.app.screen._lines())


def test_a_win_leaves_the_board_in_view_and_tells_watching_from_playing(player, screen):
    win(player, screen)
    screen.ui.settle()
    room = screen.mode.room if screen.game is CHROMENTUM else screen.mode.view.room
    panel = next(widget.box for widget in player.widgets if isinstance(widget, Panel))
    assert "Gold Star!" in player.texts and not room.overlaps(panel) and room.h > 2 * panel.h
    player.click("Watch replay")
    assert screen.controller.replaying
    player.until(lambda: isinstance(player.app.screen, WinPanel))
    player.click("Try again")
    assert player.app.screen is screen and screen.controller.at_start
