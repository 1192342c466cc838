"""What happens in a solution, and how much of that a person would find surprising."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from components.chromentum.actions import Action, Shoot, Tilt
from components.chromentum.chromate import Chromate
from components.chromentum.circle import Circle
from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from components.core.geometry import Position
from game.chromentum.ideas.catalogue import IDEAS
from game.chromentum.ideas.difficulty import setbacks
from game.chromentum.ideas.steps import Step, parts_played
from game.chromentum.solver.solving import solve
from game.chromentum.solver.space import explore
from game.kit.solving import Progress
from systems.chromentum.world import ChromentumWorld


def interest(steps: Sequence[Step], shown: Sequence[str]) -> int:
    """Setbacks score, and so do the three deepest of the ideas shown. A Chromate that takes no part costs."""
    idle = len(steps[0].before) - len(parts_played(steps)[0])
    return 3 * min(setbacks(steps), 5) + sum(2 + 2 * IDEAS[name].tier for name in shown[:3]) - 4 * idle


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
