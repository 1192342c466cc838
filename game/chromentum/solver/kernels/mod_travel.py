"""The Moves and Shoots of a state, for a level with YAML mods.

A Chromate *walks* if an Action changes nothing but its tile, and one Move could have done the same. A
second walk then does what one Move would. That needs paths that neither change anything nor depend on where
Chromates are. It also needs nothing to react to either departure or to the second arrival, whose heading
may differ, and a Move back to the first tile to be a return to the first state.

A Move's path is *plain* if nothing on it fires or is tested before its end.
"""

from game.chromentum.solver.kernels import ground
from game.chromentum.solver.kernels import mod_memo as memo
from game.chromentum.solver.kernels import mod_world as w
from game.chromentum.solver.kernels.compiler import inlined, routine
from game.chromentum.solver.kernels.machine import choose
from game.chromentum.solver.kernels.mod_behaviours import MID_PATH, PATH_END, fire
from game.chromentum.solver.kernels.mod_conditions import is_passable
from game.chromentum.solver.kernels.mod_keys import learn, record, set_up, start_tracing
from game.chromentum.solver.kernels.mod_rules import fire_rested, resolve, rest_if_spent
from game.chromentum.solver.kernels.mod_world import (
    NO_HEADING,
    REACTS,
    World,
    occupant,
    place_of,
    step,
)
from game.chromentum.solver.kernels.store import (
    CELL_BITS,
    CELL_MASK,
    FAILED,
    MOVE,
    NOTE_MASK,
    RESTING,
    SHOOT,
    Rows,
    action_code,
    history,
    note_for,
    work_of,
)

_ON_ARRIVAL = REACTS << w.ENTERED | REACTS << w.RESTED
_ON_LEAVING = REACTS << w.LEFT
_TESTS = REACTS << w.ENTERING | REACTS << w.LEAVING
_HEADING_SHIFT = 27
_MAY_WALK, _HAS_WALKED = 1, 2


@routine
def _can_step(world: World, ball: int, tile: int, heading: int) -> bool:
    ahead = step(tile, heading)
    if occupant(world, ahead) or w.ground_at(world, ahead) & ground.COVERED:
        return False
    return is_passable(world, tile, heading, ball, 0, True)


@routine
def survey_ways(world: World) -> None:
    """Fill in `ways`, once for the level."""
    for tile in range(w.ROW, w.TILES - w.ROW):
        for heading in range(4 * (world.number[tile] != 0)):
            ahead = step(tile, heading)
            here, there = w.ground_at(world, tile), w.ground_at(world, ahead)
            if (world.may_react[tile] | world.may_react[ahead]) & (_TESTS | w.RESHAPES):
                world.ways[tile] |= w.TESTED
            elif ground.are_joined(here, there, heading) and not ground.are_fenced(here, there, heading):
                world.ways[tile] |= (there & ground.COVERED == 0) << heading


@routine
def _test_ways(world: World, origin: int, tile: int, nodes: Rows, node: int) -> int:
    set_up(world, nodes, node)
    ways = 0
    for heading in range(4):
        ways |= _can_step(world, occupant(world, origin), tile, heading) << heading
    return ways


@inlined
def _ways_from(world: World, origin: int, reacts: int, tile: int, nodes: Rows, node: int) -> int:
    """A bit for each way that the Chromate from `origin` could take, but for Chromates that stand in it."""
    if world.ways[tile] & w.TESTED | reacts & _TESTS:
        return _test_ways(world, origin, tile, nodes, node)
    return world.ways[tile]


@inlined
def _is_still_on(world: World, handle: int, tile: int) -> bool:
    ball = w.entity_of(world, handle)
    return not world.failed and place_of(world, ball) == tile and w.heading_of(world, ball) == NO_HEADING


