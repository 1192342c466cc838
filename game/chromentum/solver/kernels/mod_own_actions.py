"""The children that mods' own Actions give a state."""

from game.chromentum.solver.kernels import mod_memo as memo
from game.chromentum.solver.kernels import mod_world as w
from game.chromentum.solver.kernels.compiler import inlined, routine
from game.chromentum.solver.kernels.machine import lowest_bit
from game.chromentum.solver.kernels.mod_behaviours import run_for
from game.chromentum.solver.kernels.mod_keys import learn, record, set_up, start_tracing
from game.chromentum.solver.kernels.mod_rules import resolve
from game.chromentum.solver.kernels.mod_world import (
    NO_HEADING,
    World,
)
from game.chromentum.solver.kernels.store import (
    DIRECTION_SHIFT,
    FAILED,
    NUMBER_SHIFT,
    OWN,
    RESTING,
    Rows,
    action_code,
    history,
    work_of,
)


@routine
def _list_pickable(world: World, action: int, pick: int) -> int:
    """For each tile that fits, its topmost piece that does."""
    selector, count = world.actions[action, w.FIRST_PICK + pick], 0
    while selector == w.ANY_TILE and world.numbered[count + 1]:
        world.pickable[pick, count] = world.numbered[count + 1]
        count += 1
    for index in range(0 if selector == w.ANY_TILE else w.list_pieces(world, selector, 0)):
        entity = world.listed[0, index] & w.ENTITIES - 1
        count -= count > 0 and w.tile_of(world, world.pickable[pick, count - 1]) == w.tile_of(world, entity)
        world.pickable[pick, count] = entity
        count += 1
    return count


@routine
def _play_own(world: World, action: int, entity: int, second: int, way: int) -> int:
    world.chosen = w.way_to(w.tile_of(world, entity), second) if second and way == NO_HEADING else way
    world.second_tile = second
    run_for(world, world.actions[action, w.START], w.CLICKED, entity, world.chosen)
    outcome = resolve(world, False)
    # One that leads back to where it began has no child either.
    return FAILED if outcome == RESTING and not world.journalled else outcome


@inlined
def _try_own(
    world: World,
    action: int,
    entity: int,
    second: int,
    way: int,
    nodes: Rows,
    node: int,
    out: Rows,
    count: int,
) -> int:
    code = (
        action_code(OWN, w.tile_of(world, entity), second)
        | action << NUMBER_SHIFT
        | way + 1 << DIRECTION_SHIFT
    )
    past = history(node, work_of(nodes[node, world.key_words]), 0)
    leaf = memo.recall(world, world.context, code) if world.context else 0
    if not leaf:
        set_up(world, nodes, node)
        if world.context:
            start_tracing(world, 0)
        outcome = _play_own(world, action, entity, second, way)
        if not world.context:
            return record(world, outcome, out, count, past + history(0, world.work, 0), code)
        leaf = learn(world, outcome, world.context, code, world.work, out, count)
    return memo.write_child(world, leaf, code, out, count, past)


@inlined
def own_actions(world: World, action: int, nodes: Rows, node: int, out: Rows, count: int) -> int:
    firsts = seconds = 1
    world.pickable[0, 0] = world.pickable[1, 0] = 0
    if world.actions[action, w.PICKS]:
        set_up(world, nodes, node)
        firsts = _list_pickable(world, action, 0)
        seconds = _list_pickable(world, action, 1) if world.actions[action, w.PICKS] > 1 else 1
    for first in range(firsts):
        entity = world.pickable[0, first]
        for other in range(seconds):
            second, ways = w.tile_of(world, world.pickable[1, other]), world.actions[action, w.WAYS]
            while ways and not (second and second == w.tile_of(world, entity)):
                count = _try_own(world, action, entity, second, lowest_bit(ways) - 1, nodes, node, out, count)
                ways &= ways - 1
    return count
