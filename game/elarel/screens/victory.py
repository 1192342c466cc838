"""What the win panel says of an elarel level."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.elarel.commands import moves_text
from game.elarel.records import star_for
from game.kit.stars import Star
from game.ui.play.win_panel import WinReport

if TYPE_CHECKING:
    from game.elarel.screens.play import ElarelPlay


def verdict(mode: ElarelPlay) -> str:
    level, count = mode.screen.level, len(mode.run.moves)
    if mode.controller.watched:
        return "No star: you watched the solution"
    if mode.run.origin:
        return "No star: its moves could not be replayed"
    if not level.solution:
        return "No other solution is stored"
    best = len(level.solution)
    if count > best:
        way = "shortest" if level.proved else "stored"
        return f"{moves_text(count - best)} more than the {way} way, which takes {best}"
    if count < best:
        return f"{moves_text(best - count)} fewer than the stored way!"
    return "Nothing is shorter!" if level.proved else "No shorter way is stored!"


def win_report(mode: ElarelPlay) -> WinReport:
    screen, moves = mode.screen, mode.run.moves
    return WinReport(
        star_for(screen.level, moves) if mode.counts else Star.NONE,
        moves_text(len(moves)),
        verdict(mode),
        "" if mode.best is None else f"Your best is {moves_text(len(mode.best))}.",
        "Gold is for a solution as short as the stored one, and silver for any other",
        onward=mode.go_on if mode.following else None,
        way_out="Levels" if screen.playlist else screen.way_back or "Done",
    )
