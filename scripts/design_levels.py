"""Tools for designing shipped levels.

    python -m scripts.design_levels ideas
    python -m scripts.design_levels make IDEA[+IDEA]... -o FOLDER [--actions 4-7] [--chromates 5-9] ...
    python -m scripts.design_levels inspect LEVEL... [--write]

`ideas` lists the catalogue. `make` composes candidates that need the ideas, foil the player with no plan, and
have no idle Chromate and no scenery. Each begins with a comment: the command that makes its board again.
`inspect` measures levels, and can store what it finds in their files.
"""

import argparse
import shlex
import sys
import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from pathlib import Path

from components.chromentum.level import MOVE_AND_SHOOT, Level
from components.core.camera import Camera
from components.core.catalogue import Catalogue
from components.core.faults import Fault
from game.chromentum.catalogue import catalogue_for
from game.chromentum.files.board_text import Legend, write_board
from game.chromentum.files.level import parse_level, read_level, write_level
from game.chromentum.generator.assessment import Assessment, assess
from game.chromentum.generator.candidate import Candidate
from game.chromentum.generator.composing.brief import Brief
from game.chromentum.generator.composing.composer import Composition, compose
from game.chromentum.generator.likeness import Likeness
from game.chromentum.generator.presentation import with_presentation
from game.chromentum.generator.request import MECHANICS, TILT, actions_for, check_request, read_request
from game.chromentum.generator.sightlines import hidden_tiles, with_clear_view
from game.chromentum.ideas.catalogue import FAMILIES, idea_named
from game.chromentum.ideas.narration import narrate
from game.chromentum.ideas.nudges import nudge_for
from game.chromentum.ideas.recording import record_steps
from game.storage.atomic import write_atomically
from game.storage.yaml_document import format_document

ANY = "any"
RECIPE = "# Composed by: python -m scripts.design_levels "
ROW_BREAK = " / "


def span(text: str) -> tuple[int, int]:
    low, _, high = text.partition("-")
    return int(low), int(high or low)


def report(label: str, level: Level, catalogue: Catalogue, measures: Assessment, brief: bool) -> None:
    ideas = measures.ideas
    remarks = {
        "needs": ideas.needed or ["NO IDEA"],
        "undecided": ideas.unknown,
        "MEANT BUT NOT NEEDED": [name for name in level.ideas if name not in ideas.needed],
        "IDLE": [at.name for at in measures.idle],
        "SCENERY": [at.name for at in measures.scenery],
        "WON WITH NO PLAN": ["always" if measures.no_plan else "by luck"] if measures.no_plan_strict else [],
    }
    print(
        f"{label}: {len(measures.solution)} Actions, {measures.chromates} Chromates,",
        f"difficulty {measures.difficulty.score}, {measures.difficulty.setbacks} setbacks;",
        "; ".join(f"{key} {' '.join(words)}" for key, words in remarks.items() if words),
        flush=True,
    )
    if not brief:
        lines = write_board(level.rows, Legend(catalogue, dict(level.glyphs))).splitlines()
        lines += narrate(record_steps(level, catalogue, measures.solution), measures.shown)
        print(*(f"    {line}" for line in lines), sep="\n", flush=True)


def drawn(text: str) -> Level:
    """A level's file, or a board on one line."""
    if ROW_BREAK not in text:
        return read_level(Path(text)).level
    return parse_level(format_document({"board": text.replace(ROW_BREAK, "\n") + "\n"})).level


def recipe(options: argparse.Namespace, brief: Brief, catalogue: Catalogue, layout: int) -> str:
    """The comment that says how to compose this one board again, with no other file."""
    board = write_board(brief.shape.rows, Legend(catalogue, {})) if brief.shape else ""
    # A break after the last row too, so that a single row is not taken for a file's name.
    rows = "".join(" ".join(row.split()) + ROW_BREAK for row in board.splitlines())
    given = {
        "actions": options.actions,
        "chromates": "-".join(map(str, brief.chromates)),
        "golds": brief.golds,
        "size": options.size,
        "play": options.play,
        "shape" if brief.locked else "outline": rows,
        "pin": options.pin,
        "states": brief.state_limit != Brief.state_limit and brief.state_limit,
        "seed": options.seed,
        "layout": str(layout),
    }
    words = ["make", "+".join(brief.ideas) or ANY]
    words += [word for name, value in given.items() if value for word in (f"--{name}", str(value))]
    words += [word for name in brief.mechanics for word in ("--mechanic", name)]
    words += {None: [], True: ["--gold-circles"], False: ["--no-gold-circles"]}[brief.gold_circles]
    return RECIPE + shlex.join([*words, *["--easy"] * options.easy, "-o", "drafts"]) + "\n"


def briefs(options: argparse.Namespace, catalogue: Catalogue) -> Iterator[Brief]:
    shape = drawn(options.shape or options.outline) if options.shape or options.outline else None
    for text in options.ideas:
        names = () if text == ANY else tuple(idea_named(name).name for name in text.split("+"))
        play = options.play or actions_for(names, MOVE_AND_SHOOT)
        request = read_request(options.size, options.actions, play, [*names, *options.mechanic], catalogue)
        check_request(replace(request, size=None), catalogue)
        pinned = options.pin.split(",")
        yield Brief(
            names,
            request.fewest,
            request.most,
            options.chromates,
            options.golds,
            options.gold_circles,
            tuple(options.mechanic),
            request.actions,
            largest=request.size or (7, 7),
            shape=shape,
            locked=bool(options.shape),
            pinned=tuple(at for at, cell in shape.cells() if cell.chromate and at.name in pinned)
            if shape
            else (),
            beats_no_plan=not options.easy,
            state_limit=options.states,
        )


