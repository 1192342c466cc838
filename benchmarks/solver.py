"""Time the solver on a folder of levels, alone or side by side with another solver.

    python benchmarks/solver.py [FOLDER...] [--peer COMMAND] [--runs N] [--threads N]

A peer is any command that takes a level's path as its last argument, and prints one JSON object with
`actions`, `work` and `seconds`. Without one, the comparison is with this solver's own plain search: no
pruning and one thread. A folder's `optima.json`, if it has one, gives the answers to expect.
Each run is a process of its own, so this needs a system with `wait4`: Linux or macOS.
"""

import argparse
import json
import os
import shlex
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean

LEVELS = Path(__file__).parent / "solver_levels"
TRIVIAL = "board: |\n  . . .\n  .G . .g\n  . . .\n"
COMPILE = "from game.chromentum.solver.precompile import compile_all; compile_all()"
SOLVE = [sys.executable, "-P", "-c", "from game.cli.main import main; main()", "solve", "--json"]
PLAIN = [
    sys.executable,
    "-P",
    "-c",
    "import functools, json, pathlib, sys; from game.chromentum.solver import files;"
    "from game.chromentum.definition import CHROMENTUM; from game.kit.solving import SolveOptions;"
    "files.solve = functools.partial(files.solve, prune=False);"
    "print(json.dumps(CHROMENTUM.commands().solve(pathlib.Path(sys.argv[1]), SolveOptions(threads=1))))",
]

# Against a peer that is a plain breadth-first search in C.
LEAST_MEAN_RATIO = 50
LEAST_RATIO = 10


@dataclass(frozen=True)
class Run:
    """`seconds` is the solver's own figure for the level. `wall` includes starting the program."""

    optimum: tuple[int | None, int | None]
    seconds: float
    wall: float
    megabytes: float


def run(command: list[str], level: Path) -> Run:
    began = time.perf_counter()
    with subprocess.Popen([*command, level], stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    wall = time.perf_counter() - began
    if status:
        sys.exit(f"{shlex.join(command)} failed on {level}")
    answer = json.loads(output)
    megabytes = usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10)
    return Run((answer.get("actions"), answer.get("work")), answer["seconds"], wall, megabytes)


def warm_up(command: list[str]) -> Run:
    """Fill the compile cache, and measure a level that takes no searching."""
    subprocess.run([sys.executable, "-P", "-c", COMPILE], check=True)
    with tempfile.TemporaryDirectory() as folder:
        level = Path(folder, "trivial.yaml")
        level.write_text(TRIVIAL)
        return run(command, level)


def compare(folder: Path, ours: list[str], peer: list[str] | None, runs: int, trivial: Run) -> list[str]:
    """Print a table, and give the targets that were missed."""
    known = folder / "optima.json"
    optima = json.loads(known.read_text()) if known.exists() else {}
    other = "peer" if peer else "plain"
    print(f"\n{folder.name:16}        s {other:>6} s   ratio  wall s    +MB {other:>6} MB")
    ratios, missed = [], []
    for level in sorted(folder.glob("*.yaml")):
        pairs = [(run(ours, level), run(peer or PLAIN, level)) for _ in range(runs)]
        mine, theirs = (min(side, key=lambda each: each.seconds) for side in zip(*pairs, strict=True))
        ratios.append(theirs.seconds / mine.seconds)
        extra = mine.megabytes - trivial.megabytes
        print(
            f"{level.stem:16} {mine.seconds:8.4f} {theirs.seconds:8.3f} {ratios[-1]:7.1f}"
            f" {mine.wall:7.2f} {extra:6.0f} {theirs.megabytes:9.0f}",
            flush=True,
        )
        expected = optima.get(level.name)
        if mine.optimum != theirs.optimum or (
            expected and mine.optimum != (expected["actions"], expected["work"])
        ):
            missed.append(
                f"{level}: found {mine.optimum}, {other} found {theirs.optimum}, expected {expected}"
            )
        if peer and ratios[-1] < LEAST_RATIO:
            missed.append(f"{level}: below {LEAST_RATIO} times the peer's speed")
        if peer and extra > theirs.megabytes:
            missed.append(f"{level}: the search takes more memory than the peer")
    if not ratios:
        return [f"{folder}: holds no level"]
    print(f"geometric mean {geometric_mean(ratios):.1f} times, least {min(ratios):.1f}")
    if peer and geometric_mean(ratios) < LEAST_MEAN_RATIO:
        missed.append(f"{folder}: the mean is below {LEAST_MEAN_RATIO} times the peer's speed")
    return missed


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folders", nargs="*", type=Path, default=[LEVELS / "standard", LEVELS / "tenfold"])
    parser.add_argument("--peer", type=shlex.split, metavar="COMMAND")
    parser.add_argument("--runs", type=int, default=1, help="keep the fastest of this many")
    parser.add_argument("--threads", help="all cores by default")
    options = parser.parse_args()
    ours = SOLVE + (["--threads", options.threads] if options.threads else [])
    trivial = warm_up(ours)
    print(f"a trivial level: {trivial.seconds:.4f} s, {trivial.wall:.2f} s wall, {trivial.megabytes:.0f} MB")
    missed = [
        miss
        for folder in options.folders
        for miss in compare(folder, ours, options.peer, options.runs, trivial)
    ]
    sys.exit("\n".join(missed) or None)


if __name__ == "__main__":
    main()
