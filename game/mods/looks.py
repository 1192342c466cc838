"""A piece's look, from its own YAML and its parents'."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from PIL import Image

from components.core.catalogue import ComponentType, FieldType
from components.core.faults import quoted
from components.core.geometry import Side
from components.core.look import Beam, LabelTemplate, Look, ModelPart, StateLook
from game.mods.component_types import read_field_value
from game.mods.look_entries import Appearance, BeamEntry, LookEntry, PartEntry, StateEntry
from game.mods.source import ModSource, Node, gathering
from systems.rendering.art.labels import MAX_LABEL, first_undrawable

MAX_IMAGE_SIDE = 1024
_STATE_KEYS = tuple(key for key in Look.__slots__ if key != "states")

# Each name that a field goes by, with its component's name.
Fields = dict[str, tuple[str, FieldType]]


def build_look(
    parent: Look, entry: LookEntry, node: Node, mod: ModSource, components: Mapping[str, ComponentType]
) -> Look:
    """`components` are the piece's own, whose fields its labels and states may name."""
    fields: Fields = {}
    for kind in components.values():
        for field in kind.fields.values():
            fields.setdefault(field.name, (kind.name, field))
            fields[f"{kind.name}.{field.name}"] = kind.name, field
    base, states = replace(parent, states=()), []
    with gathering() as faults:
        with faults.caught():
            base = _changed(base, entry, node, mod, fields)
        for index, state in enumerate(entry.states or ()):
            place = node.at("states", index)
            with faults.caught():
                named = [(_state_field(key, fields), v) for key, v in _wanted(state, place.at("when"))]
                when = tuple((owner, field.name, read_field_value(field, v)) for (owner, field), v in named)
                states.append(StateLook(when, _changed(base, state, place, mod, fields)))
    if entry.states is None:
        kept = (state for state in parent.states if all(owner in components for owner, _, _ in state.when))
        states = [_inherited(state, parent, base) for state in kept]
    return replace(base, states=tuple(states))


def _wanted(state: StateEntry, node: Node) -> Iterable[tuple[Node, Node]]:
    """Each field that the state names, and its value."""
    if isinstance(node.value, dict):
        return node.entries()
    return [(replace(node, value=name), replace(node, value=value)) for name, value in state.when.items()]


def _state_field(key: Node, fields: Fields) -> tuple[str, FieldType]:
    if not fields:
        raise key.fault(
            f"this piece has no field {quoted(key.value)}; a state sees only the piece's own fields, so give "
            "it one, and have a behaviour 'set' that"
        )
    return fields[key.choice("field", fields)]


def _inherited(state: StateLook, parent: Look, base: Look) -> StateLook:
    """What the state changed in the parent's look, it changes in the child's."""
    changes = {key: getattr(state.look, key) for key in _STATE_KEYS}
    differing = {key: value for key, value in changes.items() if value != getattr(parent, key)}
    return StateLook(state.when, replace(base, **differing))


def _changed(look: Look, entry: Appearance, node: Node, mod: ModSource, fields: Fields) -> Look:
    if entry.model is not None:
        look = _with_model(look, entry.model)
    elif entry.shape and look.shape_is == "replaced":
        look = replace(look, model=())
    if entry.shape:
        look = replace(look, shape=entry.shape, shape_is="named")
    if entry.beam is not None:
        look = replace(look, beam=_beam(entry.beam))
    if entry.reflects:
        look = replace(look, reflects=Side.__members__.get(entry.reflects.upper()))
    if entry.label is not None and entry.text is not None:
        raise node.at("text").fault("'text' is another name for 'label'; keep one")
    for key, written in (("label", entry.label), ("text", entry.text)):
        if written is not None:
            look = replace(look, label=_label(written.strip(), node.at(key), fields))
    inherited_image = None if entry.icon else look.image
    return replace(
        look,
        colour=entry.colour or look.colour,
        icon=entry.icon or look.icon,
        image=_image(node.at("image"), mod) if entry.image else inherited_image,
        motion=entry.motion or look.motion,
        colour_in_circle=entry.colour_in_circle or look.colour_in_circle,
    )


def model_parts(entries: Iterable[PartEntry]) -> tuple[ModelPart, ...]:
    parts = []
    for entry in entries:
        parts.append(part := ModelPart(**{key: value for key, value in entry if key != "pair"}))
        if entry.pair:
            right, forward, up = part.at
            parts.append(replace(part, at=(-right, forward, up), turn=-part.turn, lean=-part.lean))
    return tuple(parts)


def _with_model(look: Look, entries: Iterable[PartEntry]) -> Look:
    if not (parts := model_parts(entries)):
        return replace(look, model=(), shape_is="default" if look.shape_is == "replaced" else look.shape_is)
    if look.model:
        return replace(look, model=parts)
    # The inherited marking was made for the inherited shape.
    return replace(look, model=parts, shape_is="replaced", icon=None, image=None)


def _beam(entry: BeamEntry) -> Beam | None:
    def sides(names: tuple[str, ...]) -> tuple[Side, ...]:
        return tuple(side for side in Side if side.name.lower() in names or "around" in names)

    beam = Beam(
        sides(entry.across), sides(entry.along), entry.colour, entry.reach, frozenset(entry.stopped_by)
    )
    return beam if beam.across or beam.along else None


def _label(text: str, node: Node, fields: Fields) -> LabelTemplate:
    def field_named(name: str) -> tuple[str, str]:
        if not fields:
            raise node.fault(f"the label shows the field {quoted(name)}, but this piece has no fields")
        owner, field = fields[replace(node, value=name).choice("field", fields)]
        return owner, field.name

    # Only an exact name is a field, so that the text 'N' can stand on a piece with a field 'n'.
    if text in fields:
        return (field_named(text),)
    if text in ("", "none"):
        return ()
    stretches = re.split(r"\{([^{}]*)\}", text)
    fixed = "".join(stretches[::2])
    if "{" in fixed or "}" in fixed:
        raise node.fault("the label has a brace without its partner; write a field as in '{left}/5'")
    if len(fixed) + len(stretches) // 2 > MAX_LABEL:
        raise node.fault(f"a label has a limit of {MAX_LABEL} characters; put more words in the tooltip")
    if character := first_undrawable(fixed):
        raise node.fault(f"a label cannot show {character!r}; use other letters, or an icon or image")
    return tuple(field_named(each) if index % 2 else each for index, each in enumerate(stretches) if each)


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
