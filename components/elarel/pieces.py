"""The components that elarel's rule systems ask for."""

from dataclasses import dataclass
from enum import Enum, StrEnum

from components.core.geometry import Direction


class MapLayer(StrEnum):
    """The layers of a cell.

    Lowest first. UNDER is the second of two grounds, FRAME an open door, DECK a raft with its rider.
    """

    UNDER = "under"
    GROUND = "ground"
    FRAME = "frame"
    DECK = "deck"
    BOARD = "board"


class Heads(Enum):
    """The way that a flier goes: as it faces, with gravity, or against it."""

    FORWARD = 0
    DOWN = 1
    UP = 2


@dataclass(frozen=True, slots=True)
class Drawn:
    """Which of the tileset's pictures shows the piece."""

    sprite: str = ""


@dataclass(frozen=True, slots=True)
class Player:
    """The one that the keys move."""


@dataclass(frozen=True, slots=True)
class Flier:
    """A piece that flies when disturbed: `forward` as it faces, `down` with gravity or `up` against it."""

    heads: Heads = Heads.FORWARD


@dataclass(frozen=True, slots=True)
class Deadly:
    """A flier that kills the player, or Prey, directly ahead after a step."""


@dataclass(frozen=True, slots=True)
class Pointed:
    """A piece that pops what is Fragile, and enters arrow passages."""


@dataclass(frozen=True, slots=True)
class Fragile:
    """A piece that is popped by what is Pointed."""


@dataclass(frozen=True, slots=True)
class Round:
    """A piece that fliers sidestep round."""


@dataclass(frozen=True, slots=True)
class Ballast:
    """A piece that satisfies a Goal."""


@dataclass(frozen=True, slots=True)
class Hovers:
    """A piece that passes over holes and the sea."""


@dataclass(frozen=True, slots=True)
class Tumbles:
    """A piece that goes into holes, which it fills, and into the sea."""


@dataclass(frozen=True, slots=True)
class Sinks:
    """A piece that is gone once it is in the sea."""


@dataclass(frozen=True, slots=True)
class Pushable:
    """A piece that is pushed in any direction.

    With `slides` it goes on until blocked, and with `rolls` a cell a turn.
    """

    slides: bool = False
    rolls: bool = False


@dataclass(frozen=True, slots=True)
class Skids:
    """A piece that slides on ice, and is sent along by a fast-forward."""


@dataclass(frozen=True, slots=True)
class Loose:
    """A piece that is carried by conveyor belts."""


@dataclass(frozen=True, slots=True)
class Raft:
    """A piece that is ridden on the sea."""


@dataclass(frozen=True, slots=True)
class Collectable:
    """A piece that is taken by the player, who walks onto it."""


@dataclass(frozen=True, slots=True)
class Treasure:
    """The level is not won while any is left."""


@dataclass(frozen=True, slots=True)
class Pickaxe:
    """A piece that, once collected, breaks one thing that is Breakable."""


@dataclass(frozen=True, slots=True)
class Breakable:
    """A piece that gives way to a pickaxe."""


@dataclass(frozen=True, slots=True)
class GravityShift:
    """A piece that, once collected, turns gravity this many quarters clockwise."""

    quarters: int = 1


@dataclass(frozen=True, slots=True)
class Stairs:
    """The way out, once no Treasure is left and every Goal is satisfied."""


@dataclass(frozen=True, slots=True)
class Harmful:
    """A piece that kills the player who enters its cell."""


@dataclass(frozen=True, slots=True)
class Monster:
    """A piece that is killed by laser beams. It keeps to the sea or to the land, whichever it is on."""


@dataclass(frozen=True, slots=True)
class Prey:
    """A piece that is killed by a Deadly flier."""


@dataclass(frozen=True, slots=True)
class Crawls:
    """A piece that takes one step a turn along the wall on its left."""


@dataclass(frozen=True, slots=True)
class Hunts:
    """A piece that takes one step a turn toward the player."""


@dataclass(frozen=True, slots=True)
class Stalks:
    """A piece that slides up to the player along a clear straight line. With `kills`, that is fatal."""

    kills: bool = False


@dataclass(frozen=True, slots=True)
class Grows:
    """A piece that grows up to the player along a clear straight line, once."""


@dataclass(frozen=True, slots=True)
class Laser:
    """A piece that sends a beam forward."""


