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
from components.elarel.pieces import Button, Coasting, Drawn, Grows, Laser, Lever, MapLayer, Plate, Sea, Wired
from systems.elarel.lasers import trace
from systems.elarel.rendering.art.miner import MinerPose
from systems.elarel.rendering.art.pen import WHITE, Colour
from systems.elarel.rendering.art.strata import ENCLOSED
from systems.elarel.rendering.art.terrain import NORTH_BIT
from systems.elarel.rendering.art.tilesets import GROUP_COLOURS, JOINED, SPRITES, Art
from systems.elarel.rendering.sprites import (
    AROUND,
    BOARD,
    DECK,
    DEPTHS,
    EFFECTS,
    FRAME,
    GROUND,
    SHADE,
    TAGS,
    UNDER,
    Sprite,
    back_sprite,
    joins_at,
    rock_art,
    scenery_of,
    shadow_of,
)
from systems.elarel.rules import entities_of, new_session
from systems.elarel.world import ElarelWorld, neighbours

Traits = Mapping[type, Any]

_DEPTH: dict[str, int] = {
    MapLayer.UNDER: UNDER,
    MapLayer.GROUND: GROUND,
    MapLayer.FRAME: FRAME,
    MapLayer.DECK: DECK,
    MapLayer.BOARD: BOARD,
}

FRAMES = 4
_SWITCHES = (Lever, Button, Plate)
_SEAS = frozenset({"sea", "whirlpool", "open-drawbridge", "closed-drawbridge"})
_FAMILIES = {
    "wall": "wall",
    "ice": "ice",
    "sea-rock": "rock",
    "block": "earth",
    "secret-passage": "earth",
    **dict.fromkeys(_SEAS, "sea"),
}
_AT_SEA = {"spider": "sea-monster", "hawk": "shark"}
_FLICKERING = frozenset({"fire", "hawk", "spider", "conveyor-belt", "fast-forward"})
_WITH_GRAVITY = frozenset({"blackball", "balloon", "generator", "generator-off"})
_LIGHTS = {"player": (5.5, 0.42, (255, 236, 190)), "fire": (3, 0.5, (255, 150, 50))}
_POINTING = frozenset(
    {"arrow", "spider", "pushbutton", "laser", "laser-off", "one-way-door", "conveyor-belt", "fast-forward"}
)


