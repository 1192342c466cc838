"""Warnings: the parts of mods that load, but can never take effect.

Each behaviour is walked with what can be in view there. What a word needs comes from its declaration, chiefly
its footprint, so no word is named here.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, fields, is_dataclass, replace
from enum import IntEnum

from components.core.behaviour import LARGEST_NUMBER, TESTS, Trigger
from components.core.catalogue import Catalogue, ComponentType, PieceType
from components.core.faults import Fault, quoted
from components.core.mod_rules import ActionType
from game.mods import footprint as fp
from game.mods.footprint import Footprint, InView, Reads
from game.mods.grammar import (
    COMPARERS,
    Bearing,
    Branch,
    ChosenBearing,
    Comparison,
    Constant,
    FieldOf,
    Variable,
)
from game.mods.loader import dialect_of
from game.mods.nodes import (
    BehaviourNode,
    Condition,
    Needs,
    StoredValue,
    Value,
    trees_of_action,
    trees_of_rules,
    walk,
)
from game.mods.origins import Origin, origin_of
from game.mods.source import read_mod

# The triggers with no heading, those with the subject at rest, and those with it on the piece's tile.
_HEADLESS = frozenset({Trigger.TICK, Trigger.SIGNALLED, Trigger.LEVEL_STARTS, Trigger.ACTION_ENDS})
_AT_REST = frozenset(
    {Trigger.RESTED, Trigger.BUMPED, Trigger.LEVEL_STARTS, Trigger.ACTION_ENDS, Trigger.CLICKED}
)
_STOOD_ON = TESTS | {Trigger.ENTERED, Trigger.LEFT, Trigger.RESTED, Trigger.STRUCK}
_ON_SUBJECT = (fp.MovesSubject, fp.StepsSubject, fp.SteersSubject, fp.PacesSubject)
_ON_LEVEL = (fp.WritesVariable, fp.WinsLevel, fp.LosesLevel, fp.ProlongsResolving)
_NAME_A_DIRECTION = "name a direction such as forward or north"
_WHOSE_FIELD = (
    "inside 'each', 'every', 'some' or 'none', a plain name follows the tile in view, even into 'beside'. "
    "Compare in a named behaviour of the piece, and 'fire' that; there 'self.' names the piece's own field"
)


class _Has(IntEnum):
    """How far something can be counted on to be in view."""

    NEVER = 0
    WHILE_ROLLING = 1
    PERHAPS = 2


@dataclass(frozen=True)
class _View:
    """What a word can have in view. `under` says where it stands, and `owners` may be self."""

    under: str
    owners: tuple[PieceType, ...] = ()
    heading: _Has = _Has.PERHAPS
    tile: bool = True
    subject: bool = True
    rolling: bool = True
    in_tick: bool = True
    # Whether the Action in hand can have a direction, and a second tile.
    chosen: bool = True
    second: bool = True
    # Whether the tile is the one at which a look stopped, short of any solid tile.
    short: bool = False


def mod_warnings(catalogue: Catalogue) -> list[Fault]:
    """For all of the catalogue's mods, by file and line."""
    if not catalogue.mods:
        return []
    survey = BehaviourSurvey(catalogue, catalogue.actions.values())
    found = [*survey.warnings, *(() if catalogue.has_code else _unused(survey))]
    return sorted({str(each): each for each in found}.values(), key=lambda f: (str(f.file), f.line or 0))


