"""The record of the blind review."""

from dataclasses import replace

import pytest

from game.chromentum.files.level import read_level, write_level
from game.storage.paths import SHIPPED_LEVELS
from scripts import review_levels as review
from tests.idea_boards import sketch

BOARDS = {"a": ".G . .S .s", "b": ".G . .S . .s", "c": ".G . . .S .s", "d": ".G .S .s"}


def packet(folder, meant, answers):
    """Of the first of BOARDS, as many as are `meant` something."""
    folder.mkdir()
    key = ""
    for (name, board), ideas in zip(BOARDS.items(), meant, strict=False):
        (folder / f"{name}.txt").write_text(review.board_text(*sketch(board)), "utf-8")
        key += f"{name}\t/far/away/set/{name}.yaml\tnew\t{ideas}\n"
    review.key_of(folder).write_text(key, "utf-8")
    (folder / "answers.tsv").write_text("".join("\t".join(line.split()) + "\n" for line in answers), "utf-8")
    return folder


@pytest.fixture
def readings(tmp_path):
    answers = ['a yes yes relay "Onward', "b no no dud Stop", "c yes no none Search"]
    first = packet(tmp_path / "first", ["cradle,relay", "cradle", "cradle"], answers)
    second = packet(tmp_path / "second", ["relay"], ["a no no dud Stop"])
    for folder in (first, second, first):
        review.add_to_record(review.packet_readings(folder), tmp_path / "record.tsv")
    return review.recorded(tmp_path / "record.tsv")


def test_a_draft_is_new_and_only_a_released_board_is_kept_or_retired(tmp_path):
    retired = SHIPPED_LEVELS / "attic-tipple" / "01-one-push.yaml"
    assert review.origin_of(tmp_path / "draft.yaml", *sketch(BOARDS["a"])) == "new"
    assert review.origin_of(retired, *read_level(retired)) == "retired"
    assert review.origin_of(tmp_path / "copy.yaml", *read_level(retired)) == "kept"


def test_each_reading_is_recorded_once_and_in_order(readings):
    assert [each.file for each in readings] == ["set/a.yaml", "set/b.yaml", "set/c.yaml", "set/a.yaml"]
    assert readings[0][2:] == ("new", "cradle,relay", "yes", "yes", "relay", '"Onward')


def test_the_shares_count_only_the_first_reading_of_a_board(readings):
    assert list(review.shares(review.first_readings(readings))) == [
        "new: read 3, solved 2 (67%), surprised 1 (33%), named 2 (67%), agreed 1 (33%)"
    ]


def test_a_puzzle_stands_by_its_present_board_and_ideas(readings, tmp_path):
    paths = [tmp_path / f"renamed-{name}.yaml" for name in BOARDS]
    for path, board in zip(paths, BOARDS.values(), strict=True):
        level, catalogue = sketch(board)
        write_level(path, replace(level, ideas=("relay", "dud")), catalogue)
    assert review.standings(paths, readings) == {
        "agreed": [paths[0]],
        "relabelled": [paths[1]],
        "misread": [paths[2]],
        "unread": [paths[3]],
    }


@pytest.mark.parametrize(
    "line", ["a yes no relay", "z yes no dud Stop", "a so no dud Stop", "a no no dux Stop"]
)
def test_a_faulty_answer_is_refused(tmp_path, capsys, line):
    assert review.main(["score", str(packet(tmp_path / "review", ["relay"], [line]))]) == 2
    assert "answers.tsv" in capsys.readouterr().err


def test_every_puzzle_has_a_reading_that_names_one_of_its_ideas():
    puzzles = review.shipped_puzzles()
    found = review.standings(puzzles, review.recorded())
    assert len(puzzles) == 264
    assert found["unread"] == [] and found["misread"] == []
