"""The outline of a mod.yaml. Behaviours inside it are checked word by word, by the vocabulary."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field, SkipValidation

from game.mods.generation import GenerateEntry
from game.mods.look_entries import LookEntry, RestyleEntry
from game.storage.models import Model, Name, as_list

MAX_DEFINITIONS = 200
MAX_VARIABLES = 16
MAX_ACTIONS = 16


def _by_name(value: Any) -> Any:
    """Components that need no fields may be given as a list of names."""
    names = as_list(value)
    return dict.fromkeys(names) if all(isinstance(name, str) for name in names) else value


Words = Annotated[tuple[str, ...], BeforeValidator(as_list, json_schema_input_type=str | list[str])]
Overrides = dict[str, dict[str, Any] | None]


class PieceEntry(Model):
    """A piece that a mod adds."""

    parent: str | None = None
    """The piece whose layer, tooltip, look and components this one starts from."""
    layer: Name | None = None
    """Needed only by a piece with no parent."""
    glyph: Words = ()
    """One character, or four for the piece facing north, east, south and west."""
    title: str | None = None
    """The name shown to players."""
    tooltip: str | None = None
    """What the piece does, in a sentence."""
    look: LookEntry = Field(default_factory=LookEntry)
    """How it is drawn. Each key replaces the parent's."""
    components: Annotated[
        Overrides, BeforeValidator(_by_name, json_schema_input_type=Overrides | list[str])
    ] = Field({})
    """Components and their fields. They merge with the parent's, field by field."""
    without: Words = ()
    """Components of the parent that this piece does not have."""


class ModFile(Model):
    """A mod: new components, pieces, Actions and rules."""

    format: int = 1
    """The version of the mod format."""
    title: str | None = None
    """The name shown to players. Levels name a mod by its folder."""
    description: str = ""
    """What the mod adds, in a sentence."""
    game: Name = "chromentum"
    """The game that it is for, such as chromentum or elarel."""
    requires: Words = ()
    """Other mods whose pieces or components this one uses."""
    variables: dict[str, Any] = Field({}, max_length=MAX_VARIABLES)
    """Fields that belong to the whole level. A level may start them at other values."""
    actions: dict[str, Any] = Field({}, max_length=MAX_ACTIONS)
    """New Actions, which a level lists under its own `actions`."""
    win: Any = None
    """What must hold, with the board at rest, for the level to be won. It takes the place of the Circles."""
    lose: Any = None
    """What loses the level, if it holds with the board at rest."""
    when_level_starts: Any = None
    """Effects for the whole level, once the pieces' own have run."""
    when_tick: Any = None
    """Effects for the whole level in every tick, once the pieces' own have run."""
    when_action_ends: Any = None
    """Effects for the whole level after each Action, once the pieces' own have run."""
    components: dict[str, Any] = Field({}, max_length=MAX_DEFINITIONS)
    """New component types, each with its fields and behaviours."""
    # Each is checked as it is built, so that a fault in one hides none in the rest of the mod.
    pieces: dict[str, SkipValidation[PieceEntry]] = Field({}, max_length=MAX_DEFINITIONS)
    """New pieces, made of components."""
    looks: dict[str, SkipValidation[RestyleEntry]] = Field({}, max_length=MAX_DEFINITIONS)
    """Another look, title and tooltip for pieces that exist already, in the levels that use this mod."""
    generate: GenerateEntry = Field(default_factory=GenerateEntry)
    """What `chromentum generate` makes this mod's levels of."""
