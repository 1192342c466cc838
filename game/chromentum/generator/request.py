"""What the generator is asked for. Importing this does not load the solver."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from components.chromentum.level import MAX_SIZE, MIN_SIZE, MOVE_AND_SHOOT
from components.chromentum.pieces import Layer
from components.core.catalogue import Catalogue
from components.core.faults import Fault, quoted, unknown

GOLDS, CHAIN = "golds", "chain"
PAINTED = ("slide", "corner", "slide-corner", "ramp", "fence", "cover")
MECHANICS = (*PAINTED, GOLDS, CHAIN)
TILT = frozenset({"tilt"})
# The fewest and most Actions.
DIFFICULTIES = {"novice": (2, 5), "student": (5, 9), "scholar": (8, 14), "master": (12, 30)}
MOST_ACTIONS = 60


@dataclass(frozen=True)
class LevelRequest:
    """What the generator is asked for. Without a `size`, each level takes one that suits its length."""

    fewest: int = 2
    most: int = 5
    size: tuple[int, int] | None = None
    actions: frozenset[str] = MOVE_AND_SHOOT
    needs: tuple[str, ...] = ()


def mod_pieces(catalogue: Catalogue) -> list[str]:
    """The pieces of mods that can be put on a board."""
    return [name for name, piece in catalogue.pieces.items() if piece.mod and piece.glyphs]


def check_request(request: LevelRequest, catalogue: Catalogue) -> None:
    """Refuse what no search could find."""
    if not 1 <= request.fewest <= request.most <= MOST_ACTIONS:
        raise Fault(
            f"a difficulty is a range within 1 to {MOST_ACTIONS} Actions, with the smaller number first"
        )
    if request.size and not all(MIN_SIZE <= side <= MAX_SIZE for side in request.size):
        raise Fault(f"a board is {MIN_SIZE} to {MAX_SIZE} tiles each way")
    if request.actions != TILT and not (request.actions and request.actions <= MOVE_AND_SHOOT):
        raise Fault("a level allows move, shoot, both, or tilt alone")
    known = [*MECHANICS, *mod_pieces(catalogue)]
    for need in request.needs:
        if need not in known:
            raise Fault(unknown("mechanic", need, known))
    if request.actions == TILT and "cover" in request.needs:
        raise Fault("no level that tilts can need a Cover, because Covers stop only Moves and Shoots")
    if request.size:
        pieces = catalogue.pieces
        tiles = sum(need in pieces and pieces[need].layer == Layer.TILE for need in request.needs)
        if tiles >= request.size[0] * request.size[1]:
            raise Fault(f"{tiles} kinds of tile leave no room for a puzzle on so small a board")


def _words(texts: Iterable[str]) -> list[str]:
    return [word for text in texts for word in re.split(r"[\s,+]+", text.lower().replace("_", "-")) if word]


def read_request(size: str | None, difficulty: str, actions: str, needs: Iterable[str]) -> LevelRequest:
    """From the words of the command line."""
    sides = None
    if size is not None:
        if not (match := re.fullmatch(r"\s*([0-9]{1,4})\s*(?:[xX×]\s*([0-9]{1,4})\s*)?", size)):
            raise Fault(f"a size is written 7 or 9x5, not {quoted(size)}")
        sides = int(match[1]), int(match[2] or match[1])
    if match := re.fullmatch(r"\s*([0-9]{1,4})\s*(?:[-–]\s*([0-9]{1,4})\s*)?", difficulty):
        fewest, most = int(match[1]), int(match[2] or match[1])
    elif (name := difficulty.strip().lower()) in DIFFICULTIES:
        fewest, most = DIFFICULTIES[name]
    else:
        names = ", ".join(DIFFICULTIES)
        raise Fault(f"a difficulty is {names} or a range of Actions such as 6-8, not {quoted(difficulty)}")
    return LevelRequest(fewest, most, sides, frozenset(_words([actions])), tuple(sorted(set(_words(needs)))))
