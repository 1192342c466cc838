"""The two questions that keep an editor from losing work."""

from collections.abc import Callable

from game.app.app import App
from game.app.dialogs import Answer, Question
from game.editor.drafts import Draft, DraftKeeper

Then = Callable[[], object]


def ask_unsaved(app: App, name: str, keeper: DraftKeeper, save: Callable[[Then], object], then: Then) -> None:
    """Call `then` once no unsaved change stands in its way. `save(then)` calls it only if it did save."""
    if not keeper.history.dirty:
        keeper.discard()
        then()
        return

    def discard() -> None:
        keeper.discard()
        then()

    answers = [
        Answer("Save", lambda: save(then), "primary", "Save the changes, then go on"),
        Answer("Discard", discard, "danger", "Drop the changes, then go on"),
        Answer("Cancel", tip="Go back to editing (Esc)"),
    ]
    app.push(Question(app, "Save your changes?", f"“{name}” has changes that are not saved.", answers))


def offer_draft(app: App, draft: Draft, restore: Callable[[Draft], object], name: str = "") -> None:
    """Escape also recovers: editing on would overwrite the draft, and recovering can be undone."""
    name = name or (draft.target.name if draft.target else "")
    level = f"“{name}”" if name else "a new level"
    answers = [
        Answer("Recover", lambda: restore(draft), "primary", "Go on from where you were"),
        Answer("Discard", draft.discard, "danger", "Drop those changes for good"),
    ]
    text = f"The editor was closed with unsaved changes to {level}. They were kept."
    app.push(Question(app, "Recover your work?", text, answers, cancelled=lambda: restore(draft)))
