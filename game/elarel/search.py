"""Solutions of elarel levels, found through the game's own systems."""

from collections.abc import Callable, Iterable, Sequence
from math import inf

from components.core.catalogue import Catalogue, PieceType
from components.core.geometry import STEPS
from components.elarel import pieces
from components.elarel.level import Map, legend
from components.elarel.moves import MapMove
from game.kit.search import SearchLimits, SearchReport
from game.kit.turn_memo import Fact, Spot, TurnMemo
from game.kit.walk_search import WalkSearch
from game.kit.walk_solving import best_answer
from systems.elarel.reading import ReadNotingWorld
from systems.elarel.rules import ElarelRules, systems_for

STATE_LIMIT = 200_000

Search = SearchReport[MapMove]


def noting_rules(level: Map, catalogue: Catalogue) -> ElarelRules:
    return ElarelRules(level, catalogue, world_type=ReadNotingWorld)


def map_search(level: Map, catalogue: Catalogue, also: Iterable[PieceType] = ()) -> WalkSearch[MapMove]:
    """The searches of one level. Use it in a `with`. `also` are the pieces that its variants may add."""
    rules, components = noting_rules(level, catalogue), _possible_components(level, catalogue, also)
    if not catalogue.mods:
        rules.systems = systems_for(rules.systems, components)
    memo = TurnMemo(rules)
    tasks_left = memo.question((pieces.Treasure, pieces.Goal, pieces.Ballast), _tasks_left)
    return WalkSearch(memo, _test_for_hopeless(memo, components), tasks_left)


def _possible_components(level: Map, catalogue: Catalogue, also: Iterable[PieceType]) -> set[type]:
    """Those of its pieces, and of all that the stock rules can make of them."""
    meanings, glyphs = legend(catalogue), {glyph for _, cell in level.cells() for glyph in "".join(cell)}
    names = list({each.name for each in also} | {meanings[glyph].piece.name for glyph in glyphs})
    for name in names:
        piece = catalogue.pieces[name]
        made = {getattr(piece.get(cls), field, "") for cls, field in pieces.PIECE_FIELDS.items()}
        names += made - {"", *names}
    return {type(each) for name in names for each in catalogue.pieces[name].components}


def spot_of(search: WalkSearch[MapMove], variant: Map) -> Spot:
    """The start of a changed map of the same size, for the search to try with all that it has learnt."""
    return search.memo.spot_like(ElarelRules(variant, search.memo.world.catalogue))


def shortest(
    level: Map,
    catalogue: Catalogue,
    *,
    state_limit: int = STATE_LIMIT,
    move_limit: float = inf,
    progress: Callable[[Search], object] | None = None,
) -> Search:
    """`move_limit` looks only for solutions that short."""
    with map_search(level, catalogue) as search:
        (start,) = search.memo.follow(())
        return search.shortest(start, SearchLimits(states=state_limit, actions=move_limit), progress)


def solve_map(
    level: Map,
    catalogue: Catalogue,
    limits: SearchLimits,
    *,
    after: Sequence[MapMove] = (),
    proof: SearchLimits | None = None,
    progress: Callable[[Search], object] | None = None,
) -> Search:
    """The shortest solution within the limits, or else any. The stored one serves if nothing beats it."""
    with map_search(level, catalogue) as search:
        known = [] if level.solution is None else [level.solution]
        return best_answer(search, search.memo.follow(after)[-1], limits, known, progress, proof)


def _tasks_left(facts: list[Fact]) -> int:
    """A closed chest counts twice, since opening it is progress."""
    ballast = {at for traits, at in facts if pieces.Ballast in traits}
    goals = sum(pieces.Goal in traits and at not in ballast for traits, at in facts)
    return goals + sum(1 + (pieces.Collectable not in each) for each, _ in facts if pieces.Treasure in each)


def _test_for_hopeless(memo: TurnMemo[MapMove], components: set[type]) -> Callable[[int], bool]:
    """Nothing is ruled out with a mod, which can make or move anything, or with a generator."""
    if memo.world.catalogue.mods or pieces.Generates in components or pieces.Goal not in components:
        return lambda board: False
    belts = pieces.Conveyor in components
    topics = (pieces.Goal, pieces.Ballast, pieces.GravityShift, pieces.Conditions)
    return memo.question(topics, lambda facts: _lacks_ballast(facts, belts))


def _lacks_ballast(facts: list[Fact], belts: bool) -> bool:
    """Whether too few blackballs are left or, where none can rise any more, too few are high enough."""
    (gravity,) = (traits[pieces.Conditions].gravity for traits, at in facts if at is None)
    can_rise = belts or any(pieces.GravityShift in traits for traits, _ in facts)
    dx, dy = (0, 0) if can_rise else STEPS[gravity]
    goals, balls = (
        sorted(at.x * dx + at.y * dy for traits, at in facts if at and cls in traits)
        for cls in (pieces.Goal, pieces.Ballast)
    )
    return len(balls) < len(goals) or any(ball > goal for ball, goal in zip(balls, goals, strict=False))
