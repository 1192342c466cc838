"""A memo of what Actions do, so that most of them need not be run again.

An Action's result depends only on a *context* and on its *questions*: which Chromate is on a tile, where
those of some kind are, or what a tile's scenery has become. So results are kept in a tree, in which each
answer leads to the next question or to a *leaf*. A leaf lists the Chromates' records that leave the key and
those that join it. The context is the variables, and the Chromates that gravity or a tick might start
unasked.
"""

from game.chromentum.solver.kernels import mod_world as w
from game.chromentum.solver.kernels.compiler import inlined, routine
from game.chromentum.solver.kernels.machine import mix
from game.chromentum.solver.kernels.mod_world import TILES, World
from game.chromentum.solver.kernels.store import FAILED, WINS, WON, Rows, history

# The most bits that each Chromate's record, and all the scenery, may take in a key.
MOST_BITS, MOST_SCENERY_BITS = 30, 61
MEMO_ROOM, EDGE_ROWS = 1 << 22, 1 << 18
# An Action with more effort than this in its ticks might be endless among more Chromates.
LIGHT_TICKS = 20_000

# A node of `memo` is a question and where an empty tile leads. Any other answer's way is a row of `edges`.
_QUESTION, _IF_EMPTY, _NODE_SIZE = range(3)
_FROM, _ANSWER, _TO = range(3)
# A leaf has no question. Its lists follow: ranks, and then pairs of a rank and prospects. Each ends in _LAST.
_OUTCOME, _WORK, WALKS_TO, _SCENERY, _JOINING, _LEAVING = range(1, 7)
# A row of `records`. A rank is the record under its tile's number, so ranks sort as the key does.
RANK, PROSPECTS, PIECE, TILE = range(4)
RECORD_MASK, _LAST = (1 << MOST_BITS) - 1, 1 << 62
_UNANSWERABLE = -1
# These tell an Action's code, and the record of the Chromate that it uses, from a context's other answers.
_CODED, MOVER = 1 << 62, 1 << 61
# Node 0 stands for none, and these next two are roots.
_FIRST_CONTEXT, FIRST_FREE_NODE = 2, 4
# After so many misses, a memo that has had fewer hits than misses is given up.
_TRIAL = 20_000


@inlined
def _bits_at(rows: Rows, row: int, first: int, bits: int) -> int:
    word, bit = first >> 6, first & 63
    value = rows[row, word] >> bit & (1 << min(bits, 64 - bit)) - 1
    if bit + bits > 64:
        value |= (rows[row, word + 1] & (1 << bit + bits - 64) - 1) << 64 - bit
    return value


@routine
def read_records(world: World, rows: Rows, row: int, first: int) -> int:
    """Fill `records` from `first` on with those of a key, and give the row after the last."""
    place, form = world.scenery_parts, world.scenery_parts + 1
    place_bits, form_bits = world.parts[place, w.BITS], world.parts[form, w.BITS]
    for index in range(world.most_balls):
        record = _bits_at(rows, row, world.first_ball_bit + index * world.ball_bits, world.ball_bits)
        if not record:
            break
        number, choice = record & (1 << place_bits) - 1, record >> place_bits & (1 << form_bits) - 1
        tile, piece = world.numbered[number], world.choices[world.parts[form, w.FIRST_CHOICE] + choice] >> 3
        world.records[first, RANK], world.records[first, PIECE] = number << MOST_BITS | record, piece
        world.records[first, PROSPECTS], world.records[first, TILE] = world.prospects[piece, tile], tile
        first += 1
    world.records[first, RANK] = _LAST
    return first


@inlined
def _answer(world: World, question: int) -> int:
    if question < w.THOSE_THAT_FIT:
        return world.answers[question]
    if world.last_selector != question:
        answer = 0
        for index in range(world.record_count):
            if world.has[world.records[index, PIECE] * world.components + question - w.THOSE_THAT_FIT]:
                answer = _with_record(world, answer, index)
        world.last_selector, world.last_answer = question, answer
    return world.last_answer


@inlined
def _with_record(world: World, answer: int, index: int) -> int:
    if answer >> 61 - world.ball_bits:
        return _UNANSWERABLE
    return answer << world.ball_bits | world.records[index, RANK] & RECORD_MASK


@inlined
def _edge(world: World, node: int, answer: int) -> int:
    """The row that has this way, or the empty one that should."""
    row = mix(answer ^ node << 40) & EDGE_ROWS - 1
    while world.edges[row, _TO] and (world.edges[row, _FROM] != node or world.edges[row, _ANSWER] != answer):
        row = row + 1 & EDGE_ROWS - 1
    return row


@inlined
def _follow(world: World, node: int, answer: int) -> int:
    return world.edges[_edge(world, node, answer), _TO] if answer else world.memo[node + _IF_EMPTY]


@inlined
def _is_full(world: World, end: int) -> bool:
    """The next leaf must always fit, whatever its size."""
    return end > MEMO_ROOM - 4 * TILES or world.edge_count > EDGE_ROWS // 2


@routine
def branch(world: World, node: int, answer: int) -> int:
    """The root of the trees for a node and a given answer, or 0 if there can be none."""
    if not node or answer == _UNANSWERABLE:
        return 0
    edge = _edge(world, node, answer)
    if not world.edges[edge, _TO] and not _is_full(world, world.memo_size):
        world.edges[edge, _FROM], world.edges[edge, _ANSWER] = node, answer
        world.edges[edge, _TO] = world.memo_size
        world.memo_size += 1
        world.edge_count += 1
    return world.edges[edge, _TO]


@inlined
def forget_state(world: World) -> None:
    for index in range(world.record_count):
        world.answers[world.records[index, TILE]] = 0
    world.record_count = world.context = 0


