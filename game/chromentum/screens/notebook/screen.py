"""The notebook's screen: an open book, with a family of ideas on the left and one idea on the right."""

from collections.abc import Sequence
from functools import cache, partial

from arcade import key

from game.chromentum.files.level import LoadedLevel
from game.chromentum.ideas.catalogue import FAMILIES, IDEAS
from game.chromentum.ideas.examples import example_for
from game.chromentum.ideas.idea import Idea
from game.chromentum.progress.found_ideas import Find, IdeaSearch, found_ideas
from game.chromentum.screens.notebook import paper
from game.chromentum.screens.notebook.diagram import paint_diagram
from game.chromentum.screens.notebook.paper import PaperButton
from game.chromentum.screens.notebook.replay import ReplayWindow
from game.storage.levelset import find_levelsets
from game.ui.app import App
from game.ui.page import Page
from game.ui.widgets import UI, Box, Drawing, Icon, Label, Painter, Panel, style
from systems.chromentum.rendering.board_view import Effects

TABS, WIDEST = 112, 1040
LARGEST_REPLAY = 720  # pixels across
UNFOUND = "Not found yet"
_DEPTHS = ("Very easy to find", "Easy to find", "Tricky to find", "Hard to find", "Very hard to find")

_own_solution = cache(Find.loaded)
_example = cache(example_for)


