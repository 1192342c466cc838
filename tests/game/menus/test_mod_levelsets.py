"""The shipped mods' levels are played from More puzzles, for stars but no Star Points."""

from game.chromentum.screens.campaign import progress_of
from game.chromentum.screens.thumbnails import Thumbnails
from game.kit.stars import Star
from game.menus.main_menu import MainMenu
from game.storage.paths import SHIPPED_MODS


def test_a_sokoban_level_earns_a_gold_star_and_no_points(player, monkeypatch):
    monkeypatch.setattr(player.app.service(Thumbnails), "get", lambda *_, **__: None)
    folder = SHIPPED_MODS / "sokoban" / "levels"
    player.show(MainMenu(player.app))
    player.type("Ada")
    player.press("enter")
    # A new player is taken straight into the Tutorial.
    player.app.quit()
    player.show(MainMenu(player.app))
    for step in ("Map", "More puzzles", str(folder), "level 1"):
        player.click(step)
        player.wait(0.2)
    playing = player.app.screen
    for key in ("right", "right", "right", "up", "right", "down", "down", "down"):
        player.until(lambda: playing.controller.in_control)
        player.wait(0.5)
        player.press(key)
    player.until(lambda: player.app.screen is not playing)
    progress = progress_of(player.app)
    assert (progress.star(folder / "01-first-delivery.yaml"), progress.points) == (Star.GOLD, 0)
