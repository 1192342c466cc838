import codecs
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from components.chromentum.actions import parse_actions
from components.chromentum.level import Cell, Level, Message, Placement
from components.core.camera import Camera
from components.core.faults import Fault
from components.core.geometry import Direction, Facing, Position
from game.chromentum.catalogue import catalogue_of
from game.chromentum.files.board_text import Legend
from game.chromentum.files.level import format_level, parse_level, read_level, write_level
from game.storage.paths import SHIPPED_MODS

CLEAN = """format: 1
name: Élan
actions: [move, shoot]
board: |
  _   _  _  _
  .G  .  .S .s
  _   _  _  _
solution: a2-b2 b2-a2 a2:b2
"""
AS_SAVED = {
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "CR": CLEAN.replace("\n", "\r").encode(),
    "byte-order mark": codecs.BOM_UTF8 + CLEAN.encode(),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16, big-endian": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "tabs": CLEAN.replace(".G  .  .S", ".G\t.\t\t.S"),
    "no-break spaces": CLEAN.replace(".G  .  .S", ".G\xa0.\xa0.S"),
    "blank lines": "\n\n" + CLEAN.replace("\n", "\n\n"),
    "trailing spaces": CLEAN.replace("\n", "  \n"),
    "no last newline": CLEAN.rstrip(),
    "capital keys": CLEAN.replace("board", "BOARD").replace("name", "Name").replace("format", "Format"),
    "capital actions": CLEAN.replace("move, shoot", "Shoot, MOVE"),
    "actions as words": CLEAN.replace("[move, shoot]", "move, shoot"),
    "capital solution": CLEAN.replace("a2:b2", "A2:B2"),
    "solution as a list": CLEAN.replace("a2-b2 b2-a2 a2:b2", "[a2-b2, b2-a2, a2:b2]"),
    "solution in lines": CLEAN.replace(" a2-b2 b2-a2 a2:b2", "\n  - a2-b2\n  - b2-a2\n  - a2:b2"),
    "document markers": f"---\n{CLEAN}---\n",
    "comments": "# mine\n" + CLEAN.replace("board: |", "board: |  # drawn"),
    "an empty key": CLEAN + "theme:\n",
}


@pytest.mark.parametrize("source", AS_SAVED.values(), ids=AS_SAVED)
def test_a_level_as_people_save_it_is_the_clean_level(source):
    assert parse_level(source).level == parse_level(CLEAN).level


@pytest.mark.parametrize("name", ["No", "1984", "2004-01-01", "null", "1e3", "0x10", "Élan", "迷路"])
def test_a_name_stays_text(name):
    level, catalogue = parse_level(CLEAN.replace("Élan", name))
    assert level.name == name
    assert parse_level(format_level(level, catalogue)).level == level


def test_one_action_needs_no_list():
    assert parse_level(CLEAN.replace("[move, shoot]", "Tilt")).level.actions == {"tilt"}


def test_marks_come_in_any_order():
    expected = Cell(
        Placement("slide-corner", Facing(Direction.SOUTH)),
        elevation=2,
        extra=Placement("fence", Facing(Direction.WEST)),
        chromate=Placement("silver-chromate"),
    )
    for cell in ("~7S2|w", "~7|w2S"):
        assert parse_level(CLEAN.replace(".S", cell)).level[Position(2, 1)] == expected


WRONG = [
    (".S .s", ".S", 6, "row 2 has 3 cells, but row 1 has 4"),
    (".S", ".Q", 6, "cell c2: unknown glyph 'Q'"),
    (".S", ".X", 6, "did you mean 'x'"),
    (".S", "S", 6, "for a Floor, write '.S'"),
    (".S", ".5", 6, "elevation is from 0 to 4"),
    (".S", ".12", 6, "elevation is given twice"),
    (".S", ".SG", 6, "both Silver Chromate and Gold Chromate"),
    (".S", ".x|n", 6, "both Cover and Fence"),
    (".S", "..", 6, "is a space missing"),
    (".S", ".|", 6, "a Fence is written"),
    (".S", ">s", 6, "cell c2: a Silver Circle cannot be on this Ramp"),
    (".S", "<x", 6, "a Cover cannot be on this Ramp"),
    (".S", "_S", 6, "cannot be on this Empty"),
    (".S", ".S*", 6, "only on a Gold Chromate"),
    (".S", ".G*x", 6, "not under a Cover"),
    (".G  . ", ".G* .G*", 6, "a2 has the * already"),
    (".S", ".(gain=2)", 6, "unknown field or facing for Floor"),
    (".S", "L(e)", 6, "gives its facing already"),
    ("solution", "soluton", 8, "did you mean 'solution'"),
    ("name: Élan", "name: a\nname: b", 3, "repeated from line 2"),
    ("name: Élan", "name: a\nName: b", 3, "repeated"),
    ("name: Élan", "name: [a]", 2, "'name' needs text, not a list"),
    ("name: Élan", "name: Part: Two", 2, "put quotes round"),
    ("name: Élan", "name: !!python/object:os.system x", 2, "tags are not used"),
    ("format: 1", "format: 3\nportals: 3", 1, "format 3 is newer"),
    ("format: 1", "format: one", 1, "whole number"),
    ("move, shoot", "move, tilt", 3, "tilt alone"),
    ("move, shoot", "move, shot", 3, "did you mean 'shoot'"),
    ("a2:b2", "a2>b2", 8, "'a2>b2' is not an Action"),
    ("board: |", "board: >", 4, "write 'board: |'"),
    ("  _   _  _  _\n  .G", "\t_   _  _  _\n  .G", 5, "spaces, not tabs"),
    ("format: 1", "```yaml\nformat: 1", 1, "``` line was pasted"),
    ("format: 1", "format:\xa01", 1, "no-break space"),
    ("name: Élan", "camera: {pich: 3}", 2, "did you mean 'pitch'"),
    ("name: Élan", "camera: {zoom: nan}", 2, "'zoom' needs a number"),
    ("name: Élan", "messages: [a, b, c, d, e, f]", 2, "at most 5"),
    ("name: Élan", "mods: [bosster]", 2, "did you mean 'booster'"),
]


