"""Work and play outlive a crash, a second window and another program."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from arcade import key

from game.chromentum.screens.editor.screen import ChromentumEditor
from game.elarel.editor.map_document import MapDocument
from game.elarel.files import map_files
from game.elarel.files.saves import from_saved, to_saved
from game.elarel.records import POSITION
from game.kit.positions import PositionStore
from tests.boards import level_text
from tests.game.chromentum.editor.test_manager import make_set
from tests.game.elarel.screens.test_elarel_play import (
    line,
    load,
    path,  # noqa: F401
    walk,
)
from tests.game.elarel.screens.test_elarel_screens import edit, play

# ruff: noqa: F811 (the imported fixture)


@pytest.fixture
def ann(player):
    player.app.sign_in(player.app.profiles.create("Ann"))
    return player


def crash(player):
    for screen in player.app.screens:
        screen.on_close()
    player.app.screens.clear()


@pytest.mark.parametrize(
    ("keys", "left"), [("right down", ("RD", "")), ("right down z", ("R", "D")), ("right down r", ("", "RD"))]
)
def test_the_position_and_its_redo_outlive_a_crash(ann, path, keys, left):
    play(ann, path)
    ann.press(*keys.split())
    crash(ann)
    screen = play(ann, path)
    assert (line(screen), screen.mode.saving.aside.lines) == (left, [])


def test_a_move_by_mouse_or_gamepad_is_saved_too(ann, path):
    play(ann, path)
    ann.choose("right")
    ann.pad("down")
    ann.wait(0)
    crash(ann)
    assert line(play(ann, path)) == ("RD", "")


def test_a_held_key_is_saved_now_and_then_and_on_release(ann, tmp_path, monkeypatch):
    (path := tmp_path / "long.txt").write_text("@ " + "  " * 60 + "c")
    screen, saves, keep = play(ann, path), [], PositionStore.keep
    monkeypatch.setattr(PositionStore, "keep", lambda *args: (saves.append(1), keep(*args)))
    ann.send("on_key_press", key.RIGHT, 0)
    for _ in range(60):
        ann.send("on_text_motion", key.MOTION_RIGHT)
        ann.wait(0.05)
    moves = line(screen)
    assert (len(saves), len(moves[0]) > 10) == (1, True)
    ann.send("on_key_release", key.RIGHT, 0)
    crash(ann)
    assert line(play(ann, path)) == moves


@pytest.mark.parametrize("end", [crash, lambda player: player.choose("leave")])
def test_the_lines_to_go_back_to_outlive_the_screen(ann, path, end):
    play(ann, path)
    ann.press("right", "q", "right", "right", "z", "e", "down", "e", "e", "left")
    seen = []
    for _ in range(4):
        end(ann)
        screen = play(ann, path)
        ann.press("b")
        seen.append(line(screen))
    assert seen == [("RD", ""), ("RR", "R"), ("RL", ""), ("RD", "")]


def test_a_line_that_starts_from_a_restored_state_is_kept(ann, path):
    screen = play(ann, path)
    walk(ann, "RD")
    path.with_suffix(".elarel").write_text(json.dumps(to_saved(screen.mode.run) | {"moves": "R"}))
    load(ann, path.with_suffix(".elarel"))
    ann.press("right")
    state = to_saved(screen.mode.run)["state"]
    ann.press("r")
    crash(ann)
    screen = play(ann, path)
    ann.press("b")
    assert to_saved(screen.mode.run)["state"] == state


def test_with_no_profile_go_back_returns_to_where_the_level_was_left(player, path):
    play(player, path)
    walk(player, "RD")
    crash(player)
    play(player, path)
    walk(player, "RR")
    crash(player)
    screen, seen = play(player, path), []
    for _ in range(2):
        player.press("b")
        seen.append(line(screen)[0])
    assert seen == ["RR", "RD"]


def test_a_position_in_the_first_format_is_resumed(ann):
    folder = Path(__file__).parents[3] / "formats/1/elarel"
    saved, loaded = (
        json.loads((folder / "saved.elarel").read_text()),
        map_files.read_map(folder / "level1.txt"),
    )
    ann.app.profile.put(POSITION, map_files.map_digest(*loaded), saved)
    screen = play(ann, folder / "level1.txt")
    assert screen.mode.run.moves == from_saved(saved, catalogue=loaded.catalogue).moves != ()


def test_a_test_from_the_editor_leaves_no_position(player, path, home):
    edit(player, path)
    player.press("f5", "right", "escape")
    assert not (home / "positions").exists()


@pytest.mark.parametrize("keys", [["ctrl+s"], ["escape", "enter"]])
def test_elarel_s_editor_asks_before_it_overwrites(player, path, keys):
    editor = edit(player, path)
    editor.canvas.record(replace(editor.document.level, name="Ours"), "Rename")
    path.with_suffix(".yaml").write_text("name: Theirs")
    player.press(*keys)
    assert "room.yaml has been changed" in player.texts
    player.click("Cancel")
    assert (player.app.screen, map_files.read_map(path).level.name) == (editor, "Theirs")
    player.press(*keys)
    player.click("Overwrite")
    assert map_files.read_map(path).level.name == "Ours"
    assert (editor in player.app.screens) == (keys == ["ctrl+s"])


def test_each_draft_is_offered_in_turn_even_if_its_file_is_broken(player, path):
    for name in ("One", "Two"):
        document = MapDocument(path)
        document.history.record(replace(document.level, name=name))
        document.draft_writer.flush()
    path.write_text("@ ? ?")
    editor = edit(player)
    other = "Two" if "“One”" in player.texts else "One"
    player.click("Later")
    player.click("Recover")
    assert (editor.document.title, len(editor.document.drafts(anywhere=True))) == (other, 1)


@pytest.mark.parametrize("game", ["chromentum", "elarel"])
def test_both_editors_point_at_a_name_that_a_comment_cuts_short(player, path, game):
    if game == "elarel":
        path.with_suffix(".yaml").write_text("name: Puzzle #3\n")
        editor = edit(player, path)
    else:
        path.with_name("a.yaml").write_text(level_text(".G . .g", more="name: Puzzle #3"))
        editor = player.show(ChromentumEditor(player.app, path.with_name("a.yaml")))
    assert "column 14: # starts a comment, so '#3' is left out" in player.texts
    player.click("OK")
    assert player.app.screen is editor


def test_the_manager_shows_a_long_set_a_page_at_a_time(player):
    levelset = make_set([f"n{number:02}" for number in range(25)])
    editor = player.show(ChromentumEditor(player.app, levelset.paths[0]))
    editor.navigation.manage()
    player.click("Page +1")
    player.click("level 25")
    assert (player.app.screen, editor.document.title) == (editor, "n24")
