"""Endless mode: a series of generated levels at each difficulty."""

from collections.abc import Callable
from functools import partial

from game.chromentum.generator.request import DIFFICULTIES
from game.chromentum.progress.challenges import Challenge, endless, gold_run, move_on, tally
from game.chromentum.progress.making_ahead import coming_endless, make_ahead
from game.chromentum.screens.generated.challenge_menu import ChallengeMenu
from game.chromentum.screens.generated.faces import level_file, paint_unmade
from game.kit.background import BackgroundWork
from game.ui.app import App
from game.ui.page import paint_star
from game.ui.widgets import UI, Box, Drawing, Icon, Label, PushButton, style

CAPTION = 62


class Endless(ChallengeMenu):
    """Endless mode's page, with a button for each difficulty."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.tilts = False

    def build(self, ui: UI) -> None:
        _, body = self.header("Endless")
        note, body = body.cut("bottom", 24)
        text = "Every level is new, and its optimum is proved. How many Gold Stars can you win in a row?"
        ui.add(Label(note, text, 14, align="center", plate=True))
        kinds, body = body.cut("top", 38, 12)
        choices = (
            (False, "Move and Shoot", "The usual rules"),
            (True, "Tilt", "Tilt the board, and every Chromate rolls"),
        )
        for box, (tilts, title, tip) in zip(kinds.place(380, kinds.h).columns(2), choices, strict=True):
            choose = partial(setattr, self, "tilts", tilts)
            ui.add(PushButton(box, title, choose, selected=self.tilts == tilts, tip=tip))
        grid = body.place(min(body.w, 1.6 * body.h), body.h)
        for box, difficulty in zip(grid.stack(4, (grid.h - 12) / 2, 12, 2), DIFFICULTIES, strict=True):
            self._series_button(box, endless(self.profile, difficulty, self.tilts))

    def _series_button(self, box: Box, challenge: Challenge) -> None:
        ui, difficulty, record = self.ui, challenge.difficulty, challenge.record
        won, begun = "star" in record, "level" in record and "star" not in record
        tip = f"{'Go on with' if begun else 'Play'} level {challenge.number + won}"
        tip += "\nThe flame counts Gold Stars in a row. Leaving a level without one puts it out."
        resume = partial(self._skip if won else self.play, challenge)
        path = level_file(self.app, challenge) if begun else None
        face = self.thumbnail_face(path, CAPTION, locked=False, gold=False)
        ui.add(PushButton(box, "", resume, draw=face, tip=tip, key=difficulty, default=True, sound="open"))
        if path is None:
            picture = box.inset(4).cut("bottom", CAPTION - 4, 0)[1]
            ui.add(Drawing(picture, partial(paint_unmade, difficulty=difficulty)))
            line = picture.inset(0, 4).place(picture.w, 20, "bottom")
            ui.add(Label(line, "A new level", 14, bold=True, align="center", shadow=True))
        self._run(box.inset(10).place(74, 48, "top left"), challenge)
        words, stars = box.cut("bottom", CAPTION)[0].inset(12, 8).columns((1.2, 1))
        name, detail = words.cut("top", 26, 0)
        ui.add(Label(name, difficulty.title(), 20, bold=True))
        fewest, most = DIFFICULTIES[difficulty]
        unit = "Tilts" if self.tilts else "Actions"
        ui.add(Label(detail, f"{fewest} to {most} {unit}, level {challenge.number + won}", 13, style.MUTED))
        for place, (star, count) in zip(stars.columns(2, 0), tally(challenge).items(), strict=True):
            icon, figure = place.cut("left", 24, 6)
            ui.add(Drawing(icon.place(24, 24), partial(paint_star, star=star)))
            ui.add(Label(figure, str(count), 17, bold=True))
        if begun:
            corner, tip = box.inset(10).place(84, 30, "top right"), "Give this level up, and play the next"
            skip = partial(self._skip, challenge)
            ui.add(
                PushButton(
                    corner, "Skip", skip, icon="skip", size=14, tip=tip, key=f"skip {difficulty}", nested=True
                )
            )

    def _run(self, box: Box, challenge: Challenge) -> None:
        run, ui = gold_run(challenge.record), self.ui
        ui.add(Drawing(box, lambda painter, box: painter.rect(box, (8, 10, 26, 170), radius=9)))
        upper, lower = box.inset(8, 4).rows((3, 2), 0)
        icon, figure = upper.cut("left", 20, 4)
        ui.add(Icon(icon, "flame", style.DEEP_GOLD if run.present else style.FAINT))
        ui.add(Label(figure, str(run.present), 18, bold=True, align="center"))
        ui.add(Label(lower, f"Best {run.best}", 12, style.GOLD if run.best else style.MUTED, align="center"))

    def _skip(self, challenge: Challenge) -> None:
        self.play(move_on(challenge))

    def caption(self, challenge: Challenge) -> str:
        return f"Endless {challenge.difficulty.title()} {challenge.number}"

    def onward(self, challenge: Challenge) -> Callable[[], None]:
        # The next levels are made while this one is played.
        make_ahead(self.app.service(BackgroundWork), coming_endless(self.profile))
        return partial(self._skip, challenge)
