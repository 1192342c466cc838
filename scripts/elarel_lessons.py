"""The rules of elarel that a play shows, read from its events.

python -m scripts.elarel_lessons LEVEL...     each rule that the stored solution shows, and on which move
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from components.core.catalogue import Catalogue
from components.core.common import Outcome, Piece
from components.core.geometry import Position
from components.elarel import events, pieces
from components.elarel.level import Map, legend
from components.elarel.moves import MapMove
from game.elarel.files.map_files import read_map
from systems.elarel.rules import ElarelSession, new_session
from systems.elarel.world import around

# A danger has to be known as soon as it is on the map, even if the solution keeps clear of it.
DANGERS = {
    "fire": "fire",
    "blackball": "fall",
    "arrow": "arrow",
    "spider": "spider",
    "hawk": "hawk",
    "evil-block": "evil-block",
    "laser": "laser",
    "generator": "generator",
    "two-sided-generator": "two-sided-generator",
    "sea": "sea",
    "whirlpool": "whirlpool",
}
_FLIGHTS = {"blackball": "fall", "arrow": "arrow", "balloon": "balloon"}
_MOVERS = {"spider", "hawk", "hand", "evil-block", "cart", "raft", "pushblock", "icy-pushblock"}
_UNDERFOOT = {
    pieces.OneWay: "one-way-door",
    pieces.Passage: "passage",
    pieces.Ice: "ice",
    pieces.FastForward: "fast-forward",
}
_ENDINGS = {"popped": "pop", "filled": "fill", "sunk": "sink", "broken": "pickaxe"}
_SWITCHES = {pieces.Lever: "lever", pieces.Button: "pushbutton"}
_CHANGES = {
    ("closed-chest", "chest"): "closed-chest",
    ("fallfloor", "hole"): "fallfloor",
    ("hole", "sea"): "flood",
    ("open-drawbridge", "closed-drawbridge"): "drawbridge",
    ("closed-drawbridge", "open-drawbridge"): "drawbridge",
    (None, "fence"): "fence",
    (None, "blackball"): "generator",
    (None, "arrow"): "two-sided-generator",
}


def dangers_of(level: Map, catalogue: Catalogue) -> set[str]:
    meanings = legend(catalogue)
    names = {meanings[glyph].piece.name for _, cell in level.cells() for glyph in "".join(cell)}
    return {rule for name, rule in DANGERS.items() if name in names}


def rules_in_move(session: ElarelSession, move: MapMove) -> set[str]:
    """Play one move."""
    board = session.world
    before = dict(board.traits)
    player = board.player
    near = set(around(board.where[player]))
    places = dict(board.where)
    session.events()
    session.play(move)
    names = {entity: traits[Piece].name for entity, traits in before.items() if Piece in traits}
    found: set[str] = set()
    flown: set[int] = set()
    for event in session.events():
        match event:
            case events.Moved(entity, origin, position, gait):
                name = names.get(entity, "")
                found.update(_rules_of_step(session, name, origin, position, gait))
                if gait == "fly" and flown - {entity} and places.get(entity, origin) not in near:
                    found.add("chain")
                if gait == "fly":
                    flown.add(entity)
                else:
                    near.update(around(origin), [position])
            case events.Became(entity, _, traits):
                found.add(_CHANGES.get((names.get(entity), traits[Piece].name), ""))
                found.add("door-waits" if pieces.Waiting in traits else "")
                names[entity] = traits[Piece].name
            case events.Vanished(entity, _, ending):
                found.add("hawk-killed" if ending == "killed" else _ENDINGS.get(ending, ""))
                found.add("gravity" if pieces.GravityShift in before.get(entity, ()) else "")
            case events.Signalled(position, _):
                source = board.traits.get(board.occupants.get(position, -1), ())
                found.add(next((rule for cls, rule in _SWITCHES.items() if cls in source), "plate"))
            case events.Beamed(_, path) if path:
                found.add("laser")
                found.update("mirror" for cell in path if pieces.Slant in board.ground(cell))
    return found - {""}


def _rules_of_step(
    session: ElarelSession, name: str, origin: Position, position: Position, gait: str
) -> Iterator[str]:
    board = session.world
    ground = board.ground(position)
    yield from (
        rule for cls, rule in _UNDERFOOT.items() if cls in ground and (gait != "fly" or rule == "passage")
    )
    if pieces.PlayerOnly in ground and pieces.OneWay not in ground:
        yield "secret-passage"
    if pieces.Goal in ground and name == "blackball":
        yield "goal"
    if name in _MOVERS:
        yield "sea-monster" if pieces.Sea in ground and name in ("spider", "hawk") else name
    if gait == "carry":
        yield "belt"
    if gait == "push" and name in _FLIGHTS:
        yield "push-flier"
    if name == "pushable-static-block":
        yield "loose-block"
    if gait == "fly":
        yield _FLIGHTS.get(name, "")
        if origin.x != position.x and origin.y != position.y:
            corners = Position(origin.x, position.y), Position(position.x, origin.y)
            yield "slant" if any(pieces.Slant in board.ground(each) for each in corners) else "slip"


def first_shown(level: Map, catalogue: Catalogue) -> dict[str, int]:
    """Each rule that the stored solution shows, with the number of moves that go before it."""
    shown: dict[str, int] = {}
    with new_session(level, catalogue) as session:
        session.settle()
        for number, move in enumerate(level.solution or ()):
            shown = dict.fromkeys(sorted(rules_in_move(session, move)), number) | shown
    return shown


def death_before(level: Map, catalogue: Catalogue, rule: str) -> str | None:
    """Moves after which the rule kills the player who sees it for the first time. None if there are none.

    This goes through every position that can be reached without seeing the rule, so it suits small levels.
    """
    with new_session(level, catalogue) as session:
        session.settle()
        seen, untried = {session.changes()}, [list(MapMove)]
        while untried:
            if not untried[-1]:
                untried.pop()
                session.undo()
                continue
            depth = session.actions
            shown = rule in rules_in_move(session, untried[-1].pop())
            if shown and session.outcome is Outcome.LOST:
                return "".join(session.history)
            if session.actions == depth:
                continue
            if shown or session.outcome is not Outcome.PLAYING or session.changes() in seen:
                session.undo()
            else:
                seen.add(session.changes())
                untried.append(list(MapMove))
    return None


def main(paths: list[str]) -> None:
    for path in paths:
        shown = first_shown(*read_map(Path(path)))
        print(f"{path}: {', '.join(f'{rule} {shown[rule] + 1}' for rule in sorted(shown))}")


if __name__ == "__main__":
    main(sys.argv[1:])
