"""One try at a level of stock pieces: choose an idea and a layout, search, and keep the result or not."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import comb
from random import Random

from components.chromentum.level import Level, Placement
from components.core.catalogue import Catalogue
from game.chromentum.generator import design as stock
from game.chromentum.generator.composing.brief import Brief
from game.chromentum.generator.composing.composer import Composition, compose
from game.chromentum.generator.composing.openings import pieces_of
from game.chromentum.generator.design import Design, Terrain
from game.chromentum.generator.edits import rearranged
from game.chromentum.generator.hill_climb import HillClimb, SearchTarget
from game.chromentum.generator.layout import lay_out
from game.chromentum.generator.neatness import circles_are_tidy
from game.chromentum.generator.request import CHAIN, GOLDS, PAINTED, TILT, LevelRequest
from game.chromentum.solver.solving import solve
from game.kit.solving import Progress

LAYOUT_TRIES = 60
# A player who looks two Actions ahead can hardly lose a shorter level.
FEWEST_TO_FOIL = 4
_MOVE_ONLY, _SHOOT_ONLY = frozenset({"move"}), frozenset({"shoot"})


@dataclass(frozen=True)
class Candidate:
    """A proved level with no name, theme or camera yet. `shape` and `symmetry` name those of its layout."""

    level: Level
    shape: str
    symmetry: str
    needs: tuple[str, ...]

    @classmethod
    def of(cls, found: Composition) -> "Candidate":
        present = pieces_of(found.level)
        needs = tuple(name for name in PAINTED if name in present) or (CHAIN,)
        return cls(found.level, found.opening.shape, found.opening.symmetry, needs)


def make_candidate(
    request: LevelRequest,
    catalogue: Catalogue,
    seed: str,
    on_progress: Callable[[Progress], object] | None = None,
) -> Candidate | None:
    if request.ideas:
        found = compose(_brief_for(request), catalogue, seed, on_progress)
        return Candidate.of(found) if found else None
    random = Random(seed)
    length = random.randint(request.fewest, min(request.most, 2 * request.fewest + 1))
    required = list(dict.fromkeys(request.needs))
    idea = _idea(random, request, required)
    painted = [name for name in idea if name in PAINTED]
    layouts = (lay_out(random, request, catalogue, length, painted) for _ in range(LAYOUT_TRIES))
    layout = next(filter(None, layouts), None)
    if layout is None:
        return None
    shape, symmetry, terrain = layout

    effort = 400_000 + 20_000 * length**2
    limit = effort // 40
    design = _first_design(random, terrain, idea, length, limit)
    target = SearchTarget(
        length,
        [*painted, stock.WALL.piece],
        idea,
        len(terrain.strokes) + 2,
        limit,
    )
    search = HillClimb(random, design, target, on_progress)
    # Most layouts that will never be deep show it early.
    for share, percent in ((8, 35), (4, 60), (2, 100)):
        search.deepen(effort // share)
        if 100 * search.length < percent * request.fewest:
            return None
    if search.length > length:
        return None
    search.polish(effort, slack=min(search.length - request.fewest, search.length // 8))
    search.simplify(keep=required)
    return _accepted(search, required, idea, shape, symmetry)


def _brief_for(request: LevelRequest) -> Brief:
    """The longer the level, the fewer Chromates, or the search would not reach its end."""
    return Brief(
        request.ideas,
        request.fewest,
        request.most,
        chromates=(2, 6 if request.fewest < 8 else 5),
        mechanics=tuple(need for need in request.needs if need not in request.ideas),
        actions=request.actions,
        size=request.size,
        largest=(8, 7),
        beats_no_plan=request.most >= FEWEST_TO_FOIL,
        state_limit=max(Brief.state_limit, 2000 * request.fewest),
    )


def _accepted(
    search: HillClimb, required: list[str], idea: list[str], shape: str, symmetry: str
) -> Candidate | None:
    design = search.design
    assert search.result is not None
    needs = search.needs(design, search.result)
    needed = tuple(filter(needs.needs, idea))
    if (
        not needed
        or not set(required) <= set(needed)
        or not circles_are_tidy(design)
        or any(needs.spare_chromates())
    ):
        return None
    proof = solve(design.level, search.catalogue, threads=1)
    return Candidate(replace(design.level, solution=proof.solution, proved=True), shape, symmetry, needed)


def _idea(random: Random, request: LevelRequest, required: list[str]) -> list[str]:
    """The few mechanics that the level is about."""
    idea = list(required)
    if request.actions == _MOVE_ONLY:
        idea.append("ramp")
    if request.actions == TILT:
        menu = ["corner", "slide-corner", "ramp", "fence", "fence"]
    else:
        menu = [*PAINTED, *PAINTED, GOLDS, CHAIN]
    wanted = random.choice((1, 2, 2) if request.most <= 5 else (2, 2, 3))
    while len(set(idea)) < wanted:
        choice = random.choice(menu)
        if not {"corner", "slide-corner"} <= {*idea, choice} or {"corner", "slide-corner"} <= set(idea):
            idea.append(choice)
    return list(dict.fromkeys(idea))


def _first_design(random: Random, terrain: Terrain, idea: list[str], length: int, state_limit: int) -> Design:
    """As many Chromates as the length calls for and the state limit allows, and their Circles."""
    actions, tiles = terrain.base.actions, len(terrain.grounds)
    golds = 2 if GOLDS in idea else 1
    fewest = 2 if CHAIN in idea and golds == 1 else 1
    silvers = max(fewest, random.randint(1 + length // 7, 2 + length // 5) - (golds - 1))
    # Most arrangements are never reached, and under Tilts hardly any are.
    room = state_limit * (300 if actions == TILT else 6)
    while silvers > fewest and (
        comb(tiles, silvers) * comb(tiles, golds) > room or silvers > min(4, tiles // 4)
    ):
        silvers -= 1
    chromates = [stock.GOLD_CHROMATE] * golds + [stock.SILVER_CHROMATE] * silvers
    helper = silvers > 1 and random.randrange(5) == 0
    circles = [stock.SILVER_CIRCLE] * (silvers - helper)
    if random.randrange(8) < (6 if actions in (TILT, _SHOOT_ONLY, _MOVE_ONLY) else 1):
        circles += [stock.GOLD_CIRCLE] * random.randint(1, golds)

    def placed(pieces: list[Placement]) -> tuple[stock.Mark, ...]:
        marks = tuple((random.choice(terrain.flat), piece) for piece in pieces)
        for _ in range(4):
            marks = rearranged(random, terrain, marks) or marks
        return marks

    designs = [Design(terrain, placed(chromates), placed(circles)) for _ in range(12)]
    return max(designs, key=Design.is_sound)
