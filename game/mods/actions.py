"""A mod's own Actions, from their YAML."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from components.core.behaviour import Trigger
from components.core.faults import quoted
from components.core.geometry import DIRECTIONS, Direction
from components.core.mod_rules import MAX_WORK, ActionType
from game.mods.compiler import Scope
from game.mods.dialect import Dialect
from game.mods.grammar import Constant
from game.mods.nodes import EffectNode, Value
from game.mods.source import Node
from game.mods.words.sequences import FireEffect

# Each key of an Action, and what it gives.
ACTION_KEYS = {
    "pick": "What the player picks, in order: up to two of `tile` and components or pieces, and `direction`.",
    "if": "What must hold for it to be allowed.",
    "do": "What happens. Without it, the picked tile fires `when_clicked`, or else a turn passes.",
    "work": f"Its Work, from 0 to {MAX_WORK}. It is 1 unless given.",
    "text": "How it is written, as in 'turn:{tile}' or '{tile}>{direction}'. A second tile is {second}.",
    "title": "The name shown to players.",
    "tooltip": "What it does, in a sentence.",
    "key": "A letter on the keyboard for it.",
}
# What people write for some of those.
ALIASES = {"target": "pick", "picks": "pick", "then": "do", "effects": "do", "when": "if"}
_MOST_TILES = 2
_WAYS = {direction.name.lower(): direction for direction in DIRECTIONS}

T = TypeVar("T")
Picks = tuple[tuple[str, ...], ...]


def define_action(key: Node, node: Node, scope: Scope) -> ActionType:
    """`scope` has no piece as its self."""
    faults, before = scope.faults, len(scope.faults)

    def part(which: str, read: Callable[[Node], T], usual: T) -> T:
        """A fault in one part hides none in the others."""
        with faults.caught():
            if which in parts:
                return read(parts[which])
        return usual

    name = key.text().lower()
    with faults.caught():
        _check_name(key, scope)
    keyed = node.keyed([*ACTION_KEYS, *ALIASES], faults=faults)
    parts = {ALIASES.get(each, each): value for each, value in keyed.items() if value.value is not None}
    if scope.dialect.taken_keys:
        with faults.caught():
            _check_one_key(key, parts, scope)
    nothing: tuple[Picks, tuple[Direction, ...]] = (), ()
    picks, directions = part("pick", lambda each: _picks(each, scope), nothing)
    sound = len(faults) == before
    if picks or not sound:
        own = tuple(kind for each in (picks or [()])[0] for kind in scope.components_named(each))
        scope = replace(scope, own=own, self_is="picked" if not picks or picks[0] else "nothing")
    if "do" not in parts and directions and not picks and sound:
        faults.append(key.fault(f"the Action '{name}' needs 'do', with the effects that it has"))
    clicks: tuple[EffectNode, ...] = (FireEffect(Trigger.CLICKED, Constant(0)),) if picks else ()
    one: Value = Constant(1)
    kind = ActionType(
        name=name,
        title=part("title", Node.text, re.sub("[-_]", " ", name).title()),
        tooltip=part("tooltip", Node.text, ""),
        picks=picks,
        directions=directions,
        allowed=part("if", lambda each: scope.bounded(each, scope.condition), None),
        effects=part("do", lambda each: scope.bounded(each, scope.effects), clicks),
        work=part("work", lambda each: _work(each, scope), one),
        text="",
        key=part("key", _key, ""),
        mod=scope.mod.info.name,
    )
    return replace(kind, text=part("text", lambda each: _text(each, kind), kind.full_text) if sound else "")


def _check_name(key: Node, scope: Scope) -> None:
    name = key.text().lower()
    if not scope.dialect.own_actions:
        raise key.fault(f"a mod for {scope.dialect.name} cannot add Actions; use {Trigger.ACTION_ENDS}")
    if not re.fullmatch(r"[a-z][a-z_-]{0,22}[a-z]", name):
        raise key.fault(
            f"{quoted(key.value)} cannot name an Action; use 2 to 24 letters and hyphens, as in turn-left"
        )
    if name in scope.dialect.stock_actions:
        raise key.fault(f"the game has an Action called {name}; rename this one, as in {name}-one")


def _check_one_key(name: Node, parts: dict[str, Node], scope: Scope) -> None:
    game, taken = scope.dialect.name, scope.dialect.taken_keys
    if "pick" in parts and parts["pick"].items():
        cause = f"an Action of {game} picks nothing, and acts where the player stands"
        raise parts["pick"].fault(f"{cause}; write one for each way, and use 'beside'")
    if "key" not in parts or _key(parts["key"]) in taken:
        cause = f"an Action of {game} is written as its 'key', a letter or a digit"
        raise parts.get("key", name).fault(f"{cause}; give it one other than {', '.join(taken)}")


def action_keys(dialect: Dialect) -> dict[str, str]:
    """The keys that mean something in this game."""
    if not dialect.taken_keys:
        return ACTION_KEYS
    return {key: ACTION_KEYS[key] for key in ("if", "title", "tooltip")} | {
        "do": "What happens, with the player's cell in view and the player as the subject.",
        "key": f"Its letter or digit, as a key and in a solution. Not {', '.join(dialect.taken_keys)}.",
    }


def _picks(node: Node, scope: Scope) -> tuple[Picks, tuple[Direction, ...]]:
    picks: list[tuple[str, ...]] = []
    directions: tuple[Direction, ...] = ()
    for item in node.items():
        for key, value in (
            item.entries() if isinstance(item.value, dict) else [(item, replace(item, value=None))]
        ):
            named = [] if value.value in (None, "true", "any") else value.items()
            if isinstance(key.value, list):
                picks.append(tuple(map(scope.name, key.items())))
                continue
            # These words may be in capitals, unless that makes them the name of a component or a piece.
            word = key.text() if key.among(scope.names) else key.text().lower()
            if word in ("direction", "directions"):
                if directions:
                    raise key.fault("an Action picks one direction at most")
                directions = (
                    tuple(sorted({_WAYS[each.choice("direction", _WAYS)] for each in named})) or DIRECTIONS
                )
            elif word in ("tile", "piece"):
                if word == "piece" and not named:
                    raise key.fault(
                        "say which pieces, by a component or a piece's name, as in 'piece: Chromate'"
                    )
                picks.append(tuple(map(scope.name, named)))
            else:
                if not key.among(scope.names) or named:
                    key.choice(
                        "thing to pick", ["direction", "tile", "piece", *([] if named else scope.names)]
                    )
                picks.append((scope.name(key),))
    if len(picks) > _MOST_TILES:
        raise node.fault(
            "an Action picks two tiles at most; for one of several pieces, write 'piece: [A, B]'"
        )
    return tuple(picks), directions


def _work(node: Node, scope: Scope) -> Value:
    work = scope.bounded(node, scope.value)
    if isinstance(work, Constant) and not 0 <= work.amount <= MAX_WORK:
        raise node.fault(f"an Action's Work is from 0 to {MAX_WORK}, not {work.amount}")
    return work


def _key(node: Node) -> str:
    if not re.fullmatch("[A-Za-z0-9]", node.text()):
        raise node.fault(f"'key' is one letter or digit, not {quoted(node.value)}")
    return node.text().upper()


def _text(node: Node, kind: ActionType) -> str:
    """Held to what can be read back: perhaps a word, and then each pick in order, with signs between."""
    if not isinstance(node.value, str):
        raise node.fault("put quotes round an Action's text, as in text: '{direction}'")
    text = re.sub(r"\{(tile|piece)\}", "{0}", node.text()).replace("{second}", "{1}")
    holes = re.findall(r"\{\w+\}", kind.full_text)
    if holes and re.fullmatch("[A-Za-z]+", text):
        text = ":".join([text, *holes])
    sign = r"[-:>@.=+/^<]"
    word = rf"(?:[A-Za-z]{{1,24}}{sign})?" if holes else "[A-Za-z]{1,24}"
    if not re.fullmatch(word + f"{sign}?".join(map(re.escape, holes)), text) or text.lower() in tuple("nesw"):
        usual = kind.full_text.replace("{0}", "{tile}").replace("{1}", "{second}")
        raise node.fault(
            f"an Action's text is a word, its picks in order, or both, with no spaces, as in '{usual}'"
        )
    return text
