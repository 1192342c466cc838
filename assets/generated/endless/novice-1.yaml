format: 2
name: Birchstead's Divided Octagon
theme: neon
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: Think about where the striker stops, as well as where the struck one goes.
ideas: [strike-and-stay]
board: |
  _  .   .    _
  .s .S  .g   .
  .  .|w .G|e .
  _  .   .    _
solution: c3-d2 d2:c2
proved: true
