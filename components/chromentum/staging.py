"""How a level tells its story: its chapter, cast, props and scenes. None of it is part of the puzzle."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from components.core.geometry import Position
from components.core.stage_models import Character, Mood, PropModel, Rgb

MAX_PROPS = 40
MAX_LINES = 24
MAX_CAST = 24
# The furthest that a prop's place may be from the board's top left tile, in tiles each way.
FARTHEST = 40

Spot = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Prop:
    """A model or a character in its place. `x` and `y` count as a Position does, and may be off the board."""

    name: str
    x: float
    y: float
    up: float = 0
    turn: float = 0
    size: float = 1
    colour: Rgb | None = None
    mirrored: bool = False
    recline: float = 0


@dataclass(frozen=True, slots=True)
class SpokenLine:
    """One line of a scene. With no `speaker` it is narration."""

    text: str
    speaker: str = ""
    mood: Mood = "calm"


@dataclass(frozen=True, slots=True)
class Staging:
    """A level's story. `cast` names the Chromates that start on some tiles.

    `characters` and `models` are those that the level defines for itself.
    """

    chapter: str = ""
    cast: tuple[tuple[Position, str], ...] = ()
    props: tuple[Prop, ...] = ()
    before: tuple[SpokenLine, ...] = ()
    after: tuple[SpokenLine, ...] = ()
    characters: tuple[Character, ...] = ()
    models: tuple[PropModel, ...] = ()

    def moved(self, place: Callable[[float, float], Spot], mirror: bool = False) -> "Staging":
        """After the tiles have gone to new places. Whoever moves takes the tile of one who has stayed."""
        if not (self.cast or self.props):
            return self
        ends = [(Position(*map(round, place(*at))), at, name) for at, name in self.cast]
        taken = {end for end, start, _ in ends if end != start}
        cast = tuple((end, name) for end, start, name in ends if end != start or end not in taken)

        def carried(prop: Prop) -> Prop:
            x, y = (round(min(max(each, -FARTHEST), FARTHEST), 3) for each in place(prop.x, prop.y))
            prop = replace(prop, x=x, y=y)
            return replace(prop, turn=-prop.turn or 0, mirrored=not prop.mirrored) if mirror else prop

        return replace(self, cast=cast, props=tuple(map(carried, self.props)))
