"""Waits for what another process does."""

import time
from pathlib import Path


def until(condition):
    deadline = time.monotonic() + 60
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return value


def finished(job):
    until(lambda: job.done)
    return job


def suspended(pid):
    """Linux only."""
    return "(stopped)" in Path(f"/proc/{pid}/status").read_text()
