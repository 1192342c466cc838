import multiprocessing
import os
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.storage import suspension
from game.storage.priority import Priority
from game.storage.suspension import Suspension, kill_when_closed, suspendable
from game.storage.workers import Worker
from game.ui.screen import Screen
from tests.game.storage import jobs
from tests.game.storage.waiting import finished, suspended, until
from tests.window import open_player

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux suspends workers")

ROOT = Path(__file__).parents[3]
# It prints its own id in a frame, which lasts until it reads a line, and then whether its worker lives.
GAME = """
import os, signal
from game.storage.suspension import Suspension
from game.storage.workers import Worker
from tests.game.storage.waiting import finished, suspended, until
signal.signal(signal.SIGHUP, signal.SIG_DFL)  # the tests may run under nohup
worker = Worker()
job = worker.submit('tests.game.storage.jobs:count_for_ever')
process = until(lambda: job.progress)
with Suspension().frame():
    until(lambda: suspended(process))
    print(os.getpid(), flush=True)
    input()
print(finished(worker.submit('tests.game.storage.jobs:process_id')).result == process)
"""
PIPES = {"cwd": ROOT, "stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}


@pytest.fixture(autouse=True)
def only_these_workers(monkeypatch):
    """Those of earlier tests may still be finishing a cancelled job."""
    monkeypatch.setattr(suspension, "_at_work", {})


@pytest.fixture
def worker():
    with Worker() as worker:
        yield worker


def at_work(worker):
    job = worker.submit(jobs.count_for_ever)
    return until(lambda: job.progress)


def test_a_worker_is_suspended_for_a_frame_and_goes_on_even_if_that_fails(worker):
    process = at_work(worker)
    with pytest.raises(KeyError), Suspension().frame():
        until(lambda: suspended(process))
        raise KeyError
    assert finished(worker.submit(jobs.process_id)).result == process


def test_a_worker_between_jobs_gets_no_signal(worker):
    process = finished(worker.submit(jobs.process_id)).result
    with Suspension().frame():
        assert finished(worker.submit(jobs.process_id)).result == process


def test_a_worker_that_the_system_would_not_kill_is_never_suspended(worker, monkeypatch):
    def refuse(*_):
        raise OSError

    monkeypatch.setattr("fcntl.fcntl", refuse)
    process = at_work(worker)
    with Suspension().frame():
        assert finished(worker.submit(jobs.process_id)).result == process


def test_a_worker_that_has_died_does_not_fail_the_frame():
    with subprocess.Popen(["true"]) as gone:
        pass
    with subprocess.Popen(["sleep", "60"]) as alive:
        with (
            suspendable(gone.pid, Priority.IDLE),
            suspendable(alive.pid, Priority.IDLE),
            Suspension().frame(),
        ):
            assert until(lambda: suspended(alive.pid))
        alive.kill()


@pytest.mark.parametrize(
    ("priority", "frame", "gap", "wait"),
    [
        (Priority.BELOW_NORMAL, 0.016, 0, 0.002),
        (Priority.BELOW_NORMAL, 0.016, 0.0015, 0.0005),
        (Priority.BELOW_NORMAL, 0.016, 0.003, 0),
        (Priority.BELOW_NORMAL, 2, 0, 0.005),
        (Priority.IDLE, 0.016, 0, 0),
    ],
)
def test_only_work_that_is_waited_for_has_a_turn_between_frames(priority, frame, gap, wait, monkeypatch):
    clock = [100.0]
    monkeypatch.setattr(suspension, "time", SimpleNamespace(monotonic=lambda: sum(clock), sleep=clock.append))
    monkeypatch.setattr(suspension, "_set_running", lambda pids, running: None)
    turns = Suspension()
    with suspendable(os.getpid(), priority):
        with turns.frame():
            clock.append(frame)
        clock.append(gap)
        with turns.frame():
            assert sum(clock) - 100 - frame - gap == pytest.approx(wait, abs=1e-9)


def test_a_suspended_process_is_killed_when_the_pipe_closes():
    reader, writer = multiprocessing.Pipe(duplex=False)
    with reader, subprocess.Popen(["sleep", "60"], pass_fds=[reader.fileno()]) as process:
        try:
            assert kill_when_closed(process.pid, reader)
            process.send_signal(signal.SIGSTOP)
            until(lambda: suspended(process.pid))
            writer.close()
            assert process.wait(30) == -signal.SIGKILL
        finally:
            process.kill()


def test_a_suspended_worker_ends_when_the_game_is_killed():
    with subprocess.Popen([sys.executable, "-c", GAME], **PIPES) as game:
        os.kill(int(game.stdout.readline()), signal.SIGKILL)
        # The worker holds the same pipe, which closes only once it has gone too.
        assert game.communicate(timeout=30)[0] == ""


def test_the_game_and_its_worker_outlive_the_shell_that_started_them():
    start = "import subprocess, sys; subprocess.run([sys.executable, '-c', sys.argv[1]], process_group=0)"
    with subprocess.Popen([sys.executable, "-c", start, GAME], start_new_session=True, **PIPES) as shell:
        shell.stdout.readline()
        shell.kill()
        shell.wait()
        assert shell.communicate("\n", timeout=30)[0] == "True\n"


@pytest.mark.parametrize("software", [True, False])
def test_the_window_suspends_workers_only_for_software_opengl(worker, software, monkeypatch):
    def flip():
        if software:
            seen.append(until(lambda: suspended(process)))
        else:
            seen.append(finished(worker.submit(jobs.process_id)).result == process)

    monkeypatch.setattr("game.ui.app.is_software", lambda ctx: software)
    app, process, seen = open_player().app, at_work(worker), []
    try:
        app.push(Screen(app))
        monkeypatch.setattr(app.window, "flip", flip)
        app.frame(0.01)
    finally:
        app.close()
    assert seen == [True]
