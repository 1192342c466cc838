"""The compiled twin of the systems' interpreter for behaviours.

An instruction is a row of `code`. It names the instruction to go to next, and a condition names two. Its
DEPTH picks the tile and subject that it is about: `beside` and `linked` set up the next depth.
"""

from components.chromentum.chromate import UNLIMITED
from components.core.behaviour import MOMENTUM_CAP, SIGNAL_BUDGET
from game.chromentum.solver.kernels import ground
from game.chromentum.solver.kernels import mod_world as w
from game.chromentum.solver.kernels.compiler import inlined, routine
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
    heading_of,
    occupant,
    piece_of,
)

OP, DEPTH, A, B, YES, NO = range(6)
# `_decide` does these,
EQUALS, AT_LEAST, COLOUR_IS, HEADING_IS, TILE_HAS, SUBJECT_HAS, OCCUPIED, IS_ROLLING, TRAVELLING = range(9)
GO_BESIDE, GO_HERE, GO_NEXT_LINK = range(9, 12)
# and stops at these.
END, BLOCK, CLEAR, GO_ALONG, STOP, ROLL, TURN, ADD_MOMENTUM, SET_MOMENTUM = range(12, 21)
TELEPORT_LINKED, TELEPORT, BECOME, REMOVE, ROTATE, SPAWN, ASSIGN, ADD, TOGGLE, SIGNAL, LOSE = range(21, 32)
# An operand is a row of one of these, its argument and its sign.
CONSTANT, OWN_FIELD, FIELD, CURRENT_MOMENTUM, SIGNAL_VALUE = range(5)
FROM_HEADING = 4

# A test can be asked in the middle of a behaviour, so each has a frame.
_FIRING, _TESTING = 0, 1
_TRIGGER, _HEADING, _MOMENTUM, _SIGNAL, _TRAVELLING, _SELF, _FACING = range(7)
# Half of what the systems count for an effect.
_EFFECT_EFFORT = 12
_TESTS = REACTS << w.ENTERING | REACTS << w.LEAVING


@inlined
def _scope(world: World, frame: int, pc: int) -> tuple[int, int]:
    """The instruction's tile and subject."""
    row = 2 * world.code[pc, DEPTH] + frame
    return world.scope[row, 0], entity_of(world, world.scope[row, 1])


@inlined
def _has(world: World, entity: int, component: int) -> int:
    return world.has[piece_of(world, entity) * world.components + component]


@inlined
def _heading(world: World, frame: int, subject: int) -> int:
    fixed = frame == _TESTING or world.frame[frame, _TRIGGER] == w.LEFT
    rolling = heading_of(world, subject)
    return world.frame[frame, _HEADING] if fixed or rolling == NO_HEADING else rolling


@inlined
def _momentum(world: World, frame: int, subject: int) -> int:
    own = frame == _FIRING and heading_of(world, subject) != NO_HEADING
    return world.memory[MOMENTUM + subject] if own else world.frame[frame, _MOMENTUM]


@routine
def _direction(world: World, frame: int, subject: int, bearing: int) -> int:
    facing = world.frame[frame, _FACING]
    base = _heading(world, frame, subject) if bearing & FROM_HEADING else facing
    if base == NO_HEADING:
        return NO_HEADING
    return base + (-bearing if facing & w.MIRRORED else bearing) & 3


@routine
def _holder(world: World, frame: int, here: int, subject: int, operand: int) -> int:
    """The entity whose field the operand means. Entity 0 has every field at its default."""
    component = world.field[world.operand[operand, 1], w.COMPONENT]
    if world.operand[operand, 0] == OWN_FIELD:
        entity = entity_of(world, world.frame[frame, _SELF])
        return entity * _has(world, entity, component)
    if _has(world, subject, component):
        return subject
    for layer in range(CHROMATE_LAYER):
        if _has(world, layer * TILES + here, component):
            return layer * TILES + here
    return 0


@routine
def _value(world: World, frame: int, here: int, subject: int, operand: int) -> int:
    kind, number = world.operand[operand, 0], world.operand[operand, 1]
    if kind == CURRENT_MOMENTUM:
        number = _momentum(world, frame, subject)
    elif kind == SIGNAL_VALUE:
        number = world.frame[frame, _SIGNAL]
    elif kind != CONSTANT:
        number = world.memory[FIELDS + number * ENTITIES + _holder(world, frame, here, subject, operand)]
    return number * world.operand[operand, 2]


