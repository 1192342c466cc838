"""Lines of play that a load has replaced, kept so that the player can go back to them."""

from dataclasses import dataclass, replace
from pathlib import Path

from components.catalogue import Catalogue
from components.common import Outcome
from components.elarel.level import Map
from components.elarel.moves import Step
from game.elarel.files import fingerprint
from game.elarel.saves import Game, Origin


@dataclass(frozen=True)
class Line:
    """A game without its world, so any number can be kept."""

    level: Map
    catalogue: Catalogue
    path: Path | None
    origin: Origin | None
    played: tuple[Step, ...]
    undone: tuple[Step, ...]

    @classmethod
    def of(cls, game: Game) -> "Line":
        session = game.session
        return cls(game.level, game.catalogue, game.path, game.origin, session.history, session.undone)

    @property
    def whole(self) -> tuple[Step, ...]:
        return self.played + self.undone

    def starts_like(self, other: "Line") -> bool:
        ours, theirs = (fingerprint(line.level, line.catalogue) for line in (self, other))
        return ours == theirs and self.origin == other.origin

    def leads_to(self, other: "Line") -> bool:
        """Whether the other line makes all of this one's moves, and perhaps more."""
        return other.whole[: len(self.whole)] == self.whole and self.starts_like(other)

    def open(self) -> Game:
        game = Game(self.level, self.catalogue, self.path, self.origin)
        session = game.session
        for move in self.whole:
            if session.outcome is Outcome.PLAYING:
                session.play(move)
        while session.actions > len(self.played):
            session.undo()
        return game


def with_redo(loaded: Game, before: Line) -> Game:
    """If the loaded position lies on the line that was being played, Redo has the rest of that line."""
    line = Line.of(loaded)
    if not (line.leads_to(before) and (rest := before.whole[len(line.played) :])):
        return loaded
    loaded.close()
    return replace(line, undone=rest).open()


class SetAside:
    """The newest is last. None is ever dropped for another, so going back comes round to each in turn."""

    def __init__(self) -> None:
        self.lines: list[Line] = []

    def keep(self, line: Line, now: Line, oldest: bool = False) -> bool:
        """False if nothing would be lost: the line has no play, or is the one that is `now` in play."""

        def covers(ours: Line, theirs: Line) -> bool:
            return ours.played == theirs.played and theirs.leads_to(ours)

        if not (line.whole or line.origin) or covers(now, line):
            return False
        others = [each for each in self.lines if not covers(line, each)]
        self.lines = [line, *others] if oldest else [*others, line]
        return True
