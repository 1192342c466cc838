"""Sums, variables and mods' own Actions: their values, their text, their files and their digests."""

from dataclasses import replace

import pytest

from components.chromentum.actions import OwnAction, format_actions, parse_actions
from components.chromentum.chromate import UNLIMITED
from components.chromentum.symmetry import orientations
from components.core.common import Outcome
from components.core.faults import Fault, IllegalAction
from components.core.geometry import Direction, Position
from components.elarel.level import Map, MapCell
from components.elarel.moves import MapMove
from game.chromentum.files.level import format_level, parse_level
from game.chromentum.files.level_digest import level_digest
from game.chromentum.replay import score_of, summary
from game.chromentum.solver.hints import Hint, Verdict
from game.chromentum.solver.solving import solve
from game.elarel.dialect import elarel_catalogue
from game.storage.paths import SHIPPED_MODS
from systems.chromentum.notation import read_actions
from systems.chromentum.own_actions import legal_own_actions
from systems.elarel.rules import new_session as elarel_session
from tests.boards import load, played, tiles, write_mod

SOKOBAN, RICOCHET, TURNTABLE = ([SHIPPED_MODS / name] for name in ("sokoban", "ricochet", "turntable"))

SUMS = {
    "2 + 3 * seven": 23,
    "(2 + 3) * -seven": -35,
    "seven / 2": 3,
    "-seven / 2": -4,
    "-seven % 4": 1,
    "seven / 0 + seven % 0": 0,
    "9999 * 9999 * 9999 * 9999 * 9999 == unlimited": 1,
    "-9999 * 9999 * 9999 / (1000 * 100)": -UNLIMITED // 100_000,
    "min(seven, 3, 5) + max(1, 2) + abs(1 - seven)": 11,
    "1 < seven <= 7 and not seven = 6": 1,
    "column * 10 + row + elevation * 100": 222,
    "count(silver-chromate) * 10 + beside(Chromate)": 21,
    "distance(Circle) * 100 + column(Controllable) * 10 + count(Cover)": 310,
}


@pytest.mark.parametrize(("text", "value"), SUMS.items())
def test_a_sum_has_one_value_on_both_engines(text, value, tmp_path):
    mod = f"""
        variables: {{seven: 7, result: {{min: -9999, max: 9999, default: 0}}}}
        actions: {{add-up: {{pick: Pad, do: {{set: {{result: "{text}"}}}}}}}}
        win: result == {value} and seven == 8
        when_action_ends: {{add: {{seven: 1}}}}
        components: {{Pad: {{}}}}
        pieces: {{pad: {{parent: floor, glyph: P, components: [Pad]}}}}
    """
    board, mods = ".G P2 . .S .s .S", [write_mod(tmp_path, mod)]
    assert summary(played(board, "add-up:b2", "add-up", mods))["variables"]["result"] == value
    result = solve(*load(board, "add-up", mods), verify=False)
    assert (result.engine, result.actions) == ("compiled", 1)


@pytest.mark.parametrize(
    ("mods", "actions", "written", "meant"),
    [
        (SOKOBAN, "step", "N e, south LEFT step:n Step-E step(s) step w", "N E S W N E S W"),
        (SOKOBAN, "step", "rrUl d NNW", "E E N W S N N W"),
        (RICOCHET, "slide", "a1:E A1e b2>north slide:c3:W c3 up a10-s", "a1:E a1:E b2:N c3:W c3:N a10:S"),
        (SOKOBAN, "step, tilt", "N step:N", "N step:N"),
        (TURNTABLE, "move, turn", "a1-b1 turn:b2 b2 turn b2", "a1-b1 turn:b2 turn:b2 turn:b2"),
    ],
)
def test_the_obvious_spellings_of_an_action(mods, actions, written, meant):
    level, catalogue = load(".G .S .s", actions, mods)
    read = read_actions(written, level.actions, catalogue)
    assert format_actions(read) == meant
    assert read_actions(meant, level.actions, catalogue) == read


