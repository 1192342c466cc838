"""The tiny game's part of the play screen."""

from functools import partial

from components.core.geometry import Direction
from game.ui.play.mode import PlayMode
from game.ui.widgets import PushButton
from systems.input.bindings import SHARED, Binding


class TinyPlay(PlayMode):
    """The play mode of the tiny game: a row of stones to click. Right hops 1, and up hops 2."""

    bindings = SHARED | {"leap": Binding("SPACE", "Leap three stones", "x")}

    def go(self, direction):
        if hop := {Direction.EAST: 1, Direction.NORTH: 2}.get(direction):
            self.screen.play(hop)

    def commands(self):
        return {"leap": partial(self.screen.play, 3)}

    def build(self, ui):
        super().build(ui)
        session, stones = self.controller.session, self.screen.level.stones
        frog = session.world.where[session.rules.frog].x
        for x, box in enumerate(ui.bounds.place(50 * len(stones), 44).columns(len(stones), 6)):
            hop = partial(self.screen.play, x - frog)
            face = "frog" if x == frog else stones[x]
            ui.add(PushButton(box, face, hop, size=13, key=f"stone {x}", enabled=0 < x - frog <= 3))
