format: 2
name: Lindward's Divided Forum
actions: [tilt]
theme: neon
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: Not everything ends up on the side that you tilt towards.
ideas: [against-the-tilt]
board: |
  .   . .   .G  .   . .g
  .   . .   .   .   . .
  LSs . .|n .|n .|n . J
  _   # .   #   .   # _
  _   . .   #   .   . _
solution: N W S W S
proved: true
