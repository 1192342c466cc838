"""elarel's interpreter for behaviours: how its pieces appear, change, move and signal."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from components.core.behaviour import Trigger
from components.core.geometry import Direction, Facing, Position
from components.core.mod_rules import ModRules
from components.elarel import pieces
from components.elarel.pieces import MapLayer
from systems.core.behaviours import BehaviourFiring, Interpreter
from systems.core.traits import Traits
from systems.elarel import changes
from systems.elarel.switches import connected, groups_of, press
from systems.elarel.world import ElarelWorld


class ElarelInterpreter(Interpreter[ElarelWorld]):
    """The interpreter on an elarel board."""

    def __init__(self, board: ElarelWorld, rules: Sequence[ModRules] = ()) -> None:
        super().__init__(
            board, (MapLayer.UNDER, MapLayer.GROUND, MapLayer.FRAME, MapLayer.BOARD), MapLayer.BOARD, rules
        )
        self._deferring = False

    def react(
        self, trigger: str, here: Position, subject: int | None, heading: Direction | None, signal: int = 0
    ) -> None:
        firing = BehaviourFiring(self.world, trigger, here, subject, heading, signal=signal)
        if self._deferring:
            self.fire_later(firing, here if trigger == Trigger.ENTERED else None)
        else:
            self.fire(firing)

    @contextmanager
    def deferring(self) -> Iterator[None]:
        """Inside the block, triggers wait until the piece in hand has finished."""
        before, self._deferring = self._deferring, True
        try:
            yield
        finally:
            self._deferring = before

    def judge(self) -> None:
        """A Python mod's ways to win and lose come after the YAML's."""
        super().judge()
        board = self.world
        if board.resolving and any(won(board) for won in board.catalogue.wins):
            self.win()
        if board.resolving and any(lost(board) for lost in board.catalogue.losses):
            self.lose()

    def bars(self, entity: int, there: Position, heading: Direction) -> bool:
        """Whether a behaviour keeps the piece from leaving its cell or from entering that one."""
        tests = ((Trigger.LEAVING, self.world.where[entity]), (Trigger.ENTERING, there))
        return any(
            self.blocks(BehaviourFiring(self.world, test, cell, entity, heading)) for test, cell in tests
        )

    def gives_way(self, traits: Traits) -> bool:
        """Whether such a piece has a behaviour for a bump, which may clear the way."""
        return any(kind.cls in traits for kind in self.reacting.get(Trigger.BUMPED, ()))

    def send(self, firing: BehaviourFiring, signal: int) -> None:
        if self.world.has(firing.piece, Position):
            press(self.world, firing.piece, signal)

    def unheard(self, firing: BehaviourFiring) -> str | None:
        """The game's own pieces answer a signal too."""
        wired = self.world.has(firing.piece, Position) and groups_of(self.world, firing.piece)
        return None if wired else "this piece has no connection"

    def lose(self) -> None:
        changes.die(self.world, "That was fatal.")

    def linked(self, position: Position) -> list[Position]:
        board = self.world
        groups = tuple(group for entity in self.scenery(position) for group in groups_of(board, entity))
        cells = (board.where[member] for member in connected(board, groups, 0))
        return list(dict.fromkeys(cell for cell in cells if cell != position))

    def spawn(self, piece: str, position: Position, facing: Facing) -> int | None:
        board = self.world
        kind = board.catalogue.pieces[piece]
        if board.at(position, kind.layer) is not None or kind.has(pieces.Player):
            return None
        entity = changes.appear(board, position, kind.build(facing))
        if kind.has(pieces.Flier):
            board.turn.disturbed.add(entity)
        if position in board.occupants:
            changes.land(board, board.occupants[position])
        return entity

    def remove(self, entity: int) -> None:
        if pieces.Player in self.world.traits[entity]:
            changes.die(self.world, "That was fatal.")
        else:
            changes.vanish(self.world, entity, "removed")

    def become(self, entity: int, piece: str, facing: Facing) -> None:
        """There is always one player: nothing else becomes it, and to become anything else is to die."""
        is_player = pieces.Player in self.world.traits[entity]
        if is_player == self.world.catalogue.pieces[piece].has(pieces.Player):
            changes.become(self.world, entity, piece)
        elif is_player:
            changes.die(self.world, "That was fatal.")

    def teleport(self, entity: int, there: Position) -> None:
        board = self.world
        if entity not in board.where or not board.contains(there) or there in board.occupants:
            return
        if pieces.Slant not in board.ground(there) and board.traits[entity].layer == MapLayer.BOARD:
            changes.move(board, entity, there, None, "teleport", stood=False)

    def target(self, target: str, firing: BehaviourFiring) -> int | None:
        """A ground that lies under another means itself by `ground`, and a board piece itself by `board`."""
        own = self.world.traits.get(firing.piece)
        here = own is not None and self.world.where[firing.piece] == firing.here
        if (
            own
            and here
            and (target, own.layer) in ((MapLayer.GROUND, MapLayer.UNDER), (MapLayer.BOARD, MapLayer.BOARD))
        ):
            return firing.piece
        return super().target(target, firing)
