"""What a newcomer writes first either works, or gets a message that says what to write."""

import pytest

from components.core.common import Outcome
from game.chromentum.solver.solving import solve
from game.commands.checking import check_path
from tests.boards import load, played, tiles, write_mod

ZED = "pieces: {zed: {parent: floor, glyph: Z, components: [Zed], look: {%s}}}\n"


def zed(tmp_path, body, more="", look=""):
    return write_mod(tmp_path, f"components: {{Zed: {body}}}\n{ZED % look}{more}")


def said(folder):
    findings = list(check_path(folder))
    return [
        [each.cause for found in findings for each in getattr(found, key)] for key in ("faults", "warnings")
    ]


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("colour == gold", True),
        ("colour != gold", False),
        ("silver == colour", False),
        ("colour != allows and heading == east", True),
        ("colour == allows or heading != east", False),
        ("{can_step: around}", True),
        ("{can_step: east}", False),
        ("{clear: around}", True),
    ],
)
def test_a_condition_means_the_same_on_both_engines(tmp_path, condition, holds):
    body = f"{{fields: {{allows: [silver, gold]}}, when_entered: {{if: {condition}, then: win}}}}"
    board, mods = "_ .G Z # .g _", [zed(tmp_path, body)]
    assert (played(board, "b2-c2", "move", mods).outcome is Outcome.WON) == holds
    result = solve(*load(board, "move", mods), verify=False)
    assert (result.engine, result.actions == 1) == ("compiled", holds)


def test_a_field_called_colour_is_still_the_field(tmp_path):
    body = "{fields: {colour: [silver, gold]}, when_entered: {if: colour == silver, then: win}}"
    assert played(".G Z .g", "a2-b2", "move", [zed(tmp_path, body)]).outcome is Outcome.WON


@pytest.mark.parametrize(("name", "gold", "silver"), [("silver-chromate", 1, 0), ("Controllable", 0, 1)])
def test_remove_takes_only_the_named_kind(tmp_path, name, gold, silver):
    mods = [zed(tmp_path, f"{{when_level_starts: {{beside: {{around: {{remove: {name}}}}}}}}}")]
    session = played(".G Z .S .g", "", "move", mods)
    assert (len(tiles(session, "gold")), len(tiles(session, "silver"))) == (gold, silver)


@pytest.mark.parametrize("wait", ["", "{}", "{key: z}", "{do: []}"])
def test_an_action_with_nothing_in_it_lets_a_turn_pass(tmp_path, wait):
    mod = f"variables: {{n: 0}}\nwhen_action_ends: {{add: {{n: 1}}}}\nwin: n == 2\nactions:\n  wait: {wait}\n"
    folder = write_mod(tmp_path, mod)
    assert said(folder) == [[], []]
    assert solve(*load(".G . .", "wait", [folder])).actions == 2


def test_waiting_for_nothing_is_warned_of(tmp_path):
    faults, (warning,) = said(write_mod(tmp_path, "actions: {wait: {}}"))
    assert not faults and "nothing has when_action_ends" in warning


def test_a_state_can_be_written_as_a_condition(tmp_path):
    def states(when):
        body = "{fields: {lit: false, shut: false, mode: [idle, armed]}}"
        folder = zed(tmp_path / str(len(when)), body, look=f"states: [{{when: {when}, colour: red}}]")
        return load(".G Z .g", "move", [folder]).catalogue.pieces["zed"].look.states

    (state,) = states("lit and not shut and mode == armed")
    assert (state,) == states("{lit: true, shut: false, mode: armed}")


@pytest.mark.parametrize(
    ("body", "look", "words"),
    [
        ("{fields: {n: [2, 4, 16]}, when_tick: {set: {n: n * 2}}}", "", "'n: {default: 2, max: 16}'"),
        ("{fields: {n: [2, 4, 16]}, when_tick: {add_momentum: n}}", "", "'n: {default: 2, max: 16}'"),
        ("{fields: {m: [idle, armed]}, when_tick: {add_momentum: m + 1}}", "", "ask 'm == idle'"),
        ("{when_entered: {if: colour > gold, then: win}}", "", "with == or !="),
        ("{when_entered: {teleport: Circle}}", "", "'each: {Circle: {spawn: ...}}'"),
        ("{when_entered: {teleport: north}}", "", "{towards: north, distance: 2}"),
        ("{when_entered: {remove: Zed}}", "", "let it 'become' another"),
        ("{fields: {n: 0}}", "states: [{when: n > 2, colour: red}]", "exact values"),
        ("{fields: {n: 0}}", "states: [{when: {n: {at_least: 2}}, colour: red}]", "exact values"),
        ("{}", "states: [{when: keys == 2, colour: red}]", "only the piece's own fields"),
    ],
)
def test_a_fault_says_what_to_write(tmp_path, body, look, words):
    (fault,), _ = said(zed(tmp_path, body, look=look))
    assert words in fault


def test_a_field_compared_with_itself_is_warned_of(tmp_path):
    compare = "{if: {beside: {around: Zed.n == n}}, then: win}"
    visiting = zed(tmp_path / "a", "{fields: {n: 0}}", f"when_tick: {{each: {{Zed: {compare}}}}}")
    faults, (warning,) = said(visiting)
    assert not faults and "compares Zed.n with itself" in warning
    assert said(zed(tmp_path / "b", f"{{fields: {{n: 0}}, when_tick: {compare}}}")) == [[], []]


def test_check_finds_a_misspelt_piece_under_generate(command, tmp_path):
    mod = write_mod(tmp_path, "pieces: {odd: {parent: floor, glyph: Z}}\ngenerate: {pieces: [odds]}")
    run = command("check", mod)
    assert run.status == 1 and "mod.yaml:2" in run.err and "did you mean 'odd'" in run.err
