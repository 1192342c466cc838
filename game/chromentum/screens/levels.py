"""The level select screen."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain

from arcade import key

from game.chromentum.progress.journey import HIDDEN_TITLE, Journey, last_level
from game.chromentum.progress.level_index import LevelIndex
from game.chromentum.progress.player_progress import LevelRef
from game.chromentum.screens.campaign import progress_of
from game.chromentum.screens.campaign_play import CampaignPlay
from game.chromentum.screens.level_page import SeaPage
from game.chromentum.screens.thumbnails import Thumbnails
from game.storage.levelset import Levelset
from game.ui.app import App
from game.ui.dialogs import Answer, Question
from game.ui.page import add_name, name_height, paint_star
from game.ui.widgets import UI, Box, Drawing, Icon, Label, Painter, PushButton, style


def _paint_new(painter: Painter, box: Box) -> None:
    painter.rect(box, style.GOLD, radius=8, edge=style.INK)
    painter.text(box, "New", 12, style.INK, bold=True, align="center")


class Levels(SeaPage):
    """The page of one Levelset's levels. `look_again` finds the installed Levelsets afresh."""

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
        self._seen: Levelset | None = None  # noted since the page last came to the top
        self._finishing = False  # a level was opened while the set was unfinished

    @property
    def in_attic(self) -> bool:
        return self.levelset.is_attic

    def on_show(self) -> None:
        if self._editing:
            self._editing, self.levelsets = False, self._look_again()
            same = [each for each in self.levelsets if each.folder == self.levelset.folder]
            if not same:
                self.close()
                return
            self.levelset = same[0]
        self.player_progress, self._seen = progress_of(self.app), None

    def update(self, seconds: float) -> None:
        """The win that finishes a set leads back to the map, which shows what is next."""
        finishing, self._finishing = self._finishing, False
        if finishing and all(self.player_progress.stars(self.levelset)):
            self.close()
        elif self._seen is not self.levelset:
            # Not in `on_show`: Continue passes through this page without the player's seeing it.
            self._seen = self.levelset
            Journey(self.player_progress, self.levelsets).note_seen(self.levelset)

    def build(self, ui: UI) -> None:
        player_progress, levelset = self.player_progress, self.levelset
        strip, body = self.header()
        before, name, after = strip.place(400, strip.h).columns((44, 296, 44))
        for box, icon, by, shortcut in ((before, "left", -1, "Page Up"), (after, "right", 1, "Page Down")):
            tip = f"Go to {self._neighbour(by).name} ({shortcut})"
            ui.add(PushButton(box, "", partial(self._turn, by), icon=f"arrow-{icon}", kind="go", tip=tip))
        lock = player_progress.entry_lock(levelset, self.levelsets)
        self._is_open = not lock
        ui.add(
            PushButton(
                name,
                HIDDEN_TITLE if lock else levelset.name,
                self.close,
                size=22,
                tip="Choose another Levelset",
            )
        )
        self.points(strip, player_progress)
        footer, body = body.cut("bottom", 20, 8)
        note = lock or (levelset.description if levelset.levels else "This Levelset has no levels yet.")
        ui.add(Label(footer, note, 15, style.GOLD if lock else style.TEXT, align="center", plate=True))
        locks = player_progress.level_locks(levelset, self.levelsets)
        begun = player_progress.begun(levelset.paths)
        columns, rows = (4, 3) if len(locks) <= 12 else (6, 4) if body.w > body.h else (4, 6)
        with ui.scroll(body.inset(-4), key=str(levelset.folder)) as inner:
            height = (inner.h - 8 * (rows - 1) - 30 * (len(locks) > 24)) / rows
            summary = [self.app.service(LevelIndex).summary(path) for path in levelset.paths]
            caption = name_height(
                ui,
                [each.name for each, shut in zip(summary, locks, strict=True) if not shut],
                inner.columns(columns)[0],
            )
            for index, box in enumerate(inner.stack(len(locks), height, 8, columns)):
                place = LevelRef(levelset, index)
                self._level_button(box, caption, place, locks[index], place.path in begun)

    def _level_button(self, box: Box, caption: float, place: LevelRef, lock: str, begun: bool) -> None:
        ui, path, player_progress = self.ui, place.path, self.player_progress
        summary, star = self.app.service(LevelIndex).summary(path), player_progress.star(path)
        name = HIDDEN_TITLE if lock else summary.name
        lines = [f"{place.index + 1}. {name}", lock, summary.fault, "In progress" * begun]
        for title, score in (
            ("Your best", player_progress.best(path)),
            ("Optimum", not lock and player_progress.optimum(path)),
        ):
            if score:
                lines.append(f"{title}: Actions {score.actions}, Work {score.work}")
        is_new = player_progress.is_new(path)
        if is_new:
            kept = "Your star from that one counts for it." if star else "You watched that one."
            lines.append(f"New, in the place of a level that is in the Attic. {kept}")
        elif summary.unfinished:
            lines.append("Unfinished: it has no Circle yet.")
        elif not star and not summary.fault and player_progress.passed(path):
            lines.append("You have watched its solution. Solve it yourself for a star.")
        ui.add(
            PushButton(
                box,
                on_click=partial(self._choose, place, lock),
                draw=self.thumbnail_face(
                    None if summary.fault else path,
                    caption,
                    locked=bool(lock),
                    gold=bool(star) and not is_new,
                    glimpsed=self._is_open,
                ),
                tip="\n".join(filter(None, lines)),
                key=f"level {place.index + 1}",
                default=not (lock or player_progress.passed(path)),
                sound="",
            )
        )
        ink = style.SILVER if lock else style.TEXT
        if not lock:
            add_name(ui, box, caption, name, ink, shadow=bool(star) and not is_new)
        corners = box.inset(10, 8)
        ui.add(
            Label(corners.place(40, 18, "top left"), str(place.index + 1), 15, ink, bold=True, shadow=True)
        )
        if star:
            ui.add(Drawing(box.inset(5).place(30, 30, "top right"), partial(paint_star, star=star)))
        elif begun:
            ui.add(Icon(corners.place(20, 20, "top right"), "clock", style.ACCENT))
        if is_new:
            picture = box.cut("bottom", caption, 0)[1].inset(8, 4)
            ui.add(Drawing(picture.place(46, 19, "bottom left"), _paint_new))
        if summary.fault:
            ui.add(Icon(box.place(30, 30).moved(0, -caption / 2), "warning", style.RED))
        elif summary.unfinished:
            picture = box.cut("bottom", caption, 0)[1]
            strip = picture.inset(16, 4).place(picture.w - 32, 22, "bottom")
            ui.add(Label(strip, "Unfinished", 13, style.GOLD, bold=True, align="center", plate=True))

    def _neighbour(self, by: int) -> Levelset:
        """The nearest open set. The Attic's lead only to each other."""
        at, count = self.levelsets.index(self.levelset), len(self.levelsets)
        others = (self.levelsets[(at + by * step) % count] for step in range(1, count))
        lock = partial(self.player_progress.entry_lock, others=self.levelsets)
        alike = (each for each in others if each.is_attic == self.levelset.is_attic)
        return next((each for each in alike if not lock(each)), self.levelset)

    def _turn(self, by: int) -> None:
        self.levelset = self._neighbour(by)
        self.app.service(Thumbnails).on_new_screen()
        self.ui.refresh()

    def on_key(self, symbol: int, modifiers: int) -> bool:
        if symbol in (key.PAGEUP, key.PAGEDOWN):
            self.app.play_sound("click")
            self._turn(1 if symbol == key.PAGEDOWN else -1)
        return False

    def _choose(self, place: LevelRef, lock: str) -> None:
        if lock:
            self.app.play_sound("refuse")
            self.app.toast(lock)
        else:
            self.app.play_sound("open")
            self.play(place)

    def due(self) -> LevelRef | None:
        """The level that was left unfinished, or else the next that is open and unsolved, or else new."""
        levelset, player_progress = self.levelset, self.player_progress
        locks = player_progress.level_locks(levelset, self.levelsets)
        latest = last_level(player_progress, self.levelsets)
        last = latest.place.index if latest and latest.place.levelset == levelset else 0
        order = [index for index in [*range(last, len(locks)), *range(last)] if not locks[index]]
        paths = levelset.paths
        if last in order and player_progress.begun([paths[last]]):
            return LevelRef(levelset, last)
        unsolved = (index for index in order if not player_progress.passed(paths[index]))
        new = (index for index in order if player_progress.is_new(paths[index]))
        return next((LevelRef(levelset, index) for index in chain(unsolved, new)), None)

    def play(self, place: LevelRef, origin: LevelRef | None = None) -> None:
        self.app.acknowledge()
        home = origin or place
        self.levelset = home.levelset
        self._finishing |= self.levelset.is_island and not all(self.player_progress.stars(self.levelset))
        self.ui.refresh(focus=f"level {home.index + 1}")
        self.app.service(LevelIndex).forget(place.path)
        if self.app.service(LevelIndex).summary(place.path).unfinished:
            self._offer_editor(place)
        else:
            self.app.push(CampaignPlay(self.app, place, self.levelsets, self.play, origin).screen)

    def _offer_editor(self, place: LevelRef) -> None:
        def edit() -> None:
            from game.chromentum.screens.editor.screen import ChromentumEditor

            self.app.push(ChromentumEditor(self.app, place.path))
            self._editing = True

        name = self.app.service(LevelIndex).summary(place.path).name
        text = f"“{name}” has no Circle yet, so it cannot be won. Paint one in the editor."
        answers = [Answer("Open the editor", edit, "primary", "Finish this level"), Answer("Cancel")]
        self.app.push(Question(self.app, "This level is unfinished", text, answers))
