"""The Chromates of each position in a state space, read back out of the kernels' keys."""

import numpy as np
from numpy.typing import NDArray

from components.chromentum.chromate import GOLD, SILVER, Chromate
from components.core.catalogue import Catalogue
from game.chromentum.solver.kernels import mod_world as w
from game.chromentum.solver.mod_domains import BoardDomains
from game.chromentum.solver.mod_pieces import PieceTables
from game.chromentum.solver.modded import ModdedEngine
from game.chromentum.solver.space import Space
from game.chromentum.solver.stock import StockEngine

# A row for each position: of its Chromates' y * width + x, and of their colours, with "" where there is none.
ChromateRows = tuple[NDArray[np.int64], NDArray[np.str_]]


def chromates_in(space: Space, catalogue: Catalogue) -> ChromateRows | None:
    """None for a space that was walked through the systems, whose keys are only numbers."""
    engine = space._rules
    if isinstance(engine, StockEngine):
        tiles = space.tiles().astype(np.int64)
        colours = np.where(np.arange(tiles.shape[1]) < engine.board["golds"], GOLD, SILVER)
        return tiles, np.broadcast_to(colours, tiles.shape)
    return _modded_chromates(space, engine, catalogue) if isinstance(engine, ModdedEngine) else None


def _modded_chromates(space: Space, engine: ModdedEngine, catalogue: Catalogue) -> ChromateRows:
    world, tables, words = engine._world, engine._tables, space._keys.view(np.uint64)
    records = np.arange(int(world["most_balls"]))
    parts = {int(row[0]): row.tolist() for row in tables["parts"][int(world["scenery_parts"]) :]}

    def codes(address: int) -> NDArray[np.int64]:
        _, first_bit, bits, *_ = parts[address]
        starts = int(world["first_ball_bit"]) + int(world["ball_bits"]) * records + first_bit
        found = np.zeros((len(words), len(records)), np.int64)
        for place in range(bits):
            word, bit = np.divmod(starts + place, 64)
            found |= (words[:, word] >> bit.astype(np.uint64) & np.uint64(1)).astype(np.int64) << place
        return found

    listed = PieceTables(catalogue, BoardDomains(space.level, catalogue)).listed
    colours = np.array([chromate.colour if (chromate := each.get(Chromate)) else "" for each in listed])
    forms = tables["choices"][parts[w.FORM][-1] + codes(w.FORM)]
    tiles = np.broadcast_to(records, forms.shape) if world["record_a_tile"] else codes(w.PLACE) - 1
    return tiles, np.where(tiles < 0, "", colours[forms // w.FACINGS])
