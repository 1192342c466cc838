"""`chromentum replay`."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from game.cli.common import JsonOption, LevelArgument, ModOption


def replay(
    level: LevelArgument,
    actions: Annotated[
        list[str] | None,
        typer.Argument(metavar="[ACTION]...", help="The stored solution, if none are given."),
    ] = None,
    as_json: JsonOption = False,
    trace: Annotated[bool, typer.Option("--trace", help="List what moved and fired, tick by tick.")] = False,
    mods: ModOption = None,
) -> None:
    """Play Actions through the rules, and print the board and the score."""
    _replay_level(level, " ".join(actions) if actions else None, mods or [], as_json, trace)


def _replay_level(path: Path, written: str | None, mods: list[Path], as_json: bool, trace: bool) -> None:
    from components.actions import parse_actions
    from components.events import Event
    from components.faults import Fault
    from game.files.board_text import Legend, write_board
    from game.files.level import complete_for_saving, read_level
    from game.replay import level_now, play_through, require_goal, score_text, summary
    from game.trace import describe
    from systems.chromentum.rules import new_session

    level, catalogue = read_level(path, mods)
    require_goal(level, catalogue, path)
    try:
        actions = level.solution or () if written is None else parse_actions(written)
    except Fault as fault:
        raise Fault(fault.cause, path) from None

    def show(action: Any, tick: int, events: list[Event]) -> None:
        lines = [line for event in events if (line := describe(event, session.world))]
        if as_json:
            if lines:
                print(json.dumps({"action": action and str(action), "tick": tick, "events": lines}))
            return
        if tick == 0:
            print(action or "start")
        for line in lines:
            print(f"  {f'tick {tick}' if tick else '':9} {line}")

    with new_session(level, catalogue) as session:
        play_through(session, actions, path, show if trace else None)
        if as_json:
            print(json.dumps(summary(session)))
            return
        now = complete_for_saving(level_now(level, session.world), catalogue)
        print(write_board(now.rows, Legend(catalogue, dict(now.glyphs))), end="")
        print(f"{session.outcome}: {score_text(session.actions, session.work)}")
