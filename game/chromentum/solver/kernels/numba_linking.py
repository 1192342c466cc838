"""A numba compiler for functions that only other compiled code calls.

numba optimises each function together with all that it calls, and makes machine code of that. So a routine
deep in the rules is compiled again for every caller above it. Here only the kernel at the top is.
"""

from types import SimpleNamespace
from typing import Any

from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler


class _LinkedLibrary(JITCodeLibrary):
    """One function and its callees, which are linked into a caller and never run on their own."""

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalize_dynamic_globals()
        self._finalized = True

    def get_pointer_to_function(self, name: str) -> int:
        self._ensure_finalized()
        return 0

    @property
    def codegen(self) -> Any:
        """numba asks for it only to tell the machine code where its Python objects are."""
        return SimpleNamespace(set_env=lambda name, environment: None)


class RoutineCompiler(Compiler):
    """The `pipeline_class` of such a function."""

    def compile_extra(self, function: Any) -> Any:
        self.state.library = _LinkedLibrary(self.state.targetctx.codegen(), function.__qualname__)
        return super().compile_extra(function)
