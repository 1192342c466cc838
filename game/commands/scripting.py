"""The commands as functions, with paths and text in and plain data out. `chromentum` offers these."""

import os
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Self

from components.core.faults import Fault
from game.commands.checking import check_path
from game.commands.contents import level_in, levels_in, levels_to_solve
from game.games import game_of, game_to_generate
from game.kit.playable import read_playable
from game.kit.replay import play_through
from game.kit.solving import SolveOptions
from game.mods.search import folder_meant
from game.storage.level_files import level_meant

PathLike = str | os.PathLike[str]
Paths = PathLike | Iterable[PathLike]
Actions = str | Iterable[str]


def _paths(paths: Paths) -> list[Path]:
    return [Path(paths)] if isinstance(paths, str | os.PathLike) else [Path(each) for each in paths]


def _mods(mods: Paths) -> list[Path]:
    return [folder_meant(each) for each in _paths(mods)]


def _written(actions: Actions) -> str:
    return actions if isinstance(actions, str) else " ".join(actions)


def _require_positive(**numbers: float | None) -> None:
    for name, number in numbers.items():
        if number is not None and not number > 0:
            raise Fault(f"{name} must be a number above 0, not {number}")


class Game:
    """A level being played, with no window."""

    def __init__(self, level: PathLike, *, mods: Paths = ()) -> None:
        path = level_in(Path(level))
        self._game = game_of(path)
        self._commands = self._game.commands()
        self._level, self._catalogue = self._commands.read(path, _mods(mods))
        self._session = self._game.new_session(self._level, self._catalogue)
        play_through(self._session, ())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._session.close()

    @property
    def result(self) -> dict[str, Any]:
        """The position, with the keys of `replay --json`."""
        return self._commands.summary(self._session)

    @property
    def board(self) -> str:
        """The position, drawn as in a level file."""
        return self._commands.board_text(self._level, self._session)

    @property
    def history(self) -> list[str]:
        """The Actions that have counted so far."""
        return [self._game.format_actions([action]) for action in self._session.history]

    def legal_actions(self) -> list[str]:
        return [self._game.format_actions([action]) for action in self._commands.legal_actions(self._session)]

    def play(self, actions: Actions) -> None:
        """Play one or more Actions to rest. An illegal one raises IllegalAction; those before it stand."""
        typed = self._game.parse_typed_actions(_written(actions), self._level, self._catalogue)
        play_through(self._session, typed)

    def undo(self) -> bool:
        return self._session.undo()

    def redo(self) -> bool:
        redone = self._session.redo()
        play_through(self._session, ())
        return redone


def replay(level: PathLike, actions: Actions | None = None, *, mods: Paths = ()) -> dict[str, Any]:
    """Play the Actions, or else the stored solution, and return what `replay --json` prints."""
    path = level_in(Path(level))
    written = None if actions is None else _written(actions)
    return game_of(path).commands().replay(path, written, _mods(mods)).result


def solve(
    level: PathLike,
    *,
    after: Actions = "",
    time_limit: float | None = None,
    memory_limit: float | None = None,
    count: bool = False,
    list_optima: int = 0,
    write: bool = False,
    threads: int | None = None,
    mods: Paths = (),
) -> dict[str, Any]:
    """Find the optimum, and return what `solve --json` prints. Limits are in seconds and megabytes."""
    _require_positive(
        time_limit=time_limit, memory_limit=memory_limit, threads=threads, list_optima=list_optima or None
    )
    levels_to_solve(Path(level), write)
    path = level_in(Path(level))
    options = SolveOptions(_written(after), time_limit, memory_limit, threads, count, list_optima, write)
    return game_of(path).commands().solve(path, options, _mods(mods))


def generate(
    folder: PathLike,
    *,
    seed: int,
    count: int = 1,
    size: str | int | tuple[int, int] | None = None,
    difficulty: str | int | tuple[int, int] = "student",
    actions: str | Iterable[str] | None = None,
    needs: Iterable[str] = (),
    time_limit: float = 600,
    jobs: int = 1,
    mods: Paths = (),
    game: str | None = None,
) -> list[Path]:
    """Write new levels into a new folder, and return their paths. `game` is by default that of the mods.

    More than one job starts processes, so the script then needs an `if __name__ == "__main__":` guard.
    """

    def text(value: str | int | Iterable[object], between: str) -> str:
        return str(value) if isinstance(value, str | int) else between.join(map(str, value))

    _require_positive(time_limit=time_limit, jobs=jobs)
    return game_to_generate(game, _mods(mods)).generate(
        Path(folder),
        seed=seed,
        count=count,
        size=None if size is None else text(size, "x"),
        difficulty=text(difficulty, "-"),
        actions=None if actions is None else text(actions, ","),
        needs=[needs] if isinstance(needs, str) else list(needs),
        mods=_mods(mods),
        time_limit=time_limit,
        jobs=jobs,
    )


def play(level: PathLike, *, mods: Paths = ()) -> None:
    """Open the level in a window, and return when that is closed. A win prints its Actions."""
    path, folders = Path(level), _mods(mods)
    first, *others = levels_in(level_meant(path))
    if not others:
        read_playable(game_of(first), first, folders)
    # In a process of its own: after `render` this one can show no window, and the game's workers would run
    # the caller's script again.
    start = [sys.executable, "-P", "-c", "from game.cli.main import main; main()"]
    command = [*start, "play", *(f"--mod={each}" for each in folders), "--", str(path)]
    played = subprocess.run(command, stderr=subprocess.PIPE, text=True, errors="replace")
    if played.returncode:
        raise Fault(played.stderr.strip() or f"the game ended with status {played.returncode}")
    sys.stderr.write(played.stderr)


def analyse(level: PathLike, *, mods: Paths = ()) -> dict[str, Any]:
    """The ideas that the level needs, its difficulty, and what in it plays no part."""
    path = level_in(Path(level))
    return game_of(path).commands().analyse(path, _mods(mods))


def check(paths: Paths, *, mods: Paths = ()) -> list[Fault]:
    """Every fault in these levels, levelsets and mods."""
    findings = (finding for path in _paths(paths) for finding in check_path(path, _mods(mods)))
    return list({str(fault): fault for finding in findings for fault in finding.faults}.values())


def render(
    level: PathLike, output: PathLike, *, size: tuple[int, int] | None = None, mods: Paths = ()
) -> None:
    """Write a .png of the level, or a .gif of its solution."""
    from game.commands.render import render_levels

    render_levels([Path(level)], Path(output), size, mods=_mods(mods))
