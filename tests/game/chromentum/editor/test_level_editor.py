import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from components.chromentum.actions import format_actions
from components.chromentum.level import Message
from components.core.faults import Fault
from components.core.geometry import Direction, Position
from game.chromentum.editor.areas import Area
from game.chromentum.editor.brushes import brushes
from game.chromentum.editor.level_editor import LevelEditor
from game.chromentum.editor.ramps import loose_ramps
from game.chromentum.files.board_text import Legend, write_board
from game.chromentum.files.level import format_level, parse_level
from game.chromentum.replay import check_level
from game.kit.history import History
from game.storage.paths import SHIPPED_MODS
from tests.boards import load


def at(name):
    return Position(ord(name[0]) - ord("a"), int(name[1:]) - 1)


def bench_of(board, brush=None, area=None, **more):
    bench = LevelEditor(*load(board.replace("/", "\n"), **more))
    if brush:
        bench.choose(bench.catalogue.pieces[brush])
    if area:
        bench.area = Area.between(*map(at, area.split()))
    return bench


def drawn(bench):
    text = write_board(bench.level.rows, Legend(bench.catalogue), bench.level.selected)
    return " / ".join(" ".join(row.split()) for row in text.splitlines())


def test_the_brushes_cycle_from_empty_in_the_manuals_order():
    bench, seen = bench_of(". . ."), []
    for _ in range(13):
        bench.cycle_brush(1)
        seen.append(bench.piece.title)
    assert ", ".join(seen) == (
        "Floor, Corner, Slide, Slide Corner, Wall, Ramp, Gold Chromate, Gold Circle, "
        "Silver Chromate, Silver Circle, Fence, Cover, Empty"
    )


@pytest.mark.parametrize(
    ("before", "brush", "ctrl", "after"),
    [
        ("_3", "floor", False, ".3"),
        (".Gs2|n", "empty", False, "_2"),
        (".Gs2|n", "empty", True, "_2"),
        (".Gs|n", "slide", False, "~"),
        (".Gs|n", "slide", True, "~Gs|n"),
        (".Gsx", "ramp", True, "vG"),
        (".G", "floor", False, "."),
        ("vG", "ramp", False, "<G"),
        ("L", "corner", False, "F"),
        ("~J", "slide-corner", False, "~L"),
        (".|w", "fence", False, ".|n"),
        (".|w", "fence", True, "."),
        (".x", "fence", False, ".|n"),
        (".|e", "cover", False, ".x"),
        (".x", "cover", False, "."),
        (".Ss", "silver-circle", False, ".S"),
        (".Ss", "silver-chromate", False, ".s"),
        (".Ss", "gold-circle", False, ".Sg"),
        (".S", "gold-chromate", False, ".G"),
        (".", "gold-chromate", True, ".G*"),
        (".G", "gold-chromate", True, ".G*"),
        (".G*", "gold-chromate", False, "."),
        (".G*", "cover", False, ".Gx"),
    ],
)
def test_one_click(before, brush, ctrl, after):
    bench = bench_of(f"{before} . .", brush)
    bench.paint(at("a2"), ctrl)
    assert drawn(bench).split(" / ")[1] == f"{after} . ."


@pytest.mark.parametrize(
    ("tile", "brush"), [("_", "silver-chromate"), ("_", "fence"), ("<", "gold-circle"), ("<", "cover")]
)
def test_pieces_that_cannot_cohabit_are_refused(tile, brush):
    bench = bench_of(f"{tile} . .", brush)
    with pytest.raises(Fault, match="cannot hold"):
        bench.paint(at("a2"))
    assert bench.history.undo_name is None


def test_a_fast_drag_leaves_no_gap_and_is_one_step():
    bench = bench_of("_ _ _ _ _", "wall")
    bench.paint(at("a2"))
    bench.drag(at("a2"), at("e2"))
    assert "# # # # #" in drawn(bench)
    bench.undo()
    assert "#" not in drawn(bench)


def test_picking_up_goes_down_through_a_tile():
    bench, picked = bench_of("~Gs|e . ."), []
    for _ in range(5):
        bench.pick_up(at("a2"))
        picked.append(bench.brush.piece)
    assert picked == ["gold-chromate", "silver-circle", "fence", "slide", "gold-chromate"]


PATTERN = "L .|n _ _ / > .G* _ _ / _ _ _ _"


@pytest.mark.parametrize(
    ("edit", "after"),
    [
        (lambda b: b.flip(False), ".|n J _ _ / .G* < _ _ / _ _ _ _"),
        (lambda b: b.flip(True), "> .G* _ _ / F .|s _ _ / _ _ _ _"),
        (lambda b: b.copy(at("c2")), "L .|n _ _ / > .G* L .|n / _ _ > .G"),
        (lambda b: b.copy(at("d1"), rotate=True), "L .|n v F / > .G* .G .|e / _ _ _ _"),
        (lambda b: b.copy(at("b1"), rotate=True), "v F _ _ / .G* .|e _ _ / _ _ _ _"),
        (lambda b: b.copy(at("d3")), "L .|n _ _ / > .G* _ _ / _ _ _ L"),
        (lambda b: b.nudge(Direction.SOUTH), "_ _ _ _ / L .|n _ _ / > .G* _ _"),
        (lambda b: b.lift(9), "L4 .4|n _ _ / >4 .G*4 _ _ / _ _ _ _"),
    ],
)
def test_area_edits(edit, after):
    bench = bench_of(PATTERN, area="a1 b2")
    edit(bench)
    assert drawn(bench) == after


