"""The processor for which a bundle's kernels are compiled."""

import platform


def shipped_cpu() -> dict[str, str]:
    """numba's settings for it. x86-64-v2 is nearly every PC since 2010, and numpy already demands it."""
    intel = platform.machine().lower() in ("x86_64", "amd64")
    return {"NUMBA_CPU_NAME": "x86-64-v2" if intel else "generic", "NUMBA_CPU_FEATURES": ""}
