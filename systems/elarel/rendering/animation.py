"""Plays a turn's events on a scene, one cause after another, so that a chain reaction can be followed."""

import math
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random

from components.core.common import Outcome, Piece
from components.core.events import Event, Restored, Sounded
from components.core.geometry import STEPS, Position
from components.elarel import events, pieces
from components.elarel.pieces import MapLayer
from systems.elarel.rendering.art.pen import WHITE, Colour
from systems.elarel.rendering.art.tilesets import Art
from systems.elarel.rendering.scene import CHEERING, DAZED, EFFECTS, FRAMES, Scene, SceneSnapshot, Sprite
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
MOST_SPARKS, MOST_FLICKERING = 250, 500

_TOGETHER = ("walk", "push", "creep", "carry")
_GAIT_SOUNDS = {
    "walk": "step",
    "push": "push",
    "slide": "slide",
    "carry": "roll",
    "lunge": "growl",
    "teleport": "teleport",
}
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


@dataclass(slots=True)
class _Spark:
    """A short-lived sprite that drifts and fades."""

    sprite: Sprite
    dx: float
    dy: float
    life: float
    growth: float = 0
    age: float = 0


class MapAnimation:
    """The queue of turns to show. The more that wait, the faster they play, so it never falls far behind."""

    remaining = 0.0  # the rules never wait for the picture

    def __init__(self, board: ElarelWorld, sound: Callable[[str], object] = lambda name: None) -> None:
        self.board, self.scene = board, Scene.of(board)
        self.flickers = True  # flames and water move
        self.sound = sound
        self.calm = False  # no sparks, and nothing moves unless the rules move it
        self.epitaph = ""
        self.focus: tuple[float, float] = (0, 0)
        self.sparks: list[_Spark] = []
        self._turns: deque[deque[_Cue]] = deque()
        self._playing: list[_Cue] = []
        self._clock = self._flicker = 0.0
        self._random = Random(0)
        self.sync()

    @property
    def busy(self) -> bool:
        return bool(self._turns)

    def sync(self) -> None:
        """Drop whatever is still to be shown, and show the board as it is."""
        board = self.board
        self._turns.clear()
        self._playing, self._clock, self.sparks = [], 0, []
        self.scene.show(SceneSnapshot.of(board))
        self._end_turn(None, board.tasks_done, board.outcome, board.where[board.player], True, 1)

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
        finish = partial(
            self._end_turn, snapshot, board.tasks_done, board.outcome, board.where[board.player], False
        )
        self._turns.append(deque([*cues, _Cue(min(end, LONGEST_TURN) + 1e-6, 0, finish)]))

    def _cues(self, reported: Sequence[Event]) -> Iterator[_Cue]:
        """Steps that the rules make side by side overlap. A flight or a slide waits for its cause."""
        free: dict[int, float] = {}
        beat = latest = now = 0.0
        last: events.Moved | None = None
        for event in reported:
            if isinstance(event, events.Moved):
                goes_on = last is not None and (last.entity, last.gait) == (event.entity, event.gait)
                if event.gait not in _TOGETHER or (event.gait == "carry" and last and last.gait != "carry"):
                    beat = latest
                start = max(beat, free.get(event.entity, 0))
                yield _Cue(start, PACE[event.gait], partial(self._move, event, not goes_on))
                now = free[event.entity] = start + PACE[event.gait]
                latest, last = max(latest, now), event
                if event.gait not in _TOGETHER:
                    beat = latest
            elif isinstance(event, events.Signalled):
                yield _Cue(latest, SIGNAL_TIME, partial(self._signal, event))
                now = beat = latest = latest + SIGNAL_TIME
            elif isinstance(event, events.Blocked):
                yield _Cue(now, 0.09, partial(self._nudge, event))
                free[event.entity] = now + 0.09
            elif isinstance(event, events.Became | events.Vanished):
                start = free[event.entity] = max(now, free.get(event.entity, 0))
                yield _Cue(start, 0, partial(self._change, event))
            else:
                yield _Cue(now, 0, partial(self._note, event))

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
        for spark in self.sparks:
            spark.age += seconds
        self.sparks = [spark for spark in self.sparks if spark.age < spark.life][-MOST_SPARKS:]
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
        sprites = list(self.scene.beam_sprites())
        for spark in self.sparks:
            sprite, share = spark.sprite, spark.age / spark.life
            size = max(0, 1 + spark.growth * share)
            moved = sprite._replace(x=sprite.x + spark.dx * spark.age, y=sprite.y + spark.dy * spark.age)
            sprites.append(
                moved._replace(w=sprite.w * size, h=sprite.h * size, opacity=sprite.opacity * (1 - share))
            )
        return sprites

    def _move(self, event: events.Moved, first: bool, share: float) -> None:
        scene = self.scene
        if (actor := scene.actors.get(event.entity)) is None:
            return
        is_player = pieces.Player in actor.traits
        if actor.cell != event.position:
            actor = scene.put(event.entity, actor.traits, event.position)
            self._set_off(event, first, is_player)
        (x0, y0), (x1, y1) = event.origin, event.position
        along = round(share) if event.gait == "teleport" else share
        actor.x, actor.y = x0 + (x1 - x0) * along, y0 + (y1 - y0) * along
        if is_player or event.gait == "fly":
            self.focus = actor.x, actor.y
        if event.gait == "teleport":
            actor.scale = abs(1 - 2 * share)
        elif event.gait == "walk" and share < 1 and not self.calm:
            actor.y -= 0.09 * math.sin(math.pi * share)
        scene.changed.add(event.entity)

    def _set_off(self, event: events.Moved, first: bool, is_player: bool) -> None:
        traits = self.scene.actors[event.entity].traits
        if is_player and (heading := event.origin.direction_to(event.position)) is not None:
            self.scene.pose = heading
        if event.gait in ("fly", "lunge", "slide"):
            self._spark(Sprite(Art("glow"), *event.origin, EFFECTS, 0.55, 0.55, 0.55), 0, 0, 0.55, -0.6)
        if first and event.gait == "fly":
            self._ring(event.origin, WHITE)
            self.sound("arrow" if pieces.Pointed in traits else "jump" if pieces.Hovers in traits else "roll")
        elif (first or event.gait == "walk") and event.gait in _GAIT_SOUNDS:
            self.sound(_GAIT_SOUNDS[event.gait])

    def _nudge(self, event: events.Blocked, share: float) -> None:
        actor = self.scene.actors.get(event.entity)
        if actor is None or actor.cell != event.position:
            return
        (dx, dy), depth = (
            STEPS[event.heading],
            0 if self.calm or share == 1 else 0.1 * math.sin(math.pi * share),
        )
        actor.x, actor.y = actor.cell.x + dx * depth, actor.cell.y + dy * depth
        self.scene.changed.add(event.entity)
        if pieces.Player in actor.traits:
            self.scene.pose = event.heading
        if share == 1:
            self.sound("bump" if pieces.Tumbles in actor.traits else "stop")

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
            self._spark(spot, 0, 0, 0.25, -0.7)
            if share == 1:
                self._ring(Position(tx, ty), (255, 236, 130))
        if share == 1:
            self.sound("gate")

    def _change(self, event: events.Became | events.Vanished, _: float) -> None:
        scene, old = self.scene, self.scene.actors.get(event.entity)
        if isinstance(event, events.Became):
            scene.put(event.entity, event.traits, event.position)
            if old is None or old.traits[Piece].name != event.traits[Piece].name:
                self._burst(event.position, (220, 210, 190), 5)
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
            self._spark(
                ghost, 0, -1.8 * (event.ending == "collected"), FADE_TIME * 1.5, 0.3 if rises else -0.8
            )
            sound = "boost" if pieces.GravityShift in old.traits else sound
        scene.remove(event.entity)
        self._burst(event.position, colour, 9)
        if sound:
            self.sound(sound)

    def _note(self, event: Event, _: float) -> None:
        match event:
            case events.Beamed(laser, ()):
                self.scene.beams.pop(laser, None)
            case events.Beamed(laser, path):
                self.scene.beams[laser] = path
            case events.Died(position, cause):
                self.epitaph = cause
                self._burst(position, (255, 90, 90), 16)
                self._ring(position, (255, 70, 70))
            case Sounded(sound):
                self.sound(sound)

    def _end_turn(
        self,
        snapshot: SceneSnapshot | None,
        tasks_done: bool,
        outcome: Outcome,
        player: Position,
        quietly: bool,
        _: float,
    ) -> None:
        scene = self.scene
        if snapshot:
            scene.show(snapshot)
        self.focus = player
        if tasks_done != scene.stairs_open:
            scene.stairs_open = tasks_done
            for stairs in scene.having(pieces.Stairs):
                scene.changed.add(stairs)
                if tasks_done and not quietly:
                    self._ring(scene.actors[stairs].cell, (255, 236, 130))
                    self.sound("circle")
        pose = {Outcome.WON: CHEERING, Outcome.LOST: DAZED}.get(
            outcome, scene.pose if scene.pose < DAZED else 2
        )
        if pose != scene.pose:
            scene.pose = pose
            scene.changed.update(scene.having(pieces.Player))
        if outcome is not Outcome.PLAYING and not quietly:
            self.sound("win" if outcome is Outcome.WON else "lose")
            if outcome is Outcome.WON:
                self._burst(player, (255, 220, 90), 24)

    def _spark(self, sprite: Sprite, dx: float, dy: float, life: float, growth: float = 0) -> None:
        if not self.calm:
            self.sparks.append(_Spark(sprite, dx, dy, life, growth))

    def _ring(self, cell: Position, colour: Colour) -> None:
        self._spark(Sprite(Art("ring"), *cell, EFFECTS, 0.8, 0.8, 0.9, colour), 0, 0, 0.35, 0.9)

    def _burst(self, cell: Position, colour: Colour, count: int) -> None:
        for _ in range(count):
            angle, speed = self._random.uniform(0, math.tau), self._random.uniform(0.8, 1.6 + count / 10)
            sprite = Sprite(Art("dot"), *cell, EFFECTS, 0.14, 0.14, 1, colour)
            self._spark(sprite, speed * math.cos(angle), speed * math.sin(angle), 0.45, -0.5)
