from dataclasses import replace
from itertools import count
from types import SimpleNamespace

import numpy as np
import pytest

from systems.rendering.coarseness import JUDGED, PAUSE, CoarsenessChooser
from systems.rendering.projection import orbited
from tests.boards import load

BOARD = ".G . #  .2 .\n. ~ ~ L .g\n.S . .1 . ."


def coarsenesses(chooser, frames, height=720, start=0.0):
    """`frames` are pairs: whether the camera moved, and how long the frame took."""
    now, found = start, []
    for moved, seconds in frames:
        found.append(chooser.choose(moved, now, height))
        now += seconds
    return found


def test_a_machine_that_keeps_up_stays_sharp_through_stalls_and_slow_still_frames():
    frames = [(True, 1 / 60)] * 9 + [(True, 0.5), (True, 0.2)] + [(True, 1 / 30)] * 9 + [(False, 1)] * 9
    assert set(coarsenesses(CoarsenessChooser(), frames * 3)) == {1}


@pytest.mark.parametrize(("height", "coarsest"), [(480, 1), (720, 2), (1440, 4)])
def test_slow_frames_grow_coarse_as_far_as_the_window_allows_and_only_while_moving(height, coarsest):
    found = coarsenesses(
        CoarsenessChooser(), [(True, 0.1)] * 40 + [(False, 0.1)] * (PAUSE + 1) + [(True, 0.1)] * 2, height
    )
    assert found[:JUDGED] == [1] * JUDGED
    assert found[39:] == [coarsest] * (PAUSE + 1) + [1, 1, coarsest]


def test_one_jump_of_the_camera_is_sharp_even_on_a_slow_machine():
    frames = [(True, 0.1)] * 9 + [(False, 0.1)] * 9 + [(True, 0.1)] + [(False, 0.1)] * 9
    assert set(coarsenesses(CoarsenessChooser(), frames)[15:]) == {1}


def test_a_machine_that_was_only_busy_is_sharp_again_in_its_next_turn():
    frames = [(True, 0.1)] * 9 + [(True, 1 / 60)] * 9 + [(False, 1 / 60)] * 9 + [(True, 1 / 60)] * 9
    found = coarsenesses(CoarsenessChooser(), frames)
    assert set(found[JUDGED:18]) == {2}
    assert set(found[-9:]) == {1}


@pytest.mark.parametrize("theme", ["glacier", "quest-sky"])
def test_a_coarse_frame_is_the_same_picture_and_leaves_no_trace(renderer, monkeypatch, theme):
    from systems.chromentum.rendering import board_view

    monkeypatch.setattr(board_view, "time", SimpleNamespace(perf_counter=count().__next__))
    monkeypatch.setattr("systems.rendering.coarseness.LEAST_HEIGHT", 120)
    level, catalogue = load(BOARD)
    stage, fresh = renderer(), renderer()

    def frame(stage, smooth=False):
        with stage.drawing():
            stage.view.draw(smooth=smooth)
        return np.asarray(stage.picture(), int)

    for each in (stage, fresh):
        each.set_up(replace(level, theme=theme), catalogue)
    for _ in range(JUDGED + 4):
        fresh.view.camera = stage.view.camera = orbited(stage.view.camera, 9, -3)
        moving = frame(stage)
    sharp = frame(fresh, smooth=True)
    assert np.abs(moving - sharp).mean() < 8
    assert np.abs(np.diff(moving, axis=1)).mean() < 0.9 * np.abs(np.diff(sharp, axis=1)).mean()
    for _ in range(PAUSE + len(board_view.JITTERS)):
        assert not stage.view.settled or stage.view._passes > 1
        still = frame(stage)
    assert stage.view.settled
    assert np.abs(still - sharp).max() <= 2
