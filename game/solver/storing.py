"""Storing a proved optimum in a level's file."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import yaml

from components.actions import format_actions
from components.catalogue import Catalogue
from components.faults import Fault
from components.level import Level
from game.files.atomic import read_limited, write_atomically
from game.files.document import MAX_BYTES, fold_key, format_document
from game.files.level import parse_level, write_level
from game.solver.results import Solution


def store_optimum(path: Path, solved: Level, catalogue: Catalogue, solution: Solution) -> None:
    """Change only `solution` and `proved`, so that the designer's comments and layout stay."""
    content = read_limited(path, MAX_BYTES)
    level = parse_level(content, catalogue=catalogue).level
    if (level.rows, level.actions, level.mods) != (solved.rows, solved.actions, solved.mods):
        raise Fault("changed while it was being solved, so it was left as it is", path)
    wanted = replace(level, solution=solution, proved=True)
    # A file in UTF-16 or in YAML's flow style has no lines to exchange, and is written afresh.
    with suppress(UnicodeDecodeError, Fault):
        edited = _with_solution(content.decode("utf-8-sig"), solution)
        if parse_level(edited, catalogue=catalogue).level == wanted:
            return write_atomically(path, edited)
    write_level(path, wanted, catalogue)


def _with_solution(text: str, solution: Solution) -> str:
    lines = text.splitlines(keepends=True)
    root = yaml.compose(text, Loader=yaml.CSafeLoader)
    place = root.end_mark.line + bool(root.end_mark.column)
    for key, value in reversed(root.value):
        if fold_key(key.value) in ("solution", "proved"):
            place = key.start_mark.line
            del lines[place : value.end_mark.line + bool(value.end_mark.column)]
    ending = "\r\n" if "\r\n" in text else "\n"
    if not lines[place - 1].endswith("\n") and place:
        lines[place - 1] += ending
    added = format_document({"solution": format_actions(solution), "proved": True}).splitlines()
    lines[place:place] = [" " * root.start_mark.column + line + ending for line in added]
    return "".join(lines)
