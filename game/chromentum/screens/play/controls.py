"""Chromentum's controls in words: for the pause menu, the help sheet and captions."""

from __future__ import annotations

from functools import partial
from string import punctuation
from typing import TYPE_CHECKING

from game.ui.play.buttons import PlayTool
from game.ui.play.help_sheet import ControlRow, Sections, bound_row, ways_row
from systems.input.bindings import WAYS

if TYPE_CHECKING:
    from game.chromentum.screens.play.mode import ChromentumPlay

GOAL = (
    "Bring a Chromate to rest in every Circle of its own colour. A Gold Star takes the fewest Actions "
    "and, among those, the least Work: the length of all your Moves and red lines."
)
_TURNS = "turn_left", "turn_right"
_ON_SCREEN = {"undo": "Undo (top left)", "restart": "Restart (top left)", "hint": "the bulb (top right)"}


def camera_moved(mode: ChromentumPlay) -> bool:
    return mode.rig.goal != mode.rig.home


def tools(mode: ChromentumPlay) -> list[PlayTool]:
    """The camera's are handy where high ground can hide a tile, and the reset once the camera has moved."""
    controller = mode.controller
    hilly = any(cell.elevation for row in mode.screen.level.rows for cell in row)
    freeze = "Hold the Chromates still, then step one tick at a time"
    names = "Show the name and elevation of the tile under the pointer"
    turn = "Turn the camera. Drag the board to orbit freely"
    return [
        PlayTool("quarter_turn", "turn-camera", "Turn the camera", turn, handy=hilly),
        PlayTool("reset_camera", "camera", handy=camera_moved(mode)),
        PlayTool("zoom_in", "zoom-in"),
        PlayTool("zoom_out", "zoom-out"),
        PlayTool("pause", "clock", "Freeze time", freeze, selected=controller.playback.paused),
        PlayTool("step", "step"),
        PlayTool("fast", "fast", selected=controller.fast, handy=controller.fast),
        PlayTool("skip", "to-rest"),
        PlayTool("inspect", "info", tip=names, selected=mode.inspecting, handy=mode.inspecting),
    ]


def help_sections(mode: ChromentumPlay) -> Sections:
    keys, bound = mode.screen.key_names, partial(bound_row, mode.screen)

    def dragged(caption: str, *commands: str) -> ControlRow:
        return ControlRow(caption, ("Drag", *(keys[each] for each in commands)), "R stick", commands)

    return {
        "Playing": [
            ways_row(mode.screen, "Aim or Tilt"),
            bound("move", "Click"),
            bound("shoot", "Right click"),
            ControlRow("Shoot (touchpad)", ("Shift+click",)),
            *map(bound, ("next", "undo", "redo", "restart", "hint", "preview", "solution")),
        ],
        "Camera": [
            dragged("Orbit", "turn_left", "turn_right"),
            dragged("Raise and lower", "raise", "lower"),
            ControlRow("Pan", ("Shift+drag", "Shift+arrows")),
            bound("zoom_in", "Wheel"),
            bound("zoom_out", "Wheel"),
            bound("reset_camera"),
        ],
        "Watching": list(map(bound, ("pause", "step", "fast", "skip", "take_over", "inspect", "trace"))),
    }


def essentials(mode: ChromentumPlay) -> list[ControlRow]:
    """The few controls that this level cannot be played without."""
    screen, allowed = mode.screen, mode.own.aiming.stock
    bound = partial(bound_row, screen)
    return [
        ways_row(screen, "Tilt") if mode.tilts else ways_row(screen, "Aim", "Point"),
        *[bound("move", "Click")] * (not (mode.tilts or mode.only_shoots)),
        *[bound("shoot", "Right click")] * ("shoot" in allowed),
        *map(bound, ("undo", "restart", "hint")),
        ControlRow("Turn the camera", ("Drag", *map(screen.key_names.__getitem__, _TURNS)), "R stick"),
    ]


def _spoken(key: str) -> str:
    """In a sentence, a key that is a punctuation mark would pass for the sentence's own."""
    return f"the [ {key} ] key" if key in punctuation else key


def instructions(mode: ChromentumPlay, device: str) -> dict[str, str]:
    """For each name that a caption may put in braces, how to do that on this device: "press Z"."""
    screen, keys = mode.screen, mode.screen.key_names
    if device == "pad":
        pads = screen.pad_names
        return {
            **dict.fromkeys(mode.bindings, "use the pause menu (Start)"),
            **{name: f"press {button}" for name, button in pads.items()},
            "menu": "press Start",
            "aim": "aim with the D-pad",
            "tilt": "press the D-pad",
            "orbit": "push the right stick",
        }
    usual = all(keys[way] in "←↑→↓" for way in WAYS)
    ways = "the arrow keys" if usual else " ".join(keys[way] for way in ("up", "left", "down", "right"))
    words = {
        **{name: f"press {_spoken(key)}" for name, key in keys.items()},
        "menu": "press Esc",
        "aim": f"aim with {ways}",
        "tilt": f"press {ways}",
        "orbit": f"hold {keys['turn_left']} or {keys['turn_right']}",
    }
    if device == "mouse":
        words |= {name: f"click {place} or press {keys[name]}" for name, place in _ON_SCREEN.items()}
        words |= {
            "move": "click",
            "shoot": "right click (or Shift+click)",
            "next": "click a Gold Chromate",
            "menu": "click the pause button (top right)",
            "aim": "point",
            "tilt": f"click the four buttons or press {ways}",
            "orbit": "drag the board",
            "zoom_in": "turn the wheel",
        }
    return words
