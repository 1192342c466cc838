"""The Tilts of a state, for a level with YAML mods.

As with stock pieces, a *group* is a few Chromates tilted with the others off the board, with every tile that
mattered to them. Groups with no such tile in common do the same together as apart, so each is worked out
once. A group is good in every state that has the same scenery on its tiles.
"""

from components.chromentum.chromate import UNLIMITED
from game.chromentum.solver.kernels import mod_memo as memo
from game.chromentum.solver.kernels import mod_world as w
from game.chromentum.solver.kernels.compiler import inlined, routine
from game.chromentum.solver.kernels.machine import lowest_bit, scatter
from game.chromentum.solver.kernels.mod_conditions import is_passable
from game.chromentum.solver.kernels.mod_keys import effort_on_ticks, record, set_up
from game.chromentum.solver.kernels.mod_rules import resolve, start_waiting
from game.chromentum.solver.kernels.mod_world import GROUP_WORDS, TILES, World, place_of
from game.chromentum.solver.kernels.store import FAILED, RESTING, TILT, Rows, action_code, history, work_of
from game.chromentum.solver.kernels.structs import flat
from game.chromentum.solver.kernels.vectors import any_bit, read_vector, write_vector

# Group 0 is empty. When the others run out, all are forgotten.
_SLOT_BITS = 15
GROUPS, SLOTS = 1 << _SLOT_BITS - 1, 1 << _SLOT_BITS
# The groups of one Tilt are told apart by the bits of one word.
MOST_CHROMATES = 63
_MOST_MEMBERS = 8
# A row of `groups` begins with its tiles, as in `watched`. Its key is a rank and a direction, or two groups.
# It is good while the scenery's bits in _READ are _FOUND, and it flips those in _FLIPPED. Ranks follow.
_KEY, _READ, _FOUND, _FLIPPED, _LEFT, _USEFUL, _REACHABLE, _AFTER = range(4, 12)
_SIZE = _AFTER + _MOST_MEMBERS
_BEFORE = _SIZE + 1
_PAIR = 1 << 62
# In place of the number of Chromates that are left.
_UNKNOWN = -1
# Groups that differ only in their scenery crowd one slot, so the search for one is cut short.
_MOST_PROBES = 16
# After so many Tilts have been played, groups that have served fewer are given up.
_TRIAL = 20_000


@routine
def _tilt(world: World, direction: int) -> int:
    pushed, world.chosen = 0, direction
    for index in range(w.list_balls(world)):
        ball = world.balls[index]
        if is_passable(world, place_of(world, ball), direction, ball, UNLIMITED, False):
            w.note(world, w.WAITING + pushed, ball, 0, direction, UNLIMITED)
            pushed += 1
    start_waiting(world, pushed)
    world.misses += 1
    return resolve(world, False)


@inlined
def _write_key(world: World, chromates: int, scenery: int, out: Rows, row: int) -> None:
    """For the first few `ranks`, in any order."""
    items, first = flat(out), row * (world.key_words + 2)
    for word in range(1, world.key_words):
        items[first + word] = 0
    for index in range(chromates):
        place = 0
        for other in range(chromates):
            place += world.ranks[other] < world.ranks[index]
        bit, bits = world.first_ball_bit + place * world.ball_bits, world.ranks[index] & memo.RECORD_MASK
        if world.key_words == 1:
            scenery |= bits << bit
        elif bit < 64:
            scenery |= bits << bit
            items[first + 1] |= bits >> 1 >> 63 - bit
        else:
            items[first + (bit >> 6)] |= bits << (bit & 63)
            items[first + (bit >> 6) + 1] |= bits >> 1 >> 63 - (bit & 63)
    items[first] = scenery


@inlined
def _is_light(world: World) -> bool:
    """Whether the Tilt just played kept to a share of effort that no whole board of groups can abuse."""
    on_ticks = effort_on_ticks(world)
    on_ticks += on_ticks // world.tick_effort * world.chromate_effort * world.most_balls
    on_behaviours = world.effort - world.first_effort + world.delivered + world.looked_at
    return (
        on_ticks * world.most_balls < world.light_ticks_effort
        and on_behaviours * world.most_balls < world.light_effort
    )


