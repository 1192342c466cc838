"""Prove each shipped level that says `proved: true` and has no proof yet, and list the proofs that ship.

python scripts/record_proofs.py     after adding or changing a shipped level
"""

import sys

from components.chromentum.actions import format_actions
from components.elarel.moves import format_moves
from game.chromentum.definition import CHROMENTUM
from game.chromentum.files.level import read_level
from game.chromentum.files.level_digest import level_digest
from game.elarel.definition import ELAREL
from game.elarel.files.map_files import map_digest, maps_in, read_map
from game.mods.source import read_mod
from game.storage.levelset import find_levelsets
from game.storage.paths import SHIPPED_LEVELS, SHIPPED_MODS
from game.storage.proofs import SHIPPED_PROOFS, proof_key


def main() -> int:
    # Naming its mod lets a level run that mod's code.
    levels = [
        (path, [each.folder.parent] if each.is_of_shipped_mod else [])
        for each in find_levelsets(user=False)[0]
        for path in each.paths
    ]
    maps = [path for folder in sorted(SHIPPED_LEVELS.glob("elarel*")) for path in maps_in(folder)]
    for mod in sorted(SHIPPED_MODS.iterdir()):
        if read_mod(mod).info.game == "elarel":
            maps += maps_in(mod / "levels")
    found = [
        (path, *read_level(path, mods), CHROMENTUM, level_digest, format_actions) for path, mods in levels
    ]
    found += [(path, *read_map(path), ELAREL, map_digest, format_moves) for path in maps]
    lines, failed = [], False
    for path, level, catalogue, game, digest, written in found:
        name = path.relative_to(SHIPPED_LEVELS.parent).as_posix()
        if level.claimed and game.settle_claim(level, catalogue) != level.solution:
            print(f"{name}: its solution is not proved optimal")
            failed = True
        elif level.proved or level.claimed:
            lines.append(f"{proof_key(digest(level, catalogue), written(level.solution))} {name}\n")
    SHIPPED_PROOFS.write_text("".join(lines), "utf-8")
    print(f"{len(lines)} proofs")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
