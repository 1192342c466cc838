"""The widgets round a level in play: its counters above, and a message and the keys below."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from components.core.common import Outcome
from components.elarel import pieces
from components.elarel.moves import Step
from game.elarel.commands import moves_text
from game.elarel.files.map_files import title_of
from game.elarel.screens.controls import commands_of
from game.elarel.screens.victory import verdict
from game.ui.play.keycaps import keycap_width, paint_keycap
from game.ui.widgets import UI, Box, Button, Drawing, Label, Painter, Panel, style
from systems.elarel.rendering.art.tilesets import Art, picture

if TYPE_CHECKING:
    from game.elarel.screens.play import ElarelPlay

_GRAVITY = ("up", "right", "down", "left")


def build_hud(ui: UI, screen: ElarelPlay) -> Box:
    """Returns the room that is left for the board."""
    top, rest = ui.bounds.inset(10, 8).cut("top", 40, 10)
    keys, rest = rest.cut("bottom", 46, 4)
    message, room = rest.cut("bottom", 46, 8)
    _counters(ui, screen, top)
    _keys(ui, screen, keys.place(min(keys.w, 980), keys.h))
    _message(ui, screen, message.place(min(message.w, 900), message.h))
    return room


def _counters(ui: UI, screen: ElarelPlay, strip: Box) -> None:
    board, level = screen.game.session.world, screen.game.level
    ui.add(Panel(strip, radius=12, tip=title_of(level, screen.game.path)))
    rest = strip.inset(12, 0)
    for icon, by, tip in (("zoom-in", 1, "Zoom in (+)"), ("zoom-out", -1, "Zoom out (-)")):
        box, rest = rest.cut("right", 30, 0 if by > 0 else 6)
        ui.add(Button(box.inset(0, 4), "", partial(screen.view.zoom_by, by), icon=icon, kind="flat", tip=tip))

    def counter(
        width: float, text: str, tip: str, art: Art | None = None, icon: str = "", done: bool = False
    ) -> None:
        nonlocal rest
        box, rest = rest.cut("right", width, 6)

        def paint(painter: Painter, box: Box) -> None:
            mark = box.place(26, 26, "left").moved(5, 0)
            if art:
                painter.image(mark, picture(screen.view.tileset, art, max(8, round(26 * painter.scale))))
            else:
                painter.icon(mark.inset(3), icon, style.ACCENT)

        ui.add(Panel(box.inset(0, 4), well=True, radius=8, tip=tip))
        ui.add(Drawing(box, paint))
        ui.add(Label(box.cut("left", 32, 4)[1], text, 15, style.GREEN if done else style.TEXT, bold=True))

    known = [f"Your best is {moves_text(len(screen.best))}."] if screen.best is not None else []
    if level.solution:
        known.append(
            f"The {'shortest' if level.proved else 'stored'} solution is {moves_text(len(level.solution))}."
        )
    count = len(screen.game.moves)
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
    if screen.has_goals or board.due[pieces.Goal]:
        bare = len(board.due[pieces.Goal])
        counter(66, str(bare), "Goals that still need a blackball", Art("goal"), done=not bare)
    left = len(board.having[pieces.Treasure])
    counter(66 + 14 * (left > 99), str(left), "Chests still to collect", Art("chest"), done=not left)
    ui.add(Label(rest, screen.title, 19, style.GOLD, bold=True))


def _keys(ui: UI, screen: ElarelPlay, strip: Box) -> None:
    """Each key is as wide as its words, and what is left is shared out, so that captions never meet."""
    pad, rest = strip.cut("left", 82, 4)
    _arrows(ui, screen, pad)
    commands = commands_of(screen)
    needs = [
        max(ui.text_width(each.caption, 11), keycap_width(ui.painter, each.key_name)) for each in commands
    ]
    spare = (rest.w - sum(needs)) / len(needs)
    for box, command in zip(rest.columns([need + spare for need in needs], 0), commands, strict=True):
        _, name, caption, run, tip, enabled = command
        face = partial(_paint_key, name, caption)
        ui.add(Button(box, "", run, kind="flat", sound="", draw=face, key=caption, tip=tip, enabled=enabled))


def _arrows(ui: UI, screen: ElarelPlay, pad: Box) -> None:
    above, below = (row.columns(3, 2) for row in pad.rows(2, 2))
    for step, box in zip((Step.UP, Step.LEFT, Step.DOWN, Step.RIGHT), (above[1], *below), strict=True):
        way = step.name.lower()
        tip = f"Step {way}, as the arrow key does. Or click a cell to walk there"
        face, run = partial(_paint_arrow, way), partial(screen.move, step)
        ui.add(Button(box, "", run, kind="flat", sound="", draw=face, key=f"Step {way}", tip=tip))


def _paint_arrow(way: str, painter: Painter, box: Box) -> None:
    paint_keycap(painter, box.cx - keycap_width(painter, "") / 2, box.cy, "")
    painter.icon(box.place(13, 13), f"arrow-{way}", style.NIGHT)


def _paint_key(name: str, caption: str, painter: Painter, box: Box) -> None:
    paint_keycap(painter, box.cx - keycap_width(painter, name) / 2, box.y + 14, name)
    painter.text(box.cut("bottom", 19)[0], caption, 11, style.MUTED, align="center")


def _message(ui: UI, screen: ElarelPlay, strip: Box) -> None:
    outcome, level = screen.shown_outcome, screen.game.level
    if outcome is Outcome.PLAYING:
        text = (
            "This is the stored solution. Click, or press any key, to take over."
            if screen.script
            else level.intro
        )
        size = next((size for size in (15, 13) if ui.text_height(text, strip.w, size) <= strip.h), 11)
        ui.add(Label(strip, text, size, align="center", wrap=True, middle=True, shadow=True))
        return
    won = outcome is Outcome.WON
    ui.add(Panel(strip, radius=12, edge=style.GOLD if won else style.RED, tip="How the level ended"))
    buttons: list[tuple[str, Callable[[], object], str, str]] = [
        ("Restart", screen.restart, "normal", "Play it again (R)")
    ]
    if won:
        buttons.insert(
            0, ("Next level" if screen.following else "Done", screen.go_on, "primary", "Go on (Enter)")
        )
    else:
        buttons.insert(0, ("Take it back", screen.undo, "primary", "Undo the last move (Z)"))
    rest = strip.inset(6)
    for text, run, kind, tip in buttons:
        box, rest = rest.cut("right", 124, 6)
        ui.add(Button(box, text, run, kind=kind, size=15, tip=tip))
    words = verdict(screen) if won else screen.animation.epitaph or "You died."
    ui.add(Label(rest.inset(10, 0), words, 17, style.GOLD if won else style.RED, bold=True))
