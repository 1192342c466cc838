"""The widgets round a level in play: counters beside it, a message below, and tools behind the menu."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from components.core.common import Outcome
from components.elarel import pieces
from game.elarel.chapters import shipped_chapters
from game.elarel.commands import moves_text
from game.elarel.screens.minimap import CavePlan, minimap_size
from game.elarel.screens.own_moves import add_own_moves
from game.ui.play.buttons import BUTTON, EDGE, TOP, PlayTool, add_buttons, add_command, add_title, glass
from game.ui.play.help_sheet import Sections, bound_row, ways_row
from game.ui.widgets import UI, Box, Drawing, Label, Painter, Panel, style
from systems.elarel.rendering.art.tilesets import Art, picture

if TYPE_CHECKING:
    from game.elarel.screens.play import ElarelPlay

SIDE = EDGE + BUTTON + 6
COUNTER, MESSAGE = 50, 48
_GRAVITY = ("up", "right", "down", "left")
GOAL = (
    "Collect every chest, put a blackball on every goal, then take the stairs. "
    "A blackball, an arrow or a balloon wakes when something leaves any of the eight cells round it. "
    "Point at anything to read what it does. A Gold Star takes as few moves as the stored solution."
)


def build_hud(ui: UI, mode: ElarelPlay) -> Box:
    """Returns the room that is left for the board."""
    add_title(ui, mode.screen)
    add_buttons(ui, mode.screen)
    strip, _ = ui.bounds.inset(EDGE, 8).cut("bottom", MESSAGE)
    room = Box(SIDE, TOP - 6, ui.bounds.w - 2 * SIDE, strip.y - TOP + 2)
    mode.view.room = room
    _counters(ui, mode, Box(EDGE, TOP, BUTTON, 0))
    if mode.view.scrolls:
        width, height = minimap_size(mode.view.scene)
        box, plan = strip.place(width, height, "bottom right"), CavePlan(mode.view)
        add_command(ui, mode.screen, box, "overview", "", draw=plan.paint, selected=mode.overview)
        strip = strip.cut("right", width)[1]
    strip = add_own_moves(ui, mode, strip)
    strip = strip.place(min(strip.w, 900), strip.h)
    if mode.hinting.text and not mode.screen.problem:
        mode.hinting.build(ui, strip)
    else:
        _message(ui, mode, strip)
    return room


def tools(mode: ElarelPlay) -> list[PlayTool]:
    loaded = bool(mode.saving.aside.lines)
    back = "Take back a load: return to the play that it replaced"
    return [
        PlayTool("pieces", "help", tip="Each kind of piece in this level, and its rule"),
        PlayTool("quick_save", "flag", tip="Keep this position: one for each level"),
        PlayTool("quick_load", "import", tip="Return to this level's quick-save"),
        PlayTool("save", "save", tip="Save the game to a file"),
        PlayTool("load", "folder", tip="Open a saved game or a level"),
        PlayTool("go_back", "step-back", "Go back", back, enabled=loaded, handy=loaded),
        PlayTool("wait", "clock", tip="Let one turn pass. A click on the player does too"),
        PlayTool("tileset", "palette", tip=f"Change from {mode.view.tileset.title}"),
        PlayTool("sound", "sound", "Sound is off" if mode.silent() else "Sound is on", "Sound on or off"),
        PlayTool("overview", "map", selected=mode.overview, enabled=mode.view.scrolls),
        PlayTool("zoom_in", "zoom-in"),
        PlayTool("zoom_out", "zoom-out"),
        *(PlayTool(way, f"arrow-{way}", f"Step {way}") for way in ("up", "down", "left", "right")),
    ]


def help_sections(mode: ElarelPlay) -> Sections:
    bound = partial(bound_row, mode.screen)
    playing = map(bound, ("wait", "undo", "redo", "restart", "hint", "pieces", "overview", "solution"))
    return {
        "Playing": [ways_row(mode.screen, "Step or walk", "Click"), *playing],
        "Saving": list(map(bound, ("quick_save", "quick_load", "save", "load", "go_back"))),
    }


def _counters(ui: UI, mode: ElarelPlay, column: Box) -> None:
    board, level = mode.run.session.world, mode.screen.level
    boxes = iter(column.stack(5, COUNTER, 5))

    def counter(name: str, text: str, tip: str, art: Art | None = None, icon: str = "") -> None:
        def paint(painter: Painter, box: Box) -> None:
            glass(10)(painter, box)
            mark = box.inset(3).place(26, 26, "top")
            if art:
                painter.image(mark, picture(mode.view.tileset, art, max(8, round(26 * painter.scale))))
            else:
                painter.icon(mark.inset(3), icon, style.ACCENT)
            if not text:
                painter.icon(box.inset(4).place(15, 15, "bottom"), "tick", style.GREEN)

        box = next(boxes)
        ui.add(Drawing(box, paint, tip=tip))
        size = 13 if len(text) < 4 else 10
        ui.add(Label(box.cut("bottom", 22)[0], text, size, bold=True, align="center", key=f"{name} counter"))

    left = len(board.having[pieces.Treasure])
    counter("chest", str(left or ""), "Chests still to collect", Art("chest"))
    if mode.has_goals or board.due[pieces.Goal]:
        bare = len(board.due[pieces.Goal])
        counter("goal", str(bare or ""), "Goals that still need a blackball", Art("goal"))
    known = [f"Your best is {moves_text(len(mode.best))}."] if mode.best is not None else []
    if level.solution:
        known.append(
            f"The {'shortest' if level.proved else 'stored'} solution is {moves_text(len(level.solution))}."
        )
    counter("move", str(len(mode.run.moves)), " ".join(["Moves so far.", *known]), icon="clock")
    gravity = _GRAVITY[board.conditions.gravity]
    if gravity != "down" or mode.has_shifts:
        counter("gravity", gravity, f"Gravity pulls blackballs {gravity}", icon=f"arrow-{gravity}")
    if pickaxes := board.conditions.pickaxes:
        counter("pickaxe", str(pickaxes), "Pickaxes that you carry", Art("pickaxe"))


def _intro(mode: ElarelPlay) -> str:
    """The very first level also says how to move, until the player has."""
    screen = mode.screen
    if screen.path != shipped_chapters().playlist[0] or mode.run.moves:
        return screen.level.intro
    keys = " ".join(screen.key_names[way] for way in ("left", "up", "down", "right"))
    how = "the D-pad" if screen.device == "pad" else f"{keys}, or click where to go"
    return f"Walk and climb with {how}. {screen.level.intro}"


def _message(ui: UI, mode: ElarelPlay, strip: Box) -> None:
    outcome = mode.shown_outcome
    problem = mode.screen.problem
    if problem or outcome is Outcome.PLAYING:
        text = (
            problem
            or mode.screen.news
            or (
                "This is the stored solution. Click, or press any key, to take over."
                if mode.controller.playback.script
                else _intro(mode)
            )
        )
        if not text:
            return
        size = next((size for size in (15, 13) if ui.text_height(text, strip.w - 28, size) <= strip.h), 13)
        width = min(strip.w, ui.text_width(text, size) + 32)
        height = max(34, ui.text_height(text, width - 28, size) + 8)
        strip = strip.place(width, height, "bottom")
        ui.add(Drawing(strip, glass(12)))
        strip = strip.inset(14, 0)
        ui.add(
            Label(
                strip,
                text,
                size,
                style.RED if problem else style.TEXT,
                align="center",
                wrap=True,
                middle=True,
            )
        )
        return
    if outcome is not Outcome.WON:
        _epitaph(ui, mode, strip.place(min(strip.w, 740), strip.h))


def _epitaph(ui: UI, mode: ElarelPlay, strip: Box) -> None:
    death = mode.animation.death
    rule = death.rule if death else ""
    below = ui.text_height(rule, strip.w - 168, 13) if rule else 0
    strip = strip.place(strip.w, max(58, below + 40), "bottom")
    ui.add(Panel(strip, radius=14, edge=style.RED, shadow=True, tip="How the level ended"))
    box, rest = strip.inset(14, 4).cut("right", 130, 10)
    name = mode.screen.input_name("undo")
    look = {"kind": "primary", "size": 15, "key": "notice undo"}
    caption = f"Undo ({name})" if 0 < len(name) < 3 else "Undo"
    add_command(
        ui, mode.screen, box.place(box.w, 42), "undo", "undo", "Take back the last move", caption, **look
    )
    words, rest = rest.inset(0, 2).cut("bottom", below, 0)
    ui.add(Label(words, rule, 13, wrap=True))
    ui.add(Label(rest, death.cause if death else "You died.", 17, style.RED, bold=True))
