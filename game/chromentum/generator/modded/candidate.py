"""One try at a level for some mods: choose its pieces and its ground, search, and keep the result or not."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from components.chromentum.level import MOVE_AND_SHOOT, STOCK_ACTIONS, Level
from components.chromentum.pieces import Layer
from components.core.catalogue import Catalogue
from game.chromentum.generator import design as stock
from game.chromentum.generator import piece_roles
from game.chromentum.generator.candidate import LAYOUT_TRIES, Candidate
from game.chromentum.generator.design import Terrain
from game.chromentum.generator.modded.defaults import usual_count
from game.chromentum.generator.modded.plan import LevelPlan, PieceCount
from game.chromentum.generator.modded.planning import plan_for
from game.chromentum.generator.modded.rooms import lay_out_for, trimmed, with_thin_border
from game.chromentum.generator.modded.search import ModSearch, ModTarget, Need, ScoredDesign
from game.chromentum.generator.modded.unneeded import Unneeded
from game.chromentum.generator.replays import interplay, replay
from game.chromentum.generator.request import CHAIN, GOLDS, PAINTED, LevelRequest
from game.chromentum.solver.solving import solve
from game.kit.solving import Progress

_GOLD, _SILVER = stock.GOLD_CHROMATE.piece, stock.SILVER_CHROMATE.piece
_GOLD_CIRCLE, _SILVER_CIRCLE = stock.GOLD_CIRCLE.piece, stock.SILVER_CIRCLE.piece
# On Slides a Chromate cannot just be shot gently into place, so far more pieces make a difference there.
_COMPANIONS = (*PAINTED, *[stock.SLIDE.piece] * 4)
_TERRAINS = 8


def make_mod_candidate(
    request: LevelRequest,
    catalogue: Catalogue,
    seed: str,
    on_progress: Callable[[Progress], object] | None = None,
) -> Candidate | Unneeded | None:
    random, plan = Random(seed), plan_for(catalogue)
    length = random.randint(request.fewest, min(request.most, 2 * request.fewest + 1))
    required = _required(random, request, plan, catalogue)
    # Whether a piece can make a difference depends much on the ground, so the search is given a choice.
    count = _TERRAINS if required else 1
    tries = (_layout(random, request, plan, catalogue, length) for _ in range(count))
    layouts = list(filter(None, tries))
    if not layouts:
        return None

    depth = _depth(plan, length)
    plan, counts = _with_pieces(random, request, plan, catalogue, required, depth)
    wanted = [
        Need("mechanic", name)
        for name in counts
        if name in piece_roles.mod_pieces(catalogue) and piece_roles.acts(catalogue, name)
    ]
    wanted += [Need("action", name) for name in sorted(request.actions - STOCK_ACTIONS)]
    effort = 500_000 + 30_000 * depth**2
    target = ModTarget(
        max(request.fewest, length - length // 8),
        min(request.most, length + length // 8),
        request.most,
        counts,
        tuple(required),
        tuple(need for need in wanted if need not in required),
        state_limit=effort // 40,
    )
    search = ModSearch(random, plan, [terrain for _, _, terrain in layouts], target, on_progress)
    # Most layouts that will never be deep, or never need the mod, show it early.
    for share, percent in ((4, 50), (2, 75), (1, 100)):
        search.run(effort // share)
        if search.best is None or search.best.lacks:
            return Unneeded(
                tuple(map(str, search.best.lacks if search.best else ())), search.boards, search.fired
            )
        if 100 * search.best.length < percent * request.fewest:
            return None
    assert search.best is not None
    level = (
        _finished(search, search.best, crop=request.size is None)
        if search.best.length <= request.most
        else None
    )
    shape, symmetry, _ = next(each for each in layouts if each[2].base is search.best.design.terrain.base)
    return Candidate(level, shape, symmetry, ("",)) if level else None


def _layout(
    random: Random, request: LevelRequest, plan: LevelPlan, catalogue: Catalogue, length: int
) -> tuple[str, str, Terrain] | None:
    painted = _painted(random, request, plan)
    layouts = (lay_out_for(random, request, plan, catalogue, length, painted) for _ in range(LAYOUT_TRIES))
    layout = next(filter(None, layouts), None)
    if layout is None:
        return None
    shape, symmetry, terrain = layout
    # Named, so that their rules are in force even on a board with none of their pieces.
    named = {each.mod for each in catalogue.rules}
    named |= {kind.mod for kind in catalogue.actions.values() if kind.name in request.actions}
    mods = tuple(mod.name for mod in catalogue.mods if mod.name in named or mod.has_code)
    return shape, symmetry, replace(terrain, base=replace(terrain.base, mods=mods, theme=plan.theme))


def _depth(plan: LevelPlan, length: int) -> int:
    """The number of Moves and Shoots that a length is worth, by how the plan's difficulties compare."""
    return min(max(round(length * 14 / sum(plan.difficulties["student"])), 2), 20)


def _required(random: Random, request: LevelRequest, plan: LevelPlan, catalogue: Catalogue) -> list[Need]:
    """Whoever loads a mod wants levels about it."""
    names = list(dict.fromkeys((*request.needs, *plan.require)))
    if plan.one_of and not set(names) & set(piece_roles.mod_pieces(catalogue)):
        names.append(random.choice(plan.one_of))
    required, own_actions = (
        [Need("mechanic", name) for name in names],
        sorted(request.actions - STOCK_ACTIONS),
    )
    if own_actions and request.actions & STOCK_ACTIONS:
        required.append(Need("action", random.choice(own_actions)))
    if not own_actions and not set(names) & set(piece_roles.mod_pieces(catalogue)):
        required.append(Need("rules"))
    return required


