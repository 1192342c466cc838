import pytest
from PIL import ImageChops

from components.chromentum.actions import parse_actions
from components.core.common import Outcome
from game.kit.positions import Attempt
from systems.chromentum.rendering.marks import GREEN, RED, PathMark
from tests.boards import load

UP_AND_BACK = ".G . . . .S . .s <"
YARD = """
    .G . . .
    .  # . .
    .G . . .g
"""
LOOP = """
    ~F ~ ~ ~7 _
    ~  _ _ ~G _
    ~L ~ ~ ~J .s
"""
SHIFT = 1


def lines(playing):
    return [
        (mark.colour, len(mark.path) - 1)
        for mark in playing.screen.mode.annotations.marks()
        if isinstance(mark, PathMark)
    ]


def badges(playing):
    return [badge.text for badge in playing.screen.mode.annotations.badges() if badge.text]


def test_a_right_click_shoots_and_the_win_is_told_once_before_the_celebration(open_board, player):
    playing = open_board(UP_AND_BACK)
    player.right_click(playing.at("d2"))
    player.until(lambda: playing.told["won"])
    assert not playing.told["finished"]
    player.wait(5)
    assert playing.told["won"] == playing.told["finished"] == [Attempt(parse_actions("a2:d2"), work=3)]
    assert playing.drawn() == ["d2", "g2"]
    assert {"shoot", "strike", "roll", "ramp", "win"} <= set(player.sounds)


def test_clicking_selects_and_makes_any_chromate_jump_that_cannot_be_shot_at(open_board, player):
    playing = open_board(".G . . .\n. . . .\n.G . # .Sg")
    assert playing.mode.aiming.origin is None
    for name in ("a3", "d3"):
        player.click(playing.at(name))
        player.wait(0.3)
        assert max(ball.lift for ball in playing.mode.animation.balls) > 1
        assert playing.mode.aiming.origin.name == "a3"
        player.wait(1)
    assert playing.history == ""


@pytest.mark.parametrize("delay", [0.05, 0.15, 0.3, 0.5])
def test_a_jumping_chromate_does_not_take_a_click_meant_for_the_tile_behind(open_board, player, delay):
    playing = open_board(YARD)
    player.click(playing.at("a3"))
    player.wait(delay)
    player.click(playing.at("a2"))
    playing.rest()
    assert playing.history == "a3-a2"


@pytest.mark.parametrize(
    ("actions", "straight", "bent"),
    [
        ("move, shoot", [(RED, 3)], [(GREEN, 4)]),
        ("move", [(GREEN, 3)], [(GREEN, 4)]),
        ("shoot", [(RED, 3)], []),
    ],
)
def test_the_line_shows_what_can_be_done_and_how_long_it_is(open_board, player, actions, straight, bent):
    playing = open_board(YARD.replace(".G", ".G*", 1), actions)
    player.hover(playing.at("d1"))
    assert (lines(playing), badges(playing)) == (straight, ["3"])
    player.hover(playing.at("d2"))
    assert lines(playing) == bent
    player.right_click(playing.at("d2"))
    assert (playing.history, player.sounds[-1]) == ("", "refuse")


def test_a_touchpad_shoots_with_shift_and_orbits_by_dragging(open_board, player):
    playing = open_board(UP_AND_BACK)
    x, y = playing.at("c2")
    player.drag((x, y), (x + 120, y - 30))
    player.wait(0.1)
    assert playing.history == ""
    assert playing.mode.view.camera.yaw > 20
    player.click(playing.at("c2"), modifiers=SHIFT)
    assert playing.history == "a2:c2"


def test_the_keyboard_alone_wins_and_follows_a_turned_camera(open_board, player):
    playing = open_board(YARD, more="camera: {yaw: 90}")
    player.press("tab", "tab", "up", "up", "up", "enter")
    playing.rest()
    assert (playing.history, playing.controller.session.outcome) == ("a3-d3", Outcome.WON)


def test_a_gamepad_alone_wins(open_board, player):
    playing = open_board(UP_AND_BACK)
    player.pad("right", "a")
    playing.rest()
    player.pad("b", "right", "right", "right", "x")
    playing.rest()
    assert (playing.history, playing.controller.session.outcome) == ("a2:d2", Outcome.WON)


def test_a_changed_key_replaces_the_old_one(open_board, player):
    player.app.change(keys={"shoot": "Z", "undo": "J"})
    playing = open_board(UP_AND_BACK)
    player.press("right", "space")
    assert playing.history == ""
    player.press("z")
    assert playing.history == "a2:b2"
    player.press("j")
    assert playing.history == ""


