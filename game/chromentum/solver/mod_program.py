"""From behaviours' trees to the instructions that the compiled interpreter runs."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from components.chromentum.pieces import Layer
from components.core.catalogue import ComponentType
from game.chromentum.solver.kernels import mod_behaviours as ops
from game.chromentum.solver.kernels.mod_world import SELF
from game.mods.nodes import instructions

LAYERS = {layer.value: number for number, layer in enumerate(Layer)} | {"self": SELF}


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

    def emit(self, op: str, yes: int, no: int = 0, a: int = 0, b: int = 0) -> int:
        self.code.append([getattr(ops, op), self._writing_depth, a, b, yes, no])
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

    def bearing(self, quarters: int, from_heading: bool) -> int:
        return quarters % 4 + ops.FROM_HEADING * from_heading

    def target(self, target: str) -> int:
        return LAYERS[target]

    def piece(self, name: str) -> int:
        return self._pieces[name]

    def layer_of(self, piece: str) -> int:
        return LAYERS[self._layers[piece]]

    def component(self, name: str) -> int:
        return self.components[name]

    def field(self, component: str, name: str) -> int:
        return self._fields[component, name]

    def colour(self, name: str) -> int:
        return self.colours[name]
