"""Chromentum's world, with the questions that all its systems ask."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from components.chromentum.chromate import Rolling
from components.chromentum.events import Elevated, Started, Stopped
from components.chromentum.level import MAX_ELEVATION
from components.chromentum.pieces import Layer
from components.chromentum.tiles import Elevation
from components.core.behaviour import TESTS, Trigger
from components.core.catalogue import Catalogue
from components.core.common import Outcome, Piece
from components.core.geometry import DIRECTIONS, Direction, Facing, Position
from systems.chromentum.ground import Ground, read_ground
from systems.core import limits
from systems.core.behaviours import BehaviourFiring, Interpreter
from systems.core.traits import Traits
from systems.core.world import World

# Looking a member up in its enum costs more than the rest of these hot questions.
_TILE, _EXTRA, _CHROMATE = Layer.TILE, Layer.EXTRA, Layer.CHROMATE


class Motion(NamedTuple):
    """A Chromate, where it was, and how it was rolling."""

    entity: int
    position: Position
    heading: Direction
    momentum: int

    @property
    def ahead(self) -> Position:
        return self.position.step(self.heading)

    @property
    def priority(self) -> tuple[int, int]:
        """The greater wins: momentum first, then north, east, south, west."""
        return self.momentum, -self.heading


@dataclass(slots=True)
class TickNotes:
    """The notes that one system of a tick leaves for a later one. None of them outlives the tick."""

    strikes: list[Motion] = field(default_factory=list)
    bumps: list[Motion] = field(default_factory=list)
    advances: list[Motion] = field(default_factory=list)
    stopped: dict[int, Motion] = field(default_factory=dict)


class _Grounds(dict[Position, Ground]):
    """The ground of each tile of a world, read when it is first asked for."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._tiles, self._extras = world.layers[_TILE], world.layers[_EXTRA]
        # By the identities of a tile's traits and its extra's, which last as long as the world.
        self._shapes: dict[tuple[int, int], Ground] = {}

    def __missing__(self, position: Position) -> Ground:
        traits = self._world.traits
        tile, extra = traits.get(self._tiles.get(position, 0)), traits.get(self._extras.get(position, 0))
        if (ground := self._shapes.get(alike := (id(tile), id(extra)))) is None:
            ground = self._shapes[alike] = read_ground((tile or {}).values(), (extra or {}).values())
        self[position] = ground
        return ground


