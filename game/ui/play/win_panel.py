"""The small panel under a solved board, in every game."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any

from game.kit.stars import Star
from game.ui.dialogs import Dialog
from game.ui.page import paint_star
from game.ui.play.hooks import Offer
from game.ui.play.unlocks import Unlock, UnlockDialog
from game.ui.widgets import UI, Box, Drawing, Label, Painter, Panel, PushButton, style

if TYPE_CHECKING:
    from game.ui.play.screen import PlayScreen

WIDTH, AWARD, BUTTONS, OFFERS = 660, 84, 40, 34
MOST_WORDS = 64  # units of height; more words scroll
MAKING_ROOM, STAR_LANDS, NEWS_LANDS, SETTLED = 0.3, 0.45, 1.0, 1.1  # seconds
GLINT = 0.9  # seconds for which news sparkles
_HEADLINES = ("Solved", "Silver Star!", "Gold Star!")


@dataclass
class WinReport:
    """What the win panel says, and where its buttons lead.

    `verdict` says how far off the optimum was. With no `onward` there is no Next, and with no `way_out`
    leaving is not the suggested thing to do. `retry` stands in for a plain restart.
    """

    star: Star
    score: str
    verdict: str
    words: str = ""
    star_tip: str = ""
    onward: Callable[[], object] | None = None
    retry: Callable[[], object] | None = None
    way_out: str = ""
    unlocks: list[Unlock] = field(default_factory=list)
    offers: list[Offer] = field(default_factory=list)


class WinPanel(Dialog):
    """The panel that reports a win. The board moves up to stay in view, and goes on celebrating.

    However the player leaves it, each unlock is announced first.
    """

    alone = True

    def __init__(self, played: PlayScreen[Any, Any], report: WinReport) -> None:
        super().__init__(played.app)
        self.played, self.report = played, report
        self.offers = [*report.offers, *played.hooks.offers]
        self.age = 0.0

    def _words_height(self) -> float:
        words = self.report.words
        return min(self.ui.text_height(words, WIDTH - AWARD - 70, 14) + 8, MOST_WORDS) if words else 0

    @property
    def box(self) -> Box:
        height = max(AWARD - 8, 54 + self._words_height()) + BUTTONS + 32
        height += (OFFERS + 8) * bool(self.offers)
        return self.ui.bounds.inset(10).place(WIDTH, height, "bottom")

    def board_room(self, usual: Box) -> Box:
        """Where the board is, on its way from its usual room to the space above the panel."""
        above = Box(usual.x, 44, usual.w, self.box.y - 54)
        share = 1 - (1 - self._progress(0, MAKING_ROOM)) ** 3
        return Box(*(old + (new - old) * share for old, new in zip(usual, above, strict=True)))

    def _progress(self, start: float, length: float) -> float:
        return 1 if self.app.settings.reduced_motion else min(1, max(0, (self.age - start) / length))

    def update(self, seconds: float) -> None:
        before, self.age = self.age, self.age + seconds
        if before < STAR_LANDS <= self.age and self.report.star:
            self.app.play_sound(self.report.star.name.lower())
        if before < NEWS_LANDS <= self.age and any(offer.news for offer in self.offers):
            self.app.play_sound("hint")
        if before < MAKING_ROOM:
            self.played.ui.refresh()
        if before < SETTLED + GLINT * bool(self.report.offers) and not self.app.settings.reduced_motion:
            self.ui.repaint()
        self.played.update(seconds)
        if not self.played.controller.finished:  # Its file was saved, and it has been reloaded.
            self.close()

    def wants_frame(self) -> bool:
        return self.played.wants_frame()

    def build(self, ui: UI) -> None:
        report, box, played = self.report, self.box, self.played
        ui.kept_clear = box
        ink = (style.TEXT, style.SILVER, style.GOLD)[report.star]
        title = ui.bounds.inset(12).place(WIDTH, 26, "top")
        ui.add(Label(title, played.mode.title, 17, style.GOLD, bold=True, align="center", plate=True))
        ui.add(Panel(box, radius=16, edge=style.fade(ink, 0.7), shadow=True, tip="How the level went"))
        row, rest = box.inset(14, 12).cut("bottom", BUTTONS, 8)
        if self.offers:
            strip, rest = rest.cut("bottom", OFFERS, 8)
            self._add_offers(strip)
        award, rest = rest.cut("left", AWARD, 12)
        ui.add(Drawing(award.place(68, 68), self._paint_award, tip=report.star_tip))
        heading, rest = rest.cut("top", 30, 0)
        ui.add(Label(heading, _HEADLINES[report.star], 23, ink, bold=True))
        ui.add(Label(heading, report.score, 16, bold=True, align="right", key="score"))
        verdict, rest = rest.cut("top", 24, 0)
        colour = style.GREEN if report.star is Star.GOLD else style.TEXT
        ui.add(Label(verdict, report.verdict, 15, colour, bold=True, key="verdict"))
        if report.words:
            with ui.scroll(rest.inset(-4, 0)) as inner:
                height = ui.text_height(report.words, inner.w, 14)
                ui.add(Label(inner._replace(h=height), report.words, 14, wrap=True))
        self._add_buttons(row)

    def _add_offers(self, strip: Box) -> None:
        shares = [1.5 if offer.news else 1 for offer in self.offers]
        for box, offer in zip(strip.columns(shares, 6), self.offers, strict=True):
            look: dict[str, Any] = {"draw": self._paint_news, "color": style.INK} if offer.news else {}
            look |= {"icon": offer.icon, "size": 14, "key": offer.key, "tip": offer.tip, "sound": "open"}
            go = partial(self._choose, offer.go) if offer.leaves else offer.go
            self.ui.add(PushButton(box, offer.text, go, **look))

    def _paint_news(self, painter: Painter, box: Box) -> None:
        """A slip of paper, along which sparks run once."""
        painter.rect(box, (255, 248, 222, 255), (240, 222, 178, 255), radius=8, edge=style.GOLD)
        share = self._progress(NEWS_LANDS, GLINT)
        for index in range(12):
            life = min(1, max(0, share * 2 - index / 12))
            if 0 < life < 1:
                x, y = box.x + box.w * (index + 0.5) / 12, box.cy + (-1) ** index * (12 + 16 * life)
                painter.icon(
                    Box.around(x, y, 16, 16), "sparkle", style.fade(style.GOLD, math.sin(math.pi * life))
                )

    def _add_buttons(self, row: Box) -> None:
        report, played = self.report, self.played
        first = "next" if report.onward else "leave" if report.way_out else "retry"
        watch = partial(played.command, "replay")
        buttons: list[tuple[str, str, str, Callable[[], object], str]] = [
            ("leave", report.way_out or "Leave", "left", played.back, "Leave the level (Esc)"),
            ("replay", "Watch replay", "eye", watch, "Sit back and watch this solution"),
            ("retry", "Try again", "restart", self._retry, "Play this level yourself, from the start"),
        ]
        if report.onward:
            buttons.append(("next", "Next", "right", report.onward, "On to the next level"))
        buttons.sort(key=lambda button: button[0] == first)
        for box, (key, text, icon, then, tip) in zip(row.columns(len(buttons), 6), buttons, strict=True):
            look: dict[str, Any] = {"kind": "flat", "size": 14, "color": style.MUTED}
            if key in (first, "retry"):
                look = {"kind": "primary" if key == first else "normal", "default": key == first}
            self.ui.add(
                PushButton(box, text, partial(self._choose, then), icon=icon, key=key, tip=tip, **look)
            )

    def _retry(self) -> None:
        self.report.retry() if self.report.retry else self.played.command("restart")

    def _choose(self, then: Callable[[], object]) -> None:
        if self.report.unlocks:
            unlock = self.report.unlocks.pop(0)
            go, later = partial(self._choose, unlock.go), partial(self._choose, then)
            if unlock.farewell and then not in (self.report.onward, self.played.back):
                unlock, go = unlock._replace(farewell="Carry on"), later
            self.app.push(UnlockDialog(self.app, unlock, go, later))
        else:
            self.close()
            then()

    def back(self) -> None:
        # An Escape that comes this soon was meant for the scene.
        if self.age >= SETTLED or not self.played.mode.ends_in_scene:
            self._choose(self.played.back)

    def on_key(self, symbol: int, modifiers: int) -> bool:
        command = self.played.command_of(symbol)
        if wanted := command in self.played.mode.after_a_win:
            self._choose(self._retry if command == "restart" else partial(self.played.command, command))
        return wanted

    def _paint_award(self, painter: Painter, box: Box) -> None:
        star, landing = self.report.star, self._progress(STAR_LANDS - 0.3, 0.3)
        if not star:
            painter.icon(box.inset(10), "tick", style.MUTED)
            return
        painter.opacity = landing
        glow = style.GOLD if star is Star.GOLD else style.SILVER
        painter.disc(box.cx, box.cy + 3, 24, style.fade(glow, 0.4), blur=22)
        # Few sizes, since each is rasterised.
        paint_star(painter, box.inset(-6 * round(6 * (1 - landing) ** 2)), star)
        burst = self._progress(STAR_LANDS, SETTLED - STAR_LANDS)
        painter.opacity = 1 - burst
        for index in range(6 * star if 0 < burst < 1 else 0):
            angle, reach = math.tau * index / (6 * star), 26 + 20 * math.sqrt(burst) * (1 - index % 2 * 0.3)
            spark = Box.around(box.cx + reach * math.sin(angle), box.cy + reach * math.cos(angle), 16, 16)
            painter.icon(spark, "sparkle", glow)