class Notebook(Page):
    """The page of the ideas that the player has found. It opens at the first of `new`, and marks them."""

    def __init__(self, app: App, new: Sequence[str] = ()) -> None:
        super().__init__(app)
        self.new, self.window = set(new), ReplayWindow(app.ctx)
        self.own, self.playing = False, not app.settings.reduced_motion
        self.found: dict[str, Find] = {}
        self._read()
        first = next(iter(new), None) or next((name for name in IDEAS if name in self.found), None)
        self.idea = IDEAS[first] if first else FAMILIES[0].ideas[0]
        if app.profile:
            app.service(IdeaSearch).catch_up(app.profile, find_levelsets()[0])

    def _read(self) -> None:
        finds = found_ideas(self.app.profile) if self.app.profile else {}
        self.found = {name: find for name, find in finds.items() if name in IDEAS}

    @property
    def family(self) -> int:
        return next(index for index, family in enumerate(FAMILIES) if self.idea in family.ideas)

    @property
    def colour(self) -> style.Color:
        return paper.TAB_COLOURS[self.family % len(paper.TAB_COLOURS)]

    def on_close(self) -> None:
        self.window.close()

    def update(self, seconds: float) -> None:
        replay = self.window.replay
        if replay and self.playing and replay.update(seconds, self.app.settings.reduced_motion):
            self.ui.repaint()

    def on_key(self, symbol: int, modifiers: int) -> bool:
        if turning := symbol in (key.PAGEUP, key.PAGEDOWN):
            self.app.play_sound("click")
            self._turn_to((self.family + (1 if symbol == key.PAGEDOWN else -1)) % len(FAMILIES))
            self.ui.refresh(focus=self.idea.name)
        return turning

    def _turn_to(self, family: int) -> None:
        ideas = FAMILIES[family].ideas
        self._choose(
            min(ideas, key=lambda idea: (idea.name not in self.new, idea.name not in self.found, idea.tier))
        )

    def _choose(self, idea: Idea) -> None:
        self.new.discard(self.idea.name)
        self.idea = idea

    def build(self, ui: UI) -> None:
        self._read()
        strip, body = self.header("Notebook")
        self._tally(strip.place(136, strip.h, "right"))
        tabs, book = body.place(min(body.w, WIDEST), min(body.h, 600)).cut("left", TABS - 12, 0)
        ui.add(Drawing(book, paper.paint_cover))
        pages = book.inset(16, 12)
        self._tabs(Box(tabs.x, pages.y + 10, pages.x - tabs.x - 3, pages.h - 20))
        ui.add(Drawing(pages, paper.paint_pages))
        left, right = (page.inset(18, 14) for page in pages.columns(2, 6))
        self._cards(left)
        if find := self.found.get(self.idea.name):
            self._entry(right, find)
        else:
            self.window.stop()
            self._blank(right)

    def _tally(self, box: Box) -> None:
        busy = self.app.service(IdeaSearch).busy
        tip = (
            "Reading your earlier wins…"
            if busy
            else f"You have found {len(self.found)} of {len(IDEAS)} ideas"
        )
        self.ui.add(Panel(box, radius=22, tip=tip))
        icon, figure = box.inset(14, 0).cut("left", 20, 4)
        self.ui.add(Icon(icon, "clock" if busy else "hint", style.GOLD))
        self.ui.add(Label(figure, f"{len(self.found)} / {len(IDEAS)}", bold=True, align="center"))

    def _count(self, family: int) -> int:
        return sum(idea.name in self.found for idea in FAMILIES[family].ideas)

    def _tabs(self, column: Box) -> None:
        for index, box in enumerate(column.rows(len(FAMILIES), 4)):
            family = FAMILIES[index]
            tip = f"{self._count(index)} of {len(family.ideas)} found (Page Up, Page Down)"
            turn, face = partial(self._turn_to, index), partial(self._paint_tab, index=index)
            self.ui.add(PaperButton(box, "", turn, draw=face, key=family.title, tip=tip))

    def _paint_tab(self, painter: Painter, box: Box, index: int) -> None:
        family, count, is_open = FAMILIES[index], self._count(index), index == self.family
        colour = paper.TAB_COLOURS[index % len(paper.TAB_COLOURS)]
        tab = box if is_open else box.cut("left", 10, 0)[1]
        shade = colour if is_open else style.mix(colour, paper.PENCIL, 0.22)
        painter.rect(tab._replace(w=tab.w + 12), colour, shade, radius=9, edge=style.fade(paper.INK, 0.5))
        upper, lower = tab.inset(10, 0).place(tab.w - 14, 36, "left").rows((5, 4), 0)
        painter.text(upper, family.title, 14, paper.INK, bold=True)
        painter.text(lower, f"{count} of {len(family.ideas)}", 11.5, paper.INK)
        if any(idea.name in self.new for idea in family.ideas):
            painter.icon(lower.place(15, 15, "right"), "sparkle", paper.RED_INK)
        elif count == len(family.ideas):
            painter.icon(lower.place(15, 15, "right"), "star", paper.INK)

    def _heading(self, page: Box, text: str, ink: style.Color = paper.INK) -> Box:
        """A title over a stroke of the family's colour. Returns the room beneath."""
        title, rest = page.cut("top", 34, 8)
        stroke = Box(title.x - 4, title.cy, min(title.w, self.ui.text_width(text, 23, True)) + 10, 12)
        self.ui.add(
            Drawing(stroke, lambda painter, box: painter.rect(box, style.fade(self.colour, 0.8), radius=5))
        )
        self.ui.add(Label(title, text, 23, ink, bold=True))
        return rest

    def _cards(self, page: Box) -> None:
        family = FAMILIES[self.family]
        missing = len(family.ideas) - self._count(self.family)
        note = f"{missing} still to find" if missing else "All found!"
        self.ui.add(Label(page.cut("top", 36)[0], note, 13, paper.PENCIL, bold=True, align="right"))
        room = self._heading(page, family.title)
        columns = 2 if len(family.ideas) <= 8 else 3
        rows = -(-len(family.ideas) // columns)
        height = min(150, (room.h + 10) / rows - 10)
        ideas = sorted(family.ideas, key=lambda idea: idea.tier)
        for box, idea in zip(room.stack(len(ideas), height, 10, columns), ideas, strict=True):
            found = idea.name in self.found
            look = {"key": idea.name, "tip": idea.sentence if found else UNFOUND}
            choose, face = partial(self._choose, idea), partial(self._paint_card, idea=idea)
            self.ui.add(PaperButton(box, "", choose, draw=face, default=idea is self.idea, **look))
            if found:
                name = box.cut("bottom", 38)[0].inset(4, 1)
                self.ui.add(
                    Label(name, idea.title, 12, paper.INK, bold=True, align="center", wrap=True, middle=True)
                )

    def _paint_card(self, painter: Painter, box: Box, idea: Idea) -> None:
        foot, drawing = box.inset(8, 6).cut("bottom", 30, 2)
        found = idea.name in self.found
        if found:
            paper.paint_photograph(painter, box)
        else:
            paper.paint_dashes(painter, box, style.fade(paper.PENCIL, 0.55))
        paint_diagram(painter, drawing, *_example(idea.name), silhouette=not found)
        if not found:
            painter.text(drawing, "?", 24, paper.PENCIL, bold=True, align="center")
            paper.paint_depth(painter, foot.place(50, 10), idea.tier, style.fade(paper.PENCIL, 0.7))
        if idea is self.idea:
            painter.rect(box.inset(-2), style.CLEAR, radius=5, edge=paper.RED_INK, line=2.4)
        if idea.name in self.new:
            tag = box.place(40, 18, "top right").moved(4, -5)
            painter.rect(tag, paper.RED_INK, radius=8)
            painter.text(tag, "New", 11, style.WHITE, bold=True, align="center")

    def _depth(self, box: Box) -> None:
        dots, words = box.cut("left", 64, 6)
        tier = self.idea.tier
        self.ui.add(Drawing(dots, partial(paper.paint_depth, tier=tier, colour=paper.RED_INK)))
        self.ui.add(Label(words, _DEPTHS[tier - 1], 12.5, paper.PENCIL))

    def _entry(self, page: Box, find: Find) -> None:
        ui, idea = self.ui, self.idea
        depth, rest = self._heading(page, idea.title).moved(0, -6).cut("top", 18, 14)
        self._depth(depth)
        where, rest = rest.cut("bottom", 36, 4)
        sentence, photograph = rest.cut("bottom", max(66, ui.text_height(idea.sentence, rest.w, 15) + 4), 12)
        self._photograph(photograph.place(photograph.w, min(photograph.h, photograph.w), "top"), find)
        ui.add(Label(sentence, idea.sentence, 15, paper.INK, wrap=True))
        flag, words = where.moved(0, 8).cut("left", 20, 6)
        upper, lower = words.rows(2, 0)
        ui.add(Icon(flag, "flag", paper.RED_INK))
        ui.add(Label(upper, f"Found in {find.title}", 13.5, paper.RED_INK, bold=True))
        ui.add(Label(lower, find.place, 12, paper.PENCIL))

    def _shown(self, find: Find) -> LoadedLevel:
        return (_own_solution(find) if self.own else None) or example_for(self.idea.name)

    def _photograph(self, box: Box, find: Find) -> None:
        ui = self.ui
        ui.add(Drawing(box, paper.paint_photograph))
        controls, picture = box.inset(8).cut("bottom", 28, 6)
        scale = min(self.app.pixels_per_unit, LARGEST_REPLAY / picture.w)
        size = max(8, round(picture.w * scale)), max(8, round(picture.h * scale))
        self.window.show(self._shown(find), size, Effects.of(self.app.settings))
        ui.add(Drawing(picture, self._paint_replay, tip="The idea in play"))
        ui.add(Drawing(box, partial(paper.paint_tape, colour=self.colour)))
        pause, rest = controls.cut("left", 34, 4)
        icon, tip = ("pause", "Pause the replay") if self.playing else ("play", "Play the replay")
        flip = partial(setattr, self, "playing", not self.playing)
        ui.add(PaperButton(pause, "", flip, icon=icon, color=paper.INK, key="pause", tip=tip))
        choices = (
            (False, "Simplest", "The smallest level that needs this idea"),
            (True, "Your own", f"Your solution of {find.title}"),
        )
        for cell, (own, text, tip) in zip(rest.columns(2, 4), choices, strict=True):
            face = (
                (lambda painter, box: painter.rect(box, self.colour, radius=7)) if own == self.own else None
            )
            choose, usable = partial(setattr, self, "own", own), not own or bool(_own_solution(find))
            ui.add(
                PaperButton(
                    cell,
                    text,
                    choose,
                    color=paper.INK,
                    size=13,
                    draw=face,
                    tip=tip,
                    enabled=usable,
                )
            )

    def _paint_replay(self, painter: Painter, box: Box) -> None:
        if self.window.replay:
            painter.image(box, self.window.replay.picture, radius=2)

    def _blank(self, page: Box) -> None:
        depth, rest = self._heading(page, UNFOUND, paper.PENCIL).moved(0, -6).cut("top", 18, 14)
        self._depth(depth)
        words, frame = rest.cut("bottom", 106, 12)

        def paint(painter: Painter, box: Box) -> None:
            paper.paint_dashes(painter, box, style.fade(paper.PENCIL, 0.55))
            paint_diagram(painter, box.inset(26), *_example(self.idea.name), silhouette=True)
            painter.text(box, "?", 64, paper.PENCIL, bold=True, align="center")

        self.ui.add(Drawing(frame, paint))
        text = "When a solution of your own shows this idea, it is written down here, with a replay."
        self.ui.add(Label(words, text, 15, paper.PENCIL, wrap=True))
