format: 1
name: Playing with Fire
intro: Collect every chest and the stairs open. Keep out of the fire, mind the one-way doors, and look closely at the bricks.
solution: DDRRRUURRRRRDDDDLRUUUULLLDDRLDDLLLLL
proved: true