@dataclass(slots=True)
class MapActor:
    """A piece as it is shown, which lags behind the rules."""

    traits: Traits
    cell: Position
    x: float
    y: float
    scale: float = 1
    opacity: float = 1
    squash: tuple[float, float] = (1, 1)
    lean: tuple[float, float] = (0, 0)  # of a killer, towards the miner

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

    `changed` names the actors whose sprites need making again; whoever draws them empties it. A `buried`
    map has rock all round it, and any other shows its outline.
    """

    def __init__(self, catalogue: Catalogue, width: int, height: int, buried: bool = False) -> None:
        self.catalogue, self.width, self.height, self.buried = catalogue, width, height, buried
        self.actors: dict[int, MapActor] = {}
        self.beams: dict[int, tuple[Position, ...]] = {}
        self.changed: set[int] = set()
        self.flickering: set[int] = set()
        self.frame = 0
        self.stairs_open = False
        self.gravity = Direction.SOUTH
        self.pose, self.faces_left = MinerPose.STANDING, False
        self._in_cell: dict[Position, set[int]] = defaultdict(set)
        self.cells_of: dict[str, set[tuple[int, int]]] = defaultdict(set)  # by family

    @classmethod
    def of(cls, board: ElarelWorld) -> "Scene":
        scene = cls(board.catalogue, board.width, board.height, buried=True)
        scene.gravity = board.conditions.gravity
        scene.show(SceneSnapshot.of(board))
        scene.stairs_open = board.tasks_done
        return scene

    def show(self, snapshot: SceneSnapshot) -> None:
        for entity in self.actors.keys() - snapshot.pieces.keys():
            self.remove(entity)
        for entity, (traits, cell) in snapshot.pieces.items():
            actor = self.actors.get(entity)
            if not actor or actor.traits is not traits or actor != MapActor(traits, cell, *cell):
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
            x, y = actor.cell
            for dx, dy in ((0, 0), *AROUND):
                self.changed.update(self._in_cell.get(Position(x + dx, y + dy), ()))
            family = self.cells_of[_FAMILIES[actor.sprite]]
            if self._holds(actor.cell, _FAMILIES[actor.sprite]):
                family.add(actor.cell)
            else:
                family.discard(actor.cell)

    def turn_gravity(self, gravity: Direction) -> None:
        if gravity != self.gravity:
            self.gravity = gravity
            self.changed.update(e for e, actor in self.actors.items() if actor.sprite in _WITH_GRAVITY)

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

    def _shore(self, cell: Position) -> int:
        """The sea's joins. Beneath a roof it still shows its surface."""
        return self._joins(cell, "sea", "rock") | self._joins(cell, "wall") & ~NORTH_BIT

    def is_rock(self, x: int, y: int) -> bool:
        inside = 0 <= x < self.width and 0 <= y < self.height
        return (x, y) in self.cells_of["wall"] if inside else self.buried

    def is_earth(self, x: int, y: int) -> bool:
        return (x, y) in self.cells_of["earth"]

    def _is_air(self, x: int, y: int) -> bool:
        return self.contains(Position(x, y)) and not self.is_rock(x, y)

    @property
    def hollow(self) -> tuple[int, int, int, int]:
        """The first and last column and row worth showing: of a buried map, those that are not all rock."""
        cells = [(x, y) for y in range(self.height) for x in range(self.width) if not self.is_rock(x, y)]
        if not (self.buried and cells):
            return 0, 0, self.width - 1, self.height - 1
        xs, ys = zip(*cells, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    def background(self) -> Iterator[Sprite]:
        """The wall behind the map and, if it is buried, a ring of rock, at which light and open edges end."""
        for y in range(-1, self.height + 1):
            for x in range(-1, self.width + 1):
                if self.contains(Position(x, y)):
                    yield back_sprite(x, y)
                elif self.buried:
                    joins = joins_at(x, y, self.is_rock)
                    yield from [back_sprite(x, y)] * (joins != ENCLOSED)
                    yield Sprite(rock_art(x, y, joins), x, y, BOARD)

    def sprites_of(self, entity: int) -> list[Sprite]:
        """The piece's own picture is the first."""
        if (actor := self.actors.get(entity)) is None:
            return []
        size, depth, art = actor.scale, _DEPTH[actor.traits[Piece].layer], self._art(actor)
        (wide, tall), (dx, dy) = actor.squash, actor.lean
        sprites = [Sprite(art, actor.x + dx, actor.y + dy, depth, size * wide, size * tall, actor.opacity)]
        if actor.sprite in JOINED:
            sprites += shadow_of(actor.x, actor.y, art.variant & ENCLOSED)
            sprites += scenery_of(*actor.cell, self._is_air) if actor.sprite == "wall" else ()
        elif actor.sprite in _LIGHTS:
            reach, strength, tint = _LIGHTS[actor.sprite]
            out = actor.sprite == "player" and self.pose >= MinerPose.FELLED
            sprites.append(
                Sprite(Art("light"), actor.x, actor.y, SHADE, reach, reach, strength * (not out), tint)
            )
        elif (
            actor.sprite == "sea-rock"
            and not self._holds(actor.cell, "sea")
            and self._joins(actor.cell, "sea")
        ):
            sprites.append(Sprite(Art("sea", self._shore(actor.cell)), *actor.cell, UNDER))
        look = self.catalogue.pieces[actor.traits[Piece].name].look.given(actor.traits.values())
        if look.text:
            # Low in the cell, where it leaves a face in view.
            art = Art("label", look=Look(colour=look.colour, label=look.label))
            sprites.append(Sprite(art, actor.x, actor.y + 0.2, TAGS, size, size, actor.opacity))
        if coasting := actor.traits.get(Coasting):
            sprites.append(
                Sprite(Art("chevron", turn=coasting.heading), actor.x, actor.y + 0.08, TAGS, 0.42, 0.42)
            )
        if wired := actor.traits.get(Wired):
            y = actor.y + (0.34 if depth <= GROUND else -0.34)
            for place, group in enumerate(wired.groups[:3]):
                sprites.append(
                    Sprite(
                        Art("tag", group % 30),
                        actor.x + 0.34 - 0.3 * place,
                        y,
                        TAGS,
                        0.36,
                        0.36,
                        actor.opacity,
                    )
                )
        return sprites

    def _art(self, actor: MapActor) -> Art:
        traits, sprite, variant = actor.traits, actor.sprite, 0
        if sprite in _AT_SEA and any(Sea in each.traits for each in self.at(actor.cell)):
            sprite = _AT_SEA[sprite]
        if sprite in _SEAS:
            variant = self._shore(actor.cell) | self.frame << 4
        elif sprite == "wall":
            variant = rock_art(*actor.cell, joins_at(*actor.cell, self.is_rock)).variant
        elif sprite in JOINED:
            # One that is being pushed has come away from its neighbours.
            variant = joins_at(*actor.cell, self.is_earth) if (actor.x, actor.y) == actor.cell else 0
        elif sprite == "ice":
            variant = self._joins(actor.cell, sprite)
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
        turn = (self.gravity + 2) % 4 if sprite in _WITH_GRAVITY else turn
        look = _plain(kind.look.given(traits.values()))
        restyled = look.colour or look.icon or look.image
        return Art(
            sprite,
            int(variant),
            turn,
            look if kind.mod or restyled else None,
            sprite == "player" and self.faces_left,
        )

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
        return sorted([*self.background(), *pieces, *self.beam_sprites()], key=lambda each: each.depth)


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
