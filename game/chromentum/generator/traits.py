"""What happens in a solution, and how much of that a person would find surprising."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from components.chromentum.actions import Action, Shoot, Tilt
from components.chromentum.chromate import Chromate, Controllable, Rolling
from components.chromentum.circle import Circle
from components.chromentum.events import Advanced, Started, Struck
from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from components.core.events import Event
from components.core.geometry import Position
from game.chromentum.solver.solving import solve
from game.chromentum.solver.space import explore
from game.kit.solving import Progress
from systems.chromentum.rules import new_session
from systems.chromentum.world import ChromentumWorld


@dataclass(frozen=True)
class SolutionTraits:
    """The features of a solution that make it interesting.

    `detours` counts the Actions that leave the Chromates farther from their Circles than before.

    `tricks` counts the Actions that use each trick: chain, relay, bend, rollback, through-fence and instant.
    """

    detours: int
    tricks: Counter[str]
    idle: int

    @property
    def interest(self) -> int:
        """A trick is worth most the first time."""
        return (
            3 * min(self.detours, 5)
            + sum(2 + min(count, 3) for count in self.tricks.values())
            - 4 * self.idle
        )


def monotony(solution: Sequence[Action]) -> int:
    """The Actions that add length and no thought: another Shoot along one line, or Tilts to and fro."""
    lines = [
        ("row", each.start.y) if each.start.y == each.target.y else ("column", each.start.x)
        for each in solution
        if isinstance(each, Shoot)
    ]
    tilts = [each for each in solution if isinstance(each, Tilt)]
    rocking = sum(tilts[index : index + 2] == tilts[index + 2 : index + 4] for index in range(len(tilts) - 3))
    return sum(line == following for line, following in pairwise(lines)) + rocking


def sharpness(
    level: Level,
    catalogue: Catalogue,
    state_limit: int,
    on_progress: Callable[[Progress], object] | None = None,
) -> int:
    """Up to 6 for the share of dead ends, less 1 each time the optimal solutions double."""
    counted = solve(
        level, catalogue, state_limit=state_limit, threads=1, count=True, verify=False, progress=on_progress
    )
    space = explore(level, catalogue, state_limit=state_limit, progress=on_progress)
    # A space that is cut short proves no dead end, so it counts as middling.
    dead_ends = 6 * int((space.distance < 0).sum()) // len(space) if space.complete else 3
    return dead_ends - ((counted.count or 1).bit_length() - 1)


def traits_of(level: Level, catalogue: Catalogue, solution: Sequence[Action]) -> SolutionTraits:
    detours, tricks, involved = 0, Counter[str](), set[int]()
    with new_session(level, catalogue) as session:
        board = session.world
        session.settle()
        session.events()
        homes = {entity: board.get(entity, Position) for entity, _ in board.query(Chromate)}
        gap = distance_from_goal(board)
        for action in solution:
            session.play(action)
            events = session.events()
            tricks.update({trick for event in events for trick in _tricks(board, event)})
            involved.update(entity for e in events if isinstance(e, Struck) for entity in e.line)
            involved.update(e.entity for e in events if isinstance(e, Advanced))
            before, gap = gap, distance_from_goal(board)
            detours += gap > before
        tricks.update(["instant"] if board.query(Rolling) else [])
        idle = sum(
            entity not in involved and board.get(entity, Position) == at for entity, at in homes.items()
        )
    return SolutionTraits(detours, tricks, idle)


def _tricks(board: ChromentumWorld, event: Event) -> list[str]:
    if isinstance(event, Struck):
        used = {
            "chain": len(event.line) > 1,
            "relay": board.get(event.entity, Controllable) is None,
            "through-fence": not board.passable(event.position, event.heading),
        }
        return [trick for trick, happened in used.items() if happened]
    if isinstance(event, Advanced) and event.new_heading != event.heading:
        return ["bend"]
    return ["rollback"] if isinstance(event, Started) and event.cause == "gravity" else []


def distance_from_goal(board: ChromentumWorld) -> int:
    """How far the board looks from won: each Circle's distance to the nearest free Chromate that suits it."""

    def placed(kind: type[Circle] | type[Chromate]) -> list[tuple[Position, str]]:
        return [
            (at, each.colour) for entity, each in board.query(kind) if (at := board.get(entity, Position))
        ]

    chromates = placed(Chromate)
    pairs = sorted(
        (abs(goal.x - at.x) + abs(goal.y - at.y), goal, at)
        for goal, wanted in placed(Circle)
        for at, colour in chromates
        if colour == wanted
    )
    total, goals, claimed = 0, set(), set()
    for distance, goal, at in pairs:
        if goal not in goals and at not in claimed:
            total += distance
            goals.add(goal)
            claimed.add(at)
    return total
