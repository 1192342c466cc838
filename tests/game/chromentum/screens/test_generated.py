"""Endless mode and the daily puzzle, with a real worker."""

import json
from datetime import date, timedelta
from pathlib import Path

import pytest

from components.chromentum.actions import Shoot, parse_actions
from game.chromentum.files.level import read_level
from game.chromentum.progress.challenges import daily, endless, move_on, streak, tally
from game.chromentum.progress.level_orders import generate, make_level
from game.chromentum.progress.player_progress import RECORDS
from game.chromentum.screens.campaign import progress_of
from game.chromentum.screens.generated.challenge_menu import positions_of
from game.chromentum.screens.generated.daily import Daily
from game.chromentum.screens.generated.dialogs import MakingLevel
from game.chromentum.screens.generated.endless import Endless
from game.chromentum.screens.thumbnails import Thumbnails
from game.kit.background import BackgroundWork
from game.kit.positions import Attempt
from game.kit.stars import Star
from game.storage.workers import Job, Worker, WorkerError
from game.ui.play.screen import PlayScreen
from game.ui.play.win_panel import WinPanel
from tests.boards import load
from tests.reach import unreachable

MONDAY = date(2030, 1, 7)
PATIENT = 180  # long enough for a first compile of the solver


@pytest.fixture(autouse=True)
def stock(tmp_path, monkeypatch):
    """No level is shipped, unless a test puts one here. Workers still see the real ones."""
    monkeypatch.setattr("game.chromentum.progress.level_orders.SHIPPED_STOCK", tmp_path)
    return tmp_path


@pytest.fixture
def profile(player):
    player.app.sign_in(player.app.profiles.create("Ada"))
    return player.app.profile


def showing(player, kind):
    player.until(lambda: isinstance(player.app.screen, kind), PATIENT)
    return player.app.screen


def click_out(player, actions):
    screen = player.app.screen
    screen.ui.settle()
    player.wait(2, step=0.25)
    for action in actions:
        player.click(screen.mode.view.locate(action.start, 0.3))
        player.click(screen.mode.view.locate(action.target), button=4 if isinstance(action, Shoot) else 1)
        player.wait(8, step=0.25)


def test_endless_makes_a_level_resumes_it_and_goes_on_without_star_points(player, profile):
    profile.put("endless", "novice", {"series": "fixed", "number": 11, "gold": 0, "silver": 0})
    player.show(Endless(player.app))
    player.click("novice")
    assert isinstance(player.app.screen, MakingLevel)
    level = showing(player, PlayScreen).level
    assert 2 <= len(level.solution) <= 5

    click_out(player, level.solution[:1])
    player.app.screen.close()
    player.click("novice")
    assert player.app.screen.level == level
    click_out(player, level.solution[1:])
    showing(player, WinPanel)
    assert "It cannot be done better" in player.texts

    player.click("Next")
    assert showing(player, PlayScreen).level.rows != level.rows
    reached = endless(profile, "novice", tilts=False)
    assert (reached.number, tally(reached)) == (12, {Star.GOLD: 1, Star.SILVER: 0})
    assert progress_of(player.app).points == 0


def test_a_level_can_be_skipped_and_the_wait_cancelled(player, profile):
    profile.put("endless", "master", {"series": "fixed", "number": 11, "gold": 0, "silver": 0})
    endless(profile, "master", tilts=False).keep_level(load(".G . .g\n. . .\n. . .").level)
    menu = player.show(Endless(player.app))
    player.click("skip master")
    assert "Endless Master 12" in player.texts
    job = player.app.screen.job
    player.click("Cancel")
    assert player.app.screen is menu and job.cancelled


