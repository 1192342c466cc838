"""What the solver can tell an author. These run in the worker process, and report through `progress`."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Any, NamedTuple

from components.chromentum.actions import Action, Move, OwnAction, Tilt, UnreadAction
from components.chromentum.chromate import GOLD, SILVER, Chromate, Rolling
from components.chromentum.circle import Circle
from components.chromentum.level import Level
from components.chromentum.pieces import Layer
from components.chromentum.symmetry import orientations
from components.core.catalogue import Catalogue
from components.core.common import Outcome
from components.core.faults import Fault, IllegalAction
from components.core.geometry import DIRECTIONS, Position, reading_order
from game.chromentum.editor.brushes import EMPTY
from game.chromentum.replay import ENDLESS_START, require_goal, score_of, score_text
from game.chromentum.solver.results import Result, Solution, Status
from game.kit.replay import Score, play_through
from game.kit.solving import GAME_STAND_IN, Progress
from systems.chromentum.rules import new_session

SECONDS = 20  # for the level itself
SECONDS_EACH = 5  # for each variation of it
MEGABYTES = 768
POSITIONS = 100_000  # that `reach` visits at most
ORIENTATIONS = [
    ", ".join(filter(None, (mirror, turn)))
    for mirror in ("", "flipped")
    for turn in ("", "turned 90°", "turned 180°", "turned 270°")
]

Report = Callable[[Any], object]


@dataclass(frozen=True)
class Findings:
    """What is known of a level so far.

    `own` is the score of the author's solution if that wins. `result` is None until the search ends.
    """

    problem: str = ""
    own: Score | None = None
    result: Result | None = None
    lower_bound: int = 0
    compiling: bool = False
    stock: bool = False  # no mod is in play
    shortage: str = ""

    @property
    def best(self) -> Score | None:
        result = self.result
        return Score(result.actions, result.work or 0) if result and result.actions is not None else None

    @property
    def proved(self) -> bool:
        return self.result is not None and self.result.status is Status.OPTIMAL

    @property
    def cooked(self) -> bool:
        return self.own is not None and self.best is not None and self.best < self.own


@dataclass(frozen=True)
class Survey:
    """The answer to a request, or as much as there is so far: a note for each tile to be marked."""

    done: int
    total: int
    notes: tuple[tuple[Position, str], ...] = ()
    undecided: int = 0


def _solve(
    level: Level, catalogue: Catalogue, seconds: float, progress: Report, count: bool = False
) -> Result:
    from game.chromentum.solver.solving import solve

    return solve(
        level,
        catalogue,
        count=count,
        time_limit=seconds,
        memory_limit=MEGABYTES,
        threads=1,
        stand_in=GAME_STAND_IN,
        progress=progress,
    )


def has_goal(level: Level, catalogue: Catalogue) -> bool:
    try:
        require_goal(level, catalogue)
    except Fault:
        return False
    return True


def _placed(level: Level, catalogue: Catalogue, kind: type[Chromate | Circle]) -> dict[str, list[Position]]:
    """By colour."""
    places = defaultdict(list)
    for at, cell in level.cells():
        for placement in cell.placements:
            if found := catalogue.pieces[placement.piece].get(kind):
                places[found.colour].append(at)
    return places


def _shortage(level: Level, catalogue: Catalogue) -> str:
    chromates = _placed(level, catalogue, Chromate)
    for colour, circles in _placed(level, catalogue, Circle).items():
        if len(circles) > len(chromates[colour]):
            return f"There are more {colour.title()} Circles than {colour.title()} Chromates."
    return "" if chromates[GOLD] or Tilt.kind in level.actions else "There is no Gold Chromate to play with."


def analyse(level: Level, catalogue: Catalogue, progress: Report) -> Findings:
    with new_session(level, catalogue) as session:
        session.settle()
        if session.outcome is Outcome.ENDLESS:
            return Findings(ENDLESS_START)
        if session.outcome is Outcome.LOST:
            return Findings("the level is lost as it starts")
    found = Findings(own=score_of(level, catalogue, level.solution))
    if not catalogue.mods:
        found = replace(found, stock=True, shortage=_shortage(level, catalogue))
    progress(found)

    def report(step: Progress) -> None:
        progress(replace(found, lower_bound=step.lower_bound, compiling=step.compiling))

    return replace(found, result=_solve(level, catalogue, SECONDS, report, count=True))


def _removals(level: Level, catalogue: Catalogue) -> Iterator[tuple[Position, str, Level]]:
    """The level without each piece in turn. A tile is tried only if nothing stands on it."""
    for at, cell in level.cells():
        for placement in cell.placements[1:] or [cell.tile] * (cell.tile != EMPTY.tile):
            piece = catalogue.pieces[placement.piece]
            bare = EMPTY if piece.layer == Layer.TILE else cell.holding(piece.layer, None)
            yield at, piece.title, replace(level.with_cells({at: bare}), selected=None)


def _variation(level: Level, catalogue: Catalogue, survey: Survey, progress: Report) -> Result:
    progress(survey)
    return _solve(level, catalogue, SECONDS_EACH, lambda _: progress(survey))


def spare_pieces(level: Level, catalogue: Catalogue, findings: Findings, progress: Report) -> Survey:
    """The pieces that could go, each on its own, and leave the optimum as it is."""
    trials = [trial for trial in _removals(level, catalogue) if has_goal(trial[2], catalogue)]
    survey, optimum = Survey(0, len(trials)), findings.best
    assert optimum is not None
    for at, title, without in trials:
        result = _variation(without, catalogue, survey, progress)
        survey = replace(survey, done=survey.done + 1)
        if result.status is Status.OPTIMAL and (result.actions, result.work) == optimum:
            survey = replace(survey, notes=(*survey.notes, (at, f"the {title} could go")))
        elif result.status is Status.LIMIT and result.lower_bound <= optimum.actions:
            survey = replace(survey, undecided=survey.undecided + 1)
    return survey


def reach(level: Level, catalogue: Catalogue, findings: Findings, progress: Report) -> Survey:
    """For stock pieces: where a Chromate that is still wanted can rest, with the most Circles filled."""
    import numpy as np

    from game.chromentum.solver.space import explore

    space = explore(level, catalogue, state_limit=POSITIONS)
    golds = len(_placed(level, catalogue, Chromate)[GOLD])
    resting = dict(zip((GOLD, SILVER), np.split(space.tiles(), [golds], axis=1), strict=True))
    circles = _placed(level, catalogue, Circle)
    wanted = {colour: [at.y * level.width + at.x for at in circles[colour]] for colour in resting}
    filled = {colour: np.isin(resting[colour], wanted[colour]).sum(axis=1) for colour in resting}
    total = filled[GOLD] + filled[SILVER]
    best = total == total.max()
    colour = SILVER if (filled[SILVER][best] < len(wanted[SILVER])).any() else GOLD
    note = f"a {colour.title()} Chromate can rest there"
    if total.max():
        note += f" with {total.max()} of the {sum(map(len, wanted.values()))} Circles filled"
    tiles = np.unique(resting[colour][best]).tolist()
    places = (Position(tile % level.width, tile // level.width) for tile in tiles)
    return Survey(1, 1, tuple((at, note) for at in places), int(not space.complete))


class _LevelView(NamedTuple):
    """A level in another orientation, with the way there and back for every tile and Tilt."""

    level: Level
    there: dict[Any, Any]
    back: dict[Any, Any]


def _views(level: Level, catalogue: Catalogue) -> Iterator[_LevelView]:
    # Turning a level turns its solution, so a solution that names everything gives the mapping.
    probes: Solution = (*(Move(at, at) for at, _ in level.cells()), *map(Tilt, DIRECTIONS))
    for turned in orientations(replace(level, solution=probes), catalogue):
        keys = [
            [getattr(action, "start", action) for action in each or ()] for each in (probes, turned.solution)
        ]
        yield _LevelView(turned, dict(zip(*keys, strict=True)), dict(zip(*keys[::-1], strict=True)))


def _mapped(solution: Solution, to: dict[Any, Any]) -> Solution:
    def mapped(action: Action) -> Action:
        if isinstance(action, OwnAction):
            way = None if action.direction is None else to[Tilt(action.direction)].direction
            return replace(action, tiles=tuple(to[at] for at in action.tiles), direction=way)
        if isinstance(action, UnreadAction):
            return action
        return to[action] if isinstance(action, Tilt) else type(action)(to[action.start], to[action.target])

    return tuple(map(mapped, solution))


def _trace(
    view: _LevelView, catalogue: Catalogue, solution: Solution
) -> list[tuple[int, set[tuple[Any, ...]]]]:
    """After each tick: the Action's number, and the Chromates as the unturned level would have them."""
    steps = []
    with new_session(view.level, catalogue) as session:

        def watch(*_: object) -> None:
            world = session.world
            placed = world.placed(Chromate)
            steps.append(
                (session.actions, {(view.back[at], c.colour, world.has(e, Rolling)) for e, at, c in placed})
            )

        try:
            play_through(session, _mapped(solution, view.there), watch=watch)
        except IllegalAction:
            return steps
    return steps


