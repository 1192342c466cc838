"""The ways to open a level of any game on the play screen."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TypeVar

from components.core.catalogue import Catalogue
from game.kit.definition import GameDefinition, L
from game.kit.positions import Attempt
from game.ui.app import App
from game.ui.play.hooks import Hooks
from game.ui.play.screen import PlayScreen

A = TypeVar("A")


def open_level(
    app: App,
    game: GameDefinition[L, A],
    path: Path,
    level: L,
    catalogue: Catalogue,
    mods: Sequence[Path] = (),
    *,
    won: Callable[[str], object] | None = None,
    way_back: str = "",
) -> PlayScreen[L, A]:
    """A level file in play, where the player left it. `won` is given the winning Actions as one line."""
    hooks = Hooks(won=lambda _, attempt: won and won(game.format_actions(attempt.actions)))
    return PlayScreen(
        app, game, level, catalogue, hooks, path=path, mods=mods, remember=True, way_back=way_back
    )


def open_test(
    app: App,
    game: GameDefinition[L, A],
    level: L,
    catalogue: Catalogue,
    *,
    won: Callable[[tuple[A, ...], int], object] | None = None,
    script: Iterable[A] | None = None,
    subtitle: str = "",
    near: Path | None = None,
    mods: Sequence[Path] = (),
) -> PlayScreen[L, A]:
    """An editor's level in play, which leaves no trace. `won` is given the Actions and the Work."""

    def record(screen: PlayScreen[L, A], attempt: Attempt[A]) -> None:
        # A game may let the player load another level meanwhile.
        if won and game.digest(screen.level, screen.catalogue) == game.digest(level, catalogue):
            screen.offer_solution(attempt.actions)
            won(attempt.actions, attempt.work)

    return PlayScreen(
        app,
        game,
        level,
        catalogue,
        Hooks(won=record),
        path=near,
        mods=mods,
        script=script,
        testing=True,
        subtitle=subtitle,
        way_back="Back to the editor",
    )
