"""Labels, beams, models, link tags and moving ground, as they are drawn."""

import math
from dataclasses import replace
from itertools import pairwise
from typing import get_args

import numpy as np
import pytest

from components.chromentum import events as ev
from components.chromentum.level import Cell, Level, Placement
from components.chromentum.pieces import Layer
from components.chromentum.tiles import Elevation
from components.core.camera import Camera
from components.core.events import Changed, Teleported
from components.core.geometry import Direction, Position
from components.core.look import ModelPart, Primitive, Shape
from systems.chromentum.rendering.beams import rays
from systems.chromentum.rendering.primitives import HALF_WIDTH, HEIGHT, model_faces
from systems.chromentum.rendering.scene import STEP, link_badge, read_cell, resting_ball
from systems.chromentum.rules import new_session
from tests.boards import load, write_mod

MOD = """components:
  Count: {fields: {n: 1}, when_bumped: {roll: forward}}
pieces:
  step: {parent: floor, glyph: N, look: {shape: pad, label: n}, components: [Count]}
  numbered: {parent: silver-chromate, glyph: Q, look: {label: n}, components: [Count]}
  laser: {parent: wall, glyph: Z, look: {beam: {along: forward, colour: red}}, components: [Count]}
  ray: {parent: laser, glyph: X, look: {beam: {along: forward, reach: 3, stopped_by: [fences, gaps, cliffs]}}}
  mirror: {parent: wall, glyph: M, look: {reflects: right}, components: [Count]}
  lamp: {parent: floor, glyph: I, look: {beam: forward}, components: [Count]}
  tower: {parent: gold-chromate, glyph: T, look: {colour: magenta, model: {shape: box, size: [0.5, 1]}}}
  crate: {parent: silver-chromate, glyph: B, look: {shape: block, colour: magenta}}
  old: {layer: chromate, glyph: O, components: {Chromate: {colour: silver}}}
looks:
  crate: {colour_in_circle: lime}
"""


@pytest.fixture
def board(tmp_path):
    mod = write_mod(tmp_path, MOD)
    return lambda text: load(text, mods=[mod])


def shot(stage, level=None, catalogue=None, camera=None, balls=None):
    if level:
        stage.set_up(replace(level, camera=camera), catalogue)
    with stage.drawing():
        stage.view.draw(smooth=True, balls=balls)
    return np.asarray(stage.picture(), int)


def differing(first, second):
    return int((np.abs(first - second).max(axis=2) > 60).sum())


@pytest.mark.parametrize("cell", ["N(n=%d)", "N(n=%d)G", "N(n=%d)T", ".Q(n=%d)"])
def test_a_label_shows_its_value_from_any_side_and_under_or_on_a_chromate(renderer, board, cell):
    stage = renderer()
    for camera in (Camera(), Camera(135, 20), Camera(250, 90)):
        one, eight = (shot(stage, *board(f"# {cell % n} #"), camera) for n in (1, 8))
        assert differing(one, eight) > 12, camera


@pytest.mark.parametrize(
    ("row", "end", "lands"),
    [
        ("Z(e) . . .", 3.5, False),
        ("Z(e) . . #", 2.52, True),
        ("Z(e) . .S .", 1.63, True),
        ("Z(e) .|e _ .2 .2S", 3.63, True),
        ("Z(e) . _ _", 1.5, False),
        ("X(e) . .2 .", 1.52, True),
        ("X(e) .|e . .", 1.4, True),
        ("X(e) . _ .", 1.5, False),
        ("X(e) .S # . .", 3.5, False),
    ],
)
def test_a_beam_ends_at_what_stops_it(board, row, end, lands):
    *_, ray = rays_on(*board(row))
    assert (ray.end[0], ray.lands) == (pytest.approx(end, abs=0.01), lands)


def test_mirrors_turn_a_beam_and_a_ring_of_them_ends(board):
    ring = rays_on(*board("M I(e) M(e)\n. . .\nM(w) . M(s)"))
    assert [ray.end[:2] for ray in ring] == [(2, 0), (2, 2), (0, 2), (0, 0), (2, 0)]
    blocked = rays_on(*board("M I(e) M(e)\n. . .S\nM(w) . M(s)"))
    assert [ray.end[1] for ray in blocked] == pytest.approx([0, 0.63])


