"""Search each elarel level for a way shorter than its stored solution.

python scripts/prove_elarel.py [LEVEL...]     the shipped levels, if none are given
"""

import sys
from pathlib import Path

from components.elarel.moves import format_moves
from game.elarel.files.map_files import SHIPPED_MAPS, maps_in, read_map
from game.elarel.search import shortest
from game.storage.paths import SHIPPED_MODS


def main() -> int:
    with_mods = (path for folder in sorted(SHIPPED_MODS.glob("*/levels")) for path in maps_in(folder))
    failed = False
    for path in [Path(name) for name in sys.argv[1:]] or [*maps_in(SHIPPED_MAPS), *with_mods]:
        level, catalogue = read_map(path)
        found, stored = shortest(level, catalogue), len(level.solution or ())
        if found.solution is None:
            verdict = f"{found.status}, with nothing under {found.at_least} moves"
        elif len(found.solution) == stored:
            verdict = f"{stored} moves is the shortest"
        else:
            verdict = f"the shortest is {format_moves(found.solution)}, not the {stored} moves stored"
        failed |= found.solution is None or len(found.solution) != stored
        print(f"{path.name}: {verdict} ({found.states:,} positions)", flush=True)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
