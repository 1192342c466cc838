"""The Laboratory's levels play at once, earn no Star Points, and can be taken apart."""

import shutil

import pytest

from components.core.faults import Fault
from game.chromentum.files.level import read_level
from game.chromentum.screens.campaign import progress_of
from game.chromentum.screens.editor.screen import ChromentumEditor
from game.chromentum.screens.thumbnails import Thumbnails
from game.chromentum.screens.workbench import Workbench
from game.kit.stars import Star
from game.mods import search
from game.storage.paths import SHIPPED_MODS, user_levels, user_mods
from game.ui.play.win_panel import WinPanel
from tests.levelsets import shipped  # noqa: F401
from tests.reach import unreachable

LEVELS = {"laboratory-1": "teleporter", "laboratory-2": "magnet", "laboratory-3": "laser"}


@pytest.fixture
def root(shipped, monkeypatch):  # noqa: F811
    root = shipped["tutorial"].folder.parent
    monkeypatch.setattr(search, "SHIPPED_LEVELS", root)
    for order, (name, mod) in enumerate(LEVELS.items(), 16):
        (root / name).mkdir()
        (root / name / "levelset.yaml").write_text(f"order: {order}")
        shutil.copy(min((SHIPPED_MODS / mod / "levels").glob("*1-*.yaml")), root / name / "a.yaml")
    return root


@pytest.fixture
def game(root, player, monkeypatch):
    monkeypatch.setattr(player.app.service(Thumbnails), "get", lambda *_, **__: None)
    player.app.sign_in(player.app.profiles.create("Ada"))
    player.app.open("levelsets")
    return player


def enter(game, folder):
    game.click(str(folder))
    game.click("level 1")
    return game.app.screen


def test_a_python_mod_s_level_just_plays_for_a_star_and_opens_in_the_editor(game, root):
    assert not unreachable(game)
    screen = enter(game, root / "laboratory-2")
    for action in screen.level.solution:
        screen.play(action)
        screen.controller.playback.finish()
    game.until(lambda: isinstance(game.app.screen, WinPanel))
    progress = progress_of(game.app)
    assert (progress.star(root / "laboratory-2/a.yaml"), progress.points) == (Star.GOLD, 0)
    game.click("Take it apart")
    assert (SHIPPED_MODS / "magnet/mod.py").read_text() in game.texts
    game.click("Edit the level")
    assert isinstance(game.app.screen, ChromentumEditor)
    assert game.app.screen.document.level.rows == screen.level.rows
    assert game.app.settings.mods == () and not list(user_levels().rglob("*.py"))


def test_only_shipped_levels_run_shipped_code_unasked_and_they_ignore_the_user_s_mods(root, tmp_path):
    with pytest.raises(Fault, match="is Python code"):
        read_level(shutil.copy(root / "laboratory-2/a.yaml", tmp_path / "a.yaml"))
    (user_mods() / "laser").mkdir(parents=True)
    (user_mods() / "laser/mod.yaml").write_text("title: Mine")
    paths = [
        root / "laboratory-3/a.yaml",
        root / "laboratory-2/a.yaml",
        *SHIPPED_MODS.glob("magnet/levels/1*"),
    ]
    assert {read_level(path).catalogue.mods[0].folder.parent for path in paths} == {SHIPPED_MODS.resolve()}


def test_a_mod_is_changed_in_a_copy_and_a_slip_is_named_and_kept(game, root):
    original = (SHIPPED_MODS / "laser/mod.yaml").read_text()
    enter(game, root / "laboratory-3")
    game.choose("take apart")
    bench = game.app.screen
    assert isinstance(bench, Workbench) and not unreachable(game) and not user_levels().exists()

    def retype(text):
        game.app.screen.ui.set_focus(game.find("text of laser"))
        game.app.clipboard = text
        game.press("ctrl+a", "ctrl+v")

    retype("title: Mine\npieces:\n  laser: {parent: wal}")
    game.press("enter")
    game.click("Play the copy")
    assert game.app.screen is bench and "line 3" in game.find("status").text
    assert bench.copy.file_of(bench.mod).read_text() == "title: Mine\npieces:\n  laser: {parent: wal}\n  "
    retype(original.replace("title: ", "title: My ", 1))
    game.click("Play the copy")
    assert game.app.screen.catalogue.mods[0].title.startswith("My ")
    game.app.screen.close()
    game.click("Edit the level")
    assert user_levels() in game.app.screen.document.slot.path.parents
    game.app.screen.close()
    retype("# unfinished")
    game.click("Back")
    game.choose("take apart")
    assert game.find("text of laser").text == "# unfinished"
    game.click("Restore the mod")
    game.click("Restore")
    assert bench.copy.file_of(bench.mod).read_text() == original
    assert (SHIPPED_MODS / "laser/mod.yaml").read_text() == original
