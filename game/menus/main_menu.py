"""The main menu."""

from contextlib import nullcontext
from functools import partial
from typing import Any

from arcade import key

from game.kit.routes import Route
from game.menus.campaigns import campaign_of
from game.menus.cradle import BALLS, Cradle
from game.menus.players import Players, Welcome
from game.storage.profiles import Profile
from game.ui.app import App
from game.ui.dialogs import Answer, Question
from game.ui.screen import Screen
from game.ui.widgets import UI, Box, Button, Drawing, Label, Painter, style

DEMO_AFTER = 30  # seconds without input

GAP = 10
LOWEST_ROW = 32  # entries that would be lower than this scroll instead
COUNT_KEYS = {getattr(key, f"{pad}_{count}"): count for pad in ("KEY", "NUM") for count in range(BALLS + 1)}


class MainMenu(Screen):
    """The first screen. Its entries are the routes that have a caption."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.cradle = Cradle(app)
        self._cradle_box = Box(0, 0, 1, 1)
        self.campaign = campaign_of(app)
        self.campaign.prepare()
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
        column, right = page.cut("left", 264, 24)
        self._entries(column)
        player, self._cradle_box = right.cut("bottom", 46, 14)
        tip = f"Click the cradle, or press 0 to {BALLS}, to set how many Chromates swing"
        ui.add(CradleButton(self._cradle_box, on_click=self._swing_more, tip=tip, key="cradle"))
        if self.app.profile:
            self._player(player.place(340, player.h), self.app.profile)

    def _entries(self, column: Box) -> None:
        """Play, Continue, then the other entries in pairs, with Options and Exit at the foot."""
        ui, entries = self.ui, {route.name: route for route in self.app.routes() if route.caption}
        options = entries.pop("options")
        primary = next((route for route in entries.values() if route.primary), None)
        others = [route for route in entries.values() if route is not primary]
        resumption = self.app.profile and self.campaign.resumption(self.app.profile)
        top, *rows, _ = column.rows((70, 50, 50, 50, 50, 8), GAP)
        if primary:
            self._entry(top, primary, "primary", 24)
        else:
            rows.insert(0, top.cut("bottom", rows[0].h)[0])
        if resumption:
            text, tip = (
                f"Continue: {resumption.title}",
                "Go straight to the level you left, or to the next one",
            )
            ui.add(Button(rows.pop(0), text, resumption.go, kind="go", size=17, key="Continue", tip=tip))
        pairs = [others[index : index + 2] for index in range(0, len(others), 2)]
        first, foot = rows[0], rows[min(len(pairs), len(rows) - 1) :]
        if pairs:
            self._pairs(Box(first.x, first.y, first.w, foot[0].y - first.y - GAP), pairs)
        options_box, exit_box = foot[:2] if len(foot) > 1 else foot[0].columns(2, GAP)
        self._entry(options_box, options)
        ui.add(
            Button(exit_box, "Exit", self.app.quit, icon="power", tip="Leave the game. Everything is saved")
        )

    def _pairs(self, box: Box, pairs: list[list[Route]]) -> None:
        height = (box.h + GAP) / len(pairs) - GAP
        scrolls = height < LOWEST_ROW
        if scrolls:
            # Half of one more row shows that there is more.
            height = (box.h + GAP) / ((box.h + GAP) // (LOWEST_ROW + 2 * GAP) + 0.6) - GAP
        with self.ui.scroll(box.inset(-4)) if scrolls else nullcontext(box) as inner:
            for row, pair in zip(inner.stack(len(pairs), height, GAP), pairs, strict=True):
                for cell, route in zip(row.columns(len(pair), GAP), pair, strict=True):
                    self._entry(cell, route)

    def _entry(self, box: Box, route: Route, kind: str = "normal", size: float = 17) -> None:
        show = partial(self.app.open, route.name)
        self.ui.add(
            Button(
                box, route.caption, show, icon=route.icon, tip=route.tip, size=size, kind=kind, sound="open"
            )
        )

    def _player(self, box: Box, profile: Profile) -> None:
        score = self.campaign.score(profile)

        def paint(painter: Painter, box: Box) -> None:
            icon, rest = box.inset(14, 0).cut("left", 20)
            points, name = rest.cut("right", painter.text_width(score.points, 17, True) + 26)
            painter.icon(icon, "user", style.ACCENT)
            painter.text(name, profile.name, 17, bold=True)
            if score.points:
                painter.icon(points.cut("left", 18)[0], "star", style.GOLD)
                painter.text(points, score.points, 17, style.GOLD, bold=True, align="right")

        tip = f"{score.details}\nClick to change player"
        self.ui.add(
            Button(box, "", lambda: self.app.push(Players(self.app)), draw=paint, key="player", tip=tip)
        )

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
            self.app.idle = 0
            self.campaign.show_demo()

    def wants_frame(self) -> bool:
        return self.cradle.swing.moving

    def draw(self) -> None:
        super().draw()
        self.cradle.draw(self._cradle_box)


class CradleButton(Button):
    """The button under the cradle, which has no face of its own."""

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
