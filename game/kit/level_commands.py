"""What `replay`, `check` and `solve` do with one level. The defaults need only the game's rule set."""

import os
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from math import inf
from pathlib import Path
from typing import Any, Generic, NamedTuple

from components.core.catalogue import Catalogue
from components.core.common import Outcome, Piece
from components.core.faults import Fault, IllegalAction
from components.core.geometry import Position
from game.kit.game_core import A, GameCore, L
from game.kit.replay import Replayed, play_through, require_win, score_of
from game.kit.search import SearchLimits, SearchReport, search
from game.kit.solving import DEFAULT_MEMORY_LIMIT, Progress, SolveOptions, counted
from game.kit.trace import TracePrinter, TraceWording
from game.mods.carried import told_of_level
from game.mods.level_warnings import idle_parts
from game.mods.mod_warnings import mod_warnings
from game.mods.search import NeedsCode
from game.mods.source import gathering
from game.storage.atomic import write_atomically
from game.storage.comments import rewrite_document, with_entries
from game.storage.mending import Salvage
from game.storage.proofs import UNCONFIRMED, record_optimum
from game.storage.yaml_document import fold_key, format_document, parse_document, read_document
from systems.core.session import Session

CHANGED_MEANWHILE = "changed while it was being solved, so it was left as it is"
# Without one of these a level is another puzzle, so playing it would show nothing.
_RULE_KEYS = frozenset({"board", "mods", "actions", "glyphs", "variables", "size"})


class TimedSearch(NamedTuple):
    """A search's answer, with the level's engine, the time that it took, and any engine that stood in."""

    report: SearchReport[Any]
    engine: str
    seconds: float
    stand_in: str | None = None


