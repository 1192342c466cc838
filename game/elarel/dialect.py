"""What elarel offers to its mods, and the catalogue that a level's mods make."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

import components
from components.core.behaviour import Trigger
from components.core.catalogue import Catalogue, PieceType
from components.core.faults import quoted
from components.elarel import pieces
from components.elarel.pieces import MapLayer
from game.elarel.python_api import MapBoard, MapFiring
from game.elarel.words import FAMILIES, NAMED_VALUES, WORDING
from game.mods.dialect import Dialect
from game.mods.loader import load_catalogue
from game.mods.search import MissingMod, find_mods
from game.mods.vocabulary import gather
from systems.elarel.rules import stock_systems

_TRIGGERS: dict[str, str] = {
    Trigger.ENTERING: "Something tries to enter this cell.",
    Trigger.LEAVING: "Something tries to leave this cell.",
    Trigger.ENTERED: "Something has entered this cell, even in mid-flight.",
    Trigger.LEFT: "Something has left this cell.",
    Trigger.BUMPED: "The player, or something flying, sliding or rolling, ran into this cell.",
    Trigger.RESTED: "A flight has ended in this cell.",
    Trigger.SIGNALLED: "A piece in this cell was toggled through a connection.",
    Trigger.LEVEL_STARTS: "Once, when the level loads.",
    Trigger.ACTION_ENDS: "Once a turn, after the sweeps. They run again if anything changes.",
}

_POINTING = (pieces.OneWay, pieces.Conveyor, pieces.FastForward, pieces.Laser, pieces.Button)


def _finish_piece(piece: PieceType) -> PieceType:
    flier = piece.get(pieces.Flier)
    aimed = flier is not None and flier.heads is pieces.Heads.FORWARD
    return replace(piece, turns=aimed or any(map(piece.has, _POINTING)))


def _references(piece: PieceType) -> Iterator[tuple[str, str | None]]:
    for cls, field in pieces.PIECE_FIELDS.items():
        component = piece.get(cls)
        if component and (name := getattr(component, field)):
            yield name, {pieces.Generates: MapLayer.BOARD, pieces.Toggles: None}.get(cls, MapLayer.GROUND)
        elif component and cls is not pieces.Toggles:
            yield "", None


@cache
def elarel_dialect() -> Dialect:
    vocabulary = gather(FAMILIES, WORDING)
    return Dialect(
        name="elarel",
        stock_file=Path(components.__file__).parent / "elarel" / "pieces.yaml",
        components=pieces.PIECE_COMPONENTS,
        layers=[MapLayer.GROUND.value, MapLayer.FRAME.value, MapLayer.BOARD.value],
        triggers=_TRIGGERS,
        conditions=vocabulary.conditions,
        effects=vocabulary.effects,
        values=NAMED_VALUES,
        systems=[system.name for system in stock_systems()],
        reserved_glyphs=",",
        finish_piece=_finish_piece,
        references=_references,
        lowest_stays=False,
        stock_hears=True,
        own_actions=True,
        stock_actions=("wait",),
        taken_keys="UDLR",
        python_api=(MapBoard, MapFiring),
    )


def elarel_catalogue(
    names: Iterable[str] = (), near: Path | None = None, given: Sequence[Path] = ()
) -> Catalogue:
    """The stock pieces and the named mods. `near` is the map's file, and `given` the `--mod` folders."""
    catalogue = load_catalogue(find_mods(names, near, given), elarel_dialect)
    _check_together(catalogue)
    return catalogue


def _check_together(catalogue: Catalogue) -> None:
    """A map has no legend of its own, so glyphs cannot be shared; and there is always just one player."""
    keys: dict[str, str] = {}
    for kind in catalogue.actions.values():
        if (first := keys.setdefault(kind.key, kind.name)) != kind.name:
            raise MissingMod(f"the Actions {first} and {kind.name} both have the key {kind.key}; change one")
    owners: dict[str, PieceType] = {}
    for piece in catalogue.pieces.values():
        for glyph in piece.glyphs:
            if (other := owners.setdefault(glyph, piece)) is not piece:
                raise MissingMod(
                    f"the mods {other.mod} and {piece.mod} both use the glyph {quoted(glyph)}; change one"
                )
        named = [catalogue.pieces[name] for name, _ in _references(piece)]
        if any(each.has(pieces.Player) != piece.has(pieces.Player) for each in named) or (
            piece.has(pieces.Player) and piece.has(pieces.Generates)
        ):
            raise MissingMod(f"in the mod {piece.mod}, '{piece.name}' would change the number of players")
