"""Spiders, hawks, hands, evil blocks and fences."""

from components.core.geometry import DIRECTIONS, Direction, Facing, Position
from components.elarel import pieces
from systems.core.rule_set import System
from systems.elarel.changes import appear, is_clear, is_sea, killed_by, may_enter, move
from systems.elarel.motion import shift
from systems.elarel.world import ElarelWorld

# Left, ahead, right and back: the order that keeps a wall on the left.
_CRAWL = (-1, 0, 1, 2)


def _attack(board: ElarelWorld, monster: int, heading: Direction) -> bool:
    """Step that way, onto the player if need be. False if the way is blocked."""
    there = board.next_to(board.where[monster], heading)
    if there is None or not may_enter(board, monster, there, heading):
        return False
    other = board.occupants.get(there)
    if other is not None and (other != board.player or pieces.Harmful not in board.traits[monster]):
        return False
    if pieces.Crawls in board.traits[monster]:
        board.put(monster, Facing(heading))
    if other is None:
        move(board, monster, there, heading, "creep")
    else:
        killed_by(board, monster)
    return True


def face_along_wall(board: ElarelWorld, spider: int) -> None:
    """A glyph gives no heading: take the first of north, east, south and west with a wall on its left."""
    here = board.where[spider]
    for heading in DIRECTIONS:
        left = board.next_to(here, heading.turned(-1))
        if left != board.where[board.player] and not is_clear(board, spider, left, heading.turned(-1)):
            board.put(spider, Facing(heading))
            return


class Crawlers(System[ElarelWorld]):
    """The system that walks spiders, or sea monsters, along their walls."""

    def __init__(self, name: str, at_sea: bool) -> None:
        self.name = name
        self.at_sea = at_sea

    def run(self, board: ElarelWorld) -> None:
        crawlers = board.having[pieces.Crawls]
        for spider in board.in_reading_order(crawlers):
            if board.resolving and spider in crawlers and is_sea(board, board.where[spider]) == self.at_sea:
                facing = board.traits[spider][Facing].direction
                any(_attack(board, spider, facing.turned(quarters)) for quarters in _CRAWL)


class Hunters(System[ElarelWorld]):
    """The system that steps hawks toward the player."""

    name = "smart_monster"

    def run(self, board: ElarelWorld) -> None:
        if not (hunters := board.having[pieces.Hunts]):
            return
        board.look_at(3 * len(hunters) - 2 * len(board.turn.spent & hunters))
        for hawk in board.in_reading_order(hunters - board.turn.spent):
            if not board.resolving or hawk not in hunters:
                continue
            here, target = board.where[hawk], board.where[board.player]
            dx, dy = target.x - here.x, target.y - here.y
            across = [Direction.EAST if dx > 0 else Direction.WEST] if dx else []
            along = [Direction.SOUTH if dy > 0 else Direction.NORTH] if dy else []
            if any(
                _attack(board, hawk, way) for way in (across + along if abs(dx) > abs(dy) else along + across)
            ):
                board.turn.spent.add(hawk)


def _in_line(board: ElarelWorld, cls: type) -> list[int]:
    """Those with the component in the player's row or column."""
    if not board.watchers:
        return []
    x, y = board.where[board.player]
    return board.in_reading_order(
        [*board.watchers.get((cls, 0, x), ()), *board.watchers.get((cls, 1, y), ())]
    )


def _line_to_player(board: ElarelWorld, entity: int) -> tuple[Direction, list[Position]] | None:
    """The way to the player and the cells between, if there are any and the piece could enter them all."""
    target = board.where[board.player]
    heading = board.where[entity].direction_to(target) if entity in board.where else None
    if heading is None or not board.resolving:
        return None
    board.look_at(1)
    cells = []
    cell = board.where[entity].step(heading)
    while cell != target:
        board.look_at(1)
        if not is_clear(board, entity, cell, heading):
            return None
        cells.append(cell)
        cell = cell.step(heading)
    return (heading, cells) if cells else None


class Stalkers(System[ElarelWorld]):
    """The system that slides hands and evil blocks up to the player."""

    name = "spike"

    def run(self, board: ElarelWorld) -> None:
        for stalker in _in_line(board, pieces.Stalks):
            if (line := _line_to_player(board, stalker)) is None:
                continue
            heading, cells = line
            kills = board.traits[stalker][pieces.Stalks].kills
            # A mod's behaviour may turn it aside on the way.
            arrived = all(
                board.resolving
                and shift(board, stalker, heading, "lunge")
                and board.where.get(stalker) == cell
                for cell in cells
            )
            if kills and arrived:
                killed_by(board, stalker)


class Fences(System[ElarelWorld]):
    """The system that grows fences up to the player."""

    name = "fence"

    def run(self, board: ElarelWorld) -> None:
        for fence in _in_line(board, pieces.Grows):
            if line := _line_to_player(board, fence):
                board.remove(fence, pieces.Grows)
                grown = [each for each in board.traits[fence].values() if type(each) is not pieces.Wired]
                for cell in line[1]:
                    appear(board, cell, grown)
