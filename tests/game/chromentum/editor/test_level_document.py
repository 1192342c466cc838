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


def paint(desk, piece, x, y):
    desk.bench.choose(desk.bench.catalogue.pieces[piece])
    desk.bench.paint(Position(x, y))


def test_an_unfinished_level_is_saved_and_reopened_with_its_empty_elevations(tmp_path):
    desk = LevelDocument(Slot.of(tmp_path / "new.yaml"))
    desk.bench.lift(2, Position(3, 3))
    desk.save()
    again = LevelDocument(Slot.of(tmp_path / "new.yaml"))
    assert again.bench.level == desk.bench.level
    paint(again, "floor", 3, 3)
    assert again.bench.level[Position(3, 3)].elevation == 2


def test_one_edit_changes_one_line_of_the_file(file):
    desk = LevelDocument(Slot.of(file))
    desk.bench.set("Solution", solution=None)
    desk.save()
    before = file.read_text().splitlines()
    paint(desk, "wall", 0, 0)
    desk.save()
    assert sum(a != b for a, b in zip(before, file.read_text().splitlines(), strict=True)) == 1


def test_a_stale_solution_or_proof_is_not_saved(file):
    desk = LevelDocument(Slot.of(file))
    paint(desk, "floor", 0, 0)
    saved = read_level(desk.save()).level
    assert saved.solution and not saved.proved
    paint(desk, "wall", 2, 1)
    assert read_level(desk.save(proved=True)).level.solution is None


def test_load_goes_back_to_the_save_and_can_be_undone(file):
    desk = LevelDocument(Slot.of(file))
    paint(desk, "wall", 0, 0)
    edited = desk.bench.level
    desk.load()
    assert desk.bench.level == read_level(file).level and not desk.bench.history.dirty
    desk.bench.undo()
    assert desk.bench.level == edited and desk.bench.history.dirty


def test_another_programs_change_is_not_overwritten_unasked(file):
    desk = LevelDocument(Slot.of(file))
    file.write_text(SOLVED + "name: Theirs\n")
    with pytest.raises(ChangedOnDisk):
        desk.save()
    assert read_level(file).level.name == "Theirs"
    assert read_level(desk.save(overwrite=True)).level.name == "level"


def test_a_draft_outlives_a_crash_and_goes_with_the_save(file):
    crashed = LevelDocument(Slot.of(file))
    paint(crashed, "wall", 0, 0)
    crashed.keeper.update(2)
    (draft,) = find_drafts(DRAFT_KIND)
    assert file.read_text() == SOLVED
    desk = LevelDocument(Slot.of(draft.target))
    desk.recover(draft)
    assert desk.bench.level == crashed.bench.level and find_drafts(DRAFT_KIND)
    desk.save()
    assert not find_drafts(DRAFT_KIND)


def test_the_frozen_draft_opens(file):
    desk = LevelDocument(Slot.of(file))
    draft = read_draft(Path(__file__).parents[3] / "formats/1/editor-draft.json")
    desk.recover(type(draft)(file.with_name("gone.json"), draft.target, draft.text))
    assert desk.bench.level.name == "Up and Back"


def test_a_shipped_level_is_saved_to_a_copy_of_its_set():
    tutorial = read_levelset(SHIPPED_LEVELS / "tutorial")
    before = tutorial.paths[2].read_bytes()
    desk = LevelDocument(Slot(tutorial, 2))
    desk.bench.set("Rename", name="Mine")
    path = desk.save()
    copy = read_levelset(path.parent)
    assert tutorial.paths[2].read_bytes() == before
    assert (copy.folder.parent, copy.name, len(copy.levels)) == (user_levels(), "Tutorial (copy)", 24)
    assert read_level(copy.paths[2]).level.name == "Mine"
    assert desk.slot.neighbour(22).path is None and not desk.slot.neighbour(23)


def test_two_windows_each_add_their_new_level():
    assert len(user_set().levels) == 1
    desks = [LevelDocument(Slot(user_set(), 1)) for _ in range(2)]
    for desk, name in zip(desks, ("One", "One"), strict=True):
        desk.bench.set("Rename", name=name)
        desk.save()
    assert user_set().levels[1:] == ("02-one.yaml", "03-one.yaml")


def test_a_level_names_only_the_enabled_mods_that_it_uses(file):
    store_settings({"mods": ("booster", "pit", "no-such-mod")})
    desk = LevelDocument(Slot.of(file))
    assert "no-such-mod" in desk.warnings[0]
    assert desk.playable().catalogue.mods == ()
    paint(desk, "booster", 0, 0)
    assert read_level(desk.save()).level.mods == ("booster",)


def test_pasting_a_code_brings_its_mods_and_can_be_undone(file, tmp_path):
    other = tmp_path / "other.yaml"
    other.write_text(level_text(".G B(gain=6) .g", more="mods: booster"))
    desk, source = LevelDocument(Slot.of(file)), LevelDocument(Slot.of(other))
    desk.paste(source.code())
    assert desk.bench.level == source.bench.level and "booster" in desk.bench.catalogue.pieces
    with pytest.raises(Fault, match="not a level code"):
        desk.paste("hello")
    desk.bench.undo()
    assert desk.bench.level == read_level(file).level


def test_a_level_that_was_saved_untitled_gets_a_file_name_with_its_name():
    desk = LevelDocument(Slot(user_set(), 1))
    first = desk.save()
    desk.bench.set("Rename", name="Up and Back")
    desk.save()
    assert user_set().levels[1:] == ("02-up-and-back.yaml",) and not first.exists()


def test_a_proof_that_the_solver_refutes_is_not_saved(file):
    assert not read_level(LevelDocument(Slot.of(file)).save(proved=False)).level.proved


def test_a_pasted_code_does_not_run_a_mod_that_is_not_enabled(file, tmp_path):
    mod, ran = user_mods() / "tripwire", tmp_path / "ran"
    mod.mkdir(parents=True)
    (mod / "mod.yaml").write_text("format: 1")
    (mod / "mod.py").write_text(f"open({str(ran)!r}, 'w').close()")
    desk = LevelDocument(Slot.of(file))
    with pytest.raises(Fault, match="is Python code"):
        desk.paste(level_code(replace(desk.bench.level, mods=("tripwire",)), desk.bench.catalogue))
    assert not ran.exists() and not desk.bench.history.dirty
