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


def editor_of(board, brush=None, area=None, **more):
    editor = LevelEditor(*load(board.replace("/", "\n"), **more))
    if brush:
        editor.choose(editor.catalogue.pieces[brush])
    if area:
        editor.area = Area.between(*map(at, area.split()))
    return editor


def drawn(editor):
    text = write_board(editor.level.rows, Legend(editor.catalogue), editor.level.selected)
    return " / ".join(" ".join(row.split()) for row in text.splitlines())


def test_the_brushes_cycle_from_empty_in_the_manuals_order():
    editor, seen = editor_of(". . ."), []
    for _ in range(13):
        editor.cycle_brush(1)
        seen.append(editor.piece.title)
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
    editor = editor_of(f"{before} . .", brush)
    editor.paint(at("a2"), ctrl)
    assert drawn(editor).split(" / ")[1] == f"{after} . ."


@pytest.mark.parametrize(
    ("tile", "brush"), [("_", "silver-chromate"), ("_", "fence"), ("<", "gold-circle"), ("<", "cover")]
)
def test_pieces_that_cannot_cohabit_are_refused(tile, brush):
    editor = editor_of(f"{tile} . .", brush)
    with pytest.raises(Fault, match="cannot hold"):
        editor.paint(at("a2"))
    assert editor.history.undo_name is None


def test_a_fast_drag_leaves_no_gap_and_is_one_step():
    editor = editor_of("_ _ _ _ _", "wall")
    editor.paint(at("a2"))
    editor.drag(at("a2"), at("e2"))
    assert "# # # # #" in drawn(editor)
    editor.undo()
    assert "#" not in drawn(editor)


def test_picking_up_goes_down_through_a_tile():
    editor, picked = editor_of("~Gs|e . ."), []
    for _ in range(5):
        editor.pick_up(at("a2"))
        picked.append(editor.brush.piece)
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
    editor = editor_of(PATTERN, area="a1 b2")
    edit(editor)
    assert drawn(editor) == after


def test_an_area_uncovers_what_it_moves_across():
    editor = editor_of(".G # ~ _", area="a2 a2")
    for _ in range(3):
        editor.nudge(Direction.EAST)
    assert "_ # ~ .G" in drawn(editor)
    with pytest.raises(Fault, match="edge"):
        editor.nudge(Direction.EAST)


def test_fill_paints_and_then_turns():
    editor = editor_of("v .1 _", "ramp", "a2 c2")
    editor.fill()
    assert "v v1 v" in drawn(editor)
    editor.fill()
    assert "< <1 <" in drawn(editor)


def test_sizes_change_on_alternate_sides_within_the_limits():
    editor = editor_of(". ~ # L")
    rows = []
    for by in (1, 1, -1, -1, -1, -1):
        editor.resize(wider=by)
        rows.append(drawn(editor).split(" / ")[1])
    assert rows == [". ~ # L _", "_ . ~ # L _", ". ~ # L _", ". ~ # L", "~ # L", "~ # L"]
    while editor.resize(taller=1):
        pass
    assert editor.level.height == 25


def test_the_solution_follows_the_whole_level_but_its_proof_does_not():
    editor = editor_of(".G . . . .S . .s <", more="solution: a2:d2\nproved: true")
    editor.set("Rename", name="Other")
    assert editor.level.proved
    (
        editor.resize(wider=1),
        editor.resize(wider=1),
        editor.nudge(Direction.NORTH),
        editor.flip(True),
        editor.flip(False),
    )
    assert format_actions(editor.level.solution) == "i3:f3"
    assert check_level(editor.level, editor.catalogue) == "won in 1 Action, Work 3"
    assert not editor.level.proved


def test_messages_keep_their_numbers():
    editor = editor_of(". . .")
    editor.set_message(3, Message("Three", 0.2, 0.3))
    editor.set_message(6, Message(" Bye "))
    assert [editor.message(index).text for index in range(7)] == ["", "", "", "Three", "", "", "Bye"]
    editor.set_message(3, Message(" "))
    assert editor.level.messages == ()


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


def random_edit(editor, chance):
    def tile():
        return Position(chance.randrange(editor.level.width), chance.randrange(editor.level.height))

    def coin():
        return chance.random() < 0.5

    editor.choose(chance.choice(brushes(editor.catalogue)))
    editor.area = Area.between(tile(), tile()) if coin() else None
    edits = [
        *[lambda: editor.paint(tile(), coin())] * 4,
        lambda: editor.drag(tile(), tile(), coin()),
        lambda: editor.fill(coin()),
        lambda: editor.lift(chance.choice((-1, 1)), tile()),
        lambda: editor.nudge(chance.choice(list(Direction))),
        lambda: editor.flip(coin()),
        lambda: editor.copy(tile(), coin()),
        lambda: editor.resize(chance.randint(-1, 1), chance.randint(-1, 1)),
        lambda: editor.link(tile(), tile()),
        lambda: editor.cycle_actions(1),
        lambda: editor.set_message(chance.randrange(7), Message(chance.choice(("", "a: b\n# c")))),
        editor.undo,
        editor.redo,
    ]
    before = editor.level
    try:
        chance.choice(edits)()
    except Fault:
        assert editor.level is before


@settings(max_examples=25)
@given(st.integers())
def test_any_edits_can_be_saved_undone_and_redone(seed):

    mods = [SHIPPED_MODS / name for name in ("conveyor", "teleporter", "one-way")]
    editor = editor_of(".G* ~ L .s / >1 .S|e # _2 / . . .x .", mods=mods, more="solution: a1-b1")
    start, chance = editor.level, random.Random(seed)
    for _ in range(60):
        random_edit(editor, chance)
    end = editor.level
    reopened = parse_level(format_level(end, editor.catalogue), mods).level
    assert replace(reopened, mods=(), glyphs=()) == end
    steps = sum(iter(editor.undo, False))
    assert editor.level == start
    assert all(editor.redo() for _ in range(steps)) and editor.level == end


def test_undo_selects_again_what_was_copied():
    editor = editor_of(PATTERN, area="a1 b2")
    source = editor.area
    editor.copy(at("c2"))
    assert editor.area == source.moved(2, 1)
    editor.undo()
    assert editor.area == source
