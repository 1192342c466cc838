"""A mod's `looks`, which give pieces that exist already another look, title and tooltip."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from components.core.catalogue import ComponentType, PieceType
from game.mods.look_entries import RestyleEntry
from game.mods.looks import build_look
from game.mods.source import FaultList, ModSource


def restyled(
    pieces: Mapping[str, PieceType],
    names: Collection[str],
    mods: Iterable[ModSource],
    types: Mapping[str, ComponentType],
    faults: FaultList,
) -> dict[str, PieceType]:
    """A later mod restyles an earlier one's work. `names` includes the pieces that failed to build."""
    result = dict(pieces)
    for mod in mods:
        for key, node in mod.root.at("looks").entries() if mod.file.looks else ():
            piece = None
            with faults.caught():
                piece = result.get(key.choice("piece", names))
            with faults.caught():
                entry: RestyleEntry = node.read(RestyleEntry)
                if piece:
                    own = {type(each).__name__: types[type(each).__name__] for each in piece.components}
                    result[piece.name] = replace(
                        piece,
                        title=entry.title or piece.title,
                        tooltip=entry.tooltip or piece.tooltip,
                        look=build_look(piece.look, entry, node, mod, own),
                    )
    return result
