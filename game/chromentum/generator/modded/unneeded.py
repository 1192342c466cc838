"""The outcome of a search in which a mod made no difference, and the message for it."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Unneeded:
    """A search that found no board which needs what it was asked for.

    `what` describes those things, and `boards` counts the boards that could be won. `fired` says that
    a piece did do something, so that a luckier search may well need it.
    """

    what: tuple[str, ...]
    boards: int
    fired: bool


def never_needed(searches: Sequence[Unneeded]) -> str:
    boards = sum(each.boards for each in searches)
    if not boards:
        return (
            "no board that was tried can be won; put a level that can be won in the mod's levels folder, or "
            "list the Actions and pieces under 'generate' in its mod.yaml"
        )
    what = " or ".join(sorted({name for each in searches if each.boards for name in each.what}))
    return (
        f"none of {boards:,} boards needed {what}: a piece must do something in the solution, and change the "
        "optimum against its parent; 'chromentum replay LEVEL --trace' shows what it does"
    )
