"""Small levelsets that stand in for the shipped ones, so that tests of progress do not depend on those."""

import json

import pytest

from game.chromentum.files.level import read_level
from game.chromentum.files.level_digest import level_digest
from game.storage import levelset as levelset_module
from game.storage.levelset import Levelset, write_levelset

# A corridor with the Circle two tiles along: one gentle Shoot is the optimum.
OPTIMUM, MORE_WORK, MORE_ACTIONS = "a2:b2", "a2-c2", "a2-b2 b2-c2"


def corridor(variant, solution=OPTIMUM, extra=""):
    """Each variant is a different puzzle, by the Walls in its top row."""
    top = " ".join("#" if variant >> bit & 1 else "_" for bit in range(8))
    board = f"  {top}\n  .G . .g . _ _ _ _\n  _ _ _ _ _ _ _ _\n"
    return f"name: Corridor {variant}\nboard: |\n{board}" + f"solution: {solution}\n" * bool(solution) + extra


def install(folder, variants, **fields):
    names = tuple(f"{variant}.yaml" for variant in variants)
    levelset = Levelset(folder, folder.name.title(), names, **fields)
    write_levelset(levelset)
    for variant, path in zip(variants, levelset.paths, strict=True):
        path.write_text(corridor(variant))
    return levelset


def release(sets):
    """Write the listing that makes these the released sets."""
    listing = {
        name: {
            "title": each.name,
            **{key: getattr(each, key) for key in ("unsolved_allowed", "requires", "unlock")},
            "levels": {path.stem: level_digest(*read_level(path)) for path in each.paths},
        }
        for name, each in sets.items()
    }
    (sets["tutorial"].folder.parent / "released.json").write_text(json.dumps(listing))


@pytest.fixture
def shipped(tmp_path, monkeypatch):
    root = tmp_path / "shipped"
    monkeypatch.setattr(levelset_module, "SHIPPED_LEVELS", root)
    return {
        "tutorial": install(root / "tutorial", range(3), order=1, unsolved_allowed=1),
        "novice": install(root / "novice", range(10, 50), order=2),
        "sequel": install(root / "sequel", range(50, 52), order=3, requires="tutorial"),
        "bonus-1": install(root / "bonus-1", range(60, 62), order=4, unlock="bonus"),
        "bonus-2": install(root / "bonus-2", range(62, 64), order=5, unlock="bonus"),
        "tipple": install(root / "tipple", range(70, 72), order=6, unlock="tipple"),
    }
