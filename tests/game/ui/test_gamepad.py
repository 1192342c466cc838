"""The gamepad, behind pyglet's own Controller with a made-up device."""

from types import SimpleNamespace

import pytest

from systems.input.gamepad import Gamepad

MAPPING = "0,Test pad,a:b0,dpup:b1,leftx:a0,lefty:a1,righty:a2,lefttrigger:a3,"


@pytest.fixture
def pad():
    import arcade  # noqa: F401 (it sets pyglet up for no display)
    import pyglet.window.xlib  # noqa: F401 (which pyglet.input needs, but does not import then)
    from pyglet.input.base import AbsoluteAxis, Button, Controller
    from pyglet.input.controller import _parse_mapping

    buttons = {name: Button(name) for name in ("a", "dpup")}
    axes = {name: AbsoluteAxis(name, -100, 100) for name in ("leftx", "lefty", "righty")}
    controls = buttons | axes | {"trigger": AbsoluteAxis("trigger", 0, 100)}
    device = SimpleNamespace(get_controls=controls.values, open=lambda *_: None, name="Test pad")
    pressed = []
    gamepad, controller = Gamepad(pressed.append), Controller(device, _parse_mapping(MAPPING))
    gamepad.attach(controller)
    return SimpleNamespace(gamepad=gamepad, controller=controller, pressed=pressed, **controls)


def test_buttons_sticks_and_triggers_press_once_however_they_tremble(pad):
    pad.a.value = True
    for value in (-50, -62, -58, -63, -90, 0):
        pad.lefty.value = value
    for value in (70, 55, 80, 0):
        pad.trigger.value = value
    pad.righty.value = 100
    assert pad.pressed == ["a", "up", "lefttrigger"]
    assert pad.gamepad.look == (0, -1)


def test_a_held_direction_repeats_until_it_is_let_go(pad):
    pad.dpup.value = True
    pad.leftx.value = 3
    for _ in range(3):
        pad.gamepad.update(0.2)
    pad.dpup.value = False
    pad.gamepad.update(1)
    assert pad.pressed == ["up"] * 3


def test_a_pad_that_comes_back_presses_once(pad):
    pad.gamepad.attach(pad.controller)
    pad.a.value = True
    assert pad.pressed == ["a"]
