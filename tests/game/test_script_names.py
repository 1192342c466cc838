"""Scripts whose own modules have the names of the game's packages."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.boards import level_text

ROOT = Path(__file__).parents[2]
REPLAY = "import chromentum\nprint(chromentum.replay('lane.yaml', 'a2-b2')['outcome'])\n"


def run(folder, script, **files):
    (folder / "lane.yaml").write_text(level_text(".G .g ."))
    for name, text in files.items():
        (folder / f"{name}.py").write_text(text)
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    return subprocess.run(
        [sys.executable, script], cwd=folder, env=environment, capture_output=True, text=True
    )


def test_a_script_may_be_called_game_among_other_such_names(tmp_path):
    others = dict.fromkeys(("levels", "components", "systems", "assets"), "raise SystemExit('imported')")
    done = run(tmp_path, "game.py", game=REPLAY, **others)
    assert (done.stdout, done.stderr) == ("won\n", "")


def test_a_worker_of_such_a_script_finds_the_packages(tmp_path):
    script = """if __name__ == "__main__":
    import multiprocessing
    import chromentum
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        print(pool.apply_async(chromentum.replay, ("lane.yaml", "a2-b2")).get(60)["outcome"])
"""
    assert run(tmp_path, "game.py", game=script).stdout == "won\n"


@pytest.mark.parametrize(
    "script",
    [
        "import levels\nimport chromentum",
        "import chromentum\nfrom levels import mine",
        "import chromentum, levels\nlevels.mine",
    ],
)
def test_a_script_that_uses_its_own_module_is_told_what_to_rename(tmp_path, script):
    done = run(tmp_path, "main.py", main=script, levels="mine = 1")
    assert done.stderr.endswith(f"rename {tmp_path / 'levels.py'}\n")
