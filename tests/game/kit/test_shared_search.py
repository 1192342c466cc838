"""The shared search, on a game of its own: a frog hops along a row of stones to the last."""

from dataclasses import dataclass
from itertools import product

import pytest

from components.core.catalogue import Catalogue
from components.core.common import Outcome, Piece
from components.core.faults import IllegalAction
from components.core.geometry import Position
from game.kit import search as search_module
from game.kit.search import SearchLimits, search
from systems.core.rule_set import System
from systems.core.session import Session
from systems.core.world import World


@dataclass(frozen=True)
class Stone:
    kind: str


class Landing(System):
    """`.` is a stone, `~` is water, `>` throws the frog on, `<` throws it back and `*` wins."""

    name = "landing"

    def run(self, world):
        (frog,) = world.layers["frog"].values()
        here = world.where[frog]
        kind = world.need(world.at(here, "stone"), Stone).kind
        if kind in "<>":
            world.put(frog, Position(here.x + (1 if kind == ">" else -1), 0))
        else:
            world.finish({"*": Outcome.WON, "~": Outcome.LOST}.get(kind, Outcome.PLAYING))


class Pond:
    """A hop is 1 to 3 stones, and its Work is the square of that. It leaves a ripple on a stone `o`."""

    endless = Outcome.ENDLESS
    systems = (Landing(),)

    def __init__(self, stones):
        self.world = World(Catalogue({}, {}, (), (), (), (Catalogue, ())), len(stones), 1)
        for x, kind in enumerate(stones):
            self.world.spawn(Position(x, 0), Piece("stone", "stone"), Stone(kind))
        self.frog = self.world.spawn(Position(0, 0), Piece("frog", "frog"))

    def open(self):
        pass

    def legal_actions(self):
        return 3, 2, 1

    def perform(self, hop):
        world = self.world
        there = Position(world.where[self.frog].x + hop, 0)
        world.work = hop * hop
        world.put(self.frog, there)
        if not world.contains(there):
            raise IllegalAction("that is past the pond")
        if world.need(world.at(there, "stone"), Stone).kind == "o" and not world.at(there, "ripple"):
            world.spawn(there, Piece("ripple", "ripple"))


def by_trying_everything(stones):
    """The least Work of the shortest wins, and those wins, from a session."""
    for length in range(1, len(stones)):
        wins = {}
        for hops in product((1, 2, 3), repeat=length):
            with Session(Pond(stones)) as session:
                try:
                    for hop in hops:
                        session.play(hop)
                except IllegalAction:
                    continue
                if session.outcome is Outcome.WON:
                    wins.setdefault(session.work, set()).add(hops)
        if wins:
            return min(wins), wins[min(wins)]
    return None, set()


@pytest.mark.parametrize(
    "stones", ["....*", ".......*", ".o~o.>.o.*", ".><..~.*", "..o<.oo~~*", ".~~~*", ".><~*", ".ooooooo*"]
)
def test_it_finds_the_fewest_actions_then_the_least_work_and_every_such_solution(stones):
    work, wins = by_trying_everything(stones)
    one, every = search(Pond(stones)), search(Pond(stones), list_optima=100)
    assert one.status == every.status == ("optimal" if wins else "unsolvable")
    assert one.work == every.work == work
    assert one.solution in (wins or {None})
    assert (every.count, len(every.optima), set(every.optima)) == (len(wins), len(wins), wins)


def test_a_level_that_is_over_at_its_start():
    won = search(Pond(">*"), count=True)
    assert (won.status, won.solution, won.work, won.count) == ("optimal", (), 0, 1)
    assert search(Pond("><*")).status == search(Pond("~*")).status == "unsolvable"


def test_it_starts_after_some_actions():
    found = search(Pond("....o..*"), after=[1, 3])
    assert (found.solution, found.work) == ((3,), 9)
    assert search(Pond(".~*"), after=[1]).status == "unsolvable"
    assert search(Pond("..*"), after=[2]).solution == ()
    with pytest.raises(IllegalAction):
        search(Pond("..*"), after=[3])


@pytest.mark.parametrize(
    ("limits", "name", "at_least"),
    [
        (SearchLimits(actions=3), "actions", 4),
        (SearchLimits(states=5), "states", 3),
        (SearchLimits(bytes=0), "memory", 2),
        (SearchLimits(seconds=0), "time", 1),
    ],
)
def test_a_limit_is_named_with_a_true_lower_bound(limits, name, at_least):
    found = search(Pond("." * 20 + "*"), limits)
    assert (found.status, found.limit, found.at_least, found.solution) == ("limit", name, at_least, None)


def test_a_win_needs_no_room_and_a_full_table_is_no_proof():
    assert search(Pond("...*"), SearchLimits(states=1)).status == "optimal"
    assert search(Pond("....~~~*"), SearchLimits(states=2)).status == "limit"
    assert search(Pond("....~~~*"), SearchLimits(states=4)).status == "unsolvable"


def test_progress_is_reported_and_can_cancel(monkeypatch):
    monkeypatch.setattr(search_module, "_REPORT_SECONDS", 0)
    bounds = []

    def watch(report):
        bounds.append(report.at_least)
        if report.at_least == 3:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        search(Pond("." * 20 + "*"), progress=watch)
    assert list(dict.fromkeys(bounds)) == [1, 2, 3]
