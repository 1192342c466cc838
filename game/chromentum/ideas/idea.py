"""What an idea is, and how its detector runs along a solution."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Literal

from components.chromentum.actions import Move, Shoot, Tilt
from game.chromentum.ideas.steps import Ball, Step

# A fact that a detector keeps from one step to the next. It follows its Chromate, if it has one.
Note = tuple[Ball | None, Any]
Notes = frozenset[Note]
NO_NOTES: Notes = frozenset()
Detector = Callable[[Step, Notes], bool]
NoteTaker = Callable[[Step, Notes], Iterable[Note]]
SHOOT_ONLY = (frozenset({Shoot.kind}),)
WITH_MOVES = (frozenset({Move.kind, Shoot.kind}), frozenset({Move.kind}))
Play = Literal["shots", "tilts", "any"]
_READS = {"shots": (Move, Shoot), "tilts": (Tilt,), "any": (Move, Shoot, Tilt)}


@dataclass(frozen=True, eq=False)
class Idea:
    """A consequence of the rules that surprises. `tier` runs from 1, easy to find, to 5.

    `shows` reads one step, and `notes` gives all that it must know of the steps before the next. As it can
    know nothing else, a search may treat two ways to a position as one if their notes are equal.
    `play` says whether it belongs to levels of Moves and Shoots, to levels that tilt, or to both.
    If it can only happen where certain Actions are allowed, `allows` lists those sets. It cannot happen in
    fewer Actions than `fewest`.
    """

    name: str
    title: str
    sentence: str
    nudges: tuple[str, ...]
    tier: int
    family: str
    play: Play
    shows: Detector
    notes: NoteTaker | None
    allows: tuple[frozenset[str], ...]
    fewest: int

    def after(self, step: Step, notes: Notes) -> Notes | None:
        """The notes for the next step, or None if this one shows the idea."""
        read = isinstance(step.action, _READS[self.play])
        if read and self.shows(step, notes):
            return None
        if self.notes is None:
            return notes
        moved = step.moved
        kept = self.notes(step, notes) if read else notes
        return frozenset((moved.get(ball, ball) if ball else None, fact) for ball, fact in kept)

    def shown_at(self, steps: Iterable[Step]) -> int | None:
        """The index of the step that completes it."""
        notes = NO_NOTES
        for index, step in enumerate(steps):
            if (following := self.after(step, notes)) is None:
                return index
            notes = following
        return None


class IdeaFamily:
    """A group of ideas. Each takes its name from its detector."""

    def __init__(self, title: str) -> None:
        self.title = title
        self.ideas: list[Idea] = []

    def idea(
        self,
        title: str,
        tier: int,
        sentence: str,
        *nudges: str,
        play: Play = "shots",
        notes: NoteTaker | None = None,
        allows: tuple[frozenset[str], ...] = (),
        fewest: int = 1,
    ) -> Callable[[Detector], Detector]:
        def declare(shows: Detector) -> Detector:
            name = shows.__name__.replace("_", "-")
            self.ideas.append(
                Idea(name, title, sentence, nudges, tier, self.title, play, shows, notes, allows, fewest)
            )
            return shows

        return declare
