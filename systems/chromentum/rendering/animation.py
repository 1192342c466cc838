"""The animation system: plays a world's events on a board view, one beat at a time.

A beat is one tick, or the travel that begins an Action. The world stands at the end of the beat on show, so
it can be read at any moment, and no frame rate or speed can change a result.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from components.chromentum import events as ev
from components.chromentum.chromate import Chromate
from components.chromentum.circle import Circle
from components.chromentum.pieces import Layer
from components.chromentum.tiles import Elevation, Friction
from components.core.common import Link, Outcome
from components.core.events import (
    Changed,
    Event,
    Fired,
    Removed,
    Restored,
    Settled,
    Sounded,
    Spawned,
    Teleported,
)
from components.core.geometry import STEPS, Position
from components.core.theme import blend
from systems.chromentum.rendering.actor import Actor, Glide
from systems.chromentum.rendering.board_view import BoardView
from systems.chromentum.rendering.marks import TileMark
from systems.chromentum.rendering.scene import PieceVisual, Square, figure_of, ground_point, square_of
from systems.chromentum.rendering.sparks import Sparks
from systems.core.world import World
from systems.rendering.shapes import RADIUS, Ball

# A sound's name, volume and pitch.
Sounder = Callable[[str, float, float], None]

TOP_SPEED = 10.0
CRAWL_TIME = 0.8
TILT_ANGLE, TILT_TIME = 0.13, 0.2
# How long a tick lasts in which something changes but nothing rolls.
PAUSE = 0.1
# How long a tile takes to reach a new elevation.
LIFT_TIME = 0.32
STEP_TIME = 0.16
SWING_TIME = 0.34
# With more Chromates than this on the move, dust and jolts would only be clutter.
CROWD = 4
STILL_LAYERS = (Layer.TILE, Layer.EXTRA, Layer.CIRCLE)
SPARK, DUST = (255, 236, 170), (250, 244, 228)


def speed(momentum: int) -> float:
    """Tiles a second."""
    return min(1.2 + 2.1 * math.sqrt(momentum), TOP_SPEED) if momentum > 0 else 0


def _steady(start: float, end: float, time: float) -> float:
    """Even acceleration between two speeds."""
    first = 2 * start / (start + end)
    return time * (first + (1 - first) * time)


def _crawl(time: float) -> float:
    """Out of momentum at the tile's edge, and then a slow creep to the middle."""
    return 0.42 * (1 - (1 - min(time / 0.3, 1)) ** 2) + 0.58 * time * (1 + time - time * time)


def _stroll(time: float) -> float:
    return time * time * (3 - 2 * time)


def _quarters_turned(before: PieceVisual, after: PieceVisual) -> int:
    """Clockwise, from -1 to 2; 0 if the second is another piece, and not the first one turned."""
    same = (before.look.shape, before.look.model, before.facing.mirrored, len(before.sides))
    if same != (after.look.shape, after.look.model, after.facing.mirrored, len(after.sides)):
        return 0
    return (
        (after.facing.direction - before.facing.direction + 1) % 4 - 1 if before.turns and after.turns else 0
    )


def _overshoot(time: float) -> float:
    """A little past the end, and back."""
    return 1 + 2.4 * (time - 1) ** 3 + 1.4 * (time - 1) ** 2


