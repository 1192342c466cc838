"""The commands as functions, with paths and text in and plain data out. `chromentum` offers these."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Self

from components.actions import Tilt, parse_actions
from components.faults import Fault
from game.checking import check_path
from game.files.level import read_level
from game.replay import board_text, play_through, replay_file, require_goal, summary
from systems.chromentum.paths import legal_actions
from systems.chromentum.rules import new_session

PathLike = str | os.PathLike[str]
Paths = PathLike | Iterable[PathLike]
Actions = str | Iterable[str]


def _paths(paths: Paths) -> list[Path]:
    return [Path(paths)] if isinstance(paths, str | os.PathLike) else [Path(each) for each in paths]


def _written(actions: Actions) -> str:
    return actions if isinstance(actions, str) else " ".join(actions)


class Game:
    """A Chromentum level being played, with no window."""

    def __init__(self, level: PathLike, *, mods: Paths = ()) -> None:
        self._level, catalogue = read_level(Path(level), _paths(mods))
        require_goal(self._level, catalogue, Path(level))
        self._session = new_session(self._level, catalogue)
        play_through(self._session, ())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._session.close()

    @property
    def result(self) -> dict[str, Any]:
        """The position, with the keys of `replay --json`."""
        return summary(self._session)

    @property
    def board(self) -> str:
        """The position, drawn as in a level file."""
        return board_text(self._level, self._session.world)

    @property
    def history(self) -> list[str]:
        """The Actions that have counted so far."""
        return [str(action) for action in self._session.history]

    def legal_actions(self) -> list[str]:
        session = self._session
        if session.outcome != "playing":
            return []
        return [str(a) for a in legal_actions(session.world) if isinstance(a, Tilt) or session.path_of(a)]

    def play(self, actions: Actions) -> None:
        """Play one or more Actions to rest. An illegal one raises IllegalAction; those before it stand."""
        play_through(self._session, parse_actions(_written(actions)))

    def undo(self) -> bool:
        return self._session.undo()

    def redo(self) -> bool:
        redone = self._session.redo()
        play_through(self._session, ())
        return redone


def replay(level: PathLike, actions: Actions | None = None, *, mods: Paths = ()) -> dict[str, Any]:
    """Play the Actions, or else the stored solution, and return what `replay --json` prints."""
    return replay_file(Path(level), None if actions is None else _written(actions), _paths(mods)).result


def check(paths: Paths, *, mods: Paths = ()) -> list[Fault]:
    """Every fault in these levels, levelsets and mods."""
    findings = (finding for path in _paths(paths) for finding in check_path(path, _paths(mods)))
    return list({str(fault): fault for finding in findings for fault in finding.faults}.values())


def render(
    level: PathLike, output: PathLike, *, size: tuple[int, int] | None = None, mods: Paths = ()
) -> None:
    """Write a .png of the level, or a .gif of its solution."""
    from game.render import render_levels

    render_levels([Path(level)], Path(output), size, mods=_paths(mods))