def rays_on(level, catalogue):
    read = {at: read_cell(cell, catalogue) for at, cell in level.cells()}
    balls = [resting_ball(figure, square, at) for at, (square, figure) in read.items() if figure]
    return list(rays({at: square for at, (square, _) in read.items()}, read, balls))


def test_a_beam_is_drawn_and_goes_with_its_piece(renderer, board):
    stage, (level, catalogue) = renderer(), board("Z(e) . . #")
    reds = []
    for each in (level, level.with_cells({Position(0, 1): Cell(Placement("wall"))})):
        pixels = shot(stage, each, catalogue)
        reds.append(((pixels[..., 0] > 200) & (pixels[..., 2] < 90)).sum())
    assert reds[0] > 100
    assert reds[1] == 0


@pytest.mark.parametrize("shape", get_args(Primitive))
def test_a_primitive_has_its_size_faces_outwards_and_stays_over_its_tile(shape):
    faces = model_faces([ModelPart(shape, (0.4, 0.6, 0.2), (0.1, 0.2, 0.3))], (9, 9, 9), (0, 0, 0, 0))
    assert faces[:, :3].min(axis=0) == pytest.approx((-0.1, -0.5, 0.3), abs=1e-3)
    assert faces[:, :3].max(axis=0) == pytest.approx((0.3, 0.1, 0.5), abs=1e-3)
    quads = faces.reshape(-1, 4, faces.shape[1])
    winding = np.cross(quads[:, 2, :3] - quads[:, 0, :3], quads[:, 3, :3] - quads[:, 1, :3])
    assert ((winding * quads[:, :, 3:6].sum(axis=1)).sum(axis=1) > 0).all()
    huge = model_faces([ModelPart(shape, (1, 1, 1), (0.5, 0.5, 1), 45, 45)], (9, 9, 9), (0, 0, 0, 0))
    assert np.abs(huge[:, :2]).max() <= HALF_WIDTH + 1e-6
    assert huge[:, 2].max() <= HEIGHT + 1e-6


@pytest.mark.parametrize("glyph", ["T", "B"])
def test_a_chromates_model_is_picked_wherever_it_is_drawn(renderer, board, glyph):
    stage = renderer()
    for camera in (Camera(), Camera(50, 20)):
        pixels = shot(stage, *board(f". . .\n. .{glyph} .\n. . ."), camera)
        own = (pixels[..., 0] > 120) & (pixels[..., 1] < 30) & (pixels[..., 2] > 120)
        inner = own & np.roll(own, 2, 0) & np.roll(own, -2, 0) & np.roll(own, 2, 1) & np.roll(own, -2, 1)
        assert inner.sum() > 300
        assert {stage.view.pick(x + 0.5, 239.5 - y) for y, x in np.argwhere(inner)[::9]} == {Position(1, 1)}


def test_moving_one_model_gives_the_picture_of_drawing_them_all(renderer, board):
    stage, loaded = renderer(), board(".T .B . . . . .\n.B .T . . . . .B\n. . . . . . .")
    before = shot(stage, *loaded)
    first, *others = stage.view.balls.values()
    moved = [replace(first, centre=(2.4, 0.6, 0.9), heading=1), *others[:-1]]
    mended = shot(stage, balls=moved)
    assert differing(mended, before) > 500
    assert differing(mended, shot(renderer(), *loaded, balls=moved)) == 0


def test_a_chromate_whose_look_names_no_shape_is_a_ball(renderer, board):
    stage = renderer()
    old, silver, crate = (shot(stage, *board(f". .{glyph} .")) for glyph in "OSB")
    assert differing(old, silver) == 0
    assert differing(crate, silver) > 300


def test_a_chromate_changes_colour_only_in_a_circle_of_its_own(renderer, board):
    stage, greens = renderer(), []
    for cell in (".B", ".Bg", ".Bs"):
        pixels = shot(stage, *board(f". {cell} ."))
        greens.append(((pixels[..., 1] > 200) & (pixels[..., 2] < 40)).sum() > 300)
    assert greens == [False, False, True]


