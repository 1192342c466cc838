"""Chromentum for scripts and Python mods. What is not named here is internal, and may change."""

# ruff: noqa: E402
import sys as _sys
from importlib import import_module as _import_module
from importlib.machinery import PathFinder as _PathFinder
from pathlib import Path as _Path


def _put_packages_first() -> None:
    """A script's own game.py, say, would be imported in place of the package of that name.

    The search path is what changes, because worker processes inherit it.
    """
    home, hiding = _Path(__file__).resolve().parent, {}
    for name in ("assets", "components", "game", "levels", "systems"):
        loaded = _sys.modules.get(name)
        spec = loaded.__spec__ if loaded else _PathFinder.find_spec(name)
        file = _Path(spec.origin).resolve() if spec and spec.origin and spec.has_location else None
        ours = (home / name / "__init__.py").resolve()
        # A frozen build has no source files, and no script beside it.
        if file == ours or not ours.is_file():
            continue
        if loaded:
            raise ImportError(_rename(name, file or f"your folder '{name}'"))
        if file:
            hiding[name] = file.parent if file.stem == "__init__" else file
    if hiding:
        _sys.path.insert(0, str(home))
    for name, theirs in hiding.items():
        _explain_absences(name, theirs)


def _rename(name: str, theirs: object) -> str:
    return f"chromentum needs the module name '{name}' for itself; rename {theirs}"


def _explain_absences(name: str, theirs: _Path) -> None:
    """A script that goes on to import its own module gets this package, and is told why."""

    def absent(attribute: str) -> object:
        asker = _Path(_sys._getframe(1).f_globals.get("__file__") or "typed").resolve()
        # Python's own modules try attributes, and expect the usual error.
        by_script = asker.parent == theirs.parent and not attribute.startswith("__")
        kind = ImportError if by_script else AttributeError
        raise kind(f"there is no {name}.{attribute}, since {_rename(name, theirs)}")

    vars(_import_module(name))["__getattr__"] = absent


_put_packages_first()

from components.chromentum.chromate import UNLIMITED, Chromate, Controllable, Rolling
from components.chromentum.circle import Circle
from components.core.common import Piece
from components.core.faults import Fault, IllegalAction
from components.core.geometry import Direction, Facing, Position
from components.elarel import pieces as elarel
from game.chromentum.python_api import Board, Firing
from game.commands.scripting import Game, analyse, check, generate, play, render, replay, solve
from game.mods.python_mods import Mod

__all__ = [
    "UNLIMITED",
    "Board",
    "Chromate",
    "Circle",
    "Controllable",
    "Direction",
    "Facing",
    "Fault",
    "Firing",
    "Game",
    "IllegalAction",
    "Mod",
    "Piece",
    "Position",
    "Rolling",
    "analyse",
    "check",
    "elarel",
    "generate",
    "play",
    "render",
    "replay",
    "solve",
]
