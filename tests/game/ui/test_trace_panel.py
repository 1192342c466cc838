"""The play screen's trace panel and its warnings."""

import pytest

from components.core.geometry import Position
from game.games import game_of
from game.storage.paths import SHIPPED_MODS
from game.ui.play.screen import PlayScreen
from game.ui.widgets.scroll import Scroll
from tests.game.mods.test_warnings import write
from tests.window import player  # noqa: F401

BOARD = "board: |\n  .G . . .S Z Z . .\n  Z . . . . . . .\n  . . . . . . . .g\n"


@pytest.fixture
def show(player):  # noqa: F811
    def open_level(path):
        game = game_of(path)
        screen = player.show(PlayScreen(player.app, game, *game.read(path), path=path))
        player.wait(0.1)
        return player, screen

    return open_level


def level_with(tmp_path, body, more="", board=BOARD):
    return write(tmp_path, body, more=more, level=board) / "levels" / "one.yaml"


def play(user, screen, text):
    for action in screen.game.parse_actions(text):
        screen.play(action)
        user.wait(0.1)


def said(user, words):
    return user.texts.count(words)


def test_it_follows_ticks_and_undo_and_keeps_off_the_board(show, tmp_path):
    user, screen = show(level_with(tmp_path, "{when_entered: {add_momentum: 0}}"))
    user.press("F3", "p")
    play(user, screen, "a1:c1")
    counts = []
    for _ in range(4):
        counts.append(said(user, "add_momentum: 0 -> nothing"))
        screen.command("step")
        user.wait(1.5, 0.25)
    assert counts == [0, 1, 2, 2]
    panel = next(each for each in user.widgets if isinstance(each, Scroll)).box
    assert user.app.to_units(*screen.mode.view.locate(Position(0, 2)))[0] > panel.right
    user.press("z")
    user.wait(0.1)
    assert (said(user, "add_momentum"), said(user, "Trace of the start")) == (0, 1)
    user.press("F3")
    assert not said(user, "Trace of")


def test_it_shows_an_action_that_was_not_counted(show, tmp_path):
    action = "actions: {go: {pick: Chromate, do: {step: north}}}"
    user, screen = show(level_with(tmp_path, "{when_entered: stop}", action, "actions: [go]\n" + BOARD))
    user.press("F3")
    play(user, screen, "go:a1")
    user.wait(2, 0.25)
    assert (screen.controller.session.actions, said(user, "the way is not free")) == (0, 1)


def test_a_long_trace_scrolls(show, tmp_path):
    effects = ", ".join(f"{{add_momentum: {number}}}" for number in range(40))
    user, screen = show(level_with(tmp_path, f"{{when_entered: [{effects}]}}"))
    user.press("F3")
    play(user, screen, "a1-a2")
    user.wait(2, 0.25)
    scroll = next(each for each in user.widgets if isinstance(each, Scroll))
    scroll.move(-scroll.range)
    screen.ui.wheel(scroll.box.cx, scroll.box.cy, -2)
    screen.ui.refresh()
    assert next(each for each in user.widgets if isinstance(each, Scroll)).offset > 0


def test_warnings_come_on_opening_and_on_reloading(show, tmp_path):
    path = level_with(tmp_path, "{when_tick: {roll: onward}}")
    user, _ = show(path)
    assert any("trial/mod.yaml:2: 'roll: onward'" in each.text for each in user.app.notices.toasts)
    user.press("F3")
    manifest = path.parents[1] / "mod.yaml"
    manifest.write_text(manifest.read_text().replace("roll: onward", "step: reverse"))
    user.until(lambda: said(user, "'step: reverse' has no effect"))
    assert not any("roll: onward" in getattr(each, "text", "") for each in user.widgets)


def test_elarel_has_it_too(show):
    user, screen = show(next((SHIPPED_MODS / "burrow").rglob("*.txt")))
    user.press("F3")
    play(user, screen, screen.game.format_actions(screen.level.solution[:3]))
    assert said(user, "if mover_has: Player -> yes")
