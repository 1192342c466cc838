"""The turns of a level, each played once through the game's systems and then remembered by what it read.

It suits a game with one piece that walks, the same few Actions everywhere, and no Work. A position is a
`Spot`: its *board*, a number with one bit for each piece that differs from the level's start, and the number
of the walker's place. A turn reads little of a board, so what it did holds for every board that agrees there.

A turn is remembered in two parts: the walker's *step*, and the *rest*, which the systems play. Steps from all
sides that leave the walker in one place, with the same work pending, share their rest.
"""

from collections import defaultdict
from collections.abc import Callable, Container, Hashable, Iterable, Iterator, Sequence
from contextlib import closing
from typing import Any, Generic, Protocol, TypeVar, cast

from components.core.common import Outcome
from components.core.faults import IllegalAction
from components.core.geometry import Position
from game.kit.explorer import Child
from systems.core.limits import EFFORT_LIMIT
from systems.core.resolver import Resolver
from systems.core.rule_set import RuleSet
from systems.core.traits import Traits
from systems.core.world import Journal

A = TypeVar("A")
T = TypeVar("T")

Spot = tuple[int, int]
# One piece in one place.
Fact = tuple[Traits, Position | None]
# The bits that a part of a turn changed and the walker's new place; the topics that it read, and on which
# board; and, unless the turn ends with it, a list that holds the tree of the rest.
Remembered = tuple[int, int, int, int, list[Any] | None]
# In place of the walker's number, after a turn that ends the level.
WON, LOST = -1, -2

_MOST_TURNS = 300_000  # past this many, all are forgotten
_BYTES_A_TURN = 1000
# Any step and any rest within this much effort are together within the limit, which so cuts neither short.
_SHARED_EFFORT = EFFORT_LIMIT // 2


class ReadNoting(Protocol):
    """A world that notes the topics that each turn reads."""

    reads: set[Hashable]

    @property
    def walker(self) -> int: ...

    def begin_reading(self) -> None: ...

    def pending(self) -> Hashable | None:
        """All that a step hands to the systems besides the position, or None if that cannot be told."""

    def topics_of(self, traits: Traits, position: Position | None) -> Iterable[Hashable]: ...


class _Reading:
    """A set of topics, with the bits of a board that bear on them. The mask grows as new facts turn up."""

    __slots__ = ("mask", "topics")

    def __init__(self, topics: int, mask: int) -> None:
        self.topics, self.mask = topics, mask


class Fork:
    """A node of a decision tree: more topics that each turn beneath it read, and a branch for each answer."""

    __slots__ = ("branches", "reading")

    def __init__(self, reading: _Reading, branches: dict[int, Any]) -> None:
        self.reading, self.branches = reading, branches


def bits_of(number: int) -> Iterator[int]:
    while number:
        yield (top := number.bit_length() - 1)
        number ^= 1 << top


