"""Rafts and the sea."""

from components.core.geometry import Facing, reading_order
from components.elarel import pieces
from components.elarel.pieces import MapLayer
from systems.core.rule_set import System
from systems.elarel.changes import become, is_sea, land
from systems.elarel.motion import shift
from systems.elarel.world import ElarelWorld, neighbours


class Rafts(System[ElarelWorld]):
    """The system that drifts a raft on the way that it last went, while its rider waits."""

    name = "raft"

    def run(self, board: ElarelWorld) -> None:
        if not board.turn.waited:
            return
        here = board.where[board.player]
        if (raft := board.at(here, MapLayer.DECK)) is None or not is_sea(board, here):
            return
        heading = board.traits[raft][Facing].direction
        there = neighbours(here)[heading]
        other = board.occupants.get(there)
        if is_sea(board, there) and (other is None or pieces.Raft not in board.traits[other]):
            shift(board, board.player, heading, "creep")


class Flood(System[ElarelWorld]):
    """The system that floods the holes beside the sea."""

    name = "sea"

    def run(self, board: ElarelWorld) -> None:
        for position in sorted(board.due[pieces.Hole], key=reading_order):
            seas = (board.ground(each).get(pieces.Sea) for each in neighbours(position))
            if sea := next(filter(None, seas), None):
                become(board, board.ground_with(position, pieces.Hole), sea.floods)
        # For a player whom the map puts in the water.
        land(board, board.player)
