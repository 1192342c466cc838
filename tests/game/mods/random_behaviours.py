"""Seeded random mods for any game, made of the samples that its words declare. No word is named here."""

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import yaml

from components.core.behaviour import LEVEL_TRIGGERS, TESTS, Trigger
from game.mods.footprint import FiresBehaviours, LosesLevel, SendsSignal, WinsLevel
from game.mods.grammar import BEARINGS, RELATIONS
from game.mods.loader import load_catalogue
from game.mods.nodes import total_footprint
from game.mods.numbers import MEASURES, OPERATORS

FIELDS = {"count": {"default": 1, "min": -1, "max": 3}, "lit": False, "way": ["forward", "left", "reverse"]}
WEIGHTS = {
    **dict.fromkeys([Trigger.ENTERED, Trigger.LEFT, Trigger.SIGNALLED], 4),
    **dict.fromkeys([Trigger.LEVEL_STARTS, Trigger.TICK, Trigger.ACTION_ENDS], 1),
}
# The name of a behaviour that components may have.
NAMED = "react"
OWN_ACTIONS = ("first", "other")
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
    # The effects with which an Action begins.
    moving: tuple = ()


class RandomBehaviour:
    """The `Sampler` for one trigger of one component. It draws its effects from `effect_names`.

    With no `letter` it is for the level, or for an Action that picks no piece. Variables are named as fields.
    """

    def __init__(self, random, palette, letter, trigger, effect_names):
        self.random, self.palette, self.dialect = random, palette, palette.game()
        self.letter, self.trigger = letter, trigger
        self.effect_names = effect_names
        self.words_left = WORDS_IN_A_BEHAVIOUR

    def pick(self, options):
        return self.random.choice(list(options))

    def value(self):
        named = [name for name in self.dialect.values if name != "unlimited"]
        if self.random.random() < 0.2:
            return self.expression()
        return self.pick([0, 1, 2, -1, 4, *named, self.number_field(), "-" + self.number_field()])

    def expression(self, depth=2):
        if not depth or self.random.random() < 0.2:
            measure = f"{self.pick(MEASURES)}({self.name()})"
            return self.pick(
                ["0", "2", "3", "9999", measure, measure, self.number_field(), self.pick(self.dialect.values)]
            )
        left, right, sign = (
            self.expression(depth - 1),
            self.expression(depth - 1),
            self.pick([*OPERATORS, "and", "or"]),
        )
        text = f"{sign}({left}, {right})" if sign in ("min", "max") else f"({left} {sign} {right})"
        return self.pick([text, text, text, f"-{text}", f"abs({text})", f"(not {text})"])

    def name(self):
        palette = self.palette
        return self.pick([*palette.scenery_components, *palette.mover_components, self.pick(palette.spawned)])

    def visiting(self, name):
        inner = copy(self)
        inner.letter, inner.words_left = None, self.words_left // 2
        return inner

    def behaviour(self):
        return self.pick([NAMED, NAMED, NAMED, str(Trigger.BUMPED)])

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
        return self.pick([*["self", "self"] * bool(self.letter), *self.dialect.layers])

    def removable_target(self):
        layers = self.dialect.layers[self.dialect.lowest_stays :]
        return self.pick([*layers, *["self"] * bool(self.letter and self.letter not in self.palette.staying)])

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
        usable = (name for name in names if self.letter or name not in _needing_self(self.palette))
        return [name for name in usable if self.trigger in table[name].syntax.triggers]

    def _field(self, name):
        return self.pick([name, name, f"level.{name}", f"{self.pick(self.palette.pieces)}.{name}"])


def _write(folder, palette, components, **more):
    pieces = {f"piece-{x}": {**piece, "components": {x: {}}} for x, piece in palette.pieces.items()}
    mod = {"format": 1, "game": palette.game().name, "components": components, "pieces": pieces}
    mod |= {"variables": FIELDS, **more}
    components[next(iter(palette.pieces))].setdefault("behaviours", {NAMED: []})
    folder.mkdir(parents=True)
    (folder / "mod.yaml").write_text(yaml.safe_dump(mod))
    return folder


def _needing_self(palette):
    """The effects that can only be about this piece."""
    return effects_where(
        palette, lambda changes: {getattr(each, "target", "") for each in changes} == {"self"}
    )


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


