"""Text that YAML takes for a comment, and signs that only look like YAML's."""

import pytest

from components.core.faults import Fault
from game.chromentum.files.level import read_level, write_level
from game.kit.warnings import LostText, level_warnings

BOARD = "board: |\n  # # #\n  .G . .g\n  # # #\n"


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        (tmp_path / "a.yaml").write_bytes(text.encode(encoding))
        return tmp_path / "a.yaml"

    return save


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("text", "place", "sure"),
    [
        ("name: Puzzle #3\n" + BOARD, ":1: column 14", True),
        ("Name: Café # 3\r\n" + BOARD, ":1: column 12", True),
        ("name: #1 fan\n" + BOARD, ":1: column 7", True),
        (BOARD + "intro: A # is a Wall", ":5: column 10", False),
        (BOARD + "ending: Well\n  done #winning\n", ":6: column 8", True),
        (BOARD + "messages:\n- Try hole #2\n", ":6: column 12", True),
        (BOARD + "messages:\n- text: Try hole #2\n  x: 0.5\n", ":6: column 18", True),
        (BOARD.replace("|", "| # . #"), ":1: column 10", True),
    ],
)
def test_a_lost_end_is_pointed_at_and_the_level_opens(saved, text, place, sure, encoding):
    path = saved(text, encoding)
    (warning,) = level_warnings(path)
    assert f"a.yaml{place}: " in str(warning)
    assert isinstance(warning, LostText) == sure
    assert read_level(path).level.height == 3


@pytest.mark.parametrize(
    "text",
    [
        "name: 'Puzzle #3' #mine\n" + BOARD,
        "name: Puzzle  # for now\n" + BOARD,
        "name: C#\nactions: move #only\n" + BOARD,
        "intro: |\n  Try hole #2\n" + BOARD,
        "messages: [one, two] #both\n" + BOARD,
        BOARD.replace("|", "| # the board"),
        "name: [",
    ],
)
def test_a_comment_on_purpose_gets_no_warning(saved, text):
    assert level_warnings(saved(text)) == []


def test_a_map_has_the_warnings_of_its_notes(saved):
    notes = saved("name: Cave #2\n")
    notes.with_suffix(".txt").write_text("@ c\n")
    assert [(each.file, each.line) for each in level_warnings(notes.with_suffix(".txt"))] == [(notes, 1)]


def test_saving_leaves_a_lost_end_where_it_was(saved):
    path = saved("name: Puzzle #3\nmessages:\n- Try hole #2\n" + BOARD.replace("|", "| # # #"))
    write_level(path, *read_level(path))
    assert all(line in path.read_text() for line in ("name: Puzzle #3\n", "Try hole #2\n", "| # # #\n"))
    assert len(level_warnings(path)) == 3


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("name: “Café: one”\n" + BOARD, ":1: curly quotes"),
        (BOARD + "solution: ‘a2:b2’\n", ":5: .*curly quotes"),
        (BOARD + "actions: [“move”]\n", ":5: .*curly quotes"),
        (("name: A\n" + BOARD).replace(" ", "\xa0"), ":1: .*no-break space"),
        ("name:\xa0A\n" + BOARD, ":1: a no-break space"),
        (BOARD.replace("\n  ", "\n\xa0 "), ":2: .*no-break space"),
        (BOARD + "camera:\n\xa0\xa0yaw: 3\n", ":6: .*no-break space"),
        (BOARD.replace("|", "| . . ."), ":1: a row stands on"),
    ],
)
def test_a_sign_that_only_looks_right_is_named(saved, text, cause, encoding):
    with pytest.raises(Fault, match=cause):
        read_level(saved(text, encoding))
