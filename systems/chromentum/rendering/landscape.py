"""The plan of a board's surroundings: where the water lies and the scenery stands.

It follows from the theme, the board's size and the level's props alone, so a level always has the same one.
"""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from components.core.theme import Theme
from systems.chromentum.rendering.mesh import turn_about_middle
from systems.chromentum.rendering.scene import GROUND_LEVEL
from systems.chromentum.rendering.scenery_models import islet_faces, scenery_faces
from systems.chromentum.rendering.stage import StandingProp
from systems.rendering.art.brushes import ease
from systems.rendering.art.grounds import waves
from systems.rendering.atlas import Patch
from systems.rendering.shapes import Floats

MAP_SIZE = 192
VARIANTS = 4
MOST_THINGS = 240
# The bare strip between the board and anything that stands by it.
CLEARING = 0.35
# How high a thing may rise above the lowest tiles, for each tile of its distance from them.
# The south is lowest, since the camera is usually there.
RISE, RISE_IN_SOUTH = 3.5, 0.9
# The share of the land's reach at which it begins to fade into the sky.
FADES_FROM = 0.62
# The radius of the smallest pond or island, in tiles.
SMALLEST_POND = 0.8
# The strip that tall scenery leaves round a board that has props, so that both stand out.
GLADE = 1.5


@dataclass(frozen=True, slots=True)
class Thing:
    """One piece of scenery in its place."""

    faces: Floats
    x: float
    y: float
    radius: float
    top: float


