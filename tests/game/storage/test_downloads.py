"""Packs and mods as they are downloaded, named and zipped."""

import os
import shutil

import pytest

import chromentum
from components.core.faults import Fault
from game.chromentum.editor.manager import Manager
from game.chromentum.editor.sets import user_set
from game.chromentum.files.bundle import read_bundle, write_bundle
from game.chromentum.files.level import read_level
from game.commands.contents import levels_in
from game.elarel.files.map_files import downloaded_maps, maps_in, read_map
from game.kit.themes import require_theme
from game.mods.search import NeedsCode, installed_mods
from game.storage.levelset import find_levelsets, read_levelset
from game.storage.paths import cache_folder, user_levels, user_mods
from game.storage.settings import store_settings
from tests.packs import LEVEL, MAP, MOD, NEEDS_PORTAL, SET, inside, lay, tripwire

CLUTTER = {"__MACOSX/Set/._a.yaml": "x", "Set/Icon\r": "", "Shot 10:30.png": "x", "tools/build.py": "x"}
PACKS = {
    "flat": SET,
    "wrapped twice": inside("Gift-main/Set", SET),
    "with clutter": inside("Set", SET) | CLUTTER | {"README.txt": "Write to me@example.org"},
    "capitals": {"Levelset.YAML": "name: Gift\nlevels: [a.yaml]", "A.YAML": LEVEL},
    "notepad": {"levelset.yaml.txt": "name: Gift\nlevels: [a.yaml]", "a.yaml.txt": LEVEL},
    "accents": {"levelset.yaml": "name: Gift\nlevels: [café.yaml]", "cafe\u0301.yaml": LEVEL},
    "no manifest": {"Gift/a.yaml": LEVEL},
    "with a note": SET | {"a.txt": "Remember: make this harder"},
    "mod beside": inside("set", SET | {"a.yaml": NEEDS_PORTAL}) | inside("Mods/portal-main", MOD),
}
DUSK = {"mod.yaml": "title: Skies", "Themes/Dusk.YAML": "parent: meadow\naccent: '#123456'"}


def own_sets():
    levelsets, faults = find_levelsets()
    return [each for each in levelsets if not each.shipped], faults


@pytest.mark.parametrize("name", ["pack", "pack (1).ZIP"])
@pytest.mark.parametrize("files", PACKS.values(), ids=PACKS)
def test_a_pack_left_in_the_levels_folder_plays_and_checks(files, name):
    place = lay(user_levels() / name, files)
    (levelset,), faults = own_sets()
    assert (levelset.name, faults, chromentum.check(place)) == ("Gift", [], [])
    assert [read_level(path).level.width for path in levelset.paths] == [3]
    assert levels_in(place) == levelset.paths


@pytest.mark.parametrize("files", PACKS.values(), ids=PACKS)
def test_a_zip_imports_and_exports_again(tmp_path, files):
    manager = Manager(user_set())
    assert manager.import_bundle(lay(tmp_path / "in.zip", files)) == []
    write_bundle(tmp_path / "out.zip", manager.save())
    levelset, lacking = read_bundle(tmp_path / "out.zip")
    assert (levelset.name, len(levelset.levels), lacking) == ("Gift", 1, [])


@pytest.mark.parametrize(
    ("listed", "stored", "opens"),
    [
        ("café", "cafe\u0301".encode(), True),
        ("café", "café".encode("cp850"), True),
        ("мост", "мост".encode("cp866"), False),
    ],
)
def test_names_that_a_zip_does_not_call_utf8(tmp_path, listed, stored, opens):
    blank = "Q" * len(stored)
    path = lay(tmp_path / "in.zip", {"levelset.yaml": f"levels: {listed}.yaml", f"{blank}.yaml": LEVEL})
    path.write_bytes(path.read_bytes().replace(blank.encode(), stored))
    if opens:
        assert read_bundle(path)[0].levels == ("café.yaml",)
    else:
        with pytest.raises(Fault, match=r"in which alphabet.*мост"):
            read_bundle(path)


def test_a_zip_that_was_also_unzipped_shows_once():
    for name in ("gift.zip", "other"):
        lay(user_levels() / name, inside("Gift", SET) | {"maps/one.txt": MAP})
    assert [each.folder for each in own_sets()[0]] == [user_levels() / "other/Gift"]
    assert downloaded_maps() == [user_levels() / "other/maps/one.txt"]


def test_an_edit_to_a_zipped_set_outlives_the_cache():
    lay(user_levels() / "gift.zip", SET)
    own_sets()[0][0].paths[0].write_text("name: Edited\n" + LEVEL)
    shutil.rmtree(cache_folder(), ignore_errors=True)
    assert read_level(own_sets()[0][0].paths[0]).level.name == "Edited"


