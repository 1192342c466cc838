"""The level completion screen: a medal with the result, in a ring of the Levelset's stars."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from game.app.app import App
from game.app.dialogs import Dialog
from game.progress.standing import Place, Result, Star
from game.screens.page import paint_star, statistics
from game.widgets import UI, Box, Button, Drawing, Label, Painter, Panel, style

RADIUS, RING = 250, 274
STAR_LANDS, SETTLED = 0.45, 1.1  # seconds
MOST_IN_RING = 48

GOLD_COMMENTS = (
    "Not one roll wasted.",
    "The Chromates are taking notes.",
    "Newton could not have done it better.",
    "Flawless. The quantum world is impressed.",
    "Momentum, perfectly conserved.",
)
NEAR_COMMENTS = (
    "The right idea. Now try a lighter touch.",
    "So close: there is just a little Work to spare.",
    "As few Actions as can be. Can you do them with less effort?",
)
SILVER_COMMENTS = (
    "Solved! But the Chromates know a shorter way.",
    "Everyone is home. There is a quicker road, if you want the gold.",
    "Well rolled. A bolder plan would save an Action or more.",
)


@dataclass(frozen=True)
class Choices:
    replay: Callable[[], None]
    retry: Callable[[], None]
    onward: Callable[[], None]
    bonus: Callable[[], None]
    leave: Callable[[], None]


def comment(result: Result, seed: int) -> str:
    if result.watched:
        return "That is how it is done. No Star Points this time, but the way onward is open."
    if result.optimum and result.score < result.optimum:
        return "Astonishing! You have found a better way than the level's own."
    if result.hinted and (result.optimum is None or result.score == result.optimum):
        return "Perfect, with a little help. Solve it without being shown an Action for the Gold Star."
    near = result.optimum and result.score.actions == result.optimum.actions
    comments = GOLD_COMMENTS if result.star is Star.GOLD else NEAR_COMMENTS if near else SILVER_COMMENTS
    return comments[seed % len(comments)]


def comparison(result: Result) -> str:
    score, optimum = result.score, result.optimum
    if result.watched:
        return "You watched the solution"
    if result.hinted and (optimum is None or score <= optimum):
        return "Optimal, but Silver: a hint showed an Action"
    if optimum is None or score < optimum:
        return "Your solution is the new optimum"
    if score == optimum:
        return "You equalled the optimum"
    if score.actions > optimum.actions:
        return f"The optimum takes {optimum.actions} Action{'s' * (optimum.actions != 1)}"
    return f"The optimum takes {optimum.work} Work"


class Completion(Dialog):
    alone = True

    def __init__(self, app: App, place: Place, ending: str, result: Result, choices: Choices) -> None:
        super().__init__(app)
        self.place, self.ending, self.result, self.choices = place, ending, result, choices
        self.standing = app.standing()
        self.stars = self.standing.stars(place.levelset)
        self.age = 0.0

    def update(self, seconds: float) -> None:
        before, self.age = self.age, self.age + seconds
        if before < STAR_LANDS <= self.age and self.result.star:
            self.app.play_sound(self.result.star.name.lower())
        if before < SETTLED <= self.age and (self.result.bonus or self.result.tipple):
            self.app.play_sound("unlock")
        if before < SETTLED and not self.app.settings.reduced_motion:
            self.ui.repaint()

    def back(self) -> None:
        self.choices.leave()

    def build(self, ui: UI) -> None:
        result, middle = self.result, ui.bounds.place(0, 0)

        def band(top: float, height: float, width: float) -> Box:
            return Box(middle.x - width / 2, middle.y + top, width, height)

        ring_tip = f"The ring holds your star for each level of {self.place.levelset.name}"
        ui.add(Drawing(ui.bounds, lambda painter, box: painter.rect(box, (3, 4, 14, 90))))
        ui.add(Drawing(band(-RING - 16, 2 * RING + 32, 2 * RING + 32), self._paint_medal, tip=ring_tip))
        worth = ("No star: the solution was watched", "A Silver Star: 1 point", "A Gold Star: 2 points")
        ui.add(Drawing(band(-238, 80, 80), self._paint_award, tip=worth[result.star]))
        name = self.app.library.facts(self.place.path).name
        ui.add(Label(band(-156, 32, 370), name, 24, style.GOLD, bold=True, align="center", tip=name))
        self._performance(band(-118, 118, 424))
        wells = band(8, 62, 300).columns(2, 10)
        tips = (
            "Each Move, Shoot or Tilt that changed something is one Action",
            "Each tile that you Moved, and each tile of a Shoot's red line, is one Work",
        )
        for index, (well, title, tip) in enumerate(zip(wells, ("Actions", "Work"), tips, strict=True)):
            ui.add(Panel(well, well=True, radius=12, tip=tip))
            caption, figure = well.inset(6).cut("top", 16, 0)
            best = f"  (optimum {result.optimum[index]})" if result.optimum else ""
            ui.add(Label(caption, title + best, 12, style.MUTED, align="center"))
            ui.add(Label(figure, str(result.score[index]), 28, bold=True, align="center"))
        tip = "The optimum has the fewest Actions and, among those, the least Work"
        ink = style.GREEN if result.star is Star.GOLD else style.TEXT
        ui.add(Label(band(78, 24, 420), comparison(result), 17, ink, bold=True, align="center", tip=tip))
        points = f"Star Points: {self.standing.points} of {self.standing.most_points}"
        if not self.place.levelset.earns_points:
            points += " (user levels add none)"
        ui.add(
            Label(band(102, 22, 400), points, 15, style.MUTED, align="center", tip=statistics(self.standing))
        )
        self._buttons(band(134, 42, 344), band(184, 32, 230))

    def _performance(self, box: Box) -> None:
        ui, result = self.ui, self.result
        unlocked = " and ".join(["Bonus level"] * bool(result.bonus) + ["Tipple"] * result.tipple)
        if unlocked:
            banner, box = box.cut("bottom", 30, 4)
            play, tip = (
                self.choices.bonus if result.bonus else None,
                "Your Star Points have opened something new",
            )
            ui.add(
                Button(
                    banner.inset(60, 0),
                    f"{unlocked} unlocked!",
                    play,
                    icon="sparkle",
                    kind="go",
                    size=14,
                    tip=tip,
                )
            )
        text = self.ending or comment(result, self.place.index + result.score.work)
        size = next((size for size in (17, 15) if ui.text_height(text, box.w - 30, size) <= box.h - 8), 13.5)
        tip = "How the level ends" if self.ending else "What the Chromates think of your solution"
        with ui.scroll(box) as inner:
            room = inner.inset(4, 0).moved(4, 0)
            room = room._replace(h=max(inner.h, ui.text_height(text, room.w, size)))
            ui.add(Label(room, text, size, wrap=True, middle=True, align="center", tip=tip))

    def _buttons(self, row: Box, beneath: Box) -> None:
        ui, choices, bonus = self.ui, self.choices, self.result.bonus is not None
        replay, *extra, onward = row.columns((1, 1.25, 0.9) if bonus else 2)
        icon = "" if bonus else "play"
        ui.add(Button(replay, "Replay", choices.replay, icon=icon, tip="Watch how you solved it"))
        if bonus:
            ui.add(Button(extra[0], "Play Bonus", choices.bonus, kind="go", tip="Play the new Bonus level"))
        ui.add(Button(onward, "OK", choices.onward, kind="primary", default=True, tip="On to the next level"))
        again, leave = beneath.columns(2, 4)
        look: dict[str, Any] = {"kind": "flat", "size": 14, "color": style.MUTED}
        ui.add(
            Button(
                again,
                "Try again",
                choices.retry,
                icon="restart",
                tip="Play this level from the start",
                **look,
            )
        )
        ui.add(Button(leave, "Levels", choices.leave, icon="grid", tip="Back to the levels (Esc)", **look))

    def _progress(self, start: float, length: float) -> float:
        return 1 if self.app.settings.reduced_motion else min(1, max(0, (self.age - start) / length))

    def _paint_medal(self, painter: Painter, box: Box) -> None:
        rim = style.GOLD if self.result.star is Star.GOLD else style.SILVER
        painter.disc(box.cx, box.cy, RING + 22, (6, 8, 22, 170), edge=style.EDGE)
        painter.disc(
            box.cx, box.cy, RADIUS, (32, 39, 76, 248), (13, 17, 38, 248), edge=style.fade(rim, 0.8), line=2.5
        )
        first = self.place.index // MOST_IN_RING * MOST_IN_RING
        stars = self.stars[first : first + MOST_IN_RING]
        for index, star in enumerate(stars):
            angle, current = math.tau * index / len(stars), first + index == self.place.index
            x, y = box.cx + RING * math.sin(angle), box.cy - RING * math.cos(angle)
            painter.opacity = self._progress(0.6 * index / len(stars), 0.3)
            if current:
                painter.disc(x, y, 17, style.fade(rim, 0.55), blur=10)
            paint_star(painter, Box.around(x, y, *(36 if current else 28,) * 2), star)

    def _paint_award(self, painter: Painter, box: Box) -> None:
        star, landing = self.result.star, self._progress(STAR_LANDS - 0.3, 0.3)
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
