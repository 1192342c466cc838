from dataclasses import replace
from pathlib import Path

import pytest

from components.core.faults import Fault
from game.storage.levelset import Levelset, find_levelsets, read_levelset, write_levelset
from game.storage.paths import user_levels


def installed(name, content):
    folder = user_levels() / name
    folder.mkdir(parents=True)
    (folder / "levelset.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def test_what_is_written_is_read_back(tmp_path):
    full = Levelset(tmp_path / "set", "No: 1984", ("b.yaml", "a.yml"), 1, "quest-1", "bonus", 0, "Élan's")
    for levelset in (full, replace(full, levels=()), Levelset(full.folder, "Plain")):
        write_levelset(levelset)
        assert read_levelset(levelset.folder) == levelset


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_manifest_as_people_type_it(encoding):
    folder = installed("mine", "Name: 1984\r\n\r\nUnsolved allowed: 2\r\nLevels: a.yaml\r\n".encode(encoding))
    assert read_levelset(folder) == Levelset(folder, "1984", ("a.yaml",), 2)


def test_without_a_list_the_levels_are_the_folders_files():
    folder = installed("mine", "format: 1")
    for name in ("b.yml", "a.yaml", "notes.md", "._a.yaml"):
        (folder / name).touch()
    assert read_levelset(folder) == Levelset(folder, "mine", ("a.yaml", "b.yml"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("format: 2\nshiny: yes", ":1: format 2 is newer"),
        ("name: x\nlevls: []", ":2: unknown key 'levls'; did you mean 'levels'"),
        ("levels:\n- a.yaml\n- ../b.yaml", ":3: '../b.yaml' must be the name of a file"),
        ("levels: [a.yaml, a.yaml]", "listed twice"),
        ("unsolved_allowed: 0", "unsolved_allowed"),
    ],
)
def test_faults_give_line_and_cause(text, cause):
    with pytest.raises(Fault) as caught:
        read_levelset(installed("mine", text))
    assert cause in str(caught.value)


def test_a_broken_set_is_named_and_the_rest_are_found():
    installed("broken", "levels: [")
    installed("zebra", "name: Zebra\norder: -5")
    installed("user", "name: Mine")
    installed("maps", "levels: [a.txt]")
    (user_levels() / "elarel").mkdir()
    for name in ("level1.txt", "level1.yaml"):
        (user_levels() / "elarel" / name).touch()
    levelsets, faults = find_levelsets()
    assert [Path(fault.file).parent.name for fault in faults] == ["broken"]
    levelsets = [levelset for levelset in levelsets if not (levelset.is_of_shipped_mod or levelset.is_attic)]
    assert [levelset.name for levelset in levelsets if not levelset.is_island] == ["Mine", "Zebra"]
    assert levelsets[-1].name == "Zebra"


@pytest.mark.parametrize(
    ("written", "found"), [("part-1", True), ("Part-1", True), ("the start", True), ("x", False)]
)
def test_a_required_set_is_named_by_folder_or_title(written, found):
    first, second = Levelset(Path("part-1"), "The Start"), Levelset(Path("part-2"), "x", requires=written)
    assert second.prerequisite([first, second]) == (first if found else None)


def test_format_1_opens():
    levelset = read_levelset(Path(__file__).parents[3] / "formats/1/levelset")
    assert levelset == Levelset(
        levelset.folder,
        "Frozen Sample",
        ("01-first.yaml",),
        1,
        "tutorial",
        "bonus",
        7,
        "Every key of format 1.",
    )
