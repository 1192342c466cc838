"""The nudge of a level that has none written for it."""

from collections.abc import Sequence
from zlib import crc32

from components.chromentum.actions import Action
from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from game.chromentum.ideas.catalogue import IDEAS, deepest_first, ideas_in

WORK_BACKWARDS = "Picture the board as it is won, and work backwards: what can the last Action be?"


def nudge_for(
    level: Level, catalogue: Catalogue, needed: Sequence[str] = (), solution: Sequence[Action] | None = None
) -> str:
    """A sentence for the deepest idea of those `needed`, or else of those that the solution shows.

    The solution is the stored one unless another is given. With no idea to point at, the advice is general.
    """
    names = deepest_first(needed) or ideas_in(level, catalogue, solution or level.solution or ())
    if not names:
        return WORK_BACKWARDS
    nudges = IDEAS[names[0]].nudges
    # The board chooses the wording, so that it varies between levels and never within one.
    tiles = " ".join(at.name for at, cell in level.cells() if cell.chromate or cell.circle)
    return nudges[crc32(tiles.encode()) % len(nudges)]


def is_detectors_nudge(level: Level) -> bool:
    """Whether the level's nudge is, word for word, one of those of the ideas that it names."""
    return any(level.nudge in IDEAS[name].nudges for name in deepest_first(level.ideas))