@inlined
def _travel(world: World, ball: int, length: int, kind: int, traced: int) -> int:
    """Go along `path`. Gives the count of changes on reaching its end, or -1 if the Action is refused.

    Tracing starts at the end of a Move, so that what the memo learns holds for every plain path.
    """
    handle, changes = w.handle_of(world, ball), -1
    world.round += 1
    for index in range(length):
        origin, here = world.path[index], world.path[index + 1]
        heading = w.way_to(origin, here)
        if not (_is_still_on(world, handle, origin) and _can_step(world, ball, origin, heading)):
            return -1
        w.put(world, ball, here)
        changes = world.changes
        fire(world, w.LEFT, origin, handle, heading, 0, MID_PATH if index else PATH_END)
        if not _is_still_on(world, handle, here):
            return -1
        heading = ground.heading_within(w.ground_at(world, here), heading)
        arrived = index == length - 1
        momentum = 2 * length * (arrived and kind == SHOOT)
        world.tracing |= traced and arrived
        if momentum:
            w.roll(world, ball, heading, momentum)
        fire(world, w.ENTERED, here, handle, heading, momentum, PATH_END if arrived else MID_PATH)
        if arrived and not momentum and w.entity_of(world, handle) and world.stopped_in[ball] != world.round:
            world.stopped_in[ball], world.stopped_heading[ball] = world.round, heading
    rest_if_spent(world, w.entity_of(world, handle))
    fire_rested(world)
    return changes


@inlined
def _only_moved_to(world: World, ball: int, origin: int) -> int:
    """The Chromate's tile, if that is all that has changed, or 0. Such a change takes three words."""
    differing = 0
    for entry in range(world.journalled):
        differing += world.memory[world.journal[entry]] != world.before[world.journal[entry]]
    return place_of(world, ball) * (differing == 3 and place_of(world, ball) != origin)


@inlined
def _walk_note(world: World, origin: int, end: int) -> int:
    place = 0
    for mover in range(world.mover_count):
        place += (world.movers[mover] != origin) & (world.movers[mover] < end)
    return note_for(place)


@routine
def _play(world: World, kind: int, origin: int, target: int, length: int, traced: int) -> tuple[int, int]:
    """Gives the outcome, and the tile to which the Chromate may have walked, or 0."""
    heading = w.way_to(origin, target) if kind == SHOOT else NO_HEADING
    world.path[length] = target
    for place in range(length, 0, -1):
        here = world.path[place]
        world.path[place - 1] = step(here, heading ^ 2) if kind == SHOOT else world.came_from[here]
    ball = occupant(world, origin)
    w.commit(world)  # finding the path is no part of the effort
    start_tracing(world, origin)
    world.chosen, world.tracing = heading, traced and kind == SHOOT
    changes = _travel(world, ball, length, kind, traced)
    outcome = FAILED if changes < 0 else resolve(world, False)
    if outcome != RESTING:
        return outcome, 0
    if kind == MOVE:
        return outcome, target * (changes == world.changes)
    end = _only_moved_to(world, ball, origin) if world.is_still else 0
    return outcome, 0 if world.may_react[end] & _ON_ARRIVAL else end


@routine
def _try(
    world: World,
    root: int,
    code: int,
    length: int,
    walking: int,
    nodes: Rows,
    node: int,
    out: Rows,
    count: int,
) -> int:
    """Write the child of a Move or Shoot. `root` is 0 to go without the memo."""
    kind, origin, target = code >> 2 * CELL_BITS & 3, code >> CELL_BITS & CELL_MASK, code & CELL_MASK
    past = history(node, work_of(nodes[node, world.key_words]) + length, 0)
    filed = code
    if kind == MOVE and (world.may_react[target] | world.mover_reacts) & _ON_ARRIVAL:
        filed |= w.way_to(world.came_from[target], target) << _HEADING_SHIFT
    leaf, outcome = memo.recall(world, root, filed) if root else 0, RESTING
    if leaf:
        end = world.memo[leaf + memo.WALKS_TO]
    else:
        set_up(world, nodes, node)
        outcome, end = _play(world, kind, origin, target, length, root != 0)
        if root:
            leaf = learn(world, outcome, root, filed, 0, out, count)
            world.memo[leaf + memo.WALKS_TO] = end
    if walking and world.came_from[end] and (kind == MOVE or not world.mover_reacts & _ON_ARRIVAL):
        if walking == _HAS_WALKED and kind == SHOOT:
            if not leaf:
                w.undo(world)
            return count
        past |= _walk_note(world, origin, end) * (walking == _MAY_WALK or world.is_still)
    if leaf:
        return memo.write_child(world, leaf, code, out, count, past)
    return record(world, outcome, out, count, past, code)


