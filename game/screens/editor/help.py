"""The editor's help screen."""

from game.app.dialogs import Dialog
from game.widgets import UI, Box, Label, style

Sections = dict[str, tuple[tuple[str, str], ...]]

LEFT: Sections = {
    "On the board": (
        ("Click", "Paint. Drag for Floor, Slide, Wall, Empty"),
        ("Click again", "Turn it, or take it away"),
        ("Right-click", "Pick up a brush; again for the next"),
        ("Wheel", "Raise or lower the tile"),
        ("Ctrl + tile", "Keep what stands on it"),
        ("Ctrl + Fence", "Remove the Fence"),
        ("Ctrl + Gold", "Select it at the start"),
        ("I, L", "Inspect a tile; link two"),
    ),
    "Areas": (
        ("Shift + drag", "Select. Right-click deselects"),
        ("Wheel", "Raise or lower it"),
        ("Arrows", "Move it. Right-click a button to flip"),
        ("Ctrl + click", "Copy it"),
        ("Alt + click", "Copy it, turned clockwise"),
    ),
    "View": (
        ("Middle drag", "Turn; with Shift, slide"),
        ("Ctrl + wheel", "Zoom. Home resets"),
    ),
}
RIGHT: Sections = {
    "Brushes": (
        ("F, F F", "Floor, Corner"),
        ("S, S S", "Slide, Slide Corner"),
        ("W, R", "Wall, Ramp"),
        ("G, G G", "Gold Chromate, Gold Circle"),
        ("V, V V", "Silver Chromate, Silver Circle"),
        ("T, X", "Fence, Cover"),
        ("Space", "Empty"),
    ),
    "Keys": (
        ("Ctrl + Z, Y", "Undo, redo"),
        ("Ctrl + S", "Save"),
        ("Ctrl + C, V", "Copy, paste a level code"),
        ("F2, F5", "Rename, Test"),
    ),
    "Analysis": (
        ("Watch, Cook", "Play the solver's best solution"),
        ("Adopt", "Record it as the level's"),
        ("Spare", "Mark pieces that could go"),
        ("Reach", "Mark where a Chromate can rest"),
        ("Heats", "Mark dead heats that matter"),
    ),
}


class Help(Dialog):
    def build(self, ui: UI) -> None:
        note, body = self.frame("Editor help", 720, 480).cut("bottom", 20)
        for box, sections in zip(body.columns((1.1, 1), 16), (LEFT, RIGHT), strict=True):
            self._column(box, sections)
        words = "A level needs a Circle, and a way to bring a Chromate of its colour to rest there."
        ui.add(Label(note, words, 13.5, style.MUTED, align="center"))

    def _column(self, room: Box, sections: Sections) -> None:
        for title, lines in sections.items():
            row, room = room.cut("top", 26, 0)
            self.ui.add(Label(row, title, 15, style.ACCENT, bold=True))
            for keys, meaning in lines:
                row, room = room.cut("top", 22, 0)
                first, second = row.cut("left", 96, 4)
                self.ui.add(Label(first, keys, 13.5, bold=True))
                self.ui.add(Label(second, meaning, 13.5, style.MUTED))
            room = room.cut("top", 0, 10)[1]
