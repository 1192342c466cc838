"""What the picture of a cave tells: joins, headings, warnings and the miner's poses."""

import pytest
from PIL import ImageChops

from components.core.geometry import Direction, Position
from components.elarel.moves import MapMove
from game.elarel.dialect import elarel_catalogue
from game.elarel.files.map_text import parse_map
from systems.elarel.rendering.animation import MapAnimation
from systems.elarel.rendering.art.miner import MinerPose
from systems.elarel.rendering.art.rocks import ROCKS
from systems.elarel.rendering.art.strata import ENCLOSED, REPEAT
from systems.elarel.rendering.art.tilesets import TILESETS, Art, find_tileset, picture
from systems.elarel.rules import new_session
from tests.maps import text_of


class Show:
    """A level, with its animation."""

    def __init__(self, board):
        catalogue = elarel_catalogue()
        self.session = new_session(parse_map(text_of(board), catalogue), catalogue)
        self.animation = MapAnimation(self.session.world)
        self.scene = self.animation.scene

    def play(self, move):
        """Returns the poses that the miner went through."""
        self.session.play(MapMove(move))
        self.animation.show(self.session.events())
        poses = []
        for _ in range(200):
            self.animation.advance(0.02)
            poses.append(self.scene.pose)
        return list(dict.fromkeys(poses))

    def art(self, x, y):
        return self.scene.sprites_of(self.session.world.occupants[Position(x, y)])[0].art

    @property
    def warnings(self):
        return [each.art.turn for each in self.animation.effect_sprites() if each.art.sprite == "chevron"]


def test_a_loose_block_is_drawn_as_a_static_one_and_earth_parts_when_it_is_pushed():
    loose, fixed = Show("@ X , c; , x , ,"), Show("@ x , c; , x , ,")
    assert [loose.art(1, y) for y in (0, 1)] == [fixed.art(1, y) for y in (0, 1)]
    assert loose.art(1, 1).variant == 1
    loose.play("R")
    assert loose.art(1, 1).variant == 0


def test_enclosed_rock_matches_the_rock_round_the_map():
    tileset = TILESETS["keep"]
    tile = picture(tileset, Art("wall", ENCLOSED | (REPEAT + 2) << 8), 20).convert("RGB")
    deep = picture(tileset, Art("deep"), 20).crop((40, 20, 60, 40)).convert("RGB")
    assert ImageChops.difference(tile, deep).getbbox() is None


def test_each_chapter_s_rock_is_its_own_in_the_default_tileset_alone():
    def rocks(name):
        return {picture(find_tileset(name, look), Art("wall"), 12).tobytes() for look in ROCKS}

    assert (len(rocks("keep")), len(rocks("garden"))) == (len(ROCKS), 1)


def test_blackballs_and_balloons_turn_with_gravity_and_back_on_undo():
    show = Show("@ g c; 0 O O; b O O")
    show.play("R")
    assert (show.scene.gravity, show.art(0, 1).turn, show.art(0, 2).turn) == (Direction.WEST, 1, 1)
    show.session.undo()
    show.animation.sync()
    assert (show.art(0, 1).turn, show.art(0, 2).turn) == (0, 0)


@pytest.mark.parametrize(
    ("board", "headings"),
    [
        ("c 0; @ ,", [Direction.SOUTH]),
        ("c 0; @ O", []),
        ("c , 0; @ , ,", []),
        ("@ c O; , > ,", [Direction.EAST]),
    ],
)
def test_only_a_flier_that_the_next_step_would_set_going_has_a_warning(board, headings):
    assert Show(board).warnings == headings


@pytest.mark.parametrize(
    ("board", "move", "poses"),
    [
        ("@ , c", "R", [MinerPose.STRIDING]),
        ("@ c; , O", "D", [MinerPose.CLIMBING]),
        ("@ p , c", "R", [MinerPose.PUSHING]),
        ("0 , c; @ , ,", "R", [MinerPose.PASSING, MinerPose.FLINCHING]),
    ],
)
def test_the_miner_acts_and_then_stands(board, move, poses):
    assert Show(board).play(move) == [*poses, MinerPose.STANDING]


def test_tags_carry_numbers_for_the_colour_blind():
    def shapes(colour_blind):
        tileset = find_tileset("keep", colour_blind=colour_blind)
        # These two groups share a shape, and differ in colour alone.
        return [
            picture(tileset, Art("tag", group), 32).convert("L").point(lambda v: v > 90) for group in (0, 5)
        ]

    assert [ImageChops.difference(*shapes(blind)).histogram()[1] > 20 for blind in (False, True)] == [
        False,
        True,
    ]
