"""Dust, sparks and trails: the short-lived sprites that a turn throws off."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from components.core.geometry import STEPS, Direction, Position
from systems.elarel.rendering.art.pen import Colour
from systems.elarel.rendering.art.tilesets import Art
from systems.elarel.rendering.sprites import EFFECTS, Sprite

MOST = 250
DUST = (226, 212, 192)
PULL = 5  # cells a second, squared


@dataclass(slots=True)
class _MapParticle:
    """A sprite that drifts, grows and fades."""

    sprite: Sprite
    dx: float
    dy: float
    life: float
    growth: float
    pull: tuple[int, int]
    age: float = 0


class MapParticles:
    """The particles that are alive. While the picture is calm, there are none."""

    def __init__(self) -> None:
        self._alive: list[_MapParticle] = []
        self._random = Random(0)
        self._calm = False

    def __bool__(self) -> bool:
        return bool(self._alive)

    def clear(self) -> None:
        self._alive = []

    def advance(self, seconds: float, calm: bool) -> None:
        self._calm = calm
        for each in self._alive:
            each.age += seconds
        self._alive = [each for each in self._alive if each.age < each.life][-MOST:]

    def sprites(self) -> Iterator[Sprite]:
        for each in self._alive:
            sprite, share, fallen = each.sprite, each.age / each.life, PULL * each.age**2
            size = max(0, 1 + each.growth * share)
            yield sprite._replace(
                x=sprite.x + each.dx * each.age + each.pull[0] * fallen,
                y=sprite.y + each.dy * each.age + each.pull[1] * fallen,
                w=sprite.w * size,
                h=sprite.h * size,
                opacity=sprite.opacity * (1 - share),
            )

    def add(
        self, sprite: Sprite, dx: float, dy: float, life: float, growth: float, pull: tuple[int, int] = (0, 0)
    ) -> None:
        if not self._calm:
            self._alive.append(_MapParticle(sprite, dx, dy, life, growth, pull))

    def ring(self, cell: Position, colour: Colour) -> None:
        self.add(Sprite(Art("ring"), *cell, EFFECTS, 0.8, 0.8, 0.9, colour), 0, 0, 0.35, 0.9)

    def burst(self, cell: Position, colour: Colour, count: int, gravity: Direction) -> None:
        for _ in range(count):
            angle, speed = self._random.uniform(0, math.tau), self._random.uniform(0.8, 1.8 + count / 10)
            sprite = Sprite(Art("dot"), *cell, EFFECTS, 0.14, 0.14, 1, colour)
            self.add(sprite, speed * math.cos(angle), speed * math.sin(angle), 0.45, -0.5, STEPS[gravity])

    def dust(self, cell: Position, against: Direction, count: int, size: float = 1) -> None:
        """Thrown to both sides, from the side of the cell at which something has struck."""
        dx, dy = STEPS[against]
        for index in range(count):
            aside = self._random.uniform(0.5, 1.7) * (1 if index % 2 else -1) * size
            back = self._random.uniform(0.1, 0.7)
            x, y = cell.x + dx * 0.42 + dy * aside * 0.18, cell.y + dy * 0.42 + dx * aside * 0.18
            puff = Sprite(Art("puff"), x, y, EFFECTS, 0.26 * size, 0.26 * size, 0.85, DUST)
            self.add(puff, dy * aside - dx * back, dx * aside - dy * back, 0.45, 1.1)

    def gust(self, cell: Position, gravity: Direction) -> None:
        """Chevrons that sweep past, the way that gravity has turned."""
        dx, dy = STEPS[gravity]
        for _ in range(26):
            x, y = (each + self._random.uniform(-5, 5) for each in cell)
            sprite = Sprite(Art("chevron", turn=gravity), x - 2 * dx, y - 2 * dy, EFFECTS, 0.6, 0.6, 0.8)
            self.add(sprite, 6 * dx, 6 * dy, 0.7, 0)
