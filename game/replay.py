"""Playing a level's Actions through the systems, with no window."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from components.actions import Action, parse_actions
from components.catalogue import Catalogue
from components.common import Link, Outcome, Piece
from components.events import Event
from components.faults import Fault, IllegalAction
from components.geometry import Facing, Position
from components.level import Cell, Level, Placement
from components.stock import GOLD, SILVER, Chromate, Circle, Elevation, Layer
from game.files.board_text import Legend, write_board
from game.files.level import complete_for_saving, read_level
from systems.chromentum.board import Board
from systems.chromentum.rules import ChromentumSession, new_session
from systems.core.session import Session
from systems.core.world import World

A = TypeVar("A")
# Told the Action (None for the start of the level), the tick (0 for the Action itself), and its events.
Watcher = Callable[[Any, int, list[Event], World], None]

ENDLESS_START = "the board never comes to rest when the level starts, so it cannot be played"


def require_goal(level: Level, catalogue: Catalogue, file: Path | None = None) -> None:
    pieces = (catalogue.pieces[each.piece] for _, cell in level.cells() for each in cell.placements)
    if not catalogue.wins and not any(piece.has(Circle) for piece in pieces):
        raise Fault("the level has no Circle, so it cannot be won; mark a cell with g or s", file)


def play_through(
    session: Session[A], actions: Iterable[A], file: Path | None = None, watch: Watcher | None = None
) -> None:
    """Resolve the start, then each Action. An illegal one is named, with its place in the list."""

    def resolve(action: A | None) -> None:
        tick = 0
        while True:
            events = session.events()
            if watch:
                watch(action, tick, events, session.world)
            if not session.resolving:
                return
            session.tick()
            tick += 1

    resolve(None)
    for number, action in enumerate(actions, 1):
        try:
            session.start(action)
        except IllegalAction as illegal:
            raise IllegalAction(f"Action {number}, {action}, is illegal: {illegal.cause}", file) from None
        resolve(action)


class Score(NamedTuple):
    """Compares as solutions do: the fewest Actions, and then the least Work."""

    actions: int
    work: int


def score_of(level: Level, catalogue: Catalogue, solution: Iterable[Action] | None) -> Score | None:
    """None unless there is a solution and it wins."""
    if solution is None:
        return None
    with suppress(Fault), new_session(level, catalogue) as session:
        play_through(session, solution)
        if session.outcome is Outcome.WON:
            return Score(session.actions, session.work)
    return None


class Replayed(NamedTuple):
    """`result` is what `replay --json` prints, and `report` what plain `replay` does."""

    result: dict[str, Any]
    report: str


def replay_file(
    path: Path, written: str | None, mods: Sequence[Path] = (), watch: Watcher | None = None
) -> Replayed:
    """Play the `written` Actions, or else the stored solution."""
    level, catalogue = read_level(path, mods)
    require_goal(level, catalogue, path)
    try:
        actions = (level.solution or ()) if written is None else parse_actions(written)
    except Fault as fault:
        raise Fault(fault.cause, path) from None
    with new_session(level, catalogue) as session:
        play_through(session, actions, path, watch)
        score = score_text(session.actions, session.work)
        return Replayed(summary(session), f"{board_text(level, session.world)}{session.outcome}: {score}")


def require_playable(level: Level, catalogue: Catalogue, file: Path | None = None) -> None:
    require_goal(level, catalogue, file)
    with new_session(level, catalogue) as session:
        session.settle()
        if session.outcome is Outcome.ENDLESS:
            raise Fault(ENDLESS_START, file)
        if session.outcome is Outcome.LOST:
            raise Fault("the level is lost as it starts, so it cannot be played", file)


def require_win(
    session: Session[A], solution: Iterable[A], file: Path | None = None, loss: str = "it loses the level"
) -> None:
    """Play a stored solution of either game, and raise unless it wins."""
    try:
        play_through(session, solution)
    except IllegalAction as illegal:
        raise Fault(f"in the stored solution, {illegal.cause}", file) from None
    if session.outcome is not Outcome.WON:
        ends = {Outcome.LOST: loss, Outcome.ENDLESS: "the board never comes to rest"}
        cause = ends.get(session.outcome, "it leaves the level unfinished")
        raise Fault(f"the stored solution does not win: {cause}", file)


def check_level(level: Level, catalogue: Catalogue, file: Path | None = None) -> str:
    """Raise unless the level can be played and its stored solution wins. Returns a word on the result."""
    require_playable(level, catalogue, file)
    if level.solution is None:
        return "no stored solution"
    with new_session(level, catalogue) as session:
        require_win(session, level.solution, file)
        return f"won in {score_text(session.actions, session.work)}"


def score_text(actions: int, work: int) -> str:
    return f"{actions} Action{'s' * (actions != 1)}, Work {work}"


def summary(session: ChromentumSession) -> dict[str, Any]:
    """What `replay --json` prints. A mod's colours come under `others`."""
    result: dict[str, Any] = {
        "outcome": session.outcome.value,
        "actions": session.actions,
        "work": session.work,
    }
    if session.outcome is not Outcome.ENDLESS:
        tiles: dict[str, list[str]] = {GOLD: [], SILVER: []}
        for _, position, chromate in session.world.placed(Chromate):
            tiles.setdefault(chromate.colour, []).append(position.name)
        result |= {GOLD: tiles.pop(GOLD), SILVER: tiles.pop(SILVER)} | ({"others": tiles} if tiles else {})
    return result | {tally: session.world.tallies[tally] for tally in ("ticks", "strikes")}


def board_text(level: Level, board: Board) -> str:
    now = complete_for_saving(level_now(level, board), board.catalogue)
    return write_board(now.rows, Legend(board.catalogue, dict(now.glyphs)))


def level_now(level: Level, board: Board) -> Level:
    """The level with its pieces as they now stand on the board."""
    rows = tuple(tuple(_cell(board, Position(x, y)) for x in range(board.width)) for y in range(board.height))
    return replace(level, rows=rows, selected=None, solution=None, proved=False)


def _cell(board: Board, position: Position) -> Cell:
    entities = {layer: entity for layer in Layer if (entity := board.at(position, layer)) is not None}
    placed = {layer.value: _placement(board, entity) for layer, entity in entities.items()}
    link = board.get(entities[Layer.TILE], Link)
    height = board.need(entities[Layer.TILE], Elevation).height
    return Cell(placed.pop(Layer.TILE), height, link=link.label if link else None, **placed)


def _placement(board: Board, entity: int) -> Placement:
    catalogue = board.catalogue
    piece = catalogue.pieces[board.need(entity, Piece).name]
    settings = []
    for owner, field, usual in catalogue.fields_of(piece):
        value = getattr(board.get(entity, catalogue.component_types[owner].cls), field.name, usual)
        if value != usual:
            settings.append((owner, field.name, value))
    return Placement(piece.name, board.need(entity, Facing), tuple(settings))