class BehaviourSurvey:
    """A walk over all that can run with these Actions. `fired` has what they, or any behaviour, can fire."""

    def __init__(self, catalogue: Catalogue, actions: Iterable[ActionType]) -> None:
        self.catalogue, self.dialect, self._actions = catalogue, dialect_of(catalogue), tuple(actions)
        self.kinds = [kind for kind in catalogue.component_types.values() if kind.mod]
        trees: list[object] = [tuple(kind.behaviours.values()) for kind in self.kinds]
        trees += [*map(trees_of_action, self._actions), *map(trees_of_rules, catalogue.rules)]
        self.nodes = list(walk(tuple(trees)))
        self.fired: dict[str, _Has] = {}
        self.warnings: list[Fault] = []
        before = None
        while before != self.fired:
            before, self.warnings = dict(self.fired), []
            self._walk_all()

    def pieces(self, name: str) -> tuple[PieceType, ...]:
        return tuple(piece for piece in self.catalogue.pieces.values() if piece.answers_to(name))

    def why_unfired(self, kind: ComponentType, name: str) -> str | None:
        """Why the component's behaviour of this name never runs, if that is so."""
        owners = self.pieces(kind.name)
        if name in self.fired or self.catalogue.has_code:
            return None
        if name == Trigger.CLICKED:
            return "no Action fires it; declare one under 'actions', with 'pick' and no 'do'"
        if name not in self.dialect.triggers:
            return f"nothing fires it; write 'fire: {name}' where it should run"
        if name in _STOOD_ON and owners and not any(map(self.dialect.can_be_visited, owners)):
            instead = "; running into it fires when_bumped" * (Trigger.BUMPED in self.dialect.triggers)
            return f"nothing that moves can be on {owners[0].name}{instead}"
        return None

    def _walk_all(self) -> None:
        for kind in self.kinds:
            for name, effects in kind.behaviours.items():
                if not self.why_unfired(kind, name):
                    self._walk(effects, self._view_under(name, self.pieces(kind.name)))
        for action in self._actions:
            picked = tuple(each for name in (action.picks or [()])[0] for each in self.pieces(name))
            aimed = bool(action.directions) or len(action.picks) > 1
            view = _View(
                f"in the Action {action.name}",
                picked,
                heading=_Has.PERHAPS if aimed else _Has.NEVER,
                tile=bool(action.picks),
                subject=bool(action.picks) and (not picked or any(map(self.dialect.can_be_visited, picked))),
                rolling=False,
                in_tick=False,
                chosen=aimed,
                second=len(action.picks) > 1,
            )
            self._walk(trees_of_action(action), view)
        for rules in self.catalogue.rules:
            for trigger, effects in rules.behaviours.items():
                self._walk(effects, replace(self._view_under(trigger, ()), tile=False, subject=False))
            for key, condition in (("win", rules.win), ("lose", rules.lose)):
                self._walk(condition, _View(f"under '{key}'", (), _Has.NEVER, False, False, False))

    def _view_under(self, name: str, owners: tuple[PieceType, ...]) -> _View:
        second = any(len(each.picks) > 1 for each in self._actions) or self.catalogue.has_code
        view = _View(f"under {name}", owners, second=second, chosen=self.dialect.own_actions)
        if self.catalogue.has_code:
            return view
        if name in self.fired:
            by_the_game = name in self.dialect.triggers and name not in (*_HEADLESS, Trigger.CLICKED)
            return view if by_the_game else replace(view, heading=self.fired[name])
        rolling = "rolling" in self.dialect.conditions and (name not in _AT_REST or self._rolls_under(name))
        return replace(
            view,
            heading=_Has.PERHAPS if name not in _HEADLESS else _Has(rolling),
            subject=name not in _HEADLESS or not owners or any(map(self.dialect.can_be_visited, owners)),
            rolling=rolling,
            in_tick=name in (Trigger.TICK, Trigger.SIGNALLED),
        )

    def _rolls_under(self, trigger: str) -> bool:
        """Whether another piece, firing just before, can have set the subject rolling."""
        nodes = walk(tuple(kind.behaviours.get(trigger, ()) for kind in self.kinds))
        return any(_starts_rolling(each) and not _follows_heading(each) for each in nodes)

    def _walk(self, tree: object, view: _View, origin: Origin | None = None) -> _View:
        """Gives the view for the effects that follow."""
        if isinstance(tree, tuple):
            for each in tree:
                view = self._walk(each, view, origin)
        if not isinstance(tree, BehaviourNode) or isinstance(tree, Bearing):
            return view
        origin, footprint = origin_of(tree) or origin, tree.footprint()
        if footprint is None:
            return _View(view.under, view.owners)
        if (cause := self._why_idle(tree, footprint, view)) and origin:
            verdict = "never holds" if isinstance(tree, Condition) else "has no effect"
            self.warnings.append(origin.key.fault(f"{quoted(origin.words())} {verdict}: {cause}"))
        elif origin and (field := _compared_with_itself(tree)):
            self.warnings.append(
                origin.key.fault(f"{quoted(origin.words())} compares {field} with itself: {_WHOSE_FIELD}")
            )
        if tree.fires:
            self.fired[tree.fires] = max(self.fired.get(tree.fires, _Has.NEVER), view.heading)
        if cause and not footprint.elsewhere:
            return view
        # What is wrong with a word is not said again of the words inside it.
        inner = _View(view.under, view.owners) if cause else self._view_within(tree, footprint, view)
        after = self._walk(tuple(vars(tree).values()), inner, origin)
        made = any(isinstance(each, fp.CreatesPiece | fp.ReplacesPiece) for each in footprint.changes)
        rolling = view.rolling or after.rolling or _starts_rolling(tree)
        return replace(
            view,
            subject=view.subject or made or (after.subject and not footprint.elsewhere),
            rolling=rolling,
            heading=_Has.PERHAPS if rolling and (_starts_rolling(tree) or not view.rolling) else view.heading,
        )

    def _view_within(self, node: BehaviourNode, footprint: Footprint, view: _View) -> _View:
        asks_motion = isinstance(node, Branch) and any(
            each.needs & ~Needs.SUBJECT for each in walk(node.condition)
        )
        if node.gives_heading or (asks_motion and view.heading is _Has.WHILE_ROLLING):
            view = replace(view, heading=_Has.PERHAPS)
        if footprint.elsewhere:
            visited = self.pieces(footprint.visits)
            subject = not visited or any(map(self.dialect.can_be_visited, visited))
            view = replace(view, tile=True, subject=subject, short=node.far)
        return view

    def _why_idle(self, node: BehaviourNode, footprint: Footprint, view: _View) -> str | None:
        changes, mover = footprint.changes, self.dialect.mover
        steers = [each for each in changes if isinstance(each, fp.SteersSubject | fp.PacesSubject)]
        needs_rolling = len(steers) == 1 or (isinstance(node, Condition) and Needs.ROLLING in node.needs)
        on_mover = any(getattr(each, "target", "") == self.dialect.layers[-1] for each in changes)
        on_subject = any(isinstance(each, _ON_SUBJECT) for each in changes) or Needs.SUBJECT in node.needs
        if not view.tile and _needs_tile(node, footprint):
            return f"no tile is in view {view.under}; reach one with 'each', 'some' or 'every'"
        # Where the solid piece is itself of the movers' layer, that layer means the piece.
        on_mover = on_mover and self.dialect.lowest_stays
        if not view.subject and (on_mover or on_subject or needs_rolling):
            return f"no {mover} can be on this tile {view.under}; reach one with 'beside' or 'each'"
        if needs_rolling and not view.rolling:
            return f"the {mover} is at rest {view.under}" + "; 'roll' starts it" * bool(steers)
        if cause := self._why_unaimed(node, footprint, view, needs_rolling):
            return cause
        if view.short and (solid := self._solid_only(node)):
            return (
                f"'along' stops short of {solid}, unless that is the very next tile; write 'beam' to reach it"
            )
        if node.fires and not any(node.fires in kind.behaviours for kind in self.kinds):
            return f"no component has {node.fires}"
        if changes == (fp.ProlongsResolving(),) and not view.in_tick:
            return "it works only under when_tick"
        if fp.TurnsPiece("self") in changes and view.owners and not any(each.turns for each in view.owners):
            return f"nothing about {view.owners[0].name} depends on its facing; give it a parent that has one"
        if isinstance(node, Comparison):
            return self._why_false(node)
        return None

    def _why_unaimed(
        self, node: BehaviourNode, footprint: Footprint, view: _View, rolling: bool
    ) -> str | None:
        bearings = [each for each in vars(node).values() if isinstance(each, Bearing)]
        if not view.chosen and any(isinstance(each, ChosenBearing) for each in bearings):
            return f"no direction is chosen {view.under}; {_NAME_A_DIRECTION}, or have the Action pick one"
        if not view.second and Reads.ACTION in footprint.reads and not bearings:
            return f"no second tile is picked {view.under}; give the Action's 'pick' two tiles"
        asks = Needs.HEADING in node.needs
        if view.heading is _Has.NEVER and (asks or _follows_heading(node)):
            return f"there is no heading {view.under}; {_NAME_A_DIRECTION}{self._or_chosen(view)}"
        if view.heading is _Has.WHILE_ROLLING and _follows_heading(node) and not (asks or rolling):
            return (
                f"there is no heading {view.under}, unless the {self.dialect.mover} is rolling already; "
                f"{_NAME_A_DIRECTION}{self._or_chosen(view)}, or ask 'if: rolling' first"
            )
        return None

    def _or_chosen(self, view: _View) -> str:
        return ", or 'chosen' for that of the Action" * view.chosen

    def _solid_only(self, node: BehaviourNode) -> str | None:
        """A solid tile, if the node is about nothing but such tiles."""
        pieces, ground = self.catalogue.pieces.values(), self.dialect.open_ground
        if isinstance(node, FieldOf) and not node.own:
            meant = self.pieces(node.component)
        elif node.fires:
            owners = (kind for kind in self.kinds if node.fires in kind.behaviours)
            meant = tuple(piece for kind in owners for piece in self.pieces(kind.name))
        else:
            is_leaf = not any(isinstance(each, Condition) for each in list(walk(node))[1:])
            tests = [each.test for each in node.implies() if is_leaf and isinstance(each, InView)]
            meant = tuple(piece for piece in pieces if tests and all(test(piece) for test in tests))
        solid = (
            each.layer == self.dialect.layers[0] and not any(map(each.answers_to, ground)) for each in meant
        )
        return meant[0].name if meant and ground and all(solid) else None

    def _why_false(self, node: Comparison) -> str | None:
        (low, high), (least, most) = self._range(node.left), self._range(node.right)
        if node.relation == "==":
            possible = low <= most and least <= high
        else:
            possible = any(COMPARERS[node.relation](a, b) for a in (low, high) for b in (least, most))
        stored = [each for each in (node.left, node.right) if isinstance(each, StoredValue)]
        if possible or not stored:
            return None
        bounds = stored[0].bounds(self.catalogue.component_types)
        return f"{bounds.name} is always from {bounds.low} to {bounds.high}"

    def _range(self, value: Value) -> tuple[int, int]:
        if isinstance(value, StoredValue):
            bounds = value.bounds(self.catalogue.component_types)
            return bounds.low, bounds.high
        return (value.amount,) * 2 if isinstance(value, Constant) else (-LARGEST_NUMBER, LARGEST_NUMBER)


