"""Seeded random mods for Chromentum, and levels for them."""

from game.chromentum.dialect import chromentum_dialect
from game.chromentum.solver.positions import chromates_in
from game.chromentum.solver.space import explore
from game.mods import footprint as fp
from tests.boards import load, write_mod
from tests.game.chromentum.solver.chance import ACTIONS, TILES, random_board
from tests.game.mods.random_behaviours import OWN_ACTIONS, Palette, effects_where, write_random_behaviours

SPAWNED = ("cover", "fence", "silver-circle", "silver-chromate", "piece-D", "piece-E", "piece-Q")
GROUNDS = ("floor", "wall", "empty", "ramp", "corner", "piece-A", "piece-B", "piece-C")
GENTLE = (
    fp.BlocksWay,
    fp.FiresBehaviours,
    fp.LosesLevel,
    fp.PacesSubject,
    fp.SendsSignal,
    fp.WritesField,
    fp.WritesVariable,
)
REMOVAL = fp.RemovesPiece("chromate")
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
    """A gentle mod leaves pruning by reach on everywhere, unless its featured word turns that off."""
    gentle = effects_where(
        PALETTE, lambda changes: all(isinstance(each, GENTLE) or each == REMOVAL for each in changes)
    )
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


TRIGGERS = ["entered"] * 3 + ["left", "bumped", "rested", "struck", "signalled", "tick", "action_ends"]
RESHAPING = [
    *("{turn: left}", "{turn: forward}", "{roll: forward}", "{roll: right}", "{teleport: linked}"),
    *("{recolour: silver}", "{recolour: gold}", "{become: floor}", "{become: wall}", "{become: corner}"),
    *(
        "{become: ramp}",
        "{rotate: clockwise}",
        "{raise: 1}",
        "{spawn: fence}",
        "{spawn: cover}",
        "{signal: 1}",
    ),
    *("{remove: circle}", "{add_momentum: 3}", "{fire: when_entered}", "stop"),
]


def write_reshaping_mod(random, folder, name, triggers=TRIGGERS):
    """Tiles that redirect and remake pieces, in a game that is still won by its Circles."""
    text = "components:\n"
    for glyph in "ABC":
        text += f"  {glyph}:\n    fires_on_paths: {str(random.random() < 0.15).lower()}\n"
        for trigger in sorted({*random.sample(triggers, 2)}):
            condition = random.choice(["occupied", "rolling", "{colour: silver}", "{colour: gold}"])
            effects = ", ".join(random.sample(RESHAPING[:-2] if trigger == "entered" else RESHAPING, 2))
            text += f"    when_{trigger}: [{{if: {condition}, then: [{effects}]}}]\n"
    text += "pieces:\n"
    for glyph, parent in zip("ABC", ("floor", "slide", "floor"), strict=True):
        text += f"  piece-{glyph}: {{parent: {parent}, glyph: {glyph}, components: {{{glyph}: {{}}}}}}\n"
    return write_mod(folder, text, name)


def random_rolling_level(random, mod):
    """Moves and Shoots among stock Chromates and a few of the mod's tiles, which leaves the short cuts on."""
    cells = random.choices([".", "~", "#", "L", "7", ".x", ".|n"], [24, 4, 1, 1, 1, 1, 1], k=20)
    # One Silver Chromate starts where it can be struck.
    first, *others = [
        random.choice([7, 12]),
        *random.sample([at for at in range(20) if at not in (7, 12)], 6),
    ]
    cells[first] = ".S"
    for at, chromate in zip(others[3:], random.choice(["G", "GS", "GS", "GG"]), strict=False):
        cells[at] = f".{chromate}"
    for at in others[: random.randint(1, 3)]:
        cells[at] = f"{random.choice('ABC')}({random.choice('nesw')},link=a)"
    actions = random.choice(["move, shoot", "move, shoot", "shoot"])

    def loaded():
        return load("\n".join(" ".join(cells[at : at + 5]) for at in range(0, 20, 5)), actions, mods=[mod])

    # The Circle goes where a search with no pruning last brought a Silver Chromate, so most can be won.
    level, catalogue = loaded()
    if len(space := explore(level, catalogue, state_limit=500)):
        places, colours = chromates_in(space, catalogue)
        last = [*dict.fromkeys(places[colours == "silver"].tolist())][-1:]
        for at in (at for at in last if cells[at] != "#"):
            cells[at] += "s"
    return loaded()
