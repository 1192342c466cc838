import pytest

from tests.game.chromentum.screens.play.test_playing import GREEN, RED, lines

LINE = ".G . . . .S . .s <"


@pytest.mark.parametrize("tiles", [4, 5, 7])
@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_aiming_at_or_past_a_chromate_shoots_from_the_last_free_tile(open_board, player, device, tiles):
    playing = open_board(LINE)
    if device == "mouse":
        player.right_click(playing.at("abcdefgh"[tiles] + "2"))
    elif device == "keys":
        player.press(*["right"] * tiles, "space")
    else:
        player.pad(*["right"] * tiles, "x")
    assert playing.history == "a2:d2"


def test_a_right_click_shoots_at_another_gold_chromate_and_a_left_click_selects_it(open_board, player):
    playing = open_board(".G* . . .G . .g")
    player.right_click(playing.at("d2"))
    assert playing.history == "a2:c2"
    player.press("z")
    player.wait(1)
    player.click(playing.at("d2"))
    assert (playing.history, playing.mode.aiming.origin.name) == ("", "d2")


def test_past_a_chromate_a_move_still_goes_round_it(open_board, player):
    player.app.change(shoot_preview=False)
    playing = open_board(".G . .S .\n. . . .\n. . . .s")
    player.hover(playing.at("d1"))
    assert sorted(lines(playing)) == [(GREEN, 5), (RED, 1)]
    player.click(playing.at("d1"))
    assert playing.history == "a1-d1"


@pytest.mark.parametrize(
    ("button", "tile", "words"),
    [
        (4, "a2", "run-up"),
        (4, "b2", "straight line"),
        (4, "d1", "blocks"),
        (4, "a1", "another tile"),
        (1, "d1", "No free path"),
        (1, "a2", "Only a Gold"),
    ],
)
def test_a_refused_click_says_why(open_board, player, button, tile, words):
    playing = open_board(".G . # .\n.S . # .\n. . # .s")
    player.click(playing.at(tile), button)
    assert (playing.history, words in player.texts) == ("", True)


@pytest.mark.parametrize("key", ["space", "enter"])
def test_a_key_with_nothing_aimed_at_says_how_to_aim(open_board, player, key):
    open_board(LINE)
    player.press(key)
    assert "arrow keys" in player.texts


def test_the_cursor_returns_to_the_chromate_after_an_action_and_an_undo(open_board, player):
    playing = open_board(".G . . . . . . .g")
    player.press("right", "right", "space")
    playing.rest()
    assert playing.mode.aiming.target.name == playing.tiles("gold")[0] == "e2"
    player.press("z")
    assert playing.mode.aiming.target.name == "a2"


def test_the_preview_has_a_key(open_board, player):
    playing = open_board(LINE)
    player.hover(playing.at("e2"))
    assert playing.mode.annotations.preview.ghosts
    player.press("x")
    assert not playing.mode.annotations.preview.ghosts


@pytest.mark.parametrize(
    ("key", "words"),
    [("z", "nothing to undo"), ("y", "nothing to redo"), ("t", "no replay"), ("g", "no stored solution")],
)
def test_a_key_with_nothing_to_do_says_so(open_board, player, key, words):
    open_board(LINE)
    player.press(key)
    assert words in player.texts


@pytest.mark.parametrize("tile", ["e2", "f2"])
def test_a_left_click_shoots_where_no_move_is_possible(open_board, player, tile):
    playing = open_board(LINE)
    player.click(playing.at(tile))
    assert playing.history == "a2:d2"


def test_a_click_takes_the_action_that_is_previewed(open_board, player, monkeypatch):
    playing = open_board(LINE)
    x, y = player.hover(playing.at("c2"))
    # As when a Chromate's hat has swung in front of the tile since the pointer came to rest.
    monkeypatch.setattr(playing.mode.mouse, "pick", lambda *_: playing.mode.aiming.origin)
    player.send("on_mouse_press", x, y, 4, 0)
    player.send("on_mouse_release", x, y, 4, 0)
    assert playing.history == "a2:c2"


def test_a_ghost_keeps_clear_of_a_chromate_that_is_still_on_its_tile(open_board, player):
    playing = open_board(".G4 .4 >3 >2 >1 > .S . .s . .", "move")
    player.hover(playing.at("d1"))
    (silver,) = (ball for ball in playing.mode.animation.balls if ball.centre[0] == 6)
    (ghost,) = (ball for ball in playing.mode.annotations.preview.ghosts if ball.centre[0] == 6)
    assert ghost.foot[2] > silver.centre[2] + silver.radius
