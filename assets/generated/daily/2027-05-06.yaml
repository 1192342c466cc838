format: 2
name: Wakeholme's Polished Bridge
theme: neon
camera:
  yaw: 0
  pitch: 52
  zoom: 1
nudge: What worked for one Chromate can work for the next, if it stands in the same place.
ideas: [reload]
board: |
  .  .  _ _  _  . .
  .  .  . .  ~g ~ .
  .s ~  ~ .S .S . .G
  .  .s _ _  _  . .
solution: g3:f3 f3:g3 g3:f3 f3:e3 e3-b1 b1:b2 b2-e2
proved: true
