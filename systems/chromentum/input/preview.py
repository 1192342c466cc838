"""Where an aimed Action would leave everything."""

from dataclasses import dataclass, replace

from components.chromentum.actions import Action
from components.chromentum.chromate import UNLIMITED, Chromate
from components.chromentum.events import Advanced, Started, Stepped, Stopped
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
    """What is drawn for an aimed Action: where Chromates end, their ways there, and a word on the outcome.

    `momenta` has what is left, in half units, on each tile where that changes. `yields` are the tiles on
    which a Chromate stops for another that is rolling.
    """

    ghosts: tuple[Ball, ...] = ()
    trails: tuple[Mark, ...] = ()
    note: str = ""
    momenta: tuple[tuple[Position, int], ...] = ()
    yields: tuple[Position, ...] = ()


def _ghost(ball: Ball, tile_taken: bool) -> Ball:
    """Where another Chromate still stands, it hovers over that one, small, so as not to merge with it."""
    if not tile_taken:
        return replace(ball, opacity=0.66)
    (x, y, z), radius, lift = ball.foot, ball.radius * 0.55, ball.radius * 2.3
    return replace(ball, centre=(x, y, z + lift + radius), radius=radius, lift=lift, opacity=0.85)


def preview_action(session: ChromentumSession, view: BoardView, action: Action) -> Preview:
    world = session.world
    before = {entity: at for entity, at, _ in world.placed(Chromate)}
    colours = {entity: figure_of(world.components(entity), world.catalogue).colour for entity in before}
    runs: list[tuple[int, list[Position]]] = []
    latest: dict[int, list[Position]] = {}
    momenta: dict[Position, int] = {}
    yields: list[Position] = []
    with session.preview(action, settle=False):
        steps = 0
        while session.resolving and steps < MOST_STEPS:
            session.tick()
            steps += 1
            for event in session.events():
                if (left := _changed_momentum(event)) and left[1] < UNLIMITED:
                    momenta.setdefault(*left)
                if isinstance(event, Stopped) and event.cause == "yielded":
                    yields.append(event.position)
                if isinstance(event, Advanced):
                    steps += 1
                    if latest.get(event.entity, [None])[-1] != event.origin:
                        latest[event.entity] = [event.origin]
                        runs.append((event.entity, latest[event.entity]))
                    latest[event.entity].append(event.position)
        note = "rolls on and on" if session.resolving else _NOTES.get(session.outcome, "")
        resting = not session.resolving and session.outcome is not Outcome.ENDLESS
        ghosts = tuple(
            _ghost(
                resting_ball(figure_of(world.components(entity), world.catalogue), view.squares[at], at),
                at in before.values(),
            )
            for entity, at, _ in world.placed(Chromate)
            if resting and before.get(entity) != at
        )
    white = (255, 255, 255)
    trails = tuple(PathMark(tuple(run), colours.get(entity) or white, "none", 0.6) for entity, run in runs)
    return Preview(ghosts, trails, note, tuple(momenta.items()), tuple(yields))


def _changed_momentum(event: object) -> tuple[Position, int] | None:
    if isinstance(event, Started) and event.momentum:
        return event.position, event.momentum
    if (
        isinstance(event, Advanced)
        and not isinstance(event, Stepped)
        and event.new_momentum != event.momentum
    ):
        return event.position, event.new_momentum
    return None
