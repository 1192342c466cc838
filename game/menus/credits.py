"""The Credits screen."""

from game.menus.logo import paint_logo
from game.ui.page import Page
from game.ui.widgets import UI, Drawing, Label, Panel, style

# What each did, who, and a note. The README's Credits say the same.
CREDITS = (
    ("Chromentum was created by", "Richard Evans", "Alpha72 Games, 2004"),
    ("elarel was created by", "Jonathan Campbell", ""),
    ("The lettering is", "Manrope", "SIL Open Font License"),
)
NOTICE = (
    "This is an independent re-creation, with none of their code, art or levels. "
    "Its own work is under the MIT licence."
)


class Credits(Page):
    """The page that says who made what."""

    def build(self, ui: UI) -> None:
        _, body = self.header("Credits")
        sheet = body.place(620, 500)
        ui.add(Panel(sheet, radius=20, tip="Thank you for playing"))
        logo, rest = sheet.inset(30, 24).cut("top", 72, 14)
        ui.add(Drawing(logo, paint_logo))
        notice, rest = rest.cut("bottom", 62)
        for box, (role, name, note) in zip(rest.rows(len(CREDITS), 14), CREDITS, strict=True):
            above, middle, below = box.rows((22, 36, 22), 0)
            ui.add(Label(above, role, 15, style.MUTED, align="center"))
            ui.add(Label(middle, name, 25, style.GOLD, bold=True, align="center"))
            ui.add(Label(below, note, 14, align="center"))
        ui.add(Label(notice, NOTICE, 14, style.MUTED, align="center", wrap=True, middle=True))
