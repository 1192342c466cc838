"""What is asked of any game's solver, and what it says while it works."""

from collections.abc import Callable
from dataclasses import dataclass

DEFAULT_MEMORY_LIMIT = 2048  # megabytes
# The seconds that a slower search gets where the fast one is still to be compiled. A command compiles it
# next. The game is compiling it in the background already, so there it pays to go on for longer.
COMMAND_STAND_IN, GAME_STAND_IN = 1.5, 10.0


@dataclass(frozen=True, slots=True)
class Progress:
    """A report of how far a search has got. `compiling` is the first wait on a new installation."""

    lower_bound: int = 0
    states: int = 0
    seconds: float = 0
    compiling: bool = False


@dataclass(frozen=True)
class SolveOptions:
    """The options of `solve`. `after` is some Actions as text, and limits are in seconds and megabytes."""

    after: str = ""
    time_limit: float | None = None
    memory_limit: float | None = None
    threads: int | None = None
    count: bool = False
    list_optima: int = 0
    write: bool = False
    progress: Callable[[Progress], object] | None = None
    stand_in: float = 0


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
