"""elarel's commands, with their keys and gamepad buttons. The keys are those of the original game's FAQ."""

from systems.input.bindings import SHARED, Binding

BINDINGS = {
    **SHARED,
    "hint": Binding("H", "Hint", "leftshoulder"),
    "wait": Binding("SPACE", "Wait a turn", "x", repeats=True),
    "quick_save": Binding("Q", "Quick-save"),
    "quick_load": Binding("E", "Quick-load"),
    "save": Binding("V", "Save to a file"),
    "load": Binding("L", "Load a file"),
    "go_back": Binding("B", "Take back a load"),
    "overview": Binding("M", "See the whole cave", "rightstick"),
    "pieces": Binding("I", "What the pieces do", "leftstick"),
    "tileset": Binding("T", "Change the tileset"),
    "sound": Binding("S", "Sound on or off"),
}
