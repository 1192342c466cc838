import random
from dataclasses import replace
from itertools import combinations
from typing import get_args

import numpy as np
import pytest
from PIL import Image, ImageChops, ImageStat

from components.chromentum.level import Cell, Level, Placement
from components.core.camera import Camera
from components.core.geometry import Position
from components.core.look import Icon, Shape
from game.kit.themes import all_themes, find_theme
from systems.chromentum.rendering.scene import outline, read_cell
from systems.rendering.projection import frame_points
from tests.boards import load, write_mod

HILLS = """
    .4 .3 >2 .2 >1 .1 #1 . . ~
    .1 .  .  ^  #  .2 ~3 . _ .
    .  v3 .  .1 .  <  .  . . .
    .2 .3 _  .  .4 .  .1 . . .s
    .  .  .  .  .  .  .  . . .
    .  .  #  .  .  .  _  . . .
"""


def picture(stage, level, catalogue):
    stage.set_up(level, catalogue)
    with stage.drawing():
        stage.view.draw(smooth=True)
    return stage.picture()


def contrast(first, second):
    return max(ImageStat.Stat(ImageChops.difference(first, second)).mean)


def close_ups(stage, cells, catalogue):
    camera = Camera(zoom=2.8)
    return [picture(stage, Level(((cell,),), camera=camera), catalogue) for cell in cells]


def test_picking_agrees_with_what_is_drawn_from_any_camera(renderer):
    from pyglet import gl

    level, catalogue = load(HILLS)
    stage, choose, checked = renderer(), random.Random(1), 0
    for _ in range(8):
        camera = Camera(
            choose.uniform(0, 360), choose.uniform(20, 90), choose.uniform(0.8, 2), choose.uniform(-2, 2)
        )
        picture(stage, replace(level, camera=camera), catalogue)
        view = stage.view
        depths = np.zeros((240, 320), np.float32)
        view._layer.depth.use()
        gl.glGetTexImage(gl.GL_TEXTURE_2D, 0, gl.GL_DEPTH_COMPONENT, gl.GL_FLOAT, depths.ctypes.data)
        for x, y in ((choose.randrange(320), choose.randrange(240)) for _ in range(250)):
            clip = view.projection.inverse @ (
                (x + 0.5) / 160 - 1,
                (y + 0.5) / 120 - 1,
                depths[y, x] * 2 - 1,
                1,
            )
            point = clip[:3] / clip[3]
            under = Position(round(point[0]), round(point[1]))
            square = view.squares.get(under)
            # Bevels and kerbs make the edges of tiles uncertain.
            if square and max(abs(point[:2] - under)) < 0.3 and point[2] >= square.height() - 0.2:
                assert view.pick(x + 0.5, y + 0.5) in (under, *walls(view)), (camera, point)
                checked += view.pick(x + 0.5, y + 0.5) == under
    assert checked > 200


def walls(view):
    """Their true outline is a little inside the box that is picked."""
    return [at for at, square in view.squares.items() if square.top > square.height()]


@pytest.mark.parametrize("side", [3, 25])
@pytest.mark.parametrize("size", [(640, 480), (3840, 2160), (700, 1400)])
def test_the_camera_frames_any_board(side, size):
    level, catalogue = load("\n".join(" ".join([".s", *[".4"] * (side - 2), "#4"]) for _ in range(side)))
    squares = {at: read_cell(cell, catalogue)[0] for at, cell in level.cells()}
    tops = np.array(
        [
            (at.x + dx, at.y + dy, each.top)
            for at, each in squares.items()
            for dx in (-0.5, 0.5)
            for dy in (-0.5, 0.5)
        ]
    )
    for camera in (Camera(), Camera(45, 30), Camera(200, 90)):
        shown = frame_points(outline(squares), camera, size).project(tops) / size
        assert -1e-6 < shown.min() <= shown.max() < 1 + 1e-6
        assert np.ptp(shown, axis=0).max() > 0.6


def test_mending_one_tile_gives_the_picture_of_drawing_it_all(renderer):
    level, catalogue = load(HILLS, more="camera: {yaw: 30, pitch: 45}")
    stage, choose = renderer(), random.Random(2)
    cells = [cell for _, cell in level.cells()]
    for _ in range(6):
        before = picture(stage, level, catalogue)
        at = Position(choose.randrange(2, 8), choose.randrange(1, 5))
        level = level.with_cells({at: choose.choice([cell for cell in cells if cell != level[at]])})
        stage.view.put({at: read_cell(level[at], catalogue)[0]})
        with stage.drawing():
            stage.view.draw(smooth=True)
        mended, fresh = stage.picture(), renderer()
        fresh.set_up(level, catalogue)
        fresh.view._outline = stage.view._outline
        with fresh.drawing():
            fresh.view.draw(smooth=True)
        assert np.abs(np.asarray(before, int) - np.asarray(mended)).max() > 40
        assert np.abs(np.asarray(fresh.picture(), int) - np.asarray(mended)).max() < 24


def test_every_stock_piece_and_turn_looks_different_even_without_colour(renderer):
    glyphs = ". ~ # _ ^ > v < L F 7 J ~L .|n .|e .|s .|w .x .gx .Sx .g .s .G .S"
    level, catalogue = load(glyphs)
    greys = [shot.convert("L") for shot in close_ups(renderer((96, 96)), level.rows[1], catalogue)]
    for (first, one), (second, other) in combinations(zip(glyphs.split(), greys, strict=True), 2):
        assert contrast(one, other) > 2, (first, second)


def test_every_shape_and_icon_and_a_mods_image_is_drawn(renderer, tmp_path):
    looks = [f"shape: {shape}" for shape in get_args(Shape)] + [f"icon: {icon}" for icon in get_args(Icon)]
    pieces = [f"p{n}: {{parent: floor, look: {{{look}}}}}" for n, look in enumerate([*looks, "image: a.png"])]
    mod = write_mod(tmp_path, "pieces:\n  " + "\n  ".join(pieces))
    Image.new("RGB", (30, 20), (255, 0, 0)).save(mod / "a.png")
    _, catalogue = load(". . .s", mods=[mod])
    shots = close_ups(renderer((64, 64)), [Cell(Placement(f"p{n}")) for n in range(len(pieces))], catalogue)
    for (first, one), (second, other) in combinations(zip(pieces, shots, strict=True), 2):
        assert contrast(one, other) > 0.5, (first, second)
    red, green, blue = shots[-1].getpixel((32, 34))
    assert red > 200 > 50 > max(green, blue)


def test_the_themes_are_clearly_different(renderer):
    level, catalogue = load(HILLS)
    stage = renderer((120, 90))
    shots = {name: picture(stage, replace(level, theme=name), catalogue) for name in all_themes()}
    assert len(shots) >= 6
    assert stage.view.theme != find_theme(None)
    for first, second in combinations(shots, 2):
        assert contrast(shots[first], shots[second]) > 20, (first, second)


@pytest.mark.parametrize("camera", [Camera(pitch=0), Camera(zoom=1e-300), Camera(zoom=100, x=25, y=25)])
def test_the_most_extreme_cameras_that_a_file_allows_still_draw_and_pan(renderer, camera):
    level, catalogue = load(HILLS)
    stage = renderer((64, 48))
    assert len(picture(stage, replace(level, camera=camera), catalogue).getcolors(1 << 24)) > 50
    assert min(stage.view.projection.tile_span) > 0
