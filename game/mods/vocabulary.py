"""A game's tables of words, gathered from their declarations.

A declaration is a class with a `syntax`, a `parse` and a `sample`. Most are also the word's node, with its
meaning, its `footprint` and its kernel `instruction`. A shorthand parses to other nodes, and needs no more.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from inspect import getattr_static, isabstract
from string import Template
from types import FunctionType, ModuleType
from typing import Any, NamedTuple

from components.core.behaviour import Trigger
from game.mods.nodes import Condition, ConditionShorthand, EffectNode, EffectShorthand
from game.mods.syntax import OUTSIDE_TESTS, Syntax, Word


class Wording(NamedTuple):
    """What one game says in the shared words' documentation.

    `terms` fill in each `$term`. `meanings` replace the meaning, and perhaps the examples, of the conditions
    or effects that work differently in this game.
    """

    terms: Mapping[str, str]
    meanings: Mapping[type, tuple[str, ...]]
    brief: bool = False


class Vocabulary(NamedTuple):
    """A game's words by name, in the order of its reference page."""

    conditions: dict[str, Word]
    effects: dict[str, Word]


def gather(families: Iterable[ModuleType], wording: Wording) -> Vocabulary:
    """Every word that these modules declare. An incomplete or doubled declaration is refused."""
    vocabulary = Vocabulary({}, {})
    for family in families:
        for declared in vars(family).values():
            if isinstance(declared, type) and declared.__module__ == family.__name__:
                _add(declared, vocabulary, wording)
    return vocabulary


def _add(declared: Any, vocabulary: Vocabulary, wording: Wording) -> None:
    if "syntax" not in vars(declared):
        return
    name, asks = declared.syntax.name, issubclass(declared, Condition | ConditionShorthand)
    if not asks and not issubclass(declared, EffectNode | EffectShorthand):
        raise TypeError(f"the word '{name}' is neither a condition nor an effect")
    missing = [part for part in ("parse", "sample") if not hasattr(declared, part)]
    if missing or isabstract(declared):
        missing += sorted(getattr(declared, "__abstractmethods__", ()))
        raise TypeError(f"the word '{name}' needs {', '.join(missing)}")
    for part in ("parse", "sample"):
        if isinstance(getattr_static(declared, part), FunctionType):
            raise TypeError(f"the word '{name}' needs @classmethod or @staticmethod on its {part}")
    if isinstance(declared.syntax.examples, str) or not declared.syntax.examples:
        raise TypeError(f"the word '{name}' needs a tuple of one or more examples")
    table = vocabulary.conditions if asks else vocabulary.effects
    if name in table:
        raise TypeError(f"the word '{name}' is declared twice")
    triggers = declared.syntax.triggers or (frozenset(Trigger) if asks else OUTSIDE_TESTS)
    syntax = replace(_worded(declared, wording), triggers=triggers)
    table[name] = Word(syntax, declared.parse, declared.sample, declared)


def _worded(declared: Any, wording: Wording) -> Syntax:
    syntax: Syntax = declared.syntax
    usual = (wording.brief and syntax.brief) or syntax.meaning
    meaning, *examples = wording.meanings.get(declared, (usual,))
    try:
        meaning, *examples = (
            Template(text).substitute(wording.terms) for text in (meaning, *(examples or syntax.examples))
        )
    except KeyError as error:
        raise TypeError(
            f"the word '{syntax.name}' uses ${error.args[0]}, which is not among the terms of a game's "
            f"WORDING: {', '.join(wording.terms)}"
        ) from None
    return replace(syntax, meaning=meaning, examples=tuple(examples))
