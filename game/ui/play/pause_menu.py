"""The pause menu of every game."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from game.ui.dialogs import Dialog
from game.ui.play.buttons import PlayTool
from game.ui.widgets import UI, Box, Label, PushButton, style

if TYPE_CHECKING:
    from game.ui.play.screen import PlayScreen

ROW, TOOL_ROW, GAP = 46, 34, 6
MAIN_WIDTH, TOOLS_WIDTH = 240, 452


class PauseMenu(Dialog):
    """The dialog that holds play still: the way on, the way out, and the tools of the game's mode."""

    alone = True

    def __init__(self, played: PlayScreen[Any, Any]) -> None:
        super().__init__(played.app)
        self.played = played
        self._tools_open = False

    def _entries(self) -> list[PlayTool]:
        played = self.played
        way_out = played.way_back or "Leave the level"
        solution = PlayTool("solution", "eye", "Watch the solution", "It earns no star")
        return [
            PlayTool("restart", "restart", "Restart", "Go back to the start. Redo brings it all back"),
            *[solution] * played.mode.offers_solution,
            *(PlayTool(each.key, each.icon, each.text, each.tip) for each in played.hooks.offers),
            *[PlayTool("story", "message", "Read the story", "Tell the scene again")] * played.mode.has_story,
            PlayTool("keys", "help", "Help", "How to play, and all the controls"),
            PlayTool("options", "gear", "Options", "Sound, picture and keys"),
            PlayTool("leave", "left", way_out, "Leave the level"),
        ]

    def build(self, ui: UI) -> None:
        entries, tools = self._entries(), self.played.mode.tools()
        if self.played.catalogue.mods:
            tools = [
                *tools,
                PlayTool("trace", "info", "What the mods did", "What each word of a mod has done"),
            ]
        rows = 1 + len(entries) + bool(tools)
        height = rows * (ROW + GAP) - GAP
        if self._tools_open:
            height = max(height, ((len(tools) + 1) // 2 + 1) * (TOOL_ROW + GAP) + 8)
        inside = self.frame("Paused", MAIN_WIDTH + (TOOLS_WIDTH + 20) * self._tools_open, height)
        main, rest = inside.cut("left", MAIN_WIDTH, 20)
        resume, *boxes = main.stack(rows, ROW, GAP)
        look: dict[str, Any] = {"icon": "play", "kind": "primary", "align": "left", "default": True}
        ui.add(PushButton(resume, "Resume", self.back, key="resume", sound="", tip="Play on (Esc)", **look))
        if tools:
            tip, flip = "More that you can do in a level", self._flip_tools
            look = {"icon": "sliders", "align": "left", "selected": self._tools_open}
            ui.add(PushButton(boxes.pop(-3), "Tools", flip, key="tools", tip=tip, **look))
        for box, entry in zip(boxes, entries, strict=True):
            self._add(box, entry, style.BODY)
        if self._tools_open:
            self._add_tools(rest, tools)

    def _flip_tools(self) -> None:
        self._tools_open = not self._tools_open

    def _add_tools(self, room: Box, tools: list[PlayTool]) -> None:
        for box, tool in zip(room.stack(len(tools), TOOL_ROW, GAP, columns=2), tools, strict=True):
            self._add(box, tool, 13)
        kept = self.app.settings.play_tools
        self.ui.add(
            PushButton(
                room.cut("bottom", TOOL_ROW)[0],
                "Keep the tools on the screen",
                partial(self.app.change, play_tools=not kept),
                icon="tick" if kept else "plus",
                kind="flat",
                size=13,
                selected=kept,
                key="keep tools",
                tip="Show these as small buttons beside the board",
            )
        )

    def _add(self, box: Box, tool: PlayTool, size: float) -> None:
        caption = tool.caption or self.played.mode.bindings[tool.command].caption
        choose, name = partial(self._choose, tool.command), self.played.input_name(tool.command)
        look: dict[str, Any] = {"selected": tool.selected, "enabled": tool.enabled, "align": "left"}
        tip = tool.tip or caption
        self.ui.add(
            PushButton(box, caption, choose, icon=tool.icon, size=size, key=tool.command, tip=tip, **look)
        )
        if self.ui.text_width(caption, size, True) + self.ui.text_width(name, 11) + 2 * size + 30 <= box.w:
            self.ui.add(Label(box.inset(10, 0), name, 11, style.MUTED, align="right"))

    def _choose(self, command: str) -> None:
        self.close()
        offer = next((each for each in self.played.hooks.offers if each.key == command), None)
        offer.go() if offer else self.played.command(command)

    def on_key(self, symbol: int, modifiers: int) -> bool:
        """The keys that it shows work in it."""
        command = self.played.command_of(symbol)
        offered = any(each.command == command for each in (*self._entries(), *self.played.mode.tools()))
        if offered:
            self._choose(command)
        return offered
