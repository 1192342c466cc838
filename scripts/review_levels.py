"""Write the packet for a blind review of some levels, and record and score its readers' answers.

    python -m scripts.review_levels packet FOLDER LEVEL... [--seed N]
    python -m scripts.review_levels record FOLDER...
    python -m scripts.review_levels score [FOLDER...]

NNN.png and NNN.txt show a level with no name or notes, and NNN.solution.txt tells its solution. A reader
tries the level, reads the solution, and adds a line to answers.tsv: the number, `yes` or `no` for solved, the
same for surprised, the nearest name in ideas.txt or `none`, and the idea in their own words.
FOLDER-key.tsv, which the readers must not see, says which level each number is.

`record` adds the answers to scripts/readings.tsv. With no folder, `score` holds the shipped puzzles to that.
"""

import argparse
import csv
import random
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from components.chromentum.actions import format_actions
from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from components.core.faults import Fault
from game.chromentum.files.board_text import Legend, write_board
from game.chromentum.files.level import read_level
from game.chromentum.files.level_digest import level_digest
from game.chromentum.ideas.catalogue import IDEAS
from game.chromentum.ideas.narration import narrate
from game.chromentum.ideas.recording import record_steps
from game.chromentum.progress.released import ReleasedCampaign
from game.storage.atomic import write_atomically
from game.storage.levelset import ATTIC, find_levelsets
from game.storage.paths import SHIPPED_LEVELS
from game.ui.pictures import graphics

SIZE = 560, 380
RECORD = Path(__file__).with_name("readings.tsv")


class Reading(NamedTuple):
    """One reader's answer, and a line of the record. `file`, `origin` and `meant` are as they were then."""

    board: str
    file: str
    origin: str
    meant: str
    solved: str
    surprised: str
    named: str
    words: str

    @property
    def agrees(self) -> bool:
        return self.named in self.meant.split(",")


def board_text(level: Level, catalogue: Catalogue) -> str:
    board = write_board(level.rows, Legend(catalogue, dict(level.glyphs)))
    return f"Actions: {', '.join(sorted(level.actions))}\n{board}"


def board_digest(text: str) -> str:
    """Of what the reader was shown, so that a level keeps its readings when it is renamed or moved."""
    return sha256("\n".join(" ".join(line.split()) for line in text.splitlines()).encode()).hexdigest()[:12]


def key_of(folder: Path) -> Path:
    return folder.with_name(f"{folder.name}-key.tsv")


def origin_of(path: Path, level: Level, catalogue: Catalogue) -> str:
    if level_digest(level, catalogue) not in ReleasedCampaign(SHIPPED_LEVELS).by_digest:
        return "new"
    return "retired" if path.parent.name.startswith(ATTIC) else "kept"


def write_packet(folder: Path, paths: list[Path], seed: int) -> None:
    random.Random(seed).shuffle(paths)
    folder.mkdir(parents=True, exist_ok=True)
    ideas = "".join(f"{name}: {idea.sentence}\n" for name, idea in sorted(IDEAS.items()))
    (folder / "ideas.txt").write_text(ideas, "utf-8")
    with graphics(), key_of(folder).open("w", encoding="utf-8") as key:
        from game.chromentum.screens.play.pictures import level_picture

        for number, path in enumerate(paths, 1):
            level, catalogue = read_level(path)
            stem, solution = folder / f"{number:03}", level.solution or ()
            level_picture(level, catalogue, SIZE).save(f"{stem}.png")
            Path(f"{stem}.txt").write_text(board_text(level, catalogue), "utf-8")
            told = [format_actions(solution), *narrate(record_steps(level, catalogue, solution))]
            Path(f"{stem}.solution.txt").write_text("\n".join(told) + "\n", "utf-8")
            origin = origin_of(path, level, catalogue)
            print(stem.name, path.as_posix(), origin, ",".join(level.ideas), sep="\t", file=key)


def rows(path: Path, fields: int) -> Iterator[list[str]]:
    lines = path.read_text("utf-8").splitlines()
    for number, row in enumerate(csv.reader(lines, delimiter="\t", quoting=csv.QUOTE_NONE), 1):
        if len(row) == fields:
            yield [field.strip() for field in row]
        elif row:
            raise Fault(f"has {len(row)} fields between tabs, not {fields}", path, number)


