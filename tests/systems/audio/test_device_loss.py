"""The sound output goes away and comes back, as pyglet's Windows driver shows it."""

from types import SimpleNamespace

import pyglet.media
import pytest

from components.core.soundscape import Soundscape
from systems.audio import mixer
from systems.audio.voice import Clip

PLACE = Soundscape("menu", "none")


@pytest.fixture
def output(monkeypatch):
    output = SimpleNamespace(there=True, played=0, now=0.0)

    class Player:
        def __setattr__(self, name, value):
            if name == "volume" and "volume" in vars(self):
                self.delete()
            vars(self)[name] = value

        def queue(self, source): ...

        def delete(self):
            if not output.there:
                raise AttributeError("'NoneType' object has no attribute 'CreateSourceVoice'")

        def play(self):
            self.delete()
            output.played += 1

    monkeypatch.setattr(pyglet.media, "Player", Player)
    monkeypatch.setattr(mixer, "time", SimpleNamespace(monotonic=lambda: output.now))
    return output


@pytest.mark.parametrize("then", ["effect", "volume", "close"])
def test_sound_stops_with_the_output_and_comes_back_with_it(output, then):
    sound = mixer.Mixer(lambda kind, name: Clip(bytes(4000), 2))
    sound.audible = True
    sound.update(PLACE, 1, 1)
    sound.play("click", 1, False)
    assert output.played == 2
    output.there = False
    {
        "effect": lambda: sound.play("tick", 1, False),
        "volume": lambda: sound.update(PLACE, 0.5, 1),
        "close": sound.close,
    }[then]()
    assert not sound.music.playing
    output.there, output.now = True, 10
    sound.update(PLACE, 0, 0)
    sound.play("click", 1, False)
    assert output.played == 3