def _parting(
    one: _LevelView, other: _LevelView, catalogue: Catalogue, solution: Solution
) -> tuple[int, list[Position]]:
    """Where the same Actions first give different results: only a dead heat can cause that."""
    traces = (_trace(view, catalogue, solution) for view in (one, other))
    for (number, here), (_, there) in zip_longest(*traces, fillvalue=(0, set())):
        if here != there:
            return number, sorted({at for at, _, _ in here ^ there}, key=reading_order)
    return 0, []


def dead_heats(level: Level, catalogue: Catalogue, findings: Findings, progress: Report) -> Survey:
    """Dead heats that spoil a solution, or allow a better one, once the level is turned or flipped."""
    plain, *others = _views(level, catalogue)
    solutions = findings.result.solution if findings.result else None, level.solution
    known = [each for each in solutions if each is not None and score_of(level, catalogue, each)]
    survey = Survey(0, len(others))
    for name, view in zip(ORIENTATIONS[1:], others, strict=True):
        result = _variation(view.level, catalogue, survey, progress)
        suspects = [
            (solution, "the solution fails")
            for solution in known
            if not score_of(view.level, catalogue, _mapped(solution, view.there))
        ]
        score = Findings(result=result).best
        if score and result.solution is not None and (findings.best is None or score < findings.best):
            suspects.append((_mapped(result.solution, view.back), f"it is won in {score_text(*score)}"))
        notes = dict(survey.notes)
        for solution, effect in suspects:
            number, tiles = _parting(plain, view, catalogue, solution)
            when = f"in Action {number}, {solution[number - 1]}" if number else "as the level starts"
            for at in tiles:
                notes.setdefault(at, f"dead heat {when}. {name.capitalize()}, {effect}")
        undecided = survey.undecided + (result.status is Status.LIMIT)
        survey = Survey(survey.done + 1, survey.total, tuple(notes.items()), undecided)
    return survey
