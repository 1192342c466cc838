"""Time the solver on modded levels, side by side with plain searches in C.

    python -m benchmarks.modded_solver --peer COMMAND --sokoban-peer COMMAND [--runs N]

The peer is that of solver.py. It is given each standard level, and this solver a copy in which three Floors
are a mod's tile that plays as Floor does. The Sokoban peer reads a board on its standard input, and prints
JSON with `actions`, `states` and `seconds`.
"""

import argparse
import json
import random
import re
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import geometric_mean

import yaml

from benchmarks.solver import LEVELS, SOLVE, Run, run, warm_up

MODS = Path(__file__).parent / "solver_mods"
SHIPPED_MODS = Path(__file__).parents[1] / "assets" / "mods"
BARE_FLOOR = re.compile(r"(?<=\s)\.(?=\s)")
LEAST_MOD_RATIO = 5
LEAST_SOKOBAN_RATIO = 1
FEWEST_SOKOBAN_STATES = 100_000


def fastest(command: list[str], level: Path, runs: int) -> Run:
    return min((run(command, level) for _ in range(runs)), key=lambda each: each.seconds)


def with_mod_tiles(level: Path, folder: Path) -> Path:
    text = level.read_text("utf-8")
    letters = list(text)
    for floor in random.Random(level.name).sample(list(BARE_FLOOR.finditer(text)), 3):
        letters[floor.start()] = "Z"
    (folder / level.name).write_text("".join(letters), "utf-8")
    return folder / level.name


def judged(name: str, ratios: list[float], target: float) -> Iterator[str]:
    print(f"{name}: geometric mean {geometric_mean(ratios):.1f} times, least {min(ratios):.1f}\n")
    if geometric_mean(ratios) < target:
        yield f"{name}: the mean is below {target} times the peer's speed"


def compared(level: Path, mine: Run, seconds: float) -> float:
    print(
        f"{level.stem:20} {mine.seconds:8.4f} s, peer {seconds:7.3f} s {seconds / mine.seconds:6.1f}"
        f"   whole command {mine.wall:.2f} s",
        flush=True,
    )
    return seconds / mine.seconds


def mods_that_change_pieces(peer: list[str], runs: int, folder: Path) -> Iterator[str]:
    theirs = {level: fastest(peer, level, runs) for level in sorted((LEVELS / "standard").glob("*.yaml"))}
    for mod in sorted(MODS.iterdir()):
        ratios = []
        for level, their in theirs.items():
            mine = fastest([*SOLVE, "--mod", str(mod)], with_mod_tiles(level, folder), runs)
            ratios.append(compared(level, mine, their.seconds))
            if mine.optimum != their.optimum:
                yield f"{mod.name} {level.stem}: found {mine.optimum}, and the peer {their.optimum}"
        yield from judged(mod.name, ratios, LEAST_MOD_RATIO)


def sokoban(peer: list[str], runs: int) -> Iterator[str]:
    ratios = []
    for level in sorted((SHIPPED_MODS / "sokoban" / "levels").glob("[0-9]*.yaml")):
        board = yaml.safe_load(level.read_bytes())["board"]
        answers = [json.loads(subprocess.check_output(peer, input=board, text=True)) for _ in range(runs)]
        if answers[0]["states"] >= FEWEST_SOKOBAN_STATES:
            mine = fastest([*SOLVE, "--threads", "1"], level, runs)
            ratios.append(compared(level, mine, min(each["seconds"] for each in answers)))
            if mine.optimum[0] != answers[0]["actions"]:
                yield f"{level.stem}: found {mine.optimum[0]}, and the peer {answers[0]['actions']}"
    yield from judged("sokoban, one thread", ratios, LEAST_SOKOBAN_RATIO)


def idle_python() -> Iterator[str]:
    level = LEVELS / "standard" / "small-1.yaml"
    answer = json.loads(subprocess.check_output([*SOLVE, "--mod", SHIPPED_MODS / "magnet", level]))
    print(f"{level.stem} with an idle Python mod: {answer['seconds']:.3f} s, {answer['engine']}")
    if answer["engine"] != "compiled":
        yield "an idle Python mod takes a level off the compiled engine"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--peer", type=shlex.split, metavar="COMMAND", required=True)
    parser.add_argument("--sokoban-peer", type=shlex.split, metavar="COMMAND", required=True)
    parser.add_argument("--runs", type=int, default=1, help="keep the fastest of this many")
    options = parser.parse_args()
    warm_up(SOLVE)
    with tempfile.TemporaryDirectory() as folder:
        missed = [
            *mods_that_change_pieces(options.peer, options.runs, Path(folder)),
            *sokoban(options.sokoban_peer, options.runs),
            *idle_python(),
        ]
    sys.exit("\n".join(missed) or None)


if __name__ == "__main__":
    main()
