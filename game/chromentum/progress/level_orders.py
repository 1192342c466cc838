"""The levels of Endless and Daily before a profile holds them: shipped, made ahead, or still to be made."""

import hashlib
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from components.chromentum.level import MOVE_AND_SHOOT, Level
from components.core.faults import Fault
from game.chromentum.catalogue import stock_catalogue
from game.chromentum.files.level import format_level, parse_level
from game.chromentum.generator.request import DIFFICULTIES, TILT, LevelRequest
from game.chromentum.progress.level_index import stamp_of
from game.kit.generating import Report
from game.storage.atomic import write_atomically
from game.storage.paths import ASSETS, cache_folder
from game.storage.trimming import trim_folder

SHIPPED_STOCK = ASSETS / "generated"
KEPT_AHEAD = 200  # files in the cache


@dataclass(frozen=True)
class LevelOrder:
    """What decides one generated level. If the stock has a file called `name`, that is the level."""

    seed: str
    difficulty: str
    tilts: bool
    name: str

    @property
    def recipe(self) -> LevelRequest:
        return LevelRequest(*DIFFICULTIES[self.difficulty], actions=TILT if self.tilts else MOVE_AND_SHOOT)

    @property
    def shipped_file(self) -> Path:
        return SHIPPED_STOCK / f"{self.name}.yaml"

    @property
    def cache_file(self) -> Path:
        """Another release's generator may give another Daily, so what that one made is left behind."""
        key = hashlib.sha256(f"{_generator_stamp()} {self}".encode()).hexdigest()[:32]
        return cache_folder() / "made-ahead" / f"{key}.yaml"

    def ready_level(self) -> Level | None:
        """None if it is still to be made."""
        for file in (self.shipped_file, self.cache_file):
            with suppress(OSError, UnicodeError, Fault):
                if (level := generated_level(file.read_text("utf-8"))).proved:
                    return level
        return None


@cache
def _generator_stamp() -> str:
    package = Path(__file__).parents[1]
    return stamp_of(package / "generator", package / "ideas")


def generated_level(text: str) -> Level:
    level = parse_level(text, catalogue=stock_catalogue()).level
    # The generator's own proof, which nobody has had the chance to edit.
    return replace(level, proved=True) if level.claimed else level


def generate(order: LevelOrder, progress: Report) -> Level:
    from game.chromentum.generator.batch import generate_levels

    return next(generate_levels(order.recipe, stock_catalogue(), order.seed, progress=progress))


def make_level(order: LevelOrder, progress: Report) -> Level:
    """A worker's job. From then on the level is ready."""
    if level := order.ready_level():
        return level
    level, file = generate(order, progress), order.cache_file
    with suppress(Fault, OSError):  # It can be made again.
        write_atomically(file, format_level(level, stock_catalogue()))
        trim_folder(file.parent, most_files=KEPT_AHEAD)
    return level
