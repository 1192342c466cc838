"""The button that is one island of the map, and the paths between islands."""

import math
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass

from game.chromentum.screens.island_art.islands import Island, paint_cloud, paint_island
from game.chromentum.screens.island_art.pen import Point
from game.ui.widgets import Box, Painter, PushButton, style

NAME_SIZE = 13.5
PLATE = (14, 30, 66, 225)
RAYS = 16


@dataclass(eq=False)
class IslandButton(PushButton):
    """An island with its name beneath. `mist` runs from 1, for a locked one, to 0 as its clouds part."""

    _: KW_ONLY
    island: Island
    centre: Point
    scale: float
    fraction: float = 0  # of its levels that are solved
    perfect: bool = False
    mist: float = 0
    price: str = ""  # the Star Points that open it
    needs: str = ""  # what opens it, if Star Points do not
    subtitle: str = ""
    badge: str = ""
    new_levels: int = 0  # that have replaced some which the player had passed
    here: bool = False

    ringed = False

    @staticmethod
    def box_at(centre: Point, scale: float) -> Box:
        return Box(centre[0] - 54 * scale, centre[1] - 52 * scale, 108 * scale, 78 * scale + 22)

    def words_box(self, painter: Painter) -> Box:
        """Round the line under its name, which has no plate to stand on."""
        x, y = self.centre
        width = painter.text_width(self.subtitle, 11, True) * (self.mist < 1)
        return Box(x - width / 2, y + 26 * self.scale + 22, width, 23 + 6 * (0 < self.fraction < 1))

    def paint(self, painter: Painter) -> None:
        (x, y), scale = self.centre, self.scale
        chosen = self.focused if self.ui.owner.using_keys else self.hovered
        if chosen or self.badge == "New":
            glow = style.fade(style.WHITE if chosen else style.GOLD, 0.5)
            painter.rect(Box.around(x, y + 8 * scale, 132 * scale, 66 * scale), glow, radius=60, blur=18)
        if 0 < self.mist < 1:
            self._paint_rays(painter)
        if self.mist < 1:
            paint_island(painter, self.island, x, y, scale)
        if self.mist:
            paint_island(painter, self.island, x, y, scale, True, self.mist)
            for across, down, size in ((-26, -22, 0.55), (30, -8, 0.6), (-16, 10, 0.7)):
                drift = across * (1 + 3 * (1 - self.mist))
                paint_cloud(painter, x + drift * scale, y + down * scale, size * scale, self.mist)
        if self.here:
            self._paint_traveller(painter, x - 44 * scale, y + 6 * scale)
        self._paint_name(painter, x, y + 26 * scale + 11, chosen)

    def _paint_rays(self, painter: Painter) -> None:
        (x, y), share = self.centre, 1 - self.mist
        ink = style.fade(style.GOLD, math.sin(math.pi * share))
        for ray in range(RAYS):
            dx, dy = (self.scale * wave(math.tau * ray / RAYS) for wave in (math.cos, math.sin))
            near, far = 40 + 40 * share, 50 + (70 - 22 * (ray % 2)) * share
            painter.line(x + near * dx, y - 12 + near * dy, x + far * dx, y - 12 + far * dy, ink, 4)

    def _paint_name(self, painter: Painter, x: float, y: float, chosen: bool) -> None:
        locked, finished = self.mist > 0.5, self.fraction == 1
        text = (self.price or self.needs) if locked else self.text
        icon = "lock" if locked else "star" if self.perfect else "tick" if finished else ""
        width = (
            painter.text_width(text, NAME_SIZE, True) + 20 + 17 * (bool(icon) + bool(locked and self.price))
        )
        plate = Box.around(x, y, width, 24)
        top, bottom, ink = (
            (style.GOLD, style.DEEP_GOLD, style.INK) if finished else (PLATE, PLATE, style.TEXT)
        )
        painter.rect(
            plate, top, bottom, radius=12, edge=style.WHITE if chosen else style.EDGE, line=1 + chosen
        )
        words = plate.inset(9, 0)
        if icon:
            sign, words = words.cut("left", 14, 3)
            painter.icon(sign, icon, ink)
        if locked and self.price:
            sign, words = words.cut("right", 14, 3)
            painter.icon(sign, "star", style.GOLD)
        painter.text(words, text, NAME_SIZE, ink, bold=True, align="center")
        if 0 < self.fraction < 1:
            bar = Box.around(x, plate.bottom + 4, 56, 5)
            painter.rect(bar, PLATE, radius=3)
            painter.rect(bar._replace(w=max(5, bar.w * self.fraction)), style.GOLD, radius=3)
        if self.subtitle and not locked:
            line = Box.around(x, plate.bottom + 8 + 6 * (0 < self.fraction < 1), 150, 16)
            for shift, colour in ((1, PLATE), (0, style.WHITE)):
                painter.text(line.moved(shift, shift), self.subtitle, 11, colour, bold=True, align="center")
        if self.badge and not locked:
            width = painter.text_width(self.badge, 12, True) + 16
            tag = Box.around(x + 42 * self.scale, y - 62 * self.scale - 8, width, 20)
            colour = style.GOLD if self.badge == "New" else style.WHITE
            painter.line(tag.x + 9, tag.bottom - 3, tag.x + 5, tag.bottom + 4, colour, 4)
            painter.rect(tag, colour, radius=8)
            painter.text(tag, self.badge, 12, style.INK, bold=True, align="center")
        if self.new_levels and self.badge != "New" and not locked:
            count = f"{self.new_levels} new"
            tag = Box.around(plate.right - 10, plate.y - 5, painter.text_width(count, 10, True) + 12, 15)
            painter.rect(tag, style.ACCENT, radius=7, edge=PLATE)
            painter.text(tag, count, 10, style.NIGHT, bold=True, align="center")

    def _paint_traveller(self, painter: Painter, x: float, y: float) -> None:
        """The player: a Gold Chromate under a pointer."""
        painter.rect(Box.around(x + 2, y + 12, 24, 8), (10, 20, 40, 110), radius=8, blur=3)
        painter.disc(x, y, 14, (255, 240, 150, 255), (226, 128, 16, 255), edge=(110, 60, 10, 255), line=1.2)
        painter.disc(x - 5, y - 8, 2.6, style.WHITE, blur=1.5)
        for side in (-4.4, 4.4):
            painter.disc(x + side, y - 0.5, 3.6, style.WHITE)
            painter.disc(x + side + 0.9, y - 0.3, 2, style.INK)
        painter.line(x - 2.5, y + 6, x, y + 7.2, style.INK, 1.3)
        painter.line(x, y + 7.2, x + 2.5, y + 6, style.INK, 1.3)
        tag = Box.around(x, y - 31, painter.text_width("You", 12, True) + 14, 20)
        painter.line(x, tag.bottom - 2, x, tag.bottom + 3, style.GOLD, 4)
        painter.rect(tag, style.GOLD, radius=8, edge=(110, 60, 10, 200))
        painter.text(tag, "You", 12, style.INK, bold=True, align="center")


def paint_path(
    painter: Painter, start: Point, end: Point, travelled: bool, is_open: bool, words: Sequence[Box]
) -> None:
    """Stepping stones that wind a little. They are gold once the player has a star at the far end.

    None is laid among the `words`.
    """
    dx, dy = end[0] - start[0], end[1] - start[1]
    length = math.hypot(dx, dy)
    count = max(2, round(length / 12))
    for step in range(count):
        share = step / count
        bend = 9 * math.sin(math.tau * share) / length
        x, y = start[0] + dx * share - dy * bend, start[1] + 10 + dy * share + dx * bend
        if any(box.w and box.inset(-4).contains(x, y) for box in words):
            continue
        if is_open:
            painter.disc(x, y + 1.5, 3.8, (10, 50, 96, 120))
            painter.disc(x, y, 3.5, style.GOLD if travelled else (255, 244, 214, 255))
        else:
            painter.disc(x, y, 2.2, style.fade(style.WHITE, 0.35))
