format: 2
name: Playing with Fire
intro: Collect every chest and the stairs open. Keep out of the fire, mind the one-way doors, and look closely at the orange earth.
nudge: One of those blocks of earth is not like the others, and one of those doors is for last.
idea: The chest behind the earth is reached through a secret passage, before the one-way door shuts you out of the top.
solution: DDRRRUURRRRRDDDDLRUUUULLLDDRLDDLLLLL
proved: true
