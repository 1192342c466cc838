"""The level completion screen: the medal, with Chromentum's result in it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from game.chromentum.progress.level_index import LevelIndex
from game.chromentum.progress.player_progress import LevelRef, WinResult
from game.chromentum.screens.campaign import progress_of, statistics
from game.kit.stars import Star
from game.ui.app import App
from game.ui.medal import SETTLED, Medal
from game.ui.widgets import UI, Box, Button, Label, style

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
    """What each button of the completion screen does."""

    replay: Callable[[], None]
    retry: Callable[[], None]
    onward: Callable[[], None]
    bonus: Callable[[], None]
    leave: Callable[[], None]


def comment(result: WinResult, seed: int) -> str:
    if result.watched:
        return "That is how it is done. No Star Points this time, but the way onward is open."
    if result.optimum and result.score < result.optimum:
        return "Astonishing! You have found a better way than the level's own."
    if result.hinted and (result.optimum is None or result.score == result.optimum):
        return "Perfect, with a little help. Solve it without being shown an Action for the Gold Star."
    near = result.optimum and result.score.actions == result.optimum.actions
    comments = GOLD_COMMENTS if result.star is Star.GOLD else NEAR_COMMENTS if near else SILVER_COMMENTS
    return comments[seed % len(comments)]


def comparison(result: WinResult) -> str:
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


class Completion(Medal):
    """The medal for a level of the campaign."""

    def __init__(self, app: App, place: LevelRef, ending: str, result: WinResult, choices: Choices) -> None:
        self.player_progress = progress_of(app)
        super().__init__(app, result.star, self.player_progress.stars(place.levelset), place.index)
        self.place, self.ending, self.result, self.choices = place, ending, result, choices

    def update(self, seconds: float) -> None:
        if self.age < SETTLED <= self.age + seconds and (self.result.bonus or self.result.tipple):
            self.app.play_sound("unlock")
        super().update(seconds)

    def back(self) -> None:
        self.choices.leave()

    def build(self, ui: UI) -> None:
        result, band = self.result, self.band
        ring_tip = f"The ring holds your star for each level of {self.place.levelset.name}"
        worth = ("No star: the solution was watched", "A Silver Star: 1 point", "A Gold Star: 2 points")
        self.add_medal(90, ring_tip, band(-238, 80, 80), worth[result.star])
        name = self.app.service(LevelIndex).summary(self.place.path).name
        ui.add(Label(band(-156, 32, 370), name, 24, style.GOLD, bold=True, align="center", tip=name))
        self._performance(band(-118, 118, 424))
        wells = band(8, 62, 300).columns(2, 10)
        tips = (
            "Each Move, Shoot or Tilt that changed something is one Action",
            "Each tile that you Moved, and each tile of a Shoot's red line, is one Work",
        )
        for index, (well, title, tip) in enumerate(zip(wells, ("Actions", "Work"), tips, strict=True)):
            best = f"  (optimum {result.optimum[index]})" if result.optimum else ""
            self.add_figure(well, title + best, result.score[index], tip)
        tip = "The optimum has the fewest Actions and, among those, the least Work"
        ink = style.GREEN if result.star is Star.GOLD else style.TEXT
        ui.add(Label(band(78, 24, 420), comparison(result), 17, ink, bold=True, align="center", tip=tip))
        points = f"Star Points: {self.player_progress.points} of {self.player_progress.most_points}"
        if not self.place.levelset.earns_points:
            points += " (user levels add none)"
        ui.add(
            Label(
                band(102, 22, 400),
                points,
                15,
                style.MUTED,
                align="center",
                tip=statistics(self.player_progress),
            )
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
