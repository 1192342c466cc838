"""The trace of mods' words: on the command line, and over random mods."""

import json
from contextlib import suppress
from random import Random

import pytest

from components.core.common import Outcome
from components.core.events import Fired
from components.core.faults import Fault, IllegalAction
from components.elarel.moves import MapMove
from game.chromentum.dialect import chromentum_dialect
from game.chromentum.trace import ChromentumWording
from game.chromentum.words.rolling import StopEffect
from game.elarel.dialect import elarel_catalogue, elarel_dialect
from game.elarel.trace import ElarelWording
from game.kit.trace import Tracer
from game.mods.explaining import Explained
from game.mods.nodes import EffectNode
from game.storage.paths import SHIPPED_MODS
from systems.chromentum.rules import new_session
from systems.elarel.rules import new_session as elarel_session
from tests.game.chromentum.solver.random_mods import random_modded_level, write_random_mod
from tests.game.mods.random_behaviours import write_random_behaviours
from tests.game.mods.test_warnings import write
from tests.game.mods.test_words import ELAREL_PALETTE, random_map

ROW = "board: |\n  .G . Z .\n  Z Z . .\n  . . . .g\n"


@pytest.fixture
def traced(command, tmp_path):
    def run(body, *words, more="", level=ROW, parent="floor"):
        path = write(tmp_path, body, parent, more, level) / "levels" / "one.yaml"
        return command("replay", path, *words, "--trace")

    return run


def squeezed(text):
    return [" ".join(line.split()) for line in text.splitlines()]


COUNTER = """
    fields: {n: {default: 1, max: 2}}
    when_rested:
      - add: {n: n + 1}
      - if: n >= 3
        then: win
        else:
          - stop
          - beside: {north: stop, west: {spawn: cover}}"""


def test_each_word_is_shown_with_its_line_and_what_it_came_to(traced):
    lines = squeezed(traced(COUNTER, "a1-c1").out)
    start = lines.index("c1 fires Zed.when_rested")
    assert lines[start + 1 : start + 9] == [
        "with gold-chromate, heading east",
        "trial/mod.yaml:5 add: {n: n + 1} -> c1 Zed.n goes from 1 to 2 (value 2)",
        "trial/mod.yaml:6 if n >= 3 -> no (2 >= 3)",
        "trial/mod.yaml:9 stop -> nothing: the Chromate is not rolling",
        "trial/mod.yaml:10 beside: {north: ..., west: ...} -> that way leads off the board",
        "trial/mod.yaml:10 on b1, spawn: cover -> b1 gains cover",
        "c1 Zed.n goes from 1 to 2",
        "b1 gains cover",
    ]


def test_json_keeps_its_events_and_gains_the_steps(traced):
    tick = next(
        each
        for each in map(json.loads, traced(COUNTER, "a1-c1", "--json").out.splitlines())
        if "behaviours" in each
    )
    assert tick["events"][:3] == ["path a1 b1 c1", "c1 fires Zed.when_rested", "c1 Zed.n goes from 1 to 2"]
    (behaviour,) = tick["behaviours"]
    asked = behaviour["steps"][1]
    assert (behaviour["owner"], behaviour["trigger"], behaviour["tiles"]) == ("Zed", "when_rested", ["c1"])
    assert (asked["words"], asked["line"], asked["value"], asked["numbers"]) == (
        "if n >= 3",
        6,
        False,
        ["2 >= 3"],
    )
    assert asked["steps"][0]["reasons"] == ["the Chromate is not rolling"]


def test_an_idle_tick_is_shown_once_for_an_action_and_for_all_its_tiles(traced):
    level = "board: |\n  .G . . . .S . . . .\n" + "  Z Z . . . . . . .g\n" * 2
    out = traced("{when_tick: {if: occupied, then: lose}}", "a1:d1", level=level).out.partition("a1:d1")[2]
    assert "tick 4" in out
    assert [line for line in squeezed(out) if "Zed" in line] == ["tick 1 a2, b2, a3, b3 asks Zed.when_tick"]


def test_win_and_lose_rules_give_their_numbers(traced):
    out = traced("{}", "a1-b1", more="win: count(Zed) < 2\nlose: {some: {Chromate: column == 2}}").out
    assert "count(Zed) < 2 -> no (3 < 2)" in out
    assert "on b1, column == 2 -> yes (2 == 2)" in out


def test_a_refused_action_says_which_condition_failed(traced):
    action = "actions: {go: {pick: Chromate, if: row > 1, do: win}}"
    run = traced("{}", "go:a1", more=action, level="actions: [go]\n" + ROW)
    assert run.status != 0
    assert "row > 1 -> no (1 > 1)" in run.out


