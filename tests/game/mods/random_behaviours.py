"""Seeded random mods for any game, made of the samples that its words declare. No word is named here."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import yaml

from components.core.behaviour import TESTS, Trigger
from game.mods.footprint import SendsSignal
from game.mods.grammar import BEARINGS, RELATIONS
from game.mods.loader import load_catalogue
from game.mods.nodes import total_footprint

FIELDS = {"count": {"default": 1, "min": -1, "max": 3}, "lit": False, "way": ["forward", "left", "reverse"]}
WEIGHTS = {
    **dict.fromkeys([Trigger.ENTERED, Trigger.LEFT, Trigger.SIGNALLED], 4),
    **dict.fromkeys([Trigger.LEVEL_STARTS, Trigger.TICK, Trigger.ACTION_ENDS], 1),
}
WORDS_IN_A_BEHAVIOUR = 10
# How many mods a test makes for one word before it gives up on seeing all that the word can do.
MOST_MODS = 25


@dataclass(frozen=True, eq=False)
class Palette:
    """The things that one game's random mods are made of.

    `pieces` gives the entry of `piece-X`, which has the component X. Those in `staying` cannot be removed.
    """

    game: Callable
    pieces: dict
    staying: str
    spawned: tuple
    made: tuple
    scenery_components: tuple
    mover_components: tuple


class RandomBehaviour:
    """The `Sampler` for one trigger of one component. It draws its effects from `effect_names`."""

    def __init__(self, random, palette, letter, trigger, effect_names):
        self.random, self.palette, self.dialect = random, palette, palette.game()
        self.letter, self.trigger = letter, trigger
        self.effect_names = effect_names
        self.words_left = WORDS_IN_A_BEHAVIOUR

    def pick(self, options):
        return self.random.choice(list(options))

    def value(self):
        named = [name for name in self.dialect.values if name != "unlimited"]
        return self.pick([0, 1, 2, -1, 4, *named, self.number_field(), "-" + self.number_field()])

    def comparison(self):
        return {self.pick(RELATIONS): self.value()}

    def direction(self):
        return self.pick([*BEARINGS, "way"])

    def number_field(self):
        return self._field("count")

    def flag_field(self):
        return self._field("lit")

    def any_field(self):
        return self._field(self.pick(FIELDS))

    def scenery_component(self):
        return self.pick(self.palette.scenery_components)

    def mover_component(self):
        return self.pick(self.palette.mover_components)

    def piece(self):
        return self.pick(self.palette.made)

    def spawnable_piece(self):
        return self.pick(self.palette.spawned)

    def target(self):
        return self.pick(["self", "self", *self.dialect.layers])

    def removable_target(self):
        layers = self.dialect.layers[self.dialect.lowest_stays :]
        return self.pick([*layers, *["self"] * (self.letter not in self.palette.staying)])

    def condition(self):
        self.words_left -= 1
        table = self.dialect.conditions
        # A word that can stand alone holds no other, so the nesting ends.
        names = [name for name in table if self.words_left > 0 or table[name].syntax.bare]
        return self.word("conditions", self.pick(self._allowed(table, names)))

    def effects(self):
        count = self.random.randint(1, 2)
        return [self._effect() for _ in range(count)] if self.effect_names and self.words_left > 0 else []

    def word(self, table, name):
        argument = getattr(self.dialect, table)[name].sample(self)
        return name if argument is None else {name: argument}

    def _effect(self):
        self.words_left -= 1
        if self.trigger not in TESTS and self.random.random() < 0.3:
            return {"if": self.condition(), "then": self.effects(), "else": self.effects()}
        effect = self.word("effects", self.pick(self._allowed(self.dialect.effects, self.effect_names)))
        return {"if": self.condition(), "then": [effect]} if self.trigger in TESTS else effect

    def _allowed(self, table, names):
        return [name for name in names if self.trigger in table[name].syntax.triggers]

    def _field(self, name):
        return self.pick([name, name, f"{self.pick(self.palette.pieces)}.{name}"])


def _write(folder, palette, components):
    pieces = {f"piece-{x}": {**piece, "components": {x: {}}} for x, piece in palette.pieces.items()}
    mod = {"format": 1, "game": palette.game().name, "components": components, "pieces": pieces}
    folder.mkdir(parents=True)
    (folder / "mod.yaml").write_text(yaml.safe_dump(mod))
    return folder


@cache
def _changes_by_effect(palette, names):
    """What some samples of each effect declare, with no other effect inside them."""
    components = {letter: {"fields": FIELDS} for letter in palette.pieces}
    for number, name in enumerate(names):
        trigger = min(palette.game().effects[name].syntax.triggers & palette.game().triggers.keys())
        samplers = (RandomBehaviour(Random(seed), palette, "probe", trigger, []) for seed in range(8))
        body = [sampler.word("effects", name) for sampler in samplers]
        components[f"Probe{number}"] = {"fields": FIELDS, str(trigger): body}
    with TemporaryDirectory() as folder:
        types = load_catalogue(
            [_write(Path(folder, "probe"), palette, components)], palette.game
        ).component_types
    trees = {name: tuple(types[f"Probe{number}"].behaviours.values()) for number, name in enumerate(names)}
    return {name: footprint.changes for name, tree in trees.items() if (footprint := total_footprint(tree))}


def effects_where(palette, test):
    """The effects whose declared changes pass the test."""
    declared = _changes_by_effect(palette, tuple(palette.game().effects))
    return [name for name, changes in declared.items() if test(changes)]


def every_word(game):
    return [(table, name) for table in ("conditions", "effects") for name in getattr(game(), table)]


def write_random_behaviours(random, folder, palette, effect_names=None, featured=None):
    """`featured` is one of `every_word`. The first two pieces begin a busy trigger with it."""
    dialect, components = palette.game(), {}
    names = list(effect_names or dialect.effects)
    signalling = effects_where(palette, lambda changes: SendsSignal() in changes)
    # Only signals make `when_signalled` fire. One that answers another takes seconds to find endless.
    answering = [name for name in names if name not in signalling]
    sending = names + [name for name in names if name in signalling] * 2
    weights = [WEIGHTS.get(trigger, 2) for trigger in dialect.triggers]
    for letter in palette.pieces:
        components[letter] = {"fields": FIELDS, "fires_on_paths": random.random() < 0.1}
        for trigger in random.choices(list(dialect.triggers), weights, k=random.randint(0, 2)):
            usable = answering if trigger == Trigger.SIGNALLED else sending
            components[letter][str(trigger)] = RandomBehaviour(
                random, palette, letter, trigger, usable
            ).effects()
    for letter in list(palette.pieces)[:2] if featured else ():
        table, name = featured
        allowed = getattr(dialect, table)[name].syntax.triggers
        trigger = next(each for each in (Trigger.ENTERED, *dialect.triggers) if each in allowed)
        sampler = RandomBehaviour(random, palette, letter, trigger, sending)
        step = sampler.word(table, name)
        if table == "conditions":
            step = {"if": step, "then": sampler.effects(), "else": sampler.effects()}
        components[letter].setdefault(str(trigger), []).insert(0, step)
    return _write(folder, palette, components)
