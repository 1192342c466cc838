import multiprocessing
from datetime import date

from game.chromentum.progress.challenges import daily_order
from game.games import GAMES
from game.kit.background import STARTS_AFTER, BackgroundTask, BackgroundWork
from game.menus.start import start_background_work
from game.storage.priority import Priority
from game.storage.workers import Job, Worker
from tests.game.storage.waiting import until


def test_tasks_run_once_each_the_urgent_first_and_then_the_process_ends(tmp_path):
    file, work = tmp_path / "done", BackgroundWork()
    assert work._worker._priority is Priority.IDLE
    work._worker = Worker()  # An idle process would starve among the other tests.
    a, b, c = (BackgroundTask("tests.game.storage.jobs:write_down", (file, word)) for word in "abc")
    work.add(a, BackgroundTask("tests.game.storage.jobs:fail", ("fault",)), b, c, a)
    work.add(c, first=True)
    work.start()
    until(lambda: work.update(STARTS_AFTER) or not work.busy)
    words, processes = zip(*map(str.split, file.read_text().splitlines()), strict=True)
    assert words == ("c", "a", "b")
    until(lambda: int(processes[0]) not in {each.pid for each in multiprocessing.active_children()})
    work.add(a)
    assert not work.busy


def test_a_launch_compiles_the_solver_once_the_first_frames_are_past(player, monkeypatch):
    submitted = []
    work = player.app.service(BackgroundWork)
    monkeypatch.setattr(
        Worker, "submit", lambda _, name, *rest: submitted.append(name) or Job((name, rest, {}), done=True)
    )
    start_background_work(player.app)
    work.update(STARTS_AFTER / 2)
    assert not submitted
    until(lambda: work.update(STARTS_AFTER) or not work.busy)
    assert submitted == [name for game in GAMES for name in game.background_tasks] != []


def test_past_the_shipped_dates_a_launch_makes_todays_daily_before_all_else(player, monkeypatch):
    today, tasks = date(2099, 1, 1), []
    monkeypatch.setattr(
        "game.chromentum.screens.star_campaign.date", type("Calendar", (), {"today": lambda: today})
    )
    monkeypatch.setattr(Worker, "submit", lambda _, *call: tasks.append(call) or Job(call, done=True))
    app = start_background_work(player.app)
    app.sign_in(app.profiles.create("Ada"))
    app.profile.put("endless", "novice", {"series": "fixed", "number": 50, "gold": 0, "silver": 0})
    app.open("main menu")
    tasks.clear()
    work = app.service(BackgroundWork)
    until(lambda: work.update(STARTS_AFTER) or not work.busy)
    assert tasks[0][1] == daily_order(today) and tasks[-1][1] == daily_order(date(2099, 1, 8))
