"""Reading mods' `generate` keys into one plan, and refusing mods that no level can need."""

from dataclasses import replace
from functools import lru_cache

from components.chromentum.level import MAX_SIZE, MIN_SIZE, MOVE_AND_SHOOT, STOCK_ACTIONS
from components.chromentum.pieces import Layer
from components.core.catalogue import Catalogue, FieldType, ModInfo
from components.core.faults import Fault, quoted, unknown
from game.chromentum.generator import piece_roles
from game.chromentum.generator.modded.defaults import default_plan, takes_small_steps, usual_count, values_of
from game.chromentum.generator.modded.plan import FieldChoice, LevelPlan, PieceCount
from game.chromentum.generator.request import DIFFICULTIES, MOST_OWN_ACTIONS, LevelRequest, check_actions
from game.kit.themes import require_theme
from game.mods.component_types import read_field_value
from game.mods.generation import read_range
from game.mods.source import FaultList, Node, gathering, read_mod

# Where an Action is a step of one tile, most of a solution is walking.
_STEP_DIFFICULTIES = {"novice": (8, 16), "student": (16, 28), "scholar": (26, 42), "master": (40, 70)}
_MOST_PIECES = 60


@lru_cache(maxsize=8)
def plan_for(catalogue: Catalogue) -> LevelPlan:
    """The plans of all the mods together. A mod that another requires only lends it pieces."""
    lent = {name.casefold() for mod in catalogue.mods for name in read_mod(mod.folder).file.requires}
    plans = [plan_of(mod, catalogue) for mod in catalogue.mods if mod.name.casefold() not in lent]
    for mod in (mod for mod in catalogue.mods if mod.name.casefold() in lent):
        if not any(each.complete for each in plans):
            # A mod that adds to a whole game plays as that game.
            lender = plan_of(mod, catalogue)
            plans.insert(0, replace(lender, require=(), one_of=()))
    # A whole game has the last word on the board, and on which Actions there are.
    plans.sort(key=lambda each: each.complete)
    merged = LevelPlan(MOVE_AND_SHOOT, {})
    for plan in plans:
        merged = LevelPlan(
            plan.actions | (merged.actions - STOCK_ACTIONS),
            {**merged.pieces, **plan.pieces},
            plan.complete,
            merged.require + plan.require,
            merged.one_of + plan.one_of,
            {**merged.fields, **plan.fields},
            {**merged.variables, **plan.variables},
            plan.sides or merged.sides,
            plan.border or merged.border,
            plan.elevation or merged.elevation,
            {**merged.difficulties, **plan.difficulties},
            plan.theme or merged.theme,
        )
    usual = _STEP_DIFFICULTIES if takes_small_steps(merged, catalogue) else DIFFICULTIES
    return replace(merged, difficulties={**usual, **merged.difficulties})


def plan_of(mod: ModInfo, catalogue: Catalogue) -> LevelPlan:
    """One mod's plan. Raises every fault of its `generate` key, with its line."""
    source = read_mod(mod.folder)
    entry, node = source.file.generate, source.root.at("generate")
    with gathering() as faults:
        actions = None
        with faults.caught():
            actions = _actions(entry.actions, node.at("actions"), catalogue)
        plan = default_plan(mod, catalogue, actions)
        if entry.pieces:
            pieces = _pieces(node.at("pieces"), catalogue, faults)
            lists_chromates = any(
                catalogue.pieces[name].layer == Layer.CHROMATE and not catalogue.pieces[name].mod
                for name in pieces
            )
            plan = replace(plan, pieces=pieces, complete=plan.complete or lists_chromates)
        if entry.vary:
            plan = _with_choices(plan, node.at("vary"), catalogue, faults)
        for name in entry.require:
            with faults.caught():
                required = replace(node.at("require"), value=name).choice(
                    "piece of a mod", piece_roles.mod_pieces(catalogue)
                )
                plan = replace(plan, require=(*plan.require, required))
        if entry.border:
            with faults.caught():
                tiles = [name for name in _placeable(catalogue) if catalogue.pieces[name].layer == Layer.TILE]
                border = node.at("border").choice("tile", [*tiles, "none"])
                plan = replace(plan, border=None if border == "none" else border)
        if entry.theme:
            try:
                require_theme(entry.theme, catalogue)
            except Fault as fault:
                faults.append(node.at("theme").fault(fault.cause))
        if entry.size and not MIN_SIZE <= entry.size[0] <= entry.size[1] <= MAX_SIZE - 2:
            faults.append(node.at("size").fault(f"a size is from {MIN_SIZE} to {MAX_SIZE - 2}"))
        for name, (fewest, most) in entry.difficulties.items():
            if fewest < 1 or most > MOST_OWN_ACTIONS:
                cause = f"a difficulty is a range within 1 to {MOST_OWN_ACTIONS} Actions"
                faults.append(node.at("difficulties", name).fault(cause))
    return replace(
        plan,
        one_of=_leading_pieces(plan, mod, catalogue),
        sides=entry.size or plan.sides,
        elevation=plan.elevation if entry.elevation is None else entry.elevation,
        difficulties={str(name): ends for name, ends in entry.difficulties.items()},
        theme=entry.theme or plan.theme,
    )


def _leading_pieces(plan: LevelPlan, mod: ModInfo, catalogue: Catalogue) -> tuple[str, ...]:
    """The pieces that a level can be about. A game with only Actions of its own is about those."""
    if plan.require or not plan.actions & STOCK_ACTIONS:
        return plan.require
    own = [name for name in plan.pieces if catalogue.pieces[name].mod == mod.name]
    useful = [name for name in own if piece_roles.adds_something(catalogue, name)]
    return tuple([name for name in useful if piece_roles.acts(catalogue, name)] or useful)


