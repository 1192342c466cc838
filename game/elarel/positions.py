"""How the position store keeps an elarel level in progress."""

from collections.abc import Callable
from contextlib import closing

from components.elarel.moves import MapMove, format_moves, parse_moves
from game.elarel.definition import ELAREL
from game.elarel.files.saves import SAVED_FIELDS, MapRun, from_saved, to_saved
from game.elarel.records import POSITION, Records
from game.kit.positions import Attempt, PositionStore
from game.storage.profile_store import Value


class MapPositionStore(PositionStore[MapMove]):
    """The store of a position as a saved game, whose state stands even if its moves come to lead elsewhere.

    `playing` gives the run that is in play.
    """

    fields = (*SAVED_FIELDS, "undone", "hinted")

    def __init__(self, records: Records, playing: Callable[[], MapRun]) -> None:
        super().__init__(ELAREL, records.profile, records.key, POSITION)
        self._catalogue, self._playing = records.catalogue, playing

    def keep(self, attempt: Attempt[MapMove], won: bool = False) -> None:
        """The solution, once watched, never takes the place of the player's own position."""
        if not attempt.watched:
            super().keep(attempt, won)

    def encode(self, attempt: Attempt[MapMove]) -> Value:
        hinted = {"hinted": True} if attempt.hinted else {}
        return to_saved(self._playing()) | {"undone": format_moves(attempt.undone), **hinted}

    def decode(self, record: Value) -> Attempt[MapMove]:
        undone = parse_moves(str(record.pop("undone", "")), self._catalogue)
        hinted = bool(record.pop("hinted", False))
        with closing(from_saved(record, catalogue=self._catalogue)) as run:
            return Attempt(run.session.history, undone, hinted=hinted, start=run.origin)

    @property
    def current(self) -> bool:
        """Whether what is stored is the run in play. A quick look, with no replay."""
        saved, run = self.stored.get() or {}, self._playing()
        moves = format_moves(run.moves), format_moves(run.session.undone)
        return (saved.get("moves", ""), saved.get("undone", "")) == moves
