"""Icons, drawn by code on a 24 x 24 grid.

An icon is a list of strokes separated by `;`:
`L x y x y ...` a line through points, `P ...` a filled polygon, `O x y r` a ring, `D x y r` a disc,
`A x y r from to` an arc, clockwise in degrees from east, and `X x y r` a round hole.
"""

import math

from PIL import Image, ImageDraw


def _spikes(count: int, outer: float, inner: float, cy: float = 12) -> str:
    points = []
    for index in range(2 * count):
        angle, radius = math.pi * index / count, inner if index % 2 else outer
        points += [12 + radius * math.sin(angle), cy - radius * math.cos(angle)]
    return " ".join(f"{value:.2f}" for value in points + points[:2])


def _spokes(count: int, inner: float, outer: float) -> str:
    angles = [math.tau * index / count for index in range(count)]
    return ";".join(
        "L " + " ".join(f"{12 + r * math.cos(a):.2f} {12 + r * math.sin(a):.2f}" for r in (inner, outer))
        for a in angles
    )


_MOUSE = "A 12 9 7 180 360; A 12 15 7 0 180; L 5 9 5 15; L 19 9 19 15"

ICONS = {
    "play": "P 8 5 19 12 8 19",
    "pause": "P 7 6 9 6 9 18 7 18; P 15 6 17 6 17 18 15 18",
    "stop": "P 7 7 17 7 17 17 7 17",
    "step": "P 6 6 15 12 6 18; L 18 6 18 18",
    "step-back": "P 18 6 9 12 18 18; L 6 6 6 18",
    "fast": "P 4 7 11 12 4 17; P 13 7 20 12 13 17",
    "skip": "P 3 7 9 12 3 17; P 11 7 17 12 11 17; L 20.5 6.5 20.5 17.5",
    "undo": "L 9 4 4 9 9 14; L 4 9 14 9; A 14 14.5 5.5 -90 90; L 14 20 9 20",
    "redo": "L 15 4 20 9 15 14; L 20 9 10 9; A 10 14.5 5.5 90 270; L 10 20 15 20",
    "restart": "A 12 12 8 -150 160; L 4 3.5 4.5 8.5 9.5 8.5",
    "rotate": "A 12 12 8 20 330; L 20 3.5 19.5 8.5 14.5 8.5",
    "orbit-left": "D 12 8 3.8; L 21 10 20.5 13.5 17 16.3 12 17 6 16.3; L 9.5 12.8 5.5 16.2 9 20.5",
    "orbit-right": "D 12 8 3.8; L 3 10 3.5 13.5 7 16.3 12 17 18 16.3; L 14.5 12.8 18.5 16.2 15 20.5",
    "to-rest": "L 2.5 12 10 12; L 7 8.5 10.5 12 7 15.5; D 16 12 3.6; L 21.5 5 21.5 19",
    "close": "L 6 6 18 18; L 18 6 6 18",
    "tick": "L 5 12.5 10 17.5 19 7",
    "plus": "L 12 5 12 19; L 5 12 19 12",
    "minus": "L 5 12 19 12",
    "left": "L 15 5 8 12 15 19",
    "right": "L 9 5 16 12 9 19",
    "up": "L 5 15 12 8 19 15",
    "down": "L 5 9 12 16 19 9",
    "arrow-left": "L 11 5 4 12 11 19; L 4 12 20 12",
    "arrow-right": "L 13 5 20 12 13 19; L 4 12 20 12",
    "arrow-up": "L 5 11 12 4 19 11; L 12 4 12 20",
    "arrow-down": "L 5 13 12 20 19 13; L 12 4 12 20",
    "raise": "L 6 9 12 3 18 9; L 12 3 12 16; L 5 20.5 19 20.5",
    "lower": "L 6 10 12 16 18 10; L 12 3 12 16; L 5 20.5 19 20.5",
    "star": "P " + _spikes(5, 10, 4.6, 12.8),
    "star-outline": "L " + _spikes(5, 10, 4.8, 12.8),
    "disc": "D 12 12 11.5",
    "sparkle": "P " + _spikes(4, 10, 2.4),
    "gear": _spokes(8, 7, 9.4) + "; D 12 12 7.6; X 12 12 3.4",
    "sun": _spokes(8, 7.6, 10) + "; O 12 12 4",
    "help": "A 12 8.5 4.5 190 420; L 14.25 12.4 12 14 12 15; D 12 19.7 1.5",
    "info": "O 12 12 9.5; L 12 11.5 12 16.5; D 12 7.7 1.3",
    "warning": "L 12 3.5 21.5 20 2.5 20 12 3.5; L 12 9.5 12 13.5; D 12 16.8 1.2",
    "hint": "A 12 9 6.2 130 410; L 8 13.8 9.3 17 14.7 17 16 13.8; L 10 21 14 21",
    "lock": "P 6 12 18 12 18 20 6 20; A 12 8 4 180 360; L 8 8 8 12; L 16 8 16 12; X 12 16 1.6",
    "user": "O 12 7.5 4; A 12 22.5 7.8 195 345",
    "pencil": "L 4 20 5 15 16 4 20 8 9 19 4 20; L 13.5 6.5 17.5 10.5",
    "trash": "L 4 7 20 7; L 6 7 7 20.5 17 20.5 18 7; L 9 7 9.5 3.5 14.5 3.5 15 7; L 12 11 12 16.5",
    "save": "L 4 4 16.5 4 20 7.5 20 20 4 20 4 4; L 8 4 8 8.5 14 8.5; O 12 14.5 2.2",
    "folder": "L 3 19 3 5 9 5 11.5 8 21 8 21 19 3 19",
    "file": "L 6 3 14 3 19 8 19 21 6 21 6 3; L 13.5 3.5 13.5 8.5 18.5 8.5",
    "copy": "L 9 9 20 9 20 20 9 20 9 9; L 5 15 4 15 4 4 15 4 15 5",
    "paste": "L 8 5 5 5 5 21 19 21 19 5 16 5; L 9 3 15 3 15 7 9 7 9 3",
    "cut": "O 6.5 17.5 3; O 17.5 17.5 3; L 8.5 15 17.5 3.5; L 15.5 15 6.5 3.5",
    "share": "L 8 7 12 3 16 7; L 12 3 12 15; L 5 12 5 20 19 20 19 12",
    "import": "L 8 11 12 15 16 11; L 12 3 12 15; L 5 14 5 20 19 20 19 14",
    "camera": "L 3 7.5 7.5 7.5 9 4.5 15 4.5 16.5 7.5 21 7.5 21 19.5 3 19.5 3 7.5; O 12 13 3.2",
    "eye": "A 12 17 11 207 333; A 12 7 11 27 153; D 12 12 3",
    "message": "L 4 4.5 20 4.5 20 16 11 16 6.5 20.5 6.5 16 4 16 4 4.5",
    "search": "O 10.5 10.5 6.5; L 15.5 15.5 20.5 20.5",
    "zoom-in": "O 10.5 10.5 7; L 16 16 21 21; L 8 10.5 13 10.5; L 10.5 8 10.5 13",
    "zoom-out": "O 10.5 10.5 7; L 16 16 21 21; L 8 10.5 13 10.5",
    "grid": "P 5 5 9 5 9 9 5 9; P 15 5 19 5 19 9 15 9; P 5 15 9 15 9 19 5 19; P 15 15 19 15 19 19 15 19",
    "menu": "L 4 6 20 6; L 4 12 20 12; L 4 18 20 18",
    "fill": "L 10 3 18 12 11 19 4 12 11.5 5; P 5 13 17 13 11 19; D 20 18.5 2",
    "flip": "L 12 3 12 21; L 8 7 8 17 2.5 17 8 7; P 16 7 16 17 21.5 17",
    "swap": "L 4 8 20 8; L 16 4 20 8 16 12; L 4 16 20 16; L 8 12 4 16 8 20",
    "select": "L 4 9 4 4 9 4; L 15 4 20 4 20 9; L 20 15 20 20 15 20; L 9 20 4 20 4 15",
    "target": "O 12 12 7; D 12 12 2;" + _spokes(4, 7, 10.5),
    "keyboard": "L 2.5 6 21.5 6 21.5 18 2.5 18 2.5 6; L 8 14.5 16 14.5; D 7 10 1.1; D 12 10 1.1; D 17 10 1.1",
    "screen": "L 3 4.5 21 4.5 21 16 3 16 3 4.5; L 8 20 16 20; L 12 16 12 20",
    "sound": "P 4 10 7 10 11 6 11 18 7 14 4 14; A 12 12 4.5 -40 40; A 12 12 8.7 -45 45",
    "music": "L 9 17 9 5.5 19 3.5 19 15; D 6.6 17.5 3.3; D 16.6 15.5 3.3",
    "power": "A 12 13 8 -50 230; L 12 3 12 11.5",
    "infinity": "A 6.7 12 4 45 315; A 17.3 12 4 -135 135; L 9.53 9.17 14.47 14.83; L 9.53 14.83 14.47 9.17",
    "calendar": "L 4 6 20 6 20 20 4 20 4 6; L 4 10.5 20 10.5; L 8 3.5 8 6; L 16 3.5 16 6; D 9 15 1.6",
    "diamond": "L 7 4 17 4 21.5 9.5 12 21 2.5 9.5 7 4; L 3 9.5 21 9.5",
    "flag": "L 6 21 6 3.5; P 6 4 18 4 15 8.5 18 13 6 13",
    "palette": "O 12 12 9; D 8 10.5 1.6; D 12 7.5 1.6; D 16 10.5 1.6; D 10 15.5 1.6",
    "plug": "L 9 3 9 7; L 15 3 15 7; L 6 7.5 18 7.5 18 11; A 12 11 6 0 180; L 6 11 6 7.5; L 12 17 12 21.5",
    "dice": "L 4 4 20 4 20 20 4 20 4 4; D 8.5 8.5 1.5; D 12 12 1.5; D 15.5 15.5 1.5",
    "dropper": "L 4 20 5 16 13.5 7.5 16.5 10.5 8 19 4 20; L 11.5 5.5 18.5 12.5; P 15 7 18 4 20 6 17 9",
    "layers": "L 12 4 21 9 12 14 3 9 12 4; L 3 14.5 12 19.5 21 14.5",
    "link": "L 9 15 15 9; A 16 8 4.6 -160 70; A 8 16 4.6 20 250",
    "sliders": "L 4 7 20 7; L 4 17 20 17; D 9 7 3; D 15 17 3",
    "move": "L 9 6 12 3 15 6; L 9 18 12 21 15 18; L 6 9 3 12 6 15; L 18 9 21 12 18 15; D 12 12 2.4",
    "flip-down": "L 3 12 21 12; L 7 8 17 8 17 2.5 7 8; P 7 16 17 16 17 21.5",
    "map": "L 3 6 9 4 15 6 21 4 21 18 15 20 9 18 3 20 3 6; L 9 4 9 18; L 15 6 15 20",
    "gamepad": "L 7 7 17 7; A 17 12 5 -90 90; L 17 17 7 17; A 7 12 5 90 270; D 8 12 1.8; D 16 12 1.8",
    "flame": "P 12 3 16.5 10 17.5 14 6.5 14 7.5 9.5 10 11; D 12 15 6.6; X 12 17 2.4",
    "wave": "A 7 8 5 20 120; A 17 8 5 60 160",
    "book": "L 12 6.5 8 4.5 3 5 3 18 8 17.5 12 19.5 16 17.5 21 18 21 5 16 4.5 12 6.5 12 19.5",
    "flask": "L 8.5 3 15.5 3; L 10 3 10 9 4.5 20 19.5 20 14 9 14 3; P 8 15 16 15 18.5 20 5.5 20",
    "attic": "L 2.5 19.5 12 4 21.5 19.5 2.5 19.5; O 12 14 2.6",
    "turn-camera": "P 4.5 4 13 4 13 11 4.5 11; P 14 7.5 19.5 4.5 19.5 10.5;"
    "L 3 15.5 7 18.5 12 19 19 17.5; L 16 15 20.5 17.2 17.5 21.5",
    "mouse-left": _MOUSE + "; P 11 3 7 5 5.5 8 5.5 11 11 11",
    "mouse-right": _MOUSE + "; P 13 3 17 5 18.5 8 18.5 11 13 11",
    "pickaxe": "L 4 20.5 16 8; P 7 4 13 4 17.5 6.5 20 11 20 17 18.5 11 16 8 13 5.5",
    "clock": "O 12 12 9; L 12 7 12 12 15.5 14",
}
STROKE = 2.1


