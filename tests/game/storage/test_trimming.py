"""A folder of the cache is kept within a size or a number of files."""

import os

import pytest

from game.storage.trimming import trim_folder


@pytest.mark.parametrize("limit", [{"most_bytes": 25}, {"most_files": 2}])
def test_the_files_that_were_touched_longest_ago_go_first(tmp_path, limit):
    for name, touched in (("a", 3), ("b", 1), ("c", 4), ("d", 2)):
        (tmp_path / name).write_bytes(bytes(10))
        os.utime(tmp_path / name, (touched, touched))
    trim_folder(tmp_path, **limit)
    assert sorted(each.name for each in tmp_path.iterdir()) == ["a", "c"]