def test_text_that_is_no_action_or_could_be_two_says_what_to_write(tmp_path):
    mods = [
        write_mod(tmp_path, "actions: {hop: {pick: direction, do: win}, skip: {pick: direction, do: win}}")
    ]
    level, catalogue = load(".G . .", "hop, skip", mods)
    for text, cause in (("N", "write hop:N or skip:N"), ("jump", "Hop is hop:N, Skip is skip:N")):
        with pytest.raises(Fault, match=cause):
            read_actions(text, level.actions, catalogue)


def test_an_action_that_was_stored_as_text_is_read_as_it_is_played():
    session = played(".G .S . .s", "E step:E", "step", SOKOBAN)
    assert (session.outcome, session.history) == (Outcome.WON, (OwnAction("step", (), Direction.EAST),) * 2)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("turn:a2", "no Turntable on a2"),
        ("turn:c2", "does not hold"),
        ("turn:z9", "off the board"),
        ("N", "Turn is turn:a1"),
    ],
)
def test_an_illegal_action_gives_its_reason_and_changes_nothing(text, cause):
    session = played(".G T TS .s", "", "turn", TURNTABLE)
    assert legal_own_actions(session.world) == [OwnAction("turn", (Position(1, 1),))]
    before = session.world.state()
    with pytest.raises(IllegalAction, match=cause):
        session.play(*parse_actions(text))
    assert (session.actions, session.world.state()) == (0, before)


def test_a_slide_passes_nothing_on_and_a_solution_turns_with_its_level():
    assert tiles(played(".G . .g .S .", "a2:E", "slide", RICOCHET), "silver") == ["d2"]
    level, catalogue = load(".G . .g .S .", "slide", RICOCHET, "solution: a2:E")
    assert {score_of(each, catalogue, each.solution) for each in orientations(level, catalogue)} == {(1, 1)}
    assert [step.text for step in Hint(Verdict.WINNABLE, level.solution).steps][-1] == "Slide east."


LIMIT = """
    title: Limit
    variables: {left: {default: 5, show: Moves}, hard: false}
    when_action_ends: {add: {left: -1}}
    lose: left + count(Odd) == 0
    actions:
      wait: {title: Wait, do: {toggle: hard}, work: 2}
      idle: {do: {toggle: hard}, work: 3}
    components: {Odd: {fields: {size: 1}}}
"""


def test_a_level_keeps_its_variables_and_actions_and_names_their_mod(tmp_path):
    mods = [write_mod(tmp_path, LIMIT)]
    level, catalogue = load(
        ".G . .g", "move, wait", mods, "variables: {left: 2, hard: yes}\nsolution: wait a2-c2"
    )
    assert parse_level(format_level(level, catalogue), mods).level == replace(level, mods=("trial",))
    session = played(".G . .g", "wait", "move, wait", mods, "variables: {left: 2}")
    assert (session.world.behaviours.shown_variables(), session.work) == ([("Moves", 1)], 2)
    session.play(*parse_actions("wait"))
    assert session.outcome is Outcome.LOST
    session.restart()
    assert summary(session)["variables"] == {"left": 2, "hard": False}
    for actions, more, cause in (
        ("wiat", "", "did you mean 'wait'"),
        ("wait", "variables: {left: 100}", "0 to 99"),
    ):
        with pytest.raises(Fault, match=cause):
            load(".G . .g", actions, mods, more)


@pytest.mark.parametrize(
    ("old", "new", "differs"),
    [
        ("default: 5", "default: 6", True),
        ("left: -1", "left: -2", True),
        ("== 0", "== 1", True),
        ("work: 2", "work: 1", True),
        ("size: 1", "size: 2", True),
        ("work: 3", "work: 1", False),
        ("title: Wait", "title: Pause, key: P", False),
        ("show: Moves", "show: Turns", False),
    ],
)
def test_the_digest_follows_the_rules_that_the_level_uses(old, new, differs, tmp_path):
    mods = ([write_mod(tmp_path / str(n), text)] for n, text in enumerate((LIMIT, LIMIT.replace(old, new))))
    first, second = (level_digest(*load(".G . .g", "wait", each)) for each in mods)
    assert (first != second) == differs


