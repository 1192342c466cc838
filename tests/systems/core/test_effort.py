import pytest

from components.chromentum.actions import parse_action
from components.core.common import Outcome
from components.core.geometry import Position
from components.elarel.moves import MapMove
from systems.chromentum.paths import legal_actions
from systems.chromentum.rules import new_session
from systems.core import limits
from systems.elarel.rules import new_session as new_elarel_session
from tests.boards import load, played
from tests.endless import CHROMENTUM, COUNT, ELAREL, chromentum_level, clock_mod, elarel_level, ring_among


@pytest.fixture
def low_limits(monkeypatch):
    monkeypatch.setattr(limits, "EFFORT_LIMIT", 60_000)
    monkeypatch.setattr(limits, "BURST_LIMIT", 30_000)


@pytest.mark.parametrize("name", CHROMENTUM)
def test_every_kind_of_heavy_action_ends_at_a_limit_of_effort(name, tmp_path, low_limits):
    session = new_session(*chromentum_level(name, tmp_path))
    session.settle()
    if session.outcome is Outcome.PLAYING:
        before = session.world.state()
        session.play(parse_action("E"))
        assert (session.outcome, session.actions, session.work) == (Outcome.ENDLESS, 1, 1)
        effort, end = session.world.effort, session.world.state()
        session.tick()
        session.undo()
        assert session.world.state() == before
        session.play(parse_action("E"))
        assert (session.world.effort, session.world.state()) == (effort, end)
    assert session.outcome is Outcome.ENDLESS
    assert 30_000 < session.world.effort < 64_000


@pytest.mark.parametrize("name", ELAREL)
def test_a_heavy_turn_of_elarel_stops_at_the_same_place_each_time(name, tmp_path, low_limits):
    session = new_elarel_session(*elarel_level(name, tmp_path))
    before, ends = session.world.state(), []
    for _ in range(2):
        session.play(MapMove.WAIT)
        ends.append((session.world.effort, session.world.state()))
        assert session.outcome is Outcome.PLAYING
        assert 30_000 < session.world.effort < 66_000
        session.undo()
        assert session.world.state() == before
    assert ends[0] == ends[1]


def test_effort_is_counted_as_the_rules_state(tmp_path):
    mod = clock_mod(tmp_path, f"when_entered: {{if: occupied, then: {COUNT}}}")
    session = played(".G ~ K . .s", "E", "tilt", [mod])
    # Five ticks with one Chromate rolling, and one behaviour with an `if`, a condition and an effect.
    assert session.world.effort == 5 * (50 + 1 + 20) + 12 + 5 + 5 + 24


def test_an_action_that_rests_after_thousands_of_ticks_keeps_its_result(tmp_path):
    mod = clock_mod(tmp_path, f"when_entered: [{COUNT}, {{if: {{field: {{n: 1200}}}}, then: stop}}]")
    session = played(ring_among(4, "~").replace("~ Z ~", "K ~ ~"), "E", "tilt", [mod])
    assert session.outcome is Outcome.PLAYING
    assert session.world.tallies["ticks"] == 1200 * 8 - 2


def test_a_light_board_still_has_all_its_ticks_and_no_more(tmp_path):
    session = played(ring_among(4, "~"), "E", "tilt", [clock_mod(tmp_path, f"when_entered: {COUNT}")])
    assert (session.outcome, session.world.tallies["ticks"]) == (Outcome.ENDLESS, 10_000)


def test_a_board_too_heavy_to_show_stands_still(tmp_path, low_limits):
    session = new_session(*chromentum_level("nested links", tmp_path))
    session.settle()
    session.tick()
    session.world.effort = 0
    session.tick()
    assert (session.outcome, session.world.effort) == (Outcome.ENDLESS, 0)


def test_a_way_too_heavy_to_ask_about_is_offered_and_proves_endless(tmp_path, low_limits):
    never = "{linked: {linked: {linked: {linked: {field: {n: 9}}}}}}"
    mod = clock_mod(tmp_path, f"when_entering: {{if: {never}, then: block}}")
    session = new_session(*load(f".G {'K(link=a) ' * 20} .s", mods=[mod]))
    session.settle()
    move = parse_action("a2-c2")
    assert move in legal_actions(session.world)
    assert session.path_of(move)[-1] == Position(2, 1)
    session.play(move)
    assert (session.outcome, session.work) == (Outcome.ENDLESS, 2)
