"""The level select screen."""

from collections.abc import Sequence
from functools import partial

from arcade import key

from game.app.app import App
from game.files.levelset import Levelset
from game.progress.standing import POSITIONS, Place, Standing
from game.screens.page import Page, paint_star
from game.screens.visit import Visit
from game.widgets import UI, Box, Button, Drawing, Icon, Label, style

CAPTION = 26


class Levels(Page):
    def __init__(self, app: App, levelsets: Sequence[Levelset], levelset: Levelset) -> None:
        super().__init__(app)
        self.levelsets, self.levelset = levelsets, levelset

    def on_show(self) -> None:
        self.standing = self.app.standing()

    def build(self, ui: UI) -> None:
        standing, levelset = self.standing, self.levelset
        strip, body = self.header()
        before, name, after = strip.place(400, strip.h).columns((44, 296, 44))
        for box, icon, by, shortcut in ((before, "left", -1, "Page Up"), (after, "right", 1, "Page Down")):
            tip = f"Go to {self._neighbour(by).name} ({shortcut})"
            ui.add(Button(box, "", partial(self._turn, by), icon=f"arrow-{icon}", kind="go", tip=tip))
        ui.add(Button(name, levelset.name, self.close, size=22, tip="Choose another Levelset"))
        self.points(strip, standing)
        footer, body = body.cut("bottom", 20, 8)
        lock = standing.set_lock(levelset, self.levelsets)
        note = lock or (levelset.description if levelset.levels else "This Levelset has no levels yet.")
        ui.add(Label(footer, note, 15, style.GOLD if lock else style.TEXT, align="center", plate=True))
        locks = standing.level_locks(levelset, self.levelsets)
        begun = standing.profile.all(POSITIONS)
        columns, rows = (4, 3) if len(locks) <= 12 else (6, 4) if body.w > body.h else (4, 6)
        with ui.scroll(body.inset(-4), key=str(levelset.folder)) as inner:
            height = (inner.h - 8 * (rows - 1) - 30 * (len(locks) > 24)) / rows
            for index, box in enumerate(inner.stack(len(locks), height, 8, columns)):
                place = Place(levelset, index)
                self._card(
                    box, place, standing, locks[index], self.app.library.facts(place.path).digest in begun
                )

    def _card(self, box: Box, place: Place, standing: Standing, lock: str, begun: bool) -> None:
        ui, path = self.ui, place.path
        facts, star = self.app.library.facts(path), standing.star(path)
        lines = [f"{place.index + 1}. {facts.name}", lock, facts.fault, "In progress" * begun]
        for title, score in (
            ("Your best", standing.best(path)),
            ("Optimum", not lock and standing.optimum(path)),
        ):
            if score:
                lines.append(f"{title}: Actions {score.actions}, Work {score.work}")
        if not star and not facts.fault and standing.passed(path):
            lines.append("You have watched its solution. Solve it yourself for a star.")
        ui.add(
            Button(
                box,
                on_click=partial(self._choose, place, lock),
                draw=self.card_face(
                    None if facts.fault else path, CAPTION, locked=bool(lock), gold=bool(star)
                ),
                tip="\n".join(filter(None, lines)),
                key=f"level {place.index + 1}",
                default=not (lock or standing.passed(path)),
                sound="",
            )
        )
        ink = style.MUTED if lock else style.TEXT
        caption = box.cut("bottom", CAPTION)[0].inset(4, 0)
        size = 12.5 if ui.text_width(facts.name, 12.5, True) <= caption.w else 11
        ui.add(Label(caption, facts.name, size, ink, bold=True, align="center", shadow=bool(star)))
        corners = box.inset(10, 8)
        ui.add(
            Label(corners.place(40, 18, "top left"), str(place.index + 1), 15, ink, bold=True, shadow=True)
        )
        if star:
            ui.add(Drawing(box.inset(5).place(30, 30, "top right"), partial(paint_star, star=star)))
        elif begun:
            ui.add(Icon(corners.place(20, 20, "top right"), "clock", style.ACCENT))
        if facts.fault:
            ui.add(Icon(box.place(30, 30).moved(0, -CAPTION / 2), "warning", style.RED))

    def _neighbour(self, by: int) -> Levelset:
        return self.levelsets[(self.levelsets.index(self.levelset) + by) % len(self.levelsets)]

    def _turn(self, by: int) -> None:
        self.levelset = self._neighbour(by)
        self.app.thumbnails.drop_requests()
        self.ui.refresh()

    def on_key(self, symbol: int, modifiers: int) -> bool:
        if symbol in (key.PAGEUP, key.PAGEDOWN):
            self.app.play_sound("click")
            self._turn(1 if symbol == key.PAGEDOWN else -1)
        return False

    def _choose(self, place: Place, lock: str) -> None:
        if lock:
            self.app.play_sound("refuse")
            self.app.toast(lock)
        else:
            self.app.play_sound("open")
            self.play(place)

    def carry_on(self, file: str) -> None:
        """Open the level that was left unfinished, or else the next one that is open and unsolved."""
        levelset, standing = self.levelset, self.standing
        locks, begun = standing.level_locks(levelset, self.levelsets), standing.profile.all(POSITIONS)
        last = levelset.levels.index(file) if file in levelset.levels else 0
        for index in [*range(last, len(locks)), *range(last)]:
            path = levelset.paths[index]
            unfinished = index == last and self.app.library.facts(path).digest in begun
            if not locks[index] and (unfinished or not standing.passed(path)):
                self.play(Place(levelset, index))
                return

    def play(self, place: Place, origin: Place | None = None) -> None:
        home = origin or place
        self.levelset = home.levelset
        self.ui.refresh(focus=f"level {home.index + 1}")
        self.app.push(Visit(self.app, place, self.levelsets, self.play, origin).screen)
