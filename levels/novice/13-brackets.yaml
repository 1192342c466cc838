format: 2
name: Brackets
theme: neon
camera:
  yaw: 0
  pitch: 54
  zoom: 1
board: |
  # .   .  .  .   #
  F .   .  .  .   7
  . .|e .S .G .|w .s
  L .   .  .  .   J
  # .   .  .  .   #
solution: d3-c1 c1:c2 c2-f2 f2:a2 b4:d4
proved: true
nudge: When there is no run-up on the side that you need, take it somewhere else and let the track bring you round.
ideas:
  - long-way-round
