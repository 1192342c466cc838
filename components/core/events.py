"""What the rule systems report, in order. Rendering, audio and the trace read it; no rule does."""

from dataclasses import dataclass

from components.core.common import Outcome
from components.core.geometry import Position


@dataclass(frozen=True, slots=True)
class Event:
    """The base of everything that the rule systems report."""


@dataclass(frozen=True, slots=True)
class Teleported(Event):
    """A piece jumped to another tile."""

    entity: int
    origin: Position
    position: Position


@dataclass(frozen=True, slots=True)
class Changed(Event):
    """A piece turned, changed a field or became another piece. `how` says which, for the trace."""

    entity: int
    position: Position
    how: str = ""


@dataclass(frozen=True, slots=True)
class VariableChanged(Event):
    """One of the level's variables took another value."""

    name: str
    before: bool | int | str
    after: bool | int | str


@dataclass(frozen=True, slots=True)
class Spawned(Event):
    """A behaviour made a piece."""

    entity: int
    position: Position
    piece: str


@dataclass(frozen=True, slots=True)
class Removed(Event):
    """A behaviour took a piece off the board."""

    entity: int
    position: Position
    piece: str


@dataclass(frozen=True, slots=True)
class Sounded(Event):
    """A behaviour played a sound.

    `sound` is the name of one of the game's sounds, or the full path of a mod's WAV file.
    """

    sound: str
    position: Position


@dataclass(frozen=True, slots=True)
class Fired(Event):
    """A behaviour had an effect. For an Action's or a level's, `component` names the Action or the mod."""

    position: Position
    component: str
    trigger: str


@dataclass(frozen=True, slots=True)
class Settled(Event):
    """The end of resolving, with its outcome."""

    outcome: Outcome


@dataclass(frozen=True, slots=True)
class Restored(Event):
    """The world jumped, by undo or by more events than the queue holds: read it afresh."""
