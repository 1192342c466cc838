"""The exact solver. `solving.solve` and `space.explore` load numba; `results` and `hints` do not."""
