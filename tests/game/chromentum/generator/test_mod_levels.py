"""Levels for mods: the `generate` key, its defaults, and what comes out."""

import re
import shutil
from dataclasses import replace
from itertools import islice

import pytest

from components.core.faults import Fault
from game.chromentum.catalogue import catalogue_for, stock_catalogue
from game.chromentum.files.level import read_level
from game.chromentum.generator import batch
from game.chromentum.generator.batch import generate_levels
from game.chromentum.generator.modded.plan import FieldChoice, PieceCount
from game.chromentum.generator.modded.planning import plan_for
from game.chromentum.generator.naming import with_owner
from game.chromentum.generator.replays import interplay, replay
from game.chromentum.generator.request import LevelRequest
from game.chromentum.solver.solving import solve
from game.mods.source import read_mod
from game.storage.levelset import read_levelset
from game.storage.paths import SHIPPED_MODS, user_mods
from tests.boards import level_text, load, write_mod

EXAMPLES = [each for each in sorted(SHIPPED_MODS.glob("*/")) if read_mod(each).info.game == "chromentum"]
BUMPER = """
components:
  Bumper: {when_bumped: [{roll: {heading: reverse, momentum: momentum}}, {sound: bump}]}
pieces:
  bumper: {parent: wall, glyph: W, components: [Bumper]}
"""
CRATES = """
actions:
  walk: {pick: direction, do: {each: {porter: {step: {towards: onward, pushes: crate}}}}}
win: {every: {bay: {has: crate}}}
pieces:
  porter: {parent: gold-chromate, glyph: P}
  crate: {parent: silver-chromate, glyph: C}
  bay: {parent: floor, glyph: B}
"""
LAMPS = """
components:
  Lamp: {fields: {lit: false}}
actions:
  press: {pick: Lamp, do: [{toggle: lit}, {beside: {around: {toggle: Lamp.lit}}}]}
win: {none: {Lamp: lit}}
pieces:
  lamp: {parent: floor, glyph: O, components: [Lamp]}
"""
COUNTERS = """
variables: {left: 0, fuel: 5}
components:
  Gem:
    fields: {worth: 1, order: {default: 1, min: 1, max: 9}}
    when_rested: [{add: {left: -1}}, {become: floor}]
pieces:
  gem: {parent: floor, glyph: O, components: [Gem]}
"""


def catalogue_of(tmp_path, text, **examples):
    folder = write_mod(tmp_path, text)
    for name, level in examples.items():
        (folder / "levels").mkdir(exist_ok=True)
        (folder / "levels" / f"{name}.yaml").write_text(level)
    return catalogue_for((), given=[folder])


def first(catalogue, fewest, most, seed=1, **more):
    wanted = LevelRequest(fewest, most, actions=plan_for(catalogue).actions, **more)
    return next(generate_levels(wanted, catalogue, seed))


def pieces_of(level):
    return [each.piece for _, cell in level.cells() for each in cell.placements]


def test_the_guides_bumper_fires_in_its_level_and_a_wall_would_not_do(command, tmp_path):
    mod = write_mod(tmp_path, BUMPER, "bumper")
    made = command(
        "generate", "--seed", 1, "--difficulty", "2-3", "--jobs", 1, "--mod", mod, "-o", tmp_path / "set"
    )
    path = read_levelset(tmp_path / "set").paths[0]
    assert made.status == 0 and "Bumper.when_bumped" in command("replay", path, "--trace").out
    level, catalogue = read_level(path)
    walls = {
        at: replace(c, tile=replace(c.tile, piece="wall"))
        for at, c in level.cells()
        if c.tile.piece == "bumper"
    }
    assert solve(level.with_cells(walls), catalogue).actions != len(level.solution)


def test_a_piece_that_adds_nothing_is_refused_before_any_search(command, tmp_path):
    mod = write_mod(tmp_path, "pieces:\n  pink-wall: {parent: wall, glyph: W, look: {colour: hotpink}}")
    run = command("generate", "--seed", 1, "--mod", mod, "-o", tmp_path / "set")
    assert run.status == 2 and not (tmp_path / "set").exists()
    assert "mod.yaml:2" in run.err and "'pink-wall', since it plays just as 'wall' does" in run.err


