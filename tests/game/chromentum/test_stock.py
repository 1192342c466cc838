"""The levels of Endless and Daily that ship with the game."""

import sys
from datetime import date, timedelta

import pytest

from game.chromentum.catalogue import stock_catalogue
from game.chromentum.progress.challenges import daily_order
from game.chromentum.progress.level_orders import SHIPPED_STOCK
from game.chromentum.progress.making_ahead import ENDLESS_AHEAD
from game.chromentum.replay import score_of
from game.chromentum.solver.solving import solve
from scripts.bundling import __main__ as bundling
from scripts.stock_levels import ENDLESS_SHIPPED, daily_shortfall, shipped_endless

DAYS = sorted(date.fromisoformat(path.stem) for path in SHIPPED_STOCK.glob("daily/*.yaml"))


def test_the_dates_have_no_gap_and_a_new_player_needs_no_level_made():
    assert [DAYS[0] + timedelta(day) for day in range(len(DAYS))] == DAYS
    assert ENDLESS_SHIPPED > ENDLESS_AHEAD


def test_a_release_needs_the_daily_levels_of_its_next_90_days(monkeypatch, capsys):
    assert not daily_shortfall(DAYS[-1] - timedelta(90))
    late = DAYS[-1] - timedelta(85)
    monkeypatch.setattr(bundling, "date", type("Calendar", (), {"today": lambda: late}))
    monkeypatch.setattr(bundling, "compile_kernels", lambda: pytest.fail("the build has begun"))
    monkeypatch.setattr(sys, "argv", ["bundle", "--release"])
    with pytest.raises(SystemExit, match="1"):
        bundling.main()
    assert f"stock_levels {DAYS[-1] + timedelta(1)} {DAYS[-1] + timedelta(5)}'" in capsys.readouterr().err


def test_each_is_what_was_ordered_and_its_solution_is_the_optimum():
    """The game believes these files' `proved: true` without a search."""
    orders, boards = [*shipped_endless(), *map(daily_order, DAYS)], set()
    assert {order.shipped_file for order in orders} == set(SHIPPED_STOCK.rglob("*.yaml"))
    for order in orders:
        level, recipe = order.ready_level(), order.recipe
        best = solve(level, stock_catalogue(), threads=1, verify=False)
        assert score_of(level, stock_catalogue(), level.solution) == (best.actions, best.work), order
        assert recipe.fewest <= best.actions <= recipe.most and level.actions == recipe.actions, order
        boards.add(level.rows)
    assert len(boards) == len(orders)
