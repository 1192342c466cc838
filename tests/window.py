"""Fixtures for tests with a window: `player` drives a headless one, `desktop` a real one under Xvfb."""

import os
import select
import subprocess
import sys
import time
from pathlib import Path

import pytest

# Only Linux can draw with no window. Elsewhere `player` opens real ones.
if sys.platform == "linux":
    os.environ["ARCADE_HEADLESS"] = "1"
os.environ["PYGLET_AUDIO"] = "silent"


def _stroke(chord):
    from arcade import key

    *held, name = chord.upper().split("+")
    symbol = getattr(key, f"KEY_{name}" if name.isdigit() else name)
    return symbol, sum(getattr(key, f"MOD_{modifier}") for modifier in held)


class SimulatedPlayer:
    """A stand-in for a person, which sends mouse, key and gamepad events. Points are from the bottom left."""

    def __init__(self, app):
        self.app = app
        self.sounds = []
        # As pyglet's own loop does, so that events are handled and not queued.
        app.window._enable_event_queue = False
        play = app.mixer.play
        app.mixer.play = lambda name, *rest: (self.sounds.append(name), play(name, *rest))

    def send(self, *event):
        self.app.window.dispatch_event(*event)

    def show(self, screen):
        self.app.push(screen)
        self.wait(0)
        return screen

    def wait(self, seconds, step=0.05):
        """Let game time pass, without drawing."""
        for _ in range(max(1, round(seconds / step))):
            with self.app.guard():
                self.app.update(step if seconds else 0)
                if self.app.screens:
                    self.app.screen.ui.settle()

    def until(self, condition, seconds=30):
        """Run until the condition holds, leaving real time for workers."""
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline, "the condition never held"
            self.wait(0.05)
            time.sleep(0.001)

    @property
    def widgets(self):
        self.app.screen.ui.settle()
        return self.app.screen.ui.widgets

    @property
    def texts(self):
        """All the words on the top screen, and the toasts."""
        shown = [*self.widgets, *self.app.notices.toasts]
        return "\n".join(item.text for item in shown if getattr(item, "text", ""))

    def find(self, name):
        """The widget with this key, text or icon."""
        for field in ("key", "text", "icon"):
            found = [widget for widget in self.widgets if getattr(widget, field, None) == name]
            if found:
                return max(found, key=lambda widget: widget.interactive)
        raise AssertionError(f"no {name!r} on {type(self.app.screen).__name__}:\n{self.texts}")

    def hover(self, target):
        """Point at a widget, given by name, or at (x, y)."""
        if isinstance(target, str):
            widget = self.find(target)
            if widget.scroll:
                widget.scroll.reveal(widget)
            target = self.app.to_points(widget.shown.cx, widget.shown.cy)
        self.send("on_mouse_motion", *target, 0, 0)
        return target

    def click(self, target, button=1, modifiers=0):
        if isinstance(target, str):
            self.app.window.double_clicks.forget()  # Finding a widget by its name takes a person a moment.
        x, y = self.hover(target)
        self.send("on_mouse_press", x, y, button, modifiers)
        self.send("on_mouse_release", x, y, button, modifiers)

    def right_click(self, target):
        self.click(target, button=4)

    def drag(self, start, end, button=1, modifiers=0):
        x, y = self.hover(start)
        self.send("on_mouse_press", x, y, button, modifiers)
        self.send("on_mouse_drag", *end, end[0] - x, end[1] - y, button, modifiers)
        self.send("on_mouse_release", *end, button, modifiers)

    def press(self, *chords):
        """Keys by pyglet's names: press("down", "ctrl+z", "enter")."""
        from arcade import key

        motions = {name: name for name in (key.BACKSPACE, key.DELETE, key.LEFT, key.RIGHT, key.UP, key.DOWN)}
        motions |= {key.HOME: key.MOTION_BEGINNING_OF_LINE, key.END: key.MOTION_END_OF_LINE}
        for chord in chords:
            symbol, modifiers = _stroke(chord)
            self.send("on_key_press", symbol, modifiers)
            if symbol in motions:
                self.send("on_text_motion" + "_select" * bool(modifiers & key.MOD_SHIFT), motions[symbol])
            self.send("on_key_release", symbol, modifiers)

    def hold(self, chord, seconds):
        """Keep a key down while game time passes."""
        symbol, modifiers = _stroke(chord)
        self.send("on_key_press", symbol, modifiers)
        self.wait(seconds)
        self.send("on_key_release", symbol, modifiers)

    def type(self, text):
        for character in text:
            self.send("on_key_press", 0, 0)
            self.send("on_text", character)

    def pad(self, *buttons):
        for button in buttons:
            vector = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}.get(button)
            if vector:
                self.app.gamepad.on_dpad_motion(None, vector)
                self.app.gamepad.on_dpad_motion(None, (0, 0))
            else:
                self.app.gamepad.on_button_press(None, button)

    def choose(self, name):
        """Open a level's pause menu by mouse, and click this entry or tool."""
        self.click("menu")
        if not any(widget.key == name for widget in self.widgets):
            self.click("Tools")
        self.click(name)

    def screenshot(self):
        import arcade

        self.app.draw()
        return arcade.get_image().convert("RGB")


