"""The keys of elarel's screens, and the commands of play."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from arcade import key

from components.elarel.moves import Step
from game.ui.app import App
from systems.elarel.rendering.art.tilesets import TILESETS

if TYPE_CHECKING:
    from game.elarel.screens.play import ElarelPlay

ARROWS = {key.UP: Step.UP, key.RIGHT: Step.RIGHT, key.DOWN: Step.DOWN, key.LEFT: Step.LEFT}
ZOOM_KEYS = {key.EQUAL: 1, key.PLUS: 1, key.NUM_ADD: 1, key.MINUS: -1, key.NUM_SUBTRACT: -1}
COMMAND_KEY = key.MOD_CTRL | key.MOD_COMMAND
TOOLTIP_AFTER = 0.45  # seconds


class Command(NamedTuple):
    symbol: int
    key_name: str
    caption: str
    run: Callable[[], object]
    tip: str
    enabled: bool = True


def next_tileset(app: App) -> None:
    names = list(TILESETS)
    now = app.settings.elarel_tileset
    name = names[(names.index(now) + 1) % len(names) if now in names else 1]
    app.change(elarel_tileset=name)


def commands_of(screen: ElarelPlay) -> list[Command]:
    """In the order of the key bar."""
    settings, saving = screen.app.settings, screen.saving
    may_watch = screen.game.level.solution and (
        settings.solutions or screen.testing or screen.best is not None
    )
    wait, wait_tip = partial(screen.move, Step.WAIT), "Let one turn pass. A click on the player does too"
    back_tip = "Take back a load: return to the play that it replaced"
    tileset, sound = partial(next_tileset, screen.app), "Sound" if settings.elarel_sound else "Muted"
    watch = Command(key.H, "H", "Solution", screen.watch, "Watch the stored solution")
    leave = "Go back to the editor" if screen.testing else "Save the position and leave"
    return [
        Command(key.SPACE, "Space", "Wait", wait, wait_tip),
        Command(key.Z, "Z", "Undo", screen.undo, "Take back a move, even a fatal one"),
        Command(key.Y, "Y", "Redo", screen.redo, "Play again the move that was undone"),
        Command(key.R, "R", "Restart", screen.restart, "Go back to the start. Redo still has your moves"),
        Command(key.Q, "Q", "Quick-save", saving.quick_save, "Keep this position: one for each level"),
        Command(key.E, "E", "Quick-load", saving.quick_load, "Return to this level's quick-save"),
        Command(key.V, "V", "Save", saving.save_as, "Save the game to a file"),
        Command(key.L, "L", "Load", saving.load, "Open a saved game or a level"),
        Command(key.B, "B", "Go back", saving.go_back, back_tip, bool(saving.aside.lines)),
        Command(key.T, "T", "Tileset", tileset, f"Change from {screen.view.tileset.title}"),
        Command(key.S, "S", sound, screen.toggle_sound, "Sound on or off"),
        *([watch] if may_watch else []),
        Command(key.ESCAPE, "Esc", "Editor" if screen.testing else "Menu", screen.back, leave),
    ]
