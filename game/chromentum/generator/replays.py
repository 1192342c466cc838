"""A solution replayed as a list of what each Action changed, and what can be read from such a list."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from components.chromentum.actions import Action
from components.chromentum.level import Level
from components.chromentum.pieces import Layer
from components.core.catalogue import Catalogue
from components.core.common import Outcome
from components.core.faults import IllegalAction
from components.core.geometry import Position
from game.chromentum.generator.piece_roles import active_components, only_loses, with_parent
from game.chromentum.generator.traits import distance_from_goal
from systems.chromentum.rules import new_session


class PieceChange(NamedTuple):
    """What one Action did to one piece. `gained` holds its components that are new or have new values.

    `piece` is the layer and tile where it was first seen, which tells it apart in any replay of the board.
    A piece that is off the board, as the variables are, has no position.
    """

    piece: tuple[str, Position | None]
    origin: Position | None
    position: Position | None
    gained: frozenset[Any]


@dataclass(frozen=True)
class Replay:
    """The changes of each Action that could be played, and how it all ended.

    `detours` counts the Actions that left the Chromates farther from their Circles.
    """

    steps: tuple[frozenset[PieceChange], ...]
    outcome: Outcome
    work: int
    detours: int

    def plays_like(self, other: "Replay") -> bool:
        return (self.steps, self.outcome, self.work) == (other.steps, other.outcome, other.work)

    @property
    def tiles(self) -> set[Position]:
        """Where a piece changed, or began or ended a move."""
        return {at for step in self.steps for each in step for at in (each.origin, each.position) if at}


def replay(level: Level, catalogue: Catalogue, solution: Sequence[Action]) -> Replay:
    steps, detours = [], 0
    with new_session(level, catalogue) as session:
        world = session.world
        known = {entity: (traits.layer, world.where.get(entity)) for entity, traits in world.traits.items()}
        session.settle()
        distance = distance_from_goal(world)
        for action in solution:
            traits, where = dict(world.traits), dict(world.where)
            try:
                session.play(action)
            except IllegalAction:
                break
            changes = set()
            for entity in traits.keys() | world.traits.keys():
                old, new, at = traits.get(entity), world.traits.get(entity), world.where.get(entity)
                if old is not new or where.get(entity) != at:
                    gained = (new.parts if new else frozenset()) - (old.parts if old else frozenset())
                    piece = known.setdefault(entity, (new.layer if new else "", at))
                    changes.add(PieceChange(piece, where.get(entity), at, gained))
            steps.append(frozenset(changes))
            before, distance = distance, distance_from_goal(world)
            detours += distance > before
        return Replay(tuple(steps), session.outcome, session.work, detours)


def fires(level: Level, catalogue: Catalogue, solution: Sequence[Action], name: str) -> bool:
    """Whether the piece really does something in the solution.

    The same Actions must play out differently with its parent in its place, and with its behaviours switched
    off. So a sound does not count, nor does an effect that finds nothing to do.
    """
    if only_loses(catalogue, name):
        return True
    real = replay(level, catalogue, solution)
    silenced = {kind.name: replace(kind, behaviours={}) for kind in active_components(catalogue, name)}
    if silenced:
        without = replace(catalogue, component_types={**catalogue.component_types, **silenced})
        if real.plays_like(replay(level, without, solution)):
            return False
    return not real.plays_like(replay(with_parent(level, catalogue, name), catalogue, solution))


@dataclass(frozen=True)
class Interplay:
    """How the pieces of a solution work on each other, in terms that fit any game.

    A piece that changes in every Action is the player's own figure, and is left out of all but `idle`.
    """

    # Runs of Actions that do the same thing to the same pieces.
    runs: int
    # Changes from working on one piece to working on another, and those that go back to an earlier one.
    switches: int
    returns: int
    # Pairs of pieces that use one tile, so that one must wait or make way for the other.
    crossings: int
    detours: int
    # Chromates that go straight to their Circles, and the tiles of those that never move or change.
    direct: int
    idle: tuple[Position, ...]

    @property
    def interest(self) -> int:
        return (
            2 * self.runs
            + 2 * self.switches
            + 4 * min(self.returns, 4)
            + 4 * min(self.crossings, 4)
            + 3 * min(self.detours, 5)
            - 10 * self.direct
            - 35 * len(self.idle)
        )


def interplay(level: Level, played: Replay) -> Interplay:
    changed = Counter(each.piece for step in played.steps for each in step)
    figures = {piece for piece, count in changed.items() if count == len(played.steps) or piece[1] is None}
    steps = [{each for each in step if each.piece not in figures} for step in played.steps]
    moves = [frozenset((each.piece, _way(each)) for each in step) for step in steps]
    runs = [move for move, _ in groupby(moves) if move]
    turns = [pieces for pieces, _ in groupby(frozenset(piece for piece, _ in run) for run in runs)]
    tracks: dict[object, set[Position | None]] = defaultdict(set)
    ends = {}
    for each in (each for step in steps for each in step if each.piece[0] == Layer.CHROMATE):
        tracks[each.piece] |= {each.origin, each.position} - {None}
        ends[each.piece] = each.position
    runs_of = Counter(piece for run in runs for piece, _ in run)
    return Interplay(
        runs=len(runs),
        switches=sum(one.isdisjoint(other) for one, other in pairwise(turns)),
        returns=len(turns) - len(set(turns)),
        crossings=sum(bool(tracks[a] & tracks[b]) for a in tracks for b in tracks if a != b) // 2,
        detours=played.detours,
        direct=sum(bool(at and level[at].circle) and runs_of[piece] == 1 for piece, at in ends.items()),
        idle=tuple(at for at, cell in level.cells() if cell.chromate and (Layer.CHROMATE, at) not in changed),
    )


def _way(change: PieceChange) -> tuple[int, ...]:
    """The sign of its move along each axis."""
    if change.origin is None or change.position is None:
        return ()
    return tuple((new > old) - (new < old) for old, new in zip(change.origin, change.position, strict=True))
