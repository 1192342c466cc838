"""Effects in the compiled interpreter. Each takes its instruction and its view."""

from components.chromentum.chromate import SLIDING, UNLIMITED
from components.chromentum.level import MAX_ELEVATION
from components.core.behaviour import MOMENTUM_CAP, SIGNAL_BUDGET
from game.chromentum.solver.kernels import ground
from game.chromentum.solver.kernels import mod_ops as o
from game.chromentum.solver.kernels import mod_world as w
from game.chromentum.solver.kernels.compiler import inlined, routine
from game.chromentum.solver.kernels.mod_conditions import is_passable
from game.chromentum.solver.kernels.mod_ops import (
    CURSOR,
    FIRING,
    OP,
    STRIDE,
    SUBJECT,
    TILE,
    A,
    B,
    C,
)
from game.chromentum.solver.kernels.mod_values import (
    direction_in,
    heading_in,
    holder_in,
    subject_of,
    value_in,
)
from game.chromentum.solver.kernels.mod_world import (
    CHROMATE_LAYER,
    ENTITIES,
    FIELDS,
    FORM,
    MOMENTUM,
    NO_HEADING,
    REACTS,
    TILES,
    World,
    entity_of,
    handle_of,
    has,
    heading_of,
    occupant,
    piece_of,
    place_of,
)

# A row of `waiting` is a firing that waits its turn. The subject must still be on ANCHOR, unless that is 0.
TRIGGER, HERE, WHO, WAY, PACE, NUMBER, ANCHOR = range(7)
# In place of a trigger, for a signal on its way to the linked tiles.
SIGNAL = -1


@routine
def _later(world: World, trigger: int, here: int, subject: int, heading: int, anchor: int) -> int:
    """Gives its row. `subject` is a handle."""
    row = world.waiting_count
    world.failed |= row >= SIGNAL_BUDGET
    world.waiting_count += row < SIGNAL_BUDGET
    world.waiting[row, TRIGGER], world.waiting[row, HERE], world.waiting[row, WHO] = trigger, here, subject
    world.waiting[row, WAY], world.waiting[row, ANCHOR] = heading, anchor
    world.waiting[row, PACE] = world.waiting[row, NUMBER] = 0
    return row


@inlined
def _later_if_wanted(world: World, trigger: int, here: int, ball: int, heading: int, anchor: int) -> None:
    if world.reacting & REACTS << trigger:
        _later(world, trigger, here, handle_of(world, ball), heading, anchor)


@inlined
def send(world: World, pc: int, view: int) -> None:
    """Signal or fire."""
    here, number = world.scope[view, TILE], value_in(world, view, world.code[pc, B])
    if world.code[pc, OP] == o.FIRE:
        row = _later(world, world.code[pc, A], here, world.scope[view, SUBJECT], heading_in(world, view), 0)
        world.waiting[row, PACE], world.waiting[row, NUMBER] = world.frame[FIRING, o.TRIGGER_MOMENTUM], number
    elif world.next_link[here]:
        world.waiting[_later(world, SIGNAL, here, 0, NO_HEADING, 0), NUMBER] = number


@inlined
def go_along(world: World, pc: int, view: int) -> None:
    """Carry the next depth, which is on the next tile already, on to the first that is occupied or closed."""
    way, there = direction_in(world, view, world.code[pc, A]), world.scope[view + 2, TILE]
    while not occupant(world, there) and is_passable(world, there, way, 0, 0, False):
        there = w.step(there, way)
        world.effort += 1
    world.scope[view + 2, TILE], world.scope[view + 2, SUBJECT] = (
        there,
        handle_of(world, occupant(world, there)),
    )


@inlined
def list_for_each(world: World, pc: int, view: int) -> None:
    inner = view + 2
    count = w.list_pieces(world, world.code[pc, A], inner)
    world.effort += count
    world.listed[inner, count] = 0
    from_the_end = 1 <= heading_in(world, view) <= 2
    world.scope[inner, CURSOR], world.scope[inner, STRIDE] = (count, -1) if from_the_end else (-1, 1)


@inlined
def _capped(momentum: int) -> int:
    return UNLIMITED if momentum >= UNLIMITED else min(max(momentum, 0), MOMENTUM_CAP)


@inlined
def steer(world: World, pc: int, view: int, subject: int) -> None:
    op = world.code[pc, OP]
    heading, momentum = heading_of(world, subject), world.memory[MOMENTUM + subject]
    if op == o.STOP or (heading == NO_HEADING and op != o.ROLL):
        w.stop(world, subject)
        return
    if op <= o.TURN:
        heading = direction_in(world, view, world.code[pc, A])
    if op != o.TURN and (op != o.ADD_MOMENTUM or momentum < UNLIMITED):
        momentum = _capped(value_in(world, view, world.code[pc, B]) + momentum * (op == o.ADD_MOMENTUM))
    if heading != NO_HEADING:
        w.roll(world, subject, heading, momentum)


@inlined
def teleport(world: World, pc: int, view: int, subject: int) -> None:
    here = world.scope[view, TILE]
    there = world.next_link[here]
    if world.code[pc, OP] == o.TELEPORT:
        direction = direction_in(world, view, world.code[pc, A])
        there = here if direction != NO_HEADING else 0
        for _ in range(value_in(world, view, world.code[pc, B]) if there else 0):
            there = w.step(there, direction)
            if not world.number[there]:
                break
    if not occupant(world, there) and w.fits(world, piece_of(world, subject), there):
        w.put(world, subject, there)


