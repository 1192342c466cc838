from dataclasses import replace
from itertools import count
from types import SimpleNamespace

import numpy as np
import pytest

from components.core.camera import Camera
from systems.rendering.coarseness import JUDGED, PAUSE, CoarsenessChooser, is_slight
from systems.rendering.projection import orbited
from tests.boards import load

BOARD = ".G . #  .2 .\n. ~ ~ L .g\n.S . .1 . ."


@pytest.fixture(params=[True, False], ids=["software", "card"])
def chooser(request):
    return CoarsenessChooser(software=request.param)


def coarsenesses(chooser, frames, height=720, start=0.0):
    """`frames` are pairs: whether the camera moved, and how long the frame took."""
    now, found = start, []
    for moved, seconds in frames:
        found.append(chooser.choose(moved, now, height))
        now += seconds
    return found


def test_a_machine_that_keeps_up_stays_sharp_through_stalls_and_slow_still_frames():
    frames = [(True, 1 / 60)] * 9 + [(True, 0.5), (True, 0.2)] + [(True, 1 / 30)] * 9 + [(False, 1)] * 9
    assert set(coarsenesses(CoarsenessChooser(software=False), frames * 3)) == {1}


@pytest.mark.parametrize(("height", "coarsest"), [(480, 1), (720, 2), (1440, 4)])
def test_slow_frames_grow_coarse_as_far_as_the_window_allows_and_only_while_moving(chooser, height, coarsest):
    found = coarsenesses(
        chooser,
        [(True, 0.1)] * 40 + [(False, 0.1)] * (PAUSE + 1) + [(True, 0.1)] * 2,
        height,
    )
    assert found[:JUDGED] == [1] * JUDGED
    assert found[39:] == [coarsest] * (PAUSE + 1) + [1, 1, coarsest]


@pytest.mark.parametrize(("software", "rate", "coarseness"), [(True, 33, 2), (True, 50, 1), (False, 30, 1)])
def test_only_a_graphics_card_may_be_waiting_for_a_slow_display(software, rate, coarseness):
    assert coarsenesses(CoarsenessChooser(software), [(True, 1 / rate)] * 20)[-1] == coarseness


def test_software_does_not_go_back_to_sharp_frames_at_33_a_second():
    frames = [(True, 0.03)] * 9 + [(True, 1 / 60)] * 9 + [(False, 0.03)] * 9 + [(True, 1 / 60)] * 9
    assert set(coarsenesses(CoarsenessChooser(software=True), frames)[-8:]) == {2}


def test_one_jump_of_the_camera_is_sharp_even_on_a_slow_machine(chooser):
    frames = [(True, 0.1)] * 9 + [(False, 0.1)] * 9 + [(True, 0.1)] + [(False, 0.1)] * 9
    assert set(coarsenesses(chooser, frames)[15:]) == {1}


def test_a_machine_that_was_only_busy_is_sharp_again_in_its_next_turn(chooser):
    frames = [(True, 0.1)] * 9 + [(True, 1 / 60)] * 9 + [(False, 1 / 60)] * 9 + [(True, 1 / 60)] * 9
    found = coarsenesses(chooser, frames)
    assert set(found[JUDGED:18]) == {2}
    assert set(found[-9:]) == {1}


def test_quick_coarse_frames_stay_coarse_where_sharp_ones_are_still_slow(chooser):
    frames = [(True, 0.1)] * 9 + [(True, 1 / 60)] * 9 + [(False, 0.1)] * 9 + [(True, 1 / 60)] * 9
    assert set(coarsenesses(chooser, frames)[-8:]) == {2}


@pytest.mark.parametrize(("seconds", "first"), [(0.1, 2), (1 / 60, 1)])
def test_a_turn_begins_coarse_only_on_a_slow_machine(chooser, seconds, first):
    coarsenesses(chooser, [(True, seconds)] * 9 + [(False, seconds)] * 9)
    assert chooser.choose(True, 9, 720, slightly=True) == first
    assert coarsenesses(chooser, [(False, seconds)] * (PAUSE + 1), start=9 + seconds)[-1] == 1


def test_only_a_small_turn_is_slight():
    home = Camera()
    steps = orbited(home, 0.5, 0), orbited(home, 0, -2), orbited(home, 15, 0), replace(home, zoom=2), home
    assert [is_slight(home, each) for each in steps] == [True, True, False, False, False]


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


class Turning:
    """A view on a machine so slow that its moving frames are coarse."""

    def __init__(self, stage, board, theme):
        self.stage, self.theme = stage, theme
        self.show(board)
        for _ in range(JUDGED + 2):
            self.frame()

    def show(self, board):
        level, catalogue = load(board)
        camera = self.stage.view.camera
        self.stage.set_up(replace(level, theme=self.theme), catalogue)
        self.stage.view.camera = camera

    def frame(self, seconds=0, turn=1):
        view = self.stage.view
        view.camera = orbited(view.camera, turn, 0)
        with self.stage.drawing():
            view.draw(seconds)
        return np.asarray(self.stage.picture(), int)


@pytest.fixture
def turning(renderer, monkeypatch):
    from systems.chromentum.rendering import board_view

    monkeypatch.setattr(board_view, "time", SimpleNamespace(perf_counter=count().__next__))
    monkeypatch.setattr("systems.rendering.coarseness.LEAST_HEIGHT", 120)
    return lambda board=BOARD, theme="glacier": Turning(renderer(), board, theme)


def test_a_coarse_frame_hardly_misses_what_is_left_out_of_it(turning, monkeypatch):
    board = "\n".join([".x .|n L # .1 v1 ~7 .g"] * 5 + [".G . . . . . . ."])
    quick = turning(board).frame()
    monkeypatch.setattr("systems.chromentum.rendering.coarse_mesh.LEAST_AREA", 0)
    monkeypatch.setattr("systems.chromentum.rendering.coarse_mesh.LONGEST_PLAIN", 0)
    assert 0 < np.abs(quick - turning(board).frame()).mean() < 0.5


def test_a_graphics_card_stretches_the_same_picture(turning, monkeypatch):
    in_software = turning().frame()
    monkeypatch.setattr("systems.rendering.coarse_picture.is_software", lambda ctx: False)
    assert np.abs(in_software - turning().frame()).max() <= 3


def test_tiles_change_and_the_sky_turns_while_the_camera_moves(turning):
    changed = BOARD.replace("~ ~", "# #")
    before, after = turning(theme="quest-sky"), turning(changed, "quest-sky")
    assert np.abs(before.frame() - after.frame()).max() > 50
    before.show(changed)
    assert np.abs(before.frame() - after.frame()).max() <= 2
    before.stage.view.effects = replace(before.stage.view.effects, starfield=False)
    assert np.abs(before.frame(0) - before.frame(60, turn=0)).mean() > 0.5


def test_the_ground_takes_a_new_wall_s_shadow_before_the_next_turn(turning):
    walled = BOARD.replace(". .1 . .", ". .1 #2 #2")
    edited, fresh = turning(), turning(walled)
    edited.show(walled)
    for each in (edited, fresh):
        for _ in range(PAUSE + 2):
            each.frame(turn=0)
    assert np.abs(edited.frame() - fresh.frame()).max() <= 2
