"""The dialogs that keep every editor from losing work: unsaved changes, conflicts, drafts and lost text."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from components.core.faults import Fault
from game.kit.document import ChangedOnDisk, EditedDocument
from game.kit.drafts import Draft
from game.ui.app import App
from game.ui.dialogs import Answer, Question
from game.ui.editor.parts import printable

Then = Callable[[], object]


def ask_unsaved(app: App, document: EditedDocument[Any], save: Callable[[Then], object], then: Then) -> None:
    """Call `then` once no unsaved change stands in its way. `save(then)` calls it only if it did save."""

    def discard() -> None:
        document.draft_writer.discard()
        then()

    if not document.history.dirty:
        discard()
        return
    answers = [
        Answer("Save", lambda: save(then), "primary", "Save the changes, then go on"),
        Answer("Discard", discard, "danger", "Drop the changes, then go on"),
        Answer("Cancel", tip="Go back to editing (Esc)"),
    ]
    text = f"“{document.title}” has changes that are not saved."
    app.push(Question(app, "Save your changes?", text, answers))


def save_asking(app: App, save: Callable[[bool], object], other: Answer | None, what: str = "file") -> None:
    """Call `save(overwrite)`, and ask if it meets changes on disk. `other` is the way to keep both."""
    try:
        save(False)
    except ChangedOnDisk as fault:
        answers = [
            Answer("Cancel", tip="Save nothing, and go back to editing (Esc)"),
            *([other] if other else []),
            Answer("Overwrite", partial(save, True), "danger", "Put your version in its place"),
        ]
        app.push(Question(app, f"Overwrite the {what}?", printable(f"{fault.file} {fault.cause}."), answers))


def greet(
    app: App,
    document: EditedDocument[Any],
    warnings: Sequence[Fault],
    restore: Callable[[Draft], object],
    anywhere: bool,
) -> None:
    """Say what is doubtful in a file that has just been opened, and then offer its drafts."""
    offer = partial(offer_drafts, app, document, document.drafts(anywhere), restore)
    if warnings:
        lines = (f"{Path(each.file or '').name}, line {each.line}, {each.cause}." for each in warnings)
        ok = Answer("OK", offer, "primary", "Close this message")
        app.push(Question(app, "Some text is left out", printable("\n\n".join(lines)), [ok], cancelled=offer))
    else:
        offer()


def offer_drafts(
    app: App, document: EditedDocument[Any], drafts: Sequence[Draft], restore: Callable[[Draft], object]
) -> None:
    """One at a time, until one is recovered. The others stay, and are offered the next time."""
    if not drafts:
        return
    draft, rest = drafts[0], drafts[1:]
    following = partial(offer_drafts, app, document, rest, restore)

    def discard() -> None:
        draft.discard()
        following()

    answers = [
        Answer("Recover", partial(restore, draft), "primary", "Go on from where you were"),
        Answer("Discard", discard, "danger", "Drop those changes for good"),
        Answer("Later", following, tip="Keep them, to be offered again (Esc)"),
    ]
    when = datetime.fromtimestamp(draft.written).astimezone()
    text = f"Unsaved changes to “{document.draft_title(draft)}” were kept on {when:%Y-%m-%d at %H:%M}."
    if rest:
        more = "is one more draft" if len(rest) == 1 else f"are {len(rest)} more drafts"
        text += f"\n\nThere {more}. Later shows the next, and those that you leave are offered again."
    app.push(Question(app, "Recover your work?", printable(text), answers, cancelled=following))
