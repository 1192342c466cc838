"""The proofs that the solver has made. A file's `proved: true` is a claim until one of them backs it."""

import hashlib
from contextlib import suppress
from functools import cache
from pathlib import Path

from components.core.faults import Fault
from game.storage.atomic import write_atomically
from game.storage.paths import SHIPPED_LEVELS, cache_folder

SHIPPED_PROOFS = SHIPPED_LEVELS / "proofs.list"
UNCONFIRMED = "; the search ran out before it could confirm 'proved: true', so that is not believed"


def proof_key(puzzle: str, solution: str) -> str:
    """`puzzle` is a level's digest, so a proof counts for no other board or rules."""
    return hashlib.sha256(f"{puzzle} {solution}".encode()).hexdigest()[:24]


@cache
def shipped_proofs() -> frozenset[str]:
    return frozenset(line.split()[0] for line in SHIPPED_PROOFS.read_text("utf-8").splitlines())


def _file(puzzle: str, solution: str) -> Path:
    return cache_folder() / "proofs" / proof_key(puzzle, solution)


def known_optimum(puzzle: str, solution: str) -> str | None:
    """`solution` if it is proved optimal, a better one if it is proved not to be, and otherwise None."""
    if proof_key(puzzle, solution) in shipped_proofs():
        return solution
    with suppress(OSError, ValueError):
        text = _file(puzzle, solution).read_text("utf-8")
        if text.endswith("\n"):
            return text.strip()
    return None


def record_optimum(puzzle: str, solution: str, optimum: str) -> None:
    if known_optimum(puzzle, solution) != optimum:
        with suppress(Fault):  # It can be proved again.
            write_atomically(_file(puzzle, solution), optimum + "\n")


def refile_optimum(old_puzzle: str, puzzle: str, solution: str) -> None:
    """For a level whose digest was another when its solution was tested."""
    if (optimum := known_optimum(old_puzzle, solution)) is not None:
        record_optimum(puzzle, solution, optimum)
