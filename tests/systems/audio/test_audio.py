import os
import subprocess
import sys
import wave

import numpy as np

from game.mods.words.sounds import SOUNDS
from systems.audio.arranger import perform
from systems.audio.effects import CUTE, PLAIN, effect
from systems.audio.synth import RATE, hertz
from systems.audio.tunes import TUNES

PLAY = """
import sys, time
import arcade
from systems.audio.mixer import Mixer

def wait(seconds, music=0):
    for _ in range(round(seconds * 50)):
        mixer.update(music)
        time.sleep(0.02)

mixer = Mixer()
print(mixer.audible)
for sound, volume in (("chime", 1), ("chime", 0), ("chime", 0.25), (sys.argv[1], 1)):
    mixer.play(sound, volume, cute=False)
    wait(1.2 if volume and mixer.audible else 0.1)
while mixer.audible and mixer.music.voice is None:
    wait(0.1, music=1)
wait(1, music=1)
mixer.close()
"""


def loudest_pitch(samples, rate):
    return np.abs(np.fft.rfft(samples)).argmax() * rate / len(samples)


def run_mixer(tmp_path, **environment):
    tone = tmp_path / "tone.wav"
    with wave.open(str(tone), "wb") as file:
        file.setparams((2, 3, 22050, 0, "NONE", ""))
        samples = (np.sin(np.arange(9000) * 2 * np.pi * 500 / 22050) * 2**30).astype("<i4").repeat(2)
        file.writeframes(samples.view(np.uint8).reshape(-1, 4)[:, 1:].tobytes())
    environment = {name: value for name, value in os.environ.items() if name != "PYGLET_AUDIO"} | environment
    command = [sys.executable, "-c", PLAY, str(tone)]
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


def test_the_music_lasts_minutes_and_keeps_to_its_key():
    seconds = 0
    for tune in TUNES:
        bars = [bar.split() for strain in (tune.verse, tune.bridge) for bar in strain.melody.split("|")]
        assert {len(bar) for bar in [*bars, tune.figure.split()]} == {len(tune.beat)}, tune.title
        seconds += 2 * len(bars) * len(tune.beat) * 30 / tune.tempo
    assert seconds > 6 * 60
    tune = TUNES[2]
    sound = np.frombuffer(perform(tune), "<i2").reshape(-1, 2).mean(axis=1)[: 40 * RATE] / 32768
    power = np.abs(np.fft.rfft(sound))[4000:] ** 2
    notes = np.round(12 * np.log2(np.fft.rfftfreq(len(sound), 1 / RATE)[4000:] / hertz(tune.tonic))) % 12
    assert power[np.isin(notes, tune.scale)].sum() > 0.95 * power.sum()
    assert 0.03 < sound.std() < np.abs(sound).max() < 0.9


def test_the_real_output_holds_the_sounds_and_the_music(tmp_path):
    capture, config = tmp_path / "capture.wav", tmp_path / "openal.conf"
    config.write_text(
        f"[general]\ndrivers=wave\nfrequency=44100\nsample-type=int16\nchannels=stereo\n[wave]\nfile={capture}\n"
    )
    assert run_mixer(tmp_path, ALSOFT_CONF=str(config), PYGLET_AUDIO="openal").stdout == "True\n"
    data = capture.read_bytes().partition(b"data")[2][4:]
    sound = np.frombuffer(data[: len(data) // 4 * 4], "<i2")[::2] / 32768
    loud = np.flatnonzero(np.abs(sound) > 0.004)
    bursts = [sound[run[0] : run[-1]] for run in np.split(loud, np.flatnonzero(np.diff(loud) > 11025) + 1)]
    full, quiet, from_file, *music = bursts
    assert abs(loudest_pitch(full, 44100) - hertz(86)) < 5
    assert 3.5 < np.abs(full).max() / np.abs(quiet).max() < 4.5
    assert abs(loudest_pitch(from_file, 44100) - 500) < 5
    assert sum(map(len, music)) > 0.5 * 44100


def test_with_no_audio_device_the_game_is_silent(tmp_path):
    done = run_mixer(tmp_path, ALSOFT_DRIVERS="none", PULSE_SERVER=f"unix:{tmp_path}/none")
    assert done.stdout == "False\n"
