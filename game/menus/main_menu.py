"""The main menu."""

import pkgutil
from functools import partial
from typing import Any

from arcade import key

from game.chromentum.progress.level_index import LevelIndex
from game.chromentum.progress.player_progress import LATEST
from game.chromentum.screens.campaign import points_text, progress_of, statistics
from game.menus.cradle import BALLS, Cradle
from game.menus.players import Players, Welcome
from game.storage.profile_store import Value
from game.ui.app import App
from game.ui.dialogs import Answer, Question
from game.ui.screen import Screen
from game.ui.widgets import UI, Box, Button, Drawing, Label, Painter, style

DEMO_AFTER = 30  # seconds without input

# Screens are named and not imported, so that the menu opens without waiting for them.
PLAY = "game.chromentum.screens.levelsets:Levelsets"
OPTIONS = "game.menus.options:Options"
MODES = (
    (
        "Endless",
        "infinity",
        "game.chromentum.screens.generated.endless:Endless",
        "New levels for ever, as hard as you like",
    ),
    (
        "Daily",
        "calendar",
        "game.chromentum.screens.generated.daily:Daily",
        "Today's puzzle, the same for everyone",
    ),
    (
        "Editor",
        "pencil",
        "game.chromentum.screens.editor.screen:ChromentumEditor",
        "Build levels and Levelsets of your own",
    ),
    (
        "elarel",
        "diamond",
        "game.elarel.screens.menu:ElarelMenu",
        "A second game: treasure, boulders and monsters",
    ),
)
COUNT_KEYS = {getattr(key, f"{pad}_{count}"): count for pad in ("KEY", "NUM") for count in range(BALLS + 1)}


class MainMenu(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.cradle = Cradle(app)
        self._stand = Box(0, 0, 1, 1)
        app.service(LevelIndex).index_in_background()
        self._greeted = False

    def on_show(self) -> None:
        app = self.app
        if self._greeted:
            return
        self._greeted = True
        players = app.profiles.all()
        app.profile = next((player for player in players if player.id == app.settings.player), None)
        if app.profile is None or len(players) > 1:
            app.push(Players(app) if players else Welcome(app))

    def build(self, ui: UI) -> None:
        page = ui.bounds.place(min(1060, ui.bounds.w), 600).inset(36, 24)
        title, page = page.cut("top", 128, 22)
        ui.add(Drawing(title, _paint_title))
        motto = title.cut("bottom", 24)[0]
        ui.add(Label(motto, "A puzzle of chrome and momentum", 16, align="center", plate=True))
        column, stand = page.cut("left", 264, 24)
        play, modes, more, options, leave, _ = column.rows((70, 50, 50, 50, 50, 8), 10)
        if latest := self.app.profile and self.app.profile.get(*LATEST):
            resume, modes, more, (options, leave) = modes, more, options, leave.columns(2, 10)
        self._opener(play, "Play", "play", PLAY, "Choose a Levelset. The Tutorial is the place to start", 24)
        if latest:
            text, tip = (
                f"Continue: {latest['levelset']}",
                "Go straight to the level you left, or to the next one",
            )
            ui.add(
                Button(
                    resume, text, partial(self._continue, latest), kind="go", size=17, key="Continue", tip=tip
                )
            )
        for box, mode in zip([*modes.columns(2, 10), *more.columns(2, 10)], MODES, strict=True):
            self._opener(box, *mode)
        self._opener(options, "Options", "gear", OPTIONS, "Solutions, graphics, sound, keys and mods")
        ui.add(Button(leave, "Exit", self.app.quit, icon="power", tip="Leave the game. Everything is saved"))
        player, self._stand = stand.cut("bottom", 46, 14)
        tip = f"Click the cradle, or press 0 to {BALLS}, to set how many Chromates swing"
        ui.add(Stand(self._stand, on_click=self._swing_more, tip=tip, key="cradle"))
        if self.app.profile:
            self._player(player.place(340, player.h))

    def _opener(self, box: Box, text: str, icon: str, screen: str, tip: str, size: float = 17) -> None:
        kind = "primary" if screen == PLAY else "normal"
        show = partial(self._open, screen)
        self.ui.add(Button(box, text, show, icon=icon, tip=tip, size=size, kind=kind, sound="open"))

    def _player(self, box: Box) -> None:
        player_progress = progress_of(self.app)

        def paint(painter: Painter, box: Box) -> None:
            icon, rest = box.inset(14, 0).cut("left", 20)
            points, name = rest.cut("right", painter.text_width(points_text(player_progress), 17, True) + 26)
            painter.icon(icon, "user", style.ACCENT)
            painter.text(name, player_progress.profile.name, 17, bold=True)
            painter.icon(points.cut("left", 18)[0], "star", style.GOLD)
            painter.text(points, points_text(player_progress), 17, style.GOLD, bold=True, align="right")

        tip = f"{statistics(player_progress)}\nClick to change player"
        self.ui.add(
            Button(box, "", lambda: self.app.push(Players(self.app)), draw=paint, key="player", tip=tip)
        )

    def _open(self, screen: str) -> None:
        self.app.push(pkgutil.resolve_name(screen)(self.app))

    def _continue(self, latest: Value) -> None:
        from game.chromentum.screens.levelsets import carry_on

        carry_on(self.app, latest)

    def _swing_more(self) -> None:
        self.cradle.swing.wanted = (self.cradle.swing.wanted + 1) % (BALLS + 1)

    def on_key(self, symbol: int, modifiers: int) -> bool:
        self.cradle.swing.wanted = COUNT_KEYS.get(symbol, self.cradle.swing.wanted)
        return symbol in COUNT_KEYS

    def back(self) -> None:
        answers = [
            Answer("Stay", tip="Back to the menu"),
            Answer("Exit", self.app.quit, "primary", "Leave the game"),
        ]
        self.app.push(Question(self.app, "Leave Chromentum?", "Everything is saved.", answers))

    def update(self, seconds: float) -> None:
        if self.cradle.swing.update(seconds):
            self.app.play_sound("clack")
            self.app.redraw()
        if self.app.idle >= DEMO_AFTER and not self.app.settings.reduced_motion:
            from game.chromentum.screens.demo import show_demo

            self.app.idle = 0
            show_demo(self.app)

    def wants_frame(self) -> bool:
        return self.cradle.swing.moving

    def draw(self) -> None:
        super().draw()
        self.cradle.draw(self._stand)


class Stand(Button):
    """The cradle's place: it can be clicked, but has no face of its own."""

    def paint(self, painter: Painter) -> None:
        pass


def _paint_title(painter: Painter, box: Box) -> None:
    line = box.cut("top", 104)[0]
    look: dict[str, Any] = {"bold": True, "align": "center"}
    painter.text(line.moved(0, 6), "Chromentum", 88, (2, 2, 12, 120), **look)
    for depth in (3.5, 2.5, 1.5):
        painter.text(line.moved(0, depth), "Chromentum", 88, (132, 70, 10, 255), **look)
    painter.text(line.moved(0, -1), "Chromentum", 88, style.WHITE, **look)
    painter.text(line, "Chromentum", 88, (255, 255, 190, 255), bottom=(250, 150, 0, 255), **look)
