from types import SimpleNamespace

import pytest

from components.chromentum.actions import format_actions
from components.core.geometry import Position
from game.ui.play.hooks import Hooks
from tests.boards import load, tiles


class BoardPlayer:
    """A player in front of a play screen, who names tiles as the rules do."""

    def __init__(self, player, level, catalogue, **options):
        from game.chromentum.definition import CHROMENTUM
        from game.ui.play.screen import PlayScreen

        self.player = player
        self.told = {"won": [], "finished": [], "changed": []}
        hooks = Hooks(
            *(lambda _, attempt, name=name: self.told[name].append(attempt) for name in ("won", "finished"))
        )
        positions = SimpleNamespace(keep=lambda attempt, won: won or self.told["changed"].append(attempt))
        screen = PlayScreen(player.app, CHROMENTUM, level, catalogue, hooks, positions=positions, **options)
        self.screen, self.mode = player.show(screen), screen.mode
        player.wait(0.05)

    @property
    def controller(self):
        return self.screen.controller

    @property
    def history(self):
        return format_actions(self.controller.session.history)

    def at(self, name):
        self.screen.ui.settle()
        return self.mode.view.locate(Position(ord(name[0]) - ord("a"), int(name[1:]) - 1))

    def tiles(self, colour):
        return tiles(self.controller.session, colour)

    def drawn(self):
        """The tile that each Chromate is drawn over."""
        balls = self.mode.animation.balls
        return sorted(Position(round(ball.centre[0]), round(ball.centre[1])).name for ball in balls)

    def rest(self):
        self.player.until(lambda: not self.controller.playback.rolling)
        self.player.wait(0.05)


@pytest.fixture
def open_board(player):
    def open_level(board, actions="move, shoot", mods=(), more="", **options):
        loaded = load(board, actions, mods, more) if isinstance(board, str) else board
        return BoardPlayer(player, *loaded, mods=mods, **options)

    return open_level
