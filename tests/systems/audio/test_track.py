from types import SimpleNamespace

import pytest

from systems.audio import track


@pytest.fixture
def rig(monkeypatch):
    rig = SimpleNamespace(now=0.0, voices=[], asked=[], ready={"a", "b", "c"})

    class Voice:
        position = 7

        def __init__(self, clip, volume, loop_from):
            self.name, self.volume, self.start = clip, volume, loop_from
            rig.voices.append(self)

        def set_volume(self, volume):
            self.volume = volume

        def stop(self):
            self.volume = None

    def fetch(name):
        rig.asked.append(name)
        return name if name in rig.ready else None

    def stay(name, seconds, volume=1):
        for _ in range(round(seconds * 50)):
            rig.now += 0.02
            music.update(name, volume)
            assert sum(voice.volume or 0 for voice in rig.voices) <= 1 + 1e-9
        return {voice.name: voice.volume for voice in rig.voices if voice.volume is not None}

    monkeypatch.setattr(track, "Voice", Voice)
    monkeypatch.setattr(track, "time", SimpleNamespace(monotonic=lambda: rig.now))
    music, rig.stay = track.LoopTrack(fetch), stay
    return rig


def test_a_change_of_place_cross_fades_and_staying_does_not_restart(rig):
    assert rig.stay("a", 200) == {"a": 1}
    assert rig.stay("b", 1) == pytest.approx({"a": 0.5, "b": 0.5})
    assert rig.stay("b", 2) == {"b": 1}
    assert len(rig.voices) == 2


def test_the_old_loop_plays_until_the_new_one_is_ready(rig):
    rig.stay("a", 3)
    assert rig.stay("late", 5) == {"a": 1}
    rig.ready.add("late")
    assert rig.stay("late", 3) == {"late": 1}
    assert rig.stay("none", 3) == {}


def test_coming_back_goes_on_from_where_it_was(rig):
    for name, seconds in (("a", 3), ("b", 0.5), ("c", 0.3), ("a", 3)):
        rig.stay(name, seconds)
    assert [voice.name for voice in rig.voices] == ["a", "b", "c"]
    rig.stay("b", 1)
    assert rig.voices[-1].start == 7


def test_at_volume_zero_nothing_is_made(rig):
    assert rig.stay("a", 1, volume=0) == {}
    assert rig.asked == []
