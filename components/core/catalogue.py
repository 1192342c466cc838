"""The component types and pieces that a level can use: a game's stock, and its mods'."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, TypeVar

from components.core.behaviour import Effect
from components.core.common import Piece
from components.core.geometry import Facing
from components.core.look import Look
from components.core.mod_rules import ActionType, ModRules

C = TypeVar("C")
FieldValue = bool | int | str
# (component, field, value): how one placed piece differs from its type.
Settings = tuple[tuple[str, str, FieldValue], ...]
_NORTH, _NORTH_MIRRORED = Facing(), Facing(mirrored=True)


@dataclass(frozen=True, slots=True)
class FieldType:
    """A field of a mod's component. As a number it runs from `low` to `high`."""

    name: str
    kind: Literal["boolean", "integer", "enum"]
    default: FieldValue
    low: int = 0
    high: int = 1
    options: tuple[str, ...] = ()

    def to_number(self, value: FieldValue) -> int:
        return self.options.index(str(value)) if self.kind == "enum" else int(value)

    def from_number(self, number: int) -> FieldValue:
        number = min(max(number, self.low), self.high)
        if self.kind == "enum":
            return self.options[number]
        return bool(number) if self.kind == "boolean" else number


@dataclass(frozen=True, eq=False)
class ComponentType:
    """A kind of component.

    `cls` is the frozen dataclass that esper stores. Only a mod's components list `fields`.
    """

    name: str
    cls: type
    fields: Mapping[str, FieldType] = field(default_factory=dict)
    behaviours: Mapping[str, tuple[Effect, ...]] = field(default_factory=dict)
    fires_on_paths: bool = False
    mod: str = ""


@dataclass(frozen=True, eq=False)
class PieceType:
    """A kind of piece. `glyphs` holds one glyph, or four for the piece facing north, east, south and west.

    `turns` says that its facing matters, and `handed` that its mirror image is none of its turns. Otherwise
    its mirror image is the piece turned a further `mirror_turn` quarters, as a Corner's is.
    """

    name: str
    layer: str
    glyphs: tuple[str, ...]
    title: str
    tooltip: str
    look: Look
    components: tuple[Any, ...]
    mod: str = ""
    turns: bool = False
    handed: bool = False
    mirror_turn: int = 0
    parent: str | None = None

    def answers_to(self, name: str) -> bool:
        """Whether that is its own name, or the name of one of its components."""
        return name == self.name or any(type(each).__name__ == name for each in self.components)

    def get(self, cls: type[C]) -> C | None:
        return self._by_type.get(cls)

    def has(self, cls: type) -> bool:
        return self.get(cls) is not None

    def canonical(self, facing: Facing) -> Facing:
        """One form for facings that this piece cannot tell apart, so that equal states compare equal."""
        if not self.turns:
            return _NORTH_MIRRORED if facing.mirrored and self.handed else _NORTH
        if facing.mirrored and not self.handed:
            return Facing(facing.direction.turned(self.mirror_turn))
        return facing

    def build(self, facing: Facing, settings: Settings = ()) -> list[Any]:
        """The components of one such piece, all but its place."""
        if not settings:
            return [self._identity, self.canonical(facing), *self.components]
        built = {type(component).__name__: component for component in self.components}
        for owner, name, value in settings:
            built[owner] = replace(built[owner], **{name: value})
        return [self._identity, self.canonical(facing), *built.values()]

    @cached_property
    def _by_type(self) -> dict[type, Any]:
        return {type(component): component for component in self.components}

    @cached_property
    def _identity(self) -> Piece:
        return Piece(self.name, self.layer)


@dataclass(frozen=True, slots=True)
class Definition:
    """One part of a mod, such as a component, a piece or an Action, cut down to the text of its rules."""

    kind: Literal["component", "piece", "code", "action", "rules"]
    name: str
    rules: str


@dataclass(frozen=True, slots=True)
class ModInfo:
    """What is known of a mod without running it.

    `digest` follows its rules and glyphs alone, and `text_digest` all that its YAML and code say.
    """

    name: str
    folder: Path
    title: str = ""
    description: str = ""
    game: str = "chromentum"
    has_code: bool = False
    digest: str = ""
    text_digest: str = ""
    definitions: tuple[Definition, ...] = ()


@dataclass(frozen=True, slots=True)
class CodeSystem:
    """A Python mod's system, and the named system that it runs just before or just after."""

    name: str
    function: Callable[[Any], None]
    anchor: str
    after: bool


@dataclass(frozen=True, eq=False)
class Catalogue:
    """The pieces and component types that a level can use.

    Both mappings are in the order of definition, stock first.
    """

    pieces: Mapping[str, PieceType]
    component_types: Mapping[str, ComponentType]
    mods: tuple[ModInfo, ...]
    systems: tuple[CodeSystem, ...]
    wins: tuple[Callable[[Any], bool], ...]
    # A mod's classes are made at run time and cannot be pickled, so a worker process loads them again.
    recipe: tuple[Callable[..., "Catalogue"], tuple[Any, ...]]
    actions: Mapping[str, ActionType] = field(default_factory=dict)
    rules: tuple[ModRules, ...] = ()
    # The component whose fields are every mod's variables. One entity has it, and stands on no tile.
    variables: ComponentType | None = None
    # Python mods' ways to lose.
    losses: tuple[Callable[[Any], bool], ...] = ()

    def rules_in_force(self, named: Iterable[str], uses: Iterable[str]) -> tuple[ModRules, ...]:
        """The rules of each mod that a level names or uses, and of the mods that those require.

        `uses` are the mods of its pieces and Actions. A mod that has neither counts whenever it is loaded.
        """
        offering = {each.mod for each in self.pieces.values()} | {each.mod for each in self.actions.values()}
        wanted = {name.casefold() for name in (*named, *uses)}
        # A mod comes after those that it requires.
        for each in reversed(self.rules):
            if each.mod not in offering or each.mod.casefold() in wanted:
                wanted |= {name.casefold() for name in (each.mod, *each.requires)}
        return tuple(each for each in self.rules if each.mod.casefold() in wanted)

    @property
    def has_code(self) -> bool:
        return any(mod.has_code for mod in self.mods)

    def fields_of(self, piece: PieceType) -> list[tuple[str, FieldType, FieldValue]]:
        """What a level may set on this piece: each field's component, its type and the piece's own value."""
        return [
            (type(component).__name__, kind, getattr(component, kind.name))
            for component in piece.components
            for kind in self.component_types[type(component).__name__].fields.values()
        ]

    def __reduce__(self) -> tuple[Any, ...]:
        return self.recipe