class Landscape:
    """The land round a board of one size. It fills a square, of which `corner` is the north-west."""

    def __init__(self, theme: Theme, width: int, height: int, props: Sequence[StandingProp] = ()) -> None:
        self._props = [prop for prop in props if not prop.on_wall]
        self._theme, self._half = theme, np.array([width, height]) / 2
        self._middle = self._half - 0.5
        self._reach = 8 + 0.7 * max(width, height)
        self.span = max(width, height) + 2 * self._reach
        self.corner = self._middle - self.span / 2
        self._seed = zlib.crc32(f"{theme.name} {width} {height}".encode())
        # A large board is seen from further off, so all round it is larger too.
        self._scale = max(1, max(width, height) / 12) ** 0.7
        # All that decides the chart and the things.
        self.key = theme, width, height, [(each.x, each.y, each.radius, each.stands) for each in self._props]

    @cached_property
    def _points(self) -> Floats:
        line = (np.arange(MAP_SIZE) + 0.5) / MAP_SIZE * self.span
        return np.asarray(np.stack(np.meshgrid(line, line), axis=-1) + self.corner)

    @cached_property
    def _away(self) -> Floats:
        return self.distance(self._points)

    @cached_property
    def _dryness(self) -> Floats:
        return self._suit_props(self._flood(), self._points)

    def distance(self, points: Floats) -> Floats:
        """From the board's rectangle."""
        return np.asarray(np.linalg.norm(np.maximum(np.abs(points - self._middle) - self._half, 0), axis=-1))

    def chart(self) -> Floats:
        """Rows from the north, of: height over the water, patchiness, brightness and opacity."""
        patches = self._noise(1, 4) + 0.3 * self._noise(2, 1.2)
        opacity = ease(0.98, FADES_FROM, self._away / self._reach)
        return np.stack([self._dryness, patches, self._brightness(self._away), opacity], axis=-1)

    def things(self, patch: Patch) -> list[Thing]:
        theme, random = self._theme, np.random.default_rng(self._seed)
        amounts = np.array([each.amount for each in theme.scenery])
        if not amounts.any():
            return []
        floating = theme.ground.material == "none"
        models = [[scenery_faces(each, patch, seed) for seed in range(VARIANTS)] for each in theme.scenery]
        tries = int((self.span / self._scale) ** 2 * amounts.sum() * (0.04 if floating else 0.36))
        cells = random.uniform(0, MAP_SIZE, (tries, 2))
        points, (columns, rows) = cells / MAP_SIZE * self.span + self.corner, cells.astype(int).T
        away, wooded = self.distance(points), self._noise(3, 5)[rows, columns]
        fits = (away > CLEARING) & (away < self._reach * FADES_FROM) & (self._dryness[rows, columns] > 0.25)
        # They thin out with distance, where few are ever seen.
        fits &= random.random(tries) < 1.25 - away / self._reach * 1.5
        kinds = random.choice(len(models), tries, p=amounts / amounts.sum())
        placed: list[Thing] = []
        # Nothing grows in a prop, or just in front of one.
        plots = [(each.x, each.y + ahead, each.radius) for each in self._props for ahead in (0, 0.7)]
        taken = np.reshape(plots, (-1, 3))
        rises = np.where(points[:, 1] > 2 * self._half[1] - 1, RISE_IN_SOUTH, RISE)
        # The nearest come first, and the tall before the small, which would take their room.
        heights = np.array([each[0][:, 2].max() for each in models])[kinds]
        shades = self._brightness(away)
        for index in sorted(np.flatnonzero(fits), key=lambda each: away[each] - heights[each]):
            scenery = theme.scenery[kinds[index]]
            faces = models[kinds[index]][index % VARIANTS].copy()
            if floating and scenery.kind != "cloud":
                islet = islet_faces(theme.ground.colour, theme.side.colour, patch, int(index))
                islet[:, :3] *= np.hypot(faces[:, 0], faces[:, 1]).max() + 0.15
                faces = np.concatenate([faces, islet])
            faces[:, :3] *= scenery.size * self._scale * random.uniform(0.8, 1.3)
            radius, high = float(np.hypot(faces[:, 0], faces[:, 1]).max()), float(faces[:, 2].max())
            base = GROUND_LEVEL - floating * random.uniform(0.5, 2.5)
            gap = away[index] - radius
            crowded = (np.linalg.norm(taken[:, :2] - points[index], axis=1) < taken[:, 2] + radius).any()
            # Tall things gather in groves.
            lonely = high > 0.9 and (wooded[index] < -0.8 or (bool(self._props) and gap < GLADE))
            if gap < CLEARING or base + high > gap * rises[index] or crowded or lonely:
                continue
            turn_about_middle(faces, random.uniform(0, 2 * np.pi))
            faces[:, :3] += (*points[index], base)
            shade = shades[index] * random.uniform(0.88, 1.04)
            faces[:, 8:11] *= shade
            faces[:, 12:15] *= shade
            x, y = points[index].tolist()
            placed.append(Thing(faces, x, y, radius, base + high))
            taken = np.vstack([taken, (*points[index], radius * 0.7)])
            if len(placed) == MOST_THINGS:
                break
        return placed

    def clear_of_view(self, plots: Floats, eye: Floats) -> list[bool]:
        """Which things hide no part of the board from this eye. Each is a row of x, y, radius and top."""
        places, radii, tops = plots[:, :2], plots[:, 2], plots[:, 3]
        # A thing hides the strip from its foot to where the ray over its top comes down to the tiles.
        stretch = np.maximum(tops, 0) / np.maximum(eye[2] - tops, 1e-3)
        ends = (places - eye[:2]) * np.minimum(stretch, 1)[:, None]
        strips = places + ends * np.linspace(0, 1, 24)[:, None, None]
        return list(self.distance(strips).min(axis=0) > radii)

    def _noise(self, layer: int, tiles: float) -> Floats:
        return waves(self._seed + layer, self.span / tiles / self._scale / 2, size=MAP_SIZE)

    def _brightness(self, away: Floats) -> Floats:
        """The light gathers on the board."""
        return 1 - 0.34 * ease(0.5, 6 * self._scale, away)

    def _suit_props(self, dryness: Floats, points: Floats) -> Floats:
        """A pond for each prop that floats, and dry land for each that does not."""
        if not self._props:
            return dryness
        ragged = 0.12 * self._noise(4, 1.3)
        for footing in ("water", "ground"):
            for prop in (each for each in self._props if each.stands == footing):
                inside = prop.radius - np.hypot(points[..., 0] - prop.x, points[..., 1] - prop.y) + ragged
                wet = footing == "water"
                dryness = np.minimum(dryness, -inside - 0.7) if wet else np.maximum(dryness, inside + 0.4)
        return dryness

    def _flood(self) -> Floats:
        ground = self._theme.ground
        if ground.flooded == 0 or ground.material == "none":
            return np.full_like(self._away, 9)
        heights = self._noise(0, 4.5) + 0.16 * self._noise(4, 1.3)
        if ground.flooded == 1:
            return np.minimum(heights * 0.3 - 1, -0.3)
        heights = heights + 2.4 * ease(2, 0, self._away)
        seen = (self._away > 0.5) & (self._away < 4.5 * self._scale)
        ranked = np.sort(heights[seen])
        heights -= np.interp(ground.flooded, np.linspace(0, 1, len(ranked)), ranked)
        return _shores(heights < 0, self.span / MAP_SIZE / self._scale)


def _shores(wet: Floats, cell: float) -> Floats:
    """About the distance from the shore, in a map whose cells are `cell` tiles wide. Water is negative.

    Ponds and islands that are too small to read as such are left out.
    """
    line = np.fft.fftfreq(MAP_SIZE) * MAP_SIZE * cell
    radii = np.hypot(*np.meshgrid(line, line))

    def spread(values: Floats, brush: Floats) -> Floats:
        return np.fft.irfft2(np.fft.rfft2(values) * np.fft.rfft2(brush))

    disc = np.where(radii < SMALLEST_POND, 1.0, 0.0)
    # Growing the water, then the land twice, then the water again leaves only what the disc fits in.
    for grown in (True, False, False, True):
        wet = (spread(wet == grown, disc) > 0.5) == grown
    bell = np.exp(-((radii / SMALLEST_POND) ** 2) * 1.5)
    dry = 1 - 2 * spread(wet, bell / bell.sum())
    return np.asarray(np.arctanh(np.clip(dry, -0.995, 0.995)) * 0.42)