def test_a_blocked_move_says_what_blocked_it(traced):
    assert "block -> the way is blocked" in traced("{when_entering: block}", "a1-c1").out


def test_a_strike_against_a_wall_says_why_nothing_is_bumped(traced):
    level = "board: |\n  .G . .S Z\n  . . . .\n  . . . .g\n"
    out = traced("{when_bumped: win}", "a1:b1", level=level, parent="wall").out
    assert "c1 has no room to roll, so it bumps nothing" in out


def test_elarel_shows_its_mods_words(command):
    out = command("replay", next((SHIPPED_MODS / "burrow").rglob("*.txt")), "--trace").out
    assert "if mover_has: Player -> yes" in out
    assert "burrow/mod.yaml:" in out


def effect_types(kind=EffectNode):
    for each in kind.__subclasses__():
        if "apply" in vars(each) and each.__module__.startswith("game."):
            yield each
        yield from effect_types(each)


@pytest.fixture
def lies(monkeypatch):
    """The effects that changed nothing and gave no reason, or changed the board and gave one."""
    found = set()

    def state(interpreter):
        world = interpreter.world
        return (
            world.digest,
            world.outcome,
            sum(not isinstance(each, Fired | Explained) for each in world.events),
        )

    def audited(apply):
        def run(effect, interpreter, firing):
            before = state(interpreter)
            reason = apply(effect, interpreter, firing)
            pending = {type(each).__name__ for each in effect.footprint().changes} in (
                {"FiresBehaviours"},
                {"SendsSignal"},
                {"ProlongsResolving"},
            )
            if interpreter.explaining and not (effect.nests or pending):
                after = state(interpreter)
                if (reason and after[:2] != before[:2]) or (not reason and after == before):
                    found.add((type(effect).__name__, reason))
            return reason

        return run

    def begin():
        for kind in set(effect_types()):
            monkeypatch.setattr(kind, "apply", audited(kind.apply))
        return found

    return begin


def silent_steps(steps):
    for step in steps:
        if not step.keys() & {"value", "results", "reasons", "steps"}:
            yield step["words"]
        yield from silent_steps(step.get("steps", ()))


def play_twice(start, level, catalogue, wording, offered, random):
    """With a trace and without, to the same ends. Gives how many behaviours the trace showed."""
    tracer, shown = Tracer(catalogue, wording), 0
    with start(level, catalogue) as plain, start(level, tracer.catalogue) as session:
        tracer.attach(session.world)
        for _ in range(5):
            plain.settle()
            session.settle()
            trace = tracer.read(0, session.events())
            assert (session.world.state(), session.world.effort) == (plain.world.state(), plain.world.effort)
            if session.outcome is Outcome.ENDLESS or session.world.effort > 20_000:
                break
            assert [words for each in trace.behaviours for words in silent_steps(each["steps"])] == []
            shown += len(trace.behaviours)
            if session.outcome is not Outcome.PLAYING or not (actions := offered(plain)):
                break
            action = random.choice(actions)
            for each in (plain, session):
                with suppress(IllegalAction):
                    each.start(action)
    return shown


def chromentum_trial(random, folder, name):
    level, catalogue = random_modded_level(random, write_random_mod(random, folder, ("effects", name)))
    return play_twice(
        new_session, level, catalogue, ChromentumWording, lambda s: s.rules.legal_actions(), random
    )


def elarel_trial(random, folder, name):
    mod = write_random_behaviours(random, folder, ELAREL_PALETTE, featured=("effects", name))
    try:
        catalogue = elarel_catalogue(given=[mod])
    except Fault as fault:
        # A draw can nest past the loader's limit, and is then drawn again.
        assert "nest less deeply" in str(fault)
        return elarel_trial(random, folder / "again", name)
    return play_twice(
        elarel_session, random_map(random), catalogue, ElarelWording, lambda _: list(MapMove), random
    )


@pytest.mark.parametrize(
    ("trial", "name"),
    [
        *((chromentum_trial, name) for name in chromentum_dialect().effects),
        *((elarel_trial, name) for name in elarel_dialect().effects),
    ],
)
def test_an_effect_that_changes_nothing_gives_a_reason(trial, name, tmp_path, lies):
    found, random = lies(), Random(name)
    assert sum(trial(random, tmp_path / f"mod{number}", name) for number in range(4)) > 0
    assert found == set()


def test_a_word_with_no_reason_is_found_out(traced, lies, monkeypatch):
    monkeypatch.setattr(StopEffect, "apply", lambda *_: None)
    found = lies()
    traced("{when_rested: stop}", "a1-c1")
    assert found == {("StopEffect", None)}
