"""Staging as data: its keys, its checks, and how it follows edits."""

from dataclasses import replace
from itertools import groupby
from pathlib import Path

import pytest

from components.chromentum.staging import Prop, SpokenLine, Staging
from components.core.faults import Fault
from components.core.geometry import Direction, Position
from game.chromentum.definition import CHROMENTUM
from game.chromentum.editor.areas import Area
from game.chromentum.editor.level_editor import LevelEditor
from game.chromentum.editor.staging_edits import StagingEditor
from game.chromentum.files.level import format_level, parse_level, read_level
from game.chromentum.files.share import level_code, read_code
from game.chromentum.stage import require_sound_staging, stage_of, staging_problems
from game.kit.stage_library import StageLibrary
from game.storage.levelset import read_levelset
from tests.boards import write_mod

ROOT = Path(__file__).parents[3]
SAMPLE = ROOT / "tests/formats/2/staged-level.yaml"
BOARD = "board: |\n  _ _ _ # _\n  .G . .S .s .\n  _ _ _ _ _\n"


def test_the_stored_sample_opens_whole_and_is_written_back_unchanged():
    level, catalogue = read_level(SAMPLE)
    staging = level.staging
    assert staging.cast == ((Position(0, 1), "aunt-ada"), (Position(2, 1), "equal"))
    assert staging.props[0] == Prop("teapot", 1, -2.5, 0, 20, 1.5, (255, 192, 203), True)
    assert staging.before == (
        SpokenLine("Four o'clock: time for tea."),
        SpokenLine("Who has moved the cup?", "aunt-ada", "cross"),
    )
    assert format_level(level, catalogue) == SAMPLE.read_text()
    assert not list(staging_problems(level, catalogue))


def test_staging_leaves_the_digest_alone_and_survives_a_code_and_solving(tmp_path):
    from game.kit.solving import SolveOptions

    level, catalogue = read_level(SAMPLE)
    bare = replace(level, staging=Staging())
    assert CHROMENTUM.digest(level, catalogue) == CHROMENTUM.digest(bare, catalogue)
    assert format_level(bare, catalogue).startswith("format: 1")
    assert parse_level(read_code(level_code(level, catalogue).content.decode())).level == level
    (copy := tmp_path / "tea.yaml").write_text(SAMPLE.read_text())
    CHROMENTUM.commands().solve(copy, SolveOptions(write=True))
    solved = read_level(copy).level
    assert solved.solution and solved.staging == level.staging


def test_names_are_read_as_people_type_them():
    text = (
        "Cast: {A2: Lord Inertia}\nprops: {Prop: Apple Tree, at: D1}\nbefore:\n  - Lord Inertia (Sad): No.\n"
    )
    staging = parse_level(text + BOARD).level.staging
    assert staging == Staging(
        "",
        ((Position(0, 1), "lord-inertia"),),
        (Prop("apple-tree", 3, 0),),
        (SpokenLine("No.", "lord-inertia", "sad"),),
    )


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("cast:\n  pippin: a2", "is not a tile"),
        ("props:\n  - {prop: apple, at: there}", "'at' is a tile"),
        ("props:\n  - {prop: apple, at: [99, 1]}", "at is from"),
        ("props:\n  - {prop: apple, at: d1, size: 50}", "size is from"),
        ("props:\n  - {prop: apple}", "'at' is missing"),
        ("before:\n  - iris (livid): Oh.", "mood"),
        ("before:\n  - iris:", "a line is"),
        ("before:\n  - He said, at last: no", "in quotes"),
        ("after:\n  - " + "x" * 301, "limit of 300"),
        ("models:\n  pot: {colour: red}", "needs 'parts'"),
        ("characters:\n  ada: {face: {wings: red}}", "wings"),
        ("characters:\n  ada: {wears: {shape: cone, size: 1, at: 1}}", "no higher"),
    ],
)
def test_bad_staging_is_a_fault_with_its_line(keys, cause):
    with pytest.raises(Fault) as raised:
        parse_level(f"{keys}\n{BOARD}")
    (fault,) = raised.value.all
    assert fault.line == 2 and cause in fault.cause


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("cast:\n  a2: pipin", "pippin"),
        ("cast:\n  B2: iris", "no Chromate starts"),
        ("cast:\n  z9: iris", "no Chromate starts"),
        ("props:\n  - {prop: aple, at: d1}", "apple"),
        ("props:\n  - {prop: apple, at: b2}", "stands on b2"),
        ("props:\n  - {prop: lighthouse, at: b3}", "would hide"),
        ("after:\n  - Three flashes: hurry up", "in quotes"),
    ],
)
def test_check_finds_what_is_unknown_or_out_of_place(tmp_path, keys, cause):
    (path := tmp_path / "level.yaml").write_text(f"{keys}\n{BOARD}")
    with pytest.raises(Fault) as raised:
        CHROMENTUM.commands().check_looks(path, *read_level(path))
    (fault,) = raised.value.all
    assert fault.line == 2 and cause in fault.cause


