"""The strip under the board in which Suggest offers its edits."""

from collections.abc import Callable
from functools import partial

from game.chromentum.editor.analyser import LevelAnalyser
from game.chromentum.editor.suggesting.suggester import Suggester
from game.chromentum.editor.suggesting.suggestions import OFFERED, Offers, Suggestion
from game.chromentum.screens.editor.suggestion_pictures import CHANGED, SuggestionPictures
from game.ui.widgets import UI, Box, Icon, Label, Painter, Panel, PushButton, style

HEIGHT = 166
NARROWEST_CARD = 136
LINES, LINE = 3, 15
# Each new set of cards stays this long, so that it can be read.
STEADY_SECONDS = 1.0
COLOUR = (*CHANGED, 255)


class SuggestionStrip:
    """The cards of the best suggestions. `previewed` is the one that the pointer or the focus is on.

    The cards stay as they are meanwhile, so that a click never applies one that has only just arrived.
    """

    def __init__(self, analyser: LevelAnalyser, ui: UI, attempt: Callable[..., None]) -> None:
        self.suggester, self.pictures = Suggester(analyser), SuggestionPictures()
        self._analyser, self._ui, self._attempt = analyser, ui, attempt
        self._offers, self._age = Offers(), 0.0
        self._room = OFFERED
        self._keys = [f"Suggestion {number + 1}" for number in range(OFFERED)]

    def toggle(self) -> None:
        self.close() if self.suggester.on else self.suggester.switch(True)

    def close(self) -> None:
        self.suggester.switch(False)
        self.pictures.close()

    @property
    def cards(self) -> tuple[Suggestion, ...]:
        if not self.suggester.offers.suggestions:
            self._offers = Offers()
        return self._offers.suggestions[: self._room]

    @property
    def previewed(self) -> Suggestion | None:
        ui = self._ui
        widget = ui.focus if ui.owner.using_keys else ui.hover
        return dict(zip(self._keys, self.cards, strict=False)).get(widget.key if widget else "")

    def apply(self, index: int) -> None:
        if index < len(self.cards):
            self._attempt(self.suggester.apply, self.cards[index])
            # Or the next card to arrive under a resting pointer would hide the result.
            self._ui.forget_pointer()

    def update(self, seconds: float) -> None:
        self.suggester.update(seconds)
        self._age += seconds
        due = not self.cards or (self._age > STEADY_SECONDS and not self.previewed)
        offers = self.suggester.offers
        if due and self.pictures.sketch_ahead(self._analyser, (*self.cards, *offers.suggestions)):
            self._offers, self._age = offers, 0
        self.pictures.update(self._analyser, self.cards)

    def state(self) -> object:
        return self.suggester.on and (self.cards, len(self.pictures.ready), self._status())

    def _status(self) -> str:
        suggester, tried = self.suggester, self._offers.tried
        if suggester.obstacle:
            return ""
        if suggester.busy:
            return f"Trying small edits… {tried:,}" if tried else "Trying small edits…"
        return f"Tried {suggester.offers.tried:,} edits"

    def _excuse(self) -> str:
        if self.suggester.obstacle:
            return self.suggester.obstacle
        if self.suggester.busy:
            return "Edits that make a better puzzle will appear here. Lock the tiles that must stay."
        locks = " Unlock some tiles to allow more." * bool(self._analyser.document.level_editor.locks.tiles)
        return f"No edit that was tried makes a better puzzle.{locks}"

    def build(self, ui: UI, box: Box) -> None:
        ui.add(Panel(box, edge=style.fade(COLOUR, 0.45), tip="Small edits that make a better puzzle"))
        title, room = box.inset(8, 6).cut("top", 18, 3)
        icon, title = title.cut("left", 15, 6)
        ui.add(Icon(icon, "sparkle", COLOUR))
        name, status = title.cut("left", 100)
        ui.add(Label(name, "Suggestions", 13.5, bold=True))
        ui.add(Label(status, self._status(), 12, style.MUTED, align="right"))
        self._room = min(OFFERED, int(room.w // NARROWEST_CARD))
        if not self.cards:
            words = room.inset(24, 8)
            ui.add(Label(words, self._excuse(), 13.5, style.MUTED, align="center", wrap=True, middle=True))
        for index, (card, each) in enumerate(zip(room.columns(self._room, 5), self.cards, strict=False)):
            consequences = "\n".join(f"{'+' if e.worth > 0 else '-'} {e.words}" for e in each.consequences)
            tip = f"{each.words}\n{consequences}\nClick, or press {index + 1}, to apply it."
            face = partial(self._paint_card, index, each)
            ui.add(
                PushButton(card, "", partial(self.apply, index), draw=face, key=self._keys[index], tip=tip)
            )

    def _paint_card(self, index: int, suggestion: Suggestion, painter: Painter, box: Box) -> None:
        words, frame = box.inset(3).cut("bottom", LINES * LINE + 1, 2)
        if image := self.pictures.ready.get(suggestion) or self.pictures.sketches.get(suggestion):
            painter.image(frame, image, radius=7)
        else:
            painter.rect(frame, style.WELL, radius=7)
            painter.icon(frame.place(22, 22), "grid", style.FAINT)
        painter.disc(frame.x + 11, frame.y + 11, 8, (10, 13, 32, 200))
        painter.text(
            Box.around(frame.x + 11, frame.y + 11, 16, 16), str(index + 1), 11, bold=True, align="center"
        )
        # However much it gains, its worst loss is told too.
        loss = [each for each in suggestion.consequences if each.worth < 0][:1]
        gains = [each for each in suggestion.consequences if each.worth > 0][: LINES - len(loss)]
        for line, told in zip(words.inset(2, 0).stack(LINES, LINE, 0), gains + loss, strict=False):
            icon, text = line.cut("left", 9, 3)
            gain = told.worth > 0
            painter.icon(icon, "plus" if gain else "minus", style.GREEN if gain else style.RED)
            painter.text(text, told.words, 11.5, style.TEXT if gain else style.MUTED)
