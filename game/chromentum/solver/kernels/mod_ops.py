"""The instruction set of the compiled interpreter for behaviours.

An instruction is a row of `code`. It names the instruction to go to next, and a condition names two. Its
DEPTH picks the *view* that it is about: a tile, a subject and a heading. A GO_ instruction sets up the next.
"""

OP, DEPTH, A, B, C, YES, NO = range(7)

# `decide` does these,
EQUALS, AT_LEAST, COLOUR_IS, HEADING_IS, TILE_HAS, SUBJECT_HAS, OCCUPIED, IS_ROLLING, TRAVELLING = range(9)
FILLED, GO_BESIDE, GO_HERE, GO_NEXT_LINK, GO_NEXT_PIECE, GO_NEXT_LISTED, GO_AIMING, GO_ON = range(9, 17)
GO_SECOND, GO_COUNTING, COUNT_DOWN = range(17, 20)
# and stops at these, which are no effects,
END, BLOCK, CLEAR, CAN_STEP, GO_ALONG, LIST_PIECES, WORK = range(20, 27)
# and at these, which are.
STOP, ROLL, TURN, ADD_MOMENTUM, SET_MOMENTUM, TELEPORT_LINKED, TELEPORT = range(27, 34)
STEP, SLIDE, SWAP, SWAP_SECOND, BECOME, REMOVE, ROTATE, FACE, SPAWN = range(34, 43)
ASSIGN, ADD, TOGGLE, SIGNAL, FIRE, AGAIN, WIN, LOSE = range(43, 51)

# An operand is a row of one of these, its argument and its sign.
CONSTANT, OWN_FIELD, FIELD, VARIABLE, ELEVATION, CURRENT_MOMENTUM, SIGNAL_VALUE, OWN_COLUMN, OWN_ROW = range(
    9
)
REACH, MEASURE_COUNT, MEASURE_BESIDE, MEASURE_DISTANCE, MEASURE_COLUMN, MEASURE_ROW, FORMULA = range(9, 16)

# A formula is a run of rows in postfix order. Each is one of these, and for PUSH an operand.
DONE, PUSH, NEGATE, PLUS, MINUS, TIMES, DIVIDED, REMAINDER, LEAST, GREATEST = range(10)
SAME, DIFFERENT, NO_LESS, NO_MORE, MORE, LESS = range(10, 16)

# A bearing is some quarter turns plus one of these.
FROM_FACING, FROM_HEADING, FROM_NORTH, FROM_ACTION = 0, 4, 8, 12

# A test can be asked in the middle of a behaviour, so each has a frame. A view's row is 2 * depth + frame.
FIRING, TESTING = 0, 1
TRIGGER, TRIGGER_MOMENTUM, TRIGGER_SIGNAL, ON_PATH, OWNER, FACING = range(6)
# The columns of a view. The last two are for the loop that fills it.
TILE, SUBJECT, HEADING, CURSOR, STRIDE = range(5)
