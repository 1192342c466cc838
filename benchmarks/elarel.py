"""elarel's speed: a quiet turn on a large level, the search, and replaying recorded play.

    python benchmarks/elarel.py [CASES.jsonl]

Each line of CASES.jsonl gives a `level` file beside it, `moves`, the `outcome` and perhaps the `board`.

The search is timed on every shipped level beside the plain one, which plays and undoes each move. Both go to
the same depth: to the end, or as far as the plain one gets with 8,000 positions.
"""

import json
import sys
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

from components.elarel.level import Map, MapCell
from components.elarel.moves import MapMove
from game.elarel.definition import ELAREL
from game.elarel.dialect import elarel_catalogue
from game.elarel.files.map_files import SHIPPED_MAPS, maps_in, read_map
from game.elarel.search import shortest
from game.kit.search import SearchLimits, search
from systems.elarel.rules import ElarelRules, new_session

RATIO_LIMIT, REPLAY_LIMIT = 1.5, 1.0
SEARCH_GAIN, PLAIN_STATES = 5, 8000
LARGE = 24 * 14  # cells
TURNS, ROUNDS = 1000, 7
# Everything that can lie still, each walled in: fliers, belts with stuck loads, plates, water and lasers.
CLUTTER = ("0", ">", "b", "c", "p]", "p}", "p$", "0.", "K", "s", "Q", "#", "_", "rw", "o", "f", "i", "e", "6")


def cluttered(side: int) -> Map:
    def cell(x: int, y: int) -> MapCell:
        if y == 1 and x in (1, 2):
            return MapCell("@" * (x == 1))
        if x % 2 == 0 or y % 2 == 0 or x < 4 or y < 2:
            return MapCell("O")
        glyphs = CLUTTER[(x // 2 + y // 2 * side // 2) % len(CLUTTER)]
        return MapCell("", glyphs) if glyphs in "ofi" else MapCell(glyphs[0], glyphs[1:])

    return Map(tuple(tuple(cell(x, y) for x in range(side)) for y in range(side)))


def turn_costs() -> list[float]:
    """Microseconds of processor time for a turn, on the small level and the large."""
    sessions = [new_session(cluttered(side), elarel_catalogue()) for side in (12, 64)]
    best = [float("inf")] * len(sessions)
    for _ in range(ROUNDS):
        for index, session in enumerate(sessions):
            began = time.process_time()
            for move in (MapMove.RIGHT, MapMove.LEFT) * (TURNS // 2):
                session.play(move)
                session.events()
            best[index] = min(best[index], (time.process_time() - began) / TURNS * 1e6)
    assert all(session.actions == TURNS * ROUNDS for session in sessions)
    return best


class Timing(NamedTuple):
    """Both searches of one level. Their times include setting it up."""

    large: bool
    positions: int
    plain_seconds: float
    walked: int
    boards: int
    seconds: float


def time_searches(path: Path) -> Timing:
    level, catalogue = read_map(path)
    began = time.process_time()
    plain = search(ElarelRules(level, catalogue), SearchLimits(states=PLAIN_STATES))
    middle = time.process_time()
    new = shortest(level, catalogue, move_limit=plain.at_least - (plain.solution is None))
    seconds = time.process_time() - middle
    assert new.at_least == plain.at_least and bool(new.solution) == bool(plain.solution), path
    large = level.width * level.height >= LARGE
    return Timing(large, plain.states, middle - began, new.walked or 0, new.states, seconds)


def search_gain(title: str, timings: list[Timing]) -> float:
    """How many times more positions it tries in a second."""
    _, positions, plain_seconds, walked, boards, seconds = map(sum, zip(*timings, strict=True))
    gain = walked / seconds / (positions / plain_seconds)
    each = sorted(one.plain_seconds / one.seconds for one in timings)
    print(
        f"{title} ({len(timings)}): the plain search keeps {positions:,} positions, and this one {boards:,}"
    )
    rates = f"{walked / seconds:,.0f} positions a second against {positions / plain_seconds:,.0f}"
    print(f"  {rates}: {gain:.1f} times")
    spread = f"{each[0]:.1f} to {each[-1]:.0f}, median {median(each):.1f}"
    print(f"  the same answers {plain_seconds / seconds:.1f} times sooner (by level, {spread})")
    return float(gain)


def compare_searches() -> bool:
    folders = sorted(SHIPPED_MAPS.parent.glob("elarel*"))
    timings = [time_searches(path) for folder in folders for path in maps_in(folder)]
    for title, large in (("small levels", False), ("large caves", True)):
        if some := [each for each in timings if each.large == large]:
            search_gain(title, some)
    return search_gain(f"all levels, for which the limit is {SEARCH_GAIN} times", timings) >= SEARCH_GAIN


def replay_cases(file: Path) -> bool:
    cases = [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines() if line]
    wrong, seconds = [], []
    for case in cases:
        began = time.process_time()
        result = ELAREL.commands().replay(file.parent / case["level"], case["moves"], ()).result
        seconds.append((time.process_time() - began, len(case["moves"])))
        if any(case[key] != value for key, value in result.items() if key in case):
            wrong.append(case["level"])
    print(f"{len(cases) - len(wrong)} of {len(cases)} cases end as recorded", *wrong)
    print("slowest: {:.2f} s for {} moves".format(*max(seconds)), f"(limit {REPLAY_LIMIT} s)")
    return not wrong and max(seconds)[0] < REPLAY_LIMIT


def main() -> int:
    small, large = turn_costs()
    print(f"a quiet turn: {small:.0f} us on 12 x 12, {large:.0f} us on 64 x 64")
    print(f"ratio {large / small:.2f} (limit {RATIO_LIMIT})")
    quick = compare_searches()
    replayed = all(replay_cases(Path(file)) for file in sys.argv[1:])
    return int(large / small > RATIO_LIMIT or not quick or not replayed)


if __name__ == "__main__":
    sys.exit(main())
