import subprocess
import sys
from pathlib import Path


def test_random_input_on_every_screen_breaks_nothing():
    program = "from benchmarks.stress import main; raise SystemExit(not main(500, rounds=1))"
    done = subprocess.run(
        [sys.executable, "-c", program],
        cwd=Path(__file__).parents[3],
        capture_output=True,
        text=True,
        timeout=280,
    )
    assert (done.returncode, done.stderr) == (0, "")
    screens = "ChromentumEditor Options Players WorldMap ElarelTitle Endless Notebook Attic Workbench"
    for screen in f"{screens} StoryScreen ChapterMap ElarelEditor DialoguePanel".split():
        assert f"{screen} " in done.stdout
