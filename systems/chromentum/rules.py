"""Chromentum as a rule set: a level's entities, its Actions, and the order of its systems."""

from typing import Any

from components.chromentum.actions import Action, Move, OwnAction, Shoot, Tilt, UnreadAction
from components.chromentum.circle import Circle
from components.chromentum.level import Cell, Level, rules_in_force
from components.chromentum.tiles import Elevation
from components.core.behaviour import Trigger
from components.core.catalogue import Catalogue
from components.core.common import Link, Outcome
from components.core.faults import Fault, IllegalAction
from components.core.geometry import Position
from systems.chromentum.advance import Advance
from systems.chromentum.behaviours import ChromentumInterpreter
from systems.chromentum.collision_transfer import CollisionTransfer
from systems.chromentum.impact import Impact
from systems.chromentum.momentum import Momentum
from systems.chromentum.notation import read_action
from systems.chromentum.own_actions import perform_own_action
from systems.chromentum.paths import Path, legal_actions, require_allowed, route
from systems.chromentum.ramp_gravity import RampGravity
from systems.chromentum.reactions import Arrival, TickBehaviours
from systems.chromentum.rest_check import ACTION_ENDED, RestCheck
from systems.chromentum.tilt import tilt
from systems.chromentum.travel import travel
from systems.chromentum.win_check import WinCheck
from systems.chromentum.world import ChromentumWorld
from systems.core.rule_set import System, with_mod_systems
from systems.core.session import Session


def stock_systems(by_circles: bool = True) -> list[System[Any]]:
    win_check = WinCheck("win_check", by_circles)
    return [
        win_check,
        TickBehaviours(),
        RampGravity(),
        RestCheck(win_check),
        Impact(),
        WinCheck("instant", by_circles),
        CollisionTransfer(),
        Advance(),
        Momentum(),
        Arrival(),
    ]


def place_cell(board: ChromentumWorld, position: Position, cell: Cell) -> list[int]:
    spawned = []
    for placement in cell.placements:
        components = board.catalogue.pieces[placement.piece].build(placement.facing, placement.settings)
        if placement is cell.tile:
            components.append(Elevation(cell.elevation))
            if cell.link is not None:
                components.append(Link(cell.link))
        spawned.append(board.spawn(position, *components))
    return spawned


class ChromentumRules:
    """The rule set of one Chromentum level."""

    endless = Outcome.ENDLESS

    def __init__(self, level: Level, catalogue: Catalogue) -> None:
        self.world = ChromentumWorld(catalogue, level.width, level.height, level.actions)
        rules = rules_in_force(level, catalogue)
        self.world.behaviours = ChromentumInterpreter(self.world, rules)
        models: dict[Cell, list[int]] = {}
        for position, cell in level.cells():
            if (alike := models.get(cell)) is None:
                models[cell] = place_cell(self.world, position, cell)
            for model in alike or ():
                self.world.spawn_copy(model, position)
        self.world.behaviours.start_variables(dict(level.variables))
        by_circles = bool(self.world.query(Circle)) and not any(each.win for each in rules)
        self.systems = with_mod_systems(stock_systems(by_circles), catalogue.systems)

    def open(self) -> None:
        self.world.stage = ACTION_ENDED
        self.world.behaviours.fire_everywhere(Trigger.LEVEL_STARTS)

    def legal_actions(self) -> list[Action]:
        return legal_actions(self.world)

    def perform(self, action: Action) -> None:
        action = understood(self.world, action)
        require_allowed(self.world, action)
        self.world.behaviours.begin_resolving()
        if isinstance(action, Tilt):
            tilt(self.world, action.direction)
        elif isinstance(action, OwnAction):
            perform_own_action(self.world, action)
        else:
            assert not isinstance(action, UnreadAction)
            travel(self.world, action)


def understood(board: ChromentumWorld, action: Action) -> Action:
    """An Action that was parsed with no level at hand, as this level means it."""
    if action.kind in board.allowed:
        return action
    try:
        return read_action(str(action), board.allowed, board.catalogue)
    except Fault as fault:
        raise IllegalAction(fault.cause) from None


class ChromentumSession(Session[Action]):
    """A session of Chromentum, which can also show the path of an Action that is being aimed."""

    world: ChromentumWorld

    def start(self, action: Action) -> None:
        super().start(understood(self.world, action))

    def path_of(self, action: Move | Shoot) -> Path | None:
        """The path to draw for an Action that is only being aimed, or None if it would be refused."""
        try:
            if self.world.behaviours.reacting:
                with self.preview(action, settle=False):
                    pass
            return route(self.world, action)
        except IllegalAction:
            return None


def new_session(level: Level, catalogue: Catalogue) -> ChromentumSession:
    return ChromentumSession(ChromentumRules(level, catalogue))
