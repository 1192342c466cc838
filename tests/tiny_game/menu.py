"""The tiny game's one menu."""

from pathlib import Path

from game.ui.page import Page
from game.ui.play.opening import open_level
from game.ui.widgets import PushButton
from tests.tiny_game.definition import TINY

FIRST = Path(__file__).with_name("first.pond")


class TinyMenu(Page):
    """A page that offers the tiny game's one level."""

    def build(self, ui):
        _, body = self.header("Choose a pond")
        ui.add(PushButton(body.place(240, 50), "First pond", self._play))

    def _play(self):
        self.app.push(open_level(self.app, TINY, FIRST, *TINY.read(FIRST)))
