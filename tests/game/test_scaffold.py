"""`mod new` names its component and piece after the folder."""

import pytest
import yaml

from game.chromentum.files.level import parse_level
from game.chromentum.scaffold import write_new_mod


@pytest.mark.parametrize(
    ("folder", "component", "piece"),
    [
        ("spring", "Spring", "spring"),
        ("Springs", "Springs", "springs"),
        ("my spring", "MySpring", "my-spring"),
        ("wall", "SpringWall", "spring-wall"),
        ("2", "Spring2", "spring-2"),
    ],
)
def test_the_names_say_spring_once(tmp_path, folder, component, piece):
    write_new_mod(tmp_path / folder)
    written = yaml.safe_load((tmp_path / folder / "mod.yaml").read_text("utf-8"))
    assert (list(written["components"]), list(written["pieces"])) == ([component], [piece])


def test_new_mods_load_together_whatever_their_folders_are_called(tmp_path):
    names = ["spring", "springs", "trap", "пружина", "батут", "x" * 40 + "a", "x" * 40 + "b"]
    for name in names:
        write_new_mod(tmp_path / name)
    _, catalogue = parse_level(
        b"board: |\n  . . .\n  .G . .g\n  . . .\n", [tmp_path / name for name in names]
    )
    assert sum(piece.mod in names for piece in catalogue.pieces.values()) == len(names)
