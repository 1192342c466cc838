"""Plays a turn's events on a scene, one cause after another, so that a chain reaction can be followed."""

import math
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from components.core.common import Outcome, Piece
from components.core.events import Event, Restored, Sounded
from components.core.geometry import STEPS, Direction, Position
from components.elarel import events, pieces
from components.elarel.pieces import MapLayer
from systems.elarel.rendering.art.miner import MinerPose
from systems.elarel.rendering.art.pen import WHITE, Colour
from systems.elarel.rendering.art.tilesets import Art
from systems.elarel.rendering.deaths import ALARM, MinerDeath, death_of
from systems.elarel.rendering.flier_marks import warning_sprites
from systems.elarel.rendering.particles import MapParticles
from systems.elarel.rendering.scene import FRAMES, Scene, SceneSnapshot
from systems.elarel.rendering.sprites import EFFECTS, Sprite
from systems.elarel.world import ElarelWorld

# Seconds for one cell.
PACE = {
    "walk": 0.1,
    "push": 0.12,
    "creep": 0.1,
    "slide": 0.05,
    "fly": 0.055,
    "carry": 0.085,
    "lunge": 0.035,
    "teleport": 0.2,
}
SIGNAL_TIME, FADE_TIME, FLICKER_TIME = 0.22, 0.22, 0.17
LONGEST_TURN = 5.0  # seconds; a longer chain reaction is shown faster
MOST_FLICKERING = 500
FIRST_FALL, FASTEST_FALL = 1.7, 0.7  # a blackball's time for a cell, as a share of a flier's
LANDING_TIME, POSE_TIME, FLINCH_TIME, JOLT_TIME = 0.11, 0.1, 0.45, 0.22

_TOGETHER = ("walk", "push", "creep", "carry")
_GAIT_SOUNDS = {
    "walk": "step",
    "push": "push",
    "slide": "slide",
    "carry": "roll",
    "lunge": "growl",
    "teleport": "teleport",
}
_PUSHES = {Direction.NORTH: MinerPose.LIFTING, Direction.SOUTH: MinerPose.STAMPING}
_ENDINGS: dict[str, tuple[str, Colour]] = {
    "collected": ("collect", (255, 220, 90)),
    "broken": ("crumble", (210, 130, 90)),
    "popped": ("strike", (255, 130, 190)),
    "sunk": ("splash", (170, 220, 255)),
    "filled": ("bump", (170, 150, 130)),
    "killed": ("explode", (255, 240, 220)),
    "entered": ("", (255, 240, 170)),
    "removed": ("", (190, 160, 120)),
}


@dataclass(slots=True)
class _Cue:
    """One thing to show in a turn. `play` is called with the share that has passed, last of all with 1."""

    start: float
    length: float
    play: Callable[[float], object]


class _TurnEnd(NamedTuple):
    """How things stand once a turn has been shown."""

    tasks_done: bool
    outcome: Outcome
    player: Position
    gravity: Direction
    warnings: list[Sprite]

    @classmethod
    def of(cls, board: ElarelWorld) -> "_TurnEnd":
        warnings = list(warning_sprites(board)) if board.outcome is Outcome.PLAYING else []
        return cls(
            board.tasks_done, board.outcome, board.where[board.player], board.conditions.gravity, warnings
        )


