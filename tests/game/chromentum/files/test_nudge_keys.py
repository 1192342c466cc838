"""The keys `nudge`, `ideas` and `replaces` survive every way of writing a level."""

from dataclasses import replace
from pathlib import Path

import pytest

from components.chromentum.level import Message
from components.core.geometry import Position
from game.chromentum.editor.level_document import LevelDocument, Slot
from game.chromentum.editor.level_editor import MESSAGE_NAMES
from game.chromentum.files.level import format_level, parse_level, read_level
from game.chromentum.files.level_digest import level_digest
from game.chromentum.files.share import read_code
from game.chromentum.solver.files import store_optimum

SAMPLE = Path(__file__).parents[3] / "formats/2/nudged-level.yaml"
KEYS = (
    "Momentum can turn a corner.",
    ("strike-from-behind", "an-idea-from-a-later-release"),
    "novice/03-an-old-level",
)


def keys_of(level):
    return level.nudge, level.ideas, level.replaces


@pytest.fixture
def copy(tmp_path):
    (path := tmp_path / "level.yaml").write_bytes(SAMPLE.read_bytes())
    return path


def test_they_make_the_file_format_2_and_leave_the_digest_alone():
    level, catalogue = read_level(SAMPLE)
    bare = replace(level, nudge="", ideas=(), replaces="")
    assert keys_of(level) == KEYS
    assert level_digest(level, catalogue) == level_digest(bare, catalogue)
    assert format_level(level, catalogue).startswith("format: 2\n")
    assert format_level(bare, catalogue).startswith("format: 1\n")


@pytest.mark.parametrize("typed", ["Lend, Parity", "[lend, ' parity', lend]"])
def test_ideas_are_read_as_people_type_them(typed):
    level = parse_level(f"ideas: {typed}\nboard: |\n  .G . .g\n  . . .\n  . . .\n").level
    assert level.ideas == ("lend", "parity")


def test_saving_exporting_sharing_and_solving_keep_them(copy, tmp_path):
    document = LevelDocument(Slot.of(copy))
    document.level_editor.set("Name", name="Another")
    document.save()
    document.export(tmp_path / "out.yaml")
    code = document.code().content.decode()
    level, catalogue = read_level(copy)
    store_optimum(copy, level, catalogue, level.solution, ())
    assert code.startswith("CHR2:")
    for each in read_level(copy), read_level(tmp_path / "out.yaml"), parse_level(read_code(code)):
        assert keys_of(each.level) == KEYS


def test_the_editor_sets_the_nudge_and_drops_the_ideas_with_the_board(copy):
    editor = LevelDocument(Slot.of(copy)).level_editor
    editor.set_message(MESSAGE_NAMES.index("NDG"), Message("Look\nbehind you."))
    assert keys_of(editor.level) == ("Look behind you.", *KEYS[1:])
    editor.paint(Position(1, 0))
    assert editor.level.ideas == ()
    editor.undo()
    assert editor.level.ideas == KEYS[1]
