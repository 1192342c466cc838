"""One try at a level of stock pieces: choose mechanics and a layout, search, and keep the result or not."""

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
from game.chromentum.generator.request import CHAIN, GOLDS, MOST_IDEAS, PAINTED, TILT, LevelRequest
from game.chromentum.generator.shapes import LARGEST_HALL
from game.chromentum.ideas.catalogue import ideas_in
from game.chromentum.ideas.nudges import nudge_for
from game.chromentum.solver.solving import solve
from game.kit.solving import Progress

LAYOUT_TRIES = 60
# A player who looks two Actions ahead can hardly lose a shorter level.
FEWEST_TO_FOIL = 4
_LONG = 15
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
    random = Random(seed)
    length = random.randint(request.fewest, min(request.most, 2 * request.fewest + 1))
    # A short level is composed around an idea. A long one, or one that tilts, mostly needs one by chance.
    short = 1 < length < _LONG and "shoot" in request.actions and max(request.size or (0,)) <= LARGEST_HALL
    if request.ideas or short:
        found = compose(_brief_for(request, length), catalogue, seed, on_progress)
        return Candidate.of(found) if found else None
    required = list(dict.fromkeys(request.needs))
    mechanics = _mechanics(random, request, required)
    painted = [name for name in mechanics if name in PAINTED]
    layouts = (lay_out(random, request, catalogue, length, painted) for _ in range(LAYOUT_TRIES))
    layout = next(filter(None, layouts), None)
    if layout is None:
        return None
    shape, symmetry, terrain = layout

    effort = 400_000 + 20_000 * length**2
    limit = effort // 40
    design = _first_design(random, terrain, mechanics, length, limit)
    target = SearchTarget(
        length,
        [*painted, stock.WALL.piece],
        mechanics,
        len(terrain.strokes) + 2,
        limit,
        # Moves alone allow hardly any idea, and few layouts hold such a level as it is.
        wants_idea=request.most > 1 and request.actions != _MOVE_ONLY,
        foils=length >= FEWEST_TO_FOIL and request.actions != _MOVE_ONLY,
    )
    search = HillClimb(random, design, target, on_progress)
    # Most layouts that will never be deep show it early.
    for share, percent in ((8, 35), (4, 60), (2, 100)):
        search.deepen(effort // share)
        if 100 * search.length < percent * request.fewest:
            return None
    if search.length > length:
        return None
    search.polish(effort * 3 // 4, slack=min(search.length - request.fewest, search.length // 8))
    search.simplify(keep=required)
    return _accepted(search, required, mechanics, shape, symmetry)


def _brief_for(request: LevelRequest, length: int) -> Brief:
    """The longer the level, the fewer Chromates, or the search would not reach its end."""
    foils = (request.most if request.ideas else length) >= FEWEST_TO_FOIL
    fewest = max(request.fewest, length - 1 - length // 6, FEWEST_TO_FOIL * foils)
    return Brief(
        request.ideas,
        fewest,
        request.most if foils else min(request.most, FEWEST_TO_FOIL - 1),
        chromates=(2 if length < FEWEST_TO_FOIL else 3, 6 if request.fewest < 8 else 5),
        mechanics=tuple(need for need in request.needs if need not in request.ideas),
        actions=request.actions,
        size=request.size,
        largest=(8, 7),
        beats_no_plan=foils,
        quick=not request.ideas,
        state_limit=max(Brief.state_limit if request.ideas else 0, 1000 * fewest),
    )


def _accepted(
    search: HillClimb, required: list[str], mechanics: list[str], shape: str, symmetry: str
) -> Candidate | None:
    design = search.design
    assert search.result is not None
    needs = search.needs(design, search.result)
    needed = tuple(filter(needs.needs, mechanics))
    if (
        not needed
        or not set(required) <= set(needed)
        or not circles_are_tidy(design)
        or any(needs.spare_chromates())
    ):
        return None
    target, catalogue = search.target, search.catalogue
    if target.foils and search.length >= FEWEST_TO_FOIL and search.is_won_with_no_plan(design):
        return None
    level = replace(design.level, solution=solve(design.level, catalogue, threads=1).solution, proved=True)
    ideas = search.ideas_needed(design, ideas_in(level, catalogue, level.solution or ()))[:MOST_IDEAS]
    if target.wants_idea and not ideas:
        return None
    return Candidate(
        replace(level, ideas=ideas, nudge=nudge_for(level, catalogue, ideas)), shape, symmetry, needed
    )


def _mechanics(random: Random, request: LevelRequest, required: list[str]) -> list[str]:
    """The few mechanics that the level is about."""
    mechanics = list(required)
    if request.actions == _MOVE_ONLY:
        mechanics.append("ramp")
    if request.actions == TILT:
        menu = ["corner", "slide-corner", "ramp", "fence", "fence"]
    else:
        menu = [*PAINTED, *PAINTED, GOLDS, CHAIN]
    wanted = random.choice((1, 2, 2) if request.most <= 5 else (2, 2, 3))
    while len(set(mechanics)) < wanted:
        choice = random.choice(menu)
        if not {"corner", "slide-corner"} <= {*mechanics, choice} or {"corner", "slide-corner"} <= set(
            mechanics
        ):
            mechanics.append(choice)
    return list(dict.fromkeys(mechanics))


def _first_design(
    random: Random, terrain: Terrain, mechanics: list[str], length: int, state_limit: int
) -> Design:
    """As many Chromates as the length calls for and the state limit allows, and their Circles."""
    actions, tiles = terrain.base.actions, len(terrain.grounds)
    golds = 2 if GOLDS in mechanics else 1
    fewest = 2 if CHAIN in mechanics and golds == 1 else 1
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