def rasterise(name: str, size: int) -> Image.Image:
    """The icon as a coverage mask. It is drawn large and then reduced, which smooths its edges."""
    oversample = 4 if size < 100 else 2
    unit = size * oversample / 24
    image = Image.new("L", (size * oversample,) * 2)
    pen = ImageDraw.Draw(image)

    def disc(x: float, y: float, radius: float, ink: int = 255) -> None:
        pen.ellipse((x - radius, y - radius, x + radius - 1, y + radius - 1), fill=ink)

    for stroke in ICONS[name].split(";"):
        kind, *words = stroke.split()
        values = [float(word) * unit for word in words]
        if kind in "DX":
            disc(values[0], values[1], values[2], 255 if kind == "D" else 0)
            continue
        if kind in "OA":
            x, y, radius = values[:3]
            start, end = map(float, words[3:] or (0, 360))
            angles = [math.radians(start + (end - start) * step / 40) for step in range(41)]
            points = [(x + radius * math.cos(a), y + radius * math.sin(a)) for a in angles]
        else:
            points = list(zip(values[::2], values[1::2], strict=True))
        if kind == "P":
            pen.polygon(points, fill=255)
            points.append(points[0])
        pen.line(points, fill=255, width=round(STROKE * unit))
        for x, y in points:
            disc(x + 0.5, y + 0.5, max(1, STROKE * unit / 2))
    return image.reduce(oversample)
