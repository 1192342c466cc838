"""What is asked of any game's solver, and what it says while it works."""

from dataclasses import dataclass

DEFAULT_MEMORY_LIMIT = 2048  # megabytes


@dataclass(frozen=True, slots=True)
class Progress:
    """A report of how far a search has got. `compiling` is the first wait on a new installation."""

    lower_bound: int = 0
    states: int = 0
    seconds: float = 0
    compiling: bool = False


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
