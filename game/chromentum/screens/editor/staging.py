"""Setting up the camera and placing messages, over the play screen as players will see it."""

from dataclasses import dataclass, replace
from functools import partial

from arcade import MOUSE_BUTTON_LEFT, MOUSE_BUTTON_RIGHT, key

from components.chromentum.level import MAX_MESSAGES, Message
from components.core.camera import Camera
from game.chromentum.definition import CHROMENTUM
from game.chromentum.editor.level_document import LevelDocument
from game.chromentum.editor.level_editor import MESSAGE_NAMES
from game.chromentum.files.level_model import MAX_NUDGE, MAX_TEXT
from game.chromentum.screens.editor.canvas import ALT_KEYS, CTRL_KEYS
from game.chromentum.screens.play.mode import ChromentumPlay
from game.ui.app import App
from game.ui.dialogs import Prompt
from game.ui.editor.parts import SIZE
from game.ui.play.screen import PlayScreen
from game.ui.screen import Screen
from game.ui.widgets import UI, Box, Drawing, Label, Painter, Panel, PushButton, TextField, style
from systems.chromentum.rendering.board_view import Effects
from systems.rendering.projection import orbited, panned, zoomed

ENTER = (key.ENTER, key.NUM_ENTER)
FINE = 0.2
REPEAT_AFTER, STEPS_A_SECOND = 0.25, 14
# For each key: yaw, pitch, right, forward and zoom, in steps. They move the camera, not the level.
STEERING = {
    key.LEFT: (1, 0, 0, 0, 0),
    key.RIGHT: (-1, 0, 0, 0, 0),
    key.UP: (0, 1, 0, 0, 0),
    key.DOWN: (0, -1, 0, 0, 0),
    key.Z: (0, 0, -1, 0, 0),
    key.C: (0, 0, 1, 0, 0),
    key.S: (0, 0, 0, 1, 0),
    key.X: (0, 0, 0, -1, 0),
    **dict.fromkeys(CTRL_KEYS, (0, 0, 0, 0, 1)),
    **dict.fromkeys(ALT_KEYS, (0, 0, 0, 0, -1)),
}
ARROW_ICONS = ("arrow-left", "arrow-up", "arrow-down", "arrow-right")
CONTROLS = (
    ("Turn", "Arrows", (key.LEFT, key.UP, key.DOWN, key.RIGHT), ARROW_ICONS),
    ("Move", "Z S X C", (key.Z, key.S, key.X, key.C), ARROW_ICONS),
    ("Zoom", "Ctrl, Alt", (key.LCTRL, key.LALT), ("zoom-in", "zoom-out")),
)


class PlayPreviewScreen(Screen):
    """A picture of the play screen, which is never given input or time."""

    menu = False

    def __init__(self, app: App, document: LevelDocument) -> None:
        super().__init__(app)
        self.level_editor = document.level_editor
        self.preview = PlayScreen(app, CHROMENTUM, *document.playable())
        assert isinstance(self.preview.mode, ChromentumPlay)
        self.view, self.animation = self.preview.mode.view, self.preview.mode.animation

    def on_close(self) -> None:
        self.preview.on_close()

    def build(self, ui: UI) -> None:
        self.preview.ui.refresh()

    def wants_frame(self) -> bool:
        return not self.view.settled

    def draw(self) -> None:
        self.preview.ui.settle()
        for widget in self.preview.ui.widgets:
            widget.enabled = not widget.interactive
        self.view.effects = Effects.of(self.app.settings)
        self.view.draw(balls=self.animation.balls)
        self.preview.ui.draw()


@dataclass(eq=False)
class _MovablePanel(PushButton):
    """A panel that can be dragged out of the way."""

    owner: "CameraSetUp | None" = None

    def paint(self, painter: Painter) -> None:
        """The Panel beneath shows it."""

    def press(self, x: float, y: float) -> None:
        if self.owner:
            self.owner.grip = x - self.box.x, y - self.box.y

    def drag(self, x: float, y: float) -> None:
        if self.owner:
            self.owner.corner = x - self.owner.grip[0], y - self.owner.grip[1]
            self.ui.refresh()


