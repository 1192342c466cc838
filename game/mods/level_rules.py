"""What a mod says about a whole level, from its YAML: variables, winning, losing and behaviours."""

from dataclasses import replace

from components.core.behaviour import LEVEL_TRIGGERS, Trigger
from components.core.catalogue import FieldType
from components.core.faults import quoted
from components.core.mod_rules import ModRules
from game.mods.compiler import Scope
from game.mods.component_types import BOOLEANS, define_field
from game.mods.source import FaultList, ModSource, Node

MAX_LABEL = 24


def define_variables(
    mod: ModSource, roots: list[Node], variables: dict[str, FieldType], faults: FaultList
) -> ModRules:
    """Add them to `variables`. `roots` are the mod's YAML, and what its code declares in the same form."""
    names, shown = [], {}
    for key, node in (
        entry for root in roots if root.at("variables").value for entry in root.at("variables").entries()
    ):
        with faults.caught():
            if key.among(variables):
                raise key.fault(f"there is a variable called {quoted(key.value)} already; rename this one")
            variables[key.value] = define_field(key, node, ("show",))
            names.append(key.value)
            if label := _label(key.value, node.at("show")):
                shown[key.value] = label
        faults.undefined |= {key.value} - variables.keys()
    return ModRules(mod.info.name, mod.file.requires, tuple(names), shown)


def _label(name: str, show: Node) -> str:
    """Empty for a variable that is not on show."""
    text = "false" if show.value is None else " ".join(show.text().split())
    if text.lower() in BOOLEANS:
        return name.replace("_", " ").capitalize() * BOOLEANS[text.lower()]
    if len(text) > MAX_LABEL:
        raise show.fault(f"'show' is true, false or a label of at most {MAX_LABEL} characters")
    return text


def with_behaviours(rules: ModRules, scope: Scope) -> ModRules:
    """`scope` has no piece as its self."""
    root, behaviours, conditions = scope.mod.root, {}, {}
    for trigger in LEVEL_TRIGGERS:
        with scope.faults.caught():
            if (node := root.at(trigger)).value is None:
                continue
            if trigger not in scope.dialect.triggers:
                raise node.fault(f"{scope.dialect.name} has no {trigger}; try {Trigger.ACTION_ENDS}")
            behaviours[str(trigger)] = scope.bounded(node, replace(scope, trigger=trigger).effects)
    for key in ("win", "lose"):
        with scope.faults.caught():
            if (node := root.at(key)).value is not None:
                conditions[key] = scope.bounded(node, scope.condition)
    return replace(rules, behaviours=behaviours, win=conditions.get("win"), lose=conditions.get("lose"))
