"""The tiny game's level, while it is being edited."""

from dataclasses import replace

from game.kit.edited_level import EditedLevel
from game.kit.history import History
from game.storage.yaml_document import parse_document
from tests.tiny_game.components import NO_PIECES, Pond
from tests.tiny_game.files import format_pond, pond_in, read_pond, write_pond


class TinyDocument(EditedLevel):
    """A pond that is open in the editor."""

    draft_kind = "tiny"

    def __init__(self, path, mods=()):
        self.path, self.mods = path, mods
        self._look()
        self._begin(History(read_pond(path) if path.exists() else Pond("....*")))

    @property
    def files(self):
        return [self.path]

    def playable(self):
        return self.level, NO_PIECES

    def edit(self, level, name):
        return super().edit(
            replace(level, claimed=level.claimed and level.solution == self.level.solution), name
        )

    def save(self, *, overwrite=False):
        with self._saving(overwrite):
            write_pond(self.path, self.level)
        return self.path

    def _draft_text(self, value):
        return format_pond(value)

    def _restore(self, draft):
        self.history.record(pond_in(parse_document(draft.text)), "Recover")
