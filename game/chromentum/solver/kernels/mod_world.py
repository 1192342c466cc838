"""A modded level's tables and its changing state, and the few ways in which that state is changed.

Tiles are numbered in rows of 32, with a margin of two, so a step is an addition and the edge needs no test.
An *entity* is a layer's place on a tile, or a Chromate's place in a pool; entity 0 is nothing. A *form* is a
piece with its facing; form 0 is nothing. All that can change is in `memory`, and is journalled for undo.
"""

from typing import Any

from components.core.behaviour import SIGNAL_BUDGET, Trigger
from game.chromentum.solver.kernels import ground
from game.chromentum.solver.kernels.compiler import inlined, routine
from game.chromentum.solver.kernels.structs import Struct, pointer

ROW, MARGIN, TILES = 32, 2, 1024
TILE_LAYER, EXTRA_LAYER, CIRCLE_LAYER, CHROMATE_LAYER, SELF = range(5)
FIRST_BALL = CHROMATE_LAYER * TILES
ENTITIES = FIRST_BALL + TILES
FACINGS, MIRRORED = 8, 4
NO_HEADING = -1
# The tile in view where there is none.
NOWHERE = (MARGIN - 1) * (ROW + 1)

# Where each column of `memory` begins. ROLLING is the heading plus one. The last two are by tile.
FORM, PLACE, ROLLING, MOMENTUM, OCCUPANT, GROUND, FIELDS = (column * ENTITIES for column in range(7))
# The ground's column has room for these too.
ELEVATION, VARIABLES = GROUND + TILES, GROUND + 2 * TILES
MOST_VARIABLES = FIELDS - VARIABLES

TRIGGERS = {trigger: number for number, trigger in enumerate(Trigger)}
CLICKED = TRIGGERS[Trigger.CLICKED]
ENTERING, LEAVING, ENTERED, LEFT, BUMPED, RESTED, STRUCK, SIGNALLED, LEVEL_STARTS, TICK, ACTION_ENDS = (
    TRIGGERS[trigger]
    for trigger in (
        Trigger.ENTERING,
        Trigger.LEAVING,
        Trigger.ENTERED,
        Trigger.LEFT,
        Trigger.BUMPED,
        Trigger.RESTED,
        Trigger.STRUCK,
        Trigger.SIGNALLED,
        Trigger.LEVEL_STARTS,
        Trigger.TICK,
        Trigger.ACTION_ENDS,
    )
)
# A form's ground has this bit, shifted by each trigger that it reacts to.
REACTS = ground.FIRST_FREE_BIT
REACTS_AT_ALL = (REACTS << len(TRIGGERS)) - REACTS
# In `may_react`, for a tile whose ground can change.
RESHAPES = REACTS << len(TRIGGERS)
# The row of `sites` that lists where a Circle may be. Each trigger has the row with its number.
CIRCLE_SITES = len(TRIGGERS)

LAYER, COLOUR, CONTROLLABLE, TURNS = range(4)
COMPONENT, LOW, HIGH = range(3)
# A row of `selectors` says where pieces with one of some names can be: a range of `places`, and Chromates.
FIRST_PLACE, LAST_PLACE, ON_CHROMATES = range(3)
# A row of `actions`. Each pick is a selector or ANY_TILE, and WAYS has a bit for each direction plus one.
START, PICKS, FIRST_PICK, SECOND_PICK, WAYS = range(5)
ANY_TILE = -1
MOST_QUESTIONS = 64
# A question is a tile, for the Chromate there; or one of these plus a tile or a selector.
SCENERY_ON, THOSE_THAT_FIT = TILES, 2 * TILES
# `tracing` is this, and not just True, while a group of a Tilt is worked out.
FOR_GROUP = 2
GROUP_WORDS = 32
# A tile's `ways` has a bit for each way that is always open to a Move, and this if some way must be tested.
TESTED = 16
# A part of a key is a row of these. It stores an index into `choices` from FIRST_CHOICE or, if that is -1,
# its excess over LEAST. For a Chromate, ADDRESS is the column and BIT counts from the start of its record.
ADDRESS, BIT, BITS, LEAST, FIRST_CHOICE = range(5)
# The lists that one step of a tick leaves for a later one. Each row is a handle, tile, heading and momentum.
STRIKES, BUMPS, ADVANCES, WAITING = (number * TILES for number in range(4))

