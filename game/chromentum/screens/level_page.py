"""What Chromentum's full-window menus share: the player's points, and buttons that picture a level."""

from collections.abc import Callable
from pathlib import Path

from game.chromentum.progress.player_progress import PlayerProgress
from game.chromentum.screens.campaign import statistics
from game.chromentum.screens.sketch import thumbnail_or_sketch
from game.ui.page import Page
from game.ui.widgets import Box, Icon, Label, Painter, Panel, style


class LevelPage(Page):
    """A page on which Chromentum levels are chosen."""

    def points(self, strip: Box, player_progress: PlayerProgress) -> None:
        box = strip.place(136, strip.h, "right")
        self.ui.add(Panel(box, radius=22, tip=statistics(player_progress)))
        star, figure = box.inset(14, 0).cut("left", 20, 4)
        self.ui.add(Icon(star, "star", style.GOLD))
        self.ui.add(
            Label(
                figure, f"{player_progress.points} / {player_progress.most_points}", bold=True, align="center"
            )
        )

    def thumbnail_face(
        self, path: Path | None, caption: float, *, locked: bool, gold: bool
    ) -> Callable[[Painter, Box], None]:
        """Paints a level's thumbnail, leaving a strip `caption` high beneath it."""

        def paint(painter: Painter, box: Box) -> None:
            if gold:
                painter.rect(
                    box, (226, 168, 54, 255), (150, 92, 18, 255), radius=style.RADIUS, edge=style.GOLD
                )
            elif locked:
                painter.rect(box, (8, 10, 24, 130), radius=style.RADIUS)
            picture = box.inset(4).cut("bottom", caption - 4, 0)[1]
            image = thumbnail_or_sketch(self.app, path, picture, last=locked) if path else None
            if image:
                painter.image(picture, image, radius=7, tint=(112, 116, 142, 255) if locked else style.WHITE)
            else:
                painter.rect(picture, style.WELL, radius=7)
            if locked:
                painter.disc(picture.cx, picture.cy, 18, (6, 8, 22, 190))
                painter.icon(picture.place(22, 22).moved(0, -1), "lock", style.TEXT)

        return paint
