"""What `replay` and `check` do with an elarel level."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from components.core.catalogue import Catalogue
from components.core.common import Outcome, Piece
from components.core.events import Event
from components.core.faults import Fault
from components.elarel import events
from components.elarel.level import Map
from components.elarel.moves import Step, format_moves, parse_moves
from game.elarel.claims import settle_claim
from game.elarel.files.map_files import find_map, notes_file, read_map
from game.elarel.files.map_text import board_rows
from game.kit.replay import Replayed, play_through, require_win
from game.storage.proofs import UNCONFIRMED
from game.storage.yaml_document import read_document
from systems.elarel.rules import ElarelSession, new_session

_OUTCOMES = {Outcome.PLAYING: "playing", Outcome.WON: "won", Outcome.LOST: "dead"}


def moves_text(count: int) -> str:
    return f"{count} move{'s' * (count != 1)}"


def summary(session: ElarelSession) -> dict[str, Any]:
    """What `replay --json` prints."""
    return {"outcome": _OUTCOMES[session.outcome], "board": board_rows(session.world)}


def replay_map(
    path: Path, written: str | None, mods: Sequence[Path], as_json: bool = False, trace: bool = False
) -> Replayed:
    level, catalogue = read_map(path, mods)
    try:
        moves = level.solution or () if written is None else parse_moves(written)
    except Fault as fault:
        raise Fault(fault.cause, path) from None
    with new_session(level, catalogue) as session:
        titles = {
            entity: traits[Piece].name for entity, traits in session.world.traits.items() if Piece in traits
        }

        def show(move: Step | None, sweep: int, reported: list[Event], _: object) -> None:
            lines = [line for event in reported if (line := _describe(event, titles))]
            if as_json and lines:
                print(json.dumps({"action": move, "tick": sweep, "events": lines}))
            elif not as_json and move:
                label = f"sweep {sweep}" if sweep else move
                for line in lines or [""] * (sweep == 0):
                    print(f"{'  ' * bool(sweep) + label:12}{line}".rstrip())

        play_through(session, moves, path, show if trace else None)
        result = summary(session)
        return Replayed(
            result, "\n".join([*result["board"], f"{result['outcome']}: {moves_text(session.actions)}"])
        )


def _describe(event: Event, names: dict[int, str]) -> str | None:
    match event:
        case events.Moved(entity, origin, position, gait):
            return f"{names[entity]} {tuple(origin)} to {tuple(position)}: {gait}"
        case events.Became(entity, position, traits):
            was, names[entity] = names.get(entity), traits[Piece].name
            return f"{names[entity]} appears at {tuple(position)}" if was != names[entity] else None
        case events.Vanished(entity, position, ending):
            return f"{names[entity]} at {tuple(position)} is gone: {ending}"
        case events.Signalled(position, targets):
            return f"{tuple(position)} toggles {', '.join(str(tuple(each)) for each in targets) or 'nothing'}"
        case events.Died(_, cause):
            return cause
    return None


def check_solution(level: Map, catalogue: Catalogue) -> str:
    """Raise unless the stored solution wins. Returns a word on the result."""
    if level.solution is None:
        return "no stored solution"
    with new_session(level, catalogue) as session:
        require_win(session, level.solution, loss="the player dies")
        return f"won in {moves_text(session.actions)}"


def check_map(path: Path, mods: Sequence[Path] = ()) -> str:
    level, catalogue = read_map(path, mods)
    try:
        remark = check_solution(level, catalogue)
    except Fault as fault:
        raise read_document(notes_file(find_map(path))).fault(("solution",), fault.cause) from None
    optimum = settle_claim(level, catalogue) if level.claimed else level.solution
    if optimum is None and level.claimed:
        return remark + UNCONFIRMED
    if optimum is not None and optimum != level.solution:
        cause = f"'proved: true' is false: {format_moves(optimum)} wins in {moves_text(len(optimum))}"
        raise read_document(notes_file(find_map(path))).fault(("proved",), f"{cause}; store that solution")
    return remark