@routine
def _work_out(world: World, key: int, direction: int, out: Rows, row: int) -> int:
    """Make the group that has this key, with that row as working space."""
    group = world.group_count = world.group_count + 1
    world.groups[group, _KEY], world.groups[group, _READ], world.groups[group, _FOUND] = key, 0, 0
    world.groups[group, _LEFT], world.ranks[0], size = _UNKNOWN, key >> 2, int(key < _PAIR)
    for half in range(2 * (key >= _PAIR)):
        part = key >> 16 * half & 0xFFFF
        for member in range(world.groups[part, _SIZE]):
            world.ranks[size] = world.groups[part, _BEFORE + member]
            size += 1
    if size > _MOST_MEMBERS:
        return group
    write_vector(world.watched, 0, read_vector(world.groups, 0))
    world.groups[group, _SIZE], world.scenery_read, world.asked_of_all = size, 0, False
    for member in range(size):
        world.groups[group, _BEFORE + member] = world.ranks[member]
        w.watch(world, world.numbered[world.ranks[member] >> memo.MOST_BITS])
    _write_key(world, size, world.scenery, out, row)
    world.is_set_up = False
    set_up(world, out, row)
    by_circles, pruned, heavy = world.by_circles, world.pruned, world.heavy
    world.tracing, world.by_circles, world.pruned = w.FOR_GROUP, False, False
    known = _tilt(world, direction) == RESTING and _is_light(world) and not world.asked_of_all
    world.tracing = world.is_set_up = False
    record(world, RESTING if known else FAILED, out, row, 0, 0)
    world.by_circles, world.pruned, world.heavy = by_circles, pruned, heavy
    write_vector(world.groups, group * GROUP_WORDS, read_vector(world.watched, 0))
    world.groups[group, _READ] = world.scenery_read
    world.groups[group, _FOUND] = world.scenery_read & world.scenery
    if known:
        world.groups[group, _FLIPPED] = (out[row, 0] ^ world.scenery) & (1 << world.first_ball_bit) - 1
        left = world.groups[group, _LEFT] = memo.read_records(world, out, row, TILES) - TILES
        world.groups[group, _USEFUL] = world.groups[group, _REACHABLE] = 0
        for member in range(left):
            world.groups[group, _AFTER + member] = world.records[TILES + member, memo.RANK]
            world.groups[group, _USEFUL] += world.records[TILES + member, memo.PROSPECTS] != 0
            world.groups[group, _REACHABLE] |= world.records[TILES + member, memo.PROSPECTS]
    return group


@inlined
def _group(world: World, key: int, direction: int, out: Rows, row: int) -> int:
    first = slot = scatter(key, _SLOT_BITS)
    while world.group_slots[slot]:
        group = world.group_slots[slot]
        if world.groups[group, _KEY] == key and (
            world.scenery & world.groups[group, _READ] == world.groups[group, _FOUND]
        ):
            return group
        slot = slot + 1 & SLOTS - 1
        if slot == first + _MOST_PROBES & SLOTS - 1:
            slot = first + world.group_count % _MOST_PROBES & SLOTS - 1
            break
    group = world.group_slots[slot] = _work_out(world, key, direction, out, row)
    return group


@inlined
def _form_groups(world: World, chromates: int, direction: int, out: Rows, row: int) -> int:
    """Fill `apart` with groups that do not overlap, and give their number; 0 if the Tilt must be played."""
    earlier, count = read_vector(world.groups, 0), 0
    for index in range(chromates):
        key = world.records[index, memo.RANK] << 2 | direction
        while True:
            group = _group(world, key, direction, out, row)
            if world.groups[group, _LEFT] == _UNKNOWN:
                return 0
            watched, met = read_vector(world.groups, group * GROUP_WORDS), 0
            for other in range(count if any_bit(watched & earlier) else 0):
                met |= any_bit(watched & read_vector(world.groups, world.apart[other] * GROUP_WORDS)) << other
            if not met:
                break
            key, count = _PAIR | world.apart[lowest_bit(met)] << 16 | group, count - 1
            world.apart[lowest_bit(met)] = world.apart[count]
        world.apart[count], count = group, count + 1
        earlier |= watched
    circles = read_vector(world.watched_to_win, 0)
    return count if any_bit(circles ^ circles & earlier) or not world.by_circles else 0


@inlined
def _assemble(world: World, groups: int, out: Rows, row: int) -> bool:
    """Write the key that those groups end with. False if the position is hopeless."""
    scenery, chromates, useful, reachable = world.scenery, 0, 0, 0
    for index in range(groups):
        group = world.apart[index]
        write_vector(world.ranks, chromates, read_vector(world.groups, group * GROUP_WORDS + _AFTER))
        write_vector(world.ranks, chromates + 4, read_vector(world.groups, group * GROUP_WORDS + _AFTER + 4))
        scenery, chromates = scenery ^ world.groups[group, _FLIPPED], chromates + world.groups[group, _LEFT]
        useful, reachable = useful + world.groups[group, _USEFUL], reachable | world.groups[group, _REACHABLE]
    _write_key(world, chromates, scenery, out, row)
    return not world.pruned or (useful >= world.needed and reachable == world.all_prospects)


@routine
def tilts(world: World, nodes: Rows, node: int, out: Rows, count: int) -> int:
    past, chromates = history(node, work_of(nodes[node, world.key_words]) + 1, 0), 0
    world.tilts_in_groups &= world.misses < _TRIAL or world.hits > world.misses
    if world.tilts_in_groups:
        # In each Tilt, a Chromate makes at most two new groups: its own, and one for an overlap.
        if world.group_count >= GROUPS - 4 * 2 * MOST_CHROMATES:
            world.group_count = 0
            for slot in range(SLOTS):
                world.group_slots[slot] = 0
        chromates = memo.read_records(world, nodes, node, 0)
        world.scenery = nodes[node, 0] & (1 << world.first_ball_bit) - 1
    for direction in range(4):
        code = action_code(TILT, 0, direction)
        groups = _form_groups(world, chromates, direction, out, count) if chromates else 0
        if groups:
            world.hits += 1
            possible = _assemble(world, groups, out, count)
            out[count, world.key_words], out[count, world.key_words + 1] = past, code
            count += possible
        else:
            set_up(world, nodes, node)
            count = record(world, _tilt(world, direction), out, count, past, code)
    return count