@pytest.mark.parametrize(
    ("files", "entry", "cause"),
    [
        ({"x.zip": "cut short"}, "x.zip", "damaged"),
        ({"x.rar": "Rar!"}, "x.rar", "unpack it"),
        ({"x.yaml": LEVEL}, "x.yaml", "outside any Levelset"),
        ({"x/README.txt": "Hello there"}, "x", "holds no level"),
        (inside("x", MOD), "x", "is a mod"),
    ],
)
def test_what_cannot_be_used_as_a_pack_is_named(files, entry, cause):
    lay(user_levels(), files | inside("mods/portal", MOD))
    (fault,) = own_sets()[1]
    assert fault.file == user_levels() / entry and cause in fault.cause


def test_a_broken_set_in_a_zip_is_told_of_the_zip():
    place = lay(user_levels() / "x.zip", {"Set/levelset.yaml": "nme: x"})
    assert str(own_sets()[1][0]).startswith(f"{place}: Set{os.sep}levelset.yaml:1: unknown key")


@pytest.mark.parametrize(
    ("name", "wrapper"),
    [
        *((name, ".") for name in ("portal-main", "Portal (1)", "portal-1.2", "portal 2", "portal - Copy")),
        ("portal (1).zip", "."),
        ("download.zip", "portal-master"),
        ("download", "x/portal"),
    ],
)
def test_a_mod_is_found_as_it_was_downloaded(tmp_path, name, wrapper):
    place = lay(user_mods() / name, inside(wrapper, {"MOD.YAML": MOD["mod.yaml"]}))
    level = lay(tmp_path, {"a.yaml": NEEDS_PORTAL}) / "a.yaml"
    assert (chromentum.check([level, place]), installed_mods()[1]) == ([], [])
    given = shutil.move(place, tmp_path / name)
    assert chromentum.replay(level, mods=given)["outcome"] == "playing"


def test_two_downloads_that_differ_are_not_chosen_between(tmp_path):
    lay(user_mods() / "portal-main", MOD)
    lay(user_mods() / "portal (1)", {"mod.yaml": MOD["mod.yaml"].replace("gain: 2", "gain: 3")})
    with pytest.raises(Fault, match=r"could be 'portal \(1\)' or 'portal-main'"):
        read_level(lay(tmp_path, {"a.yaml": NEEDS_PORTAL}) / "a.yaml")


def test_a_number_that_a_level_asks_for_is_part_of_the_name(tmp_path):
    lay(user_mods() / "portal-v1", MOD)
    with pytest.raises(Fault, match="not installed"):
        read_level(lay(tmp_path, {"a.yaml": NEEDS_PORTAL.replace("portal", "portal-v2")}) / "a.yaml")


@pytest.mark.parametrize(
    ("name", "files", "cause"), [("x.zip", SET, "is a Levelset"), ("x", {"a.png": ""}, "no mod.yaml")]
)
def test_what_cannot_be_used_as_a_mod_is_named(name, files, cause):
    place = lay(user_mods() / name, files)
    (fault,) = installed_mods()[1]
    assert fault.file == place and cause in fault.cause


@pytest.mark.parametrize("place", ["mods/portal-main", "mods/portal (1).zip", "levels/pack/mods/portal.zip"])
def test_consent_to_one_mod_runs_no_download_of_a_like_name(tmp_path, home, place):
    store_settings({"mods": ["portal"]})
    lay(home / place, tripwire(tmp_path / "ran"))
    with pytest.raises(NeedsCode):
        read_level(lay(user_levels() / "pack", {"a.yaml": NEEDS_PORTAL}) / "a.yaml")
    assert not (tmp_path / "ran").exists()


def test_a_zip_does_not_take_the_place_of_enabled_code(tmp_path):
    store_settings({"mods": ["magnet"]})
    lay(user_mods() / "magnet.zip", tripwire(tmp_path / "ran"))
    read_level(lay(tmp_path, {"a.yaml": LEVEL + "mods: magnet"}) / "a.yaml")
    assert not (tmp_path / "ran").exists()
    assert "another mod is called" in str(installed_mods()[1][0])


def test_zipped_code_runs_once_enabled_and_a_second_download_does_not(tmp_path):
    level = lay(tmp_path, {"a.yaml": NEEDS_PORTAL}) / "a.yaml"
    lay(user_mods() / "z.zip", inside("portal", tripwire(tmp_path / "first")))
    store_settings({"mods": ["portal"]})
    read_level(level)
    lay(user_mods() / "a.zip", inside("portal", tripwire(tmp_path / "second")))
    with pytest.raises(NeedsCode, match="keep one"):
        read_level(level)
    assert (tmp_path / "first").exists() and not (tmp_path / "second").exists()


