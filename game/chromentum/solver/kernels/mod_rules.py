"""The tick with every trigger in its place: the compiled twin of Chromentum's systems, step for step."""

from components.chromentum.chromate import SLIDING, UNLIMITED
from game.chromentum.solver.kernels import ground
from game.chromentum.solver.kernels import mod_world as w
from game.chromentum.solver.kernels.compiler import inlined, routine
from game.chromentum.solver.kernels.mod_behaviours import OFF_PATH, fire, fire_everywhere, run_for
from game.chromentum.solver.kernels.mod_conditions import is_filled, is_passable
from game.chromentum.solver.kernels.mod_world import (
    ADVANCES,
    BUMPS,
    MOMENTUM,
    NO_HEADING,
    REACTS,
    STRIKES,
    WAITING,
    World,
    ground_at,
    heading_of,
    list_balls,
    note,
    noted,
    occupant,
    place_of,
    resting_at,
    step,
)
from game.chromentum.solver.kernels.store import FAILED, MAX_TICKS, RESTING, WON

_FIRST_CHECKPOINT = 16
_LONGEST_COAST = 64


@inlined
def _priority(momentum: int, heading: int) -> int:
    """Above 0, and it gives both back: the momentum is `>> 3` and the heading is `~ & 3`."""
    return momentum << 3 | 7 - heading


@inlined
def _priority_of(world: World, ball: int) -> int:
    return _priority(world.memory[MOMENTUM + ball], heading_of(world, ball))


@routine
def _are_circles_filled(world: World) -> bool:
    for site in range(world.site_count[w.CIRCLE_SITES]):
        tile = world.sites[w.CIRCLE_SITES, site]
        if w.piece_of(world, w.CIRCLE_LAYER * w.TILES + tile) and not is_filled(world, tile):
            return False
    return True


@inlined
def _is_won(world: World) -> bool:
    return world.by_circles != 0 and _are_circles_filled(world)


@inlined
def _fires(world: World, trigger: int) -> bool:
    return world.ruled & REACTS << trigger != 0 and fire_everywhere(world, trigger)


@routine
def _judge(world: World) -> None:
    if world.judge:
        run_for(world, world.judge, w.TICK, 0, NO_HEADING)


@routine
def start_waiting(world: World, count: int) -> None:
    """Chromates that start together are all tested before any rolls."""
    for row in range(WAITING, WAITING + count):
        ball, _, heading, momentum = noted(world, row)
        w.roll(world, ball, heading, momentum)


@inlined
def _ramp_gravity(world: World, balls: int) -> tuple[int, int]:
    """Gives the number of Chromates that are now rolling, and the one that is, if no other can start."""
    rolling = falling = held = roller = 0
    for index in range(balls):
        ball = world.balls[index]
        tile = place_of(world, ball)
        if heading_of(world, ball) != NO_HEADING:
            rolling, roller = rolling + 1, ball
        elif world.is_given[tile] and ground.slopes(ground_at(world, tile)):
            downhill = ground.downhill_of(ground_at(world, tile))
            held += 1
            if not occupant(world, step(tile, downhill)) and is_passable(
                world, tile, downhill, ball, 0, False
            ):
                note(world, WAITING + falling, ball, tile, downhill, 0)
                falling += 1
    if falling:
        start_waiting(world, falling)
    return rolling + falling, roller if rolling == 1 and not held else 0


@inlined
def _paid(world: World, tile: int, heading: int, momentum: int) -> int:
    """The momentum that is left after rolling on to the next tile."""
    if momentum >= UNLIMITED:
        return momentum
    momentum -= ground.half_cost(ground_at(world, tile), heading)
    return max(momentum - ground.half_cost(ground_at(world, step(tile, heading)), heading), 0) * (
        momentum > 0
    )


@inlined
def _coast(world: World, ball: int) -> int:
    """Play the ticks in which a lone Chromate meets nothing that reacts, and give their number."""
    tile, heading, momentum = place_of(world, ball), heading_of(world, ball), world.memory[MOMENTUM + ball]
    ticks = 0
    while ticks < _LONGEST_COAST and heading != NO_HEADING:
        ahead = step(tile, heading)
        here, there = w.reactions(world, tile, ball), ground_at(world, ahead)
        free = occupant(world, ahead) in (0, ball)
        if (here | there) & w.REACTS_AT_ALL or not (free or momentum == SLIDING):
            break
        ticks += 1
        if free and ground.are_joined(here, there, heading) and not ground.are_fenced(here, there, heading):
            momentum = _paid(world, tile, heading, momentum)
            tile, heading = ahead, ground.heading_within(there, heading)
            if momentum:
                continue
        heading, momentum = NO_HEADING, 0
    w.put(world, ball, tile)
    w.roll(world, ball, heading, momentum)
    return ticks


