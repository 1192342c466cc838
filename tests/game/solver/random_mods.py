"""Seeded random mods that use every word of the vocabulary, and levels for them."""

import yaml

from game.mods.compiler import BEARINGS
from tests.boards import load
from tests.game.solver.chance import ACTIONS, TILES, random_board

# Each piece has the component of the same letter.
PIECES = {
    "A": {"parent": "floor"},
    "B": {"parent": "slide"},
    "C": {"parent": "corner"},
    "D": {"layer": "extra"},
    "E": {"parent": "silver-circle"},
    "P": {"parent": "gold-chromate"},
    "Q": {"parent": "silver-chromate"},
}
SPAWNED = ["cover", "fence", "silver-circle", "silver-chromate", "piece-D", "piece-E", "piece-Q"]
MADE = [*SPAWNED, "floor", "wall", "empty", "ramp", "corner", "piece-A", "piece-B", "piece-C", "piece-P"]
# With only these, the search may still drop a position whose Silver Chromates are out of reach.
GENTLE = {"add_momentum", "set_momentum", "set", "add", "toggle", "beside", "along", "signal"}
TESTS = ["when_entering", "when_leaving"]
TRIGGERS = {
    **dict.fromkeys(["when_entered", "when_left", "when_signalled"], 4),
    **dict.fromkeys([*TESTS, "when_bumped", "when_rested", "when_struck"], 2),
    **dict.fromkeys(["when_level_starts", "when_tick", "when_action_ends"], 1),
}
FIELDS = {"count": {"default": 1, "min": -1, "max": 3}, "lit": False, "way": ["forward", "left", "reverse"]}


class RandomBehaviour:
    def __init__(self, random, trigger, removable, gentle):
        self.gentle = gentle
        self.removable = removable
        self.words_left = 10
        self.random, self.pick, self.trigger = random, random.choice, trigger

    def field(self, name):
        return self.pick([name, name, f"{self.pick(list(PIECES))}.{name}"])

    def value(self):
        return self.pick(
            [0, 1, 2, -1, 4, "momentum", "signal", self.field("count"), "-" + self.field("count")]
        )

    def bearing(self):
        return self.pick([*BEARINGS, "way"])

    def comparison(self):
        return {self.pick(["is", "at_least", "at_most"]): self.value()}

    def condition(self):
        self.words_left -= 1
        if self.words_left < 0:
            return "occupied"
        words = {
            "colour": lambda: self.pick(["gold", "silver"]),
            "momentum": self.comparison,
            "signal": self.comparison,
            "chromate_has": lambda: self.pick(["Controllable", "Q"]),
            "tile_has": lambda: self.pick(["Circle", "Cover", "A", "D"]),
            "field": lambda: {self.field("count"): self.comparison()},
            "heading": self.bearing,
            "beside": lambda: {self.bearing(): self.condition()},
            "linked": self.condition,
            "not": self.condition,
            "any": lambda: [self.condition(), {"field": {self.field("lit"): True}}],
            "all": lambda: [self.condition(), self.condition()],
            **dict.fromkeys(["rolling", "travelling", "occupied"], lambda: self.pick([True, False])),
            **(
                {}
                if self.trigger in TESTS
                else {"clear": self.bearing, "along": lambda: {"around": self.condition()}}
            ),
        }
        word = self.pick(list(words))
        return {word: words[word]()}

    def effect(self):
        if self.trigger in TESTS:
            return {"if": self.condition(), "then": "block"}
        self.words_left -= 1
        if self.words_left > 0 and self.random.random() < 0.3:
            return {
                "if": self.condition(),
                "then": self.effects(1),
                "else": self.effects(self.pick([1, 1, 2])),
            }
        words = {
            "roll": lambda: {"heading": self.bearing(), "momentum": self.pick([self.value(), "unlimited"])},
            "turn": self.bearing,
            "add_momentum": self.value,
            "set_momentum": self.value,
            "recolour": lambda: self.pick(["gold", "silver"]),
            "teleport": lambda: self.pick(
                ["linked", {"towards": self.bearing(), "distance": self.pick([1, 2])}]
            ),
            "become": lambda: self.pick(MADE),
            "spawn": lambda: self.pick(SPAWNED),
            "remove": lambda: self.pick(
                ["extra", "circle", "chromate", "self" if self.removable else "extra"]
            ),
            "rotate": lambda: {self.pick(["self", "tile", "extra"]): self.pick(["clockwise", "reverse"])},
            "set": lambda: {self.field("count"): self.value()},
            "add": lambda: {self.field("count"): self.value()},
            "toggle": lambda: self.field(self.pick(list(FIELDS))),
            **dict.fromkeys(["beside", "along"], lambda: {self.bearing(): self.effects(2)}),
            # A signal that answers a signal takes the systems seconds to find endless.
            **({} if self.trigger == "when_signalled" else {"signal": self.value}),
        }
        words = {word: words[word] for word in words if word in GENTLE or not self.gentle}
        word = self.pick([*words, *words, "stop", "stop", "lose", *["signal"] * 3 * ("signal" in words)])
        return {word: words[word]()} if word in words else word

    def effects(self, count):
        return [self.effect() for _ in range(count)]


def write_random_mod(random, folder):
    components, gentle = {}, random.random() < 0.3
    for letter in PIECES:
        components[letter] = {"fields": FIELDS, "fires_on_paths": random.random() < 0.1}
        for trigger in random.choices(list(TRIGGERS), list(TRIGGERS.values()), k=random.randint(0, 2)):
            behaviour = RandomBehaviour(random, trigger, removable=letter not in "ABC", gentle=gentle)
            components[letter][trigger] = behaviour.effects(random.randint(1, 2))
    pieces = {f"piece-{x}": {**piece, "glyph": x, "components": {x: {}}} for x, piece in PIECES.items()}
    folder.mkdir(parents=True)
    (folder / "mod.yaml").write_text(
        yaml.safe_dump({"format": 1, "components": components, "pieces": pieces})
    )
    return folder


def random_modded_level(random, mod):
    def dressed(glyph):
        options = [
            random.choice("nesw"),
            *random.sample(["mirrored", "count=2", "lit=true"], random.randint(0, 2)),
        ]
        return f"{glyph}({','.join(options + ['link=a'] * (glyph in 'ABC' and random.random() < 0.7))})"

    tiles = TILES | {dressed(random.choice("AABBC")): 4 for _ in range(random.randint(2, 8))}
    chromates = [random.choice(["G", dressed("P")]) for _ in range(random.choice([1, 1, 2]))]
    chromates += [random.choice(["S", dressed("Q")]) for _ in range(random.randint(1, 3))]
    circles = [random.choice(["s", "g", dressed("E")]) for _ in range(random.randint(1, 2))]
    extras = ["x", "|n", "|e", dressed("D"), dressed("D")]
    board = random_board(
        random, random.randint(3, 5), random.randint(3, 4), chromates, circles, extras, tiles
    )
    return load(board, random.choice(ACTIONS), mods=[mod])
