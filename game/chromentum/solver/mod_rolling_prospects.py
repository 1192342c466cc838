"""Dead positions of a modded level whose Chromates roll, worked out from the words' declarations.

A Silver Chromate leaves a tile only if something can start it there: a Tilt, gravity, an impulse that rolls
or strikes into the tile, or a behaviour that steers. Momentum is taken to be ample, and a Chromate able to
stop anywhere. A tile that can change is taken in all its shapes at once.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator
from enum import Flag, auto
from functools import cache

from components.chromentum.actions import Shoot, Tilt
from components.chromentum.chromate import SILVER, Chromate, Controllable
from components.chromentum.circle import Circle
from components.chromentum.level import Level
from components.chromentum.pieces import Layer
from components.core.behaviour import Trigger
from components.core.catalogue import Catalogue, PieceType
from components.core.geometry import DIRECTIONS, Direction, Position
from game.chromentum.solver.mod_domains import BoardDomains, are_joined, is_open
from game.chromentum.solver.mod_prospects import GOAL_BITS, Prospects
from game.mods import footprint as fp
from game.mods.nodes import footprints, trees_of_rules
from systems.chromentum.ground import Ground

# These take no Chromate anywhere, and the tiles' domains already allow for what they do to the scenery.
_WITHIN_REACH = (
    fp.BlocksWay,
    fp.ElevatesTile,
    fp.FiresBehaviours,
    fp.LosesLevel,
    fp.PacesSubject,
    fp.ProlongsResolving,
    fp.RemovesPiece,
    fp.SendsSignal,
    fp.TurnsPiece,
    fp.WritesField,
    fp.WritesVariable,
)
_LOCAL = fp.SteersSubject, fp.MovesSubject, fp.ReplacesPiece, fp.CreatesPiece
# Under any other, the subject may be on a neighbouring tile.
_SUBJECT_IS_HERE = frozenset(Trigger) - {Trigger.LEFT, Trigger.BUMPED}

Way = tuple[Position, Direction]
_CLOSED: tuple[frozenset[Direction], bool] = frozenset(), False


class _Handling(Flag):
    """What a tile's behaviours may do to a Chromate."""

    NONE = 0
    STEERS = auto()
    SENDS_BY_LINK = auto()
    REMAKES = auto()
    # Any of these, to a Chromate on a neighbouring tile too.
    REACHES = auto()
    # Something that cannot be tied to a tile.
    UNKNOWN = auto()


def rolling_prospects(
    level: Level, catalogue: Catalogue, domains: BoardDomains, changes: Collection[fp.Change]
) -> Prospects | None:
    """The Silver Circles in each Chromate's reach, if the level's `changes` allow them to be known."""
    chromates = [catalogue.pieces[name] for name in domains.chromates.pieces]
    if (
        domains.actions
        or domains.spawns_chromates
        or any(each.win for each in domains.rules)
        or not all(isinstance(each, _WITHIN_REACH + _LOCAL) for each in changes)
        or any(_is_silver(piece) and piece.has(Controllable) for piece in chromates)
        or _handling(tuple(map(trees_of_rules, domains.rules)), False)
        or any(_handling_by(piece, catalogue) for piece in chromates)
    ):
        return None
    reach = _RollingReach(level, catalogue, domains, fp.FiresBehaviours() in changes)
    if any(_Handling.UNKNOWN in each for each in reach.handling.values()) or not reach.goals:
        return None
    bits = {goal: 1 << number % GOAL_BITS for number, goal in enumerate(reach.goals)}
    every = sum({*bits.values()})
    remaking = [position for position, each in reach.handling.items() if _Handling.REMAKES in each]
    found = reach.spread_back(bits | dict.fromkeys(remaking, every))
    anywhere = {position: every for position, _ in level.cells()} if remaking else {}
    return Prospects(
        {
            (piece.name, position): goals
            for piece in chromates
            for position, goals in (found if _is_silver(piece) else anywhere).items()
        },
        every,
        len(bits),
    )


def _is_silver(piece: PieceType) -> bool:
    return piece.get(Chromate) == Chromate(SILVER)


def _handling(tree: object, on_chromate: bool) -> _Handling:
    found = _Handling.NONE
    for footprint, elsewhere in footprints(tree):
        assert footprint is not None
        for change in footprint.changes:
            each = _Handling.NONE
            if isinstance(change, fp.SteersSubject):
                each = _Handling.STEERS
            elif isinstance(change, fp.MovesSubject):
                each = _Handling.SENDS_BY_LINK if fp.Reads.LINKS in footprint.reads else _Handling.UNKNOWN
            elif isinstance(change, fp.ReplacesPiece) and (
                change.target == Layer.CHROMATE or (on_chromate and change.target == "self")
            ):
                each = _Handling.REMAKES
            found |= _Handling.UNKNOWN if each and elsewhere else each
    return found


def _handling_by(piece: PieceType, catalogue: Catalogue) -> _Handling:
    found = _Handling.NONE
    for component in piece.components:
        for trigger, effects in catalogue.component_types[type(component).__name__].behaviours.items():
            if each := _handling(effects, piece.layer == Layer.CHROMATE):
                found |= each if trigger in _SUBJECT_IS_HERE else each | _Handling.REACHES
    return found


