from dataclasses import replace
from pathlib import Path

import pytest

from components.core.faults import Fault
from components.core.geometry import Position
from game.chromentum.editor.level_document import DRAFT_KIND, LevelDocument, Slot
from game.chromentum.editor.sets import user_set
from game.chromentum.files.level import read_level
from game.chromentum.files.share import level_code
from game.kit.document import ChangedOnDisk
from game.kit.drafts import find_drafts, read_draft
from game.storage.levelset import read_levelset
from game.storage.paths import SHIPPED_LEVELS, user_levels, user_mods
from game.storage.settings import store_settings
from tests.boards import level_text

SOLVED = level_text(".G . . . .S . .s <", more="solution: a2:d2\nproved: true")


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "level.yaml"
    path.write_text(SOLVED)
    return path


def paint(document, piece, x, y):
    document.level_editor.choose(document.level_editor.catalogue.pieces[piece])
    document.level_editor.paint(Position(x, y))


def test_an_unfinished_level_is_saved_and_reopened_with_its_empty_elevations(tmp_path):
    document = LevelDocument(Slot.of(tmp_path / "new.yaml"))
    document.level_editor.lift(2, Position(3, 3))
    document.save()
    again = LevelDocument(Slot.of(tmp_path / "new.yaml"))
    assert again.level_editor.level == document.level_editor.level
    paint(again, "floor", 3, 3)
    assert again.level_editor.level[Position(3, 3)].elevation == 2


def test_one_edit_changes_one_line_of_the_file(file):
    document = LevelDocument(Slot.of(file))
    document.level_editor.set("Solution", solution=None)
    document.save()
    before = file.read_text().splitlines()
    paint(document, "wall", 0, 0)
    document.save()
    assert sum(a != b for a, b in zip(before, file.read_text().splitlines(), strict=True)) == 1


def test_a_stale_solution_or_proof_is_not_saved(file):
    document = LevelDocument(Slot.of(file))
    paint(document, "floor", 0, 0)
    saved = read_level(document.save()).level
    assert saved.solution and not saved.proved
    paint(document, "wall", 2, 1)
    assert read_level(document.save(proved=True)).level.solution is None


def test_load_goes_back_to_the_save_and_can_be_undone(file):
    document = LevelDocument(Slot.of(file))
    paint(document, "wall", 0, 0)
    edited = document.level_editor.level
    document.load()
    assert document.level_editor.level == read_level(file).level and not document.level_editor.history.dirty
    document.level_editor.undo()
    assert document.level_editor.level == edited and document.level_editor.history.dirty


def test_another_programs_change_is_not_overwritten_unasked(file):
    document = LevelDocument(Slot.of(file))
    file.write_text(SOLVED + "name: Theirs\n")
    with pytest.raises(ChangedOnDisk):
        document.save()
    assert read_level(file).level.name == "Theirs"
    assert read_level(document.save(overwrite=True)).level.name == "level"


def test_a_draft_outlives_a_crash_and_goes_with_the_save(file):
    crashed = LevelDocument(Slot.of(file))
    paint(crashed, "wall", 0, 0)
    crashed.draft_writer.update(2)
    (draft,) = find_drafts(DRAFT_KIND)
    assert file.read_text() == SOLVED
    document = LevelDocument(Slot.of(draft.target))
    document.recover(draft)
    assert document.level_editor.level == crashed.level_editor.level and find_drafts(DRAFT_KIND)
    document.save()
    assert not find_drafts(DRAFT_KIND)


def test_the_frozen_draft_opens(file):
    document = LevelDocument(Slot.of(file))
    draft = read_draft(Path(__file__).parents[3] / "formats/1/editor-draft.json")
    document.recover(type(draft)(file.with_name("gone.json"), draft.target, draft.text))
    assert document.level_editor.level.name == "Up and Back"


def test_a_shipped_level_is_saved_to_a_copy_of_its_set():
    tutorial = read_levelset(SHIPPED_LEVELS / "tutorial")
    before = tutorial.paths[2].read_bytes()
    document = LevelDocument(Slot(tutorial, 2))
    document.level_editor.set("Rename", name="Mine")
    path = document.save()
    copy = read_levelset(path.parent)
    assert tutorial.paths[2].read_bytes() == before
    assert (copy.folder.parent, copy.name, len(copy.levels)) == (user_levels(), "Tutorial (copy)", 24)
    assert read_level(copy.paths[2]).level.name == "Mine"
    assert document.slot.neighbour(22).path is None and not document.slot.neighbour(23)


def test_two_windows_each_add_their_new_level():
    assert len(user_set().levels) == 1
    documents = [LevelDocument(Slot(user_set(), 1)) for _ in range(2)]
    for document, name in zip(documents, ("One", "One"), strict=True):
        document.level_editor.set("Rename", name=name)
        document.save()
    assert user_set().levels[1:] == ("02-one.yaml", "03-one.yaml")


def test_a_level_names_only_the_enabled_mods_that_it_uses(file):
    store_settings({"mods": ("booster", "pit", "no-such-mod")})
    document = LevelDocument(Slot.of(file))
    assert "no-such-mod" in document.warnings[0]
    assert document.playable().catalogue.mods == ()
    paint(document, "booster", 0, 0)
    assert read_level(document.save()).level.mods == ("booster",)


def test_pasting_a_code_brings_its_mods_and_can_be_undone(file, tmp_path):
    other = tmp_path / "other.yaml"
    other.write_text(level_text(".G B(gain=6) .g", more="mods: booster"))
    document, source = LevelDocument(Slot.of(file)), LevelDocument(Slot.of(other))
    document.paste(source.code().content.decode())
    assert [mod.name for mod in document.level.carried] == ["booster"]
    assert (
        replace(document.level_editor.level, carried=()) == source.level_editor.level
        and "booster" in document.level_editor.catalogue.pieces
    )
    with pytest.raises(Fault, match="not a level code"):
        document.paste("hello")
    document.level_editor.undo()
    assert document.level_editor.level == read_level(file).level


def test_a_level_that_was_saved_untitled_gets_a_file_name_with_its_name():
    document = LevelDocument(Slot(user_set(), 1))
    first = document.save()
    document.level_editor.set("Rename", name="Up and Back")
    document.save()
    assert user_set().levels[1:] == ("02-up-and-back.yaml",) and not first.exists()


def test_a_proof_that_the_solver_refutes_is_not_saved(file):
    assert not read_level(LevelDocument(Slot.of(file)).save(proved=False)).level.proved


def test_a_pasted_code_does_not_run_a_mod_that_is_not_enabled(file, tmp_path):
    mod, ran = user_mods() / "tripwire", tmp_path / "ran"
    mod.mkdir(parents=True)
    (mod / "mod.yaml").write_text("format: 1")
    (mod / "mod.py").write_text(f"open({str(ran)!r}, 'w').close()")
    document = LevelDocument(Slot.of(file))
    with pytest.raises(Fault, match="is Python code"):
        document.paste(
            level_code(
                replace(document.level_editor.level, mods=("tripwire",)), document.level_editor.catalogue
            ).content.decode()
        )
    assert not ran.exists() and not document.level_editor.history.dirty
