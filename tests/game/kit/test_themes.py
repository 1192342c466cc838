from pathlib import Path

import pytest

from components.core.faults import Fault
from game.kit.themes import all_themes, find_theme, read_theme, require_theme, theme_faults
from tests.boards import load, write_mod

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
    assert next(iter(all_themes())) == "quantum"
    assert all_themes()["dusk"] == dusk


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("dusk.yaml", "title: x\nsky: {patern: rays}", r"dusk.yaml:2.*did you mean 'pattern'"),
        ("dusk.yaml", "parent: medow", "did you mean 'meadow'"),
        ("dusk.yaml", "wall: {material: turff}", "did you mean 'turf'"),
        ("dusk.yaml", "format: 2", "newer"),
        ("dusk.yaml", "scenery: [{kind: tre}]", "did you mean 'tree'"),
        ("dusk.yaml", "scenery: [{colour: red}]", "either a 'kind'"),
        ("dusk.yaml", "ground: {flooded: 2}", "flooded"),
        ("neon.yaml", "title: Mine", "already"),
    ],
)
def test_a_wrong_theme_is_named_and_play_goes_on_without_it(home, name, text, message):
    (fault,) = theme_faults(add_theme(home, text, name))
    with pytest.raises(Fault, match=message):
        raise fault
    assert (find_theme("dusk").name, find_theme("neon").title) == ("quantum", "Neon")
    assert "dusk" not in all_themes()


def test_a_theme_that_names_no_ground_gets_one_to_suit_its_floor(home):
    add_theme(home, 'floor: {material: frost, colour: "#f0a0a0"}\naccent: teal')
    dusk = require_theme("dusk")
    red, green, blue = dusk.ground.colour
    assert (dusk.ground.material, dusk.scenery[0].kind, dusk.piece) == ("snow", "pine", (0, 128, 128))
    assert 240 * 0.7 > red > max(green, blue)


def test_scenery_replaces_the_parents_and_can_be_a_model(home):
    add_theme(home, "scenery: [{kind: Cactus, size: 2}, {model: [{shape: box, pair: true}]}]")
    cactus, boxes = require_theme("dusk").scenery
    assert (cactus.kind, cactus.size, [part.shape for part in boxes.model]) == ("cactus", 2, ["box", "box"])


def test_a_piece_has_one_colour_in_every_shipped_theme():
    colours = {(t.slide, t.ramp, t.rail, t.fence, t.cover, t.piece) for t in all_themes().values()}
    assert len(colours) == 1


@pytest.mark.parametrize(
    ("mod", "named", "theme"),
    [("sokoban", None, "sokoban"), ("sokoban", "neon", "neon"), ("lift", None, "quantum")],
)
def test_a_level_with_no_theme_takes_the_one_named_after_its_mod(mod, named, theme):
    _, catalogue = load(". .S .s", more=f"mods: [{mod}]")
    assert find_theme(named, catalogue).name == theme
