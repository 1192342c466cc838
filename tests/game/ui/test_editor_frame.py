"""The editor's frame, with a game that no shared file knows, and with what is alike in every game."""

from pkgutil import resolve_name

import pytest

from game.games import GAMES
from game.kit.search import SearchLimits
from tests.tiny_game.components import Pond
from tests.tiny_game.definition import TINY
from tests.tiny_game.files import read_pond, write_pond

every_game = pytest.mark.parametrize("game", [*GAMES, TINY], ids=lambda game: game.name)


@pytest.fixture
def path(tmp_path):
    write_pond(path := tmp_path / "a.pond", Pond("....*", "Puddle"))
    return path


def edit(player, path=None, game=TINY):
    return player.show(resolve_name(game.editor)(player.app, path, ()))


def rename(player, name):
    player.press("f2")
    player.type(name)
    player.press("enter")


def solve(player, editor):
    player.click("Solve")
    player.until(lambda: not editor.solver.busy, 90)


def test_a_pond_is_edited_undone_and_saved(player, path):
    editor = edit(player, path)
    player.click("stone 1")
    player.click("stone 2")
    player.press("ctrl+z")
    assert (editor.document.level.stones, "Puddle •" in player.texts) == (".o..*", True)
    player.click("Redo")
    rename(player, "Lake")
    player.press("ctrl+s", "escape")
    assert (read_pond(path), player.app.screens) == (Pond(".oo.*", "Lake"), [])


@pytest.mark.parametrize("by_path", [True, False])
def test_a_draft_is_recovered_into_its_own_file(player, path, by_path):
    editor = edit(player, path)
    player.click("stone 1")
    player.wait(1.1)
    player.app.remove(editor)
    editor = edit(player, path if by_path else None)
    assert "Recover your work?" in player.texts
    player.click("Recover")
    player.click("Save")
    assert (read_pond(path).stones, editor.document.drafts(anywhere=True)) == (".o..*", [])


def test_leaving_asks_and_so_does_overwriting(player, path):
    editor = edit(player, path)
    player.click("stone 1")
    write_pond(path, Pond(".*", "Theirs"))
    player.press("escape")
    player.click("Save")
    assert "has been changed by another program" in player.texts
    player.click("Cancel")
    assert (player.app.screen, read_pond(path).name) == (editor, "Theirs")
    player.press("escape")
    player.click("Save")
    player.click("Overwrite")
    assert (player.app.screens, read_pond(path)) == ([], Pond(".o..*", "Puddle"))


def test_a_level_with_no_name_goes_by_its_file(player, tmp_path):
    assert edit(player, tmp_path / "marsh.pond").document.title == "marsh"


def test_lost_text_is_pointed_at(player, path):
    path.write_text("name: Pond #3\nstones: ..*\n")
    edit(player, path)
    assert "'#3' is left out" in player.texts


def test_solve_stores_the_optimum_as_a_step_to_undo(player, path):
    solve(player, editor := edit(player, path))
    assert (editor.document.level.solution, editor.document.level.proved) == ((2, 2), True)
    assert "The shortest solution is 2 Actions." in player.texts
    player.press("ctrl+z")
    assert editor.document.level.solution is None


def test_solve_says_why_it_has_no_solution_until_the_next_edit(player, path):
    write_pond(path, Pond("..~~~*"))
    solve(player, editor := edit(player, path))
    assert "It cannot be won: all 2 positions were tried." in player.texts
    player.click("stone 1")
    assert "No solution is stored" in player.texts
    editor.solver.limits = SearchLimits(actions=1)
    solve(player, editor)
    assert "Too large to search. No solution is shorter than 2 Actions." in player.texts


@pytest.mark.parametrize("button", ["Stop", "stone 2"])
def test_a_search_is_ended_by_stop_or_by_an_edit(player, path, button):
    editor = edit(player, path)
    player.click("Solve")
    assert editor.solver.busy
    player.click(button)
    assert (editor.solver.busy, "No solution is stored" in player.texts) == (False, True)


def win(player, editor, *stones):
    player.press("f5")
    screen = player.app.screen
    for x in stones:
        player.until(lambda: screen.controller.in_control)
        player.click(f"stone {x}")
    player.until(lambda: "Watch replay" in player.texts)
    player.press("escape")
    assert player.app.screen is editor
    return editor.document.level.solution


def test_a_win_in_test_is_recorded_only_if_it_is_better(player, path):
    editor = edit(player, path)
    wins = [win(player, editor, *stones) for stones in ((1, 2, 4), (1, 4), (3, 4), (2, 4), (1, 2, 3, 4))]
    assert wins == [(1, 1, 2), (1, 3), (1, 3), (2, 2), (2, 2)]
    player.press("ctrl+s")
    assert read_pond(path) == Pond("....*", "Puddle", (2, 2))


def test_any_win_replaces_a_solution_that_does_not_win(player, path):
    write_pond(path, Pond("....*", solution=(3,), claimed=True))
    assert win(player, edit(player, path), 1, 2, 4) == (1, 1, 2)
    player.press("ctrl+s")
    assert read_pond(path) == Pond("....*", solution=(1, 1, 2))


@every_game
def test_the_common_keys_and_buttons_are_alike(player, game):
    editor = edit(player, game=game)
    first = editor.document.level
    rename(player, "Other")
    player.pad("leftstick")
    assert editor.document.level == first
    player.press("ctrl+y", "ctrl+z", "ctrl+shift+z")
    assert editor.document.level.name == "Other"
    player.pad("b")
    assert "Save your changes?" in player.texts
    player.click("Cancel")
    player.press("ctrl+s")
    assert game.read(editor.document.files[0])[0].name == "Other"


def test_the_gamepad_zooms_and_takes_the_next_brush_in_elarel(player):
    editor = edit(player, game=next(game for game in GAMES if game.name == "elarel"))
    glyphs = [each.key[-1] for each in player.widgets if str(each.key).startswith("brush ")]
    before = editor.view.pixels
    player.click(f"brush {glyphs[3]}")
    player.pad("y", "righttrigger")
    assert (editor.canvas.brush, editor.view.pixels > before) == (glyphs[4], True)
