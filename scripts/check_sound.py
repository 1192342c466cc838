"""Measure every piece of music and every ambience: `python -m scripts.check_sound [--pictures FOLDER]`."""

import argparse
import sys
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from game.kit.loop_cache import synthesise
from systems.audio.mastering import AMBIENCE_LEVEL, MUSIC_LEVEL, loudness
from systems.audio.synth import RATE, Wave
from systems.audio.tunes import TUNES

TARGETS = {"music": MUSIC_LEVEL, "ambience": AMBIENCE_LEVEL}


class LoopFigures(NamedTuple):
    """The measurements of one loop."""

    seconds: float
    peak: float
    lufs: float
    offset: float
    seam_step: float  # the kink at the loop point, over the sharpest within 10 ms of it
    seam_level: float  # dB; the half second round the loop point against the median half second
    quietest: float  # dB; the quietest half second against the median


def stereo(samples: bytes) -> Wave:
    return np.frombuffer(samples, "<i2").reshape(-1, 2).T.astype(np.float32, order="C") / np.float32(32768)


def measure(loop: Wave) -> LoopFigures:
    near, span = RATE // 100, RATE // 2
    kinks = abs(np.diff(np.hstack([loop[:, -near:], loop[:, :near]]), 2)).max(axis=0)
    seam = [near - 2, near - 1]
    power = np.roll((loop**2).sum(axis=0), span // 2)
    levels = 10 * np.log10(power[: len(power) // span * span].reshape(-1, span).mean(axis=1) + 1e-12)
    return LoopFigures(
        loop.shape[1] / RATE,
        float(abs(loop).max()),
        loudness(loop),
        float(abs(loop.mean(axis=1)).max()),
        float(kinks[seam].max() / max(np.delete(kinks, seam).max(), 1 / 32768)),
        float(levels[0] - np.median(levels)),
        float(levels.min() - np.median(levels)),
    )


def problems(kind: str, figures: LoopFigures) -> list[str]:
    target = TARGETS[kind]
    wrong = {
        "peak": figures.peak > target.ceiling,
        "loudness": abs(figures.lufs - target.loudness) > 0.5,
        "offset": figures.offset > 1e-4,
        "click at the seam": figures.seam_step > 1.5,
        "level at the seam": abs(figures.seam_level) > 9,
        "gap": figures.quietest < -18,
    }
    return [name for name, failed in wrong.items() if failed]


def spectrogram(loop: Wave, width: int = 640, height: int = 160) -> Image.Image:
    """50 Hz to 12 kHz, over 70 dB. The loop point is in the middle."""
    mono, size = np.roll(loop.mean(axis=0), loop.shape[1] // 2), 4096
    frames = np.stack([mono[at : at + size] for at in np.linspace(0, len(mono) - size, width, dtype=int)])
    rows = (np.geomspace(12_000, 50, height) * size / RATE).round().astype(int)
    level = 20 * np.log10(abs(np.fft.rfft(frames * np.hanning(size)))[:, rows].T + 1e-9)
    return Image.fromarray((np.clip(1 + (level - level.max()) / 70, 0, 1) ** 1.5 * 255).astype(np.uint8))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("places", nargs="*", default=list(TUNES))
    parser.add_argument("--pictures", type=Path, help="a folder for spectrograms")
    options, failed = parser.parse_args(), False
    print(f"{'':27}", *(f"{name:>10}" for name in (*LoopFigures._fields, "cpu")))
    for kind in TARGETS:
        for name in options.places:
            began = time.process_time()
            samples = synthesise(kind, name)
            spent = time.process_time() - began
            figures = measure(loop := stereo(samples))
            failed |= bool(wrong := problems(kind, figures))
            print(
                f"{kind:9}{name:18}", *(f"{value:10.4g}" for value in (*figures, spent)), *wrong, flush=True
            )
            if options.pictures:
                options.pictures.mkdir(parents=True, exist_ok=True)
                spectrogram(loop).save(options.pictures / f"{kind}-{name}.png")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
