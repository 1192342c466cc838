"""The list of the pieces in a level, which gives their tooltips to keys and gamepad too."""

from functools import partial

from components.core.common import Piece
from game.elarel.screens.view import MapView
from game.ui.dialogs import Dialog
from game.ui.widgets import UI, Box, Drawing, Label, Painter, style
from systems.elarel.rendering.art.tilesets import JOINED, Art, picture

WIDTH, PICTURE, GAP = 720, 44, 8
# To list these would give away that a block is not what it seems.
_DISGUISED = ("secret-passage", "pushable-static-block")


class PieceGuide(Dialog):
    """The dialog that shows each kind of piece on the board, and says what it does."""

    alone = True

    def __init__(self, view: MapView) -> None:
        super().__init__(view.app)
        scene, self.tileset = view.scene, view.tileset
        first = {actor.traits[Piece].name: entity for entity, actor in scene.actors.items()}
        self.entries: dict[tuple[str, str], Art] = {}
        for name, kind in scene.catalogue.pieces.items():
            if name in first and name not in _DISGUISED:
                art = scene.sprites_of(first[name])[0].art
                self.entries[kind.title, kind.tooltip] = (
                    art._replace(variant=0) if art.sprite in JOINED else art
                )

    def build(self, ui: UI) -> None:
        width = WIDTH - PICTURE - 40
        heights = [max(PICTURE, 22 + ui.text_height(tooltip, width, 13)) for _, tooltip in self.entries]
        with ui.scroll(
            self.frame("Pieces in this level", WIDTH, sum(heights) + GAP * len(heights) + 4)
        ) as rest:
            for ((title, tooltip), art), height in zip(self.entries.items(), heights, strict=True):
                row, rest = rest.cut("top", height, GAP)
                square, row = row.cut("left", PICTURE, 12)
                ui.add(Drawing(square.place(PICTURE, PICTURE, "top"), partial(self._paint, art=art)))
                name, words = row.cut("top", 22, 0)
                ui.add(Label(name, title, 15, style.GOLD, bold=True))
                ui.add(Label(words, tooltip, 13, wrap=True))

    def _paint(self, painter: Painter, box: Box, art: Art) -> None:
        painter.rect(box, (*self.tileset.rock.back, 255), radius=7)
        painter.image(box.inset(2), picture(self.tileset, art, max(8, round((box.w - 4) * painter.scale))))
