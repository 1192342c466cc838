"""What is on show, as flat sprites. The window and the picture files both draw these."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

from components.core.catalogue import Catalogue
from components.core.common import Piece
from components.core.geometry import Direction, Facing, Position
from components.core.look import Look
from components.elarel.level import Map
from components.elarel.pieces import Button, Drawn, Grows, Laser, Lever, MapLayer, Plate, Sea, Wired
from systems.elarel.lasers import trace
from systems.elarel.rendering.art.pen import WHITE, Colour
from systems.elarel.rendering.art.terrain import CORNER_BIT
from systems.elarel.rendering.art.tilesets import GROUP_COLOURS, SPRITES, Art
from systems.elarel.rules import entities_of, new_session
from systems.elarel.world import ElarelWorld, neighbours

Traits = Mapping[type, Any]

# Back to front.
FLOOR, UNDER, GROUND, SHADE, FRAME, DECK, BOARD, TAGS, EFFECTS = DEPTHS = range(9)
_DEPTH: dict[str, int] = {
    MapLayer.UNDER: UNDER,
    MapLayer.GROUND: GROUND,
    MapLayer.FRAME: FRAME,
    MapLayer.DECK: DECK,
    MapLayer.BOARD: BOARD,
}

FRAMES = 4
_SWITCHES = (Lever, Button, Plate)
DAZED, CHEERING = 4, 5
_SEAS = frozenset({"sea", "whirlpool", "open-drawbridge", "closed-drawbridge"})
_FAMILIES = {"wall": "wall", "ice": "ice", "sea-rock": "rock", **dict.fromkeys(_SEAS, "sea")}
_AT_SEA = {"spider": "sea-monster", "hawk": "shark"}
_FLICKERING = frozenset({"fire", "hawk", "spider", "conveyor-belt", "fast-forward"})
_POINTING = frozenset(
    {"arrow", "spider", "pushbutton", "laser", "laser-off", "one-way-door", "conveyor-belt", "fast-forward"}
)


class Sprite(NamedTuple):
    """One picture on the map. `x` and `y` are its middle and `w` and `h` its size, in cells."""

    art: Art
    x: float
    y: float
    depth: int
    w: float = 1
    h: float = 1
    opacity: float = 1
    tint: Colour = WHITE


@dataclass(slots=True)
class MapActor:
    """A piece as it is shown, which lags behind the rules."""

    traits: Traits
    cell: Position
    x: float
    y: float
    scale: float = 1
    opacity: float = 1

    @property
    def sprite(self) -> str:
        drawn = self.traits.get(Drawn)
        return drawn.sprite if drawn and drawn.sprite in SPRITES else ""


class SceneSnapshot(NamedTuple):
    """The pieces and beams of a world at one moment."""

    pieces: dict[int, tuple[Traits, Position]]
    beams: dict[int, tuple[Position, ...]]

    @classmethod
    def of(cls, board: ElarelWorld) -> "SceneSnapshot":
        lasers = (each for each in {*board.beams, *board.stale_lasers} if Laser in board.traits.get(each, ()))
        pieces: dict[int, tuple[Traits, Position]] = {
            e: (board.traits[e], at) for e, at in board.where.items()
        }
        return cls(pieces, {laser: trace(board, laser)[0] for laser in lasers})


class Scene:
    """The map as it is on show.

    `changed` names the actors whose sprites need making again; whoever draws them empties it.
    """

    def __init__(self, catalogue: Catalogue, width: int, height: int) -> None:
        self.catalogue, self.width, self.height = catalogue, width, height
        self.actors: dict[int, MapActor] = {}
        self.beams: dict[int, tuple[Position, ...]] = {}
        self.changed: set[int] = set()
        self.flickering: set[int] = set()
        self.frame = 0
        self.stairs_open = False
        self.pose: int = Direction.SOUTH
        self._in_cell: dict[Position, set[int]] = defaultdict(set)

    @classmethod
    def of(cls, board: ElarelWorld) -> "Scene":
        scene = cls(board.catalogue, board.width, board.height)
        scene.show(SceneSnapshot.of(board))
        scene.stairs_open = board.tasks_done
        return scene

    def show(self, snapshot: SceneSnapshot) -> None:
        for entity in self.actors.keys() - snapshot.pieces.keys():
            self.remove(entity)
        for entity, (traits, cell) in snapshot.pieces.items():
            actor = self.actors.get(entity)
            if (
                not actor
                or actor.traits is not traits
                or (actor.x, actor.y, actor.scale, actor.opacity) != (*cell, 1, 1)
            ):
                self.put(entity, traits, cell)
        self.beams = dict(snapshot.beams)

    def put(self, entity: int, traits: Traits, cell: Position) -> MapActor:
        self.remove(entity)
        actor = self.actors[entity] = MapActor(traits, cell, *cell)
        self._in_cell[cell].add(entity)
        if actor.sprite in _FLICKERING or actor.sprite in _SEAS:
            self.flickering.add(entity)
        self._touch(entity, actor)
        return actor

    def remove(self, entity: int) -> None:
        if actor := self.actors.pop(entity, None):
            self._in_cell[actor.cell].discard(entity)
            self.flickering.discard(entity)
            self._touch(entity, actor)

    def _touch(self, entity: int, actor: MapActor) -> None:
        self.changed.add(entity)
        if actor.sprite in _FAMILIES:
            for cell in (actor.cell, *neighbours(actor.cell)):
                self.changed.update(self._in_cell.get(cell, ()))

    def at(self, cell: Position) -> list[MapActor]:
        """Topmost first."""
        actors = (self.actors[entity] for entity in self._in_cell.get(cell, ()))
        return sorted(actors, key=lambda actor: -_DEPTH[actor.traits[Piece].layer])

    def having(self, cls: type) -> list[int]:
        return [entity for entity, actor in self.actors.items() if cls in actor.traits]

    def contains(self, cell: Position) -> bool:
        return 0 <= cell.x < self.width and 0 <= cell.y < self.height

    def _holds(self, cell: Position, *families: str) -> bool:
        return any(
            _FAMILIES.get(self.actors[each].sprite) in families for each in self._in_cell.get(cell, ())
        )

    def _joins(self, cell: Position, *families: str) -> int:
        return sum(1 << side for side, each in enumerate(neighbours(cell)) if self._holds(each, *families))

    def floor(self) -> Iterator[Sprite]:
        for y in range(self.height):
            for x in range(self.width):
                detail = (0, 2, 0, 2, 4, 2, 0)[(x * x * 5 + y * y * 3 + x * y + x) % 7]
                yield Sprite(Art("floor", detail + (x + y) % 2), x, y, FLOOR)

    def sprites_of(self, entity: int) -> list[Sprite]:
        if (actor := self.actors.get(entity)) is None:
            return []
        size, depth = actor.scale, _DEPTH[actor.traits[Piece].layer]
        sprites = [Sprite(self._art(actor), actor.x, actor.y, depth, size, size, actor.opacity)]
        if actor.sprite == "wall":
            for walls, cell in ((1, actor.cell.step(Direction.SOUTH)), (2, actor.cell.step(Direction.EAST))):
                if self.contains(cell) and not self._holds(cell, "wall"):
                    sprites.append(Sprite(Art("shade", walls), *cell, SHADE))
        elif (
            actor.sprite == "sea-rock"
            and not self._holds(actor.cell, "sea")
            and self._joins(actor.cell, "sea")
        ):
            sprites.append(
                Sprite(Art("sea", self._joins(actor.cell, "sea", "rock", "wall")), *actor.cell, UNDER)
            )
        look = self.catalogue.pieces[actor.traits[Piece].name].look.given(actor.traits.values())
        if look.text:
            # Low in the cell, where it leaves a face in view.
            art = Art("label", look=Look(colour=look.colour, label=look.label))
            sprites.append(Sprite(art, actor.x, actor.y + 0.2, TAGS, size, size, actor.opacity))
        if wired := actor.traits.get(Wired):
            y = actor.y + (0.34 if depth <= GROUND else -0.34)
            for place, group in enumerate(wired.groups[:3]):
                sprites.append(
                    Sprite(
                        Art("tag", group % 30),
                        actor.x + 0.34 - 0.3 * place,
                        y,
                        TAGS,
                        0.32,
                        0.32,
                        actor.opacity,
                    )
                )
        return sprites

    def _art(self, actor: MapActor) -> Art:
        traits, sprite, variant = actor.traits, actor.sprite, 0
        if sprite in _AT_SEA and any(Sea in each.traits for each in self.at(actor.cell)):
            sprite = _AT_SEA[sprite]
        if sprite in _SEAS:
            variant = self._joins(actor.cell, "sea", "rock", "wall") | self.frame << 4
        elif sprite in ("wall", "ice"):
            corner = actor.cell.x in (0, self.width - 1) and actor.cell.y in (0, self.height - 1)
            variant = self._joins(actor.cell, sprite) | CORNER_BIT * corner
        elif sprite in _FLICKERING:
            variant = self.frame
        elif sprite == "player":
            variant = self.pose
        elif sprite == "stairs":
            variant = self.stairs_open
        elif sprite == "fence":
            variant = Grows in traits
        elif plate := traits.get(Plate):
            variant = plate.down
        kind = self.catalogue.pieces[traits[Piece].name]
        turn = traits[Facing].direction if sprite in _POINTING or (kind.turns and not sprite) else 0
        look = _plain(kind.look.given(traits.values()))
        restyled = look.colour or look.icon or look.image
        return Art(sprite, int(variant), turn, look if kind.mod or restyled else None)

    def wire_sprites(self, groups: Iterable[int] | None = None) -> Iterator[Sprite]:
        """Dotted lines from the first switch of each group, or of these groups, to its other members."""
        members: dict[int, list[MapActor]] = defaultdict(list)
        for actor in self.actors.values():
            for group in actor.traits[Wired].groups if Wired in actor.traits else ():
                members[group].append(actor)
        for group in sorted(members if groups is None else groups):
            first, *others = sorted(
                members[group], key=lambda actor: not any(c in actor.traits for c in _SWITCHES)
            )
            colour = GROUP_COLOURS[group % len(GROUP_COLOURS)]
            for actor in (first, *others):
                yield Sprite(Art("frame"), *actor.cell, EFFECTS, tint=colour)
                yield from dotted(first.cell, actor.cell, colour)

    def describe(self, cell: Position) -> list[tuple[str, str]]:
        """The title of each piece in a cell, and what it does."""
        kinds = (self.catalogue.pieces[actor.traits[Piece].name] for actor in self.at(cell))
        return [(kind.title, kind.tooltip) for kind in kinds]

    def beam_sprites(self) -> Iterator[Sprite]:
        for path in self.beams.values():
            corners = [
                b for a, b, c in zip(path, path[1:], path[2:], strict=False) if a.x != c.x and a.y != c.y
            ]
            points = [_towards(path[0], path[1], 0.42), *corners, _towards(path[-2], path[-1], 0.6)]
            for (x0, y0), (x1, y1) in pairwise(points):
                for width, opacity, tint in (
                    (0.26, 0.22, (255, 30, 70)),
                    (0.13, 0.85, (255, 40, 80)),
                    (0.045, 1, WHITE),
                ):
                    w, h = abs(x1 - x0) or width, abs(y1 - y0) or width
                    yield Sprite(Art("bar"), (x0 + x1) / 2, (y0 + y1) / 2, EFFECTS, w, h, opacity, tint)
            for x, y in points[1:]:
                yield Sprite(Art("glow"), x, y, EFFECTS, 0.5, 0.5, 0.95, (255, 150, 160))

    def all_sprites(self) -> list[Sprite]:
        pieces = (each for entity in self.actors for each in self.sprites_of(entity))
        return sorted([*self.floor(), *pieces, *self.beam_sprites()], key=lambda each: each.depth)


def dotted(a: Position, b: Position, colour: Colour) -> Iterator[Sprite]:
    count = min(60, round(math.dist(a, b) * 4))
    for step in range(1, count):
        for size, tint in ((0.17, (10, 10, 20)), (0.11, colour)):
            yield Sprite(Art("dot"), *_towards(a, b, step / count), EFFECTS, size, size, tint=tint)


def _towards(a: Position, b: Position, share: float) -> tuple[float, float]:
    return a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share


def _plain(look: Look) -> Look:
    return Look(look.shape, look.colour, look.icon, look.image)


def show_edit(scene: Scene, level: Map, before: Map | None) -> None:
    """Bring an editor's scene up to date, at the cost of the cells that differ from the map `before`."""
    if before is None:
        cells = {position for position, _ in level.cells()}
    else:
        rows = (
            (y, new, old)
            for y, (new, old) in enumerate(zip(level.rows, before.rows, strict=True))
            if new != old
        )
        cells = {Position(x, y) for y, new, old in rows for x in range(len(new)) if new[x] != old[x]}
        if level.groups != before.groups:
            cells |= {terminal.position for group in (*level.groups, *before.groups) for terminal in group}

    def number(cell: Position, layer: str) -> int:
        return (cell.y * scene.width + cell.x) * len(DEPTHS) + _DEPTH[layer]

    for cell in cells if before else ():
        for layer in MapLayer:
            scene.remove(number(cell, layer))
    for cell, *components in entities_of(level, scene.catalogue, cells):
        traits = {type(each): each for each in components}
        scene.put(number(cell, traits[Piece].layer), traits, cell)


def scene_of(level: Map, catalogue: Catalogue) -> Scene:
    """A level as it starts. It need have no player yet."""
    with new_session(level, catalogue) as session:
        return Scene.of(session.world)
