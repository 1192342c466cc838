import random
import shutil
from contextlib import suppress
from pathlib import Path

import pytest

from components.core.faults import Fault
from game.chromentum.editor.manager import DRAFT_KIND, ClipboardCommand, Manager
from game.chromentum.editor.sets import read_content, user_set
from game.chromentum.files.level import read_level
from game.kit.document import ChangedOnDisk
from game.kit.drafts import draft_for, read_draft
from game.storage.levelset import find_levelsets, read_levelset
from game.storage.paths import SHIPPED_LEVELS, SHIPPED_MODS, user_levels
from tests.boards import level_text


def make_set(names, folder="mine", more=""):
    folder = user_levels() / folder
    folder.mkdir(parents=True)
    (folder / "levelset.yaml").write_text("format: 1\n")
    for name in names:
        (folder / f"{name}.yaml").write_text(level_text(".G . .g", more=f"name: {name}\n{more}"))
    return read_levelset(folder)


def do(manager, *steps):
    for command, index in steps:
        manager.command = ClipboardCommand(command)
        manager.apply(index)
    return "".join(entry.name for entry in manager.content.entries)


@pytest.mark.parametrize(
    ("steps", "after"),
    [
        ([("Delete", 1)], "ac"),
        ([("Copy", 2), ("Insert", 0)], "cabc"),
        ([("Copy", 0), ("Insert Last", 1)], "abca"),
        ([("Copy", 1), ("Swap", 0), ("Swap", 2), ("Swap", 0)], "cba"),
    ],
)
def test_the_clipboard(steps, after):
    manager = Manager(make_set("abc"))
    assert do(manager, *steps) == after
    saved = manager.save()
    assert "".join(read_level(path).level.name for path in saved.paths) == after
    assert len(list(saved.folder.iterdir())) == len(after) + 1


def test_reordering_touches_only_the_list_and_copying_nothing():
    manager = Manager(make_set("abc"))
    do(manager, ("Copy", 1))
    assert not manager.history.dirty
    do(manager, ("Swap", 0), ("Swap", 2), ("Swap", 0))
    assert manager.clipboard.name == "b" and not manager.loses_levels
    assert manager.save().levels == ("c.yaml", "b.yaml", "a.yaml")


def test_a_set_holds_999_levels():
    manager = Manager(make_set("a"))
    do(manager, ("Copy", 0), *[("Insert", 0)] * 998)
    with pytest.raises(Fault, match="at most 999"):
        do(manager, ("Insert Last", 0))


def test_a_saved_deletion_can_be_undone():
    levelset = make_set("abc")
    manager, before = Manager(levelset), read_content(levelset)
    do(manager, ("Delete", 0))
    manager.save()
    manager.history.undo()
    assert read_content(manager.save()) == before


@pytest.mark.parametrize("seed", range(5))
def test_any_operations_all_undone_give_the_start(seed):
    manager, chance = Manager(make_set("abcd")), random.Random(seed)
    start = manager.history.present
    operations = [
        *[lambda: do(manager, (chance.choice(list(ClipboardCommand)), chance.randrange(5)))] * 6,
        lambda: manager.rename(chance.choice("xyz")),
        lambda: manager.create(chance.choice("xyz")),
        lambda: manager.allow_unsolved(chance.choice((-1, 1))),
        manager.reload,
        manager.save,
    ]
    for _ in range(25):
        with suppress(Fault):
            chance.choice(operations)()
    while manager.history.undo():
        pass
    assert manager.history.present == start
    assert read_content(manager.save()) == start.content


@pytest.mark.parametrize(
    "name", ["../../up", "/etc/x", "C:\\x", "..", "CON", "mods", "日本語のセット", "Ünï: #1", "1984"]
)
def test_a_name_never_decides_where_the_set_goes(name):
    manager = Manager(user_set())
    manager.create(name)
    saved = manager.save()
    assert saved.folder.resolve().parent == user_levels().resolve()
    assert saved.folder.name not in ("mods", "con")
    assert name in [levelset.name for levelset in find_levelsets()[0]]


