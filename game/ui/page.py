"""What the full-window menus share: a header, and cards with a picture."""

from collections.abc import Callable, Iterable
from pathlib import Path

from game.chromentum.progress.player_progress import POINTS_FOR_TIPPLE, PlayerProgress
from game.chromentum.screens.sketch import thumbnail_or_sketch
from game.kit.stars import Star
from game.ui.screen import Screen
from game.ui.widgets import UI, Box, Button, Icon, Label, Painter, Panel, style

WIDEST = 1180
NAME_SIZE = 12.5
STAR_SHADES = {
    Star.GOLD: ((255, 240, 160, 255), (240, 150, 24, 255)),
    Star.SILVER: (style.WHITE, (140, 156, 186, 255)),
}


class Page(Screen):
    def header(self, title: str = "") -> tuple[Box, Box]:
        """Add a Back button and the title. Returns the header's free strip, and the room beneath."""
        bounds = self.ui.bounds
        strip, body = bounds.place(min(WIDEST, bounds.w), min(760, bounds.h)).inset(18, 14).cut("top", 44, 10)
        corner, _ = strip.cut("left", 96)
        self.ui.add(Button(corner, "Back", self.back, icon="left", sound="", tip="Go back (Esc)"))
        if title:
            self.ui.add(
                Label(strip.inset(150, 0), title, style.TITLE, bold=True, align="center", shadow=True)
            )
        return strip, body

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

    def card_face(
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


def name_height(ui: UI, names: Iterable[str], card: Box) -> float:
    """Of the strip under each card. If any name needs a second line, all get one, and none shrinks."""
    return 26 if all(ui.text_width(name, NAME_SIZE, True) <= card.w - 8 for name in names) else 40


def add_name(
    ui: UI, card: Box, height: float, name: str, ink: style.Color = style.TEXT, shadow: bool = False
) -> None:
    strip = card.cut("bottom", height)[0].inset(4, 0)
    ui.add(
        Label(strip, name, NAME_SIZE, ink, bold=True, align="center", wrap=True, middle=True, shadow=shadow)
    )


def paint_star(painter: Painter, box: Box, star: Star) -> None:
    if star:
        painter.icon(box.inset(-box.w * 0.04).moved(0, box.h * 0.04), "star", (20, 10, 0, 190))
        painter.icon(box, "star", *STAR_SHADES[star])
    else:
        painter.icon(box, "star-outline", style.fade(style.MUTED, 0.6))


def points_text(player_progress: PlayerProgress) -> str:
    return str(player_progress.points) if player_progress.counted else "…"


def statistics(player_progress: PlayerProgress) -> str:
    if not player_progress.counted:
        return f"{player_progress.profile.name}\nCounting the stars…"
    stars, points, most = player_progress.scoring_stars, player_progress.points, player_progress.most_points
    lines = [
        player_progress.profile.name,
        f"{points} of {most} Star Points ({points / max(1, most):.0%})",
        f"Gold Stars: {stars.count(Star.GOLD)}    Silver Stars: {stars.count(Star.SILVER)}",
        f"Levels solved: {len(stars) - stars.count(Star.NONE)} of {len(stars)}",
    ]
    if player_progress.points_to_next_bonus:
        lines.append(f"Points to the next Bonus level: {player_progress.points_to_next_bonus}")
    if points < POINTS_FOR_TIPPLE:
        lines.append(f"Points to Tipple: {POINTS_FOR_TIPPLE - points}")
    return "\n".join(lines)
