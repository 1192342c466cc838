"""What a level needs.

A stock piece is needed if taking it away, or putting Floor there, changes the optimum. A mod's piece is
needed if it fires in the solution, and its parent in its place changes the optimum.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace

from components.chromentum.actions import Action
from components.chromentum.chromate import Controllable
from components.chromentum.level import Cell, Level
from components.chromentum.pieces import Layer
from components.core.catalogue import Catalogue
from components.core.geometry import Position
from game.chromentum.generator.design import FLOOR, open_ground
from game.chromentum.generator.piece_roles import with_parent, without_rules
from game.chromentum.generator.replays import fires
from game.chromentum.generator.request import CHAIN, GOLDS, MECHANICS
from game.chromentum.ideas.recording import record_steps
from game.chromentum.ideas.steps import Step, parts_played
from game.chromentum.solver.results import Result, Status
from game.chromentum.solver.solving import solve
from game.kit.solving import Progress

_MOST_OPTIMA = 200


def cleared(cell: Cell, layer: str) -> Cell:
    return cell.holding(layer, FLOOR if layer == Layer.TILE else None)


def without_piece(level: Level, catalogue: Catalogue, name: str) -> Level:
    layer = catalogue.pieces[name].layer
    holders = [
        (at, cell) for at, cell in level.cells() if (placed := cell.on(layer)) and placed.piece == name
    ]
    return replace(level.with_cells({at: cleared(cell, layer) for at, cell in holders}), selected=None)


def with_substitute(level: Level, catalogue: Catalogue, name: str) -> Level:
    """The level without a stock piece, or with the parent of a mod's."""
    return (with_parent if catalogue.pieces[name].mod else without_piece)(level, catalogue, name)


def without_chromates(level: Level, tiles: Iterable[Position]) -> Level:
    return replace(level.with_cells({at: cleared(level[at], Layer.CHROMATE) for at in tiles}), selected=None)


class NeedsAnalysis:
    """Questions about one solved level. What cannot be proved within the limit counts as not needed.

    With `strict`, only a change in the number of Actions counts, and a change in Work alone does not.
    `charge` is told the states of each search.
    """

    def __init__(
        self,
        level: Level,
        catalogue: Catalogue,
        optimum: Result,
        *,
        strict: bool = False,
        state_limit: int = 2_000_000,
        charge: Callable[[int], object] = int,
        progress: Callable[[Progress], object] | None = None,
    ) -> None:
        self.level, self.catalogue, self.optimum = level, catalogue, optimum
        self.strict, self.state_limit, self.charge, self.progress = strict, state_limit, charge, progress

    def changed_by(self, variant: Level, catalogue: Catalogue | None = None) -> bool:
        # A harder variant shows it by passing the optimum's depth, so a short search often settles it.
        for limit in sorted({min(2 * self.optimum.states + 500, self.state_limit), self.state_limit}):
            result = solve(
                variant,
                catalogue or self.catalogue,
                state_limit=limit,
                threads=1,
                verify=False,
                progress=self.progress,
            )
            self.charge(result.states)
            if result.status is not Status.LIMIT:
                work_differs = result.work != self.optimum.work and not self.strict
                return result.actions != self.optimum.actions or work_differs
            if result.lower_bound > (self.optimum.actions or 0):
                return True
        return False

    def needs(self, mechanic: str) -> bool:
        """`mechanic` is `golds`, `chain` or the name of a piece."""
        if mechanic == GOLDS:
            return self._needs_golds()
        if mechanic == CHAIN:
            return self._needs_chain()
        return self.matters(mechanic) and self.fires(mechanic)

    def matters(self, piece: str) -> bool:
        """Whether the optimum changes without the piece."""
        variant = with_substitute(self.level, self.catalogue, piece)
        return variant.rows != self.level.rows and self.changed_by(variant)

    def fires(self, piece: str) -> bool:
        """True of any stock piece, which has no behaviour."""
        solution = self.optimum.solution or ()
        return not self.catalogue.pieces[piece].mod or fires(self.level, self.catalogue, solution, piece)

    def needs_action(self, kind: str) -> bool:
        others = self.level.actions - {kind}
        played = any(action.kind == kind for action in self.optimum.solution or ())
        return played and (not others or self.changed_by(replace(self.level, actions=others)))

    def needs_rules(self) -> bool:
        """Whether the optimum changes without the mods' level-wide behaviours and ways to win and lose."""
        return self.changed_by(self.level, without_rules(self.catalogue))

    def mechanics(self) -> list[str]:
        return [mechanic for mechanic in MECHANICS if self.needs(mechanic)]

    def spare_chromates(self) -> Iterator[Position]:
        """Those that could go, along with any Circle that they start on."""
        for at, cell in self.level.cells():
            if cell.chromate:
                variant = without_chromates(self.level, [at])
                bare = variant.with_cells({at: cleared(variant[at], Layer.CIRCLE)})
                if not self.changed_by(variant) or (cell.circle and not self.changed_by(bare)):
                    yield at

    def idle_chromates(self, steps: Sequence[Step]) -> Iterator[Position]:
        """Those with no part to play, given the steps of the optimum.

        One has a part if it fills a Circle and takes part, or if the optimum changes without it. One that
        sits on its Circle throughout is taken away along with that.
        """
        if not steps:
            return
        active, home = parts_played(steps)
        for at, cell in self.level.cells():
            # One that rolls as the level opens is no longer where the steps would know it.
            if cell.chromate and at in steps[0].before and not (at in active and at in home):
                variant = without_chromates(self.level, [at])
                if at in home:
                    variant = variant.with_cells({at: cleared(variant[at], Layer.CIRCLE)})
                if not self.changed_by(variant):
                    yield at

    def scenery(
        self, steps: Sequence[Step], but: Collection[tuple[Position, str]] = ()
    ) -> Iterator[tuple[Position, str]]:
        """The spare tiles, but for those that something rolls over or strikes through in these steps."""
        used = {at for step in steps for at in step.crossed}
        return self.spare_tiles(but={*but, *((at, Layer.TILE) for at in used)})

    def spare_tiles(self, but: Collection[tuple[Position, str]] = ()) -> Iterator[tuple[Position, str]]:
        """Each special tile, Fence and Cover that could go by itself, with its layer."""
        for at in open_ground(self.level, self.catalogue):
            for layer in (Layer.TILE, Layer.EXTRA):
                plainer = cleared(self.level[at], layer)
                special = plainer != self.level[at] and (at, layer) not in but
                if special and not self.changed_by(self.level.with_cells({at: plainer})):
                    yield at, layer

    def _needs_golds(self) -> bool:
        """No one of them is enough."""
        pieces = self.catalogue.pieces
        golds = {
            at for at, c in self.level.cells() if c.chromate and pieces[c.chromate.piece].has(Controllable)
        }
        alone = (without_chromates(self.level, golds - {kept}) for kept in sorted(golds))
        return len(golds) > 1 and all(map(self.changed_by, alone))

    def _needs_chain(self) -> bool:
        """A rule cannot be taken away, so every optimal solution must send a strike down a line."""
        level, catalogue = self.level, self.catalogue

        def chains(solution: Sequence[Action]) -> bool:
            steps = record_steps(level, catalogue, solution)
            return any(len(strike.line) > 1 for step in steps for strike in step.strikes)

        if not chains(self.optimum.solution or ()):
            return False
        result = solve(level, catalogue, threads=1, verify=False, list_optima=_MOST_OPTIMA)
        self.charge(2 * result.states)
        return result.count == len(result.optima) and all(map(chains, result.optima))
