import pytest

from components.chromentum.actions import parse_actions
from components.core.common import Outcome
from game.kit.positions import Attempt
from systems.chromentum.rendering.marks import PathMark, TileMark
from tests.boards import write_mod

WAREHOUSE = """
    # #  #  #  #  #
    # .  .  .  .s #
    # .  .S .S .  #
    # .G .  .  .s #
    # #  #  #  #  #
"""
ROBOTS = """
    .G . .  . .
    .  . .  . .
    .  . .g . .
    .  . .  . .S
"""
TOOLS = """
    format: 1
    variables:
      waits: {default: 0, max: 9, show: Waited}
    actions:
      wait: {key: W, do: {add: {waits: 1}}}
      hop: {pick: [Chromate, tile], if: reach == 2, do: {swap: second}}
      build: {key: Z, pick: tile, if: {not: occupied}, do: {become: floor}}
      fling: {pick: [Chromate, tile, direction], do: {swap: second}}
      walk: {pick: direction, do: {each: {gold-chromate: {step: onward}}}}
"""
FIELD = ".G . . _\n. . . .\n. . . .g"


@pytest.fixture
def sokoban(open_board):
    return lambda more="", **options: open_board(
        WAREHOUSE, "step", more=f"mods: [sokoban]\n{more}", **options
    )


@pytest.fixture
def ricochet(open_board):
    return lambda more="", **options: open_board(ROBOTS, "slide", more=f"mods: [ricochet]\n{more}", **options)


@pytest.fixture
def tools(open_board, tmp_path):
    return lambda actions: open_board(FIELD, actions, [write_mod(tmp_path, TOOLS)], "mods: [trial]")


def finish(playing):
    playing.player.until(lambda: not playing.controller.playback.queue)
    playing.rest()
    return playing.history


def marked(playing):
    marks = playing.mode.annotations.marks()
    return sorted(mark.position.name for mark in marks if isinstance(mark, TileMark) and mark.opacity == 0.8)


@pytest.mark.parametrize(("yaw", "keys"), [(0, ("up", "right", "up")), (90, ("left", "up", "left"))])
def test_arrows_step_at_once_as_the_camera_sees_it_and_wait_their_turn(sokoban, player, yaw, keys):
    playing = sokoban(f"camera: {{yaw: {yaw}}}")
    player.press(keys[0])
    assert playing.history == "N"
    player.press(*keys[1:], keys[1])
    assert finish(playing) == "N N E"  # Two boxes in a row do not give way.


def test_a_step_that_changes_nothing_says_so_until_the_next(sokoban, player):
    playing = sokoban()
    player.pad("left")
    assert (finish(playing), "does nothing that way" in player.texts) == ("", True)
    player.pad("right")
    assert (finish(playing), "does nothing" in player.texts) == ("E", False)
    player.pad("b")
    assert (finish(playing), "does nothing" in player.texts) == ("", False)


def test_a_click_walks_round_the_boxes_and_a_click_on_a_box_pushes_it(sokoban, player):
    playing = sokoban()
    player.click(playing.at("d2"))
    assert finish(playing) == "N N E E"
    player.click(playing.at("d3"))
    assert (finish(playing), playing.tiles("silver")) == ("N N E E S", ["c3", "d4"])


def test_the_picture_hurries_while_steps_wait(open_board, player):
    playing = open_board(".G . . . . . . . . .s", "step", more="mods: [sokoban]")

    def frames(presses):
        player.press(*["right"] * presses)
        count = 0
        while playing.controller.playback.rolling or playing.controller.playback.queue:
            player.wait(0.01, 0.01)
            count += 1
        return count

    assert frames(1) * 8 * 0.6 > frames(8)
    assert playing.tiles("gold") == ["j2"]


def test_a_robot_stays_picked_for_the_arrows_and_tab_picks_the_next(ricochet, player):
    playing = ricochet()
    player.press("right", "down", "tab", "left")
    assert finish(playing) == "a1:E e1:S e4:W"
    player.press("z", "z", "left")
    assert finish(playing) == "a1:E e1:W"


def test_a_robot_is_sent_by_a_click_or_a_drag_with_a_preview(ricochet, player):
    playing = ricochet()
    assert marked(playing) == ["e4"]
    player.click(playing.at("e4"))
    player.hover(playing.at("e2"))
    assert [ghost.centre[:2] for ghost in playing.mode.annotations.preview.ghosts] == [(4, 0)]
    player.click(playing.at("e2"))
    assert finish(playing) == "e4:N"
    camera = playing.mode.rig.goal
    player.drag(playing.at("a1"), playing.at("a3"))
    assert (finish(playing), playing.mode.rig.goal) == ("e4:N a1:S", camera)
    player.drag(playing.at("c2"), playing.at("e2"))
    assert (finish(playing), playing.mode.rig.goal != camera) == ("e4:N a1:S", True)


