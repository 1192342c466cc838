format: 2
name: Dead Corner
intro: A conveyor belt carries you and anything loose. A lever turns a tagged belt clockwise.
nudge: No push takes a block away from a wall. Something else has to.
idea: The block is pushed into a corner on purpose, because the belt there can carry it off the wall.
solution: DDURRRRRDDRDLLLLLDLRR
proved: true
