"""The level being edited, with its history, the brush and the selected area."""

from collections.abc import Callable
from dataclasses import replace
from itertools import count
from string import ascii_lowercase
from typing import Any, NamedTuple

from components.chromentum.chromate import Controllable
from components.chromentum.level import MAX_MESSAGES, MOVE_AND_SHOOT, STOCK_ACTIONS, Cell, Level, Message
from components.core.catalogue import Catalogue, FieldValue, PieceType
from components.core.faults import Fault
from components.core.geometry import STEPS, Direction, Position
from game.chromentum.editor import areas, layout
from game.chromentum.editor.areas import Area
from game.chromentum.editor.brushes import EMPTY, KEYS, brushes, dab, drags, like, new_brush, put, turned
from game.chromentum.editor.locks import Locks
from game.chromentum.files.board_text import can_select
from game.chromentum.ideas.nudges import is_detectors_nudge
from game.kit.history import History

ACTION_FLAGS = {
    MOVE_AND_SHOOT: "M S",
    frozenset({"move"}): "M",
    frozenset({"shoot"}): "S",
    frozenset({"tilt"}): "TIP",
    frozenset(): "Mod",
}
MESSAGE_NAMES = (*(f"M {index}" for index in range(MAX_MESSAGES)), "INT", "END", "NDG")
_TEXT_FIELDS = ("intro", "ending", "nudge")  # of the names after the messages'


class _Lifted(NamedTuple):
    """An area on the move, and the level before it set out."""

    level: Level
    area: Area
    result: Level
    resting: Area


def same_puzzle(one: Level, other: Level) -> bool:
    return all(
        getattr(one, part) == getattr(other, part)
        for part in ("rows", "actions", "mods", "carried", "variables")
    )


