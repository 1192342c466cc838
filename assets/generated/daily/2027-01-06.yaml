format: 2
name: Calmont's Whirling Wreath
actions: [tilt]
theme: neon
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Look for a place where one is stopped and its neighbour is not.
ideas: [split-a-pair]
board: |
  _ _ .s .s1 .1 .1  . _ _
  _ . .  .1  .1 .1  . . _
  . . <  .1  _  .1  > . .
  . . .  _   _  _   . . .
  . . .  .|w _  .|e . . .
  _ . .  .   .  .S  . . _
  _ _ .  ~L  .S ~JG . _ _
solution: W S W N W N E N
proved: true