def _painted(random: Random, request: LevelRequest, plan: LevelPlan) -> list[str]:
    """The stock mechanics that were asked for, or sometimes one to go with a mod that adds to the game."""
    painted = [name for name in request.needs if name in PAINTED]
    if not (painted or plan.complete or plan.elevation) and random.randrange(4):
        painted.append(
            random.choice(_COMPANIONS if request.actions & MOVE_AND_SHOOT else ("corner", "fence"))
        )
    return painted


def _with_pieces(
    random: Random,
    request: LevelRequest,
    plan: LevelPlan,
    catalogue: Catalogue,
    required: list[Need],
    depth: int,
) -> tuple[LevelPlan, dict[str, int]]:
    """The plan with just the pieces that this level may hold, and how many of each to aim for."""
    needed = [
        need.name
        for need in required
        if need.kind == "mechanic" and need.name in piece_roles.mod_pieces(catalogue)
    ]
    focus = {catalogue.pieces[name].mod for name in needed} | {""}
    pieces = {
        name: count
        for name, count in plan.pieces.items()
        if plan.complete or not needed or catalogue.pieces[name].mod in focus or random.randrange(3) == 0
    }
    pieces = {name: count for name, count in pieces.items() if count.matches in (None, *pieces)}
    linked = [name for name in dict.fromkeys((*pieces, *needed)) if piece_roles.uses_links(catalogue, name)]
    for name in needed:
        count = pieces.get(name) or usual_count(catalogue, name)
        if not (count.fills or count.matches):
            fewest = max(count.fewest, 2 if linked == [name] and count.most > 1 else 1)
            pieces[name] = PieceCount(fewest, max(count.most, fewest))
    counts = {}
    for name, count in pieces.items():
        if count.most:
            # Longer levels get more of each piece, and a piece that may be absent sometimes is.
            share = min(random.uniform(depth - 3, depth + 5) / 14, 1)
            counts[name] = count.fewest + round((count.most - count.fewest) * max(share, 0))
            if not count.fewest:
                vital = name in linked or piece_roles.is_named_by_rules(catalogue, name)
                counts[name] = max(counts[name], 1) if vital or random.randrange(4) else 0
    if not plan.complete:
        _add_stock_pieces(random, request, catalogue, depth, pieces, counts)
    return replace(plan, pieces=pieces), counts


def _add_stock_pieces(
    random: Random,
    request: LevelRequest,
    catalogue: Catalogue,
    depth: int,
    pieces: dict[str, PieceCount],
    counts: dict[str, int],
) -> None:
    """The usual Chromates and Circles, less those that the mods' own take the place of."""

    def own(layer: str, like: str) -> int:
        colour = piece_roles.colour_of(catalogue.pieces[like])
        kinds = (catalogue.pieces[name] for name in counts)
        return sum(
            counts[each.name]
            for each in kinds
            if each.layer == layer and piece_roles.colour_of(each) == colour
        )

    # Each Chromate multiplies the states to search.
    room = 2 + (depth > 4) + (depth > 9)
    for name in (name for name in counts if catalogue.pieces[name].layer in (Layer.CHROMATE, Layer.CIRCLE)):
        counts[name] = max(min(counts[name], 1 + (depth > 9)), pieces[name].fewest)
    others = sum(count for name, count in counts.items() if catalogue.pieces[name].layer == Layer.CHROMATE)
    golds = max(1 + (GOLDS in request.needs) - own(Layer.CHROMATE, _GOLD), 0)
    silvers = max(
        random.randint(min(room, 2 + depth // 7), room) - golds - others, 2 * (CHAIN in request.needs), 0
    )
    silver_coloured = silvers + own(Layer.CHROMATE, _SILVER)
    helper = silver_coloured > 1 and random.randrange(4) == 0
    circles = max(silver_coloured - helper - own(Layer.CIRCLE, _SILVER_CIRCLE), 0)
    gold_circles = int(random.randrange(8) < (2 if request.actions >= MOVE_AND_SHOOT else 6))
    added = {
        _GOLD: (PieceCount(golds, golds), golds),
        _SILVER: (PieceCount(0, silvers + 1), silvers),
        _SILVER_CIRCLE: (PieceCount(0, silver_coloured + 1), circles),
        _GOLD_CIRCLE: (PieceCount(0, 1), gold_circles),
        stock.WALL.piece: (PieceCount(0, 4), 0),
    }
    for name, (count, wanted) in added.items():
        if name not in pieces:
            pieces[name], counts[name] = count, wanted


def _finished(search: ModSearch, best: ScoredDesign, crop: bool) -> Level | None:
    """Simplified, cut down and proved. None if a Chromate starts on its Circle and stays there."""
    level, catalogue, border = search.simplified(best).level, search.catalogue, search.plan.border
    if border and (result := search.solve(level)):
        used = replay(level, catalogue, result.solution or ()).tiles
        level = trimmed(level, catalogue, border, used, lambda smaller: search.keeps(smaller, best.length))
        if search.keeps(thin := with_thin_border(level, border, crop), best.length):
            level = thin
    proof = solve(level, catalogue, threads=1, progress=search.on_progress)
    analysis = search.analysis(level, proof)
    if proof.solution is None or not all(need.holds(analysis) for need in search.target.required):
        return None
    if any(level[at].circle for at in interplay(level, replay(level, catalogue, proof.solution)).idle):
        return None
    return replace(level, solution=proof.solution, proved=True)
