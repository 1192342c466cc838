from pathlib import Path

import pytest

from components.core.faults import Fault
from game.kit.themes import all_themes, find_theme, read_theme, require_theme, theme_faults
from tests.boards import write_mod

FROZEN = Path(__file__).parents[2] / "formats" / "1" / "theme.yaml"


def add_theme(home, text, name="dusk.yml"):
    folder = write_mod(home / "mods", "title: Skins") / "themes"
    folder.mkdir(exist_ok=True)
    (folder / name).write_text(text)
    return folder.parent


def test_a_theme_of_format_1_opens():
    theme = read_theme(FROZEN)
    assert (theme.title, theme.wall_form, theme.floor.colour) == ("Dusk", "round", (200, 144, 176))


def test_a_mod_adds_a_theme_that_takes_the_rest_from_its_parent(home):
    add_theme(home, 'parent: meadow\nFloor: {colour: "#102030"}')
    dusk, meadow = require_theme("Dusk"), find_theme("meadow")
    assert (dusk.floor.colour, dusk.floor.material, dusk.sky) == ((16, 32, 48), "turf", meadow.sky)
    assert list(all_themes())[::6] == ["quantum", "dusk"]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("dusk.yaml", "title: x\nsky: {patern: rays}", r"dusk.yaml:2.*did you mean 'pattern'"),
        ("dusk.yaml", "parent: medow", "did you mean 'meadow'"),
        ("dusk.yaml", "wall: {material: turff}", "did you mean 'turf'"),
        ("dusk.yaml", "format: 2", "newer"),
        ("neon.yaml", "title: Mine", "already"),
    ],
)
def test_a_wrong_theme_is_named_and_play_goes_on_without_it(home, name, text, message):
    (fault,) = theme_faults(add_theme(home, text, name))
    with pytest.raises(Fault, match=message):
        raise fault
    assert (find_theme("dusk").name, find_theme("neon").title) == ("quantum", "Neon")
    assert "dusk" not in all_themes()