def test_a_direction_that_is_not_allowed_says_so(ricochet, player):
    playing = ricochet()
    player.press("up")
    assert (playing.history, "Slide is not possible that way" in player.texts) == ("", True)


def test_own_actions_resume_redo_replay_and_are_hinted(ricochet, player):
    playing = ricochet(resume=Attempt(parse_actions("a1:E"), parse_actions("e1:S")))
    player.press("y")
    assert finish(playing) == "a1:E e1:S"
    playing.screen.replay(playing.controller.session.history)
    player.until(lambda: not playing.controller.replaying)
    assert finish(playing) == "a1:E e1:S"


def test_a_hinted_step_is_drawn(open_board, player):
    playing = open_board(".G .S .s", "step", more="mods: [sokoban]\nsolution: E\nproved: true")
    player.press("h", "h", "h")
    (arrow,) = (mark for mark in playing.mode.annotations.marks() if isinstance(mark, PathMark))
    assert [at.name for at in arrow.path] == ["a2", "b2"]
    player.press("right")
    playing.rest()
    assert playing.controller.session.outcome is Outcome.WON


@pytest.mark.parametrize("how", ["click", "key", "pad"])
def test_a_turntable_turns_beside_move_and_shoot(open_board, player, how):
    playing = open_board(".G . T\n. . .\n. . .g", "move, shoot, turn", more="mods: [turntable]")
    assert marked(playing) == ["c1"]
    {
        "click": lambda: player.click(playing.at("c1")),
        "key": lambda: player.press("t"),
        "pad": lambda: player.pad("right", "right", "a"),
    }[how]()
    assert finish(playing) == "turn:c1"
    player.click(playing.at("b1"))
    assert finish(playing) == "turn:c1 a1-b1"


def test_choosing_move_gives_it_the_tiles_of_other_actions(tools, player):
    playing = tools("move, build")
    player.click("action build")
    player.click(playing.at("d1"))
    player.click("action *")
    finish(playing)
    player.click(playing.at("d1"))
    assert finish(playing) == "build:d1 a1-d1"


def test_two_tiles_are_picked_by_clicks_a_drag_or_keys(tools, player):
    playing = tools("hop")
    player.click(playing.at("a1"))
    assert marked(playing) == ["a3", "b2", "c1"]
    player.click(playing.at("d2"))
    player.wait(0)
    assert "not allowed there" in player.texts
    player.click(playing.at("c1"))
    finish(playing)
    player.drag(playing.at("c1"), playing.at("c3"))
    finish(playing)
    player.press("tab", "enter", "left", "left", "enter")
    assert finish(playing) == "hop:a1:c1 hop:c1:c3 hop:c3:a3"


def test_two_tiles_and_a_direction_by_gamepad(tools, player):
    playing = tools("fling")
    player.pad("y", "a", "down", "a", "left")
    assert finish(playing) == "fling:a1:a2:W"


def test_an_action_with_no_pick_has_a_button_and_a_key_and_its_variable_shows(tools, player):
    playing = tools("walk, wait")
    camera = playing.mode.rig.goal
    player.click("action wait")
    player.press("w", "right")
    player.pad("a")
    assert (finish(playing), playing.mode.rig.goal) == ("wait wait walk:E wait", camera)
    assert player.find("variable Waited").text == "3"
    player.press("z")
    player.wait(0.1)
    assert player.find("variable Waited").text == "2"


def test_a_mod_cannot_take_the_undo_key(tools):
    assert tools("walk, build").mode.own.keys() == {"build": "1", "walk": "2"}


@pytest.mark.parametrize(
    ("actions", "buttons", "history"),
    [
        ("move, walk", ("x", "right"), "walk:E"),
        ("tilt, hop", ("y", "a", "down", "down", "a", "right"), "hop:a1:a3 E"),
        ("walk, hop", ("y", "a", "down", "down", "a"), "hop:a1:a3"),
        ("build, walk", ("x", "right", "x", "right", "right", "right", "a"), "walk:E build:d1"),
    ],
)
def test_a_gamepad_reaches_every_action_of_a_mixed_level(tools, player, actions, buttons, history):
    playing = tools(actions)
    for button in buttons:
        player.pad(button)
        finish(playing)
    assert playing.history == history


def test_the_help_gives_a_mods_own_goal(sokoban):
    assert "every target" in sokoban().mode.goal
