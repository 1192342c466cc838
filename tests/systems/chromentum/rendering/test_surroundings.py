"""The scenery, the rim, cliffs, Circles and the colour-blind option, as they are drawn."""

from dataclasses import replace
from typing import get_args

import numpy as np
import pytest

from components.core.camera import Camera
from components.core.geometry import Position
from components.core.theme import GroundMaterial, Scenery, SceneryKind, brightness
from game.kit.themes import find_theme
from tests.boards import load

THEMES = ("quantum", "meadow", "glacier", "ember", "temple", "neon")
FLAT = "\n".join([". . . . . ."] * 4 + [". . . . . .s"])
ABOVE = Camera(pitch=90)


def shot(stage, board, theme="meadow", camera=ABOVE, marks=(), **effects):
    stage.set_up(*load(board))
    view = stage.view
    view.theme, view.camera = find_theme(theme) if isinstance(theme, str) else theme, camera
    view.effects = replace(type(view.effects)(), starfield=False, **effects)
    with stage.drawing():
        view.draw(marks=marks)
    return np.asarray(stage.picture(), int)


def pixel(stage, picture, point):
    x, y = stage.view.projection.locate(point)
    return picture[int(len(picture) - y), int(x)]


@pytest.mark.parametrize("camera", [Camera(), Camera(180, 40), Camera(75, 15), Camera(300, 25)])
def test_scenery_hides_no_tile_from_any_camera(renderer, camera):
    stage = renderer()
    bare = replace(find_theme("meadow"), scenery=())
    forest = replace(bare, scenery=(Scenery("pine", size=2, amount=4), Scenery("cloud", size=2)))
    without, among = (shot(stage, FLAT, theme, replace(camera, zoom=0.7)) for theme in (bare, forest))
    assert (np.abs(without - among).max(axis=2) > 30).mean() > 0.02
    for x in np.linspace(-0.4, 5.4, 30):
        for y in np.linspace(-0.4, 4.4, 25):
            assert np.abs(pixel(stage, among - without, (x, y, 0))).max() < 3, (x, y)


def test_the_surroundings_are_always_the_same_and_go_with_the_backdrop(renderer):
    far = Camera(zoom=0.6)
    first, second = (shot(renderer(), FLAT, camera=far) for _ in range(2))
    assert (first == second).all()
    plain = shot(renderer(), FLAT, camera=far, backdrop=False)
    assert np.ptp(plain[10], axis=0).max() < 3 < np.ptp(first[10], axis=0).max()


def test_every_kind_of_scenery_and_ground_is_drawn(renderer):
    stage, meadow = renderer((96, 72)), find_theme("meadow")
    themes = [replace(meadow, scenery=(Scenery(kind, size=2),)) for kind in get_args(SceneryKind)]
    for material in get_args(GroundMaterial):
        themes.append(replace(meadow, ground=replace(meadow.ground, material=material), scenery=()))
    for flooded in (0, 1):
        themes.append(replace(meadow, ground=replace(meadow.ground, flooded=flooded)))
    assert len({shot(stage, FLAT, theme, Camera(zoom=0.6)).tobytes() for theme in themes}) == len(themes)


def test_stars_are_not_seen_by_day():
    from systems.rendering.backdrop import has_motes

    assert [name for name in THEMES if not has_motes(find_theme(name).sky)] == ["meadow", "temple"]


