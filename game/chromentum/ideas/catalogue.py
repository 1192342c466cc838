"""Every idea by name, and those that a solution shows. Importing this does not load the solver."""

from collections.abc import Iterable, Sequence

from components.chromentum.actions import Action
from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from components.core.faults import Fault, unknown
from game.chromentum.ideas.families import (
    circles,
    corners,
    covers,
    golds,
    lines,
    ramps,
    stopping,
    tilts,
    timing,
)
from game.chromentum.ideas.idea import Idea
from game.chromentum.ideas.recording import record_steps
from game.chromentum.ideas.steps import Step

FAMILIES = tuple(
    each.FAMILY for each in (lines, stopping, circles, corners, ramps, covers, golds, timing, tilts)
)
IDEAS = {idea.name: idea for family in FAMILIES for idea in family.ideas}


def idea_named(name: str) -> Idea:
    if name not in IDEAS:
        raise Fault(unknown("idea", name, list(IDEAS)))
    return IDEAS[name]


def deepest_first(names: Iterable[str]) -> tuple[str, ...]:
    """By tier, and within a tier in the catalogue's order. Names that are not ideas are left out."""
    wanted = set(names)
    return tuple(sorted((name for name in IDEAS if name in wanted), key=lambda name: -IDEAS[name].tier))


def ideas_shown(steps: Sequence[Step]) -> tuple[str, ...]:
    return deepest_first(name for name, idea in IDEAS.items() if idea.shown_at(steps) is not None)


def ideas_in(level: Level, catalogue: Catalogue, actions: Iterable[Action]) -> tuple[str, ...]:
    """The ideas that these Actions show from the start of the level, deepest first."""
    return ideas_shown(record_steps(level, catalogue, actions))
