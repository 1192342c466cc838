"""Warnings: the pieces and Actions of a level that can do nothing in it."""

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from components.core.behaviour import Trigger
from components.core.catalogue import Catalogue, PieceType
from components.core.common import Piece
from components.core.geometry import Position
from game.mods.footprint import CreatesPiece, Reads, ReplacesPiece, SendsSignal
from game.mods.mod_warnings import BehaviourSurvey, names_in
from game.mods.nodes import behaviours_of, footprints
from systems.core.behaviours import BehaviourFiring


class IdlePart(NamedTuple):
    """A part of a level that does nothing: the piece on a `tile`, or else an Action."""

    cause: str
    tile: Position | None = None


def idle_parts(world: Any, catalogue: Catalogue, allowed: Collection[str]) -> Iterator[IdlePart]:
    """`world` holds the level as it is drawn, and `allowed` names its Actions."""
    if not catalogue.mods or catalogue.has_code:
        return
    actions = [each for each in catalogue.actions.values() if each.name in allowed]
    survey = BehaviourSurvey(catalogue, actions)
    placed: dict[str, list[tuple[int, Position]]] = {}
    for entity, tile, piece in world.placed(Piece):
        placed.setdefault(piece.name, []).append((entity, tile))
    changes = [each for node in survey.nodes for each in getattr(node.footprint(), "changes", ())]
    made = {each.piece for each in changes if isinstance(each, CreatesPiece | ReplacesPiece)}
    in_play = [catalogue.pieces[name] for name in (*placed, *made)]
    for action in actions:
        for names in action.picks:
            if names and not any(piece.answers_to(name) for piece in in_play for name in names):
                yield IdlePart(
                    f"the Action {action.name} can never be played: the level has no {' or '.join(names)}"
                )
    picks = [each.picks for each in catalogue.actions.values()]
    named = set(names_in([survey.nodes, picks, [each.components for each in catalogue.pieces.values()]]))
    # These can come to a linked tile later, and hear a signal there.
    latecomers = [each for each in in_play if each.name in made or each.layer == survey.dialect.layers[-1]]
    heard_later = any(Trigger.SIGNALLED in _behaviour_names(each, catalogue) for each in latecomers)
    for name, places in placed.items():
        piece = catalogue.pieces[name]
        if piece.mod and (cause := _why_plain(piece, survey, named)):
            yield IdlePart(cause, places[0][1])
        elif piece.mod and (piece.layer != survey.dialect.layers[-1] or survey.dialect.stock_hears):
            yield from _unlinked(piece, places, world, heard_later)


def _behaviour_names(piece: PieceType, catalogue: Catalogue) -> set[str]:
    kinds = (catalogue.component_types[type(each).__name__] for each in piece.components)
    return {name for kind in kinds for name in kind.behaviours}


def _why_plain(piece: PieceType, survey: BehaviourSurvey, named: set[str]) -> str | None:
    """For a piece that plays just as its parent does."""
    catalogue = survey.catalogue
    parent = catalogue.pieces.get(piece.parent or "")
    if parent is None or piece.layer != parent.layer or not {*parent.components} <= {*piece.components}:
        return None
    added = [
        catalogue.component_types[type(each).__name__] for each in {*piece.components} - {*parent.components}
    ]
    if any(not kind.mod for kind in added) or named & {piece.name, parent.name}:
        return None
    behaviours = [(kind, name) for kind in added for name in kind.behaviours]
    if not all(survey.why_unfired(*each) for each in behaviours):
        return None
    if any(name == Trigger.CLICKED for _, name in behaviours) and catalogue.actions:
        return f"{piece.name} waits for an Action that the level does not list under 'actions'"
    if named & {kind.name for kind in added} or behaviours:
        return None  # Others ask for it, or its mod has a warning of its own.
    if not added and piece.layer != survey.dialect.layers[0]:
        return None  # A goal or a mover with another look still has a part to play.
    advice = "give it a component with a behaviour, or restyle the parent under 'looks'"
    return f"{piece.name} does nothing that {parent.name} does not; {advice}"


def _unlinked(
    piece: PieceType, places: list[tuple[int, Position]], world: Any, heard_later: bool
) -> Iterator[IdlePart]:
    tree = behaviours_of(piece, world.catalogue.component_types)
    linking = [each for each, away in footprints(tree) if each and not away and Reads.LINKS in each.reads]
    only_sends = all(SendsSignal() in each.changes for each in linking)
    for entity, tile in places if linking else ():
        interpreter = world.behaviours
        unheard = interpreter.unheard(BehaviourFiring(world, Trigger.SIGNALLED, tile, piece=entity))
        if unheard and (not interpreter.linked(tile) or (only_sends and not heard_later)):
            yield IdlePart(f"{piece.name} needs a link, but {unheard}", tile)