@pytest.mark.parametrize(("yaw", "tilts"), [(0, "E N"), (90, "S E"), (200, "W S"), (-80, "N W")])
def test_tilts_follow_the_screen_and_lower_that_edge(open_board, player, yaw, tilts):
    playing = open_board(". . .\n. .G .\n. . .\n_ _ _\n_ .s _", "tilt", more=f"camera: {{yaw: {yaw}}}")
    view = playing.mode.view
    middle, across = playing.at("b2"), max(map(playing.at, ("a2", "c2", "b1", "b3")))
    name = next(name for name in ("a2", "c2", "b1", "b3") if playing.at(name) == across)
    player.click("right")
    player.wait(0.15)
    assert playing.at(name)[1] - playing.at("b2")[1] < across[1] - middle[1] - 3
    playing.rest()
    player.press("up")
    playing.rest()
    player.wait(1)
    assert (playing.history, view.tilt) == (tilts, (0, 0))


def test_undo_while_rolling_takes_back_one_action_and_redo_plays_it_again(open_board, player):
    playing = open_board(".G . . . . . . . .g .")
    player.click(playing.at("b2"))
    playing.rest()
    player.right_click(playing.at("e2"))
    player.wait(0.6)
    assert playing.controller.playback.rolling
    assert playing.screen.mode.pointer.faded
    player.click(playing.at("a2"))
    player.click("undo")
    player.wait(1)
    assert (playing.history, playing.drawn(), playing.screen.mode.pointer.faded) == ("a2-b2", ["b2"], False)
    player.press("y")
    playing.rest()
    assert (playing.history, playing.drawn()) == ("a2-b2 b2:e2", ["h2"])
    assert playing.told["changed"][-1].work == 4


def test_right_clicking_undo_offers_restart_or_continue(open_board, player):
    playing = open_board(UP_AND_BACK)
    player.click(playing.at("b2"))
    playing.rest()
    for answer, history in (("Continue", "a2-b2"), ("Restart", "")):
        player.right_click("undo")
        player.click(answer)
        assert (player.app.screen, playing.history) == (playing.screen, history)


def test_pausing_steps_tick_by_tick_and_shows_momentum(open_board, player):
    playing = open_board(".G . ~ . . . .g")
    player.press("p")
    player.right_click(playing.at("c2"))
    seen = []
    for _ in range(2):
        player.wait(2)
        seen.append((playing.drawn(), badges(playing)))
        player.press("period")
    assert seen == [(["c2"], ["2"]), (["d2"], ["1½"])]
    player.press("p")
    playing.rest()
    assert playing.drawn() == ["f2"]


def test_faster_animation_and_skipping_reach_the_same_rest_sooner(open_board, player):
    playing = open_board(".G . . . . . . . . . .g")

    def frames_to_rest(*keys):
        player.right_click(playing.at("e2"))
        player.press(*keys)
        frames = 0
        while playing.controller.playback.rolling:
            player.wait(0.05)
            frames += 1
        player.wait(1)
        assert playing.drawn() == playing.tiles("gold") == ["i2"]
        player.press("z", *keys)
        return frames

    plain = frames_to_rest()
    assert frames_to_rest("n") <= 1 < frames_to_rest("f") < plain / 2
    player.app.change(animation_speed=2)
    assert frames_to_rest() < plain * 0.6


def test_an_endless_loop_says_so_and_rolls_until_undone(open_board, player):
    playing = open_board(LOOP)
    player.right_click(playing.at("d3"))
    player.until(lambda: "endless loop" in player.texts)
    places = set()
    for _ in range(12):
        player.wait(0.25)
        places.update(playing.drawn())
    assert len(places) > 5
    player.click("notice undo")
    player.wait(1)
    assert (playing.drawn(), "endless" in player.texts) == (["d2"], False)


def test_the_score_stands_beside_the_optimum_unless_switched_off(open_board, player):
    playing = open_board(UP_AND_BACK, more="solution: a2:d2")
    player.click(playing.at("c2"))
    playing.rest()
    assert player.find("score").text == "1 Action, 2 Work"
    assert player.find("target").text == "Gold Star: 1 Action, 3 Work"
    player.app.change(actions_work=False)
    assert "Work" not in player.texts


def test_the_tile_pointed_at_can_be_named(open_board, player):
    playing = open_board(".G2 >1 .1s")
    player.hover(playing.at("b2"))
    assert playing.screen.mode.annotations.tile_notes() == ()
    player.press("i")
    assert [title for title, _ in playing.screen.mode.annotations.tile_notes()] == [
        "b2  ·  elevation 1 to 2",
        "Ramp",
    ]


