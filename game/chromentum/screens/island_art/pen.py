"""The pen with which the map's islands are drawn."""

import math
from collections.abc import Sequence

from PIL import Image, ImageColor, ImageDraw

# A picture's extent in the pen's units. The origin is the middle of the island's ground, and y grows down.
LEFT, TOP, WIDTH, HEIGHT = -80, -84, 160, 136
Point = tuple[float, float]


def shade(colour: str, amount: float) -> str:
    """Towards a warm white if `amount` is positive, and otherwise towards the blue of shadows."""
    goal = (255, 252, 232) if amount > 0 else (24, 26, 72)
    mixed = (round(a + (b - a) * abs(amount)) for a, b in zip(ImageColor.getrgb(colour), goal, strict=True))
    return "#" + bytes(mixed).hex()


class IslandPen:
    """A pen for flat shapes, and for simple solids that are lit from the left and stand on (x, y)."""

    def __init__(self, scale: float, ground: str) -> None:
        self.scale, self.ground = scale, ground
        self.image = Image.new("RGBA", (round(WIDTH * scale), round(HEIGHT * scale)))
        self._draw = ImageDraw.Draw(self.image)

    def _pixels(self, numbers: Sequence[float]) -> list[Point]:
        pairs = zip(numbers[::2], numbers[1::2], strict=True)
        return [((x - LEFT) * self.scale, (y - TOP) * self.scale) for x, y in pairs]

    def polygon(self, colour: str, *numbers: float) -> None:
        self._draw.polygon(self._pixels(numbers), colour)

    def line(self, colour: str, width: float, *numbers: float) -> None:
        self._draw.line(self._pixels(numbers), colour, max(1, round(width * self.scale)), "curve")

    def rect(self, colour: str, x: float, y: float, w: float, h: float, radius: float = 0) -> None:
        self._draw.rounded_rectangle(self._pixels((x, y, x + w, y + h)), radius * self.scale, colour)

    def oval(self, colour: str, x: float, y: float, rx: float, ry: float = 0) -> None:
        self._draw.ellipse(self._pixels((x - rx, y - (ry or rx), x + rx, y + (ry or rx))), colour)

    def ring(self, colour: str, width: float, x: float, y: float, rx: float, ry: float = 0) -> None:
        corners = self._pixels((x - rx, y - (ry or rx), x + rx, y + (ry or rx)))
        self._draw.ellipse(corners, outline=colour, width=max(1, round(width * self.scale)))

    def dome(self, colour: str, x: float, y: float, rx: float, ry: float) -> None:
        for ink, left, right in ((shade(colour, -0.2), rx, rx), (colour, rx, rx * 0.6)):
            self._draw.pieslice(self._pixels((x - left, y - ry, x + right, y + ry)), 180, 360, ink)

    def shadow(self, x: float, y: float, radius: float) -> None:
        self.oval(shade(self.ground, -0.22), x + radius * 0.3, y, radius * 1.15, radius * 0.34)

    def puff(self, colour: str, x: float, y: float, radius: float) -> None:
        self.oval(shade(colour, -0.2), x, y, radius)
        self.oval(colour, x - radius * 0.12, y - radius * 0.14, radius * 0.82)

    def ball(self, colour: str, x: float, y: float, radius: float) -> None:
        """A chrome one, by its middle."""
        self.oval(shade(colour, -0.45), x, y, radius)
        self.oval(colour, x - radius * 0.08, y - radius * 0.12, radius * 0.82)
        self.oval("#ffffff", x - radius * 0.35, y - radius * 0.4, radius * 0.25)

    def tower(self, colour: str, x: float, y: float, foot: float, top: float, height: float) -> None:
        """Round, with these radii. With no `top` it is a cone."""
        self.oval(shade(colour, -0.22), x, y, foot, foot * 0.22)
        self.oval(colour, x - foot * 0.3, y, foot * 0.7, foot * 0.2)
        self.polygon(shade(colour, -0.22), x, y, x + foot, y, x + top, y - height, x, y - height)
        self.polygon(colour, x - foot, y, x + foot * 0.4, y, x + top * 0.4, y - height, x - top, y - height)

    def tree(self, x: float, y: float, size: float, colour: str = "#3f9e4d") -> None:
        self.shadow(x, y, size * 0.8)
        self.rect("#7a4b2e", x - size * 0.16, y - size, size * 0.32, size)
        self.puff(colour, x, y - size * 1.5, size)
        self.oval(shade(colour, 0.25), x - size * 0.35, y - size * 1.9, size * 0.32)

    def pine(self, x: float, y: float, size: float, colour: str = "#2c7d5c") -> None:
        self.shadow(x, y, size * 0.7)
        self.rect("#6b4430", x - size * 0.14, y - size * 0.6, size * 0.28, size * 0.6)
        for tier in range(3):
            foot = size * (0.85 - 0.2 * tier)
            self.tower(shade(colour, 0.08 * tier), x, y - size * (0.5 + 0.6 * tier), foot, 0, size * 1.2)

    def house(self, x: float, y: float, size: float, roof: str, wall: str = "#fff3d9") -> None:
        s = size
        self.shadow(x + s * 0.3, y, s * 1.5)
        self.rect(shade(wall, -0.2), x, y - s, s * 1.4, s)
        self.polygon(wall, x - s * 1.2, y, x, y, x, y - s, x - s * 0.6, y - s * 1.7, x - s * 1.2, y - s)
        ridge, eaves = y - s * 1.8, y - s * 0.9
        self.polygon(roof, x - s * 0.6, ridge, x + s * 0.9, ridge, x + s * 1.6, eaves, x + s * 0.05, eaves)
        self.line(shade(roof, -0.25), s * 0.16, x - s * 1.35, eaves, x - s * 0.6, ridge, x + s * 0.08, eaves)
        self.rect("#7a4b2e", x - s * 0.8, y - s * 0.7, s * 0.4, s * 0.7, s * 0.1)
        for along in (0.25, 0.85):
            self.rect("#ffe27a", x + s * along, y - s * 0.68, s * 0.32, s * 0.34)

    def flag(self, x: float, y: float, colour: str, height: float = 11) -> None:
        self.line("#4a3a4a", 1, x, y, x, y - height)
        self.polygon(colour, x, y - height, x + 9, y - height + 3, x, y - height + 6)

    def gear(self, colour: str, x: float, y: float, radius: float, teeth: int) -> None:
        for ink, shift in ((shade(colour, -0.35), 2), (colour, 0)):
            edge = [
                around(x + shift, y, radius * (1 if step % 4 < 2 else 0.78), step / teeth / 4)
                for step in range(4 * teeth)
            ]
            self.polygon(ink, *(number for point in edge for number in point))
        self.ring(shade(colour, -0.25), radius * 0.1, x, y, radius * 0.58)
        self.oval(shade(colour, -0.55), x, y, radius * 0.2)


def around(x: float, y: float, radius: float, turns: float) -> Point:
    return x + radius * math.cos(turns * math.tau), y + radius * math.sin(turns * math.tau)
