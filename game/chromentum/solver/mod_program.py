"""From behaviours' trees to the instructions that the compiled interpreter runs."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from components.chromentum.pieces import Layer
from components.core.catalogue import Catalogue, ComponentType
from components.core.mod_rules import MAX_WORK, ActionType, ModRules
from game.chromentum.solver.kernels import mod_ops as ops
from game.chromentum.solver.kernels import mod_world as w
from game.mods.grammar import AllOf, AnyOf
from game.mods.nodes import instructions

LAYERS = {layer.value: number for number, layer in enumerate(Layer)} | {"self": w.SELF}
_OPERATORS = {
    **{"+": ops.PLUS, "-": ops.MINUS, "*": ops.TIMES, "/": ops.DIVIDED, "%": ops.REMAINDER},
    **{"min": ops.LEAST, "max": ops.GREATEST, "==": ops.SAME, "!=": ops.DIFFERENT},
    **{">=": ops.NO_LESS, "<=": ops.NO_MORE, ">": ops.MORE, "<": ops.LESS},
}


class Numbering(dict[Any, int]):
    """A table that gives each new key the next number."""

    def __missing__(self, key: object) -> int:
        self[key] = len(self)
        return self[key]


class KernelProgram:
    """The kernel's code for one level, and the `Assembler` that each node writes its own instruction with.

    Code is written last to first, so each instruction knows where it leads. Instruction 0 is the end.
    A *selector* is some names of components or pieces, of which a piece must have one.
    """

    def __init__(self, catalogue: Catalogue, pieces: Mapping[str, int], fields: Mapping[object, int]) -> None:
        self.code = [[ops.END, 0, 0, 0, 0, 0, 0, 0]]
        self.operands = Numbering()
        self.formulas: list[tuple[int, int]] = []
        self.selectors = Numbering()
        self.colours = Numbering({None: 0})
        self.variables = Numbering()
        self.triggers = Numbering(w.TRIGGERS)
        for kind in catalogue.component_types.values():
            for name in kind.behaviours:
                self.trigger(name)
        # The first instruction of the code that wins or loses a level at rest.
        self.judge = 0
        self.depth = 0
        self._writing_depth = 0
        self._catalogue = catalogue
        self._pieces = pieces
        self._fields = fields
        self._postfix: dict[int, list[tuple[int, int]]] = {}

    def entry(self, components: Iterable[ComponentType], trigger: str, passing: bool) -> int:
        """The first instruction of what a piece with these components does."""
        chosen = (kind for kind in components if kind.fires_on_paths or not passing)
        return self.effects(effect for kind in chosen for effect in kind.behaviours.get(trigger, ()))

    def effects(self, effects: Iterable[Any]) -> int:
        return instructions(self, tuple(effects), 0)

    def action(self, kind: ActionType) -> tuple[int, ...]:
        """Its row of the kernel's `actions`. One that is not allowed ends as a loss does, with no child."""
        allowed: Any = kind.allowed or AllOf(())
        work: Any = kind.work
        begin = self.emit("WORK", self.effects(kind.effects), a=MAX_WORK, b=work.instruction(self))
        picks = [self.component(*names) if names else w.ANY_TILE for names in (*kind.picks, (), ())[:2]]
        ways = sum(2 << way for way in kind.directions) or 1
        return allowed.instruction(self, begin, self.emit("LOSE", 0)), len(kind.picks), *picks, ways

    def write_judge(self, rules: Sequence[ModRules]) -> None:
        wins: Any = tuple(each.win for each in rules if each.win)
        losses: Any = tuple(each.lose for each in rules if each.lose)
        losing = AnyOf(losses).instruction(self, self.emit("LOSE", 0), 0)
        self.judge = AllOf(wins).instruction(self, self.emit("WIN", 0), losing) if wins else losing

    def emit(self, op: str, yes: int, no: int = 0, a: int = 0, b: int = 0, c: int = 0) -> int:
        self.code.append([getattr(ops, op), self._writing_depth, a, b, c, yes, no, 0])
        self.depth = max(self.depth, self._writing_depth + 1)
        return len(self.code) - 1

    def redirect(self, instruction: int, yes: int) -> None:
        self.code[instruction][ops.YES] = yes

    @contextmanager
    def elsewhere(self) -> Iterator[None]:
        self._writing_depth += 1
        yield
        self._writing_depth -= 1

    def operand(self, kind: str, argument: int, sign: int) -> int:
        return self.operands[getattr(ops, kind), argument, sign]

    def formula(self, operator: str, left: int, right: int, sign: int) -> int:
        steps = [step for each in (left, right) for step in self._postfix.get(each, [(ops.PUSH, each)])]
        steps += [(_OPERATORS[operator], 0), *[(ops.NEGATE, 0)] * (sign < 0)]
        operand = self.operands[ops.FORMULA, len(self.formulas), 1]
        self.formulas += [*steps, (ops.DONE, 0)]
        self._postfix[operand] = steps
        return operand

    def bearing(self, quarters: int, base: str) -> int:
        return int(quarters % 4 + getattr(ops, base))

    def trigger(self, name: str) -> int:
        return self.triggers[name]

    def variable(self, name: str) -> int:
        return self.variables[name]

    def target(self, target: str) -> int:
        return LAYERS[target]

    def piece(self, name: str) -> int:
        """One that can never appear, as in `become` on a layer that stays empty, is nothing."""
        return self._pieces.get(name, 0)

    def layer_of(self, piece: str) -> int:
        return LAYERS[self._catalogue.pieces[piece].layer]

    def component(self, *names: str) -> int:
        return self.selectors[names]

    def field(self, component: str, name: str) -> int:
        return self._fields[component, name]

    def colour(self, name: str) -> int:
        return self.colours[name]
