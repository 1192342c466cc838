"""What a game that keeps score for each player offers to the shared menus."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from game.storage.profiles import Profile
from game.ui.app import App


class PlayerScore(NamedTuple):
    """A player's points as they are shown beside the name, and the tooltip that goes with them."""

    points: str
    details: str


class Resumption(NamedTuple):
    """The place that the main menu's Continue button names, and what goes there."""

    title: str
    go: Callable[[], object]
    verb: str = "Continue"


class EntryNote(NamedTuple):
    """The line under an entry of the main menu, such as a streak. With `due`, something there is waiting."""

    text: str
    due: bool = False


class Campaign:
    """A game's offer to the main menu and the list of players. This one offers nothing."""

    def __init__(self, app: App) -> None:
        self.app = app

    def prepare(self) -> None:
        """The main menu has opened."""

    def prepare_for(self, profile: Profile) -> None:
        """The main menu is showing, with this player signed in."""

    def score(self, profile: Profile) -> PlayerScore:
        return PlayerScore("", profile.name)

    def resumption(self, profile: Profile) -> Resumption | None:
        return None

    def notes(self, profile: Profile) -> dict[str, EntryNote]:
        """By the name of an entry's route."""
        return {}

    def show_demo(self) -> None:
        """The player has left the main menu alone for a while."""

    def open_pack(self, folder: Path) -> bool:
        """Open an installed pack for the player who is signed in. False has it shown as a plain list."""
        return False
