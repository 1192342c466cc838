"""The pictures on the cards of the shipped levels. Importing this does not need OpenGL."""

from pathlib import Path

from PIL import Image

from game.chromentum.files.level import read_level
from game.storage.paths import ASSETS
from game.ui.shipped_pictures import ShippedPictures

SHIPPED_HEIGHT = 192
# Cards crop a picture to their own shape, so one serves them all if the board keeps to its middle.
PICTURE_ASPECT, BOARD_ASPECT = 2.5, 1.6
LEVEL_CARDS = ShippedPictures(
    ASSETS / "cards" / "chromentum",
    (
        *(f"assets/{name}/**/*.*" for name in ("shaders", "themes", "characters", "props", "mods/*/themes")),
        "components/chromentum/pieces.yaml",
        "components/core/theme.py",
        "game/chromentum/screens/card_pictures.py",
        "game/chromentum/screens/play/pictures.py",
        "game/chromentum/stage.py",
        "systems/rendering/**/*.py",
        "systems/chromentum/rendering/**/*.py",
    ),
)


def card_size(height: int) -> tuple[int, int]:
    return round(height * PICTURE_ASPECT), height


def level_card(path: Path, height: int = SHIPPED_HEIGHT) -> Image.Image:
    """Drawn in the OpenGL context that is current."""
    from game.chromentum.screens.play.pictures import level_picture

    return level_picture(*read_level(path), card_size(height), BOARD_ASPECT)
