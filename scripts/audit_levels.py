"""Hold the shipped levels to everything in docs/levels.md that can be measured.

    python scripts/audit_levels.py [SET...] [--each] [--spare] [--sheets FOLDER]

It proves every optimum again, solves each level once more without each mechanic, and finds the ideas that
each puzzle needs. The demands on the whole collection are judged only when no set is named. The exit status
is 1 if a demand is not met.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, pairwise
from pathlib import Path
from statistics import median

from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from game.chromentum.files.level import read_level
from game.chromentum.generator.assessment import Assessment, assess
from game.chromentum.generator.audit import SolutionStats, solution_stats, uses_elevation
from game.chromentum.generator.likeness import Likeness
from game.chromentum.generator.machines import run_machine
from game.chromentum.generator.needs import NeedsAnalysis
from game.chromentum.generator.request import DIFFICULTIES, MECHANICS, TILT
from game.chromentum.generator.set_demands import (
    Puzzle,
    count_faults,
    counts,
    order_faults,
    puzzle_faults,
    ranking_faults,
)
from game.chromentum.generator.sightlines import hidden_tiles
from game.chromentum.solver.results import Status
from game.chromentum.solver.solving import solve
from game.kit.themes import all_themes
from game.storage.levelset import Levelset, find_levelsets

TOTAL = 324
NEEDED_IN = 30
ACTIONS = {name: (2, most) for name, (_, most) in DIFFICULTIES.items()}
ACTIONS |= {"bonus-1": (0, 1), "bonus-2": (0, 1), "tipple": (2, 28)}


@dataclass(frozen=True)
class AuditedLevel:
    """One level, with its measurements and its faults."""

    path: Path
    level: Level
    stats: SolutionStats
    needs: list[str]
    elevated: bool
    likeness: Likeness
    faults: list[str]
    measures: Assessment | None

    @property
    def label(self) -> str:
        return f"{self.path.parent.name}/{self.path.stem}"

    @property
    def is_spectacle(self) -> bool:
        shown = self.stats
        return shown.movers >= 10 and shown.ticks >= 60 and shown.strikes >= 10 and shown.stages >= 3


def audit(path: Path, each: bool, spare: bool) -> AuditedLevel:
    level, catalogue = read_level(path)
    stats, optimum = solution_stats(level, catalogue), solve(level, catalogue)
    faults = list(level_faults(level, catalogue, stats))
    if optimum.status is not Status.OPTIMAL:
        faults.append(f"the solver says {optimum.status.value}")
    elif (optimum.actions, optimum.work) != (stats.actions, stats.work):
        faults.append(f"the optimum is {optimum.actions} Actions and {optimum.work} Work")
    needs = NeedsAnalysis(level, catalogue, optimum)
    elevated, likeness = uses_elevation(level, catalogue), Likeness(level, catalogue)
    is_puzzle = not path.parent.name.startswith(("tutorial", "bonus"))
    measures = assess(level, catalogue, optimum) if is_puzzle else None
    machine = run_machine(level, catalogue) if path.parent.name.startswith("bonus") else None
    if machine:
        faults += [*machine.faults(), *([] if level.nudge else ["has no nudge"])]
    audited = AuditedLevel(path, level, stats, needs.mechanics(), elevated, likeness, faults, measures)
    if each:
        print(
            f"  {path.stem:<32} {level.width:>2}x{level.height:<2} {stats.actions:>2} Actions",
            f"difficulty {measures.difficulty.score if measures else '-':>4}",
            f"{optimum.states:>9} states",
            f"{stats.movers:>3} move {stats.ticks:>4} ticks {stats.strikes:>3} strikes",
            *audited.needs,
            *(measures.ideas.needed if measures else ()),
            *([f"({len(machine.parts)} kinds of part, finale of {machine.finale})"] if machine else ()),
            flush=True,
        )
    if spare:
        tiles = [at.name for at in needs.spare_chromates()], [at.name for at, _ in needs.spare_tiles()]
        print(
            f"  {path.stem}: spare Chromates:",
            *tiles[0] or ["none"],
            "; spare pieces:",
            *tiles[1] or ["none"],
        )
    return audited


def level_faults(level: Level, catalogue: Catalogue, stats: SolutionStats) -> Iterator[str]:
    if not stats.won or not level.proved:
        yield "stores no proved, winning solution"
    if catalogue.mods:
        yield "uses a mod"
    if level.theme not in all_themes() or level.camera is None:
        yield "lacks a theme or a camera"
    if hidden := hidden_tiles(level, catalogue):
        yield "hides " + " ".join(at.name for at in hidden)


def set_faults(levelset: Levelset, levels: list[AuditedLevel]) -> Iterator[str]:
    name, lengths = levelset.folder.name, [each.stats.actions for each in levels]
    if len(levels) != (12 if name == "bonus-2" else 24):
        yield f"{name}: has {len(levels)} levels"
    fewest, most = ACTIONS.get(name, (0, 99))
    for each in levels:
        yield from (f"{each.label}: {fault}" for fault in each.faults)
        if not fewest <= each.stats.actions <= most:
            yield f"{each.label}: takes {each.stats.actions} Actions, outside {fewest} to {most}"
        if name.startswith("miniatures") and max(each.level.width, each.level.height) > 8:
            yield f"{each.label}: is larger than 8 x 8"
        if name == "tipple" and each.level.actions != TILT:
            yield f"{each.label}: does not tilt"
    if name in DIFFICULTIES:
        for before, after in pairwise(levels):
            if (before.needs, before.level.ideas) == (after.needs, after.level.ideas):
                yield f"{after.label}: needs just the same mechanics and ideas as the level before"
    if name == "tipple" and (min(lengths) > 2 or max(lengths) < 23):
        yield "tipple: does not run from 2 to about 25 Tilts"
    if name.startswith("bonus") and 2 * sum(each.is_spectacle for each in levels) <= len(levels):
        yield f"{name}: most of its levels are not spectacles"


def likeness_faults(levels: list[AuditedLevel]) -> Iterator[str]:
    for one, other in combinations(levels, 2):
        if one.level.name.casefold() == other.level.name.casefold():
            yield f"{other.label}: has the name of {one.label}"
        if one.likeness.resembles(other.likeness):
            yield f"{other.label}: is a small variation of {one.label}"


def collection_faults(levels: list[AuditedLevel], needed: Counter[str]) -> Iterator[str]:
    if len(levels) != TOTAL:
        yield f"there are {len(levels)} levels, not {TOTAL}"
    for mechanic in MECHANICS:
        if needed[mechanic] < NEEDED_IN:
            yield f"{mechanic} is needed in only {needed[mechanic]} levels"
    if 3 * sum(each.elevated for each in levels) < len(levels):
        yield "under a third of the levels use elevation"
    sizes = {(each.level.width, each.level.height) for each in levels}
    if (3, 3) not in sizes or max(map(min, sizes)) <= 20:
        yield "the sizes do not run from 3 x 3 to over 20 x 20"


def idea_faults(puzzles: dict[str, list[Puzzle]], whole: bool) -> Iterator[str]:
    for name, found in puzzles.items():
        yield from puzzle_faults(found)
        # A Quest follows its story.
        if not name.startswith("quest"):
            yield from order_faults(name, found)
    yield from ranking_faults({name: puzzles[name] for name in DIFFICULTIES if name in puzzles})
    if whole:
        yield from count_faults([each for found in puzzles.values() for each in found])


def summary(name: str, levels: list[AuditedLevel]) -> str:
    lengths = [each.stats.actions for each in levels]
    areas = sorted((e.level.width * e.level.height, f"{e.level.width}x{e.level.height}") for e in levels)
    spectacles = f", {sum(e.is_spectacle for e in levels)} spectacles" if name.startswith("bonus") else ""
    return (
        f"{name:<13} {len(levels):>3} levels, {min(lengths)} to {max(lengths)} Actions "
        f"(median {median(lengths):g}), {areas[0][1]} to {areas[-1][1]}, "
        f"{sum(each.elevated for each in levels)} with elevation{spectacles}"
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    shipped = {each.folder.name: each for each in find_levelsets(user=False)[0] if each.earns_points}
    parser.add_argument("sets", nargs="*", metavar="SET", help="all by default")
    parser.add_argument("--each", action="store_true", help="print a line for each level")
    parser.add_argument("--spare", action="store_true", help="list the pieces that do not change the optimum")
    parser.add_argument("--sheets", type=Path, metavar="FOLDER", help="write a contact sheet of each set")
    options = parser.parse_args()
    if strangers := set(options.sets) - set(shipped):
        parser.error(f"no shipped set is called {min(strangers)}; choose from {', '.join(shipped)}")

    faults: list[str] = []
    everything: list[AuditedLevel] = []
    puzzles: dict[str, list[Puzzle]] = {}
    for name in options.sets or shipped:
        levels = [audit(path, options.each, options.spare) for path in shipped[name].paths]
        print(summary(name, levels), flush=True)
        faults += set_faults(shipped[name], levels)
        if found := [Puzzle(each.label, each.level, each.measures) for each in levels if each.measures]:
            puzzles[name] = found
            print(f"{'':<13}", counts(found), flush=True)
        everything += levels
        if options.sheets:
            from game.commands.render import render_levels

            render_levels(shipped[name].paths, options.sheets / f"{name}.png", size=(480, 300))
    needed = Counter(mechanic for each in everything for mechanic in each.needs)
    print(summary("all", everything))
    print("needed in:", ", ".join(f"{mechanic} {needed[mechanic]}" for mechanic in MECHANICS))
    faults += likeness_faults(everything)
    faults += [] if options.sets else collection_faults(everything, needed)
    faults += idea_faults(puzzles, whole=not options.sets)
    print("puzzles:", counts([each for found in puzzles.values() for each in found]))
    print(*faults or ["Every demand is met."], sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
