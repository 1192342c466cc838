"""The children of a state, for a level with YAML mods.

A key is a string of bits. It holds each *part* of the scenery that can change, and then a record of the same
kind for each Chromate, in reading order. Where Chromates can be spawned, every tile has a record.
"""

from components.chromentum.chromate import UNLIMITED
from game.chromentum.solver.kernels import ground
from game.chromentum.solver.kernels import mod_memo as memo
from game.chromentum.solver.kernels import mod_world as w
from game.chromentum.solver.kernels.compiler import INT, ROWS, inlined, kernel, routine
from game.chromentum.solver.kernels.machine import lowest_bit
from game.chromentum.solver.kernels.mod_behaviours import (
    MID_PATH,
    PATH_END,
    fire,
    fire_everywhere,
    run_for,
)
from game.chromentum.solver.kernels.mod_conditions import is_passable
from game.chromentum.solver.kernels.mod_rules import fire_rested, resolve, rest_if_spent, start_waiting
from game.chromentum.solver.kernels.mod_world import (
    ADDRESS,
    BIT,
    BITS,
    FIRST_CHOICE,
    LEAST,
    NO_HEADING,
    REACTS,
    WORLD,
    World,
    occupant,
    place_of,
    step,
)
from game.chromentum.solver.kernels.store import (
    DIRECTION_SHIFT,
    FAILED,
    MOVE,
    NOTE_MASK,
    NUMBER_SHIFT,
    OPENING,
    OWN,
    RESTING,
    SHOOT,
    TILT,
    WINS,
    WON,
    Rows,
    action_code,
    history,
    note_for,
    work_of,
)

# Instructions and ticks between looks at the clock, since one endless Action can take thousands.
_EFFORT = 400_000
_ON_ARRIVAL = REACTS << w.ENTERED | REACTS << w.RESTED


@inlined
def _pack(world: World, out: Rows, row: int, part: int, entity: int, base: int) -> None:
    if not world.parts[part, BITS]:
        return
    value, first = world.memory[world.parts[part, ADDRESS] + entity], world.parts[part, FIRST_CHOICE]
    code = value - world.parts[part, LEAST] if first < 0 else 0
    if world.parts[part, ADDRESS] == w.PLACE:
        code = world.number[value]  # which spares a long search
    while first >= 0 and world.choices[first + code] != value:
        code += 1
    word, bit = base + world.parts[part, BIT] >> 6, base + world.parts[part, BIT] & 63
    out[row, word] |= code << bit
    if bit + world.parts[part, BITS] > 64:
        out[row, word + 1] |= code >> 64 - bit


@routine
def _unpack(world: World, nodes: Rows, node: int, part: int, base: int) -> int:
    word, bit = base + world.parts[part, BIT] >> 6, base + world.parts[part, BIT] & 63
    bits, first = world.parts[part, BITS], world.parts[part, FIRST_CHOICE]
    code = nodes[node, word] >> bit & (1 << min(bits, 64 - bit)) - 1
    if bit + bits > 64:
        code |= (nodes[node, word + 1] & (1 << bit + bits - 64) - 1) << 64 - bit
    return code + world.parts[part, LEAST] if first < 0 else world.choices[first + code]


@routine
def _set_up(world: World, nodes: Rows, node: int) -> None:
    for part in range(world.scenery_parts):
        address, value = world.parts[part, ADDRESS], _unpack(world, nodes, node, part, 0)
        if world.memory[address] != value and address < w.FORM + w.ENTITIES:
            w.set_form(world, address, value)
        elif world.memory[address] != value and w.ELEVATION <= address < w.VARIABLES:
            w.set_elevation(world, address - w.ELEVATION, value)
        world.memory[address] = value
    for ball in range(w.FIRST_BALL, w.FIRST_BALL + world.pool):
        world.memory[w.OCCUPANT + place_of(world, ball)] = world.memory[w.PLACE + ball] = 0
        world.memory[w.FORM + ball] = 0
    world.pool = 0
    for record in range(world.most_balls):
        base, ball = world.first_ball_bit + record * world.ball_bits, w.FIRST_BALL + world.pool
        # The first part says whether there is a Chromate: it is the form if every tile has a record.
        if _unpack(world, nodes, node, world.scenery_parts, base):
            world.memory[w.PLACE + ball] = world.numbered[record + 1]
            for part in range(world.scenery_parts, world.scenery_parts + world.ball_parts):
                world.memory[world.parts[part, ADDRESS] + ball] = _unpack(world, nodes, node, part, base)
            world.memory[w.OCCUPANT + place_of(world, ball)] = ball
            world.pool += 1
    world.is_set_up = True
    w.commit(world)


@inlined
def _is_stranded(world: World) -> bool:
    """Whether too few Chromates have a goal in reach, or some goal is in reach of none."""
    useful = reachable = 0
    for ball in range(w.FIRST_BALL, w.FIRST_BALL + world.pool):
        prospects = world.prospects[w.piece_of(world, ball), place_of(world, ball)]
        useful, reachable = useful + (prospects != 0), reachable | prospects
    return useful < world.needed or reachable != world.all_prospects


