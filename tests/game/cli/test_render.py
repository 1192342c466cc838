import os
import subprocess
import sys

import pytest
from PIL import Image, ImageChops

from tests.boards import level_text


@pytest.fixture
def level(tmp_path):
    path = tmp_path / "Élan [1].yaml"
    path.write_text(level_text(".G . . . .S . .s <", more="solution: a2:d2"))
    return path


def test_a_picture_needs_no_screen(level, tmp_path):
    environment = {
        name: value for name, value in os.environ.items() if name not in ("DISPLAY", "ARCADE_HEADLESS")
    }
    arguments = [
        "-c",
        "from game.cli.main import main; main()",
        "render",
        level,
        "-o",
        tmp_path / "new" / "a.PNG",
    ]
    done = subprocess.run([sys.executable, *arguments], env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    with Image.open(tmp_path / "new" / "a.PNG") as picture:
        assert picture.size == (1280, 720)
        assert len(picture.getcolors(1 << 24)) > 5000


def test_a_gif_plays_the_solution(command, level, tmp_path):
    assert command("render", level, "-o", tmp_path / "a.gif", "--size", "160x90").status == 0
    with Image.open(tmp_path / "a.gif") as film:
        first = film.convert("RGB")
        film.seek(film.n_frames - 1)
        left, _, right, _ = ImageChops.difference(first, film.convert("RGB")).getbbox()
        assert film.n_frames > 30
        assert left < 30 < 110 < right


def test_several_levels_make_one_sheet(command, level, tmp_path):
    arguments = "-o", tmp_path / "a.png", "--size", "80x50", "--theme", "Neon"
    assert command("render", level, level, level, *arguments).status == 0
    with Image.open(tmp_path / "a.png") as sheet:
        assert sheet.size == (160, 100)


@pytest.mark.parametrize(
    ("more", "arguments", "message"),
    [
        ("", ["a.jpg"], "must end in .png"),
        ("", ["a.gif"], "no stored solution"),
        ("solution: a2-b2", ["a.gif"], "does not win"),
        ("solution: a2-h2", ["a.gif"], "illegal"),
        ("", ["a.png", "--size", "99999x2"], "from 16 to 4096"),
        ("", ["a.png", "--theme", "medow"], "did you mean 'meadow'"),
    ],
)
def test_what_cannot_be_rendered_is_refused_plainly(command, level, tmp_path, more, arguments, message):
    level.write_text(level_text(".G . . . .S . .s <", more=more))
    run = command("render", level, "-o", tmp_path / arguments[0], *arguments[1:])
    assert (run.status, message in run.err) == (2, True), run.err
    assert list(tmp_path.iterdir()) == [level]