def test_the_daily_puzzle_follows_from_the_date_alone(player, profile):
    player.show(Daily(player.app, MONDAY))
    player.click("Play")
    level = showing(player, PlayScreen).level
    theirs = daily(player.app.profiles.create("Bo"), MONDAY)
    assert level == generate(theirs.order, lambda _: None)

    click_out(player, level.solution)
    showing(player, WinPanel)
    player.click("Done")
    assert "1 day" in player.texts and level.name in player.texts
    assert (daily(profile, MONDAY).star, theirs.star) == (Star.GOLD, Star.NONE)
    assert progress_of(player.app).points == 0


def test_a_streak_waits_for_today_and_ends_at_a_gap(profile):
    for back, star in ((1, Star.SILVER), (2, Star.GOLD), (3, Star.NONE), (4, Star.GOLD)):
        daily(profile, MONDAY - timedelta(back)).keep_win(star)
    assert streak(profile, MONDAY) == 2
    assert streak(profile, MONDAY + timedelta(1)) == 0


def test_only_the_best_win_of_a_level_counts(profile):
    challenge = endless(profile, "student", tilts=True)
    positions_of(challenge).keep(Attempt(hinted=True))
    assert positions_of(challenge).load().hinted
    for star in (Star.SILVER, Star.GOLD, Star.SILVER):
        challenge.keep_win(star)
    assert positions_of(challenge).load() == Attempt()
    assert tally(move_on(move_on(challenge))) == {Star.GOLD: 1, Star.SILVER: 0}


def test_records_of_the_first_format_still_open(profile):
    sample = Path(__file__).parents[3] / "formats" / "1" / "generated-shelves.json"
    for shelf, records in json.loads(sample.read_text()).items():
        for key, record in records.items():
            profile.put(shelf, key, record)
    series, day = endless(profile, "novice", tilts=True), daily(profile, MONDAY)
    assert (series.order.seed, tally(series)) == ("0a1b2c3d4e5f 4", {Star.GOLD: 2, Star.SILVER: 1})
    assert (day.level().name, day.star) == ("The Sample Hall", Star.GOLD)
    assert positions_of(day).load() == Attempt(parse_actions("a1-b1"), parse_actions("b1-c1"), hinted=True)


def test_endless_starts_on_a_card_and_pictures_only_the_levels_that_will_open(player, profile, monkeypatch):
    pictured = []
    monkeypatch.setattr(player.app.service(Thumbnails), "get", lambda path, *_, **__: pictured.append(path))
    level = load(".G . .g\n. # .\n. . .").level
    endless(profile, "master", tilts=False).keep_level(level)
    menu = player.show(Endless(player.app))
    player.screenshot()
    assert menu.ui.focus.key == "novice" and not unreachable(player)
    assert [read_level(path).level.rows for path in pictured] == [level.rows]
    assert player.texts.count("A new level") == 3


def test_the_daily_screen_says_that_it_is_making_the_puzzle(player, profile):
    player.show(Daily(player.app, MONDAY))
    assert "Making today's puzzle" in player.texts
    player.until(lambda: "Making today's puzzle" not in player.texts, PATIENT)
    assert daily(profile, MONDAY).level().name in player.texts


@pytest.mark.parametrize(("won_with", "told"), [("a1-b1", True), ("W N", False)])
def test_tilting_is_explained_only_to_a_player_who_has_never_tilted(player, profile, won_with, told):
    wednesday = MONDAY + timedelta(2)
    profile.put(RECORDS, "digest", {"solutions": [{"actions": won_with, "hinted": False}]})
    daily(profile, wednesday).keep_level(load(".G . .\n. .g .\n. . .", "tilt").level)
    player.show(Daily(player.app, wednesday))
    player.click("Play")
    assert ("played by Tilting" in player.texts) == told


@pytest.mark.parametrize("traceback", ["", "Traceback (most recent call last):\n  File workers.py\n"])
def test_a_worker_that_fails_at_once_is_reported(player, profile, monkeypatch, traceback):
    failed = Job(("", (), {}), error=WorkerError(traceback + "no room for a process"), done=True)
    monkeypatch.setattr(Worker, "submit", lambda *_: failed)
    told = []
    monkeypatch.setattr(player.app, "tell", lambda *words: told.append(words))
    player.show(Endless(player.app))
    player.click("novice")
    player.wait(0.2)
    assert told == [("No level could be made", "no room for a process")]
    assert isinstance(player.app.screen, Endless)


