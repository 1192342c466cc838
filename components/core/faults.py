"""Errors that are the user's to mend, and so are shown as a message and never as a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path


class Fault(Exception):
    """A file or a request that cannot be used, with where and why."""

    def __init__(self, cause: str, file: Path | str | None = None, line: int | None = None) -> None:
        super().__init__(cause, file, line)
        self.cause = cause
        self.file = file
        self.line = line

    def __str__(self) -> str:
        if self.file is None:
            return self.cause if self.line is None else f"line {self.line}: {self.cause}"
        line = "" if self.line is None else f":{self.line}"
        return f"{self.file}{line}: {self.cause}"

    @property
    def all(self) -> list["Fault"]:
        return [self]


class Faults(Fault):
    """Several faults found in one pass, so that the user can mend them all at once."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        unique = {str(each): each for fault in faults for each in fault.all}
        self._all = list(unique.values())
        first = self._all[0]
        super().__init__(first.cause, first.file, first.line)
        self.args = (self._all,)

    def __str__(self) -> str:
        return "\n".join(map(str, self._all))

    @property
    def all(self) -> list[Fault]:
        return self._all


class IllegalAction(Fault):
    """An Action that the rules do not allow in the present position."""


def quoted(text: object) -> str:
    """The user's own text for a message: escaped, and short even when the input is not."""
    shown = str(text)
    return repr(shown if len(shown) <= 40 else shown[:37] + "...")


def unknown(what: str, word: object, known: Iterable[str]) -> str:
    """Say that `word` is not known, and offer the nearest word that is, or else all of them."""
    choices = {name.lower(): name for name in known}
    close = get_close_matches(str(word).lower()[:60], choices, n=1)
    if close:
        return f"unknown {what} {quoted(word)}; did you mean '{choices[close[0]]}'?"
    if not choices:
        return f"unknown {what} {quoted(word)}; there are none to choose from here"
    return f"unknown {what} {quoted(word)}; choose from {', '.join(choices.values())}"