@routine
def _find_paths(world: World, origin: int, nodes: Rows, node: int) -> int:
    """List the tiles in reach in `queue`, each with its `came_from`, and give their number."""
    world.queue[0], world.came_from[origin] = origin, origin
    found, index = 1, 0
    while index < found:
        tile = world.queue[index]
        ways = _ways_from(world, origin, world.mover_reacts, tile, nodes, node)
        for heading in range(4):
            # No branch here depends on the board, because none could be predicted.
            ahead = step(tile, heading)
            new = ways >> heading & ((world.came_from[ahead] | world.answers[ahead]) == 0)
            world.came_from[ahead] = choose(new != 0, tile, world.came_from[ahead])
            world.queue[found] = ahead
            found += new
        index += 1
    return found


@inlined
def _shoots(
    world: World, origin: int, root: int, walking: int, nodes: Rows, node: int, out: Rows, count: int
) -> int:
    for heading in range(4):
        tile, length = origin, 0
        while _ways_from(world, origin, world.mover_reacts, tile, nodes, node) >> heading & 1:
            tile, length = step(tile, heading), length + 1
            if world.answers[tile]:
                break
            count = _try(
                world, root, action_code(SHOOT, origin, tile), length, walking, nodes, node, out, count
            )
    return count


@inlined
def _moves(
    world: World, found: int, root: int, walking: int, nodes: Rows, node: int, out: Rows, count: int
) -> int:
    origin, reacts = world.queue[0], world.mover_reacts
    if walking == _HAS_WALKED and not world.reacting & _ON_ARRIVAL:
        return count
    world.distance[origin] = 0
    world.is_plain[origin] = not (
        (world.may_react[origin] | reacts) & (_ON_LEAVING | _TESTS) or reacts & _ON_ARRIVAL
    )
    for index in range(1, found):
        target = world.queue[index]
        last = world.came_from[target]
        world.distance[target] = world.distance[last] + 1
        fires = world.fires_on_paths[last] & (last != origin)
        world.is_plain[target] = world.is_plain[last] & (fires | world.may_react[target] & _TESTS == 0)
        if walking != _HAS_WALKED or (world.may_react[target] | reacts) & _ON_ARRIVAL:
            code, length = action_code(MOVE, origin, target), world.distance[target]
            count = _try(world, root * world.is_plain[target], code, length, walking, nodes, node, out, count)
    return count


@inlined
def _walking(world: World, origin: int, has_walked: bool, nodes: Rows, node: int) -> int:
    leaves_quietly = not (world.may_react[origin] | world.mover_reacts) & _ON_LEAVING
    if not (leaves_quietly and world.can_move and world.paths_are_inert and world.pruned):
        return 0
    if has_walked:
        return _HAS_WALKED
    if world.is_still:
        return _MAY_WALK
    set_up(world, nodes, node)
    w.commit(world)
    changes = world.changes
    is_idle = resolve(world, False) == RESTING and changes == world.changes
    w.undo(world)
    return _MAY_WALK * is_idle


@routine
def moves_and_shoots(world: World, nodes: Rows, node: int, out: Rows, count: int) -> int:
    notes = nodes[node, world.key_words] & NOTE_MASK
    world.mover_count = 0
    for index in range(world.record_count):
        world.movers[world.mover_count] = world.records[index, memo.TILE]
        world.mover_pieces[world.mover_count] = world.records[index, memo.PIECE]
        world.mover_count += world.piece[world.records[index, memo.PIECE], w.CONTROLLABLE]
    for place in range(world.mover_count):
        origin = world.movers[place]
        if world.may_react[origin] & w.RESHAPES:
            set_up(world, nodes, node)
        if w.ground_at(world, origin) & ground.COVERED:
            continue
        world.mover_reacts = world.form_ground[world.mover_pieces[place] * w.FACINGS]
        root = memo.branch(world, world.context, world.answers[origin] | memo.MOVER)
        walking = _walking(world, origin, notes & note_for(place) != 0, nodes, node)
        found = _find_paths(world, origin, nodes, node) if world.can_move else 0
        if world.can_shoot:
            count = _shoots(world, origin, root, walking, nodes, node, out, count)
        if found:
            count = _moves(world, found, root, walking, nodes, node, out, count)
        for index in range(found):
            world.came_from[world.queue[index]] = 0
    return count
