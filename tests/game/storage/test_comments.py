from dataclasses import replace

import pytest

from game.chromentum.files.level import read_level, write_level
from game.storage.levelset import read_levelset, write_levelset

COMMENTED = """# yaml-language-server: $schema=level.json
name: "Lane #1"  # a working title
# Keep it short.
intro: |
  # is a Wall.
theme: quantum # to go
board: | # row 2 is the lane
  #  # #  #
  .G . .S .s
  #  # #  #
# Ideas: a Ramp, été.
"""
SAVED = """# yaml-language-server: $schema=level.json
format: 1
# a working title
name: Renamed
# Keep it short.
intro: '# is a Wall.'
board: | # row 2 is the lane
  #  # #  #
  .G . .S .s
  #  # #  #
# to go
# Ideas: a Ramp, été.
"""


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-8", "\r")]
)
def test_saving_a_level_keeps_its_comments_and_takes_no_wall_for_one(tmp_path, encoding, newline):
    path = tmp_path / "lane.yaml"
    path.write_text(COMMENTED, encoding, newline=newline)
    level, catalogue = read_level(path)
    for _ in range(2):
        write_level(path, replace(level, name="Renamed", theme=None), catalogue)
        assert path.read_text("utf-8") == SAVED


@pytest.mark.parametrize(
    "before", [b"", b"# only this", b"a: [", b"\xff\x00", b"- x # list", b"{a: b} # flow"]
)
def test_a_level_can_be_saved_over_anything(tmp_path, before):
    path = tmp_path / "lane.yaml"
    path.write_text(COMMENTED, "utf-8")
    level, catalogue = read_level(path)
    path.write_bytes(before)
    write_level(path, level, catalogue)
    assert read_level(path).level == level


def test_saving_a_levelset_keeps_its_comments(tmp_path):
    (tmp_path / "a.yaml").write_text(COMMENTED, "utf-8")
    (tmp_path / "levelset.yaml").write_text("name: Mine\nlevels:\n  # easy first\n  - a.yaml\n")
    write_levelset(replace(read_levelset(tmp_path), name="Ours"))
    assert "# easy first\nlevels:" in (tmp_path / "levelset.yaml").read_text()
    assert read_levelset(tmp_path).name == "Ours"
