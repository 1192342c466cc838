"""The words of a behaviour that belong to Chromentum: colours, headings and momentum."""

from components import behaviour as ir
from components.common import Piece
from components.geometry import Direction, Facing, Position
from components.level import can_hold
from components.stock import UNLIMITED, Chromate, Layer, Rolling
from systems.chromentum.board import Board
from systems.core.behaviours import Firing, Interpreter

# A test is about the way that is being tried, and a tile that was left does not see the next tile's turn.
_FIXED_HEADING = ir.TESTS | {ir.Trigger.LEFT}


def _capped(momentum: int) -> int:
    return UNLIMITED if momentum >= UNLIMITED else min(max(momentum, 0), ir.MOMENTUM_CAP)


class Behaviours(Interpreter[Board]):
    def __init__(self, board: Board) -> None:
        super().__init__(board, (Layer.TILE, Layer.EXTRA, Layer.CIRCLE), Layer.CHROMATE)

    def heading(self, firing: Firing) -> Direction | None:
        roll = self.world.get(firing.subject, Rolling)
        return roll.heading if roll and firing.trigger not in _FIXED_HEADING else firing.heading

    def value(self, value: ir.Value, firing: Firing) -> int:
        if isinstance(value, ir.CurrentMomentum):
            roll = self.world.get(firing.subject, Rolling)
            return roll.momentum if roll and firing.trigger not in ir.TESTS else firing.momentum
        return super().value(value, firing)

    def holds(self, condition: ir.Condition, firing: Firing) -> bool:
        board = self.world
        match condition:
            case ir.ColourIs(colour):
                return board.get(firing.subject, Chromate) == Chromate(colour)
            case ir.IsRolling():
                return board.has(firing.subject, Rolling)
            case ir.Travelling():
                return firing.travelling
            case ir.Clear(bearing):
                way = self.direction(bearing, firing)
                if way is None or board.chromate_at(firing.here.step(way)) is not None:
                    return False
                momentum = self.value(ir.CurrentMomentum(), firing)
                return board.passable(firing.here, way, firing.subject, momentum)
        return super().holds(condition, firing)

    def apply(self, effect: ir.Effect, firing: Firing) -> None:
        if not isinstance(effect, ir.Stop | ir.Roll | ir.Turn | ir.AddMomentum | ir.SetMomentum):
            super().apply(effect, firing)
        elif firing.subject is not None and self.world.has(firing.subject, Chromate):
            self._steer(effect, firing.subject, firing)

    def _steer(self, effect: ir.Effect, chromate: int, firing: Firing) -> None:
        board = self.world
        roll = board.get(chromate, Rolling)
        match effect:
            case ir.Stop():
                board.stop(chromate)
            case ir.Roll(bearing, momentum):
                if (heading := self.direction(bearing, firing)) is not None:
                    board.roll(chromate, heading, _capped(self.value(momentum, firing)))
            case ir.Turn(bearing) if roll:
                if (heading := self.direction(bearing, firing)) is not None:
                    board.roll(chromate, heading, roll.momentum)
            case ir.AddMomentum(amount) if roll and roll.momentum < UNLIMITED:
                board.roll(chromate, roll.heading, _capped(roll.momentum + self.value(amount, firing)))
            case ir.SetMomentum(amount) if roll:
                board.roll(chromate, roll.heading, _capped(self.value(amount, firing)))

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