@pytest.mark.parametrize("theme", THEMES)
def test_cliffs_edges_and_slopes_show_even_from_above(renderer, theme):
    stage = renderer((400, 400))
    picture = shot(stage, ". . . .\n. .1 . .\n. . v .\n. . . .s", theme)

    def light(*point):
        return brightness(pixel(stage, picture, point))

    # The north side casts no shadow that would give it away.
    assert light(1, 0.525, 0.42) < 0.65 * light(1, 1, 0.42)
    assert light(2.1, 1.65, 0.36) > 1.4 * light(2.1, 2.35, 0.06)
    rim = pixel(stage, picture, (2, -0.565, 0.17))
    assert np.abs(rim - stage.view.theme.edge).max() < 45


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("colour", "GS")
def test_a_circle_shows_under_a_chromate_and_glows_under_its_own(renderer, theme, colour):
    stage, other = renderer((200, 200)), {"G": "s", "S": "g"}[colour]
    bare, own, wrong = (
        shot(stage, f". . .\n. .{colour}{circle} .\n. . .s", theme, Camera())
        for circle in ("", colour.lower(), other)
    )
    changed = [(np.abs(each - bare).max(axis=2) > 25).sum() for each in (own, wrong)]
    assert min(changed) > 0.2 * np.prod(stage.view.projection.tile_span)
    beside = (1.56, 1, 0.03)
    assert pixel(stage, own, beside).sum() > pixel(stage, wrong, beside).sum() + 20


def test_colour_blind_lines_differ_in_brightness_and_pattern(renderer):
    from systems.chromentum.rendering.marks import action_line

    stage, path = renderer(), tuple(Position(x, 2) for x in range(6))
    lines = []
    for shoot in (False, True):
        picture = shot(stage, FLAT, "neon", marks=[action_line(path, shoot)], colour_blind=True)
        lines.append([brightness(pixel(stage, picture, (x, 2, 0.085))) for x in np.linspace(1, 4, 60)])
    move, shoot = lines
    assert np.ptp(move) > 0.3 > 0.05 > np.ptp(shoot)
    assert max(move) > max(shoot) + 0.25


@pytest.mark.parametrize("cell", [".S", ".s"])
def test_colour_blind_silver_carries_a_mark(renderer, cell):
    stage = renderer()
    plain, marked = (shot(stage, f". {cell} .g", colour_blind=on) for on in (False, True))
    assert (np.abs(plain - marked).max(axis=2) > 60).sum() > 40


@pytest.mark.parametrize("theme", THEMES)
def test_a_step_up_is_plainly_paler(renderer, theme):
    stage = renderer((200, 200))
    flat, raised = (shot(stage, f". . .\n. {tile} .\n. . .s", theme) for tile in (".", ".1"))
    low, high = pixel(stage, flat, (1.2, 1.2, 0)), pixel(stage, raised, (1.2, 1.2, 0.42))
    assert (high - low).max() > 15


def test_no_pond_or_island_is_a_mere_blob():
    from systems.chromentum.rendering.landscape import MAP_SIZE, _shores

    wet = np.zeros((MAP_SIZE, MAP_SIZE), bool)
    wet[20:24, 20:24] = wet[100:160, 100:160] = True
    wet[128:132, 128:132] = False
    dryness = _shores(wet, 0.2)
    assert dryness[22, 22] > 1 and dryness[130, 130] < -1
    assert dryness[97, 130] > 0 > dryness[102, 130]


def test_a_see_through_prop_shows_the_ground_and_casts_no_shadow(renderer):
    stage, pictures = renderer((200, 200)), []
    for opacity, colour in ((1, "red"), (0.5, "red"), (0.5, "blue")):
        model = f"{{opacity: {opacity}, colour: {colour}, parts: [{{shape: box, size: 1}}]}}"
        more = f"theme: meadow\nmodels: {{mist: {model}}}\nprops: [{{prop: mist, at: [5, 2], up: 0.1}}]"
        stage.set_up(*load(". . .\n. . .\n. . .s", more=more))
        stage.view.camera = replace(ABOVE, zoom=0.6)
        with stage.drawing():
            stage.view.draw()
        pictures.append(np.asarray(stage.picture(), int))
    solid, red, blue = (pixel(stage, each, (4, 1, 0.5)) for each in pictures)
    assert red[1] > solid[1] + 25 and red[0] > blue[0] + 60
    shaded, lit, _ = (pixel(stage, each, (5, 1.4, -0.6)) for each in pictures)
    assert lit.sum() > shaded.sum() + 30