def packet_readings(folder: Path) -> Iterator[Reading]:
    key = {number: rest for number, *rest in rows(key_of(folder), 4)}
    for number, solved, surprised, named, words in rows(answers := folder / "answers.tsv", 5):
        if number not in key:
            raise Fault(f"answers {number}, which is not in the packet", answers)
        if {solved, surprised} - {"yes", "no"} or named not in (*IDEAS, "none"):
            raise Fault(f"needs yes or no twice, and then an idea or none, for {number}", answers)
        path, origin, meant = key[number]
        board = board_digest((folder / f"{number}.txt").read_text("utf-8"))
        yield Reading(board, "/".join(Path(path).parts[-2:]), origin, meant, solved, surprised, named, words)


def recorded(record: Path = RECORD) -> list[Reading]:
    """Oldest first. The first line names the fields."""
    return [Reading(*row) for row in rows(record, len(Reading._fields))][1:] if record.exists() else []


def add_to_record(readings: Iterable[Reading], record: Path = RECORD) -> None:
    """A reading that is there already is not added again."""
    lines = dict.fromkeys([Reading._fields, *recorded(record), *readings])
    write_atomically(record, "".join("\t".join(line) + "\n" for line in lines))


def shipped_puzzles() -> list[Path]:
    sets = (each for each in find_levelsets(user=False)[0] if each.earns_points)
    return [p for each in sets if not each.folder.name.startswith(("tutorial", "bonus")) for p in each.paths]


def standings(puzzles: Iterable[Path], readings: Sequence[Reading]) -> dict[str, list[Path]]:
    """The puzzles, by what the readers of their present boards made of their present ideas.

    One is `relabelled` if an idea that a reader named was made one of its own only afterwards.
    """
    found: dict[str, list[Path]] = {"agreed": [], "relabelled": [], "misread": [], "unread": []}
    for path in puzzles:
        level, catalogue = read_level(path)
        board = board_digest(board_text(level, catalogue))
        own = [each for each in readings if each.board == board]
        if fitting := [each for each in own if each.named in level.ideas]:
            found["agreed" if any(each.agrees for each in fitting) else "relabelled"].append(path)
        else:
            found["misread" if own else "unread"].append(path)
    return found


def first_readings(readings: Sequence[Reading]) -> list[Reading]:
    first: dict[str, Reading] = {}
    for each in readings:
        first.setdefault(each.board, each)
    return list(first.values())


def shares(readings: Iterable[Reading]) -> Iterator[str]:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for each in readings:
        counts[each.origin].update(
            read=1,
            solved=each.solved == "yes",
            surprised=each.surprised == "yes",
            named=each.named != "none",
            agreed=each.agrees,
        )
    for origin, count in counts.items():
        read = count.pop("read")
        yield f"{origin}: read {read}, " + ", ".join(
            f"{key} {n} ({n / read:.0%})" for key, n in count.items()
        )


def score_packets(readings: Sequence[Reading]) -> None:
    """Prints each level whose reader named another idea than those meant, and the shares."""
    for each in readings:
        if each.meant and not each.agrees:
            told = f"means {each.meant}", f"read as {each.named}", f"surprised: {each.surprised}"
            print(each.file, *told, each.words, sep="\t")
    print(*shares(readings), sep="\n")


def score_record() -> None:
    """Prints each shipped puzzle that no reading bears out, and the shares."""
    readings = recorded()
    found = standings(shipped_puzzles(), readings)
    for standing in ("unread", "misread"):
        for path in found[standing]:
            print(f"{path.parent.name}/{path.name}", standing, sep="\t")
    print("The first reading of each board:", *shares(first_readings(readings)), sep="\n  ")
    print("Shipped puzzles:", ", ".join(f"{standing} {len(paths)}" for standing, paths in found.items()))


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("task", choices=["packet", "record", "score"])
    parser.add_argument("paths", nargs="*", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args(arguments)
    if options.task != "score" and not options.paths:
        parser.error(f"{options.task} needs a folder")
    try:
        if options.task == "packet":
            write_packet(options.paths[0], options.paths[1:], options.seed)
        elif options.paths:
            readings = [each for folder in options.paths for each in packet_readings(folder)]
            (add_to_record if options.task == "record" else score_packets)(readings)
        else:
            score_record()
    except (Fault, OSError) as fault:
        print(fault, file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
