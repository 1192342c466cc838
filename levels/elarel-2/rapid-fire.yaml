format: 2
name: Rapid Fire
intro: While it is on, a two-sided generator shoots an arrow each way, each turn, if there is room.
nudge: Spent arrows stay where they stop.
idea: The arrows are left to queue up from wall to wall, as a bridge for the blackball.
solution: DRL.DRRRRRRRLDULLLDDRRUUULLLLL
proved: true