@routine
def _record(world: World, outcome: int, out: Rows, count: int, past: int, code: int) -> int:
    """Write the position as a child, unless it is hopeless, and take the Action back."""
    if outcome != FAILED:
        on_ticks = world.first_effort + world.effort_limit - world.last_effort
        on_behaviours = world.effort - world.first_effort + world.delivered + (world.looked_at >> 2)
        world.heavy |= on_ticks > world.light_ticks_effort or on_behaviours > world.light_effort
    if outcome == WON or (outcome == RESTING and not (world.pruned and _is_stranded(world))):
        for word in range(world.key_words):
            out[count, word] = 0
        for part in range(world.scenery_parts):
            _pack(world, out, count, part, 0, 0)
        for index in range(w.list_balls(world)):
            ball = world.balls[index]
            record = world.number[place_of(world, ball)] - 1 if world.record_a_tile else index
            for part in range(world.scenery_parts, world.scenery_parts + world.ball_parts):
                _pack(world, out, count, part, ball, world.first_ball_bit + record * world.ball_bits)
        out[count, world.key_words] = past
        out[count, world.key_words + 1] = code | WINS * (outcome == WON)
        world.wins += outcome == WON
        count += 1
    w.undo(world)
    return count


@routine
def _can_step(world: World, ball: int, tile: int, heading: int) -> bool:
    ahead = step(tile, heading)
    if occupant(world, ahead) or w.ground_at(world, ahead) & ground.COVERED:
        return False
    return is_passable(world, tile, heading, ball, 0, True)


@inlined
def _way(origin: int, there: int) -> int:
    """The direction of another tile in the same row or column."""
    if origin // w.ROW == there // w.ROW:
        return 1 + (there < origin) * 2
    return (there > origin) * 2 if (there - origin) % w.ROW == 0 else NO_HEADING


@inlined
def _is_still_on(world: World, handle: int, tile: int) -> bool:
    ball = w.entity_of(world, handle)
    return not world.failed and place_of(world, ball) == tile and w.heading_of(world, ball) == NO_HEADING


@inlined
def _travel(world: World, ball: int, length: int, kind: int) -> int:
    """Go along `path`. Gives the count of changes on reaching its end, or -1 if the Action is refused."""
    handle, changes = w.handle_of(world, ball), -1
    world.round += 1
    for index in range(length):
        origin, here = world.path[index], world.path[index + 1]
        heading = _way(origin, here)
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
        if momentum:
            w.roll(world, ball, heading, momentum)
        fire(world, w.ENTERED, here, handle, heading, momentum, PATH_END if arrived else MID_PATH)
        if arrived and not momentum and w.entity_of(world, handle) and world.stopped_in[ball] != world.round:
            world.stopped_in[ball], world.stopped_heading[ball] = world.round, heading
    rest_if_spent(world, w.entity_of(world, handle))
    fire_rested(world)
    return changes


@routine
def _try(
    world: World, ball: int, length: int, kind: int, walks: bool, out: Rows, count: int, node: int, work: int
) -> int:
    w.commit(world)  # finding the path is no part of the effort
    world.chosen = _way(world.path[0], world.path[1]) if kind == SHOOT else NO_HEADING
    changes = _travel(world, ball, length, kind)
    outcome = FAILED if changes < 0 else resolve(world, False)
    notes = 0
    if walks and outcome == RESTING and changes == world.changes:
        place = 0
        for other in range(w.FIRST_BALL, w.FIRST_BALL + world.pool):
            controllable = world.piece[w.piece_of(world, other), w.CONTROLLABLE]
            place += controllable and place_of(world, other) < place_of(world, ball)
        notes = note_for(place)
    code = action_code(kind, world.path[0], world.path[length])
    return _record(world, outcome, out, count, history(node, work + length, notes), code)


@inlined
def _shoots(world: World, ball: int, out: Rows, count: int, node: int, work: int) -> int:
    world.path[0] = place_of(world, ball)
    for heading in range(4):
        length = 0
        while _can_step(world, ball, world.path[length], heading):
            world.path[length + 1] = step(world.path[length], heading)
            length += 1
            count = _try(world, ball, length, SHOOT, False, out, count, node, work)
    return count


@inlined
def _moves(world: World, ball: int, walked: bool, out: Rows, count: int, node: int, work: int) -> int:
    """A Move *walks* if it changes nothing but the Chromate's tile. A second Move then does what one would.

    That needs paths that neither change anything nor depend on where Chromates are.
    It also needs nothing to react to either departure or to the second arrival, whose heading may differ,
    and a Move back to the first tile to be a return to the first state.
    """
    origin = place_of(world, ball)
    quiet_origin = not w.reactions(world, origin, ball) & REACTS << w.LEFT
    walks = world.pruned and world.paths_are_inert and quiet_origin
    if walks:
        changes = world.changes
        walks = resolve(world, False) == RESTING and changes == world.changes
        w.undo(world)
    world.queue[0], world.came_from[origin] = origin, origin
    found, index = 1, 0
    while index < found:
        for heading in range(4):
            ahead = step(world.queue[index], heading)
            if not world.came_from[ahead] and _can_step(world, ball, world.queue[index], heading):
                world.queue[found], world.came_from[ahead] = ahead, world.queue[index]
                found += 1
        index += 1
    for index in range(1, found):
        target = tile = world.queue[index]
        if walked and quiet_origin and not w.reactions(world, target, ball) & _ON_ARRIVAL:
            continue
        length = 0
        while tile != origin:
            tile, length = world.came_from[tile], length + 1
        world.path[length] = target
        for place in range(length, 0, -1):
            world.path[place - 1] = world.came_from[world.path[place]]
        count = _try(world, ball, length, MOVE, walks, out, count, node, work)
    for index in range(found):
        world.came_from[world.queue[index]] = 0
    return count


