import sys
from collections import deque
from types import SimpleNamespace

from systems.audio.voice import XAUDIO2, Clip, Voice


def test_the_windows_driver_frees_a_buffer_without_its_lock(monkeypatch):
    class Output:
        def on_buffer_end(self, _):
            raise AssertionError("this one waits for the lock")

    monkeypatch.setitem(sys.modules, XAUDIO2, SimpleNamespace(XAudio2AudioPlayer=Output))
    Voice(Clip(bytes(200)), 0).stop()
    output = Output()
    output._audio_data_in_use = deque(["played", "queued"])
    output.on_buffer_end(0)
    assert list(output._audio_data_in_use) == ["queued"]