def test_creating_a_set_that_exists_opens_it_and_renaming_to_it_is_refused():
    make_set("ab", "other")
    manager = Manager(make_set("c"))
    with pytest.raises(Fault, match="already"):
        manager.rename("OTHER")
    manager.create(" Other ")
    assert do(manager) == "ab" and not manager.history.dirty


def test_changing_a_shipped_set_makes_a_copy():
    manager = Manager(read_levelset(SHIPPED_LEVELS / "tutorial"))
    do(manager, ("Delete", 0))
    saved = manager.save()
    assert (saved.name, saved.folder.parent, len(saved.levels)) == ("Tutorial (copy)", user_levels(), 23)
    assert len(read_levelset(SHIPPED_LEVELS / "tutorial").levels) == 24


def test_a_level_takes_its_own_mod_to_another_set():
    source = make_set("a", "source", "mods: local")
    shutil.copytree(SHIPPED_MODS / "pit", source.folder / "mods/local")
    manager = Manager(source)
    do(manager, ("Copy", 0))
    manager.create("Target")
    do(manager, ("Insert Last", 0))
    assert "pit" in read_level(manager.save().paths[0]).catalogue.pieces


def test_saving_refuses_to_drop_a_level_that_another_window_added():
    levelset = make_set("ab")
    manager = Manager(levelset)
    do(manager, ("Delete", 0))
    shutil.copy(levelset.paths[0], levelset.folder / "z.yaml")
    with pytest.raises(ChangedOnDisk):
        manager.save()


def test_unsaved_changes_are_recovered_after_a_crash():
    crashed = Manager(make_set("abc"))
    do(crashed, ("Delete", 1))
    crashed.draft_writer.update(2)
    manager = Manager(user_set())
    manager.recover(draft_for(DRAFT_KIND, None))
    assert manager.save().levels == ("a.yaml", "c.yaml")
    assert draft_for(DRAFT_KIND, None) is None


def test_the_frozen_draft_opens(tmp_path):
    copy = shutil.copy(Path(__file__).parents[3] / "formats/1/manager-draft.json", tmp_path)
    manager = Manager(user_set())
    manager.recover(read_draft(Path(copy)))
    assert (manager.content.levelset.name, do(manager)) == ("Frozen", "One")


def test_a_deleted_levelset_is_moved_aside_whole_and_never_over_another(home):
    places = []
    for level in ("a", "b"):
        mine = make_set(level)
        (mine.folder / "notes.txt").write_text(level)
        manager = Manager(mine)
        places.append(manager.delete())
        assert not mine.folder.exists() and manager.content.levelset.name == "User"
        assert not manager.history.dirty and not manager.can_delete
    assert places == [home / "deleted" / "mine", home / "deleted" / "mine-2"]
    assert [(place / "notes.txt").read_text() for place in places] == ["a", "b"]


def test_undoing_a_deletion_brings_the_levelset_back_with_its_mods(home):
    mine = make_set("a", more="mods: [local]")
    (mine.folder / "mods" / "local").mkdir(parents=True)
    (mine.folder / "mods" / "local" / "mod.yaml").write_text("title: Local\n")
    manager = Manager(mine)
    place = manager.delete()
    manager.history.undo()
    assert manager.history.dirty
    manager.save()
    assert (mine.folder / "mods" / "local" / "mod.yaml").exists() and (place / "a.yaml").exists()
    assert read_level(read_levelset(mine.folder).paths[0]).level.name == "a"


def test_a_shipped_levelset_or_one_that_cannot_be_moved_stays(home):
    with pytest.raises(Fault, match="of your own"):
        Manager(read_levelset(SHIPPED_LEVELS / "tutorial")).delete()
    manager = Manager(mine := make_set("a"))
    (home / "deleted").write_text("in the way")
    with pytest.raises(Fault, match="could not be moved"):
        manager.delete()
    assert mine.paths[0].exists() and manager.content.levelset.folder == mine.folder