class CameraSetUp(PlayPreviewScreen):
    """The screen on which a level's camera is set."""

    def __init__(self, app: App, document: LevelDocument) -> None:
        super().__init__(app, document)
        self.corner, self.grip = (12.0, 66.0), (0.0, 0.0)
        self.fine = False
        self._held_for = 0.0

    def build(self, ui: UI) -> None:
        super().build(ui)
        box = Box(*self.corner, 236, 246).within(ui.bounds)
        ui.add(Panel(box, shadow=True))
        tip = "Drag this window out of the way. You can also drag the board, and use the wheel"
        ui.add(_MovablePanel(box, on_right_click=self.back, owner=self, key="window", sound="", tip=tip))
        title, *rows, options, answers = box.inset(12, 10).rows((0.8, 1, 1, 1, 1, 1.1), 6)
        ui.add(Label(title, "Camera set-up", 17, style.GOLD, bold=True))
        for row, (verb, keys, symbols, icons) in zip(rows, CONTROLS, strict=True):
            words, buttons = row.cut("left", 62, 2)
            top, bottom = words.rows(2, 0)
            ui.add(Label(top, verb, SIZE, bold=True))
            ui.add(Label(bottom, keys, 11.5, style.MUTED))
            for cell, symbol, icon in zip(buttons.columns(len(symbols), 3), symbols, icons, strict=True):
                way = icon.partition("-")[2]
                steer = partial(self._steer, symbol)
                ui.add(
                    PushButton(
                        cell, "", steer, icon=icon, key=f"{verb} {way}", tip=f"{verb} the camera {way}"
                    )
                )
        fine, reset = options.columns(2, 6)
        toggle = partial(setattr, self, "fine", not self.fine)
        ui.add(
            PushButton(fine, "Fine (Shift)", toggle, selected=self.fine, size=12.5, tip="Take smaller steps")
        )
        ui.add(PushButton(reset, "Reset (Space)", self._reset, size=12.5, tip="Go to the default position"))
        keep, cancel = answers.columns(2, 6)
        tip = "Use this camera (Enter)"
        ui.add(PushButton(keep, "Keep", self._accept, kind="primary", size=14, default=True, tip=tip))
        ui.add(
            PushButton(
                cancel, "Cancel", self.back, size=14, sound="", tip="Keep the old one (right-click, or Esc)"
            )
        )

    def _steer(self, symbol: int, amount: float = 1, fine: bool = False) -> None:
        if fine or self.fine or self.app.window.held & {key.LSHIFT, key.RSHIFT}:
            amount *= FINE
        yaw, pitch, right, forward, zoom = (amount * each for each in STEERING[symbol])
        level, camera = self.level_editor.level, orbited(self.view.camera, 5 * yaw, 5 * pitch)
        camera = panned(camera, right / 4, forward / 4, max(level.width, level.height) / 2)
        self.view.camera = zoomed(camera, 1.05**zoom)

    def _reset(self) -> None:
        self.view.camera = Camera()

    def _accept(self) -> None:
        old = self.view.camera
        yaw = round((old.yaw + 180) % 360 - 180, 1)
        camera = Camera(yaw, round(old.pitch, 1), round(old.zoom, 2), round(old.x, 2), round(old.y, 2))
        if old != (self.level_editor.level.camera or Camera()):
            self.level_editor.set("Camera", camera=None if camera == Camera() else camera)
        self.close()

    def update(self, seconds: float) -> None:
        held = self.app.window.held & STEERING.keys()
        self._held_for = self._held_for + seconds if held else 0
        for symbol in held if self._held_for > REPEAT_AFTER else ():
            self._steer(symbol, seconds * STEPS_A_SECOND)

    def on_key(self, symbol: int, modifiers: int) -> bool:
        if symbol in ENTER:
            self._accept()
        elif symbol == key.SPACE:
            self._reset()
        elif symbol in STEERING and self._held_for <= REPEAT_AFTER:
            self._steer(symbol, fine=bool(modifiers & key.MOD_SHIFT))
        return symbol != key.ESCAPE

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button == MOUSE_BUTTON_RIGHT:
            self.back()

    def on_mouse_drag(self, x: float, y: float, dx: float, dy: float, buttons: int, modifiers: int) -> None:
        self.view.camera = orbited(self.view.camera, dx * 0.3, -dy * 0.3)

    def on_mouse_scroll(self, x: float, y: float, notches: float) -> None:
        self._steer(key.LCTRL, notches * 2)


