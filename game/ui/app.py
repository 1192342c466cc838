"""The application: a window, a stack of screens, the settings and the sound."""

from __future__ import annotations

import pkgutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import cached_property
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, cast

import pyglet

from components.core.faults import Fault, unknown
from components.core.soundscape import MENU_SOUNDSCAPE, Soundscape
from game.kit.collector import return_free_memory, sweep_if_due
from game.kit.painting_cache import cached_painting
from game.kit.routes import Route
from game.kit.service import Service
from game.storage.profiles import Profile, Profiles
from game.storage.settings import changed, load_settings, store_settings
from game.storage.suspension import Suspension
from game.ui.dialogs import Answer, Letters, Question
from game.ui.keyboard import Keyboard
from game.ui.libraries import import_sound
from game.ui.recovery import recover
from game.ui.screen import Screen
from game.ui.sky import MenuSky
from game.ui.transition import Transition
from game.ui.widgets import Box, TextField, style
from game.ui.widgets.notices import Notices
from game.ui.widgets.painter import UiResources
from game.ui.widgets.text import draw_letters_ahead
from game.ui.window import Window
from systems.input.gamepad import Gamepad
from systems.rendering.gpu import clear_colour, is_software
from systems.rendering.paintings import paintings_for

if TYPE_CHECKING:
    from game.ui.loop_supply import LoopSupply
    from systems.audio.mixer import Mixer

S = TypeVar("S", bound=Service)
MUSIC_STARTS = 0.7  # seconds; synthesis does not compete with the first frames
LOADING_UPDATES = 2  # a screen's first frame is slow too, and clicks queue up behind it
PAUSE_SECONDS = 0.5  # without input, after which a frame with nothing to draw has time to spare
LONGEST_STEP = 0.1  # seconds; after a stall, animation slows down instead of jumping


