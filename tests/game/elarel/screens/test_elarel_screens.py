from dataclasses import replace

import pytest

from components.core.common import Outcome
from components.core.geometry import Direction, Position
from components.elarel.level import MapCell, Terminal
from game.chromentum.screens.campaign import progress_of
from game.elarel.definition import ELAREL
from game.elarel.files import map_files
from game.elarel.files.map_text import board_rows
from game.elarel.files.saves import saves_folder
from game.storage.paths import deleted_folder
from game.ui.play.opening import open_level
from tests.maps import text_of
from tests.window import open_player

KEYS = {"U": "up", "D": "down", "L": "left", "R": "right", ".": "space"}


@pytest.fixture
def path(tmp_path):
    (tmp_path / "walk.txt").write_text(text_of("F @ P g c H"))
    return tmp_path / "walk.txt"


def play(player, path):
    return player.show(open_level(player.app, ELAREL, path, *map_files.read_map(path)))


def edit(player, path=None):
    from game.elarel.screens.editor.screen import ElarelEditor

    editor = player.show(ElarelEditor(player.app, path))
    assert player.widgets
    return editor


def row(screen):
    return board_rows(screen.mode.run.session.world)[0]


def point(player, x, y):
    assert player.widgets
    box = getattr(player.app.screen, "mode", player.app.screen).view.box_of(Position(x, y))
    return player.app.to_points(box.cx, box.cy)


def test_undo_and_redo_work_out_of_a_death(player, path):
    screen = play(player, path)
    player.press("left", "right")
    player.wait(1)
    assert "The fire got you." in player.texts
    player.press("z")
    assert (screen.mode.run.session.outcome, "got you" in player.texts) == (Outcome.PLAYING, False)
    player.press("y")
    assert screen.mode.run.session.outcome is Outcome.LOST
    player.press("r", "right")
    assert row(screen) == "F   @ g c H"


@pytest.mark.parametrize("signed_in", [False, True])
def test_a_quick_save_restores_gravity_and_pickaxes(player, path, signed_in):
    player.app.sign_in(player.app.profiles.create("A") if signed_in else None)
    screen = play(player, path)
    player.press("e")
    assert "no quick-save yet" in player.texts
    player.press("right", "right", "q", "r", "e")
    conditions = screen.mode.run.session.world.conditions
    assert (row(screen), conditions.gravity, conditions.pickaxes) == ("F     @ c H", Direction.WEST, 1)


def test_the_dialogs_save_a_game_and_load_a_game_or_a_level(player, path):
    screen = play(player, path)
    player.press("right", "v", "enter", "r", "l")
    assert (saves_folder() / "walk.elarel").is_file()
    player.click("walk.elarel")
    assert row(screen) == "F   @ g c H"
    (path.parent / "level7").write_text("@ c")
    player.press("l")
    player.type(str(path.parent / "level7"))
    player.press("enter")
    assert row(screen) == "@ c"


def test_the_tileset_and_the_sound_can_be_changed(player, path):
    play(player, path)
    before = player.screenshot()
    player.press("t", "s", "right")
    player.sounds.clear()
    player.wait(1)
    assert (player.app.settings.elarel_tileset, player.sounds) == ("garden", [])
    assert player.app.screen.silent()
    player.press("s", "z")
    assert "undo" in player.sounds
    assert player.screenshot().getpixel((400, 100)) != before.getpixel((400, 100))


def test_pointing_at_a_piece_says_what_it_does(player, path):
    play(player, path)
    player.hover(point(player, 2, 0))
    player.wait(1)
    assert "Pickaxe" in player.texts
    assert "break that block" in player.texts


def test_a_chain_reaction_is_shown_in_order(player, tmp_path):
    (tmp_path / "a.txt").write_text(text_of(", @ 0 O; O O , O; , , , <; O O , O; H O O O"))
    scene = play(player, tmp_path / "a.txt").mode.animation.scene
    ball, arrow = (scene.at(Position(*cell))[0] for cell in ((2, 0), (3, 2)))
    ball, arrow = (next(e for e, actor in scene.actors.items() if actor is each) for each in (ball, arrow))
    player.press("left")
    seen = []
    for _ in range(60):
        player.wait(0.02, step=0.02)
        seen.append((scene.actors[ball].y, scene.actors[arrow].x))
    assert any(0 < y < 3 for y, _ in seen)
    assert all(y >= 3 for y, x in seen if x < 3)
    assert seen[-1] == (3, 0)


def test_a_large_level_follows_the_player(player, tmp_path):
    (tmp_path / "a.txt").write_text("\n" * 63 + "H " + " }" * 62 + "@")
    view = play(player, tmp_path / "a.txt").mode.view
    assert player.widgets
    assert view.room.contains(*view.box_of(Position(63, 63))[:2])
    assert not view.room.contains(*view.box_of(Position(0, 0))[:2])


def test_the_menu_keeps_positions_and_best_solutions_apart_from_star_points(player):
    from game.menus.main_menu import MainMenu

    app = player.app
    app.sign_in(app.profiles.create("A"))
    player.show(MainMenu(app))
    player.click("elarel")
    player.click("continue")
    first, *rest = (KEYS[move] for move in app.screen.mode.run.level.solution)
    player.press(first)
    player.choose("leave")
    player.click("level 1")
    assert len(app.screen.mode.run.moves) == 1
    player.press(*rest)
    player.wait(6)
    assert "Nothing is shorter" in player.texts
    player.press("enter")
    assert app.screen.mode.title.startswith("2. ")
    player.choose("leave")
    player.hover("level 1")
    player.until(lambda: "Your best" in player.find("record").text)
    assert progress_of(app).points == 0
    assert [len(record["moves"]) for record in app.profile.all("elarel").values()] == [len(rest) + 1]


