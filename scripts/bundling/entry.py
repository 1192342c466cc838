"""The first code that a bundle runs, in the game and in each of its workers."""

import io
import multiprocessing
import os
import sys
from pathlib import Path

from scripts.bundling.cpu import shipped_cpu


def start() -> None:
    os.environ.update(shipped_cpu())
    # On Windows, a program with no console has no streams.
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, io.StringIO())
    multiprocessing.freeze_support()
    # A level that is dropped on the program arrives as its only argument.
    if len(sys.argv) == 2 and Path(sys.argv[1]).is_absolute():
        sys.argv.insert(1, "play")

    from game.cli.main import main

    main()


start()
