"""The conditions and effects that mean the same in every game."""

import wave
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Annotated, Any

from pydantic import Field

from components import behaviour as ir
from components.faults import quoted
from game.mods.compiler import BEARINGS, RELATIONS, Scope
from game.mods.dialect import Word
from game.mods.source import Node

# The game's own sounds that a behaviour may play.
SOUNDS = ("boost", "bump", "chime", "click", "crumble", "fall", "gate", "paint", "strike", "teleport")
MAX_SOUND_SECONDS = 10

_ROTATIONS = {"clockwise": 1, "reverse": 2, "anticlockwise": 3}
_MAX_JUMP = 24

TEXT = {"type": "string"}
FLAG = {"type": ["boolean", "null"]}
NOTHING = {"type": "null"}
VALUE = {"type": ["integer", "boolean", "string"]}
DIRECTION = {"anyOf": [{"enum": list(BEARINGS)}, TEXT]}
CONDITION = {"$ref": "#/$defs/Condition"}
EFFECT_LIST = {"$ref": "#/$defs/Effects"}


def one_or_more(schema: dict[str, Any]) -> dict[str, Any]:
    return {"anyOf": [schema, {"type": "array", "items": schema}]}


def keys(**schemas: Any) -> dict[str, Any]:
    return {"type": "object", "properties": schemas, "additionalProperties": False}


def each_key(schema: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "additionalProperties": schema}


COMPARISON = one_or_more({"anyOf": [VALUE, keys(**dict.fromkeys(RELATIONS, VALUE))]})


def flag(condition: ir.Condition) -> Callable[[Scope, Node], ir.Condition]:
    """A word that stands alone or takes true or false."""
    return lambda _, node: condition if node.value is None or node.read(bool) else ir.Not(condition)


def plain(effect: ir.Effect) -> Callable[[Scope, Node], ir.Effect]:
    def build(_: Scope, node: Node) -> ir.Effect:
        if node.value is not None:
            raise node.fault(f"'{node.where[-1]}' takes no value; write it alone")
        return effect

    return build


def _together(effects: list[ir.Effect]) -> ir.Effect:
    return effects[0] if len(effects) == 1 else ir.If(ir.AllOf(()), tuple(effects))


def _sides(scope: Scope, side: Node, far: bool) -> list[Node]:
    if far and scope.trigger in ir.TESTS:
        raise side.fault(f"'along' asks {scope.trigger}, so cannot be used in it; try 'beside'")
    words = ("forward", "right", "back", "left") if side.among(["around"]) else (side.value,)
    return [replace(side, value=word) for word in words]


def _holds_beside(scope: Scope, node: Node, far: bool = False) -> ir.Condition:
    def one(side: Node, condition: ir.Condition) -> ir.Condition:
        build = partial(ir.HoldsBeside, condition=condition, far=far)
        return ir.AnyOf(tuple(scope.looking(each, build) for each in _sides(scope, side, far)))

    return ir.AllOf(tuple(one(side, scope.condition(inner)) for side, inner in node.entries()))


def _beside(scope: Scope, node: Node, far: bool = False) -> ir.Effect:
    built = []
    for side, inner in node.entries():
        build = partial(ir.Beside, effects=scope.effects(inner), far=far)
        built += [scope.aimed(each, build) for each in _sides(scope, side, far)]
    return _together(built)


def _assign(scope: Scope, node: Node, add: bool) -> ir.Effect:
    fields = [(scope.field(name), value) for name, value in node.entries()]
    return _together([ir.Assign(f, scope.value(value, None if add else f), add) for f, value in fields])


def _teleport(scope: Scope, node: Node) -> ir.Effect:
    if not isinstance(node.value, dict):
        if node.value is not None:
            node.choice("destination", ["linked"])
        return ir.Teleport()
    parts = node.keyed(("towards", "distance"), required=["towards"])
    distance = parts["distance"].read(_Distance) if "distance" in parts else 1
    return scope.aimed(parts["towards"], lambda bearing: ir.Teleport(bearing, distance))


_Distance = Annotated[int, Field(ge=1, le=_MAX_JUMP)]


