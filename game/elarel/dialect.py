"""What elarel offers to its mods, and the catalogue that a level's mods make."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

import components
from components import behaviour as ir
from components.catalogue import Catalogue, PieceType
from components.elarel import stock
from components.elarel.stock import Layer
from components.faults import Fault, quoted
from game.mods import vocabulary as words
from game.mods.dialect import Dialect, Word
from game.mods.loader import load_catalogue
from game.mods.search import MissingMod, find_mods
from game.mods.source import read_mod

_TRIGGERS: dict[str, str] = {
    ir.Trigger.ENTERING: "Something tries to enter this cell.",
    ir.Trigger.LEAVING: "Something tries to leave this cell.",
    ir.Trigger.ENTERED: "Something has entered this cell, even in mid-flight.",
    ir.Trigger.LEFT: "Something has left this cell.",
    ir.Trigger.BUMPED: "The player, or something flying, sliding or rolling, ran into this cell.",
    ir.Trigger.SIGNALLED: "A piece in this cell was toggled through a connection.",
    ir.Trigger.LEVEL_STARTS: "Once, when the level loads.",
    ir.Trigger.ACTION_ENDS: "Once a turn, after the sweeps. They run again if anything changes.",
}

_MOVER_HAS = Word(
    "What moves, or stands here, has the component.",
    ("mover_has: Player",),
    words.one_or_more(words.TEXT),
    words.has_component(ir.SubjectHas),
)
# The shared words whose usual meaning or examples speak of Chromentum's pieces.
_CONDITIONS = {
    "tile_has": ("Some piece in this cell has the component.", "tile_has: Ice"),
    "along": ("Like `beside`, but going on that way until a cell is occupied.", "along: {forward: occupied}"),
}
_EFFECTS = {
    "teleport": (
        "Send what moves to the next cell that this one is connected to, in reading order and round again, "
        "or some cells from here. Nothing happens if that cell is taken, and arriving fires nothing.",
        "teleport: linked",
        "teleport: {towards: onward, distance: 2}",
    ),
    "become": (
        "Replace what is in that piece's layer here. Its connections and facing stay.",
        "become: hole",
    ),
    "spawn": ("Put a new piece here, facing as this one does, if its layer is free.", "spawn: balloon"),
    "remove": ("Take away this piece, or what is in a layer.", "remove: board", "remove: self"),
    "rotate": ("Turn this piece, or what is in a layer.", "rotate: clockwise", "rotate: {ground: reverse}"),
    "signal": ("Toggle this piece's groups. Alone, it sends true.", "signal", "signal: count"),
    "beside": ("Run effects on the next cell that way.", "beside: {forward: [{spawn: arrow}]}"),
    "along": ("Like `beside`, but going on until a cell is occupied.", "along: {forward: {remove: board}}"),
}
_POINTING = (stock.OneWay, stock.Conveyor, stock.FastForward, stock.Laser, stock.Button)


def _reworded(table: Mapping[str, Word], wording: Mapping[str, tuple[str, ...]]) -> dict[str, Word]:
    own = {name: replace(table[name], meaning=said[0], examples=said[1:]) for name, said in wording.items()}
    return {**table, **own}


def _finish_piece(piece: PieceType) -> PieceType:
    flier = piece.get(stock.Flier)
    aimed = flier is not None and flier.heads is stock.Heads.FORWARD
    return replace(piece, turns=aimed or any(map(piece.has, _POINTING)))


def _references(piece: PieceType) -> Iterator[tuple[str, str | None]]:
    for cls, field in stock.PIECE_FIELDS.items():
        component = piece.get(cls)
        if component and (name := getattr(component, field)):
            yield name, {stock.Generates: Layer.BOARD, stock.Toggles: None}.get(cls, Layer.GROUND)
        elif component and cls is not stock.Toggles:
            yield "", None


@cache
def elarel_dialect() -> Dialect:
    return Dialect(
        name="elarel",
        stock_file=Path(components.__file__).parent / "pieces" / "elarel.yaml",
        components=stock.PIECE_COMPONENTS,
        layers=[Layer.GROUND.value, Layer.FRAME.value, Layer.BOARD.value],
        triggers=_TRIGGERS,
        conditions={"mover_has": _MOVER_HAS} | _reworded(words.CONDITIONS, _CONDITIONS),
        effects=_reworded(words.EFFECTS, _EFFECTS),
        systems=(),
        reserved_glyphs=",",
        finish_piece=_finish_piece,
        references=_references,
        lowest_stays=False,
    )


def elarel_catalogue(
    names: Iterable[str] = (), near: Path | None = None, given: Sequence[Path] = ()
) -> Catalogue:
    """The stock pieces and the named mods. `near` is the map's file, and `given` the `--mod` folders."""
    folders = find_mods(names, near, given)
    for folder in folders:
        info = read_mod(folder).info
        if info.has_code and info.game == "elarel":
            raise Fault("holds mod.py, but elarel's mods are YAML only; remove it", folder)
    catalogue = load_catalogue(folders, elarel_dialect)
    _check_together(catalogue)
    return catalogue


def _check_together(catalogue: Catalogue) -> None:
    """A map has no legend of its own, so glyphs cannot be shared; and there is always just one player."""
    owners: dict[str, PieceType] = {}
    for piece in catalogue.pieces.values():
        for glyph in piece.glyphs:
            if (other := owners.setdefault(glyph, piece)) is not piece:
                raise MissingMod(
                    f"the mods {other.mod} and {piece.mod} both use the glyph {quoted(glyph)}; change one"
                )
        named = [catalogue.pieces[name] for name, _ in _references(piece)]
        if any(each.has(stock.Player) != piece.has(stock.Player) for each in named) or (
            piece.has(stock.Player) and piece.has(stock.Generates)
        ):
            raise MissingMod(f"in the mod {piece.mod}, '{piece.name}' would change the number of players")