class LevelCommands(Generic[L, A]):
    """The commands for one game's levels. A game overrides the steps that it does in its own way."""

    false_claim_advice = "`chromentum solve --write` stores the optimum"
    trace_wording = TraceWording

    def __init__(self, game: GameCore[L, A]) -> None:
        self.game = game

    def read(self, path: Path, mods: Sequence[Path] = ()) -> tuple[L, Catalogue]:
        """A level to replay or solve."""
        return self.game.read(path, mods)

    def yaml_file(self, path: Path) -> Path:
        """The file that holds a level's `solution` and `proved`."""
        return path

    # Replaying.

    def replay(
        self,
        path: Path,
        written: str | None,
        mods: Sequence[Path] = (),
        trace: bool = False,
        as_json: bool = False,
    ) -> Replayed:
        """Play the `written` Actions, or else the stored solution. A `trace` is printed on the way."""
        level, catalogue = self.read(path, mods)
        try:
            typed = self.game.parse_typed_actions(written or "", level, catalogue)
        except Fault as fault:
            raise Fault(fault.cause, path) from None
        actions = (level.solution or ()) if written is None else typed
        printer = self.trace_printer(catalogue, as_json) if trace else None
        with self.game.new_session(level, printer.catalogue if printer else catalogue) as session:
            (printer.play_through if printer else play_through)(session, actions, path)
            result, score = self.summary(session), self.score_text(session.actions, session.work)
            return Replayed(result, f"{self.board_text(level, session)}{result['outcome']}: {score}")

    def summary(self, session: Session[A]) -> dict[str, Any]:
        """What `replay --json` prints."""
        return {"outcome": session.outcome.value, "actions": session.actions, "work": session.work}

    def board_text(self, level: L, session: Session[A]) -> str:
        """The position as whole lines. By default, each kind of piece and its tiles."""
        tiles: dict[str, list[str]] = {}
        for _, position, piece in session.world.placed(Piece):
            tiles.setdefault(piece.name, []).append(position.name)
        return "".join(f"{name}: {' '.join(each)}\n" for name, each in sorted(tiles.items()))

    def score_text(self, actions: int, work: int) -> str:
        return f"{counted(actions, 'Action')}, Work {work}"

    def trace_printer(self, catalogue: Catalogue, as_json: bool) -> TracePrinter:
        return TracePrinter(catalogue, self.trace_wording, self.game.format_actions, as_json)

    def legal_actions(self, session: Session[A]) -> list[A]:
        offered = session.rules.legal_actions() if session.outcome is Outcome.PLAYING else ()
        return [action for action in offered if self.is_legal(session, action)]

    def is_legal(self, session: Session[A], action: A) -> bool:
        with suppress(IllegalAction), session.preview(action, settle=False):
            return True
        return False

    # Checking.

    def check(self, path: Path, mods: Sequence[Path] = ()) -> str:
        """Raise a Fault for whatever is wrong with the level. Returns a word on the result."""
        try:
            read = Salvage(self.game.read(path, mods))
        except NeedsCode:
            raise
        except Fault as fault:
            read = self.read_past_faults(path, mods)
            # What only follows from a mod that did not load is no news.
            later = [each for each in read.faults if not isinstance(each, NeedsCode)]
            vague = bool(read.dropped & {"mods", "glyphs"})
            first = [each for each in fault.all if not later or str(each) in map(str, later)]
            read.faults = [*first, *(each for each in later if not (vague and "glyph" in each.cause))]
        remark = ""
        with gathering() as faults:
            faults += read.faults
            if read.result and "mods" not in read.dropped:
                with faults.caught():
                    self.check_looks(path, *read.result)
            if read.result and not read.dropped & _RULE_KEYS:
                with faults.caught():
                    remark = self._check_play(path, *read.result)
        return remark

    def read_past_faults(self, path: Path, mods: Sequence[Path]) -> Salvage[tuple[L, Catalogue]]:
        """For a level that could not be read: its other faults, and what is left without them."""
        return Salvage()

    def _check_play(self, path: Path, level: L, catalogue: Catalogue) -> str:
        with self.at_key(path, "board"):
            self.game.require_playable(level, catalogue)
        with self.at_key(path, "solution"):
            remark = self.check_solution(level, catalogue)
        with self.at_key(path, "proved"):
            return remark + self._check_claim(level, catalogue)

    def warnings(self, path: Path | None, level: L, catalogue: Catalogue) -> list[Fault]:
        """What can never take effect, in the level or in its mods."""
        if not catalogue.mods:
            return []
        with closing(self.game.rules(level, catalogue).world) as world:
            parts = list(idle_parts(world, catalogue, getattr(level, "actions", ())))
        of_mods = mod_warnings(catalogue)
        with suppress(Fault):
            if of_mods and path:
                document = read_document(self.yaml_file(path))
                of_mods = [told_of_level(each, document) for each in of_mods]
        return [*of_mods, *(self.placed_fault(path, *each) for each in parts)]

    def placed_fault(self, path: Path | None, cause: str, tile: Position | None) -> Fault:
        """About a tile of the level, or else about its Actions."""
        cause = f"cell {tile.name}: {cause}" if tile else cause
        with suppress(Fault):
            if path:
                document = read_document(self.yaml_file(path))
                first = document.block_lines.get(document.locate(("board",))) if tile else None
                line = first + tile.y if first and tile else document.line(("board" if tile else "actions",))
                return Fault(cause, path, line)
        return Fault(cause, path)

    def check_looks(self, path: Path, level: L, catalogue: Catalogue) -> None:
        """Raise a Fault if the level names a theme, say, that it will not get."""

    def check_solution(self, level: L, catalogue: Catalogue) -> str:
        if level.solution is None:
            return "no stored solution"
        with self.game.new_session(level, catalogue) as session:
            require_win(session, level.solution)
            return f"won in {self.score_text(session.actions, session.work)}"

    def _check_claim(self, level: L, catalogue: Catalogue) -> str:
        optimum = self.game.settle_claim(level, catalogue) if level.claimed else level.solution
        if optimum is None:
            return UNCONFIRMED * level.claimed
        if optimum != level.solution:
            with self.game.new_session(level, catalogue) as session:
                if score := score_of(session, optimum):
                    better = f"{self.game.format_actions(optimum)} wins in {self.score_text(*score)}".strip()
                    raise Fault(f"'proved: true' is false: {better}; {self.false_claim_advice}")
        return ""

    @contextmanager
    def at_key(self, path: Path, key: str) -> Iterator[None]:
        """Give a fault that has no file the line of the key that it is about."""
        try:
            yield
        except Fault as fault:
            if fault.file is not None:
                raise
            raise read_document(self.yaml_file(path)).fault((key,), fault.cause) from None

    # Solving.

    def solve(self, path: Path, options: SolveOptions, mods: Sequence[Path] = ()) -> dict[str, Any]:
        """What `solve --json` prints."""
        began = time.perf_counter()
        level, catalogue = self.read(path, mods)
        after = self.game.parse_typed_actions(options.after, level, catalogue)
        if options.write and after:
            raise Fault("only a solution from the start can be stored, so --write cannot go with --after")
        reading = time.perf_counter() - began
        try:
            found, engine, seconds, stand_in = self.search(level, catalogue, after, options)
        except IllegalAction as illegal:
            raise IllegalAction(illegal.cause, path) from None
        if options.write and found.status == "optimal" and found.solution is not None:
            self.store_optimum(path, level, catalogue, found.solution, mods)
        fields = {
            "level": str(path),
            "status": found.status,
            "limit": found.limit,
            "lower_bound": found.at_least if found.status in ("limit", "solved") else None,
            "actions": None if found.solution is None else len(found.solution),
            "work": found.work,
            "solution": None if found.solution is None else self.game.format_actions(found.solution),
            "count": found.count,
            "optima": [self.game.format_actions(each) for each in found.optima] or None,
            "engine": engine,
            "stand_in": stand_in,
            "states": found.states,
            "walked": found.walked,
            "seconds": round(seconds + reading, 6),
        }
        return {key: value for key, value in fields.items() if value is not None}

    def search(
        self, level: L, catalogue: Catalogue, after: Sequence[A], options: SolveOptions
    ) -> TimedSearch:
        began = time.perf_counter()

        def tell(report: SearchReport[A]) -> None:
            if options.progress:
                options.progress(Progress(report.at_least, report.states, time.perf_counter() - began))

        # A session names an illegal Action by its place in the list, and drops those that change nothing.
        with self.game.new_session(level, catalogue) as session:
            play_through(session, after)
            after = session.history
        megabytes = options.memory_limit or DEFAULT_MEMORY_LIMIT
        limits = SearchLimits(seconds=options.time_limit or inf, bytes=megabytes * 2**20)
        found = self.search_within(level, catalogue, after, options, limits, tell)
        return TimedSearch(found, "systems", time.perf_counter() - began)

    def search_within(
        self,
        level: L,
        catalogue: Catalogue,
        after: Sequence[A],
        options: SolveOptions,
        limits: SearchLimits,
        progress: Callable[[SearchReport[A]], object],
    ) -> SearchReport[A]:
        rules, listed = self.game.rules(level, catalogue), options.list_optima
        return search(rules, limits, after=after, count=options.count, list_optima=listed, progress=progress)

    def length_text(self, actions: int) -> str:
        return counted(actions, "Action")

    def analyse(self, path: Path, mods: Sequence[Path] = ()) -> dict[str, Any]:
        raise Fault("this game's levels cannot be analysed for ideas", path)

    def solve_remarks(self, report: dict[str, Any]) -> list[str]:
        """Lines that plain `solve` prints beneath its verdict."""
        return []

    def store_optimum(
        self, path: Path, level: L, catalogue: Catalogue, solution: tuple[A, ...], mods: Sequence[Path]
    ) -> None:
        puzzle, text = self.game.digest(level, catalogue), self.game.format_actions(solution)
        if self.game.digest(*self.game.read(path, mods)) != puzzle:
            raise Fault(CHANGED_MEANWHILE, path)
        self.store_entries(path, level, catalogue, {"solution": text, "proved": True}, mods)
        record_optimum(puzzle, text, text)

    def store_entries(
        self, path: Path, level: L, catalogue: Catalogue, entries: dict[str, Any], mods: Sequence[Path]
    ) -> None:
        """Change only these keys of the level's YAML, so that its author's comments and layout stay."""
        file = self.yaml_file(path)
        document = read_document(file) if os.path.lexists(file) else None
        kept = {
            key: value
            for key, value in ((document and document.data) or {}).items()
            if fold_key(key) not in entries
        }
        afresh = format_document(kept | entries)
        # A file in YAML's flow style has no lines to exchange, and is written afresh.
        if document and document.data:
            edited = with_entries(document.content, entries)
            with suppress(Fault):
                if parse_document(edited).data == parse_document(afresh.encode()).data:
                    return write_atomically(file, edited)
        rewrite_document(file, afresh)
