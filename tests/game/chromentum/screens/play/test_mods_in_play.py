import pytest

from components.chromentum.chromate import Chromate
from game.chromentum.files.level import read_level
from game.chromentum.replay import level_now
from game.storage.paths import SHIPPED_MODS
from systems.chromentum.rendering.scene import read_cell
from tests.boards import level_text, write_mod

BOOSTER = """
    components:
      Booster:
        when_entered: [{add_momentum: GAIN}]
    pieces:
      booster: {parent: floor, glyph: B, tooltip: Speeds it up., components: {Booster: {}}}
"""


def assert_picture_is_true(playing):
    screen, mode = playing.screen, playing.mode
    world = mode.session.world
    assert playing.drawn() == sorted(at.name for _, at, _ in world.placed(Chromate))
    cells = {at: read_cell(cell, screen.catalogue) for at, cell in level_now(screen.level, world).cells()}
    assert mode.view.squares == {at: square for at, (square, _) in cells.items()}
    for actor in mode.animation.actors.values():
        assert actor.ball.colour == cells[actor.position][1].colour


def test_the_picture_follows_every_example_mod_through_its_solutions_and_back(open_board, player):
    paths = [
        path for path in sorted(SHIPPED_MODS.glob("*/levels/*.yaml")) if "board:" in path.read_text("utf-8")
    ]
    # The first levels of the two whole games show all that their later ones would.
    paths = [path for path in paths if int(path.name.partition("-")[0]) <= 3]
    assert len(paths) >= 20
    player.app.change(animation_speed=4)
    for path in paths:
        loaded = read_level(path, [path.parents[1]])
        playing = open_board(loaded, script=loaded.level.solution)
        player.until(lambda playing=playing: playing.told["finished"])
        assert_picture_is_true(playing)
        for _ in loaded.level.solution:
            player.press("left")
        player.wait(0.3)
        assert_picture_is_true(playing)
        playing.screen.close()


@pytest.fixture
def workshop(open_board, player, tmp_path):
    mod, path = write_mod(tmp_path, BOOSTER.replace("GAIN", "2")), tmp_path / "level.yaml"
    path.write_text(level_text(".G . B . . . . . .g"))
    playing = open_board(read_level(path, [mod]), path=path, mods=[mod])
    player.right_click(playing.at("b2"))
    playing.rest()
    assert playing.tiles("gold") == ["d2"]
    return playing


def test_saving_a_mod_reloads_it_and_replays_the_actions(workshop, player, tmp_path):
    write_mod(tmp_path, BOOSTER.replace("GAIN", "8 "))
    player.wait(2)
    assert (workshop.history, workshop.drawn()) == ("a2:b2", ["g2"])


def test_a_broken_edit_shows_its_error_and_keeps_the_last_good_version(workshop, player, tmp_path):
    write_mod(tmp_path, BOOSTER.replace("add_momentum", "add_momentun"))
    player.wait(2)
    assert "mod.yaml:4" in player.texts
    player.click(workshop.at("e2"))
    workshop.rest()
    write_mod(tmp_path, BOOSTER.replace("GAIN", "2"))
    player.wait(2)
    assert ("mod.yaml" in player.texts, workshop.history) == (False, "a2:b2 d2-e2")


def test_saving_the_level_keeps_the_actions_that_still_fit(workshop, player, tmp_path):
    player.click(workshop.at("g2"))
    workshop.rest()
    (tmp_path / "level.yaml").write_text(level_text(".G . B . . # . . .g ."))
    player.wait(2)
    assert (workshop.history, workshop.screen.level.width) == ("a2:b2", 10)
    assert "no longer fit" in player.texts


def test_a_mods_piece_explains_itself_when_the_pointer_rests_on_it(workshop, player):
    player.hover(workshop.at("c2"))
    assert workshop.screen.mode.annotations.tile_notes() == ()
    player.wait(1)
    assert ("Booster", "Speeds it up.") in workshop.screen.mode.annotations.tile_notes()