WORLD = Struct(
    "World",
    [
        # The pieces and their behaviours.
        ("pieces", "i8"),
        ("components", "i8"),
        ("field_count", "i8"),
        ("form_ground", pointer("i8")),
        ("canonical", pointer("i8")),
        ("piece", pointer("i8", 4)),
        ("entry", pointer("i8")),
        ("entry_columns", "i8"),
        ("has", pointer("i8")),
        ("can_hold", pointer("i8")),
        ("template", pointer("i8")),
        ("field", pointer("i8", 3)),
        ("code", pointer("i8", 8)),
        ("operand", pointer("i8", 3)),
        ("formula", pointer("i8", 2)),
        ("selectors", pointer("i8", 3)),
        ("places", pointer("i8")),
        # What belongs to the whole level. A row of `rules` is a trigger and its first instruction.
        ("variable", pointer("i8", 2)),
        ("actions", pointer("i8", 5)),
        ("action_count", "i8"),
        ("rules", pointer("i8", 2)),
        ("rule_count", "i8"),
        ("ruled", "i8"),
        ("judge", "i8"),
        # The board. `number` counts tiles from 1 in reading order, and is 0 off the board.
        ("can_move", "u1"),
        ("can_shoot", "u1"),
        ("can_tilt", "u1"),
        ("by_circles", "u1"),
        ("pruned", "u1"),
        ("paths_are_inert", "u1"),
        ("reacting", "i8"),
        ("number", "u2", TILES),
        ("numbered", "u2", TILES),
        ("first_link", "u2", TILES),
        ("next_link", "u2", TILES),
        ("site_count", "i8", CIRCLE_SITES + 1),
        ("sites", "u2", (CIRCLE_SITES + 1, TILES)),
        # By piece and tile, the goals that a Chromate could still reach. A win needs `needed` that have some.
        ("prospects", pointer("i8", TILES)),
        ("all_prospects", "i8"),
        ("needed", "i8"),
        # The key.
        ("key_words", "i8"),
        ("scenery_parts", "i8"),
        ("ball_parts", "i8"),
        ("first_ball_bit", "i8"),
        ("ball_bits", "i8"),
        ("most_balls", "i8"),
        ("record_a_tile", "u1"),
        ("parts", pointer("i8", 5)),
        ("choices", pointer("i8")),
        # The state, and what it was before the Action.
        ("memory", pointer("i8")),
        ("before", pointer("i8")),
        ("checkpoint", pointer("i8")),
        ("stamp", pointer("i8")),
        ("journal", pointer("i8")),
        ("journalled", "i8"),
        ("epoch", "i8"),
        ("changes", "i8"),
        ("pool", "i8"),
        ("pool_before", "i8"),
        ("generation", "i8", ENTITIES),
        # One resolving.
        # `failed` ends it, and so is set along with `won`.
        ("failed", "u1"),
        ("won", "u1"),
        ("again", "u1"),
        ("work", "i8"),
        ("chosen", "i8"),
        ("second_tile", "i8"),
        # Effort is counted short of what the systems count, so an Action that passes `last_effort` is surely
        # endless. `heavy` is set by one that came to an end, and that the systems might still call endless.
        ("effort", "i8"),
        ("first_effort", "i8"),
        ("last_effort", "i8"),
        ("effort_limit", "i8"),
        ("light_effort", "i8"),
        ("light_ticks_effort", "i8"),
        ("tick_effort", "i8"),
        ("chromate_effort", "i8"),
        ("rolling_effort", "i8"),
        ("heavy", "u1"),
        ("wins", "i8"),
        ("delivered", "i8"),
        ("looked_at", "i8"),
        ("waiting_count", "i8"),
        ("waiting", pointer("i8", 7)),
        ("frame", "i8", (2, 8)),
        ("scope", pointer("i8", 8)),
        ("listed", pointer("i8", ENTITIES)),
        ("stack", "i8", 512),
        # One tick.
        ("balls", "u2", TILES),
        ("notes", "i8", (4 * TILES, 4)),
        ("round", "i8"),
        ("stopped_in", "i8", ENTITIES),
        ("stopped_heading", "u1", ENTITIES),
        ("struck", "i8", ENTITIES),
        ("started", "i8", ENTITIES),
        ("claimant", "u2", TILES),
        ("barred", "u1", ENTITIES),
        # By tile: every trigger that its scenery might have, whether any fires on paths, and its `ways`.
        ("may_react", "i8", TILES),
        ("fires_on_paths", "u1", TILES),
        ("ways", pointer("i8")),
        # Whether nothing happens unless something moves.
        ("is_still", "u1"),
        # One state's Moves and Shoots. `movers` are the tiles of the Chromates that the player controls.
        ("movers", "u2", TILES),
        ("mover_pieces", "i8", TILES),
        ("mover_count", "i8"),
        ("mover_reacts", "i8"),
        ("queue", "u2", TILES + 1),
        ("came_from", "u2", TILES),
        ("distance", "u2", TILES),
        ("is_plain", "u1", TILES),
        ("path", "u2", TILES),
        # The pieces that a mod's Action could pick first and second.
        ("pickable", "u2", (2, TILES)),
        ("is_set_up", "u1"),
        # By tile, the bits of a key's first word that hold its scenery; and the tiles that have some.
        ("scenery_bits", "i8", TILES),
        ("changeable", "u2", TILES),
        ("variable_bits", "i8"),
        ("usual_scenery", "i8"),
        # The tiles that may slope or tick. Their Chromates, and the `mover`, are known without asking.
        ("is_given", "u1", TILES),
        ("mover", "i8"),
        # What an Action has asked while `tracing`.
        ("tracing", "u1"),
        ("questions", "i8", MOST_QUESTIONS),
        ("question_count", "i8"),
        # The memo of Actions' results, and the state in hand as `mod_memo` holds it.
        ("memoises", "u1"),
        ("context", "i8"),
        ("memo", pointer("i8")),
        ("memo_size", "i8"),
        ("edges", pointer("i8", 3)),
        ("edge_count", "i8"),
        ("hits", "i8"),
        ("misses", "i8"),
        ("scenery", "i8"),
        ("record_count", "i8"),
        ("records", "i8", (2 * TILES, 4)),
        ("answers", "i8", THOSE_THAT_FIT),
        ("last_selector", "i8"),
        ("last_answer", "i8"),
        # The groups of `mod_tilt`, and those of the Tilt in hand with their Chromates' ranks.
        ("tilts_in_groups", "u1"),
        ("groups", pointer("i8", GROUP_WORDS)),
        ("group_slots", pointer("u2")),
        ("group_count", "i8"),
        ("apart", "u2", 64),
        ("ranks", "i8", 64 + 8),
        # What has mattered to the group in hand. Tiles share bits on a large board, which can only make
        # groups seem to meet. A tile that never changes and can hold no Chromate has no bit.
        ("watched", "i8", 4),
        ("is_watched", "u1", TILES),
        ("scenery_read", "i8"),
        ("asked_of_all", "u1"),
        # The Circles that are always there. No Tilt wins unless some group has watched each.
        ("watched_to_win", "i8", 4),
    ],
)
WAITING_ROWS = SIGNAL_BUDGET + 1
World = Any


