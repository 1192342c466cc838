"""The aiming system for the Actions that mods declare: what is picked so far, and what may be picked next."""

from collections.abc import Iterator
from itertools import product
from math import prod

from components.chromentum.actions import Move, OwnAction, Shoot, Tilt
from components.chromentum.chromate import Controllable
from components.core.common import Piece
from components.core.geometry import Direction, Position
from components.core.mod_rules import ActionType
from systems.chromentum.notation import written_form
from systems.chromentum.own_actions import action_types, is_allowed, pickable, picked_piece
from systems.chromentum.rules import ChromentumSession

# The name under which Move, Shoot and Tilt are chosen.
STOCK = "*"
# With more pieces than this to choose from, the arrows are needed for pointing, so none stays picked.
FEW_PIECES = 8
# With more ways than this to fill in an Action, its first tiles are offered without asking its condition.
MOST_QUESTIONS = 3000


def is_step(kind: ActionType) -> bool:
    """Whether it picks a direction and nothing else."""
    return bool(kind.directions) and not kind.picks


def way_towards(here: Position, there: Position) -> Direction | None:
    """The direction in which `there` mostly lies. None on a diagonal."""
    dx, dy = there.x - here.x, there.y - here.y
    if abs(dx) == abs(dy):
        return None
    return here.direction_to(Position(there.x, here.y) if abs(dx) > abs(dy) else Position(here.x, there.y))


class OwnAiming:
    """The own Action that the player is filling in. Call `refresh` whenever the board rests anew.

    `chosen` names the Action to which the player has given all input. While it is empty, each input goes to
    the Action that fits it best. `kind` and `tiles` are the Action that is begun, and its picks so far.
    """

    def __init__(self, session: ChromentumSession, chosen: str = "") -> None:
        self._board = board = session.world
        self.kinds = action_types(board)
        self.stock = board.allowed & {Move.kind, Shoot.kind, Tilt.kind}
        self.chosen = chosen if chosen in board.allowed or (chosen == STOCK and self.stock) else ""
        self.kind: ActionType | None = None
        self.tiles: tuple[Position, ...] = ()
        self._piece: int | None = None  # the one that stays picked from Action to Action
        self._options: dict[tuple[str, tuple[Position, ...]], list[Position]] = {}

    @property
    def offered(self) -> list[ActionType]:
        return [kind for kind in self.kinds if self.chosen in ("", kind.name)]

    @property
    def stock_offered(self) -> frozenset[str]:
        return frozenset(self.stock if self.chosen in ("", STOCK) else ())

    @property
    def stepping(self) -> list[ActionType]:
        """The Actions that an arrow key plays at once."""
        return [] if self.stock_offered else [kind for kind in self.offered if is_step(kind)]

    @property
    def wants_direction(self) -> bool:
        return self.kind is not None and len(self.tiles) == len(self.kind.picks)

    def choose(self, name: str) -> None:
        self.chosen, self._piece = name, None
        self.refresh()

    def drop(self) -> None:
        self.kind, self.tiles, self._piece = None, (), None

    def refresh(self, prefer: Position | None = None) -> None:
        """Forget the picks, but keep a piece that is steered by directions: that on `prefer`, if any is."""
        board, kind, piece = self._board, self.kind, self._piece
        self._options = {}
        self.drop()
        steered = [each for each in self.offered if self._is_steered(each)]
        if not steered or self.stock_offered or self.stepping:
            return
        kind = kind if kind and kind in steered else steered[0]
        places = pickable(board, kind.picks[0])
        gold = [at for at in places if board.has(board.chromate_at(at), Controllable)]
        wanted = (prefer, None if piece is None else board.where.get(piece), *gold, *places)
        if first := next((at for at in wanted if at in places), None):
            self.pick(kind, first)

    def _is_steered(self, kind: ActionType) -> bool:
        named = len(kind.picks) == 1 and kind.picks[0] and kind.directions
        return bool(named) and len(pickable(self._board, kind.picks[0])) <= FEW_PIECES

    def action(self, kind: ActionType, tiles: tuple[Position, ...], way: Direction | None) -> OwnAction:
        return OwnAction(kind.name, tiles, way, written_form(kind, self._board.allowed), kind.title)

    def allows(self, kind: ActionType, tiles: tuple[Position, ...], way: Direction | None) -> bool:
        return way in (kind.directions or (None,)) and is_allowed(self._board, self.action(kind, tiles, way))

    def ways(self, kind: ActionType, tiles: tuple[Position, ...]) -> list[Direction]:
        return [way for way in kind.directions if self.allows(kind, tiles, way)]

    def options(self, kind: ActionType, tiles: tuple[Position, ...] = ()) -> list[Position]:
        """The tiles that can be picked after these, on the way to an Action that is allowed."""
        if (kind.name, tiles) not in self._options:
            places = [pickable(self._board, names) for names in kind.picks[len(tiles) :]]
            found = [at for at in places[0] if at not in tiles] if places else []
            if kind.allowed and prod(map(len, places)) * (len(kind.directions) or 1) <= MOST_QUESTIONS:
                found = [at for at in found if any(self._endings(kind, (*tiles, at), places[1:]))]
            self._options[kind.name, tiles] = found
        return self._options[kind.name, tiles]

    def _endings(
        self, kind: ActionType, tiles: tuple[Position, ...], rest: list[list[Position]]
    ) -> Iterator[bool]:
        for more in product(*rest):
            if not set(more) & set(tiles):
                yield from (self.allows(kind, (*tiles, *more), way) for way in kind.directions or (None,))

    def fits(self, names: tuple[str, ...], at: Position) -> bool:
        return picked_piece(self._board, names, at) is not None

    def kind_for(self, at: Position) -> ActionType | None:
        """The Action that a click on this tile begins. One that names a piece there comes first.

        Where the level has Moves or Shoots, a Gold Chromate and the plain tiles are theirs.
        """
        board, aims = self._board, self.stock_offered - {Tilt.kind}
        if aims and board.has(board.chromate_at(at), Controllable):
            return None
        plain = not (Move.kind in aims or self.stepping)
        fitting = [k for k in self.offered if k.picks and (k.picks[0] or plain) and self.fits(k.picks[0], at)]
        return min(fitting, key=lambda k: (at not in self.options(k), not k.picks[0]), default=None)

    def starts(self) -> list[Position]:
        """The tiles on which a click begins an Action, unless that is true of any tile."""
        kinds = [kind for kind in self.offered if kind.picks and (kind.picks[0] or kind.allowed)]
        return sorted(
            {at for kind in kinds for at in self.options(kind) if self.kind_for(at) is kind},
            key=lambda at: at[::-1],
        )

    def pick(self, kind: ActionType, at: Position) -> None:
        """Make this the Action's first tile."""
        self.kind, self.tiles = kind, (at,)
        self._piece = picked_piece(self._board, kind.picks[0], at)

    def describe(self, names: tuple[str, ...]) -> str:
        """What a pick asks for, in the player's words."""
        board = self._board
        pieces = (picked_piece(board, names, at) for at in pickable(board, names)) if names else ()
        kinds = {board.need(each, Piece).name for each in pieces if each is not None}
        titles = {board.catalogue.pieces[name].title for name in kinds}
        nouns = {title.split()[-1] for title in titles}
        noun = titles.pop() if len(titles) == 1 else nouns.pop() if len(nouns) == 1 else "marked tile"
        return f"{'an' if noun[0] in 'AEIOU' else 'a'} {noun}" if names else "a tile"
