"""The marks on the board for a level's own Actions: what can be picked, what is, and where it would go."""

from __future__ import annotations

from typing import TYPE_CHECKING

from components.chromentum.actions import OwnAction
from components.core.geometry import Position
from components.core.theme import Colour
from systems.chromentum.input.walking import walker
from systems.chromentum.rendering.marks import GREEN, WHITE, Mark, PathMark, TileMark

if TYPE_CHECKING:
    from game.chromentum.screens.play.mode import ChromentumPlay

PICKABLE = (120, 220, 255)


def own_marks(mode: ChromentumPlay) -> list[Mark]:
    """Only while the board rests."""
    aiming, intent = mode.own.aiming, mode.own.intent()
    kind, tiles = aiming.kind, aiming.tiles
    places = aiming.options(kind, tiles) if kind and not aiming.wants_direction else aiming.starts()
    marks: list[Mark] = [TileMark(at, PICKABLE, "outline", 0.8) for at in places if at not in tiles]
    marks += [TileMark(at, WHITE, "ring") for at in tiles]
    aimed = intent.actions[0] if intent and intent.actions else None
    if kind and aiming.wants_direction:
        ways = (way for way in aiming.ways(kind, tiles) if not aimed or way != aimed.direction)
        marks += [PathMark((tiles[0], tiles[0].step(way)), PICKABLE, "arrow", 0.7) for way in ways]
    if intent and intent.path:
        marks.append(PathMark(intent.path, GREEN, "ring"))
    elif aimed:
        marks += action_marks(mode, aimed, GREEN)
    return marks


def action_marks(mode: ChromentumPlay, action: OwnAction, colour: Colour) -> list[Mark]:
    """Its tiles, with a line between them or an arrow for its direction."""
    marks: list[Mark] = [TileMark(at, colour, "outline") for at in action.tiles]
    if len(action.tiles) > 1:
        marks.append(PathMark(action.tiles, colour, "ring"))
    mover = walker(mode.session, mode.aiming.target or Position(0, 0))
    start = action.tiles[0] if action.tiles else mover and mover[1]
    if start and action.direction is not None:
        marks.append(PathMark((start, start.step(action.direction)), colour, "arrow"))
    return marks