@inlined
def write(world: World, address: int, value: int) -> None:
    if world.memory[address] != value:
        if world.stamp[address] != world.epoch:
            world.stamp[address] = world.epoch
            world.before[address] = world.checkpoint[address] = world.memory[address]
            world.journal[world.journalled] = address
            world.journalled += 1
        world.memory[address] = value
        world.changes += 1


@inlined
def commit(world: World) -> None:
    """Make the present state the one that `undo` returns to."""
    world.epoch += 1
    world.journalled, world.pool_before = 0, world.pool
    world.failed = world.won = world.delivered = world.looked_at = world.waiting_count = 0
    world.chosen, world.second_tile = NO_HEADING, 0
    world.first_effort, world.last_effort = world.effort, world.effort + world.effort_limit


@routine
def undo(world: World) -> None:
    for entry in range(world.journalled):
        world.memory[world.journal[entry]] = world.before[world.journal[entry]]
    world.pool = world.pool_before
    commit(world)


@inlined
def watch(world: World, tile: int) -> None:
    world.watched[world.number[tile] >> 6 & 3] |= world.is_watched[tile] << (world.number[tile] & 63)


@routine
def _note_question(world: World, question: int) -> None:
    if world.tracing == FOR_GROUP:
        if question < THOSE_THAT_FIT:
            watch(world, question & TILES - 1)
            world.scenery_read |= world.scenery_bits[question & TILES - 1] * (question >= SCENERY_ON)
        world.asked_of_all |= question >= THOSE_THAT_FIT
        return
    if question < TILES and (
        world.is_given[question] or question == world.mover or not world.number[question]
    ):
        return
    for index in range(min(world.question_count, MOST_QUESTIONS)):
        if world.questions[index] == question:
            return
    world.questions[min(world.question_count, MOST_QUESTIONS - 1)] = question
    world.question_count += 1


