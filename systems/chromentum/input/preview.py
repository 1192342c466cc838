"""Where an aimed Action would leave everything."""

from dataclasses import dataclass, replace

from components.chromentum.actions import Action
from components.chromentum.chromate import Chromate
from components.chromentum.events import Advanced
from components.core.common import Outcome
from components.core.geometry import Position
from systems.chromentum.rendering.board_view import BoardView
from systems.chromentum.rendering.marks import Mark, PathMark
from systems.chromentum.rendering.scene import figure_of, resting_ball
from systems.chromentum.rules import ChromentumSession
from systems.rendering.shapes import Ball

# A preview must not hold up the pointer, so it gives up after this many tiles of rolling.
MOST_STEPS = 600
_NOTES = {Outcome.ENDLESS: "endless", Outcome.LOST: "loses"}


@dataclass(frozen=True, slots=True)
class Preview:
    """What is drawn for an aimed Action: where Chromates end, their ways there, and a word on the outcome."""

    ghosts: tuple[Ball, ...] = ()
    trails: tuple[Mark, ...] = ()
    note: str = ""


def preview_action(session: ChromentumSession, view: BoardView, action: Action) -> Preview:
    world = session.world
    before = {entity: at for entity, at, _ in world.placed(Chromate)}
    colours = {entity: figure_of(world.components(entity), world.catalogue).colour for entity in before}
    runs: list[tuple[int, list[Position]]] = []
    latest: dict[int, list[Position]] = {}
    with session.preview(action, settle=False):
        steps = 0
        while session.resolving and steps < MOST_STEPS:
            session.tick()
            steps += 1
            for event in session.events():
                if isinstance(event, Advanced):
                    steps += 1
                    if latest.get(event.entity, [None])[-1] != event.origin:
                        latest[event.entity] = [event.origin]
                        runs.append((event.entity, latest[event.entity]))
                    latest[event.entity].append(event.position)
        note = "rolls on and on" if session.resolving else _NOTES.get(session.outcome, "")
        resting = not session.resolving and session.outcome is not Outcome.ENDLESS
        ghosts = tuple(
            replace(
                resting_ball(figure_of(world.components(entity), world.catalogue), view.squares[at], at),
                opacity=0.55,
            )
            for entity, at, _ in world.placed(Chromate)
            if resting and before.get(entity) != at
        )
    white = (255, 255, 255)
    trails = tuple(PathMark(tuple(run), colours.get(entity) or white, "none", 0.6) for entity, run in runs)
    return Preview(ghosts, trails, note)
