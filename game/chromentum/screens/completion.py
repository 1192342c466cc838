"""What the win panel says of a Chromentum level."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol, cast

from game.chromentum.progress.player_progress import WinResult
from game.kit.replay import Score
from game.kit.solving import counted
from game.kit.stars import Star
from game.ui.play.win_panel import WinReport

if TYPE_CHECKING:
    from components.chromentum.actions import Action
    from components.chromentum.level import Level
    from game.ui.play.screen import PlayScreen

GOLD_COMMENTS = (
    "The Chromates are taking notes.",
    "Somewhere, Newton drops his apple.",
    "Word is spreading through the quantum world.",
    "Momentum, duly conserved.",
    "The gold ball would like to go again.",
    "The silvers never saw it coming.",
    "Everyone is home in time for tea.",
)
NEAR_COMMENTS = (
    "The right idea. Now try a lighter touch.",
    "So close: there is just a little Work to spare.",
    "As few Actions as can be. Can you do them with less effort?",
)
SILVER_COMMENTS = (
    "Solved! But the Chromates know a shorter way.",
    "Everyone is home. There is a quicker road, if you want the gold.",
    "Well rolled. A bolder plan would save an Action or more.",
)


def comment(result: WinResult, seed: int) -> str:
    if result.watched:
        return "That is how it is done. No Star Points this time, but the way onward is open."
    if result.optimum and result.score < result.optimum:
        return "Astonishing! You have found a better way than the level's own."
    if result.hinted and (result.optimum is None or result.score == result.optimum):
        return "For the Gold Star, solve it without being shown an Action."
    near = result.optimum and result.score.actions == result.optimum.actions
    comments = GOLD_COMMENTS if result.star is Star.GOLD else NEAR_COMMENTS if near else SILVER_COMMENTS
    return comments[seed % len(comments)]


def score_words(score: Score, with_work: bool = True) -> str:
    return counted(score.actions, "Action") + f", {score.work} Work" * with_work


def comparison(result: WinResult, proved: bool = True) -> str:
    """How far off the optimum was."""
    score, optimum, best = result.score, result.optimum, "the best possible" if proved else "the best known"
    if result.watched:
        return "You watched the solution, so there is no star"
    if result.hinted and (optimum is None or score <= optimum):
        return "Perfect, but Silver: a hint showed an Action"
    if optimum is None or score < optimum:
        return "Your solution is the best known"
    if score == optimum:
        return "It cannot be done better" if proved else "As good as anyone has done it"
    if score.actions > optimum.actions:
        return f"{counted(score.actions - optimum.actions, 'Action')} more than {best}, {optimum.actions}"
    return f"Fewest Actions, but {score.work - optimum.work} Work more than {best}, {optimum.work}"


class IdeaFinder(Protocol):
    """The play mode, as the win panel needs it."""

    def found_ideas(self) -> tuple[str, ...]: ...


def report_of(screen: PlayScreen[Level, Action], result: WinResult) -> WinReport:
    """With no way onward yet."""
    verdict = comparison(result, screen.level.proved)
    score = score_words(result.score, not screen.plain_score)
    report = WinReport(result.star, score, verdict, screen.level.ending, way_out=screen.way_back)
    if found := cast(IdeaFinder, screen.mode).found_ideas():
        from game.chromentum.screens.idea_news import news_of

        report.offers.append(news_of(screen.app, found))
    return report


def unrecorded_result(screen: PlayScreen[Level, Action]) -> WinResult:
    """The win that is on the board, judged by the level alone."""
    attempt, optimum = screen.controller.attempt, screen.optimum
    score = Score(len(attempt.actions), attempt.work)
    gold = not attempt.hinted and (optimum is None or score <= optimum)
    star = Star.NONE if attempt.watched else Star.GOLD if gold else Star.SILVER
    return WinResult(score, optimum, star, attempt.hinted, attempt.watched)
