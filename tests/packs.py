"""Packs and mods, laid out as folders and zips."""

import sys
import zipfile

from game.storage.paths import SHIPPED_MODS
from tests.boards import level_text

LEVEL = level_text(".G . .g")
MAP = "O O O O O O\nO @ 0   c O\nO O O  .H O\nO O O O O O\n"
SET = {"levelset.yaml": "name: Gift\n", "a.yaml": LEVEL}
MOD = {"mod.yaml": (SHIPPED_MODS / "booster/mod.yaml").read_text("utf-8")}
NEEDS_PORTAL = level_text(".G B .g", more="mods: portal")


def inside(folder, files):
    return {f"{folder}/{name}": content for name, content in files.items()}


def lay(place, files):
    """As a zip, if the place is named like one."""
    place.parent.mkdir(parents=True, exist_ok=True)
    if place.suffix.lower() == ".zip":
        with zipfile.ZipFile(place, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in files.items():
                archive.writestr(name, content)
        return place
    for name, content in files.items():
        # Finder's icon file cannot exist on Windows.
        if name.endswith("\r") and sys.platform == "win32":
            continue
        (place / name).parent.mkdir(parents=True, exist_ok=True)
        (place / name).write_bytes(content.encode())
    return place


def tripwire(ran):
    """A Python mod that leaves a file if it is run."""
    return MOD | {"mod.py": f"open({str(ran)!r}, 'w').close()\ndef setup(mod): pass\n"}
