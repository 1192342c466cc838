"""Animated GIFs with one palette throughout, so that what stands still costs nothing."""

import io
from collections.abc import Iterable, Sequence

import numpy as np
from PIL import Image

_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]])


def encode_gif(
    frames: Iterable[Image.Image], seconds: float, accents: Sequence[tuple[int, int, int]] = ()
) -> bytes:
    """The palette comes from the first frame, and from `accents`, which appear only later."""
    made: list[Image.Image] = []
    for frame in frames:
        if not made:
            own = frame.quantize(255 - len(accents), Image.Quantize.MAXCOVERAGE, kmeans=4).getpalette() or []
            palette = Image.new("P", (1, 1))
            palette.putpalette([*own, *(part for colour in accents for part in colour)])
            # An ordered dither stays put, where error diffusion would crawl.
            rows, columns = np.indices(frame.size[::-1]) % 4
            grain = (_BAYER[rows, columns, None] // 2 - 2).astype(np.int16)
        dithered = Image.fromarray(np.clip(np.asarray(frame) + grain, 0, 255).astype(np.uint8))
        made.append(dithered.quantize(palette=palette, dither=Image.Dither.NONE))
    content = io.BytesIO()
    made[0].save(
        content, "GIF", save_all=True, append_images=made[1:], duration=round(seconds * 1000), loop=0
    )
    return content.getvalue()
