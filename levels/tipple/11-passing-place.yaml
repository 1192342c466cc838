format: 2
replaces: tipple/08-tipsy-crown
name: Passing Place
actions: [tilt]
theme: neon
camera:
  yaw: 0
  pitch: 55
  zoom: 1
nudge: They arrive in the wrong order, so park one in a pocket while the other goes past.
ideas: [change-places]
board: |
  .1 .1 _ _  .1 .G1
  v  .  . .S .  v
  .g .s . .  .S .
  _  .  # #  .s _
solution: S W S E N E S W
proved: true
