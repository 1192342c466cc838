"""What to say when a click or a key cannot do what it usually does."""

from __future__ import annotations

from typing import TYPE_CHECKING

from components.chromentum.actions import Move
from components.chromentum.chromate import Controllable
from components.core.common import Outcome
from components.core.geometry import Position

if TYPE_CHECKING:
    from game.chromentum.screens.play.mode import ChromentumPlay


def not_now(mode: ChromentumPlay) -> str:
    """Why no Action can be taken at present. A win needs no words."""
    outcome, controller = mode.session.outcome, mode.controller
    if outcome is Outcome.WON or controller.in_control:
        return ""
    if controller.replaying:
        return "This is a replay. Take over to play on from here."
    if outcome is not Outcome.PLAYING:
        return "No Action can follow. Undo, or restart."
    return "Time is frozen. Step, or go on." if controller.playback.paused else "Wait until the board rests."


def idle_command(mode: ChromentumPlay, command: str) -> str:
    """Why a key or a gamepad button has nothing to do, if that is so."""
    controller = mode.controller
    idle = not (controller.replaying or controller.playback.rolling)
    if command in ("undo", "redo") and idle and controller.exhausted(command):
        return f"There is nothing to {command}."
    if command == "take_over" and not controller.replaying:
        return "There is no replay to take over."
    if command == "skip" and not controller.playback.rolling:
        return "The board is at rest already."
    if command == "solution" and not mode.offers_solution:
        if mode.screen.optimum is None:
            return "This level has no stored solution."
        return "Restart first." if mode.app.settings.solutions else "Allow solutions in Options first."
    return not_now(mode) if command in ("hint", "redo") and controller.replaying else ""


def advice(mode: ChromentumPlay, kind: str, at: Position | None, device: str) -> str:
    """For a Move or a Shoot that is about to be tried at `at`. Empty if it will be taken."""
    board, aiming, names = mode.session.world, mode.aiming, mode.screen.names_on(device)
    move, shoot = f"Press {names['move']}", f"Press {names['shoot']}"
    if device == "mouse":
        move, shoot = "Left click", "Right click, or Shift+click,"
    chromate = board.chromate_at(at) if at else None
    if at is None and device == "mouse":
        return "That is off the board. Drag there to turn the camera."
    if not mode.controller.in_control:
        return "" if kind == Move.kind and chromate is not None else not_now(mode)
    if mode.tilts:
        jumps = kind == Move.kind and chromate is not None
        return "" if jumps else "This level is played by Tilting. Use the arrow keys, or the four buttons."
    allowed = mode.own.aiming.stock_offered
    if not allowed:
        return (
            "Another Action is chosen."
            if mode.own.aiming.stock
            else f"You cannot {kind.title()} in this level."
        )
    if kind == Move.kind and at and chromate is not None:
        if board.ground(at).covered:
            return "That Chromate is under a Cover."
        if not board.has(chromate, Controllable):
            return "Only a Gold Chromate can be selected."
        if device == "mouse" or at != aiming.origin:
            return ""
    if kind not in allowed:
        if kind == Move.kind:
            return f"You cannot Move in this level. {shoot} to Shoot."
        return f"You cannot Shoot in this level. {move} to Move."
    if aiming.origin is None:
        how = "Click one" if device == "mouse" else f"Press {names['next']}"
        return f"No Gold Chromate is selected. {how} first."
    if at is None or at == aiming.origin:
        how = {"mouse": "the pointer", "pad": "the D-pad"}.get(device, "the arrow keys")
        return f"Aim at another tile first, with {how}."
    return _obstacle(mode, kind, aiming.origin, at)


def _obstacle(mode: ChromentumPlay, kind: str, origin: Position, at: Position) -> str:
    aim, way = mode.aiming.aim_at(at), origin.direction_to(at)
    if aim and (aim.move if kind == Move.kind else aim.shoot):
        return ""
    if kind == Move.kind:
        return "No free path leads there."
    if way is None:
        return "You can only Shoot in a straight line, along a row or a column."
    if mode.session.world.chromate_at(origin.step(way)) is not None:
        return "Too close: to Shoot, you need at least one free tile as a run-up."
    return "Something blocks that line. Aim at a tile before it."
