import gc
import weakref

import pytest

from game.kit.collector import sweep_in_pauses
from game.ui.screen import Screen


class Circular:
    def __init__(self):
        self.itself = self


@pytest.fixture
def old_garbage(player, monkeypatch):
    """A weak reference to what only a full sweep frees, at a time when one is due."""
    player.show(Screen(player.app))
    monkeypatch.setattr(gc, "freeze", lambda: None)
    before, thing = gc.get_threshold(), Circular()
    sweep_in_pauses()
    gc.collect()
    for _ in range(12):
        gc.collect(1)
    reference = weakref.ref(thing)
    del thing
    yield reference
    gc.set_threshold(*before)


def test_a_full_sweep_waits_for_a_frame_with_nothing_to_draw(player, old_garbage):
    for _ in range(10):
        player.app.redraw()
        player.app.frame(0.1)
    assert old_garbage()
    for _ in range(100):  # the sky drifts for some seconds
        player.app.frame(0.1)
    assert not old_garbage()


def test_a_full_sweep_is_made_as_a_new_screen_opens(player, old_garbage):
    assert old_garbage()
    player.app.push(Screen(player.app))
    assert not old_garbage()