@cache
def _between(
    here: frozenset[Ground], there: frozenset[Ground], way: Direction
) -> tuple[frozenset[Direction], bool]:
    """The headings that an impulse can have on the next tile, and whether a Chromate can get there."""
    pairs = [(one, other) for one in here for other in there if are_joined(one, other, way)]
    # A tile can change under a Chromate that has entered it.
    headings = frozenset(other.exits[way] for other in there if pairs)
    return headings, any(is_open(*pair, way) for pair in pairs)


class _RollingReach:
    """The ways by which Chromates can leave each tile of one level."""

    def __init__(self, level: Level, catalogue: Catalogue, domains: BoardDomains, refires: bool) -> None:
        """With `refires`, one trigger's subject can be handed to another."""
        cells, pieces = dict(level.cells()), catalogue.pieces
        self._grounds = {position: domains.grounds(cell) for position, cell in cells.items()}
        self._ways = {
            (position, way): _between(here, self._grounds[ahead], way)
            for position, here in self._grounds.items()
            for way in DIRECTIONS
            if (ahead := position.step(way)) in cells
        }
        names = {name for each in domains.all() for name in each.pieces}
        active = {name: each for name in names if (each := _handling_by(pieces[name], catalogue))}
        self.handling: dict[Position, _Handling] = defaultdict(lambda: _Handling.NONE)
        self.goals: list[Position] = []
        self._sent: dict[Position, set[Position]] = defaultdict(set)
        for position, cell in cells.items():
            layers = domains.of(cell)
            circles = {pieces[name].get(Circle) for name, _ in layers[Layer.CIRCLE].forms}
            if circles == {Circle(SILVER)} and not layers[Layer.CIRCLE].empties:
                self.goals.append(position)
            for name in (name for layer in layers.values() for name, _ in layer.forms if name in active):
                linked = {
                    at for at, other in cells.items() if cell.link is not None and other.link == cell.link
                }
                self._note(position, active[name] | _Handling.REACHES if refires else active[name], linked)
        golds = [
            at
            for at, cell in cells.items()
            if cell.chromate and pieces[cell.chromate.piece].has(Controllable)
        ]
        self._starts = self._find_starts(level, golds)

    def spread_back(self, goals: dict[Position, int]) -> dict[Position, int]:
        """For each tile, the bits of the goals that a Chromate there could reach."""
        sources: dict[Position, list[Position]] = defaultdict(list)
        for position, way in self._starts:
            if self._ways.get((position, way), _CLOSED)[1]:
                sources[position.step(way)].append(position)
        for position, ends in self._sent.items():
            for end in ends:
                sources[end].append(position)
        bits, waiting = dict(goals), list(goals)
        for there in waiting:
            for here in sources[there]:
                if bits[there] & ~bits.get(here, 0):
                    bits[here] = bits.get(here, 0) | bits[there]
                    waiting.append(here)
        return bits

    def _note(self, position: Position, handling: _Handling, linked: set[Position]) -> None:
        around = [position.step(way) for way in DIRECTIONS if _Handling.REACHES in handling]
        for each in filter(self._grounds.__contains__, (position, *around)):
            self.handling[each] |= handling
            if _Handling.SENDS_BY_LINK in handling:
                self._sent[each] |= linked
        # A Chromate that is sent may arrive with any heading.
        for each in linked if _Handling.SENDS_BY_LINK in handling else ():
            self.handling[each] |= _Handling.STEERS

    def _find_starts(self, level: Level, golds: list[Position]) -> set[Way]:
        starts = {
            (position, way)
            for position, grounds in self._grounds.items()
            for way in (
                DIRECTIONS
                if Tilt.kind in level.actions
                or _Handling.STEERS in self.handling.get(position, _Handling.NONE)
                else [each.downhill for each in grounds if each.downhill is not None]
            )
        }
        impulses = starts | set(self._shots(golds) if Shoot.kind in level.actions else ())
        waiting = list(impulses)
        for position, way in waiting:
            for heading in self._ways.get((position, way), _CLOSED)[0]:
                starts.add(onward := (position.step(way), heading))
                if onward not in impulses:
                    impulses.add(onward)
                    waiting.append(onward)
        return starts

    def _shots(self, golds: list[Position]) -> Iterator[Way]:
        """Where a Shoot can end its red line, and its heading there."""
        waiting = golds + [at for at, each in self.handling.items() if _Handling.REMAKES in each]
        reached = set(waiting)
        for position in waiting:
            onward = set(self._sent.get(position, ()))
            for way in DIRECTIONS:
                headings, passable = self._ways.get((position, way), _CLOSED)
                if passable:
                    onward.add(ahead := position.step(way))
                    if not any(all(each.covered for each in self._grounds[at]) for at in (position, ahead)):
                        yield from ((ahead, heading) for heading in headings)
            waiting += onward - reached
            reached |= onward
