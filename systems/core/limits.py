"""The limits past which an Action counts as endless.

Effort is a count of work that depends on the position and the Action alone. Its prices follow the time that
each kind of work takes, so that the limit comes after about a second.
"""

TICK_LIMIT = 10_000
EFFORT_LIMIT = 1_200_000
# What behaviours may spend between two frames: in one tick, or as an Action begins.
BURST_LIMIT = 300_000
# An endless board goes on rolling for show only while its ticks are this light.
SHOW_LIMIT = 60_000

# A tick of Chromentum in which something rolls, and in it each Chromate and each one that rolls.
TICK_EFFORT, CHROMATE_EFFORT, ROLLING_EFFORT = 50, 1, 20
# A sweep of elarel, each piece that it moves or changes, and each piece or cell that it looks at.
SWEEP_EFFORT, CHANGE_EFFORT, LOOK_EFFORT = 50, 16, 5
# A behaviour that is fired or asked, and a signal that arrives at a tile.
FIRING_EFFORT = 12
# An effect, what more it takes to make or remake a piece, and a condition, an `if` or a `beside`.
EFFECT_EFFORT, PIECE_EFFORT, CONDITION_EFFORT = 24, 24, 5
# Another tile that a behaviour takes into view, and one that it looks past.
VIEW_EFFORT, PASS_EFFORT = 8, 4


class OutOfEffort(BaseException):
    """The signal that ends an Action at a limit of effort. A mod's `except Exception` must not catch it."""