def _rotate(scope: Scope, node: Node) -> ir.Effect:
    def one(target: str, turn: Node) -> ir.Effect:
        return scope.effect_for(turn, "turn", _ROTATIONS, lambda word: ir.Rotate(target, _ROTATIONS[word]))

    turns = node.keyed(["self", *scope.dialect.layers]) if isinstance(node.value, dict) else {"self": node}
    return _together([one(target, turn) for target, turn in turns.items()])


def _remove(scope: Scope, node: Node) -> ir.Effect:
    lowest, *others = scope.dialect.layers
    if not scope.dialect.lowest_stays:
        others.insert(0, lowest)
    elif node.value == lowest:
        raise node.fault(f"the {lowest} cannot be removed; let it 'become' another, such as empty")
    return ir.Remove(node.choice("thing to remove", ["self", *others]))


def _spawn(scope: Scope, node: Node) -> ir.Effect:
    def one(piece: str) -> ir.Effect:
        if scope.dialect.lowest_stays and scope.pieces[piece].layer == scope.dialect.layers[0]:
            raise node.fault(f"'{piece}' would replace what is there; write 'become: {piece}'")
        return ir.Spawn(piece)

    return scope.effect_for(node, "piece", scope.pieces, one)


def _become(scope: Scope, node: Node) -> ir.Effect:
    return scope.effect_for(
        node, "piece", scope.pieces, lambda name: ir.Become(scope.pieces[name].layer, name)
    )


def _sound(scope: Scope, node: Node) -> ir.Effect:
    if "." not in node.text():
        return ir.PlaySound(node.choice("sound", SOUNDS))
    path = scope.mod.asset(node, ".wav")
    try:
        with wave.open(str(path)) as sound:
            too_long = sound.getnframes() > MAX_SOUND_SECONDS * sound.getframerate()
    except (wave.Error, EOFError, OSError) as error:
        raise node.fault(f"{quoted(node.value)} is not a WAV file of plain PCM; export it as one") from error
    if too_long:
        raise node.fault(f"{quoted(node.value)} is longer than the limit of {MAX_SOUND_SECONDS} seconds")
    return ir.PlaySound(str(path))


def has_component(build: Callable[[str], ir.Condition]) -> Callable[[Scope, Node], ir.Condition]:
    return lambda scope, node: scope.condition_for(node, "component", scope.component_types, build)


CONDITIONS = {
    "field": Word(
        "Each field has the value, or lies within the bounds.",
        ("field: {open: true}", "field: {count: {at_least: 2}}"),
        each_key(COMPARISON),
        lambda scope, node: ir.AllOf(tuple(scope.comparison(scope.field(k), v) for k, v in node.entries())),
    ),
    "heading": Word(
        "The heading is this direction, or one of these.",
        ("heading: forward", "heading: [left, right]"),
        one_or_more(DIRECTION),
        lambda scope, node: scope.looking(node, ir.HeadingIs),
    ),
    "signal": Word(
        "The signal being handled carries this value.",
        ("signal: true", "signal: {at_least: 2}"),
        COMPARISON,
        lambda scope, node: scope.comparison(ir.SignalValue(), node),
    ),
    "tile_has": Word(
        "The tile, or something lying on it, has the component.",
        ("tile_has: Circle",),
        one_or_more(TEXT),
        has_component(ir.TileHas),
    ),
    "occupied": Word("Something stands on this tile.", ("occupied",), FLAG, flag(ir.Occupied()), bare=True),
    "beside": Word(
        "The condition holds on the next tile that way, for what stands there. It is false off the board. "
        "`around` means on any of the four sides.",
        ("beside: {forward: occupied}", "beside: {around: occupied}"),
        each_key(CONDITION),
        _holds_beside,
    ),
    "along": Word(
        "Like `beside`, but going on that way until a tile is occupied or the way on is not passable.",
        ("along: {forward: occupied}",),
        each_key(CONDITION),
        partial(_holds_beside, far=True),
    ),
    "linked": Word(
        "The condition holds on at least one other tile with this tile's link.",
        ("linked: occupied",),
        CONDITION,
        lambda scope, node: ir.HoldsLinked(scope.condition(node)),
    ),
    "not": Word(
        "The condition does not hold.",
        ("not: {heading: back}",),
        CONDITION,
        lambda scope, node: ir.Not(scope.condition(node)),
    ),
    "any": Word(
        "At least one of the conditions holds.",
        ("any: [occupied, {field: {open: true}}]",),
        CONDITION,
        lambda scope, node: ir.AnyOf(scope.conditions(node)),
    ),
    "all": Word(
        "Every condition holds. A plain list means the same.",
        ("all: [occupied, {field: {open: false}}]",),
        CONDITION,
        Scope.condition,
    ),
}

