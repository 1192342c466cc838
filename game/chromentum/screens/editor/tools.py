"""The editor's tools, and the line that says how to use each."""

from enum import Enum, auto

from game.chromentum.editor.brushes import EMPTY
from game.chromentum.editor.level_editor import LevelEditor


class Tool(Enum):
    """What a click on the board does."""

    PAINT = auto()
    PICK = auto()
    SELECT = auto()
    INSPECT = auto()
    LINK = auto()
    LOCK = auto()
    COPY = auto()
    COPY_ROTATE = auto()
    PAN = auto()


_CLICKS = {
    Tool.PICK: "Click a tile to take its piece as the brush.",
    Tool.SELECT: "Drag a rectangle, or click one tile.",
    Tool.INSPECT: "Click a tile to edit its elevation, fields and link.",
    Tool.LINK: "Click two tiles to link them, or one twice to unlink it.",
    Tool.LOCK: "Click or drag to lock tiles against Suggest, or to unlock them.",
    Tool.COPY: "Click where the copy is to go.",
    Tool.COPY_ROTATE: "Click where the rotated copy is to go.",
    Tool.PAN: "Drag to slide the view.",
}
_PRESSES = {
    Tool.PICK: "takes the brush",
    Tool.SELECT: "marks a corner",
    Tool.INSPECT: "inspects",
    Tool.LINK: "links",
    Tool.LOCK: "locks or unlocks",
    Tool.COPY: "copies",
    Tool.COPY_ROTATE: "copies, turned",
}
# For each device: what points, what clicks, and what reaches the buttons.
_CONTROLS = {"keys": ("Arrows", "Enter", "F6"), "pad": ("D-pad", "A", "Back")}


def _erases(level_editor: LevelEditor) -> bool:
    return level_editor.brush.piece == EMPTY.tile.piece


def press_hint(tool: Tool, level_editor: LevelEditor, device: str) -> str:
    """What the cursor's key would do just now."""
    arrows, enter, _ = _CONTROLS[device]
    if tool is Tool.PAN:
        return f"{arrows}: slide the view"
    if tool is Tool.PAINT and level_editor.area:
        return f"{arrows}: move the area"
    painting = "erases" if _erases(level_editor) else f"paints {level_editor.piece.title}"
    return f"{enter} {_PRESSES.get(tool, painting)}"


def hint(tool: Tool, level_editor: LevelEditor, device: str) -> str:
    """For when no tile is pointed at."""
    if device in _CONTROLS:
        arrows, _, buttons = _CONTROLS[device]
        pointing = f"{arrows}: point. " * (tool is not Tool.PAN and not level_editor.area)
        return f"{pointing}{press_hint(tool, level_editor, device)}. {buttons} reaches the buttons."
    if tool is not Tool.PAINT:
        return _CLICKS[tool]
    if _erases(level_editor):
        return "The Empty brush erases. To paint, choose another on the right."
    return f"Click to paint {level_editor.piece.title}. Right-click picks up, the wheel raises."
