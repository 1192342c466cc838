"""The Chromates' faces, in full colour."""

from PIL import Image

from systems.rendering.art.brushes import Pen, arc

FACES = ("calm", "keen", "blink", "glee", "wince", "startled", "strain")

_INK = (30, 22, 44, 255)
_WHITE = (255, 255, 255, 255)
_TONGUE = (255, 112, 124, 255)
_BLUSH = (255, 104, 112, 120)
_EYE_X, _EYE_Y = 0.36, -0.13


def _open_eye(pen: Pen, x: float, size: float, pupil: float) -> None:
    inward = -0.09 * x
    for ink, dx, dy, across, down in (
        (_INK, 0, 0, 0.27 * size, 0.34 * size),
        (_WHITE, 0, 0, 0.27 * size - 0.035, 0.34 * size - 0.035),
        (_INK, inward, 0.03, 0.165 * pupil, 0.21 * pupil),
        (_WHITE, inward - 0.055 * pupil, 0.03 - 0.085 * pupil, 0.06 * pupil, 0.07 * pupil),
    ):
        pen.ink = ink
        pen.oval(x + dx, _EYE_Y + dy, across, down)


def _eye(pen: Pen, face: str, side: int) -> None:
    x = side * _EYE_X
    pen.ink = _INK
    if face == "blink":
        pen.line(arc(x, _EYE_Y, 0.2, 15, 165, 0.13), 0.085)
    elif face == "glee":
        pen.line(arc(x, _EYE_Y + 0.1, 0.2, 185, 355, 0.22), 0.1)
    elif face == "wince":
        pen.line(
            [(x + side * 0.17, _EYE_Y - 0.17), (x - side * 0.15, _EYE_Y), (x + side * 0.17, _EYE_Y + 0.17)],
            0.1,
        )
    elif face == "startled":
        _open_eye(pen, x, 1.15, 0.6)
    else:
        _open_eye(pen, x, 1, 1.08 if face == "keen" else 1)
    if face == "strain":
        pen.ink = _INK
        pen.line([(x + side * 0.24, _EYE_Y - 0.38), (x - side * 0.22, _EYE_Y - 0.2)], 0.13)


def _mouth(pen: Pen, face: str) -> None:
    pen.ink = _INK
    if face in ("keen", "glee"):
        width = 0.3 if face == "glee" else 0.24
        pen.polygon(arc(0, 0.33, width, 0, 180, width * 1.1))
        pen.ink = _TONGUE
        pen.oval(0, 0.33 + width * 0.74, width * 0.5, width * 0.28)
    elif face == "startled":
        pen.oval(0, 0.5, 0.12, 0.16)
    elif face in ("wince", "strain"):
        pen.line([(-0.22 + 0.11 * i, 0.42 + 0.06 * (i % 2)) for i in range(5)], 0.07)
    else:
        pen.line(arc(0, 0.28, 0.24, 30, 150, 0.2), 0.075)


def paint_face(face: str) -> Image.Image:
    pen = Pen("RGBA")
    for side in (-1, 1):
        pen.ink = _BLUSH
        pen.oval(side * 0.6, 0.33, 0.16, 0.1)
        _eye(pen, face, side)
    _mouth(pen, face)
    return pen.image()
