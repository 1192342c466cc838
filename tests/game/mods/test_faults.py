"""Each mistake in a mod gets its file, its line and what to do."""

import wave

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from components.core.faults import Fault
from game.chromentum.catalogue import catalogue_of
from game.storage.paths import SHIPPED_MODS
from game.storage.yaml_document import format_document, parse_document
from tests.boards import write_mod

GOOD = """format: 1
components:
  Booster:
    fields: {gain: 2, mode: [soft, hard]}
    when_entered:
      - if: {colour: gold}
        then:
          - add_momentum: gain
pieces:
  base:
    parent: slide
    components: {Booster: {gain: 4}}
  turbo:
    parent: base
    glyph: B
    look: {colour: teal}
"""

WRONG = [
    ("pieces:", "peices:", 9, "did you mean 'pieces'"),
    ("format: 1", "format: 3", 1, "format 3 is newer"),
    ("format: 1", "game: elarel", 1, "is for elarel"),
    ("when_entered", "when_enterd", 5, "did you mean 'when_entered'"),
    ("when_entered", "when_entering", 8, "can only block"),
    ("add_momentum: gain", "block", 8, "works only under when_entering"),
    ("add_momentum: gain", "add_momentun: gain", 8, "did you mean 'add_momentum'"),
    ("add_momentum: gain", "add_momentum: gian", 8, "did you mean 'gain'"),
    ("add_momentum: gain", "add_momentum: 1.5", 8, "whole number"),
    ("add_momentum: gain", "add_momentum: [1]", 8, "needs text, not a list"),
    ("add_momentum: gain", "add_momentum", 8, "needs a value, as in 'add_momentum: 4'"),
    ("add_momentum: gain", "stop: 3", 8, "takes no value"),
    ("add_momentum: gain", "turn: nroth", 8, "did you mean 'north'"),
    ("add_momentum: gain", "turn: mode", 8, "unknown direction 'soft'"),
    ("add_momentum: gain", "roll: {haeding: left}", 8, "did you mean 'heading'"),
    ("add_momentum: gain", "roll: {momentum: 1}", 8, "'heading' is missing"),
    ("add_momentum: gain", "set: {mode: harde}", 8, "did you mean 'hard'"),
    ("add_momentum: gain", "become: flor", 8, "did you mean 'floor'"),
    ("add_momentum: gain", "spawn: floor", 8, "write 'become: floor'"),
    ("add_momentum: gain", "remove: tile", 8, "cannot be removed"),
    ("add_momentum: gain", "remove: self", 10, "cannot 'remove: self'"),
    ("add_momentum: gain", "sound: chim", 8, "did you mean 'chime'"),
    ("add_momentum: gain", "sound: ../ping.wav", 8, "leaves the mod's folder"),
    ("add_momentum: gain", "sound: mod.yaml", 8, "not a WAV file"),
    ("add_momentum: gain", "destroy: self", 8, "did you mean 'remove'"),
    ("add_momentum: gain", "{beside: {around: " * 8 + "stop" + "}}" * 8, 5, "limit of 2,000 steps"),
    ("add_momentum: gain", "gain: 2", 8, "write 'set: {gain: ...}'"),
    ("{colour: gold}", "gian > 2", 6, "did you mean 'gain'"),
    ("{colour: gold}", "gain >", 6, "cannot be worked out"),
    ("{colour: gold}", "mode == harde", 6, "did you mean 'hard'"),
    ("{colour: gold}", "{every: Circle}", 6, "say what must hold"),
    ("{colour: gold}", "count(Circel) > 0", 6, "did you mean 'Circle'"),
    ("add_momentum: gain", "add_momentum: gain ** 2", 8, "a sum may have"),
    ("add_momentum: gain", "add_momentum: gain * 1.5", 8, "its numbers are whole"),
    ("add_momentum: gain", "add_momentum: __import__('os')", 8, "unknown function"),
    ("add_momentum: gain", "add_momentum: " + "1 + " * 60 + "1", 8, "at most 200 characters"),
    ("add_momentum: gain", "{add_momentum: min(gain, 2)}", 8, "put quotes round"),
    ("add_momentum: gain", "teleport: {towards: onward, distance: 0}", 8, "greater than or equal to 1"),
    ("add_momentum: gain", "fire: when_bumpd", 8, "did you mean 'when_bumped'"),
    ("add_momentum: gain", "set_elevation: 1", 8, "write 'set: {elevation: 1}'"),
    ("when_entered", "when_lit", 5, "goes under 'behaviours'"),
    ("format: 1", "game: chromentun", 1, "did you mean 'chromentum'"),
    ("format: 1", "win: {none: Gem}", 1, "unknown component or piece 'Gem'"),
    ("format: 1", "win: gain > 1", 1, "write 'Booster.gain'"),
    ("format: 1", "when_tick: {remove: self}", 1, "which piece 'self' is"),
    ("format: 1", "variables: {keys: {default: 5, max: 3}}", 1, "not from 0 to 3"),
    ("format: 1", "actions: {move: {do: win}}", 1, "the game has an Action called move"),
    ("format: 1", "actions: {hop: {pick: direction}}", 1, "needs 'do'"),
    ("format: 1", "actions: {hop: {pick: directon, do: win}}", 1, "did you mean 'direction'"),
    ("format: 1", "actions: {hop: {pick: [tile, tile, tile]}}", 1, "two tiles at most"),
    ("format: 1", "actions: {hop: {pick: tile, work: 100}}", 1, "from 0 to 99"),
    ("format: 1", "actions: {hop: {pick: tile, text: '{direction}'}}", 1, "as in 'hop:{tile}'"),
    ("    when_entered:", "  when_entered:", 5, "indent it under"),
    ("        then:", "      - then:", 6, "'if' goes with 'then'"),
    ("colour: gold", "color: gold", 6, "did you mean 'colour'"),
    ("colour: gold", "colour: glod", 6, "did you mean 'gold'"),
    ("colour: gold", "momentum: {atleast: 2}", 6, "did you mean 'at_least'"),
    ("colour: gold", "tile_has: Circel", 6, "did you mean 'Circle'"),
    ("gain: 2", "gain: 2.5", 4, "needs a whole number, true or false, or a list"),
    ("gain: 2", "gain: {default: 9, max: 3}", 4, "not from 0 to 3"),
    ("gain: 2", "gain: {mx: 3}", 4, "did you mean 'max'"),
    ("gain: 2", "gain: 2, momentum: 1", 4, "means something else"),
    ("soft, hard", "soft, soft", 4, "all different"),
    ("  Booster:", "  Rolling:", 3, "the game has a component called Rolling"),
    ("gain: 4", "gain: 400", 12, "a whole number from 0 to 99"),
    ("gain: 4", "gane: 4", 12, "did you mean 'gain'"),
    ("{Booster: {gain: 4}}", "{Boster: {}}", 12, "did you mean 'Booster'"),
    ("{Booster: {gain: 4}}", "{Surface: {sides: [froward]}}", 12, "did you mean 'forward'"),
    ("{Booster: {gain: 4}}", "{Friction: {cost: lots}}", 12, "needs a whole number"),
    ("{Booster: {gain: 4}}", "{Friction: {cost: -1}}", 10, "from 0 to 9"),
    ("{Booster: {gain: 4}}", "[Bend]", 10, "two neighbouring sides"),
    ("{Booster: {gain: 4}}", "[Cover]", 10, "belongs in the extra layer"),
    ("parent: slide", "parent: slid", 11, "did you mean 'slide'"),
    ("parent: slide", "parent: turbo", 14, "cycle (base -> turbo -> base)"),
    ("parent: slide", "tooltip: x", 10, "needs a parent, or a layer"),
    ("  turbo:", "  floor:", 13, "the game has a piece called 'floor'"),
    ("glyph: B", "glyph: G", 15, "taken by gold-chromate"),
    ("glyph: B", "glyph: BB", 15, "one visible character"),
    ("glyph: B", "glyph: 3", 15, "cannot be any of"),
    ("glyph: B", "glif: B", 15, "unknown key 'glif'"),
    ("colour: teal", "colour: tael", 16, "is not a colour"),
    ("{colour: teal}", "\n      colour: #20b2aa", 16, "in quotes"),
    ("colour: teal", "shape: dom", 16, "did you mean 'dome'"),
    ("colour: teal", "image: missing.png", 16, "there is no file 'missing.png'"),
    ("colour: teal", "image: /etc/hostname", 16, "leaves the mod's folder"),
    ("colour: teal", "image: mod.yaml", 16, "not a whole PNG"),
    ("colour: teal", "states: [{when: {mod: hard}}]", 16, "did you mean 'mode'"),
    ("colour: teal", "states: [{when: {mode: hard}, colur: red}]", 16, "did you mean 'colour'"),
]