@dataclass(frozen=True, slots=True)
class Generates:
    """A piece that, each turn, makes `piece` below itself or, with `sideways`, to its west and east."""

    piece: str = "blackball"
    sideways: bool = False


@dataclass(frozen=True, slots=True)
class Lever:
    """A piece that toggles itself and its group when the player walks into it."""


@dataclass(frozen=True, slots=True)
class Button:
    """A piece that toggles its group when the player or a flier runs into its front."""


@dataclass(frozen=True, slots=True)
class Toggles:
    """A piece that, when toggled, becomes the piece `into` and turns `turn` quarters clockwise."""

    into: str = ""
    turn: int = 0


@dataclass(frozen=True, slots=True)
class Latched:
    """A piece that is toggled when a flier hits it."""


@dataclass(frozen=True, slots=True)
class Slant:
    r"""A piece that is solid, and deflects fliers and beams. A `rising` one is drawn / and the other \."""

    rising: bool = False


@dataclass(frozen=True, slots=True)
class Passage:
    """A piece that admits only what is Pointed, and only along these axes."""

    horizontal: bool = True
    vertical: bool = True


@dataclass(frozen=True, slots=True)
class PlayerOnly:
    """A piece that admits nothing but the player."""


@dataclass(frozen=True, slots=True)
class OneWay:
    """A piece that cannot be entered against its facing."""


@dataclass(frozen=True, slots=True)
class Ice:
    """What Skids slides on."""


@dataclass(frozen=True, slots=True)
class Hole:
    """A piece that admits only what Hovers or Tumbles, and floods from the sea beside it."""


@dataclass(frozen=True, slots=True)
class Collapses:
    """A piece that becomes the piece `into` when what stood on it leaves."""

    into: str = "hole"


@dataclass(frozen=True, slots=True)
class Conveyor:
    """A piece that carries what is Loose forward, one cell a sweep."""


@dataclass(frozen=True, slots=True)
class FastForward:
    """A piece that sends what Skids forward until it is blocked."""


@dataclass(frozen=True, slots=True)
class Sea:
    """A cell of water. Each turn, the holes beside it become the piece `floods`."""

    floods: str = "sea"


@dataclass(frozen=True, slots=True)
class Whirlpool:
    """A piece that swallows a Raft."""


@dataclass(frozen=True, slots=True)
class Plate:
    """A piece that toggles its group when it is loaded and when it is cleared."""

    down: bool = False


@dataclass(frozen=True, slots=True)
class Goal:
    """A piece that wants Ballast on it."""


# The rules or the level set the rest; no piece lists them.


@dataclass(frozen=True, slots=True)
class Wired:
    """The numbers of the connection groups that a piece is in."""

    groups: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Coasting:
    """A cart on its way."""

    heading: Direction


@dataclass(frozen=True, slots=True)
class Waiting:
    """The mark of a piece that was toggled but has no room yet to change: a door with something in it."""


@dataclass(frozen=True, slots=True)
class Conditions:
    """The state that holds for the whole level. Its entity has no position."""

    gravity: Direction = Direction.SOUTH
    pickaxes: int = 0


_ON_BOARD = (
    Player, Flier, Deadly, Pointed, Fragile, Round, Ballast, Hovers, Tumbles, Sinks, Pushable, Skids, Loose,
    Raft, Collectable, Treasure, Pickaxe, Breakable, GravityShift, Stairs, Harmful, Monster, Prey, Crawls,
    Hunts, Stalks, Grows, Laser, Generates, Lever, Button, Latched,
)  # fmt: skip
_ON_GROUND = (
    Slant, Passage, PlayerOnly, OneWay, Ice, Hole, Collapses, Conveyor, FastForward, Sea, Whirlpool, Plate,
    Goal,
)  # fmt: skip

# The ones that a piece may list in YAML, each with the layer that it belongs on.
PIECE_COMPONENTS: dict[type, MapLayer | None] = {
    Drawn: None,
    Toggles: None,
    **dict.fromkeys(_ON_BOARD, MapLayer.BOARD),
    **dict.fromkeys(_ON_GROUND, MapLayer.GROUND),
}

# The fields that name another piece.
PIECE_FIELDS: dict[type, str] = {Toggles: "into", Generates: "piece", Collapses: "into", Sea: "floods"}
