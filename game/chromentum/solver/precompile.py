"""Compiling the kernels before a search wants them. The first two functions are a worker's jobs."""

from collections.abc import Callable, Iterable

from game.chromentum.solver.kernels import graph, mod_expand, stock_board, stock_tilt, stock_travel, store
from game.chromentum.solver.kernels.compiler import Kernel, cache_root

# The sooner a new player needs one, the earlier it stands.
STOCK_KERNELS = (
    store.merge,
    store.index_nodes,
    stock_board.analyse,
    stock_travel.expand,
    store.locate,
    graph.spread_back,
    stock_tilt.expand,
)
MOD_KERNELS = (mod_expand.expand,)


def compile_stock_kernels(progress: Callable[[], object]) -> None:
    _compile(STOCK_KERNELS, progress)


def compile_mod_kernels(progress: Callable[[], object]) -> None:
    _compile(MOD_KERNELS, progress)


def compile_all() -> None:
    _compile((*STOCK_KERNELS, *MOD_KERNELS), lambda: None)


def _compile(kernels: Iterable[Kernel], progress: Callable[[], object]) -> None:
    """Nothing, if there is nowhere to keep the result."""
    for kernel in kernels if cache_root() else ():
        if not kernel.cached:
            progress()
            kernel.load()
