"""Messages that follow the player, the Tutorial's use of them, and where they lie."""

import re
from itertools import product
from pathlib import Path

import pytest

from components.chromentum.actions import parse_actions
from components.chromentum.level import Message
from components.core.common import Outcome
from game.chromentum.definition import CHROMENTUM
from game.chromentum.files.level import format_level, read_level
from game.chromentum.screens.campaign_play import WORK_TAUGHT_IN
from game.chromentum.screens.play.captions import due_messages, worded
from game.chromentum.screens.play.layout import message_box
from game.ui.play.screen import PlayScreen
from game.ui.widgets import Box, Panel, PushButton
from systems.chromentum.rules import new_session
from tests.window import open_player

LEVELS = Path(__file__).parents[5] / "levels"
TUTORIAL = sorted((LEVELS / "tutorial").glob("[0-9]*.yaml"))
ROOM = ".G . . . .\n. . . . .\n. . . . .g"


def captions(board):
    board.player.wait(0.1)
    texts = [message.text for message in board.mode.captions.shown]
    assert all(text in board.player.texts for text in texts)
    return texts


def test_each_place_shows_the_last_message_whose_cue_holds():
    messages = [Message("a"), Message("b", until="undo"), Message("c", when="aim"), Message("d", when="loop")]

    def due(holding=(), seen=()):
        return [each.text for each in due_messages([*messages, Message("top", y=0.1)], holding, seen)]

    assert due() == ["a\nb", "top"]
    assert due(seen={"undo"}) == ["a", "top"]
    assert due({"aim"}) == ["c", "top"]
    assert due({"aim", "loop"}) == ["d", "top"]


def test_only_the_names_of_controls_are_replaced():
    assert (
        worded("{Undo}, {undo}, {Fish} {} {0} {", {"undo": "press Z"}) == "Press Z, press Z, {Fish} {} {0} {"
    )


def test_captions_follow_aiming_an_action_and_an_undo(open_board):
    more = (
        "messages: [start, {text: aimed, when: aim}, {text: moved, when: move}, {text: undone, when: undo}]\n"
    )
    board = open_board(ROOM, more=more)
    assert captions(board) == ["start"]
    board.player.hover(board.at("c1"))
    assert captions(board) == ["aimed"]
    board.player.click(board.at("c1"))
    board.rest()
    assert captions(board) == ["moved"]
    board.player.press("z")
    assert captions(board) == ["undone"]


def test_a_dead_end_is_named_until_it_is_undone(open_board):
    board = open_board(read_level(TUTORIAL[5]))
    board.screen.play(*parse_actions("a3:b3"))
    board.player.until(lambda: "The silver is stuck" in board.player.texts, 120)
    board.player.press("z")
    assert captions(board)[0].startswith("Undone")


def test_captions_name_keys_as_bound_for_the_device_in_use(open_board, player):
    player.app.change(keys={"shoot": "J"})
    board = open_board(ROOM, more="messages: ['{Shoot}.']\n")
    assert captions(board) == ["Right click (or Shift+click)."]
    player.press("right")
    assert captions(board) == ["Press J."]
    player.pad("right")
    assert captions(board) == ["Press X."]


def test_cues_outlast_writing_the_level(tmp_path):
    level, catalogue = read_level(TUTORIAL[5])
    (tmp_path / "copy.yaml").write_text(format_level(level, catalogue))
    assert read_level(tmp_path / "copy.yaml")[0].messages == level.messages
    assert [each.when for each in level.messages] == ["", "undo", "move", "shoot", "dead_end"]