class ChromentumWorld(World):
    """The world of one Chromentum level."""

    behaviours: Interpreter[Any]
    _unnoted_layers = frozenset({_CHROMATE})

    def __init__(self, catalogue: Catalogue, width: int, height: int, allowed: frozenset[str]) -> None:
        super().__init__(catalogue, width, height)
        self.allowed = allowed
        self.notes = TickNotes()
        self._grounds = _Grounds(self)
        self._chromates = self.layers[_CHROMATE]
        # The two commonest questions are the tables' own methods, which cost a third as much to call.
        self.ground: Callable[[Position], Ground] = self._grounds.__getitem__
        self.chromate_at: Callable[[Position], int | None] = self._chromates.get
        self._walkways: dict[Position, list[tuple[Direction, Position]]] = {}
        # Whether some behaviour can block a way.
        self.tested = any(TESTS & kind.behaviours.keys() for kind in catalogue.component_types.values())

    def walkways(self, position: Position) -> list[tuple[Direction, Position]]:
        """The ways from a tile that are joined, have no Fence, and lead under no Cover."""
        if (known := self._walkways.get(position)) is None:
            here, known = self.ground(position), []
            for heading, height in zip(DIRECTIONS, here.heights, strict=True):
                if height is not None and heading not in here.fenced:
                    there = self.ground(ahead := position.step(heading))
                    if height == there.heights[heading ^ 2] and not (
                        there.covered or heading ^ 2 in there.fenced
                    ):
                        known.append((heading, ahead))
            self._walkways[position] = known
        return known

    def _note(self, entity: int, traits: Traits, position: Position, present: bool) -> None:
        self.revisions[traits.layer] += 1
        self._grounds.pop(position, None)
        self._walkways.clear()

    @contextmanager
    def finding_paths(self) -> Iterator[None]:
        """No Action is in hand meanwhile."""
        behaviours = self.behaviours
        kept = behaviours.chosen, behaviours.second_tile
        behaviours.chosen = behaviours.second_tile = None
        try:
            with super().finding_paths():
                yield
        finally:
            behaviours.chosen, behaviours.second_tile = kept

    def resting_at(self, position: Position) -> int | None:
        entity = self._chromates.get(position)
        return None if entity in self.having[Rolling] else entity

    def rolling(self) -> list[Motion]:
        """In reading order."""
        traits, where = self.traits, self.where
        order: Collection[int] = self.having[Rolling]
        if len(order) > 1:
            order = sorted(order, key=lambda entity: where[entity][::-1])
        return [Motion(e, where[e], (roll := traits[e][Rolling]).heading, roll.momentum) for e in order]

    def joined(self, position: Position, heading: Direction) -> bool:
        height = self.ground(position).heights[heading]
        return height is not None and height == self.ground(position.step(heading)).heights[heading ^ 2]

    def passable(
        self,
        position: Position,
        heading: Direction,
        chromate: int | None = None,
        momentum: int = 0,
        travelling: bool = False,
    ) -> bool:
        """Joined, with no Fence between, and with no behaviour that blocks this Chromate."""
        ahead = position.step(heading)
        here, there = self.ground(position), self.ground(ahead)
        height, back = here.heights[heading], heading ^ 2
        if height is None or height != there.heights[back] or heading in here.fenced or back in there.fenced:
            return False
        if not self.tested:
            return True
        try:
            return not any(
                self.behaviours.blocks(
                    BehaviourFiring(self, test, at, chromate, heading, momentum, travelling=travelling)
                )
                for test, at in ((Trigger.LEAVING, position), (Trigger.ENTERING, ahead))
            )
        except limits.OutOfEffort:
            if self.resolving:
                raise
            # The way is offered, and the Action that takes it pays for the question.
            return True

    def can_advance(self, motion: Motion) -> bool:
        return self.passable(motion.position, motion.heading, motion.entity, motion.momentum)

    def roll(
        self,
        entity: int,
        heading: Direction,
        momentum: int,
        cause: Literal["shoot", "tilt", "gravity", "strike", "behaviour"] = "behaviour",
    ) -> None:
        """Set a Chromate rolling, whether it was or not."""
        if entity not in self.having[Rolling]:
            self.emit(Started(entity, self.where[entity], heading, momentum, cause))
        self.put(entity, Rolling(heading, momentum))

    def stop(
        self, entity: int, cause: Literal["spent", "strike", "barred", "yielded", "behaviour"] = "behaviour"
    ) -> None:
        if entity in self.having[Rolling]:
            roll = self.traits[entity][Rolling]
            motion = Motion(entity, self.where[entity], roll.heading, roll.momentum)
            self.remove(entity, Rolling)
            self.notes.stopped[entity] = motion
            self.emit(Stopped(*motion, cause))

    def elevation(self, position: Position) -> int:
        """0 off the board."""
        return (self.get(self.at(position, _TILE), Elevation) or Elevation()).height

    def set_elevation(self, position: Position, height: int) -> None:
        """Held within what a level can have. Whatever is on the tile goes with it."""
        before, after = self.elevation(position), min(max(height, 0), MAX_ELEVATION)
        if (tile := self.at(position, _TILE)) is not None and after != before:
            self.put(tile, Elevation(after))
            self.emit(Elevated(tile, position, f"goes from elevation {before} to {after}"))

    def add_piece(self, name: str, position: Position, facing: Facing = Facing()) -> int | None:
        return self.behaviours.spawn(name, position, facing)

    def remove_piece(self, entity: int) -> None:
        if self.need(entity, Piece).layer == Layer.TILE:
            raise ValueError("a tile cannot be removed; let it become another, such as empty")
        self.behaviours.remove(entity)

    def become(self, entity: int, name: str) -> None:
        if self.catalogue.pieces[name].layer != self.need(entity, Piece).layer:
            raise ValueError(f"{name} belongs in another layer")
        self.behaviours.become(entity, name, self.need(entity, Facing))

    def teleport(self, entity: int, position: Position) -> None:
        self.behaviours.teleport(entity, position)

    def lose(self) -> None:
        self.finish(Outcome.LOST)
