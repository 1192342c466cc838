"""The end of a level that is won: the medal, with elarel's figures in it."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from components.core.faults import Fault
from game.elarel.commands import moves_text
from game.elarel.files.map_files import read_map
from game.elarel.records import Records, star_for
from game.kit.stars import Star
from game.ui.medal import MOST_IN_RING, Medal
from game.ui.widgets import UI, Box, Button, Label, style

if TYPE_CHECKING:
    from game.elarel.screens.play import ElarelPlay


def verdict(mode: ElarelPlay) -> str:
    level, count = mode.screen.level, len(mode.run.moves)
    if mode.controller.watched:
        return f"That is one way, in {moves_text(count)}."
    solved = f"Solved in {moves_text(count)}"
    if not level.solution or mode.run.origin:
        return f"{solved}!"
    if count != len(level.solution):
        shorter = count < len(level.solution)
        return (
            f"{solved}. {'The stored way takes' if shorter else 'It can be done in'} {len(level.solution)}."
        )
    return f"{solved}. Nothing is shorter!" if level.proved else f"{solved}. No shorter way is stored!"


class Victory(Medal):
    """The medal for an elarel level."""

    def __init__(self, mode: ElarelPlay) -> None:
        run = mode.run
        star = star_for(mode.screen.level, run.moves) if mode.counts else Star.NONE
        index = mode.screen.playlist.index(run.path) if run.path in mode.screen.playlist else None
        super().__init__(mode.app, star, [], index or 0)
        self.mode, self.onward = mode, mode.following is not None
        if index is not None:
            self.stars = self._ring(index)

    def _ring(self, index: int) -> list[Star]:
        """Only the levels that show in the ring are read."""
        playlist, first = self.mode.screen.playlist, index // MOST_IN_RING * MOST_IN_RING
        stars = [Star.NONE] * len(playlist)
        for each, path in enumerate(playlist[first : first + MOST_IN_RING], first):
            with suppress(Fault):
                level, catalogue = read_map(path, self.mode.screen.mods)
                stars[each] = Records(self.app.profile, level, catalogue).star
        return stars

    def _choose(self, then: Callable[[], object]) -> None:
        self.close()
        then()

    def back(self) -> None:
        self._choose(self.mode.screen.back)

    def on_key(self, symbol: int, modifiers: int) -> bool:
        screen = self.mode.screen
        if (command := screen.command_of(symbol)) not in ("restart", "undo", "go_back"):
            return False
        self._choose(partial(screen.command, command))
        return True

    def build(self, ui: UI) -> None:
        mode, star, band, level = self.mode, self.star, self.band, self.mode.screen.level
        ring_tip = "The ring holds your star for each level" if self.stars else "The level is won"
        worth = "Gold is for a solution as short as the stored one, and silver for any other"
        self.add_medal(130, ring_tip, band(-222, 96, 96), worth)
        why = "you watched the solution" if mode.controller.watched else "its moves could not be replayed"
        award = f"{star.name.title()} Star!" if star else f"No star: {why}"
        ink = (style.MUTED, style.SILVER, style.GOLD)[star]
        ui.add(Label(band(-120, 40, 400), award, 30 if star else 19, ink, bold=True, align="center"))
        ui.add(Label(band(-78, 28, 420), mode.title, 19, bold=True, align="center", tip=mode.title))
        figures = [("Moves", len(mode.run.moves), "The moves that won it this time")]
        if level.solution:
            name = "Shortest" if level.proved else "Stored"
            figures.append((name, len(level.solution), "This few moves earn the Gold Star"))
        if mode.best is not None:
            figures.append(("Your best", len(mode.best), "Your shortest solution so far"))
        wells = band(-32, 66, 130 * len(figures)).columns(len(figures), 10)
        for well, (title, count, tip) in zip(wells, figures, strict=True):
            self.add_figure(well, title, count, tip)
        ink = style.GREEN if star is Star.GOLD else style.TEXT
        ui.add(Label(band(54, 26, 450), verdict(mode), 17, ink, bold=True, align="center"))
        self._buttons(band(106, 44, 344), band(162, 32, 260))

    def _buttons(self, row: Box, beneath: Box) -> None:
        ui, mode = self.ui, self.mode
        way_out, where = (
            ("Levels", "Back to the levels") if mode.screen.playlist else ("Done", "Leave the level")
        )
        if mode.screen.testing:
            way_out, where = "Editor", "Back to the editor"
        left, right = row.columns(2)
        again, restart = partial(self._choose, mode.screen.restart), mode.screen.key_names["restart"]
        ui.add(
            Button(left, "Again", again, icon="restart", tip=f"Play this level from the start ({restart})")
        )
        text, tip = ("Next", "On to the next level") if self.onward else (way_out, where)
        onward = partial(self._choose, mode.go_on)
        ui.add(Button(right, text, onward, kind="primary", default=True, tip=f"{tip} (Enter)"))
        board, *leave = beneath.columns(2, 4) if self.onward else [beneath.place(130, beneath.h)]
        look: dict[str, Any] = {"kind": "flat", "size": 14, "color": style.MUTED}
        ui.add(Button(board, "The board", self.close, icon="eye", tip="Put the medal away", **look))
        for box in leave:
            ui.add(Button(box, way_out, self.back, icon="grid", tip=f"{where} (Esc)", **look))
