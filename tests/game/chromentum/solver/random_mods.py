"""Seeded random mods for Chromentum, and levels for them."""

from game.chromentum.dialect import chromentum_dialect
from game.chromentum.solver.mod_pieces import stays_within_reach
from tests.boards import load
from tests.game.chromentum.solver.chance import ACTIONS, TILES, random_board
from tests.game.mods.random_behaviours import OWN_ACTIONS, Palette, effects_where, write_random_behaviours

SPAWNED = ("cover", "fence", "silver-circle", "silver-chromate", "piece-D", "piece-E", "piece-Q")
GROUNDS = ("floor", "wall", "empty", "ramp", "corner", "piece-A", "piece-B", "piece-C")
PALETTE = Palette(
    game=chromentum_dialect,
    pieces={
        "A": {"parent": "floor", "glyph": "A"},
        "B": {"parent": "slide", "glyph": "B"},
        "C": {"parent": "corner", "glyph": "C"},
        "D": {"layer": "extra", "glyph": "D"},
        "E": {"parent": "silver-circle", "glyph": "E"},
        "P": {"parent": "gold-chromate", "glyph": "P"},
        "Q": {"parent": "silver-chromate", "glyph": "Q"},
    },
    staying="ABC",
    spawned=SPAWNED,
    made=(*SPAWNED, *GROUNDS, "piece-P"),
    scenery_components=("Circle", "Cover", "A", "D"),
    mover_components=("Controllable", "Q"),
    moving=("step", "step", "slide", "swap", "roll"),
)


def write_random_mod(random, folder, featured=None, gentle_share=0.3):
    """A gentle mod leaves pruning by reach on, unless its featured word turns that off."""
    gentle = effects_where(PALETTE, lambda changes: all(map(stays_within_reach, changes)))
    names = gentle if random.random() < gentle_share else None
    return write_random_behaviours(random, folder, PALETTE, names, featured)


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
    stock, own = random.choice(ACTIONS), ", ".join(OWN_ACTIONS)
    actions = random.choice([stock, stock, own, f"{stock}, {own}"])
    return load(board, actions, mods=[mod], more=random.choice(["", "", "variables: {count: 3, way: left}"]))
