"""The kit's colours and sizes."""

Color = tuple[int, int, int, int]

# The window always holds at least this many UI units, whatever its size in pixels.
MIN_WIDTH, MIN_HEIGHT = 800, 600

TEXT: Color = (240, 244, 255, 255)
MUTED: Color = (165, 177, 208, 255)
FAINT: Color = (108, 119, 150, 255)
INK: Color = (46, 28, 4, 255)
WHITE: Color = (255, 255, 255, 255)
CLEAR: Color = (0, 0, 0, 0)
GOLD: Color = (255, 205, 84, 255)
DEEP_GOLD: Color = (232, 148, 32, 255)
SILVER: Color = (208, 219, 236, 255)
ACCENT: Color = (104, 208, 255, 255)
GREEN: Color = (96, 224, 150, 255)
RED: Color = (255, 112, 112, 255)

NIGHT: Color = (9, 11, 26, 255)
PANEL: Color = (25, 31, 60, 232)
PANEL_LOW: Color = (14, 18, 39, 238)
CONTROL: Color = (55, 66, 112, 240)
CONTROL_LOW: Color = (36, 44, 82, 240)
WELL: Color = (5, 7, 19, 190)
EDGE: Color = (170, 190, 255, 52)
SHADOW: Color = (0, 0, 8, 120)

SMALL, BODY, HEADING, TITLE = 13, 16, 21, 30
RADIUS = 10
LINE_SPACING = 1.36


def mix(a: Color, b: Color, amount: float) -> Color:
    red, green, blue, alpha = (round(p + (q - p) * amount) for p, q in zip(a, b, strict=True))
    return red, green, blue, alpha


def fade(color: Color, opacity: float) -> Color:
    return color[0], color[1], color[2], round(color[3] * opacity)
