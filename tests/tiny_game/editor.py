"""The tiny game's editor: a button for each stone, which steps through the kinds."""

from functools import partial

from game.storage.paths import user_levels
from game.ui.editor.toolbar_editor import ToolbarEditor
from game.ui.widgets import Label, PushButton
from tests.tiny_game.components import STONE_KINDS
from tests.tiny_game.definition import TINY
from tests.tiny_game.files import ENDING


class TinyEditor(ToolbarEditor):
    """The editor of ponds."""

    game = TINY

    def new_document(self):
        return self.document_at(user_levels() / f"new{ENDING}")

    def build_board(self, ui, room):
        status, room = room.cut("bottom", 24)
        ui.add(Label(status, self.status))
        stones = self.document.level.stones
        for x, box in enumerate(room.place(room.w, 60).columns(len(stones))):
            ui.add(PushButton(box, stones[x], partial(self.next_kind, x), key=f"stone {x}"))

    def next_kind(self, x):
        stones = self.document.level.stones
        kind = STONE_KINDS[(STONE_KINDS.index(stones[x]) + 1) % len(STONE_KINDS)]
        self.set("Stone", stones=stones[:x] + kind + stones[x + 1 :], solution=None, proved=False)
