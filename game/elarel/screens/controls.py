"""What elarel's play and its editor have in common."""

from arcade import key

from components.elarel.moves import MapMove
from game.ui.app import App
from systems.elarel.rendering.art.tilesets import TILESETS

ARROWS = {key.UP: MapMove.UP, key.RIGHT: MapMove.RIGHT, key.DOWN: MapMove.DOWN, key.LEFT: MapMove.LEFT}
TOOLTIP_AFTER = 0.45  # seconds


def next_tileset(app: App) -> None:
    names = list(TILESETS)
    now = app.settings.elarel_tileset
    name = names[(names.index(now) + 1) % len(names) if now in names else 1]
    app.change(elarel_tileset=name)
