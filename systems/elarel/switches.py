"""Levers, pushbuttons and pressure plates, and what toggling does."""

from components.core.behaviour import Trigger
from components.core.geometry import Direction, Facing, Position, reading_order
from components.elarel import pieces
from components.elarel.events import Signalled
from systems.core.limits import LOOK_EFFORT
from systems.core.rule_set import System
from systems.elarel.changes import become
from systems.elarel.world import ElarelWorld


def groups_of(board: ElarelWorld, entity: int) -> tuple[int, ...]:
    wired = board.traits[entity].get(pieces.Wired)
    return wired.groups if wired else ()


def connected(board: ElarelWorld, groups: tuple[int, ...], source: int) -> list[int]:
    """The other members of these groups, once each, in reading order and lowest layer first."""
    board.spend_on_rules(LOOK_EFFORT * sum(len(board.members[group]) for group in groups))
    members = {member for group in groups for member in board.members[group] if member != source}
    layers: list[str] = list(pieces.MapLayer)
    return sorted(
        members, key=lambda each: (*board.where[each][::-1], layers.index(board.traits[each].layer))
    )


def toggle(board: ElarelWorld, entity: int) -> None:
    traits = board.traits[entity]
    toggles = traits.get(pieces.Toggles)
    if toggles is None:
        return
    if pieces.Waiting in traits:
        board.remove(entity, pieces.Waiting)
        return
    if toggles.turn:
        board.put(entity, Facing(traits[Facing].direction.turned(toggles.turn)))
    if toggles.into and not become(board, entity, toggles.into):
        board.put(entity, pieces.Waiting())


def toggle_group(
    board: ElarelWorld, source: int, origin: Position, groups: tuple[int, ...], value: int = 1
) -> None:
    members = connected(board, groups, source)
    board.emit(Signalled(origin, tuple(board.where[member] for member in members)))
    for member in members:
        if board.resolving and member in board.where:
            toggle(board, member)
    if board.behaviours.reacting:
        for cell in dict.fromkeys(board.where[member] for member in members if member in board.where):
            board.behaviours.react(Trigger.SIGNALLED, cell, board.occupants.get(cell), None, value)


def pull(board: ElarelWorld, lever: int) -> None:
    position, groups = board.where[lever], groups_of(board, lever)
    toggle(board, lever)
    toggle_group(board, lever, position, groups)


def press(board: ElarelWorld, entity: int, value: int = 1) -> None:
    """Have a piece toggle its group at the pushbuttons' place in the sweep. Twice before then is once."""
    board.turn.pressed.setdefault(entity, (entity, board.where[entity], groups_of(board, entity), value))


def press_if_faced(board: ElarelWorld, entity: int, heading: Direction) -> None:
    traits = board.traits[entity]
    if pieces.Button in traits and traits[Facing].direction == heading.opposite:
        press(board, entity)


class PressurePlates(System[ElarelWorld]):
    """The system that toggles the groups of plates that were loaded or cleared."""

    name = "pressure_plate"

    def run(self, board: ElarelWorld) -> None:
        for position in sorted(board.due[pieces.Plate], key=reading_order):
            if board.resolving and position in board.due[pieces.Plate]:
                plate, down = board.ground_with(position, pieces.Plate), position in board.occupants
                board.put(plate, pieces.Plate(down))
                toggle_group(board, plate, position, groups_of(board, plate), int(down))


class Pushbuttons(System[ElarelWorld]):
    """The system that toggles the groups of the buttons that were pressed."""

    name = "pushbutton"

    def run(self, board: ElarelWorld) -> None:
        if board.turn.pressed:
            pressed, board.turn.pressed = board.turn.pressed.values(), {}
            for entity, position, groups, value in sorted(pressed, key=lambda each: reading_order(each[1])):
                if board.resolving:
                    toggle_group(board, entity, position, groups, value)


class Doors(System[ElarelWorld]):
    """The system that closes a waiting door once it is clear."""

    name = "door"

    def run(self, board: ElarelWorld) -> None:
        if waiting := board.having[pieces.Waiting]:
            board.look_at(len(waiting))
            for entity in board.in_reading_order(waiting):
                if entity in waiting:
                    become(board, entity, board.traits[entity][pieces.Toggles].into)
