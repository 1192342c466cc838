"""Conditions in the compiled interpreter, and the tests that say whether a way is passable."""

from game.chromentum.solver.kernels import ground
from game.chromentum.solver.kernels import mod_ops as o
from game.chromentum.solver.kernels import mod_world as w
from game.chromentum.solver.kernels.compiler import inlined, routine
from game.chromentum.solver.kernels.mod_ops import (
    CURSOR,
    DEPTH,
    HEADING,
    NO,
    OP,
    STRIDE,
    SUBJECT,
    TESTING,
    TILE,
    YES,
    A,
    B,
)
from game.chromentum.solver.kernels.mod_values import direction_in, heading_in, subject_of, value_in
from game.chromentum.solver.kernels.mod_world import (
    CHROMATE_LAYER,
    ENTITIES,
    FORM,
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
)

_TESTS = REACTS << w.ENTERING | REACTS << w.LEAVING


@inlined
def _next_piece(world: World, selector: int, inner: int) -> int:
    """The tile of the next piece that fits, or 0."""
    cursor, last, entity = world.scope[inner, CURSOR], w.candidates(world, selector), 0
    world.looked_at += last * (cursor == 0)
    while cursor < last and not entity:
        entity, cursor = w.candidate(world, selector, cursor), cursor + 1
    world.scope[inner, CURSOR] = cursor
    return w.tile_of(world, entity)


@inlined
def _next_listed(world: World, inner: int) -> int:
    """Likewise, of those that LIST_PIECES found. A 0 ends the list."""
    while True:
        world.scope[inner, CURSOR] += world.scope[inner, STRIDE]
        cursor = world.scope[inner, CURSOR]
        if cursor < 0 or not world.listed[inner, cursor]:
            return 0
        if entity_of(world, world.listed[inner, cursor]):
            return w.tile_of(world, world.listed[inner, cursor] & ENTITIES - 1)


@inlined
def _go(world: World, view: int, pc: int) -> bool:
    """Set up the next depth. False if there is nowhere to go."""
    op, inner, here = world.code[pc, OP], view + 2, world.scope[view, TILE]
    if op == o.COUNT_DOWN:
        world.scope[inner, CURSOR] -= 1
        return world.scope[inner, CURSOR] >= 0
    there, heading, found = here, world.scope[view, HEADING], True
    if op in (o.GO_AIMING, o.GO_COUNTING, o.GO_HERE):
        times = 0
        if op == o.GO_AIMING:
            heading = direction_in(world, view, world.code[pc, A])
            found = heading != NO_HEADING
        elif op == o.GO_COUNTING:
            times = min(value_in(world, view, world.code[pc, B]), world.code[pc, A])
        world.scope[inner, TILE], world.scope[inner, SUBJECT] = here, world.scope[view, SUBJECT]
        world.scope[inner, HEADING], world.scope[inner, CURSOR] = heading, times
        return found
    if op == o.GO_NEXT_PIECE:
        there = _next_piece(world, world.code[pc, A], inner)
    elif op == o.GO_NEXT_LISTED:
        there = _next_listed(world, inner)
    elif op == o.GO_BESIDE:
        direction = direction_in(world, view, world.code[pc, A])
        there, found = w.step(here, direction & 3), direction != NO_HEADING
    elif op == o.GO_NEXT_LINK:
        there = world.next_link[world.scope[inner, TILE]]
        found = there != here
    elif op == o.GO_ON:
        heading = world.scope[inner, HEADING]
        there = w.step(world.scope[inner, TILE], heading)
    else:
        there = world.second_tile
    world.scope[inner, TILE], world.scope[inner, SUBJECT] = there, handle_of(world, occupant(world, there))
    world.scope[inner, HEADING] = heading
    return found and world.number[there] != 0


@inlined
def is_filled(world: World, tile: int) -> bool:
    """For a tile with a Circle."""
    circle, ball = piece_of(world, w.CIRCLE_LAYER * TILES + tile), piece_of(world, w.resting_at(world, tile))
    return world.piece[circle, w.COLOUR] == world.piece[ball, w.COLOUR]


