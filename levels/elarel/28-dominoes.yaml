format: 2
name: Dominoes
intro: One blackball can set off the whole machine. Get everything ready first.
nudge: Follow the chain from its end back to its start, and look for the broken links.
idea: The gate in the arrow's path is opened and the block is set as a bridge, before one blackball starts the whole machine.
solution: RRLLDDRRDRUULLLUURRRRRDDDDDDRRRRRRRRUUDDLLLLLLD
proved: true
