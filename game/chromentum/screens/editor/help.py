"""The editor's help screen."""

from functools import partial

from game.ui.app import App
from game.ui.dialogs import Dialog
from game.ui.widgets import UI, Box, Label, PushButton, style

Sections = dict[str, tuple[tuple[str, str], ...]]

LEFT: Sections = {
    "On the board": (
        ("Click", "Paint. Drag for Floor, Slide, Wall, Empty"),
        ("Click again", "Turn it, or take it away"),
        ("Right-click", "Pick up a brush; again for the next"),
        ("Wheel", "Raise or lower the tile or the area"),
        ("Ctrl + tile", "Keep what stands on it"),
        ("Ctrl + Fence", "Remove the Fence"),
        ("Ctrl + Gold", "Select it at the start"),
        ("I, L", "Inspect a tile; link two"),
        ("N", "Explain its ideas; offer a nudge"),
        ("U, K", "Suggest edits; lock tiles against that"),
    ),
    "Areas": (
        ("Shift + drag", "Select. Right-click or Esc deselects"),
        ("Arrows", "Move it. Right-click a button to flip"),
        ("Ctrl + click", "Copy it"),
        ("Alt + click", "Copy it, turned clockwise"),
    ),
    "View": (
        ("Middle drag", "Turn; with Shift, slide"),
        ("Ctrl + wheel", "Zoom, as + and - do. Home resets"),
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
KEYBOARD: Sections = {
    "Keyboard": (
        ("Arrows", "Move the cursor, or a selected area"),
        ("Enter", "Click. Hold it down to drag"),
        ("Shift + Enter", "Pick up a brush"),
        ("Ctrl + Enter", "Ctrl + click"),
        ("Alt + Enter", "Alt + click"),
        ("Shift + arrows", "Select an area. Esc deselects"),
        ("Ctrl + arrows", "Aim a copy of the area"),
        ("Ctrl + A", "Select everything"),
        ("Page Up", "Raise the tile or the area"),
        ("Page Down", "Lower it"),
        ("F6", "Go to the buttons, and back"),
    ),
    "With the Select tool": (("Enter or A", "Mark one corner, then the other"),),
}
GAMEPAD: Sections = {
    "Gamepad": (
        ("D-pad", "Move the cursor, or a selected area"),
        ("A", "Click"),
        ("X", "Pick up a brush"),
        ("Y", "Take the next brush"),
        ("LB, RB", "Raise, lower"),
        ("L3", "Undo"),
        ("B", "Deselect, or leave"),
        ("Right stick", "Turn the view. R3 resets"),
        ("RT, LT", "Zoom in, zoom out"),
        ("Back", "Go to the buttons, and back"),
    ),
}
PAGES = {"Mouse and brushes": (LEFT, RIGHT), "Keyboard and gamepad": (KEYBOARD, GAMEPAD)}


class Help(Dialog):
    """The dialog that lists the editor's controls."""

    def __init__(self, app: App, by_mouse: bool = True) -> None:
        super().__init__(app)
        self.page = list(PAGES)[not by_mouse]

    def build(self, ui: UI) -> None:
        tabs, body = self.frame("Editor help", 720, 486).cut("top", 30, 4)
        note, body = body.cut("bottom", 20, 0)
        for box, page in zip(tabs.columns((1.05, 1), 16), PAGES, strict=True):
            show, shown = partial(setattr, self, "page", page), page == self.page
            ui.add(PushButton(box, page, show, selected=shown, default=shown, size=14, tip="Show this page"))
        for box, sections in zip(body.columns((1.05, 1), 16), PAGES[self.page], strict=True):
            self._column(box, sections)
        words = "A level needs a Circle, and a way to bring a Chromate of its colour to rest there."
        ui.add(Label(note, words, 13.5, style.MUTED, align="center"))

    def _column(self, room: Box, sections: Sections) -> None:
        for title, lines in sections.items():
            row, room = room.cut("top", 25, 0)
            self.ui.add(Label(row, title, 15, style.ACCENT, bold=True))
            for keys, meaning in lines:
                row, room = room.cut("top", 21, 0)
                first, second = row.cut("left", 98, 4)
                self.ui.add(Label(first, keys, 13.5, bold=True))
                self.ui.add(Label(second, meaning, 13.5, style.MUTED))
            room = room.cut("top", 0, 6)[1]
