"""Footprints: what one node of a behaviour reads and changes.

The loader, the solver and the generator reason about behaviours from these alone, and name no word.
A *target* is `self`, or a layer of the tile in view. The layer of what moves means the subject.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Flag, auto

from components.core.catalogue import PieceType


class Reads(Flag):
    """What a node depends on, beyond the trigger, the subject and the pieces that stay put on its tile."""

    NOTHING = 0
    # Whether anything stands on a tile, or what does.
    OCCUPANTS = auto()
    # Which other tiles have this tile's link.
    LINKS = auto()
    # Which way self faces.
    FACING = auto()
    # Whether self is mirrored.
    HANDEDNESS = auto()
    # The direction or the second tile of the Action in hand.
    ACTION = auto()


@dataclass(frozen=True)
class Change:
    """One kind of thing that an effect may do. The solver gives up its kernel for a kind that it lacks."""


@dataclass(frozen=True)
class ReplacesPiece(Change):
    """The target becomes this piece, and what its tile can no longer hold is removed."""

    target: str
    piece: str


@dataclass(frozen=True)
class CreatesPiece(Change):
    """A change: this piece appears on the tile in view."""

    piece: str


@dataclass(frozen=True)
class RemovesPiece(Change):
    """The target is taken away."""

    target: str


@dataclass(frozen=True)
class TurnsPiece(Change):
    """The target faces another way."""

    target: str


@dataclass(frozen=True)
class WritesField(Change):
    """A field takes any value within its bounds: self's if `own`, or else that of a piece in view."""

    component: str
    field: str
    own: bool


@dataclass(frozen=True)
class WritesVariable(Change):
    """One of the level's variables takes any value within its bounds."""

    name: str


@dataclass(frozen=True)
class ElevatesTile(Change):
    """The tile in view takes another elevation."""


@dataclass(frozen=True)
class StepsSubject(Change):
    """The subject goes to the next tile, by a way that is passable."""


@dataclass(frozen=True)
class PushesPieces(Change):
    """A change: pieces with this name go to the next tile, by a way that is passable, as another steps into
    theirs.
    """

    name: str


@dataclass(frozen=True)
class MovesOthers(Change):
    """Something that moves, other than the subject, is put on another tile."""


@dataclass(frozen=True)
class FiresBehaviours(Change):
    """A change: pieces run behaviours that their own footprints account for."""


@dataclass(frozen=True)
class ProlongsResolving(Change):
    """A change: another tick follows, even if nothing rolls."""


@dataclass(frozen=True)
class SetsOffRules(Change):
    """A move with all that the game's own rules make of it: a chest may be taken, or a block may sink."""


@dataclass(frozen=True)
class WinsLevel(Change):
    """The level is won."""


@dataclass(frozen=True)
class MovesSubject(Change):
    """The subject is put on another tile."""


@dataclass(frozen=True)
class SteersSubject(Change):
    """The subject starts to roll, or takes another heading."""


@dataclass(frozen=True)
class PacesSubject(Change):
    """A rolling subject gains or loses momentum, or stops."""


@dataclass(frozen=True)
class SendsSignal(Change):
    """A change: linked tiles are signalled."""


@dataclass(frozen=True)
class LosesLevel(Change):
    """The level is lost."""


@dataclass(frozen=True)
class BlocksWay(Change):
    """The way that is being tried is impassable."""


@dataclass(frozen=True)
class Footprint:
    """What a node itself may read and change. The nodes that it holds have footprints of their own.

    `fields` are the (component, field) pairs that it reads. With `elsewhere`, the nodes that it holds have
    another tile in view: that of a piece with the name `visits`, if that is given.
    """

    changes: tuple[Change, ...] = ()
    reads: Reads = Reads.NOTHING
    fields: tuple[tuple[str, str], ...] = ()
    elsewhere: bool = False
    visits: str = ""


@dataclass(frozen=True)
class Implication:
    """Something that is so whenever a condition holds. The solver derives dead positions from these."""


@dataclass(frozen=True)
class InView(Implication):
    """The subject, or a piece on the tile in view, passes the test, which is given the piece's type."""

    test: Callable[[PieceType], bool]


@dataclass(frozen=True)
class OnEveryTile(Implication):
    """The implication is true of the tile of each piece with this name."""

    name: str
    implied: Implication
