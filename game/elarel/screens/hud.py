"""The widgets round a level in play: its counters above, and a message and the keys below."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from components.core.common import Outcome
from components.elarel import pieces
from components.elarel.moves import Step
from game.elarel.commands import moves_text
from game.elarel.files.map_files import title_of
from game.elarel.screens.victory import verdict
from game.ui.play.keycaps import keycap_width, paint_keycap
from game.ui.widgets import UI, Box, Button, Drawing, Label, Painter, Panel, style
from systems.elarel.rendering.art.tilesets import Art, picture

if TYPE_CHECKING:
    from game.elarel.screens.play import ElarelPlay

_GRAVITY = ("up", "right", "down", "left")


class KeyChip(NamedTuple):
    """One button of the key bar."""

    command: str
    caption: str
    tip: str
    enabled: bool = True


def build_hud(ui: UI, mode: ElarelPlay) -> Box:
    """Returns the room that is left for the board."""
    top, rest = ui.bounds.inset(10, 8).cut("top", 40, 10)
    keys, rest = rest.cut("bottom", 46, 4)
    message, room = rest.cut("bottom", 46, 8)
    _counters(ui, mode, top)
    _keys(ui, mode, keys.place(min(keys.w, 980), keys.h))
    _message(ui, mode, message.place(min(message.w, 900), message.h))
    return room


def _counters(ui: UI, mode: ElarelPlay, strip: Box) -> None:
    board, level = mode.run.session.world, mode.screen.level
    ui.add(Panel(strip, radius=12, tip=title_of(level, mode.run.path)))
    rest = strip.inset(12, 0)
    for icon, by, command in (("zoom-in", 1, "zoom_in"), ("zoom-out", -1, "zoom_out")):
        tip = f"{mode.bindings[command].caption} ({mode.screen.key_names[command]})"
        box, rest = rest.cut("right", 30, 0 if by > 0 else 6)
        ui.add(Button(box.inset(0, 4), "", partial(mode.view.zoom_by, by), icon=icon, kind="flat", tip=tip))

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

        ui.add(Panel(box.inset(0, 4), well=True, radius=8, tip=tip))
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
    ui.add(Label(rest, mode.title, 19, style.GOLD, bold=True))


def _chips(mode: ElarelPlay) -> list[KeyChip]:
    testing, has_lines = mode.screen.testing, bool(mode.saving.aside.lines)
    leave = "Go back to the editor" if testing else "Save the position and leave"
    return [
        KeyChip("wait", "Wait", "Let one turn pass. A click on the player does too"),
        KeyChip("undo", "Undo", "Take back a move, even a fatal one"),
        KeyChip("redo", "Redo", "Play again the move that was undone"),
        KeyChip("restart", "Restart", "Go back to the start. Redo still has your moves"),
        KeyChip("quick_save", "Quick-save", "Keep this position: one for each level"),
        KeyChip("quick_load", "Quick-load", "Return to this level's quick-save"),
        KeyChip("save", "Save", "Save the game to a file"),
        KeyChip("load", "Load", "Open a saved game or a level"),
        KeyChip("go_back", "Go back", "Take back a load: return to the play that it replaced", has_lines),
        KeyChip("tileset", "Tileset", f"Change from {mode.view.tileset.title}"),
        KeyChip("sound", "Muted" if mode.silent() else "Sound", "Sound on or off"),
        *[KeyChip("solution", "Solution", "Watch the stored solution")] * mode.offers_solution,
        KeyChip("leave", "Editor" if testing else "Menu", leave),
    ]


def _keys(ui: UI, mode: ElarelPlay, strip: Box) -> None:
    """Each key is as wide as its words, and what is left is shared out, so that captions never meet."""
    pad, rest = strip.cut("left", 82, 4)
    _arrows(ui, mode, pad)
    chips, names = _chips(mode), mode.screen.key_names | {"leave": "Esc"}
    needs = [
        max(ui.text_width(each.caption, 11), keycap_width(ui.painter, names[each.command])) for each in chips
    ]
    spare = (rest.w - sum(needs)) / len(needs)
    for box, chip in zip(rest.columns([need + spare for need in needs], 0), chips, strict=True):
        command, caption, tip, enabled = chip
        face, run = partial(_paint_key, names[command], caption), partial(mode.screen.command, command)
        ui.add(Button(box, "", run, kind="flat", sound="", draw=face, key=caption, tip=tip, enabled=enabled))


def _arrows(ui: UI, mode: ElarelPlay, pad: Box) -> None:
    above, below = (row.columns(3, 2) for row in pad.rows(2, 2))
    for step, box in zip((Step.UP, Step.LEFT, Step.DOWN, Step.RIGHT), (above[1], *below), strict=True):
        way = step.name.lower()
        tip = f"Step {way}, as the arrow key does. Or click a cell to walk there"
        face, run = partial(_paint_arrow, way), partial(mode.move, step)
        ui.add(Button(box, "", run, kind="flat", sound="", draw=face, key=f"Step {way}", tip=tip))


def _paint_arrow(way: str, painter: Painter, box: Box) -> None:
    paint_keycap(painter, box.cx - keycap_width(painter, "") / 2, box.cy, "")
    painter.icon(box.place(13, 13), f"arrow-{way}", style.NIGHT)


def _paint_key(name: str, caption: str, painter: Painter, box: Box) -> None:
    paint_keycap(painter, box.cx - keycap_width(painter, name) / 2, box.y + 14, name)
    painter.text(box.cut("bottom", 19)[0], caption, 11, style.MUTED, align="center")


def _message(ui: UI, mode: ElarelPlay, strip: Box) -> None:
    outcome, level = mode.shown_outcome, mode.screen.level
    names, problem = mode.screen.key_names, mode.screen.problem
    if problem or outcome is Outcome.PLAYING:
        text = problem or (
            "This is the stored solution. Click, or press any key, to take over."
            if mode.controller.playback.script
            else level.intro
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
    won = outcome is Outcome.WON
    ui.add(Panel(strip, radius=12, edge=style.GOLD if won else style.RED, tip="How the level ended"))
    buttons: list[tuple[str, str, str, str]] = [
        ("Restart", "restart", "normal", f"Play it again ({names['restart']})")
    ]
    if won:
        buttons.insert(
            0, ("Next level" if mode.following else "Done", "go_on", "primary", f"Go on ({names['move']})")
        )
    else:
        buttons.insert(0, ("Take it back", "undo", "primary", f"Undo the last move ({names['undo']})"))
    rest = strip.inset(6)
    for text, command, kind, tip in buttons:
        box, rest = rest.cut("right", 124, 6)
        ui.add(Button(box, text, partial(mode.screen.command, command), kind=kind, size=15, tip=tip))
    words = verdict(mode) if won else mode.animation.epitaph or "You died."
    ui.add(Label(rest.inset(10, 0), words, 17, style.GOLD if won else style.RED, bold=True))
