"""A watch on every node that runs, which holds what it really reads and changes to its footprint."""

from dataclasses import fields, replace

from components.chromentum.chromate import Rolling
from components.chromentum.tiles import Elevation
from components.core.common import Outcome, Piece
from components.core.geometry import Facing, Position
from components.elarel.pieces import Player
from game.mods.footprint import (
    BlocksWay,
    CreatesPiece,
    ElevatesTile,
    FiresBehaviours,
    InView,
    LosesLevel,
    MovesOthers,
    MovesSubject,
    PacesSubject,
    ProlongsResolving,
    PushesPieces,
    Reads,
    RemovesPiece,
    ReplacesPiece,
    SendsSignal,
    SetsOffRules,
    SteersSubject,
    StepsSubject,
    TurnsPiece,
    WinsLevel,
    WritesField,
    WritesVariable,
)
from game.mods.nodes import BehaviourNode, Condition, EffectNode, total_footprint
from systems.core.behaviours import Interpreter


class FalseFootprint(AssertionError):
    """A node did something that its footprint leaves out."""


def _family(cls):
    return [cls, *(each for child in cls.__subclasses__() for each in _family(child))]


def _components(entity, traits, where):
    return {**traits[entity], Position: where.get(entity)} if entity in traits else {}


class FootprintAudit:
    """The watch. It lasts for the test, and raises `FalseFootprint` from the node at fault."""

    def __init__(self, monkeypatch):
        # For each class of node that ran: a condition's answers, or the kinds of change that an effect made.
        self.seen = {}
        self._declared = {}
        self._running = []
        self._muted = False
        for cls in _family(BehaviourNode):
            for name in {"apply", "blocks", "holds", "number"} & vars(cls).keys():
                monkeypatch.setattr(cls, name, self._watched(name, vars(cls)[name]))
        needs = {"occupant": Reads.OCCUPANTS, "linked": Reads.LINKS, "send": SendsSignal()}
        needs |= {
            "pieces_with": Reads.OCCUPANTS,
            "fire_later": FiresBehaviours(),
            "prolong": ProlongsResolving(),
        }
        for cls in _family(Interpreter):
            for name in needs.keys() & vars(cls).keys():
                monkeypatch.setattr(cls, name, self._needing(needs[name], vars(cls)[name]))

    def gaps(self, word):
        """What the word has yet to do: run, give both answers, or make each change that it declares."""
        node = word.declaration
        if not issubclass(node, BehaviourNode):
            return set()  # a shorthand parses to the nodes of other words
        if node not in self.seen:
            return {"run"}
        return ({True, False} if issubclass(node, Condition) else self._declared[node]) - self.seen[node]

    def _needing(self, need, method):
        def watched(*arguments):
            if self._running and not self._muted:
                node, footprint, _ = self._running[-1]
                if need not in (footprint.reads if isinstance(need, Reads) else footprint.changes):
                    raise FalseFootprint(f"{node} does not declare {need}")
                if not isinstance(need, Reads):
                    self.seen[type(node)].add(type(need))
            return method(*arguments)

        return watched

    def _watched(self, name, method):
        def watched(node, interpreter, firing):
            if self._muted:
                return method(node, interpreter, firing)
            if (footprint := node.footprint()) is None:
                raise FalseFootprint(f"{node} declares no footprint")
            seen = self.seen.setdefault(type(node), set())
            self._declared.setdefault(type(node), set()).update(map(type, footprint.changes))
            self._check_view(node, firing)
            self._running.append((node, footprint, firing))
            try:
                if isinstance(node, EffectNode) and node.nests:
                    return method(node, interpreter, firing)
                result = self._compare_worlds(node, method, interpreter, firing)
            finally:
                self._running.pop()
            if name == "blocks" and result:
                if BlocksWay() not in footprint.changes:
                    raise FalseFootprint(f"{node} does not declare {BlocksWay()}")
                seen.add(BlocksWay)
            elif name in ("holds", "number"):
                seen.add(result)
                self._check_facing(node, method, interpreter, firing, result)
                if name == "holds" and result:
                    _check_implications(node, interpreter, firing)
            return result

        return watched

    def _check_view(self, node, firing):
        if self._running:
            parent, footprint, outer = self._running[-1]
            # Asking whether a way is passable starts a firing of its own.
            if firing.trigger == outer.trigger and firing.here != outer.here and not footprint.elsewhere:
                raise FalseFootprint(f"{parent} does not declare that it runs {node} elsewhere")

    def _check_facing(self, node, method, interpreter, firing, result):
        direction, mirrored = firing.facing.direction, firing.facing.mirrored
        others = {
            Reads.FACING: Facing(direction.turned(1), mirrored),
            Reads.HANDEDNESS: Facing(direction, not mirrored),
        }
        declared, self._muted = total_footprint(node), True
        try:
            for need, facing in others.items():
                undeclared = declared and need not in declared.reads
                if undeclared and method(node, interpreter, replace(firing, facing=facing)) != result:
                    raise FalseFootprint(f"{node} does not declare {need}")
        finally:
            self._muted = False

    def _compare_worlds(self, node, method, interpreter, firing):
        world, changes = interpreter.world, node.footprint().changes
        targets = {
            each: interpreter.target(each.target, firing) for each in changes if hasattr(each, "target")
        }
        # In elarel, to remove or replace the player is to die.
        fatal = [each for each, target in targets.items() if world.has(target, Player)]
        began, outcome = replace(firing), world.outcome
        traits, where = world.traits.copy(), world.where.copy()
        result = method(node, interpreter, firing)
        happened = []
        if (traits, where) != (world.traits, world.where):
            for entity in traits.keys() | world.traits.keys():
                before, after = (
                    _components(entity, traits, where),
                    _components(entity, world.traits, world.where),
                )
                happened += _differences(entity, before, after, began, targets, changes)
        if world.outcome is not outcome:
            happened.append(
                (world.outcome, [LosesLevel(), *fatal] if world.outcome is Outcome.LOST else [WinsLevel()])
            )
        for what, explanations in happened:
            if not (declared := [each for each in (*explanations, SetsOffRules()) if each in changes]):
                raise FalseFootprint(f"{node} does not declare what it did to {what}")
            self.seen[type(node)].update(map(type, declared))
        return result