def test_a_link_shows_on_every_shape(renderer, tmp_path):
    looks = [f"shape: {shape}" for shape in get_args(Shape)] + ["model: {shape: box, size: 1}"]
    pieces = [f"p{n}: {{parent: floor, look: {{colour: gray, {look}}}}}" for n, look in enumerate(looks)]
    _, catalogue = load(". . .s", mods=[write_mod(tmp_path, "pieces:\n  " + "\n  ".join(pieces))])
    stage = renderer((200, 200))
    for name in (*(f"p{n}" for n in range(len(looks))), "corner"):
        cell = Cell(Placement(name), link="a")
        pixels = shot(stage, Level(((cell,),)), catalogue, Camera(zoom=2))
        assert (np.abs(pixels - link_badge("a")[1]).max(axis=2) < 40).sum() > 10, name


def animated(stage, level, catalogue, world):
    from systems.chromentum.rendering.animation import Animation

    stage.set_up(level, catalogue)
    return Animation(world, stage.view, lambda *_: None)


def frames(animation, actor, count=40):
    seen = []
    for _ in range(count):
        animation.advance(1 / 60)
        seen.append(actor.ball.foot)
    return seen


def test_the_ground_and_its_chromate_follow_a_new_elevation_smoothly_and_back(renderer, board):
    stage, (level, catalogue), at = renderer(), board(". .G .s"), Position(1, 1)
    with new_session(level, catalogue) as session:
        world = session.world
        animation, tile = animated(stage, level, catalogue, world), world.at(at, Layer.TILE)
        (actor,) = animation.actors.values()
        before = shot(stage, balls=animation.balls)
        world.put(tile, Elevation(2))
        animation.show([Changed(tile, at)])
        heights = [z for _, _, z in frames(animation, actor)]
        assert heights[-1] == pytest.approx(2 * STEP)
        assert all(0 <= b - a + 1e-9 < 0.1 for a, b in pairwise([0, *heights]))
        fresh = renderer()
        fresh.set_up(board(". .2G .s")[0], catalogue)
        fresh.view._outline = stage.view._outline
        raised = shot(stage, balls=animation.balls)
        assert differing(raised, shot(fresh)) == 0
        assert differing(raised, before) > 500
        world.put(tile, Elevation(0))
        animation.sync()
        assert 0 < frames(animation, actor)[5][2] < 2 * STEP
        assert differing(shot(stage, balls=animation.balls), before) == 0


@pytest.mark.parametrize(("glyph", "heading"), [("T", math.pi / 2), ("B", 0)])
def test_a_model_faces_the_way_that_it_went_and_a_block_does_not(renderer, board, glyph, heading):
    level, catalogue = board(f".{glyph} . .s")
    with new_session(level, catalogue) as session:
        animation = animated(renderer(), level, catalogue, session.world)
        ((entity, actor),) = animation.actors.items()
        animation.show([ev.Travelled(entity, (Position(0, 1), Position(1, 1)), False)])
        frames(animation, actor, 90)
        assert (actor.ball.heading, actor.ball.tip, actor.awake) == (heading, (0, 0), False)


def test_a_jump_along_a_row_is_a_leap_through_the_air(renderer, board):
    level, catalogue = board(".G _ .s")
    with new_session(level, catalogue) as session:
        animation = animated(renderer(), level, catalogue, session.world)
        ((entity, actor),) = animation.actors.items()
        animation.show([Teleported(entity, Position(0, 1), Position(2, 1))])
        path = frames(animation, actor)
        assert max(z for _, _, z in path) > 0.5
        assert path[-1] == pytest.approx((2, 1, 0))
        assert max(math.dist(a, b) for a, b in pairwise(path)) < 0.3


def test_several_steps_in_one_tick_are_one_smooth_movement(renderer, board):
    level, catalogue = board(".T . . .s")
    with new_session(level, catalogue) as session:
        animation = animated(renderer(), level, catalogue, session.world)
        ((entity, actor),) = animation.actors.items()
        east, tiles = Direction.EAST, [Position(x, 1) for x in range(4)]
        animation.show([ev.Advanced(entity, a, b, east, east, 12, 12, False) for a, b in pairwise(tiles)])
        across = [0, *(x for x, _, _ in frames(animation, actor))]
        assert across[-1] == 3
        assert all(0 <= b - a < 0.2 for a, b in pairwise(across))