def test_the_daily_screen_turns_at_midnight(player, profile, monkeypatch):
    class Calendar(date):
        now = MONDAY
        today = classmethod(lambda cls: cls.now)

    ordered = []
    monkeypatch.setattr("game.chromentum.screens.generated.daily.date", Calendar)
    monkeypatch.setattr(Daily, "order", lambda _, challenge: ordered.append(challenge.key))
    player.show(Daily(player.app))
    assert "Monday" in player.texts
    Calendar.now += timedelta(1)
    player.wait(0.2)
    assert "Tuesday" in player.texts
    assert ordered == ["2030-01-07", "2030-01-08"]


@pytest.fixture
def no_worker(monkeypatch):
    monkeypatch.setattr("game.chromentum.screens.generated.challenge_menu.ChallengeMenu.order", None)


def test_shipped_levels_open_at_once_and_never_replace_one_that_is_held(player, profile, stock, no_worker):
    for name in ("endless/master-1", "endless/novice-1", f"daily/{MONDAY}"):
        (stock / name).parent.mkdir(exist_ok=True)
        (stock / f"{name}.yaml").write_text(
            f'name: {name}\nsolution: a1-c1\nproved: true\nboard: ".G . .g\\n. . .\\n. . ."'
        )
    held = load(".G . .g\n. # .\n. . .").level
    endless(profile, "novice", tilts=False).keep_level(held)
    player.show(Endless(player.app))
    player.click("master")
    assert (player.app.screen.level.name, player.app.screen.level.proved) == ("endless/master-1", True)
    player.app.screen.close()
    player.click("novice")
    assert player.app.screen.level.rows == held.rows
    player.show(Daily(player.app, MONDAY))
    assert f"daily/{MONDAY}" in player.texts


def test_the_next_levels_are_made_in_the_background_from_the_main_menu(
    player, profile, monkeypatch, no_worker
):
    profile.put("endless", "novice", {"series": "fixed", "number": 50, "gold": 0, "silver": 0})
    monkeypatch.setattr("game.chromentum.progress.making_ahead.ENDLESS_AHEAD", 1)
    monkeypatch.setattr("game.chromentum.progress.making_ahead.DAYS_AHEAD", 0)
    monkeypatch.setattr(
        "game.chromentum.screens.star_campaign.date", type("Calendar", (), {"today": lambda: MONDAY})
    )
    player.app.open("main menu")
    work = player.app.service(BackgroundWork)
    work._worker = Worker()  # An idle process would starve among the other tests.
    work.start()
    player.until(lambda: not work.busy, PATIENT)
    work._delay = None
    player.show(Daily(player.app, MONDAY))
    assert daily(profile, MONDAY).level().name in player.texts
    player.show(Endless(player.app))
    player.click("novice")
    first = player.app.screen.level
    player.app.screen.close()
    player.click("skip novice")
    assert player.app.screen.level.rows != first.rows


def test_a_wait_ends_when_background_work_gets_there_first(player, profile, monkeypatch):
    slow = Job(("", (), {}))
    monkeypatch.setattr(Worker, "submit", lambda *_: slow)
    player.show(Endless(player.app))
    player.click("novice")
    assert "A new puzzle is on its way" in player.texts
    order = endless(profile, "novice", tilts=False).order
    order.cache_file.parent.mkdir(parents=True)
    order.cache_file.write_text("board: damaged")
    player.wait(0.1)
    assert isinstance(player.app.screen, MakingLevel)
    made = make_level(order, lambda _: None)
    player.wait(0.1)
    assert player.app.screen.level == made and slow.cancelled
