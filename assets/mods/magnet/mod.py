"""A component and a system: each Magnet draws in the nearest Silver Chromate on each side."""

from dataclasses import dataclass

from chromentum import Board, Chromate, Direction, Mod, Position, Rolling

ONE_TILE = 2


@dataclass(frozen=True)
class Magnet:
    reach: int = 4


def nearest(board: Board, magnet: Position, side: Direction, reach: int) -> int | None:
    """The first Chromate on that side, unless it touches the Magnet already or could not roll to it."""
    position = magnet.step(side)
    if board.chromate_at(position) is not None:
        return None
    for _ in range(reach - 1):
        position = position.step(side)
        chromate = board.chromate_at(position)
        if not board.passable(position, side.opposite, chromate):
            return None
        if chromate is not None:
            return chromate
    return None


def magnetism(board: Board) -> None:
    pulls: dict[int, list[Direction]] = {}
    for _, position, magnet in board.placed(Magnet):
        for side in Direction:
            if (chromate := nearest(board, position, side, magnet.reach)) is not None:
                pulls.setdefault(chromate, []).append(side.opposite)
    for chromate, headings in pulls.items():
        is_silver = board.get(chromate, Chromate) == Chromate("silver")
        # Held between two Magnets it stays put, so no result depends on which is asked first.
        if is_silver and len(headings) == 1 and not board.has(chromate, Rolling):
            board.roll(chromate, headings[0], ONE_TILE)


def setup(mod: Mod) -> None:
    mod.component(Magnet)
    mod.system(after="ramp_gravity")(magnetism)
