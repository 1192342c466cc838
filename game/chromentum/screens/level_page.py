"""What Chromentum's full-window menus share: the player's points, and buttons that picture a level."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.chromentum.progress.level_index import LevelIndex
from game.chromentum.progress.player_progress import PlayerProgress
from game.chromentum.screens.attic_art import paint_attic
from game.chromentum.screens.campaign import statistics
from game.chromentum.screens.island_art.islands import paint_cloud, paint_sea
from game.chromentum.screens.sketch import misty_sketch, thumbnail_or_sketch
from game.ui.page import Page
from game.ui.widgets import Box, Drawing, Icon, Label, Painter, Panel, style

SEA = (28, 92, 164, 255), (44, 168, 196, 255)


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
        self, path: Path | None, caption: float, *, locked: bool, gold: bool, glimpsed: bool = False
    ) -> Callable[[Painter, Box], None]:
        """Paints a level's thumbnail, or a cloud if it is locked, over a strip `caption` high.

        A locked level that is `glimpsed` shows through mist instead.
        """

        def paint(painter: Painter, box: Box) -> None:
            if gold:
                painter.rect(
                    box, (226, 168, 54, 255), (150, 92, 18, 255), radius=style.RADIUS, edge=style.GOLD
                )
            elif locked:
                painter.rect(box, (48, 112, 176, 255), (34, 88, 146, 255), radius=style.RADIUS)
            picture = box.inset(4).cut("bottom", caption - 4, 0)[1]
            image = thumbnail_or_sketch(self.app, path, picture) if path and not locked else None
            if image:
                painter.image(picture, image, radius=7)
            elif not locked:
                painter.rect(picture, style.WELL, radius=7)
            if locked and glimpsed and path and (level := self.app.service(LevelIndex).summary(path)).plan:
                painter.image(box.inset(3), misty_sketch(level.plan, level.theme), radius=8)
                painter.disc(box.cx, box.cy, 15, (14, 30, 66, 170))
                painter.icon(box.place(18, 18), "lock", style.SILVER)
            elif locked:
                sky = picture.moved(0, min(caption / 2, 14))
                paint_cloud(painter, sky.cx, sky.cy + 2, min(sky.w / 160, sky.h / 80), 0.85)
                painter.icon(sky.place(22, 22), "lock", (58, 98, 156, 255))

        return paint


class SeaPage(LevelPage):
    """A page that has the map's sea behind it, or else the Attic's wall."""

    on_sky = False

    @property
    def in_attic(self) -> bool:
        return False

    def header(self, title: str = "") -> tuple[Box, Box]:
        sea = partial(paint_sea, top=SEA[0], bottom=SEA[1])
        self.ui.add(Drawing(self.ui.bounds, paint_attic if self.in_attic else sea))
        return super().header(title)

    def draw(self) -> None:
        """The sea hides the sky."""