@inlined
def consult(world: World, entity: int) -> None:
    """The memo relies on this coming before any use of a tile's scenery or elevation."""
    if world.tracing and entity < FIRST_BALL and world.scenery_bits[entity & TILES - 1]:
        _note_question(world, SCENERY_ON + (entity & TILES - 1))


@inlined
def step(tile: int, heading: int) -> int:
    return tile + (2 - heading if heading & 1 else (heading - 1) * ROW)


@inlined
def way_to(origin: int, there: int) -> int:
    """The direction of another tile in the same row or column."""
    if origin // ROW == there // ROW:
        return 1 + (there < origin) * 2
    return (there > origin) * 2 if (there - origin) % ROW == 0 else NO_HEADING


@inlined
def piece_of(world: World, entity: int) -> int:
    consult(world, entity)
    return world.memory[FORM + entity] >> 3


@inlined
def place_of(world: World, ball: int) -> int:
    return world.memory[PLACE + ball]


@inlined
def tile_of(world: World, entity: int) -> int:
    return place_of(world, entity) if entity >= FIRST_BALL else entity & TILES - 1


@inlined
def has(world: World, entity: int, selector: int) -> int:
    return world.has[piece_of(world, entity) * world.components + selector]


@inlined
def candidates(world: World, selector: int) -> int:
    """How many entities might fit the selector."""
    if world.tracing and world.selectors[selector, ON_CHROMATES]:
        _note_question(world, THOSE_THAT_FIT + selector)
    places = world.selectors[selector, LAST_PLACE] - world.selectors[selector, FIRST_PLACE]
    return places + world.pool * world.selectors[selector, ON_CHROMATES]


@inlined
def candidate(world: World, selector: int, index: int) -> int:
    """One of them, or 0 if it does not fit. The scenery comes first, in reading order."""
    index += world.selectors[selector, FIRST_PLACE]
    beyond = index - world.selectors[selector, LAST_PLACE]
    entity = world.places[index] if beyond < 0 else FIRST_BALL + beyond
    return entity if has(world, entity, selector) else 0


@routine
def list_pieces(world: World, selector: int, row: int) -> int:
    """Put the handles of those that fit in a row of `listed`, by tile and then layer. Gives their number."""
    count = 0
    for index in range(candidates(world, selector)):
        entity = candidate(world, selector, index)
        if entity:
            place, tile = count, tile_of(world, entity)
            while place and tile_of(world, world.listed[row, place - 1] & ENTITIES - 1) > tile:
                world.listed[row, place] = world.listed[row, place - 1]
                place -= 1
            world.listed[row, place] = handle_of(world, entity)
            count += 1
    return count


@inlined
def heading_of(world: World, ball: int) -> int:
    return world.memory[ROLLING + ball] - 1


@inlined
def occupant(world: World, tile: int) -> int:
    """The memo relies on an Action finding resting Chromates only through this and `candidates`."""
    if world.tracing:
        _note_question(world, tile)
    return world.memory[OCCUPANT + tile]


@inlined
def resting_at(world: World, tile: int) -> int:
    ball = occupant(world, tile)
    return 0 if world.memory[ROLLING + ball] else ball


@inlined
def ground_at(world: World, tile: int) -> int:
    consult(world, tile)
    return world.memory[GROUND + tile]


@inlined
def reactions(world: World, tile: int, ball: int) -> int:
    """A word with REACTS shifted by each trigger that something on the tile, or the Chromate, has."""
    return ground_at(world, tile) | world.form_ground[world.memory[FORM + ball]]


