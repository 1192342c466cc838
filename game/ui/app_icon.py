"""The icon of the window and of the bundles: a Gold Chromate."""

import numpy as np
from PIL import Image, ImageDraw

_INK = 40, 26, 14
# What the metal mirrors, from the top of the ball (0) to the bottom (1).
_HEIGHTS = 0.0, 0.3, 0.6, 0.68, 0.82, 1.0
_GOLD = (226, 146, 24), (255, 210, 76), (255, 238, 160), (176, 96, 16), (222, 134, 26), (255, 222, 124)


def app_icon(side: int) -> Image.Image:
    size = 2 * side
    v, u = (np.mgrid[:size, :size].astype("f4") + 0.5) / (0.47 * size) - 1 / 0.94
    reach = np.hypot(u, v)
    mirrored = [np.interp(0.5 + 0.5 * v + 0.16 * u * u, _HEIGHTS, each) for each in zip(*_GOLD, strict=True)]
    gold = np.dstack(mirrored) * (1 - 0.4 * np.minimum(1, reach) ** 8)[..., None]
    gold += 230 * np.exp(-((u + 0.42) ** 2 + (v + 0.6) ** 2) * 36)[..., None]
    image = Image.fromarray(np.dstack([gold, 255 * (reach < 1)]).clip(0, 255).astype("u1"))
    pen = ImageDraw.Draw(image)

    def oval(x: float, y: float, wide: float, tall: float) -> list[float]:
        return [size * each for each in (x - wide, y - tall, x + wide, y + tall)]

    for x in (0.36, 0.64):
        pen.ellipse(oval(x, 0.43, 0.115, 0.135), "white", _INK, max(1, size // 80))
        pen.ellipse(oval(x + 0.02, 0.45, 0.06, 0.072), _INK)
        pen.ellipse(oval(x, 0.42, 0.02, 0.02), "white")
    pen.arc(oval(0.5, 0.6, 0.15, 0.13), 25, 155, _INK, max(1, size // 30))
    return image.reduce(2)
