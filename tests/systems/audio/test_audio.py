import os
import subprocess
import sys
import wave

import numpy as np

from game.mods.words.sounds import SOUNDS
from systems.audio.effects import CUTE, PLAIN, effect
from systems.audio.synth import hertz

# Each loop is a quarter of a second of a tone, as loud as a real loop may be, so that any flaw shows.
PLAY = """
import sys, time
import arcade
import numpy as np
from components.core.soundscape import Soundscape
from systems.audio.mastering import AMBIENCE_LEVEL, MUSIC_LEVEL
from systems.audio.mixer import Mixer
from systems.audio.synth import clock, pcm
from systems.audio.voice import Clip

def tone(kind, name):
    print(kind, name)
    peak = (MUSIC_LEVEL if kind == "music" else AMBIENCE_LEVEL).ceiling
    return Clip(pcm(peak * np.cos(2 * np.pi * int(name) * clock(0.25)).repeat(2)), 2)

def wait(seconds, music="none", ambience="none"):
    for _ in range(round(seconds * 50) if mixer.audible else 2):
        mixer.update(Soundscape(music, ambience), 1, 1)
        time.sleep(0.02)

mixer = Mixer(tone)
print(mixer.audible)
"""
EFFECTS = """
for sound, volume in (("chime", 1), ("chime", 0), ("chime", 0.25), (sys.argv[1], 1)):
    mixer.play(sound, volume, cute=False)
    wait(1.2 if volume else 0.1)
"""
TWO_PLACES = """
wait(2.5, "200")
wait(2.5, "300")
"""
EVERYTHING = """
wait(2.1, "200", "200")
for _ in range(3):
    for sound in ("explode", "win", "strike", "bump", "gold", "unlock", "shoot", "gate"):
        mixer.play(sound, 1, cute=True)
    wait(0.2, "200", "200")
"""


def loudest_pitch(samples, rate):
    return np.abs(np.fft.rfft(samples)).argmax() * rate / len(samples)


def run_mixer(tmp_path, script, **environment):
    tone = tmp_path / "tone.wav"
    with wave.open(str(tone), "wb") as file:
        file.setparams((2, 3, 22050, 0, "NONE", ""))
        samples = (np.sin(np.arange(9000) * 2 * np.pi * 500 / 22050) * 2**30).astype("<i4").repeat(2)
        file.writeframes(samples.view(np.uint8).reshape(-1, 4)[:, 1:].tobytes())
    environment = {name: value for name, value in os.environ.items() if name != "PYGLET_AUDIO"} | environment
    command = [sys.executable, "-c", f"{PLAY}{script}mixer.close()", str(tone)]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=90)
    assert done.returncode == 0, done.stderr
    return done


def test_every_effect_is_distinct_audible_and_free_of_clipping_and_clicks():
    waves = [effect(name, False) for name in PLAIN] + [effect(name, True) for name in CUTE]
    assert len({sound.tobytes() for sound in waves}) == len(waves)
    for sound in waves:
        assert 0.05 < np.abs(sound).max() < 1
        assert abs(sound[0]) + abs(sound[-1]) < 1e-3
    assert set(SOUNDS) | set(CUTE) <= set(PLAIN)


def captured(tmp_path, script):
    """The left channel of the real output. It is in floats and unlimited, so that an overload shows."""
    capture, config = tmp_path / "capture.wav", tmp_path / "openal.conf"
    config.write_text(
        "[general]\ndrivers=wave\nfrequency=44100\nsample-type=float32\nchannels=stereo\noutput-limiter=false\n"
        f"[wave]\nfile={capture}\n"
    )
    assert run_mixer(tmp_path, script, ALSOFT_CONF=str(config), PYGLET_AUDIO="openal").stdout.startswith(
        "True\n"
    )
    data = capture.read_bytes().partition(b"data")[2][4:]
    return np.frombuffer(data[: len(data) // 8 * 8], "<f4")[::2]


def test_the_real_output_holds_the_sounds(tmp_path):
    sound = captured(tmp_path, EFFECTS)
    loud = np.flatnonzero(np.abs(sound) > 0.004)
    bursts = [sound[run[0] : run[-1]] for run in np.split(loud, np.flatnonzero(np.diff(loud) > 11025) + 1)]
    full, quiet, from_file = bursts
    assert abs(loudest_pitch(full, 44100) - hertz(86)) < 5
    assert 3.5 < np.abs(full).max() / np.abs(quiet).max() < 4.5
    assert abs(loudest_pitch(from_file, 44100) - 500) < 5


def test_the_real_output_loops_and_cross_fades_with_no_gap_or_click(tmp_path):
    sound = captured(tmp_path, TWO_PLACES)
    heard = np.flatnonzero(np.abs(sound) > 0.1)
    sound = sound[heard[0] : heard[-1] - 4410]
    blocks = sound[: len(sound) // 882 * 882].reshape(-1, 882)
    first, second = np.abs(np.fft.rfft(blocks))[:, [4, 6]].T / 441
    assert first.max() > 0.4 > 0.01 > first[-1] and second[-1] > 0.4 > 0.01 > second[0]
    assert np.sum((first > 0.05) & (second > 0.05)) > 30
    assert (first + second)[first.argmax() :].min() > 0.38
    # A dropped or repeated sample of these tones would bend the wave by 0.012 or more.
    assert np.abs(np.diff(sound, 2)).max() < 0.004


def test_the_loudest_effects_over_the_loudest_loops_do_not_clip(tmp_path):
    assert 0.7 < np.abs(captured(tmp_path, EVERYTHING)).max() < 1


def test_with_no_audio_device_the_game_is_silent_and_makes_no_music(tmp_path):
    done = run_mixer(tmp_path, TWO_PLACES, ALSOFT_DRIVERS="none", PULSE_SERVER=f"unix:{tmp_path}/none")
    assert done.stdout == "False\n"