def test_a_behaviour_that_never_fires_ends_with_a_message(tmp_path, monkeypatch):
    monkeypatch.setattr(batch, "MOST_UNNEEDED", 2)
    with pytest.raises(Fault, match="boards needed 'bumper'"):
        first(catalogue_of(tmp_path, BUMPER.replace("when_bumped", "when_entered")), 2, 2)


def test_sokoban_is_a_walled_room_in_which_every_box_is_pushed(command, tmp_path):
    options = "--seed", 1, "--difficulty", "novice", "--jobs", 1, "--mod", "sokoban"
    assert command("generate", *options, "-o", tmp_path / "set").status == 0
    level, catalogue = read_level(read_levelset(tmp_path / "set").paths[0])
    pieces, played = pieces_of(level), interplay(level, replay(level, catalogue, level.solution))
    assert level.actions == {"step"} and 10 <= len(level.solution) <= 18
    assert pieces.count("silver-chromate") == pieces.count("silver-circle") >= 2
    assert not played.idle and played.crossings + played.returns
    assert {cell.tile.piece for row in (level.rows[0], level.rows[-1]) for cell in row} <= {"wall", "empty"}
    assert level.theme == "sokoban" and (tmp_path / "set/mods/sokoban/themes/sokoban.yaml").is_file()


def test_a_set_made_with_an_installed_mod_opens_without_it(command, tmp_path):
    mod = shutil.copytree(SHIPPED_MODS / "turntable", user_mods() / "dial")
    options = "--seed", 1, "--difficulty", "2-3", "--jobs", 1, "--actions", "Move, Shoot, Turn"
    assert command("generate", *options, "--mod", "dial", "-o", tmp_path / "set").status == 0
    shutil.rmtree(mod)
    assert command("check", tmp_path / "set").status == 0
    assert "turn" in {
        each.kind for each in read_level(read_levelset(tmp_path / "set").paths[0]).level.solution
    }


@pytest.mark.parametrize(
    ("options", "message"),
    [(["--actions", "stpe"], "step"), (["--actions", "move,shoot"], "without its Actions; allow step")],
)
def test_actions_that_do_not_fit_the_mod_are_refused(command, tmp_path, options, message):
    run = command("generate", "--seed", 1, "--mod", "sokoban", *options, "-o", tmp_path / "set")
    assert run.status == 2 and message in run.err


def test_a_walking_game_with_no_key_and_no_level_gets_levels_of_its_own_pieces(tmp_path):
    catalogue = catalogue_of(tmp_path, CRATES)
    assert plan_for(catalogue).difficulties["student"] == (16, 28)
    level = first(catalogue, 6, 9)
    assert level.actions == {"walk"} and {"porter", "crate", "bay"} <= set(pieces_of(level))


def test_a_game_with_no_chromates_is_played_on_its_tiles(tmp_path):
    level = first(catalogue_of(tmp_path, LAMPS), 2, 3, size=(3, 3))
    assert set(pieces_of(level)) <= {"lamp", "empty"} and 2 <= len(level.solution) <= 3


def test_one_example_shows_the_pieces_and_the_border(tmp_path):
    room = "# # # # # #\n# .G .S .s . #\n# . . . . #\n# # # # # #"
    text = re.sub(r"(?s)\nlooks:.*", "", (SHIPPED_MODS / "sokoban/mod.yaml").read_text("utf-8"))
    plan = plan_for(catalogue_of(tmp_path, text, room=level_text(room, "step")))
    assert (plan.actions, plan.border, plan.complete) == ({"step"}, "wall", True)
    assert plan.pieces["gold-chromate"] == PieceCount(1, 1) and plan.pieces["silver-chromate"].most > 1
    assert plan.pieces["silver-circle"] == PieceCount(matches="silver-chromate")


