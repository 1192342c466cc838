format: 2
name: Spin Cycle
actions: [tilt]
theme: ember
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  #  F  .s .|s .  7 #
  .S .  .s .   .  . .
  .S #  .s .   .  # .
  .  #  .  .G  .  # .
  .  .g .  .   .S . .
  #  LS .  .|n .  J #
solution: S E S W E S S N W S N N S N N N W S N
proved: true
nudge: Pushing the same way again keeps the drum turning, and drops them off in a new order.
ideas:
  - against-the-tilt
  - tilt-again
  - dead-heat
