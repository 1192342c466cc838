"""The analysis bar: the solver's findings in words, and the buttons that ask for more."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.chromentum.editor.analyser import LevelAnalyser, SurveyKind
from game.chromentum.editor.analysis import Findings, Survey
from game.chromentum.replay import score_text
from game.chromentum.screens.editor.canvas import SURVEY_COLOURS
from game.chromentum.screens.editor.ideas_dialog import Remark, ideas_summary
from game.chromentum.screens.editor.tools import Tool
from game.chromentum.solver.results import Result, Status
from game.ui.editor.parts import tool
from game.ui.widgets import UI, Box, Icon, Label, Panel, style

if TYPE_CHECKING:
    from game.chromentum.screens.editor.screen import ChromentumEditor

HEIGHT, IDEAS_HEIGHT = 112, 44
WARNING = SURVEY_COLOURS[SurveyKind.HEATS]
ICONS = {SurveyKind.SPARE: "cut", SurveyKind.HEATS: "swap", SurveyKind.REACH: "search"}
TIPS = {
    SurveyKind.SPARE: "Mark the pieces that could go without changing the optimum",
    SurveyKind.HEATS: "Mark dead heats that make the level depend on its orientation",
    SurveyKind.REACH: "Mark the tiles where a Chromate can come to rest: good places for a Circle",
}
DOING = {
    SurveyKind.SPARE: "Trying without each piece…",
    SurveyKind.HEATS: "Trying every orientation…",
    SurveyKind.REACH: "Trying every Action…",
}


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def _sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."


def summary_of(analyser: LevelAnalyser) -> Remark:
    findings, request, survey = analyser.findings or Findings(), analyser.request, analyser.survey
    if request and analyser.busy:
        so_far = f"{survey.done} of {survey.total}" if survey.total else ""
        return Remark("clock", style.MUTED, DOING[request], so_far)
    if request:
        return _surveyed(request, survey)
    if findings.problem:
        return Remark("info", style.MUTED, "Not playable yet", _sentence(findings.problem))
    if findings.result:
        return _solved(findings, findings.result)
    detail = f"It takes at least {findings.lower_bound} Actions." if findings.lower_bound > 2 else ""
    if findings.compiling:
        detail = "Preparing the solver, once only."
    return Remark("clock", style.MUTED, "Analysing…", detail)


def _solved(findings: Findings, result: Result) -> Remark:
    if result.status is Status.UNSOLVABLE:
        return Remark("close", style.RED, "Unsolvable", findings.shortage or "No sequence of Actions wins.")
    own = f"Yours takes {score_text(*findings.own)}." if findings.own else ""
    if findings.best is None:
        bound = f"It takes at least {_counted(result.lower_bound, 'Action')}."
        headline = "Solvable" if own else "Too large to decide"
        return Remark("help", style.GOLD, headline, f"{bound} {own}".strip())
    best = score_text(*findings.best)
    count = f"{_counted(result.count, 'optimal solution')}." if result.count else ""
    if findings.cooked:
        return Remark("warning", WARNING, f"Cooked: {best}", f"{own} {count}")
    if not findings.proved:
        return Remark("help", style.GOLD, f"Solvable: {best}", f"Less Work may do. {own}".strip())
    return Remark("tick", style.GREEN, f"Solvable: {best}", count + " Yours is optimal." * bool(own))


def _surveyed(request: SurveyKind, survey: Survey) -> Remark:
    said = partial(Remark, ICONS[request], SURVEY_COLOURS[request])
    tiles = list(dict.fromkeys(at.name for at, _ in survey.notes))
    unsure = f" {survey.undecided} took too long to decide." * bool(survey.undecided)
    if request is SurveyKind.REACH:
        more = " There may be more." * bool(survey.undecided)
        return said(f"{_counted(len(tiles), 'tile')} within reach", _sentence(survey.notes[0][1]) + more)
    if tiles and request is SurveyKind.SPARE:
        headline = f"{_counted(len(survey.notes), 'piece')} could go"
        which = "it" if len(survey.notes) == 1 else "any one of them"
        return said(headline, f"The optimum is the same without {which}.{unsure}")
    if tiles:
        return said(
            f"Dead heat at {', '.join(tiles)}", _sentence(survey.notes[0][1].removeprefix("dead heat "))
        )
    if unsure:
        return Remark("help", style.GOLD, "None found", unsure.strip())
    if request is SurveyKind.SPARE:
        return Remark("tick", style.GREEN, "Succinct", "The optimum depends on every piece.")
    return Remark("tick", style.GREEN, "No dead heat matters", "Turned or flipped, the result is the same.")


def _say(ui: UI, room: Box, said: Remark) -> None:
    height = min(room.h, 21 + ui.text_height(said.detail, room.w - 4, 12.5) * bool(said.detail))
    headline, detail = room.place(room.w, height).cut("top", 20, 0)
    icon, headline = headline.cut("left", 18, 5)
    ui.add(Icon(icon, said.icon, said.colour))
    ui.add(Label(headline, said.headline, 14, said.colour, bold=True))
    ui.add(Label(detail.inset(2, 0), said.detail, 12.5, style.MUTED, wrap=True))


def _ideas_row(editor: ChromentumEditor, ui: UI, box: Box) -> None:
    buttons, room = box.cut("right", 4 * 44 + 9, 6)
    _say(ui, room, ideas_summary(editor.solver))
    ideas, lock, suggest = buttons.place(buttons.w, 40).columns((44, 44, 91), 3)
    tip = "Explain the ideas that the level needs, and offer a nudge (N)"
    tool(ui, ideas, "hint", "Ideas", editor.explain_ideas, tip, enabled=editor.solver.appraisal is not None)
    tip = "Lock or unlock tiles, or the selected area. Suggest leaves locked tiles alone (K)"
    tool(ui, lock, "lock", "Lock", editor.lock, tip, selected=editor.canvas.tool is Tool.LOCK)
    tip = "Look for small edits that make a better puzzle (U)"
    on = editor.suggestions.suggester.on
    tool(ui, suggest, "sparkle", "Suggest", editor.suggestions.toggle, tip, selected=on)


def analysis_bar(editor: ChromentumEditor, ui: UI, box: Box) -> None:
    analyser = editor.solver
    findings, said = analyser.findings or Findings(), summary_of(analyser)
    ui.add(Panel(box, edge=style.fade(said.colour, 0.45), tip=f"{said.headline}\n{said.detail}".strip()))
    ideas, room = box.inset(8, 6).cut("bottom", IDEAS_HEIGHT, 2)
    buttons, room = room.cut("right", 4 * 44 + 9, 6)
    _say(ui, room, said)

    watch, adopt, *others = buttons.place(buttons.w, 42).columns(4, 3)
    solved = findings.best is not None
    caption, what = "Watch", "the solver's solution"
    if findings.cooked:
        caption, what = "Cook", "the cook that beats your solution"
    tool(ui, watch, "play", caption, editor.watch_solver, f"Play {what}", enabled=solved)
    better = solved and (findings.cooked or not findings.own)
    tool(ui, adopt, "flag", "Adopt", editor.adopt, f"Record {what} as the level's", enabled=better)
    # With no optimum nothing can be spare, and the question is rather where a Circle could go.
    first = SurveyKind.REACH if analyser.can_ask(SurveyKind.REACH) else SurveyKind.SPARE
    for cell, request in zip(others, (first, SurveyKind.HEATS), strict=True):
        state = {"enabled": analyser.can_ask(request), "selected": analyser.request is request}
        tool(ui, cell, ICONS[request], request.value, partial(analyser.ask, request), TIPS[request], **state)
    _ideas_row(editor, ui, ideas)
