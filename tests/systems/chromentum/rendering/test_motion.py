"""Squash, dust, the wobble of a near miss and the swing of a turned tile."""

import math
from itertools import pairwise

import pytest

from components.chromentum.actions import parse_actions
from components.core.geometry import Position
from systems.chromentum.rules import new_session
from tests.boards import load

SHOT, TURN = "a2:c2", "turn:b2"


def watch(renderer, board, play, calm, see, **more):
    """What `see` makes of each frame of an Action."""
    from game.chromentum.screens.play.pacing import PACE
    from game.kit.playback import Playback
    from systems.chromentum.rendering.animation import Animation

    stage, (level, catalogue) = renderer(), load(board, **more)
    stage.set_up(level, catalogue)
    with new_session(level, catalogue) as session:
        animation = Animation(session.world, stage.view, lambda *_: None)
        animation.calm = calm
        playback = Playback(session, animation, PACE)
        playback.replay(parse_actions(play))
        seen = []
        for _ in range(420):
            playback.update(1 / 60)
            seen.append(see(animation))
        assert session.actions == 1
        return seen


def turns_back(places):
    steps = [b - a for a, b in pairwise(places) if abs(b - a) > 1e-4]
    return sum(a * b < 0 for a, b in pairwise(steps))


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize("off", [-3, -1, 0, 1, 2])
def test_a_chromate_wobbles_only_when_it_stops_beside_its_circle(renderer, off, calm):
    def run(circle):
        row = [".G", *["."] * 11]
        row[circle] += "g"
        return watch(renderer, " ".join(row), SHOT, calm, lambda animation: animation.balls[0].centre[0])

    rest = run(11)[-1]
    places = run(round(rest) + off)
    assert places[-1] == rest
    assert turns_back(places) >= 4 if abs(off) == 1 and not calm else turns_back(places) == 0


@pytest.mark.parametrize("calm", [False, True])
def test_a_bump_squashes_and_raises_dust_unless_motion_is_reduced(renderer, calm):
    def see(animation):
        return abs(animation.balls[0].squash), int((animation.sparks.drawn[:, 3] < 0).sum())

    seen = watch(renderer, ".G . . . # .g", SHOT, calm, see)
    squash, dust = map(max, zip(*seen, strict=True))
    assert (squash, dust) == (0, 0) if calm else squash > 0.1 and dust > 5
    assert seen[-1] == (0, 0)


@pytest.mark.parametrize("calm", [False, True])
def test_a_turned_tile_swings_round_unless_motion_is_reduced(renderer, calm):
    def see(animation):
        return animation.view.squares[Position(1, 1)].swing

    swings = watch(renderer, ".G T .g", TURN, calm, see, actions="move, turn", more="mods: [turntable]")
    assert swings[-1] == 0
    if calm:
        assert not any(swings)
    else:
        assert -math.pi / 2 <= min(swings) < -1.2
        assert 0 < max(swings) < 0.2