@routine
def stepping_line(world: World, pc: int, view: int, ball: int, heading: int) -> int:
    """How many Chromates would move."""
    tile, length, most = place_of(world, ball), 1, value_in(world, view, world.code[pc, B])
    while is_passable(world, tile, heading, ball, 0, False):
        world.effort += 1
        tile = w.step(tile, heading)
        ball = occupant(world, tile)
        if not ball:
            return length
        if length > most or not has(world, ball, world.code[pc, C]):
            break
        length += 1
    return 0


@inlined
def _step(world: World, pc: int, view: int, subject: int, heading: int) -> None:
    length, start = stepping_line(world, pc, view, subject, heading), place_of(world, subject)
    stride = w.step(start, heading) - start
    if not length:
        other = occupant(world, start + stride)
        if other and w.is_joined(world, start, heading):
            _later_if_wanted(world, w.STRUCK, start + stride, other, heading, start + stride)
        else:
            _later_if_wanted(world, w.BUMPED, start + stride, subject, heading, start)
    for index in range(length):
        ahead = start + (length - index) * stride
        ball, turned = (
            occupant(world, ahead - stride),
            ground.heading_within(w.ground_at(world, ahead), heading),
        )
        w.put(world, ball, ahead)
        _later_if_wanted(world, w.LEFT, ahead - stride, ball, heading, 0)
        _later_if_wanted(world, w.ENTERED, ahead, ball, turned, ahead)
        _later_if_wanted(world, w.RESTED, ahead, ball, turned, ahead)
        world.again = True


@inlined
def _swap(world: World, subject: int, there: int) -> None:
    here, other = place_of(world, subject), occupant(world, there)
    if w.fits(world, piece_of(world, subject), there) and (
        not other or w.fits(world, piece_of(world, other), here)
    ):
        w.put(world, subject, there)
        if other:
            w.put(world, other, here)


@inlined
def move(world: World, pc: int, view: int, subject: int) -> None:
    """Step, slide or swap."""
    op = world.code[pc, OP]
    heading = 0 if op == o.SWAP_SECOND else direction_in(world, view, world.code[pc, A])
    if heading == NO_HEADING:
        return
    if op == o.STEP:
        _step(world, pc, view, subject, heading)
    elif op == o.SLIDE:
        w.roll(world, subject, heading, SLIDING)
    else:
        _swap(
            world, subject, w.step(place_of(world, subject), heading) if op == o.SWAP else world.second_tile
        )


@routine
def alter(world: World, pc: int, view: int) -> None:
    """Become, remove, rotate, face or spawn. A is the layer."""
    op, layer, argument, here = (
        world.code[pc, OP],
        world.code[pc, A],
        world.code[pc, B],
        world.scope[view, TILE],
    )
    entity = subject_of(world, view) if layer == CHROMATE_LAYER else layer * TILES + here
    if layer == w.SELF:
        entity = entity_of(world, world.frame[FIRING, o.OWNER])
    w.consult(world, entity)
    form, facing = world.memory[FORM + entity], world.frame[FIRING, o.FACING]
    if op == o.SPAWN:
        if not (occupant(world, here) if layer == CHROMATE_LAYER else form) and w.fits(world, argument, here):
            entity = w.new_ball(world, here) if layer == CHROMATE_LAYER else entity
            w.build(world, entity, argument, facing)
            if layer == CHROMATE_LAYER and not world.scope[view, SUBJECT]:
                world.scope[view, SUBJECT] = handle_of(world, entity)
    elif form and op == o.REMOVE:
        w.remove(world, entity)
    elif form and op >= o.ROTATE:
        way = form + (-argument if facing & w.MIRRORED else argument) & 3
        way = direction_in(world, view, argument) if op == o.FACE else way
        if world.piece[form >> 3, w.TURNS] and way != NO_HEADING:
            w.set_form(world, entity, form & ~3 | way)
    elif form:
        w.build(world, entity, argument, form & w.FACINGS - 1 if world.piece[form >> 3, w.TURNS] else facing)
        tile = w.tile_of(world, entity)
        for upper in range(w.EXTRA_LAYER, CHROMATE_LAYER + 1):
            held = occupant(world, tile) if upper == CHROMATE_LAYER else upper * TILES + tile
            if piece_of(world, held) and not w.fits(world, piece_of(world, held), tile):
                w.remove(world, held)


@routine
def assign(world: World, pc: int, view: int) -> None:
    """Set, add to or toggle a field, a variable or the elevation. A is its operand."""
    op, operand, here = world.code[pc, OP], world.code[pc, A], world.scope[view, TILE]
    kind, index = world.operand[operand, 0], world.operand[operand, 1]
    if kind == o.ELEVATION:
        w.consult(world, here)
        address, low, high, exists = w.ELEVATION + here, 0, MAX_ELEVATION, world.number[here]
    elif kind == o.VARIABLE:
        address, low, high, exists = (
            w.VARIABLES + index,
            world.variable[index, 0],
            world.variable[index, 1],
            1,
        )
    else:
        exists = holder_in(world, view, operand)
        address, low, high = (
            FIELDS + index * ENTITIES + exists,
            world.field[index, w.LOW],
            world.field[index, w.HIGH],
        )
    now = world.memory[address]
    if op == o.TOGGLE:
        number = low if now >= high else now + 1
    else:
        number = min(max(value_in(world, view, world.code[pc, B]) + now * (op == o.ADD), low), high)
    if exists and kind == o.ELEVATION:
        w.set_elevation(world, here, number)
    elif exists:
        w.write(world, address, number)
