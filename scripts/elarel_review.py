"""Write the packet for a blind review of elarel's levels, with the retired ones among them as controls.

python -m scripts.elarel_review FOLDER [SEED]

FOLDER/elarel/NNN.txt is a map with no name or notes, and NNN.solution.txt beside it tells its solution.
FOLDER/elarel-key.tsv, which the readers must not see, says which level each number is and what its idea is.
"""

import csv
import random
import sys
from pathlib import Path

from components.core.catalogue import Catalogue
from components.elarel.level import Map
from components.elarel.moves import format_moves
from game.elarel.chapters import shipped_chapters
from game.elarel.files.map_files import SHIPPED_MAPS, read_map
from game.storage.paths import SHIPPED_LEVELS
from scripts.elarel_routes import ruled, story
from systems.elarel.rules import new_session

SNAPSHOTS = 3
KEY = (
    "Two characters to a cell: what is on the board, then the ground. (x,y) counts from 0 at the top left.\n"
    "Gravity starts downwards, and the player has no pickaxe.\n"
)


def map_text(level: Map, catalogue: Catalogue) -> str:
    with new_session(level, catalogue) as session:
        session.settle()
        board = ruled(session.world)
    groups = "".join(f"Connected: {', '.join(map(str, group))}\n" for group in level.groups)
    return f"{KEY}\n{board}\n\n{groups}".rstrip() + "\n"


def solution_text(level: Map, catalogue: Catalogue) -> str:
    """The moves, what each does beyond walking, and the map after the busiest of them and at the end."""
    moves = level.solution or ()
    with new_session(level, catalogue) as session:
        told = [(number, line, ruled(session.world)) for number, line in story(session, moves)]
    busiest = sorted(told[:-1], key=lambda each: -len(each[1]))[: SNAPSHOTS - 1]
    pictured = {number for number, _, _ in (*busiest, *told[-1:])}
    lines = [f"{len(moves)} moves (. waits): {format_moves(moves)}", ""]
    for number, line, board in told:
        lines.append(f"move {number}, {line}" + (f"\n\n{board}\n" if number in pictured else ""))
    return "\n".join(lines)


def write_packet(folder: Path, seed: int = 1) -> None:
    chapters = shipped_chapters()
    paths = [*chapters.playlist, *chapters.attic]
    random.Random(seed).shuffle(paths)
    (folder / "elarel").mkdir(parents=True, exist_ok=True)
    with (folder / "elarel-key.tsv").open("w", encoding="utf-8", newline="") as file:
        key = csv.writer(file, delimiter="\t", lineterminator="\n")
        key.writerow(["number", "path", "origin", "idea", "place"])
        for number, path in enumerate(paths, 1):
            level, catalogue = read_map(path)
            (folder / "elarel" / f"{number:03}.txt").write_text(map_text(level, catalogue), "utf-8")
            (folder / "elarel" / f"{number:03}.solution.txt").write_text(
                solution_text(level, catalogue), "utf-8"
            )
            origin = "released" if path.parent == SHIPPED_MAPS else "new"
            name = path.relative_to(SHIPPED_LEVELS.parent).as_posix()
            key.writerow(
                [f"{number:03}", name, origin, level.idea, "attic" if path in chapters.attic else "chapter"]
            )


if __name__ == "__main__":
    write_packet(Path(sys.argv[1]), *map(int, sys.argv[2:]))
