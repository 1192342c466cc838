format: 2
name: Melstone's Divided Bridge
actions: [tilt]
theme: glacier
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Look for a place where one is stopped and its neighbour is not.
ideas: [split-a-pair]
board: |
  .s1  .S1 _ _ _ .1 .1
  .1|n .   _ _ _ .  .1|n
  .1   .   # _ # .  .1
  .1   .   . . . .  .1
  .G1  .   # _ # .  .1
  .1   ^   _ _ _ ^  .1
  .1   .g1 _ _ _ .1 .1
solution: S E N W S
proved: true
