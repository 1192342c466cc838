"""How clicks, drags, keys and gamepad buttons become the Actions that mods declare."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from components.chromentum.actions import Move, OwnAction, Shoot, Tilt
from components.core.common import Outcome
from components.core.geometry import DIRECTIONS, Direction, Position
from components.core.mod_rules import ActionType
from game.chromentum.screens.play.advice import not_now
from systems.chromentum.input.own_aiming import STOCK, OwnAiming, way_towards
from systems.chromentum.input.walking import walk, walker
from systems.chromentum.paths import Path
from systems.input.bindings import SHARED, key_commands

if TYPE_CHECKING:
    from game.chromentum.screens.play.mode import ChromentumPlay

# The commands that keep their keys when a mod asks for the same letter.
ESSENTIAL = {*SHARED, "shoot", "next", "hint"} - {"solution", "zoom_in", "zoom_out", "options"}


@dataclass(frozen=True, slots=True)
class Intent:
    """What a click on a tile would do: play Actions, pick the tile for `kind`, or be refused."""

    actions: tuple[OwnAction, ...] = ()
    kind: ActionType | None = None
    second: bool = False
    path: Path = ()
    refusal: str = ""


class OwnInput:
    """The input of a level's own Actions. A handler returns False for input that is not theirs.

    `news` says why the last input did nothing.
    """

    def __init__(self, mode: ChromentumPlay, chosen: str = "") -> None:
        self._mode, self._session = mode, mode.session
        self.aiming = OwnAiming(mode.session, chosen)
        self.news = ""
        self.dragging = False
        self._begun: tuple[OwnAction, int] | None = None  # and the number of Actions, if it comes to count
        self._intent: tuple[object, Intent | None] = None, None
        self._drag_way: Direction | None = None
        self.aiming.refresh(mode.screen.level.selected)

    # Choosing among several Actions.

    @property
    def choices(self) -> list[str]:
        """The action bar's buttons. A level with one Action needs none, unless that picks nothing."""
        aiming = self.aiming
        names = [*[STOCK] * bool(aiming.stock), *(kind.name for kind in aiming.kinds)]
        return names if len(names) > 1 or self._instant() else []

    def kind_named(self, name: str) -> ActionType | None:
        return next((kind for kind in self.aiming.kinds if kind.name == name), None)

    def keys(self) -> dict[str, str]:
        """Each choice's letter or digit: the mod's own if that is free, or else its place in the bar."""
        commands = key_commands(self._mode.bindings, self._mode.app.settings.keys)
        taken = {name.removeprefix("KEY_") for name, command in commands.items() if command in ESSENTIAL}
        keys: dict[str, str] = {}
        for kind in self.aiming.kinds:
            if kind.key and kind.key.upper() not in {*taken, *keys.values()}:
                keys[kind.name] = kind.key.upper()
        for place, name in enumerate(self.choices):
            free = [digit for digit in "123456789"[place:] if digit not in {*taken, *keys.values()}]
            if name not in keys and free:
                keys[name] = free[0]
        return keys

    def choose(self, name: str) -> None:
        """A button of the bar: play an Action that picks nothing, or give it the input, or take that back."""
        if (kind := self.kind_named(name)) and not (kind.picks or kind.directions):
            self._play_when_ready(kind, None)
        elif self.choices:
            self.news = ""
            self.aiming.choose("" if name == self.aiming.chosen else name)
            self._mode.sound("select")
        elif kind:
            self._refuse(f"Point at {self.aiming.describe(kind.picks[0])} first." if kind.picks else "")

    def press_key(self, name: str) -> None:
        """An Action's key plays it on the pointed tile, or on the only one that it could be played on."""
        aiming, kind, target = self.aiming, self.kind_named(name), self._mode.aiming.target
        if kind and len(kind.picks) == 1 and not kind.directions and not aiming.chosen and self._at_rest():
            options = aiming.options(kind)
            if at := target if target in options else options[0] if len(options) == 1 else None:
                self._take([aiming.action(kind, (at,), None)])
                return
        self.choose(name)

    def _instant(self) -> ActionType | None:
        return next((kind for kind in self.aiming.kinds if not (kind.picks or kind.directions)), None)

    def switch(self) -> bool:
        """The Shoot button, in a level with no Shoot: go on to the next Action, or play one with no picks."""
        aiming = self.aiming
        if not aiming.kinds or Shoot.kind in aiming.stock:
            return False
        names = [n for n in self.choices if not (kind := self.kind_named(n)) or kind.picks or kind.directions]
        if len(names) > 1:
            self.choose(names[(names.index(aiming.chosen) + 1) % len(names) if aiming.chosen else 1])
        elif kind := self._instant():
            self.choose(kind.name)
        else:
            return not aiming.stock and self.confirm()
        return True

    # Keys and gamepad.

    @property
    def points(self) -> bool:
        """Whether the arrows move the cursor."""
        aiming = self.aiming
        if aiming.kind:
            return not aiming.wants_direction
        return not (aiming.stepping or Tilt.kind in aiming.stock_offered)

    def go(self, way: Direction) -> bool:
        aiming, mode = self.aiming, self._mode
        if aiming.wants_direction:
            if not (mode.app.repeating and mode.controller.playback.rolling) and self._at_rest():
                self._obey(self._in_direction(way))
        elif aiming.stepping and not aiming.kind:
            kinds = aiming.stepping
            self._play_when_ready(next((kind for kind in kinds if way in kind.directions), kinds[0]), way)
        else:
            return False
        mode.pointer.at = mode.aiming.target = None
        return True

    def confirm(self) -> bool:
        aiming, mode = self.aiming, self._mode
        if not aiming.kinds:
            return False
        instant = self._instant()
        if instant and (not self.points or not (aiming.stock or any(kind.picks for kind in aiming.kinds))):
            self.choose(instant.name)
        elif aiming.wants_direction:
            mode.aiming.target = aiming.tiles[0]
            aiming.drop()
            mode.sound("select")
        elif mode.aiming.target:
            return self.click(mode.aiming.target)
        elif aiming.stock_offered:
            return False
        else:
            self._refuse("Point at a tile first." if self.points else "Press a direction.")
        return True

    def select_next(self, step: int) -> bool:
        """Go to the next tile that can be picked, unless the Gold Chromates are to be gone through."""
        aiming, mode = self.aiming, self._mode
        if not aiming.kinds or (aiming.stock_offered - {Tilt.kind} and not aiming.kind):
            return False
        if not self._at_rest():
            return True
        second = aiming.kind if not aiming.wants_direction else None
        places = aiming.options(second, aiming.tiles) if second else aiming.starts()
        here = aiming.tiles[0] if aiming.wants_direction else mode.aiming.target
        if not places:
            self._refuse("There is nothing to pick.")
            return True
        at = places[(places.index(here) + step) % len(places) if here in places else 0]
        mode.pointer.at, mode.aiming.target, self.news = None, at, ""
        if not second and (kind := aiming.kind_for(at)) and kind.directions and len(kind.picks) == 1:
            aiming.pick(kind, at)
        elif not second:
            aiming.drop()
        mode.sound("select")
        return True

    # The pointer.

    def intent(self) -> Intent | None:
        """What the drag, or a click on the pointed tile, would do. Only while the board rests."""
        aiming, mode = self.aiming, self._mode
        at = mode.aiming.target
        key = at, self._drag_way, aiming.chosen, aiming.kind, aiming.tiles, mode.controller.epoch
        if key != self._intent[0]:
            dragged = None if self._drag_way is None else self._in_direction(self._drag_way)
            self._intent = key, dragged or (self._intent_at(at) if at and aiming.kinds else None)
        return self._intent[1]

    def _intent_at(self, at: Position) -> Intent | None:
        aiming = self.aiming
        kind, tiles, other = aiming.kind, aiming.tiles, aiming.kind_for(at)
        if kind and at in tiles:
            return Intent()
        if kind and not aiming.wants_direction:
            if at in aiming.options(kind, tiles):
                done = () if kind.directions else (aiming.action(kind, (*tiles, at), None),)
                return Intent(done, kind, second=True)
            if not (other and at in aiming.options(other)):
                return Intent(refusal=self._not_there(kind, kind.picks[1], at))
        elif kind and not (other and other.picks[0] and self._picks_anew(tiles[0], at)):
            way = way_towards(tiles[0], at)
            return Intent(refusal="Click in line with it.") if way is None else self._in_direction(way)
        if other and at in aiming.options(other):
            whole = len(other.picks) == 1 and not other.directions
            return Intent((aiming.action(other, (at,), None),) * whole, other)
        if aiming.stepping:
            return self._step_towards(at)
        if other and not (Move.kind in aiming.stock_offered and self._mode.aiming.can_move_to(at)):
            return Intent(refusal=self._not_there(other, other.picks[0], at))
        if aiming.stock_offered:
            return None
        if first := next((each for each in aiming.offered if each.picks), None):
            return Intent(refusal=self._not_there(first, first.picks[0], at))
        return Intent((aiming.action(aiming.offered[0], (), None),))

    def _picks_anew(self, picked: Position, at: Position) -> bool:
        """A click on the next tile gives the direction if the Action can go that way, as when gems swap."""
        kind, way = self.aiming.kind, picked.direction_to(at)
        beside = way is not None and picked.step(way) == at
        return not (kind and beside and self.aiming.allows(kind, self.aiming.tiles, way))

    def _not_there(self, kind: ActionType, names: tuple[str, ...], at: Position) -> str:
        if self.aiming.fits(names, at):
            return f"{kind.title} is not allowed there now. {kind.tooltip}".strip()
        return f"{kind.title} needs {self.aiming.describe(names)}."

    def _in_direction(self, way: Direction) -> Intent:
        aiming = self.aiming
        if aiming.kind and aiming.wants_direction:
            return self._attempt(aiming.kind, aiming.tiles, way)
        return Intent(refusal="Pick a piece first.")

    def _attempt(self, kind: ActionType, tiles: tuple[Position, ...], way: Direction | None) -> Intent:
        if self.aiming.allows(kind, tiles, way):
            return Intent((self.aiming.action(kind, tiles, way),))
        return Intent(refusal=f"{kind.title} is not possible {'now' if way is None else 'that way'}.")

    def _step_towards(self, at: Position) -> Intent:
        board, kinds = self._session.world, self.aiming.stepping

        def kind_of(way: Direction) -> ActionType:
            return next((kind for kind in kinds if way in kind.directions), kinds[0])

        chromate, start = walker(self._session, at) or (None, Position(board.width // 2, board.height // 2))
        if start == at:
            return Intent(refusal="Click the tile to go to.")
        if chromate is not None and (
            found := walk(self._session, chromate, at, lambda way: self.aiming.action(kind_of(way), (), way))
        ):
            return Intent(tuple(found[1]), path=found[0])
        way = way_towards(start, at) if chromate is None else start.direction_to(at)
        if way is None:
            return Intent(refusal="No plain walk leads there. Click in line for one step.")
        return self._attempt(kind_of(way), (), way)

    def click(self, at: Position | None) -> bool:
        aiming, mode = self.aiming, self._mode
        if not aiming.offered or at is None or mode.controller.replaying:
            return False
        if aiming.stock_offered and not (aiming.kind or aiming.kind_for(at)):
            return False
        if not self._at_rest():
            return True
        mode.aiming.target = at
        if aiming.kind and at in aiming.tiles:
            aiming.drop() if aiming.stock_offered or aiming.stepping else aiming.refresh(at)
            mode.sound("select")
        elif intent := self.intent():
            self._obey(intent, at)
        else:
            return False
        return True

    def drag(self, start: tuple[float, float], x: float, y: float) -> bool:
        """A drag that begins on a piece that can be picked aims it. Any other is the camera's."""
        aiming, mode = self.aiming, self._mode
        if not self.dragging:
            at = mode.mouse.pick(*start) if aiming.offered and mode.controller.in_control else None
            kind = aiming.kind if at in aiming.tiles[:1] else at and aiming.kind_for(at)
            if not (at and kind and (kind.directions or len(kind.picks) > 1)):
                return False
            aiming.pick(kind, at)
            self.dragging, self.news = True, ""
        if aiming.wants_direction:
            mode.aiming.target = None
            self._drag_way = max(DIRECTIONS, key=partial(self._likeness, x - start[0], y - start[1]))
        else:
            mode.aiming.target = mode.mouse.pick(x, y)
        return True

    def _likeness(self, dx: float, dy: float, way: Direction) -> float:
        """How nearly a drag on the screen goes this way on the board."""
        view, at = self._mode.view, self.aiming.tiles[0]
        (x0, y0), (x1, y1) = (
            view.projection.locate((*end, view.squares[at].top)) for end in (at, at.step(way))
        )
        return (dx * (x1 - x0) + dy * (y1 - y0)) / (math.hypot(x1 - x0, y1 - y0) or 1)

    def release(self) -> None:
        if self.dragging and self._mode.controller.in_control and (intent := self.intent()):
            self._obey(intent, self._mode.aiming.target)
        self.dragging, self._drag_way = False, None

    # Playing.

    def _obey(self, intent: Intent, at: Position | None = None) -> None:
        aiming = self.aiming
        if intent.refusal:
            self._refuse(intent.refusal)
        elif intent.actions:
            self._take(list(intent.actions))
        elif intent.kind and at:
            if intent.second:
                aiming.tiles += (at,)
            else:
                aiming.pick(intent.kind, at)
            self.news = ""
            self._mode.sound("select")

    def _take(self, actions: list[OwnAction]) -> None:
        self.news = ""
        for action in actions:
            self._mode.screen.play(action)

    def _play_when_ready(self, kind: ActionType, way: Direction | None) -> None:
        """An Action that picks no tile means the same in any position, so it can wait its turn."""
        mode = self._mode
        if mode.controller.in_control:
            self._obey(self._attempt(kind, (), way))
        elif self._session.outcome is Outcome.PLAYING and not mode.controller.replaying:
            self._take([self.aiming.action(kind, (), way)])
        else:
            self._at_rest()

    def _at_rest(self) -> bool:
        """A pick needs the board as it will be, so the picture skips there."""
        controller = self._mode.controller
        if not (controller.replaying or controller.playback.paused):
            controller.playback.rush()
        if not controller.in_control and (words := not_now(self._mode)):
            self._refuse(words)
        return controller.in_control

    def _refuse(self, words: str) -> None:
        if not (self._mode.app.repeating and words == self.news):
            self._mode.sound("refuse")
        self.news = words

    # What happens in play.

    def on_change(self) -> None:
        session = self._session
        last = session.history[-1] if self.aiming.kinds and session.resolving and session.actions else None
        if isinstance(last, OwnAction):
            self._begun = last, session.actions

    def on_rest(self) -> None:
        begun, self._begun = self._begun, None
        if not self.aiming.kinds:
            return
        self.aiming.refresh()
        self.dragging, self._drag_way, self.news = False, None, ""
        if begun and self._session.actions < begun[1] and begun[0] not in self._session.undone[:1]:
            where = "that way" if begun[0].direction is not None else "there" if begun[0].tiles else "now"
            self.news = f"{begun[0].title} does nothing {where}, so it is not counted."