def _check_implications(node, interpreter, firing):
    world = interpreter.world
    in_view = [world.get(each, Piece) for each in (firing.subject, *interpreter.scenery(firing.here))]
    for implied in node.implies():
        if isinstance(implied, InView) and not any(
            implied.test(world.catalogue.pieces[each.name]) for each in in_view if each
        ):
            raise FalseFootprint(f"{node} holds without what it implies")


def _differences(entity, before, after, firing, targets, changes):
    """Each way in which the entity changed, with the declarations of which any would account for it."""

    def aimed(kind):
        return [each for each, target in targets.items() if isinstance(each, kind) and target == entity]

    def if_subject(change):
        return [change] * (entity == firing.subject)

    if before == after:
        return
    if not before:
        yield after[Piece], [CreatesPiece(after[Piece].name)] * (after[Position] == firing.here)
        return
    in_view = entity == firing.subject or before.get(Position) == firing.here
    if not after:
        unheld = [each for each in targets if isinstance(each, ReplacesPiece) and in_view]
        yield before[Piece], aimed(RemovesPiece) + unheld
        return
    replaced = [each for each in aimed(ReplacesPiece) if each.piece == after[Piece].name]
    catalogue = firing.world.catalogue
    for cls in before.keys() | after.keys():
        old, new = before.get(cls), after.get(cls)
        if old == new:
            continue
        if cls is Position:
            piece, stepped = catalogue.pieces[after[Piece].name], abs(old.x - new.x) + abs(old.y - new.y) == 1
            pushes = [
                each for each in changes if isinstance(each, PushesPieces) and piece.answers_to(each.name)
            ]
            if entity == firing.subject:
                yield old, [MovesSubject(), *[StepsSubject()] * stepped]
            else:
                yield old, [MovesOthers(), *pushes * stepped]
        elif cls is Elevation:
            yield old, [ElevatesTile()] * in_view
        elif catalogue.variables and cls is catalogue.variables.cls:
            yield from (
                (old, [WritesVariable(name)]) for name in vars(old) if vars(old)[name] != vars(new)[name]
            )
        elif cls is Rolling:
            if new and (not old or old.heading != new.heading):
                yield new, if_subject(SteersSubject())
            if old and (not new or old.momentum != new.momentum):
                yield old, if_subject(PacesSubject())
        elif cls is Facing:
            yield old, replaced + aimed(TurnsPiece) * (old.mirrored == new.mirrored)
        elif not old or not new:
            yield cls, replaced
        else:
            owns = [True] * (entity == firing.piece) + [False] * in_view
            for name in (each.name for each in fields(cls)):
                if getattr(old, name) != getattr(new, name):
                    yield old, replaced + [WritesField(cls.__name__, name, own) for own in owns]
