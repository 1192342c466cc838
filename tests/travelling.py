"""A level whose rules come from mods, a rival mod of the same name, and a second computer."""

import io
import wave
from pathlib import Path

import pytest
from PIL import Image

from game.storage.paths import user_mods
from tests.boards import level_text
from tests.packs import lay

FROZEN = Path(__file__).parent / "formats" / "2"
COIL = """\
components:
  Coil:
    when_entered:
      - if: rolling
        then: [{add_momentum: 2}, {sound: boing.wav}]
"""
SPRING = """\
# Speeds a Chromate up.
requires: coil
pieces:
  spring: {parent: slide, glyph: Z, look: {image: art/face.png}, components: [Coil]}
"""
RIVAL = {
    "mod.yaml": "pieces: {spring: {parent: wall, glyph: Z}, block: {parent: wall, glyph: Y}}",
    "themes/dusk.yaml": "accent: '#000000'",
}
ROW = ".G . .S Z . . .s ."
SOLUTION = "a2:b2 b2:c2"
UNNAMED = level_text(ROW, more=f"name: Sprung\ntheme: dusk\nsolution: {SOLUTION}")
SPRUNG = f"# A comment.\n{UNNAMED}\nmods: [spring]\n"


def sound(frames):
    content = io.BytesIO()
    with wave.open(content, "wb") as file:
        file.setparams((1, 2, 44100, 0, "NONE", ""))
        file.writeframes(frames)
    return content.getvalue()


def lay_spring(parent, name="spring"):
    """Two mods, with an image, a sound, a theme, and files that are no part of either."""
    lay(parent / "coil", {"mod.yaml": COIL}).joinpath("boing.wav").write_bytes(sound(bytes(range(80))))
    extras = {"themes/dusk.yaml": "accent: '#ff00ff'", "levels/private.yaml": SPRUNG, "art/old.png": "?"}
    spring = lay(parent / name, {"mod.yaml": SPRING} | extras)
    Image.new("RGB", (8, 8), "red").save(spring / "art/face.png")
    return spring


@pytest.fixture
def travel(tmp_path, monkeypatch):
    """Go to another computer, where `spring` and `coil` mean something else."""

    def go(rivals=True):
        monkeypatch.setenv("CHROMENTUM_HOME", str(tmp_path / "elsewhere"))
        if rivals:
            lay(user_mods() / "spring", RIVAL)
            lay(user_mods() / "coil", {"mod.yaml": "title: Another"})

    return go


@pytest.fixture
def sprung(tmp_path):
    """A level that uses the installed `spring`."""
    lay_spring(user_mods())
    return lay(tmp_path / "home/work", {"sprung.yaml": SPRUNG}) / "sprung.yaml"


def files_under(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