class TurnMemo(Generic[A]):
    """A level's turns, from any position. The rule set is new, and its world is `ReadNoting`.

    `pulse` is called before each turn that has to be played, and between its ticks. It may raise.
    """

    def __init__(self, rules: RuleSet[A], pulse: Callable[[], object] = lambda: None) -> None:
        self.pulse = pulse
        self._resolver = Resolver(rules)
        self._resolver.settle()
        self.world = world = rules.world
        self._noting = cast(ReadNoting, world)
        self.actions: Sequence[A] = tuple(rules.legal_actions())
        self.opening = world.outcome
        # For each place of the walker, a tree for each Action.
        self.trees: list[list[Any]] = []
        self._rests: dict[tuple[int, Hashable], list[Any]] = defaultdict(lambda: [None])
        self.played = 0
        self._remembered = 0

        self._walker = self._noting.walker
        self._places: list[Fact] = []
        self._place_numbers: dict[tuple[int, Position | None], int] = {}
        self._facts: list[Fact] = []
        self._fact_bits: dict[tuple[int, Position | None], int] = {}
        self._first: dict[tuple[int, Position | None], Fact] = {
            (traits.key, world.where.get(entity)): (traits, world.where.get(entity))
            for entity, traits in world.traits.items()
            if entity != self._walker
        }
        self._first_bits = 0

        self._topic_bits: dict[Hashable, int] = defaultdict(self._new_topic)
        self._topic_masks: list[int] = []
        self._readers: list[list[_Reading]] = []
        self._readings: dict[int, _Reading] = {}
        self._questions: list[_Reading] = []

        self._spare: list[int] = []
        self.start: Spot = (0, self._place_number())
        self._now = self.start

    def close(self) -> None:
        self.world.close()

    @property
    def bytes(self) -> int:
        """A generous figure for what it holds."""
        return self._remembered * (_BYTES_A_TURN + len(self._facts) // 2)

    @property
    def board_bytes(self) -> int:
        return 32 + len(self._facts) // 7

    def turn(self, board: int, place: int, move: int) -> tuple[int, int]:
        """The bits that the Action with the index `move` changes, and the walker's new place."""
        if step := _find(self.trees[place][move], board):
            change, to, _, _, rests = step
            if rests is None:
                return change, to
            if rest := _find(rests[0], board ^ change):
                return _joined(change, rest)
        return self.learn(board, place, move)

    def follow(self, actions: Iterable[A], spot: Spot | None = None) -> list[Spot]:
        """Each position on the way, from the first on. The last may have WON or LOST for its place."""
        ending = {Outcome.PLAYING: self.start[1], Outcome.WON: WON}.get(self.opening, LOST)
        board, place = spot or (0, ending)
        spots = [(board, place)]
        for action in actions:
            if place < 0:
                over = Outcome.WON if place == WON else Outcome.LOST
                raise IllegalAction(f"no Action can follow once the level is {over}")
            change, place = self.turn(board, place, self.actions.index(action))
            board ^= change
            spots.append((board, place))
        return spots

    def spot_like(self, rules: RuleSet[A]) -> Spot:
        """The start of another level of this size and catalogue, as a position. It uses the rule set up."""
        with closing(rules.world) as other:
            Resolver(rules).settle()
            walker = cast(ReadNoting, other).walker
            facts = {
                each: (self.world.own_traits(traits), other.where.get(each))
                for each, traits in other.traits.items()
            }
        if other.outcome is not Outcome.PLAYING:
            return 0, WON if other.outcome is Outcome.WON else LOST
        place = self._place_number(facts.pop(walker))
        present = {(traits.key, position): (traits, position) for traits, position in facts.values()}
        differing = [
            fact for key, fact in (self._first | present).items() if (key in present) != (key in self._first)
        ]
        return sum(map(self._bit, differing)), place

    def walker_at(self, place: int) -> Position | None:
        return self._places[place][1]

    def question(self, topics: Sequence[Hashable], answer: Callable[[list[Fact]], T]) -> Callable[[int], T]:
        """A function of a board. `answer` is given the pieces under these topics, once for each such set."""
        reading = self._register(_Reading(sum({self._topic_bits[each] for each in topics}), 0))
        self._questions.append(reading)
        for fact in self._first.values():
            if not set(topics).isdisjoint(self._noting.topics_of(*fact)):
                self._bit(fact)
        answers: dict[int, T] = {}

        def ask(board: int) -> T:
            if (key := board & reading.mask) not in answers:
                present = key ^ self._first_bits & reading.mask
                answers[key] = answer([self._facts[bit] for bit in bits_of(present)])
            return answers[key]

        return ask

    # Playing a turn that is not known.

    def learn(self, board: int, place: int, move: int) -> tuple[int, int]:
        """Like `turn`, for one of which a part is not known."""
        self.pulse()
        if self._remembered >= _MOST_TURNS:
            self._forget()
        self._go_to(board, place)
        world, touched, steps = self.world, Journal(), self.trees[place]
        self._noting.begin_reading()
        world.journal, world.outcome = touched, Outcome.PLAYING
        self.played += 1
        try:
            self._resolver.begin(self.actions[move])
            if (step := _find(steps[move], board)) is None:
                step = self._end_step(board, touched)
                self._remember(steps, move, step)
            change, to, _, _, rests = step
            if rests is None:
                return change, to
            return _joined(change, _find(rests[0], board ^ change) or self._play_rest(board, step, touched))
        finally:
            world.resolving = False
            world.roll_back(touched)

    def _end_step(self, board: int, touched: Journal) -> Remembered:
        """The step that was just played. If its rest cannot be shared, that is played as a part of it."""
        world = self.world
        pending = self._noting.pending() if world.resolving and world.effort <= _SHARED_EFFORT else None
        if pending is None:
            self._resolver.settle(self.pulse)
        change, to, topics = self._so_far(touched)
        return change, to, topics, board, None if pending is None else self._rests[to, pending]

    def _play_rest(self, board: int, step: Remembered, touched: Journal) -> Remembered:
        stepped, _, _, _, rests = step
        self._noting.begin_reading()
        self._resolver.settle(self.pulse)
        change, to, topics = self._so_far(touched)
        rest = change ^ stepped, to, topics, board ^ stepped, None
        if rests and self.world.effort <= _SHARED_EFFORT:
            self._remember(rests, 0, rest)
        return rest

    def _so_far(self, touched: Journal) -> tuple[int, int, int]:
        """The bits changed, the walker's place, and the topics read."""
        topics = sum(map(self._topic_bits.__getitem__, self._noting.reads))
        if self.world.outcome is Outcome.PLAYING:
            return self._change(touched), self._place_number(), topics
        return 0, WON if self.world.outcome is Outcome.WON else LOST, topics

    def _change(self, touched: Journal) -> int:
        change = 0
        for entity, before in touched.items():
            if entity != self._walker and (after := self.world.placing(entity), before) != (None, None):
                change ^= (self._bit(before) if before else 0) ^ (self._bit(after) if after else 0)
        return change

    def _place_number(self, fact: Fact | None = None) -> int:
        fact = fact or (self.world.traits[self._walker], self.world.where[self._walker])
        number = self._place_numbers.setdefault((fact[0].key, fact[1]), len(self._places))
        if number == len(self._places):
            self._places.append(fact)
            self.trees.append([None] * len(self.actions))
        return number

    def _bit(self, fact: Fact) -> int:
        key = fact[0].key, fact[1]
        if (bit := self._fact_bits.get(key)) is None:
            # No board so far has had this bit, so every branch that is filed under a mask stays right.
            bit = self._fact_bits[key] = 1 << len(self._facts)
            self._facts.append(fact)
            self._first_bits |= bit * (key in self._first)
            for topic in self._noting.topics_of(*fact):
                number = self._topic_bits[topic].bit_length() - 1
                self._topic_masks[number] |= bit
                for reading in self._readers[number]:
                    reading.mask |= bit
        return bit

    def _go_to(self, board: int, place: int) -> None:
        if (board, place) == self._now:
            return
        wanted: Journal = {self._walker: self._places[place]} if place != self._now[1] else {}
        differing, present = board ^ self._now[0], board ^ self._first_bits
        # A piece that moves is cheaper than one that goes and one that comes.
        leaving: dict[int, list[int]] = defaultdict(list)
        for bit in bits_of(differing & ~present):
            leaving[self._facts[bit][0].key].append(self._entity_of(*self._facts[bit]))
        for bit in bits_of(differing & present):
            fact = self._facts[bit]
            free = leaving[fact[0].key] or self._spare or [self.world.spawn()]
            wanted[free.pop()] = fact
        gone = [entity for entities in leaving.values() for entity in entities]
        self._spare += gone
        self.world.restore(dict.fromkeys(gone) | wanted)
        self._now = board, place

    def _entity_of(self, traits: Traits, position: Position | None) -> int:
        world = self.world
        if position is not None:
            return world.layers[traits.layer][position]
        return next(each for each in world.having[next(iter(traits))] if world.traits[each] is traits)

    # The decision trees.

    def _remember(self, trees: list[Any], index: int, part: Remembered) -> None:
        self._remembered += 1
        trees[index] = self._insert(trees[index], part, 0)

    def _insert(self, node: Fork | None, turn: Remembered, above: int) -> Any:
        if node is None:
            return self._tree_of([turn], above)
        if node.reading.topics & ~turn[2]:
            return self._tree_of([*_turns_under(node), turn], above)
        key = turn[3] & node.reading.mask
        node.branches[key] = self._insert(node.branches.get(key), turn, above | node.reading.topics)
        return node

    def _tree_of(self, turns: list[Remembered], above: int) -> Any:
        """Two turns from one place read alike until they first find a difference, so that parts them."""
        common = -1
        for turn in turns:
            common &= turn[2]
        if common == above:
            return turns[0] if turns[0][2] == above else self._tree_of(turns[-1:], above)
        if (reading := self._readings.get(own := common ^ above)) is None:
            reading = self._readings[own] = self._register(_Reading(own, 0))
        groups: dict[int, list[Remembered]] = defaultdict(list)
        for turn in turns:
            groups[turn[3] & reading.mask].append(turn)
        return Fork(reading, {key: self._tree_of(group, common) for key, group in groups.items()})

    def _new_topic(self) -> int:
        self._topic_masks.append(0)
        self._readers.append([])
        return 1 << len(self._readers) - 1

    def _register(self, reading: _Reading) -> _Reading:
        for number in bits_of(reading.topics):
            reading.mask |= self._topic_masks[number]
            self._readers[number].append(reading)
        return reading

    def _forget(self) -> None:
        for trees in self.trees:
            trees[:] = [None] * len(trees)
        self._rests.clear()
        self._remembered, self._readings = 0, {}
        self._readers = [[] for _ in self._readers]
        for reading in self._questions:
            self._register(reading)


def _find(node: Any, board: int) -> Remembered | None:
    while type(node) is Fork:
        node = node.branches.get(board & node.reading.mask)
    found: Remembered | None = node
    return found


def _joined(stepped: int, rest: Remembered) -> tuple[int, int]:
    return (stepped ^ rest[0] if rest[1] >= 0 else 0), rest[1]


def _turns_under(node: Any) -> Iterator[Remembered]:
    if type(node) is Fork:
        for branch in node.branches.values():
            yield from _turns_under(branch)
    else:
        yield node


class MemoExplorer(Generic[A]):
    """A turn memo in the shape of an `Explorer`, for the search that counts solutions.

    A position's digest is its spot, and it needs no changes beyond that.
    """

    def __init__(self, rules: RuleSet[A], pulse: Callable[[], object]) -> None:
        self._memo = TurnMemo(rules, pulse)
        self.opening, self.start = self._memo.opening, self._memo.start

    def play(self, spot: Spot, action: A) -> tuple[Outcome, Spot, Spot]:
        reached = self._memo.follow([action], spot or self.start)[-1]
        return {WON: Outcome.WON, LOST: Outcome.LOST}.get(reached[1], Outcome.PLAYING), reached, reached

    def children(self, spot: Spot, known: Container[Any]) -> Iterator[tuple[A, Child]]:
        board, place = spot or self.start
        self._memo.pulse()
        for move, action in enumerate(self._memo.actions):
            change, to = self._memo.turn(board, place, move)
            if to != LOST and (change or to != place):
                reached: Any = board ^ change, to
                yield action, Child(0, to == WON, reached, reached)