def _compared_with_itself(node: BehaviourNode) -> str | None:
    """The field, if both sides of a comparison read it from the tile in view."""
    match node:
        case Comparison(FieldOf(component, field, False) as left, _, right) if left == right:
            return f"{component}.{field}"
    return None


def _follows_heading(node: BehaviourNode) -> bool:
    return any(isinstance(each, Bearing) and each.from_heading for each in vars(node).values())


def _starts_rolling(node: BehaviourNode) -> bool:
    footprint = node.footprint()
    return footprint is not None and {fp.SteersSubject(), fp.PacesSubject()} <= set(footprint.changes)


def _needs_tile(node: BehaviourNode, footprint: Footprint) -> bool:
    if isinstance(node, Value):
        return False
    if footprint.elsewhere:
        return not footprint.visits and Reads.ACTION not in footprint.reads
    if isinstance(node, Condition):
        is_leaf = not any(isinstance(each, Condition) for each in list(walk(node))[1:])
        return is_leaf and bool(
            node.implies() or node.needs & ~Needs.HEADING or Reads.OCCUPANTS in footprint.reads
        )
    return any(not isinstance(each, _ON_LEVEL) for each in footprint.changes)


def names_in(held: object) -> Iterator[str]:
    """Every piece of text in a node, a look or a component: among them, all that it names."""
    if isinstance(held, str):
        yield held
    elif isinstance(held, Mapping):
        yield from names_in(tuple(held.items()))
    elif isinstance(held, Collection):
        for each in held:
            yield from names_in(each)
    elif is_dataclass(held):
        for each in fields(held):
            yield from names_in(getattr(held, each.name))


