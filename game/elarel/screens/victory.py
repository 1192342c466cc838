"""What the win panel says of an elarel level."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.elarel.chapters import shipped_chapters
from game.elarel.commands import moves_text
from game.elarel.records import star_for
from game.kit.stars import Star
from game.ui.play.win_panel import WinReport

if TYPE_CHECKING:
    from game.elarel.screens.play import ElarelPlay

ENDING = "The last stairs lead up, into the morning. The pay of Elarel is yours."


def verdict(mode: ElarelPlay) -> str:
    level, count = mode.screen.level, len(mode.run.moves)
    if mode.controller.watched:
        return "No star: you watched the solution"
    if mode.run.origin:
        return "No star: its moves could not be replayed"
    if mode.controller.hinted:
        return "Silver at best: a hint showed some moves"
    if not level.solution:
        return "No other solution is stored"
    best = len(level.solution)
    if count > best:
        way = "shortest" if level.proved else "stored"
        return f"{moves_text(count - best)} more than the {way} way, which takes {best}"
    if count < best:
        return f"{moves_text(best - count)} fewer than the stored way!"
    return "Nothing is shorter!" if level.proved else "No shorter way is stored!"


def _words(mode: ElarelPlay) -> str:
    chapters, path = shipped_chapters(), mode.screen.path
    said = (
        []
        if mode.best is None or len(mode.best) == len(mode.run.moves)
        else [f"Your best is {moves_text(len(mode.best))}."]
    )
    if mode.chapter and path == mode.chapter.levels[-1] and mode.screen.playlist == chapters.playlist:
        below = chapters.chapter_of(mode.following)
        said.append(f"The stairs lead down to {below.name}." if below else ENDING)
    return " ".join(said)


def win_report(mode: ElarelPlay) -> WinReport:
    screen, moves = mode.screen, mode.run.moves
    best_star = Star.SILVER if mode.controller.hinted else Star.GOLD
    return WinReport(
        min(star_for(screen.level, moves), best_star) if mode.counts else Star.NONE,
        moves_text(len(moves)),
        verdict(mode),
        _words(mode),
        "Gold is for a solution as short as the stored one, and silver for any other",
        onward=mode.go_on if mode.following else None,
        way_out=("Map" if mode.chapter else "Levels") if screen.playlist else screen.way_back or "Done",
    )
