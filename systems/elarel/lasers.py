"""Laser beams."""

from components.core.geometry import Facing, Position
from components.elarel import pieces
from components.elarel.events import Beamed
from systems.core.rule_set import System
from systems.elarel.changes import admits, die, vanish
from systems.elarel.fliers import DEFLECTED
from systems.elarel.world import ElarelWorld, neighbours

# A beam goes wherever an arrow could.
_BEAM: dict[type, object] = {pieces.Pointed: pieces.Pointed(), pieces.Hovers: pieces.Hovers()}


def trace(board: ElarelWorld, laser: int) -> tuple[tuple[Position, ...], int | None]:
    """The cells from the laser to the one that stops its beam, and the piece that it strikes there."""
    heading = board.traits[laser][Facing].direction
    path = [board.where[laser]]
    # Mirrors can be run backwards, so a beam cannot enter a ring; at worst it returns to its laser.
    while True:
        cell = neighbours(path[-1])[heading]
        path.append(cell)
        if not board.contains(cell):
            return tuple(path), None
        other, slant = board.occupants.get(cell), board.ground(cell).get(pieces.Slant)
        if slant and other is None:
            heading = DEFLECTED[slant.rising][heading]
        elif not admits(board, _BEAM, cell, heading):
            return tuple(path), None
        elif other is not None:
            return tuple(path), other


def retrace(board: ElarelWorld, laser: int) -> int | None:
    """Bring one beam up to date, and return what it strikes."""
    old = board.beams.pop(laser, ())
    path, struck = trace(board, laser) if pieces.Laser in board.traits.get(laser, ()) else ((), None)
    for cell in set(old):
        board.lit[cell].discard(laser)
    for cell in path:
        board.lit.setdefault(cell, set()).add(laser)
    if path:
        board.beams[laser] = path
    if path != old:
        board.emit(Beamed(laser, path))
    return struck


class Lasers(System[ElarelWorld]):
    """The system that traces beams again and kills what they strike."""

    name = "laser"

    def run(self, board: ElarelWorld) -> None:
        stale = board.stale_lasers
        if not stale:
            return
        looked = 0
        for laser in sorted(stale, key=lambda each: board.where.get(each, (0, 0))[::-1]):
            stale.discard(laser)
            struck = retrace(board, laser)
            looked += len(board.beams.get(laser, ()))
            if struck is not None and pieces.Player in board.traits[struck]:
                # Undo may bring back this very position, which must be as deadly again.
                stale.add(laser)
                die(board, "The laser got you.", laser)
                return
            if struck is not None and pieces.Monster in board.traits[struck]:
                vanish(board, struck, "killed")
        board.look_at(looked // 2)
