"""Where a level's messages and its board go on the play screen."""

from collections.abc import Iterable

from components.chromentum.level import Message
from game.ui.app import App
from game.ui.play.buttons import SIDE, TOP, glass
from game.ui.widgets import UI, Box, Drawing, Label, style
from systems.rendering.projection import Frame

PAD_WIDTH = 150
BOTTOM = 76  # kept clear for the score and for a notice of two lines


def message_box(ui: UI, message: Message) -> Box:
    width = min(ui.text_width(message.text, 16) + 2, 600)
    height = ui.text_height(message.text, width, 16)
    # As narrow as takes no more lines, so that the last is not left with one word.
    while width > 300 and ui.text_height(message.text, width - 20, 16) <= height:
        width -= 20
    size = width + 28, min(height, 200) + 16
    return Box.around(message.x * ui.bounds.w, message.y * ui.bounds.h, *size).within(ui.bounds.inset(6))


def add_message(ui: UI, message: Message, floor: float) -> Box:
    """It stays above `floor`, clear of a hint. Clicks pass through it to the board."""
    box = message_box(ui, message).within(ui.bounds._replace(h=floor - 2))
    ui.add(Drawing(box, glass(12)))
    ui.add(Label(box.inset(14, 8), message.text, 16, align="center", wrap=True, middle=True))
    return box


def board_room(ui: UI, messages: Iterable[Message], tilts: bool, floor: float) -> Box:
    """What the buttons, any messages near the top or the bottom, and whatever is below `floor` leave."""
    whole, boxes = ui.bounds, [message_box(ui, message) for message in messages]
    top = max([TOP, *(box.bottom + 8 for box in boxes if box.bottom < whole.h * 0.34)])
    bottom = min([whole.h - BOTTOM, floor, *(box.y - 8 for box in boxes if box.y > whole.h * 0.66)])
    right = PAD_WIDTH + 20 if tilts else SIDE
    left = min(right, (whole.w - style.MIN_WIDTH) / 2 + 24)
    return Box(left, top, whole.w - left - right, bottom - top)


def frame_of(app: App, room: Box) -> Frame:
    """A box of the widgets' as the frame for a board view."""
    return (*app.to_points(room.x, room.bottom), room.w * app.points_per_unit, room.h * app.points_per_unit)