def test_the_digest_follows_a_levels_own_values(tmp_path):
    mods = [write_mod(tmp_path, LIMIT)]
    usual, same, other = (
        level_digest(*load(".G . .g", "wait", mods, f"variables: {{{each}}}"))
        for each in ("", "left: 5", "left: 4")
    )
    assert usual == same != other


def test_a_game_that_is_only_loaded_leaves_a_stock_level_alone():
    assert level_digest(*load(".G . .g", mods=SOKOBAN)) == level_digest(*load(".G . .g"))
    assert played(".G . .g", mods=SOKOBAN).outcome is Outcome.PLAYING


CODE = """
    from dataclasses import dataclass
    from chromentum import Chromate, Controllable

    @dataclass(frozen=True)
    class Sinker:
        pass

    def setup(mod):
        mod.component(Sinker)
        mod.variable("fuel", 3, max=5, show=True)

        @mod.action(pick=[Controllable, "direction"], text="go", work="fuel",
                    allowed=lambda f: f.world.can_step(f.subject, f.heading, [Chromate]))
        def shove(firing):
            firing.world.step(firing.subject, firing.chosen, [Chromate])
            firing.world.set_variable("fuel", firing.world.variable("fuel") - 1)

        @mod.behaviour(Sinker, "when_entered")
        def entered(firing):
            firing.world.fire("rise", firing.here, signal=2)

        @mod.behaviour(Sinker, "rise")
        def rise(firing):
            firing.world.set_elevation(firing.here, firing.signal)
            if firing.world.elevation(firing.here) == 2:
                firing.world.win()

        @mod.lose
        def dry(board):
            return board.variable("fuel") == 0

        @mod.effect
        def slide(firing, argument):
            "A function may have the name of one of the later words."
"""


def test_python_can_do_what_yaml_can(tmp_path):
    mods = [
        write_mod(tmp_path, "pieces: {sinker: {parent: floor, glyph: K, components: [Sinker]}}", code=CODE)
    ]
    result = solve(*load(".G .S . K", "shove", mods))
    assert (format_actions(result.solution), result.work) == ("go:a2:E go:b2:E", 5)
    assert solve(*load(".G .S . . . K", "shove", mods)).status == "unsolvable"
    with pytest.raises(Fault, match="not from 0 to 5") as raised:
        load(
            ".G . .g", mods=[write_mod(tmp_path, "title: Bad", "bad", CODE.replace('"fuel", 3', '"fuel", 9'))]
        )
    assert (raised.value.all[0].file.name, raised.value.all[0].line) == ("mod.py", 11)


@pytest.mark.parametrize(("steps", "outcome"), [(9, Outcome.WON), (1, Outcome.LOST)])
def test_elarel_has_variables_and_a_mods_own_ways_to_end(steps, outcome, tmp_path):
    mod = f"""
        game: elarel
        variables: {{steps: {{default: {steps}, show: true}}}}
        when_action_ends: {{add: {{steps: -1}}}}
        win: column(Player) == 3
        lose: steps == 0
    """
    east = next(step for step in MapMove if step.direction is Direction.EAST)
    level = Map(((MapCell("@"), MapCell(""), MapCell("")),))
    with elarel_session(level, elarel_catalogue(given=[write_mod(tmp_path, mod)])) as session:
        while session.outcome is Outcome.PLAYING:
            session.play(east)
        assert (session.outcome, session.actions) == (outcome, min(steps, 2))
        session.restart()
        assert session.world.behaviours.shown_variables() == [("Steps", steps)]
