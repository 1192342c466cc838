"""The analysis bar: the solver's findings in words, and the buttons that ask for more."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.editor.analysis import Findings
from game.editor.analyst import HEATS, SPARE, Analyst
from game.replay import score_text
from game.screens.editor.canvas import ORANGE, VIOLET
from game.screens.editor.parts import tool
from game.solver.results import Status
from game.widgets import UI, Box, Icon, Label, Panel, style

if TYPE_CHECKING:
    from game.screens.editor.screen import EditorScreen


class Verdict(NamedTuple):
    icon: str
    colour: style.Color
    headline: str
    detail: str = ""


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def verdict(analyst: Analyst) -> Verdict:
    if analyst.request:
        return _survey(analyst)
    findings = analyst.findings or Findings()
    result, best = findings.result, findings.best
    if findings.problem:
        return Verdict(
            "info", style.MUTED, "Not playable yet", f"{findings.problem[0].upper()}{findings.problem[1:]}."
        )
    if result is None:
        detail = f"It takes at least {_counted(findings.lower_bound, 'Action')}." * (findings.lower_bound > 2)
        return Verdict(
            "clock",
            style.MUTED,
            "Analysing…",
            "Preparing the solver, once only." * findings.compiling or detail,
        )
    if result.status is Status.UNSOLVABLE:
        return Verdict("close", style.RED, "Unsolvable", "No sequence of Actions wins.")
    own = f"Yours takes {score_text(*findings.own)}." if findings.own else ""
    if best is None:
        bound = f"It takes at least {_counted(result.lower_bound, 'Action')}."
        return Verdict(
            "help", style.GOLD, "Solvable" if own else "Too large to decide", f"{bound} {own}".strip()
        )
    if not findings.proved:
        return Verdict(
            "help", style.GOLD, f"Solvable: {score_text(*best)}", f"Less Work may do. {own}".strip()
        )
    count = f"{_counted(result.count, 'optimal solution')}." if result.count else ""
    if findings.cooked:
        return Verdict("warning", ORANGE, f"Cooked: {score_text(*best)}", f"{own} {count}")
    return Verdict(
        "tick", style.GREEN, f"Solvable: {score_text(*best)}", count + " Yours is optimal." * bool(own)
    )


def _survey(analyst: Analyst) -> Verdict:
    survey, spare = analyst.survey, analyst.request == SPARE
    tiles = ", ".join(dict.fromkeys(at.name for at, _ in survey.notes))
    unsure = f" {survey.undecided} took too long to decide." * bool(survey.undecided)
    if analyst.busy:
        doing = "Trying without each piece…" if spare else "Trying every orientation…"
        return Verdict("clock", style.MUTED, doing, f"{survey.done} of {survey.total}" * bool(survey.total))
    if spare and survey.notes:
        headline = f"{_counted(len(survey.notes), 'piece')} could go"
        return Verdict("cut", VIOLET, headline, f"Any one of them, with the same optimum.{unsure} {tiles}")
    if survey.notes:
        return Verdict(
            "warning", ORANGE, f"Dead heat at {tiles}", survey.notes[0][1].removeprefix("dead heat ") + "."
        )
    if survey.undecided:
        return Verdict("help", style.GOLD, "None found", unsure.strip())
    if spare:
        return Verdict("tick", style.GREEN, "Succinct", "The optimum depends on every piece.")
    return Verdict("tick", style.GREEN, "No dead heat matters", "Turned or flipped, it has the same optimum.")


def analysis_bar(editor: EditorScreen, ui: UI, box: Box) -> None:
    analyst = editor.analyst
    findings, said = analyst.findings or Findings(), verdict(analyst)
    tip = f"{said.headline}\n{said.detail[:400]}".strip()
    ui.add(Panel(box, edge=style.fade(said.colour, 0.45), tip=tip))
    buttons, room = box.inset(8, 7).cut("right", 4 * 46 + 9, 6)
    headline, detail = room.cut("top", 20, 0)
    icon, headline = headline.cut("left", 18, 5)
    ui.add(Icon(icon, said.icon, said.colour))
    ui.add(Label(headline, said.headline, 14, said.colour, bold=True))
    ui.add(Label(detail.inset(2, 0), said.detail, 12, style.MUTED, wrap=True))
    watch, keep, spare, heats = buttons.place(buttons.w, 42).columns(4, 3)
    solved, beats = (
        findings.best is not None,
        findings.best is not None and (findings.cooked or not findings.own),
    )
    what = "the cook that beats your solution" if findings.cooked else "the solver's solution"
    tool(
        ui,
        watch,
        "play",
        "Cook" if findings.cooked else "Watch",
        editor.watch,
        f"Play {what}",
        enabled=solved,
    )
    tool(ui, keep, "flag", "Adopt", editor.adopt, f"Record {what} as the level's", enabled=beats)
    for cell, icon_name, caption, request, enabled, says in (
        (
            spare,
            "cut",
            "Spare",
            SPARE,
            findings.proved,
            "the pieces that could go without changing the optimum",
        ),
        (
            heats,
            "swap",
            "Heats",
            HEATS,
            findings.result,
            "dead heats that make the level depend on its orientation",
        ),
    ):
        ask, selected = partial(analyst.ask, request), analyst.request == request
        tool(ui, cell, icon_name, caption, ask, f"Mark {says}", enabled=bool(enabled), selected=selected)
