"""What every edited document promises, held against each kind; and what deleting keeps."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from components.core.faults import Fault
from game.chromentum.editor.level_document import LevelDocument, Slot
from game.chromentum.editor.manager import Manager
from game.chromentum.editor.sets import user_set
from game.chromentum.files.bundle import write_bundle
from game.chromentum.files.level import read_level
from game.elarel.editor.map_document import MapDocument
from game.elarel.files import map_files as map_files
from game.kit import drafts
from game.kit.document import ChangedOnDisk
from game.storage.levelset import read_levelset
from game.storage.paths import deleted_folder
from tests.game.chromentum.editor.test_copying import files_in, put
from tests.game.chromentum.editor.test_manager import do, make_set


@pytest.fixture(params=["level", "map", "levelset"])
def opener(request, tmp_path):
    """Opens the same thing again, as another window would."""
    levelset, path = make_set("ab"), put(tmp_path / "cave.txt", "@ c")
    return {
        "level": lambda: LevelDocument(Slot.of(levelset.paths[0])),
        "map": lambda: MapDocument(path),
        "levelset": lambda: Manager(read_levelset(levelset.folder)),
    }[request.param]


def renamed(document, name):
    if isinstance(document, Manager):
        document.rename(name)
    else:
        document.history.record(replace(document.history.present, name=name))
    return document


def test_another_window_s_save_is_not_overwritten_unasked(opener):
    mine = renamed(opener(), "Ours")
    renamed(opener(), "Theirs").save()
    with pytest.raises(ChangedOnDisk):
        mine.save()
    assert opener().title == "Theirs"
    mine.save(overwrite=True)
    renamed(mine, "Again").save()
    assert opener().title == "Again"


def test_two_windows_each_keep_their_draft(opener):
    for name in ("One", "Two"):
        renamed(opener(), name).draft_writer.flush()
    third = opener()
    left = {third.draft_title(draft): draft for draft in third.drafts()}
    assert sorted(left) == ["One", "Two"]
    third.recover(left["One"])
    assert (third.title, third.drafts()) == ("One", [left["Two"]])
    third.save()
    assert opener().drafts() == [left["Two"]]


def test_a_draft_that_another_window_discards_is_written_again(opener):
    first = renamed(opener(), "One")
    first.draft_writer.flush()
    opener().drafts()[0].discard()
    first.draft_writer.update(2)
    assert len(opener().drafts()) == 1


def test_a_draft_from_before_a_later_save_asks_before_it_overwrites_that(opener):
    renamed(opener(), "Old").draft_writer.flush()
    renamed(opener(), "Newer").save()
    document = opener()
    document.recover(document.drafts()[0])
    with pytest.raises(ChangedOnDisk):
        document.save()


def test_a_draft_stays_if_its_successor_cannot_be_written(opener, monkeypatch):
    def full(path, content):
        raise Fault("cannot be written", path)

    renamed(opener(), "One").draft_writer.flush()
    document = opener()
    monkeypatch.setattr(drafts, "write_atomically", full)
    with pytest.raises(Fault):
        document.recover(document.drafts()[0])
    assert len(opener().drafts()) == 1


def test_a_draft_in_the_first_format_is_offered_and_saved(home, tmp_path):
    stored = json.loads((Path(__file__).parents[3] / "formats/1/editor-draft.json").read_text())
    path = tmp_path / "a.yaml"
    put(home / "drafts/level-0123456789abcdef.json", json.dumps(stored | {"target": str(path)}))
    document = LevelDocument(Slot.of(path))
    document.recover(document.drafts()[0])
    assert (read_level(document.save()).level.name, files_in(home / "drafts")) == ("Up and Back", [])


@pytest.mark.parametrize(("name", "text"), [("cave.txt", "@ c c"), ("cave.yaml", "intro: Theirs")])
def test_either_file_of_a_map_is_guarded_even_under_save_as(tmp_path, name, text):
    document = renamed(MapDocument(path := put(tmp_path / "cave.txt", "@ c")), "Ours")
    put(tmp_path / name, text)
    for target in (None, path):
        with pytest.raises(ChangedOnDisk, match=name):
            document.save(target)
    assert (tmp_path / name).read_text() == text


def test_save_as_asks_before_it_takes_another_map_s_notes(tmp_path):
    put(tmp_path / "level1", "@ c")
    put(tmp_path / "level1.yaml", "name: Theirs")
    with pytest.raises(ChangedOnDisk, match=r"level1\.yaml"):
        MapDocument().save(tmp_path / "level1.txt")


def test_half_a_save_is_not_taken_for_another_program_s(tmp_path, monkeypatch):
    def refuse(path, text):
        raise Fault("cannot be written", path)

    document = renamed(MapDocument(put(tmp_path / "cave.txt", "@ c   ")), "Ours")
    with monkeypatch.context() as patch:
        patch.setattr(map_files, "rewrite_document", refuse)
        with pytest.raises(Fault, match="cannot be written"):
            document.save()
    assert map_files.read_map(document.save()).level.name == "Ours"


def test_a_deleted_level_is_kept_and_undo_takes_it_back():
    levelset = make_set("ab")
    put(deleted_folder() / "a.txt", "@ c")
    before, text, manager = files_in(levelset.folder), levelset.paths[0].read_bytes(), Manager(levelset)
    do(manager, ("Delete", 0))
    manager.save()
    assert (deleted_folder() / "a-2.yaml").read_bytes() == text and not levelset.paths[0].exists()
    manager.history.undo()
    assert manager.save().levels == levelset.levels
    assert (files_in(levelset.folder), files_in(deleted_folder())) == (before, ["a.txt"])


def test_a_level_that_is_swapped_out_or_overwritten_is_kept():
    levelset = make_set("ab")
    manager = Manager(levelset)
    do(manager, ("Copy", 0), ("Swap", 1))
    put(levelset.folder / "z.yaml", "name: Theirs")
    manager.save(overwrite=True)
    assert files_in(deleted_folder()) == ["b.yaml", "z.yaml"]


def test_undoing_the_deletion_of_a_set_brings_back_all_that_it_held():
    levelset = make_set("a")
    put(levelset.folder / "notes.md", "Ideas")
    before, manager = files_in(levelset.folder), Manager(levelset)
    manager.delete()
    manager.history.undo()
    assert files_in(manager.save().folder) == before


@pytest.mark.parametrize("whole_set", [False, True])
def test_a_level_that_another_window_deleted_is_listed_again_when_saved(whole_set):
    levelset = make_set("ab")
    document, manager = renamed(LevelDocument(Slot(levelset, 0)), "Ours"), Manager(levelset)
    do(manager, ("Delete", 0))
    shutil.rmtree(levelset.folder) if whole_set else manager.save()
    assert document.save() in read_levelset(levelset.folder).paths


def test_a_long_set_is_imported_edited_and_added_to(tmp_path):
    write_bundle(tmp_path / "long.zip", make_set([f"n{number:02}" for number in range(30)]))
    manager = Manager(user_set())
    manager.import_bundle(tmp_path / "long.zip")
    do(manager, ("Copy", 29), ("Insert", 26))
    document = renamed(LevelDocument(Slot(manager.save(), 31)), "Last")
    assert (document.save().name, len(document.slot.levelset.levels)) == ("32-last.yaml", 32)