def test_a_level_that_plays_itself_waits_for_its_introduction(open_board, player):
    playing = open_board(">S .s .", more="intro: Sit back.\nmessages: [{text: Watch this, x: 0.5, y: 0.2}]")
    player.wait(3)
    assert ("Sit back." in player.texts, playing.tiles("silver")) == (True, ["a2"])
    player.press("enter")
    assert "Watch this" in player.texts
    player.until(lambda: playing.told["finished"])
    assert playing.told["won"] == [Attempt()]


def test_an_attempt_resumes_with_its_undo_and_redo(open_board, player):
    playing = open_board(
        UP_AND_BACK, resume=Attempt(parse_actions("a2-b2 b2-c2"), parse_actions("c2-a2 a2:d2"))
    )
    player.wait(1)
    assert (playing.drawn(), playing.told["won"]) == (["c2", "e2"], [])
    player.press("z", "y", "y", "y")
    playing.rest()
    assert [len(attempt.actions) for attempt in playing.told["won"]] == [4]


def test_the_preview_shows_where_a_shoot_ends_and_changes_nothing(open_board, player):
    playing = open_board(UP_AND_BACK)
    player.hover(playing.at("d2"))
    assert sorted(ghost.centre[0] for ghost in playing.screen.mode.annotations.preview.ghosts) == [3, 6]
    assert badges(playing) == ["3"]
    player.wait(1)
    assert (playing.history, playing.drawn(), playing.told["won"]) == ("", ["a2", "e2"], [])


def test_a_still_board_stops_drawing_and_each_option_changes_the_picture(open_board, player):
    player.app.change(reduced_motion=True)
    playing = open_board(UP_AND_BACK)
    frames = 0
    for _ in range(100):
        player.wait(0.1)
        if playing.screen.wants_frame():
            player.app.draw()
            frames += 1
    assert 0 < frames < 12

    def settled():
        """The board's edges are smoothed over a few frames."""
        for _ in range(12):
            player.app.draw()
        return player.screenshot()

    plain = settled()
    for option in ("backdrop", "starfield", "cuteness", "balls_3d"):
        player.app.change(**{option: False})
        assert ImageChops.difference(plain, settled()).getbbox(), option
        player.app.change(**{option: True})
    assert not ImageChops.difference(plain, settled()).getbbox()


def test_every_button_has_a_tooltip(open_board, player):
    playing = open_board(UP_AND_BACK, "tilt")
    for prepare in (
        lambda: None,
        lambda: player.press("p"),
        lambda: playing.screen.replay(parse_actions("E")),
    ):
        prepare()
        player.wait(0.05)
        assert all(widget.tip for widget in player.widgets if widget.solid)


def test_a_message_that_just_overflows_a_line_is_split_evenly(open_board, player):
    text = "No Moves here. Point along a straight line, and right click (or Shift+click) to Shoot."
    playing = open_board(UP_AND_BACK, more=f"messages: [{{text: '{text}', x: 0.5, y: 0.2}}]")
    label = player.find(text)
    first, last = playing.screen.ui.painter.wrap(text, label.box.w, label.size, False)
    assert len(last) > len(first) / 2


@pytest.mark.parametrize(
    ("proved", "praise"),
    [("true", "It cannot be done better"), ("false", "As good as anyone has done it")],
)
def test_only_a_proved_solution_is_called_the_optimum(player, proved, praise):
    from game.chromentum.definition import CHROMENTUM
    from game.ui.play.screen import PlayScreen

    screen = player.show(
        PlayScreen(player.app, CHROMENTUM, *load(UP_AND_BACK, more=f"solution: a2:d2\nproved: {proved}"))
    )
    screen.replay(screen.level.solution)
    player.until(lambda: "Gold Star!" in player.texts)
    assert "3 Work" in player.find("score").text and player.find("verdict").text == praise


@pytest.mark.parametrize("coarseness", [1, 2])
def test_nothing_of_the_last_frame_shows_through_the_board(open_board, player, monkeypatch, coarseness):
    view = open_board(YARD).mode.view
    while not view.settled:
        player.app.draw()
    monkeypatch.setattr("systems.rendering.coarseness.CoarsenessChooser.choose", lambda *_: coarseness)
    frames = []
    for colour in (0, 0, 0, 255), (255, 255, 255, 255):
        player.app.window.clear(colour)
        frames.append(player.screenshot())
    assert ImageChops.difference(*frames).getbbox() is None
