"""Carts, generators, conveyor belts, fallfloors and fast-forwards."""

from components.core.geometry import Direction, Facing, reading_order
from components.elarel import pieces
from systems.core.rule_set import System
from systems.elarel.changes import admits, appear, become, check_win, facing_of, land
from systems.elarel.motion import bump, shift, slide
from systems.elarel.world import ElarelWorld


class Carts(System[ElarelWorld]):
    """The system that rolls each coasting cart one cell."""

    name = "cart"

    def run(self, board: ElarelWorld) -> None:
        rolling = board.having[pieces.Coasting]
        for cart in board.in_reading_order(rolling - board.turn.spent):
            if board.resolving and cart in rolling:
                heading = board.traits[cart][pieces.Coasting].heading
                if not shift(board, cart, heading, "creep"):
                    board.remove(cart, pieces.Coasting)
                    bump(board, cart, heading)


class Generators(System[ElarelWorld]):
    """The system by which generators make their pieces."""

    name = "turret"

    def run(self, board: ElarelWorld) -> None:
        for generator in board.in_reading_order(board.having[pieces.Generates]):
            generates = board.traits[generator][pieces.Generates]
            kind = board.catalogue.pieces[generates.piece]
            made = {type(each): each for each in kind.components}
            for way in (
                (Direction.WEST, Direction.EAST) if generates.sideways else (board.conditions.gravity,)
            ):
                there = board.next_to(board.where[generator], way)
                if there is None or there in board.occupants or not admits(board, made, there, way):
                    continue
                entity = appear(board, there, kind.build(Facing(way)))
                if pieces.Flier in made:
                    board.turn.disturbed.add(entity)
                land(board, entity)


class Movers(System[ElarelWorld]):
    """The system for conveyor belts, which carry a load one cell, or fast-forwards, which send it far."""

    def __init__(self, name: str, ground: type) -> None:
        self.name = name
        self.ground = ground

    def run(self, board: ElarelWorld) -> None:
        if not (loaded := board.due[self.ground]) or self.ground in board.stuck:
            return
        board.look_at(len(loaded))
        steps = board.turn.steps
        for position, load in [(cell, board.occupants[cell]) for cell in sorted(loaded, key=reading_order)]:
            if not board.resolving or position not in loaded or board.occupants[position] != load:
                continue
            heading = facing_of(board, position, self.ground)
            fast = self.ground is pieces.FastForward
            if shift(board, load, heading, "slide" if fast else "carry"):
                slide(board, load, heading, until_blocked=fast)
                check_win(board)
        board.turn.carried += board.turn.steps - steps
        # The stairs can open for the player, and a behaviour can relent, with no change nearby.
        if (
            board.turn.steps == steps
            and board.where[board.player] not in loaded
            and not board.behaviours.reacting
        ):
            ahead = (cell.step(facing_of(board, cell, self.ground)) for cell in loaded)
            board.stuck[self.ground] = {*loaded, *ahead}


class Fallfloors(System[ElarelWorld]):
    """The system that collapses the fallfloors that were left."""

    name = "falling_floor"

    def run(self, board: ElarelWorld) -> None:
        if board.turn.vacated:
            vacated, board.turn.vacated = board.turn.vacated, set()
            for position in sorted(vacated, key=reading_order):
                collapses = board.ground(position).get(pieces.Collapses)
                # What has come onto it meanwhile holds it up, until that leaves too.
                if collapses and position not in board.occupants:
                    become(board, board.ground_with(position, pieces.Collapses), collapses.into)
