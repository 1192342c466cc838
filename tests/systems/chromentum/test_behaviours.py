"""What each word of a behaviour does, and where each trigger falls."""

import pytest

from components.chromentum.actions import parse_action
from components.chromentum.symmetry import orientations
from components.core.events import Fired, Sounded
from components.core.faults import IllegalAction
from components.core.geometry import Position
from game.chromentum.files.board_text import Legend
from game.chromentum.replay import level_now
from game.storage.paths import SHIPPED_MODS
from systems.chromentum.rules import new_session
from tests.boards import load, played, tiles, write_mod


@pytest.fixture
def mod(tmp_path):
    """A mod whose tile Z, extra z and Silver Chromate V all have one component with this body."""

    def make(body):
        text = f"""
            components:
              Trial: {{fields: {{n: 0, lit: false}}, {body}}}
            pieces:
              trial: {{parent: floor, glyph: Z, components: [Trial]}}
              mark: {{layer: extra, glyph: z, components: [Trial]}}
              ball: {{parent: silver-chromate, glyph: V, components: [Trial]}}
        """
        return [write_mod(tmp_path, text)]

    return make


def row_after(row, play, mods, actions="move, shoot"):
    session = played(row, play, actions, mods)
    level = level_now(load(row, mods=mods).level, session.world)
    return " ".join(map(Legend(session.world.catalogue).write_cell, level.rows[1]))


EFFECTS = [
    ("when_entered: stop", ".G . . Z . .", "a2:c2", ". . . ZG . ."),
    ("when_entered: {add_momentum: 2}", ".G . Z . . .", "a2:b2", ". . Z .G . ."),
    ("when_entered: {add_momentum: -9}", ".G . . Z . .", "a2:c2", ". . . ZG . ."),
    ("when_entered: {set_momentum: 6}", ".G Z . . . .", "a2:b2", ". Z . . .G ."),
    ("when_entered: {turn: reverse}", ".G . . Z . .", "a2:c2", ". . .G Z . ."),
    ("when_entered: {turn: back}", ".G . . Z(e) .", "a2:c2", ". . .G Z(e) ."),
    ("when_rested: {roll: right}", ".G Z . . .", "a2-b2", ". Z .G . ."),
    ("when_rested: {roll: right}", ".G Z(mirrored) .", "a2-b2", ".G Z(mirrored) ."),
    ("when_rested: {roll: onward}", ".G . Z . .", "a2:b2", ". . Z .G ."),
    ("when_entered: {teleport: {towards: onward, distance: 2}}", ".G Z # . . .", "a2:b2", ". Z # . .G ."),
    ("when_entered: {teleport: {towards: onward}}", ".G Z _", "a2-b2", ". ZG _"),
    ("when_entered: teleport", ".(link=a) .G Z(link=a)", "b2-c2", ".(link=a)G . Z(link=a)"),
    ("when_entered: teleport", ".(link=a)S .G Z(link=a)", "b2-c2", ".(link=a)S . Z(link=a)G"),
    ("when_entered: {recolour: silver}", ".G . . Z . .", "a2:c2", ". . . Z .S ."),
    ("when_entered: {remove: chromate}", ".G . Z", "a2:b2", ". . Z"),
    ("when_entered: {remove: extra}", ".G .z .", "a2-b2", ". .G ."),
    ("when_left: {spawn: silver-chromate}", "ZG . .", "a2-c2", "ZS . .G"),
    ("when_left: {spawn: fence}", "Z(e)G . .", "a2-c2", "Z(e)|e . .G"),
    ("when_entered: {spawn: silver-chromate}", ".G Z .", "a2-b2", ". ZG ."),
    ("when_left: {become: ramp}", "Z(w)Gs1 .1 .1", "a2-c2", "<1 .1 .G1"),
    ("when_entered: {become: empty}", ".G Zs .", "a2-b2", ". _ ."),
    ("when_left: {rotate: {extra: clockwise}}", "ZG|n . .", "a2-b2", "Z|e .G ."),
    ("when_left: {rotate: {extra: clockwise}}", "Z(mirrored)G|n . .", "a2-b2", "Z(mirrored)|w .G ."),
    ("when_entered: {set: {n: momentum}}", ".G . . Z . .", "a2:c2", ". . . Z(n=2) .G ."),
    ("when_entered: {add: {n: 500}}", ".G Z .", "a2-b2", ". Z(n=99)G ."),
    ("when_entered: [{toggle: lit}, {toggle: n}]", ".G Z(n=99) .", "a2-b2", ". Z(lit=true)G ."),
    ("when_entered: {beside: {onward: {add: {Trial.n: 1}}}}", ".G Z Z", "a2-b2", ". ZG Z(n=1)"),
    ("when_entered: {beside: {around: {remove: chromate}}}", ".G Z .S", "a2-b2", ". ZG ."),
    ("when_entered: {along: {onward: {roll: onward}}}", ".G Z . . .S .", "a2-b2", ". ZG . . . .S"),
    ("when_entered: {along: {onward: {become: slide}}}", ".G Z . . #", "a2-b2", ". ZG . ~ #"),
    (
        "when_entered: {beside: {onward: [{spawn: silver-chromate}, {roll: onward}]}}",
        ".G Z . .",
        "a2-b2",
        ". ZG . .S",
    ),
    ("when_bumped: {become: floor}", ".G . Z1", "a2:b2", ". .G .1"),
    ("when_struck: {add: {n: momentum}}", ".G . .V ZS . .", "a2:b2", ". .G .V(n=2) Z(n=2) .S ."),
    ("when_level_starts: {add: {n: 1}}", ".G . Z", "a2-b2", ". .G Z(n=1)"),
    ("when_action_ends: {add: {n: 1}}", ".G . Z", "a2-b2 b2-a2", ".G . Z(n=2)"),
    ("when_tick: {add: {n: 1}}", ".G . . Z", "a2:b2", ". . .G Z(n=3)"),
    ("when_entered: {add: {n: 1}}", ".G Z Z Z", "a2-d2", ". Z Z Z(n=1)G"),
    ("fires_on_paths: yes, when_entered: {add: {n: 1}}", ".G Z Z", "a2-c2", ". Z(n=1) Z(n=1)G"),
    (
        "when_entered: {signal: 7}, when_signalled: {set: {n: signal}}",
        ".G Z(link=a) Z(link=a) Z(link=b)",
        "a2-b2",
        ". Z(link=a)G Z(n=7,link=a) Z(link=b)",
    ),
]


