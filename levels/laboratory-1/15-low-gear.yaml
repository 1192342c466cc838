format: 2
name: Low Gear
mods: [heavy-ball, booster]
theme: quantum
camera:
  yaw: -10
  pitch: 54
  zoom: 1
nudge: The same Booster takes a heavy Chromate a short way and you a long way.
board: |
  F  .S . .s 7
  .s _  _ _  .
  L  .V B .G J
solution: d3:c3 c3-d1 d1:c1 c1:e1 e3:c3
proved: true
