import multiprocessing
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from components.core.faults import Fault
from game.storage import workers
from game.storage.priority import Priority, give_way_at_once, set_priority
from game.storage.workers import Worker, WorkerError
from tests.game.storage import jobs
from tests.game.storage.waiting import finished, until


@pytest.fixture(scope="module")
def worker():
    with Worker() as worker:
        yield worker


def test_a_new_job_cancels_the_last_and_the_process_lives_on(worker):
    first = worker.submit(jobs.count_for_ever)
    process = until(lambda: first.progress)
    assert finished(worker.submit("tests.game.storage.jobs:process_id")).result == process
    assert first.cancelled
    assert not first.done


def test_a_job_that_ignores_its_cancellation_loses_its_process(worker, monkeypatch):
    monkeypatch.setattr(workers, "GRACE_SECONDS", 0.05)
    stuck = worker.submit(jobs.hang)
    process = until(lambda: stuck.progress)
    assert finished(worker.submit(jobs.process_id)).result not in (process, None)


@pytest.mark.parametrize(
    ("how", "kind", "text"),
    [
        ("fault", Fault, "mod.yaml:3: is broken"),
        ("bug", WorkerError, "KeyError"),
        ("exit", WorkerError, "ended"),
    ],
)
def test_a_failure_is_reported_and_the_next_job_runs(worker, home, how, kind, text):
    error = finished(worker.submit(jobs.fail, how)).error
    assert isinstance(error, kind)
    assert text in str(error)
    logged = [log.read_text() for log in home.glob("errors.log")]
    assert [str(error) in log for log in logged] == [True] * (kind is WorkerError)
    assert finished(worker.submit(jobs.process_id)).result


@pytest.mark.skipif(sys.platform == "win32", reason="it reads nice values")
@pytest.mark.parametrize(("priority", "lower"), [(Priority.BELOW_NORMAL, 5), (Priority.IDLE, 19)])
def test_a_worker_yields_to_the_game(priority, lower):
    with Worker(priority) as worker:
        others = set(multiprocessing.active_children())
        worker.submit(jobs.hang)
        (process,) = until(lambda: set(multiprocessing.active_children()) - others)
        assert until(lambda: os.getpriority(os.PRIO_PROCESS, process.pid) == min(os.nice(0) + lower, 19))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has this policy")
@pytest.mark.parametrize(
    ("priority", "policy"),
    [("COMMAND", "SCHED_OTHER"), ("BELOW_NORMAL", "SCHED_IDLE"), ("IDLE", "SCHED_IDLE")],
)
def test_only_a_worker_beside_frames_gives_way_at_once(priority, policy, monkeypatch):
    monkeypatch.setattr("game.storage.priority.give_way_at_once", give_way_at_once)
    with subprocess.Popen(["sleep", "60"]) as process:
        set_priority(process, Priority[priority])
        found = os.sched_getscheduler(process.pid)
        process.kill()
    assert found == getattr(os, policy)


def test_reports_that_come_quickly_are_held_back_but_the_last_is_kept(worker, monkeypatch):
    monkeypatch.setattr(workers, "_SHOWN_SECONDS", 3600)
    job, seen = worker.submit(jobs.count_to, 40), set()
    until(lambda: seen.add(job.progress) or job.done)
    assert seen <= {None, 1, 40}
    assert job.progress == 40


def test_on_windows_the_priority_class_goes_to_the_handle(monkeypatch):
    calls = []
    kernel32 = SimpleNamespace(SetPriorityClass=lambda handle, kind: calls.append((handle.value, kind)))
    monkeypatch.setattr("ctypes.windll", SimpleNamespace(kernel32=kernel32), raising=False)
    monkeypatch.setattr("game.storage.priority.sys", SimpleNamespace(platform="win32"))
    set_priority(SimpleNamespace(sentinel=76), Priority.IDLE)
    assert calls == [(76, 0x40)]


def test_the_process_ends_when_its_parent_is_killed():
    script = (
        "import time; from game.storage.workers import Worker\n"
        "job = Worker().submit('tests.game.storage.jobs:hang')\n"
        "while not job.progress: time.sleep(0.01)\n"
        "print('running', flush=True); time.sleep(600)"
    )
    root = Path(__file__).parents[3]
    with subprocess.Popen(
        [sys.executable, "-c", script], cwd=root, stdout=subprocess.PIPE, text=True
    ) as parent:
        assert parent.stdout.readline() == "running\n"
        parent.kill()
        # The worker holds the same pipe, which closes only once it has gone too.
        assert parent.communicate(timeout=30)[0] == ""
