"""The score to beat."""

from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from components.core.common import Outcome
from components.core.faults import Fault
from game.kit.replay import play_through
from systems.chromentum.rules import new_session


def stored_score(level: Level, catalogue: Catalogue) -> tuple[int, int] | None:
    """The Actions and Work of the stored solution, if there is one and it still wins."""
    if level.solution is None:
        return None
    with new_session(level, catalogue) as session:
        try:
            play_through(session, level.solution)
        except Fault:
            return None
        return (session.actions, session.work) if session.outcome is Outcome.WON else None
