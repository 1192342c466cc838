"""How often Python sweeps for garbage. Starting up makes objects by the hundred thousand, and drops few."""

import gc

_USUAL = gc.get_threshold()


def sweep_rarely() -> None:
    gc.set_threshold(500_000)


def sweep_as_usual() -> None:
    # This counts all that was made meanwhile as old, so that no frame waits for it to be swept three times.
    gc.freeze()
    gc.unfreeze()
    gc.set_threshold(*_USUAL)