def test_an_area_uncovers_what_it_moves_across():
    bench = bench_of(".G # ~ _", area="a2 a2")
    for _ in range(3):
        bench.nudge(Direction.EAST)
    assert "_ # ~ .G" in drawn(bench)
    with pytest.raises(Fault, match="edge"):
        bench.nudge(Direction.EAST)


def test_fill_paints_and_then_turns():
    bench = bench_of("v .1 _", "ramp", "a2 c2")
    bench.fill()
    assert "v v1 v" in drawn(bench)
    bench.fill()
    assert "< <1 <" in drawn(bench)


def test_sizes_change_on_alternate_sides_within_the_limits():
    bench = bench_of(". ~ # L")
    rows = []
    for by in (1, 1, -1, -1, -1, -1):
        bench.resize(wider=by)
        rows.append(drawn(bench).split(" / ")[1])
    assert rows == [". ~ # L _", "_ . ~ # L _", ". ~ # L _", ". ~ # L", "~ # L", "~ # L"]
    while bench.resize(taller=1):
        pass
    assert bench.level.height == 25


def test_the_solution_follows_the_whole_level_but_its_proof_does_not():
    bench = bench_of(".G . . . .S . .s <", more="solution: a2:d2\nproved: true")
    bench.set("Rename", name="Other")
    assert bench.level.proved
    (
        bench.resize(wider=1),
        bench.resize(wider=1),
        bench.nudge(Direction.NORTH),
        bench.flip(True),
        bench.flip(False),
    )
    assert format_actions(bench.level.solution) == "i3:f3"
    assert check_level(bench.level, bench.catalogue) == "won in 1 Action, Work 3"
    assert not bench.level.proved


def test_messages_keep_their_numbers():
    bench = bench_of(". . .")
    bench.set_message(3, Message("Three", 0.2, 0.3))
    bench.set_message(6, Message(" Bye "))
    assert [bench.message(index).text for index in range(7)] == ["", "", "", "Three", "", "", "Bye"]
    bench.set_message(3, Message(" "))
    assert bench.level.messages == ()


@pytest.mark.parametrize(
    ("row", "loose"),
    [(". < .1", ""), (". < #", ""), (". < .", "b2"), (". v .", "b2"), (". < <1 <1", "c2 d2")],
)
def test_ramps_that_do_not_join_are_found(row, loose):
    assert " ".join(each.name for each in loose_ramps(*load(row))) == loose


def test_history_names_its_steps_and_knows_what_is_saved():
    history = History(0)
    history.record(1, "One", join=True)
    history.record(2, "One", join=True)
    history.mark_saved()
    history.record(3, "One", join=True)
    assert history.dirty and history.undo() and not history.dirty
    assert history.undo() and history.present == 0 and not history.undo()
    assert history.redo_name == "One"


def random_edit(bench, chance):
    def tile():
        return Position(chance.randrange(bench.level.width), chance.randrange(bench.level.height))

    def coin():
        return chance.random() < 0.5

    bench.choose(chance.choice(brushes(bench.catalogue)))
    bench.area = Area.between(tile(), tile()) if coin() else None
    edits = [
        *[lambda: bench.paint(tile(), coin())] * 4,
        lambda: bench.drag(tile(), tile(), coin()),
        lambda: bench.fill(coin()),
        lambda: bench.lift(chance.choice((-1, 1)), tile()),
        lambda: bench.nudge(chance.choice(list(Direction))),
        lambda: bench.flip(coin()),
        lambda: bench.copy(tile(), coin()),
        lambda: bench.resize(chance.randint(-1, 1), chance.randint(-1, 1)),
        lambda: bench.link(tile(), tile()),
        lambda: bench.cycle_actions(1),
        lambda: bench.set_message(chance.randrange(7), Message(chance.choice(("", "a: b\n# c")))),
        bench.undo,
        bench.redo,
    ]
    before = bench.level
    try:
        chance.choice(edits)()
    except Fault:
        assert bench.level is before


@settings(max_examples=25)
@given(st.integers())
def test_any_edits_can_be_saved_undone_and_redone(seed):

    mods = [SHIPPED_MODS / name for name in ("conveyor", "teleporter", "one-way")]
    bench = bench_of(".G* ~ L .s / >1 .S|e # _2 / . . .x .", mods=mods, more="solution: a1-b1")
    start, chance = bench.level, random.Random(seed)
    for _ in range(60):
        random_edit(bench, chance)
    end = bench.level
    reopened = parse_level(format_level(end, bench.catalogue), mods).level
    assert replace(reopened, mods=(), glyphs=()) == end
    steps = sum(iter(bench.undo, False))
    assert bench.level == start
    assert all(bench.redo() for _ in range(steps)) and bench.level == end


def test_undo_selects_again_what_was_copied():
    bench = bench_of(PATTERN, area="a1 b2")
    source = bench.area
    bench.copy(at("c2"))
    assert bench.area == source.moved(2, 1)
    bench.undo()
    assert bench.area == source
