"""Everything about one tile: its elevation, its link, and each piece's facing and fields."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from components.chromentum.level import MAX_ELEVATION, Cell, Placement
from components.core.catalogue import FieldType, FieldValue, PieceType
from components.core.geometry import DIRECTIONS, Position
from game.chromentum.editor.level_editor import LevelEditor
from game.chromentum.screens.editor.settings_dialog import Row, SettingsDialog
from game.ui.app import App
from game.ui.widgets import UI, Choice, Label, Toggle, style


class Inspector(SettingsDialog):
    """The dialog of one tile's settings."""

    def __init__(self, app: App, level_editor: LevelEditor, at: Position) -> None:
        super().__init__(app, level_editor, f"Tile {at.name}")
        self.at = at

    @property
    def cell(self) -> Cell:
        return self.level_editor.level[self.at]

    def _rows(self, ui: UI) -> Iterator[Row]:
        cell, heights = self.cell, {height: str(height) for height in range(MAX_ELEVATION + 1)}
        yield self._row(Choice, "Elevation", cell.elevation, heights, lambda to: self._set(elevation=to))
        tip = "Tiles with the same word are linked. Leave it empty for no link"
        yield partial(self._typed, "Link", cell.link or "", self._set_link, tip)
        for placement in cell.placements:
            piece = self.level_editor.catalogue.pieces[placement.piece]
            fields, facing = self.level_editor.catalogue.fields_of(piece), placement.facing
            if piece.turns or piece.handed or fields:
                yield lambda box, p=piece: ui.add(
                    Label(box, p.title, 16, style.GOLD, bold=True, tip=p.tooltip)
                )  # type: ignore[misc]
            if piece.turns:
                ways = {way: way.name.title() for way in DIRECTIONS}
                yield self._row(
                    Choice, "Facing", facing.direction, ways, partial(self._face, piece, "direction")
                )
            if piece.handed:
                yield self._row(Toggle, "Mirrored", facing.mirrored, partial(self._face, piece, "mirrored"))
            chosen = {(owner, name): value for owner, name, value in placement.settings}
            for owner, kind, usual in fields:
                yield self._field(
                    kind, chosen.get((owner, kind.name), usual), partial(self._assign, piece, owner, kind)
                )

    def _set(self, **fields: Any) -> None:
        self.level_editor.set_cell(self.at, replace(self.cell, **fields))

    def _set_link(self, text: str) -> None:
        valid = re.fullmatch(r"[\w-]*", text.strip())
        self.problem = "" if valid else "A link is one word of letters, digits and hyphens."
        if valid:
            self._set(link=text.strip() or None)

    def _placed(self, piece: PieceType) -> Placement:
        placement = self.cell.on(piece.layer)
        assert placement is not None
        return placement

    def _face(self, piece: PieceType, part: str, value: Any) -> None:
        placement = self._placed(piece)
        facing = piece.canonical(replace(placement.facing, **{part: value}))
        self._set(**{piece.layer: replace(placement, facing=facing)})

    def _assign(self, piece: PieceType, owner: str, kind: FieldType, value: FieldValue) -> None:
        placement = self._placed(piece)
        chosen = {(o, name): v for o, name, v in placement.settings} | {(owner, kind.name): value}
        settings = tuple(
            (o, each.name, chosen[o, each.name])
            for o, each, usual in self.level_editor.catalogue.fields_of(piece)
            if chosen.get((o, each.name), usual) != usual
        )
        self._set(**{piece.layer: replace(placement, settings=settings)})
