"""The options, shared by all players of this installation."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import Field, model_validator

from components.core.faults import Fault
from game.storage.comments import rewrite_document
from game.storage.models import Model, check_document
from game.storage.paths import data_folder
from game.storage.profile_store import set_aside
from game.storage.yaml_document import format_document, read_document


class Settings(Model):
    """The options, as they are stored in the settings file."""

    format: int = 1
    player: str = ""  # who played last
    solutions: bool = False
    actions_work: bool = True
    shoot_preview: bool = True
    tile_names: bool = False
    play_tools: bool = False  # the pause menu's tools stay beside the board
    animation_speed: float = Field(default=1, ge=0.5, le=4)
    reduced_motion: bool = False
    colour_blind: bool = False
    full_screen: bool = False
    window_width: int = Field(default=1280, ge=640, le=16384)
    window_height: int = Field(default=720, ge=480, le=16384)
    theme: str = "quantum"  # of the menus; a level has its own
    backdrop: bool = True
    starfield: bool = True
    cuteness: bool = True
    balls_3d: bool = True
    sound_volume: float = Field(default=0.8, ge=0, le=1)
    music_volume: float = Field(default=0.6, ge=0, le=1)
    ambience_volume: float = Field(default=0.6, ge=0, le=1)
    elarel_tileset: str = "keep"
    elarel_sound: bool = True
    keys: dict[str, str] = Field(default={})  # command -> key name, only where the player changed it
    buttons: dict[str, str] = Field(default={})  # likewise for the gamepad; "" is no button
    text_size: float = Field(default=1, ge=1, le=1.3)
    mods: tuple[str, ...] = ()  # the enabled mods

    @model_validator(mode="before")
    @classmethod
    def _quiet_stays_quiet(cls, data: Any) -> Any:
        """Whoever turned the music off, in a file with no word of ambience, wants no background sound."""
        off = isinstance(data, dict) and data.get("music_volume") in (0, "0", "0.0")
        return {"ambience_volume": 0} | data if off else data


def settings_file() -> Path:
    return data_folder() / "settings.yaml"


def read_settings(path: Path) -> Settings:
    return check_document(read_document(path), Settings) if os.path.exists(path) else Settings()  # noqa: PTH110


def load_settings(tell: Callable[[str], None]) -> Settings:
    """The stored settings. A file that cannot be used is set aside, and the defaults stand in."""
    path = settings_file()
    try:
        return read_settings(path)
    except Fault as fault:
        kept = ""
        with suppress(OSError):
            kept = f" The file is kept as {set_aside(path)}."
            path.unlink()
        tell(f"The options could not be read, so they are back at their defaults.{kept}\n\n{fault}")
        return Settings()


def changed(settings: Settings, values: dict[str, Any]) -> Settings:
    return Settings.model_validate(settings.model_dump() | values)


def store_settings(values: dict[str, Any]) -> None:
    """Change only these in the file, which another copy of the game may have written since it was read."""
    path = settings_file()
    rewrite_document(path, format_document(changed(read_settings(path), values).model_dump()))