class MessagePlacing(PlayPreviewScreen):
    """The screen on which a message follows the pointer. However it ends, the typed text is kept."""

    def __init__(self, app: App, document: LevelDocument, index: int, message: Message) -> None:
        super().__init__(app, document)
        self.index, self.first = index, message
        self._move(message.x, message.y)

    def _move(self, x: float, y: float) -> None:
        x, y = (round(min(max(each, 0), 1), 3) for each in (x, y))
        self.message = replace(self.first, x=x, y=y)
        others = (self.level_editor.message(each) for each in range(MAX_MESSAGES) if each != self.index)
        messages = (*(each for each in others if each.text), replace(self.message, when="", until=""))
        self.preview.level = replace(self.preview.level, messages=messages)

    def build(self, ui: UI) -> None:
        super().build(ui)
        text = (
            "Click where the message is to appear, or use the arrows and Enter. Esc leaves it where it was."
        )
        box = ui.bounds.inset(10).place(ui.text_width(text, 14, True) + 36, 44, "top")

        def paint(painter: Painter, box: Box) -> None:
            painter.rect(box, style.NIGHT, radius=22, edge=style.GOLD)
            painter.text(box, text, 14, style.GOLD, bold=True, align="center")

        ui.add(Drawing(box, paint))

    def _finish(self, message: Message) -> None:
        self.level_editor.set_message(self.index, message)
        self.close()

    def back(self) -> None:
        self._finish(self.first)

    def save_work(self) -> None:
        self.level_editor.set_message(self.index, self.message)

    def on_mouse_motion(self, x: float, y: float) -> None:
        (across, down), bounds = self.app.to_units(x, y), self.app.bounds
        # It is drawn to the middle line, which is hard to hit exactly.
        self._move(0.5 if abs(across - bounds.cx) < 10 else across / bounds.w, down / bounds.h)

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        self.on_mouse_motion(x, y)
        self._finish(self.message if button == MOUSE_BUTTON_LEFT else self.first)

    def on_key(self, symbol: int, modifiers: int) -> bool:
        if symbol in ENTER:
            self._finish(self.message)
        elif symbol in (key.LEFT, key.RIGHT, key.UP, key.DOWN):
            left, up, *_ = STEERING[symbol]
            self._move(self.message.x - left * 0.02, self.message.y - up * 0.02)
        return symbol != key.ESCAPE


class _MessagePrompt(Prompt):
    """The dialog in which a message is typed."""

    def build(self, ui: UI) -> None:
        super().build(ui)
        entry = next(widget for widget in ui.widgets if isinstance(widget, TextField))

        def new_line() -> None:
            entry.insert("\n")
            ui.refresh(focus=entry.key)

        box = entry.box.inset(6).place(84, 26, "bottom right")
        ui.add(PushButton(box, "New line", new_line, size=12.5, tip="Start a new line (Ctrl+Enter)"))


def edit_message(app: App, document: LevelDocument, index: int) -> None:
    level_editor = document.level_editor
    old = level_editor.message(index)

    def accept(text: str) -> None:
        message = replace(old, text=text.strip())
        if index < MAX_MESSAGES and message.text:
            app.push(MessagePlacing(app, document, index, message))
        else:
            level_editor.set_message(index, message)

    if MESSAGE_NAMES[index] == "NDG":
        note = "The first hint, which costs no star. Point at the insight, and give no Action away."
        app.push(Prompt(app, "Nudge", accept, text=old.text, note=note, multiline=True, limit=MAX_NUDGE))
        return
    when = ("during play", "before play begins", "when the level is won")[max(0, index - MAX_MESSAGES + 1)]
    note = f"Shown {when}. Ctrl+Enter starts a new line. Delete all the text to remove the message."
    title = f"Message {MESSAGE_NAMES[index]}"
    app.push(_MessagePrompt(app, title, accept, text=old.text, note=note, multiline=True, limit=MAX_TEXT))
