"""What Chromentum offers to its mods: its triggers, its own words, and its demands on a piece."""

from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

import components
from components import behaviour as ir
from components.catalogue import PieceType
from components.geometry import Side
from components.stock import (
    GOLD,
    PIECE_COMPONENTS,
    SILVER,
    Bend,
    Chromate,
    Circle,
    Fence,
    Friction,
    Layer,
    Slope,
    Surface,
    Void,
)
from game.mods import vocabulary as words
from game.mods.compiler import Scope
from game.mods.dialect import Dialect, Word
from game.mods.manifest import read_colour
from game.mods.source import Node
from systems.chromentum.rules import stock_systems

MAX_FRICTION = 9
# One unit: from the middle of one Floor to the middle of the next.
_DEFAULT_PUSH = ir.Constant(2)

_TRIGGERS: dict[str, str] = {
    ir.Trigger.ENTERING: "A Chromate tries to enter this tile: rolling, tilted, on a path or on a red line.",
    ir.Trigger.LEAVING: "A Chromate tries to leave this tile, likewise.",
    ir.Trigger.ENTERED: "A Chromate has entered this tile, paid for it and been turned by it.",
    ir.Trigger.LEFT: "A Chromate has left this tile for the next. The heading is the one that it left by.",
    ir.Trigger.BUMPED: "A rolling Chromate was stopped because the way into this tile is not passable.",
    ir.Trigger.RESTED: "A Chromate has come to rest on this tile, or a Move has ended here.",
    ir.Trigger.STRUCK: "A strike has reached the Chromate on this tile.",
    ir.Trigger.SIGNALLED: "A tile with the same link has sent a signal.",
    ir.Trigger.LEVEL_STARTS: "Once, before the level first resolves.",
    ir.Trigger.TICK: "At the start of every tick, the last one included, in which nothing rolls.",
    ir.Trigger.ACTION_ENDS: "Once for each Action, when everything has come to rest.",
}


def _colours(scope: Scope) -> dict[str, str]:
    """Each colour, and the first Chromate that has it."""
    found: dict[str, str] = {}
    for piece in scope.pieces.values():
        if chromate := piece.get(Chromate):
            found.setdefault(chromate.colour, piece.name)
    return found


def _recolour(scope: Scope, node: Node) -> ir.Effect:
    colours = _colours(scope)

    def one(colour: str) -> ir.Effect:
        return ir.If(ir.Not(ir.ColourIs(colour)), (ir.Become(Layer.CHROMATE, colours[colour]),))

    return scope.effect_for(node, "colour", colours, one)


def _roll(scope: Scope, node: Node) -> ir.Effect:
    parts = (
        node.keyed(("heading", "momentum"), ["heading"])
        if isinstance(node.value, dict)
        else {"heading": node}
    )
    momentum = scope.value(parts["momentum"]) if "momentum" in parts else _DEFAULT_PUSH
    return scope.aimed(parts["heading"], lambda bearing: ir.Roll(bearing, momentum))


def _clear(scope: Scope, node: Node) -> ir.Condition:
    if scope.trigger in ir.TESTS:
        raise node.fault(
            f"'clear' asks {scope.trigger}, so cannot be used in it; try 'beside' and 'occupied'"
        )
    return scope.looking(node, ir.Clear)


_CONDITIONS = {
    "colour": Word(
        "The Chromate has this colour, or one of these.",
        ("colour: gold",),
        words.one_or_more(words.TEXT),
        lambda scope, node: scope.condition_for(node, "colour", _colours(scope), ir.ColourIs),
    ),
    "momentum": Word(
        "The momentum, in half units, has the value or lies within the bounds.",
        ("momentum: {at_least: 4}", "momentum: unlimited"),
        words.COMPARISON,
        lambda scope, node: scope.comparison(ir.CurrentMomentum(), node),
    ),
    "chromate_has": Word(
        "The Chromate has the component.",
        ("chromate_has: Controllable",),
        words.one_or_more(words.TEXT),
        words.has_component(ir.SubjectHas),
    ),
    "rolling": Word(
        "The Chromate is rolling.", ("rolling",), words.FLAG, words.flag(ir.IsRolling()), bare=True
    ),
    "travelling": Word(
        "The Chromate is on a Move's path or a red line.",
        ("travelling",),
        words.FLAG,
        words.flag(ir.Travelling()),
        bare=True,
    ),
    "clear": Word(
        "The way from this tile is passable, and the tile there holds no Chromate.",
        ("clear: forward",),
        words.one_or_more(words.DIRECTION),
        _clear,
    ),
}

_EFFECTS = {
    "stop": Word("Bring the Chromate to rest.", ("stop",), words.NOTHING, words.plain(ir.Stop()), bare=True),
    "roll": Word(
        "Set the Chromate rolling, whether it was or not. The momentum is 2 unless given.",
        ("roll: forward", "roll: {heading: reverse, momentum: momentum}"),
        {"anyOf": [words.DIRECTION, words.keys(heading=words.DIRECTION, momentum=words.VALUE)]},
        _roll,
    ),
    "turn": Word(
        "Give a rolling Chromate this heading.",
        ("turn: forward", "turn: clockwise"),
        words.DIRECTION,
        lambda scope, node: scope.aimed(node, ir.Turn),
    ),
    "add_momentum": Word(
        "Add half units to a rolling Chromate, or take them away. Unlimited momentum stays unlimited.",
        ("add_momentum: 4", "add_momentum: -count"),
        words.VALUE,
        lambda scope, node: ir.AddMomentum(scope.value(node)),
    ),
    "set_momentum": Word(
        "Replace a rolling Chromate's momentum, even if it is unlimited.",
        ("set_momentum: 2",),
        words.VALUE,
        lambda scope, node: ir.SetMomentum(scope.value(node)),
    ),
    "recolour": Word(
        "Unless it has that colour, the Chromate becomes the first Chromate piece that has.",
        ("recolour: silver",),
        words.TEXT,
        _recolour,
    ),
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
    return Dialect(
        name="chromentum",
        stock_file=Path(components.__file__).parent / "pieces" / "chromentum.yaml",
        components=PIECE_COMPONENTS,
        layers=[layer.value for layer in Layer],
        triggers=_TRIGGERS,
        conditions=_CONDITIONS | words.CONDITIONS,
        effects=_EFFECTS | words.EFFECTS,
        systems=[system.name for system in stock_systems()],
        reserved_glyphs="0123456789*()|",
        finish_piece=_finish_piece,
    )
