import os
import subprocess
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder
from PIL import Image

ROOT = Path(__file__).parent.parent


def test_the_wheel_runs_outside_the_checkout_beside_folders_of_the_same_names(tmp_path):
    wheel = next(WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"]))
    site, elsewhere = tmp_path / "site", tmp_path / "elsewhere"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site)
    assert not (site / "tests").exists()
    for decoy in ("levels", "game", "assets"):
        (elsewhere / decoy).mkdir(parents=True)
    script = """
import chromentum
from game.storage.levelset import find_levelsets
level = find_levelsets()[0][0].paths[0]
chromentum.render(level, "level.png", size=(160, 100))
print(level, chromentum.replay(level)["outcome"])
"""
    environment = os.environ | {"PYTHONPATH": str(site)}
    run = subprocess.run(
        [sys.executable, "-c", script], cwd=elsewhere, env=environment, capture_output=True, text=True
    )
    assert run.stdout.startswith(str(site / "levels" / "tutorial")), run.stderr
    assert run.stdout.endswith(" won\n")
    assert len(Image.open(elsewhere / "level.png").getcolors(1 << 16)) > 500
