"""The set of states that a search has seen, whatever the rules.

A state is a key of one or more words. A *node* is a row of the key and a word of `history`; nodes lie in
the order found, so each layer of the search is a range of them. A *child* is such a row and one more word,
which holds the Action that led to it and how that ended.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.chromentum.solver.kernels.compiler import INT, INTS, ROWS, array_of, inlined, kernel
from game.chromentum.solver.kernels.machine import choose, mix, prefetch
from game.chromentum.solver.kernels.structs import flat

Rows = NDArray[np.int64]
Slots = NDArray[np.uint32]
SLOTS = array_of(np.uint32)

# How resolving ends. FAILED is endless or lost: either way no Action can follow.
RESTING, WON, FAILED = 0, 1, 2
MOVE, SHOOT, TILT, OWN = 0, 1, 2, 3
MAX_TICKS = 10_000
# In place of a node to expand: resolve the start of the level.
OPENING = -1

CELL_BITS = 10
CELL_MASK = (1 << CELL_BITS) - 1
NOTE_BITS = 10
NOTE_MASK = (1 << NOTE_BITS) - 1
WORK_MASK = (1 << 22) - 1
PARENT_SHIFT = 32
WINS = 1 << 22
# A mod's Action also has its number, and its direction plus one.
NUMBER_SHIFT, NUMBER_MASK, DIRECTION_SHIFT, DIRECTION_MASK = 23, 15, 27, 7
_HASH_SHIFT = 32
_AHEAD = 48


@inlined
def history(parent: int, work: int, notes: int) -> int:
    """`notes` are flags for when the state is expanded. A node gathers those of every shortest way to it."""
    return parent << PARENT_SHIFT | work << NOTE_BITS | notes


@inlined
def note_for(place: int) -> int:
    """The flag for a Gold Chromate, by its place among them in reading order. Only the first few have one."""
    return 1 << min(place, NOTE_BITS) & NOTE_MASK


@inlined
def work_of(word: int) -> int:
    return word >> NOTE_BITS & WORK_MASK


@inlined
def action_code(kind: int, start: int, target: int) -> int:
    """A Tilt has its direction as the target."""
    return (kind << CELL_BITS | start) << CELL_BITS | target


@inlined
def _hash(rows: Any, start: int, words: int) -> int:
    """Of the key that begins at this item of a flat table."""
    value = mix(rows[start])
    for word in range(1, words):
        value = mix(value ^ rows[start + word])
    return value & 0xFFFFFFFF


@inlined
def _probe(slots: Any, mask: int, nodes: Any, rows: Any, start: int, words: int, value: int) -> int:
    """The slot that holds this key, or the empty one that should.

    A slot has its node's index plus one in the low bits. The rest of the hash fills the high bits, which
    spares most of the visits to nodes that would not match.
    """
    at = value & mask
    while slots[at]:
        if slots[at] ^ value <= mask:
            node = ((slots[at] & mask) - 1) * (words + 1)
            differs = nodes[node] ^ rows[start]
            for word in range(1, words):
                differs |= nodes[node + word] ^ rows[start + word]
            if not differs:
                break
        at = (at + 1) & mask
    return at


@inlined
def _merge(table: Slots, known: Rows, size: int, layer: int, batch: Rows, count: int, words: int) -> int:
    slots, nodes, children, mask = flat(table), flat(known), flat(batch), len(table) - 1
    width = words + 2
    for child in range(count):
        children[child * width + words + 1] |= _hash(children, child * width, words) << _HASH_SHIFT
    for child in range(min(count, _AHEAD)):
        prefetch(table, children[child * width + words + 1] >> _HASH_SHIFT & mask)
    for child in range(count):
        start = child * width
        code = start + words + 1
        # The slot is fetched well ahead, and then the node that it names.
        if child < count - _AHEAD:
            prefetch(table, children[code + _AHEAD * width] >> _HASH_SHIFT & mask)
            likely = slots[children[code + _AHEAD // 2 * width] >> _HASH_SHIFT & mask] & mask
            prefetch(known, (likely - 1) * (words + 1))
        if children[code] & WINS:
            continue
        value = children[code] >> _HASH_SHIFT & 0xFFFFFFFF
        at = _probe(slots, mask, nodes, children, start, words, value)
        node = (slots[at] & mask) - 1
        if node < 0:
            for word in range(words + 1):
                nodes[size * (words + 1) + word] = children[start + word]
            size += 1
            slots[at] = value & ~mask | size
        else:
            old, new = nodes[node * (words + 1) + words], children[start + words]
            best = choose(work_of(new) < work_of(old), new, old) | (old | new) & NOTE_MASK
            nodes[choose(node >= layer, node, size) * (words + 1) + words] = best  # the row at `size` is free
    return size


@kernel(SLOTS, ROWS, INT, INT, ROWS, INT)
def merge(slots: Slots, nodes: Rows, size: int, layer: int, children: Rows, count: int) -> int:
    """Add the children that are new, keep the least Work for nodes from `layer` on, and give the new size."""
    words = nodes.shape[1] - 1
    if words == 1:  # a copy with no loops over words
        return _merge(slots, nodes, size, layer, children, count, 1)
    return _merge(slots, nodes, size, layer, children, count, words)


@kernel(SLOTS, ROWS, INT, INT)
def index_nodes(slots: Slots, nodes: Rows, first: int, last: int) -> None:
    words = nodes.shape[1] - 1
    table, keys, mask = flat(slots), flat(nodes), len(slots) - 1
    for node in range(first, last):
        if node + _AHEAD < last:
            prefetch(slots, _hash(keys, (node + _AHEAD) * (words + 1), words) & mask)
        value = _hash(keys, node * (words + 1), words)
        at = value & mask
        while table[at]:
            at = (at + 1) & mask
        table[at] = value & ~mask | (node + 1)


@kernel(SLOTS, ROWS, ROWS, INTS)
def locate(slots: Slots, nodes: Rows, children: Rows, found: NDArray[np.int64]) -> None:
    """Give each child's node, or -1 for one that wins or was never stored."""
    words, mask, rows = nodes.shape[1] - 1, len(slots) - 1, flat(children)
    for child in range(len(found)):
        found[child] = -1
        if not children[child, words + 1] & WINS:
            start = child * children.shape[1]
            at = _probe(flat(slots), mask, flat(nodes), rows, start, words, _hash(rows, start, words))
            found[child] = (slots[at] & mask) - 1
