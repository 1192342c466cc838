"""The main menu."""

from contextlib import nullcontext
from functools import partial

from arcade import key

from game.kit.routes import Route
from game.menus.campaigns import campaign_of
from game.menus.cradle import BALLS, Cradle
from game.menus.logo import paint_logo
from game.menus.players import Players, Welcome
from game.storage.profiles import Profile
from game.ui.app import App
from game.ui.campaign import EntryNote
from game.ui.dialogs import Answer, Question
from game.ui.screen import Screen
from game.ui.widgets import UI, Box, Drawing, Label, Painter, PushButton, style
from game.ui.widgets.style import Color

DEMO_AFTER = 30  # seconds without input

GAP = 10
LOWEST_ROW = 32  # entries that would be lower than this scroll instead
TALLEST_ROW = 96
NOTED_ROW = 48  # a lower entry has no room for its note
COUNT_KEYS = {getattr(key, f"{pad}_{count}"): count for pad in ("KEY", "NUM") for count in range(BALLS + 1)}


class MainMenu(Screen):
    """The first screen. Its entries are the routes that have a caption."""

    on_sky = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.cradle = Cradle(app)
        self._cradle_box = Box(0, 0, 1, 1)
        self.campaign = campaign_of(app)
        self.campaign.prepare()
        self._greeted = False
        # While the player is away: how many Chromates of the cradle swung before.
        self._swung: int | None = None
        self._notes: dict[str, EntryNote] = {}

    def on_show(self) -> None:
        app = self.app
        # Behind the Welcome there are no entries, so the focus has fallen to the cradle.
        astray = self.ui.focus is not None and self.ui.focus.key == "cradle"
        self.ui.refresh("Continue" if astray else "")
        if not self._greeted:
            self._greet()
        if app.profile:
            self.campaign.prepare_for(app.profile)

    def _greet(self) -> None:
        app, self._greeted = self.app, True
        players = app.profiles.all()
        app.profile = next((player for player in players if player.id == app.settings.player), None)
        if app.profile is None or len(players) > 1:
            app.push(Players(app) if players else Welcome(app))

    def build(self, ui: UI) -> None:
        page = ui.bounds.place(min(1060, ui.bounds.w), 600).inset(36, 24)
        title, page = page.cut("top", 128, 22)
        ui.add(Drawing(title.cut("top", 104)[0], paint_logo))
        motto = title.cut("bottom", 24)[0]
        ui.add(Label(motto, "A puzzle of chrome and momentum", 16, align="center", plate=True))
        column, right = page.cut("left", 324, 24)
        if not any(isinstance(each, Welcome) for each in self.app.screens):
            self._entries(column)
        player, self._cradle_box = right.cut("bottom", 46, 14)
        tip = f"Click the cradle, or press 0 to {BALLS}, to set how many Chromates swing"
        ui.add(CradleButton(self._cradle_box, on_click=self._swing_more, tip=tip, key="cradle"))
        if self.app.profile:
            self._player(player.place(340, player.h), self.app.profile)

    def _entries(self, column: Box) -> None:
        """Continue, the primary entry, the others in pairs, and at the foot Options, Credits and Exit."""
        ui, entries = self.ui, {route.name: route for route in self.app.routes() if route.caption}
        options, profile = entries.pop("options"), self.app.profile
        primary = next((route for route in entries.values() if route.primary), None)
        others = [route for route in entries.values() if route is not primary]
        self._notes = self.campaign.notes(profile) if profile else {}
        if resumption := profile and self.campaign.resumption(profile):
            box, column = column.cut("top", 78, GAP)
            face = partial(
                _paint_captioned,
                icon="play",
                title=resumption.verb,
                note=resumption.title,
                size=26,
                inks=(style.INK, style.INK),
            )
            tip = f"Go straight to your next level in {resumption.title}"
            ui.add(PushButton(box, "", resumption.go, kind="primary", draw=face, key="Continue", tip=tip))
        if primary:
            box, column = column.cut("top", 58, GAP)
            self._entry(box, primary, "go" if resumption else "primary", 20)
        foot, column = column.cut("bottom", 46, GAP)
        if pairs := [others[index : index + 2] for index in range(0, len(others), 2)]:
            self._pairs(column, pairs)
        options_box, credits_box, exit_box = foot.columns((1.15, 1.1, 0.85), GAP)
        self._entry(options_box, options, size=15)
        show = partial(self.app.open, "credits")
        ui.add(
            PushButton(credits_box, "Credits", show, icon="info", size=15, sound="open", tip="Who made what")
        )
        tip = "Leave the game. Everything is saved"
        ui.add(PushButton(exit_box, "Exit", self.app.quit, icon="power", size=15, tip=tip))

    def _pairs(self, box: Box, pairs: list[list[Route]]) -> None:
        height = min(TALLEST_ROW, (box.h + GAP) / len(pairs) - GAP)
        scrolls = height < LOWEST_ROW
        if scrolls:
            # Half of one more row shows that there is more.
            height = (box.h + GAP) / ((box.h + GAP) // (LOWEST_ROW + 2 * GAP) + 0.6) - GAP
        with self.ui.scroll(box.inset(-4)) if scrolls else nullcontext(box) as inner:
            for row, pair in zip(inner.stack(len(pairs), height, GAP), pairs, strict=True):
                for cell, route in zip(row.columns(len(pair), GAP), pair, strict=True):
                    self._entry(cell, route)

    def _entry(self, box: Box, route: Route, kind: str = "normal", size: float = 17) -> None:
        show, note = partial(self.app.open, route.name), self._notes.get(route.name)
        note = note or (EntryNote(route.note) if route.note else None)
        button = self.ui.add(
            PushButton(box, "", show, key=route.caption, tip=route.tip, size=size, kind=kind, sound="open")
        )
        if note and box.h >= NOTED_ROW:
            inks = style.TEXT, style.GOLD if note.due else style.SILVER
            button.draw = partial(
                _paint_captioned, icon=route.icon, title=route.caption, note=note.text, size=size, inks=inks
            )
        else:
            button.text, button.icon = route.caption, route.icon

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
            PushButton(box, "", lambda: self.app.push(Players(self.app)), draw=paint, key="player", tip=tip)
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
        swing = self.cradle.swing
        # Once the demo is over the cradle hangs still, so that a menu left alone draws nothing.
        if self.app.idle >= DEMO_AFTER and self._swung is None:
            self._swung, swing.wanted = swing.wanted, 0
            if not self.app.settings.reduced_motion:
                self.campaign.show_demo()
        elif self.app.unattended < DEMO_AFTER and self._swung is not None:
            swing.wanted = swing.wanted or self._swung
            self._swung = None

    def wants_frame(self) -> bool:
        return self.cradle.swing.moving

    def draw(self) -> None:
        super().draw()
        self.cradle.draw(self._cradle_box)


class CradleButton(PushButton):
    """The button under the cradle, which has no face of its own."""

    def paint(self, painter: Painter) -> None:
        pass


def _paint_captioned(
    painter: Painter, box: Box, icon: str, title: str, note: str, size: float, inks: tuple[Color, Color]
) -> None:
    """The face of an entry that has a line beneath its caption."""
    sign, words = box.inset(12, 0).cut("left", size * 1.3, 8)
    painter.icon(sign, icon, inks[0])
    upper, lower = words.place(words.w, size * 1.3 + 19).cut("top", size * 1.3, 0)
    painter.text(upper, title, size, inks[0], bold=True)
    painter.text(lower, note, size * 0.3 + 7.5, inks[1], bold=True)
