"""What the generator of caves is asked for."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from components.core.catalogue import Catalogue
from components.core.faults import Fault, unknown
from game.elarel.generator.themes import themes_for
from game.kit.generating import read_difficulty, read_size

# The fewest and most moves.
DIFFICULTIES = {"novice": (12, 24), "student": (24, 42), "scholar": (40, 65), "master": (60, 120)}
FEWEST_MOVES, MOST_MOVES = 6, 200
MIN_SIDE, MAX_SIDE = 7, 32
MOST_NEEDS = 4


@dataclass(frozen=True)
class CaveRequest:
    """The range of a cave's optimum, the pieces that it must need, and its size with its border, if given."""

    fewest: int
    most: int
    size: tuple[int, int] | None = None
    needs: tuple[str, ...] = ()


def read_request(
    size: str | None, difficulty: str, needs: Iterable[str], catalogue: Catalogue
) -> CaveRequest:
    """From the words of the command line."""
    sides = read_size(size)
    fewest, most = read_difficulty(difficulty, DIFFICULTIES, "moves such as 20-30")
    if not FEWEST_MOVES <= fewest <= most <= MOST_MOVES:
        span = f"{FEWEST_MOVES} to {MOST_MOVES} moves"
        raise Fault(f"a difficulty is a range within {span}, with the smaller number first")
    if sides and not all(MIN_SIDE <= side <= MAX_SIDE for side in sides):
        raise Fault(f"a cave is {MIN_SIDE} to {MAX_SIDE} cells each way")
    themes = themes_for(catalogue)
    spelt = {_plain(text): name for name in themes for text in (catalogue.pieces[name].title, name)}
    words = [each.strip() for text in needs for each in text.split(",") if each.strip()]
    for word in words:
        if _plain(word) not in spelt:
            if word.lower() in catalogue.pieces:
                raise Fault(
                    f"the generator cannot make a level turn on {word}; it can on {', '.join(themes)}"
                )
            raise Fault(unknown("piece", word, themes))
    named = tuple(sorted({spelt[_plain(word)] for word in words}))
    if len(named) > MOST_NEEDS:
        raise Fault(f"a cave can be made to need {MOST_NEEDS} kinds of piece at most, not {len(named)}")
    return CaveRequest(fewest, most, sides, named)


def _plain(name: str) -> str:
    return re.sub(r"[\s_,-]", "", name.lower())
