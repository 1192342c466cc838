"""What `replay`, `check` and `solve` do with a Chromentum level."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any, cast

from components.chromentum.actions import Action, Move, Shoot
from components.chromentum.level import Level
from components.chromentum.staging import Staging
from components.core.catalogue import Catalogue
from components.core.faults import Fault
from game.chromentum.files.level import has_board, level_from, parse_level
from game.chromentum.files.level_model import LevelFile
from game.chromentum.replay import board_text, replay_file, require_goal, summary
from game.chromentum.trace import ChromentumWording
from game.kit.level_commands import LevelCommands, TimedSearch
from game.kit.replay import Replayed
from game.kit.solving import COMMAND_STAND_IN, SolveOptions
from game.kit.themes import require_theme, theme_file
from game.mods.search import is_mod, nearby_mods
from game.storage.level_files import text_level_beside
from game.storage.mending import Salvage, salvage
from game.storage.yaml_document import read_document
from game.ui.libraries import import_offscreen
from systems.chromentum.rules import ChromentumSession
from systems.core.session import Session

_PLAIN_BOARD = ". . .\n. . .\n. . ."
_DEPENDANTS = {"mods": ("glyphs", "variables", "actions", "solution"), "actions": ("solution",)}


class ChromentumCommands(LevelCommands[Level, Action]):
    """The commands for Chromentum's levels, which are solved by compiled kernels."""

    trace_wording = ChromentumWording

    def read(self, path: Path, mods: Sequence[Path] = ()) -> tuple[Level, Catalogue]:
        level, catalogue = super().read(path, mods)
        require_goal(level, catalogue, path)
        return level, catalogue

    def replay(
        self,
        path: Path,
        written: str | None,
        mods: Sequence[Path] = (),
        trace: bool = False,
        as_json: bool = False,
    ) -> Replayed:
        return replay_file(
            path, written, mods, partial(self.trace_printer, as_json=as_json) if trace else None
        )

    def summary(self, session: Session[Action]) -> dict[str, Any]:
        return summary(cast(ChromentumSession, session))

    def board_text(self, level: Level, session: Session[Action]) -> str:
        return board_text(level, cast(ChromentumSession, session).world)

    def is_legal(self, session: Session[Action], action: Action) -> bool:
        if isinstance(action, Move | Shoot):
            return bool(cast(ChromentumSession, session).path_of(action))
        return super().is_legal(session, action)

    def read_past_faults(self, path: Path, mods: Sequence[Path]) -> Salvage[tuple[Level, Catalogue]]:
        try:
            document = read_document(path)
        except Fault:
            return Salvage()
        if not has_board(document) and text_level_beside(path):
            return Salvage()
        read = partial(level_from, near=path, mods=mods)
        return salvage(document, read, LevelFile.model_fields, {"board": _PLAIN_BOARD}, _DEPENDANTS)

    def check_looks(self, path: Path, level: Level, catalogue: Catalogue) -> None:
        with self.at_key(path, "theme"):
            if level.theme:
                _require_named(level.theme, catalogue, path)
                require_theme(level.theme, catalogue)
        if level.staging != Staging():
            # The props' shapes are the renderer's, and arcade left to itself would open the audio device.
            import_offscreen()
            from game.chromentum.stage import require_sound_staging

            require_sound_staging(level, catalogue, path)

    def solve(self, path: Path, options: SolveOptions, mods: Sequence[Path] = ()) -> dict[str, Any]:
        _start_up()
        return super().solve(path, replace(options, stand_in=COMMAND_STAND_IN), mods)

    def search(
        self, level: Level, catalogue: Catalogue, after: Sequence[Action], options: SolveOptions
    ) -> TimedSearch:
        from game.chromentum.solver.files import search_level

        return search_level(level, catalogue, after, options)

    def analyse(self, path: Path, mods: Sequence[Path] = ()) -> dict[str, Any]:
        from game.chromentum.generator.assessment import assessment_report

        return assessment_report(*self.read(path, mods), path)

    def solve_remarks(self, report: dict[str, Any]) -> list[str]:
        slower = "This level runs a mod's Python, so the search went through the systems, which is slower."
        return [slower] if report["engine"] == "systems" else []

    def store_optimum(
        self,
        path: Path,
        level: Level,
        catalogue: Catalogue,
        solution: tuple[Action, ...],
        mods: Sequence[Path],
    ) -> None:
        from game.chromentum.solver.files import store_optimum

        store_optimum(path, level, catalogue, solution, mods)


@cache
def _start_up() -> None:
    """The first read of any level also loads the stock pieces and builds the checks, in no level's time."""
    parse_level('board: ". . .\\n. . .\\n. . ."')


def _require_named(theme: str, catalogue: Catalogue, path: Path) -> None:
    """A mod that is not installed offers its themes only to the levels that name it."""
    unnamed = theme_file(theme, [*filter(is_mod, path.absolute().parents[:2]), *nearby_mods(path)])
    if unnamed and not theme_file(theme, [mod.folder for mod in catalogue.mods]):
        raise Fault(f"this theme is in the mod {unnamed.parents[1].name}; name that under 'mods'")
