"""A level that is copied, and the levels that it joins, play as they did before."""

import shutil
from dataclasses import replace

import pytest

from components.core.faults import Fault
from game.chromentum.editor.level_document import LevelDocument, Slot
from game.chromentum.editor.manager import Manager
from game.chromentum.editor.sets import user_set
from game.chromentum.files.bundle import write_bundle
from game.chromentum.files.level import read_level
from game.elarel.editor.map_document import MapDocument
from game.elarel.files.map_files import read_map
from game.kit.themes import find_theme
from game.storage.levelset import read_levelset
from game.storage.paths import SHIPPED_MODS, deleted_folder, user_mods
from game.storage.settings import store_settings
from tests.boards import level_text
from tests.game.chromentum.editor.test_manager import do, make_set


def put(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def sand(folder, cost, name="sand", glyph="D"):
    piece = f"{{parent: floor, glyph: {glyph}, components: {{Friction: {{cost: {cost}}}}}}}"
    return put(folder / name / "mod.yaml", f"pieces:\n  sand: {piece}\n").parent


def sandy_set(name, cost=None, mods="sand", more="", glyph="D"):
    folder = make_set("", name).folder
    put(folder / "a.yaml", level_text(f".G {glyph} .g", more=f"name: {name}\nmods: [{mods}]\n{more}"))
    if cost:
        sand(folder / "mods", cost, glyph=glyph)
    return read_levelset(folder)


def cost_in(path):
    return next(
        each.cost for each in read_level(path).catalogue.pieces["sand"].components if hasattr(each, "cost")
    )


def insert(source, target, command="Insert Last"):
    manager = Manager(source)
    do(manager, ("Copy", 0))
    manager.open(target)
    do(manager, (command, 0))
    return manager


def files_in(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*"))


@pytest.mark.parametrize(("theirs", "mine"), [(3, None), (None, 4), (3, 4), (3, 3), (None, None)])
@pytest.mark.parametrize("how", ["insert", "save a copy"])
def test_each_level_keeps_its_own_mod(theirs, mine, how):
    sand(user_mods(), 2)
    source, target = sandy_set("theirs", theirs), sandy_set("mine", mine)
    if how == "insert":
        copy = insert(source, target).save().paths[1]
    else:
        LevelDocument(Slot(source, 0)).save_copy(copy := target.folder / "copy.yaml")
    assert (cost_in(copy), cost_in(target.paths[0])) == (theirs or 2, mine or 2)
    assert (target.folder / "mods/sand-2").exists() == (theirs != mine)


def test_a_mod_with_other_glyphs_is_another_mod():
    saved = insert(sandy_set("theirs", 3, glyph="E"), sandy_set("mine", 3)).save()
    assert [cost_in(path) for path in saved.paths] == [3, 3]


def test_swapping_two_levels_of_the_same_text_swaps_their_mods():
    source, target = sandy_set("theirs", 3), sandy_set("mine", 4)
    shutil.copy(source.paths[0], target.paths[0])
    assert cost_in(insert(source, target, "Swap").save().paths[0]) == 3


def test_a_mod_that_requires_a_renamed_one_follows_it_and_is_carried_once():
    source, target = sandy_set("theirs", 3, "dunes"), sandy_set("mine", 4, "dunes")
    for each in (source, target):
        put(each.folder / "mods/dunes/mod.yaml", "requires: sand\n")
    for _ in range(2):
        saved = insert(source, read_levelset(target.folder)).save()
    assert [cost_in(path) for path in saved.paths] == [4, 3, 3]
    assert len(list((target.folder / "mods").iterdir())) == 4


def test_each_level_keeps_the_theme_of_its_own_mod():
    sets = [sandy_set(name, 3, more="theme: dusk") for name in ("theirs", "mine")]
    for each in sets:
        put(each.folder / "mods/sand/themes/dusk.yaml", f"title: {each.name}\n")
    levels = [read_level(path) for path in insert(*sets).save().paths]
    assert [find_theme(level.theme, catalogue).title for level, catalogue in levels] == ["mine", "theirs"]


def test_an_imported_set_keeps_its_own_version_of_an_installed_mod(tmp_path):
    sand(user_mods(), 2)
    write_bundle(tmp_path / "set.zip", sandy_set("theirs", 3))
    manager = Manager(user_set())
    manager.import_bundle(tmp_path / "set.zip")
    path = manager.save().paths[0]
    assert (cost_in(path), read_level(path).level.mods) == (3, ("sand",))


def test_a_python_mod_that_would_be_hidden_refuses_the_copy():
    put(sand(user_mods(), 2) / "mod.py", "")
    store_settings({"mods": ("sand",)})
    target = sandy_set("mine", 4)
    manager, before = insert(sandy_set("theirs"), target), files_in(target.folder)
    with pytest.raises(Fault, match="Python mod 'sand'"):
        manager.save()
    assert files_in(target.folder) == before


def test_undoing_a_saved_insertion_leaves_nothing_and_can_be_redone():
    sand(user_mods(), 2)
    target = sandy_set("mine")
    before, manager = files_in(target.folder), insert(sandy_set("theirs", 3), target)
    manager.save()
    manager.reload()
    manager.history.undo()
    manager.save()
    assert (files_in(target.folder), deleted_folder().exists()) == (before, False)
    manager.history.redo()
    assert [cost_in(path) for path in manager.save().paths] == [2, 3]


def test_a_copy_keeps_a_name_that_came_from_its_file():
    source = make_set("", "theirs")
    put(source.folder / "Rolling Home.yaml", level_text(".G . .g"))
    saved = insert(read_levelset(source.folder), make_set("a")).save()
    assert read_level(saved.paths[1]).level.name == "Rolling Home"


def test_a_copy_has_its_own_comments_and_a_mod_given_on_the_command_line(tmp_path):
    own = put(tmp_path / "here/a.yaml", "# mine\n" + level_text(".G D .g"))
    copy = put(tmp_path / "there/b.yaml", "# replaced\n" + level_text(".G . .g"))
    LevelDocument(Slot.of(own), [sand(tmp_path / "work", 5)]).save_copy(copy)
    assert (cost_in(copy), "# mine" in copy.read_text(), "replaced" in copy.read_text()) == (5, True, False)


def test_a_copy_never_becomes_the_notes_of_a_map(tmp_path):
    put(tmp_path / "cave.txt", "@ c")
    with pytest.raises(Fault, match=r"notes of cave\.txt"):
        LevelDocument(Slot(user_set(), 0)).save_copy(tmp_path / "cave.yaml")


def burrow_map(folder, more=""):
    manifest = (SHIPPED_MODS / "burrow/mod.yaml").read_text()
    put(folder / "mods/local/mod.yaml", manifest.replace("pieces:\n", f"pieces:\n{more}", 1))
    put(folder / "a.yaml", "# a remark\nmods: [local]\n")
    return put(folder / "a.txt", "@ : c")


def test_save_as_takes_a_map_s_mod_and_comments_along(tmp_path):
    copy = MapDocument(burrow_map(tmp_path / "here")).save(tmp_path / "there/b.txt")
    shutil.rmtree(tmp_path / "here")
    assert read_map(copy).level.mods == ("local",)
    assert "# a remark" in copy.with_suffix(".yaml").read_text()


def test_a_map_saved_beside_another_mod_of_that_name_goes_on_with_its_own(tmp_path):
    document = MapDocument(burrow_map(tmp_path / "here", "  extra: {parent: chest, glyph: '?'}\n"))
    theirs = burrow_map(tmp_path / "there")
    copy = document.save(tmp_path / "there/b.txt")
    shutil.rmtree(tmp_path / "here")
    document.history.record(replace(document.level, name="Again"))
    document.draft_writer.flush()
    recovered = MapDocument(copy)
    recovered.recover(recovered.drafts()[0])
    document.save()
    catalogues = (read_map(copy).catalogue, recovered.catalogue, read_map(theirs).catalogue)
    assert ["extra" in each.pieces for each in catalogues] == [True, True, False]
