"""Playing the level from the editor. The editor stays beneath, with its draft and its history."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from components.core.faults import Fault
from game.chromentum.editor.analysis import has_goal
from game.chromentum.replay import score_of, score_text
from game.chromentum.screens.play.screen import PlayScreen
from game.kit.replay import Score
from game.ui.play.attempt import Attempt, Hooks

if TYPE_CHECKING:
    from game.chromentum.screens.editor.screen import ChromentumEditor

WAY_BACK = "Back to the editor"


def test(editor: ChromentumEditor) -> None:
    """A level with no Circle can be tested too: that is how a mechanism is tried out."""
    document = editor.document
    with suppress(Fault):  # A full disk is no reason not to play.
        document.draft_writer.flush()
    level, catalogue = document.playable()
    best = score_of(level, catalogue, level.solution)
    if best is None:
        level = replace(level, solution=None, proved=False)
    if not has_goal(level, catalogue):
        editor.app.toast("There is no Circle yet, so the level cannot be won.")

    def won(screen: PlayScreen, attempt: Attempt) -> None:
        nonlocal best
        score = Score(len(attempt.actions), attempt.work)
        if best is not None and best <= score:
            return
        best, screen.level = score, replace(screen.level, solution=attempt.actions, proved=False)
        editor.level_editor.set("Record solution", solution=attempt.actions)
        news = f"Recorded your solution: {score_text(*score)}."
        if document.slot.makes_copy:
            editor.app.toast(f"{news} Save to keep it in a copy of this Levelset.")
            return
        try:
            editor.files.save(news=f"{news} The level is saved.")
        except Fault as fault:
            editor.app.toast(f"{news} The level is not saved: {fault}")

    editor.app.push(
        PlayScreen(editor.app, level, catalogue, Hooks(won=won), subtitle="Test", way_back=WAY_BACK)
    )


def watch(editor: ChromentumEditor) -> None:
    findings = editor.analyser.findings
    if findings and findings.result:
        level, catalogue = editor.document.playable()
        solution = findings.result.solution
        level = replace(level, intro="", messages=(), solution=solution, proved=findings.proved)
        subtitle = "The cook" if findings.cooked else "The solver's solution"
        editor.app.push(
            PlayScreen(editor.app, level, catalogue, script=solution, subtitle=subtitle, way_back=WAY_BACK)
        )