def test_a_watched_solution_is_not_recorded(player, path):
    path.with_suffix(".yaml").write_text("solution: RRRR")
    player.app.sign_in(player.app.profiles.create("A"))
    player.app.change(solutions=True)
    screen = play(player, path)
    player.press("g")
    player.until(lambda: screen.mode.shown_outcome is Outcome.WON)
    assert player.app.profile.all("elarel") == {}


def test_a_level_is_built_connected_tested_and_saved(player):
    editor = edit(player)
    for glyph, x, y in (("l", 1, 2), ("e", 2, 1), ("H", 3, 1), ("i", 1, 1)):
        player.click(f"brush {glyph}")
        player.click(point(player, x, y))
    player.click("Connect")
    player.drag(point(player, 1, 2), point(player, 2, 1))
    player.click("Test")
    player.press("down", "right", "right", "escape", "ctrl+s")
    level = map_files.read_map(map_files.user_maps() / "level1.txt").level
    assert level == editor.document.level
    assert level.cell(Position(1, 1)) == MapCell("@", "i")
    assert level.groups == ((Terminal(Position(1, 2), True), Terminal(Position(2, 1), True)),)
    assert "".join(level.solution) == "DRR"
    player.right_click(point(player, 2, 1))
    player.press("ctrl+s", "ctrl+n", "ctrl+s")
    assert map_files.read_map(map_files.user_maps() / "level1.txt").level.solution is None
    assert (map_files.user_maps() / "level2.txt").is_file()


def test_every_edit_can_be_undone(player):
    editor = edit(player)
    start = editor.document.level
    player.drag(point(player, 2, 2), point(player, 5, 4), modifiers=2)
    assert sum(cell.board == "O" for _, cell in editor.document.level.cells()) == 44 + 12
    player.click("brush @")
    player.click(point(player, 8, 6))
    assert editor.document.level.cell(Position(1, 1)) == MapCell()
    player.click("Width -1")
    player.drag(point(player, 0, 0), point(player, 6, 0), button=4)
    assert editor.document.level.rows[0][:7] == (MapCell(),) * 7
    player.press(*["ctrl+z"] * 4)
    assert (editor.document.level, editor.document.history.undo_name) == (start, None)


def test_unsaved_work_survives_a_closed_window_even_without_a_player(player, path):
    editor = edit(player, path)
    player.right_click(point(player, 1, 0))
    unsaved = editor.document.level
    player.app.quit()
    editor = edit(player, path)
    player.click("Recover")
    assert editor.document.level == unsaved
    player.press("escape")
    assert "Save your changes?" in player.texts


def test_shrinking_says_when_it_takes_pieces(player):
    edit(player)
    player.click("Width +1")
    player.click("Width -1")
    assert "Undo brings them back" not in player.texts
    player.click("Width -1")
    assert "Undo brings them back" in player.texts


def menu(player):
    from game.elarel.screens.menu import ElarelMenu

    player.app.sign_in(player.app.profiles.create("A"))
    return player.show(ElarelMenu(player.app))


def test_a_level_with_no_player_is_saved_and_reopened_from_the_list(player):
    menu(player)
    player.click("Editor")
    player.right_click(point(player, 1, 1))
    unfinished = player.app.screen.document.level
    player.press("ctrl+s")
    assert "Saved as level1.txt. It needs a player" in player.texts
    player.press("escape")
    player.click("Mine")
    player.until(lambda: "It needs a player" in player.find("Mine 1").tip)
    player.click("Mine 1")
    assert player.app.screen.document.level == unfinished
    player.click("Test")
    player.click(point(player, 3, 3))
    player.click("Test")
    assert player.app.screen.mode.title == "level1"


@pytest.mark.parametrize("name", ["", "Moat"])
def test_a_draft_is_offered_by_the_name_that_the_editor_showed(player, name):
    editor = edit(player)
    editor.canvas.record(replace(editor.document.level, name=name, intro="Hello"), "Rename")
    shown = editor.document.title
    player.app.quit()
    edit(player)
    assert f"“{shown}”" in player.texts


def test_a_level_of_one_s_own_is_deleted_after_a_question(player):
    level = map_files.user_maps() / "level1.txt"
    level.parent.mkdir(parents=True)
    level.write_text("@ c")
    menu(player)
    player.click("Delete 1")
    player.press("enter")
    assert level.exists()
    player.click("Delete 1")
    player.click("Delete")
    assert "Nothing here yet" in player.texts
    assert str(deleted_folder() / "level1.txt") in player.texts


@pytest.mark.parametrize("size", [(640, 480), (1280, 720)])
def test_tool_captions_fit(home, path, size):
    player = open_player(*size)
    try:
        player.app.change(solutions=True)
        ui = play(player, path).ui
        player.click("menu")
        player.click("Tools")
        for caption in ("Quick-save", "Quick-load"):
            button = player.find(caption)
            assert button.box.w >= ui.text_width(caption, button.size, True) + 30
    finally:
        player.app.close()


def test_solve_stores_the_shortest_solution(player, path):
    editor = edit(player, path)
    player.click("Solve")
    player.until(lambda: not editor.solver.busy, 90)
    assert ("".join(editor.document.level.solution), editor.document.level.proved) == ("RRRR", True)


def test_play_prints_the_solution_from_a_real_window(desktop, path):
    process = desktop.launch("play", path)
    desktop.press("Right", "Right", "Right", "Right")
    assert desktop.read_line(process) == "RRRR"
