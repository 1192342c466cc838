"""Write the packet for a blind review of some levels, or score its readers' answers.

    python -m scripts.review_levels packet FOLDER LEVEL... [--seed N]
    python -m scripts.review_levels score FOLDER...

NNN.png and NNN.txt show a level with no name or notes, and NNN.solution.txt tells its solution. A reader
tries the level, reads the solution, and adds a line to answers.tsv: the number, `yes` or `no` for solved, the
same for surprised, the nearest name in ideas.txt or `none`, and the idea in their own words.
FOLDER-key.tsv, which the readers must not see, says which level each number is.
"""

import argparse
import csv
import random
from collections import Counter, defaultdict
from pathlib import Path

from components.chromentum.actions import format_actions
from game.chromentum.files.board_text import Legend, write_board
from game.chromentum.files.level import read_level
from game.chromentum.ideas.catalogue import IDEAS
from game.chromentum.ideas.narration import narrate
from game.chromentum.ideas.recording import record_steps
from game.ui.pictures import graphics

SIZE = 560, 380


def key_of(folder: Path) -> Path:
    return folder.with_name(f"{folder.name}-key.tsv")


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
            board = write_board(level.rows, Legend(catalogue, dict(level.glyphs)))
            Path(f"{stem}.txt").write_text(f"Actions: {', '.join(sorted(level.actions))}\n{board}", "utf-8")
            told = [format_actions(solution), *narrate(record_steps(level, catalogue, solution))]
            Path(f"{stem}.solution.txt").write_text("\n".join(told) + "\n", "utf-8")
            origin = (
                "retired" if path.parent.name.startswith("attic") else "new" if level.replaces else "kept"
            )
            print(stem.name, path.as_posix(), origin, ",".join(level.ideas), sep="\t", file=key)


def rows(path: Path) -> list[list[str]]:
    return list(csv.reader(path.read_text("utf-8").splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE))


def score(folders: list[Path]) -> None:
    """Prints the shares, and each level whose reader named another idea than those meant."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for folder in folders:
        answers = {row[0]: row[1:] for row in rows(folder / "answers.tsv") if row}
        for number, path, origin, meant in rows(key_of(folder)):
            if number in answers:
                solved, surprised, named, words = answers[number]
                agrees = named in meant.split(",")
                counts[origin].update(
                    read=1,
                    solved=solved == "yes",
                    surprised=surprised == "yes",
                    named=named != "none",
                    agreed=agrees,
                )
                if meant and not agrees:
                    print(
                        path, f"means {meant}", f"read as {named}", f"surprised: {surprised}", words, sep="\t"
                    )
    for origin, count in counts.items():
        print(f"{origin}:", ", ".join(f"{what} {number}" for what, number in count.items()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("task", choices=["packet", "score"])
    parser.add_argument("paths", nargs="+", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.task == "packet":
        write_packet(options.paths[0], options.paths[1:], options.seed)
    else:
        score(options.paths)


if __name__ == "__main__":
    main()
