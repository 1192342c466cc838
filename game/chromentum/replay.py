"""Playing a level's Actions through the systems, with no window."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from components.chromentum.actions import Action
from components.chromentum.chromate import GOLD, SILVER, Chromate
from components.chromentum.circle import Circle
from components.chromentum.level import Cell, Level, Placement, own_action_types, rules_in_force
from components.chromentum.pieces import Layer
from components.chromentum.tiles import Elevation
from components.core.catalogue import Catalogue, FieldValue
from components.core.common import Link, Outcome, Piece
from components.core.faults import Fault
from components.core.geometry import Facing, Position
from game.chromentum.files.board_text import Legend, write_board
from game.chromentum.files.level import complete_for_saving, read_level
from game.kit.replay import Replayed, Score, play_through, require_win, shown_text
from game.kit.trace import TracePrinter
from game.mods.footprint import WinsLevel
from game.mods.nodes import footprints, trees_of_action, trees_of_rules
from systems.chromentum.notation import read_actions
from systems.chromentum.rules import ChromentumSession, new_session
from systems.chromentum.world import ChromentumWorld

ENDLESS_START = "the board never comes to rest when the level starts, so it cannot be played"


def has_own_goal(level: Level, catalogue: Catalogue) -> bool:
    """Whether a mod gives the level some way to be won that needs no Circle."""
    rules = rules_in_force(level, catalogue)
    if catalogue.wins or any(each.win for each in rules):
        return True
    trees: list[object] = [tuple(kind.behaviours.values()) for kind in catalogue.component_types.values()]
    trees += [*map(trees_of_rules, rules), *map(trees_of_action, own_action_types(level, catalogue))]
    return any(each is None or WinsLevel() in each.changes for each, _ in footprints(tuple(trees)))


def require_goal(level: Level, catalogue: Catalogue, file: Path | None = None) -> None:
    pieces = (catalogue.pieces[each.piece] for _, cell in level.cells() for each in cell.placements)
    if not any(piece.has(Circle) for piece in pieces) and not has_own_goal(level, catalogue):
        raise Fault("the level has no Circle, so it cannot be won; mark a cell with g or s", file)


def score_of(level: Level, catalogue: Catalogue, solution: Iterable[Action] | None) -> Score | None:
    """None unless there is a solution and it wins."""
    if solution is None:
        return None
    with suppress(Fault), new_session(level, catalogue) as session:
        play_through(session, solution)
        if session.outcome is Outcome.WON:
            return Score(session.actions, session.work)
    return None


def replay_file(
    path: Path,
    written: str | None,
    mods: Sequence[Path] = (),
    trace: Callable[[Catalogue], TracePrinter] | None = None,
) -> Replayed:
    """Play the `written` Actions, or else the stored solution."""
    level, catalogue = read_level(path, mods)
    require_goal(level, catalogue, path)
    try:
        actions = (
            (level.solution or ()) if written is None else read_actions(written, level.actions, catalogue)
        )
    except Fault as fault:
        raise Fault(fault.cause, path) from None
    printer = trace(catalogue) if trace else None
    with new_session(level, printer.catalogue if printer else catalogue) as session:
        (printer.play_through if printer else play_through)(session, actions, path)
        score = score_text(session.actions, session.work)
        shown = "".join(
            f"{label}: {shown_text(value)}\n" for label, value in session.world.behaviours.shown_variables()
        )
        return Replayed(
            summary(session), f"{board_text(level, session.world)}{shown}{session.outcome}: {score}"
        )


def require_playable(level: Level, catalogue: Catalogue, file: Path | None = None) -> None:
    require_goal(level, catalogue, file)
    with new_session(level, catalogue) as session:
        session.settle()
        if session.outcome is Outcome.ENDLESS:
            raise Fault(ENDLESS_START, file)
        if session.outcome is Outcome.LOST:
            raise Fault("the level is lost as it starts, so it cannot be played", file)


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


def _variables_now(board: ChromentumWorld) -> dict[str, FieldValue]:
    return {
        name: board.behaviours.variable(name) for each in board.behaviours.rules for name in each.variables
    }


def summary(session: ChromentumSession) -> dict[str, Any]:
    """What `replay --json` prints. Mods' colours come under `others`, and their variables too have a key."""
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
        result |= {"variables": values} if (values := _variables_now(session.world)) else {}
    return result | {tally: session.world.tallies[tally] for tally in ("ticks", "strikes")}


def board_text(level: Level, board: ChromentumWorld) -> str:
    now = complete_for_saving(level_now(level, board), board.catalogue)
    return write_board(now.rows, Legend(board.catalogue, dict(now.glyphs)))


def level_now(level: Level, board: ChromentumWorld) -> Level:
    """The level with its pieces as they now stand on the board."""
    rows = tuple(tuple(_cell(board, Position(x, y)) for x in range(board.width)) for y in range(board.height))
    usual = board.catalogue.variables.fields if board.catalogue.variables else {}
    variables = tuple(each for each in _variables_now(board).items() if each[1] != usual[each[0]].default)
    return replace(level, rows=rows, variables=variables, selected=None, solution=None, proved=False)


def _cell(board: ChromentumWorld, position: Position) -> Cell:
    entities = {layer: entity for layer in Layer if (entity := board.at(position, layer)) is not None}
    placed = {layer.value: _placement(board, entity) for layer, entity in entities.items()}
    link = board.get(entities[Layer.TILE], Link)
    height = board.need(entities[Layer.TILE], Elevation).height
    return Cell(placed.pop(Layer.TILE), height, link=link.label if link else None, **placed)


def _placement(board: ChromentumWorld, entity: int) -> Placement:
    catalogue = board.catalogue
    piece = catalogue.pieces[board.need(entity, Piece).name]
    settings = []
    for owner, field, usual in catalogue.fields_of(piece):
        value = getattr(board.get(entity, catalogue.component_types[owner].cls), field.name, usual)
        if value != usual:
            settings.append((owner, field.name, value))
    return Placement(piece.name, board.need(entity, Facing), tuple(settings))