@routine
def take_state(world: World, nodes: Rows, node: int) -> None:
    world.record_count, world.last_selector = read_records(world, nodes, node, 0), -1
    given = index = 0
    for record in range(world.record_count):
        world.answers[world.records[record, TILE]] = world.records[record, RANK]
        if world.is_given[world.records[record, TILE]]:
            given = _with_record(world, given, record)
    world.scenery = nodes[node, 0] & (1 << world.first_ball_bit) - 1
    while world.changeable[index]:
        tile = world.changeable[index]
        world.answers[w.SCENERY_ON + tile] = (world.scenery ^ world.usual_scenery) & world.scenery_bits[tile]
        index += 1
    variables = world.scenery & world.variable_bits
    world.context = branch(world, _FIRST_CONTEXT, variables) if variables else _FIRST_CONTEXT + 1
    world.context = branch(world, world.context, given) if given else world.context


@inlined
def recall(world: World, root: int, code: int) -> int:
    """The leaf for the Action with this code in the state in hand, or 0."""
    node = world.edges[_edge(world, root, code | _CODED), _TO]
    while world.memo[node + _QUESTION]:
        node = _follow(world, node, _answer(world, world.memo[node + _QUESTION]))
    world.hits += node != 0
    return node


@inlined
def _write_leaf(world: World, leaf: int, out: Rows, row: int, outcome: int, work: int) -> int:
    """From the child in that row, unless it FAILED. Gives the place after the leaf."""
    world.memo[leaf + _QUESTION], world.memo[leaf + _OUTCOME], world.memo[leaf + _WORK] = 0, outcome, work
    world.memo[leaf + WALKS_TO], end = 0, leaf + _LEAVING
    if outcome in (FAILED, WON):
        return end
    world.memo[leaf + _SCENERY] = (out[row, 0] ^ world.scenery) & (1 << world.first_ball_bit) - 1
    last = read_records(world, out, row, TILES)
    new = TILES
    for old in range(world.record_count + 1):
        while world.records[new, RANK] < world.records[old, RANK]:
            new += 1
        if world.records[new, RANK] != world.records[old, RANK] or old == world.record_count:
            world.memo[end] = world.records[old, RANK]
            end += 1
    world.memo[leaf + _JOINING] = end
    for new in range(TILES, last + 1):
        rank = world.records[new, RANK]
        if new == last or world.answers[world.records[new, TILE]] != rank:
            world.memo[end], world.memo[end + 1] = rank, world.records[new, PROSPECTS]
            end += 2
    return end


@routine
def remember(
    world: World, root: int, code: int, out: Rows, row: int, outcome: int, work: int, is_light: int
) -> int:
    """Make a leaf of the Action that has just been traced, and keep it if there is room. Gives the leaf."""
    leaf = world.memo_size
    end, asked = _write_leaf(world, leaf, out, row, outcome, work), world.question_count
    world.misses += 1
    world.memoises = world.misses < _TRIAL or world.hits > world.misses
    if _is_full(world, end) or asked > w.MOST_QUESTIONS or not is_light:
        return leaf
    for index in range(asked):
        if _answer(world, world.questions[index]) == _UNANSWERABLE:
            return leaf
    node, answer = root, code | _CODED
    for index in range(asked + 1):
        following = _follow(world, node, answer)
        if not following:
            following = leaf if index == asked else end
            if index < asked:
                world.memo[end + _QUESTION], world.memo[end + _IF_EMPTY] = world.questions[index], 0
                end += _NODE_SIZE
            if answer:
                edge = _edge(world, node, answer)
                world.edges[edge, _FROM], world.edges[edge, _ANSWER] = node, answer
                world.edges[edge, _TO] = following
                world.edge_count += 1
            else:
                world.memo[node + _IF_EMPTY] = following
        if index < asked:
            node, answer = following, _answer(world, world.questions[index])
    world.memo_size = end
    return leaf


@inlined
def _write_key(world: World, leaf: int, out: Rows, row: int) -> bool:
    """The state in hand, changed as the leaf says. False if it is stranded."""
    old, leaving, joining = 0, leaf + _LEAVING, world.memo[leaf + _JOINING]
    word, bit, bits = 0, world.first_ball_bit, world.scenery ^ world.memo[leaf + _SCENERY]
    useful = reachable = 0
    while True:
        rank, prospects = world.records[old, RANK], world.records[old, PROSPECTS]
        if world.memo[joining] < rank:
            rank, prospects = world.memo[joining], world.memo[joining + 1]
            joining += 2
        elif rank == _LAST:
            break
        else:
            old += 1
            if rank == world.memo[leaving]:
                leaving += 1
                continue
        useful, reachable = useful + (prospects != 0), reachable | prospects
        bits, bit = bits | (rank & RECORD_MASK) << bit, bit + world.ball_bits
        if bit >= 64:
            out[row, word] = bits
            word, bit = word + 1, bit - 64
            bits = (rank & RECORD_MASK) >> world.ball_bits - bit
    while word < world.key_words:
        out[row, word] = bits
        word, bits = word + 1, 0
    return not world.pruned or (useful >= world.needed and reachable == world.all_prospects)


@inlined
def write_child(world: World, leaf: int, code: int, out: Rows, count: int, past: int) -> int:
    """`past` lacks the leaf's own Work. Gives the new count of children."""
    won = world.memo[leaf + _OUTCOME] == WON
    if not won and (world.memo[leaf + _OUTCOME] == FAILED or not _write_key(world, leaf, out, count)):
        return count
    out[count, world.key_words] = past + history(0, world.memo[leaf + _WORK], 0)
    out[count, world.key_words + 1] = code | WINS * won
    world.wins += won
    return count + 1