@inlined
def is_joined(world: World, tile: int, heading: int) -> bool:
    return ground.are_joined(ground_at(world, tile), ground_at(world, step(tile, heading)), heading)


@inlined
def handle_of(world: World, entity: int) -> int:
    """A way to refer to an entity that notices if it is removed, even if its place is used again."""
    return world.generation[entity] * ENTITIES + entity


@inlined
def entity_of(world: World, handle: int) -> int:
    entity = handle & ENTITIES - 1
    return entity if handle_of(world, entity) == handle else 0


@inlined
def fits(world: World, piece: int, tile: int) -> bool:
    return world.can_hold[piece_of(world, tile) * world.pieces + piece] != 0


@routine
def list_balls(world: World) -> int:
    """Put the Chromates in `balls`, in reading order, and give their number."""
    count = 0
    for ball in range(FIRST_BALL, FIRST_BALL + world.pool):
        if world.memory[FORM + ball]:
            place = count
            while place and place_of(world, world.balls[place - 1]) > place_of(world, ball):
                world.balls[place] = world.balls[place - 1]
                place -= 1
            world.balls[place] = ball
            count += 1
    return count


@routine
def set_form(world: World, entity: int, form: int) -> None:
    consult(world, entity)
    write(world, FORM + entity, form)
    if entity < FIRST_BALL:
        tile = entity & TILES - 1
        word = world.memory[ELEVATION + tile] << ground.ELEVATION_SHIFT
        for layer in range(CHROMATE_LAYER):
            word |= world.form_ground[world.memory[FORM + layer * TILES + tile]]
        write(world, GROUND + tile, word)


@routine
def set_elevation(world: World, tile: int, height: int) -> None:
    write(world, ELEVATION + tile, height)
    set_form(world, tile, world.memory[FORM + tile])


@routine
def build(world: World, entity: int, piece: int, facing: int) -> None:
    """Make the entity a fresh piece of this kind."""
    set_form(world, entity, world.canonical[piece * FACINGS + facing])
    for field in range(world.field_count):
        write(world, FIELDS + field * ENTITIES + entity, world.template[piece * world.field_count + field])


@inlined
def put(world: World, ball: int, tile: int) -> None:
    """Tile 0 takes it off the board."""
    # When Chromates advance together, a follower may have taken the old place already.
    if occupant(world, place_of(world, ball)) == ball:
        write(world, OCCUPANT + place_of(world, ball), 0)
    write(world, PLACE + ball, tile)
    if tile:
        write(world, OCCUPANT + tile, ball)


@inlined
def roll(world: World, ball: int, heading: int, momentum: int) -> None:
    write(world, ROLLING + ball, heading + 1)
    write(world, MOMENTUM + ball, momentum)


@routine
def stop(world: World, ball: int) -> None:
    if heading_of(world, ball) != NO_HEADING:
        world.stopped_in[ball], world.stopped_heading[ball] = world.round, heading_of(world, ball)
        roll(world, ball, NO_HEADING, 0)


@routine
def remove(world: World, entity: int) -> None:
    if entity >= FIRST_BALL:
        put(world, entity, 0)
        roll(world, entity, NO_HEADING, 0)
        world.stopped_in[entity] = 0
    build(world, entity, 0, 0)
    world.generation[entity] += 1


@routine
def new_ball(world: World, tile: int) -> int:
    ball = FIRST_BALL
    while ball < FIRST_BALL + world.pool and world.memory[FORM + ball]:
        ball += 1
    world.pool = max(world.pool, ball + 1 - FIRST_BALL)
    put(world, ball, tile)
    return ball


@inlined
def note(world: World, row: int, ball: int, tile: int, heading: int, momentum: int) -> None:
    world.notes[row, 0], world.notes[row, 1] = handle_of(world, ball), tile
    world.notes[row, 2], world.notes[row, 3] = heading, momentum


@inlined
def noted(world: World, row: int) -> tuple[int, int, int, int]:
    """The Chromate, or 0 if it has been removed, and the tile, heading and momentum."""
    return (
        entity_of(world, world.notes[row, 0]),
        world.notes[row, 1],
        world.notes[row, 2],
        world.notes[row, 3],
    )
