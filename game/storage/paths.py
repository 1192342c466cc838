"""Where the shipped files are, and where the game stores the user's."""

import os
from pathlib import Path

import platformdirs

import assets
import levels

ASSETS = Path(assets.__file__).parent
SHIPPED_LEVELS = Path(levels.__file__).parent
SHIPPED_MODS = ASSETS / "mods"


def _home() -> Path | None:
    named = os.environ.get("CHROMENTUM_HOME")
    return Path(named).expanduser().absolute() if named else None


def data_folder() -> Path:
    """Profiles, settings, saves and logs. Like the others, it exists only once something is written there."""
    return _home() or platformdirs.user_data_path("Chromentum", appauthor=False)


def cache_folder() -> Path:
    """What can be made again: thumbnails, sounds and compiled code."""
    home = _home()
    return home / "cache" if home else platformdirs.user_cache_path("Chromentum", appauthor=False)


def user_levels() -> Path:
    return data_folder() / "levels"


def user_mods() -> Path:
    return data_folder() / "mods"


def deleted_folder() -> Path:
    """Where levelsets and elarel levels go when the player deletes them."""
    return data_folder() / "deleted"
