"""For each piece that a cave can turn on: what goes with it, and the words for such a cave."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from components.core.behaviour import Trigger
from components.core.catalogue import Catalogue, PieceType
from components.elarel import pieces
from game.mods.footprint import Reads, SendsSignal
from game.mods.nodes import behaviours_of, total_footprint
from game.storage.yaml_document import read_document


class CaveTheme(NamedTuple):
    """The `pieces` to lay out, of which those in `wired` are connected and those in `patches` lie in patches.

    A name that is listed twice is laid twice. A theme of `weight` 0 is used only on request.
    """

    pieces: tuple[str, ...]
    adjectives: tuple[str, ...]
    nudge: str
    wired: tuple[str, ...] = ()
    patches: tuple[str, ...] = ()
    weight: int = 0


def themes_for(catalogue: Catalogue) -> dict[str, CaveTheme]:
    """By the name of the piece."""
    modded = (each for each in catalogue.pieces.values() if each.mod and each.glyphs)
    return _stock_themes() | {
        each.name: _mod_theme(each, catalogue) for each in modded if not each.has(pieces.Player)
    }


@cache
def _stock_themes() -> dict[str, CaveTheme]:
    def theme(entry: dict[str, str]) -> CaveTheme:
        laid, adjectives, wired, patches = (
            tuple(entry.get(key, "").split()) for key in ("pieces", "adjectives", "wired", "patches")
        )
        return CaveTheme(laid, adjectives, entry["nudge"], wired, patches, int(entry.get("weight", 0)))

    data = read_document(Path(__file__).with_name("themes.yaml")).data
    return {name: theme(entry) for name, entry in data.items()}


def _mod_theme(piece: PieceType, catalogue: Catalogue) -> CaveTheme:
    """A piece that signals gets a door, one that listens gets a lever, and one that links gets a twin."""
    footprint = total_footprint(behaviours_of(piece, catalogue.component_types))
    kinds = (catalogue.component_types[type(each).__name__] for each in piece.components)
    listens = piece.has(pieces.Toggles) or any(Trigger.SIGNALLED in kind.behaviours for kind in kinds)
    signals = any(map(piece.has, (pieces.Lever, pieces.Button, pieces.Plate))) or (
        footprint is not None and any(isinstance(each, SendsSignal) for each in footprint.changes)
    )
    links = footprint is not None and Reads.LINKS in footprint.reads
    partners = ("closed-door",) if signals else ("lever",) if listens else ()
    wired = (piece.name, *partners) if partners or links else ()
    helpers = ("blackball", "goal") if piece.has(pieces.Ballast) else ("blackball", "blackball", "pushblock")
    title = piece.title.lower()
    return CaveTheme(
        (*[piece.name] * (1 if partners else 2 if links else 3), *partners, *helpers),
        ("Curious", "Uncanny", "Strange", "Tinkered", "Forgotten"),
        f"Think about what the {title} does to you, and to whatever else moves.",
        wired,
    )
