"""Whether the Python code that is loaded can do anything in a level.

Behaviours and Actions in Python belong to pieces and levels, and the kernel's tables refuse them when they
appear. Systems, and ways to win or lose, run in every level. One that only looks for pieces that can never
appear, and then ends, does just that in every position.
"""

from typing import Any

from components.core.catalogue import Catalogue
from components.core.faults import Fault
from game.chromentum.solver.mod_domains import BoardDomains


class _NotIdle(BaseException):
    """The code has done more than look for absent pieces. It passes a mod's `except Exception`."""


class _AbsentPieces:
    """A stand-in for the world, which can only say that there is no piece with some mod's component."""

    def __init__(self, absent: set[type]) -> None:
        self._absent = absent

    def placed(self, cls: type) -> list[Any]:
        if cls not in self._absent:
            raise _NotIdle
        return []

    def __getattr__(self, name: str) -> Any:
        raise _NotIdle


def code_is_idle(catalogue: Catalogue, domains: BoardDomains) -> bool:
    pieces = [catalogue.pieces[name] for domain in domains.all() for name in domain.pieces]
    modded = {kind.cls for kind in catalogue.component_types.values() if kind.mod}
    world = _AbsentPieces({cls for cls in modded if not any(piece.has(cls) for piece in pieces)})
    try:
        for system in catalogue.systems:
            system.function(world)
        return not any(check(world) for check in (*catalogue.wins, *catalogue.losses))
    except (_NotIdle, Fault):
        return False
