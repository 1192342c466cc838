import gc

import esper
import pytest

from components.chromentum.actions import parse_action
from components.chromentum.chromate import Rolling
from components.core.events import Restored
from components.core.faults import IllegalAction
from components.core.geometry import Position
from systems.core import world
from tests.boards import played, tiles

LANE = ".G . . . . . . .s"
# Slide loops of 8, 10 and 14 tiles: together they repeat only after 280 ticks.
LOOPS = """
    ~FS ~ ~7 ~FS ~ ~ ~7 ~FS ~ ~ ~ ~ ~7
    ~   _ ~  ~   _ _ ~  ~   _ _ _ _ ~
    ~L  ~ ~J ~L  ~ ~ ~J ~L  ~ ~ ~ ~ ~J
    .s  _ _  _   _ _ _  _   _ _ _ _ _
"""


def test_undo_while_rolling_takes_back_exactly_one_action():
    session = played(LANE, "a2-b2")
    session.start(parse_action("b2:e2"))
    session.tick()
    assert session.resolving
    session.undo()
    assert (tiles(session, "gold"), session.actions, session.work) == (["b2"], 1, 1)
    assert not session.world.query(Rolling)


def test_restart_can_be_redone_and_a_new_action_drops_the_rest():
    session = played(LANE, "a2-b2 b2-d2 d2-e2")
    session.restart()
    assert (session.actions, len(session.undone)) == (0, 3)
    assert session.redo()
    session.play(parse_action("b2-c2"))
    assert not session.redo()
    assert [str(action) for action in session.history] == ["a2-b2", "b2-c2"]


def test_an_action_that_changes_nothing_is_not_counted_and_keeps_redo():
    session = played(".G . . .s", "E", "tilt")
    session.undo()
    session.play(parse_action("N"))
    assert (session.actions, session.work, len(session.undone)) == (0, 0, 1)


def test_like_chromates_changing_places_is_no_change():
    session = played("~FS ~7S _\n~LS ~JS _\n.s _ _", "E", "tilt")
    assert (session.outcome, session.actions) == ("playing", 0)


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ("b2-c2", "no Gold Chromate on b2"),
        ("a2-a2", "on a2 already"),
        ("a2-a1", "no free path"),
        ("a2:d2", "no free straight line"),
        ("a2-z9", "z9 is off the board"),
        ("e2-f2", "under a Cover"),
        ("N", "only Move and Shoot"),
    ],
)
def test_an_illegal_action_says_why_and_changes_nothing(action, cause):
    session = played(".G .S . . .Gx .s")
    session.events()
    before = session.world.state()
    with pytest.raises(IllegalAction, match=cause):
        session.play(parse_action(action))
    assert (session.world.state(), session.actions, session.events()) == (before, 0, [])


def test_a_preview_leaves_no_trace():
    session = played(LANE, "a2-b2 b2-c2")
    session.undo()
    session.events()
    before = session.world.state(), session.history, session.undone, session.world.tallies.copy()
    with session.preview(parse_action("b2:d2")):
        assert tiles(session, "gold") == ["f2"]
    assert (session.world.state(), session.history, session.undone, session.world.tallies) == before
    assert session.events() == []


def test_equal_paths_go_north_before_east_before_south_before_west():
    session = played(". . .\n. .G .\n. . .s")
    paths = {end: session.path_of(parse_action(f"b2-{end}")) for end in ("a1", "c1", "c3", "a3")}
    assert {end: path[1].name for end, path in paths.items()} == {
        "a1": "b1",
        "c1": "b1",
        "c3": "c2",
        "a3": "b3",
    }


def test_a_loop_is_noticed_early_and_rolls_on_for_show_until_undone():
    session = played(LOOPS, "E", "tilt")
    assert (session.outcome, session.actions, session.work) == ("endless", 1, 1)
    ticks = session.world.tallies["ticks"]
    assert 280 <= ticks <= 280 + 2
    before = tiles(session, "silver")
    session.tick()
    assert tiles(session, "silver") != before
    assert (session.outcome, session.world.tallies["ticks"]) == ("endless", ticks)
    with pytest.raises(IllegalAction, match="never comes to rest"):
        session.play(parse_action("W"))
    session.undo()
    session.tick()
    assert (session.outcome, tiles(session, "silver")) == ("playing", ["a1", "d1", "h1"])


def test_a_full_board_of_coprime_loops_runs_out_of_effort_in_bounded_memory():
    rows = []
    for width in (25, 23, 19, 17, 13, 11, 7, 5, 3, 2, 24, 22):
        inside, beyond = ["~"] * (width - 2), ["~"] * (25 - width)
        rows += [["~FS", *inside, "~7", *beyond], ["~L", *inside, "~J", *beyond]]
    rows.append([".s"] + ["_"] * 24)
    session = played("\n".join(" ".join(row) for row in rows), "E", "tilt")
    assert (session.outcome, session.world.tallies["ticks"]) == ("endless", 1_200_000 // (50 + 12 + 12 * 20))
    events = session.events()
    assert len(events) <= world.MAX_EVENTS
    assert events[0] == Restored()
    assert len(session.world.journal) == 12


def test_sessions_do_not_disturb_each_other_and_free_their_worlds():
    gc.collect()
    first, second = played(LANE), played(".s . .G")
    worlds = len(esper.list_worlds())
    first.start(parse_action("a2:b2"))
    second.play(parse_action("c2-b2"))
    first.settle()
    assert (tiles(first, "gold"), tiles(second, "gold")) == (["c2"], ["b2"])
    del second
    gc.collect()
    first.close()
    assert len(esper.list_worlds()) == worlds - 2
    with pytest.raises(RuntimeError, match="closed"):
        first.world.get(1, Position)
