"""The plan that tempts in each new elarel level fails, and the pieces that carry an idea are needed."""

from dataclasses import replace

import pytest

from components.core.common import Outcome
from components.elarel.level import MapCell
from components.elarel.moves import parse_moves
from game.elarel.chapters import shipped_chapters
from game.elarel.files.map_files import read_map
from game.elarel.search import map_search
from game.kit.search import SearchLimits
from scripts.elarel_routes import NoWay, follow, story
from systems.elarel.rules import new_session
from tests.maps import load

PATHS = {path.stem: path for path in shipped_chapters().playlist}
# Each is a route, as scripts/elarel_routes.py reads it.
TEMPTING = {
    "stand-aside": ("the upper chest first", "6,2 R"),
    "slip-road": ("the near chest first", "3,5 LL 4,3 R"),
    "shelf": ("the blackball before the shelf", "3,1 R"),
    "pinprick": ("the arrow before the balloon", "2,2 L"),
    "near-miss": ("shooting straight at the chest", "UUU"),
    "stand-in": ("crossing with no balloon beneath", "RRRRRR"),
    "going-down": ("the blackball before the cart", "DD RR"),
    "trapdoor": ("pushing over the open door", "R R"),
    "chimney-sweep": ("dropping the blackball too soon", "RRR"),
    "bodyguard": ("drawing the hand too far", "6,5"),
    "in-the-shadow": ("stepping in on the lit side", "5,4 U"),
    "rapid-fire": ("pushing with no bridge", "RR"),
    "paperweight": ("launching at once", "4,2 5,3 RR 3,3 RRR"),
    "mid-air": ("waking the balloon", "2,3 6,5"),
    "glancing-blow": ("the chest beside the arrow first", "DD U"),
    "a-hand-up": ("pushing with no bridge", "RRR"),
    "doorbell": ("taking the chest before the arrow is loaded", "DDUU 2,1 D 3,1 D"),
    "the-long-drop": ("going down through the nearest chest", "12,4 20,7 17,3 LLLL"),
    "needle-and-thread": ("shooting straight through", "3,7 UU"),
    "up-the-chimney": ("sending the balloon first", "10,12 U 12,10 LLL"),
    "room-for-rubble": ("swinging with no holes made", "3,12 4,5 R"),
    "doorstop": ("pulling three times with no wedge", "D . D . D ."),
    "walking-stick": ("pushing the blackball straight to its goal", "5,3 L"),
    "falconry": ("opening the cage", "D U ..."),
    "briar-bridge": ("going straight down for a chest", "9,5 D U 14,5 RR"),
    "friendly-fire": (
        "cutting the beam for good before the cage is opened",
        "RR 3,10 9,11 9,7 15,9 12,2 LL 15,5 L 15,9 D .........",
    ),
    "parasol": ("starting the cart with its gate shut", "2,2 R DDDRR.RRRRDDDUR RRRR"),
    "spillway": ("spending the block on the hole", "15,8 LLL 11,7 D 12,9 LLL"),
    "head-of-water": ("racing the water on foot", "DU RRRRRRR LDDRRRRUUURRRRURRRRDRRR DDDDLLU"),
    "hourglass": ("taking one shift alone", "20,11"),
    "up-the-wall": ("taking the near shift first", "5,2"),
    "full-circle": ("running ahead over the fallfloors", "17,6 R 19,8 8,7 LLLLL 1,5 9,2 17,2 24,8"),
}
# The glyphs without which a level cannot be won, so that there is no way round its idea.
NEEDED = {
    "nothing-to-lean-on": "p",
    "dead-corner": "]",
    "full-up": "p",
    "brakes": "I",
    "dry-dock": "l",
    "night-watchman": "m",
    "falconry": "S",
    "the-lure": "f",
    "doorstop": "p",
    "parasol": "_",
    "up-the-chimney": "^",
    "stand-in": "b",
    "going-down": "_",
    "room-for-rubble": "f",
    "hourglass": "i",
}


def status_after(level, catalogue, moves):
    with map_search(level, catalogue) as search:
        return search.any_way(search.memo.follow(moves)[-1], SearchLimits(states=20_000)).status


@pytest.mark.parametrize("name", TEMPTING)
def test_the_tempting_plan_kills_or_leaves_no_way_to_win(name):
    level, catalogue = read_map(PATHS[name])
    with new_session(level, catalogue) as session:
        follow(session, TEMPTING[name][1])
        outcome, moves = session.outcome, session.history
    assert outcome is Outcome.LOST or status_after(level, catalogue, moves) == "unsolvable", TEMPTING[name][0]


@pytest.mark.parametrize("name", NEEDED)
def test_there_is_no_way_round_the_idea(name):
    level, catalogue = read_map(PATHS[name])
    rows = tuple(
        tuple(MapCell(*(layer.replace(NEEDED[name], "") for layer in cell)) for cell in row)
        for row in level.rows
    )
    assert rows != level.rows
    assert status_after(replace(level, rows=rows), catalogue, ()) == "unsolvable"


def test_every_cave_has_one_of_these_checks():
    caves = {name for name, path in PATHS.items() if read_map(path).level.width >= 24}
    assert caves and caves <= {*TEMPTING, *NEEDED}


def test_a_route_goes_round_what_it_need_not_disturb():
    with new_session(*load("@ , , , ,; , , 0 , ,; , , , , ,; , , , , ,; , , , , ,")) as session:
        follow(session, "0,3 4,3 4,0")
        moves = session.history
        session.restart()
        assert (len(moves), list(story(session, moves))) == (10, [])
    with new_session(*load("@ , c , ,; , , , , ,")) as session:
        follow(session, "4,0")
        assert len(session.history) == 6


def test_a_route_pushes_only_when_it_says_so():
    with new_session(*load("@ p , ,")) as session:
        with pytest.raises(NoWay, match=r"from \(0, 0\) to \(2, 0\)"):
            follow(session, "2,0")
        assert list(story(session, parse_moves("R"))) == [(1, "R to (1,0): pushblock (1,0)>(2,0)")]
