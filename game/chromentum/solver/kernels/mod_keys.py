"""Keys for a level with YAML mods.

A key is a string of bits. It holds each *part* of the scenery that can change, and then a record of the same
kind for each Chromate, in reading order. Where Chromates can be spawned, every tile has a record.
"""

from game.chromentum.solver.kernels import mod_memo as memo
from game.chromentum.solver.kernels import mod_world as w
from game.chromentum.solver.kernels.compiler import inlined, routine
from game.chromentum.solver.kernels.mod_world import (
    ADDRESS,
    BIT,
    BITS,
    FIRST_CHOICE,
    LEAST,
    World,
    place_of,
)
from game.chromentum.solver.kernels.store import (
    FAILED,
    RESTING,
    WINS,
    WON,
    Rows,
)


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
def _unpack_all(world: World, nodes: Rows, node: int) -> None:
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
    for index in range(world.most_balls):
        base, ball = world.first_ball_bit + index * world.ball_bits, w.FIRST_BALL + world.pool
        # The first part says whether there is a Chromate: it is the form if every tile has a record.
        if _unpack(world, nodes, node, world.scenery_parts, base):
            world.memory[w.PLACE + ball] = world.numbered[index + 1]
            for part in range(world.scenery_parts, world.scenery_parts + world.ball_parts):
                world.memory[world.parts[part, ADDRESS] + ball] = _unpack(world, nodes, node, part, base)
            world.memory[w.OCCUPANT + place_of(world, ball)] = ball
            world.pool += 1
    world.is_set_up = True
    w.commit(world)


@inlined
def set_up(world: World, nodes: Rows, node: int) -> None:
    """Put the state in hand on the board, which an Action that the memo knows does not need."""
    if not world.is_set_up:
        _unpack_all(world, nodes, node)


@inlined
def _is_stranded(world: World) -> bool:
    """Whether too few Chromates have a goal in reach, or some goal is in reach of none."""
    useful = reachable = 0
    for ball in range(w.FIRST_BALL, w.FIRST_BALL + world.pool):
        prospects = world.prospects[w.piece_of(world, ball), place_of(world, ball)]
        useful, reachable = useful + (prospects != 0), reachable | prospects
    return useful < world.needed or reachable != world.all_prospects


@inlined
def effort_on_ticks(world: World) -> int:
    """Of the Action just played."""
    return world.first_effort + world.effort_limit - world.last_effort


@routine
def record(world: World, outcome: int, out: Rows, count: int, past: int, code: int) -> int:
    """Write the position as a child, unless it is hopeless, and take the Action back."""
    if outcome != FAILED:
        on_ticks = effort_on_ticks(world)
        on_behaviours = world.effort - world.first_effort + world.delivered + (world.looked_at >> 2)
        world.heavy |= on_ticks > world.light_ticks_effort or on_behaviours > world.light_effort
    if outcome == WON or (outcome == RESTING and not (world.pruned and _is_stranded(world))):
        for word in range(world.key_words):
            out[count, word] = 0
        for part in range(world.scenery_parts):
            _pack(world, out, count, part, 0, 0)
        for index in range(w.list_balls(world)):
            ball = world.balls[index]
            place = world.number[place_of(world, ball)] - 1 if world.record_a_tile else index
            for part in range(world.scenery_parts, world.scenery_parts + world.ball_parts):
                _pack(world, out, count, part, ball, world.first_ball_bit + place * world.ball_bits)
        out[count, world.key_words] = past
        out[count, world.key_words + 1] = code | WINS * (outcome == WON)
        world.wins += outcome == WON
        count += 1
    w.undo(world)
    return count


@inlined
def start_tracing(world: World, mover: int) -> None:
    world.tracing, world.question_count, world.mover = True, 0, mover


@routine
def learn(world: World, outcome: int, root: int, code: int, work: int, out: Rows, row: int) -> int:
    """Give the memo the Action that has just been traced, with that row as working space. Gives its leaf."""
    is_light = effort_on_ticks(world) < memo.LIGHT_TICKS
    is_light &= world.effort - world.first_effort < world.light_effort
    pruned, wins = world.pruned, world.wins
    world.tracing = world.pruned = False
    record(world, outcome, out, row, 0, 0)
    world.pruned, world.wins = pruned, wins
    return memo.remember(world, root, code, out, row, outcome, work, is_light)
