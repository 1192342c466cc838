"""The widgets of a level's own Actions: a button for each, and a line that says what to do next."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from components.chromentum.actions import Shoot, Tilt
from game.ui.play.buttons import GLASS
from game.ui.play.keycaps import keycap_width, paint_keycap
from game.ui.widgets import UI, Box, Drawing, Label, Painter, PushButton, style
from systems.chromentum.own_actions import pickable

if TYPE_CHECKING:
    from game.chromentum.screens.play.mode import ChromentumPlay

BUTTON, LINE, GAP, SIZE = 32, 26, 5, 14


def prompt(mode: ChromentumPlay) -> str:
    """What the player can do next, in the terms of the device in use."""
    aiming, device = mode.own.aiming, mode.screen.device
    names = mode.screen.names_on(device)
    mouse, arrows = device == "mouse", "the D-pad" if device == "pad" else "an arrow key"

    def pick(what: str) -> str:
        return f"click {what}" if mouse else f"point at {what} and press {names['move']}"

    if (kind := aiming.kind) and aiming.wants_direction:
        how = f"click or drag in a direction, or press {arrows}" if mouse else f"press {arrows}"
        several = len(pickable(mode.session.world, kind.picks[0])) > 1
        other = f" {names['next']} picks another." * (several and not mouse)
        return f"{kind.title}: {how}.{other}"
    if kind:
        return f"{kind.title}: {pick('a marked tile')} to finish."
    if aiming.stepping:
        return f"{aiming.stepping[0].title}: press {arrows}" + (", or click a tile." if mouse else ".")
    if kind := next((each for each in aiming.offered if each.picks), None):
        if mouse or Tilt.kind not in aiming.stock_offered:
            return f"{kind.title}: {pick(aiming.describe(kind.picks[0]))}."
        return f"{names['next']} goes to {aiming.describe(kind.picks[0])}, and {names['move']} picks it."
    return ""


def add_action_bar(mode: ChromentumPlay, ui: UI, room: Box) -> Box:
    """Along the bottom of the room. Returns what is left of it, which does not change during a level."""
    own = mode.own
    if not own.aiming.kinds or mode.screen.demo:
        return room
    shown = not (mode.controller.replaying or mode.controller.finished)
    if own.choices:
        row, room = room.cut("bottom", BUTTON, GAP)
        if shown:
            _buttons(mode, ui, row)
    line, room = room.cut("bottom", LINE, GAP)
    if shown and (text := own.news or prompt(mode)):
        box = line.place(min(ui.text_width(text, SIZE) + 28, line.w), LINE)
        edge = style.GOLD if own.news else style.EDGE
        ui.add(Drawing(box, lambda painter, box: painter.rect(box, GLASS, radius=LINE / 2, edge=edge)))
        colour = style.GOLD if own.news else style.TEXT
        ui.add(Label(box.inset(10, 0), text, SIZE, colour, align="center", key="prompt"))
    return room


def _buttons(mode: ChromentumPlay, ui: UI, row: Box) -> None:
    own, keys = mode.own, {} if mode.screen.device == "pad" else mode.own.keys()
    stock = " or ".join(sorted(name.title() for name in own.aiming.stock))
    kinds = {name: own.kind_named(name) for name in own.choices}
    titles = {name: kind.title if kind else stock for name, kind in kinds.items()}
    widths = [ui.text_width(title, SIZE, True) + 28 + 26 * (name in keys) for name, title in titles.items()]
    strip = row.place(min(sum(widths) + GAP * (len(widths) - 1), row.w), row.h)
    switch = "" if Shoot.kind in own.aiming.stock else " The Shoot key or button goes to the next Action."
    for box, (name, kind) in zip(strip.columns(widths, GAP), kinds.items(), strict=True):
        tip = f"{titles[name]}. {kind.tooltip if kind else ''}".strip()
        if not kind or kind.picks or kind.directions:
            tip += f"\nWhile this is lit, the board takes no other Action.{switch}"
        face = partial(_paint_face, titles[name], keys.get(name, ""))
        look = {"selected": own.aiming.chosen == name, "key": f"action {name}", "sound": ""}
        ui.add(PushButton(box, "", partial(own.choose, name), draw=face, tip=tip, **look))  # type: ignore[arg-type]


def _paint_face(title: str, key: str, painter: Painter, box: Box) -> None:
    if key:
        paint_keycap(painter, box.x + 8, box.cy, key)
        box = box.cut("left", keycap_width(painter, key) + 6, 0)[1]
    painter.text(box.inset(4, 0), title, SIZE, bold=True, align="center")
