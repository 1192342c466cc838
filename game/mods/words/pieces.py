"""The words that replace, make, take away and turn pieces."""

from typing import Any

from components.core.common import Piece
from components.core.events import Changed
from components.core.geometry import Facing, Position
from game.mods.compiler import Scope
from game.mods.footprint import (
    CreatesPiece,
    Footprint,
    Reads,
    RemovesPiece,
    ReplacesPiece,
    TurnsPiece,
)
from game.mods.grammar import NO_DIRECTION, NO_TARGET, Bearing, Branch, together
from game.mods.nodes import (
    AnyInterpreter,
    Assembler,
    EffectNode,
)
from game.mods.source import Node
from game.mods.syntax import (
    DIRECTION,
    TEXT,
    Sampler,
    Syntax,
    each_key,
)
from game.mods.words.places import HasCondition
from systems.core.behaviours import BehaviourFiring

_QUARTERS = {"clockwise": 1, "reverse": 2, "anticlockwise": 3}


def _layer_of(name: str, scope: Scope, node: Node) -> str:
    """The one layer of the pieces with this component or name."""
    layers = {piece.layer for piece in scope.pieces.values() if piece.answers_to(name)}
    if len(layers) != 1:
        cause = f"pieces in several layers have {name}" if layers else f"no piece has {name}"
        raise node.fault(f"{cause}; name a piece, or a layer: {', '.join(scope.dialect.layers)}")
    return layers.pop()


