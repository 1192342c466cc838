"""The values at which a level of any game starts its mods' variables."""

from components.core.catalogue import Catalogue, FieldValue
from game.mods.component_types import read_field_value
from game.mods.source import Node


def starting_values(node: Node, catalogue: Catalogue) -> tuple[tuple[str, FieldValue], ...]:
    """Only those that differ from their defaults."""
    kinds = catalogue.variables.fields if catalogue.variables else {}
    given = {kinds[key.choice("variable", kinds)]: value for key, value in node.entries()}
    values = {kind: read_field_value(kind, given[kind]) for kind in kinds.values() if kind in given}
    return tuple((kind.name, value) for kind, value in values.items() if value != kind.default)
