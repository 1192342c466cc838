"""Locks are kept for a level's file and for its draft, each on the tiles that the designer meant."""

import json
import shutil
from pathlib import Path

import pytest

from components.core.geometry import Position
from game.chromentum.editor.level_document import DRAFT_KIND, LevelDocument, Slot
from game.chromentum.editor.sets import user_set
from game.kit.drafts import find_drafts, read_draft
from game.storage.paths import data_folder
from tests.boards import level_text

TEXT = level_text(".G . . .g")
A2, B2, D2 = Position(0, 1), Position(1, 1), Position(3, 1)


@pytest.fixture
def file(tmp_path):
    (tmp_path / "level.yaml").write_text(TEXT)
    return tmp_path / "level.yaml"


def opened(file):
    return LevelDocument(Slot.of(file))


def lock(document, tile):
    document.level_editor.locks.toggle([tile])
    document.keep_locks()
    return document


def locks(document):
    return document.level_editor.locks.tiles


def test_they_need_no_save_and_leave_the_level_alone(file):
    lock(opened(file), A2)
    assert locks(opened(file)) == {A2} and file.read_text() == TEXT and not find_drafts(DRAFT_KIND)
    lock(opened(file), A2)
    assert not locks(opened(file)) and not list((data_folder() / "locks").iterdir())


def test_an_unsaved_flip_moves_them_for_the_draft_alone(file):
    document = lock(opened(file), A2)
    document.level_editor.flip(vertically=False)
    lock(document, B2)
    again = opened(file)
    assert locks(again) == {A2}
    again.recover(*again.drafts())
    again.keep_locks()
    assert locks(again) == {D2, B2} and locks(opened(file)) == {A2}
    again.save()
    assert locks(opened(file)) == {D2, B2}


@pytest.mark.parametrize("back", [LevelDocument.undo, LevelDocument.load])
def test_they_fit_the_file_again_once_the_flip_is_taken_back(file, back):
    document = lock(opened(file), A2)
    document.level_editor.flip(vertically=False)
    document.keep_locks()
    back(document)
    assert locks(lock(document, B2)) == locks(opened(file)) == {A2, B2}


def test_a_new_level_keeps_them_when_it_is_first_saved():
    path = lock(LevelDocument(Slot(user_set())), B2).save()
    assert locks(opened(path)) == {B2}


def test_they_follow_a_file_that_is_renamed_and_not_one_that_is_copied(file):
    lock(opened(file), A2)
    assert not locks(opened(Path(shutil.copy(file, file.with_name("copy.yaml")))))
    renamed = file.rename(file.with_name("renamed.yaml"))
    assert locks(opened(renamed)) == locks(opened(renamed)) == {A2}
    assert not locks(opened(file.with_name("copy.yaml")))


def test_those_beyond_a_board_that_has_shrunk_are_dropped(file):
    lock(lock(opened(file), A2), D2)
    file.write_text(level_text(".G . .g"))
    assert locks(opened(file)) == {A2}


def test_a_draft_from_before_locks_were_kept_leaves_them_as_they_are(file):
    document = lock(opened(file), A2)
    sample = Path(__file__).parents[3] / "formats/1/editor-draft.json"
    document.recover(read_draft(Path(shutil.copy(sample, file.parent))))
    assert document.history.dirty and locks(document) == {A2}


@pytest.mark.parametrize("damage", [{"locks": "a2"}, {"locks": [[1]]}, {"format": 2}, {"target": None}])
def test_a_file_of_locks_that_cannot_be_read_is_passed_over(file, damage):
    lock(opened(file), A2)
    (stored,) = (data_folder() / "locks").iterdir()
    stored.write_text(json.dumps(json.loads(stored.read_text()) | damage))
    assert not locks(opened(file))


def test_a_disk_that_refuses_them_does_not_stop_the_editing(file):
    (data_folder() / "locks").write_text("a file where the folder should be")
    document = lock(opened(file), A2)
    assert document.save() == file and locks(document) == {A2}
