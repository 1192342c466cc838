format: 1
name: Eyrie
intro: Deal with the hawk, but keep what you need for the goal.
solution: RRRDDRDRRUURULDLUULLDDDLDRUUUURRRULDLLDDDDLLL
proved: true
