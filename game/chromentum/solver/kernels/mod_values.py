"""Numbers and directions in the compiled interpreter. `view` is a row of `scope`."""

from components.chromentum.chromate import UNLIMITED
from game.chromentum.solver.kernels import mod_ops as o
from game.chromentum.solver.kernels import mod_world as w
from game.chromentum.solver.kernels.compiler import inlined, routine
from game.chromentum.solver.kernels.mod_ops import (
    FIRING,
    HEADING,
    SUBJECT,
    TESTING,
    TILE,
)
from game.chromentum.solver.kernels.mod_world import (
    CHROMATE_LAYER,
    ENTITIES,
    FIELDS,
    MOMENTUM,
    NO_HEADING,
    TILES,
    World,
    entity_of,
    has,
    heading_of,
)


@inlined
def subject_of(world: World, view: int) -> int:
    return entity_of(world, world.scope[view, SUBJECT])


@inlined
def heading_in(world: World, view: int) -> int:
    fixed = view & TESTING or world.frame[FIRING, o.TRIGGER] == w.LEFT
    rolling = heading_of(world, subject_of(world, view))
    return world.scope[view, HEADING] if fixed or rolling == NO_HEADING else rolling


@inlined
def momentum_in(world: World, view: int) -> int:
    subject = subject_of(world, view)
    own = not view & TESTING and heading_of(world, subject) != NO_HEADING
    return min(
        world.memory[MOMENTUM + subject] if own else world.frame[view & 1, o.TRIGGER_MOMENTUM], UNLIMITED
    )


@routine
def direction_in(world: World, view: int, bearing: int) -> int:
    if bearing >= o.FROM_NORTH:
        return world.chosen if bearing >= o.FROM_ACTION else bearing & 3
    facing = world.frame[view & 1, o.FACING]
    base = heading_in(world, view) if bearing & o.FROM_HEADING else facing
    if base == NO_HEADING:
        return NO_HEADING
    return base + (-bearing if facing & w.MIRRORED else bearing) & 3


@routine
def holder_in(world: World, view: int, operand: int) -> int:
    """The entity whose field the operand means. Entity 0 has every field at its default."""
    component = world.field[world.operand[operand, 1], w.COMPONENT]
    if world.operand[operand, 0] == o.OWN_FIELD:
        entity = entity_of(world, world.frame[view & 1, o.OWNER])
        return entity * has(world, entity, component)
    if has(world, subject_of(world, view), component):
        return subject_of(world, view)
    for layer in range(CHROMATE_LAYER):
        if has(world, layer * TILES + world.scope[view, TILE], component):
            return layer * TILES + world.scope[view, TILE]
    return 0


@inlined
def _distance(here: int, there: int) -> int:
    return abs(here % w.ROW - there % w.ROW) + abs(here // w.ROW - there // w.ROW)


@inlined
def _coordinate(tile: int, is_column: bool) -> int:
    return (tile % w.ROW if is_column else tile // w.ROW) - w.MARGIN + 1


@routine
def _measure(world: World, kind: int, selector: int, here: int) -> int:
    count = neighbours = 0
    nearest = TILES * TILES
    world.looked_at += w.candidates(world, selector)
    for index in range(w.candidates(world, selector)):
        entity = w.candidate(world, selector, index)
        if entity:
            distance = _distance(here, w.tile_of(world, entity))
            count, neighbours = count + 1, neighbours + (distance == 1)
            nearest = min(nearest, distance * TILES + w.tile_of(world, entity))
    world.effort += count
    if kind == o.MEASURE_COUNT or not count:
        return count
    if kind <= o.MEASURE_DISTANCE:
        return neighbours if kind == o.MEASURE_BESIDE else nearest // TILES
    return _coordinate(nearest % TILES, kind == o.MEASURE_COLUMN)


@routine
def _plain_value(world: World, view: int, operand: int) -> int:
    kind, number, here = world.operand[operand, 0], world.operand[operand, 1], world.scope[view, TILE]
    if kind == o.CONSTANT:
        return number
    if kind <= o.FIELD:
        return world.memory[FIELDS + number * ENTITIES + holder_in(world, view, operand)]
    if kind <= o.ELEVATION:
        w.consult(world, here * (kind == o.ELEVATION))
        return world.memory[w.VARIABLES + number if kind == o.VARIABLE else w.ELEVATION + here]
    if kind == o.CURRENT_MOMENTUM:
        return momentum_in(world, view)
    if kind == o.SIGNAL_VALUE:
        return world.frame[view & 1, o.TRIGGER_SIGNAL]
    if kind <= o.OWN_ROW:
        return _coordinate(here, kind == o.OWN_COLUMN)
    if kind == o.REACH:
        return _distance(here, world.second_tile) if world.second_tile else 0
    return _measure(world, kind, number, here)


@inlined
def _combined(operator: int, left: int, right: int) -> int:
    if operator <= o.MINUS:
        return left + right if operator == o.PLUS else left - right
    if operator == o.TIMES:
        return left * right
    if operator <= o.REMAINDER:
        return 0 if right == 0 else left // right if operator == o.DIVIDED else left % right
    if operator <= o.GREATEST:
        return min(left, right) if operator == o.LEAST else max(left, right)
    if operator <= o.DIFFERENT:
        return int((left == right) == (operator == o.SAME))
    if operator in (o.NO_LESS, o.LESS):
        return int((left >= right) == (operator == o.NO_LESS))
    return int((left > right) == (operator == o.MORE))


@routine
def _work_out(world: World, view: int, row: int) -> int:
    top = -1
    while world.formula[row, 0] != o.DONE:
        operator, operand = world.formula[row, 0], world.formula[row, 1]
        if operator == o.PUSH:
            top += 1
            world.stack[top] = _plain_value(world, view, operand) * world.operand[operand, 2]
        elif operator == o.NEGATE:
            world.stack[top] = -world.stack[top]
        else:
            top -= 1
            result = _combined(operator, world.stack[top], world.stack[top + 1])
            world.stack[top] = min(max(result, -UNLIMITED), UNLIMITED)
        row += 1
    return world.stack[0]


@routine
def value_in(world: World, view: int, operand: int) -> int:
    kind, number = world.operand[operand, 0], world.operand[operand, 1]
    if kind != o.CONSTANT:
        number = _work_out(world, view, number) if kind == o.FORMULA else _plain_value(world, view, operand)
    return number * world.operand[operand, 2]
