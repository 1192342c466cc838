format: 2
name: Aldden's Winding Hall
theme: neon
camera:
  yaw: -10
  pitch: 52
  zoom: 1
nudge: Think about where the striker stops, as well as where the struck one goes.
ideas: [strike-and-stay]
board: |
  F .  .  .G
  . .g .S .s
  . .  .  J
solution: d1:b1 a2:b2
proved: true