@inlined
def _impact(world: World, balls: int) -> tuple[int, int]:
    """Gives the numbers of strikes and of bumps."""
    world.round += 1
    for index in range(balls):
        ball = world.balls[index]
        tile, heading = place_of(world, ball), heading_of(world, ball)
        if heading != NO_HEADING:
            other = occupant(world, step(tile, heading))
            opposed = heading_of(world, other) == heading ^ 2 and w.is_joined(world, tile, heading)
            if opposed and _priority_of(world, other) > _priority_of(world, ball):
                w.stop(world, ball)
    strikes = bumps = 0
    for index in range(balls):
        ball = world.balls[index]
        tile, heading, momentum = (
            place_of(world, ball),
            heading_of(world, ball),
            world.memory[MOMENTUM + ball],
        )
        if heading == NO_HEADING:
            continue
        meets = resting_at(world, step(tile, heading)) and w.is_joined(world, tile, heading)
        if meets and momentum != SLIDING:
            note(world, STRIKES + strikes, ball, tile, heading, momentum)
            strikes += 1
        elif meets or not is_passable(world, tile, heading, ball, momentum, False):
            note(world, BUMPS + bumps, ball, tile, heading, momentum)
            bumps += 1
    for index in range(strikes + bumps):
        w.stop(world, noted(world, STRIKES + index if index < strikes else BUMPS + index - strikes)[0])
    return strikes, bumps


@inlined
def _transfer(world: World, balls: int, strikes: int) -> None:
    for row in range(STRIKES, STRIKES + strikes):
        ball, tile, heading, momentum = noted(world, row)
        for _ in range(4 * balls + 1):  # a longer line has closed into a ring
            if not (resting_at(world, step(tile, heading)) and w.is_joined(world, tile, heading)):
                if is_passable(world, tile, heading, ball, momentum, False):
                    world.started[ball] = max(world.started[ball], _priority(momentum, heading))
                break
            tile = step(tile, heading)
            ball, heading = occupant(world, tile), ground.heading_within(ground_at(world, tile), heading)
            world.struck[ball] = max(world.struck[ball], _priority(momentum, heading))
    count = 0
    for index in range(balls):
        ball = world.balls[index]
        if world.started[ball]:
            w.roll(world, ball, ~world.started[ball] & 3, world.started[ball] >> 3)
        if world.struck[ball]:
            note(
                world,
                WAITING + count,
                ball,
                place_of(world, ball),
                ~world.struck[ball] & 3,
                world.struck[ball] >> 3,
            )
            count += 1
        world.started[ball] = world.struck[ball] = 0
    _fire_waiting(world, w.STRUCK, WAITING, count)


@routine
def _fire_waiting(world: World, trigger: int, first: int, count: int) -> None:
    """Fire for each noted Chromate that is still where it was."""
    for row in range(first, first + count):
        ball, tile, heading, momentum = noted(world, row)
        if place_of(world, ball) == tile and (trigger != w.RESTED or heading_of(world, ball) == NO_HEADING):
            here = step(tile, heading) if trigger == w.BUMPED else tile
            fire(world, trigger, here, world.notes[row, 0], heading, momentum, OFF_PATH)


@inlined
def _advances(world: World, ball: int, rolling: int) -> bool:
    """Follow the train that this Chromate is in to its head, which must win an empty tile."""
    for _ in range(rolling):
        heading = heading_of(world, ball)
        ahead = step(place_of(world, ball), heading)
        if world.barred[ball] or not occupant(world, ahead):
            return world.claimant[ahead] == ball
        ball = occupant(world, ahead)
        if heading_of(world, ball) != ground.heading_within(ground_at(world, ahead), heading):
            return False
    return True  # a train with no head is a ring, which turns as one


@inlined
def _advance(world: World, balls: int) -> int:
    """Steps 6 and 7. Notes each Chromate that advanced, as it was before, and gives their number."""
    rolling = 0
    for index in range(balls):
        ball = world.balls[index]
        tile, heading, momentum = (
            place_of(world, ball),
            heading_of(world, ball),
            world.memory[MOMENTUM + ball],
        )
        if heading != NO_HEADING:
            note(world, ADVANCES + rolling, ball, tile, heading, momentum)
            rolling += 1
            world.barred[ball] = not is_passable(world, tile, heading, ball, momentum, False)
            rival = world.claimant[step(tile, heading)]
            if not world.barred[ball] and (
                not rival or _priority_of(world, ball) > _priority_of(world, rival)
            ):
                world.claimant[step(tile, heading)] = ball
    for index in range(rolling):
        world.notes[WAITING + index, 0] = _advances(world, noted(world, ADVANCES + index)[0], rolling)
    advanced = 0
    for index in range(rolling):
        ball, tile, heading, momentum = noted(world, ADVANCES + index)
        ahead = step(tile, heading)
        world.claimant[ahead] = 0
        if not world.notes[WAITING + index, 0]:
            w.stop(world, ball)
            continue
        note(world, ADVANCES + advanced, ball, tile, heading, momentum)
        advanced += 1
        momentum = _paid(world, tile, heading, momentum)
        w.put(world, ball, ahead)
        w.roll(world, ball, ground.heading_within(ground_at(world, ahead), heading), momentum)
    return advanced


