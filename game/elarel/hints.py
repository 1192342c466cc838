"""Hints for an elarel level: the search that a worker runs, and what a finding says."""

from collections.abc import Callable, Container, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import NamedTuple

from components.core.catalogue import Catalogue
from components.core.common import Outcome
from components.core.events import Event, Settled
from components.core.geometry import Position
from components.elarel import events, pieces
from components.elarel.level import Map
from components.elarel.moves import MapMove, own_moves
from game.elarel.commands import moves_text
from game.elarel.search import Search, map_search
from game.kit.hints import HintFinding, HintSource, Verdict, judge_history
from game.kit.search import SearchLimits
from game.kit.solving import Progress
from game.kit.walk_solving import best_answer
from systems.elarel.rules import ElarelSession
from systems.elarel.world import ElarelWorld

# For the player's position, for each earlier one, and for a shorter way once one is in hand.
SECONDS, EARLIER_SECONDS, PROOF_SECONDS = 12, 2.5, 1.5
_BYTES = 2**29
_LONGEST_LEG, _MOST_TURNINGS = 30, 4


def map_hints(level: Map, catalogue: Catalogue) -> HintSource[HintFinding]:
    return HintSource(HintFinding, partial(find_hint, level, catalogue), {}, None)


def find_hint(
    level: Map,
    catalogue: Catalogue,
    history: Sequence[MapMove],
    winnable: int = -1,
    progress: Callable[[Progress], object] | None = None,
    limits: SearchLimits | None = None,
) -> HintFinding:
    """Search from the end of `history`, steering for the stored solution. `limits` are for each position."""
    with map_search(level, catalogue) as search:
        spots = search.memo.follow(history)
        known = [line for line in [level.solution] if line and search.wins(line)]
        along = {spot: done for line in known for done, spot in enumerate(search.memo.follow(line))}
        winnable = max([winnable, *(done for done, spot in enumerate(spots[:-1]) if spot in along)])
        tried = 0

        def tell(report: Search) -> None:
            if progress:
                progress(Progress(report.at_least, tried + (report.walked or 0)))

        def search_after(taken: int) -> Search:
            nonlocal tried
            spot, present = spots[taken], taken == len(history)
            if spot in along and level.proved:
                rest = known[0][along[spot] :]
                return Search("optimal", len(rest), 0, rest)
            within = limits or SearchLimits(seconds=SECONDS if present else EARLIER_SECONDS, bytes=_BYTES)
            proof = limits or replace(within, seconds=PROOF_SECONDS * present)
            found = best_answer(search, spot, within, known, tell, proof)
            tried += found.walked or 0
            return found

        def unknown(found: Search) -> str:
            return f"No way was found in time. A win from here takes {moves_text(found.at_least)} or more."

        return judge_history(HintFinding, len(history), winnable, search_after, unknown, steps_back=True)


def finding_text(finding: HintFinding) -> str:
    """It gives no move away."""
    back, length = moves_text(finding.undo), moves_text(len(finding.solution))
    return {
        Verdict.UNKNOWN: finding.reason,
        Verdict.UNSOLVABLE: "This level cannot be won, even from the start.",
        Verdict.DEAD_END: f"This can no longer be won. Undo {back}{'' if finding.exact else ' at most'}.",
        Verdict.ASTRAY: f"No way on was found from here, though there may be one. Undo {back}, and there is.",
        Verdict.WINNABLE: "This can still be won. "
        + (f"The shortest way from here takes {length}." if finding.exact else f"One way takes {length}."),
    }[finding.verdict]


class LegStep(NamedTuple):
    """One move of a hint, and the cell from which it is made."""

    move: MapMove
    cell: Position


def first_leg(session: ElarelSession, solution: Sequence[MapMove]) -> list[LegStep]:
    """The moves up to the first that changes something, or as many as can be said in a line."""
    leg: list[LegStep] = []
    board = session.world
    with ExitStack() as previews:
        for move in solution[:_LONGEST_LEG]:
            if len(list(groupby([*(each.move for each in leg), move]))) > _MOST_TURNINGS:
                break
            leg.append(LegStep(move, board.where[board.player]))
            previews.enter_context(session.preview(move))
            if session.outcome is not Outcome.PLAYING or not all(_routine(board, e) for e in board.events):
                break
    return leg


def _routine(board: ElarelWorld, event: Event) -> bool:
    """Whether it happens in any turn: the player's own steps, and those of monsters."""
    if isinstance(event, events.Moved | events.Became):
        traits: Container[type] = board.traits.get(event.entity, ())
        return pieces.Player in traits or pieces.Crawls in traits or pieces.Hunts in traits
    return isinstance(event, Settled | events.Blocked | events.Beamed)


def leg_text(leg: Sequence[LegStep], catalogue: Catalogue) -> str:
    titles = {move: kind.title for move, kind in own_moves(catalogue).items()}
    runs = [(move, len(list(run))) for move, run in groupby(each.move for each in leg)]
    words = ", ".join(titles.get(move, move.name).lower() + f" {count}" * (count > 1) for move, count in runs)
    return f"{words.capitalize()}."
