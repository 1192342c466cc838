"""The cost of a quiet elarel turn on a 64 x 64 level, beside a small one; and of replaying recorded play.

    python benchmarks/elarel.py [CASES.jsonl]

Each line of CASES.jsonl gives a `level` file beside it, `moves`, the `outcome` and perhaps the `board`.
"""

import json
import sys
import time
from pathlib import Path

from components.elarel.level import Map, MapCell
from components.elarel.moves import Step
from game.elarel.definition import ELAREL
from game.elarel.dialect import elarel_catalogue
from systems.elarel.rules import new_session

RATIO_LIMIT, REPLAY_LIMIT = 1.5, 1.0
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
    replayed = all(replay_cases(Path(file)) for file in sys.argv[1:])
    return int(large / small > RATIO_LIMIT or not replayed)


if __name__ == "__main__":
    sys.exit(main())
