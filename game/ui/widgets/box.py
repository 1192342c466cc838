"""Rectangles for layout, in UI units: the origin is the window's top left and y grows downwards."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple


class Box(NamedTuple):
    """A rectangle, by its top left corner and its size."""

    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    @classmethod
    def around(cls, cx: float, cy: float, w: float, h: float) -> Box:
        return cls(cx - w / 2, cy - h / 2, w, h)

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def overlaps(self, other: Box) -> bool:
        return (
            self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom
        )

    def moved(self, dx: float, dy: float) -> Box:
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def inset(self, dx: float, dy: float | None = None) -> Box:
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def place(self, w: float, h: float, where: str = "center") -> Box:
        """A w x h box inside this one. `where` combines top, bottom, left and right: "top right"."""
        x = self.x if "left" in where else self.right - w if "right" in where else self.cx - w / 2
        y = self.y if "top" in where else self.bottom - h if "bottom" in where else self.cy - h / 2
        return Box(x, y, w, h)

    def within(self, bounds: Box) -> Box:
        """This box, pushed just far enough to lie inside `bounds`."""
        x = max(bounds.x, min(self.x, bounds.right - self.w))
        y = max(bounds.y, min(self.y, bounds.bottom - self.h))
        return Box(x, y, self.w, self.h)

    def cut(self, side: str, size: float, gap: float = 8) -> tuple[Box, Box]:
        """A strip off one side, and what is left."""
        taken = size + gap
        if side in ("top", "bottom"):
            rest = Box(self.x, self.y + (taken if side == "top" else 0), self.w, self.h - taken)
            return self.place(self.w, size, side), rest
        rest = Box(self.x + (taken if side == "left" else 0), self.y, self.w - taken, self.h)
        return self.place(size, self.h, side), rest

    def columns(self, shares: int | Sequence[float], gap: float = 8) -> list[Box]:
        """Equal columns, or columns in the given proportions."""
        return [Box(x, self.y, w, self.h) for x, w in _split(self.x, self.w, shares, gap)]

    def rows(self, shares: int | Sequence[float], gap: float = 8) -> list[Box]:
        return [Box(self.x, y, self.w, h) for y, h in _split(self.y, self.h, shares, gap)]

    def stack(self, count: int, height: float, gap: float = 8, columns: int = 1) -> list[Box]:
        """`count` cells of a fixed height in reading order. They may run past the bottom, to scroll."""
        across = self.columns(columns, gap)
        return [
            across[index % columns]._replace(y=self.y + index // columns * (height + gap), h=height)
            for index in range(count)
        ]


def _split(
    start: float, length: float, shares: int | Sequence[float], gap: float
) -> list[tuple[float, float]]:
    weights = [1.0] * shares if isinstance(shares, int) else shares
    room = length - gap * (len(weights) - 1)
    spans = []
    for weight in weights:
        size = room * weight / sum(weights)
        spans.append((start, size))
        start += size + gap
    return spans
