"""Any connected gamepad, as named button presses that repeat like keys."""

from collections.abc import Callable
from typing import Any

from arcade import key

# What a button does when the screen has no use of its own for it. The others are y and the stick clicks.
KEYS = {
    "up": (key.UP, 0),
    "down": (key.DOWN, 0),
    "left": (key.LEFT, 0),
    "right": (key.RIGHT, 0),
    "a": (key.ENTER, 0),
    "x": (key.ENTER, key.MOD_SHIFT),
    "b": (key.ESCAPE, 0),
    "start": (key.ESCAPE, 0),
    "back": (key.F6, 0),
    "leftshoulder": (key.PAGEUP, 0),
    "rightshoulder": (key.PAGEDOWN, 0),
}
# Those that a player may give to a command. The rest steer and open the menu, so nobody is ever shut out.
FREE_BUTTONS = {"a", "b", "x", "y"} | {
    side + part for side in ("left", "right") for part in ("shoulder", "trigger", "stick")
}
DEAD_ZONE, RELEASED, PUSHED = 0.2, 0.35, 0.6
REPEAT_AFTER, REPEAT_EVERY = 0.38, 0.11


class Gamepad:
    """The D-pad and the left stick both press up, down, left and right. The `on_` methods are pyglet's."""

    def __init__(self, press: Callable[[str], None]) -> None:
        self.press = press
        self.look = (0.0, 0.0)  # the right stick, each way from -1 to 1, with y up
        self.repeating = False  # the press being handled is of a held direction
        self._direction = self._source = ""
        self._wait = 0.0
        self._triggers: set[str] = set()

    def connect(self) -> None:
        import pyglet.input

        try:
            self._manager = pyglet.input.ControllerManager()
        except OSError:
            return  # A container may have no input devices at all.
        self._manager.push_handlers(on_connect=self.attach, on_disconnect=self._forget)
        for controller in self._manager.get_controllers():
            self.attach(controller)

    def attach(self, controller: Any) -> None:
        import pyglet.input

        try:
            controller.open()
        except pyglet.input.DeviceException:
            return  # Another program has it, or this user may not read it.
        # A pad that is plugged in again may come back as the same object.
        controller.remove_handlers(self)
        controller.push_handlers(self)

    def _forget(self, controller: Any) -> None:
        self.look, self._direction = (0.0, 0.0), ""
        self._triggers.clear()

    def update(self, seconds: float) -> None:
        self._wait -= seconds
        if self._direction and self._wait <= 0:
            self._wait, self.repeating = REPEAT_EVERY, True
            try:
                self.press(self._direction)
            finally:
                self.repeating = False

    def on_button_press(self, controller: Any, button: str) -> None:
        self.press(button)

    def on_dpad_motion(self, controller: Any, vector: tuple[float, float]) -> None:
        self._steer("dpad", *vector)

    def _steer(self, source: str, x: float, y: float) -> None:
        """A direction lasts until its own control lets go of it, so a trembling stick presses only once."""
        pushes = {"right": x, "left": -x, "up": y, "down": -y}
        if self._direction and (source != self._source or pushes[self._direction] > RELEASED):
            return
        direction = max(pushes, key=pushes.__getitem__)
        self._direction = direction if pushes[direction] > PUSHED else ""
        if self._direction:
            self._source, self._wait = source, REPEAT_AFTER
            self.press(direction)

    def on_stick_motion(self, controller: Any, stick: str, vector: tuple[float, float]) -> None:
        if stick == "leftstick":
            self._steer(stick, *vector)
        else:
            x, y = (value if abs(value) > DEAD_ZONE else 0.0 for value in vector)
            self.look = x, y

    def on_trigger_motion(self, controller: Any, trigger: str, value: float) -> None:
        if value < DEAD_ZONE:
            self._triggers.discard(trigger)
        elif value > PUSHED and trigger not in self._triggers:
            self._triggers.add(trigger)
            self.press(trigger)
