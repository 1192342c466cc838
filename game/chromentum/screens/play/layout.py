"""Where a level's messages and its board go on the play screen."""

from collections.abc import Callable

from components.chromentum.actions import Tilt
from components.chromentum.level import Level, Message
from game.ui.app import App
from game.ui.widgets import UI, Box, Drawing, Label, Painter, style
from systems.rendering.projection import Frame

PAD_WIDTH = 150
GLASS = (10, 13, 32, 200)


def glass(radius: float) -> Callable[[Painter, Box], None]:
    return lambda painter, box: painter.rect(box, GLASS, radius=radius, edge=style.EDGE)


def message_box(ui: UI, message: Message) -> Box:
    width = min(ui.text_width(message.text, 16) + 2, 600)
    height = ui.text_height(message.text, width, 16)
    # As narrow as takes no more lines, so that the last is not left with one word.
    while width > 300 and ui.text_height(message.text, width - 20, 16) <= height:
        width -= 20
    size = width + 28, min(height, 200) + 16
    return Box.around(message.x * ui.bounds.w, message.y * ui.bounds.h, *size).within(ui.bounds.inset(6))


def add_message(ui: UI, message: Message) -> Box:
    """Clicks pass through it to the board."""
    box = message_box(ui, message)
    ui.add(Drawing(box, glass(12)))
    ui.add(Label(box.inset(14, 8), message.text, 16, align="center", wrap=True, middle=True))
    return box


def board_room(ui: UI, level: Level) -> Box:
    """What the buttons, and any messages near the top or the bottom, leave for the board."""
    whole, messages = ui.bounds, [message_box(ui, message) for message in level.messages]
    top = max([66.0, *(box.bottom + 8 for box in messages if box.bottom < whole.h * 0.32)])
    bottom = min([whole.h - 66, *(box.y - 8 for box in messages if box.y > whole.h * 0.68)])
    right = PAD_WIDTH + 20 if Tilt.kind in level.actions else 56
    left = min(right, (whole.w - style.MIN_WIDTH) / 2 + 24)
    return Box(left, top, whole.w - left - right, bottom - top)


def frame_of(app: App, room: Box) -> Frame:
    """A box of the widgets' as the frame for a board view."""
    return (*app.to_points(room.x, room.bottom), room.w * app.points_per_unit, room.h * app.points_per_unit)
