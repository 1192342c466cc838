# Drawn directly, with the solver as a check.
format: 2
replaces: extras-1/07-baggage-reclaim
name: Lost Luggage
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: If the belt had no gap in it, who would be last in the line?
ideas: [knot, missing-link]
theme: neon
messages:
  - text: One case has fallen off the belt, and your own seat is under a Cover.
    x: 0.5
    y: 0.17
board: |
  _ .gx _  _
  . .   .S 7S
  . .S  #  .S
  . L   .S JS
  . _   .S _
  . .   .  .
  _ .   .G .
solution: c7-a2 a2:b2 b2-c7 c7:c6 c6-a2 a2:b2
proved: true
