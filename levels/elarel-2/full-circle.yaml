format: 2
name: Full Circle
intro: Every goal is filled already, and the last stair lies under the heap.
nudge: Four quarter turns make a whole one. Walk the heap's road before it does, and stay ahead of it.
idea: The blackballs start on their goals, so to get beneath them you send the whole heap round the mine with four turns of gravity, just behind you, until it lands where it began.
solution: RRRDDRRLLLULLLLLLLLLLLLLDLUUUULURRRRRRRRRURRDRLULLDRRLLLLLLLLLLDDLRRURURRRRURDRRRRRRRURDRRRRDRDDDRRDLDDDDDDDLLLLL