def open_player(width=800, height=600):
    """A headless window cannot be resized, so each size needs its own. Close it with `player.app.close()`."""
    from game.menus.start import connect
    from game.ui.app import App

    app = connect(App(size=(width, height)))
    app.strict = True
    return SimulatedPlayer(app)


@pytest.fixture
def player(home):
    player = open_player()
    yield player
    player.app.close()


class Desktop:
    """A real X display. Pixels are from the window's top left, as xdotool counts them."""

    def __init__(self, display, home):
        self.home = home
        self.environment = {**os.environ, "DISPLAY": display, "CHROMENTUM_HOME": str(home)}
        del self.environment["ARCADE_HEADLESS"]
        self.processes = []
        self.window = None

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        done = subprocess.run(command, env=self.environment, capture_output=True, text=True, timeout=60)
        return done.stdout.strip()

    def start(self, *arguments, script="from game.cli.main import main; main()"):
        command = [sys.executable, "-c", script, *map(str, arguments)]
        pipe = subprocess.PIPE
        process = subprocess.Popen(command, env=self.environment, stdout=pipe, stderr=pipe, text=True)
        self.processes.append(process)
        return process

    def launch(self, *arguments, **options):
        """Start `chromentum ARGUMENTS` and wait until its window has drawn something."""
        process = self.start(*arguments, **options)

        def opened():
            assert process.poll() is None, process.stderr.read()
            self.window = self.xdotool("search", "--onlyvisible", "--name", "Chromentum")
            return self.window and len(self.screenshot().getcolors(1 << 24)) > 50

        self.until(opened)
        self.xdotool("windowfocus", "--sync", self.window)
        return process

    def until(self, condition, seconds=90):
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline, "the condition never held"
            time.sleep(0.1)

    def settle(self):
        """Wait until the game has dealt with all input so far: it has nothing more to draw, and goes idle."""
        stat = Path(f"/proc/{self.processes[-1].pid}/stat")

        def idle():
            states = []
            for _ in range(25):
                time.sleep(0.02)
                states.append(stat.read_text().rpartition(")")[2].split()[0])
            return states.count("S") >= 22

        self.until(idle)

    def read_line(self, process, seconds=60):
        assert select.select([process.stdout], [], [], seconds)[0], "nothing was printed"
        return process.stdout.readline().strip()

    def click(self, x, y, button=1):
        """Button 1 is the left and 3 the right."""
        self.xdotool("mousemove", "--window", self.window, round(x), round(y), "sleep", 0.05, "click", button)

    def press(self, *keys):
        self.xdotool("key", "--delay", 60, *keys)

    def leave_level(self):
        """By the pause menu's last entry."""
        self.press("Escape")
        self.settle()
        self.press("Down", "Down", "Down", "Down", "Down", "Down", "Return")

    def type(self, text):
        self.xdotool("type", "--delay", 40, text)

    def layout(self, *words):
        subprocess.run(["setxkbmap", *words], env=self.environment, check=True, timeout=60)

    def screenshot(self):
        from PIL import ImageGrab

        return ImageGrab.grab(xdisplay=self.environment["DISPLAY"])


@pytest.fixture
def desktop(home):
    if sys.platform != "linux":
        pytest.skip("it drives an X server")
    read, write = os.pipe()
    command = [
        "Xvfb",
        "-displayfd",
        str(write),
        "-screen",
        "0",
        "1280x720x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    server = subprocess.Popen(command, pass_fds=[write], stderr=subprocess.DEVNULL)
    os.close(write)
    with os.fdopen(read) as pipe:
        desktop = Desktop(f":{pipe.readline().strip()}", home)
    yield desktop
    for process in desktop.processes:
        process.kill()
        process.communicate()
    server.terminate()
    server.wait()
