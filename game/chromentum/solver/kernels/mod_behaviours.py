"""The compiled twin of the systems' interpreter for behaviours: it fires triggers and runs their code."""

from components.core.behaviour import SIGNAL_BUDGET
from game.chromentum.solver.kernels import mod_effects as effects
from game.chromentum.solver.kernels import mod_ops as o
from game.chromentum.solver.kernels import mod_world as w
from game.chromentum.solver.kernels.compiler import inlined, routine
from game.chromentum.solver.kernels.mod_conditions import decide, describe, enter, is_passable, take_up
from game.chromentum.solver.kernels.mod_ops import (
    DEPTH,
    FIRING,
    NO,
    OP,
    SUBJECT,
    TILE,
    YES,
    A,
    B,
)
from game.chromentum.solver.kernels.mod_values import direction_in, momentum_in, subject_of, value_in
from game.chromentum.solver.kernels.mod_world import (
    NO_HEADING,
    REACTS,
    World,
    entity_of,
    handle_of,
    heading_of,
    occupant,
    place_of,
)

# Half of what the systems count for an effect.
_EFFECT_EFFORT = 12
# How a trigger stands to a Move's path or a red line.
OFF_PATH, PATH_END, MID_PATH = 0, 1, 3


@inlined
def _is_free(world: World, pc: int, view: int) -> bool:
    """`clear` or `can_step`, which ask tests of their own."""
    here, subject, way = (
        world.scope[view, TILE],
        subject_of(world, view),
        direction_in(world, view, world.code[pc, A]),
    )
    if way == NO_HEADING:
        return False
    if world.code[pc, OP] == o.CAN_STEP:
        return subject != 0 and effects.stepping_line(world, pc, view, subject, way) != 0
    return not occupant(world, w.step(here, way)) and is_passable(
        world, here, way, subject, momentum_in(world, view), False
    )


@inlined
def _apply(world: World, pc: int, view: int) -> None:
    op, subject = world.code[pc, OP], subject_of(world, view)
    if op <= o.SWAP_SECOND:
        if subject and op >= o.STEP:
            effects.move(world, pc, view, subject)
        elif subject and op >= o.TELEPORT_LINKED:
            effects.teleport(world, pc, view, subject)
        elif subject:
            effects.steer(world, pc, view, subject)
    elif op <= o.SPAWN:
        effects.alter(world, pc, view)
    elif op <= o.TOGGLE:
        effects.assign(world, pc, view)
    elif op <= o.FIRE:
        effects.send(world, pc, view)
    elif op == o.AGAIN:
        world.again = True
    else:
        world.failed, world.won = True, op == o.WIN


@routine
def _run(world: World, pc: int) -> None:
    while not world.failed:
        if world.code[pc, OP] < o.END:
            pc = decide(world, FIRING, pc)
        op, view, following = world.code[pc, OP], 2 * world.code[pc, DEPTH] + FIRING, YES
        if op == o.END:
            break
        if op >= o.STOP:
            _apply(world, pc, view)
        elif op == o.WORK:
            world.work = min(max(value_in(world, view, world.code[pc, B]), 0), world.code[pc, A])
        elif op == o.LIST_PIECES:
            effects.list_for_each(world, pc, view)
        elif op == o.GO_ALONG:
            effects.go_along(world, pc, view)
        elif not _is_free(world, pc, view):
            following = NO
        pc = world.code[pc, following]
        world.effort += _EFFECT_EFFORT if op >= o.STOP else 1
        world.failed |= world.effort > world.last_effort


@routine
def _run_layers(world: World, trigger: int, here: int, subject: int) -> None:
    for layer in range(4):
        pc = enter(world, FIRING, trigger, 0, here, subject, layer)
        if pc:
            _run(world, pc)
            subject = world.scope[FIRING, SUBJECT]


@inlined
def _signal_linked(world: World, origin: int) -> None:
    here = world.first_link[origin]
    while True:
        if here != origin:
            world.delivered += 1
            _run_layers(world, w.SIGNALLED, here, handle_of(world, occupant(world, here)))
        here = world.next_link[here]
        if here == world.first_link[origin]:
            break


@routine
def _deliver(world: World) -> None:
    """Fire all that is waiting, oldest first."""
    row = 0
    while row < world.waiting_count and not world.failed:
        trigger, here = world.waiting[row, effects.TRIGGER], world.waiting[row, effects.HERE]
        ball, anchor = entity_of(world, world.waiting[row, effects.WHO]), world.waiting[row, effects.ANCHOR]
        way, pace = world.waiting[row, effects.WAY], world.waiting[row, effects.PACE]
        describe(world, FIRING, way, pace, world.waiting[row, effects.NUMBER], False)
        if trigger == effects.SIGNAL:
            _signal_linked(world, here)
        elif not anchor or place_of(world, ball) == anchor:
            world.delivered += 1
            ball = ball if ball else occupant(world, here)
            if trigger != w.RESTED or heading_of(world, ball) == NO_HEADING:
                _run_layers(world, trigger, here, handle_of(world, ball))
        world.failed |= world.delivered > SIGNAL_BUDGET
        row += 1
    world.waiting_count = 0


@routine
def _fire(
    world: World, trigger: int, here: int, subject: int, heading: int, momentum: int, path: int
) -> None:
    for layer in range(4):
        pc = enter(world, FIRING, trigger, path >> 1, here, subject, layer)
        if pc:
            describe(world, FIRING, heading, momentum, 0, path & 1)
            _run(world, pc)
            subject = world.scope[FIRING, SUBJECT]  # a spawned Chromate may have become it
            if world.waiting_count:
                _deliver(world)


@inlined
def fire(world: World, trigger: int, here: int, subject: int, heading: int, momentum: int, path: int) -> None:
    """Run the trigger on each piece here, and then on the Chromate that has the handle `subject`."""
    if w.reactions(world, here, entity_of(world, subject)) & REACTS << trigger:
        _fire(world, trigger, here, subject, heading, momentum, path)


@routine
def run_for(world: World, pc: int, trigger: int, entity: int, heading: int) -> None:
    """Run code that belongs to an Action or to the level, with the entity, or nothing, as its piece."""
    here = w.tile_of(world, entity) if entity else w.NOWHERE
    take_up(world, FIRING, trigger, entity, here, handle_of(world, occupant(world, here)))
    describe(world, FIRING, heading, 0, 0, False)
    _run(world, pc)
    if world.waiting_count:
        _deliver(world)


@routine
def fire_everywhere(world: World, trigger: int) -> bool:
    """Fire on each tile where some piece has the trigger now, then for the level. False if nothing has."""
    count = 0
    for site in range(world.site_count[trigger]):
        here = world.sites[trigger, site]
        if w.reactions(world, here, occupant(world, here)) & REACTS << trigger:
            world.notes[w.WAITING + count, 1] = here
            count += 1
    for row in range(w.WAITING, w.WAITING + count):
        here = world.notes[row, 1]
        _fire(world, trigger, here, handle_of(world, occupant(world, here)), NO_HEADING, 0, OFF_PATH)
    for rule in range(world.rule_count):
        if world.rules[rule, 0] == trigger:
            run_for(world, world.rules[rule, 1], trigger, 0, NO_HEADING)
            count += 1
    return count > 0