@inlined
def _go(world: World, frame: int, pc: int, here: int, subject: int) -> bool:
    """Set up the next depth. False if there is no such tile."""
    op, row = world.code[pc, OP], 2 * (world.code[pc, DEPTH] + 1) + frame
    there, found = here, True
    if op == GO_BESIDE:
        direction = _direction(world, frame, subject, world.code[pc, A])
        there = w.step(here, direction & 3)
        found = direction != NO_HEADING and world.number[there] != 0
    elif op == GO_NEXT_LINK:
        there = world.next_link[world.scope[row, 0]]
        found = there != 0 and there != here
    world.scope[row, 0], world.scope[row, 1] = there, handle_of(world, occupant(world, there))
    return found


@routine
def _decide(world: World, frame: int, pc: int) -> int:
    """Follow conditions from an instruction, as far as the first that is not one."""
    while world.code[pc, OP] < END:
        if world.effort > world.last_effort:
            world.failed = True
            return 0
        op, a = world.code[pc, OP], world.code[pc, A]
        here, subject = _scope(world, frame, pc)
        if op <= AT_LEAST:
            excess = _value(world, frame, here, subject, a) - _value(
                world, frame, here, subject, world.code[pc, B]
            )
            holds = excess == 0 if op == EQUALS else excess >= 0
        elif op == COLOUR_IS:
            holds = world.piece[piece_of(world, subject), w.COLOUR] == a
        elif op == HEADING_IS:
            heading = _heading(world, frame, subject)
            holds = heading != NO_HEADING and heading == _direction(world, frame, subject, a)
        elif op == TILE_HAS:
            holds = _has(world, here, a) | _has(world, TILES + here, a) | _has(world, 2 * TILES + here, a)
        elif op == SUBJECT_HAS:
            holds = _has(world, subject, a)
        elif op == OCCUPIED:
            holds = occupant(world, here)
        elif op == IS_ROLLING:
            holds = heading_of(world, subject) != NO_HEADING
        elif op == TRAVELLING:
            holds = world.frame[frame, _TRAVELLING]
        else:
            holds = _go(world, frame, pc, here, subject)
        pc = world.code[pc, YES if holds else NO]
        world.effort += 1
    return pc


@inlined
def _take_up(
    world: World, frame: int, trigger: int, passing: int, here: int, subject: int, layer: int
) -> int:
    """Make the piece in this layer the frame's own, and give its first instruction, or 0."""
    entity = entity_of(world, subject) if layer == CHROMATE_LAYER else layer * TILES + here
    pc = world.entry[piece_of(world, entity), 2 * trigger + passing]
    if pc:
        world.frame[frame, _TRIGGER], world.frame[frame, _SELF] = trigger, handle_of(world, entity)
        world.frame[frame, _FACING] = world.memory[FORM + entity] & w.FACINGS - 1
        world.scope[frame, 0], world.scope[frame, 1] = here, subject
    return pc


@inlined
def _describe(world: World, frame: int, heading: int, momentum: int, signal: int, travelling: int) -> None:
    world.frame[frame, _HEADING], world.frame[frame, _MOMENTUM] = heading, momentum
    world.frame[frame, _SIGNAL], world.frame[frame, _TRAVELLING] = signal, travelling


@routine
def _is_blocked(world: World, tile: int, heading: int, ball: int, momentum: int, travelling: int) -> bool:
    _describe(world, _TESTING, heading, momentum, 0, travelling)
    for test in range(8):
        trigger, here = (w.LEAVING, tile) if test < 4 else (w.ENTERING, w.step(tile, heading))
        pc = _take_up(world, _TESTING, trigger, 0, here, handle_of(world, ball), test & 3)
        if pc and world.code[_decide(world, _TESTING, pc), OP] == BLOCK:
            return True
    return False


@routine
def is_passable(world: World, tile: int, heading: int, ball: int, momentum: int, travelling: int) -> bool:
    here, there = w.reactions(world, tile, ball), w.ground_at(world, w.step(tile, heading))
    if not ground.are_joined(here, there, heading) or ground.are_fenced(here, there, heading):
        return False
    return not ((here | there) & _TESTS and _is_blocked(world, tile, heading, ball, momentum, travelling))


