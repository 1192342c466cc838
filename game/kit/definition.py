"""What the application knows of a game. Each supplies a `GameDefinition`; shared code asks only that.

`chromentum --help` loads every definition, so one imports its parts only when they are asked for.
"""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from components.core.faults import Fault
from game.kit.game_core import A, GameCore, L
from game.kit.routes import Route
from game.storage.names import entries_in

if TYPE_CHECKING:
    from components.core.catalogue import Catalogue, ModInfo
    from game.kit.document import EditedDocument
    from game.kit.level_commands import LevelCommands
    from game.kit.packs import PackInstaller
    from game.kit.transfer import LevelTransfer


class GameDefinition(GameCore[L, A]):
    """One game: its core, and the parts that the commands and the shared screens ask it for.

    The parts that draw are named as "module:name" and not imported, so that commands run without OpenGL.
    """

    ending: str  # of a new level's file
    play_mode: str  # a `PlayMode`, for the play screen
    editor: str  # an `EditorFrame`, made with (app, path, mods)
    routes: Sequence[Route] = ()
    pictures = ""  # a `LevelPictures`, for `render`
    campaign = ""  # a `Campaign`, for the main menu
    background_tasks: Sequence[str] = ()  # workers' jobs, which run at idle priority from every launch
    has_codes = False  # whether its `transfer` reads share codes
    # For dropped files that are no levels, by their ending: a function of (app, path) that opens one.
    file_openers: Mapping[str, str] = {}

    # Levels.

    @abstractmethod
    def open_document(self, path: Path, mods: Sequence[Path] = ()) -> EditedDocument[Any]:
        """The level as the editor holds it. Its file need not exist yet."""

    def warnings(self, path: Path) -> list[Fault]:
        """Where a file that opens may not say what its author meant."""
        from game.kit.warnings import level_warnings

        return level_warnings(path)

    def levels_in(self, folder: Path, doubtful: bool = True) -> list[Path]:
        """In play order. Without `doubtful`, it may leave out files whose name alone is a level's."""
        return [path for path in entries_in(folder) if self.recognises(path) and not path.is_dir()]

    # Commands.

    def commands(self) -> LevelCommands[L, A]:
        """What `replay`, `check` and `solve` do."""
        from game.kit.level_commands import LevelCommands

        return LevelCommands(self)

    def installer(self) -> PackInstaller | None:
        """What installs a dropped folder of levels. Without one, such a folder opens as a list."""
        return None

    def transfer(self) -> LevelTransfer:
        """What `export` and `import` do."""
        raise Fault(f"the levels of {self.title} cannot be exported or imported; copy their files")

    def generate(self, folder: Path, **options: Any) -> list[Path]:
        """Write new levels, as `chromentum generate` asks."""
        raise Fault(f"{self.title} has no generator")

    # Mods.

    def catalogue(self, names: Sequence[str], near: Path, given: Sequence[Path] = ()) -> Catalogue:
        """The stock pieces and the named mods. `near` is the file that names them."""
        raise Fault(f"{self.title} takes no mods", near)

    def check_mod(self, mod: ModInfo, catalogue: Catalogue) -> None:
        """Raise the faults of a mod that loads, in parts that play does not read."""

    def write_new_mod(self, folder: Path) -> Path:
        """Write a small working mod, and return its sample level."""
        raise Fault(f"{self.title} has no sample mod")

    def schemas(self) -> Mapping[str, Callable[[], dict[str, Any]]]:
        """What makes each JSON Schema, by the name that `chromentum mod schema` takes."""
        return {}