@routine
def rest_if_spent(world: World, ball: int) -> None:
    if world.memory[MOMENTUM + ball] <= 0:
        w.stop(world, ball)


@routine
def fire_rested(world: World) -> None:
    count = 0
    for index in range(list_balls(world) if world.reacting & REACTS << w.RESTED else 0):
        ball = world.balls[index]
        if world.stopped_in[ball] == world.round and heading_of(world, ball) == NO_HEADING:
            note(world, WAITING + count, ball, place_of(world, ball), world.stopped_heading[ball], 0)
            count += 1
    _fire_waiting(world, w.RESTED, WAITING, count)


@inlined
def _arrive(world: World, advances: int, bumps: int) -> None:
    arrivals = 0
    if world.reacting & REACTS << w.ENTERED:
        # Every Chromate that is rolling now has just advanced.
        for index in range(list_balls(world)):
            ball = world.balls[index]
            if heading_of(world, ball) != NO_HEADING:
                momentum = world.memory[MOMENTUM + ball]
                note(
                    world, WAITING + arrivals, ball, place_of(world, ball), heading_of(world, ball), momentum
                )
                arrivals += 1
    for row in range(ADVANCES, ADVANCES + advances):
        _, origin, heading, momentum = noted(world, row)
        fire(world, w.LEFT, origin, world.notes[row, 0], heading, momentum, OFF_PATH)
    _fire_waiting(world, w.ENTERED, WAITING, arrivals)
    _fire_waiting(world, w.BUMPED, BUMPS, bumps)
    for row in range(ADVANCES, ADVANCES + advances):
        rest_if_spent(world, noted(world, row)[0])
    fire_rested(world)


@inlined
def _repeats(world: World, rounds: int) -> bool:
    """Brent's way of finding a cycle. What is not in the journal has not changed since the Action began."""
    same = rounds > _FIRST_CHECKPOINT
    for entry in range(world.journalled):
        address = world.journal[entry]
        same &= world.checkpoint[address] == world.memory[address]
        if rounds & (rounds - 1) == 0:
            world.checkpoint[address] = world.memory[address]
    return same


@routine
def resolve(world: World, action_ended: bool) -> int:
    """Repeat the tick until resolving ends. A round is one tick, or several of coasting."""
    ended_at_checkpoint = action_ended
    coasted = 0
    for rounds in range(MAX_TICKS):
        world.effort += 1
        if world.failed or rounds + coasted >= MAX_TICKS or world.effort > world.last_effort:
            break
        if rounds >= _FIRST_CHECKPOINT:
            if _repeats(world, rounds) and action_ended == ended_at_checkpoint:
                break
            if rounds & (rounds - 1) == 0:
                ended_at_checkpoint = action_ended
        if _is_won(world):
            return WON
        world.again = False
        ticked = _fires(world, w.TICK)
        balls = list_balls(world)
        rolling, lone = _ramp_gravity(world, balls)
        if not rolling:
            if world.again:
                world.last_effort -= world.tick_effort
                continue
            if not action_ended:
                action_ended = True
                _judge(world)
                if _fires(world, w.ACTION_ENDS):
                    continue
                if not world.failed and ticked and _is_won(world):
                    return WON
            elif not world.failed and ticked and _is_won(world):
                return WON
            else:
                _judge(world)
            if world.failed:
                break
            return RESTING
        price = world.tick_effort + world.chromate_effort * balls + world.rolling_effort * rolling
        world.last_effort -= price
        if lone and not ticked and rounds + coasted + _LONGEST_COAST < MAX_TICKS:
            ticks = _coast(world, lone)
            if ticks:
                coasted += ticks - 1
                world.last_effort -= price * (ticks - 1)
                continue
        strikes, bumps = _impact(world, balls)
        if not world.failed and _is_won(world):
            return WON
        if strikes:
            _transfer(world, balls, strikes)
            balls = list_balls(world)
        _arrive(world, _advance(world, balls), bumps)
    return WON if world.won else FAILED