@inlined
def _go_along(world: World, pc: int, subject: int) -> None:
    """Carry the next depth, which is on the next tile already, on to the first that is occupied or closed."""
    way, row = (
        _direction(world, _FIRING, subject, world.code[pc, A]),
        2 * (world.code[pc, DEPTH] + 1) + _FIRING,
    )
    there = world.scope[row, 0]
    while not occupant(world, there) and is_passable(world, there, way, 0, 0, False):
        there = w.step(there, way)
        world.effort += 1
    world.scope[row, 0], world.scope[row, 1] = there, handle_of(world, occupant(world, there))


@inlined
def _capped(momentum: int) -> int:
    return UNLIMITED if momentum >= UNLIMITED else min(max(momentum, 0), MOMENTUM_CAP)


@inlined
def _steer(world: World, pc: int, here: int, subject: int) -> None:
    op = world.code[pc, OP]
    heading, momentum = heading_of(world, subject), world.memory[MOMENTUM + subject]
    if op == STOP or (heading == NO_HEADING and op != ROLL):
        w.stop(world, subject)
        return
    if op <= TURN:
        heading = _direction(world, _FIRING, subject, world.code[pc, A])
    if op != TURN and (op != ADD_MOMENTUM or momentum < UNLIMITED):
        amount = _value(world, _FIRING, here, subject, world.code[pc, B])
        momentum = _capped(amount + momentum * (op == ADD_MOMENTUM))
    if heading != NO_HEADING:
        w.roll(world, subject, heading, momentum)


@inlined
def _teleport(world: World, pc: int, here: int, subject: int) -> None:
    there = world.next_link[here]
    if world.code[pc, OP] == TELEPORT:
        direction = _direction(world, _FIRING, subject, world.code[pc, A])
        there = here if direction != NO_HEADING else 0
        for _ in range(world.code[pc, B] if there else 0):
            there = w.step(there, direction)
            if not world.number[there]:
                break
    if not occupant(world, there) and w.fits(world, piece_of(world, subject), there):
        w.put(world, subject, there)


@inlined
def _alter(world: World, pc: int, here: int, subject: int) -> None:
    """Become, remove, rotate or spawn. A is the layer."""
    op, layer, argument = world.code[pc, OP], world.code[pc, A], world.code[pc, B]
    entity = subject if layer == CHROMATE_LAYER else layer * TILES + here
    if layer == w.SELF:
        entity = entity_of(world, world.frame[_FIRING, _SELF])
    form, facing = world.memory[FORM + entity], world.frame[_FIRING, _FACING]
    if op == SPAWN:
        if not (occupant(world, here) if layer == CHROMATE_LAYER else form) and w.fits(world, argument, here):
            entity = w.new_ball(world, here) if layer == CHROMATE_LAYER else entity
            w.build(world, entity, argument, facing)
            row = 2 * world.code[pc, DEPTH] + _FIRING
            if layer == CHROMATE_LAYER and not world.scope[row, 1]:
                world.scope[row, 1] = handle_of(world, entity)
    elif form and op == REMOVE:
        w.remove(world, entity)
    elif form and op == ROTATE:
        if world.piece[form >> 3, w.TURNS]:
            w.set_form(world, entity, form & ~3 | form + (-argument if facing & w.MIRRORED else argument) & 3)
    elif form:
        w.build(world, entity, argument, form & w.FACINGS - 1 if world.piece[form >> 3, w.TURNS] else facing)
        tile = w.place_of(world, entity) if entity >= w.FIRST_BALL else entity & TILES - 1
        for upper in range(w.EXTRA_LAYER, CHROMATE_LAYER + 1):
            held = occupant(world, tile) if upper == CHROMATE_LAYER else upper * TILES + tile
            if piece_of(world, held) and not w.fits(world, piece_of(world, held), tile):
                w.remove(world, held)


@inlined
def _assign(world: World, pc: int, here: int, subject: int) -> None:
    op, field = world.code[pc, OP], world.operand[world.code[pc, A], 1]
    entity = _holder(world, _FIRING, here, subject, world.code[pc, A])
    address, low, high = (
        FIELDS + field * ENTITIES + entity,
        world.field[field, w.LOW],
        world.field[field, w.HIGH],
    )
    now = world.memory[address]
    if op == TOGGLE:
        number = low if now >= high else now + 1
    else:
        number = _value(world, _FIRING, here, subject, world.code[pc, B]) + now * (op == ADD)
    if entity:
        w.write(world, address, min(max(number, low), high))


