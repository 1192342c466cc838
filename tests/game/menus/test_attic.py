"""What a player of the first release sees of levels that have been replaced."""

import pytest

from game.chromentum.files.level import read_level
from game.chromentum.files.level_digest import level_digest
from game.chromentum.progress.player_progress import LATEST, RECORDS
from game.chromentum.screens.campaign import progress_of
from game.chromentum.screens.thumbnails import Thumbnails
from game.kit.positions import POSITIONS
from game.ui.play.win_panel import WinPanel
from scripts.attic import replace_level
from tests.levelsets import OPTIMUM, corridor, release, shipped  # noqa: F401
from tests.reach import unreachable


@pytest.fixture
def game(shipped, player, monkeypatch, tmp_path):  # noqa: F811
    """Novice's first level is solved and its second begun. Both have been retired, as has one of Tipple's."""
    monkeypatch.setattr(player.app.service(Thumbnails), "get", lambda *_, **__: None)
    monkeypatch.setattr("game.chromentum.progress.found_ideas.IdeaSearch.catch_up", lambda *_: None)
    release(shipped)
    novice, profile = shipped["novice"], player.app.profiles.create("Ada")
    first, second = (level_digest(*read_level(path)) for path in novice.paths[:2])
    profile.put(RECORDS, first, {"solutions": [{"actions": OPTIMUM, "hinted": False}]})
    profile.put(POSITIONS, second, {"actions": "a2-b2", "undone": "", "hinted": False, "watched": False})
    profile.put(*LATEST, {"levelset": "Novice", "folder": "novice", "file": "11.yaml", "shipped": True})
    olds = novice.paths[0], novice.folder / "02-11.yaml", shipped["tipple"].paths[0]
    for variant, old in enumerate(olds, 200):
        (tmp_path / "new.yaml").write_text(corridor(variant))
        replace_level(old, tmp_path / "new.yaml")
    player.app.sign_in(profile)
    return player


def test_the_replacement_is_marked_and_the_attic_has_the_old_level_and_no_secrets(game, shipped):  # noqa: F811
    folder = shipped["novice"].folder
    game.app.open("levelsets")
    assert game.find(str(folder)).new_levels == 1 and not unreachable(game)
    game.click(str(folder))
    assert ["New" in game.find(f"level {number}").tip for number in (1, 2)] == [True, False]
    game.press("escape")
    game.click("More puzzles")
    assert "Attic" not in game.texts
    game.press("escape")
    game.click("Attic")
    assert "Novice Attic" in game.texts and "Tipple" not in game.texts
    game.click(str(folder.with_name("attic-novice")))
    assert "Corridor 10" in game.find("level 1").tip and "Your best" in game.find("level 1").tip
    assert "In progress" in game.find("level 2").tip


def test_continue_resumes_a_retired_level_and_then_goes_on_in_its_set(game):
    for _ in range(2):
        game.app.quit()
        game.app.open("main menu")
        game.click("Continue")
        screen = game.app.screen
        assert (screen.level.name, screen.controller.session.actions) == ("Corridor 11", 1)
    screen.command("undo")
    screen.play(screen.level.solution[0])
    game.until(lambda: isinstance(game.app.screen, WinPanel))
    game.click("Next")
    assert (game.app.screen.level.name, progress_of(game.app).points) == ("Corridor 12", 4)