@pytest.mark.parametrize(("old", "new", "line", "cause"), WRONG, ids=[case[1].strip() for case in WRONG])
def test_a_wrong_mod_gets_its_file_line_and_cause(tmp_path, old, new, line, cause):
    assert old in GOOD
    folder = write_mod(tmp_path, GOOD.replace(old, new))
    with pytest.raises(Fault) as raised:
        catalogue_of([folder])
    first = raised.value.all[0]
    assert (first.file, first.line) == (folder / "mod.yaml", line)
    assert cause in first.cause


def test_every_fault_is_reported_at_once_and_a_child_is_not_blamed_for_its_parent(tmp_path):
    text = GOOD.replace("gold", "glod").replace(": gain", ": gian").replace("slide", "slid")
    with pytest.raises(Fault) as raised:
        catalogue_of([write_mod(tmp_path, text + "  third: {parent: floor, glif: Z}\n")])
    assert [fault.line for fault in raised.value.all] == [6, 8, 11, 17]


def test_images_and_sounds_load_from_the_mod_but_not_through_a_link_out_of_it(tmp_path):
    text = GOOD.replace("colour: teal", "image: art\\top.png").replace(
        "add_momentum: gain", "sound: ping.wav"
    )
    folder = write_mod(tmp_path, text)
    (folder / "art").mkdir()
    with wave.open(str(folder / "ping.wav"), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
    Image.new("RGB", (8, 8)).save(tmp_path / "outside.png")
    (folder / "art" / "top.png").symlink_to(tmp_path / "outside.png")
    with pytest.raises(Fault, match="leaves the mod's folder"):
        catalogue_of([folder])
    (tmp_path / "outside.png").replace(folder / "art" / "top.png")
    assert catalogue_of([folder]).pieces["turbo"].look.image == folder / "art" / "top.png"


def places(value, where=()):
    yield where
    members = (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    )
    for key, member in members:
        yield from places(member, (*where, key))


KEYS = ["if", "then", "else", "set", "roll", "beside", "not", "fields", "parent", "glyph"]
WORDS = st.sampled_from([*KEYS, "self", "momentum", "forward", "gold", "floor", "-1", "7", "-", "é", ""])
JUNK = st.recursive(
    st.none() | WORDS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=3,
)


@settings(max_examples=250)
@given(st.sampled_from(["paint", "pressure-plate", "crumbling", "conveyor"]), JUNK, st.data())
def test_a_damaged_mod_loads_or_gives_a_fault_with_a_line(tmp_path, name, junk, data):
    mod = parse_document((SHIPPED_MODS / name / "mod.yaml").read_bytes()).data
    *path, last = data.draw(st.sampled_from(list(places(mod))[1:]))
    holder = mod
    for key in path:
        holder = holder[key]
    holder[last] = junk
    try:
        catalogue = catalogue_of([write_mod(tmp_path, format_document(mod))])
    except Fault as fault:
        assert all(each.line for each in fault.all)
    else:
        assert "floor" in catalogue.pieces
