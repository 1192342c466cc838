"""elarel as a rule set: a level's entities, its moves, and the order of its systems."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from typing import Any

from components.core.behaviour import Trigger
from components.core.catalogue import Catalogue
from components.core.common import Outcome, Piece
from components.core.geometry import Position
from components.core.mod_rules import ActionType
from components.elarel import pieces
from components.elarel.level import Map, Terminal, legend
from components.elarel.moves import MapMove, own_moves
from components.elarel.pieces import Heads, MapLayer
from systems.core.behaviours import BehaviourFiring
from systems.core.limits import SWEEP_EFFORT
from systems.core.rule_set import System, with_mod_systems
from systems.core.session import Session
from systems.elarel.behaviours import ElarelInterpreter
from systems.elarel.changes import check_win
from systems.elarel.fliers import Fliers
from systems.elarel.lasers import Lasers, retrace
from systems.elarel.machines import Carts, Fallfloors, Generators, Movers
from systems.elarel.monsters import Crawlers, Fences, Hunters, Stalkers, face_along_wall
from systems.elarel.player import step
from systems.elarel.switches import Doors, PressurePlates, Pushbuttons
from systems.elarel.water import Flood, Rafts
from systems.elarel.world import ElarelWorld, Turn

# Rings of different lengths can take far too long to repeat a state, so a turn also ends past this.
MAX_CARRIED = 10_000
_STEPS = tuple(MapMove)
# By a system's name, the component without which it never has anything to do, unless a mod gives it some.
_WORKS_ON = {
    "cart": pieces.Pushable,
    "raft": pieces.Raft,
    "spider": pieces.Crawls,
    "sea_monster": pieces.Crawls,
    "turret": pieces.Generates,
    "pressure_plate": pieces.Plate,
    "sea": pieces.Sea,
    "laser": pieces.Laser,
    "conveyor_belt": pieces.Conveyor,
    "balloon": pieces.Flier,
    "falling_floor": pieces.Collapses,
    "fast_forward": pieces.FastForward,
    "blackball": pieces.Flier,
    "arrow": pieces.Flier,
    "smart_monster": pieces.Hunts,
    "spike": pieces.Stalks,
    "fence": pieces.Grows,
    "pushbutton": pieces.Button,
    "door": pieces.Toggles,
}


class OnceATurn(System[ElarelWorld]):
    """The system for the kinds that update before the first sweep."""

    name = "once"

    def __init__(self) -> None:
        self.kinds: list[System[ElarelWorld]] = [
            Carts(),
            Rafts(),
            Crawlers("spider", at_sea=False),
            Crawlers("sea_monster", at_sea=True),
            Generators(),
            PressurePlates(),
            Flood(),
        ]

    def run(self, board: ElarelWorld) -> None:
        if board.stage == 0:
            for kind in self.kinds:
                if board.resolving:
                    kind.run(board)
            check_win(board)
            board.turn.seen.add(_whole_state(board))
        board.turn.sweep_began = board.digest


class SweepCheck(System[ElarelWorld]):
    """The system that ends the turn when a sweep changes nothing, or brings back an earlier state."""

    name = "sweep_check"

    def run(self, board: ElarelWorld) -> None:
        turn = board.turn
        board.stage += 1
        check_win(board)
        board.spend_on_rules(SWEEP_EFFORT)
        if turn.disturbed:
            board.look_at(len(turn.disturbed))
        quiet = board.digest == turn.sweep_began and not (turn.disturbed or turn.pressed)
        if not quiet:
            state = _whole_state(board)
            if state not in turn.seen and turn.carried <= MAX_CARRIED:
                turn.seen.add(state)
                return
        if not turn.ended:
            board.behaviours.judge()
            turn.ended, before = True, board.digest
            board.behaviours.fire_everywhere(Trigger.ACTION_ENDS)
            if board.digest != before or (quiet and turn.pressed):
                return
        board.behaviours.judge()
        board.finish()


def _whole_state(board: ElarelWorld) -> tuple[Any, ...]:
    turn = board.turn
    disturbed = frozenset(board.where[each] for each in turn.disturbed)
    return board.digest, disturbed, frozenset(turn.vacated), tuple(turn.pressed.values()), len(turn.spent)


def stock_systems() -> list[System[Any]]:
    """One tick is one sweep, in the order that the FAQ gives."""
    return [
        OnceATurn(),
        Lasers(),
        Movers("conveyor_belt", pieces.Conveyor),
        Fliers("balloon", Heads.UP),
        Fallfloors(),
        Movers("fast_forward", pieces.FastForward),
        Fliers("blackball", Heads.DOWN),
        Fliers("arrow", Heads.FORWARD),
        Hunters(),
        Stalkers(),
        Fences(),
        Pushbuttons(),
        Doors(),
        SweepCheck(),
    ]


def systems_for(systems: Iterable[System[Any]], components: Container[type]) -> list[System[Any]]:
    """Without those that would always be idle, where no piece can have any other components than these."""
    kept = [each for each in systems if each.name not in _WORKS_ON or _WORKS_ON[each.name] in components]
    for each in kept:
        if isinstance(each, OnceATurn):
            each.kinds = systems_for(each.kinds, components)
    return kept


def entities_of(
    level: Map, catalogue: Catalogue, only: Iterable[Position] | None = None
) -> Iterator[list[Any]]:
    """The components of each piece on a map, or in some of its cells. The position comes first."""
    meanings = legend(catalogue)
    groups: dict[Terminal, list[int]] = defaultdict(list)
    for number, group in enumerate(level.groups):
        for terminal in group:
            groups[terminal].append(number)
    for position, cell in level.cells() if only is None else ((each, level.cell(each)) for each in only):
        loaded = bool(cell.board) and meanings[cell.board].piece.layer == MapLayer.BOARD
        for glyph, under in (
            *((each, False) for each in cell.board),
            *zip(cell.ground, (False, True), strict=False),
        ):
            meaning = meanings[glyph]
            components = {type(each): each for each in meaning.piece.build(meaning.facing)}
            if under:
                components[Piece] = Piece(meaning.piece.name, MapLayer.UNDER)
            if pieces.Plate in components:
                components[pieces.Plate] = pieces.Plate(down=loaded)
            if wired := groups.get(Terminal(position, meaning.on_board)):
                components[pieces.Wired] = pieces.Wired(tuple(wired))
            yield [position, *components.values()]


class ElarelRules:
    """The rule set of one elarel level. With `state`, the board holds those entities in place of its own."""

    # A board that never settles is not over: the player moves on from wherever it stands.
    endless = Outcome.PLAYING

    def __init__(
        self,
        level: Map,
        catalogue: Catalogue,
        state: Iterable[Sequence[Any]] | None = None,
        world_type: type[ElarelWorld] = ElarelWorld,
    ) -> None:
        board = self.world = world_type(catalogue, level.width, level.height)
        board.behaviours = ElarelInterpreter(board, catalogue.rules)
        self.systems = with_mod_systems(stock_systems(), catalogue.systems)
        self._own = own_moves(catalogue)
        self._fresh = state is None
        for components in [[pieces.Conditions()], *entities_of(level, catalogue)] if state is None else state:
            board.spawn(*components)
        if catalogue.variables and not board.having[catalogue.variables.cls]:
            board.behaviours.start_variables(dict(level.variables))

    def open(self) -> None:
        """Nothing is disturbed when a level loads, so no system runs."""
        board = self.world
        if self._fresh:
            for spider in list(board.having[pieces.Crawls] if board.having[pieces.Player] else ()):
                face_along_wall(board, spider)
            board.behaviours.fire_everywhere(Trigger.LEVEL_STARTS)
        for laser in board.stale_lasers:
            retrace(board, laser)
        check_win(board)
        board.behaviours.judge()
        board.finish()

    def legal_actions(self) -> tuple[MapMove, ...]:
        return (*_STEPS, *self._own)

    def perform(self, action: MapMove) -> None:
        board, heading = self.world, action.direction
        board.turn = Turn(waited=action is MapMove.WAIT)
        board.behaviours.begin_resolving()
        board.behaviours.chosen = heading
        if heading is not None and not step(board, heading):
            board.finish()
        elif action in self._own:
            self._perform_own(self._own[action])

    def _perform_own(self, kind: ActionType) -> None:
        """In the player's cell. Like a step that is blocked, one that is not allowed is not a turn."""
        board, player = self.world, self.world.player
        firing = BehaviourFiring(board, Trigger.CLICKED, board.where[player], player)
        if kind.allowed is None or board.behaviours.holds(kind.allowed, firing):
            board.behaviours.run_for(kind.name, kind.effects, firing)
        else:
            board.finish()


class ElarelSession(Session[MapMove]):
    """A session of elarel, which keeps the laser beams true across undo."""

    world: ElarelWorld

    def _restore(self) -> MapMove:
        action = super()._restore()
        # Beams are not in the journal. Left as they were, the same move again would not report its change.
        for laser in self.world.stale_lasers:
            retrace(self.world, laser)
        return action


def new_session(
    level: Map, catalogue: Catalogue, state: Iterable[Sequence[Any]] | None = None
) -> ElarelSession:
    return ElarelSession(ElarelRules(level, catalogue, state))
