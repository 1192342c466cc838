"""Jobs for the worker's tests. Its process imports them, so they cannot live in a test module."""

import os
import time

from components.core.faults import Fault


def process_id(progress):
    return os.getpid()


def write_down(path, word, progress):
    with path.open("a") as file:
        file.write(f"{word} {os.getpid()}\n")


def count_for_ever(progress):
    while True:
        progress(os.getpid())
        time.sleep(0.01)


def hang(progress):
    progress(os.getpid())
    time.sleep(600)


def fail(how, progress):
    if how == "exit":
        os._exit(1)
    raise Fault("is broken", "mod.yaml", 3) if how == "fault" else KeyError(how)


def count_to(last, progress):
    for number in range(1, last + 1):
        progress(number)
        time.sleep(0.002)
