"""Files and folders dropped on the window."""

import pytest

from game.chromentum.screens.world_map.screen import WorldMap
from game.elarel.files.map_files import downloaded_maps
from game.menus.start import open_dropped
from game.storage.levelset import find_levelsets
from game.storage.paths import deleted_folder, user_levels, user_mods
from game.storage.settings import read_settings, settings_file
from tests.packs import LEVEL, MAP, MOD, NEEDS_PORTAL, SET, inside, lay, tripwire


@pytest.fixture
def drop(player):
    player.app.profile = player.app.profiles.create("Ann")
    player.show(WorldMap(player.app))

    def drop(*paths):
        open_dropped(player.app, list(paths))
        return player.texts

    return drop


def shown(player):
    return type(getattr(player.app.screen, "mode", player.app.screen)).__name__


def test_levels_and_maps_open_for_play(player, drop, tmp_path):
    lay(tmp_path, {"a.yaml": LEVEL, "m.txt": MAP, "m.yaml": "name: Cave"})
    drop(tmp_path / "a.yaml")
    assert shown(player) == "ChromentumPlay"
    drop(tmp_path / "m.txt", tmp_path / "m.yaml")
    assert shown(player) == "ElarelPlay"
    assert "2. Cave" in drop(tmp_path / "a.yaml", tmp_path / "m.txt")
    player.click("level 2")
    assert shown(player) == "ElarelPlay"


@pytest.mark.parametrize("name", ["gift", "gift.zip"])
def test_a_pack_is_installed_once_with_its_mod(player, drop, tmp_path, name):
    place = lay(tmp_path / name, inside("x", SET | {"a.yaml": NEEDS_PORTAL} | inside("mods/portal", MOD)))
    assert "“Gift” is now among" in drop(place)
    player.click("OK")
    assert "Gift" in [each.name for each in player.app.screen.levelsets]
    assert "already" in drop(place)
    player.click("Play")
    player.click("level 1")
    assert shown(player) == "ChromentumPlay" and not user_mods().exists()


def test_another_pack_of_the_same_name_replaces_nothing(drop, tmp_path):
    old = lay(user_levels() / "gift", SET)
    assert "“Gift 2” is now" in drop(lay(tmp_path / "gift", SET | {"a.yaml": "name: New\n" + LEVEL}))
    assert (old / "a.yaml").read_text() == LEVEL
    assert [each.name for each in find_levelsets()[0] if not each.shipped] == ["Gift", "Gift 2"]


def test_maps_are_installed(drop, tmp_path):
    place = lay(tmp_path / "caves.zip", {"one.txt": MAP})
    assert "are now in" in drop(place) and "already" in drop(place)
    assert downloaded_maps() == [user_levels() / "caves/one.txt"]


def test_a_mod_replaces_another_only_when_asked_and_its_code_stays_off(player, drop, tmp_path):
    assert "is installed" in drop(lay(tmp_path / "portal.zip", MOD))
    player.app.change(mods=["portal"])
    new = lay(tmp_path / "portal-main", tripwire(tmp_path / "ran"))
    drop(new)
    player.click("Keep the old one")
    assert [path.name for path in user_mods().rglob("*")] == ["portal", "mod.yaml"]
    drop(new)
    player.click("Use the new one")
    assert (user_mods() / "portal/mod.py").exists() and (deleted_folder() / "portal/mod.yaml").exists()
    assert "is Python code" in drop(lay(tmp_path / "l", {"a.yaml": NEEDS_PORTAL}) / "a.yaml")
    assert player.app.settings.mods == read_settings(settings_file()).mods == ()
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("name", "told"),
    [("a.png", "is not a level"), ("a.zip", "damaged"), ("a.yaml", "a.yaml:1"), ("dir", "holds no level")],
)
def test_anything_else_gets_a_message(drop, tmp_path, name, told):
    lay(tmp_path, {"a.png": "x", "a.zip": "x", "a.yaml": "x", "dir/x.doc": ""})
    assert told in drop(tmp_path / name)


@pytest.mark.parametrize("name", ["set", "set.zip"])
def test_the_play_command_lists_a_folder_or_zip_and_prints_a_win(
    player, command, monkeypatch, capsys, tmp_path, name
):
    monkeypatch.setattr("game.ui.launch.run", lambda first: (first(player.app), player.wait(0)))
    assert command("play", lay(tmp_path / name, SET | {"m.txt": "@ H\n"})).status == 0
    player.click("level 2")
    player.press("right")
    player.wait(1)
    assert capsys.readouterr().out == "R\n"