@inlined
def _tilt(world: World, direction: int) -> int:
    pushed, world.chosen = 0, direction
    for index in range(w.list_balls(world)):
        ball = world.balls[index]
        if is_passable(world, place_of(world, ball), direction, ball, UNLIMITED, False):
            w.note(world, w.WAITING + pushed, ball, 0, direction, UNLIMITED)
            pushed += 1
    start_waiting(world, pushed)
    return resolve(world, False)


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
    world.chosen = _way(w.tile_of(world, entity), second) if second and way == NO_HEADING else way
    world.second_tile = second
    run_for(world, world.actions[action, w.START], w.CLICKED, entity, world.chosen)
    outcome = resolve(world, False)
    # One that leads back to where it began has no child either.
    return FAILED if outcome == RESTING and not world.journalled else outcome


@routine
def _learn(
    world: World, action: int, entity: int, second: int, way: int, code: int, out: Rows, row: int
) -> int:
    """Play the Action for the memo, with that row as working space. Gives its leaf."""
    world.tracing, world.question_count = True, 0
    outcome = _play_own(world, action, entity, second, way)
    is_light = world.first_effort + world.effort_limit - world.last_effort < memo.LIGHT_TICKS
    is_light &= world.effort - world.first_effort < world.light_effort
    pruned, wins = world.pruned, world.wins
    world.tracing = world.pruned = False
    _record(world, outcome, out, row, 0, 0)
    world.pruned, world.wins = pruned, wins
    return memo.remember(world, code, out, row, outcome, world.work, is_light)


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
    work, leaf = work_of(nodes[node, world.key_words]), memo.recall(world, code) if world.memoises else 0
    if not leaf:
        if not world.is_set_up:
            _set_up(world, nodes, node)
        if not world.memoises:
            outcome = _play_own(world, action, entity, second, way)
            return _record(world, outcome, out, count, history(node, work + world.work, 0), code)
        leaf = _learn(world, action, entity, second, way, code, out, count)
    return memo.write_child(world, leaf, code, out, count, node, work)


@inlined
def _own_actions(world: World, action: int, nodes: Rows, node: int, out: Rows, count: int) -> int:
    firsts = seconds = 1
    world.pickable[0, 0] = world.pickable[1, 0] = 0
    if world.actions[action, w.PICKS]:
        if not world.is_set_up:
            _set_up(world, nodes, node)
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


@routine
def _stock_actions(world: World, nodes: Rows, node: int, out: Rows, count: int) -> int:
    _set_up(world, nodes, node)
    work, notes = work_of(nodes[node, world.key_words]), nodes[node, world.key_words] & NOTE_MASK
    for direction in range(4 * world.can_tilt):
        code = action_code(TILT, 0, direction)
        count = _record(world, _tilt(world, direction), out, count, history(node, work + 1, 0), code)
    place = 0
    for ball in range(w.FIRST_BALL, w.FIRST_BALL + world.pool):
        if world.piece[w.piece_of(world, ball), w.CONTROLLABLE]:
            usable = not w.ground_at(world, place_of(world, ball)) & ground.COVERED
            if usable and world.can_shoot:
                count = _shoots(world, ball, out, count, node, work)
            if usable and world.can_move:
                count = _moves(world, ball, notes & note_for(place) != 0, out, count, node, work)
            place += 1
    return count


@kernel(WORLD, ROWS, INT, INT, ROWS, INT)
def expand(world: World, nodes: Rows, node: int, last: int, out: Rows, room: int) -> tuple[int, int, int]:
    """See `Rules.expand`. For the opening, the world must be as the level has it."""
    count = world.wins = world.effort = 0
    if node == OPENING:
        w.commit(world)
        fire_everywhere(world, w.LEVEL_STARTS)
        return last, _record(world, resolve(world, True), out, 0, 0, 0), world.wins
    while node < last and count <= room and world.effort < _EFFORT:
        world.is_set_up = False
        if world.can_move | world.can_shoot | world.can_tilt:
            count = _stock_actions(world, nodes, node, out, count)
        if world.memoises:
            memo.take_state(world, nodes, node)
        for action in range(world.action_count):
            count = _own_actions(world, action, nodes, node, out, count)
        world.effort += 1
        node += 1
    return node, count, world.wins
