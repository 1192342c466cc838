"""Suggest tries small edits outside the locked tiles, and what it says of each is true."""

from dataclasses import replace
from math import inf
from random import Random

import pytest

from components.chromentum.staging import Staging
from components.core.geometry import Direction, Position
from game.chromentum.editor.appraisal import Appraisal, appraise
from game.chromentum.editor.level_editor import LevelEditor
from game.chromentum.editor.suggesting.search import suggest
from game.chromentum.editor.suggesting.small_edits import SmallEdit, looks_sound, small_edits
from game.chromentum.editor.suggesting.suggestions import OFFERED, Suggestion, best_few, consequences_of
from game.chromentum.files.level import format_level, parse_level, read_level
from game.chromentum.generator.assessment import assess
from game.chromentum.ideas.catalogue import IDEAS
from game.chromentum.replay import score_of
from game.chromentum.solver.solving import solve
from game.storage.paths import SHIPPED_MODS
from tests.boards import load
from tests.idea_boards import sketch

PLAIN = ".G . . . . / . . .S .s . / . . . . ."
PADS = ".G . T(link=a) _ . . \n . . . _ T(link=a) .S \n . . . _ . .s"


def quiet(_):
    pass


def offers(level, catalogue, locked=(), most=120):
    optimum = solve(level, catalogue)
    appraisal = appraise(level, catalogue, optimum, quiet) if optimum.solution else None
    return suggest(level, catalogue, optimum, appraisal, locked, quiet, inf, most).suggestions


def words(consequences):
    return [each.words for each in consequences]


def named(edits, text):
    return next(each for each in edits if each.words == text)


def test_an_appraisal_names_the_ideas_the_idle_and_how_play_with_no_plan_fares():
    level, catalogue = sketch(".G . .Ss .S .s / .S")
    found = appraise(level, catalogue, solve(level, catalogue), quiet)
    assert (found.needs, found.no_plan, found.idle) == (("undisturbed", "cradle"), True, (Position(0, 1),))
    assert found.nudge in IDEAS["undisturbed"].nudges


def test_what_is_offered_agrees_with_a_fresh_assessment():
    level, catalogue = sketch(". . . . / L . . J / _ . .s _ / _ . .S _ / _ . .Ss _ / . . .Gg . / . . . .")
    before, found = assess(level, catalogue), offers(level, catalogue)
    assert before.no_plan and len(found) == OFFERED
    for each in found:
        edited = each.applied(level)
        after, told = assess(edited, catalogue), words(each.consequences)
        assert score_of(edited, catalogue, edited.solution).actions == len(after.solution)
        assert ("Needs a plan" in told) == (not after.no_plan)
        assert each.appraisal.idle == after.idle
        for name, idea in IDEAS.items():
            had, has = name in before.ideas.needed, name in after.ideas.needed
            assert (f"Needs {idea.title}" in told, f"Loses {idea.title}" in told) == (has > had, had > has)
    assert any("Needs a plan" in words(each.consequences) for each in found)


def test_an_unsolvable_level_is_made_solvable_within_the_unlocked_tiles():
    level, catalogue = sketch(".G . . . . / . . # . . / .S . . . .s")
    locked = {at for at, _ in level.cells() if at.y != 2 or at.x > 3}
    found = offers(level, catalogue, locked, most=300)
    assert found and not solve(level, catalogue).solution
    for each in found:
        edited = each.applied(level)
        assert each.consequences[0].kind == "solvable" and score_of(edited, catalogue, edited.solution)
        assert all(edited[at] == level[at] for at in locked)


def test_with_every_tile_locked_nothing_is_offered():
    level, catalogue = sketch(PLAIN)
    assert offers(level, catalogue, [at for at, _ in level.cells()]) == ()


def test_an_idle_chromate_is_offered_for_removal():
    level, catalogue = sketch(".G . .S .s / _ / .S")
    [found] = offers(level, catalogue, [at for at, _ in level.cells() if at != Position(0, 2)])
    assert (found.words, words(found.consequences)) == (
        "Remove the Silver Chromate on a3.",
        ["No idle Chromate"],
    )


def test_a_game_from_a_mod_gets_only_its_own_kinds_of_piece():
    level, catalogue = read_level(SHIPPED_MODS / "sokoban/levels/03-make-way.yaml")

    def kinds(each):
        return {placed.piece for _, cell in each.cells() for placed in cell.placements}

    assert all(kinds(e.applied(level)) <= kinds(level) for e in small_edits(level, catalogue, (), Random(0)))
    for each in (found := offers(level, catalogue, most=250)):
        edited = each.applied(level)
        assert score_of(edited, catalogue, edited.solution).actions > len(level.solution)
    assert found