def test_examples_show_what_is_numbered_and_what_is_counted(tmp_path):
    example = level_text(".G O O(order=2) O(order=3) .g", more="variables: {left: 3}")
    plan = plan_for(catalogue_of(tmp_path, COUNTERS, example=example))
    assert plan.fields == {("Gem", "order"): FieldChoice((1,), numbered=True)}
    assert plan.variables == {"left": FieldChoice(counts="gem")}


def test_fields_and_variables_vary_as_the_key_says(tmp_path):
    key = """
win: left == 0
generate:
  pieces: {gold-chromate: 1, gem: 3}
  vary: {order: numbered, Gem.worth: [4, 6], left: gem, fuel: 7-8}
"""
    level = first(catalogue_of(tmp_path, COUNTERS + key), 3, 3, size=(4, 3))
    gems = [
        {name: value for _, name, value in c.tile.settings} for _, c in level.cells() if c.tile.piece == "gem"
    ]
    assert sorted(gem.get("order", 1) for gem in gems) == [1, 2, 3]
    assert {gem["worth"] for gem in gems} <= {4, 6}
    assert dict(level.variables) in ({"left": 3, "fuel": 7}, {"left": 3, "fuel": 8})


@pytest.mark.parametrize(
    ("key", "message"),
    [
        ("pieces: {gme: 2}", "gem"),
        ("pieces: {gem: many}", "a count is a number"),
        ("pieces: {gem: 4-2}", "smaller number first"),
        ("pieces: {gem: wall}", "'wall' must be listed here"),
        ("actions: [hop]", "hop"),
        ("actions: [tilt, move]", "tilt alone"),
        ("require: [wall]", "wall"),
        ("vary: [wroth]", "worth"),
        ("vary: {order: 5-12}", "from 1 to 9"),
        ("vary: {fuel: numbered}", "only pieces can be numbered"),
        ("size: 40", "from 3 to 23"),
        ("size: big", "5 or 5-7"),
        ("border: fence", "fence"),
        ("difficulties: {hard: 3-4}", "hard"),
        ("difficulties: {novice: 0-4}", "within 1 to 200"),
        ("theme: medow", "meadow"),
        ("peices: [gem]", "pieces"),
    ],
)
def test_a_fault_in_the_key_is_told_with_its_line(tmp_path, key, message):
    with pytest.raises(Fault) as caught:
        plan_for(catalogue_of(tmp_path, f"{COUNTERS}generate:\n  {key}\n"))
    assert message in str(caught.value) and caught.value.all[0].line == COUNTERS.count("\n") + 2


def test_the_key_is_no_part_of_a_mods_digest(tmp_path):
    plain, keyed = (
        write_mod(tmp_path / "a", BUMPER),
        write_mod(tmp_path / "b", BUMPER + "generate: {size: 5}"),
    )
    assert read_mod(plain).info.digest == read_mod(keyed).info.digest


@pytest.mark.parametrize("folder", EXAMPLES, ids=lambda folder: folder.name)
def test_each_example_mod_has_a_plan_with_something_to_need(folder):
    plan = plan_for(catalogue_for((), given=[folder]))
    assert plan.one_of or plan.actions.isdisjoint({"move", "shoot", "tilt"})


def test_different_boards_get_different_names():
    boards = (load(" ".join(".#"[number >> bit & 1] for bit in range(6))).level for number in range(20))
    assert len({with_owner("Old Room", level) for level in boards}) == 20


def test_a_set_has_no_two_levels_of_one_name(monkeypatch):
    monkeypatch.setattr("game.chromentum.generator.naming._STARTS", "Ash")
    monkeypatch.setattr("game.chromentum.generator.naming._ENDS", "ford by")
    monkeypatch.setattr("game.chromentum.generator.presentation.adjectives", lambda _: ["Old"])
    monkeypatch.setattr("game.chromentum.generator.presentation.nouns", lambda _: ["Room"])
    for seed in (1, 2):
        levels = islice(generate_levels(LevelRequest(2, 2, size=(4, 4)), stock_catalogue(), seed), 2)
        assert {level.name for level in levels} == {"Ashford's Old Room", "Ashby's Old Room"}
