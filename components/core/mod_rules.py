"""What a mod says about a whole level: its Actions, its ways to win and lose, and its own behaviours."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from components.core.behaviour import Amount, Effect, Predicate
from components.core.geometry import Direction

MAX_WORK = 99


@dataclass(frozen=True, eq=False)
class ActionType:
    """An Action that a mod declares.

    `picks` has one entry for each tile that the player picks, two at most: the components or pieces of which
    the tile must hold one, or nothing if any tile will do. `directions` are those that the player picks from,
    if any. `text` is how it is written, with {0} and {1} for the tiles and {direction}.
    """

    name: str
    title: str
    tooltip: str
    picks: tuple[tuple[str, ...], ...]
    directions: tuple[Direction, ...]
    allowed: Predicate | None
    effects: tuple[Effect, ...]
    work: Amount
    text: str
    key: str = ""
    mod: str = ""

    @property
    def full_text(self) -> str:
        """The form with its name, which no other Action can be taken for."""
        tiles = [f"{{{place}}}" for place in range(len(self.picks))]
        return ":".join([self.name, *tiles, *["{direction}"] * bool(self.directions)])


@dataclass(frozen=True, eq=False)
class ModRules:
    """The rules of one mod that belong to no piece. `shown` gives the label of each variable on show."""

    mod: str
    requires: tuple[str, ...] = ()
    variables: tuple[str, ...] = ()
    shown: Mapping[str, str] = field(default_factory=dict)
    behaviours: Mapping[str, tuple[Effect, ...]] = field(default_factory=dict)
    win: Predicate | None = None
    lose: Predicate | None = None

    @property
    def acts(self) -> bool:
        """Whether it makes a difference to a level that has none of the mod's pieces and Actions."""
        return bool(self.behaviours or self.win or self.lose)