@pytest.mark.parametrize(("body", "row", "play", "expected"), EFFECTS, ids=[case[0] for case in EFFECTS])
def test_effect(mod, body, row, play, expected):
    assert row_after(f"{row} .g", play, mod(body)) == f"{expected} .g"


CONDITIONS = [
    ("{colour: gold}", "{colour: silver}"),
    ("{heading: [left, right]}", "{heading: forward}"),
    ("{momentum: {at_least: 2, at_most: 2}}", "{momentum: unlimited}"),
    ("{field: {lit: no, n: [0, 5]}}", "{field: {n: {at_least: 1}}}"),
    ("{tile_has: Circle}", "{tile_has: Chromate}"),
    ("{chromate_has: Controllable}", "{chromate_has: Trial}"),
    ("[rolling, travelling, occupied]", "{rolling: false}"),
    ("{clear: reverse}", "{clear: onward}"),
    ("{beside: {onward: {colour: silver}}}", "{beside: {reverse: occupied}}"),
    ("{beside: {around: {colour: silver}}}", "{beside: {around: {colour: gold}}}"),
    ("{along: {onward: occupied}}", "{along: {reverse: occupied}}"),
    ("{linked: {tile_has: Circle}}", "{linked: occupied}"),
    ("{any: [{colour: silver}, rolling]}", "{all: [{colour: silver}, rolling]}"),
    ("{not: {signal: true}}", "{not: rolling}"),
]


@pytest.mark.parametrize(("true", "false"), CONDITIONS)
def test_condition(mod, true, false):
    body = f"when_entered: [{{if: {true}, then: {{sound: chime}}}}, {{if: {false}, else: {{sound: gate}}}}]"
    session = played(".G Z(link=a)s .S .(link=a)g", "a2:b2", mods=mod(body))
    assert [event.sound for event in session.events() if isinstance(event, Sounded)] == ["chime", "gate"]


