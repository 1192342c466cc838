"""Scenes, the cast and props on the play screen, and the editor's Story screen."""

from dataclasses import replace

import pytest
from PIL import ImageChops

from components.chromentum.actions import parse_actions
from components.chromentum.staging import SpokenLine
from game.chromentum.screens.editor.screen import ChromentumEditor
from game.chromentum.screens.play.dialogue import DialoguePanel
from game.chromentum.screens.play.pictures import level_picture
from game.kit.positions import Attempt
from tests.boards import level_text, load

SCENES = """chapter: The Lane
before:
  - It was late.
  - iris (cross): Hurry up.
  - stranger: Who, me?
after:
  - pippin: Done.
"""
BOARD = ".G . .g"


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_a_scene_is_told_a_line_at_a_time_by_any_device(open_board, player, device):
    go_on = {
        "mouse": lambda: player.click((400, 400)),
        "keys": lambda: player.press("enter"),
        "pad": lambda: player.pad("a"),
    }[device]
    open_board(BOARD, more=SCENES)
    for words in ("THE LANE", "Iris\nHurry up.", "Stranger\nWho, me?"):
        assert words in player.texts
        go_on()
    assert player.app.screen.controller.at_start and "The Lane" in player.texts


def test_a_scene_is_skipped_at_once_and_comes_back_only_from_the_pause_menu(open_board, player):
    open_board(BOARD, more=SCENES)
    player.pad("b")
    screen = player.app.screen
    screen.restart()
    player.wait(1)
    assert player.app.screen is screen and not isinstance(screen, DialoguePanel)
    player.choose("story")
    assert "It was late." in player.texts


@pytest.mark.parametrize("attempt", [Attempt(parse_actions("a2-b2")), Attempt((), parse_actions("a2-b2"))])
def test_resuming_tells_no_scene(open_board, player, attempt):
    open_board(BOARD, more=SCENES, resume=attempt)
    assert not isinstance(player.app.screen, DialoguePanel)


def test_the_last_scene_comes_once_between_the_win_and_its_panel(open_board, player):
    playing = open_board(BOARD, more=SCENES)
    player.press("escape")
    screen = player.app.screen
    screen.play(*parse_actions("a2-c2"))
    player.until(lambda: "Done." in player.texts)
    assert playing.told["won"] and not playing.told["finished"]
    player.press("enter")
    assert len(playing.told["finished"]) == 1
    screen.restart()
    screen.play(*parse_actions("a2-c2"))
    player.until(lambda: len(playing.told["finished"]) == 2)


def test_the_board_stays_clear_of_the_words(open_board, player):
    open_board(".G . .\n" + ". . .\n" * 8 + ". . .g", more=SCENES)
    panel, view = player.app.screen, player.app.screens[-2].mode.view
    player.screenshot()
    lowest = max(player.app.to_units(*view.locate(at))[1] for at in view.squares)
    assert lowest < panel.box.y - 20


def test_characters_keep_to_their_chromates_through_play_undo_and_resuming(open_board, player):
    swap = parse_actions("a1-a3 b1-a1 a3-b1")
    more = "cast: {a1: pippin, b1: iris}"
    open_board(".G .G .\n. . .\n. . .g", more=more, resume=Attempt(swap))
    screen = player.app.screen

    def who():
        player.wait(2)
        return {
            actor.ball.character.name: actor.position.name for actor in screen.mode.animation.actors.values()
        }

    assert who() == {"pippin": "b1", "iris": "a1"}
    screen.restart()
    assert who() == {"pippin": "a1", "iris": "b1"}


def test_staging_is_drawn_but_never_a_prop_that_would_hide_a_tile(player):
    def picture(more, yaw=0):
        level, catalogue = load(BOARD, more=f"camera: {{yaw: {yaw}, pitch: 40}}\n{more}")
        return level_picture(level, catalogue, (240, 180))

    def differ(first, second):
        return ImageChops.difference(first, second).getbbox() is not None

    assert differ(picture("cast: {a2: pippin}"), picture("cast: {a2: iris}"))
    red, blue = (
        f"props: [{{prop: cottage, at: [2, 0], size: 2, colour: {each}}}]" for each in ("red", "blue")
    )
    assert differ(picture(red), picture(blue))
    assert not differ(picture(red, 180), picture(blue, 180))


def test_the_editor_stages_a_level(player, tmp_path):
    (path := tmp_path / "level.yaml").write_text(level_text(BOARD, more="messages: [Roll.]"))
    editor = player.show(ChromentumEditor(player.app, path))
    player.click("Story")
    player.click("Change the chapter's title")
    player.type("One")
    player.press("enter")
    for name in ("tab Cast", "a2 Gold", "tab Props", "Add a prop", "apple", "Move it east"):
        player.click(name)
    level = editor.document.level
    assert (level.staging.chapter, len(level.staging.cast), level.staging.props[0].x) == ("One", 1, 1.25)
    player.click(player.app.screen.view.projection.locate((1, 1, 0)))
    assert "stands on b2" in player.texts
    player.click("undo")
    assert editor.document.level == level and "stands on" not in player.texts
    for name in ("tab Scenes", "Add a line after this one"):
        player.click(name)
    player.type("Hello")
    player.press("enter")
    # A click in the middle of these rows steps back, to the last choice.
    for name in ("Speaker", "Mood", "tab Cues", "when 0", "until 0"):
        player.click(name)
    assert editor.document.level.staging.before == (SpokenLine("Hello", "whale", "sleepy"),)
    assert editor.document.level.messages == (replace(level.messages[0], when="loop", until="loop"),)
    player.screenshot()
    player.click("Done")
    assert player.app.screen is editor
