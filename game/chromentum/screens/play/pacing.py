"""Chromentum's timing, on the play screen and in a film."""

from components.chromentum.actions import Action, Move, OwnAction, Shoot
from game.kit.playback import Pace, Playback
from systems.chromentum.rendering.marks import Mark, TileMark, action_line
from systems.chromentum.rules import ChromentumSession

# A replay shows each Action's line before it plays it.
PACE = Pace(runs_ahead=False, replay_pause=0.65, celebration=1.4)


def coming_line(playback: Playback[Action], session: ChromentumSession) -> list[Mark]:
    """The line, or the picked tiles, of the Action that a replay is about to play."""
    action = playback.script[0] if playback.script and playback.ready else None
    if isinstance(action, OwnAction):
        return [TileMark(at, style="ring") for at in action.tiles]
    path = session.path_of(action) if isinstance(action, Move | Shoot) else None
    return [action_line(path, isinstance(action, Shoot))] if path else []