class App:
    """The running application. Screens reach the window, the sound and each other through it."""

    def __init__(self, size: tuple[int, int] | None = None) -> None:
        self.screens: list[Screen] = []
        self._news: list[str] = []  # for the player, as soon as there is a screen to say it over
        self.settings = load_settings(self._news.append)
        self._unstored: dict[str, Any] = {}
        self.profile: Profile | None = None
        self.age = 0.0  # seconds since the window opened
        self.using_keys = False
        self.using_pad = False  # `using_keys` is then true too
        self.board_device = "mouse"  # or "keys" or "pad": what the player last aimed with, in any level
        self._loading = 0  # updates to go until clicks count again
        self._running = False  # the event loop is bringing frames
        self.idle = 0.0  # seconds since the last input or change of screen
        self.unattended = 0.0  # seconds since the last input
        self.strict = False  # raise unexpected errors instead of recovering
        self.showings = 0  # goes up whenever a screen comes to the top
        # `game.menus.start` sets these two, since they take knowledge of every screen and game.
        self.routes: Callable[[], Sequence[Route]] = list
        self.open_dropped: Callable[[App, list[Path]], object] = lambda app, paths: None
        self._quitting = False
        self._due = True
        self._clipboard = ""
        self._loops: LoopSupply | None = None
        self._mixer: Mixer | None = None
        self.window = Window(*(size or (self.settings.window_width, self.settings.window_height)))
        self.ctx = self.window.ctx
        self._drawing = Suspension().frame if is_software(self.ctx) else nullcontext
        paintings_for(self.ctx).fetch = cached_painting
        self.resources = UiResources(self.ctx)
        self.transition = Transition(self.resources)
        self.notices = Notices(self)
        self.sky = MenuSky(self.ctx, self.settings.theme)
        self._services: dict[type, Service] = {}
        self.keyboard = Keyboard(self, self.window)
        self.gamepad = Gamepad(self.window.on_pad)
        self.measure()
        self.window.app = self
        if self.settings.full_screen:
            self.change(full_screen=True)

    # The stack.

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    def open(self, name: str, *arguments: Any, **options: Any) -> Screen:
        """Push the screen of this route, made with the App and whatever else is given."""
        routes = {each.name: each for each in self.routes()}
        if name not in routes:
            raise LookupError(unknown("route", name, routes))
        route = routes[name]
        self.acknowledge()
        screen: Screen = pkgutil.resolve_name(route.screen)(self, *arguments, **options)
        self.push(screen)
        return screen

    @property
    def loading(self) -> bool:
        """True until a new screen has been seen. A click made meanwhile was aimed at the old one."""
        return self._loading > 0

    def acknowledge(self) -> None:
        """Show at once that another screen is coming. Call this before the work of making it."""
        if self._running and self.screens and not (self.loading or self.window.minimised):
            self._loading = LOADING_UPDATES
            self.draw()
            self.transition.draw_loading(self.bounds, self.pixels_per_unit)
            self.window.flip()
            self.redraw()

    def push(self, screen: Screen) -> None:
        if self.screens:
            self.screen.ui.forget_pointer()
            self._ease(self.screen, screen)
        self.screens.append(screen)
        self._show()

    def remove(self, screen: Screen) -> None:
        """Take a screen off the stack. When none is left, the game ends."""
        if screen in self.screens:
            was_top = screen is self.screen
            self.screens.remove(screen)
            screen.on_close()
            if was_top and self.screens:
                self._ease(screen, self.screen, back=True)
                self._show()

    def replace(self, old: Screen, new: Screen) -> None:
        """Swap screens without showing the one beneath in between."""
        self.push(new)
        self.remove(old)

    def _ease(self, old: Screen, new: Screen, back: bool = False) -> None:
        if self.settings.reduced_motion or (back and old.overlay):
            self.transition.end()
        else:
            self.transition.begin(new_scene=not (new.overlay or (old.on_sky and new.on_sky)))

    def _show(self) -> None:
        self.idle = 0
        self.showings += 1
        self.keyboard.forget_held()
        for service in () if self.screen.overlay else self._services.values():
            service.on_new_screen()
        if not self.screen.overlay:
            sweep_if_due()
            return_free_memory()
        self.screen.ui.exploring = False
        self.screen.ui.refresh()
        self.screen.on_show()

    def quit(self) -> None:
        screens, self.screens = self.screens, []
        for screen in reversed(screens):
            for step in (screen.save_work, screen.on_close):
                with self.guard():
                    step()

    def quit_soon(self) -> None:
        """Quit before the next frame. Safe in a signal handler, and on another thread."""
        self._quitting = True

    def save_work(self) -> None:
        """Put on disk what would be lost, without touching the window."""
        for screen in reversed(self.screens):
            with self.guard():
                screen.save_work()
        if self.profile:
            self.profile.store.flush()

    def finish(self) -> None:
        """Quit, and store all that outlives the process."""
        self.quit()
        self.save_work()
        if self.window.dragged_size:
            self.change(window_width=self.window.dragged_size[0], window_height=self.window.dragged_size[1])

    # Services for screens.

    @property
    def repeating(self) -> bool:
        """The key or gamepad direction being handled is held, and not newly pressed."""
        return self.keyboard.repeating or self.gamepad.repeating

    def play_sound(self, name: str, volume: float = 1, pitch: float = 1) -> None:
        self.mixer.play(name, volume * self._gain(self.settings.sound_volume), self.settings.cuteness, pitch)

    @property
    def soundscape(self) -> Soundscape:
        """That of the highest screen which is a place, so dialogs and Options leave the music as it is."""
        return next(filter(None, (screen.soundscape() for screen in reversed(self.screens))), MENU_SOUNDSCAPE)

    def _gain(self, slider: float) -> float:
        """Squared, so that equal steps of a slider sound about equal."""
        return 0 if any(screen.silent() for screen in self._visible()) else slider**2

    def toast(self, text: str) -> None:
        self.notices.toast(text)

    def tell(self, title: str, text: str) -> None:
        self.push(Question(self, title, text))

    def confirm(self, title: str, text: str, verb: str, then: Callable[[], object]) -> None:
        """Ask before doing something that cannot be undone."""
        self.push(Question(self, title, text, [Answer("Cancel"), Answer(verb, then, "danger")]))

    def spell(self, field: TextField) -> None:
        self.push(Letters(self, field.ui))

    def change(self, **values: Any) -> None:
        """Change settings, apply them and store them."""
        if "full_screen" in values and not self.window.fill_screen(values["full_screen"]):
            values["full_screen"] = False
            self.toast("Full screen does not work on this display, so the game stays in a window.")
        self.settings = changed(self.settings, values)
        if values.keys() & {"window_width", "window_height", "full_screen"}:
            self.window.resize(self.settings.window_width, self.settings.window_height)
        self.measure()
        failed_before = bool(self._unstored)
        self._unstored |= values
        try:
            store_settings(self._unstored)
            self._unstored = {}
        except Fault as fault:
            if not failed_before:
                self.toast(f"The options hold until you quit, but are not saved. {fault}")

    @property
    def loops(self) -> LoopSupply:
        if self._loops is None:
            import_sound()
            from game.ui.loop_supply import LoopSupply

            self._loops = LoopSupply()
        return self._loops

    @property
    def mixer(self) -> Mixer:
        """Made when it is first wanted, so that the first frame does not wait for the audio device."""
        if self._mixer is None:
            fetch = self.loops.fetch
            from systems.audio.mixer import Mixer

            self._mixer = Mixer(fetch)
        return self._mixer

    @property
    def sound_is_open(self) -> bool:
        return self._mixer is not None

    @cached_property
    def profiles(self) -> Profiles:
        return Profiles(self._news.append)

    def service(self, kind: type[S]) -> S:
        """The one of its kind, which is made when it is first asked for and lasts until the game ends."""
        if kind not in self._services:
            self._services[kind] = kind()
        return cast(S, self._services[kind])

    def files_changed(self) -> None:
        """Levels or mods have been added, changed or enabled."""
        for service in self._services.values():
            service.on_files_changed()

    def sign_in(self, profile: Profile | None) -> None:
        self.profile = profile
        self.change(player=profile.id if profile else "")

    @property
    def clipboard(self) -> str:
        return self._clipboard if self.window.headless else str(self.window.get_clipboard_text())

    @clipboard.setter
    def clipboard(self, text: str) -> None:
        self._clipboard = text
        if not self.window.headless:
            self.window.set_clipboard_text(text)

    def draw_backdrop(self) -> None:
        self.sky.draw(self.settings)

    # Geometry.

    def measure(self) -> None:
        width, height = (max(1, side) for side in self.window.get_size())
        self.points_per_unit = min(width / style.MIN_WIDTH, height / style.MIN_HEIGHT)
        self.pixels_per_unit = self.points_per_unit * self.window.get_pixel_ratio()
        self.text_scale = self.settings.text_size
        self.bounds = Box(0, 0, width / self.points_per_unit, height / self.points_per_unit)
        for ui in (self.notices.ui, *(screen.ui for screen in self.screens)):
            ui.refresh()

    def to_units(self, x: float, y: float) -> tuple[float, float]:
        return x / self.points_per_unit, self.bounds.h - y / self.points_per_unit

    def to_points(self, x: float, y: float) -> tuple[float, float]:
        return x * self.points_per_unit, (self.bounds.h - y) * self.points_per_unit

    # Frames.

    def redraw(self) -> None:
        self._due = True

    def wake(self, keys: bool) -> None:
        self.idle = self.unattended = 0
        self._due, self.using_pad = True, False
        if keys != self.using_keys:
            self.using_keys = keys
            self.screen.ui.repaint()

    def frame(self, seconds: float) -> None:
        self._running = True
        if self._quitting:
            self.quit()
        with self.guard(abandon=True):
            steady = self.screen if self.screens and self.screen.ui.steady else None
            self.update(seconds)
            if self.transition.update(seconds):
                self.redraw()
            if self.screens and not self.window.minimised and (self._due or self.screen.wants_frame()):
                # News that no input brought, such as a worker's result, has two frames, so neither is late.
                held = self.screen is steady and self.screen.ui.hold_picture()
                with self._drawing():
                    self.draw(eased=True)
                    self.window.flip()
                self._due |= held
            elif self.idle > PAUSE_SECONDS:
                sweep_if_due()
        if not self.screens:
            pyglet.app.exit()

    def update(self, seconds: float) -> None:
        self._loading = max(0, self._loading - 1)
        self.idle += seconds
        self.unattended += seconds
        first, self.age = not self.age, self.age + seconds
        if not first or self.sound_is_open:
            if self.age > MUSIC_STARTS and self.settings.sound_volume and self.mixer.audible:
                self.mixer.made_ahead = self.loops.effects()
            sliders = self.settings.music_volume, self.settings.ambience_volume
            self.mixer.update(
                self.soundscape, *(self._gain(each) if self.age > MUSIC_STARTS else 0 for each in sliders)
            )
        if self._news and self.screens:
            self.tell("About your saved files", self._news.pop(0))
        # A stall does not count: the release or the second click may be waiting behind it.
        self.window.double_clicks.update(min(seconds, LONGEST_STEP))
        with self.guard():
            self.keyboard.update(min(seconds, LONGEST_STEP))
        self.gamepad.update(seconds)
        if not first:
            draw_letters_ahead()
        if self.sky.update(min(seconds, LONGEST_STEP), self.idle, self.settings):
            self.redraw()
        if sum(service.update(seconds) for service in list(self._services.values())):
            for screen in self._visible():
                screen.ui.refresh()
        if self.screens:
            self.screen.update(min(seconds, LONGEST_STEP))
        if self.screens:
            ui = self.screen.ui
            focus = ui.focus if ui.exploring and not ui.typing else None
            # After a click, a tooltip would only cover what the click has opened.
            under = focus if self.using_keys else None if self.window.clicked else ui.hover
            self.notices.update(seconds, ui, under, self.idle)

    def _visible(self) -> list[Screen]:
        first = max((index for index, screen in enumerate(self.screens) if not screen.overlay), default=0)
        return self.screens[first:]

    def draw(self, eased: bool = False) -> None:
        self.window.switch_to()
        self.window.use()
        visible = self._visible()
        if not (visible and visible[0].opaque):
            clear_colour(style.NIGHT)
        self.sky.visible = False
        for screen, above in zip_longest(visible, visible[1:]):
            screen.ui.settle()
            screen.draw()
            if not (above and above.alone):
                screen.ui.draw(*(self.transition.widgets if eased and not above else (1, 1)))
        if eased:
            self.transition.draw()
        self.notices.ui.draw()
        self._due = False

    def run(self) -> None:
        if not self.window.headless:
            self.gamepad.connect()
        pyglet.app.run(None)

    def close(self) -> None:
        self.finish()
        if self._mixer:
            self._mixer.close()
        if self._loops:
            self._loops.close()
        for service in self._services.values():
            service.close()
        self.window.close()

    @contextmanager
    def guard(self, abandon: bool = False) -> Iterator[None]:
        """Show a Fault as a message. After any other error, save work and say where the log is.

        With `abandon` the screen that failed is closed, since it would fail again on the next frame.
        """
        try:
            yield
        except Exception as error:
            if self.strict and not isinstance(error, Fault):
                raise
            recover(self, error, abandon)
