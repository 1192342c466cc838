"""The medal that both games show for a win: a star that lands, in a ring of the player's others."""

import math
from collections.abc import Sequence

from game.kit.stars import Star
from game.ui.app import App
from game.ui.dialogs import Dialog
from game.ui.page import paint_star
from game.ui.widgets import Box, Drawing, Label, Painter, Panel, style

RADIUS, RING = 250, 274
STAR_LANDS, SETTLED = 0.45, 1.1  # seconds
MOST_IN_RING = 48


class Medal(Dialog):
    """The dialog that shows a win. `star` is this win's, and `index` its level's place among `stars`."""

    alone = True

    def __init__(self, app: App, star: Star, stars: Sequence[Star], index: int) -> None:
        super().__init__(app)
        self.star, self.stars, self.index = star, stars, index
        self.age = 0.0

    def update(self, seconds: float) -> None:
        before, self.age = self.age, self.age + seconds
        if before < STAR_LANDS <= self.age and self.star:
            self.app.play_sound(self.star.name.lower())
        if before < SETTLED and not self.app.settings.reduced_motion:
            self.ui.repaint()

    def band(self, top: float, height: float, width: float) -> Box:
        """A centred box, with `top` measured from the middle of the medal."""
        middle = self.ui.bounds.place(0, 0)
        return Box(middle.x - width / 2, middle.y + top, width, height)

    def add_medal(self, shade: int, ring_tip: str, award: Box, award_tip: str) -> None:
        ui, side = self.ui, 2 * RING + 32
        ui.add(Drawing(ui.bounds, lambda painter, box: painter.rect(box, (3, 4, 14, shade))))
        ui.add(Drawing(self.band(-side / 2, side, side), self._paint_medal, tip=ring_tip))
        ui.add(Drawing(award, self._paint_award, tip=award_tip))

    def add_figure(self, well: Box, title: str, number: int, tip: str) -> None:
        self.ui.add(Panel(well, well=True, radius=12, tip=tip))
        caption, figure = well.inset(6).cut("top", 16, 0)
        self.ui.add(Label(caption, title, 12, style.MUTED, align="center"))
        self.ui.add(Label(figure, str(number), 28, bold=True, align="center", key=title))

    def _progress(self, start: float, length: float) -> float:
        return 1 if self.app.settings.reduced_motion else min(1, max(0, (self.age - start) / length))

    def _paint_medal(self, painter: Painter, box: Box) -> None:
        rim = style.GOLD if self.star is Star.GOLD else style.SILVER
        painter.disc(box.cx, box.cy, RING + 22, (6, 8, 22, 170), edge=style.EDGE)
        painter.disc(
            box.cx, box.cy, RADIUS, (32, 39, 76, 248), (13, 17, 38, 248), edge=style.fade(rim, 0.8), line=2.5
        )
        first = self.index // MOST_IN_RING * MOST_IN_RING
        stars = self.stars[first : first + MOST_IN_RING]
        for index, star in enumerate(stars):
            angle, current = math.tau * index / len(stars), first + index == self.index
            x, y = box.cx + RING * math.sin(angle), box.cy - RING * math.cos(angle)
            painter.opacity = self._progress(0.6 * index / len(stars), 0.3)
            if current:
                painter.disc(x, y, 17, style.fade(rim, 0.55), blur=10)
            paint_star(painter, Box.around(x, y, *(36 if current else 28,) * 2), star)

    def _paint_award(self, painter: Painter, box: Box) -> None:
        star, landing = self.star, self._progress(STAR_LANDS - 0.3, 0.3)
        if not star:
            painter.icon(box.inset(10), "eye", style.MUTED)
            return
        painter.opacity = landing
        glow = style.GOLD if star is Star.GOLD else style.SILVER
        painter.disc(box.cx, box.cy + 3, 30, style.fade(glow, 0.4), blur=26)
        # Few sizes, since each is rasterised.
        paint_star(painter, box.inset(-6 * round(6 * (1 - landing) ** 2)), star)
        burst = self._progress(STAR_LANDS, SETTLED - STAR_LANDS)
        painter.opacity = 1 - burst
        for index in range(6 * star if 0 < burst < 1 else 0):
            angle, reach = math.tau * index / (6 * star), 36 + 70 * math.sqrt(burst) * (1 - index % 2 * 0.3)
            spark = Box.around(box.cx + reach * math.sin(angle), box.cy + reach * math.cos(angle), 16, 16)
            painter.icon(spark, "sparkle", glow)
