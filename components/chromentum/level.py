"""A Chromentum level as a plain, immutable value."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from components.chromentum.actions import Action
from components.chromentum.pieces import CANNOT_HOLD, Layer
from components.chromentum.staging import Staging
from components.core.camera import Camera
from components.core.carried import CarriedMod
from components.core.catalogue import Catalogue, FieldValue, PieceType, Settings
from components.core.geometry import Facing, Position
from components.core.mod_rules import ActionType, ModRules

MIN_SIZE = 3
MAX_SIZE = 25
MAX_ELEVATION = 4
MAX_MESSAGES = 5
MOVE_AND_SHOOT = frozenset({"move", "shoot"})
STOCK_ACTIONS = MOVE_AND_SHOOT | {"tilt"}


@dataclass(frozen=True, slots=True)
class Placement:
    """One piece on the board. `settings` holds only the fields that differ from the piece's own."""

    piece: str
    facing: Facing = Facing()
    settings: Settings = ()


@dataclass(frozen=True, slots=True)
class Cell:
    """Everything on one tile. The four pieces are named after their layers."""

    tile: Placement
    elevation: int = 0
    extra: Placement | None = None
    circle: Placement | None = None
    chromate: Placement | None = None
    link: str | None = None

    @property
    def placements(self) -> list[Placement]:
        return [each for each in (self.tile, self.extra, self.circle, self.chromate) if each]

    def on(self, layer: str) -> Placement | None:
        placement: Placement | None = getattr(self, Layer(layer))
        return placement

    def holding(self, layer: str, placement: Placement | None) -> "Cell":
        return replace(self, **{Layer(layer).value: placement})  # type: ignore[arg-type]


@dataclass(frozen=True, slots=True)
class Message:
    """A text that shows during play, centred at fractions of the window from its top left.

    With `when` it shows only while that cue holds. With `until` it goes for good once that cue has held.
    """

    text: str
    x: float = 0.5
    y: float = 0.88
    when: str = ""
    until: str = ""


@dataclass(frozen=True, slots=True)
class Level:
    """A Chromentum level. `proved` says that the solver has shown `solution` to be the optimum.

    `claim` is what its file calls proved, while no proof is known: see `claimed`.
    `glyphs` pairs a mod's piece with the glyph that this level writes it by, where the mod's own is taken.
    `variables` pairs a mod's variable with the value at which this level starts it.
    `carried` are the mods inside its file, which it uses in place of any others of their names.
    `ideas` names those that it is built on, and `replaces` the retired level whose star counts for it.
    """

    rows: tuple[tuple[Cell, ...], ...]
    name: str = ""
    actions: frozenset[str] = MOVE_AND_SHOOT
    selected: Position | None = None
    solution: tuple[Action, ...] | None = None
    proved: bool = False
    theme: str | None = None
    camera: Camera | None = None
    intro: str = ""
    ending: str = ""
    messages: tuple[Message, ...] = ()
    mods: tuple[str, ...] = ()
    glyphs: tuple[tuple[str, str], ...] = ()
    variables: tuple[tuple[str, FieldValue], ...] = ()
    carried: tuple[CarriedMod, ...] = ()
    nudge: str = ""
    ideas: tuple[str, ...] = ()
    replaces: str = ""
    staging: Staging = Staging()  # noqa: RUF009  (it is frozen)
    claim: object = field(default=None, compare=False, repr=False)

    @property
    def claimed(self) -> bool:
        """Whether the file said `proved: true` of this very board and solution, with no proof known."""
        return not self.proved and self.claim == (self.rows, self.actions, self.variables, self.solution)

    def with_claim(self) -> "Level":
        return replace(self, claim=(self.rows, self.actions, self.variables, self.solution))

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def __getitem__(self, position: Position) -> Cell:
        return self.rows[position.y][position.x]

    def __contains__(self, position: Position) -> bool:
        return 0 <= position.x < self.width and 0 <= position.y < self.height

    def cells(self) -> Iterator[tuple[Position, Cell]]:
        """In reading order."""
        for y, row in enumerate(self.rows):
            for x, cell in enumerate(row):
                yield Position(x, y), cell

    def with_cells(self, changes: dict[Position, Cell]) -> "Level":
        rows = [list(row) for row in self.rows]
        for position, cell in changes.items():
            rows[position.y][position.x] = cell
        return replace(self, rows=tuple(map(tuple, rows)))


def can_hold(tile: PieceType, piece: PieceType) -> bool:
    return not any(
        tile.has(holder) and (object in refused or any(map(piece.has, refused)))
        for holder, refused in CANNOT_HOLD.items()
    )


def own_action_types(level: Level, catalogue: Catalogue) -> list[ActionType]:
    """The mods' Actions that the level allows, in the order in which they were declared."""
    return [kind for kind in catalogue.actions.values() if kind.name in level.actions]


def rules_in_force(level: Level, catalogue: Catalogue) -> tuple[ModRules, ...]:
    """The level-wide rules of the mods that this level names or uses."""
    if not catalogue.rules:
        return ()
    uses = {catalogue.pieces[each.piece].mod for _, cell in level.cells() for each in cell.placements}
    uses |= {kind.mod for kind in own_action_types(level, catalogue)}
    uses |= {each.mod for each in catalogue.rules for name, _ in level.variables if name in each.variables}
    return catalogue.rules_in_force(level.mods, uses)