def test_999_levels_travel_and_the_1000th_is_named(tmp_path):
    folder = lay(user_levels() / "big", {f"{n:04}.yaml": LEVEL for n in range(999)})
    write_bundle(tmp_path / "big.zip", read_levelset(folder))
    assert len(read_bundle(tmp_path / "big.zip")[0].levels) == 999
    lay(folder, {"0999.yaml": LEVEL})
    (levelset,), (fault,) = own_sets()
    assert len(levelset.levels) == 999 and "from '0999.yaml' on" in fault.cause


def test_export_refuses_what_import_would(tmp_path):
    folder = lay(tmp_path / "set", SET | {"b.yaml": LEVEL.replace(".g", ".?")})
    with pytest.raises(Fault, match=r"b\.yaml:\d+: cell"):
        write_bundle(tmp_path / "out.zip", read_levelset(folder))


@pytest.mark.parametrize(
    ("name", "extra", "mods"),
    [
        ("skies", {}, ""),
        ("skies", {}, "mods: skies"),
        ("skies.zip", {}, "mods: [booster]"),
        ("skies", {"mod.py": "1/0"}, ""),
    ],
)
def test_an_export_looks_the_same_on_a_clean_machine(tmp_path, monkeypatch, name, extra, mods):
    lay(user_mods() / name, DUSK | extra)
    folder, theme = (
        lay(tmp_path / "set", SET | {"a.yaml": f"{LEVEL}theme: dusk\n{mods}"}),
        require_theme("dusk"),
    )
    assert write_bundle(tmp_path / "out.zip", read_levelset(folder)).python == []
    monkeypatch.setenv("CHROMENTUM_HOME", str(tmp_path / "clean"))
    manager = Manager(user_set())
    manager.import_bundle(tmp_path / "out.zip")
    saved = manager.save()
    shutil.rmtree(cache_folder())
    level, catalogue = read_level(saved.paths[0])
    assert require_theme(level.theme, catalogue) == theme


def test_maps_are_found_in_packs_and_prose_is_not():
    lay(user_levels() / "caves.zip", {"x/y/ONE.TXT": MAP, "x/y/ONE.YAML": "name: Up", "README.txt": "Hello"})
    own = lay(user_levels() / "user", SET | {"a.txt": "Harder", "notes.txt": MAP})
    assert [read_map(path).level.name for path in downloaded_maps()] == ["Up"]
    assert (maps_in(own), own_sets()[1]) == ([own / "notes.txt"], [])


def test_commands_take_zips_and_folders(command, tmp_path):
    one, two = lay(tmp_path / "one.zip", SET), lay(tmp_path / "two", SET | {"b.yaml": "board: x"})
    assert command("replay", one, "a2-c2", "--json").json["outcome"] == "won"
    assert "holds 2 levels" in command("replay", two).err
    assert "unzip it first" in command("solve", one, "--write").err
    assert command("check", one).out.startswith(f"{one / 'a.yaml'}: ok")


def test_check_points_at_what_is_left_out(command, tmp_path):
    folder = lay(
        tmp_path, {"levelset.yaml": "levels: a.yaml", "a.yaml": LEVEL, "b.yaml": "name: No #3\n" + LEVEL}
    )
    run = command("check", folder)
    assert run.status == 0 and "warning: 'b.yaml' is not on this list" in run.err
    run = command("check", folder / "b.yaml")
    assert run.status == 1 and "b.yaml:1: column 10: # starts a comment" in run.err
    run = command("replay", folder / "b.yaml")
    assert run.status == 0 and "warning: column 10" in run.err


@pytest.mark.parametrize("opening", ["|", "|-", "|+"])
@pytest.mark.parametrize("end", ["", "\n", "\r\n\r\n"])
def test_a_last_row_may_start_with_a_wall(tmp_path, opening, end):
    lay(tmp_path, {"a.yaml": f"board: {opening}\n  # # #\n  . .G .g\n  # # #{end}"})
    assert read_level(tmp_path / "a.yaml").level.height == 3


def test_a_friends_user_folder_is_not_the_user_set():
    lay(user_levels() / "ann.zip", inside("user", SET))
    levelsets = [each for each in find_levelsets()[0] if not (each.is_of_shipped_mod or each.is_attic)]
    assert [(each.name, each.is_user_set) for each in levelsets[-2:]] == [
        ("User", True),
        ("Gift", False),
    ]
