"""A piece's look, from its own YAML and its parents'."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from PIL import Image

from components.core.catalogue import ComponentType, FieldType
from components.core.faults import quoted
from components.core.look import Look, StateLook
from game.mods.component_types import read_field_value
from game.mods.look_entries import Appearance, LookEntry
from game.mods.source import ModSource, Node

MAX_IMAGE_SIDE = 1024


def build_look(
    parent: Look, entry: LookEntry, node: Node, mod: ModSource, components: Mapping[str, ComponentType]
) -> Look:
    """`components` are the piece's own, whose fields its states may name."""
    base = _changed(replace(parent, states=()), entry, node, mod)
    if entry.states is None:
        kept = (state for state in parent.states if all(owner in components for owner, _, _ in state.when))
        return replace(base, states=tuple(_inherited(state, parent, base) for state in kept))
    fields: dict[str, tuple[str, FieldType]] = {}
    for kind in components.values():
        for field in kind.fields.values():
            fields.setdefault(field.name, (kind.name, field))
            fields[f"{kind.name}.{field.name}"] = kind.name, field
    states = []
    for index, state in enumerate(entry.states):
        place = node.at("states", index)
        named = [(fields[key.choice("field", fields)], value) for key, value in place.at("when").entries()]
        when = tuple((owner, field.name, read_field_value(field, value)) for (owner, field), value in named)
        states.append(StateLook(when, _changed(base, state, place, mod)))
    return replace(base, states=tuple(states))


def _inherited(state: StateLook, parent: Look, base: Look) -> StateLook:
    """What the state changed in the parent's look, it changes in the child's."""
    differing = (key for key in Appearance.model_fields if getattr(state.look, key) != getattr(parent, key))
    return StateLook(state.when, replace(base, **{key: getattr(state.look, key) for key in differing}))


def _changed(look: Look, entry: Appearance, node: Node, mod: ModSource) -> Look:
    inherited_image = None if entry.icon else look.image
    return Look(
        shape=entry.shape or look.shape,
        colour=entry.colour or look.colour,
        icon=entry.icon or look.icon,
        image=_image(node.at("image"), mod) if entry.image else inherited_image,
    )


def _image(node: Node, mod: ModSource) -> Path:
    path = mod.asset(node, ".png")
    too_large = node.fault(f"{quoted(node.value)} is over the limit of {MAX_IMAGE_SIDE} pixels a side")
    try:
        with Image.open(path, formats=["PNG"]) as image:
            if max(image.size) > MAX_IMAGE_SIDE:
                raise too_large
            image.load()
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError) as error:
        raise node.fault(f"{quoted(node.value)} is not a whole PNG image; export it as one") from error
    return path
