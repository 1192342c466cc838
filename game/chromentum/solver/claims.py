"""The search that settles a Chromentum level's `proved: true`."""

from collections.abc import Callable

from components.chromentum.actions import Action
from components.chromentum.level import Level
from components.core.catalogue import Catalogue
from game.kit.search import SearchReport
from game.kit.solving import COMMAND_STAND_IN, SolveOptions
from game.storage.workers import all_cores

TIME_LIMIT = 60  # seconds


def search_for_claim(
    level: Level, catalogue: Catalogue, progress: Callable[..., object] | None
) -> SearchReport[Action]:
    from game.chromentum.solver.files import search_level

    threads = max(all_cores() - 1, 1) if progress else None  # while it is played, one core is the game's
    options = SolveOptions(
        time_limit=TIME_LIMIT, threads=threads, progress=progress, stand_in=COMMAND_STAND_IN
    )
    return search_level(level, catalogue, (), options).report
