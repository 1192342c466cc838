"""The children of a state, for a level with YAML mods."""

from game.chromentum.solver.kernels import mod_memo as memo
from game.chromentum.solver.kernels import mod_world as w
from game.chromentum.solver.kernels.compiler import INT, ROWS, kernel, routine
from game.chromentum.solver.kernels.mod_behaviours import fire_everywhere
from game.chromentum.solver.kernels.mod_keys import record, set_up
from game.chromentum.solver.kernels.mod_own_actions import own_actions
from game.chromentum.solver.kernels.mod_rules import resolve
from game.chromentum.solver.kernels.mod_tilt import tilts
from game.chromentum.solver.kernels.mod_travel import moves_and_shoots, survey_ways
from game.chromentum.solver.kernels.mod_world import (
    WORLD,
    World,
    place_of,
)
from game.chromentum.solver.kernels.store import (
    OPENING,
    Rows,
)

# Instructions and ticks between looks at the clock, since one endless Action can take thousands.
_EFFORT = 400_000


@routine
def _list_chromates(world: World, nodes: Rows, node: int) -> None:
    """Fill in as much of the records as Moves and Shoots need without the memo."""
    set_up(world, nodes, node)
    world.record_count = w.list_balls(world)
    for index in range(world.record_count):
        tile = world.records[index, memo.TILE] = place_of(world, world.balls[index])
        world.records[index, memo.PIECE], world.answers[tile] = w.piece_of(world, world.balls[index]), 1


@kernel(WORLD, ROWS, INT, INT, ROWS, INT)
def expand(world: World, nodes: Rows, node: int, last: int, out: Rows, room: int) -> tuple[int, int, int]:
    """See `SearchEngine.expand`. For the opening, the world must be as the level has it."""
    count = world.wins = world.effort = 0
    if node == OPENING:
        survey_ways(world)
        w.commit(world)
        fire_everywhere(world, w.LEVEL_STARTS)
        return last, record(world, resolve(world, True), out, 0, 0, 0), world.wins
    while node < last and count <= room and world.effort < _EFFORT:
        world.is_set_up = False
        memo.forget_state(world)
        if world.can_tilt:
            count = tilts(world, nodes, node, out, count)
        if world.memoises:
            memo.take_state(world, nodes, node)
        elif world.can_move | world.can_shoot:
            _list_chromates(world, nodes, node)
        if world.can_move | world.can_shoot:
            count = moves_and_shoots(world, nodes, node, out, count)
        for action in range(world.action_count):
            count = own_actions(world, action, nodes, node, out, count)
        world.effort += 1
        node += 1
    return node, count, world.wins