def test_triggers_fire_in_the_documented_order(mod):
    triggers = ["level_starts", "struck", "left", "entered", "bumped", "rested", "action_ends"]
    mods = mod(", ".join(f"when_{trigger}: {{sound: click}}" for trigger in triggers))
    session = played(".G . ZS Z Z1 .g", "a2:b2 ", mods=mods)
    fired = [f"{e.position.name} {e.trigger[5:]}" for e in session.events() if isinstance(e, Fired)]
    assert fired[3:-3] == ["c2 struck", "c2 left", "d2 entered", "d2 rested"]
    assert fired[:3] + fired[-3:] == [f"{t}2 {w}" for w in ("level_starts", "action_ends") for t in "cde"]


def test_of_two_effects_in_conflict_the_later_wins(mod):
    mods = mod("when_entered: {set_momentum: n}")
    assert tiles(played(".G Z(n=8)z(n=4) . . . . .s", "a2:b2", mods=mods), "gold") == ["d2"]


def test_a_block_governs_rolling_paths_red_lines_gravity_and_tilts_but_not_strikes(mod):
    mods = mod("when_entering: block")
    assert tiles(played(".G . . Z .s", "a2:c2", mods=mods), "gold") == ["c2"]
    assert tiles(played(">G Z .s", mods=mods), "gold") == ["a2"]
    assert played(".G Z .s", "E", "tilt", mods).actions == 0
    assert played(".G . ZS .s", "a2:b2", mods=mods).outcome == "won"
    session = played(".G Z .\n. . .\n_ _ .s", mods=mods)
    assert [at.name for at in session.path_of(parse_action("a1-c1"))] == ["a1", "a2", "b2", "c2", "c1"]
    assert session.path_of(parse_action("a1:c1")) is None


def test_a_path_that_closes_on_the_way_is_illegal_and_leaves_no_trace():
    session = played("Q(link=a)G . H(link=a) .s", mods=[SHIPPED_MODS / "pressure-plate"])
    before = session.world.state()
    assert session.path_of(parse_action("a2-d2")) is None
    with pytest.raises(IllegalAction, match="the way to c2 closes"):
        session.play(parse_action("a2-d2"))
    assert session.world.state() == before


def test_unlimited_momentum_is_not_reduced_but_can_be_replaced(mod):
    row = ".S Z . . .g"
    assert tiles(played(row, "E", "tilt", mod("when_entered: {add_momentum: -99}")), "silver") == ["e2"]
    assert tiles(played(row, "E", "tilt", mod("when_entered: {set_momentum: 2}")), "silver") == ["c2"]


def test_a_changed_field_alone_makes_an_action_count(mod):
    assert played(".G Z .s", "N", "tilt", mod("when_action_ends: {toggle: lit}")).actions == 1


def test_losing_ends_at_once_and_can_be_undone(mod):
    session = played(".G Z .s", "a2-b2", mods=mod("when_entered: [lose, {remove: chromate}]"))
    assert (session.outcome, tiles(session, "gold"), session.actions) == ("lost", ["b2"], 1)
    session.undo()
    assert (session.outcome, tiles(session, "gold")) == ("playing", ["a2"])


@pytest.mark.parametrize(
    "body",
    [
        "when_entered: signal, when_signalled: [signal, signal]",
        "when_rested: {roll: forward}",
        "when_entered: {roll: reverse}",
    ],
)
def test_a_behaviour_that_sets_itself_off_is_endless(mod, body):
    assert played("ZG Z(link=a) Z(link=a) .s", "a2-b2", mods=mod(body)).outcome == "endless"


def test_a_handed_piece_turns_and_mirrors_with_its_level(mod):
    mods = mod("when_entered: [{turn: right}, {rotate: clockwise}], when_left: {become: corner}")
    level, catalogue = load(".G . Z(e) .\n_ _ . _\n_ _ .s _", mods=mods, more="solution: a1:c1")
    ends = []
    for each in orientations(level, catalogue):
        session = new_session(each, catalogue)
        session.play(each.solution[0])
        ends.append(level_now(each, session.world))
    assert ends[0][Position(2, 2)].chromate
    assert ends == list(orientations(ends[0], catalogue))
