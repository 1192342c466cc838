format: 2
name: Dalhill's Divided Pavilion
actions: [tilt]
theme: temple
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: A Tilt is one push, not a lasting slope.
ideas: [tilt-again, split-a-pair]
board: |
  .  .    .  7  .S .   7
  .  .    .  .  .  .|w .
  .s .    .  .S .  .   .
  .s .    .  .S .  .   .
  .s .G|e .  .  .  .   .
  Ls .g   .S L  .  .   .
solution: W E W W N S E W W S E W
proved: true