class MapAnimation:
    """The queue of turns to show. The more that wait, the faster they play, so it never falls far behind."""

    remaining = 0.0  # the rules never wait for the picture

    def __init__(self, board: ElarelWorld, sound: Callable[[str], object] = lambda name: None) -> None:
        self.board, self.scene = board, Scene.of(board)
        self.flickers = True  # flames and water move
        self.sound = sound
        self.calm = False  # no sparks, and nothing moves unless the rules move it
        self.death: MinerDeath | None = None
        self.focus: tuple[float, float] = (0, 0)  # the miner
        self.stirred: set[Position] = set()  # the cells that fliers have passed through in the latest turn
        self.particles = MapParticles()
        self._warnings: list[Sprite] = []
        self._trails: dict[int, list[Position]] = {}
        self._pose_left = self._jolt_left = self._jolt = 0.0
        self._turns: deque[deque[_Cue]] = deque()
        self._playing: list[_Cue] = []
        self._clock = self._flicker = 0.0
        self.sync()

    @property
    def busy(self) -> bool:
        return bool(self._turns)

    @property
    def lively(self) -> bool:
        """True while anything that a turn has set off still moves."""
        return self.busy or bool(self.particles) or self._jolt_left > 0

    @property
    def jolt(self) -> tuple[float, float]:
        """How far a heavy landing has knocked the whole picture, in cells."""
        left = max(0, self._jolt_left) / JOLT_TIME
        depth, (dx, dy) = self._jolt * left * math.cos((1 - left) * 11), STEPS[self.scene.gravity]
        return dx * depth, dy * depth

    def sync(self) -> None:
        """Drop whatever is still to be shown, and show the board as it is."""
        board = self.board
        self._turns.clear()
        self._playing, self._clock, self._jolt_left, self.stirred = [], 0, 0, set()
        self.particles.clear()
        self.death, self.scene.pose = None, MinerPose.STANDING
        self.scene.changed.update(self.scene.having(pieces.Player))
        self.scene.show(SceneSnapshot.of(board))
        self._end_turn(None, _TurnEnd.of(board), True, 1)

    def show(self, reported: Sequence[Event]) -> None:
        """The events of a turn that has just ended."""
        board = self.board
        # Anywhere but last, Restored says that the events overflowed and are not all here.
        overflowed = any(isinstance(event, Restored) for event in reported[:-1])
        cues = [] if overflowed else sorted(self._cues(reported), key=lambda cue: cue.start)
        end = max((cue.start + cue.length for cue in cues), default=0)
        for cue in cues if end > LONGEST_TURN else ():
            cue.start, cue.length = cue.start * LONGEST_TURN / end, cue.length * LONGEST_TURN / end
        snapshot = SceneSnapshot.of(board) if any(isinstance(event, Restored) for event in reported) else None
        finish = partial(self._end_turn, snapshot, _TurnEnd.of(board), False)
        self._turns.append(
            deque([_Cue(0, 0, self._begin_turn), *cues, _Cue(min(end, LONGEST_TURN) + 1e-6, 0, finish)])
        )

    def _cues(self, reported: Sequence[Event]) -> Iterator[_Cue]:
        """Steps that the rules make side by side overlap. A flight or a slide waits for its cause."""
        free: dict[int, float] = {}
        beat = latest = now = 0.0
        last: events.Moved | None = None
        run = 0
        for event in reported:
            if isinstance(event, events.Moved):
                goes_on = last is not None and (last.entity, last.gait) == (event.entity, event.gait)
                if event.gait not in _TOGETHER or (event.gait == "carry" and last and last.gait != "carry"):
                    beat = latest
                start = max(beat, free.get(event.entity, 0))
                run, length = run + 1 if goes_on else 0, PACE[event.gait]
                if event.gait == "fly" and self._is_heavy(event.entity):
                    length *= max(FASTEST_FALL, FIRST_FALL / math.sqrt(run + 1))
                yield _Cue(start, length, partial(self._move, event, not goes_on))
                now = free[event.entity] = start + length
                latest, last = max(latest, now), event
                if event.gait not in _TOGETHER:
                    beat = latest
            elif isinstance(event, events.Signalled):
                yield _Cue(latest, SIGNAL_TIME, partial(self._signal, event))
                now = beat = latest = latest + SIGNAL_TIME
            elif isinstance(event, events.Blocked):
                yield _Cue(now, 0, partial(self._strike, event))
                yield _Cue(now, LANDING_TIME, partial(self._nudge, event))
                free[event.entity] = now + LANDING_TIME
            elif isinstance(event, events.Became | events.Vanished):
                start = free[event.entity] = max(now, free.get(event.entity, 0))
                yield _Cue(start, 0, partial(self._change, event))
            else:
                yield _Cue(now, 0, partial(self._note, event))

    def _is_heavy(self, entity: int) -> bool:
        actor = self.scene.actors.get(entity)
        return pieces.Tumbles in (actor.traits if actor else self.board.traits.get(entity, ()))

    def advance(self, seconds: float) -> None:
        scene = self.scene
        self._flicker += seconds
        if (
            self._flicker >= FLICKER_TIME
            and self.flickers
            and not self.calm
            and len(scene.flickering) <= MOST_FLICKERING
        ):
            self._flicker, scene.frame = 0, (scene.frame + 1) % FRAMES
            scene.changed |= scene.flickering
        self.particles.advance(seconds, self.calm)
        self._pose_left, self._jolt_left = self._pose_left - seconds, self._jolt_left - seconds
        if self._pose_left <= 0 and not self.busy and scene.pose < MinerPose.CHEERING:
            self._strike_pose(MinerPose.STANDING)
        self._clock += seconds * (1 + 2.5 * max(0, len(self._turns) - 1))
        while self._turns:
            cues, playing = self._turns[0], []
            while cues and cues[0].start <= self._clock:
                self._playing.append(cues.popleft())
            end = 0.0
            for cue in self._playing:
                share = min(1, (self._clock - cue.start) / cue.length) if cue.length else 1
                cue.play(share)
                end = cue.start
                if share < 1:
                    playing.append(cue)
            self._playing = playing
            if cues or playing:
                return
            self._turns.popleft()
            self._clock -= end
        self._clock = 0

    def effect_sprites(self) -> list[Sprite]:
        marks = self.death.marks() if self.death else self._warnings
        return [*self.scene.beam_sprites(), *marks, *self.particles.sprites()]

    def _begin_turn(self, _: float) -> None:
        self._warnings, self._trails, self.stirred = [], {}, set()

    def _strike_pose(
        self, pose: MinerPose, heading: Direction | None = None, seconds: float = POSE_TIME
    ) -> None:
        scene = self.scene
        if self.death:
            pose, heading = self.death.pose, None
        left = heading is Direction.WEST if heading in (Direction.EAST, Direction.WEST) else scene.faces_left
        self._pose_left = seconds
        if (pose, left) != (scene.pose, scene.faces_left):
            scene.pose, scene.faces_left = pose, left
            scene.changed.add(self.board.player)

    def _move(self, event: events.Moved, first: bool, share: float) -> None:
        scene = self.scene
        if (actor := scene.actors.get(event.entity)) is None:
            return
        heading = event.origin.direction_to(event.position)
        if actor.cell != event.position:
            actor = scene.put(event.entity, actor.traits, event.position)
            self._set_off(event, first)
        (x0, y0), (x1, y1) = event.origin, event.position
        along = round(share) if event.gait == "teleport" else share
        actor.x, actor.y = x0 + (x1 - x0) * along, y0 + (y1 - y0) * along
        if pieces.Player in actor.traits:
            self.focus = actor.x, actor.y
            self._strike_pose(_pose_for(event, heading), heading)
        if event.gait == "teleport":
            actor.scale = abs(1 - 2 * share)
        elif event.gait == "walk" and y0 == y1 and share < 1 and not self.calm:
            actor.y -= 0.05 * math.sin(math.pi * share)
        scene.changed.add(event.entity)

    def _set_off(self, event: events.Moved, first: bool) -> None:
        traits, particles = self.scene.actors[event.entity].traits, self.particles
        self._trails.setdefault(event.entity, [event.origin]).append(event.position)
        if event.gait in ("fly", "lunge", "slide"):
            particles.add(Sprite(Art("glow"), *event.origin, EFFECTS, 0.55, 0.55, 0.5), 0, 0, 0.5, -0.6)
            self.stirred.update((event.origin, event.position))
        elif event.gait in ("walk", "push") and self.scene.is_rock(event.origin.x, event.origin.y + 1):
            particles.dust(event.origin, Direction.SOUTH, 2, 0.6)
        if first and event.gait == "fly":
            particles.ring(event.origin, WHITE)
            self.sound("arrow" if pieces.Pointed in traits else "jump" if pieces.Hovers in traits else "roll")
        elif (first or event.gait == "walk") and event.gait in _GAIT_SOUNDS:
            self.sound(_GAIT_SOUNDS[event.gait])

    def _strike(self, event: events.Blocked, _: float) -> None:
        """Something has run into the next cell."""
        if (actor := self.scene.actors.get(event.entity)) is None:
            return
        heavy, fallen = pieces.Tumbles in actor.traits, len(self._trails.get(event.entity, ()))
        self.sound("bump" if heavy else "stop")
        if pieces.Player in actor.traits:
            self._strike_pose(_PUSHES.get(event.heading, MinerPose.PUSHING), event.heading, 0.25)
        elif pieces.Deadly in actor.traits:
            self.particles.dust(event.position, event.heading, min(8, 2 + fallen) if heavy else 2)
            if math.dist(event.position, self.focus) < 2.3:
                towards = Position(round(self.focus[0]), 0).direction_to(Position(event.position.x, 0))
                self._strike_pose(MinerPose.FLINCHING, towards, FLINCH_TIME)
        if heavy and not self.calm:
            self._jolt, self._jolt_left = min(0.07, 0.012 * fallen), JOLT_TIME

    def _nudge(self, event: events.Blocked, share: float) -> None:
        actor = self.scene.actors.get(event.entity)
        if actor is None or actor.cell != event.position:
            return
        (dx, dy), depth = (
            STEPS[event.heading],
            0 if self.calm or share == 1 else 0.09 * math.sin(math.pi * share),
        )
        actor.x, actor.y = actor.cell.x + dx * depth, actor.cell.y + dy * depth
        if pieces.Flier in actor.traits:
            actor.squash = (1 - 2 * depth, 1 + depth) if dx else (1 + depth, 1 - 2 * depth)
        self.scene.changed.add(event.entity)

    def _signal(self, event: events.Signalled, share: float) -> None:
        x, y = event.position
        for tx, ty in event.targets[:40]:
            spot = Sprite(
                Art("glow"),
                x + (tx - x) * share,
                y + (ty - y) * share,
                EFFECTS,
                0.45,
                0.45,
                1,
                (255, 236, 130),
            )
            self.particles.add(spot, 0, 0, 0.25, -0.7)
            if share == 1:
                self.particles.ring(Position(tx, ty), (255, 236, 130))
        if share == 1:
            self.sound("gate")

    def _change(self, event: events.Became | events.Vanished, _: float) -> None:
        scene, old = self.scene, self.scene.actors.get(event.entity)
        if isinstance(event, events.Became):
            scene.put(event.entity, event.traits, event.position)
            if old is None or old.traits[Piece].name != event.traits[Piece].name:
                self.particles.burst(event.position, (220, 210, 190), 5, scene.gravity)
                if pieces.Hole in event.traits or pieces.Sea in event.traits:
                    self.sound("crumble" if pieces.Hole in event.traits else "splash")
            return
        if old is not None and event.ending == "entered":
            # The stairs stay in the picture, beneath the player.
            beneath = Piece(old.traits[Piece].name, MapLayer.FRAME)
            scene.put(event.entity, {**old.traits, Piece: beneath}, event.position)
            return
        sound, colour = _ENDINGS[event.ending]
        if old is not None:
            rises = event.ending in ("collected", "popped")
            ghost = scene.sprites_of(event.entity)[0]._replace(depth=EFFECTS)
            self.particles.add(
                ghost, 0, -1.8 * (event.ending == "collected"), FADE_TIME * 1.5, 0.3 if rises else -0.8
            )
            if shift := old.traits.get(pieces.GravityShift) if event.ending == "collected" else None:
                sound = "boost"
                scene.turn_gravity(scene.gravity.turned(shift.quarters))
                self.particles.gust(event.position, scene.gravity)
        scene.remove(event.entity)
        self.particles.burst(event.position, colour, 9, scene.gravity)
        if event.ending in ("broken", "filled"):
            self.particles.dust(event.position, scene.gravity, 6)
        if sound:
            self.sound(sound)

    def _note(self, event: Event, _: float) -> None:
        match event:
            case events.Beamed(laser, ()):
                self.scene.beams.pop(laser, None)
            case events.Beamed(laser, path):
                self.scene.beams[laser] = path
            case events.Died(position, _, killer):
                trail = () if killer is None else self._trails.get(killer, ())
                self.death = death_of(self.scene, event, trail)
                self.stirred.update(self.death.trail)
                if killer is not None and killer in self.scene.actors:
                    self.scene.actors[killer].lean = self.death.lean
                    self.scene.changed.add(killer)
                self._strike_pose(self.death.pose)
                self.particles.burst(position, ALARM, 16, self.scene.gravity)
                self.particles.ring(position, ALARM)
            case Sounded(sound):
                self.sound(sound)

    def _end_turn(self, snapshot: SceneSnapshot | None, end: _TurnEnd, quietly: bool, _: float) -> None:
        scene = self.scene
        if snapshot:
            scene.show(snapshot)
        self.focus, self._warnings = end.player, end.warnings
        scene.turn_gravity(end.gravity)
        if end.tasks_done != scene.stairs_open:
            scene.stairs_open = end.tasks_done
            for stairs in scene.having(pieces.Stairs):
                scene.changed.add(stairs)
                if end.tasks_done and not quietly:
                    self.particles.ring(scene.actors[stairs].cell, (255, 236, 130))
                    self.sound("circle")
        if end.outcome is Outcome.PLAYING:
            return
        won = end.outcome is Outcome.WON
        self._strike_pose(MinerPose.CHEERING if won else MinerPose.FELLED)
        if not quietly:
            self.sound("win" if won else "lose")
            if won:
                self.particles.burst(end.player, (255, 220, 90), 24, scene.gravity)


def _pose_for(event: events.Moved, heading: Direction | None) -> MinerPose:
    odd = sum(event.position) % 2
    if event.gait == "walk" and heading in (Direction.NORTH, Direction.SOUTH):
        return MinerPose.CLIMBING if odd else MinerPose.REACHING
    if event.gait == "walk":
        return MinerPose.STRIDING if odd else MinerPose.PASSING
    if event.gait == "push" and heading is not None:
        return _PUSHES.get(heading, MinerPose.PUSHING)
    return MinerPose.SLIDING if event.gait == "slide" else MinerPose.STANDING
