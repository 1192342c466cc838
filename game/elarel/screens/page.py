"""What elarel's menus share: a backdrop of rock, a tune, and the way into a shipped level."""

import math
from pathlib import Path

from components.core.soundscape import Soundscape
from game.elarel.chapters import shipped_chapters
from game.elarel.definition import ELAREL
from game.elarel.files.map_files import read_map
from game.elarel.screens.view import tileset_for
from game.ui.page import Page
from game.ui.play.screen import PlayScreen
from game.ui.widgets import Box, Drawing, Painter
from systems.elarel.rendering.art.strata import REPEAT
from systems.elarel.rendering.art.tilesets import Art, picture

FINEST = 100  # pixels to a cell of an illustration; a larger window stretches it


class MinePage(Page):
    """A menu of elarel's."""

    on_sky = False

    def draw(self) -> None:
        self.app.window.clear((*tileset_for(self.app).backdrop, 255))

    def soundscape(self) -> Soundscape:
        return Soundscape("elarel", "elarel")

    def silent(self) -> bool:
        return not self.app.settings.elarel_sound

    def pixels(self, units: float) -> int:
        return max(8, min(FINEST, round(units * self.app.pixels_per_unit)))

    def add_rock(self) -> None:
        """Fill the window with solid rock."""
        image, side = picture(tileset_for(self.app), Art("deep"), self.pixels(50)), 50 * REPEAT

        def paint(painter: Painter, box: Box) -> None:
            for row in range(math.ceil(box.h / side)):
                for column in range(math.ceil(box.w / side)):
                    painter.image(Box(column * side, row * side, side, side).inset(-0.5), image)

        self.ui.add(Drawing(self.ui.bounds, paint))

    def play(self, path: Path, playlist: list[Path] | None = None) -> None:
        """Without a playlist, the level is one of the chapters'."""
        levels = shipped_chapters().playlist if playlist is None else playlist
        self.app.push(
            PlayScreen(self.app, ELAREL, *read_map(path), path=path, remember=True, playlist=levels)
        )
