"""Actions that never end and never repeat soon, each heavy in a different way."""

from game.elarel.dialect import elarel_catalogue
from tests import maps
from tests.boards import load, write_mod

COUNT = "{add: {n: 1}}"


def clock_mod(parent, behaviours, name="clock"):
    """`K` is a Slide with a counter. `Z` is a Slide whose counter also counts every tick."""
    text = f"""
        components:
          Clock: {{fields: {{n: {{default: 0, min: 0, max: 9999}}}}, {behaviours}}}
          Metronome: {{fields: {{n: {{default: 0, min: 0, max: 9999}}}}, when_tick: {COUNT}}}
        pieces:
          clock: {{parent: slide, glyph: K, components: [Clock]}}
          metronome: {{parent: slide, glyph: Z, components: [Metronome]}}
    """
    return write_mod(parent, text, name)


def ring_among(side, tile):
    """Tilting east sends the Gold Chromate round a ring for ever. The other tiles are all `tile`."""
    rows = [[tile] * side for _ in range(side)]
    rows[0][:3], rows[1][:3], rows[2][:3] = ["~F", "~G", "~7"], ["~", "Z", "~"], ["~L", "~", "~J"]
    rows[-1][-1] = ".s"
    return "\n".join(map(" ".join, rows))


def coprime_loops(every):
    """Twelve rings of different lengths, with a Chromate on so many tiles of each one's top side."""
    rows = []
    for width in (25, 23, 19, 17, 13, 11, 7, 5, 3, 2, 24, 22):
        top = ["~S" if (x + 1) % every == 0 else "~" for x in range(width - 2)]
        beyond = ["~"] * (25 - width)
        rows += [["~FS", *top, "~7", *beyond], ["~L", *["~"] * (width - 2), "~J", *beyond]]
    return "\n".join(map(" ".join, [*rows, [".s"] + ["_"] * 24]))


def _nested(word, depth, inner):
    return inner if not depth else f"{{{word}: {_nested(word, depth - 1, inner)}}}"


def _asks(condition):
    return f"when_tick: {{if: {condition}, then: {COUNT}}}"


_NEVER = "{field: {n: 9999}}"
_LINKED = ring_among(25, "K(link=a)")
CHROMENTUM = {
    "one clock": (ring_among(4, "~"), f"when_tick: {COUNT}"),
    "8 x 8 clocks": (ring_among(8, "K"), f"when_tick: {COUNT}"),
    "25 x 25 clocks": (ring_among(25, "K"), f"when_tick: {COUNT}"),
    "12 loops": (coprime_loops(99), None),
    "crowded loops": (coprime_loops(1), None),
    "long behaviours": (ring_among(25, "K"), f"when_tick: [{', '.join([COUNT] * 300)}]"),
    "long conditions": (ring_among(25, "K"), _asks(f"{{any: [{', '.join([_NEVER] * 300)}]}}")),
    "idle behaviours": (ring_among(25, "K"), _asks("occupied")),
    "nested links": (_LINKED, _asks(_nested("linked", 4, _NEVER))),
    "far looks": (ring_among(25, "K"), _asks(f"{{along: {{around: {_NEVER}}}}}")),
    "signals each tick": (_LINKED, "when_tick: signal"),
    "signal storm": (_LINKED, "when_tick: signal, when_signalled: [signal, signal]"),
    "remade tiles": (ring_among(25, "K"), "when_tick: [{become: clock}, {add: {n: 1}}]"),
}


def chromentum_level(name, folder):
    board, behaviours = CHROMENTUM[name]
    return load(board, "tilt", [clock_mod(folder, behaviours, name.replace(" ", "-"))] if behaviours else [])


def _belts(loads):
    """Rings of conveyor belts of different lengths, with a load on every so many cells of the top."""
    rings = []
    for length in (3, 5, 9, 11, 15, 17, 21, 27, 29, 35, 39, 41, 45, 51, 57, 59):
        top = " ".join("p]" if x % loads == 0 else "]" for x in range(length + 1))
        rings.append(f"{top} U; A {'[ ' * length}[")
    return rings


_FIELD = ["K " * 64] * 28
_STUCK = ["p] O " * 32] * 28
ELAREL = {
    "belts": (["@", *_belts(99)], None),
    "one ring among loads": (["@", "K] U; A [", "p] U; A [", *_STUCK], f"when_entered: {COUNT}"),
    "echoing signals": (["@ K K"], f"when_signalled: [{COUNT}, signal], when_action_ends: signal"),
    "a long turn's end": (["@", *_FIELD], f"when_action_ends: [{', '.join([COUNT] * 300)}]"),
}


def elarel_level(name, folder):
    rows, behaviours = ELAREL[name]
    text = f"""
        game: elarel
        components:
          Clock: {{fields: {{n: {{default: 0, min: 0, max: 9999}}}}, {behaviours}}}
        pieces:
          clock: {{layer: board, glyph: "?", components: [Clock, Loose]}}
    """
    mods = [write_mod(folder, text, f"elarel-{list(ELAREL).index(name)}")] if behaviours else []
    wires = "{b(1, 0), b(2, 0)}" if "signal" in name else ""
    return maps.load("; ".join(rows).replace("K", "?"), wires, elarel_catalogue(given=mods))
