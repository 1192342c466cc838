"""What the full-window menus share: a header, names under pictures, and stars."""

from collections.abc import Iterable

from game.kit.stars import Star
from game.ui.screen import Screen
from game.ui.widgets import UI, Box, Label, Painter, PushButton, style

WIDEST = 1180
NAME_SIZE = 12.5
STAR_SHADES = {
    Star.GOLD: ((255, 240, 160, 255), (240, 150, 24, 255)),
    Star.SILVER: (style.WHITE, (140, 156, 186, 255)),
}


class Page(Screen):
    """A menu that fills the window."""

    on_sky = True

    def header(self, title: str = "") -> tuple[Box, Box]:
        """Add a Back button and the title. Returns the header's free strip, and the room beneath."""
        bounds = self.ui.bounds
        strip, body = bounds.place(min(WIDEST, bounds.w), min(760, bounds.h)).inset(18, 14).cut("top", 44, 10)
        corner, _ = strip.cut("left", 96)
        self.ui.add(PushButton(corner, "Back", self.back, icon="left", sound="", tip="Go back (Esc)"))
        if title:
            self.ui.add(
                Label(strip.inset(150, 0), title, style.TITLE, bold=True, align="center", shadow=True)
            )
        return strip, body


def name_height(ui: UI, names: Iterable[str], button: Box) -> float:
    """Of the strip under each picture. If any name needs a second line, all get one, and none shrinks."""
    return 26 if all(ui.text_width(name, NAME_SIZE, True) <= button.w - 8 for name in names) else 40


def add_name(
    ui: UI, button: Box, height: float, name: str, ink: style.Color = style.TEXT, shadow: bool = False
) -> None:
    strip = button.cut("bottom", height)[0].inset(4, 0)
    ui.add(
        Label(strip, name, NAME_SIZE, ink, bold=True, align="center", wrap=True, middle=True, shadow=shadow)
    )


def paint_star(painter: Painter, box: Box, star: Star) -> None:
    if star:
        painter.icon(box.inset(-box.w * 0.04).moved(0, box.h * 0.04), "star", (20, 10, 0, 190))
        painter.icon(box, "star", *STAR_SHADES[star])
    else:
        painter.icon(box, "star-outline", style.fade(style.MUTED, 0.6))