def test_work_is_taught_before_it_decides_a_star():
    def winning_work(session, left):
        if session.outcome is Outcome.WON:
            return {session.work}
        found = set()
        for action in list(session.rules.legal_actions()) if left else ():
            session.play(action)
            found |= winning_work(session, left - 1)
            session.undo()
        return found

    for path in TUTORIAL[: WORK_TAUGHT_IN - 1]:
        level, catalogue = read_level(path)
        with new_session(level, catalogue) as session:
            session.settle()
            assert len(winning_work(session, len(level.solution))) == 1, path.name
    lesson, catalogue = read_level(TUTORIAL[WORK_TAUGHT_IN - 1])
    assert any("Work" in each.text and each.when == "action" for each in lesson.messages)
    # That is in time, since every shortest win begins alike.
    with new_session(lesson, catalogue) as session:
        session.settle()
        for first in list(session.rules.legal_actions()):
            session.play(first)
            assert bool(winning_work(session, len(lesson.solution) - 1)) == (first == lesson.solution[0])
            session.undo()


def piece_boxes(app, screen):
    """Round each tile that is not empty, up to the top of a Chromate on it."""
    view, level = screen.mode.view, screen.level
    for position, square in view.squares.items():
        if (tile := level.rows[position.y][position.x].tile.piece) != "empty":
            # A square's top is that of its Wall, on which no Chromate stands.
            corners = product((-0.4, 0.4), (-0.4, 0.4), (-0.5, 0) if tile == "wall" else (0, 0.7))
            points = [(position.x + dx, position.y + dy, square.top + dz) for dx, dy, dz in corners]
            xs, ys = zip(*(app.to_units(*view.projection.locate(point)) for point in points), strict=True)
            yield position.name, Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


@pytest.mark.parametrize("size", [(640, 480), (1280, 720)])
def test_nothing_covers_a_piece_on_any_shipped_level(home, size):
    player = open_player(*size)
    app, covered = player.app, []
    paths = [path for path in sorted(LEVELS.glob("*/[0-9]*.yaml")) if path.parent.name != "elarel"]
    try:
        for path in paths:
            screen = PlayScreen(app, CHROMENTUM, *read_level(path), testing=True)
            screen.say("A line of advice that is long enough to need a second line under the board, " * 2)
            screen.ui.settle()
            messages = screen.mode.captions.possible()
            assert not any(re.search(r"[{}]", each.text) for each in messages), path
            boxes = [message_box(screen.ui, each) for each in messages]
            controls = [each.box for each in screen.ui.widgets if isinstance(each, PushButton | Panel)]
            covered += [
                f"{path.parent.name}/{path.name} {name}"
                for name, piece in piece_boxes(app, screen)
                if any(map(piece.overlaps, boxes + controls))
            ]
            screen.on_close()
    finally:
        app.close()
    assert len(paths) > 300 and covered == []


@pytest.mark.parametrize(("actions", "judged"), [("a3-g3", 0), ("a3-b3 b3-g3", 1)])
def test_no_caption_judges_an_action_until_the_board_rests_unwon(open_board, player, actions, judged):
    board = open_board(read_level(TUTORIAL[0]))
    player.press("enter")
    verdicts = 0
    for action in parse_actions(actions):
        board.screen.play(action)
        player.wait(0.05)
        while board.controller.playback.rolling:
            assert "Not there yet" not in player.texts
            player.wait(0.05)
        verdicts += "Not there yet" in player.texts
    assert verdicts == judged


def test_only_input_on_a_board_changes_the_device_that_captions_speak_of(open_board, player):
    more = "intro: Hello.\nmessages: ['{Aim}.']\n"
    board = open_board(ROOM, more=more)
    player.press("enter")
    assert captions(board) == ["Point."]
    player.press("right")
    board = open_board(ROOM, more=more)
    player.press("enter")
    assert captions(board) == ["Aim with the arrow keys."]


def test_a_low_caption_gives_way_to_a_notice(open_board, player):
    board = open_board(ROOM, more="messages: [{text: High., y: 0.17}, {text: Low., y: 0.83}]\n")
    assert "Low." in player.texts
    board.screen.say("News.")
    assert "High." in player.texts and "Low." not in player.texts
