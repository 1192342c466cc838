"""The compiling of every kernel of the solver, for a bundle to ship. Run it as a program."""

from game.chromentum.solver.kernels.compiler import cache_root
from game.chromentum.solver.precompile import compile_all

if __name__ == "__main__":
    compile_all()
    print(cache_root())
