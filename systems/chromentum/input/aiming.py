"""The aiming system: which Gold Chromate is selected, where the player points, and the Action that makes."""

from dataclasses import dataclass

from components.chromentum.actions import Move, Shoot
from components.chromentum.pieces import Layer
from components.chromentum.tiles import Void
from components.core.geometry import Direction, Position
from systems.chromentum.paths import Path, move_paths, red_lines, selectable
from systems.chromentum.rules import ChromentumSession


@dataclass(frozen=True, slots=True)
class Aim:
    """The line to draw, and whichever of the two Actions can be taken.

    A Shoot at or past a Chromate ends short of the pointed tile, and the Move then has its own `detour`.
    """

    path: Path
    move: Move | None
    shoot: Shoot | None
    detour: Path = ()


class Aiming:
    """The selected Chromate and the tile pointed at. Call `refresh` whenever the board rests anew."""

    def __init__(self, session: ChromentumSession, selected: Position | None = None) -> None:
        self._session, self._board = session, session.world
        self.selected = self._board.chromate_at(selected) if selected else None
        self.target: Position | None = None
        self._paths: tuple[dict[Position, Path], dict[Position, Path]] | None = None
        self._aims: dict[Position, Aim | None] = {}
        self.refresh()

    @property
    def origin(self) -> Position | None:
        """Where the selected Chromate is."""
        exists = self.selected is not None and self._board.components(self.selected)
        return self._board.get(self.selected, Position) if exists else None

    def refresh(self, prefer: Position | None = None) -> None:
        """Select the Chromate on `prefer` if possible; else keep the selection, or take the only choice."""
        choices = self._choices()
        if prefer in choices:
            self.selected = choices[prefer]
        elif self.selected not in choices.values():
            self.selected = next(iter(choices.values())) if len(choices) == 1 else None
        self._paths, self._aims = None, {}

    def select(self, position: Position) -> bool:
        """False if no Chromate that the player can use is there."""
        self.refresh(position)
        return self.origin == position

    def select_next(self, step: int = 1) -> bool:
        places = list(self._choices())
        if not places:
            return False
        origin = self.origin
        self.target = places[(places.index(origin) + step) % len(places) if origin in places else 0]
        return self.select(self.target)

    def nudge(self, direction: Direction, every_tile: bool = False) -> None:
        """Point at the next tile that way, passing over Empty ones unless `every_tile` counts."""
        board = self._board
        here = self.target or self.origin
        if here is None:
            golds = (at for _, at in selectable(board))
            self.target = next(golds, Position(board.width // 2, board.height // 2))
            return
        self.target = here
        while board.contains(here := here.step(direction)):
            if every_tile or not board.has(board.at(here, Layer.TILE), Void):
                self.target = here
                return
        # Islands need not share a row or a column, so open space can be crossed too.
        if board.contains(beside := self.target.step(direction)):
            self.target = beside

    def aim_at(self, target: Position | None) -> Aim | None:
        """Only while the board rests."""
        if target is None or self.selected is None:
            return None
        if target not in self._aims:
            self._aims[target] = self._find(self.selected, target)
        return self._aims[target]

    def can_move_to(self, target: Position) -> bool:
        return bool((aim := self.aim_at(target)) and aim.move)

    def _choices(self) -> dict[Position, int]:
        if not self._board.allowed & {Move.kind, Shoot.kind}:
            return {}
        return {at: entity for entity, at in selectable(self._board)}

    def _find(self, chromate: int, target: Position) -> Aim | None:
        board = self._board
        if self._paths is None:
            self._paths = (
                {path[-1]: path for path in move_paths(board, chromate)}
                if Move.kind in board.allowed
                else {},
                {path[-1]: path for path in red_lines(board, chromate)}
                if Shoot.kind in board.allowed
                else {},
            )
        walk, line = (paths.get(target) for paths in self._paths)
        line = line or self._run_up(self._paths[1], target)
        move, shoot = walk and Move(walk[0], target), line and Shoot(line[0], line[-1])
        if board.behaviours.reacting:
            # A mod can still close the way while it is travelled.
            move = move if move and self._session.path_of(move) else None
            shoot = shoot if shoot and self._session.path_of(shoot) else None
        path = line if shoot else walk if move else None
        detour = walk if walk and move and path and path[-1] != target else ()
        return Aim(path, move or None, shoot or None, detour) if path else None

    def _run_up(self, lines: dict[Position, Path], target: Position) -> Path | None:
        """The whole free line towards the target, if a Chromate is what ends it."""
        way = self.origin.direction_to(target) if self.origin else None
        line = max(
            (each for each in lines.values() if each[0].direction_to(each[1]) == way), key=len, default=()
        )
        if line and way is not None and self._board.chromate_at(line[-1].step(way)) is not None:
            return line
        return None
