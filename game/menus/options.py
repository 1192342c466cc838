"""The Options screen."""

from collections.abc import Callable
from functools import partial
from typing import Any

from arcade import key

from components.core.camera import Camera
from game.games import GAMES
from game.kit.themes import all_themes, theme_faults
from game.menus.cradle import BallDisplay, chromate
from game.mods.search import installed_mods
from game.storage.paths import user_mods
from game.ui.app import App
from game.ui.key_options import add_button_options, add_key_options
from game.ui.page import Page
from game.ui.widgets import UI, Box, Choice, Label, Panel, PushButton, Slider, Toggle, style
from game.ui.window import desktop_size

ROW = 60
WINDOW_SIZES = (
    (640, 480), (800, 600), (1024, 768), (1280, 720), (1600, 900), (1920, 1080), (2560, 1440), (3840, 2160),
)  # fmt: skip
SPEEDS = {0.5: "Leisurely", 1: "Normal", 1.5: "Brisk", 2: "Fast", 4: "Very fast"}
TEXT_SIZES = {1: "Normal", 1.15: "Large", 1.3: "Largest"}

TOGGLES = {
    "solutions": ("Solutions", "Offer to play a level's optimum solution. That earns no Star Points"),
    "actions_work": ("Actions/Work", "Show your Actions and Work beside the optimum while you play"),
    "shoot_preview": ("Shoot preview", "Show where an aimed Shoot will leave every Chromate"),
    "tile_names": ("Tile names", "Name the tile under the pointer, with its elevation"),
    "reduced_motion": (
        "Reduced motion",
        "A still backdrop, cradle and map, calm wins, instant screens, and no demo",
    ),
    "colour_blind": ("Colour-blind safe", "Tell pieces apart by marks and brightness, and not by hue alone"),
    "full_screen": ("Full screen", "Fill the display (F11)"),
    "backdrop": ("Backdrop", "The turning sky behind the board. Off is faster"),
    "starfield": ("Starfield", "The drifting stars, snow and sparks. Off is faster"),
    "cuteness": ("Cuteness", "Faces and voices. Off gives plain chrome balls and plainer sounds"),
    "balls_3d": ("3D Balls", "Rolling, reflecting spheres. Off gives flat sprites, which are faster"),
}