class BecomeEffect(EffectNode):
    """The effect `become`. `target` is the new piece's layer."""

    syntax = Syntax(
        "become",
        "Replace what is in that piece's layer here, if anything is. Its link, motion and facing stay, "
        "and its fields start afresh. Whatever a new tile cannot hold is removed.",
        ("become: $ground_piece",),
        TEXT,
    )

    target: str
    piece: str

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> EffectNode:
        return scope.effect_for(node, "piece", scope.pieces, lambda name: cls(scope.pieces[name].layer, name))

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return sampler.piece()

    def apply(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> str | None:
        if (entity := interpreter.target(self.target, firing)) is None:
            return "this tile has nothing in that piece's layer to replace; 'spawn' makes a new piece"
        world, before = interpreter.world, interpreter.world.digest
        interpreter.become(entity, self.piece, firing.facing)
        if world.digest != before or not world.resolving:
            return None
        return "it is that piece already" if interpreter.has(entity, self.piece) else "it cannot become that"

    def footprint(self) -> Footprint:
        return Footprint((ReplacesPiece(self.target, self.piece),), Reads.OCCUPANTS)

    def instruction(self, code: Assembler, then: int) -> int:
        return code.emit("BECOME", then, a=code.target(self.target), b=code.piece(self.piece))


class SpawnEffect(EffectNode):
    """The effect `spawn`. Where there was no subject, a new piece that moves becomes it."""

    syntax = Syntax(
        "spawn",
        "Put a new piece here, facing as this one does, if its layer is free and the tile can hold it. "
        "If no $mover was in view, the effects that follow act on a new one.",
        ("spawn: $loose_piece",),
        TEXT,
        brief="Put a new piece here, facing as this one does, if its layer is free.",
    )

    piece: str

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> EffectNode:
        def one(piece: str) -> EffectNode:
            if scope.dialect.lowest_stays and scope.pieces[piece].layer == scope.dialect.layers[0]:
                raise node.fault(f"'{piece}' would replace what is there; write 'become: {piece}'")
            return cls(piece)

        return scope.effect_for(node, "piece", scope.pieces, one)

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return sampler.spawnable_piece()

    def apply(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> str | None:
        entity = interpreter.spawn(self.piece, firing.here, firing.facing)
        if firing.subject is None and entity == interpreter.occupant(firing.here):
            firing.subject = entity
        if entity is not None:
            return None
        world = interpreter.world
        taken = world.at(firing.here, world.catalogue.pieces[self.piece].layer) is not None
        return "that piece's layer is taken on this tile" if taken else "this tile cannot hold that piece"

    def footprint(self) -> Footprint:
        return Footprint((CreatesPiece(self.piece),), Reads.OCCUPANTS)

    def instruction(self, code: Assembler, then: int) -> int:
        return code.emit("SPAWN", then, a=code.layer_of(self.piece), b=code.piece(self.piece))


class RemoveEffect(EffectNode):
    """The effect `remove`."""

    syntax = Syntax(
        "remove",
        "Take away this piece, what is in a layer, or the piece in view that has this component or name.",
        ("remove: $mover_layer", "remove: self"),
        TEXT,
        brief="Take away this piece, or what is in a layer.",
        mistaken=dict.fromkeys(("destroy", "delete"), "did you mean 'remove'?"),
    )

    target: str

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> EffectNode:
        lowest, *others = scope.dialect.layers
        if not scope.dialect.lowest_stays:
            others.insert(0, lowest)
        elif node.value == lowest:
            raise node.fault(f"the {lowest} cannot be removed; let it 'become' another, such as empty")
        # In a game where a layer's name can mean this piece, a kind's layer could take the wrong one.
        kinds = scope.names if scope.dialect.lowest_stays else []
        word = node.among(["self", *others]) or node.choice("thing to remove", ["self", *others, *kinds])
        is_kind = word not in ("self", *others)
        target = _layer_of(word, scope, node) if is_kind else scope.target(node, word)
        if target not in ("self", *others):
            raise node.fault(f"the {lowest} cannot be removed; let it 'become' another, such as empty")
        return Branch(HasCondition(word), (cls(target),)) if is_kind else cls(target)

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return sampler.removable_target()

    def apply(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> str | None:
        if (entity := interpreter.target(self.target, firing)) is None:
            return NO_TARGET
        interpreter.remove(entity)
        return None

    def footprint(self) -> Footprint:
        return Footprint((RemovesPiece(self.target),))

    def instruction(self, code: Assembler, then: int) -> int:
        return code.emit("REMOVE", then, a=code.target(self.target))


class RotateEffect(EffectNode):
    """The effect `rotate`: clockwise, or anticlockwise if self is mirrored. Some pieces do not turn."""

    syntax = Syntax(
        "rotate",
        "Turn this piece, or what is in a layer, `clockwise`, `anticlockwise` or to its `reverse`.",
        ("rotate: clockwise", "rotate: {$scenery_layer: reverse}"),
        {"anyOf": [TEXT, each_key(TEXT)]},
        brief="Turn this piece, or what is in a layer.",
    )

    target: str
    quarters: int

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> EffectNode:
        def one(target: str, turn: Node) -> EffectNode:
            return scope.effect_for(turn, "turn", _QUARTERS, lambda word: cls(target, _QUARTERS[word]))

        turns = (
            node.keyed(["self", *scope.dialect.layers]) if isinstance(node.value, dict) else {"self": node}
        )
        return together([one(scope.target(turn, target), turn) for target, turn in turns.items()])

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return {sampler.target(): sampler.pick(_QUARTERS)}

    def apply(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> str | None:
        world, entity = interpreter.world, interpreter.target(self.target, firing)
        if entity is None:
            return NO_TARGET
        if not world.catalogue.pieces[world.need(entity, Piece).name].turns:
            return "that piece is the same whichever way it faces"
        facing = world.need(entity, Facing)
        direction = facing.direction.turned(-self.quarters if firing.facing.mirrored else self.quarters)
        world.put(entity, Facing(direction, facing.mirrored))
        world.emit(Changed(entity, world.need(entity, Position), f"turns {direction.name.lower()}"))
        return None

    def footprint(self) -> Footprint:
        return Footprint((TurnsPiece(self.target),), Reads.HANDEDNESS if self.quarters % 2 else Reads.NOTHING)

    def instruction(self, code: Assembler, then: int) -> int:
        return code.emit("ROTATE", then, a=code.target(self.target), b=self.quarters)


class FaceEffect(EffectNode):
    """The effect `face`. Some pieces do not turn."""

    syntax = Syntax("face", "Turn this piece so that it faces this direction.", ("face: onward",), DIRECTION)

    target: str
    bearing: Bearing

    @classmethod
    def parse(cls, scope: Scope, node: Node) -> EffectNode:
        target = scope.target(node, "self")
        return scope.aimed(node, lambda bearing: cls(target, bearing))

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return sampler.direction()

    def apply(self, interpreter: AnyInterpreter, firing: BehaviourFiring) -> str | None:
        world, entity = interpreter.world, interpreter.target(self.target, firing)
        if (direction := self.bearing.direction(interpreter, firing)) is None:
            return NO_DIRECTION
        if entity is None or not world.catalogue.pieces[world.need(entity, Piece).name].turns:
            return "there is no piece here whose facing matters"
        if (facing := world.need(entity, Facing)).direction == direction:
            return "it faces that way already"
        world.put(entity, Facing(direction, facing.mirrored))
        world.emit(Changed(entity, world.need(entity, Position), f"turns {direction.name.lower()}"))
        return None

    def footprint(self) -> Footprint:
        return Footprint((TurnsPiece(self.target),), Reads.FACING)

    def instruction(self, code: Assembler, then: int) -> int:
        return code.emit("FACE", then, a=code.target(self.target), b=self.bearing.instruction(code))
