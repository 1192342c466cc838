"""What `replay`, `check` and `solve` do with an elarel level."""

import os
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

from components.core.catalogue import Catalogue
from components.core.common import Outcome
from components.core.faults import Fault
from components.core.geometry import Position
from components.elarel.level import Map
from components.elarel.moves import MapMove
from game.elarel.files.map_files import find_map, is_another_file, map_past_faults, notes_file, notes_of
from game.elarel.files.map_text import board_rows
from game.elarel.search import Search, noting_rules, solve_map
from game.elarel.trace import ElarelWording
from game.kit.carrying import carry_given_mods
from game.kit.level_commands import LevelCommands
from game.kit.replay import require_win
from game.kit.search import SearchLimits, search
from game.kit.solving import SolveOptions, counted
from game.kit.turn_memo import MemoExplorer
from game.storage.mending import Salvage
from game.storage.models import FORMAT
from systems.core.session import Session
from systems.elarel.rules import ElarelSession, new_session

_OUTCOMES = {Outcome.PLAYING: "playing", Outcome.WON: "won", Outcome.LOST: "dead"}
# With no time limit, the search for something shorter than a solution in hand ends after this many positions.
PROOF_POSITIONS = 2_000_000


def moves_text(count: int) -> str:
    return counted(count, "move")


class ElarelCommands(LevelCommands[Map, MapMove]):
    """The commands for maps, which are scored in moves alone and keep their solution in their notes."""

    false_claim_advice = "store that solution"
    trace_wording = ElarelWording

    def yaml_file(self, path: Path) -> Path:
        return notes_file(find_map(path))

    def summary(self, session: Session[MapMove]) -> dict[str, Any]:
        return {
            "outcome": _OUTCOMES[session.outcome],
            "board": board_rows(cast(ElarelSession, session).world),
        }

    def board_text(self, level: Map, session: Session[MapMove]) -> str:
        return "".join(f"{row}\n" for row in self.summary(session)["board"])

    def score_text(self, actions: int, work: int) -> str:
        return moves_text(actions)

    def length_text(self, actions: int) -> str:
        return moves_text(actions)

    def search_within(
        self,
        level: Map,
        catalogue: Catalogue,
        after: Sequence[MapMove],
        options: SolveOptions,
        limits: SearchLimits,
        progress: Callable[[Search], object],
    ) -> Search:
        """Counting has to keep every position, so it waits until the optimum is known to be in reach."""
        began, proof = (
            time.perf_counter(),
            None if options.time_limit else replace(limits, walked=PROOF_POSITIONS),
        )
        found = solve_map(level, catalogue, limits, after=after, proof=proof, progress=progress)
        if not (options.count or options.list_optima) or found.status in ("solved", "limit"):
            return found
        if found.status == "unsolvable":
            return replace(found, count=0)
        rest = replace(limits, seconds=limits.seconds - (time.perf_counter() - began))
        rules, listed = noting_rules(level, catalogue), options.list_optima
        every = search(
            rules, rest, after=after, count=True, list_optima=listed, progress=progress, explorer=MemoExplorer
        )
        return replace(found, limit=every.limit, count=every.count, optima=every.optima)

    def read_past_faults(self, path: Path, mods: Sequence[Path]) -> Salvage[tuple[Map, Catalogue]]:
        return cast(Salvage[tuple[Map, Catalogue]], map_past_faults(find_map(path), mods))

    def placed_fault(self, path: Path | None, cause: str, tile: Position | None) -> Fault:
        return Fault(f"cell {tuple(tile or ())}: {cause}", path and find_map(path), tile and tile.y + 1)

    def check_solution(self, level: Map, catalogue: Catalogue) -> str:
        return check_solution(level, catalogue)

    def store_entries(
        self, path: Path, level: Map, catalogue: Catalogue, entries: dict[str, Any], mods: Sequence[Path]
    ) -> None:
        """The notes also name the mods that the map needs, so that it opens without `--mod`."""
        notes = self.yaml_file(path)
        if os.path.lexists(notes) and is_another_file(notes):
            raise Fault(
                f"was left as it is: {notes.name} beside it is not a map's notes; rename one of them", path
            )
        needed = notes_of(level, catalogue).get("mods", ())
        if needed != level.mods:
            entries = {"mods": needed, **entries}
        carry_given_mods(needed, path, mods)
        if not os.path.lexists(notes):
            entries = {"format": FORMAT, **entries}
        super().store_entries(path, level, catalogue, entries, mods)


def check_solution(level: Map, catalogue: Catalogue) -> str:
    """Raise unless the stored solution wins. Returns a word on the result."""
    if level.solution is None:
        return "no stored solution"
    with new_session(level, catalogue) as session:
        require_win(session, level.solution, loss="the player dies")
        return f"won in {moves_text(session.actions)}"
