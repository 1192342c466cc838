"""The Actions that mods declare: which can be played in a position, and playing one."""

from collections.abc import Iterator
from itertools import product

from components.chromentum.actions import OwnAction
from components.chromentum.pieces import Layer
from components.core.behaviour import NOWHERE, Trigger
from components.core.faults import IllegalAction
from components.core.geometry import Facing, Position
from components.core.mod_rules import MAX_WORK, ActionType
from systems.chromentum.notation import written_form
from systems.chromentum.world import ChromentumWorld
from systems.core.behaviours import BehaviourFiring
from systems.core.limits import OutOfEffort


def action_types(board: ChromentumWorld) -> list[ActionType]:
    """The mods' Actions that this level allows."""
    return [kind for kind in board.catalogue.actions.values() if kind.name in board.allowed]


def picked_piece(board: ChromentumWorld, names: tuple[str, ...], position: Position) -> int | None:
    """The topmost piece there with one of the names. With no names, it is the tile."""
    if not names:
        return board.at(position, Layer.TILE)
    entities = (board.at(position, layer) for layer in reversed(Layer))
    return next((each for each in entities if any(board.behaviours.has(each, name) for name in names)), None)


def pickable(board: ChromentumWorld, names: tuple[str, ...]) -> list[Position]:
    """The tiles that fit one of an Action's picks, in reading order."""
    if not names:
        return [Position(x, y) for y in range(board.height) for x in range(board.width)]
    with board.finding_paths():
        tiles = {board.where[entity] for name in names for entity in board.behaviours.pieces_with(name)}
    return sorted(tiles, key=lambda tile: tile[::-1])


def legal_own_actions(board: ChromentumWorld) -> list[OwnAction]:
    """Each that is allowed in this position, which is at rest. Some may turn out to change nothing."""
    return [
        action
        for kind in action_types(board)
        for action in _candidates(board, kind)
        if is_allowed(board, action)
    ]


def _candidates(board: ChromentumWorld, kind: ActionType) -> Iterator[OwnAction]:
    form = written_form(kind, board.allowed)
    for tiles in product(*(pickable(board, names) for names in kind.picks)):
        if len(set(tiles)) == len(tiles):
            yield from (
                OwnAction(kind.name, tiles, way, form, kind.title) for way in kind.directions or (None,)
            )


def is_allowed(board: ChromentumWorld, action: OwnAction) -> bool:
    kind, behaviours = board.catalogue.actions[action.kind], board.behaviours
    if kind.allowed is None:
        return True
    try:
        with board.finding_paths():
            return behaviours.holds(kind.allowed, _begin(board, kind, action))
    except OutOfEffort:
        # It is offered, and playing it pays for the question.
        return True


def _begin(board: ChromentumWorld, kind: ActionType, action: OwnAction) -> BehaviourFiring:
    """Make the Action the one in hand, and give the firing that its words start from."""
    here, second = (*action.tiles, None, None)[:2]
    heading = here.direction_to(second) if here and second and action.direction is None else action.direction
    board.behaviours.chosen, board.behaviours.second_tile = heading, second
    firing = BehaviourFiring(
        board, Trigger.CLICKED, here or NOWHERE, board.chromate_at(here or NOWHERE), heading
    )
    if here and (piece := picked_piece(board, kind.picks[0], here)) is not None:
        firing.piece, firing.facing = piece, board.need(piece, Facing)
    return firing


def perform_own_action(board: ChromentumWorld, action: OwnAction) -> None:
    kind = board.catalogue.actions[action.kind]
    _require_picks(board, kind, action)
    firing, behaviours = _begin(board, kind, action), board.behaviours
    if kind.allowed is not None and not behaviours.holds(kind.allowed, firing):
        raise IllegalAction(f"the condition for {kind.title} does not hold")
    board.work = min(max(kind.work.number(behaviours, firing), 0), MAX_WORK)
    behaviours.run_for(kind.name, kind.effects, firing)


def _require_picks(board: ChromentumWorld, kind: ActionType, action: OwnAction) -> None:
    if len(set(action.tiles)) != len(kind.picks):
        raise IllegalAction(
            f"{kind.title} takes {('no tile', 'one tile', 'two different tiles')[len(kind.picks)]}"
        )
    if action.direction not in (kind.directions or (None,)):
        ways = ", ".join(way.letter for way in kind.directions)
        raise IllegalAction(
            f"{kind.title} takes {f'one of the directions {ways}' if ways else 'no direction'}"
        )
    for names, tile in zip(kind.picks, action.tiles, strict=True):
        if not board.contains(tile):
            raise IllegalAction(f"{tile.name} is off the board")
        if picked_piece(board, names, tile) is None:
            raise IllegalAction(f"there is no {' or '.join(names)} on {tile.name}")
