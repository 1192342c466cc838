"""The daily puzzle, and those of the six days before."""

from datetime import date, timedelta
from functools import lru_cache, partial

from PIL import Image

from components.chromentum.level import Level
from game.chromentum.catalogue import stock_catalogue
from game.chromentum.progress.challenges import Challenge, best_streak, daily, solved_days, streak
from game.chromentum.progress.making_ahead import make_ahead
from game.chromentum.screens.generated.challenge_menu import ChallengeMenu, positions_of
from game.chromentum.screens.generated.faces import paint_unmade, waiting_text
from game.chromentum.screens.play.pictures import level_picture
from game.kit.background import BackgroundWork
from game.storage.workers import Job
from game.ui.app import App
from game.ui.page import paint_star
from game.ui.widgets import UI, Box, Drawing, Icon, Label, Painter, Panel, Picture, PushButton, style

DAYS_SHOWN = 7


class Daily(ChallengeMenu):
    """The daily puzzle's page. `today` is the player's own date, unless one is given."""

    def __init__(self, app: App, today: date | None = None) -> None:
        super().__init__(app)
        self._given = today
        self.today = today or date.today()
        self._awaited: Job | None = None
        self._shown = ""

    def build(self, ui: UI) -> None:
        strip, body = self.header("Daily Puzzle")
        days = streak(self.profile, self.today)
        badge = strip.place(136, strip.h, "right")
        ui.add(Panel(badge, radius=22, tip="Daily puzzles solved in an unbroken run"))
        icon, figure = badge.inset(14, 0).cut("left", 20, 4)
        ui.add(Icon(icon, "flame", style.DEEP_GOLD if days else style.FAINT))
        ui.add(Label(figure, f"{days} day{'s' * (days != 1)}", bold=True, align="center"))
        body = body.place(min(body.w, 900), min(body.h, 600))
        note, body = body.cut("bottom", 24)
        text = "Everyone gets the same puzzle. They grow harder through the week, and earn no Star Points."
        ui.add(Label(note, text, 14, align="center", plate=True))
        week, body = body.cut("bottom", 112, 14)
        self._today(body, daily(self.profile, self.today))
        for index, box in enumerate(week.columns(DAYS_SHOWN)):
            self._day(box, self.today - timedelta(DAYS_SHOWN - 1 - index))

    def _today(self, box: Box, challenge: Challenge) -> None:
        ui, level = self.ui, challenge.level()
        ui.add(Panel(box, radius=16, tip="Today's puzzle"))
        words, picture = box.inset(14).cut("left", 250, 14)
        if level:
            size = round(picture.w * 1.5), round(picture.h * 1.5)
            ui.add(Picture(picture, picture_of(level, size)))
        else:
            self._unmade(picture, challenge)
        play, words = words.cut("bottom", 56)
        records, words = words.cut("bottom", 58, 0)
        self._records(records)
        weekday, day, kind, name, award = words.inset(8).rows((40, 26, 24, 30, 70), 2)
        ui.add(Label(weekday, f"{self.today:%A}", style.TITLE, style.GOLD, bold=True, align="center"))
        ui.add(Label(day, f"{self.today.day} {self.today:%B %Y}", 17, align="center"))
        ui.add(Label(kind, _kind(challenge), 15, style.MUTED, align="center"))
        ui.add(Label(name, level.name if level else "", 17, bold=True, align="center"))
        ui.add(Drawing(award.place(56, 56), partial(paint_star, star=challenge.star)))
        verb = (
            "Go on" if positions_of(challenge).load().actions else "Play again" if challenge.star else "Play"
        )
        start = partial(self.play, challenge)
        ui.add(
            PushButton(
                play, verb, start, icon="play", kind="primary", size=21, default=True, tip="Today's puzzle"
            )
        )

    def _records(self, box: Box) -> None:
        figures = {
            "Streak": streak(self.profile, self.today),
            "Best streak": best_streak(self.profile),
            "Solved": len(solved_days(self.profile)),
        }
        for cell, (title, figure) in zip(box.columns(3, 6), figures.items(), strict=True):
            self.ui.add(Drawing(cell, lambda painter, box: painter.rect(box, style.WELL, radius=9)))
            upper, lower = cell.inset(3, 5).rows((3, 2), 0)
            self.ui.add(Label(upper, str(figure), 22, style.GOLD, bold=True, align="center", key=title))
            self.ui.add(Label(lower, title, 12, style.MUTED, align="center"))

    def _unmade(self, box: Box, challenge: Challenge) -> None:
        ui, job = self.ui, self._awaited
        ui.add(Drawing(box, partial(paint_unmade, difficulty=challenge.difficulty)))
        title, detail = box.inset(0, 8).place(box.w, 50, "bottom").rows(2, 0)
        headline = "Making today's puzzle" if job else "The puzzle could not be made"
        ui.add(Label(title, headline, 19, bold=True, align="center", shadow=True))
        ui.add(
            Label(detail, waiting_text(job) if job else "Play tries again.", 15, align="center", shadow=True)
        )

    def _day(self, box: Box, day: date) -> None:
        challenge = daily(self.profile, day)
        star = challenge.star

        def paint(painter: Painter, box: Box) -> None:
            title, award, kind = box.inset(4, 8).rows((22, 46, 20), 2)
            painter.text(title, f"{day:%a} {day.day}", 15, bold=True, align="center")
            paint_star(painter, award.place(34, 34), star)
            painter.text(kind, _kind(challenge), 12, style.MUTED, align="center")

        start, tip = partial(self.play, challenge), f"Play the puzzle of {day:%A} {day.day} {day:%B}"
        self.ui.add(
            PushButton(box, "", start, draw=paint, selected=day == self.today, tip=tip, key=challenge.key)
        )

    def update(self, seconds: float) -> None:
        if self.today != (self._given or date.today()):
            self.on_show()
        if (job := self._awaited) is None:
            return
        challenge = daily(self.profile, self.today)
        if job.done and not job.error:
            challenge.keep_level(job.result)
        # Background work may get there first.
        if challenge.take_level() or job.done:
            job.cancel()
            self._awaited = None
            self.ui.refresh()
        elif waiting_text(job) != self._shown:
            self._shown = waiting_text(job)
            self.ui.refresh()

    def on_show(self) -> None:
        """Today's level is needed at once, to be shown. Those of the days before may be wanted next."""
        super().on_show()
        self.today = self._given or date.today()
        today, *before = (daily(self.profile, self.today - timedelta(back)) for back in range(DAYS_SHOWN))
        self._awaited = None if "level" in today.record or today.take_level() else self.order(today)
        unheld = (each.order for each in before if "level" not in each.record)
        make_ahead(self.app.service(BackgroundWork), unheld)

    def caption(self, challenge: Challenge) -> str:
        day = date.fromisoformat(challenge.key)
        return f"Daily puzzle, {day.day} {day:%B}"


def _kind(challenge: Challenge) -> str:
    return challenge.difficulty.title() + ", Tilt" * challenge.tilts


@lru_cache(maxsize=1)
def picture_of(level: Level, size: tuple[int, int]) -> Image.Image:
    return level_picture(level, stock_catalogue(), size)
