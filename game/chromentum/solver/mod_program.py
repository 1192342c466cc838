"""From behaviours' trees to the instructions that the compiled interpreter runs."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from components.chromentum.pieces import Layer
from components.core.catalogue import ComponentType
from game.chromentum.solver.kernels import mod_behaviours as ops
from game.chromentum.solver.kernels.mod_world import SELF
from game.mods.nodes import NeedsSystems, instructions

LAYERS = {layer.value: number for number, layer in enumerate(Layer)} | {"self": SELF}


def _constant(name: str) -> int:
    if not hasattr(ops, name):
        raise NeedsSystems(name)
    return int(getattr(ops, name))


class Numbering(dict[object, int]):
    """A table that gives each new key the next number."""

    def __missing__(self, key: object) -> int:
        self[key] = len(self)
        return self[key]


class KernelProgram:
    """The kernel's code for one level, and the `Assembler` that each node writes its own instruction with.

    Code is written last to first, so each instruction knows where it leads. Instruction 0 is the end.
    """

    def __init__(
        self, pieces: Mapping[str, int], layers: Mapping[str, str], fields: Mapping[object, int]
    ) -> None:
        self.code = [[ops.END, 0, 0, 0, 0, 0]]
        self.operands = Numbering()
        self.components = Numbering()
        self.colours = Numbering({None: 0})
        self.depth = 0
        self._writing_depth = 0
        self._pieces = pieces
        self._layers = layers
        self._fields = fields

    def entry(self, components: Iterable[ComponentType], trigger: str, passing: bool) -> int:
        """The first instruction of what a piece with these components does."""
        chosen = (kind for kind in components if kind.fires_on_paths or not passing)
        effects: list[Any] = [effect for kind in chosen for effect in kind.behaviours.get(trigger, ())]
        return instructions(self, tuple(effects), 0)

    def emit(self, op: str, yes: int, no: int = 0, a: int = 0, b: int = 0, c: int = 0) -> int:
        if op == "TELEPORT":
            kind, b, sign = list(self.operands)[b]
            if kind != ops.CONSTANT or sign < 0:
                raise NeedsSystems(op)
        self.code.append([_constant(op), self._writing_depth, a, b, yes, no])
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
        return self.operands[_constant(kind), argument, sign]

    def formula(self, operator: str, left: int, right: int, sign: int) -> int:
        raise NeedsSystems(operator)

    def trigger(self, name: str) -> int:
        raise NeedsSystems(name)

    def variable(self, name: str) -> int:
        raise NeedsSystems(name)

    def bearing(self, quarters: int, base: str) -> int:
        return quarters % 4 + (0 if base == "FROM_FACING" else _constant(base))

    def target(self, target: str) -> int:
        return LAYERS[target]

    def piece(self, name: str) -> int:
        return self._pieces[name]

    def layer_of(self, piece: str) -> int:
        return LAYERS[self._layers[piece]]

    def component(self, *names: str) -> int:
        return self.components[names[0]]

    def field(self, component: str, name: str) -> int:
        return self._fields[component, name]

    def colour(self, name: str) -> int:
        return self.colours[name]
