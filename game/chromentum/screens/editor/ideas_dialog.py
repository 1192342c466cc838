"""What a level demands of a player, in a line and in full."""

from typing import NamedTuple

from game.chromentum.editor.analyser import LevelAnalyser
from game.chromentum.editor.appraisal import Appraisal
from game.chromentum.editor.level_editor import LevelEditor
from game.chromentum.ideas.catalogue import IDEAS
from game.ui.app import App
from game.ui.dialogs import Dialog
from game.ui.widgets import UI, Box, Icon, Label, Panel, PushButton, style

NO_PLAN = "It looks two Actions ahead, brings the Chromates nearest to the Circles, and never undoes."
WIDTH = 560


class Remark(NamedTuple):
    """One finding: a headline, and a sentence that explains it."""

    icon: str
    colour: style.Color
    headline: str
    detail: str = ""


def _titles(names: tuple[str, ...]) -> str:
    return ", ".join(IDEAS[name].title for name in names)


def _plan_remark(appraisal: Appraisal) -> Remark:
    if appraisal.no_plan is None:
        return Remark("help", style.GOLD, "Too slow to play with no plan", NO_PLAN)
    if appraisal.no_plan:
        return Remark("warning", style.GOLD, "The player with no plan wins", NO_PLAN)
    return Remark("tick", style.GREEN, "The player with no plan fails", NO_PLAN)


def _no_idea_remark(appraisal: Appraisal) -> Remark:
    if appraisal.undecided:
        detail = "The level is too large to tell whether every short solution has this."
        return Remark("help", style.GOLD, f"May need {_titles(appraisal.undecided)}", detail)
    detail = "Each idea in the notebook can be avoided, with one more Action at most."
    return Remark("hint", style.MUTED, "Needs no known idea", detail)


def ideas_summary(analyser: LevelAnalyser) -> Remark:
    """For the analysis bar."""
    findings, appraisal = analyser.findings, analyser.appraisal
    if analyser.appraisal_failure:
        return Remark("warning", style.RED, "No ideas could be read", analyser.appraisal_failure)
    if appraisal is None and findings and findings.proved:
        return Remark("clock", style.MUTED, "Looking for ideas…")
    if appraisal is None:
        return Remark("hint", style.FAINT, "Ideas", "They show once it is solved.")
    plan = f"{_plan_remark(appraisal).headline}."
    if appraisal.needs:
        more = f" +{len(appraisal.needs) - 1}" * (len(appraisal.needs) > 1)
        return Remark("hint", style.ACCENT, f"Needs {_titles(appraisal.needs[:1])}{more}", plan)
    return _no_idea_remark(appraisal)._replace(detail=plan)


def _remarks(appraisal: Appraisal) -> list[Remark]:
    ideas = (IDEAS[name] for name in appraisal.needs)
    remarks = [Remark("hint", style.ACCENT, f"Needs {idea.title}", idea.sentence) for idea in ideas]
    if appraisal.undecided or not remarks:
        remarks.append(_no_idea_remark(appraisal))
    remarks.append(_plan_remark(appraisal))
    if idle := appraisal.idle:
        headline = f"Idle Chromate{'s' * (len(idle) > 1)} on {', '.join(at.name for at in idle)}"
        detail = f"The level takes as many Actions without {'any one of them' if len(idle) > 1 else 'it'}."
        remarks.append(Remark("warning", style.GOLD, headline, detail))
    return remarks


class IdeasDialog(Dialog):
    """The dialog that explains a level's appraisal, and offers the detectors' nudge."""

    def __init__(self, app: App, level_editor: LevelEditor, appraisal: Appraisal) -> None:
        super().__init__(app)
        self.level_editor, self.appraisal = level_editor, appraisal

    def build(self, ui: UI) -> None:
        remarks = _remarks(self.appraisal)
        heights = [32 + ui.text_height(each.detail, WIDTH - 38, 14) for each in remarks]
        foot = 92 * bool(self.appraisal.nudge)
        nudge, room = self.frame("Ideas", WIDTH, sum(heights) + foot + 8).cut("bottom", foot, 0)
        with ui.scroll(room.inset(-4)) as rest:
            for remark, height in zip(remarks, heights, strict=True):
                row, rest = rest.cut("top", height, 0)
                icon, row = row.cut("left", 20, 10)
                headline, detail = row.cut("top", 22, 0)
                ui.add(Icon(icon._replace(h=22), remark.icon, remark.colour))
                ui.add(Label(headline, remark.headline, 16, remark.colour, bold=True))
                ui.add(Label(detail, remark.detail, 14, style.MUTED, wrap=True))
        if foot:
            self._nudge(ui, nudge)

    def _nudge(self, ui: UI, box: Box) -> None:
        own, offered = self.level_editor.level.nudge, self.appraisal.nudge
        ui.add(Panel(box, well=True, tip="The first hint, which costs no star"))
        button, room = box.inset(14, 10).cut("right", 132, 14)
        title, words = room.cut("top", 20, 2)
        ui.add(Label(title, "A nudge towards the deepest idea", 13, style.MUTED, bold=True))
        ui.add(Label(words, f"“{offered}”", 15, wrap=True))
        taken = own == offered
        tip = (
            "This is the level's nudge"
            if taken
            else f"In place of “{own}”"
            if own
            else "Make it the first hint"
        )
        ui.add(
            PushButton(
                button.place(button.w, 40),
                "In use" if taken else "Use instead" if own else "Use it",
                self._take,
                kind="normal" if own else "primary",
                size=15,
                enabled=not taken,
                default=not own,
                key="Take nudge",
                tip=tip,
            )
        )

    def _take(self) -> None:
        self.level_editor.set("Nudge", nudge=self.appraisal.nudge, ideas=self.appraisal.needs[:1])
        self.app.toast("The nudge is set. NDG, under Messages, edits it.")
        self.close()