@routine
def decide(world: World, frame: int, pc: int) -> int:
    """Follow conditions from an instruction, as far as the first that is not one."""
    while world.code[pc, OP] < o.END:
        if world.effort > world.last_effort:
            world.failed = True
            return 0
        op, a, view = world.code[pc, OP], world.code[pc, A], 2 * world.code[pc, DEPTH] + frame
        here = world.scope[view, TILE]
        if op > o.FILLED:
            holds = _go(world, view, pc)
        elif op <= o.AT_LEAST:
            excess = value_in(world, view, a) - value_in(world, view, world.code[pc, B])
            holds = excess == 0 if op == o.EQUALS else excess >= 0
        elif op == o.SUBJECT_HAS:
            holds = has(world, subject_of(world, view), a)
        elif op == o.TILE_HAS:
            holds = has(world, here, a) | has(world, TILES + here, a) | has(world, 2 * TILES + here, a)
        elif op == o.COLOUR_IS:
            holds = world.piece[piece_of(world, subject_of(world, view)), w.COLOUR] == a
        elif op == o.HEADING_IS:
            heading = heading_in(world, view)
            holds = heading != NO_HEADING and heading == direction_in(world, view, a)
        elif op == o.OCCUPIED:
            holds = occupant(world, here)
        elif op == o.IS_ROLLING:
            holds = heading_of(world, subject_of(world, view)) != NO_HEADING
        elif op == o.TRAVELLING:
            holds = world.frame[frame, o.ON_PATH]
        else:
            holds = piece_of(world, w.CIRCLE_LAYER * TILES + here) != 0 and is_filled(world, here)
        pc = world.code[pc, YES if holds else NO]
        world.effort += 1
    return pc


@inlined
def take_up(world: World, frame: int, trigger: int, entity: int, here: int, subject: int) -> None:
    """Make the entity the frame's own piece. `subject` is a handle."""
    w.consult(world, entity)
    world.frame[frame, o.TRIGGER], world.frame[frame, o.OWNER] = trigger, handle_of(world, entity)
    world.frame[frame, o.FACING] = world.memory[FORM + entity] & w.FACINGS - 1
    world.scope[frame, TILE], world.scope[frame, SUBJECT] = here, subject


@inlined
def enter(world: World, frame: int, trigger: int, passing: int, here: int, subject: int, layer: int) -> int:
    """Take up the piece in this layer, and give its first instruction, or 0 if it has none."""
    entity = entity_of(world, subject) if layer == CHROMATE_LAYER else layer * TILES + here
    pc = world.entry[piece_of(world, entity) * world.entry_columns + 2 * trigger + passing]
    if pc:
        take_up(world, frame, trigger, entity, here, subject)
    return pc


@inlined
def describe(world: World, frame: int, heading: int, momentum: int, signal: int, travelling: int) -> None:
    world.scope[frame, HEADING], world.frame[frame, o.TRIGGER_MOMENTUM] = heading, momentum
    world.frame[frame, o.TRIGGER_SIGNAL], world.frame[frame, o.ON_PATH] = signal, travelling


@routine
def _is_blocked(world: World, tile: int, heading: int, ball: int, momentum: int, travelling: int) -> bool:
    describe(world, TESTING, heading, momentum, 0, travelling)
    for test in range(8):
        trigger, here = (w.LEAVING, tile) if test < 4 else (w.ENTERING, w.step(tile, heading))
        pc = enter(world, TESTING, trigger, 0, here, handle_of(world, ball), test & 3)
        if pc and world.code[decide(world, TESTING, pc), OP] == o.BLOCK:
            return True
    return False


@routine
def is_passable(world: World, tile: int, heading: int, ball: int, momentum: int, travelling: int) -> bool:
    here, there = w.reactions(world, tile, ball), w.ground_at(world, w.step(tile, heading))
    if not ground.are_joined(here, there, heading) or ground.are_fenced(here, there, heading):
        return False
    return not ((here | there) & _TESTS and _is_blocked(world, tile, heading, ball, momentum, travelling))
