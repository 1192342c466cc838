format: 2
name: Eyrie
intro: Deal with the hawk, but keep what you need for the goal.
nudge: A hawk need not be dead to be harmless.
idea: The hawk is shut away behind the block, so that the blackball is kept for the goal.
solution: RRRDDRDRRUURULDLUULLDDDLDRUUUURRRULDLLDDDDLLL
proved: true
