"""Measuring a finished level."""

from dataclasses import dataclass

from components.chromentum.events import Advanced, Struck, Travelled
from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from components.core.common import Outcome
from game.chromentum.generator.design import open_ground
from systems.chromentum.rules import new_session


@dataclass(frozen=True)
class SolutionStats:
    """Counts of what the stored solution does. `stages` is the longest chain of cause between strikes."""

    won: bool
    actions: int
    work: int
    movers: int
    ticks: int
    strikes: int
    stages: int


def solution_stats(level: Level, catalogue: Catalogue) -> SolutionStats:
    """Raises IllegalAction if the stored solution cannot be played."""
    movers: set[int] = set()
    stage: dict[int, int] = {}
    with new_session(level, catalogue) as session:
        for action in (None, *(level.solution or ())):
            if action:
                session.start(action)
            while True:
                for event in session.events():
                    if isinstance(event, Advanced | Travelled):
                        movers.add(event.entity)
                    elif isinstance(event, Struck) and event.line:
                        stage[event.line[-1]] = stage.get(event.entity, 0) + 1
                if not session.resolving:
                    break
                session.tick()
        tallies, won = session.world.tallies, session.outcome is Outcome.WON
        return SolutionStats(
            won,
            session.actions,
            session.work,
            len(movers),
            tallies["ticks"],
            tallies["strikes"],
            max(stage.values(), default=0),
        )


def uses_elevation(level: Level, catalogue: Catalogue) -> bool:
    """Whether its open tiles lie at two or more elevations. Ramps at the rim and tall Walls do not count."""
    return len({level[at].elevation for at in open_ground(level, catalogue)}) > 1
