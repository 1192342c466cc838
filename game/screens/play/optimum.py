"""The score to beat."""

from components.catalogue import Catalogue
from components.common import Outcome
from components.faults import Fault
from components.level import Level
from game.replay import play_through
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
