"""The shared search, on the tiny game."""

from itertools import product

import pytest

from components.core.common import Outcome
from components.core.faults import IllegalAction
from game.kit import search as search_module
from game.kit.search import SearchLimits, search
from systems.core.session import Session
from tests.tiny_game.rules import PondRules


def by_trying_everything(stones):
    """The least Work of the shortest wins, and those wins, from a session."""
    for length in range(1, len(stones)):
        wins = {}
        for hops in product((1, 2, 3), repeat=length):
            with Session(PondRules(stones)) as session:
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
    one, every = search(PondRules(stones)), search(PondRules(stones), list_optima=100)
    assert one.status == every.status == ("optimal" if wins else "unsolvable")
    assert one.work == every.work == work
    assert one.solution in (wins or {None})
    assert (every.count, len(every.optima), set(every.optima)) == (len(wins), len(wins), wins)


def test_a_level_that_is_over_at_its_start():
    won = search(PondRules(">*"), count=True)
    assert (won.status, won.solution, won.work, won.count) == ("optimal", (), 0, 1)
    assert search(PondRules("><*")).status == search(PondRules("~*")).status == "unsolvable"


def test_it_starts_after_some_actions():
    found = search(PondRules("....o..*"), after=[1, 3])
    assert (found.solution, found.work) == ((3,), 9)
    assert search(PondRules(".~*"), after=[1]).status == "unsolvable"
    assert search(PondRules("..*"), after=[2]).solution == ()
    with pytest.raises(IllegalAction):
        search(PondRules("..*"), after=[3])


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
    found = search(PondRules("." * 20 + "*"), limits)
    assert (found.status, found.limit, found.at_least, found.solution) == ("limit", name, at_least, None)


def test_a_win_needs_no_room_and_a_full_table_is_no_proof():
    assert search(PondRules("...*"), SearchLimits(states=1)).status == "optimal"
    assert search(PondRules("....~~~*"), SearchLimits(states=2)).status == "limit"
    assert search(PondRules("....~~~*"), SearchLimits(states=4)).status == "unsolvable"


def test_progress_is_reported_and_can_cancel(monkeypatch):
    monkeypatch.setattr(search_module, "_REPORT_SECONDS", 0)
    bounds = []

    def watch(report):
        bounds.append(report.at_least)
        if report.at_least == 3:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        search(PondRules("." * 20 + "*"), progress=watch)
    assert list(dict.fromkeys(bounds)) == [1, 2, 3]