def dressed(found: Composition, brief: Brief, catalogue: Catalogue, seed: str) -> Level:
    """On a given shape, it keeps that level's name, texts, theme and camera."""
    level = found.level
    if brief.shape is None:
        return with_presentation(Candidate.of(found), catalogue, seed)
    kept = ("rows", "actions", "selected", "solution", "proved", "ideas", "nudge", "replaces")
    return with_clear_view(replace(brief.shape, **{key: getattr(level, key) for key in kept}), catalogue)


def make(options: argparse.Namespace) -> None:
    catalogue = catalogue_for(())
    options.folder.mkdir(parents=True, exist_ok=True)
    for brief in list(briefs(options, catalogue)):
        stem, began = "+".join(brief.ideas) or ANY, time.process_time()
        made: list[Likeness] = []
        for number in count(options.layout):
            if len(made) == options.count or time.process_time() - began > options.seconds:
                break
            seed = f"{options.seed}/{stem}/{number}"
            if not (found := compose(brief, catalogue, seed)):
                continue
            level = dressed(found, brief, catalogue, seed)
            likeness, measures = Likeness(level, catalogue), assess(level, catalogue, parts=False)
            if measures and (brief.shape or not any(map(likeness.resembles, made))):
                made.append(likeness)
                paths = (options.folder / f"{stem}-{index}.yaml" for index in count(1))
                path = next(each for each in paths if not each.exists())
                write_level(path, replace(level, theme=options.theme or level.theme), catalogue)
                write_atomically(path, recipe(options, brief, catalogue, number) + path.read_text("utf-8"))
                report(
                    f"{path} (score {found.score // len(level.ideas)})",
                    level,
                    catalogue,
                    measures,
                    options.brief,
                )
        tried, seconds = number - options.layout, time.process_time() - began
        print(f"# {stem}: {len(made)} from {tried} layouts in {seconds:.0f} s", flush=True)


def inspect(options: argparse.Namespace) -> None:
    for path in options.levels:
        try:
            level, catalogue = read_level(path)
        except Fault as fault:
            print(fault)
            continue
        measures = assess(level, catalogue, parts=not options.quick, state_limit=options.states)
        if measures is None:
            print(f"{path}: NO SOLUTION within {options.states} states")
            continue
        report(str(path), level, catalogue, measures, options.brief)
        if options.write:
            needed = measures.ideas.needed
            ideas = tuple(name for name in level.ideas if name in needed) or needed[:1]
            level = replace(level, solution=measures.solution, proved=True, ideas=ideas)
            camera = level.camera or Camera(yaw=0 if level.actions == TILT else 10, pitch=52)
            level = replace(level, nudge=level.nudge or nudge_for(level, catalogue, ideas), camera=camera)
            write_level(
                path,
                with_clear_view(level, catalogue) if hidden_tiles(level, catalogue) else level,
                catalogue,
            )


def list_ideas(options: argparse.Namespace) -> None:
    for family in FAMILIES:
        print(family.title)
        for idea in family.ideas:
            print(f"  {idea.name:<18} tier {idea.tier} {idea.play:<5} {idea.sentence}")


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    commands = parser.add_subparsers(required=True)
    commands.add_parser("ideas").set_defaults(run=list_ideas)

    maker = commands.add_parser("make")
    maker.set_defaults(run=make)
    add = maker.add_argument
    add(
        "ideas", nargs="+", metavar="IDEA[+IDEA]", help=f"each is a search of its own; {ANY} takes what comes"
    )
    add("-o", dest="folder", type=Path, required=True, help="no file in it is overwritten")
    add("--actions", default="4-7", help="the range of the optimum")
    add("--chromates", type=span, default=(3, 6), help="a range, Gold and Silver together")
    add("--golds", type=int)
    add("--gold-circles", action=argparse.BooleanOptionalAction)
    add("--size", help="the largest board: 7x7 by default")
    add("--mechanic", action="append", default=[], choices=MECHANICS, help="must be needed too; repeatable")
    add("--play", help="move,shoot or shoot or move or tilt; by default, what the ideas call for")
    ground = maker.add_mutually_exclusive_group().add_argument
    ground("--shape", help="a level, or a board such as '. . 7 / . # .', whose tiles all stay")
    ground("--outline", help="the same, but only its outline stays, while special tiles may come and go")
    add("--pin", default="", metavar="a1,b2", help="Chromates of that level which stay where they are")
    add("--easy", action="store_true", help="the player with no plan may win")
    add("--count", type=int, default=1, help="candidates for each search")
    add("--seconds", type=float, default=15, help="processor time after which a search tries no new layout")
    add("--states", type=int, default=Brief.state_limit, help="positions walked after each change")
    add("--seed", default="0")
    add("--layout", type=int, default=0, help="the number of the first layout that is tried")
    add("--theme")

    inspector = commands.add_parser("inspect")
    inspector.set_defaults(run=inspect)
    add = inspector.add_argument
    add("levels", nargs="+", type=Path)
    add(
        "--write",
        action="store_true",
        help="store the optimum, a clear camera, ideas and, if it has none, a nudge",
    )
    add("--quick", action="store_true", help="do not look for idle Chromates and scenery")
    add("--states", type=int, default=1_000_000)
    for each in (maker, inspector):
        each.add_argument("--brief", action="store_true", help="one line a level")

    options = parser.parse_args(arguments)
    try:
        options.run(options)
    except Fault as fault:
        print(fault, file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
