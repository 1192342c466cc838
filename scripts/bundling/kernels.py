"""The compiling of every kernel of the solver, for a bundle to ship. Run it as a program."""

import importlib
import pkgutil

from game.chromentum.solver import kernels
from game.chromentum.solver.kernels.compiler import Kernel, cache_root


def compile_all() -> None:
    for found in pkgutil.iter_modules(kernels.__path__, f"{kernels.__name__}."):
        for each in vars(importlib.import_module(found.name)).values():
            if isinstance(each, Kernel):
                each.load()


if __name__ == "__main__":
    compile_all()
    print(cache_root())
