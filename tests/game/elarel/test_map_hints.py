"""Hints from any position of a map."""

from dataclasses import replace

from components.elarel.moves import parse_moves
from game.elarel.hints import find_hint, finding_text, first_leg, leg_text
from game.kit.hints import Verdict
from game.kit.search import SearchLimits
from tests.game.elarel.test_walk_search import wins
from tests.maps import load, played

# The pushblock must fill the hole. Pushed up against the wall, it is lost.
PIT = "O O O O O O O; O , , , O O O; O @ p , o c O; O , , , O O O; O O O O O O O"
# Far too many orders in which to take the chests.
FIELD = "; ".join(["O " * 12, "O @ , , , , , , , , , O", *["O , c , c , c , c , c O"] * 3, "O " * 12])
SWEEP = "RDDDRRUURRDDRRUURRDD"


def hint(sketch, moves, solution=None, **more):
    level, catalogue = load(sketch, exit=False)
    level = replace(level, solution=solution and parse_moves(solution))
    return find_hint(level, catalogue, parse_moves(moves), **more)


def test_the_shortest_way_on_is_found_from_anywhere():
    found = hint(PIT, "UR")
    assert (found.verdict, "".join(found.solution), found.exact) == (Verdict.WINNABLE, "LDRRRR", True)
    assert finding_text(found) == "This can still be won. The shortest way from here takes 6 moves."


def test_a_dead_end_says_exactly_how_far_to_undo():
    found = hint(PIT, "DRULD")
    assert (found.verdict, found.undo, found.exact) == (Verdict.DEAD_END, 3, True)
    assert finding_text(found) == "This can no longer be won. Undo 3 moves."
    assert wins(*load(PIT, exit=False), (*parse_moves("DR"), *found.solution))


def test_a_death_is_a_dead_end_and_a_hopeless_level_is_named():
    assert hint("F @ , c", "L").undo == 1
    assert hint("@ , O c", "R").verdict is Verdict.UNSOLVABLE


def test_on_a_large_level_the_way_back_to_the_stored_solution_is_found():
    assert wins(*load(FIELD, exit=False), parse_moves(SWEEP))
    for strayed in ("DD", "RRRRRRRRRD", "RRDDDRRRR"):
        found = hint(FIELD, strayed, SWEEP, limits=SearchLimits(states=400))
        assert (found.verdict, found.exact) == (Verdict.WINNABLE, False)
        assert wins(*load(FIELD, exit=False), (*parse_moves(strayed), *found.solution))


def test_a_position_beyond_the_search_is_not_called_lost():
    found = hint(FIELD, "RRDDDUUURRRRRRRDD", SWEEP, limits=SearchLimits(states=1))
    assert found.verdict is Verdict.ASTRAY
    assert "may be one" in finding_text(found)
    kept = "RRDDDUUURRRRRRRDD"[: -found.undo]
    assert hint(FIELD, kept, SWEEP, limits=SearchLimits(states=1)).verdict is Verdict.WINNABLE
    assert hint(FIELD, "D", limits=SearchLimits(states=1)).verdict is Verdict.UNKNOWN


def test_a_leg_ends_with_the_first_move_that_changes_something():
    session = played(PIT, "UR", exit=False)
    leg = first_leg(session, parse_moves("LDRRRR"))
    assert leg_text(leg, session.world.catalogue) == "Left, down, right."
    assert [tuple(each.cell) for each in leg] == [(2, 1), (1, 1), (1, 2)]
    assert session.actions == 2