def _unused(survey: BehaviourSurvey) -> Iterator[Fault]:
    """Components that no piece has, behaviours that nothing fires, and what nothing reads."""
    catalogue, nodes = survey.catalogue, survey.nodes
    roots = {}
    for mod in catalogue.mods:
        with suppress(Fault):
            roots[mod.name] = read_mod(mod.folder).root
    written = [getattr(each, "field", None) for each in nodes]
    read = [each for each in nodes if isinstance(each, FieldOf | Variable)]
    for each in written:
        with suppress(ValueError):
            read.remove(each)  # type: ignore[arg-type]
    drawn = set(names_in([piece.look for piece in catalogue.pieces.values()]))
    read_fields = {(each.component, each.field) for each in read if isinstance(each, FieldOf)}
    read_variables = {each.kind.name for each in read if isinstance(each, Variable)}
    for kind in (kind for kind in survey.kinds if kind.mod in roots):
        node = roots[kind.mod].at("components", kind.name)
        if not survey.pieces(kind.name):
            yield node.fault(f"no piece has the component {kind.name}; name it under a piece's 'components'")
            continue
        for name in kind.behaviours:
            if cause := survey.why_unfired(kind, name):
                where = node.at(name) if name in survey.dialect.triggers else node.at("behaviours", name)
                yield where.fault(f"{kind.name}.{name} never runs: {cause}")
        for name in kind.fields:
            if (kind.name, name) not in read_fields and name not in drawn:
                advice = "ask it in an 'if', show it in a look, or delete it"
                yield node.at("fields", name).fault(f"nothing reads the field {kind.name}.{name}; {advice}")
    for rules in (rules for rules in catalogue.rules if rules.mod in roots):
        for name in rules.variables:
            if name not in (*read_variables, *rules.shown, *drawn):
                advice = "ask it in an 'if', 'win' or 'lose', give it 'show: true', or delete it"
                yield (
                    roots[rules.mod]
                    .at("variables", name)
                    .fault(f"nothing reads the variable {name}; {advice}")
                )
    for action in (action for action in catalogue.actions.values() if action.mod in roots):
        if cause := _why_inert(action, survey):
            yield (
                roots[action.mod]
                .at("actions", action.name)
                .fault(f"the Action {action.name} does nothing: {cause}")
            )
    for each in nodes:
        footprint, origin = each.footprint(), origin_of(each)
        sends = (
            footprint and origin and fp.SendsSignal() in footprint.changes and not survey.dialect.stock_hears
        )
        if origin and sends and not any(Trigger.SIGNALLED in kind.behaviours for kind in survey.kinds):
            yield origin.key.fault(f"nothing hears this signal: no component has {Trigger.SIGNALLED}")


def _why_inert(action: ActionType, survey: BehaviourSurvey) -> str | None:
    footprints = [each.footprint() for each in walk(action.effects)]
    if not any(each is None or each.changes for each in footprints):
        triggers = {name for kind in survey.kinds for name in kind.behaviours}
        triggers |= {name for rules in survey.catalogue.rules for name in rules.behaviours}
        takes_turns = triggers & {Trigger.ACTION_ENDS, Trigger.TICK}
        if action.picks or action.directions:
            return "its 'do' changes nothing"
        # Waiting is of use wherever something else takes a turn.
        return None if takes_turns else f"it changes nothing, and nothing has {Trigger.ACTION_ENDS}"
    (only, *others) = action.effects
    if others or origin_of(only) or not action.picks:
        return None
    # It has no `do`, so it fires a trigger on the picked tile.
    if not any(Trigger.CLICKED in kind.behaviours for kind in survey.kinds):
        return f"it has no 'do', and no component has {Trigger.CLICKED}; write one of them"
    return None
