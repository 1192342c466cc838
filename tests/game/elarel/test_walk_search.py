"""The search through remembered turns says what the plain search says."""

from random import Random

import pytest

from components.core.common import Outcome
from components.elarel.level import Map, MapCell
from components.elarel.moves import MapMove
from game.elarel.dialect import elarel_catalogue
from game.elarel.files.map_files import SHIPPED_MAPS, read_map
from game.elarel.search import map_search, noting_rules, shortest
from game.kit import turn_memo
from game.kit.search import SearchLimits, search
from game.kit.turn_memo import LOST, WON, MemoExplorer
from game.storage.paths import SHIPPED_MODS
from systems.elarel.rules import ElarelRules, new_session
from tests.maps import load
from tests.systems.elarel.test_elarel_properties import MOD, random_map

MODS = {"stock": [], "gadgets": [MOD], "burrow": [SHIPPED_MODS / "burrow"]}
ENDINGS = {WON: Outcome.WON, LOST: Outcome.LOST}


def wins(level, catalogue, moves):
    with new_session(level, catalogue) as session:
        for move in moves:
            session.play(move)
        return session.outcome is Outcome.WON and session.actions == len(moves)


def wander(level, catalogue, seed, turns):
    """Play at random beside the memo. Returns how many turns it did not have to play."""
    chance, states, spots = Random(seed), {}, {}
    with map_search(level, catalogue) as walks, new_session(level, catalogue) as session:
        line = walks.memo.follow(())
        if line[0][1] < 0:
            return 0
        for _ in range(turns):
            move, counted = chance.choice(walks.memo.actions), session.actions
            session.play(move)
            spot = walks.memo.follow([move], line[-1])[-1]
            assert session.outcome is ENDINGS.get(spot[1], Outcome.PLAYING), seed
            line += [spot] * (session.actions - counted)
            if spot[1] >= 0:
                state = session.world.digest
                assert (states.setdefault(spot, state), spots.setdefault(state, spot)) == (state, spot), seed
            for _ in range(max(spot[1] < 0, chance.choice([0] * 12 + [1, 2, 9]))):
                if session.undo():
                    line.pop()
        return turns - walks.memo.played


@pytest.mark.parametrize("mods", MODS)
def test_a_remembered_turn_is_the_turn_that_a_session_plays(mods):
    catalogue = elarel_catalogue(given=MODS[mods])
    assert sum(wander(random_map(seed, catalogue), catalogue, seed, 150) for seed in range(10)) > 300


@pytest.mark.parametrize("mods", MODS)
def test_it_reaches_the_positions_of_the_plain_search(mods):
    catalogue = elarel_catalogue(given=MODS[mods])
    for seed in range(100, 106):
        level, limits = random_map(seed, catalogue), SearchLimits(actions=4)
        plain = search(ElarelRules(level, catalogue), limits, count=True)
        assert search(noting_rules(level, catalogue), limits, count=True, explorer=MemoExplorer) == plain
        found = shortest(level, catalogue, move_limit=4)
        assert found.status == "unsolvable" or (found.status, found.at_least) == (
            plain.status,
            plain.at_least,
        )
        assert plain.solution is None or len(found.solution) == len(plain.solution)


# By what a step can leave pending, a level on which the same position is also reached without that.
MEETINGS = {
    "a wait on a raft": "@ rw ,w ,w ,w",
    "a disturbed flier": "0 , ,; , , ,; , , @",
    "a pushed cart": "@ _ , , , ,",
    "a fallfloor that was left": "@ ,f ,; , , ,",
}


@pytest.mark.parametrize("pending", MEETINGS)
def test_steps_that_leave_different_work_do_not_share_their_rest(pending):
    assert sum(wander(*load(MEETINGS[pending]), seed, 150) for seed in range(3)) > 100


def test_steps_that_end_in_one_place_share_their_rest():
    with map_search(*load("@ , , O m; , , , O ,; , , , O c", exit=False)) as walks:
        memo, sweeps = walks.memo, []
        sweep = memo.world.behaviours.fire_everywhere
        memo.world.behaviours.fire_everywhere = lambda trigger: sweeps.append(sweep(trigger))
        ends = {memo.follow(map(MapMove, line))[-1] for line in ("RD", "DR")}
    assert (len(ends), memo.played, len(sweeps)) == (1, 4, 3)


def small_cave(seed):
    chance = Random(seed)
    rows = [[MapCell("O" * (chance.random() < 0.15)) for _ in range(4)] for _ in range(4)]
    extra = chance.choice([MapCell("g"), MapCell("", "A"), MapCell("", "o"), MapCell("0"), MapCell("b")])
    placed = [MapCell("@"), MapCell("0"), MapCell("", "."), extra]
    for cell, index in zip(placed, chance.sample(range(16), 4), strict=True):
        rows[index // 4][index % 4] = cell
    return Map(tuple(map(tuple, rows)))


def test_giving_up_on_hopeless_boards_loses_no_solution():
    catalogue, solved, spared = elarel_catalogue(), 0, 0
    for seed in range(50):
        level = small_cave(seed)
        plain, found = search(ElarelRules(level, catalogue)), shortest(level, catalogue)
        assert (found.status, found.at_least) == (plain.status, plain.at_least), seed
        with map_search(level, catalogue) as walks:
            rough = walks.any_way(walks.memo.start)
            assert rough.status == {"optimal": "solved"}.get(plain.status, plain.status), seed
            if plain.solution:
                short = walks.shortened(walks.memo.start, rough.solution)
                assert all(wins(level, catalogue, each) for each in (found.solution, rough.solution, short))
                assert rough.at_least <= len(plain.solution) <= len(short) <= len(rough.solution)
        solved += plain.solution is not None
        spared += plain.solution is None and found.walked < plain.states
    assert solved >= 5 and spared >= 5


def test_a_walk_is_no_position_to_keep():
    found = shortest(*load("@ , , ,; , , , ,; , , , c", exit=False))
    assert (found.states, len(found.solution)) == (1, 5)
    assert found.walked > 8


def test_a_full_memo_starts_afresh(monkeypatch):
    monkeypatch.setattr(turn_memo, "_MOST_TURNS", 40)
    level, catalogue = read_map(SHIPPED_MAPS / "03-two-targets.txt")
    assert len(shortest(level, catalogue).solution) == len(level.solution)


def test_a_detour_is_cut_out():
    level, catalogue = load("@ , , c O; , , , , O", exit=False)
    with map_search(level, catalogue) as walks:
        assert "".join(walks.shortened(walks.memo.start, [MapMove(each) for each in "DRLURDRRU"])) == "RRR"
