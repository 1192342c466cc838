format: 2
replaces: tipple/03-bumper-cars
name: Pigeonholes
actions: [tilt]
theme: temple
camera:
  yaw: 0
  pitch: 55
  zoom: 1
nudge: Tuck one away in its niche early, where the later Tilts cannot shake it out.
ideas: [safe-harbour, stopper]
board: |
  .  #  .S #  .  #  .s
  .s .  .  .G .  .S .S
  .S .s .S .S .S .  .
  _  .s .s .s .s .  _
solution: E N E S W
proved: true
