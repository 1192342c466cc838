format: 2
name: Penwall's Private Shield
theme: neon
camera:
  yaw: 10
  pitch: 52
  zoom: 1
nudge: Think about where the striker stops, as well as where the struck one goes.
ideas: [strike-and-stay]
board: |
  .  .    .  .   .
  .  .    .  .G  .
  .s .S|n .g .|n .
  _  .    .  .   _
  _  _    .  _   _
solution: d2-e3 e3:c3
proved: true