def _placeable(catalogue: Catalogue) -> list[str]:
    return [name for name, piece in catalogue.pieces.items() if piece.glyphs]


def _actions(names: tuple[str, ...], node: Node, catalogue: Catalogue) -> frozenset[str] | None:
    if not names:
        return None
    known = [*sorted(STOCK_ACTIONS), *catalogue.actions]
    actions = frozenset(replace(node, value=name).choice("Action", known) for name in names)
    try:
        check_actions(actions, catalogue)
    except Fault as fault:
        raise node.fault(fault.cause) from None
    return actions


def _entries(node: Node) -> list[tuple[Node, Node]]:
    """Names with their values, or a list of names with none."""
    return (
        node.entries()
        if isinstance(node.value, dict)
        else [(n, replace(n, value=None)) for n in node.items()]
    )


def _pieces(node: Node, catalogue: Catalogue, faults: FaultList) -> dict[str, PieceCount]:
    pieces, nodes = {}, {}
    for key, value in _entries(node):
        with faults.caught():
            name = key.choice("piece with a glyph", _placeable(catalogue))
            pieces[name], nodes[name] = _count(name, value, catalogue), value
    for name, count in pieces.items():
        if count.matches and not pieces.get(count.matches, PieceCount()).most:
            cause = f"to be matched, '{count.matches}' must be listed here with a number or a range"
            faults.append(nodes[name].fault(cause))
    return pieces


def _count(name: str, node: Node, catalogue: Catalogue) -> PieceCount:
    if node.value is None:
        return usual_count(catalogue, name, fewest=1)
    if node.among(["all"]):
        return PieceCount(fills=True)
    if other := node.among(catalogue.pieces):
        return PieceCount(matches=other)
    ends = read_range(node.text())
    if ends is None:
        raise node.fault(
            f"a count is a number, a range such as 2-4, all, or a piece, not {quoted(node.text())}"
        )
    if not 0 <= ends[0] <= ends[1] <= _MOST_PIECES:
        raise node.fault(f"a count is from 0 to {_MOST_PIECES}, with the smaller number first")
    return PieceCount(*ends)


def _with_choices(plan: LevelPlan, node: Node, catalogue: Catalogue, faults: FaultList) -> LevelPlan:
    """Only what is listed varies. A field's name alone stands for that field of every component."""
    known: dict[str, list[tuple[str | None, FieldType]]] = {}
    for name in _placeable(catalogue):
        for owner, kind, _ in catalogue.fields_of(catalogue.pieces[name]):
            for spelling in (kind.name, f"{owner}.{kind.name}"):
                known.setdefault(spelling, []).append((owner, kind))
    for kind in catalogue.variables.fields.values() if catalogue.variables else ():
        known[kind.name] = [(None, kind)]
    fields, variables = {}, {}
    for key, value in _entries(node):
        with faults.caught():
            for component, kind in known[key.choice("field or variable", known)]:
                choice = _choice(kind, value, catalogue)
                if component:
                    fields[component, kind.name] = choice
                elif choice.numbered:
                    raise value.fault(f"'{kind.name}' is a variable, and only pieces can be numbered")
                else:
                    variables[kind.name] = choice
    return replace(plan, fields=fields, variables=variables)


def _choice(kind: FieldType, node: Node, catalogue: Catalogue) -> FieldChoice:
    if not node.items():
        return FieldChoice(values_of(kind))
    if kind.kind == "integer" and isinstance(node.value, str):
        if node.among(["numbered"]):
            return FieldChoice((max(kind.low, min(1, kind.high)),), numbered=True)
        if piece := node.among(catalogue.pieces):
            return FieldChoice(counts=piece)
        if not (ends := read_range(node.value)):
            raise node.fault(unknown("value", node.text(), ["numbered", *_placeable(catalogue)]))
        low, high = sorted(int(read_field_value(kind, replace(node, value=str(end)))) for end in ends)
        return FieldChoice(tuple(range(low, high + 1)))
    return FieldChoice(tuple(read_field_value(kind, item) for item in node.items()))


def has_level_wide_rules(catalogue: Catalogue) -> bool:
    return any(each.acts for each in catalogue.rules) or bool(
        catalogue.wins or catalogue.losses or catalogue.systems
    )


def check_mods(request: LevelRequest, catalogue: Catalogue) -> None:
    """Refuse at once a request whose levels could not need its mods."""
    if not catalogue.mods:
        return
    plan = plan_for(catalogue)
    offered = piece_roles.mod_pieces(catalogue)
    asked = [name for name in (*request.needs, *plan.require) if name in offered]
    idle = [name for name in asked or offered if not piece_roles.adds_something(catalogue, name)]
    left_out = plan.actions - STOCK_ACTIONS if request.actions <= STOCK_ACTIONS else frozenset()
    if left_out and not (asked or any(piece_roles.acts(catalogue, name) for name in plan.one_of)):
        raise Fault(f"no level can need the mod without its Actions; allow {','.join(sorted(plan.actions))}")
    something = asked or plan.one_of or request.actions - STOCK_ACTIONS or has_level_wide_rules(catalogue)
    if something and not (asked and idle):
        return
    if idle:
        parent = piece_roles.parent_of(catalogue, idle[0])
        mod = next(each for each in catalogue.mods if each.name == catalogue.pieces[idle[0]].mod)
        like = f"plays just as '{parent.name}' does" if parent else "does nothing"
        cause = f"no level can need '{idle[0]}', since it {like}; give it a behaviour that changes something"
        raise read_mod(mod.folder).root.at("pieces", idle[0]).fault(cause)
    cause = "no level can need this mod, since it has no piece with a glyph to place, no Action and no rule"
    raise Fault(cause, catalogue.mods[-1].folder)
