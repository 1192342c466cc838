format: 2
name: Barcroft's Private Court
actions: [tilt]
theme: neon
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Two Chromates can be on the same track at once, from opposite ends.
ideas: [head-on, dead-heat]
board: |
  FS   . .  .G .  . 7
  .    . .  .  .  . .
  .    . .  .  .  . .
  .    . .  #  .  . .
  .|e  . .  #  .  . .|w
  .|e  . .  #  .  . .|w
  .S|e . .s #  .s . .|w
solution: N N E S W N S
proved: true
