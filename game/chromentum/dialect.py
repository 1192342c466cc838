"""What Chromentum offers to its mods: its triggers, its words, and its demands on a piece."""

from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

import components
from components.chromentum.chromate import GOLD, SILVER, Chromate
from components.chromentum.circle import Circle
from components.chromentum.fence import Fence
from components.chromentum.level import STOCK_ACTIONS
from components.chromentum.pieces import PIECE_COMPONENTS, Layer
from components.chromentum.tiles import Bend, Friction, Slope, Surface, Void
from components.core.behaviour import Trigger
from components.core.catalogue import PieceType
from components.core.geometry import Side
from game.chromentum import python_api
from game.chromentum.words import FAMILIES, NAMED_VALUES, WORDING
from game.mods.dialect import Dialect
from game.mods.look_entries import read_colour
from game.mods.vocabulary import gather
from systems.chromentum.rules import stock_systems

MAX_FRICTION = 9

_TRIGGERS: dict[str, str] = {
    Trigger.ENTERING: "A Chromate tries to enter this tile: rolling, tilted, on a path or on a red line.",
    Trigger.LEAVING: "A Chromate tries to leave this tile, likewise.",
    Trigger.ENTERED: "A Chromate has entered this tile, paid for it and been turned by it.",
    Trigger.LEFT: "A Chromate has left this tile for the next. The heading is the one that it left by.",
    Trigger.BUMPED: "A rolling Chromate was stopped because the way into this tile is not passable.",
    Trigger.RESTED: "A Chromate has come to rest on this tile, or a Move has ended here.",
    Trigger.STRUCK: "A strike has reached the Chromate on this tile.",
    Trigger.SIGNALLED: "A tile with the same link has sent a signal.",
    Trigger.LEVEL_STARTS: "Once, before the level first resolves.",
    Trigger.TICK: "At the start of every tick, the last one included, in which nothing rolls.",
    Trigger.ACTION_ENDS: "Once for each Action, when everything has come to rest.",
    Trigger.CLICKED: "The player picked this tile for a mod's Action that has no `do`.",
}


def _check_piece(piece: PieceType, sides: frozenset[Side]) -> None:
    for layer, needed in ((Layer.CHROMATE, Chromate), (Layer.CIRCLE, Circle)):
        if piece.layer == layer and not piece.has(needed):
            raise ValueError(f"a piece in the {layer} layer needs the component {needed.__name__}")
    if piece.has(Void) and piece.has(Surface):
        raise ValueError("a tile cannot have both Void and Surface; name one under 'without'")
    if piece.has(Bend) and sorted(side % 2 for side in sides) != [0, 1]:
        raise ValueError("Bend needs a Surface with two neighbouring sides, such as [forward, right]")
    if not 0 <= (piece.get(Friction) or Friction()).cost <= MAX_FRICTION:
        raise ValueError(f"Friction's cost is from 0 to {MAX_FRICTION}; for a gain, use add_momentum")


def _finish_piece(piece: PieceType) -> PieceType:
    sided = piece.get(Surface) or piece.get(Fence)
    sides = sided.sides if sided else frozenset()
    _check_piece(piece, sides)
    coloured = piece.get(Chromate) or piece.get(Circle)
    if coloured and coloured.colour not in (GOLD, SILVER) and piece.look.colour is None:
        # A new colour with an ordinary name needs no look of its own.
        with suppress(ValueError):
            piece = replace(piece, look=replace(piece.look, colour=read_colour(coloured.colour)))
    mirrored = {-side % 4 for side in sides}
    mirror_turn = next(turn for turn in range(4) if {(side + turn) % 4 for side in sides} == mirrored)
    turns = 0 < len(sides) < 4 or piece.has(Slope)
    return replace(piece, turns=turns, handed=piece.has(Slope) and mirror_turn > 0, mirror_turn=mirror_turn)


@cache
def chromentum_dialect() -> Dialect:
    vocabulary = gather(FAMILIES, WORDING)
    return Dialect(
        name="chromentum",
        stock_file=Path(components.__file__).parent / "chromentum" / "pieces.yaml",
        components=PIECE_COMPONENTS,
        layers=[layer.value for layer in Layer],
        triggers=_TRIGGERS,
        conditions=vocabulary.conditions,
        effects=vocabulary.effects,
        values=NAMED_VALUES,
        systems=[system.name for system in stock_systems()],
        reserved_glyphs="0123456789*()|",
        finish_piece=_finish_piece,
        open_ground=(Surface.__name__, Void.__name__),
        mover="Chromate",
        can_be_visited=lambda piece: piece.layer != Layer.TILE or piece.has(Surface),
        own_actions=True,
        stock_actions=STOCK_ACTIONS,
        python_api=(python_api.Board, python_api.Firing),
    )
