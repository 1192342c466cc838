"""The scores, and a sample of the loops. `python -m scripts.check_sound` measures them all."""

from typing import get_args

import numpy as np
import pytest

from components.core.soundscape import SILENCE, SoundPlace
from game.kit.loop_cache import synthesise
from scripts.check_sound import measure, problems, stereo
from systems.audio.ambiences import AMBIENCES
from systems.audio.arranger import PERCUSSION
from systems.audio.mastering import loudness
from systems.audio.notation import notes_of
from systems.audio.synth import RATE, clock, hertz
from systems.audio.tunes import TUNES


def test_every_place_has_its_own_music_and_ambience():
    assert set(TUNES) == set(AMBIENCES) == set(get_args(SoundPlace)) - {SILENCE}
    assert len({(tune.tonic % 12, tune.scale) for tune in TUNES.values()}) == len(TUNES)
    assert len({tune.tempo for tune in TUNES.values()}) == len(TUNES)
    assert len({(tune.lead, tune.answer, tune.backing) for tune in TUNES.values()}) == len(TUNES)
    assert len({recipe.layers for recipe in AMBIENCES.values()}) == len(AMBIENCES)


@pytest.mark.parametrize("name", TUNES)
def test_a_score_has_full_bars_and_a_melody_that_fits_its_chords(name):
    tune = TUNES[name]
    bars = tune.verse.bars + tune.bridge.bars
    assert {len(bar.split()) for bar in [tune.figure, *(bar for _, bar in bars)]} == {len(tune.beat)}
    assert set(tune.beat) <= {".", *PERCUSSION}
    assert tune.verse != tune.bridge
    assert all(tune.pitch(chord + 4) - tune.pitch(chord) == 7 for chord, _ in bars)
    notes = [(length, (degree - chord) % 7) for chord, bar in bars for _, length, degree in notes_of(bar)]
    assert sum(length for length, step in notes if step in (0, 2, 4)) > 0.75 * sum(n for n, _ in notes)
    assert tune.seconds >= 45
    # Otherwise the same bird would sing at the same bar each time round.
    assert 1 < tune.seconds % AMBIENCES[name].seconds < AMBIENCES[name].seconds - 1


def test_loudness_agrees_with_the_standard_s_reference_tone():
    tone = np.sin(2 * np.pi * 997 * clock(2))
    assert loudness(np.stack([tone, 0 * tone])) == pytest.approx(-3.01, abs=0.05)


def test_music_keeps_to_its_key_and_level_and_has_no_seam():
    tune, loop = TUNES["quest-lake"], stereo(synthesise("music", "quest-lake"))
    assert problems("music", measure(loop)) == []
    sound = loop.mean(axis=0)[: 40 * RATE]
    power = np.abs(np.fft.rfft(sound))[4000:] ** 2
    notes = np.round(12 * np.log2(np.fft.rfftfreq(len(sound), 1 / RATE)[4000:] / hertz(tune.tonic))) % 12
    assert power[np.isin(notes, tune.scale)].sum() > 0.95 * power.sum()


def test_an_ambience_passes_and_each_flaw_put_into_it_is_found():
    loop = stereo(synthesise("ambience", "elarel-magma"))
    assert problems("ambience", measure(loop)) == []
    ramp = np.linspace(-0.02, 0.02, loop.shape[1], dtype=np.float32)
    hushed = loop.copy()
    hushed[:, :RATE] = hushed[:, -RATE:] = 0.001
    for flaw, flawed in {
        "peak": 3 * loop,
        "loudness": 0.9 * loop,
        "offset": loop + 0.001,
        "click at the seam": loop + ramp,
        "level at the seam": hushed,
        "gap": hushed,
    }.items():
        assert flaw in problems("ambience", measure(flawed))
