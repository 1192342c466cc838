"""The ways to open a level of any game on the play screen."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from components.core.catalogue import Catalogue
from game.kit.definition import GameDefinition
from game.ui.app import App
from game.ui.play.attempt import Hooks
from game.ui.screen import Screen


def open_level(
    app: App,
    game: GameDefinition[Any, Any],
    path: Path,
    level: Any,
    catalogue: Catalogue,
    mods: Sequence[Path] = (),
    *,
    won: Callable[[str], object] | None = None,
    way_back: str = "",
) -> Screen:
    """A level file in play. `won` is given the winning Actions as one line."""
    tell = won or len
    screen: Screen
    if game.name == "elarel":
        run = resolve_name("game.elarel.files.saves:MapRun")(level, catalogue, path)
        screen = resolve_name(game.play_mode)(
            app, run, mods, won=lambda run: tell(game.format_actions(run.moves))
        )
    else:
        hooks = Hooks(won=lambda _, attempt: tell(game.format_actions(attempt.actions)))
        kind = resolve_name("game.chromentum.screens.play.screen:PlayScreen")
        screen = kind(app, level, catalogue, hooks, path=path, mods=mods, way_back=way_back)
    return screen


def open_test(
    app: App,
    game: GameDefinition[Any, Any],
    level: Any,
    catalogue: Catalogue,
    *,
    won: Callable[[tuple[Any, ...], int], object] | None = None,
    script: Iterable[Any] | None = None,
    subtitle: str = "",
    near: Path | None = None,
    mods: Sequence[Path] = (),
) -> Screen:
    """An editor's level in play, which leaves no trace. `won` is given the Actions and the Work."""
    screen: Screen
    if game.name == "elarel":
        run = resolve_name("game.elarel.files.saves:MapRun")(level, catalogue, near)
        screen = resolve_name(game.play_mode)(
            app, run, mods, won=lambda run: won and run.level == level and won(run.moves, 0), testing=True
        )
    else:
        hooks = Hooks(won=lambda _, attempt: won and won(attempt.actions, attempt.work))
        kind = resolve_name("game.chromentum.screens.play.screen:PlayScreen")
        screen = kind(
            app, level, catalogue, hooks, script=script, subtitle=subtitle, way_back="Back to the editor"
        )
    return screen
