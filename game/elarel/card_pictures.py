"""The pictures on the cards of elarel's lists of levels."""

from PIL import Image

from game.elarel.files.map_files import LoadedMap
from game.elarel.pictures import map_picture
from game.storage.paths import ASSETS
from game.ui.shipped_pictures import ShippedPictures
from systems.elarel.rendering.art.tilesets import DEFAULT_TILESET, Tileset, find_tileset

CARD_SIZE = 270, 200
SHIPPED_TILESET = find_tileset(DEFAULT_TILESET)
MAP_CARDS = ShippedPictures(
    ASSETS / "cards" / "elarel",
    (
        "components/elarel/pieces.yaml",
        "game/elarel/*pictures.py",
        "systems/elarel/rendering/art/*.py",
        "systems/elarel/rendering/scene.py",
        "systems/elarel/rendering/sprites.py",
        "systems/rendering/art/labels.py",
    ),
)


def map_card(loaded: LoadedMap, tileset: Tileset = SHIPPED_TILESET) -> Image.Image:
    return map_picture(*loaded, tileset, CARD_SIZE, margin=0)
