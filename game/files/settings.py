"""The options, shared by all players of this installation."""

from pathlib import Path

from pydantic import Field

from game.files.atomic import write_atomically
from game.files.document import format_document, read_document
from game.files.models import Model, check_document
from game.files.paths import data_folder


class Settings(Model):
    format: int = 1
    player: str = ""  # who played last
    solutions: bool = False
    actions_work: bool = True
    shoot_preview: bool = False
    animation_speed: float = Field(1, ge=0.5, le=4)
    reduced_motion: bool = False
    full_screen: bool = False
    window_width: int = Field(1280, ge=640, le=16384)
    window_height: int = Field(720, ge=480, le=16384)
    theme: str = "quantum"  # of the menus; a level has its own
    backdrop: bool = True
    starfield: bool = True
    cuteness: bool = True
    balls_3d: bool = True
    sound_volume: float = Field(0.8, ge=0, le=1)
    music_volume: float = Field(0.5, ge=0, le=1)
    keys: dict[str, str] = Field({})  # command -> key name, only where the player changed it
    mods: tuple[str, ...] = ()  # the enabled mods


def settings_file() -> Path:
    return data_folder() / "settings.yaml"


def read_settings(path: Path) -> Settings:
    return check_document(read_document(path), Settings) if path.exists() else Settings()


def write_settings(path: Path, settings: Settings) -> None:
    write_atomically(path, format_document(settings.model_dump()))