@pytest.mark.parametrize(("old", "new", "line", "cause"), WRONG, ids=[case[3] for case in WRONG])
def test_a_wrong_level_gets_its_file_line_and_cause(tmp_path, old, new, line, cause):
    path = tmp_path / "wrong.yaml"
    path.write_text(CLEAN.replace(old, new), encoding="utf-8")
    with pytest.raises(Fault) as raised:
        read_level(path)
    assert str(raised.value).startswith(f"{path}:{line}: ")
    assert cause in str(raised.value)


LAUGHS = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 30))
DEEP_BY_ALIAS = "a0: &a0 x\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 99))


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("", "the file is empty"),
        ("just words", "needs keys and values"),
        ("name: x", "'board' is missing"),
        (CLEAN.encode("latin-1"), "save it as UTF-8"),
        (CLEAN + "---\n" + CLEAN, "second YAML document"),
        ("#" * 300_000, "limit of 256 KB"),
        ("a: " + "[" * 100_000, "deeper than the limit of 32"),
        (DEEP_BY_ALIAS, "deeper than the limit of 32"),
        (LAUGHS, "limit of 20,000 values"),
        ("a: &a [*a]", "names no anchor"),
        ("board: |\n" + "  . . .\n" * 26, "3 to 25 rows, not 26"),
        ("board: |\n" + f"  {'. ' * 26}\n" * 3, "3 to 25 cells"),
        ("board: |\n" + f"  . . .{'(' * 70_000}\n" * 3, "at most 400 characters"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_what_is_no_level_is_refused(source, cause):
    with pytest.raises(Fault, match=cause):
        parse_level(source)


def test_every_wrong_cell_is_reported_at_once():
    with pytest.raises(Fault) as raised:
        parse_level(CLEAN.replace(".G", ".?").replace(".s", "^s"))
    assert [fault.cause[:7] for fault in raised.value.all] == ["cell a2", "cell d2"]


TEXT = st.text(st.characters(exclude_categories=["Cs"]), max_size=30).map(str.strip)


@settings(max_examples=60)
@given(name=TEXT, intro=TEXT, message=TEXT)
def test_any_text_survives_saving(name, intro, message):
    level, catalogue = parse_level(CLEAN)
    level = replace(
        level, name=name, intro=intro, messages=(Message(message, 0.25, 1),), camera=Camera(30, 40)
    )
    assert parse_level(format_level(level, catalogue)).level == level


def test_a_level_that_could_not_be_opened_again_leaves_the_old_file(tmp_path):
    path = tmp_path / "level.yaml"
    level, catalogue = parse_level(CLEAN)
    write_level(path, level, catalogue)
    with pytest.raises(Fault, match="was not saved"):
        write_level(path, Level(level.rows[:2]), catalogue)
    assert read_level(path).level == level
    assert list(tmp_path.iterdir()) == [path]


@settings(max_examples=400)
@given(
    st.lists(
        st.sampled_from([*".~#_^LBOGSgsx|ne019*(),= \0é²", "gain", "link=", "mirrored", "(e)", "(gain=7)"])
    )
)
def test_any_cell_reads_and_writes_back_or_gives_a_cause(parts):
    legend = Legend(catalogue_of([SHIPPED_MODS / "booster", SHIPPED_MODS / "one-way"]))
    try:
        read = legend.read_cell("B" + "".join(parts))
    except ValueError as error:
        assert type(error) is ValueError
        assert "invalid literal" not in str(error)
    else:
        assert legend.read_cell(legend.write_cell(*read)) == read


@settings(max_examples=300)
@given(st.text("abzAZ0129:-NESW, \n²İK", max_size=12))
def test_any_text_is_actions_or_a_fault(text):
    try:
        actions = parse_actions(text)
    except Fault as fault:
        assert "is not an Action" in fault.cause
    else:
        assert [str(action).lower() for action in actions] == text.lower().replace(",", " ").split()