def test_a_mod_lends_characters_and_props_which_travel_in_a_code(tmp_path):
    mod = write_mod(tmp_path / "mods", "description: Guests\n", "guests")
    (mod / "themes").mkdir()
    (mod / "themes/party.yaml").write_text(
        "characters: {iris: {title: Irene}}\nmodels: {urn: {parts: dome}}\n"
    )
    (path := tmp_path / "level.yaml").write_text(
        "mods: [guests]\ncast: {a2: iris}\nprops: [{prop: urn, at: d1}]\n" + BOARD
    )
    level, catalogue = read_level(path)
    stage = stage_of(level, catalogue)
    assert (stage.cast[0][1].title, stage.props[0][1].parts[0].shape) == ("Irene", "dome")
    code = level_code(level, catalogue, path).content.decode()
    assert stage_of(*parse_level(read_code(code))) == stage


def places(editor):
    staging = editor.level.staging
    return [at.name for at, _ in staging.cast], (staging.props[1].x, staging.props[1].y)


def test_the_cast_and_props_follow_the_board_and_undo():
    editor = LevelEditor(*read_level(SAMPLE))
    editor.resize(wider=1)
    assert places(editor) == (["b2", "d2"], (4, 0))
    editor.nudge(Direction.SOUTH)
    assert places(editor) == (["b3", "d3"], (4, 1))
    editor.flip(vertically=False)
    assert places(editor) == (["e3", "c3"], (1, 1)) and editor.level.staging.props[1].mirrored
    editor.flip(vertically=True)
    assert places(editor) == (["e1", "c1"], (1, 1))
    editor.area = Area(1, 0, 2, 1)
    editor.nudge(Direction.SOUTH)
    assert places(editor) == (["e1", "c2"], (1, 2))
    editor.area = Area(2, 1, 2, 1)
    editor.fill()
    assert places(editor)[0] == ["e1"]
    while editor.undo():
        pass
    assert editor.level == read_level(SAMPLE).level


def test_a_level_can_be_saved_however_far_its_props_are_shifted():
    editor = LevelEditor(*read_level(SAMPLE))
    for _ in range(60):
        editor.nudge(Direction.WEST)
    assert parse_level(format_level(editor.level, editor.catalogue)).level.staging == editor.level.staging


def test_a_level_joins_another_chapter_in_one_edit():
    editor, other = (
        LevelEditor(*read_level(SAMPLE)),
        read_level(ROOT / "levels/quest-1/12-all-aboard.yaml").level,
    )
    StagingEditor(editor).join_chapter(other)
    joined = editor.level
    assert (joined.staging.chapter, joined.theme, joined.camera) == (
        "The Open Sea",
        "quest-sea",
        other.camera,
    )
    assert editor.undo() and not editor.undo()


def test_every_shipped_character_and_prop_can_be_read_and_is_in_the_manual():
    library, manual = (
        StageLibrary(),
        (ROOT / "docs/staging.md").read_text() + (ROOT / "docs/themes.md").read_text(),
    )
    names = library.model_names + library.character_names
    assert all(library.prop(name) and f"`{name}`" in manual for name in names)


@pytest.mark.parametrize("name", ["quest-1", "quest-2"])
def test_the_quest_is_staged_with_one_place_and_camera_for_each_chapter(name):
    levels = []
    for path in read_levelset(ROOT / "levels" / name).paths:
        level, catalogue = read_level(path)
        require_sound_staging(level, catalogue, path)
        staging = level.staging
        assert staging.chapter and staging.props and staging.before and staging.after, path
        assert {at for at, cell in level.cells() if cell.chromate} == {at for at, _ in staging.cast}, path
        for at, who in staging.cast:
            assert (who in ("pippin", "iris")) == (level[at].chromate.piece == "gold-chromate"), path
        levels.append(level)
    chapters = [list(group) for _, group in groupby(levels, lambda level: level.staging.chapter)]
    assert len(chapters) == len({level.staging.chapter for level in levels})
    for chapter in chapters:
        assert len(chapter) > 1
        assert len({(level.theme, level.camera.yaw, level.camera.pitch) for level in chapter}) == 1
