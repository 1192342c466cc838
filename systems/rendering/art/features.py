"""What is painted over a character's face, whatever its mood: glasses, a moustache and the like."""

from collections.abc import Callable, Sequence

from PIL import Image

from components.core.stage_models import Feature, Rgb
from systems.rendering.art.brushes import Pen, arc
from systems.rendering.art.faces import EYE_X, EYE_Y


def _freckles(pen: Pen, side: int) -> None:
    for x, y in ((0.5, 0.3), (0.64, 0.25), (0.61, 0.4)):
        pen.oval(side * x, y, 0.036, 0.036)


def _lashes(pen: Pen, side: int) -> None:
    for x, y, dx, dy in ((0.58, -0.3, 0.17, -0.08), (0.51, -0.4, 0.14, -0.14)):
        pen.line([(side * x, y), (side * (x + dx), y + dy)], 0.06)


def _brows(pen: Pen, side: int) -> None:
    pen.line([(side * 0.16, -0.56), (side * 0.38, -0.6), (side * 0.62, -0.48)], 0.15)


def _beard(pen: Pen, side: int) -> None:
    for x, y, radius in (
        (0, 0.82, 0.16),
        (0.2, 0.78, 0.17),
        (0.41, 0.66, 0.18),
        (0.58, 0.48, 0.16),
        (0.7, 0.3, 0.12),
    ):
        pen.oval(side * x, y, radius, radius)


def _moustache(pen: Pen, side: int) -> None:
    outline = (
        (0, 0.22),
        (0.14, 0.17),
        (0.36, 0.28),
        (0.52, 0.29),
        (0.64, 0.18),
        (0.58, 0.38),
        (0.34, 0.45),
        (0, 0.35),
    )
    pen.polygon([(side * x, y) for x, y in outline])


def _tusks(pen: Pen, side: int) -> None:
    pen.polygon([(side * 0.2, 0.54), (side * 0.42, 0.48), (side * 0.38, 0.2)])


def _patch(pen: Pen, side: int) -> None:
    if side > 0:
        pen.oval(EYE_X, EYE_Y, 0.31, 0.36)
        pen.line([(-0.5, -0.78), (EYE_X, EYE_Y - 0.1), (0.95, 0.12)], 0.07)


def _monocle(pen: Pen, side: int) -> None:
    if side > 0:
        pen.line(arc(EYE_X, EYE_Y, 0.34, 0, 360, 0.38), 0.075)
        pen.line([(0.66, 0.06), (0.76, 0.36), (0.64, 0.68)], 0.035)


def _glasses(pen: Pen, side: int) -> None:
    pen.line(arc(side * (EYE_X + 0.03), EYE_Y, 0.34, 0, 360, 0.38), 0.1)
    pen.line([(0, EYE_Y - 0.06), (side * 0.07, EYE_Y - 0.04)], 0.09)
    pen.line([(side * 0.73, EYE_Y - 0.06), (side * 0.93, EYE_Y - 0.14)], 0.08)


_PAINTERS: dict[Feature, Callable[[Pen, int], None]] = {
    "freckles": _freckles,
    "lashes": _lashes,
    "brows": _brows,
    "beard": _beard,
    "moustache": _moustache,
    "tusks": _tusks,
    "patch": _patch,
    "monocle": _monocle,
    "glasses": _glasses,
}


def paint_features(features: Sequence[tuple[Feature, Rgb]]) -> Image.Image:
    pen = Pen("RGBA")
    for feature, colour in features:
        pen.ink = (*colour, 255)
        for side in (-1, 1):
            _PAINTERS[feature](pen, side)
    return pen.image()
