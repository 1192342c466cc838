"""The words that change a Chromate's colour."""

from typing import Any

from components.chromentum.chromate import GOLD, SILVER
from components.chromentum.pieces import Layer
from game.chromentum.words.chromates import ColourCondition, colours
from game.mods.compiler import Scope
from game.mods.grammar import Branch, NotCondition
from game.mods.nodes import (
    EffectNode,
    EffectShorthand,
)
from game.mods.source import Node
from game.mods.syntax import (
    TEXT,
    Sampler,
    Syntax,
)
from game.mods.words.pieces import BecomeEffect


class RecolourEffect(EffectShorthand):
    """The effect `recolour`."""

    syntax = Syntax(
        "recolour",
        "Unless it has that colour, the Chromate becomes the first Chromate piece that has.",
        ("recolour: silver",),
        TEXT,
        idle="it has that colour already",
    )

    @staticmethod
    def parse(scope: Scope, node: Node) -> EffectNode:
        pieces = colours(scope)

        def one(colour: str) -> EffectNode:
            return Branch(
                NotCondition(ColourCondition(colour)), (BecomeEffect(Layer.CHROMATE, pieces[colour]),)
            )

        return scope.effect_for(node, "colour", pieces, one)

    @staticmethod
    def sample(sampler: Sampler) -> Any:
        return sampler.pick([GOLD, SILVER])
