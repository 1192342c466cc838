"""Hints and a mod's moves on elarel's play screen."""

from game.elarel.definition import ELAREL
from game.elarel.files.map_files import read_map
from game.elarel.records import Records
from game.elarel.screens.hinting import HintStage
from game.kit.playable import read_playable
from game.kit.stars import Star
from game.storage.profiles import Profiles
from game.ui.play.opening import open_level
from tests.game.elarel.test_map_hints import PIT
from tests.game.elarel.test_map_mods import BLASTING, level, mod

NOTES = "nudge: Mind the gap.\nsolution: RRRR\n"


def opened(player, path):
    player.show(screen := open_level(player.app, *read_playable(ELAREL, path)))
    return screen


def test_the_nudge_is_free_and_the_moves_cost_the_gold_star(player, tmp_path):
    screen = opened(player, level(tmp_path, PIT, NOTES))
    hinting = screen.mode.hinting
    player.press("H")
    assert "Mind the gap." in player.texts
    player.click("hint more")
    player.until(
        lambda: "This can still be won. The shortest way from here takes 4 moves." in player.texts, 90
    )
    assert not screen.controller.hinted
    player.pad("leftshoulder")
    assert ("Right." in player.texts, screen.controller.hinted) == (True, True)
    player.press("RIGHT")
    player.wait(0.5)
    assert hinting.stage is HintStage.NONE
    player.press("Q", "E", "RIGHT", "RIGHT", "RIGHT")
    player.until(lambda: "Silver at best: a hint showed some moves" in player.texts)


def test_a_dead_end_is_told_at_once_and_undone_on_request(player, tmp_path):
    screen = opened(player, level(tmp_path, PIT, NOTES))
    player.press("DOWN", "RIGHT", "UP", "LEFT", "H")
    player.until(lambda: "This can no longer be won. Undo 2 moves." in player.texts, 90)
    player.press("H")
    session = screen.controller.session
    assert ("".join(session.history), "".join(session.undone), screen.controller.hinted) == (
        "DR",
        "UL",
        False,
    )


def test_a_mods_move_has_a_key_and_a_button(player, tmp_path):
    mod(tmp_path, BLASTING)
    screen = opened(player, level(tmp_path, "@ O O H", "mods: [trial]\nvariables: {charges: 2}"))
    player.press("B", "RIGHT")
    player.click("Blast (B)")
    player.wait(1)
    assert "".join(screen.controller.session.history) == "BRB"


def test_a_hinted_win_is_silver_until_it_is_matched_unaided(home, tmp_path):
    loaded = read_map(level(tmp_path, PIT, NOTES))
    records = Records(Profiles(print).create("Ann"), *loaded)
    for hinted, star in ((True, Star.SILVER), (False, Star.GOLD), (True, Star.GOLD)):
        records.note_win(loaded.level.solution, hinted)
        assert records.star is star
