"""The map, on which a Levelset is chosen."""

from functools import partial
from pathlib import Path

from game.chromentum.progress.found_ideas import IdeaSearch
from game.chromentum.progress.journey import HIDDEN_TITLE, Journey, last_level
from game.chromentum.progress.player_progress import LATEST
from game.chromentum.screens.campaign import progress_of
from game.chromentum.screens.island_art.islands import ISLANDS, MAP_HEIGHT, MAP_WIDTH, SUBTITLES
from game.chromentum.screens.island_art.pen import Point
from game.chromentum.screens.levelsets import InstalledLevelsets, LevelsetPage, MoreLevelsets, left_out
from game.chromentum.screens.world_map.island_button import IslandButton, paint_path
from game.kit.solving import counted
from game.storage.levelset import Levelset
from game.ui.app import App
from game.ui.widgets import UI, Box, Drawing, Icon, Label, Painter, Panel, ProgressBar, PushButton, style

PAUSE, PARTING = 0.5, 1.6  # seconds before the clouds over a new island part, and how long they take


class WorldMap(LevelsetPage):
    """The page that shows the shipped Levelsets as islands, and the player's journey over them."""

    def __init__(self, app: App) -> None:
        super().__init__(app, InstalledLevelsets(app))

    def on_show(self) -> None:
        super().on_show()
        self.journey = Journey(progress_of(self.app), self.levelsets)
        self._unrevealed = [each for each in self.journey.unrevealed() if self._has_island(each)]
        self._news = {each: self.journey.news(each) for each in self.journey.levelsets}
        self._opened: Levelset | None = None
        self._age = 0.0
        self.app.service(IdeaSearch).catch_up(self.journey.progress.profile, self.levelsets)

    def _has_island(self, levelset: Levelset) -> bool:
        return levelset.is_island and levelset.folder.name in ISLANDS

    def update(self, seconds: float) -> None:
        """Part the clouds over each island that has opened since the player last looked."""
        if not self._unrevealed:
            return
        levelset, before = self._unrevealed[0], self._age
        self._age += PAUSE + PARTING if self.app.settings.reduced_motion else seconds
        if before < PAUSE <= self._age:
            self._opened = levelset
            self.journey.note_revealed(levelset)
            self.app.play_sound("unlock")
            self.ui.refresh(focus=str(levelset.folder))
        if self._age >= PAUSE + PARTING:
            self._unrevealed, self._age = self._unrevealed[1:], 0
        self.ui.refresh()

    def build(self, ui: UI) -> None:
        strip, body = self.header()
        self.points(strip, self.journey.progress)
        footer, chart = body.cut("bottom", 62, 0)
        chart = chart.inset(-14, -6).cut("bottom", 14, 0)[1]
        charted = {each.folder.name: each for each in self.levelsets if self._has_island(each)}
        centres = {
            name: (chart.x + island.x * chart.w / MAP_WIDTH, chart.y + island.y * chart.h / MAP_HEIGHT)
            for name, island in ISLANDS.items()
        }
        ui.add(Drawing(chart, partial(self._paint_paths, charted=charted, centres=centres)))
        # A wide window leaves room between the islands, into which they grow a little.
        scale = min(chart.w / MAP_WIDTH, chart.h / MAP_HEIGHT * 1.08)
        for name, levelset in charted.items():
            self._island(levelset, centres[name], scale * ISLANDS[name].size)
        self._heading(self._side_rooms(strip))
        more, footer = footer.cut("right", 176, 10)
        onward, reward = footer.columns(2, 10)
        self._onward(onward)
        self._reward(reward)
        self._more(more, list(filter(self._is_extra, self.levelsets)))

    def _is_extra(self, levelset: Levelset) -> bool:
        return not (self._has_island(levelset) or levelset.is_attic)

    def _side_rooms(self, strip: Box) -> Box:
        """Add the ways to the notebook and the Attic. Returns the room between them."""
        notebook, rest = strip.inset(104, 0).cut("left", 128)
        attic, rest = rest.cut("right", 32)[1].cut("right", 96)
        show, tip = partial(self.app.open, "notebook"), "The ideas that you have found"
        self.ui.add(PushButton(notebook, "Notebook", show, icon="book", size=15, sound="open", tip=tip))
        if self.journey.knows_attic:
            tip = "The levels that new ones have replaced, with your records"
            self.ui.add(
                PushButton(attic, "Attic", self._show_attic, icon="attic", size=15, sound="open", tip=tip)
            )
        return rest

    def _heading(self, box: Box) -> None:
        if self._opened:
            text = f"New island: {self._opened.name}!"
            box = box.place(min(box.w, self.ui.text_width(text, 19, True) + 48), box.h)
            self.ui.add(
                Panel(box, radius=22, edge=style.GOLD, shadow=True, tip=self._opened.description or text)
            )
            self.ui.add(Label(box.inset(16, 0), text, 19, style.GOLD, bold=True, align="center"))
        else:
            self.ui.add(Label(box, "Your journey", style.TITLE, bold=True, align="center", shadow=True))

    def _paint_paths(
        self, painter: Painter, _: Box, charted: dict[str, Levelset], centres: dict[str, Point]
    ) -> None:
        words = [each.words_box(painter) for each in self.ui.widgets if isinstance(each, IslandButton)]
        for name, levelset in charted.items():
            if (after := ISLANDS[name].after) in charted:
                travelled, is_open = bool(self.journey.solved(levelset)), not self.journey.lock(levelset)
                paint_path(painter, centres[after], centres[name], travelled, is_open, words)

    def _island(self, levelset: Levelset, centre: Point, scale: float) -> None:
        journey, count = self.journey, len(levelset.levels)
        lock, solved = journey.lock(levelset), journey.solved(levelset)
        points, price = sum(journey.progress.stars(levelset)), journey.progress.price(levelset)
        earned = f"{solved} of {count} levels solved"
        earned += (
            f", {points} of {2 * count} Star Points" if levelset.earns_points else ". Earns no Star Points"
        )
        if replaced := journey.replacements(levelset):
            earned += f"\nNew since you played: {counted(replaced, 'level')}"
        lines = (HIDDEN_TITLE, lock) if lock else (levelset.name, levelset.description, earned)
        news = self._news[levelset]
        self.ui.add(
            IslandButton(
                IslandButton.box_at(centre, scale),
                "" if lock else levelset.name,
                partial(self.choose, levelset, lock),
                island=ISLANDS[levelset.folder.name],
                centre=centre,
                scale=scale,
                fraction=solved / max(1, count),
                perfect=points == 2 * count,
                mist=1 if lock else self._mist(levelset),
                price=str(price or ""),
                needs=self._needs(levelset),
                subtitle=SUBTITLES[levelset.folder.name],
                badge="Next"
                if levelset == self._due != journey.here
                else "New" * bool(news.opened or news.bought),
                new_levels=len(news.replacements),
                here=levelset == journey.here,
                default=levelset == self._due,
                key=str(levelset.folder),
                tip="\n".join(filter(None, lines)),
                sound="",
            )
        )

    def _needs(self, levelset: Levelset) -> str:
        """What a lock without a price says. It names no set that is a secret itself."""
        before = levelset.prerequisite(self.levelsets)
        return f"After {before.name}" if before and not self.journey.lock(before) else "Locked"

    def _mist(self, levelset: Levelset) -> float:
        if levelset not in self._unrevealed:
            return 0
        share = max(0, self._age - PAUSE) / PARTING if levelset == self._unrevealed[0] else 0
        return 1 - share * share * (3 - 2 * share)

    @property
    def _due(self) -> Levelset | None:
        here = self.journey.here
        return here if here and self.journey.waiting(here) else self.journey.next

    def _onward(self, box: Box) -> None:
        if (due := self._due) is None:
            self._notice(box, "flag", "Every open level is solved", "Well rolled!")
            return
        solved, new = self.journey.solved(due), self.journey.replacements(due)
        note = f"{solved} of {len(due.levels)} levels solved" + f", {new} new" * bool(new)
        title = f"{'Go on with' if solved else 'Start'} {due.name}"

        def paint(painter: Painter, box: Box) -> None:
            icon, words = box.inset(14, 9).cut("left", 26)
            upper, lower = words.rows((5, 4), 0)
            painter.icon(icon, "play", style.INK)
            painter.text(upper, title, 18, style.INK, bold=True)
            painter.text(lower, note, 13, style.INK, bold=True)

        play, tip = partial(self.play_on, due), f"Play the next level of {due.name}"
        self.ui.add(
            PushButton(box, "", play, kind="primary", draw=paint, key="onward", tip=tip, sound="open")
        )

    def _reward(self, box: Box) -> None:
        progress = self.journey.progress
        if (reward := self.journey.reward) is None:
            self._notice(
                box,
                "star",
                "Stars have opened it all",
                f"{progress.most_points - progress.points} more to win",
            )
            return
        more = reward.goal - progress.points
        self.ui.add(
            Panel(box, radius=style.RADIUS, tip="A Gold Star is 2 Star Points, and a Silver Star is 1")
        )
        words, rest = box.inset(14, 9).rows((5, 4), 2)
        self.ui.add(Label(words, f"Next to open: {reward.what}", 15, bold=True))
        figure, bar = rest.cut("right", 96)
        icon, figure = figure.cut("left", 16, 5)
        self.ui.add(ProgressBar(bar.place(bar.w, 9), 1 - more / (reward.goal - reward.start)))
        self.ui.add(Icon(icon, "star", style.GOLD))
        self.ui.add(Label(figure, f"{more} to go", 14, style.GOLD, bold=True))

    def _notice(self, box: Box, icon: str, title: str, note: str) -> None:
        self.ui.add(Panel(box, radius=style.RADIUS, tip=title))
        sign, words = box.inset(12, 9).cut("left", 22)
        upper, lower = words.rows(2, 0)
        self.ui.add(Icon(sign, icon, style.GOLD))
        self.ui.add(Label(upper, title, 13.5, bold=True))
        self.ui.add(Label(lower, note, 13, style.MUTED))

    def _more(self, box: Box, others: list[Levelset]) -> None:
        faults = self.installed.faults

        def paint(painter: Painter, box: Box) -> None:
            icon, words = box.inset(12, 9).cut("left", 22)
            upper, lower = words.rows((5, 4), 0)
            painter.icon(icon, "warning" if faults else "grid", style.RED if faults else style.TEXT)
            painter.text(upper, MoreLevelsets.title, 15, bold=True)
            note, ink = (left_out(faults), style.RED) if faults else ("Mod games, your own", style.SILVER)
            painter.text(lower, note, 12, ink)

        names = ", ".join(each.name for each in others[:4] if not self.journey.lock(each))
        tip = "\n".join(filter(None, (names + "…" * (len(others) > 4), left_out(faults) if faults else "")))
        self.ui.add(
            PushButton(
                box,
                "",
                self._show_more,
                draw=paint,
                key=MoreLevelsets.title,
                tip=tip or "Your own",
                sound="open",
            )
        )

    def _show_more(self) -> None:
        self.app.acknowledge()
        self.app.push(MoreLevelsets(self.app, self.installed, self._is_extra))


def open_levelset(app: App, folder: Path) -> None:
    app.push(world := WorldMap(app))
    for levelset in world.levelsets:
        if levelset.folder == folder:
            world.show_levels(levelset)


def carry_on(app: App) -> None:
    """Go straight to the level that is due, with the usual screens to return through."""
    app.acknowledge()
    app.push(world := WorldMap(app))
    progress = world.journey.progress
    last = last_level(progress, world.levelsets)
    if last and last.retired:
        world.show_levels(last.place.levelset).play(last.retired, last.place)
        app.toast("This level has moved to the Attic. A new one stands in its place, and shares its star.")
    elif last:
        world.play_on(last.place.levelset)
    elif world.journey.here and not progress.profile.get(*LATEST):
        world.play_on(world.journey.here)
