"""One seed's try at a level: lay out a cave, improve it a change at a time, and keep the result or not."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from math import inf
from random import Random

from components.core.catalogue import Catalogue
from components.elarel import pieces
from components.elarel.level import Map, legend
from components.elarel.moves import MapMove, own_moves
from game.elarel.editor.analysis import parts_of, won_by_walking_straight
from game.elarel.editor.editing import erase, paint
from game.elarel.generator.caves import ROCK, CaveBuilder
from game.elarel.generator.request import CaveRequest
from game.elarel.generator.themes import CaveTheme, themes_for
from game.elarel.search import map_search, spot_of
from game.kit.reach import Reach
from game.kit.search import SearchLimits, SearchReport
from game.kit.solving import Progress
from game.kit.walk_search import WalkSearch

_LAYOUTS, _CHANGES, _CHANGES_A_MOVE, _POLISH = 40, 150, 6, 40
_BOARDS, _WALKED = 400, 9000
# What a cave gains in score, beside a point for each move, for each piece that it needs as asked, for each
# move that sets something going, and for a plan that walking straight does not find.
_NEED, _EVENT, _PLAN = 20, 2.5, 10
_PLACES = "Gallery Grotto Hollow Shaft Seam Cavern Drift Pit Chamber Cleft Burrows Workings Lode Delve Vault"


def design_cave(
    request: CaveRequest, catalogue: Catalogue, seed: str, progress: Callable[[Progress], object]
) -> Map | None:
    """A worker's job. No limit here is a time, so a seed gives the same cave on every computer."""
    random, themes = Random(seed), themes_for(catalogue)
    needs = _needs(random, request, catalogue, themes)
    chosen = [themes[name] for name in needs]
    length = random.randint((request.fewest + request.most) // 2, request.most)
    builder = CaveBuilder(
        random,
        catalogue,
        _laid(random, chosen, length, catalogue),
        {name for theme in chosen for name in theme.wired},
        {name for theme in chosen for name in theme.patches},
    )
    width = min(16, 8 + length // 13 + random.randint(0, 2))
    size = request.size or (width, max(7, width * 2 // 3 + random.randint(0, 1)))
    draft = builder.first(*size)
    with map_search(builder.level(draft), catalogue, builder.laid) as search:
        judge = _Judge(search, request, length, needs, progress)
        for _ in range(_LAYOUTS):
            if (score := judge.score(builder.level(draft), -inf)) > -inf:
                break
            draft = builder.first(*size)
        else:
            return None
        left = _CHANGES + _CHANGES_A_MOVE * length
        while (left := left - 1) > 0:
            trial = builder.changed(draft)
            if trial != draft and (new := judge.score(builder.level(trial), score)) >= score:
                draft, score = trial, new
                if left > _POLISH and judge.accepts(builder.level(draft)):
                    left = _POLISH
        if not judge.accepts(level := builder.level(draft)):
            return None
        level = judge.tidied(level)
        solution = judge.solve(level).solution
    titles = " and the ".join(name.replace("-", " ") for name in needs)
    return replace(
        level,
        name=f"{random.choice(chosen[0].adjectives)} {random.choice(_PLACES.split())}",
        nudge=chosen[0].nudge,
        idea=f"The way through turns on the {titles}.",
        solution=solution,
        proved=True,
    )


def _needs(
    random: Random, request: CaveRequest, catalogue: Catalogue, themes: dict[str, CaveTheme]
) -> list[str]:
    """Those asked for, one piece of each mod, and otherwise any: two for a long cave."""
    needs = list(request.needs)
    for mod in catalogue.mods:
        own = [name for name in themes if catalogue.pieces[name].mod == mod.name]
        if own and not set(own) & set(needs):
            needs.insert(0, random.choice(own))
    while len(needs) < 1 + (request.fewest >= 36):
        (name,) = random.choices(list(themes), [theme.weight for theme in themes.values()])
        needs += [name] * (name not in needs)
    return needs


def _laid(random: Random, themes: list[CaveTheme], length: int, catalogue: Catalogue) -> list[str]:
    """Where a mod has its own way to win, stairs would be a way round it."""
    names = dict.fromkeys(name for theme in themes for name in theme.pieces)
    laid = [name for name in names for _ in range(max(theme.pieces.count(name) for theme in themes))]
    if any(each.win for each in catalogue.rules) or catalogue.wins:
        return ["player", *laid]
    return ["player", "stairs", *["chest"] * (random.randint(1, 2) + length // 40), *laid]


class _Judge:
    """The judge of one seed's caves. They share a search, and so every turn that it has learnt."""

    def __init__(
        self,
        search: WalkSearch[MapMove],
        request: CaveRequest,
        length: int,
        needs: list[str],
        progress: Callable[[Progress], object],
    ) -> None:
        self._search, self._request, self._length, self._progress = search, request, length, progress
        self._catalogue = search.memo.world.catalogue
        self._needs = [self._catalogue.pieces[name] for name in needs]
        self._reach = Reach()  # its effort is in caves solved
        # A mod with moves of its own is needed for those.
        moves = own_moves(self._catalogue)
        mods = dict.fromkeys(kind.mod for kind in moves.values())
        self._own_moves = [{move for move, kind in moves.items() if kind.mod == mod} for mod in mods]

    def solve(self, level: Map, most: float = inf) -> SearchReport[MapMove]:
        self._reach = replace(self._reach, effort=self._reach.effort + 1)
        self._progress(self._reach)
        scale = 1 + self._length // 30
        limits = SearchLimits(states=_BOARDS * scale, walked=_WALKED * scale, actions=most)
        return self._search.shortest(
            spot_of(self._search, level), limits, lambda _: self._progress(Progress())
        )

    def score(self, level: Map, to_beat: float) -> float:
        """The costly tests are left out once the cave cannot reach `to_beat`."""
        if not (solution := self.solve(level).solution):
            return -inf
        count, most = len(solution), self._request.most
        self._reach = replace(self._reach, longest=max(self._reach.longest, count))
        events = min(self._events(level, solution), self._length / 5)
        score = min(count, self._length) - 2 * max(0, count - most) + _EVENT * events
        score += (
            _NEED * (len(self._needs) + sum(bool(own & set(solution)) for own in self._own_moves)) + _PLAN
        )
        if score >= to_beat and won_by_walking_straight(level, self._catalogue):
            score -= _PLAN
        for piece in self._needs:
            if score >= to_beat and not self._matters(level, piece.glyphs, count):
                score -= _NEED
        return score

    def accepts(self, level: Map) -> bool:
        solution = self.solve(level).solution or ()
        return (
            self._request.fewest <= len(solution) <= self._request.most
            and self._events(level, solution) >= min(4, self._request.fewest // 6)
            and all(own & set(solution) for own in self._own_moves)
            and not won_by_walking_straight(level, self._catalogue)
            and all(self._matters(level, piece.glyphs, len(solution)) for piece in self._needs)
        )

    def tidied(self, level: Map) -> Map:
        """Without the parts that make no difference."""
        count = len(self.solve(level).solution or ())
        for part in parts_of(level, self._catalogue):
            without = erase(level, part.cells, part.on_board)
            if len(self.solve(without, count).solution or ()) == count and self.accepts(without):
                level = without
        return level

    def _events(self, level: Map, solution: tuple[MapMove, ...]) -> int:
        """The moves that change the board other than by taking a chest, or go further than a step."""
        memo = self._search.memo
        spots = memo.follow(solution[:-1], spot_of(self._search, level))
        cells = [memo.walker_at(place) for _, place in spots]
        leaps = (abs(a.x - b.x) + abs(a.y - b.y) > 1 for a, b in pairwise(cells) if a and b)
        changes = (one[0] != other[0] for one, other in pairwise(spots))
        chests = sum(cell.board == "c" for _, cell in level.cells())
        return sum(leap or change for leap, change in zip(leaps, changes, strict=True)) - chests

    def _matters(self, level: Map, glyphs: Sequence[str], count: int) -> bool:
        """Whether the optimum is another both with nothing in these pieces' place, and with rock."""
        cells = [at for at, cell in level.cells() if any(each in glyphs for each in "".join(cell))]
        bare = erase(erase(level, cells, True), cells, False)
        kind = legend(self._catalogue)[glyphs[0]].piece
        # Such pieces are in the way as rock is, and that is all that they are for.
        walls = not kind.mod and (kind.has(pieces.Whirlpool) or kind.name == "fire")
        for other in (bare, paint(bare, self._catalogue, cells, ROCK))[: 1 if walls else 2]:
            found = self.solve(other, count)
            if found.limit == "states" or len(found.solution or ()) == count:
                return False
        return True