class Animation:
    """The player of one world's events. `calm` leaves out all motion that the rules do not call for."""

    def __init__(self, world: World, view: BoardView, sound: Sounder) -> None:
        self.world, self.view, self._sound = world, view, sound
        self.actors: dict[int, Actor] = {}
        self.sparks = Sparks()
        self.calm = False
        self.remaining = 0.0
        self._leaving: list[Actor] = []
        self._cues: list[tuple[float, Callable[[], None]]] = []
        # For each tile that is rising or sinking: the elevations that it goes between, and the time gone.
        self._lifts: dict[Position, tuple[float, float, float]] = {}
        # For each tile that is swinging round: the angle that it started from, and the time gone.
        self._swings: dict[Position, tuple[float, float]] = {}
        self._lean = (0.0, 0.0)
        self._stirred = True
        self._revision = self._still_revision()
        self._home: set[Actor] = set()
        # The world is still at its start, so each character is known by where they stand.
        self._characters = {
            world.at(at, Layer.CHROMATE): who for at, who in view.stage.cast if at in view.squares
        }
        self.sync()

    @property
    def busy(self) -> bool:
        """A beat is on show, or a Chromate is still running out."""
        return self.remaining > 0 or any(actor.glide for actor in self.actors.values())

    @property
    def moving(self) -> bool:
        """Whether the picture has changed since `drawn`."""
        return self._stirred

    def drawn(self) -> None:
        self._stirred = False

    @property
    def balls(self) -> list[Ball]:
        return [actor.ball for actor in (*self.actors.values(), *self._leaving)]

    @property
    def marks(self) -> list[TileMark]:
        """A glow round each Chromate that rests in its own Circle."""
        resting = (actor for actor in self.actors.values() if actor in self._home)
        return [TileMark(a.position, a.ball.look.colour_in_circle or a.ball.colour, "glow") for a in resting]

    def show(self, events: Sequence[Event]) -> None:
        """Begin a beat. What precedes its movement happens now, and the rest on arrival."""
        self.remaining = self._roll(events)
        delay = 0.0
        path: Sequence[Position] = ()
        for event in events:
            if isinstance(event, ev.Advanced | ev.Tilted):
                delay = self.remaining
            if isinstance(event, ev.Travelled):
                delay, path = self.remaining, event.path
            elif isinstance(event, Changed | Sounded) and event.position in path:
                self._cue(delay * min((path.index(event.position) + 1) / (len(path) - 1), 1), event)
            elif not isinstance(event, ev.Advanced | ev.Tilted | Fired):
                self._cue(delay, event)
        if not self.remaining and any(not isinstance(e, Settled | Restored | Fired) for e in events):
            self.remaining = PAUSE
        if self.world.catalogue.has_code:
            # A mod's own systems need not report what they do.
            self._cues.append((self.remaining, partial(self.sync, False)))
        self.advance(0)

    def advance(self, seconds: float) -> None:
        self.remaining = self.remaining - seconds if self.remaining > seconds + 1e-9 else 0
        self._stirred |= bool(self._cues or self.sparks)
        if self._lifts:
            self._raise_tiles(seconds)
        if self._swings:
            self._swing_tiles(seconds)
        for actor in (*self.actors.values(), *self._leaving):
            actor.calm = self.calm
            self._stirred |= actor.update(seconds)
        self._leaving = [actor for actor in self._leaving if not actor.gone]
        self.sparks.update(seconds)
        if self.view.tilt != self._lean:
            keep = math.exp(-seconds * 13)
            east, south = (
                goal + (now - goal) * keep for now, goal in zip(self.view.tilt, self._lean, strict=True)
            )
            self.view.tilt = (east, south) if math.dist((east, south), self._lean) > 0.002 else self._lean
        cues, self._cues = (
            self._cues,
            [(wait - seconds, cue) for wait, cue in self._cues if wait > seconds + 1e-9],
        )
        for wait, cue in cues:
            if wait <= seconds + 1e-9:
                cue()

    def sync(self, cut: bool = True) -> None:
        """Read the world afresh. With `cut`, drop the rest of the beat."""
        world, self._stirred = self.world, True
        if cut:
            self.remaining, self._cues, self._lean = 0, [], (0.0, 0.0)
        if self._revision != (revision := self._still_revision()):
            self._revision = revision
            self._read_squares(list(self.view.squares))
        wanted = {entity: (at, self._figure(entity)) for entity, at, _ in world.placed(Chromate)}
        # Like Chromates are interchangeable, so whichever stands in the right place stays there.
        standing = {(actor.position, actor.figure): actor for actor in self.actors.values()}
        cast = {entity: standing[role] for entity, role in wanted.items() if role in standing}
        spare = {entity: actor for entity, actor in self.actors.items() if actor not in cast.values()}
        for entity, (at, figure) in wanted.items():
            if entity not in cast:
                twin = next((other for other, actor in spare.items() if actor.figure == figure), entity)
                source = entity if entity in spare else twin
                cast[entity] = spare.pop(source) if source in spare else self._enter(at, figure)
            if cut or cast[entity].position != at:
                cast[entity].place(at, not self.calm)
            cast[entity].dress(figure)
        for actor in spare.values():
            self._exit(actor)
        self.actors = cast
        self._home = {actor for entity, actor in cast.items() if self._is_home(entity, actor.position)}

    def celebrate(self) -> None:
        self._lean = (0.0, 0.0)
        for index, (entity, actor) in enumerate(self.actors.items()):
            actor.pull_face("glee", 3)
            if self._is_home(entity, actor.position):
                self._home.add(actor)
                self._burst(actor.position, actor.ball.colour, 36, 3.4, 1.1)
            if not self.calm:
                actor.jump(0.8, 0.06 * (index % 6))

    def _roll(self, events: Sequence[Event]) -> float:
        """Set going whatever moves in this beat, and return how long the beat lasts."""
        if travels := [e for e in events if isinstance(e, ev.Travelled) and e.entity in self.actors]:
            return max(map(self._travel, travels))
        advances = []
        for event in events:
            if isinstance(event, ev.Advanced) and event.entity in self.actors:
                advances.append(event)
            elif isinstance(event, ev.Tilted):
                dx, dy = STEPS[event.direction]
                self._lean = (0.0, 0.0) if self.calm else (dx * TILT_ANGLE, dy * TILT_ANGLE)
                self._sound("tilt", 1, 1)
                return TILT_TIME
        if not advances:
            return 0
        spent = {e.entity for e in events if isinstance(e, ev.Stopped) and e.cause == "spent"}
        struck = {e.entity for e in events if isinstance(e, ev.Started) and e.cause == "strike"}
        glides: dict[int, Glide] = {}
        for event in advances:
            glide = self._glide(event, event.entity in spent)
            if earlier := glides.get(event.entity):
                # A behaviour can take a Chromate several tiles in one tick.
                duration = min(earlier.duration + glide.duration, 2)
                glide = Glide([*earlier.path, event.position], duration, partial(_steady, 1, 1))
            glides[event.entity] = glide
        # All that roll on must keep step. One that stops may take its time.
        longer = [glide.duration for glide in glides.values() if len(glide.path) > 2]
        length = max(longer) if longer else min(glide.duration for glide in glides.values())
        for event in advances if len(glides) <= CROWD else ():
            self._roll_off(event)
        for entity, glide in glides.items():
            if entity not in spent:
                glide.duration = length
            if entity in struck:
                glide.elapsed = -min(0.035, length / 3)
                glide.duration += glide.elapsed
            self._home.discard(self.actors[entity])
            self.actors[entity].roll(glide)
        # No Stopped follows a step.
        for entity in {event.entity for event in advances if isinstance(event, ev.Stepped)}:
            self._cues.append((length, partial(self._arrive, entity)))
        self._rolling_sound(max(advances, key=lambda event: event.momentum))
        return length

    def _roll_off(self, event: ev.Advanced) -> None:
        """It raises dust, and is jolted by the rim if it is rolling right over its own Circle."""
        actor = self.actors[event.entity]
        if event.momentum > 1:
            self._dust(event.origin, 2, 0.5)
        if actor not in self._home and self._is_home(event.entity, event.origin):
            actor.pull_face("startled", 0.5)
            actor.squash(depth=0.18)

    def _glide(self, event: ev.Advanced, spent: bool) -> Glide:
        path = event.origin, event.position
        if event.crawled and spent:
            self.actors[event.entity].pull_face("strain", CRAWL_TIME)
            return Glide(path, CRAWL_TIME, _crawl)
        start, end = speed(event.momentum), 0 if spent else max(speed(event.new_momentum), 1)
        start = start or 0.8
        return Glide(path, min(2 / (start + end), 0.6), partial(_steady, start, end))

    def _travel(self, event: ev.Travelled) -> float:
        tiles, actor = len(event.path) - 1, self.actors[event.entity]
        if event.shoot:
            glide = Glide(event.path, 2 * tiles / (speed(2 * tiles) * 1.4), partial(_steady, 0.4, 1))
        else:
            glide = Glide(event.path, min(0.16 + 0.13 * math.sqrt(tiles) + 0.03 * tiles, 2), _stroll)
            self._cues.append((glide.duration, partial(self._arrive, event.entity)))
        self._home.discard(actor)
        actor.roll(glide)
        actor.squash(depth=0.2 if event.shoot else 0.1)
        self._dust(event.path[0], 9 if event.shoot else 4, 1.8 if event.shoot else 1)
        self._sound("shoot" if event.shoot else "move", 1, 1)
        return glide.duration

    def _rolling_sound(self, event: ev.Advanced) -> None:
        square = self.view.squares[event.position]
        friction = self.world.get(self.world.at(event.position, Layer.TILE), Friction)
        flat = "roll" if friction and friction.cost else "slide"
        name = "corner" if square.bends else "ramp" if square.slopes else flat
        pace = speed(event.momentum) / TOP_SPEED
        self._sound(name, 0.5 + 0.5 * pace, 0.8 + 0.4 * pace)

    def _cue(self, delay: float, event: Event) -> None:
        if (
            isinstance(event, ev.Stopped)
            and (actor := self.actors.get(event.entity))
            and actor.glide
            and delay
        ):
            delay = max(delay, actor.glide.duration - actor.glide.elapsed)
        self._cues.append((delay, partial(self._react, event)))

    def _react(self, event: Event) -> None:
        actor = self.actors.get(getattr(event, "entity", -1))
        match event:
            case ev.Stopped() if actor:
                self._stop(actor, event)
            case ev.Struck():
                for struck in filter(None, map(self.actors.get, event.line)):
                    struck.pull_face("startled", 0.7)
                    struck.squash(flash=not self.calm)
            case Teleported() if actor:
                self._teleport(actor, event)
            case Changed() | Spawned() | Removed():
                self._change(event, actor)
            case Sounded():
                self._sound(event.sound, 1, 1)
            case Settled(outcome) if outcome is not Outcome.ENDLESS:
                self._lean = (0.0, 0.0)
                if self.world.catalogue.mods:
                    self.sync(cut=False)
            case Restored():
                self.sync(cut=False)

    def _teleport(self, actor: Actor, event: Teleported) -> None:
        """Between linked tiles it fades. In a straight line it steps, or leaps what lies between."""
        ends = event.origin, event.position
        first, second = (self.view.squares[end].link for end in ends)
        self._home.discard(actor)
        if (first is not None and first == second) or event.origin.direction_to(event.position) is None:
            actor.place(event.position, smoothly=False)
            actor.fade(leaving=False)
            for end in ends:
                self._burst(end, self.view.theme.accent, 12, 2)
            return
        tiles = math.dist(*ends)
        if tiles == 1:
            glide = Glide(ends, STEP_TIME, _stroll)
        else:
            glide = Glide(ends, 0.26 * math.sqrt(tiles), partial(_steady, 1, 1), arc=min(0.45 * tiles, 1.2))
        actor.roll(glide)
        self.remaining = max(self.remaining, glide.duration)
        self._cues.append((glide.duration, partial(self._arrive, event.entity)))

    def _stop(self, actor: Actor, event: ev.Stopped) -> None:
        force = 0.45 + 0.55 * speed(event.momentum) / TOP_SPEED
        if event.cause == "strike":
            actor.nudge(event.heading, 1 - 2 * RADIUS)
            actor.pull_face("wince", 0.4)
            self._sound("strike", force, 1)
            if not self.calm:
                x, y, z = actor.ball.centre
                dx, dy = STEPS[event.heading]
                self.sparks.burst((x + dx * 0.6, y + dy * 0.6, z), SPARK, 9, 3.2 * force, 0.35)
        elif event.cause in ("barred", "yielded"):
            actor.nudge(event.heading, 0.5 - RADIUS)
            actor.pull_face("wince", 0.5)
            actor.squash()
            self._dust(event.position, 9, 2.2 * force)
            self._sound("bump", force, 1)
        else:
            self._sound("stop", 0.6, 1)
        if event.cause != "strike":
            self._note_near_miss(actor, event)
        self._arrive(event.entity)

    def _note_near_miss(self, actor: Actor, event: ev.Stopped) -> None:
        """It wobbles if it has run out one tile short of its Circle, or has stopped one tile past it."""
        if self._is_home(event.entity, event.position):
            return
        for way in (event.heading.opposite, *([event.heading] if event.cause == "spent" else [])):
            near = event.position.step(way)
            if near in self.view.squares and self._is_home(event.entity, near):
                actor.wobble(way)
                actor.pull_face("strain" if way == event.heading else "startled", 0.9)

    def _dust(self, at: Position, count: int, pace: float) -> None:
        square = self.view.squares[at]
        if not self.calm and square.tile.look.shape != "slide":
            x, y, z = ground_point(square, at)
            self.sparks.puff((x, y, z + 0.08), blend(self.view.theme.floor.colour, DUST, 0.7), count, pace)

    def _arrive(self, entity: int) -> None:
        actor = self.actors.get(entity)
        if actor and not actor.glide and actor not in self._home and self._is_home(entity, actor.position):
            self._home.add(actor)
            actor.pull_face("glee", 0.9)
            actor.squash(depth=0.16)
            self._burst(actor.position, actor.ball.colour, 12, 1.8, 0.6)
            self._sound("circle", 1, 1)

    def _change(self, event: Changed | Spawned | Removed, actor: Actor | None) -> None:
        is_chromate = bool(self.world.components(event.entity)) and self.world.has(event.entity, Chromate)
        if actor and isinstance(event, Removed):
            self._exit(self.actors.pop(event.entity))
        elif actor and is_chromate:
            actor.dress(self._figure(event.entity))
        elif is_chromate:
            self.actors[event.entity] = self._enter(event.position, self._figure(event.entity))
        elif not actor:
            before = self.view.squares[event.position]
            self._read_squares([event.position])
            if event.position in self._lifts:
                self.remaining = max(self.remaining, LIFT_TIME)
            if event.position in self._swings:
                self.remaining = max(self.remaining, SWING_TIME)
            if self.view.squares[event.position] != before:
                self._burst(event.position, before.tile.colour or self.view.theme.accent, 6, 1.5)

    def _enter(self, position: Position, figure: PieceVisual) -> Actor:
        actor = Actor(figure, position, self.view.squares)
        if self.actors:
            actor.fade(leaving=False)
        return actor

    def _exit(self, actor: Actor) -> None:
        actor.fade(leaving=True)
        actor.pull_face("startled", 1)
        self._leaving.append(actor)

    def _burst(
        self, at: Position, colour: tuple[int, int, int], count: int, pace: float, life: float = 0.5
    ) -> None:
        if not self.calm:
            x, y, z = ground_point(self.view.squares[at], at)
            self.sparks.burst((x, y, z + RADIUS), colour, count, pace, life)

    def _is_home(self, entity: int, position: Position) -> bool:
        world = self.world
        circle = world.get(world.at(position, Layer.CIRCLE), Circle)
        chromate = world.get(entity, Chromate) if circle and world.components(entity) else None
        return circle is not None and chromate is not None and circle.colour == chromate.colour

    def _figure(self, entity: int) -> PieceVisual:
        figure = figure_of(self.world.components(entity), self.world.catalogue)
        return replace(figure, character=self._characters[entity]) if entity in self._characters else figure

    def _still_revision(self) -> int:
        return sum(self.world.revisions[layer] for layer in STILL_LAYERS)

    def _read_squares(self, positions: Iterable[Position]) -> None:
        squares = {position: self._square(position) for position in positions}
        for at, square in squares.items():
            shown = self.view.squares[at].elevation
            if square.elevation != (self._lifts[at][1] if at in self._lifts else shown):
                self._lifts[at] = shown, square.elevation, LIFT_TIME * self.calm
            if at in self._lifts:
                squares[at] = replace(square, elevation=shown)
            before = self.view.squares[at]
            if not self.calm and (quarters := _quarters_turned(before.tile, square.tile)):
                self._swings[at] = before.swing - quarters * math.pi / 2, 0
                squares[at] = replace(squares[at], swing=self._swings[at][0])
            elif at in self._swings:
                squares[at] = replace(squares[at], swing=before.swing)
        self.view.put(squares)

    def _raise_tiles(self, seconds: float) -> None:
        """Move the tiles whose elevation has changed, and whoever stands on them."""
        self._stirred = True
        for actor in self.actors.values():
            actor.awake |= actor.position in self._lifts
        for at, (start, end, gone) in list(self._lifts.items()):
            self._lifts[at] = start, end, gone + seconds
            elevation = start + (end - start) * _stroll((gone + seconds) / LIFT_TIME)
            if gone + seconds >= LIFT_TIME - 1e-9:
                elevation = end
                del self._lifts[at]
            self.view.put({at: replace(self.view.squares[at], elevation=elevation)})

    def _swing_tiles(self, seconds: float) -> None:
        self._stirred = True
        for at, (start, gone) in list(self._swings.items()):
            self._swings[at] = start, gone + seconds
            swing = start * (1 - _overshoot((gone + seconds) / SWING_TIME))
            if gone + seconds >= SWING_TIME - 1e-9:
                swing = 0
                del self._swings[at]
            self.view.put({at: replace(self.view.squares[at], swing=swing)})

    def _square(self, position: Position) -> Square:
        world = self.world
        entities = {layer: world.at(position, layer) for layer in STILL_LAYERS}
        elevation = world.get(entities[Layer.TILE], Elevation) or Elevation()
        layers = {
            str(layer): list(world.components(each)) for layer, each in entities.items() if each is not None
        }
        link = world.get(entities[Layer.TILE], Link)
        return square_of(layers, elevation.height, link.label if link else None, world.catalogue)