class LevelEditor:
    """The edits of a level. A refused one raises a Fault that says why, and changes nothing."""

    def __init__(self, level: Level, catalogue: Catalogue) -> None:
        self.history = History(level)
        self.catalogue = catalogue
        self.brush = EMPTY.tile
        self.area: Area | None = None
        self.locks = Locks()
        self._picked: Position | None = None
        self._lifted: _Lifted | None = None
        self._areas: dict[int, Area | None] = {}  # by the identity of the level that was edited

    @property
    def level(self) -> Level:
        return self.history.present

    @property
    def piece(self) -> PieceType:
        return self.catalogue.pieces[self.brush.piece]

    def edit(self, level: Level, name: str, join: bool = False) -> bool:
        """Every change passes here, so the level is always one that can be saved and opened again."""
        start = level.selected
        if start and not (start in level and can_select(level[start], self.catalogue)):
            level = replace(level, selected=None)
        cast = tuple((at, name) for at, name in level.staging.cast if at in level and level[at].chromate)
        if cast != level.staging.cast:
            level = replace(level, staging=replace(level.staging, cast=cast))
        if level.proved and not (same_puzzle(level, self.level) and level.solution == self.level.solution):
            level = replace(level, proved=False)
        if level.ideas and not same_puzzle(level, self.level):
            # The detectors' nudge might now mislead. Hints will read a new one from the solution.
            level = replace(level, ideas=(), nudge="" if is_detectors_nudge(level) else level.nudge)
        self._areas[id(self.level)] = self.area
        changed = self.history.record(level, name, join=join)
        self._fit_area()
        return changed

    def set(self, name: str, /, **fields: Any) -> bool:
        return self.edit(replace(self.level, **fields), name)

    def undo(self) -> bool:
        """The area goes back too, so that an edit that missed can be tried again at once."""
        level, undone = self.level, self.history.undo()
        if undone:
            self.locks.follow(level, back=True)
            self.area = self._areas.get(id(self.level))
            self._fit_area()
        return undone

    def redo(self) -> bool:
        self.area = None
        redone = self.history.redo()
        if redone:
            self.locks.follow(self.level)
        return redone

    def _move_whole(self, move: Callable[[Level], Level], name: str) -> bool:
        before = self.level
        changed = self.edit(move(before), name)
        if changed:
            self.locks.note_move(before, self.level, move)
        return changed

    def _fit_area(self) -> None:
        self.area = self.area and self.area.clipped(self.level)

    # The brush.

    def choose(self, piece: PieceType) -> None:
        self.brush = new_brush(piece)

    def cycle_brush(self, by: int) -> None:
        pieces = brushes(self.catalogue)
        index = pieces.index(self.piece) if self.piece in pieces else -1
        self.choose(pieces[(index + by) % len(pieces)])

    def press_brush_key(self, key: str, again: bool) -> None:
        """The first press always gives the key's first brush, whatever the brush was."""
        names = KEYS[key]
        index = names.index(self.brush.piece) + 1 if again and self.brush.piece in names else 0
        self.choose(self.catalogue.pieces[names[index % len(names)]])

    def turn_brush(self) -> None:
        self.brush = turned(self.brush, self.catalogue)

    def pick_up(self, at: Position) -> None:
        """The topmost piece first, and then the one beneath each time."""
        stack = self.level[at].placements[::-1]
        again = at == self._picked and self.brush in stack
        self.brush = stack[(stack.index(self.brush) + 1) % len(stack) if again else 0]
        self._picked = at

    def paint(self, at: Position, ctrl: bool = False) -> bool:
        """One click, which begins a stroke."""
        level, piece = self.level, self.piece
        self.history.end_stroke()
        self.area = self._picked = None
        if ctrl and piece.has(Controllable):
            return self._start_with(at)
        cell = dab(level[at], self.brush, self.catalogue, ctrl)
        if placed := like(cell, piece):
            self.brush = replace(self.brush, facing=placed.facing)
        return self.edit(level.with_cells({at: cell}), piece.title, join=True)

    def _start_with(self, at: Position) -> bool:
        level = self.level
        cell = level[at] if like(level[at], self.piece) else put(level[at], self.brush, self.catalogue)
        if not can_select(cell, self.catalogue):
            raise Fault("A Chromate under a Cover cannot be the starting one.")
        selected = None if level.selected == at else at
        return self.edit(replace(level.with_cells({at: cell}), selected=selected), "Starting Chromate")

    def drag(self, start: Position, end: Position, ctrl: bool = False) -> bool:
        """Go on with a stroke, over every tile on the way, however fast the pointer moved."""
        line = areas.tiles_towards(start, end)
        if not (line and drags(self.piece)):
            return False
        changes = {
            at: put(self.level[at], self.brush, self.catalogue, ctrl) for at in line if at in self.level
        }
        return self.edit(self.level.with_cells(changes), self.piece.title, join=True)

    # The area or, where the manual says so and there is none, the whole level.

    def _selected(self) -> Area:
        if self.area is None:
            raise Fault("Select an area first: hold Shift and drag, or use the Select tool.")
        return self.area

    def fill(self, keep: bool = False) -> bool:
        return self.edit(areas.filled(self.level, self._selected(), self.brush, self.catalogue, keep), "Fill")

    def lift(self, by: int, at: Position | None = None) -> bool:
        """The area or, if there is none, the tile `at`."""
        area = Area.between(at, at) if at and not self.area else self._selected()
        return self.edit(areas.raised(self.level, area, by), "Raise" if by > 0 else "Lower")

    def nudge(self, direction: Direction) -> bool:
        """An area that is moved on uncovers again the tiles that it passed over."""
        if self.area is None:
            return self._move_whole(lambda level: layout.shifted(level, direction), "Shift")
        target = self.area.moved(*STEPS[direction])
        if target.clipped(self.level) != target:
            raise Fault("The area is at the edge of the board.")
        level, area = self.level, self.area
        if self._lifted and self._lifted.result is level and self._lifted.resting == area:
            level, area = self._lifted.level, self._lifted.area
        changed = self.edit(
            areas.moved(level, area, target.left - area.left, target.top - area.top), "Move area"
        )
        self.area, self._lifted = target, _Lifted(level, area, self.level, target)
        return changed

    def flip(self, vertically: bool) -> bool:
        if self.area is None:
            return self._move_whole(lambda level: layout.flipped(level, self.catalogue, vertically), "Flip")
        return self.edit(areas.flipped(self.level, self.area, self.catalogue, vertically), "Flip area")

    def copy(self, to: Position, rotate: bool = False) -> bool:
        """The copy becomes the area, ready to be flipped."""
        area = self._selected()
        name = "Copy and rotate" if rotate else "Copy"
        changed = self.edit(areas.copied(self.level, area, to, self.catalogue, rotate), name)
        self.area = area.landing(to, rotate).clipped(self.level)
        return changed

    def resize(self, wider: int = 0, taller: int = 0) -> bool:
        self.area = None
        return self._move_whole(
            lambda level: layout.resized(level, wider, taller), "Width" if wider else "Height"
        )

    # Single tiles.

    def set_cell(self, at: Position, cell: Cell, name: str = "Tile settings") -> bool:
        return self.edit(self.level.with_cells({at: cell}), name, join=True)

    def link(self, one: Position, other: Position) -> bool:
        """Give two tiles one link label. A tile that is linked to itself loses its label."""
        level = self.level
        if one == other:
            return self.edit(level.with_cells({one: replace(level[one], link=None)}), "Unlink")
        used = {cell.link for _, cell in level.cells()}
        labels = (letter + str(round_ or "") for round_ in count() for letter in ascii_lowercase)
        label = level[one].link or level[other].link or next(each for each in labels if each not in used)
        return self.edit(
            level.with_cells({at: replace(level[at], link=label) for at in (one, other)}), "Link"
        )

    # What is not on the board.

    @property
    def stock_actions(self) -> frozenset[str]:
        return self.level.actions.intersection(STOCK_ACTIONS)

    @property
    def own_actions(self) -> frozenset[str]:
        return self.level.actions - self.stock_actions

    def cycle_actions(self, by: int) -> None:
        """Through the game's Actions. A level may have none of them if it has a mod's."""
        flags = [each for each in ACTION_FLAGS if each or self.own_actions]
        self.set_stock_actions(flags[(flags.index(self.stock_actions) + by) % len(flags)])

    def set_stock_actions(self, names: frozenset[str]) -> None:
        self.set("Action flags", actions=names | self.own_actions)

    def allow_action(self, name: str, allowed: bool) -> None:
        """A mod's Action. A level that is left with no Action gets Move and Shoot."""
        actions = self.level.actions | {name} if allowed else self.level.actions - {name}
        self.set("Actions", actions=actions or MOVE_AND_SHOOT)

    def set_variable(self, name: str, value: FieldValue) -> None:
        """The value with which the level starts it."""
        assert self.catalogue.variables is not None
        fields, values = self.catalogue.variables.fields, dict(self.level.variables) | {name: value}
        kept = tuple(
            (n, values[n]) for n, kind in fields.items() if values.get(n, kind.default) != kind.default
        )
        self.edit(replace(self.level, variables=kept), "Variables", join=True)

    def message(self, index: int) -> Message:
        """By its place in MESSAGE_NAMES."""
        level = self.level
        unused = (Message(""),) * (MAX_MESSAGES - len(level.messages))
        texts = (Message(getattr(level, field)) for field in _TEXT_FIELDS)
        return (*level.messages, *unused, *texts)[index]

    def set_message(self, index: int, message: Message) -> bool:
        """Messages with no text stand in for unused ones, so that the others keep their numbers."""
        message = replace(message, text=message.text.strip())
        name = f"Message {MESSAGE_NAMES[index]}"
        if index >= MAX_MESSAGES:
            field = _TEXT_FIELDS[index - MAX_MESSAGES]
            text = " ".join(message.text.split()) if field == "nudge" else message.text
            return self.set(name, **{field: text})
        messages = [self.message(each) for each in range(MAX_MESSAGES)]
        messages[index] = message if message.text else Message("")
        while messages and not messages[-1].text:
            messages.pop()
        return self.set(name, messages=tuple(messages))
