"""The Chromates' faces, in full colour."""

from PIL import Image

from components.core.stage_models import Mood
from systems.rendering.art.brushes import Pen, arc

FACES = ("calm", "keen", "blink", "glee", "wince", "startled", "strain")
MOOD_FACES: dict[Mood, str] = {
    "calm": "calm",
    "happy": "keen",
    "glad": "glee",
    "fond": "fond",
    "sad": "sad",
    "cross": "strain",
    "startled": "startled",
    "pained": "wince",
    "sleepy": "blink",
}
# The faces whose eyes are open, with the size of their pupils.
PUPILS = {"calm": 1, "keen": 1.08, "strain": 1, "startled": 0.6, "fond": 1.25, "sad": 1.15}

_INK = (30, 22, 44, 255)
_WHITE = (255, 255, 255, 255)
_TONGUE = (255, 112, 124, 255)
_BLUSH = (255, 104, 112, 120)
_DEEP_BLUSH = (255, 72, 104, 200)
EYE_X, EYE_Y = 0.36, -0.13


def _open_eye(pen: Pen, x: float, size: float, pupil: float) -> None:
    inward = -0.09 * x
    for ink, dx, dy, across, down in (
        (_INK, 0, 0, 0.27 * size, 0.34 * size),
        (_WHITE, 0, 0, 0.27 * size - 0.035, 0.34 * size - 0.035),
        (_INK, inward, 0.03, 0.165 * pupil, 0.21 * pupil),
        (_WHITE, inward - 0.055 * pupil, 0.03 - 0.085 * pupil, 0.06 * pupil, 0.07 * pupil),
    ):
        pen.ink = ink
        pen.oval(x + dx, EYE_Y + dy, across, down)


def _eye(pen: Pen, face: str, side: int) -> None:
    x = side * EYE_X
    pen.ink = _INK
    if face == "blink":
        pen.line(arc(x, EYE_Y, 0.2, 15, 165, 0.13), 0.085)
    elif face == "glee":
        pen.line(arc(x, EYE_Y + 0.1, 0.2, 185, 355, 0.22), 0.1)
    elif face == "wince":
        pen.line(
            [(x + side * 0.17, EYE_Y - 0.17), (x - side * 0.15, EYE_Y), (x + side * 0.17, EYE_Y + 0.17)],
            0.1,
        )
    elif face == "startled":
        _open_eye(pen, x, 1.15, PUPILS[face])
    else:
        _open_eye(pen, x, 1, PUPILS[face])
    if face == "sad":
        pen.ink = _INK
        pen.line([(x + side * 0.27, EYE_Y - 0.27), (x - side * 0.16, EYE_Y - 0.44)], 0.11)
    if face == "strain":
        pen.ink = _INK
        pen.line([(x + side * 0.24, EYE_Y - 0.38), (x - side * 0.22, EYE_Y - 0.2)], 0.13)


def _mouth(pen: Pen, face: str) -> None:
    pen.ink = _INK
    if face in ("keen", "glee"):
        width = 0.3 if face == "glee" else 0.24
        pen.polygon(arc(0, 0.33, width, 0, 180, width * 1.1))
        pen.ink = _TONGUE
        pen.oval(0, 0.33 + width * 0.74, width * 0.5, width * 0.28)
    elif face == "startled":
        pen.oval(0, 0.5, 0.12, 0.16)
    elif face == "sad":
        pen.line(arc(0, 0.6, 0.2, 205, 335, 0.18), 0.075)
    elif face in ("wince", "strain"):
        pen.line([(-0.22 + 0.11 * i, 0.42 + 0.06 * (i % 2)) for i in range(5)], 0.07)
    else:
        pen.line(arc(0, 0.28, 0.24, 30, 150, 0.2), 0.075)


def paint_face(face: str) -> Image.Image:
    pen = Pen("RGBA")
    for side in (-1, 1):
        pen.ink, wide = (_DEEP_BLUSH, 1.45) if face == "fond" else (_BLUSH, 1)
        pen.oval(side * 0.6, 0.33, 0.16 * wide, 0.1 * wide)
        _eye(pen, face, side)
    _mouth(pen, face)
    return pen.image()
