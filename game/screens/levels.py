"""The level select screen."""

from collections.abc import Callable, Sequence
from functools import partial

from arcade import key

from game.app.app import App
from game.app.dialogs import Answer, Question
from game.files.levelset import Levelset
from game.progress.standing import POSITIONS, Place
from game.screens.page import Page, add_name, name_height, paint_star
from game.screens.visit import Visit
from game.widgets import UI, Box, Button, Drawing, Icon, Label, style


class Levels(Page):
    """`look_again` finds the installed Levelsets afresh."""

    def __init__(
        self,
        app: App,
        levelsets: Sequence[Levelset],
        levelset: Levelset,
        look_again: Callable[[], Sequence[Levelset]],
    ) -> None:
        super().__init__(app)
        self.levelsets, self.levelset, self._look_again = levelsets, levelset, look_again
        self._editing = False

    def on_show(self) -> None:
        if self._editing:
            self._editing, self.levelsets = False, self._look_again()
            same = [each for each in self.levelsets if each.folder == self.levelset.folder]
            if not same:
                self.close()
                return
            self.levelset = same[0]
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
            facts = [self.app.library.facts(path) for path in levelset.paths]
            caption = name_height(ui, [each.name for each in facts], inner.columns(columns)[0])
            for index, box in enumerate(inner.stack(len(locks), height, 8, columns)):
                self._card(box, caption, Place(levelset, index), locks[index], facts[index].digest in begun)

    def _card(self, box: Box, caption: float, place: Place, lock: str, begun: bool) -> None:
        ui, path, standing = self.ui, place.path, self.standing
        facts, star = self.app.library.facts(path), standing.star(path)
        lines = [f"{place.index + 1}. {facts.name}", lock, facts.fault, "In progress" * begun]
        for title, score in (
            ("Your best", standing.best(path)),
            ("Optimum", not lock and standing.optimum(path)),
        ):
            if score:
                lines.append(f"{title}: Actions {score.actions}, Work {score.work}")
        if facts.unfinished:
            lines.append("Unfinished: it has no Circle yet.")
        elif not star and not facts.fault and standing.passed(path):
            lines.append("You have watched its solution. Solve it yourself for a star.")
        ui.add(
            Button(
                box,
                on_click=partial(self._choose, place, lock),
                draw=self.card_face(
                    None if facts.fault else path, caption, locked=bool(lock), gold=bool(star)
                ),
                tip="\n".join(filter(None, lines)),
                key=f"level {place.index + 1}",
                default=not (lock or standing.passed(path)),
                sound="",
            )
        )
        ink = style.MUTED if lock else style.TEXT
        add_name(ui, box, caption, facts.name, ink, shadow=bool(star))
        corners = box.inset(10, 8)
        ui.add(
            Label(corners.place(40, 18, "top left"), str(place.index + 1), 15, ink, bold=True, shadow=True)
        )
        if star:
            ui.add(Drawing(box.inset(5).place(30, 30, "top right"), partial(paint_star, star=star)))
        elif begun:
            ui.add(Icon(corners.place(20, 20, "top right"), "clock", style.ACCENT))
        if facts.fault:
            ui.add(Icon(box.place(30, 30).moved(0, -caption / 2), "warning", style.RED))
        elif facts.unfinished:
            picture = box.cut("bottom", caption, 0)[1]
            strip = picture.inset(16, 4).place(picture.w - 32, 22, "bottom")
            ui.add(Label(strip, "Unfinished", 13, style.GOLD, bold=True, align="center", plate=True))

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
        self.app.library.forget(place.path)
        if self.app.library.facts(place.path).unfinished:
            self._offer_editor(place)
        else:
            self.app.push(Visit(self.app, place, self.levelsets, self.play, origin).screen)

    def _offer_editor(self, place: Place) -> None:
        def edit() -> None:
            from game.screens.editor.screen import EditorScreen

            self.app.push(EditorScreen(self.app, place.path))
            self._editing = True

        name = self.app.library.facts(place.path).name
        text = f"“{name}” has no Circle yet, so it cannot be won. Paint one in the editor."
        answers = [Answer("Open the editor", edit, "primary", "Finish this level"), Answer("Cancel")]
        self.app.push(Question(self.app, "This level is unfinished", text, answers))
