"""What the composer does for levels of Tilts."""

from dataclasses import replace

from components.chromentum.actions import Tilt
from components.core.geometry import Direction
from game.chromentum.generator.composing.verdicts import distractions
from game.chromentum.generator.request import TILT
from game.chromentum.ideas.step_cache import KnownSteps, StepCache
from tests.idea_boards import sketch

SOUTH, EAST = Tilt(Direction.SOUTH), Tilt(Direction.EAST)


def tilted(board, route, known):
    """The steps, and the number of replays that they took."""
    level, catalogue = sketch(board)
    with StepCache(replace(level, actions=TILT), catalogue, True, known) as cache:
        steps = []
        for index, action in enumerate(route):
            steps.append(cache.step(route[:index], steps[-1].after if steps else cache.start, action, False))
        return steps, cache.replays


def test_a_tilt_is_replayed_once_for_each_position_whatever_its_colours():
    known, route = KnownSteps(), (EAST, SOUTH)
    assert tilted(".G .S . / . . . / . . .", route, known)[1] == 2
    for board, replays in ((".S .G . / . . . / . . .", 0), (".S . . / .G . . / . . .", 2)):
        steps, spent = tilted(board, route, known)
        assert spent == replays
        assert [step.after for step in steps] == [step.after for step in tilted(board, route, None)[0]]


def test_another_idea_or_another_rolling_chromate_distracts():
    alone = tilted(".G . 7 _ / _ _ . .", (EAST, EAST), None)[0]
    company = tilted(".G . 7 _ / _ _ . . / _ _ _ _ / .S . 7 _ / _ _ . .", (EAST, EAST), None)[0]
    assert distractions(["tilt-again"], alone) < distractions(["tilt-again"], company)
    assert distractions(["tilt-again"], alone) < distractions(["stir"], alone)