def _random_action(random, palette, names):
    letter = random.choice([None, *palette.pieces, *palette.mover_components[1:] * 4])
    first = (
        [letter]
        if letter
        else random.choice([[], [palette.mover_components[0]], [palette.mover_components[0]], ["tile"]])
    )
    second = (
        random.choice([[], [], [{"piece": list(palette.scenery_components)}], ["tile"]])
        if first != ["tile"]
        else []
    )
    ways = random.choice([[], ["direction"], ["direction"], [{"direction": ["north", "west"]}]])
    sampler = RandomBehaviour(random, palette, letter, Trigger.CLICKED, names)
    action = {"pick": first + second + (ways if second != ["tile"] or not first else [])}
    if not first or random.random() < 0.9:
        action["do"] = [sampler.word("effects", random.choice(palette.moving)), *sampler.effects()]
    if random.random() < 0.3:
        action["if"] = sampler.condition()
    if random.random() < 0.5:
        action["work"] = f"{sampler.expression()} + 1"
    return action


def _random_level_rules(random, palette, names):
    def sampler(trigger):
        return RandomBehaviour(random, palette, None, trigger, names)

    triggers = [each for each in LEVEL_TRIGGERS if each in palette.game().triggers and random.random() < 0.12]
    rules = {str(trigger): sampler(trigger).effects() for trigger in triggers}
    for key in ("win", "lose"):
        if random.random() < 0.25:
            # Few conditions are false as a level starts.
            rules[key] = [
                sampler(Trigger.CLICKED).condition(),
                f"level.count != {FIELDS['count']['default']} or A.lit",
            ]
            rules[key][1:] = random.choice(
                [rules[key][1:], [{"some": {palette.mover_components[0]: "column == 1"}}]]
            )
    return rules


def write_random_behaviours(random, folder, palette, effect_names=None, featured=None):
    """`featured` is one of `every_word`. It begins a busy trigger of the first two pieces, and an Action."""
    dialect, components = palette.game(), {}
    names = list(effect_names or dialect.effects)
    signalling = effects_where(palette, lambda changes: SendsSignal() in changes)
    # Only signals make `when_signalled` fire. One that answers another takes seconds to find endless.
    firing = effects_where(palette, lambda changes: FiresBehaviours() in changes)
    answering = [name for name in names if name not in signalling + firing]
    # A level that is over at once shows little.
    ending = effects_where(palette, lambda changes: bool({WinsLevel(), LosesLevel()} & {*changes}))
    lasting = [name for name in answering if name not in ending]
    sending = names + [name for name in names if name in signalling] * 2
    weights = [WEIGHTS.get(trigger, 2) for trigger in dialect.triggers]
    for letter in palette.pieces:
        components[letter] = {"fields": FIELDS, "fires_on_paths": random.random() < 0.1}
        for trigger in random.choices(list(dialect.triggers), weights, k=random.randint(0, 2)):
            usable = answering if trigger == Trigger.SIGNALLED else sending
            components[letter][str(trigger)] = RandomBehaviour(
                random, palette, letter, trigger, usable
            ).effects()
        if random.random() < 0.6:
            named = RandomBehaviour(random, palette, letter, Trigger.CLICKED, answering).effects()
            components[letter]["behaviours"] = {NAMED: named}
    more = _random_level_rules(random, palette, lasting)
    if dialect.taken_keys:
        acting = RandomBehaviour(random, palette, None, Trigger.CLICKED, answering)
        more["actions"] = {OWN_ACTIONS[0]: {"key": "X", "do": acting.effects()}}
    elif dialect.own_actions:
        more["actions"] = {name: _random_action(random, palette, sending) for name in OWN_ACTIONS}
    for letter in list(palette.pieces)[:2] if featured else ():
        table, name = featured
        allowed = getattr(dialect, table)[name].syntax.triggers
        trigger = next(each for each in (Trigger.ENTERED, *dialect.triggers) if each in allowed)
        sampler = RandomBehaviour(random, palette, letter, trigger, sending)
        step = sampler.word(table, name)
        if table == "conditions":
            step = {"if": step, "then": sampler.effects(), "else": sampler.effects()}
        components[letter].setdefault(str(trigger), []).insert(0, step)
        if dialect.own_actions and not dialect.taken_keys and Trigger.CLICKED in allowed:
            picks = [letter, random.choice(["direction", palette.mover_components[0]])]
            picks = random.choice(
                [picks, [palette.mover_components[-1], picks[1] if picks[1] == "direction" else "tile"]]
            )
            if picks[0] == letter or "self" not in str(step):
                more["actions"][OWN_ACTIONS[0]] = {"pick": picks, "do": [step]}
    return _write(folder, palette, components, **more)
