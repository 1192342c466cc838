"""Marks that show where a flier will go."""

from collections.abc import Iterator

from components.elarel import pieces
from systems.elarel.fliers import heading_of, next_cell
from systems.elarel.rendering.art.tilesets import Art
from systems.elarel.rendering.sprites import EFFECTS, Sprite
from systems.elarel.world import ElarelWorld, around

DEADLY, HARMLESS = (255, 190, 60), (255, 255, 255)


def warning_sprites(board: ElarelWorld) -> Iterator[Sprite]:
    """A chevron in front of each flier that is next to the player, and so will wake when he steps away."""
    if board.behaviours.reacting:
        return  # To ask where it would go would run a mod's behaviours outside a turn.
    for cell in around(board.where[board.player]):
        if (flier := board.fliers.get(cell)) is None:
            continue
        heading = heading_of(board, flier)
        if there := next_cell(board, flier, heading):
            tint = DEADLY if pieces.Deadly in board.traits[flier] else HARMLESS
            x, y = (here + (to - here) * 0.78 for here, to in zip(cell, there, strict=True))
            yield Sprite(Art("chevron", turn=heading), x, y, EFFECTS, 0.5, 0.5, 0.95, tint)
