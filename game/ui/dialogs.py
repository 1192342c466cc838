"""Modal windows: a base, a question with buttons, a line of text to type, and letters for a gamepad."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from arcade import key

from game.ui.screen import Screen
from game.ui.widgets import UI, Box, Drawing, Label, Panel, PushButton, TextField, style

if TYPE_CHECKING:
    from game.ui.app import App


class Dialog(Screen):
    """A framed screen over another."""

    overlay = True
    about = ""  # the panel's tooltip

    def frame(self, title: str, width: float, height: float, *, closable: bool = True) -> Box:
        """Dim the window and add a titled panel. Returns the room inside: as asked, if that fits."""
        ui = self.ui
        ui.add(Drawing(ui.bounds, lambda painter, box: painter.rect(box, (3, 4, 14, 150))))
        box = ui.bounds.place(min(width + 48, ui.bounds.w - 24), min(height + 90, ui.bounds.h - 24))
        closing = "Esc closes this window" * closable
        ui.add(Panel(box, radius=18, shadow=True, tip=self.about or closing))
        heading, inside = box.inset(24, 22).cut("top", 32, 14)
        if closable:
            corner, heading = heading.cut("right", 32)
            ui.add(PushButton(corner, "", self.back, icon="close", kind="flat", sound="", tip="Close (Esc)"))
        ui.add(Label(heading, title, style.HEADING, style.GOLD, bold=True))
        return inside

    def paragraph(self, box: Box, text: str) -> None:
        """Text that scrolls if it is too long for the box."""
        with self.ui.scroll(box.inset(-4)) as inner:
            self.ui.add(Label(inner._replace(h=self.ui.text_height(text, inner.w)), text, wrap=True))


class Answer(NamedTuple):
    """One button of a question."""

    text: str
    then: Callable[[], object] | None = None
    kind: str = "normal"
    tip: str = ""


class Question(Dialog):
    """A message with a row of answers. The first has the focus; Escape closes and calls `cancelled`."""

    def __init__(
        self,
        app: App,
        title: str,
        text: str,
        answers: Sequence[Answer] = (Answer("OK", kind="primary"),),
        cancelled: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(app)
        self.title, self.text, self.answers, self.cancelled = title, text, answers, cancelled

    def build(self, ui: UI) -> None:
        width = max(440, 160 * len(self.answers))
        height = ui.text_height(self.text, width - 10) + 20 if self.text else 0
        row, body = self.frame(self.title, width, height + 42).cut("bottom", 42, 18)
        if self.text:
            self.paragraph(body, self.text)
        row = row.place(max(170, row.w * (len(self.answers) > 1)), row.h)
        for index, (box, answer) in enumerate(zip(row.columns(len(self.answers)), self.answers, strict=True)):
            choose = partial(self._answer, answer.then)
            tip = answer.tip or (answer.text if answer.then else "Close this message")
            ui.add(PushButton(box, answer.text, choose, kind=answer.kind, tip=tip, default=index == 0))

    def _answer(self, then: Callable[[], object] | None) -> None:
        self.close()
        if then:
            then()

    def back(self) -> None:
        self._answer(self.cancelled)


class Prompt(Dialog):
    """A dialog that asks for text. `accept` returns what is wrong, if anything is, and then it stays."""

    def __init__(
        self,
        app: App,
        title: str,
        accept: Callable[[str], str | None],
        *,
        text: str = "",
        note: str = "",
        placeholder: str = "",
        multiline: bool = False,
        limit: int = 200,
    ) -> None:
        super().__init__(app)
        self.title, self.accept, self.text, self.note = title, accept, text, note
        self.placeholder, self.multiline, self.limit = placeholder, multiline, limit
        self.problem = ""

    def build(self, ui: UI) -> None:
        width, tall = (560, 170) if self.multiline else (440, 46)
        note = self.problem or self.note
        note_height = min(150, ui.text_height(note, width, 14)) if note else 0
        entry, rest = self.frame(self.title, width, tall + note_height + 66).cut("top", tall, 10)
        ui.add(
            TextField(
                entry,
                self.text,
                partial(setattr, self, "text"),
                on_submit=lambda _: self._submit(),
                placeholder=self.placeholder,
                multiline=self.multiline,
                limit=self.limit,
                size=style.BODY if self.multiline else 19,
                default=True,
                key="entry",
                tip="Type, then press Enter" + ". Ctrl+Enter starts a new line" * self.multiline,
            )
        )
        row, rest = rest.cut("bottom", 42)
        ui.add(Label(rest, note, 14, style.RED if self.problem else style.MUTED, wrap=True))
        ok, cancel = row.columns(2)
        ui.add(PushButton(ok, "OK", self._submit, kind="primary", tip="Accept this text (Enter)"))
        ui.add(PushButton(cancel, "Cancel", self.back, sound="", tip="Leave things as they were (Esc)"))

    def _submit(self) -> None:
        self.problem = self.accept(self.text) or ""
        if self.problem:
            self.app.play_sound("refuse")
            self.ui.refresh(focus="entry")
        else:
            self.close()


class Letters(Dialog):
    """An on-screen keyboard, so that a gamepad can fill in a text field."""

    KEYS = "abcdefghijklmnopqrstuvwxyz0123456789-'.!"

    def __init__(self, app: App, owner: UI) -> None:
        super().__init__(app)
        self.owner = owner
        self.capitals = True

    def build(self, ui: UI) -> None:
        shown, rest = self.frame("Spell it out", 500, 300).cut("top", 44, 12)
        ui.add(Panel(shown, well=True, radius=8, tip="What you have spelt so far"))
        ui.add(Label(shown.inset(12, 0), self.owner.typing.text[-40:] if self.owner.typing else "", 19))
        letters = self.KEYS.upper() if self.capitals else self.KEYS
        for box, letter in zip(rest.stack(len(letters), 42, 6, columns=10), letters, strict=True):
            ui.add(
                PushButton(
                    box, letter, partial(self._type, letter), default=letter in "aA", tip=f"Type {letter}"
                )
            )
        shift, space, delete, done = rest.cut("bottom", 44)[0].columns(4, 6)
        flip = partial(setattr, self, "capitals", not self.capitals)
        ui.add(PushButton(shift, "Capitals", flip, selected=self.capitals, tip="Switch between A and a"))
        ui.add(PushButton(space, "Space", partial(self._type, " "), tip="Type a space"))
        ui.add(PushButton(delete, "Delete", partial(self._type, ""), tip="Remove the last letter"))
        ui.add(PushButton(done, "Done", self._done, kind="primary", tip="Accept this text"))

    def _type(self, letter: str) -> None:
        if field := self.owner.typing:
            field.insert(letter) if letter else field.move(key.MOTION_BACKSPACE, select=False)
            self.capitals = not field.text

    def _done(self) -> None:
        self.close()
        self.owner.press_key(key.ENTER, 0)
