"""elarel's speed: a quiet turn on a large level, the search, and replaying recorded play.

    python benchmarks/elarel.py [CASES.jsonl]

Each line of CASES.jsonl gives a `level` file beside it, `moves`, the `outcome` and perhaps the `board`.

The search is timed on every shipped level beside the plain one, which plays and undoes each move. Both go to
the same depth: to the end, or as far as the plain one gets with 20,000 positions.
"""

import json
import sys
import time
from pathlib import Path

from components.elarel.level import Map, MapCell
from components.elarel.moves import Step
from game.elarel.definition import ELAREL
from game.elarel.dialect import elarel_catalogue
from game.elarel.files.map_files import SHIPPED_MAPS, maps_in, read_map
from game.elarel.search import shortest
from game.kit.search import SearchLimits, search
from systems.elarel.rules import ElarelRules, new_session

RATIO_LIMIT, REPLAY_LIMIT = 1.5, 1.0
SEARCH_GAIN, PLAIN_STATES = 5, 20_000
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
            for move in (Step.RIGHT, Step.LEFT) * (TURNS // 2):
                session.play(move)
                session.events()
            best[index] = min(best[index], (time.process_time() - began) / TURNS * 1e6)
    assert all(session.actions == TURNS * ROUNDS for session in sessions)
    return best


def compare_searches() -> bool:
    """A level's time includes setting it up, for both."""
    plain_time = new_time = 0.0
    positions = walked = kept = 0
    gains = []
    for path in (each for folder in sorted(SHIPPED_MAPS.parent.glob("elarel*")) for each in maps_in(folder)):
        level, catalogue = read_map(path)
        began = time.process_time()
        plain = search(ElarelRules(level, catalogue), SearchLimits(states=PLAIN_STATES))
        middle = time.process_time()
        new = shortest(level, catalogue, move_limit=plain.at_least - (plain.solution is None))
        ended = time.process_time()
        assert new.at_least == plain.at_least and bool(new.solution) == bool(plain.solution), path
        plain_time, new_time = plain_time + middle - began, new_time + ended - middle
        positions, walked, kept = positions + plain.states, walked + (new.walked or 0), kept + new.states
        gains.append(((middle - began) / (ended - middle), path.stem))
    gains.sort()
    gain = walked / new_time / (positions / plain_time)
    print(
        f"plain search: {positions:,} positions in {plain_time:.1f} s, {positions / plain_time:,.0f} a second"
    )
    print(f"walk search: {walked:,} positions in {new_time:.1f} s, {walked / new_time:,.0f} a second")
    print(f"{gain:.1f} times the positions a second (at least {SEARCH_GAIN}); it keeps {kept:,} of them")
    print(f"the same answers {plain_time / new_time:.1f} times sooner, on {len(gains)} levels")
    for word, (ratio, name) in (("least", gains[0]), ("median", gains[len(gains) // 2]), ("most", gains[-1])):
        print(f"  {word}: {ratio:.1f} times, on {name}")
    return gain >= SEARCH_GAIN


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