def test_a_linked_piece_takes_its_link_along_and_is_never_added_or_removed():
    level, catalogue = load(PADS, more="mods: [teleporter]")
    edits = small_edits(level, catalogue, (), Random(0))
    assert named(edits, "Move the Teleporter from c1 to c2")
    for edit in edits:
        cells = [
            cell for _, cell in edit.applied(level).cells() if cell.link or cell.tile.piece == "teleporter"
        ]
        assert [(cell.tile.piece, cell.link) for cell in cells] == [("teleporter", "a")] * 2, edit.words


def test_every_edit_changes_the_level_and_leaves_one_that_can_be_saved():
    level, catalogue = sketch(".G .s > .1 / .x . .S .|n / L ~ # _")
    edits = small_edits(level, catalogue, (), Random(0))
    assert {each.words.split()[0] for each in edits} == {"Add", "Remove", "Move", "Turn"}
    for edit in edits[::3]:
        edited = edit.applied(level)
        assert parse_level(format_level(edited, catalogue)).level.rows == edited.rows != level.rows


def test_a_chromate_that_moves_keeps_its_part_and_stays_selected():
    level, catalogue = sketch(PLAIN)
    level = replace(level, selected=Position(0, 0), staging=Staging(cast=((Position(0, 0), "hero"),)))
    edits = small_edits(level, catalogue, (), Random(0))
    moved = named(edits, "Move the Gold Chromate from a1 to b1").applied(level)
    assert (moved.selected, moved.staging.cast) == (Position(1, 0), ((Position(1, 0), "hero"),))
    gone = named(edits, "Remove the Gold Chromate on a1").applied(level)
    assert (gone.selected, gone.staging.cast) == (None, ())


@pytest.mark.parametrize(
    ("board", "sound"), [("F . / . .", True), ("J . / . .", False), (".|n . / . .", False)]
)
def test_a_corner_or_a_fence_must_lead_somewhere(board, sound):
    plain, catalogue = sketch(". . / . .")
    after = sketch(board).level
    assert looks_sound(plain, after, catalogue) == sound and looks_sound(after, after, catalogue)


def test_losses_are_told_and_a_net_loss_is_not_offered():
    before = Appraisal((None,) * 5, ("relay",), no_plan=False)
    after = Appraisal((None,) * 6, (), no_plan=True, idle=(Position(0, 0),))
    told = consequences_of(before, after)
    assert words(told)[0] == "6 Actions, not 5"
    assert set(words(told)[1:]) == {"Loses Relay", "Won with no plan", "1 idle Chromate"}
    assert best_few([Suggestion((SmallEdit("", ()),), after, told)]) == []
    assert words(consequences_of(before, replace(before, needs=(), undecided=("relay",)))) == [
        "May lose Relay"
    ]


def test_the_best_few_differ_in_what_they_gain():
    before, cell = Appraisal((None,) * 3), sketch(PLAIN).level.rows[0][1]

    def gaining(x, **changes):
        after = replace(before, **changes)
        return Suggestion((SmallEdit("", ((Position(x, 0), cell),)),), after, consequences_of(before, after))

    alike, longer = [gaining(x, needs=("relay",)) for x in range(5)], gaining(9, solution=(None,) * 6)
    assert longer.worth < alike[0].worth and best_few([*alike, longer])[:2] == [alike[0], longer]


def test_locks_go_along_with_the_whole_level_and_come_back_with_undo():
    editor = LevelEditor(*load(". . . .\n. .G . .\n. . . ."))
    editor.locks.toggle([Position(1, 1)])

    def on_the_gold():
        return editor.locks.tiles == {at for at, cell in editor.level.cells() if cell.chromate}

    edits = (
        lambda: editor.flip(False),
        lambda: editor.nudge(Direction.SOUTH),
        *[lambda: editor.resize(1)] * 2,
    )
    for step in (*edits, *[editor.undo] * 4, *[editor.redo] * 4):
        assert step() and on_the_gold()
    assert editor.locks.tiles == {Position(3, 2)}


@pytest.mark.parametrize(("nudge", "kept"), [(IDEAS["cradle"].nudges[0], False), ("My own words.", True)])
def test_only_the_detectors_nudge_goes_when_the_puzzle_changes(nudge, kept):
    level, catalogue = sketch(PLAIN)
    editor = LevelEditor(replace(level, nudge=nudge, ideas=("cradle",)), catalogue)
    assert editor.set("Rename", name="New") and editor.level.nudge == nudge
    assert editor.paint(Position(4, 0)) and editor.level.nudge == nudge * kept
