from pathlib import Path

from game.elarel.files.map_files import read_map, write_map
from game.elarel.files.saves import MapRun, from_saved, to_saved

SAMPLE = Path(__file__).parents[2] / "formats" / "2" / "ledge.txt"


def test_the_nudge_and_the_idea_are_written_back(tmp_path):
    level, catalogue = read_map(SAMPLE)
    assert level.nudge == "The gap is one blackball wide."
    assert level.idea == "A pushed blackball fills a gap."
    write_map(tmp_path / "copy.txt", level, catalogue)
    assert (tmp_path / "copy.yaml").read_text() == SAMPLE.with_suffix(".yaml").read_text()
    assert from_saved(to_saved(MapRun(level, catalogue))).level == level
