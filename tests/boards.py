"""Short ways to set up a board in a test."""

from dataclasses import replace
from textwrap import dedent, indent

from components.chromentum.actions import parse_actions
from components.chromentum.chromate import Chromate
from game.chromentum.files.level import parse_level
from systems.chromentum.rules import new_session


def level_text(board, actions="move, shoot", more=""):
    """A single row stands between two rows of Empty, as row 2."""
    rows = dedent(board).strip().splitlines()
    if len(rows) == 1:
        empty = " ".join("_" * len(rows[0].split()))
        rows = [empty, rows[0], empty]
    return f"actions: [{actions}]\n{more}\nboard: |\n" + indent("\n".join(rows), "  ") + "\n"


def load(board, actions="move, shoot", mods=(), more=""):
    """A test's `proved: true` is taken at its word."""
    loaded = parse_level(level_text(board, actions, more), mods)
    return loaded._replace(level=replace(loaded.level, proved=True)) if loaded.level.claimed else loaded


def played(board, play="", actions="move, shoot", mods=(), more=""):
    session = new_session(*load(board, actions, mods, more))
    session.settle()
    for action in parse_actions(play):
        session.play(action)
    return session


def tiles(session, colour):
    return [at.name for _, at, chromate in session.world.placed(Chromate) if chromate.colour == colour]


def write_mod(parent, text, name="trial", code=None):
    folder = parent / name
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "mod.yaml").write_text(dedent(text), encoding="utf-8")
    if code is not None:
        (folder / "mod.py").write_text(dedent(code), encoding="utf-8")
    return folder


def with_walled_magnet(board):
    """The same puzzle, with a Magnet that reaches nothing. So a Python system has to run."""
    rows = board.strip().splitlines()
    width = len(rows[0].split())
    return "\n".join([*map(str.strip, rows), " ".join("#" * width), " ".join("M".ljust(width, "#"))])