EFFECTS = {
    "block": Word(
        "Make the way impassable. Only under `when_entering` and `when_leaving`.",
        ("block",),
        NOTHING,
        plain(ir.Block()),
        bare=True,
    ),
    "teleport": Word(
        "Send it to the next tile with this link, in reading order and round again, or some tiles from here. "
        "It keeps its motion. Nothing happens if that tile is taken or Empty, and arriving fires nothing.",
        ("teleport: linked", "teleport: {towards: onward, distance: 2}"),
        {"anyOf": [{"enum": ["linked", None]}, keys(towards=DIRECTION, distance={"type": "integer"})]},
        _teleport,
        bare=True,
    ),
    "become": Word(
        "Replace what is in that piece's layer here, if anything is. Its link, motion and facing stay, "
        "and its fields start afresh. Whatever a new tile cannot hold is removed.",
        ("become: floor",),
        TEXT,
        _become,
    ),
    "spawn": Word(
        "Put a new piece here, facing as this one does, if its layer is free and the tile can hold it. "
        "If no Chromate was in view, the effects that follow act on a new one.",
        ("spawn: cover",),
        TEXT,
        _spawn,
    ),
    "remove": Word(
        "Take away this piece, or what is in a layer.", ("remove: chromate", "remove: self"), TEXT, _remove
    ),
    "rotate": Word(
        "Turn this piece, or what is in a layer, `clockwise`, `anticlockwise` or to its `reverse`.",
        ("rotate: clockwise", "rotate: {extra: reverse}"),
        {"anyOf": [TEXT, each_key(TEXT)]},
        _rotate,
    ),
    "set": Word(
        "Give each field the value, held within its bounds.",
        ("set: {open: true}", "set: {count: momentum}"),
        each_key(VALUE),
        lambda scope, node: _assign(scope, node, add=False),
    ),
    "add": Word(
        "Add to each field, held within its bounds.",
        ("add: {count: -1}",),
        each_key(VALUE),
        lambda scope, node: _assign(scope, node, add=True),
    ),
    "toggle": Word(
        "Step a field to its next value, and from its last to its first.",
        ("toggle: open",),
        TEXT,
        lambda scope, node: ir.Toggle(scope.field(node)),
    ),
    "signal": Word(
        "Fire `when_signalled` on every other tile with this link. Alone, it sends true.",
        ("signal", "signal: false", "signal: count"),
        {"anyOf": [VALUE, NOTHING]},
        lambda scope, node: ir.Signal(ir.Constant(1) if node.value is None else scope.value(node)),
        bare=True,
    ),
    "beside": Word(
        "Run effects on the next tile that way, for what stands there. `around` means on all four sides.",
        ("beside: {forward: [{spawn: cover}]}", "beside: {around: {remove: chromate}}"),
        each_key(EFFECT_LIST),
        _beside,
    ),
    "along": Word(
        "Like `beside`, but going on that way until a tile is occupied or the way on is not passable.",
        ("along: {forward: {remove: chromate}}",),
        each_key(EFFECT_LIST),
        partial(_beside, far=True),
    ),
    "lose": Word(
        "The level is lost at once. Undo still works.", ("lose",), NOTHING, plain(ir.Lose()), bare=True
    ),
    "sound": Word(
        f"Play a WAV file from the mod's folder, or one of: {', '.join(SOUNDS)}.",
        ("sound: chime",),
        {"anyOf": [{"enum": list(SOUNDS)}, TEXT]},
        _sound,
    ),
}
