"""The log of unexpected errors."""

import sys
import time
import traceback
from pathlib import Path

from game.storage.paths import data_folder


def log_path() -> Path:
    return data_folder() / "errors.log"


def log_error(error: BaseException) -> str:
    """Record the error, and return a sentence that says where."""
    report = f"{time.ctime()}\n{''.join(traceback.format_exception(error))}\n"
    log = log_path()
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(report)
    except OSError as failure:
        print(report, file=sys.stderr)
        return f"The log {log} cannot be written ({failure.strerror}), so the details are in the terminal."
    return f"The details are in the log: {log}"
