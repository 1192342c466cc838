"""Chromentum's commands, with their keys and gamepad buttons."""

from systems.input.bindings import SHARED, WATCHING, Binding

BINDINGS = {
    **SHARED,
    "move": SHARED["move"]._replace(caption="Select or Move"),
    "solution": SHARED["solution"].also("V"),
    "zoom_in": SHARED["zoom_in"].also("E"),
    "zoom_out": SHARED["zoom_out"].also("Q"),
    "shoot": Binding("SPACE", "Shoot", "x"),
    "next": Binding("TAB", "Next Gold Chromate", "y"),
    "hint": Binding("H", "Hint", "leftshoulder"),
    **WATCHING,
    "turn_left": Binding("A", "Orbit left"),
    "turn_right": Binding("D", "Orbit right"),
    "raise": Binding("W", "Raise the camera"),
    "lower": Binding("S", "Lower the camera"),
    "reset_camera": Binding("C", "Reset the camera", "rightstick", ("HOME",)),
    "preview": Binding("X", "Preview"),
    "inspect": Binding("I", "Tile names"),
}
