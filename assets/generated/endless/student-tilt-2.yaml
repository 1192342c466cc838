format: 2
name: Thornberry's Tiered Diamond
actions: [tilt]
theme: glacier
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Each time round, something ends up a little different.
ideas: [stir, split-a-pair]
board: |
  _  _ .1 .1 .S1 .Sg1 _ _
  _  . .  v  v   .    . _
  >1 > .  .  .   .    < <1
  .1 > .  .  .G  .    < .1
  >1 > .  .  .   .    < <1
  _  . .  ^  ^   .    . _
  _  _ .1 .1 .s1 .1   _ _
solution: S E S W N E S
proved: true