class Options(Page):
    """The Options screen."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.tabs: dict[str, tuple[str, Callable[[Box], None]]] = {
            "Game": ("star", self._game),
            "Graphics": ("screen", self._graphics),
            "Sound": ("sound", self._sound),
            "Comfort": ("eye", self._comfort),
            "Keys": ("keyboard", lambda room: add_key_options(app, self.ui, room, GAMES)),
            "Gamepad": ("gamepad", lambda room: add_button_options(app, self.ui, room, GAMES)),
            "Mods": ("plug", self._mods),
        }
        self.tab = "Game"
        self.themes = {name: theme.title for name, theme in all_themes().items()}
        self.mods, self.faults = installed_mods()
        self.faults += [fault for mod in self.mods for fault in theme_faults(mod.folder)]
        self._stage = BallDisplay(app)
        self._sample = Box(0, 0, 1, 1)

    def build(self, ui: UI) -> None:
        _, body = self.header("Options")
        side, sheet = body.place(min(860, body.w), min(520, body.h), "top").cut("left", 176, 14)
        for box, (name, (icon, _)) in zip(side.stack(len(self.tabs), 44, 6), self.tabs.items(), strict=True):
            show, current = partial(setattr, self, "tab", name), name == self.tab
            tip = f"{name} options (Page Up and Page Down change the page)"
            ui.add(
                PushButton(
                    box, name, show, icon=icon, align="left", selected=current, default=current, tip=tip
                )
            )
        self._sample = side.cut("bottom", 170)[0]
        ui.add(Panel(sheet, tip="Changes take effect, and are saved, at once"))
        with ui.scroll(sheet.inset(12), key=f"{self.tab} page") as inner:
            self.tabs[self.tab][1](inner.inset(0, 2))

    def draw(self) -> None:
        super().draw()
        projection = self._stage.projection(
            self._sample, [(-1, 0, -0.5), (1, 0, 0.5)], Camera(pitch=8, zoom=1.45)
        )
        self._stage.draw(projection, [chromate((-0.53, 0, 0), True, "glee"), chromate((0.53, 0, 0), False)])

    def on_key(self, symbol: int, modifiers: int) -> bool:
        if symbol in (key.PAGEUP, key.PAGEDOWN):
            names = list(self.tabs)
            self.tab = names[(names.index(self.tab) + (1 if symbol == key.PAGEDOWN else -1)) % len(names)]
            self.ui.set_focus(None)
            self.ui.refresh()
        return False

    def _set(self, name: str, value: Any) -> None:
        self.app.change(**{name: value})

    def _toggle(self, box: Box, name: str) -> None:
        text, tip = TOGGLES[name]
        self.ui.add(
            Toggle(
                box, text, getattr(self.app.settings, name), partial(self._set, name), tip=tip, explained=True
            )
        )

    def _game(self, room: Box) -> None:
        *toggles, speed = room.stack(5, ROW)
        for box, name in zip(
            toggles,
            ("solutions", "actions_work", "shoot_preview", "tile_names"),
            strict=True,
        ):
            self._toggle(box, name)
        value, change = self.app.settings.animation_speed, partial(self._set, "animation_speed")
        self.ui.add(
            Choice(
                speed, "Animation speed", value, SPEEDS, change, tip="How fast Chromates roll", explained=True
            )
        )

    def _comfort(self, room: Box) -> None:
        size, colours, motion = room.stack(3, ROW)
        value, change = self.app.settings.text_size, partial(self._set, "text_size")
        tip = "In the menus, in play and in the editors"
        self.ui.add(Choice(size, "Text size", value, TEXT_SIZES, change, tip=tip, explained=True))
        self._toggle(colours, "colour_blind")
        self._toggle(motion, "reduced_motion")

    def _graphics(self, room: Box) -> None:
        app, settings = self.app, self.app.settings
        full, size, theme, *toggles = room.stack(7, ROW)
        self._toggle(full, "full_screen")
        now = app.window.dragged_size or (settings.window_width, settings.window_height)
        widest, tallest = desktop_size()
        sizes = sorted({now, *((w, h) for w, h in WINDOW_SIZES if w <= widest and h <= tallest)})
        self.ui.add(
            Choice(
                size,
                "Window size",
                now,
                {(w, h): f"{w} × {h}" for w, h in sizes},
                lambda size: app.change(window_width=size[0], window_height=size[1]),
                enabled=not settings.full_screen,
                key="Window size",
                tip="You can also drag the window's edges",
                explained=True,
            )
        )
        tip = "The menus' sky. Each level has its own"
        self.ui.add(
            Choice(
                theme,
                "Menu theme",
                settings.theme,
                self.themes,
                partial(self._set, "theme"),
                tip=tip,
                explained=True,
            )
        )
        for box, name in zip(toggles, ("backdrop", "starfield", "cuteness", "balls_3d"), strict=True):
            self._toggle(box, name)

    def _sound(self, room: Box) -> None:
        sounds, music, ambience, cute, note = room.stack(5, ROW)
        for box, name, text in (
            (sounds, "sound_volume", "Sounds volume"),
            (music, "music_volume", "Music volume"),
            (ambience, "ambience_volume", "Ambience volume"),
        ):
            value, change = getattr(self.app.settings, name), partial(self._set, name)
            self.ui.add(
                Slider(
                    box, text, value, change, caption=_volume, tip="All the way left is off", explained=True
                )
            )
        self._toggle(cute, "cuteness")
        if not self.app.mixer.audible:
            self.ui.add(
                Label(note.inset(12, 0), "No audio device was found, so the game is silent.", 15, style.MUTED)
            )

    def _mods(self, room: Box) -> None:
        ui, enabled = self.ui, self.app.settings.mods

        def paragraph(text: str, color: style.Color) -> None:
            nonlocal room
            box, room = room.cut("top", ui.text_height(text, room.w - 24, 14), 10)
            ui.add(Label(box.inset(12, 0), text, 14, color, wrap=True))

        paragraph(
            "An enabled mod adds its pieces to the editor; elarel's editor has its own mods' pieces anyway. "
            "A mod with code runs only when it is enabled. "
            f"To install one, put its folder in {user_mods()}",
            style.MUTED,
        )
        for mod in self.mods:
            title = (mod.title or mod.name) + " (Python code)" * mod.has_code
            change = partial(self._enable, mod.name, mod.has_code)
            tip = f"{mod.description or title}\nFor {mod.game}. Its folder is {mod.folder}"
            box, note = room._replace(h=ROW), mod.description or f"For {mod.game}."
            look: dict[str, Any] = {"explained": True, "note": note, "tip": tip}
            toggle = ui.add(Toggle(box, title, mod.name in enabled, change, key=f"mod {mod.name}", **look))
            toggle.grow_to_fit()
            room = room.cut("top", toggle.box.h)[1]
        for fault in self.faults:
            paragraph(f"Left out: {fault}", style.RED)

    def _enable(self, name: str, has_code: bool, on: bool) -> None:
        def change() -> None:
            others = [each for each in self.app.settings.mods if each != name]
            self.app.change(mods=[*others, name] if on else others)
            self.app.files_changed()

        if on and has_code:
            warning = f"{name} is a Python program. It can do anything on this computer that you can. "
            self.app.confirm(
                "Run this mod's code?", warning + "Enable it only if you trust it.", "Enable", change
            )
        else:
            change()


def _volume(value: float) -> str:
    return f"{value:.0%}" if value else "Off"