@inlined
def _send(world: World, here: int, value: int) -> None:
    # Every signal is delivered before anything can win, so it may as well be counted as it is sent.
    there = world.next_link[here]
    while there and there != here:
        world.delivered += 1
        there = world.next_link[there]
    if world.delivered > SIGNAL_BUDGET:
        world.failed = True
    elif there:
        world.signals[world.signals_sent, 0], world.signals[world.signals_sent, 1] = here, value
        world.signals_sent += 1


@routine
def _run(world: World, pc: int) -> None:
    while not world.failed:
        pc = _decide(world, _FIRING, pc)
        op, following = world.code[pc, OP], YES
        if op == END:
            break
        here, subject = _scope(world, _FIRING, pc)
        if op == CLEAR:
            way = _direction(world, _FIRING, subject, world.code[pc, A])
            free = way != NO_HEADING and not occupant(world, w.step(here, way))
            if not (
                free and is_passable(world, here, way, subject, _momentum(world, _FIRING, subject), False)
            ):
                following = NO
        elif op == GO_ALONG:
            _go_along(world, pc, subject)
        elif op <= SET_MOMENTUM:
            if subject:
                _steer(world, pc, here, subject)
        elif op <= TELEPORT:
            if subject:
                _teleport(world, pc, here, subject)
        elif op <= SPAWN:
            _alter(world, pc, here, subject)
        elif op <= TOGGLE:
            _assign(world, pc, here, subject)
        elif op == SIGNAL:
            _send(world, here, _value(world, _FIRING, here, subject, world.code[pc, B]))
        else:
            world.failed = True
        pc = world.code[pc, following]
        world.effort += _EFFECT_EFFORT if op >= STOP else 1
        world.failed |= world.effort > world.last_effort


@routine
def _deliver_signals(world: World) -> None:
    while world.signals_read < world.signals_sent and not world.failed:
        origin, signal = world.signals[world.signals_read, 0], world.signals[world.signals_read, 1]
        world.signals_read += 1
        _describe(world, _FIRING, NO_HEADING, 0, signal, False)
        here = world.first_link[origin]
        while True:
            subject = handle_of(world, occupant(world, here))
            for layer in range(0 if here == origin else 4):
                pc = _take_up(world, _FIRING, w.SIGNALLED, 0, here, subject, layer)
                if pc:
                    _run(world, pc)
                    subject = world.scope[_FIRING, 1]
            here = world.next_link[here]
            if here == world.first_link[origin]:
                break


@routine
def _fire(
    world: World, trigger: int, here: int, subject: int, heading: int, momentum: int, path: int
) -> None:
    for layer in range(4):
        pc = _take_up(world, _FIRING, trigger, path >> 1, here, subject, layer)
        if pc:
            _describe(world, _FIRING, heading, momentum, 0, path & 1)
            _run(world, pc)
            subject = world.scope[_FIRING, 1]  # a spawned Chromate may have become it
            _deliver_signals(world)


# How a trigger stands to a Move's path or a red line.
OFF_PATH, PATH_END, MID_PATH = 0, 1, 3


@inlined
def fire(world: World, trigger: int, here: int, subject: int, heading: int, momentum: int, path: int) -> None:
    """Run the trigger on each piece here, and then on the Chromate that has the handle `subject`."""
    if w.reactions(world, here, entity_of(world, subject)) & REACTS << trigger:
        _fire(world, trigger, here, subject, heading, momentum, path)


@routine
def fire_everywhere(world: World, trigger: int) -> bool:
    """Fire on each tile where some piece has the trigger now, in reading order. False if none has."""
    count = 0
    for site in range(world.site_count[trigger]):
        here = world.sites[trigger, site]
        if w.reactions(world, here, occupant(world, here)) & REACTS << trigger:
            world.notes[w.WAITING + count, 1] = here
            count += 1
    for row in range(w.WAITING, w.WAITING + count):
        here = world.notes[row, 1]
        _fire(world, trigger, here, handle_of(world, occupant(world, here)), NO_HEADING, 0, OFF_PATH)
    return count > 0
