"""The widgets round a level in play: its counters and a message below, and the tools behind the menu."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from components.core.common import Outcome
from components.elarel import pieces
from game.elarel.commands import moves_text
from game.ui.play.buttons import EDGE, SIDE, TOP, PlayTool, add_buttons, add_command, add_title
from game.ui.play.help_sheet import Sections, bound_row, ways_row
from game.ui.widgets import UI, Box, Drawing, Label, Painter, Panel, style
from systems.elarel.rendering.art.tilesets import Art, picture

if TYPE_CHECKING:
    from game.elarel.screens.play import ElarelPlay

_GRAVITY = ("up", "right", "down", "left")
GOAL = (
    "Collect every chest, put a blackball on every goal, then take the stairs. "
    "Point at anything to read what it does. A Gold Star takes as few moves as the stored solution."
)


def build_hud(ui: UI, mode: ElarelPlay) -> Box:
    """Returns the room that is left for the board."""
    add_title(ui, mode.screen)
    add_buttons(ui, mode.screen)
    counters, rest = ui.bounds.inset(EDGE, 6).cut("bottom", 40, 2)
    message, _ = rest.cut("bottom", 46)
    _counters(ui, mode, counters)
    _message(ui, mode, message.place(min(message.w, 900), message.h))
    return Box(SIDE, TOP, ui.bounds.w - 2 * SIDE, message.y - 8 - TOP)


def tools(mode: ElarelPlay) -> list[PlayTool]:
    loaded = bool(mode.saving.aside.lines)
    back = "Take back a load: return to the play that it replaced"
    return [
        PlayTool("quick_save", "flag", tip="Keep this position: one for each level"),
        PlayTool("quick_load", "import", tip="Return to this level's quick-save"),
        PlayTool("save", "save", tip="Save the game to a file"),
        PlayTool("load", "folder", tip="Open a saved game or a level"),
        PlayTool("go_back", "step-back", "Go back", back, enabled=loaded, handy=loaded),
        PlayTool("wait", "clock", tip="Let one turn pass. A click on the player does too"),
        PlayTool("tileset", "palette", tip=f"Change from {mode.view.tileset.title}"),
        PlayTool("sound", "sound", "Sound is off" if mode.silent() else "Sound is on", "Sound on or off"),
        PlayTool("zoom_in", "zoom-in"),
        PlayTool("zoom_out", "zoom-out"),
        *(PlayTool(way, f"arrow-{way}", f"Step {way}") for way in ("up", "down", "left", "right")),
    ]


def help_sections(mode: ElarelPlay) -> Sections:
    bound = partial(bound_row, mode.screen)
    playing = map(bound, ("wait", "undo", "redo", "restart", "solution"))
    return {
        "Playing": [ways_row(mode.screen, "Step or walk", "Click"), *playing],
        "Saving": list(map(bound, ("quick_save", "quick_load", "save", "load", "go_back"))),
    }


def _counters(ui: UI, mode: ElarelPlay, strip: Box) -> None:
    board, level = mode.run.session.world, mode.screen.level
    rest, first = strip, len(ui.widgets)

    def counter(
        width: float, text: str, tip: str, art: Art | None = None, icon: str = "", done: bool = False
    ) -> None:
        nonlocal rest
        box, rest = rest.cut("right", width, 6)

        def paint(painter: Painter, box: Box) -> None:
            mark = box.place(26, 26, "left").moved(5, 0)
            if art:
                painter.image(mark, picture(mode.view.tileset, art, max(8, round(26 * painter.scale))))
            else:
                painter.icon(mark.inset(3), icon, style.ACCENT)

        ui.add(Panel(box.inset(0, 4), radius=8, tip=tip))
        ui.add(Drawing(box, paint))
        ui.add(Label(box.cut("left", 32, 4)[1], text, 15, style.GREEN if done else style.TEXT, bold=True))

    known = [f"Your best is {moves_text(len(mode.best))}."] if mode.best is not None else []
    if level.solution:
        known.append(
            f"The {'shortest' if level.proved else 'stored'} solution is {moves_text(len(level.solution))}."
        )
    count = len(mode.run.moves)
    text = f"{count} / {len(level.solution)}" if level.solution else str(count)
    counter(
        44 + ui.text_width(text, 15, True) // 12 * 12 + 12,
        text,
        " ".join(["Moves so far.", *known]),
        icon="step",
    )
    gravity = _GRAVITY[board.conditions.gravity]
    counter(86, gravity, f"Gravity pulls blackballs {gravity}", icon=f"arrow-{gravity}")
    if pickaxes := board.conditions.pickaxes:
        counter(66, str(pickaxes), "Pickaxes that you carry", Art("pickaxe"))
    if mode.has_goals or board.due[pieces.Goal]:
        bare = len(board.due[pieces.Goal])
        counter(66, str(bare), "Goals that still need a blackball", Art("goal"), done=not bare)
    left = len(board.having[pieces.Treasure])
    counter(66 + 14 * (left > 99), str(left), "Chests still to collect", Art("chest"), done=not left)
    for widget in ui.widgets[first:]:
        widget.box = widget.box.moved(-(rest.w + 6) / 2, 0)


def _message(ui: UI, mode: ElarelPlay, strip: Box) -> None:
    outcome, level = mode.shown_outcome, mode.screen.level
    problem = mode.screen.problem
    if problem or outcome is Outcome.PLAYING:
        text = (
            problem
            or mode.screen.news
            or (
                "This is the stored solution. Click, or press any key, to take over."
                if mode.controller.playback.script
                else level.intro
            )
        )
        size = next((size for size in (15, 13) if ui.text_height(text, strip.w, size) <= strip.h), 11)
        ui.add(
            Label(
                strip,
                text,
                size,
                style.RED if problem else style.TEXT,
                align="center",
                wrap=True,
                middle=True,
                shadow=True,
            )
        )
        return
    if outcome is Outcome.WON:
        return
    ui.add(Panel(strip, radius=12, edge=style.RED, tip="How the level ended"))
    box, rest = strip.inset(6).cut("right", 134, 6)
    look = {"kind": "primary", "size": 15, "key": "notice undo"}
    add_command(ui, mode.screen, box, "undo", "", "Undo the last move", "Take it back", **look)
    ui.add(Label(rest.inset(10, 0), mode.animation.epitaph or "You died.", 17, style.RED, bold=True))
