"""What happens in the tiny game."""

from components.core.common import Outcome, Piece
from components.core.faults import IllegalAction
from components.core.geometry import Position
from systems.core.rule_set import System
from systems.core.world import World
from tests.tiny_game.components import HOPS, NO_PIECES, Stone


class Landing(System):
    """The system that does to the frog what its stone says."""

    name = "landing"

    def run(self, world):
        (frog,) = world.layers["frog"].values()
        here = world.where[frog]
        kind = world.need(world.at(here, "stone"), Stone).kind
        if kind not in "<>":
            world.finish({"*": Outcome.WON, "~": Outcome.LOST}.get(kind, Outcome.PLAYING))
        elif world.contains(there := Position(here.x + (1 if kind == ">" else -1), 0)):
            world.put(frog, there)
        else:
            world.finish(Outcome.LOST)


class PondRules:
    """The rule set. A hop's Work is the square of its length, and it leaves a ripple on a stone `o`."""

    endless = Outcome.ENDLESS
    systems = (Landing(),)

    def __init__(self, stones):
        self.world = World(NO_PIECES, len(stones), 1)
        for x, kind in enumerate(stones):
            self.world.spawn(Position(x, 0), Piece("stone", "stone"), Stone(kind))
        self.frog = self.world.spawn(Position(0, 0), Piece("frog", "frog"))

    def open(self):
        pass

    def legal_actions(self):
        return HOPS

    def perform(self, hop):
        world = self.world
        there = Position(world.where[self.frog].x + hop, 0)
        world.work = hop * hop
        world.put(self.frog, there)
        if not world.contains(there):
            raise IllegalAction("that is past the pond")
        if world.need(world.at(there, "stone"), Stone).kind == "o" and not world.at(there, "ripple"):
            world.spawn(there, Piece("ripple", "ripple"))
