"""A player at the editor, who works only by mouse and keyboard."""

from arcade import key

from components.core.geometry import Position
from game.chromentum.files.board_text import Legend, write_board
from game.chromentum.screens.editor.screen import ChromentumEditor
from tests.boards import level_text


def position(name):
    return Position(ord(name[0]) - ord("a"), int(name[1:]) - 1)


class EditorUser:
    def __init__(self, player, editor):
        self.player, self.editor = player, editor

    @classmethod
    def of(cls, player, path, board, more=""):
        path.write_text(level_text(board.replace("/", "\n"), more=more))
        return cls(player, player.show(ChromentumEditor(player.app, path)))

    @property
    def level(self):
        return self.editor.level_editor.level

    @property
    def brush(self):
        return self.editor.level_editor.piece.title

    @property
    def rows(self):
        text = write_board(self.level.rows, Legend(self.editor.level_editor.catalogue), self.level.selected)
        return [" ".join(row.split()) for row in text.splitlines()]

    def tile(self, name):
        self.editor.ui.settle()
        self.editor.canvas.follow()
        return self.editor.canvas.view.locate(position(name))

    def click(self, names, button=1, held=""):
        for name in names.split():
            self.player.click(self.tile(name), button, getattr(key, f"MOD_{held}", 0))

    def select(self, first, last):
        self.player.drag(self.tile(first), self.tile(last), modifiers=key.MOD_SHIFT)

    def wheel(self, name, notches):
        self.player.send("on_mouse_scroll", *self.player.hover(self.tile(name)), 0, notches)

    def cycle_to(self, title):
        for _ in range(13):
            if self.brush != title:
                self.player.click("Brush")
        assert title in self.player.texts

    def rename(self, name):
        self.player.click("Level Name")
        self.player.type(name)
        self.player.press("enter")

    def test(self, *clicks):
        """Each click is a tile and a mouse button. The level must then be won."""
        self.player.click("Test")
        screen = self.player.app.screen
        for name, button in clicks:
            self.player.until(lambda: screen.controller.in_control)
            screen.ui.settle()
            self.player.click(screen.mode.view.locate(position(name)), button)
        self.player.until(lambda: "Watch replay" in self.player.texts)
        self.player.press("escape")
        assert self.player.app.screen is self.editor
