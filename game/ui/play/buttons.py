"""The few buttons that stay on the play screen of every game, and the tools that wait behind its menu."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from game.ui.widgets import UI, Box, Drawing, Label, Painter, PushButton, style

if TYPE_CHECKING:
    from game.ui.play.screen import PlayScreen

EDGE, BUTTON, GAP = 12, 42, 6
TOOL = 30
TOP = EDGE + BUTTON + 12  # the board starts beneath this
SIDE = EDGE + TOOL + 8  # and this far from each side
GLASS = (10, 13, 32, 200)


class PlayTool(NamedTuple):
    """A command that the pause menu offers. One that is `handy` matters now, and so is on the screen too."""

    command: str
    icon: str
    caption: str = ""  # its binding's, if left out
    tip: str = ""
    selected: bool = False
    enabled: bool = True
    handy: bool = False


def glass(radius: float) -> Callable[[Painter, Box], None]:
    return lambda painter, box: painter.rect(box, GLASS, radius=radius, edge=style.EDGE)


def add_command(
    ui: UI,
    screen: PlayScreen[Any, Any],
    box: Box,
    command: str,
    icon: str,
    tip: str = "",
    text: str = "",
    **look: Any,
) -> None:
    """A button that gives a command. Its tooltip names the key or the gamepad's button."""
    tip = tip or screen.mode.bindings[command].caption
    tip += f" ({name})" if (name := screen.input_name(command)) else ""
    act = partial(screen.command, command)
    ui.add(PushButton(box, text, act, icon=icon, tip=tip, **{"key": command, "sound": "", **look}))


def add_buttons(ui: UI, screen: PlayScreen[Any, Any]) -> None:
    """Undo, restart, hint and the menu. Redo comes once there is something to redo."""
    controller, session, bounds = screen.controller, screen.controller.session, ui.bounds.inset(EDGE)
    add = partial(add_command, ui, screen)
    undo, restart, redo = bounds.place(3 * BUTTON + 2 * GAP, BUTTON, "top left").columns(3, GAP)
    tip = "Stop the replay and restart" if controller.replaying else "Undo. Right click to Restart"
    useful = bool(session.actions) or controller.replaying
    add(undo, "undo", "undo", tip, on_right_click=partial(screen.command, "ask_restart"), enabled=useful)
    add(restart, "restart", "restart")
    if session.undone and not controller.replaying:
        add(redo, "redo", "redo")
    hint, menu = bounds.place(2 * BUTTON + GAP, BUTTON, "top right").columns(2, GAP)
    if "hint" in screen.mode.bindings:
        tip = screen.mode.hint_tip
        add(hint, "hint", "hint", tip, enabled=not controller.replaying, color=style.GOLD)
    add(menu, "menu", "pause", "Pause menu: help, tools, options and the way out")
    tools = [tool for tool in screen.mode.tools() if tool.handy or screen.app.settings.play_tools]
    column = Box(bounds.right - TOOL, TOP, TOOL, 0).stack(len(tools), TOOL, 3)
    for box, tool in zip(column, tools, strict=True):
        tip = tool.tip or tool.caption
        add(box, tool.command, tool.icon, tip, selected=tool.selected, enabled=tool.enabled)


def add_title(ui: UI, screen: PlayScreen[Any, Any]) -> None:
    name, subtitle, bounds = screen.mode.title, screen.mode.subtitle, ui.bounds.inset(EDGE)
    widest = bounds.w - 2 * 3 * (BUTTON + GAP) - 8
    width = min(max(ui.text_width(name, 18, True), ui.text_width(subtitle, 11)) + 48, widest)
    box = bounds.place(width, BUTTON, "top")
    ui.add(Drawing(box, glass(box.h / 2), tip=f"{name}. {screen.mode.goal}".strip()))
    if subtitle:
        small, box = box.inset(0, 2).cut("top", 16, -3)
        ui.add(Label(small, subtitle, 11, style.MUTED, align="center"))
    ui.add(Label(box.inset(14, 0), name, 18, style.GOLD, bold=True, align="center"))
