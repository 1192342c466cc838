"""Chromentum's interpreter for behaviours: its headings, its ways and what its tiles can hold."""

from collections.abc import Sequence

from components.chromentum.chromate import Rolling
from components.chromentum.level import can_hold
from components.chromentum.pieces import Layer
from components.core.behaviour import TESTS, Trigger
from components.core.common import Piece
from components.core.geometry import Direction, Facing, Position
from components.core.mod_rules import ModRules
from systems.chromentum.world import ChromentumWorld
from systems.core.behaviours import BehaviourFiring, Interpreter

# A test is about the way that is being tried, and a tile that was left does not see the next tile's turn.
_FIXED_HEADING = TESTS | {Trigger.LEFT}


class ChromentumInterpreter(Interpreter[ChromentumWorld]):
    """The interpreter on a Chromentum board."""

    def __init__(self, board: ChromentumWorld, rules: Sequence[ModRules] = ()) -> None:
        super().__init__(board, (Layer.TILE, Layer.EXTRA, Layer.CIRCLE), Layer.CHROMATE, rules)

    def is_at_rest(self, entity: int | None) -> bool:
        return not self.world.has(entity, Rolling)

    def heading(self, firing: BehaviourFiring) -> Direction | None:
        roll = self.world.get(firing.subject, Rolling)
        return roll.heading if roll and firing.trigger not in _FIXED_HEADING else firing.heading

    def sees_past(self, position: Position, direction: Direction) -> bool:
        return super().sees_past(position, direction) and self.world.passable(position, direction)

    def fits(self, piece: str, position: Position) -> bool:
        pieces = self.world.catalogue.pieces
        tile = self.world.get(self.world.at(position, Layer.TILE), Piece)
        return tile is not None and can_hold(pieces[tile.name], pieces[piece])

    def become(self, entity: int, piece: str, facing: Facing) -> None:
        """What the tile can no longer hold falls away."""
        super().become(entity, piece, facing)
        here = self.world.need(entity, Position)
        for layer in (Layer.EXTRA, Layer.CIRCLE, Layer.CHROMATE):
            held = self.world.at(here, layer)
            if held is not None and not self.fits(self.world.need(held, Piece).name, here):
                self.remove(held)
