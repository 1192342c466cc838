"""Seeded random mods for Chromentum, and levels for them."""

from game.chromentum.dialect import chromentum_dialect
from game.chromentum.solver.mod_rolling_prospects import stays_within_reach
from game.mods import footprint as fp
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


RESHAPING = (
    fp.CreatesPiece,
    fp.ElevatesTile,
    fp.MovesSubject,
    fp.ProlongsResolving,
    fp.RemovesPiece,
    fp.ReplacesPiece,
    fp.SteersSubject,
    fp.TurnsPiece,
)


def write_random_mod(random, folder, featured=None, gentle_share=0.3, reshaping=False):
    """A gentle mod leaves pruning by reach on, unless its featured word turns that off.

    With `reshaping` it may also redirect and remake pieces, which that pruning allows for where it can.
    """

    def is_gentle(change):
        plain = not isinstance(change, RESHAPING) or change == fp.RemovesPiece("chromate")
        return stays_within_reach(change) and (reshaping or plain)

    gentle = effects_where(PALETTE, lambda changes: all(map(is_gentle, changes)))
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


def random_rolling_level(random, mod):
    """Moves and Shoots among stock Chromates and a few of the mod's tiles, which leaves the short cuts on."""
    dressed = [f"{random.choice('ABC')}({random.choice('nesw')},link=a)" for _ in range(random.randint(1, 2))]
    chromates, tiles = (
        random.choice(["GS", "GSS", "GSS", "GGS"]),
        TILES | {".": 120} | dict.fromkeys(dressed, 14),
    )
    board = random_board(random, 4, 4, chromates, "s", ["x", "|n", "D"], tiles)
    return load(board, random.choice(["move, shoot", "move, shoot", "shoot"]), mods=[mod])
