"""Search each elarel level for a way shorter than its stored solution.

python scripts/prove_elarel.py [LEVEL...]     the shipped levels, if none are given

A level that says `proved: true` fails unless the search proves it. Any other fails only if it is beaten.
"""

import sys
from pathlib import Path

from components.elarel.moves import format_moves
from game.elarel.files.map_files import SHIPPED_MAPS, maps_in, read_map
from game.elarel.search import STATE_LIMIT, solve_map
from game.kit.search import SearchLimits
from game.storage.paths import SHIPPED_MODS

# Enough to search most caves to the end. In the others, more gets nowhere near the stored solution.
UNPROVED = SearchLimits(states=20_000, walked=300_000)


def main() -> int:
    folders = [*sorted(SHIPPED_MAPS.parent.glob("elarel*")), *sorted(SHIPPED_MODS.glob("*/levels"))]
    failed = False
    for path in [Path(name) for name in sys.argv[1:]] or [each for one in folders for each in maps_in(one)]:
        level, catalogue = read_map(path)
        claims, stored = level.proved or level.claimed, len(level.solution or ())
        limits = SearchLimits(states=STATE_LIMIT) if claims else UNPROVED
        found = solve_map(level, catalogue, limits)
        if found.solution is None:
            verdict = f"{found.status}, with nothing under {found.at_least} moves"
        elif len(found.solution) != stored:
            verdict = f"{format_moves(found.solution)} wins, in place of the {stored} moves stored"
        elif found.status == "optimal":
            verdict = f"{stored} moves is the shortest"
        else:
            verdict = f"{stored} moves win, and nothing under {found.at_least} does"
        failed |= len(found.solution or ()) != stored or not stored or (claims and found.status != "optimal")
        print(f"{path.name}: {verdict} ({found.states:,} boards)", flush=True)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
