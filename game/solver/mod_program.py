"""From behaviours' trees to the instructions that the compiled interpreter runs."""

from collections.abc import Iterable, Mapping, Sequence

from components import behaviour as ir
from components.catalogue import ComponentType
from components.stock import Layer
from game.solver.kernels import mod_behaviours as ops
from game.solver.kernels.mod_world import SELF

LAYERS = {layer.value: number for number, layer in enumerate(Layer)} | {"self": SELF}
_PLAIN = {
    ir.Occupied: ops.OCCUPIED,
    ir.IsRolling: ops.IS_ROLLING,
    ir.Travelling: ops.TRAVELLING,
    ir.Block: ops.BLOCK,
    ir.Stop: ops.STOP,
    ir.Lose: ops.LOSE,
}


class Numbering(dict[object, int]):
    """Gives each new key the next number."""

    def __missing__(self, key: object) -> int:
        self[key] = len(self)
        return self[key]


def _bearing(bearing: ir.Bearing) -> int:
    return bearing.quarters % 4 + ops.FROM_HEADING * bearing.from_heading


class Program:
    """Code is written last to first, so each instruction knows where it leads. Instruction 0 is the end."""

    def __init__(
        self, pieces: Mapping[str, int], layers: Mapping[str, str], fields: Mapping[object, int]
    ) -> None:
        self.code = [[ops.END, 0, 0, 0, 0, 0]]
        self.operands = Numbering()
        self.components = Numbering()
        self.colours = Numbering({None: 0})
        self.depth = 0
        self._pieces = pieces
        self._layers = layers
        self._fields = fields

    def entry(self, components: Iterable[ComponentType], trigger: str, passing: bool) -> int:
        """The first instruction of what a piece with these components does."""
        chosen = (kind for kind in components if kind.fires_on_paths or not passing)
        return self._effects([effect for kind in chosen for effect in kind.behaviours.get(trigger, ())], 0, 0)

    def _emit(self, op: int, depth: int, yes: int, no: int = 0, a: int = 0, b: int = 0) -> int:
        self.code.append([op, depth, a, b, yes, no])
        self.depth = max(self.depth, depth + 1)
        return len(self.code) - 1

    def _go(self, bearing: ir.Bearing, far: bool, depth: int, there: int, nowhere: int) -> int:
        if far:
            there = self._emit(ops.GO_ALONG, depth, there, a=_bearing(bearing))
        return self._emit(ops.GO_BESIDE, depth, there, nowhere, _bearing(bearing))

    def _operand(self, value: ir.Value, sign: int = 1) -> int:
        match value:
            case ir.Negated(inner):
                return self._operand(inner, -sign)
            case ir.Constant(number):
                return self.operands[ops.CONSTANT, number, sign]
            case ir.FieldOf(component, field, own):
                return self.operands[
                    ops.OWN_FIELD if own else ops.FIELD, self._fields[component, field], sign
                ]
            case ir.CurrentMomentum():
                return self.operands[ops.CURRENT_MOMENTUM, 0, sign]
            case ir.SignalValue():
                return self.operands[ops.SIGNAL_VALUE, 0, sign]
        raise TypeError(value)

    def _condition(self, condition: ir.Condition, depth: int, yes: int, no: int) -> int:
        def test(op: int, a: int = 0, b: int = 0) -> int:
            return self._emit(op, depth, yes, no, a, b)

        match condition:
            case ir.Not(inner):
                return self._condition(inner, depth, no, yes)
            case ir.AllOf(conditions):
                for each in reversed(conditions):
                    yes = self._condition(each, depth, yes, no)
                return yes
            case ir.AnyOf(conditions):
                for each in reversed(conditions):
                    no = self._condition(each, depth, yes, no)
                return no
            case ir.Compare(left, relation, right):
                first, second = (right, left) if relation == "<=" else (left, right)
                return test(
                    ops.EQUALS if relation == "==" else ops.AT_LEAST, *map(self._operand, (first, second))
                )
            case ir.ColourIs(colour):
                return test(ops.COLOUR_IS, self.colours[colour])
            case ir.HeadingIs(bearing):
                return test(ops.HEADING_IS, _bearing(bearing))
            case ir.Clear(bearing):
                return test(ops.CLEAR, _bearing(bearing))
            case ir.TileHas(component):
                return test(ops.TILE_HAS, self.components[component])
            case ir.SubjectHas(component):
                return test(ops.SUBJECT_HAS, self.components[component])
            case ir.HoldsBeside(bearing, inner, far):
                there = self._condition(inner, depth + 1, yes, no)
                return self._go(bearing, far, depth, there, no)
            case ir.HoldsLinked(inner):
                loop = self._emit(ops.GO_NEXT_LINK, depth, 0, no)
                self.code[loop][ops.YES] = self._condition(inner, depth + 1, yes, loop)
                return self._emit(ops.GO_HERE, depth, loop)
        return test(_PLAIN[type(condition)])

    def _effects(self, effects: Sequence[ir.Effect], depth: int, then: int) -> int:
        for effect in reversed(effects):
            then = self._effect(effect, depth, then)
        return then

    def _effect(self, effect: ir.Effect, depth: int, then: int) -> int:
        def do(op: int, a: int = 0, b: int = 0) -> int:
            return self._emit(op, depth, then, 0, a, b)

        match effect:
            case ir.If(condition, chosen, otherwise):
                yes, no = self._effects(chosen, depth, then), self._effects(otherwise, depth, then)
                return self._condition(condition, depth, yes, no)
            case ir.Beside(bearing, effects, far):
                there = self._effects(effects, depth + 1, then)
                return self._go(bearing, far, depth, there, then)
            case ir.Roll(bearing, momentum):
                return do(ops.ROLL, _bearing(bearing), self._operand(momentum))
            case ir.Turn(bearing):
                return do(ops.TURN, _bearing(bearing))
            case ir.AddMomentum(amount):
                return do(ops.ADD_MOMENTUM, b=self._operand(amount))
            case ir.SetMomentum(amount):
                return do(ops.SET_MOMENTUM, b=self._operand(amount))
            case ir.Teleport(bearing, distance):
                return do(ops.TELEPORT, _bearing(bearing), distance) if bearing else do(ops.TELEPORT_LINKED)
            case ir.Become(target, piece):
                return do(ops.BECOME, LAYERS[target], self._pieces[piece])
            case ir.Remove(target):
                return do(ops.REMOVE, LAYERS[target])
            case ir.Rotate(target, quarters):
                return do(ops.ROTATE, LAYERS[target], quarters)
            case ir.Spawn(piece):
                return do(ops.SPAWN, LAYERS[self._layers[piece]], self._pieces[piece])
            case ir.Assign(field, value, add):
                return do(ops.ADD if add else ops.ASSIGN, self._operand(field), self._operand(value))
            case ir.Toggle(field):
                return do(ops.TOGGLE, self._operand(field))
            case ir.Signal(value):
                return do(ops.SIGNAL, b=self._operand(value))
            case ir.PlaySound():
                return then
        return do(_PLAIN[type(effect)])
